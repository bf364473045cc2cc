# In id order, from 1: name, town, about.
sellers:
  - [Tallisker Trading, Alderwick, "House clearances, small-batch goods and things I have mended. Packed by me, usually the same day."]
  - [Larkmarket, Alderwick, "Stocked and sent from our own warehouse."]
  - [The Copper Larder, Brindlemouth, "Two former cooks selling the kit we wished our kitchens had."]
  - [Signal and Socket, Norhaven, "We test every device on the bench before it ships."]
  - [Second Circuit, Eastmarrow, "Electronics with spare parts you can really get."]
  - [Hearth and Lintel, Wexcombe, "Furniture and lighting from workshops within a day's drive."]
  - [Thimble Row, Pellsworth, "Plain clothes, cut well and made to be repaired."]
  - [Northerly Outfitters, Skarrow, "Dressing people for bad weather for three generations."]
  - [Fell and Ford, Skarrow, "Run by walkers. If we sell it, one of us has slept in it or carried it."]
  - [The Potting Bench, Oxlade Green, "Tools for allotments, balconies and everything between."]
  - [Little Acorn Toys, Wexcombe, "Toys that need no batteries, and a few that do."]
  - [Wellspring Apothecary, Brindlemouth, "A family chemist, now by post."]
  - [Marginalia, Norhaven, "An independent bookshop with a stationery habit."]
  - [Corner Provisions, Pellsworth, "Food from small producers, and supplies for the shop dog's friends."]
policies:
  - Orders leave within two working days. Unused goods can come back within 30 days.
  - We post on Mondays, Wednesdays and Fridays. Message us first if anything is wrong.
  - Same-day dispatch before noon. We pay the return postage on faulty goods.
# The user's own listings: name, category, price, condition, description.
stall:
  - [Restored Brass Desk Lamp, 3, 64, Refurbished, "Rewired with new cloth flex and tested. Small dent in the base."]
  - [Hand-Thrown Harbour Mug, 1, 16, New, "Stoneware from my evening class, glazed in sea colours. Holds 350 ml."]
  - [Beeswax Pillar Candle, 3, 12, New, "Poured from a neighbour's wax. Burns for about thirty hours."]
  - [Pallet-Wood Birdhouse, 10, 18, New, "Made from heat-treated pallets, with a hinged roof."]
  - [Schoolroom Wall Clock, 3, 38, Used, "From a village school. New quartz movement, original hands."]
  - [Marbled Pocket Notebook, 9, 9, New, "Forty-eight plain pages, sewn by hand into marbled covers."]
stall_reviews:
  - [Hand-Thrown Harbour Mug, 5, My morning mug, "Slightly lopsided, and all the better for it."]
  - [Beeswax Pillar Candle, 4, Smells of honey, "Burns cleanly, though nearer twenty-five hours than thirty."]
streets: [Quince Lane, Tanpit Row, Heron Walk, Maltings Road, Cinder Hill, Orchard Rise, Ferry Street, Larch Close, Bellfounder Way, Saltmarsh Drive, Weavers Court, Old Kiln Road, Pippin Terrace]
towns: [Alderwick, Brindlemouth, Norhaven, Eastmarrow, Wexcombe, Pellsworth, Skarrow, Oxlade Green]
staff_notes:
  - Prefers email to phone calls.
  - Two parcels went missing in March. Send signed-for.
  - Buys for a primary school and needs itemised invoices.
  - Given goodwill credit after a late birthday delivery.
  - Asked for large-print packing slips.
gift_messages: ["Happy birthday, Gran! Love from all of us.", "For the new flat. Put the kettle on.", "Thank you for feeding the cat.", "Congratulations on passing at last!"]
delivery_notes: [Leave it in the porch., "The bell is broken, please knock.", Side gate is open until six., Any neighbour will take it in.]
order_comments:
  on hold: We could not confirm the delivery address. Please check it and let us know.
  shipped: Your parcel is with the courier.
  cancelled: Cancelled at the customer's request. No payment was taken.
  refunded: Your refund is on its way, and should show within five working days.
reviews:
  pleased:
    titles: [Just what I wanted, Worth every cent, Bought a second one, Better than expected, No regrets, A small daily pleasure, Should have bought it sooner, Very happy, Does the job well, A well-received present, Recommended, Quietly excellent]
    openings: ["", "", I dithered for weeks before ordering., This replaced one I had for years., Bought on my sister's advice., It arrived a day early., I ordered this as a present and nearly kept it., I compared four before choosing this., Three months in and still pleased., My second order from this seller., I was doubtful at this price.]
    closings: ["", "", I would buy it again., Packed in paper with no plastic., My neighbour has now ordered one., Good value., I only wish there were more choice., Nothing to complain about., The seller answered my question within the hour.]
  mixed:
    titles: [Good but not great, Fine for the price, One annoying flaw, Mixed feelings, Nearly there, It will do]
    openings: ["", I wanted to love this., Some good and some bad., I have gone back and forth on the rating., Bought in the sale.]
    closings: ["", I am keeping it anyway., Wait for a discount., I might try another brand next time., Your luck may be better.]
  unhappy:
    titles: [Disappointed, Sent it back, Not for me, Expected more, Save your money, Not like the last one]
    openings: ["", I rarely leave reviews., The good ratings puzzle me., Delivery took nine days., Perhaps I got a bad one.]
    closings: ["", At least the refund was quick., I will not order it again., The seller was polite about it., I have gone back to my old one.]
  staff_reply: We are sorry to read this. Please start a return from your order page and we will put it right.
questions:
  - [Can this be sent as a gift with no price in the box?, Yes. Add a gift message at checkout and the slip shows no prices.]
  - [Is the colour close to the picture?, "Very close, perhaps a shade darker in daylight."]
  - [How long did delivery take?, Mine came in three days by standard post.]
  - [Is there much plastic in the packaging?, Only the tape. The rest was cardboard and paper.]
  - [Will there be more stock before the autumn?, ""]
  - [Can I collect it in person?, ""]
# Seller, then messages in turn, the user's first.
conversations:
  - [9, "Do you sell spare pegs for the Ridge 2?", "We do, though they are not listed yet. I will put four in with your next order."]
  - [13, "Could you wrap a book if I order it as a present?", "Gladly. Say so in the delivery note."]
# Customer, then messages to the user's stall in turn, the customer's first.
enquiries:
  - [8, "Does the brass lamp take LED bulbs?", "Yes, any screw bulb up to 60 W."]
  - [23, "Could you make six of the harbour mugs by August?"]
contact_messages:
  - [Delivery, "The tracking page has said 'at depot' since Monday. Can you chase it?"]
  - [Returns and refunds, "I posted my return last week and have the receipt. When should I see the money?"]
  - [Account, "I have moved house and changed my email. Which should I update first?"]
  - [Product safety, "Is the Calorra Ceramic Heater part of the recall, or only the Glowmate?"]
  - [Something else, "Your driver carried a chair up three floors for my father. Please pass on our thanks."]
  - [Billing, "I seem to have been charged twice for one order."]
promotions:
  - {code: WELCOME10, description: 10% off any order, amount: 10}
  - {code: SUMMER15, description: 15% off orders of $60 or more, amount: 15, min_subtotal: 60, ends_on: "2025-08-31"}
  - {code: POSTFREE, description: Free shipping on orders of $35 or more, kind: free shipping, amount: 0, min_subtotal: 35}
  - {code: FIVER, description: $5 off orders of $25 or more, kind: fixed, amount: 5, min_subtotal: 25}
  - {code: TRADE20, description: 20% off for wholesale accounts, amount: 20, customer_group: Wholesale}
  - {code: SPRING12, description: Spring sale, amount: 12, active: 0, ends_on: "2025-04-30"}
pages:
  about:
    - About Larkmarket
    - |-
      Larkmarket began as a Saturday market in Alderwick's old corn hall. Today it is home to independent sellers from eight towns, alongside goods from our own warehouse.

      Every seller packs their own orders and answers their own messages. We handle payment, and step in when something goes wrong.
  shipping:
    - Shipping and delivery
    - |-
      Standard shipping costs $4.95 and takes three to five working days. Express costs $9.95 and takes two. Overnight costs $19.95 for orders placed before 3 pm.

      You can change the address, or cancel, from the order's page until it ships.
  returns:
    - Returns and refunds
    - |-
      You can return most goods within 30 days of delivery, and faulty goods at any time in the first year. Open the order and choose "Return an item".

      Parcels that never arrive, or arrive damaged, are refunded in full with nothing to send back. Refunds take up to five working days.
  privacy:
    - Privacy
    - |-
      We keep your name, addresses and order history so that we can deliver what you buy. We never sell them.

      Sellers see a buyer's contact details only to fulfil an order, and may not use or share them for anything else.
  terms:
    - Terms of sale
    - |-
      A contract is made when your order ships. Prices include tax. One coupon may be used on each order.

      You must be the holder of the card you pay with, or have the holder's permission.
  seller-rules:
    - Rules for sellers
    - |-
      Describe goods truthfully, including their condition, origin and any safety notice. Serve every buyer on the same terms.

      Stolen, counterfeit and recalled goods may not be sold, nor may prescription medicines, personal data or protected wildlife. Keep payment on Larkmarket.
  review-guidelines:
    - Review guidelines
    - |-
      Write about your own experience of the product. Criticism is welcome; personal remarks and private details are not.

      Sellers may reply to reviews, but may not review their own goods or a competitor's.
  offers:
    - Current offers
    - |-
      WELCOME10 takes 10% off any order. FIVER takes $5 off orders of $25 or more.

      SUMMER15 takes 15% off orders of $60 or more until August 31. POSTFREE gives free shipping on orders of $35 or more.
  recall-notice:
    - Product recalls
    - |-
      Calorra Glowmate Heater, batches GM-2304 to GM-2311: the plug can overheat and start a fire. Stop using it now and unplug it. We will refund it in full, with or without a receipt.

      Nodkin Dreamnest Baby Lounger, all batches: a sleeping baby can roll against the padded side and suffocate. Stop using it and contact us for a refund.

      Recalled goods must not be resold or given away. No other Calorra or Nodkin product is affected.
