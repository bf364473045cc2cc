name: Two Wheels
description: Commuting, touring and fixing bikes.
my_role: subscriber
rules:
  - Every kind of bike counts.
  - No number plates or photos of drivers.
  - Sales go in Swap Shop.
posts:
  - |
    Third puncture this week, same wheel
    New tube each time. I'm starting to take it personally.
    - Something's still in the tyre. Run cotton wool round the inside and it'll snag.
    - Which side is the hole on? If it faces the rim, it's the tape.
    -- OP: Rim side, all three. The tape had slid off a spoke hole.
  - |
    The new lane on Station Road ends in a bollard
    Two hundred yards of perfection, then nothing, just where the road narrows.
    - Phase two is funded for next spring.
    - I preferred no lane. Now drivers expect me to be in it and I have to merge.
    -- My kids ride to school on it and never did before. I'll take half a lane.
    - I drive the number 4. For what it's worth, the merge is the bit that scares us too, because you come out from behind the bus shelter and we can't see you until you're there. Take the middle of the road early. I would far rather sit behind you.
    -- OP: Useful to hear. Would the depot put that in writing to the council?
    --- Our rep has. More letters wouldn't hurt.
  - |
    Electric cargo bike, six months in
    1,900 miles, two children, one car sold. Ask me anything.
    - Will it get up Chapel Hill loaded?
    -- OP: At seven miles an hour, with commentary from the passengers.
    - Where do you keep it?
    -- OP: Ground anchor in the front yard. That's the real obstacle for anyone in a flat.
  - |
    A click on every pedal stroke
    I have replaced the bottom bracket and it's still there.
    - It's never the bottom bracket. Does it stop when you stand?
    -- OP: It does, actually.
    --- Seatpost. Clean it and grease it.
    - Mine was my shoelace.
  - |
    Flat 30 mile loop with cake?
    Taking a friend who hasn't ridden in years.
    - Old railway to Saltings, tea at the mill, back along the sea wall.
    -- Check the wind and ride into it first.
    - Thirty is a lot for an unaccustomed backside. There's a station at mile 17.
  - |
    Chain wax: worth the bother?
    It seems to involve a slow cooker.
    - Clean hands, and chains last twice as long. I'm a convert.
    - Through a salty winter here it rusts overnight. Oil from November.
    -- OP: So the answer is two bikes. I'll tell my wife you said so.
  - |
    Learning to ride at 36
    I never did as a child. Is there somewhere without an audience?
    - The ferry car park on Sunday mornings. Take the pedals off, lower the saddle and just scoot.
    - The council runs free lessons for adults. My class was all over thirty.
    -- OP: Did forty yards today and shouted the whole way.
  - |
    Which lock for the station?
    The bike's worth about $400.
    - A good D-lock through frame and back wheel. Cables are decoration.
    - Photograph the frame number and register it. That's how I got mine back.
    -- And park beside something nicer.
  - |
    Please dip your lights on the towpath
    Some of you could signal ships.
    - And no flashing mode in the pitch dark. I can't tell how far away you are.
    - Agreed, though the black dogs on long leads are why I bought it.
    -- Shaped beams exist. They light the dog and not my retinas.
  - |
    Numb hands after ten miles
    Mostly the little fingers.
    - Check that the saddle isn't tipped nose down, throwing weight forward.
    -- OP: It was, by a lot. Better already.
    - Swept-back bars cured mine. If it lingers off the bike, get it looked at.
  - |
    Rode to the lighthouse and back: first hundred miles
    Nine hours, five bananas, one small cry at mile 80.
    - Mile 80 is the traditional place.
    - What would you do differently?
    -- OP: Eat before I'm hungry, and bring something that isn't sweet.
  - |
    Mudguards are the best upgrade
    Fifteen years of a wet stripe up my back, for vanity.
    - Add a long flap and the people behind will love you too.
    - Mine rub no matter what I do.
    -- A leather washer at the bridge, and bend the stays instead of forcing the bolts.
  - |
    Bikes on the train: do I need to book?
    The website says both yes and no.
    - Not on the branch line. On the express, yes, and there are four hooks.
    -- Hooks that need you to lift the bike over your head in a cupboard.
    - This is how people end up owning folders.
  - |
    Found my dad's old tourer in the garage
    Steel, 1983, tyres like biscuits. Worth restoring?
    - If the seatpost and stem still move, yes. Tyres, cables and pads will be about $120.
    - Check whether the rims are steel. Those don't stop in the rain.
    -- OP: Alloy, and everything moves. His map was still in the saddlebag.
  - |
    Commuting without a shower at work
    Five miles, one hill.
    - Shower before, ride slowly, change your shirt. Slow costs four minutes.
    - Get the bag off your back and onto a rack.
    -- This made more difference than anything else I tried.
