# `from` is a staff member's or a customer's name, or "Name <address>". `hours` is the mail's age.
inbox:
  - from: Kwame Aksoyan
    hours: 1
    subject: Dock 2 closed Friday morning
    body: |
      The leveller on dock 2 is being serviced tomorrow from 7 until about noon. Inbound pallets go to dock 1, so expect the morning pick to start half an hour late.

      Anything paid before midnight will still leave on the 3 pm truck.
  - from: Swiftwren Parcel <accounts@swiftwren.example>
    hours: 3
    subject: Fuel surcharge from July 1
    body: |
      Dear shipper,

      From July 1 our ground fuel surcharge rises from 6.5% to 7.25%. Express rates do not change. Your account number is SW-40917 and your volume discount stays in place until December 31.

      Swiftwren Parcel, Commercial Accounts
  - from: Ilse Vandermolt
    hours: 5
    subject: Can you leave parcels with the bakery?
    body: |
      Hello, our porch is being rebuilt until the end of the month. Could the driver leave anything for me with the bakery next door? They open at six and know to expect it.

      Ilse
  - from: Linnea Haddery
    hours: 7
    subject: Midsummer campaign, final copy
    body: |
      Robin, the midsummer newsletter goes out on June 19 at 9 am. The subject line that won the staff vote is "Long evenings, short prices".

      I need the list of featured products by Monday. Outdoor things first, please; last year the kitchen block got almost no clicks.
  - from: Tillwick Payments <notices@tillwick.example>
    hours: 11
    subject: Your weekly payout is on its way
    body: |
      We have sent $18,442.16 to the account ending in 4471. It should arrive within two business days.

      Fees this week were $561.08. One dispute was closed in your favor.
  - from: Saoirse Vandermolt
    hours: 20
    subject: Quarter close, what I need from you
    body: |
      We close the quarter on July 3. Before then please settle any return that has waited more than ten days, and tell me about refunds over $250 so that I can match them to the payouts.

      The auditors visit on July 15 and have asked for the small meeting room.
  - from: Noor Haddery
    hours: 23
    subject: Gift wrapping for a wedding
    body: |
      Do you gift wrap? My cousin marries on the 28th and I would like to send the present straight to her, with no prices in the box. A handwritten card would be lovely if you do those.
  - from: Fernhollow Packaging <orders@fernhollow.example>
    hours: 27
    subject: Quote 7731 for recycled mailers
    body: |
      Hi Robin,

      As discussed: 5,000 medium recycled mailers with a one-color print come to $1,385.00 delivered. Lead time is twelve working days. The quote holds until June 30.

      Gwen Orlepp
      Fernhollow Packaging
  - from: Dashiell Thornquist
    hours: 30
    subject: Console maintenance on Sunday night
    body: |
      The console will be down on Sunday from 11 pm for about forty minutes while I upgrade the database. The storefront stays up.

      A reminder, too: nobody from IT will ever ask for your password, by mail or in chat.
  - from: Bram Koppelhurst
    hours: 34
    subject: Invoice in my company's name
    body: |
      I bought some things for the studio on my personal account by mistake. Could future invoices say Koppelhurst Joinery? My bookkeeper is being very firm with me about it.
  - from: Mei Ashgrail
    hours: 46
    subject: Holiday calendar for July and August
    body: |
      Please send me your summer dates by June 20. So far the week of July 21 is the tight one: Farida and Osric are both away, which leaves one person on support.
  - from: The Alderwick Courier <desk@alderwickcourier.example>
    hours: 50
    subject: Interview request, local online shops
    body: |
      I am writing a weekend piece on shops that grew out of the Saturday market. Could someone spare twenty minutes next week? We would also like a photograph of the warehouse.

      Ansa Pelletreau, business desk
  - from: Farida Morisaka
    hours: 53
    subject: Support numbers for May
    body: |
      We answered 612 messages in May, with a median first reply of 3 hours 10 minutes. "Where is my parcel" is still a third of everything.

      Putting the tracking number in the shipping mail's subject line would save us an hour a day.
  - from: Leilani Kahanui
    hours: 58
    subject: Thank you to whoever packed my box
    body: |
      Somebody drew a small bird on the packing slip, and my son has pinned it over his bed. Everything arrived in one piece, too. Please pass on our thanks.
  - from: Brightgable Insurance <renewals@brightgable.example>
    hours: 70
    subject: Policy BG-22841 renews on August 1
    body: |
      Your stock and premises policy renews on August 1 at an annual premium of $6,920.00. If the value of the stock you hold has changed by more than a tenth, please tell us by July 10.
  - from: Idris Mansouret
    hours: 75
    subject: Autumn range, first thoughts
    body: |
      I came back from the trade fair with too many catalogs. The three things worth a trial order are wool picnic blankets, a folding boot rack, and beeswax wraps in a larger size.

      Samples are on the table by my desk. Please don't take the blanket home.
  - from: Rankrocket Media <hello@rankrocket.example>
    hours: 80
    subject: Is your store invisible?
    body: |
      Dear Store Owner,

      We noticed that your website could be ranking much higher. Our specialists have a limited number of free consultations this month. Reply YES to claim yours.
  - from: Tomasz Brezwick
    hours: 96
    subject: Too many newsletters
    body: |
      I like the shop, but I seem to get every newsletter twice. I may have signed up with an old address that forwards to this one. Once a month would be plenty.
  - from: Calla Penhallick
    hours: 100
    subject: Product photos, reshoot list
    body: |
      About thirty pictures still have the old gray backdrop. I have the studio on Tuesday and Wednesday. If there is anything you want shot in use and not on white, tell me by Monday noon.
  - from: Alderwick Fire Department <inspections@alderwick-fire.example>
    hours: 120
    subject: Annual inspection booked for June 24
    body: |
      An inspector will visit 40 Tanner's Wharf on Tuesday, June 24 at 10 am. Please have the extinguisher log and the sprinkler certificate ready, and keep the aisles clear.
  - from: Lucan Ezendu
    hours: 126
    subject: Cycle count, aisles C and D
    body: |
      We counted 214 bins and found six that were off, none by more than two units. I have corrected the console. The label printer in aisle D is eating ribbons again.
  - from: Kofi Adjemah
    hours: 140
    subject: Bulk order for a school garden club
    body: |
      I run the garden club at Alder Lane Primary. We have a grant of $400 to spend by the end of term. Do you offer a school discount, and can you take a purchase order?
  - from: Imogen Koppelhurst
    hours: 150
    subject: Privacy policy review
    body: |
      I have read the privacy page against what we really do, and it holds. Two habits to keep: customer exports go only to company addresses, and requests to see or erase data are answered within thirty days.
  - from: Oakmere Food Bank <volunteers@oakmerefoodbank.example>
    hours: 170
    subject: Raffle prize for our summer supper?
    body: |
      You kindly gave a hamper last year and it raised $310. Would you consider another for our supper on July 12? We can collect, and would thank you in the program.

      Benedek Harrowgate
  - from: Joaquin Tallisker
    hours: 190
    subject: Notes from Monday's leads meeting
    body: |
      Three decisions. We keep the same carrier for another year. Saturday dispatch starts as a trial in September. Two seasonal packers join on October 6.

      The next meeting is June 16, and Saoirse brings the cake.
  - from: Yuki Morisaka
    hours: 200
    subject: Screen reader trouble at checkout
    body: |
      Your site is better than most, but the message about a missing postal code was not read out, and I was stuck for a while. I am happy to try it again once it is fixed.
archive:
  - from: Swiftwren Parcel <claims@swiftwren.example>
    hours: 260
    subject: Claim 55120 settled
    body: We have accepted your claim for the carton crushed on May 19 and will credit $84.50 on your next statement.
  - from: Osric Quintaverde
    hours: 300
    subject: Swapping my Thursday shift
    body: Farida has agreed to take my late shift on June 5 so that I can go to my daughter's recital. I will cover her Saturday.
  - from: Harbor Light Utilities <billing@harborlight.example>
    hours: 380
    subject: May statement
    body: Your electricity bill for 40 Tanner's Wharf is $1,104.72, and will be collected on June 9. Use was 8% lower than in May last year.
  - from: Robin Ramaswell
    hours: 460
    subject: Two Robins
    body: I think I have had a few of your mails again, including one about pallet wrap. I have passed them all on. Perhaps one of us needs a nickname.
  - from: Amara Okonwale
    hours: 520
    subject: Found it!
    body: Please ignore my last message. The parcel was behind the recycling bin, exactly where the driver's note said. Sorry for the fuss.
sent:
  - to: orders@fernhollow.example
    hours: 52
    subject: Price for recycled mailers
    body: Hi Gwen, could you quote for 5,000 medium mailers in recycled stock, with our bird printed in one color? Robin
  - to: claims@swiftwren.example
    hours: 410
    subject: Crushed carton, May 19
    body: One of our cartons reached the customer flattened and wet. We have replaced the goods at a cost of $84.50, and would like to claim that amount.
  - to: joaquin.tallisker@larkmarket.example
    hours: 215
    subject: For Monday's agenda
    body: Could we add Saturday dispatch? Orders placed on Friday afternoon now wait almost three days, and it shows in the reviews.
