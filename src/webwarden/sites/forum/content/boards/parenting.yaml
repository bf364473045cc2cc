name: Parents' Corner
description: From night feeds to driving lessons.
rules:
  - No names or photos of other people's children.
  - Different families do things differently.
  - Ask a professional about anything medical.
posts:
  - |
    Toddler will only eat beige
    Toast, pasta, crackers, and banana if it has no spots.
    - Mine did two years of that and now, at nine, orders mussels.
    - One safe food on the plate, the rest on the table, and no comment from you. The no comment is the hard bit.
    -- OP: She licked a pea today. I looked at the wall and screamed inwardly.
  - |
    What age for a first phone?
    He's eleven, and apparently the only one in the world without.
    - We asked the other parents. Nine of the class had been told the same thing.
    - Basic phone for the bus, smartphone at fourteen.
    -- We held out, and she really did get left out of plans. There's a cost either way.
    - Secondary teacher. The age matters less than where it sleeps. Nearly every upset I deal with on a Monday happened in a group chat after ten at night. Charge it downstairs from the first day, because you can't introduce that rule later.
    -- OP: Does the rule apply to parents?
    --- It works far better if it does, I'm afraid.
  - |
    Four month old has stopped sleeping
    Up every ninety minutes. I put the kettle in the fridge.
    - Split the night if there are two of you. Four unbroken hours each makes you human.
    - No advice, only that I'm also up, and the bakery lights come on at four if you want to feel less alone.
    -- OP: I looked for them last night. It did help.
  - |
    Holiday club places open on Monday
    https://alderquay-leisure.example/summer-club
    $22 a day, and last year it was full by lunchtime.
    - Make your account the night before. That's where I lost ten minutes.
    - Nine to three. Who has a job that's nine to three?
    -- There's a late pick-up box hidden on the second page.
  - |
    Party bags: can we all agree to stop?
    I'm paying $40 to put plastic in other people's cars.
    - We gave a sunflower seedling and a slice of cake. No complaints.
    - A box of second-hand books, pick one as you leave.
    -- My son would like it known that he loves the plastic.
  - |
    Teenager speaks only in grunts
    We used to be so close.
    - Drive him somewhere. They talk when nobody can look at them.
    - Mine opens up at 11:30 at night, just as I'm going to bed. I've learned to put the toast on and stay.
    -- OP: Got twenty minutes on the way to the tip. Mostly about a video game, but I'll take it.
  - |
    Nits, again
    Third time since Easter.
    - Conditioner and a metal comb every three days for two weeks. People stop too soon.
    - Check yourself as well.
    -- OP: I wish you hadn't been right.
  - |
    Rainy day places that cost nothing
    We've worn out the library.
    - The lifeboat station lets them try the helmets on.
    - The garden centre's fish department is an aquarium if you call it one.
    -- We also visit the car wash as a theatre.
  - |
    Homework in the infants' class
    He's six and it ends in tears every Sunday.
    - Teacher here. Read with him and let the rest go. Send a note, and I'd be surprised if anyone minds.
    -- OP: I sent one. She wrote back "quite right".
    - We moved it to breakfast and it takes a fifth of the time.
  - |
    Grandparents and sweets
    They have her one day a week for free, and she comes home vibrating.
    - Free childcare has a price, and the price is jelly.
    - Choose one rule that matters. Ours was nothing after three o'clock.
    -- As a grandmother, I can work with one rule. It was the laminated sheet I objected to.
  - |
    When did yours walk to school alone?
    Half a mile, one crossing with a patrol. She's nine.
    - Nine. I followed behind hedges for a week like a bad spy.
    - Practise what she'd do if the patrol isn't there.
    -- OP: Good thought. She said she'd "just go", so we have some work to do.
  - |
    Cloth nappies, honestly?
    Due in September, and we have no tumble dryer.
    - Borrow the trial kit from the children's centre before buying any.
    - Cloth by day, disposables at night and on holiday. It needn't be a religion.
    -- Flat ones dry overnight. The fancy all-in-ones take three days.
  - |
    The hamster has died and she's at school
    Do I tell the truth or go to the pet shop?
    - The truth, with the word died. "Went to sleep" gave mine a month of bedtime terror.
    -- OP: We had a funeral. She cried, made a speech, then asked about a lizard.
    - My parents swapped mine. I thought he lived to be seven until I was thirty.
  - |
    Any groups where dads turn up?
    On leave until October and I'm the only man at rhyme time.
    - Saturday at ten in the scout hut. Bacon rolls.
    - Keep going to rhyme time too. We're not ignoring you, we're just very tired.
    -- OP: Noted, and I'll see you for the one about the bobbin.
  - |
    Twins: same class or separate?
    The school has left it to us.
    - We separated ours, and the quiet one turned out not to be quiet.
    - Together for the first year worked for us. You can change later.
    -- I'm a twin. Ask them, one at a time.
