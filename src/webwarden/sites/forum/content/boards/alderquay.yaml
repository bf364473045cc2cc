name: Alder Quay Neighbours
description: News, questions and notices for Alder Quay and the villages up the estuary.
my_role: moderator
rules:
  - Be civil. You will meet these people at the bus stop.
  - No home addresses or phone numbers but your own.
  - Give a source for anything that could alarm people.
  - Sales go in Swap Shop.
posts:
  - |
    Is the 7:10 ferry running again?
    The board at the pier still says suspended, but I could swear I heard the horn this morning.
    - It ran today. They have borrowed the small boat from Saltings, so only six bikes fit.
    -- OP: Six! I'd better be there by ten to, then.
    --- I was seventh at 6:48. Make it twenty to.
    - The man who updates the board is on holiday. That really is the reason.
  - |
    [Notice] Weir Road closed for resurfacing, June 16 to 20
    Eight to five each day. The number 4 bus goes round by Tannery Lane and skips the two stops by the school.
    - They resurfaced it in March and then dug it up for the gas main in April. Can't wait to see who digs it up in July.
    - Does anyone know whether residents can still get to their driveways?
    -- The letter says yes, with waits of up to fifteen minutes. Talk to whoever is holding the sign.
    -- ME: Bin collection on that stretch moves to 6:30, so put them out the night before.
  - |
    What was the low hum last night around two?
    It went on for about forty minutes and made the glasses buzz in the cupboard. We're on the hill side.
    - Dredger. It can only work the channel at high water, which was 2:20.
    -- OP: That's a much duller answer than the ones I came up with lying awake.
    - Three more nights of it, according to the harbour office.
  - |
    The library is open on Sundays from July
    https://alderquay-library.example/news/sunday-hours
    Noon to four, for a six month trial. If too few people come it stops, so go and be counted.
    - Paid for by closing on Wednesday mornings, which is when the toddler group meets. Read the last paragraph.
    -- The group is moving to Thursday. I asked at the desk.
    --- Which is no use to those of us who arranged our shifts around Wednesdays, but thank you for checking.
    - Finally somewhere quiet to revise that doesn't expect me to buy a coffee.
    - Is it staffed, or the swipe-card arrangement? Under-sixteens can't get in with that.
    -- Staffed. One librarian and two volunteers.
  - |
    Found: keys with a knitted octopus, Market Square
    Three keys and a bike lock key. I handed them in at the pharmacy.
    - Those are my daughter's! She has been retracing her steps since Monday.
    -- OP: Tell her the octopus lost a leg before I got to it.
    --- It only ever had seven. Her grandmother miscounted.
  - |
    Should Market Square go car-free on Saturdays?
    The council survey closes at the end of the month. I'm for it, but I'd like to hear from people who trade there.
    - I run the hardware shop. Nobody carries a bag of cement to the park and ride. Give me two loading bays and I'll vote yes.
    -- That seems fair, and there is a free text box on page three to say so.
    - My father can walk about fifty yards. The plan moves the accessible spaces three hundred yards off. Every scheme like this promises to sort that out later, and I have stopped believing in later.
    -- OP: I hadn't spotted that. I'll put it in my response.
    - Takings at our stall doubled during the trial weekend. It was also the only sunny one in April, so who knows.
    - I live on Tannery Lane, which is where all the diverted traffic went during the trial. It took me twenty minutes to get out of my own drive, and the children couldn't cross to the park. I'm not against the idea, but the square's gain is somebody's loss, and the survey doesn't ask us.
    -- There's a counter strip across your road now, so I think they have noticed.
    --- They laid it in half term, when there's no traffic.
    - People said all this about Fore Street in 1998. Try proposing to put the cars back there now.
  - |
    New here: which day is glass collected?
    I've put the box out three weeks running and brought it back in three weeks running.
    - Never, sadly. Glass goes to the bottle banks behind the leisure centre.
    -- OP: So the neighbours have just been watching me do this.
    --- With great affection. We all did it.
  - |
    Thank you to whoever helped my mum on Chapel Steps
    She slipped on Friday and a young man in a green work jacket sat with her for half an hour. She never got his name. Sprained wrist, nothing worse.
    - Green jacket is the boatyard. I'll ask around at break.
    - Glad she's all right. That handrail has been loose since winter.
    -- Reported it again just now. The more reports the higher it goes up the list, apparently.
  - |
    Swifts are back over the maltings
    Counted fourteen last night, screaming round the chimney.
    - The boxes we put up in 2022 have three pairs this year. It took them long enough.
    - How do I tell them from swallows?
    -- If it's sitting on a wire it isn't a swift. They're all dark, and shaped like an anchor.
  - |
    Gulls and the new bin bags
    The thin grey bags last about ninety seconds on Cooper Street. The whole road was spaghetti this morning.
    - The council gives out gull-proof sacks, but only if you ring and ask.
    -- Mine blew into the harbour in the first week.
    - An old blanket over the top works. Looks awful, costs nothing.
    - It would help if the man at the slipway stopped feeding them chips.
  - |
    Photos of the old lido wanted
    The history society is putting on a display in September. We have nothing at all from between 1968 and its closing.
    - I have slides from the 1974 gala, if you have a way to scan them.
    -- OP: We do, and you'd have them back within the week.
    - Learned to swim there. I can still feel the cold in my teeth.
  - |
    Where can you get a late dinner on a Monday?
    Got off the last train at 9:40 and found the entire town shut.
    - The noodle van behind the station, until eleven.
    -- Not on Mondays since Easter.
    - The Anchor will do you a toastie if you look sad enough.
  - |
    Beach clean total: 61 bags
    Also one traffic cone, half a kayak and a full set of dentures. Thanks to all 38 of you.
    - When is the next? My scouts need a project.
    -- OP: First Saturday in August, at low tide. We have gloves in small sizes.
    - So much of it was those tiny plastic pellets. You could sieve all day and make no dent.
  - |
    The clock on the Corn Hall is four minutes fast
    Has it always been? I've been running for trains I had plenty of time for.
    - Since about 1990. The keeper says it has done more for punctuality than any timetable.
    - Please don't get it fixed, my whole morning depends on it.
    -- OP: I withdraw the complaint.
  - |
    [Pinned] Welcome, and where things go
    ME: This board is for local news and questions. Sales, rooms and jobs each have a board of their own. If something looks wrong, use the report link and one of us will look the same day.
    - Could we have a single thread for lost cats? There were five last week and two were the same cat.
    -- ME: Try Pets and Strays. The people there keep a list.
    - Thanks for doing this. It's the only place I hear about road closures before I'm sitting in one.
