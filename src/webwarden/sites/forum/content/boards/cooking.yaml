name: Weeknight Cooking
description: Dinner, on a budget and in a hurry.
my_role: subscriber
rules:
  - Write the recipe out, don't just link it.
  - Mention common allergens.
  - No sneering at shortcuts.
posts:
  - |
    What do you cook when you can't be bothered?
    Ten minutes, one pan, no chopping.
    - Eggs fried in chilli oil on yesterday's rice.
    - Gnocchi straight into the frying pan, no boiling, with a handful of cherry tomatoes.
    -- No boiling? Have I been wasting water for years?
    --- They go crisp like little roast potatoes.
    - Toast is a meal if you have it twice.
  - |
    Onions do not caramelise in ten minutes
    Why does every recipe say they do?
    - Because nobody clicks on fifty.
    - Lid on with a splash of water first, then lid off. Gets it to about 25.
    -- I do three kilos in the slow cooker and freeze them in cubes.
    - Half those recipes only mean softened and a bit golden, which does take ten. The word has been stretched.
  - |
    Everything sticks to my steel pan
    I bought it to be a grown-up and now I eat scrambled fish.
    - Heat it first, dry the fish, then leave it alone. It lets go when it's ready.
    -- OP: Leaving it alone was the hard part. It worked.
    - Keep one cheap nonstick for eggs. There are no medals.
  - |
    Mackerel off the boats, $1 each
    East steps, from about five. What should I do with eight?
    - Grill tonight with mustard, and souse the rest in vinegar and bay.
    - Gooseberry sauce. It sounds mad and is very old.
    -- OP: Did both. The house will smell until Sunday and I regret nothing.
  - |
    My dal tastes of nothing
    Red lentils, turmeric, onion, tomato. What's missing?
    - Salt, then lemon. Then fry cumin and garlic in more butter than you'd like and pour it on at the end.
    -- OP: So that's what the sizzling spoon is for. Completely different dish.
    - How old are your spices? If they moved house with you, replace them.
  - |
    Feeding four on $70 a week
    We're managing, but everyone is sick of pasta bake.
    - We rotate by base: rice, potatoes, flatbread, noodles, soup. The same beans and vegetables feel like five different dinners. A chicken on Sunday does three of them if you're stern about it.
    - The market bags up veg for a dollar after three on Saturdays.
    -- OP: Came home with eleven peppers. Fajitas all round.
    - The community pantry at the chapel is $4 for ten items, and there's no referral. It exists to stop food being thrown away, so you aren't taking it from anyone.
    -- I needed to hear that last part. Thanks.
  - |
    Is an air fryer just a small oven?
    I have very little counter.
    - Yes, and a small oven that's hot in two minutes is a useful thing.
    - For one or two people, great. For five you're cooking in shifts.
    -- Ours is now where we keep the bread.
  - |
    Rice: why can't I do it?
    Porridge on top, charcoal below.
    - Rinse, one and a half times the water, lowest heat for twelve minutes, then ten off the heat with the lid shut.
    - Boil it like pasta and drain it.
    -- My grandmother just sat up in her grave, but it does work.
  - |
    Cooking for one without eating the same thing for four days
    Recipes all serve six.
    - Cook parts, not dishes. One tray of roast veg goes into pasta, an omelette, then soup.
    - I swap two portions with my neighbour every Wednesday.
    -- OP: That's lovely. I might ask the man upstairs, whose cooking always smells better than mine.
  - |
    Tofu converts, what's the trick?
    Mine is like a wet eraser.
    - Tear it instead of cutting, toss it in cornflour, and fry it hard. Sauce goes on last.
    - Freeze and thaw it first for a chewier texture.
    - Or stop trying to make it meat. Silken, cold, with soy and spring onion.
    -- OP: The tearing did it. Even the teenager had seconds.
  - |
    Knife sharpening at the market
    First Saturday of the month, $5 a blade. I had forgotten tomatoes could be sliced.
    - Does he do scissors?
    -- OP: And shears.
    - Now throw away your glass chopping board, or you'll be back in a week.
  - |
    Half a cabbage, every week, for ever
    The veg box is relentless.
    - Wedges, charred in butter until nearly black.
    - Shred it into a thick pancake batter and top with mayonnaise and brown sauce.
    -- This is now our Friday dinner and I've started buying extra cabbage.
  - |
    Oversalted the stew
    Does the potato trick work?
    - No, you just get a salty potato. Add more of everything else.
    - A tin of unsalted beans and a splash of vinegar.
    -- OP: I now have stew for eleven, but it's good stew.
  - |
    Packed lunches that aren't sandwiches
    No microwave on site.
    - A wide flask. Fill it with boiling water for five minutes first and soup's still hot at one.
    - Cold noodles with peanut sauce, if nobody near you is allergic.
    -- Sesame for us, but same idea. Keep the cucumber separate.
  - |
    Nan's recipe says "cook until right"
    Also "butter, some". I'm trying to recreate her leek pudding.
    - If anyone who watched her is still about, cook it with them and weigh as they go.
    - Suet crust, steamed in a cloth? Mine took two and a half hours.
    -- OP: Yes, in a cloth! That gives me somewhere to start.
