# By project, oldest first: "[closed] label | title | description | replies...".
# Replies alternate between a teammate and the author.
storefront: |
  closed bug | Cart badge shows 0 after sign-in | The items are there, but the count resets. | The header was cached. Fixed.
  feature | Remember the last sort order | Shoppers pick price again on every page. | A query parameter would do.
  bug | Long names overflow product cards | See the walnut serving board. | Clamp to two lines? | Yes, with the full name on hover.
  docs | Explain how banners are scheduled | Marketing asks every month. | They are not, which is the answer to write down.
  bug | Color swatches have no names | A screen reader says only "button". | Taking this one.
  question | Can we drop the carousel? | Under 1% click past the first slide. | Let us try a week without it.
checkout-service: |
  closed bug | Double click charges twice | Two orders, one second apart. | Charges now carry an idempotency key.
  bug | Partial refunds lose a cent | Three refunds of a $10 order total $9.99. | The last one should take the remainder.
  feature | Split payment with gift cards | A card must cover the whole order today. | Which one do refunds go to? | The gift card first.
  docs | Write the gateway outage runbook | Only two of us know the steps. | I have notes from March.
  bug | Postcodes with spaces are rejected | Pasted values often end in one. | Trim before validating.
  question | How long do we keep abandoned carts? | The table has nine million rows. | Legal says 90 days is plenty.
seller-payouts: |
  closed bug | Holiday Friday skipped a run | The bank was shut and we never retried. | It now rolls to Monday.
  feature | Attach a statement to each payout | Sellers cannot match totals to orders. | CSV first, PDF later.
  bug | Negative balances vanish | A refund after payout is never recovered. | They should carry forward.
  question | Why is the minimum $10? | A new seller asked. | The bank's fee is 40 cents a transfer.
  bug | Accents break the bank file | The format allows only ASCII. | Transliterate the name field.
  docs | Document the dry-run flag | I found it by reading the source. | Adding it to the help text.
people-ops: |
  closed docs | Update the first-day checklist | It still mentions the old office. | Done, with a new map.
  feature | Give interviewers a shared rubric | Scores vary wildly between panels. | I will draft four criteria.
  question | Do half days count as leave? | The form only takes whole numbers. | They do. The form is wrong.
  bug | Offer template has last year's date | A candidate noticed. | Embarrassing. Making it a field.
  feature | Order laptops a week earlier | Two starters had none. | Trigger it on the signed offer.
  docs | Describe parental leave plainly | The current page quotes the statute. | Worked examples would help.
courier-dispatch: |
  closed bug | Routes cross the closed Mill Bridge | It is shut until autumn. | Added to the avoid list.
  feature | Let drivers swap shifts | They phone the depot today. | Needs a check on rest hours.
  bug | Flats count as a single stop | Twelve parcels get two minutes. | Add time for each parcel.
  question | Do we plan for charging? | The electric vans manage 140 miles. | Not yet. The longest route is 95.
  bug | Arrival texts go out at 5 am | They are sent when planning ends. | Hold them until 8.
  docs | List the depot codes | EM2 means nothing to new staff. | I will add a table.
voter-guide: |
  closed bug | Ward lookup fails for new streets | Orchard Rise is missing. | Loaded the spring address file.
  feature | Add a large-print version | Requested by the senior center. | A print stylesheet should cover it.
  docs | Explain postal vote deadlines | Posted by, or received by? | Received by. The clerk confirmed it.
  bug | Map pins hide each other | Two stations share the school grounds. | Offset them slightly.
  question | In what order do we list candidates? | We must not seem to favor anyone. | Ballot order.
  feature | Mark step-free entrances | People ring the clerk to ask. | I can survey them on Saturday.
water-watch: |
  closed bug | Chart mixes up units | One lab reports micrograms. | Converted on import.
  feature | Send notices by text message | Not everyone reads email. | The town has a gateway we can use.
  bug | Missing readings plot as zero | It looks like perfect water. | They should be gaps.
  docs | Say what turbidity means | Residents keep asking. | "Cloudiness" will do.
  question | Can we include private wells? | Owners have offered their results. | Only from accredited labs.
  feature | Offer readings as a download | A school wants them for a project. | One CSV for each year.
bus-times: |
  closed bug | Trips after midnight disappear | The feed writes 24:15. | The parser accepts that now.
  bug | Route 9 shows the wrong terminus | It was extended to the hospital. | The operator's feed is stale. I have written to them.
  feature | Speak departures at the press of a button | For blind passengers. | Twenty signs already have speakers.
  question | What does "due" mean exactly? | Someone waited three minutes. | Under 60 seconds, by the last position.
  bug | Signs dim too early | Unreadable at dusk in June. | Use the light sensor, not the clock.
  docs | How to restart a frozen sign | Depot staff need a one-pager. | With photos, ideally.
housing-portal: |
  closed bug | Form times out after ten minutes | People lose everything they typed. | Drafts save on each page now.
  feature | Show my place in the queue | The most common phone call. | A band may be more honest than a number.
  bug | Cannot apply without an address | That rules out homeless applicants. | Making the field optional.
  docs | Publish the points rules | Applicants deserve to see them. | The housing office agrees.
  question | Who can see uploaded documents? | Asked at the tenants' meeting. | Two caseworkers, and each view is logged.
  feature | Filter homes by floor | Stairs matter to many applicants. | We have the data already.
clinic-booking: |
  closed bug | Two people booked the same slot | Both pressed confirm at once. | Added a unique index.
  feature | Keep a waiting list for cancellations | Slots go unused most days. | Text the first three in line?
  bug | Reminders ignore the clock change | They came an hour early. | We stored local time. Oops.
  feature | Book an interpreter with the visit | Reception does it by hand. | They need two days' notice.
  docs | Write a guide for reception | New volunteers start in July. | Keep it to one page.
  question | Can carers book for someone else? | It comes up weekly. | Yes, with consent on file.
datefold: |
  closed bug | February 29 plus one year crashes | I expected February 28. | Fixed, with a test.
  feature | Parse "next Tuesday" | Handy for command lines. | People disagree on what it means. | Fair. An option, perhaps?
  bug | Week 53 formats as week 1 | Try December 31, 2020. | We use the wrong year there.
  docs | List every format code | The table stops at %m. | A good first contribution.
  question | Is the parser thread-safe? | We share one across workers. | Yes, it holds no state.
  bug | Half-hour offsets are rounded | +05:30 comes back as +05:00. | Integer division strikes again.
tinyqueue: |
  closed bug | Worker ignores the stop signal | Deploys hang for a minute. | It now exits after the current job.
  feature | Run a job at a set time | I want reminders at 9 am. | A run_at column would do it.
  bug | Low priority jobs starve | Mine waited two days. | We could age them upward.
  question | How many jobs a second? | Deciding whether it suits us. | Hundreds on a laptop. Measure your own.
  docs | Show how to test jobs | I start a real worker in tests. | There is an inline mode. It needs a page.
  wontfix | Add a web dashboard | Graphs would be nice. | That would no longer be one file.
lockbox: |
  closed bug | Search is case-sensitive | "Bank" does not find "bank". | Fixed in 1.7.
  feature | Generate passphrases | Words are easier to type on a TV. | We need a good word list.
  question | Can I recover a lost master password? | Asking for a relative. | No, by design. Print the recovery sheet.
  bug | Import drops multi-line notes | Only the first line survives. | The CSV reader splits too early.
  docs | Explain syncing between machines | Is a shared folder safe? | Yes, the file is encrypted.
  feature | Warn about reused passwords | I surely have some. | That can be done offline.
community: |
  closed question | Where should the summer meetup be? | The library room is free. | Booked for July 19.
  feature | Start a mentoring rota | Newcomers wait days for a review. | I can do one hour a week.
  docs | Write down how maintainers are chosen | It looks like magic from outside. | Nomination and two seconds.
  question | Should we take sponsorship? | Hosting costs $40 a month. | Only with public accounts.
  feature | Caption the recorded talks | Automatic captions mangle our names. | I will correct the first two.
  docs | Thank translators in release notes | They are easy to overlook. | Agreed.
docs-site: |
  closed bug | Copy button includes the prompt | Pasted commands start with a dollar sign. | Stripped now.
  feature | Add a dark theme | I read at night. | Follow the system setting.
  bug | Search favors old versions | The top hit is for 1.0. | Index only the latest.
  docs | Write a five-minute tutorial | The reference is no place to start. | Outline coming this week.
  bug | Headings hide under the top bar | It happens on every anchor link. | One line of CSS.
  question | Do we need analytics? | I would like to know what is read. | Server logs are enough.
sleep-study: |
  closed bug | Naps are counted as nights | Anything over an hour qualifies. | Limited to the main sleep period.
  question | How do we treat missing diaries? | Nine people skipped week 5. | As the registered plan says, by imputation.
  docs | Write the data dictionary | What is waso2? | Minutes awake after onset, second device.
  bug | Wristband clocks drift | Up to four minutes by week 8. | Correct linearly between visits.
  feature | Build figures with one command | Figure 2 was made by hand. | I will script it.
  question | When is the data locked? | The journal wants a date. | After the last follow-up call.
air-sensors: |
  closed bug | Fog reads as smoke | Humidity inflates the count. | Applied the correction curve.
  bug | Station 14 drops out at night | The battery is flat by 3 am. | A tree now shades the panel.
  feature | Show wind direction | It would help to trace sources. | The airfield publishes it.
  docs | Publish the parts list | Another town wants to copy us. | About $62 a station.
  question | How often do we calibrate? | A reporter asked. | Twice a year, beside the county monitor.
  bug | Spider in station 6 | Readings tripled overnight. | Relocated. Ordering finer mesh.
course-grader: |
  closed bug | 0.30000001 is marked wrong | Answers are compared exactly. | Added a tolerance.
  feature | Tell students which check failed | They see only a score. | Show the name, not the input.
  bug | Extensions still get late penalties | Three students were affected. | I corrected them by hand for now.
  question | Can we mark anonymously? | Names show in the file list. | Use candidate numbers.
  docs | Notes for new teaching assistants | Setup took me a day. | Please write down what you hit.
  bug | Plots hang the runner | The window waits to be closed. | Force the file backend.
hearthboard-web: |
  closed bug | Votes jump after a refresh | The count was cached twice. | One cache now.
  feature | Collapse a whole thread | Long arguments bury good replies. | It can work without scripts.
  bug | Drafts vanish on going back | I lost a long recipe. | Sorry! We will keep them locally.
  question | Is there a feed for each board? | I use a reader. | Not yet, though it is easy.
  docs | Self-hosting guide is out of date | Step 4 names a removed script. | Rewriting it.
  bug | Links swallow closing brackets | It breaks addresses in asides. | Balance them when matching.
mod-tools: |
  closed feature | Record a reason for each removal | Appeals are guesswork. | Shipped.
  bug | Two moderators take the same report | We both wrote to the member. | Show who has it open.
  feature | Let bans expire | I keep a calendar for this. | A day, a week or a month?
  docs | Advice for a first week of moderating | New volunteers burn out. | Start with "take breaks".
  question | Are private notes exported? | A member asked for their data. | Yes, so write them kindly.
  bug | Queue count includes resolved items | It never reaches zero. | Missing filter.
lantern-run: |
  closed bug | Moth sticks to ceilings | Hold jump under any ledge. | Fixed, though it was fun.
  feature | Remap the controls | I play one-handed. | Top of the list for 1.3.
  bug | Music restarts on every fall | I know the first bar too well. | It should carry on.
  question | Is the marsh secret reachable? | I can see it but not get there. | Follow the heron.
  feature | Option to reduce flicker | The lanterns give me a headache. | We will add a steady mode.
  bug | Timer runs while paused | It ruins speed runs. | Confirmed.
sprite-kit: |
  closed bug | Empty images crash the packer | Trimming leaves zero width. | They are skipped with a warning.
  feature | Watch the folder for changes | I rerun it all day. | Polling would be enough.
  bug | Frame 10 sorts before frame 2 | Animations stutter. | Needs a natural sort.
  docs | Describe the index format | I am writing a loader. | It is x, y, width and height.
  question | Why powers of two? | My sheet is half empty. | Old hardware. We could relax it.
  feature | Merge identical frames | Idle loops repeat a lot. | Hash the pixels.
dotfiles: |
  closed bug | Link script overwrites files | It ate my profile. | It makes backups now.
  question | Which font is that? | From your meetup slides. | The terminal's default, only bigger.
  bug | Prompt is slow in large repositories | Two seconds a command. | Skip untracked files.
  feature | Separate work and home email | Commits use the wrong one. | Conditional includes can do it.
  docs | List the required tools | Three aliases fail on a new machine. | Will do.
  wontfix | Switch to tabs | You know it is right. | Never.
allotment-planner: |
  closed bug | Garlic is scheduled for spring | It goes in before winter. | Autumn crops are supported now.
  feature | Plan crop rotation | I forget where the potatoes were. | Four beds, four years.
  question | Does it work south of the equator? | My cousin wants it. | It should, given the frost date.
  bug | Calendar prints on two pages | December ends up alone. | Narrower margins.
  feature | Sow lettuce every two weeks | Forty at once is too many. | Add a repeat column.
  docs | Say where the timings come from | Some look optimistic. | Seed packets and hard experience.
first-synth: |
  closed bug | Click at the end of every note | It sounds like a typewriter. | Fade out over five milliseconds.
  feature | Add a triangle wave | The square is a bit harsh. | That is a three-line function.
  question | How would chords work? | One note at a time so far. | Add the samples and divide.
  bug | Everything is a semitone flat | Checked against a piano. | The note table is off by one.
  docs | Say how to run it | The README skips that. | Good point.
  feature | Save to a sound file | It would be nice to share tunes. | The standard library can write them.
