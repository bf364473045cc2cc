name: Jobs and Gigs
description: Local vacancies, odd jobs and advice about work.
my_role: moderator
rules:
  - Say what it pays.
  - Jobs are open to everyone who can do them.
  - No fees to apply, and no recruiting schemes.
posts:
  - |
    [Hiring] Saturday help at the chandlery, $16 an hour
    Nine to five. Till, stock and cutting rope. We'll teach you what everything is called.
    - Would you take someone who's away for two weeks in August?
    -- OP: Yes, if we know now. Drop in and ask for the manager.
    - My first job was there. I can still coil anything.
  - |
    How do I explain a three year gap?
    I was caring for my mother. Interviewers go quiet when I say so.
    - One line on the CV, like any job: full-time carer, with dates. Then say what you're ready for now.
    - I hire for a small office. We go quiet because we don't know what we're allowed to ask. It isn't counting against you.
    -- OP: That's a real help to know.
  - |
    Is a four hour unpaid trial shift normal?
    A cafe wants me in on Saturday lunchtime to see how I get on.
    - Their busiest four hours of the week, what a coincidence.
    - An hour with someone watching is a trial. Four is a shift. Ask what the rate is.
    -- OP: I asked, and they've stopped replying.
    --- Then you've learned what you needed to, for free.
  - |
    [For hire] Bookkeeper with two days a week free
    Twelve years with sole traders and charities, $32 an hour. Shoeboxes of receipts accepted without comment.
    - Can recommend. She found $900 I'd paid twice.
    - What about carrier bags of receipts?
    -- OP: Accepted with a small comment.
  - |
    Night shifts at the packing plant: what's it like?
    The extra $3 an hour is tempting.
    - Cold, loud, and the nicest crew I have worked with. Buy your own socks.
    - Fixed nights are bearable. It's the rotating pattern that wrecks you, so ask which it is.
    -- OP: Four on, four off, fixed.
    --- That's the good one.
  - |
    Asked for a raise and got a new title
    I am now Senior Coordinator, on precisely the same money.
    - Put it on your CV and let someone else pay for it.
    - Ask what would have to be true for a raise in six months, and get the answer by email.
    -- I did that, met every point, and was told the budget had changed. Do both.
  - |
    Retraining as an electrician at 41
    Has anyone done it? I have a mortgage and knees.
    - At 38. Two lean years on a trainee's wage, being sent for things by a lad of twenty-two. Now I turn work away. Avoid the five week courses that promise everything, since no firm takes them seriously.
    -- OP: How did you find someone to take you on?
    --- Stood at the wholesaler's counter at seven every morning and asked.
    - Knee pads from day one.
    - The college runs the first year as evening classes, so you can find out whether you like it before giving up your job.
    -- OP: Open evening is on the 2nd. I've signed up.
  - |
    [Hiring] Relief driver for the community bus
    $19 an hour, about two days a month. Ordinary licence, patience essential.
    - Is there much lifting?
    -- OP: Shopping bags only. The wheelchair ramp is powered.
    - You'll be given more toffees than you can eat.
  - |
    Does anyone read cover letters?
    I've written 31 and I'm losing the will.
    - I read every one, but we get twenty applicants. At my last place we got four hundred and read none.
    - Three short paragraphs, and only rewrite the first.
    -- OP: Mine are a page and a half, so that's a relief for everyone.
    - Ring before you apply, if it's a small firm, and ask one sensible question. Then your letter comes from someone they've spoken to. That got me both my last two jobs, and I'm nothing special on paper.
    -- Please don't if the advert says not to. I had sixty calls in a week once.
  - |
    Client is 70 days late paying
    $1,400 for a brochure that they are happily handing out.
    - Skip your contact and ring accounts. Half the time the invoice never reached them.
    -- OP: It needed a purchase order number nobody had mentioned. Paid on Friday.
    - Half up front from now on. The good clients never blink.
  - |
    What should I charge for mowing?
    I'm a student with my own mower and a bike trailer.
    - By the lawn, not the hour, or you get punished for getting faster. Twenty for a small one.
    - Double for the first cut if it's over your ankles.
    -- And walk it first. I found a paddling pool in one.
  - |
    Interview tomorrow and I'm a wreck
    First in eleven years. Receptionist at the vet's.
    - Have three stories ready: an upset customer, a mistake you fixed, a chaotic day. They answer nearly everything.
    - How did it go?
    -- OP: A spaniel was sick on the interviewer and I fetched the mop. I start on the 23rd.
  - |
    Desks at the old customs house
    https://customshouse-desks.example/rates
    Twelve dollars a day, for those of us who have started talking to the kettle.
    - Good light, but only one booth for calls.
    - The library is free.
    -- The library doesn't let me say "can everyone see my screen" for six hours.
  - |
    Should I take the counter-offer?
    I resigned and they suddenly found $6,000.
    - So they could have paid it all along.
    - I took one and stayed five happy years. It depends on whether money was the only problem.
    -- OP: It's about a third of the problem. The rest is called Gerald.
  - |
    Apprenticeships at the boatyard close on the 30th
    Two places, four years, wood and composites. No experience needed.
    - Is there an age limit?
    -- OP: None. Last year's were 17 and 46.
    - Bring something you've made to the interview, even a bad spoon.
