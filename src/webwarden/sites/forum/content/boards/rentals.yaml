name: Rooms and Rentals
description: Rooms and flats offered and wanted, and advice for tenants and small landlords.
my_role: moderator
rules:
  - State the rent and what it includes.
  - Listings are open to everyone. Describe the home, not who may live in it.
  - No money before a viewing.
posts:
  - |
    Double room on Cooper Street, $540 with bills
    Sharing with two nurses and an elderly rabbit. Free from July 1. Shed for bikes, no parking.
    - Is it quiet in the daytime? I work from home.
    -- OP: Very, since one of us is usually asleep. You'd need a headset for calls.
    - I had this room for two years. Good people, excellent water pressure.
  - |
    Landlord wants $300 of my deposit for the carpet
    It was worn when I moved in four years ago. He says it needs replacing because of a flattened patch where the sofa stood.
    - That's wear and tear. Open a dispute with the deposit scheme; it's free and he has to prove it.
    - Do you have photos from moving day?
    -- OP: Thirty of them, with dates. I knew being anxious would pay off eventually.
    --- Send him three and mention the scheme. Mine paid up within the hour.
  - |
    Is black mould always the tenant's fault?
    The agent says we breathe too much, more or less. It's one outside wall, behind nothing, with the window open daily.
    - One wall only suggests a gutter or a cold bridge. Go outside next time it rains and look up.
    -- OP: There's a waterfall. There is an actual fern growing up there.
    - Landlord here. It often is laundry on radiators, to be fair. But a fern is a fern.
  - |
    Wanted: ground floor flat for my father
    He's 81 and independent, but stairs are getting hard. Up to $850, near the number 4 bus.
    - Ropewalk Court has one coming up. They don't advertise, you have to ring the warden.
    -- OP: Rang, and we're viewing on Tuesday. Thank you.
    - Check the bathroom door width now, even if he doesn't need a frame yet.
  - |
    Rent going up 14 percent. Worth arguing?
    From $780 to $890. I've never been late, and I do the garden.
    - Find three similar flats for less and offer $825. An empty month costs them more than the difference.
    -- OP: Settled at $835. I feel both triumphant and poorer.
    - I tried that and got notice. Know what your fallback is first.
    - Check the notice itself. Ours gave three weeks when the lease required two months, which bought us time to look around.
  - |
    Living on a boat at the marina: honest opinions
    The mooring is $310 a month, which looks wonderful beside rents.
    - Six years aboard. Add haul-out, insurance, coal and the thing that breaks each month, and it comes to the same as a flat. You do it because you like waking up with a heron outside, and you have to like that enough to empty a toilet in February.
    -- OP: How is the damp?
    --- I keep my good shirt at work.
    - Make sure the mooring is residential. Most of them aren't.
  - |
    Studio above the bakery, $620
    Warm all winter for nothing. The mixers start at four, and I'd rather tell you now.
    - The most honest listing I have seen here.
    - I'm a postman and up at four anyway. Can I see it on Thursday?
    -- OP: Any time after two.
  - |
    How do you split bills when one person is never home?
    Our third housemate is at her partner's five nights a week and wants to pay less.
    - Standing charges and internet in thirds, usage by nights. Anything finer and you need new housemates.
    - Equal shares. The fridge runs whether she's there or not.
    -- And wait until the partner's housemates send her a bill.
  - |
    The agent let himself in while I was in the shower
    No message, no knock that I heard. He had two people with him for a viewing.
    - They owe you a day's notice in writing. Email the branch manager today so there is a record.
    -- OP: Done. I got an apology with the word "if" in it.
    - A rubber door wedge costs two dollars and breaks no clause of any lease.
  - |
    First time letting out a room. What do I forget?
    My son has left home and the house is too quiet.
    - Agree on overnight guests, the heating and the washing machine before they move in. Nobody falls out over rent.
    - Tell your insurer.
    -- OP: That had not crossed my mind at all.
    - Give them a whole shelf in the fridge and never look at it.
  - |
    Holiday lets have eaten Net Loft Lane
    Nine key boxes on twelve doors. I grew up on that street.
    - I clean four of them, and it's the best paid work I can get here. I also can't afford to live within five miles. I don't know what to do with that.
    - A licence cap is on the council agenda for July.
    -- It was on the agenda last July.
    - I own one of the nine. It was my mother's, and letting it is the only way I can afford to keep the roof on until I retire there. I had a long-term tenant first, and it cost me a year's rent to repair what he left. I'd accept a licence. I'd just like not to be spoken of as a plague.
    -- OP: I don't think you're a plague. Each of the nine has a decent reason, and there's still nobody to take in a parcel.
    --- I can't argue with that.
    - The school is down to one reception class. That's the number to watch.
  - |
    Short let wanted, September to December
    Visiting lecturer, tidy, away most weekends.
    - Try the holiday cottages. They drop to normal rents once the schools go back.
    - We have an annexe, if you don't mind hens.
    -- OP: I'd consider hens an advantage.
  - |
    What to check at a viewing
    I get ten minutes and always come out remembering only the curtains.
    - Run the shower, check your phone signal, and smell inside the wardrobe.
    - Ask the current tenant why they're leaving, out of the agent's hearing.
    - Go back at eleven on a Friday night and stand outside.
    -- I wish I'd done this before moving opposite the Anchor.
  - |
    Storage heaters: am I doing it wrong?
    Tropical at breakfast, freezing by the time I get home.
    - Turn the output dial to its lowest before bed, and open it up in the evening. Input is how much it stores.
    -- OP: I've had both on six since October.
    --- Don't look at the bill standing up.
  - |
    No guarantor. What are my options?
    I'm 34 with a steady job, but have no family in the country.
    - The council runs a bond scheme that some agents accept.
    - Private landlords are more flexible. Mine took a letter from my employer and six months of statements.
    -- OP: I can get both this week. That's encouraging.
