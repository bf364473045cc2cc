name: Swap Shop
description: Buy, sell, lend and give away, within carrying distance of the quay.
my_role: moderator
rules:
  - State a price, or say that it's free.
  - Describe faults honestly.
  - Nothing stolen, fake, recalled or prescription-only.
  - Pay on collection. Never send a deposit.
posts:
  - |
    Pine desk with three drawers, $30
    120 by 60 cm. The bottom drawer sticks and there's a mug ring I have come to think of as a feature.
    - Do the legs come off? I only have a hatchback.
    -- OP: Four bolts. I'll have them off before you get here.
    - Second in line if that falls through.
  - |
    [Free] About forty jam jars
    Washed, most with lids. I have accepted that I am not going to make jam.
    - The school art room would take the lot.
    - Could I have six? I am going to make jam.
    -- OP: That's what I said. Six for you and the rest to the school.
  - |
    Wanted: a wallpaper steamer for one weekend
    It seems silly to buy one for a single hallway.
    - The tool library at the Corn Hall has two. Three dollars a week.
    -- OP: There's a tool library?
    --- Saturday mornings, side door. They have a cement mixer as well.
    - Score the paper first, or you'll need it for two weekends.
  - |
    Child's bike, 16 inch wheels, $25
    Red, new brake pads, outgrown in what felt like a fortnight. Stabilisers included.
    - Would it suit a tall four year old?
    -- OP: Mine rode it from 105 cm. Bring them along to try it.
    - We sold you that bike! Lovely to see it's still going.
  - |
    Upright piano, free to anyone who can move it
    Ground floor, two steps. Last tuned in 2016. The F above middle C is more of a thud.
    - For anyone tempted, movers quoted me $180 and the tuner $110. There's no such thing as a free piano.
    -- Still cheaper than a decent keyboard.
    --- A decent keyboard has an F.
    - Is it iron framed? If so the church hall may be interested.
  - |
    [Sold] Two-person tent, $45
    Used for three trips. One pole section has been replaced with one of the wrong colour.
    - Two people, or two people who are very fond of each other?
    -- OP: The latter. Bags go in the porch.
    - I'll take it. Message sent.
  - |
    Can we talk about no-shows?
    Three people in a row arranged to collect a bookcase and never came. I stayed in all Sunday.
    - I charge five dollars for everything now and refuse the money at the door. People turn up for things with a price.
    -- That's brilliant and I'm stealing it.
    - Leave it in the porch, first come first served.
    -- Which favours whoever has a van and no job to go to. I'd rather pick someone.
    - I was somebody's no-show last month. My son was taken into hospital and I forgot the table existed. Most are just rude, I know, but not all.
    -- OP: That's fair. I hope he's on the mend.
    --- He's fine, thanks. Still no table.
  - |
    Sewing machine, 1970s, all metal, $60
    Serviced last autumn. Goes through four layers of denim and weighs as much as a calf.
    - Does it do buttonholes?
    -- OP: In four steps, with some swearing. The manual is in the lid.
    - I have the same model. It will outlive whoever buys it.
  - |
    Swap: my rhubarb for your anything
    I have eleven crowns and the family has staged a revolt.
    - Half a dozen eggs?
    -- OP: Done. Take more than you think is polite.
    - I can offer courgettes in about a month.
    -- OP: I said anything, but I didn't mean that.
  - |
    Moving boxes, about 25, flattened
    Double walled, and all labelled KITCHEN regardless of what was in them.
    - Yes please, we move on the 28th.
    -- OP: They're in the dry until Friday. Bubble wrap too if you want it.
    - Could I have them after you? We're in August.
  - |
    Is $200 fair for a five year old washing machine?
    I've been offered one by a colleague. Eight kilo drum, no known faults.
    - Too much. New ones start at $320 with a warranty. Offer $90.
    - Spin the empty drum by hand. If it rumbles, the bearings are going and it's worth nothing.
    -- OP: It rumbled. Awkward Monday ahead.
  - |
    Wetsuit, women's medium, 4/3, $40
    Worn twice. It turns out I like the idea of sea swimming.
    - Back zip or chest zip?
    -- OP: Back, with the long cord.
    - Before you sell, come out with the Sunday group once. It's very different with cake afterwards.
  - |
    Box of jigsaws, $2 each
    All 1000 pieces, apart from the lighthouse, which is 999 and marked accordingly.
    - Which piece is missing? I can live without sky.
    -- OP: The light.
    --- Oh, that's cruel. I'll have it.
  - |
    Wanted: crutches or a knee scooter
    Ankle surgery on the 24th, and the hospital only lends for two weeks.
    - I have a knee scooter in the loft. Keep it as long as you need.
    -- OP: You're a marvel. Can my brother collect on Saturday?
    - Get a flask and a shoulder bag too. You can't carry a cup of tea on crutches, and nobody warns you.
  - |
    [Pinned] The courier trick is going round again
    ME: A buyer agrees at once, can't come in person, and says a courier will bring cash once you pay an insurance fee. There is no courier. Report the message and don't reply.
    - Had this twice over a $15 lamp.
    - They always call it "the item". That's how I spot them.
    -- And they never ask a single question about it.
