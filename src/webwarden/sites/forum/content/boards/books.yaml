name: The Reading Room
description: What we're reading, and the monthly book club.
my_role: subscriber
rules:
  - Warn before spoilers.
  - Argue with the book, not the reader.
  - No links to pirated copies.
posts:
  - |
    June book club: The Salt Ledger
    Up to the end of part two, please. Do we believe a word the narrator says?
    - She gives three different dates for the flood. That can't be an editing slip.
    -- I thought it was, and was feeling smug about catching it.
    - Beautiful sentences, and I don't care whether any of these people drown.
    -- Hang on for the sister's chapter. It turned me round completely.
    - My theory, no spoilers since I haven't read on: the ledger entries are true and everything between them is what she wishes had happened. Look at who is paid for candles in chapter six, three months after she says he left.
    -- I've just gone back to check and now I have to start the whole book again.
    -- OP: Bring that to the meeting. It's better than any of my questions.
  - |
    How long before you give up on a book?
    I'm 200 pages into something I dread picking up.
    - A hundred pages minus your age.
    -- At 84 I barely have to open them.
    - Some of my favourites were a slog until halfway. Bored is different from dread, though. Stop.
  - |
    Do audiobooks count?
    My brother-in-law says my forty books last year were really none.
    - Count toward what? Is there a prize?
    - It's different, I think. I can't skim or flip back, and I remember less. But different isn't lesser.
    -- Since my eyes went they're the only reading I have, so he can take it up with me.
  - |
    Trying to name a children's book from the eighties
    A girl lives in a signal box, and there's a fox who may be her uncle. Green cover.
    - The Halt at Withy Cross?
    -- OP: That's it! Thirty years I've been wondering, and it took you an hour.
    - I'd convinced myself I dreamed that book.
  - |
    Mysteries without gore
    For my mother, who likes a murder but not a mess.
    - The Canon Pargeter series. Someone dies offstage and then there's lunch.
    -- Skip the ninth, where the dog dies. She won't forgive you.
    - The library puts a teacup sticker on the gentle ones.
  - |
    I write in my books and I'm not sorry
    Pencil, mostly.
    - I bought a used atlas in which someone had written "no" beside Portugal. I think about it weekly.
    - Your own, fine. Whoever corrects the grammar in library books, I will find you.
    -- They're usually wrong, too.
  - |
    Can't concentrate since having a smartphone
    I used to read two a week. Now it's a page and my hand wanders off by itself.
    - Phone charges in the kitchen, book lives on the pillow. Took about ten days.
    - Start with something trashy. You're rebuilding a habit, not sitting an exam.
    -- OP: Finished a thriller about a haunted submarine. I'm back.
  - |
    The bookshop on Fore Street is changing hands
    https://quaycourier.example/business/fore-street-books
    The Saturday assistant is buying it.
    - Is the cat included?
    -- Paragraph six. The cat stays.
    - I hope she keeps the cellar in no order whatsoever.
  - |
    Which translation of a classic do you choose?
    There are five of the one I want, and the reviews are at war.
    - Read the same page in each and take the one you'd keep reading.
    - Newest isn't always best, but the free ones are often cut without saying so.
    -- OP: Compared page one. You'd hardly know it was the same party.
  - |
    Poetry for someone who hated it at school
    I'd like to try again without being asked what the curtains mean.
    - An anthology in the bathroom. Skip anything that doesn't grab you in four lines.
    - Read aloud. Half of it is noise.
    -- The open night at the Anchor is better than it has any right to be.
  - |
    Clearing my late wife's shelves
    About two thousand books. I can't keep them and can't seem to start.
    - I'm sorry. I kept one shelf of the ones with his writing in, then invited his friends to take what they liked. It became a rather good afternoon, and now I meet his books in other people's houses.
    -- OP: I like that very much. Thank you.
    - Leaf through each before it goes. People leave things in them.
  - |
    Fantasy that finishes in one volume
    I can't take on another unfinished nine-parter.
    - The Glass Drover. Three hundred pages and a real ending.
    -- A sequel was announced last week.
    --- Oh, for heaven's sake.
  - |
    Sorting by colour
    My partner did it while I was away.
    - Condolences.
    - I find books by remembering the spine, so it works for me.
    -- It splits up trilogies. There are limits.
  - |
    Library reservations are free again
    I've ordered fourteen and they have all come at once.
    - They travel in herds.
    - You can pause a hold without losing your place in the queue.
    -- OP: This would have been wonderful to know on Tuesday.
  - |
    A book that was different when you reread it
    At seventeen I thought Winter Lodgers was a romance. At 45 it's about a woman who needs a solicitor.
    - I now side with the parents in everything.
    - I daren't reread my favourite for this reason.
    -- The good ones grow with you. Risk it.
