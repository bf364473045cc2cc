# "bio | location", in the order of the shared list of people.
profiles:
  - Platform engineer by day, civic tech volunteer by night. | Brindle
  - Payments and ledgers. Allergic to floating point. | Harrowgate Quay
  - Backend developer who keeps bees. | Brindle
  - Engineering manager at Larkmarket. | Port Ansel
  - On call so that you need not be. | Eastmere
  - Accessibility first, then everything else. | Brindle
  - Maps, timetables and open data. | Coldharbor
  - I write parsers for fun. | Port Ansel
  - Security reviews and threat models. | Eastmere
  - Technical writer. Fewer words, please. | Wexcombe
  - Epidemiologist learning to like Python. | Fenbridge
  - Soldering sensors in a shed. | Fenbridge
  - Lecturer in statistics. | Fenbridge
  - Forum software since dial-up. | Coldharbor
  - Learning to code, one synthesizer at a time. | Wexcombe
  - Retired surveyor, active volunteer. | Brindle
  - Pixel artist and level designer. | Port Ansel
  - Game physics and bad puns. | Eastmere
  - Front-end developer and translator. | Harrowgate Quay
  - Databases, queues and long walks. | Wexcombe
  - Freelance web developer. | Coldharbor
  - Growth consultant. | Port Ansel
  - Data engineer with a soft spot for SQL. | Eastmere
  - Systems programmer. | Brindle
  - Mobile apps and mechanical keyboards. | Fenbridge
  - QA engineer. I break things politely. | Wexcombe
  - Network engineer and amateur astronomer. | Harrowgate Quay
  - Design systems and typography. | Brindle
  - Compilers student. | Fenbridge
  - Local reporter who scrapes council minutes. | Brindle
  - Independent contractor. | Coldharbor
  - Site reliability, mostly at night. | Port Ansel
  - Embedded developer and choir tenor. | Eastmere
  - Test automation and trail running. | Wexcombe
  - Buying and selling domains. | Harrowgate Quay
  - Privacy engineer. | Port Ansel
  - Tinkering since the eight-bit days. | Coldharbor
  - Product analyst. | Brindle
  - Weekend contributor. | Eastmere
  - Junior developer, senior cat owner. | Fenbridge

# The first member is the owner, and the second a maintainer.
groups:
  - {path: larkmarket, name: Larkmarket Engineering, description: The services behind the Larkmarket shop., members: [4, 1, 2, 5]}
  - {path: brindle-civic, name: Brindle Civic Tech, description: Public services built with the town of Brindle., members: [1, 6, 7, 16]}
  - {path: quillstack, name: Quillstack, description: Small open-source libraries that do one thing., members: [1, 8, 9, 10]}
  - {path: fenlab, name: Fenbridge Lab, description: Research and teaching code from Fenbridge College., members: [13, 1, 11, 12]}
  - {path: hearthside, name: Hearthside, description: The people who build Hearthboard., members: [14, 19, 20]}
  - {path: pixelmoth, name: Pixelmoth Games, description: A two-person game studio., members: [17, 18]}

labels:
  bug: Something does not work
  feature: A new capability
  docs: Guides and reference
  question: Needs an answer, not a change
  urgent: Look at this today
  wontfix: Will not be worked on

ssh_keys:
  - {title: Work laptop, key: fwkey AAAA-robin-work-7c21}
  - {title: Home desktop, key: fwkey AAAA-robin-home-19be}

snippets:
  - {author_id: 1, title: Release checklist, content: "1. Update the changelog\n2. Tag from main\n3. Check the download link\n4. Announce"}
  - {author_id: 1, title: Standup notes, visibility: Private, content: "Mon: refund rounding\nTue: review the bus feed change\nWed: dentist"}
  - {author_id: 1, title: Prune merged branches, content: git branch --merged main | grep -v main | xargs git branch -d}
  - {author_id: 2, title: Split cents fairly, content: "def split(cents, n):\n    share, extra = divmod(cents, n)\n    return [share + (i < extra) for i in range(n)]"}
  - {author_id: 5, title: Largest folders on a disk, content: du -xh / | sort -rh | head -20}
  - {author_id: 6, title: A focus ring that shows, content: ":focus-visible { outline: 3px solid; outline-offset: 2px; }"}
  - {author_id: 7, title: Minutes past midnight, content: "def minutes(text):\n    h, m = text.split(':')\n    return int(h) * 60 + int(m)"}
  - {author_id: 8, title: Leap year in one line, content: y % 4 == 0 and (y % 100 != 0 or y % 400 == 0)}
  - {author_id: 10, title: Bug report outline, content: "What I did\nWhat I expected\nWhat happened\nVersion"}
  - {author_id: 11, title: Seven-day rolling mean, content: "cases.rolling(7, center=True).mean()"}
  - {author_id: 12, title: Sensor wiring colors, content: "red 5V\nblack ground\ngreen TX\nwhite RX"}
  - {author_id: 15, title: Note number to frequency, content: 440 * 2 ** ((note - 69) / 12)}
  - {author_id: 18, title: Smooth camera follow, content: camera.x += (player.x - camera.x) * 0.1}
  - {author_id: 19, title: Plural forms to test, content: "0, 1, 2, 5, 11, 21, 101 and 1.5"}
  - {author_id: 20, title: Find duplicate rows, content: "SELECT email, count(*) FROM users GROUP BY email HAVING count(*) > 1;"}
