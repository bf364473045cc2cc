name: Allotments and Gardens
description: Growing things in salt wind and heavy clay.
my_role: moderator
rules:
  - Say where and in what you are growing.
  - Never eat something on the strength of a forum identification.
  - Plant swaps are welcome.
posts:
  - |
    Something ate every one of my bean seedlings
    Twenty-four on Tuesday, twenty-four stalks on Wednesday.
    - Slime means slugs. Clean tears mean pigeons.
    -- OP: Slime. So much slime.
    - Sow again now, in pots, and plant out at a foot tall. They'll catch up by August.
    - Eggshells do nothing, before anyone says it. I've watched one climb over them to reach a lettuce.
  - |
    Just got plot 17 and it's all bindweed
    Three years on the waiting list for this.
    - Cover two thirds, and clear one third properly. People who try to do it all give up by July.
    - Whatever you do, no rotavator. Every scrap of root becomes a plant.
    -- OP: I had one booked for Saturday. Cancelling.
    - There's a good gooseberry somewhere near the back of 17.
  - |
    No-dig is oversold
    It works if you can buy four tons of compost a year. That's just gardening in somebody else's soil.
    - Only the first year is heavy. I use an inch now, all home made.
    -- OP: How many bins does that take?
    --- Five, and an arrangement with a pony.
    - I dig because I like digging. Nobody ever allows for that.
    - I've run two beds side by side for four years, one dug and one not, with the same compost on each. Yields are about level. The undug one has far fewer weeds and far more slugs, and I can walk on it in February without losing a boot. That's all I can honestly claim.
    -- OP: Actual evidence, on this board? I'll come and have a look on Saturday.
    --- Plot 22. Bring a slug bucket.
  - |
    Tomato leaves curling upward
    In the greenhouse. Green and otherwise healthy.
    - Hot days and cold nights. Harmless.
    - If the new growth is twisted like a fern, suspect weedkiller in the manure.
    -- OP: Only the old leaves, so I'll open the door earlier and stop staring.
    - Shade paint on the south side helps. Or an old net curtain, if you don't mind the greenhouse looking respectable.
  - |
    A hedge that can stand sea wind?
    The laurel has gone brown on one side and given up.
    - Sea buckthorn if you want nobody to come through it, escallonia if you want flowers.
    - Plant them small. Big ones rock and never root.
    -- And put up mesh for two winters. Ugly, but it halves the wait.
  - |
    The allotment water is off on Thursday
    ME: The committee is replacing the stopcock by the gate. Fill your cans on Wednesday night.
    - Will that cure the dribble at the top tap?
    -- ME: That's the hope. The old valve only opened a quarter turn.
    - Forecast says rain on Thursday, naturally.
  - |
    My compost is a cold wet lump
    Mostly grass and peelings. It smells like a drain.
    - It needs as much torn cardboard again. Tip it out and layer it back in.
    -- OP: Four days later it's steaming. I made my family come and look.
    --- They never appreciate it.
  - |
    Garlic has orange spots
    All over the leaves, since last week.
    - Rust. This late it hardly matters. Lift them when the bottom leaves yellow.
    - Wider spacing next year, and keep the leeks away from that bed.
    -- OP: The leeks are, of course, right beside it.
  - |
    What will grow on a north-facing balcony?
    Two hours of sun, third floor.
    - Mint, parsley, sorrel and most salad leaves. Forget tomatoes.
    - Hostas, and at that height the slugs can't find them.
    -- I'm on the fourth floor and I have bad news.
  - |
    Frogs found the pond in nine days
    It's a washing-up bowl sunk in the ground. How did they know?
    - They were in your long grass all along, waiting for you to get on with it.
    - Put a brick in, so hedgehogs can climb out.
    -- OP: Brick installed. A frog is sitting on it.
  - |
    Apple tree dropping tiny fruit
    Dozens on the grass every morning. Is it ill?
    - June drop. It's shedding what it can't feed.
    - When it stops, thin to two a cluster. It hurts, but you get proper apples.
    -- I skipped that last year and lost a whole branch to the weight.
  - |
    Peat-free compost: which is any good?
    The last bag was mostly twigs and a bit of blue string.
    - The wool and bracken one is excellent, and priced like cake.
    - They all need feeding sooner, and they look dry on top while soaking underneath. Lift the pot to tell.
    -- That explains how I drowned my chillies.
  - |
    I let the lawn grow and the neighbour offered to lend me his mower
    Twice. We have orchids coming up!
    - Mow a neat strip round the edge. Then it's a meadow and not a cry for help.
    -- OP: Did it, and he's asked what the purple ones are.
    - Cut it in August and rake it off, or by year three it's all dock.
  - |
    Carrots shaped like trousers
    Every single one has forked.
    - Stones or fresh manure. On our clay I grow them in old buckets.
    - Did you transplant them? They hate that.
    -- OP: From a seed tray, very lovingly.
    - The show has a class for funniest vegetable.
  - |
    Seed swap leftovers
    Chard, kale, marigolds and an envelope marked "good one, Dad". In the tin in the allotment hut.
    - I have sown the good one. Will report.
    -- Any news?
    --- It's either a squash or a cucumber, and it's heading for the path.
