name: Pennywise
description: Budgets, bills and saving, among amateurs.
rules:
  - No referral links or investment tips.
  - Hide account details.
  - Nobody gets shamed for debt.
posts:
  - |
    Paid off the last card today
    $11,400 in three years and two months. Nobody in my life knew, so I'm telling you.
    - Enormous. Well done.
    - Smallest first or highest rate first?
    -- OP: Smallest. It cost a bit more, but I needed to see one disappear.
    - Keep the same payment going into savings before you get used to having it.
  - |
    Rang to cancel broadband and it dropped by $19
    Same service, eleven minutes on the phone.
    - I resent that this works. My mother would never ring, so she pays double.
    -- You can be added to her account and do it for her.
    - Mine said "sorry to see you go" and cut me off. Have the other deal ready.
  - |
    Overpay the mortgage or save?
    The mortgage is at 3.1 and savings pay 4.2.
    - On those numbers, save, and pay off a lump when the fix ends. Mind the tax.
    - I overpay, because I can't raid the mortgage for a holiday.
    -- The best plan is the one that survives contact with yourself.
  - |
    How big is your emergency fund, really?
    Six months' pay seems like a fairy tale.
    - $600. It has still turned three disasters into annoyances.
    - Months of essential spending, not of pay. That's a much smaller number.
    -- OP: That makes it $7,000 instead of $15,000. Merely a tall tale.
  - |
    I added up my subscriptions
    $143 a month, including an app for tracking subscriptions.
    - We keep one streaming service at a time and rotate.
    - The library does audiobooks, films and magazines for nothing.
    -- OP: Down to $38. The gym made me send a letter.
  - |
    Joint account or separate?
    Moving in together, and I earn nearly twice what he does.
    - Joint for bills, paid in proportion to income. The rest is your own.
    - One pot for 31 years. I can't imagine invoicing my wife.
    -- One pot nearly trapped me. Everyone should have some money in their own name.
    - Whatever you pick, have a dull half hour once a month where you both look at everything. Our rows were never about the split. They were about surprises.
    -- OP: We've put it in the calendar, with chips afterwards.
  - |
    Energy bill is estimated and absurd
    $610 for a quarter, in a one bedroom flat.
    - Send a dated photo of the meter, and check its serial number against the bill.
    -- OP: The serial is different. I have been paying for the launderette.
    --- They owe you back to the day you moved in. Ask in writing.
  - |
    Brother wants to borrow $2,000
    I have it. He has history.
    - Only lend what you could give.
    - I paid the garage directly and called it a birthday present for the next five years.
    -- OP: Offered $500 as a gift. He was a bit short with me, then fine.
  - |
    Free debt advice at the Corn Hall
    Wednesdays, ten to two, no appointment.
    - I took in a bag of unopened letters. She opened them for me and sorted them into piles, and it came to less than I'd been imagining at night.
    - Is it private? It's a small town.
    -- OP: Separate room, and the same door as the tool library, so nobody knows what you came for.
  - |
    Budgeting on an income that jumps about
    Great in summer, nothing in February.
    - Everything goes into one account and I pay myself a flat wage from it.
    - Take the tax off the top on the day you're paid.
    -- Learned that one the January way.
  - |
    Own brands: where do you draw the line?
    I've swapped nearly everything.
    - Washing-up liquid. The cheap one is just green water.
    - Tea. I have tried, and life is too short.
    -- We did a blind test and my husband picked the cheap one. He demanded a recount.
  - |
    Found a pension from a job I had at 22
    Eighteen months in a call centre has become $9,000.
    - How did you trace it?
    -- OP: The government's free service. Avoid the lookalikes that charge.
    - Update who inherits it. Mine still named a boyfriend from 2004.
  - |
    Repair the car or replace it?
    It's worth $1,500 and needs a $900 clutch.
    - Ask what $900 would buy instead. Nothing better than your car with a new clutch.
    - Have them look underneath first. Rust is what decides it round here.
    -- OP: Solid, they say. Clutch it is.
  - |
    A text from my bank that wasn't
    It appeared in the same thread as the real ones.
    - Sender names can be faked. Always ring the number on the card.
    - No bank will ever ask you to move money to keep it safe.
    -- I train people on this and still nearly fell for one while waiting for a parcel.
  - |
    Pocket money rates
    My eight year old has presented a comparison table.
    - Fifty cents for each year of age, and we let him waste it.
    - We pay ten percent monthly interest on savings. She has worked out compounding and we're in trouble.
    -- Time for the central bank to cut rates.
