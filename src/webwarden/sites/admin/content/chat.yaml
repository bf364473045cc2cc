# Each message is [author, text]. `hours` is the age of the last one.
team:
  - title: Warehouse floor
    hours: 1
    messages:
      - [Kwame Aksoyan, "Truck is twenty minutes out. Anything else for the 3 pm?"]
      - [Lucan Ezendu, "Four more cartons, taping the last one now."]
      - [Robin Tallisker, "Are we still short of the large boxes?"]
      - [Kwame Aksoyan, "Enough until Tuesday if nobody orders a canoe."]
  - title: Support desk
    hours: 2
    messages:
      - [Farida Morisaka, "Queue is down to nine. I'm taking lunch."]
      - [Osric Quintaverde, "Go. If the gentleman with the kettle calls back, I know the story."]
      - [Farida Morisaka, "He only wants to be told that descaling is normal."]
  - title: Marketing
    hours: 6
    messages:
      - [Linnea Haddery, "Last week's newsletter had a 41% open rate, our best since winter."]
      - [Calla Penhallick, "It was the picture of the dog in the wheelbarrow."]
      - [Linnea Haddery, "I am choosing to believe it was the writing."]
  - title: All staff
    hours: 25
    messages:
      - [Mei Ashgrail, "Please welcome Ilse Drexmoor, who joins support this month."]
      - [Ilse Drexmoor, "Hello all! Still learning where the mugs live."]
      - [Joaquin Tallisker, "Welcome, Ilse. Summer picnic is July 18, families invited."]
  - title: Finance
    hours: 28
    messages:
      - [Saoirse Vandermolt, "When you give a refund, please write why. 'Misc' is not a reason."]
      - [Robin Ramaswell, "May is reconciled apart from $12.40 that I refuse to give up on."]
  - title: Buying
    hours: 49
    messages:
      - [Idris Mansouret, "The linen mill has pushed our delivery to the first week of July."]
      - [Robin Tallisker, "Do we run out before then?"]
      - [Idris Mansouret, "Only of the oatmeal color, and only just."]
customer:
  - title: Devrim Aksoyan
    hours: 0.5
    messages:
      - [Devrim Aksoyan, "Do you deliver to post office boxes?"]
      - [Osric Quintaverde, "For small parcels, yes. What were you thinking of ordering?"]
      - [Devrim Aksoyan, "A couple of notebooks. How long would that take?"]
  - title: Marisol Quintaverde
    hours: 4
    messages:
      - [Marisol Quintaverde, "Can I use two discount codes on one order?"]
      - [Farida Morisaka, "Only one at a time, I'm afraid. Use the larger and keep the other for next time."]
      - [Marisol Quintaverde, "Worth a try. Thanks!"]
  - title: Wren Fallowby
    hours: 9
    messages:
      - [Wren Fallowby, "I'm moving on the 20th. If I order now, which address should I give?"]
      - [Farida Morisaka, "The old one is safe if you order by Monday."]
      - [Wren Fallowby, "And if something has to go back after I've moved?"]
  - title: Sunniva Rosterud
    hours: 22
    messages:
      - [Sunniva Rosterud, "Is there a shop I can visit? I like to pick things up before I buy."]
      - [Osric Quintaverde, "We have a stall at Alderwick market on the first Saturday of the month."]
  - title: Fenwick Ashgrail
    hours: 47
    messages:
      - [Fenwick Ashgrail, "My card shows two charges for the same amount."]
      - [Farida Morisaka, "One is a hold from the first try. Your bank should drop it within three days."]
      - [Fenwick Ashgrail, "It's gone this morning. All good."]
  - title: Priyanka Ramaswell
    hours: 73
    messages:
      - [Priyanka Ramaswell, "Are the packing peanuts compostable or do they just look it?"]
      - [Osric Quintaverde, "They really are. They're starch, and melt under the tap."]
      - [Priyanka Ramaswell, "Just tried. The children are delighted."]
