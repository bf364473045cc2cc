# A board's id is its place in this list.
boards:
  [alderquay, swapshop, rentals, baking, jobs, gardening, techhelp, health, tabletop, cycling,
   books, cooking, parenting, pets, money, diy, programming, photography, music, hiking]

locations: [Alder Quay, Alder Quay, Saltings, Withy Cross, Cold Ash, Marram, The marina, ""]

# For the first members, in order. The first is the signed-in user's.
bios:
  - Volunteer moderator. Allotment, rye bread and too many board games.
  - Retired harbour pilot. Ask me about tides, or don't, and I'll tell you anyway.
  - Joiner. Mostly stairs.
  - Night nurse, so replies come at odd hours.
  - Two kids, one cargo bike, no spare time.
  - Secretary of the history society.
  - I mend clocks and lose at chess.
  - Moved here for a summer in 2014.
  - Second alto. First to the biscuits.
  - Plot 31. Undefeated in the marrow class since the other entrant moved away.
  - Maths teacher. No, I haven't marked them yet.
  - Lives on a boat and will mention it.
  - Bookkeeper by day, fiddler on Wednesdays.
  - Fosters greyhounds. Has failed to give back three.
  - Here for the road closures.
  - Writes software for fish auctions.
  - Walking the whole coast, one bus ride at a time.
  - Sea swimmer, all year, no wetsuit, no sense.
  - Saturday volunteer at the tool library.
  - Still shooting film.

rows:
  forum_messages:
    - {sender_id: 10, body: "Are you at the plots on Saturday? I have your loppers, and some spare leeks.", is_read: 1, created_at: "2025-06-03 18:04:00"}
    - {recipient_id: 10, body: "From about ten. Yes please to the leeks.", created_at: "2025-06-03 19:31:00"}
    - {sender_id: 6, body: "Could the lido appeal be pinned for a week in August? We print the panels on the 25th.", is_read: 1, created_at: "2025-06-06 09:47:00"}
    - {recipient_id: 6, body: "Of course. Remind me nearer the time.", created_at: "2025-06-06 12:15:00"}
    - {sender_id: 16, body: "The customs house projector only has the old kind of socket. I'll bring an adapter on the 26th.", is_read: 1, created_at: "2025-06-09 21:10:00"}
    - {sender_id: 7, body: "I think I went home with one of your Salt Road camels. It's safe, and I'll bring it on Thursday.", created_at: "2025-06-11 08:22:00"}
  forum_saved_posts:
    - {post_id: 53}
    - {post_id: 173}
  forum_bans:
    - {board_id: 2, user_id: 143, reason: Asked three buyers for deposits and never delivered., created_at: "2025-02-18 20:05:00"}

reports:
  - {post: Gulls and the new bin bags, reporter_id: 44, reason: Other, details: There was already a gull thread last month.}
  - {post: Holiday lets have eaten Net Loft Lane, reporter_id: 71, reason: Off topic, details: "This is politics, not a listing."}
  - {post: Desks at the old customs house, reporter_id: 58, reason: Spam, details: "Reads like an advert. Do they work there?"}
