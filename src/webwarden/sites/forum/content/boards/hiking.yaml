name: Boots and Maps
description: Walks, kit and conditions, from the sea wall to the high moor.
rules:
  - Give distance and climb.
  - Check tides before coastal routes.
  - Leave no trace.
posts:
  - |
    Footbridge at Withy Cross is out
    The far end has dropped into the stream. The detour by the road adds a mile and a half.
    - Can you ford it?
    -- OP: Knee deep yesterday, but I wouldn't after rain.
    - Reported. The rights of way officer says September.
  - |
    Boots or trail shoes?
    My boots have died after twelve years, and the shop tried to sell me trainers.
    - Shoes. They get wet, then they get dry. Boots get wet and stay so until Thursday.
    - On the moor in March you'll want boots, whatever the internet says.
    -- Buy whichever fits. The rest is theology.
    - Go gently if you switch. I went straight to a fifteen mile day and my calves didn't speak to me for a week.
    -- OP: Bought the shoes. Starting with the sea wall and back.
  - |
    The causeway to Gannet Island: how long do you get?
    I've read two hours either side of low water.
    - Less with an onshore wind. Use the safe crossing times at the harbour office, not a rule of thumb.
    - Lifeboat crew here. It fills from behind you, at the landward end, so it looks fine until it isn't. We fetched nineteen people last year and every one had thought there was time.
    -- OP: Understood. I'll go on Saturday's big low and turn back early.
  - |
    Cows on the path
    They followed me across the whole field at a trot.
    - Young bullocks, just nosy. Turn and face them with your arms out.
    - Cows with calves are the ones to go round. If you have a dog and they come at you, drop the lead.
    -- OP: No calves. I was bullied by teenagers, then.
  - |
    Walks you can reach by bus
    No car, and tired of the sea wall.
    - Number 9 to Cold Ash, then eight miles back downhill through the woods.
    - Always bus out and walk home, so there's no last bus to miss.
    -- OP: Did Cold Ash today. Wild garlic for a solid mile.
  - |
    Heel blisters every time
    I've tried three kinds of sock.
    - Look up heel lock lacing. It uses that spare top eyelet.
    - Tape before you start, not once it hurts.
    -- OP: Fourteen miles and no blister. So that's what the hole is for.
  - |
    Phone died on the moor in fog
    I got down by following a wall, two valleys from my car. Where can I learn to use a compass?
    - The ramblers run a day course for $15.
    - Good of you to own up. Cold flattens batteries, so keep it in an inside pocket.
    -- And tell someone your route and when to start worrying.
  - |
    First night camping alone
    Any tips for not being terrified?
    - Earplugs. Every murderer is a hedgehog.
    - Go somewhere you know by day, an hour from the road.
    -- OP: Slept for three hours, heard a sheep cough like a man, saw the best dawn of my life.
  - |
    Are poles worth it?
    My knees complain on the way down.
    - Yes. Lengthen them for descents.
    - Cheap ones are fine, but get lever locks. The twisting kind collapse.
    -- I mocked them for years and now I have four-wheel drive.
  - |
    Waterproof isn't any more
    It soaks through at the shoulders within minutes.
    - Wash it with the proper soap, then warm it in the dryer. That often revives it.
    - If the inside is flaking, it's finished.
    -- OP: Like dandruff. Rest in peace.
  - |
    Routes with no stiles?
    My wife uses an all-terrain wheelchair and we're running out of ideas.
    - The reservoir circuit is four miles, with wide gates throughout.
    -- One has a stiff latch at head height, on the dam side.
    - The old railway is good as far as the viaduct.
    -- OP: This level of detail is exactly what the leaflets lack. Thank you.
  - |
    Coast path in six days: notes
    Eighty-four miles. Day three is the hard one, whatever the book says, and there's no water between the lighthouse and Marram.
    - What did your pack weigh?
    -- OP: Eleven kilos, and nine after I posted things home.
    - There's a tap behind the church at Marram Head, for the next person.
  - |
    Best hill food
    I can't face another cereal bar.
    - Fruit cake with a slab of cheese.
    - Cold boiled potatoes with salt.
    -- I thought you were a crank until I tried it at mile fifteen.
  - |
    Adder on the south slope
    Basking right on the path. Beautiful thing.
    - Thirty years of walking there and I've never seen one.
    -- OP: Go early on a cool sunny day, and tread softly.
    - Dogs on leads up there until autumn, then.
  - |
    Sunday group walk: nine miles, one pub
    Meet at the station at 9:15. We go at the pace of the slowest.
    - I would be the slowest. Is that really all right?
    -- OP: The present slowest will be thrilled.
    - Does the pub know that twenty of us are coming this time?
    -- OP: It does. We've all learned from April.
