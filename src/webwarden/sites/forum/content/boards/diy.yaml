name: Fix It Yourself
description: Repairs, tools and old houses.
rules:
  - Gas and main wiring are for qualified people.
  - Say what the wall is made of.
  - Show us how it ended.
posts:
  - |
    One radiator cold at the bottom
    Hot along the top. Bleeding gives only water.
    - Sludge. Take it off and flush it in the garden with a hose.
    -- Turn it upside down to carry it. That black water never comes out of carpet.
    --- OP: It's hot all over now, and we needed a new rug anyway.
  - |
    Shelves on lath and plaster
    Every plug just spins and brings out dust and horsehair.
    - Find the studs with a strong magnet. It catches the lath nails.
    - Screw a batten across two studs and fix to that.
    -- OP: The magnet is witchcraft. Shelves are up and holding cookbooks.
  - |
    The toilet refills itself every twenty minutes
    Like a ghost with a routine.
    - Food colouring in the cistern. If it shows in the bowl, it's the flush seal.
    -- OP: Blue within five minutes. A $4 washer.
    - Ours added $200 to the water bill before we noticed.
  - |
    How do people get neat sealant?
    Mine looks applied by foot.
    - Cut the nozzle smaller than you think, and use the little rubber tool.
    - Fill the bath first, so the gap is at its widest.
    -- And get every trace of the old stuff off. That's ninety percent of the job.
  - |
    Damp firm wants $5,000 for injections
    1880s cottage, one wet patch by the back door.
    - A free survey is a sales visit. Is the ground outside higher than the floor?
    -- OP: The patio is, by about four inches.
    --- Dig it back, check the drain, and wait a summer before you spend anything.
    - And if there's cement render over stone, that's holding the water in.
    - We paid for the injections in 2015. The wall looked fine for three years, because they put waterproof plaster on it, and then the damp came out above the plaster. The guarantee turned out to cover the chemical and not the wall. In the end it was a cracked drain: $240.
    -- OP: I've booked a drain camera. Thank you for paying for my education.
  - |
    Which drill for a first flat?
    Curtain poles and flat-pack, mainly.
    - Any mid-priced combi with two batteries. Spend the difference on good bits.
    - If you hit a concrete lintel, borrow a proper hammer drill instead of leaning harder.
    -- I melted three bits learning that.
  - |
    Sanded my own floors: a warning
    Three weekends, $410 in hire and paper, and there's dust inside the sealed jars.
    - But how does it look?
    -- OP: Glorious, apart from one trench where I sneezed.
    - A pro quoted me $600. Thank you for making up my mind.
  - |
    Sash window painted shut
    Possibly since the seventies.
    - Cut round with a knife, then work a wide scraper in gently. Never lever from the bottom.
    - Test for lead before any sanding.
    -- OP: Positive for lead, so wet scraping it is. It opens, though!
  - |
    A door that swings shut by itself
    Slowly, with a creak, usually at night.
    - The frame's out of plumb. Put a slight bend in one hinge pin for friction.
    -- OP: One tap of a hammer. I almost miss him.
    - The correct repair is rehanging it, but I've had a bent pin for twelve years.
  - |
    Is expensive paint better?
    $95 a tin against $35.
    - Decorator here. Trade paint mixed to the colour you like. Spend on the brush.
    - The posh one does look different in evening light.
    -- It also marks if you look at it firmly.
  - |
    Washing machine won't drain
    Full of water and my work clothes.
    - Filter behind the flap at the bottom. Have a baking tray and every towel ready.
    -- OP: A baby sock and $1.35. Our youngest is fourteen.
    - Unplug it first, for anyone who finds this later.
  - |
    Crack above the door: how worried?
    Diagonal, about as wide as a coin.
    - Pencil a date at each end and watch it. On clay they open in summer and close in winter.
    - If it shows outside too, or doors start sticking, get an engineer.
    -- OP: Nothing outside. Pencil deployed.
  - |
    Repair cafe score for May
    31 items in and 24 fixed, including a toaster from 1962.
    - What beat you?
    -- OP: Anything glued shut, and a singing fish.
    - Do you need volunteers? I can solder.
    -- OP: Desperately.
  - |
    Shed roof felt has gone again
    Third time in five years.
    - Rubber sheet in one piece. Mine has seen off every gale since 2017.
    - Corrugated bitumen is cheaper, if you don't mind the look.
    -- Whichever you pick, batten the edges. That's where the wind gets in.
  - |
    Rounded off a screw head
    The last one, naturally.
    - A wide rubber band between the bit and the screw.
    - Saw a slot across it and use a flat driver.
    -- OP: Band failed, slot worked. I've kept the screw as a trophy.
