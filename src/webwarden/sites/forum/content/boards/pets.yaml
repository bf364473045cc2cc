name: Pets and Strays
description: Advice, lost and found, and showing off.
rules:
  - If it's urgent, ring the vet.
  - No selling animals.
  - Update your lost and found posts.
posts:
  - |
    [Found] Grey cat around the maltings
    Thin, very talkative, no collar. He's had two dinners.
    - That's Admiral. He lives at the chandlery and is not thin, he's long.
    -- OP: He told me he hadn't eaten in weeks.
    --- He has at least four households on the go.
    - The vet will scan for a chip for free, for next time.
  - |
    Rescue greyhound won't do stairs
    He stands at the bottom and sighs.
    - He's probably never seen any. Move one paw at a time, with cheese.
    - Are they bare wood? Carpet treads fixed it for ours.
    -- OP: He went up on day five. We're now working on down.
  - |
    How to get a tablet into a cat
    I have four plasters on and the tablet is under the fridge.
    - Three treats in quick succession, with the tablet in the second.
    - Ask whether it comes as a liquid. And check before crushing, since some mustn't be.
    -- OP: The treat conveyor worked. She suspects something but can't prove it.
  - |
    "Don't worry, he's friendly"
    Mine isn't. That's why she's on a lead. Please call your dog back.
    - Months of training undone in ten seconds, every time.
    - I used to be that owner and honestly didn't understand. A post like this is what changed it.
    - The field at Saltings hires by the half hour, fully fenced.
    -- OP: Booked it. She ran until she fell over.
    - Shouting "she's contagious" gets a dog recalled faster than anything else I have tried.
    -- I've been asking nicely for three years, like a fool.
  - |
    Is insurance worth it for an indoor cat?
    $24 a month and rising.
    - I put the money in a savings account instead.
    -- So did I. Then he ate a hair tie in month four: $2,600.
    - If you do insure, get lifetime cover. The yearly kind drops a condition just when you need it.
    - Vet nurse. Ask yourself whether you could find $3,000 by tomorrow morning. If you could, save. If not, insure. The worst part of my job is watching people do that sum at the counter.
  - |
    Rabbits are not starter pets
    Eight years in, I have lost three chargers, a skirting board and the spare room.
    - And they need a friend, and a vet who knows rabbits.
    - My daughter is begging for one. What would you suggest?
    -- OP: Foster a pair for the shelter over the summer. You'll both know by September.
  - |
    New fish tank has gone cloudy
    Set up on Saturday. No fish yet.
    - Normal bacterial bloom. Good for you for waiting, it needs about a month to cycle.
    - Get a liquid test kit. You want no ammonia and no nitrite before anything goes in.
    -- OP: The shop said 24 hours. Glad I asked.
  - |
    Puppy bites everything, including me
    Eleven weeks old. I have cried twice.
    - How much does she sleep? Ours was a shark until we enforced naps.
    -- OP: Hardly at all in the day. I thought she needed tiring out.
    --- Eighteen hours is normal. She's a toddler at a wedding.
  - |
    Dogs are off the main beach until October
    The signs went up this week. North of the groyne is still allowed.
    - Even at six in the morning with nobody there?
    -- The warden is an early riser. $75.
    - As the parent of a child who digs, I'm grateful.
  - |
    Knowing when it's time
    He's fifteen. Still eats, but can't manage the step and seems lost at night.
    - We marked good and bad days on the calendar, because memory cheats. When I saw a whole row of bad ones I knew. The vet came to the house, and he had a sausage on his own bed.
    - You can book a visit just to talk it over. Night confusion can sometimes be eased, too.
    -- OP: Going on Friday to talk. Thank you both.
  - |
    Hens have stopped laying
    Three hens, no eggs for ten days, all look smug.
    - Look under every bush.
    -- OP: Twenty-two, behind the water butt.
    - Check the coop for red mite. There may be a reason they moved out.
  - |
    Cat wakes me at 4:30
    By pushing things off the shelf, one at a time, with eye contact.
    - Timed feeder. She'll go and stare at that instead.
    - Ignore it for two weeks. If you crack on day ten you've taught her to keep going for ten days.
    -- OP: Feeder bought. She now wakes me to tell me it's gone off.
  - |
    Baby gull on the pavement
    Fluffy, walking about, shouting. Should I do something?
    - If it's unhurt, the parents are watching. Put it on a low roof if it's near traffic.
    -- Wear a hat.
    --- OP: I read this reply too late.
  - |
    Sitter or kennels for a week away?
    Nervous collie, never been left.
    - Sitter, with a trial night first.
    - Ours is nervous too and prefers kennels. The routine suits her.
    -- Either way, leave a note at the vet's saying who can authorise treatment.
  - |
    Tortoise escaped, at speed
    I looked away for one cup of tea. Orchard Close area, answers to nothing.
    - Check along fences on the sunny side. They follow edges.
    - There's one eating my lettuces at this moment.
    -- OP: On my way, with apologies and a replacement lettuce.
