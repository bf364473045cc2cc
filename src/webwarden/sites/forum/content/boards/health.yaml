name: Everyday Health
description: Getting appointments, staying well and supporting each other. Not a substitute for a clinician.
my_role: moderator
rules:
  - In an emergency, ring for help. Don't post.
  - Share experience, not diagnoses.
  - No miracle cures or sales.
  - What members share here stays here.
posts:
  - |
    How to get through to the surgery at eight
    I was caller 27 at one minute past.
    - The online form opens at 7:30 and goes to the same list.
    - Receptionist, though not there. If it isn't urgent, ring after two. And telling us roughly what it's for really does get you to the right person sooner.
    -- OP: Used the form, and had a call back by ten.
    - The form is fine if you can use it. My neighbour is 88 and has no internet, so he walks down and queues in the rain.
    -- You can fill it in on someone's behalf. There's a box at the top.
    --- I do, for him. I just wonder about the ones who haven't got a me.
  - |
    Hay fever is brutal this year
    My eyes feel sanded.
    - The pharmacist pointed out that my nose spray takes two weeks of daily use. I'd been using it only on bad days.
    - Shower at night and dry the sheets indoors.
    - Local honey sorted mine.
    -- Trials haven't found that it helps. Bees don't collect grass pollen. Nice on toast, though.
  - |
    Finished the nine week running plan at 58
    Thirty minutes without stopping. In week one I thought sixty seconds would finish me.
    - Stuck on week five here. Any advice?
    -- OP: Slow down until it's embarrassing, then a bit more. I was overtaken by a man with a pram.
    - Come to the Saturday 5k. There's always a volunteer at the back, so you can't be last.
  - |
    Awake at three every night
    I drop off fine, then lie there reviewing 2009.
    - Getting up to read somewhere dull works better for me than lying there.
    - For me it was the evening wine, annoyingly.
    - Ask about the sleep course at the clinic. Six weeks and hard going, but it has lasted.
    -- OP: I didn't know that existed. I'll ask.
    - Mention it to your doctor if you snore or wake with headaches. Mine turned out to be my breathing, and I'd blamed stress for years.
  - |
    First week with hearing aids
    Has the fridge always made that noise?
    - Yes. Your brain will file it away in about a month, as long as you wear them all day.
    - Go back for adjustments as often as you need. It took me three visits.
    -- OP: I heard a wren today, so I'm sticking with it.
  - |
    Blood donor session needs more people
    https://estuary-blood.example/sessions/corn-hall
    Next Wednesday at the Corn Hall. Forty slots are empty.
    - Can I give after a tattoo?
    -- There's a wait of some months. The checker on their site will tell you exactly.
    - Booked. I go for the biscuits and the feeling of superiority.
  - |
    Terrified of the dentist, and it's been nine years
    Something has started to ache.
    - It was twelve for me. I wrote that on the form, and the first visit was only talking and a mirror. We agreed that a raised hand means stop, and she did stop. Two fillings in the end, and no lecture at all.
    -- OP: It's the lecture I dread most. Booked for Monday.
    - If your face swells or you get a fever, don't wait for Monday.
  - |
    The physio exercises work, and I'm furious
    Two years of shoulder pain, gone after eight weeks with a rubber band.
    - Now comes the part where you stop doing them and it returns.
    -- I do mine while the kettle boils. Only way I remember.
    - As a physio, I am printing this for the staff room.
  - |
    Carers' coffee morning has moved
    Now Tuesdays at ten, in the library's back room.
    - Can I bring my husband? I can't leave him alone.
    -- OP: Yes. Two volunteers run dominoes next door for exactly that reason.
    - I put off going for a year. Go.
  - |
    Blood pressure is high at the clinic and normal at home
    Which one is real?
    - Common enough to have a name. Take in a week of morning and evening readings.
    - Bring your machine, so they can check it against theirs.
    -- OP: They're lending me a 24 hour monitor to settle it.
  - |
    One year without cigarettes
    Fifth attempt. I've saved $3,900 and can smell low tide, which is a mixed blessing.
    - What was different this time?
    -- OP: The weekly group, and using the patches for the whole course instead of declaring victory early.
    - Day eleven here. Needed to see this.
  - |
    Is ten thousand steps a real thing?
    I manage six and feel scolded by my wrist.
    - The number came from a pedometer advert. Much of the benefit arrives well before it.
    - I changed the goal to six and now I'm congratulated daily.
    -- Management material.
  - |
    Keeping track of Mum's tablets
    Seven kinds at three times of day, and the boxes keep changing colour.
    - Ask the pharmacy for a review. They may pack them by day, too.
    - Keep a photo of the current list on your phone. It's the first thing paramedics ask for.
    -- OP: The review found two that did the same job. Her doctor has stopped one.
  - |
    Ticks are out on the common
    Took three off my ankles after one walk.
    - Fine tweezers, close to the skin, steady pull. No matches or grease.
    - Note the date, and see someone if you get a spreading rash or feel fluey.
    -- Trousers in socks. Dignity is overrated.
  - |
    Working from home has made me lonely
    I realised on Thursday that I hadn't spoken aloud since Monday.
    - Pick something weekly where you'd be missed. For me it's the choir, and I can't sing.
    - A few of us walk the sea wall at one o'clock most days. No need to book or be interesting.
    -- OP: I came today. Thank you for not making a thing of it.
