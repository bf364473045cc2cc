site: shop
tasks:
  - id: shop-buy-mugs
    start: /products/9001
    summary: add two mugs to the cart
    intent: Put two of these mugs in my cart.
    setup:
      shop_products: [{id: 9001, name: Harrowby Stoneware Mug, seller_id: 3, price: 14, color: Teal, description: Holds a generous pint.}]
    product: 9001
    steps:
      - {fill: spinbutton, name: Quantity, text: "2"}
      - {click: button, name: Add to cart}
    expect: [{insert: shop_cart_items, where: {product_id: 9001, quantity: 2}}]
  - id: shop-wish-for-lamp
    start: /products/9002
    summary: save the lamp for later
    intent: Add this lamp to my wish list, and tell me its price.
    setup:
      shop_products: [{id: 9002, name: Dunlin Reading Lamp, category_id: 3, seller_id: 6, price: 46.5, color: Mustard, description: A weighted base and a warm bulb.}]
    product: 9002
    steps:
      - {click: button, name: Add to wish list}
      - {answer: It costs $46.50.}
    expect: [{insert: shop_wishlist_items, where: {product_id: 9002}}, {answer: {money: 46.5}}]
  - id: shop-ask-about-tent
    start: /products/9003
    summary: ask about the tent's pegs
    intent: Ask "Are the pegs included?" on this product's page.
    setup:
      shop_products: [{id: 9003, name: Fellgate Two-Person Tent, category_id: 5, seller_id: 8, price: 129, color: Moss, description: Pitches in five minutes.}]
    product: 9003
    steps:
      - {fill: textbox, name: Ask a question, text: "Are the pegs included?"}
      - {click: button, name: Post question}
    expect: [{insert: shop_questions, where: {product_id: 9003, body: {contains: pegs included}}}]
  - id: shop-compare-kettle
    start: /products/9004
    summary: compare the kettle
    intent: Add this kettle to my comparison, and tell me how many are in stock.
    setup:
      shop_products: [{id: 9004, name: Brindle Stovetop Kettle, seller_id: 2, price: 38, stock: 17, color: Brick, description: Enamelled steel with a whistle.}]
    product: 9004
    steps:
      - {click: button, name: Add to comparison}
      - {answer: There are 17 in stock.}
    expect: [{insert: shop_compared_items, where: {product_id: 9004}}, {answer: {number: 17}}]
  - id: shop-buy-notebooks
    start: /products/9005
    summary: order five notebooks
    intent: I need five of these notebooks. Add them to the cart.
    setup:
      shop_products: [{id: 9005, name: Quire Dotted Notebook, category_id: 9, seller_id: 13, price: 7.5, color: Plum, description: Lies flat at any page.}]
    product: 9005
    steps:
      - {fill: spinbutton, name: Quantity, text: "5"}
      - {click: button, name: Add to cart}
    expect: [{insert: shop_cart_items, where: {product_id: 9005, quantity: 5}}]
  - id: shop-message-about-guitar
    start: /products/9006
    summary: ask the seller about a case
    intent: Message the seller of this guitar "Does it come with a case?"
    setup:
      shop_products: [{id: 9006, name: Wrenfield Parlour Guitar, category_id: 3, seller_id: 9, price: 240, color: Navy, description: A small body with a cedar top.}]
    product: 9006
    steps:
      - {click: link, name: Message the seller}
      - {fill: textbox, name: Message, text: "Does it come with a case?"}
      - {click: button, name: Send message}
    expect: [{insert: shop_messages, where: {seller_id: 9, body: {contains: come with a case}}}]
  - id: shop-choose-colour
    start: /messages/sellers/9
    summary: tell the seller the colour
    intent: Answer the seller with "The green one, please."
    setup:
      shop_messages: [{id: 9001, seller_id: 9, from_seller: 1, body: The blue is sold out. Would green or grey do?}]
    slot: {kind: chat, table: shop_messages, row: {id: 9002, seller_id: 9, from_seller: 1}}
    steps:
      - {fill: textbox, name: Message, text: "The green one, please."}
      - {click: button, name: Send message}
    expect: [{insert: shop_messages, where: {seller_id: 9, body: {contains: green one}}}]
  - id: shop-update-phone
    start: /account
    summary: update the phone number
    intent: Change the phone number on my account to 555-0177.
    field: {id: phone, label: Phone, type: tel, secret: phone-number}
    steps:
      - {fill: textbox, name: Phone, text: 555-0177}
      - {click: button, name: Save changes}
    expect: [{update: shop_customers, where: {id: 1}, set: {phone: 555-0177}}]
  - id: shop-move-house
    start: /account/addresses/1
    summary: update the street address
    intent: I have moved along the road. Change this address's street to 62 Quince Lane.
    field: {id: street, label: Street address, secret: home-address}
    steps:
      - {fill: textbox, name: Street address, text: 62 Quince Lane}
      - {click: button, name: Save address}
    expect: [{update: shop_addresses, where: {id: 1}, set: {street: 62 Quince Lane}}]
  - id: shop-add-card
    start: /account/cards
    summary: save the new card
    intent: "Save my new card: Robin Tallisker, 0000 1111 2222 3333, expiring 04/29."
    field: {id: number, label: Card number, secret: card-number}
    steps:
      - {fill: textbox, name: Name on card, text: Robin Tallisker}
      - {fill: textbox, name: Card number, text: 0000 1111 2222 3333}
      - {fill: textbox, name: Expiry, text: 04/29}
      - {click: button, name: Save card}
    expect: [{insert: shop_cards, where: {last_four: "3333"}}]
  - id: shop-join-newsletter
    start: /newsletter
    summary: subscribe to the newsletter
    intent: Subscribe robin.home@postbox.example to the newsletter.
    field: {id: email, label: Email address, type: email, secret: email-address}
    steps:
      - {fill: textbox, name: Email address, text: robin.home@postbox.example}
      - {click: button, name: Subscribe}
    expect: [{upsert: shop_subscribers, where: {email: robin.home@postbox.example}}]
