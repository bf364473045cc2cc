name: Tech Help
description: Patient help with phones, laptops, printers and passwords.
my_role: moderator
rules:
  - No question is too basic.
  - Never ask for or share a password or sign-in code.
  - Link only to makers' own downloads.
posts:
  - |
    Wi-Fi dies in the back bedroom
    Old house, stone walls two feet thick. The extender made it worse.
    - The extender has to sit where the signal is still good, not in the dead room.
    - Run a cable round the outside and put an access point on the end. One afternoon, fixed for life.
    -- OP: Moving the extender to the landing got me 30 megabits. Cable can wait until autumn.
  - |
    Printer says offline while I am looking right at it
    It works for a day after I reinstall it.
    - The router is giving it a new address each time. Reserve one for it in the router's settings.
    -- OP: A week without trouble. I don't trust it, but thank you.
    - I solved mine with a USB cable and a grudge.
  - |
    Dad let a caller onto his computer
    They said they were from the internet company. He hung up when they asked him to open his bank. What now?
    - Disconnect it. Ring the bank on the number on his card. Change his email password from a different device, then the rest. Then back up his photos and reinstall, since you can't know what they left.
    - Warn him about the follow-up call offering to recover his money. Same people.
    -- OP: That call came this morning, and he enjoyed it very much.
    - Tell him hanging up was the right thing. Shame stops people mentioning the next one.
  - |
    Is a password manager really safer than my notebook?
    All the eggs in one basket worries me.
    - A notebook at home with a different password for each site is honestly fine.
    -- The manager won't fill in a lookalike site, though. A notebook will.
    - Either way, turn on two-step sign-in for your email. That's the real basket.
    - Whichever you choose, make sure one other person can get in. When my brother died it took us seven months to reach his photos, and we never did get into the email.
    -- OP: I hadn't thought of that side at all. I'm sorry about your brother.
    -- Most managers have an emergency contact setting. A sealed envelope with the will does the same job.
  - |
    Laptop takes six minutes to start
    Seven years old. The shop says to buy a new one.
    - If it has a spinning disk, a $35 solid state drive will make it feel new.
    -- OP: Nineteen seconds. I keep turning it off and on for pleasure.
    - The repair cafe will fit one for a donation, if anyone else is nervous.
  - |
    Phone went in the harbour. Rice?
    It was under for about ten seconds.
    - Rice does nothing. Switch it off, don't charge it, and get it opened and cleaned today. Salt is the killer.
    -- OP: The repair stall got it going long enough to copy the photos.
    --- That counts as a win with seawater.
  - |
    How do you back up twenty years of photos?
    They're on three laptops and a drawer of memory cards.
    - Get them all on one drive first, and don't sort as you go. Then copy that twice and keep one elsewhere.
    - Syncing isn't backup. Delete it in one place and it politely vanishes everywhere.
    - Print the best hundred.
    -- The only format my grandparents' photos survived in.
  - |
    Spreadsheet keeps eating the zero on phone numbers
    I type it, it disappears.
    - Format the column as text before typing.
    -- OP: And the 300 I've done already?
    --- If they're all the same length, a new column with ="0"&A2, then paste it back as values.
  - |
    Trackpad is bulging
    The case doesn't quite shut either. It still works fine.
    - That's a swollen battery. Unplug it now, stop using it, and don't press on it.
    - Take it to a repairer, and never put it in the household bin.
    -- OP: Replaced for $70. The old one looked like a pillow.
  - |
    Simple phone for someone with shaky hands
    My aunt hangs up on everyone by accident.
    - A flip phone. Open to answer, close to end.
    - If she likes her present one, look under accessibility for touch duration. It ignores brief taps.
    -- OP: That setting has transformed it. Why is it buried four menus deep?
  - |
    Do I need a VPN at home?
    Every podcast tells me I'm in terrible danger.
    - No. Your connection to the bank is encrypted already.
    - It moves your trust from your provider to a company that sponsors podcasts.
    -- There are real uses, like reaching your office. But if you have to ask, no.
  - |
    My emails to the choir go to spam
    Sixty people, every Monday, all in blind copy.
    - Sixty blind copies and an attachment looks just like spam. Use a proper mailing list.
    - Ask each to reply once. Filters notice that.
    -- OP: Getting the tenors to reply to anything is a separate problem.
  - |
    Television makes films look like soap operas
    New set, and everything seems filmed in a shop.
    - Motion smoothing. Turn it off, or pick the cinema preset.
    -- I secretly do this at every house I visit.
    --- Some of us like it, and have been wondering who keeps doing that.
  - |
    Cursor jumps while I type
    I end up in the middle of the previous paragraph.
    - Your palm is brushing the trackpad. Turn off tap to click.
    -- OP: Two years I've put up with that.
    - For me it was a cardigan cuff.
  - |
    [Pinned] Before you ask
    ME: Tell us the make and model, the exact words of any error, and what changed just before. Nobody here will ever need your password.
    - And if you fix it yourself, say how. Someone will find your thread in five years.
    - Restart means restart, not closing the lid.
    -- I feel this was aimed at me.
