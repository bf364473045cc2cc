name: Code and Coffee
description: Programming for work and for fun, and the monthly meetup.
my_role: subscriber
rules:
  - Show the code and the error.
  - Strip keys and passwords before pasting.
  - No language wars before noon.
posts:
  - |
    My tide table script is an hour out, but only since March
    It was perfect all winter.
    - Daylight saving. The source is in UTC and you're printing it as local.
    -- OP: I'd fixed it by adding one. I see that October would have been interesting.
    - Store UTC, and convert with a named zone at the last moment.
  - |
    Is SQLite enough for a club booking site?
    About 300 members. A friend says I need a cluster.
    - It would be enough for 300,000. Turn on WAL and test your backups.
    - Put a unique constraint on court and time, so double bookings can't happen whatever your code does.
    -- OP: That one line replaced forty of mine.
  - |
    Why is 0.1 + 0.2 not 0.3?
    My invoice totals are a cent off now and then.
    - A tenth has no exact binary form, just as a third has none in decimal. Use whole cents or a decimal type.
    - Also decide whether you round each line or the total. Accountants have views.
    -- OP: It was both problems, taking turns.
  - |
    First job and I understand nothing
    Week three. The codebase is older than my driving licence.
    - Normal for six months. Follow one request all the way through with a debugger and take notes.
    - I lead a team. The juniors who worry me are the quiet ones. Try for half an hour, then come and tell me what you tried, and I'll be delighted.
    -- OP: Asked today. The senior didn't know either, and we found out together.
  - |
    Squash or keep every commit?
    Our team has been arguing for a week.
    - Squash. Nobody needs "fix", "fix again" and "please".
    - Keep them if they're tidy. Bisecting into a 2,000 line squash is misery.
    -- Then the trouble is the 2,000 line merge request.
    - The week you've spent arguing has cost more than either choice ever will. Toss a coin, write it in the contributing guide, and revisit in a year.
    -- OP: We are now arguing about the format of the contributing guide.
  - |
    Meetup on the 26th: talks wanted
    ME: Ten minutes each, upstairs at the customs house. First-time speakers get first pick.
    - I could do one on reading the ferry's position with a $20 radio.
    -- ME: Yes please. You're on first.
    - Would "how I deleted production" be welcome?
    -- It's the only kind of talk anyone remembers.
  - |
    A test that fails only on Mondays
    I wish I were joking.
    - Something computes "yesterday" and expects a working day.
    -- OP: Exactly that. Written on a Wednesday in 2021.
    - Pass the clock in as an argument and you'll never see its kind again.
  - |
    Default list argument remembers old values
    My Python function returns the items from the previous call too.
    - Defaults are evaluated once, when the function is defined. Use None and make the list inside.
    -- OP: Who thought that was a good idea?
    - A linter flags it. Everyone gets bitten exactly once.
  - |
    Rewrite or refactor?
    Twelve thousand lines, no tests, and it runs the whole warehouse.
    - Every ugly line is a bug somebody fixed. Record real inputs and outputs as tests, then replace a piece at a time.
    - We rewrote ours and it went fine.
    -- How long did you estimate, and how long did it take?
    --- I don't see that that's relevant.
    - Before either, spend a day on the warehouse floor. A third of our old system turned out to serve a process that they had stopped using.
  - |
    Teaching a ten year old to code
    She's outgrown the drag and drop blocks.
    - A little board with lights and buttons. Making a real thing beep beats any lesson.
    - Let her make what she wants, badly, and keep your hands off the keyboard.
    -- OP: She's built a quiz that insults her brother. It has functions!
  - |
    Query went from 40 seconds to 8 milliseconds
    One index. I'd spent two days building a cache.
    - Read the query plan first, always.
    - Now delete the cache, before it becomes load-bearing.
    -- OP: Deleted, with a short ceremony.
  - |
    Parsing CSV by splitting on commas
    It worked until a customer called "Smith, Jones and Daughter" signed up.
    - Use the library. Next comes a newline inside an address.
    - Then the invisible mark at the start of the file that renames your first column.
    -- OP: Is that why "id" is never found? I've been using column zero out of spite.
  - |
    Do you comment your code?
    A reviewer told me good code needs none.
    - Code says what. It can't say that the supplier's API lies on leap days.
    - I've been misled by more stale comments than missing ones.
    -- Both true. Write the why, and delete the rest.
  - |
    Committed a key by accident
    Removed it in the next commit. Am I all right?
    - No, it's in the history. Revoke it now and issue a new one.
    -- OP: Revoked. The log shows no use but mine.
    - Add a hook that scans before each commit. Mine has saved me twice.
  - |
    My side project has one user
    It reminds my dad which bin to put out. He has filed three bug reports.
    - That's better engagement than my employer has.
    - Would it work for Cooper Street?
    -- OP: Please don't double my user base without warning.
