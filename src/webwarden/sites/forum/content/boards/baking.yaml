name: Home Baking
description: Bread, cakes and pastry, and what went wrong with them.
my_role: subscriber
rules:
  - Be kind to beginners.
  - Give weights when you ask for help.
  - Credit the recipe's author.
posts:
  - |
    Why is my rye always gummy?
    ME: All rye, 80 percent water, an hour at 220. It looks perfect and then coats the knife like putty.
    - How soon are you cutting it? Rye needs a full day wrapped in a cloth.
    -- ME: About twenty minutes. I see.
    --- Two days is better still. Bake a decoy loaf to eat in the meantime.
    - If waiting doesn't fix it, the sour isn't sour enough. The acid is what protects the starch.
  - |
    Croissants: butter everywhere
    They fried in a puddle and came out like bread rolls with a past.
    - Proofed too warm. Above 26 degrees the layers melt before they see the oven.
    -- OP: I put them in the airing cupboard to hurry them up.
    - Underproofing leaks too. They should wobble when you shake the tray.
    - June is a hard month for it. I only laminate from October on.
  - |
    My starter smells of nail varnish
    Nine days old, with grey liquid on top. Is it dead?
    - Just hungry. Keep a spoonful and feed it twice a day.
    - Mine spent fourteen months at the back of the fridge and came round in three feeds.
    -- OP: It doubled overnight. I've apologised to it.
  - |
    Cups should be abolished
    I weighed a cup of flour five times and got everything from 118 to 156 grams.
    - My grandmother used a teacup with no handle and never had a failure.
    -- She used the same teacup and the same hand for fifty years. She was calibrated.
    - Scales for bread, cups for pancakes. I'm not doing arithmetic at seven on a Sunday.
    - The real villain is "one stick of butter" when it's sold here in blocks.
    -- And "one large onion". Large compared with what?
    --- Compared with a medium onion. Do keep up.
  - |
    Egg-free birthday cake that children will eat?
    One guest is allergic, and I don't want him to have a separate sad biscuit.
    - The chocolate cake made with oil and vinegar. It's better than most cakes with eggs.
    - Check the sprinkles and ready-made icing, since some have egg white. And send his parents a photo of the labels.
    -- OP: His mum nearly cried when I did. Cake was demolished.
  - |
    Is a cast iron pot really needed?
    Every bread recipe assumes I own a ninety dollar casserole.
    - An upturned roasting tin over a baking sheet traps steam just as well.
    - I use an enamel chicken roaster from a charity shop. Light, and heats in five minutes.
    -- OP: Tried the roasting tin and got my first ear!
    - Mind the knob if you borrow one. Plastic ones melt at bread temperatures, as my sister-in-law now knows.
  - |
    Scones rise sideways
    They lean over like they're listening to something.
    - You're twisting the cutter. Straight down, straight up.
    - And keep the egg wash off the sides, it glues them.
    -- OP: Guilty on both counts.
  - |
    The tide mill is selling flour again
    https://saltings-mill.example/shop
    Stoneground wholemeal and a light rye, Fridays only.
    - Lovely flavour, but weak. I mix it half and half with strong white.
    - Six dollars a bag, though.
    -- It's ground by the moon. I'll pay six dollars.
  - |
    Oven thermometer says my oven is lying
    Set to 180, it is really 205 at the back and 170 by the door.
    - Eight years of blaming myself ended the day I bought one.
    - Many dials have a screw behind the knob for adjusting this.
    -- OP: Mine doesn't, so I have repainted the numbers.
  - |
    What to do with nine egg whites
    I made custard tarts and didn't think ahead.
    - Financiers. Brown the butter further than feels safe.
    - They freeze perfectly. Write the number on the bag.
    -- Says someone who has clearly never found a bag marked 9 and wondered what it was.
    - Pavlova, and then you'll want custard with it, and so it goes on.
  - |
    Wedding cake for my sister: talk me out of it
    Three tiers, ninety guests, August, in a marquee. I'm also a bridesmaid.
    - I did this. Bake and freeze the layers two weeks ahead, use dowels, carry the tiers separately and stack them there. Use ganache, because buttercream slides in a tent. I missed the whole of the drinks and I'd still do it again.
    - Make one small pretty one to cut, and serve tray bakes from the kitchen. Nobody ever knows.
    -- OP: This may have saved our relationship.
  - |
    Bagels came out wrinkled
    Plump going into the water, walnuts coming out of the oven.
    - Overproofed or overboiled. Thirty seconds a side is plenty.
    -- OP: The recipe said two minutes.
    --- The recipe is wrong and I'd say so to its face.
  - |
    Soggy bottom on every fruit pie
    I've tried a lower shelf and a hotter oven.
    - Metal tin, on a tray that's already hot. Ceramic dishes are for photographs.
    - A spoonful of semolina under the fruit.
    -- Ground almonds do the same and taste of something.
  - |
    Cardamom buns, attempt six
    Finally right. The difference was grinding the seeds myself, coarsely, and using twice as much as seemed decent.
    - How do you do the knot? Mine unravel.
    -- OP: Twice round two fingers, over the top, and tuck the end well underneath.
    - I volunteer to assess attempt seven.
  - |
    Does salt really kill yeast?
    I was taught to put them on opposite sides of the bowl.
    - I left them in a wet heap together for an hour as a test. The loaves were identical.
    - Harmless habit, though, and it shows you that you've added both.
    -- Having once forgotten the salt, I'm keeping the habit.
