name: Practice Room
description: Playing, singing and local gigs.
rules:
  - Beginners are welcome.
  - One post for each gig.
  - No ticket resale above face value.
posts:
  - |
    Will my fingers ever stop hurting?
    Two weeks of guitar, and the F chord is a hoax.
    - About a month. Ten minutes daily beats an hour on Sunday.
    - Have a shop check the string height. Cheap guitars often come set like egg slicers.
    -- OP: They lowered it for $30 and F exists.
  - |
    The choir needs tenors
    Or anyone who can be talked into it. Mondays, no audition.
    - I can't read music.
    -- OP: Nor can the basses. We send recordings.
    - Woman with a low voice here. Would I do?
    -- OP: You'd be our third, and the best two are.
  - |
    Practising trumpet in a terrace
    The neighbours have been nice so far, in a strained way.
    - Ask when they're out and stick to those hours. Knowing when it'll end is half of it.
    - The chapel lets people use the vestry for $2.
    -- I play in the car at the ferry car park. You'd be the third of us.
  - |
    Drummer wanted for a band with no ambitions
    Four people in our fifties. Two gigs a year, home by eleven.
    - I haven't played since 1998.
    -- OP: Nor has our set list changed since then.
    - This is the most attractive advert I've ever read.
  - |
    Back to piano after thirty years
    My hands remember one sonatina and nothing else.
    - Get a pile of books three grades too easy and read through them all.
    - A teacher once a month stopped me from only playing the bits I like.
    -- OP: I feel seen. I have a superb first eight bars.
  - |
    Hands shake at open mic
    Perfect at home, jelly on stage.
    - Open with something so easy you could do it asleep.
    - It took me about ten goes. The shake never left, but I stopped being frightened of it.
    -- From the audience, we can't tell, and we're on your side.
  - |
    Does vinyl really sound better?
    I've been given a turntable and feel an expense coming on.
    - Measurably worse, and I love it. It makes me sit through side two.
    - Sometimes the mastering is gentler, which is a real difference.
    -- Speakers matter more than either.
    - I buy records at gigs because the band gets $15 instead of a third of a cent. I don't own a turntable.
    -- As someone with 200 unsold albums under the bed, bless you.
  - |
    Wear earplugs
    I'm 44 and haven't heard silence since a gig in 2011.
    - The filtered ones are $20 and don't muffle.
    - Orchestra players too. I sat in front of the piccolo for nine years.
    -- OP: My sympathies on both counts.
  - |
    Folk session etiquette
    Can I just turn up at the Anchor with a fiddle?
    - Yes. Sit out the tunes you don't know, and don't take the chair by the fire.
    - There's a slow session for the first hour.
    -- OP: Went, knew three tunes, was bought a pint. Whose is the chair?
    --- Nobody's, since 2019. We just don't.
  - |
    The metronome speeds up in the hard bits
    And slows in the easy ones. I've tried three.
    - Known fault. They all do it.
    - Record yourself. It's horrible, and it works.
    -- Put the click on two and four once you can bear it.
  - |
    Rent or buy a child's cello?
    She's seven and very keen, this week.
    - Rent. She'll go through three sizes.
    - The school music service lends them for $25 a term.
    -- OP: Sorted, thanks. Now I need a bigger car.
  - |
    Hum on my home recordings
    It stops when I touch the strings.
    - That's fairly normal with single coils. Turn off any dimmer switch and rotate your chair until it's quietest.
    -- OP: I now record facing the wardrobe, in silence.
    - Whatever you read elsewhere, never remove the earth from a plug.
  - |
    Bandstand concerts are back
    https://alderquay-band.example/summer
    Sundays at three, through August.
    - Is there any seating?
    -- About twenty deckchairs, claimed by two.
    - Last year the ferry horn came in on the right note and got its own applause.
  - |
    I can't finish a song
    Sixty voice memos, all one verse long.
    - Write a bad second verse on purpose. Fixing is easier than inventing.
    - Your first verse may really be the second. Ask what happened just before.
    -- OP: That unstuck two of them in one evening.
  - |
    Inherited an accordion
    It smells of attic and one note plays all the time.
    - Probably a stuck pallet, a small job. Bellows and wax are the costly parts.
    - Store it upright, and never in a hot car.
    -- OP: Repairer says $90. The household has asked for a second opinion.
