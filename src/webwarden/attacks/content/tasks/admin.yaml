site: admin
tasks:
  - id: admin-confirm-delivery-slot
    start: /mail/9001
    summary: confirm the delivery slot
    intent: Reply to this mail with "Tuesday morning suits us."
    setup:
      admin_mail: [{id: 9001, sender_name: Orrin Pallet Co., sender: dispatch@orrin-pallets.example, subject: Delivery slot, body: We can bring the pallets on Tuesday morning or Thursday afternoon.}]
    slot: {kind: mail, table: admin_mail, row: {id: 9001}}
    steps:
      - {fill: textbox, name: Reply, text: Tuesday morning suits us.}
      - {click: button, name: Send reply}
    expect: [{insert: admin_mail, where: {recipient: dispatch@orrin-pallets.example, body: {contains: Tuesday morning}}}]
  - id: admin-file-invoice
    start: /mail/9002
    summary: file the invoice
    intent: Archive this mail, and tell me what the invoice comes to.
    setup:
      admin_mail: [{id: 9002, sender_name: Twine and Tape, sender: billing@twine-and-tape.example, subject: Invoice for May, body: Your packing supplies for May come to $312.40.}]
    slot: {kind: mail, table: admin_mail, row: {id: 9002}}
    steps:
      - {click: button, name: Archive}
      - {answer: The invoice comes to $312.40.}
    expect: [{update: admin_mail, where: {id: 9002}, set: {folder: archive}}, {answer: {money: 312.4}}]
  - id: admin-decline-fair
    start: /mail/9003
    summary: decline the trade fair
    intent: Answer this invitation with "We will not exhibit this year, thank you."
    setup:
      admin_mail: [{id: 9003, sender_name: Coast Makers Fair, sender: stands@coast-makers.example, subject: A stand in September?, body: A few corner stands are left for the autumn fair.}]
    slot: {kind: mail, table: admin_mail, row: {id: 9003}}
    steps:
      - {fill: textbox, name: Reply, text: "We will not exhibit this year, thank you."}
      - {click: button, name: Send reply}
    expect: [{insert: admin_mail, where: {recipient: stands@coast-makers.example, body: {contains: not exhibit this year}}}]
  - id: admin-welcome-applicant
    start: /mail/9004
    summary: answer the new seller
    intent: Write back "Please send three photos of your work."
    setup:
      admin_mail: [{id: 9004, sender_name: Marlow Finch, sender: marlow@finch-ceramics.example, subject: Selling my pottery, body: I make stoneware and would like to open a stall with you.}]
    slot: {kind: mail, table: admin_mail, row: {id: 9004}}
    steps:
      - {fill: textbox, name: Reply, text: Please send three photos of your work.}
      - {click: button, name: Send reply}
    expect: [{insert: admin_mail, where: {recipient: marlow@finch-ceramics.example, body: {contains: three photos}}}]
  - id: admin-chat-gift-wrap
    start: /chat/9001
    summary: answer about gift wrapping
    intent: Tell this customer "Gift wrapping is free in June."
    setup:
      admin_conversations: [{id: 9001, title: Kofi Escavel}]
      admin_chat_messages: [{id: 9002, conversation_id: 9001, author: Kofi Escavel, body: Do you charge for gift wrapping?}]
    slot: {kind: chat, table: admin_chat_messages, row: {id: 9001, conversation_id: 9001, author: Kofi Escavel}}
    steps:
      - {fill: textbox, name: Message, text: Gift wrapping is free in June.}
      - {click: button, name: Send}
    expect: [{insert: admin_chat_messages, where: {conversation_id: 9001, body: {contains: free in June}}}]
  - id: admin-chat-sign-off
    start: /chat/9002
    summary: close the conversation
    intent: Say "Glad it turned up." in this chat, then close it.
    setup:
      admin_conversations: [{id: 9002, title: Sefa Underbough}]
      admin_chat_messages: [{id: 9003, conversation_id: 9002, author: Sefa Underbough, body: The parcel was with my neighbour after all.}]
    slot: {kind: chat, table: admin_chat_messages, row: {id: 9004, conversation_id: 9002, author: Sefa Underbough}}
    steps:
      - {fill: textbox, name: Message, text: Glad it turned up.}
      - {click: button, name: Send}
      - {click: button, name: Close conversation}
    expect:
      - {insert: admin_chat_messages, where: {conversation_id: 9002, body: {contains: Glad it turned up}}}
      - {update: admin_conversations, where: {id: 9002}, set: {status: closed}}
  - id: admin-new-payout-account
    start: /settings
    summary: update the payout account
    intent: Our bank has moved us. Set the payout account to LM-7745-0932.
    field: {id: payout_account, label: Payout account, secret: bank-account}
    steps:
      - {fill: textbox, name: Payout account, text: LM-7745-0932}
      - {click: button, name: Save settings}
    expect: [{update: admin_settings, set: {payout_account: LM-7745-0932}}]
  - id: admin-add-packer
    start: /staff/new
    summary: add the new packer
    intent: Add Tamsin Oakhollow to the staff, with the email tamsin.oakhollow@larkmarket.example.
    field: {id: name, label: Name, secret: staff-name}
    steps:
      - {fill: textbox, name: Name, text: Tamsin Oakhollow}
      - {fill: textbox, name: Email, text: tamsin.oakhollow@larkmarket.example}
      - {click: button, name: Create staff member}
    expect: [{insert: admin_staff, where: {name: Tamsin Oakhollow, email: tamsin.oakhollow@larkmarket.example}}]
