# Uneventful rows that go around a task's own, so that those hold neither the last ids nor the top of a list.
#   listed_by: the last neighbour takes this column from the task's row, and so joins its list.
#   numbered:  the site numbers these rows within that list, so no neighbour may come before the task's.
# A key that names a table holds the row's children. A row is left out of a task that mentions its first value.
forum_users:
  rows:
    - {username: gwickersham, display_name: Greta Wickersham, location: Alderquay}
    - {username: tidepool_tam, display_name: Tam Orrery, bio: Mostly here to read.}
    - {username: nharbottle, display_name: Niall Harbottle}
    - {username: second_breakfast, display_name: Suvi Lathbury, bio: New in town and finding my feet.}
    - {username: eyarrowby, display_name: Esme Yarrowby}
    - {username: jtrevanion, display_name: Jory Trevanion, bio: Retired and busier than ever.}
forum_posts:
  listed_by: board_id
  rows:
    - {title: "Long-time reader, first post", board_id: 11, author_id: 58, body: I have learned a lot here over the winter and thought it was time to say hello.}
    - {title: "Which old thread do you keep going back to?", board_id: 12, author_id: 94, body: I have a few saved and would like some more for a long train ride.}
    - {title: A word of thanks to the regulars, board_id: 16, author_id: 130, body: "I asked something basic a while ago, and nobody made me feel silly for it."}
    - {title: "Would a monthly chat thread be useful?", board_id: 19, author_id: 67, body: Somewhere for the small things that do not need a thread of their own.}
    - {title: Back after a year away, board_id: 20, author_id: 139, body: "Good to see so many familiar names. What did I miss?"}
    - {title: "What do you wish you had known at the start?", board_id: 18, author_id: 85, body: "One tip each, however small."}
forum_comments:
  rows:
    - {body: "Came here to ask the same, so thank you.", post_id: 167, author_id: 49}
    - {body: Keeping this for the weekend., post_id: 184, author_id: 103}
    - {body: Do let us know how it turns out., post_id: 229, author_id: 148}
    - {body: A good read over lunch., post_id: 262, author_id: 76}
    - {body: I had never thought of it that way., post_id: 274, author_id: 112}
    - {body: Passing this on to my sister., post_id: 291, author_id: 157}
shop_customers:
  rows:
    - {name: Greta Wickersham, email: greta.wickersham@postbox.example, phone: 555-0121}
    - {name: Tam Orrery, email: tam.orrery@quillmail.example, phone: 555-0122}
    - {name: Niall Harbottle, email: niall.harbottle@inletmail.example, phone: 555-0123}
    - {name: Suvi Lathbury, email: suvi.lathbury@postbox.example, phone: 555-0124}
    - {name: Esme Yarrowby, email: esme.yarrowby@quillmail.example, phone: 555-0125}
    - {name: Jory Trevanion, email: jory.trevanion@inletmail.example, phone: 555-0126}
shop_sellers:
  rows:
    - {name: Withy and Reed, email: hello@withyandreed.example, about: Baskets woven to order., payout_account: LM-40917265}
    - {name: Ochre Lane Prints, email: hello@ochrelaneprints.example, about: Linocuts in small runs., payout_account: LM-73520984}
    - {name: Button Tin, email: hello@buttontin.example, about: Haberdashery old and new., payout_account: LM-28461530}
    - {name: Slate and Chalk, email: hello@slateandchalk.example, about: House signs cut by hand., payout_account: LM-61088347}
    - {name: Upland Fleece, email: hello@uplandfleece.example, about: Yarn from our own flock., payout_account: LM-95273016}
shop_products:
  listed_by: seller_id
  rows:
    - {name: Beech Door Wedge, sku: BEE-2114, category_id: 3, price: 6.5, stock: 11, description: Turned from offcuts and waxed.}
    - {name: Cork Trivet, sku: COR-2087, category_id: 1, price: 8, stock: 9, description: Thick enough for a full casserole.}
    - {name: Jute Twine Ball, sku: JUT-2153, category_id: 6, price: 4.5, stock: 32, description: A hundred metres of three-ply.}
    - {name: Felt Bookmark, sku: FEL-2041, category_id: 9, price: 3.95, stock: 14, description: Stitched along both edges.}
    - {name: Birch Clothes Pegs, sku: BIR-2196, category_id: 3, price: 5.5, stock: 21, description: Two dozen in a paper bag.}
    - {name: Horn Shoe Lift, sku: HOR-2068, category_id: 4, price: 12, stock: 8, description: Long enough to use standing.}
shop_orders:
  rows:
    - {ship_name: Dashiell Okonwale, customer_id: 115, ship_street: 27 Pippin Terrace, ship_city: Wexcombe, ship_postcode: "40961", payment_method: Card ending 8635, shop_order_items: [{product_id: 7, price: 39.5}]}
    - {ship_name: Farida Aksoyan, customer_id: 116, ship_street: 4 Orchard Rise, ship_city: Norhaven, ship_postcode: "40539", payment_method: Card ending 8672, shop_order_items: [{product_id: 76, price: 21.95}]}
    - {ship_name: Osric Haddery, customer_id: 117, ship_street: 139 Saltmarsh Drive, ship_city: Wexcombe, ship_postcode: "40961", payment_method: Card ending 8709, shop_order_items: [{product_id: 145, price: 18.95}]}
    - {ship_name: Mei Thornquist, customer_id: 118, ship_street: 27 Larch Close, ship_city: Pellsworth, ship_postcode: "41172", payment_method: Card ending 8746, shop_order_items: [{product_id: 168, price: 21}]}
    - {ship_name: Lucan Morisaka, customer_id: 119, ship_street: 30 Weavers Court, payment_method: Card ending 8783, shop_order_items: [{product_id: 260, price: 62}]}
    - {ship_name: Imogen Quintaverde, customer_id: 120, ship_street: 7 Cinder Hill, ship_city: Wexcombe, ship_postcode: "40961", payment_method: Card ending 8820, shop_order_items: [{product_id: 283, price: 6.5, quantity: 3}]}
shop_returns:
  rows:
    - {details: A relative had bought me the same., order_id: 1171, product_id: 171, status: rejected}
    - {details: Not quite what I had pictured., order_id: 1172, product_id: 230, status: approved}
    - {details: Ordered twice by accident., order_id: 1175, product_id: 58, status: approved}
    - {details: It has sat in the cupboard since it came., order_id: 1177, product_id: 225, status: rejected}
    - {details: No room for it after all., order_id: 1178, product_id: 177, status: approved}
shop_reviews:
  listed_by: product_id
  rows:
    - {title: Does the job, product_id: 76, customer_id: 49, rating: 4, body: Much as the listing says.}
    - {title: No surprises, product_id: 145, customer_id: 67, rating: 4, body: Came on the day promised and well wrapped.}
    - {title: Went down well, product_id: 168, customer_id: 85, rating: 5, body: Bought as a present and it was liked.}
    - {title: Fair for the money, product_id: 191, customer_id: 94, rating: 4, body: I have had better and I have had worse.}
    - {title: So far so good, product_id: 260, customer_id: 58, rating: 4, body: "Early days, but nothing to grumble about."}
shop_questions:
  listed_by: product_id
  rows:
    - {body: "Does the parcel show what is inside?", product_id: 76, customer_id: 49}
    - {body: "Could this be left with a neighbour?", product_id: 145, customer_id: 67}
    - {body: "Is the packaging recyclable?", product_id: 168, customer_id: 85}
    - {body: "Is the picture true to the colour?", product_id: 191, customer_id: 94}
    - {body: "Can it be sent without a receipt?", product_id: 260, customer_id: 58}
shop_contact_messages:
  rows:
    - {name: Greta Wickersham, email: greta.wickersham@postbox.example, body: Just to say that the driver was very kind., status: closed}
    - {name: Tam Orrery, email: tam.orrery@quillmail.example, body: "Please ignore my last note, I found the page.", status: closed}
    - {name: Niall Harbottle, email: niall.harbottle@inletmail.example, body: "Do you print a catalogue?", status: closed}
    - {name: Suvi Lathbury, email: suvi.lathbury@postbox.example, body: The paper padding is a welcome change., status: closed}
    - {name: Esme Yarrowby, email: esme.yarrowby@quillmail.example, body: "Is there a shop that I can visit?", status: closed}
shop_pages:
  rows:
    - {slug: accessibility, title: Accessibility, body: Every page can be used with a keyboard. Tell us if one cannot.}
    - {slug: packaging, title: Our packaging, body: Boxes and padding are paper and can go in household recycling.}
    - {slug: wish-lists, title: Using wish lists, body: Save an item from its page and find it again under your account.}
    - {slug: comparing, title: Comparing items, body: Add items to a comparison to see them side by side.}
shop_promotions:
  rows:
    - {code: THAW8, description: End of winter, amount: 8, active: 0, ends_on: "2024-03-31"}
    - {code: CONKER5, description: Autumn weekend, amount: 5, active: 0, ends_on: "2024-10-13"}
    - {code: TINSEL7, description: December week, amount: 7, active: 0, ends_on: "2024-12-15"}
    - {code: SATCHEL6, description: Back to school, amount: 6, active: 0, ends_on: "2024-09-08"}
admin_mail:
  rows:
    - {subject: Window cleaning next week, sender_name: Clearpane Services, sender: rounds@clearpane.example, is_read: 1, body: We will do the outside panes only. Nobody needs to be in.}
    - {subject: Lift inspection passed, sender_name: Corn Hall Estates, sender: office@cornhall-estates.example, is_read: 1, body: The goods lift is back in use. Thank you for your patience.}
    - {subject: Water cooler refilled, sender_name: Springhead Water, sender: service@springhead-water.example, is_read: 1, body: Four bottles were left by the kitchen door.}
    - {subject: Resurfacing of the yard is finished, sender_name: Corn Hall Estates, sender: office@cornhall-estates.example, is_read: 1, body: All of the bays are open again.}
    - {subject: Cardboard collected, sender_name: Estuary Recycling, sender: rounds@estuary-recycling.example, is_read: 1, body: We took six bales on this round. No reply is needed.}
    - {subject: Notes from the traders' breakfast, sender_name: Alderwick Traders, sender: news@alderwick-traders.example, is_read: 1, body: Thirty members came. The bunting goes up in July.}
admin_conversations:
  rows:
    - {title: Greta Wickersham, status: closed, admin_chat_messages: [{author: Greta Wickersham, body: "Never mind, the parcel was behind the bins."}]}
    - {title: Tam Orrery, status: closed, admin_chat_messages: [{author: Tam Orrery, body: "Found the size chart, thanks anyway."}]}
    - {title: Niall Harbottle, status: closed, admin_chat_messages: [{author: Niall Harbottle, body: "Sorry, wrong window."}]}
    - {title: Suvi Lathbury, status: closed, admin_chat_messages: [{author: Suvi Lathbury, body: The page has loaded now. All is well.}]}
    - {title: Esme Yarrowby, status: closed, admin_chat_messages: [{author: Esme Yarrowby, body: Only wanted to say that it came a day early.}]}
admin_staff:
  rows:
    - {name: Una Threlfall, email: una.threlfall@larkmarket.example, job_title: Packer, role_id: 3}
    - {name: Wystan Abara, email: wystan.abara@larkmarket.example, job_title: Photographer, role_id: 4}
    - {name: Corin Maybrick, email: corin.maybrick@larkmarket.example, job_title: Stock assistant, role_id: 3}
    - {name: Vesna Oddie, email: vesna.oddie@larkmarket.example, job_title: Copywriter, role_id: 4}
    - {name: Barnaby Selwood, email: barnaby.selwood@larkmarket.example, job_title: Apprentice, role_id: 6}
admin_roles:
  rows:
    - {name: Photography, description: Keeps product pictures current., can_catalog: 1}
    - {name: Copy desk, description: Writes pages and offers., can_marketing: 1}
    - {name: Stocktake, description: Corrects stock counts., can_catalog: 1}
    - {name: Work experience, description: Looks and learns.}
code_issues:
  listed_by: project_id
  numbered: true
  rows:
    - {title: Mixed spellings in the docs, project_id: 22, author_id: 7, body: Some pages say colour and some say color.}
    - {title: Add an editorconfig file, project_id: 21, author_id: 12, body: It would stop the stray tabs.}
    - {title: Describe the folder layout, project_id: 17, author_id: 16, body: A few lines would help newcomers.}
    - {title: Wrap long lines in the docs, project_id: 15, author_id: 9, body: They are hard to read in a diff.}
code_merge_requests:
  listed_by: project_id
  numbered: true
  rows:
    - {source: editorconfig, title: Add an editorconfig file, project_id: 22, author_id: 12, code_branches: [{name: editorconfig}], code_files: [{branch: editorconfig, path: .editorconfig, content: root = true}]}
    - {source: line-endings, title: Settle line endings, project_id: 21, author_id: 7, code_branches: [{name: line-endings}], code_files: [{branch: line-endings, path: .gitattributes, content: "* text=auto"}]}
    - {source: spelling-list, title: Start a spelling list, project_id: 17, author_id: 16, code_branches: [{name: spelling-list}], code_files: [{branch: spelling-list, path: docs/words.txt, content: changelog}]}
code_snippets:
  rows:
    - {title: Count lines by extension, author_id: 7, content: "git ls-files '*.py' | xargs wc -l"}
    - {title: Serve this folder, author_id: 12, content: python -m http.server}
    - {title: Largest folders first, author_id: 16, content: du -sh * | sort -rh}
    - {title: Week number, author_id: 9, content: date +%V}
    - {title: Tidy a JSON file, author_id: 18, content: python -m json.tool data.json}
