name: Light and Lens
description: Cameras, film and where to stand.
rules:
  - Ask before giving a critique.
  - Post only your own work.
  - Don't give away nest sites.
posts:
  - |
    Best spot for sunrise over the estuary?
    I'm prepared to get up at four exactly once.
    - End of the north groyne, on a low tide. The wet mud doubles the sky.
    - Be there forty minutes early. The colour's gone by the time the sun shows.
    -- OP: Thick fog. Got one picture of a post, and it's the best I've taken.
  - |
    Indoor photos of the kids are all blurred
    Kit lens, auto mode.
    - Set 1/250 and let the ISO climb. Grain is better than smear.
    - A used 35mm f/1.8 lets in several times the light.
    -- OP: Tried the shutter speed first. It turns out my son has a face.
  - |
    First roll of film came back blank
    Thirty-six pictures of my holiday, perfectly clear.
    - Are there numbers along the edge? If so it was developed properly and never exposed.
    -- OP: There are.
    --- The leader slipped. Watch that the rewind knob turns as you wind on. We've all done it.
  - |
    Asked to shoot a friend's wedding
    I mostly photograph boats.
    - Boats don't have mothers. Say no.
    - If it's you or nobody, borrow a second body and get a list of groups in writing.
    -- OP: They've hired someone for the ceremony and I'm doing the party. Everyone's relieved.
  - |
    Is replacing the sky cheating?
    The winner at the club had a sunset in the north.
    - Fine as art, but it should be declared.
    - Printers were swapping skies in the 1850s.
    -- And people were arguing about it then, so we're upholding a tradition.
    - What bothers me is that I stood in a bog at five in the morning on six separate days for my sky, and came second.
    -- OP: Yours was the better picture, and the reflections matched.
    - The committee is splitting it into two classes next year.
  - |
    Same dark spot in every picture
    Top left, worse at f/16.
    - Dust on the sensor. Hand blower first, with the camera facing down.
    - Never canned air.
    -- OP: Blower shifted it. Now to clone it out of 400 skies.
  - |
    My prints come out dark
    They look fine on screen.
    - Your screen's too bright. Turn it down to about a third and edit again.
    - Order a sheet of small tests before the big one.
    -- OP: Tests were $3 and saved me $45.
  - |
    June challenge: doors
    One picture each, taken this month, any camera.
    - Do hatches count?
    -- OP: If you can go through it, it's a door.
    - Half the entries will be the blue one on Net Loft Lane.
    -- The owner has started waving.
  - |
    Do I need full frame?
    I keep reading reviews at midnight.
    - What can't you do now?
    -- OP: Be bothered to carry the camera, mostly.
    --- Then a heavier one is a bold plan.
    - Spend it on a train ticket to somewhere.
  - |
    Photographing strangers at the market
    I freeze, then take a picture of some leeks.
    - Buy something, chat, then ask. Most say yes. Bring them a print next week.
    - Asking kills the moment, for me. But I delete it if anyone minds.
    -- As a stallholder, I much prefer the first of you.
  - |
    Scanning Grandad's slides
    About 900 of them, some turning magenta.
    - A camera, a macro lens and a light pad will do one every five seconds.
    - Sit down with the oldest relative and get names first. The scanning can wait, and that can't.
    -- OP: Going to my great-aunt's on Sunday with the projector.
  - |
    Kingfisher, at last
    Eleven mornings in the hide for one sharp frame.
    - Settings?
    -- OP: 1/2500, wide open, focused on the stick and praying.
    - I saw it once while changing a battery.
  - |
    A cafe is using my photo on its menu
    No credit, and they cropped out my name.
    - Go in and talk first. They probably got it from a designer.
    -- OP: They were mortified. We settled on $80 and a credit.
    - Good result. Never accept payment in exposure or scones.
  - |
    Milky Way from the sea wall?
    Or is the town too bright?
    - Walk to the second sluice and face south. Wait for August, since it never gets properly dark in June.
    - Widest lens, fifteen seconds, focus by hand on a star.
    -- And tape a hand warmer to the lens, or it'll dew up.
  - |
    14,000 unsorted pictures
    I dread opening the folder.
    - Don't delete the bad ones, pick the good ones. It's ten times faster.
    - I make one book a year, sixty pictures. The deadline does the sorting.
    -- OP: Got through 2019 last night, and even enjoyed it.
