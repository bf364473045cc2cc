# Categories hold kinds of product, named after their picture. A model is "name | price | what sets it apart",
# and its brand is the first word. `praise` and `gripe` hold what reviewers say of the kind.
Kitchen:
  about: Cookware, tableware and small appliances.
  sellers: [2, 3]
  kinds:
    kettle:
      text: Holds a family's worth of tea and has a washable limescale filter.
      safety: Do not fill above the MAX line.
      praise: [It boils two mugs before the toast is up., The spout never dribbles.]
      gripe: [The lid sticks when it is hot., It whistles like a train even at low heat.]
      models: |
        Fenlow Gooseneck Kettle | 54 | A slow, exact pour for filter coffee.
        Fenlow Quiet Boil Kettle | 42 | A damped base keeps early mornings peaceful.
        Harrowmere Stovetop Kettle | 36 | Enamelled steel for gas and induction hobs.
        Brisca Travel Kettle | 22 | Dual voltage, with two cups that nest inside.
        Brisca Five-Heat Kettle | 68 | Presets for green, white and black teas.
        Ondle Double-Wall Kettle | 47 | The outside stays cool to the touch.
    pan:
      text: The riveted handle has a hanging loop. Wash by hand.
      praise: [Eggs slide straight off., It heats evenly right to the rim.]
      gripe: [The base warped on my induction hob., It is too heavy to lift with one hand.]
      models: |
        Harrowmere Cast Iron Skillet | 39 | Seasoned three times with flaxseed oil.
        Harrowmere Crepe Pan | 28 | A low rim makes flipping easy.
        Ondle Ceramic Frying Pan | 33 | A mineral coating that needs little oil.
        Ondle Carbon Steel Pan | 45 | Darkens and improves with every use.
        Tavolen Tri-Ply Saute Pan | 84 | An aluminium core between two layers of steel.
        Tavolen Ridged Grill Pan | 41 | Deep ridges drain the fat and leave proper stripes.
    mug:
      text: Safe in the dishwasher and the microwave.
      praise: [The handle fits four fingers., The glaze is even richer than the photo.]
      gripe: [Tea stains it within a week., The foot is rough and scratched my table.]
      models: |
        Claybeck Speckled Mug | 14 | Dipped by hand, so no two match.
        Claybeck Espresso Mug | 9 | Thick walls keep a double shot hot.
        Ondle Pint Mug | 13 | For people who refill too often.
        Pellam Bone China Mug | 18 | Light enough to glow against a window.
        Pellam Stacking Mug | 8 | Six take the shelf space of two.
        Fenlow Infuser Mug | 19 | Comes with a steel basket for loose leaves.
    knife:
      text: Full-tang steel, sharpened to fifteen degrees.
      safety: Very sharp. Sold to adults only.
      praise: [Tomatoes fall apart under it., The balance is just right for a pinch grip.]
      gripe: [It lost its edge in a month., Rust spots appeared near the handle.]
      models: |
        Tavolen Chef's Knife | 62 | An eight-inch blade for nearly everything.
        Tavolen Paring Knife | 19 | Small enough to peel in the hand.
        Kessrin Bread Knife | 34 | Scalloped teeth go through the hardest crust.
        Kessrin Santoku Knife | 58 | Dimples stop slices from clinging.
        Kessrin Filleting Knife | 37 | Thin and flexible for flat fish.
        Harrowmere Carving Knife | 44 | Long, narrow and made for Sunday roasts.
    blender:
      text: The jug comes apart for cleaning, and the motor has a three-year warranty.
      safety: Let hot liquids cool before blending.
      praise: [It turns frozen berries to silk., Cleaning takes ten seconds with warm water.]
      gripe: [The seal leaks if the jug is over half full., It wakes the whole house.]
      models: |
        Brisca Smoothie Blender | 49 | Blends straight into a cup you can carry.
        Brisca Pro 1200 Blender | 159 | Strong enough for nut butter.
        Fenlow Soup Blender | 98 | Heats and purees in one jug.
        Fenlow Mini Blender | 27 | Sized for dressings and curry pastes.
        Ondle Glass Jug Blender | 72 | Heavy glass that never clouds.
        Tavolen Bar Blender | 124 | A pulse lever made for crushing ice.
Electronics:
  about: Sound, screens and cameras.
  sellers: [2, 4, 5]
  kinds:
    headphones:
      text: Supplied with a braided cable and a soft pouch.
      praise: [I can wear them all day with glasses., The bass is full without drowning voices.]
      gripe: [The headband creaks when I turn., They make my ears hot after an hour.]
      models: |
        Auralux Hush Headphones | 179 | Noise cancelling tuned for trains and planes.
        Auralux Studio Headphones | 129 | A flat response for mixing.
        Verrow Fold Headphones | 49 | Collapse to the size of a sandwich.
        Verrow Junior Headphones | 26 | Volume is capped for young ears.
        Quillon Open-Back Headphones | 215 | A wide, airy sound for quiet rooms.
        Quillon Talk Headphones | 74 | A boom microphone that mutes when raised.
    speaker:
      text: Pairs with two devices at once and has a line input.
      praise: [It fills the kitchen at half volume., Pairing worked first time.]
      gripe: [The start-up chime is absurdly loud., It drops the connection one room away.]
      models: |
        Auralux Shelf Speaker | 119 | A wooden cabinet with a silk tweeter.
        Verrow Splash Speaker | 38 | Survives the shower and the beach.
        Verrow Block Party Speaker | 189 | Twenty hours of play and a microphone socket.
        Quillon Desk Speaker | 64 | Angled up towards your ears.
        Nimbrel Bedside Speaker | 45 | Fades out on a sleep timer.
        Nimbrel Radio Speaker | 79 | Six preset buttons for digital stations.
    camera:
      text: Takes standard memory cards and charges over USB-C.
      praise: [Colours look right with no editing., It focuses fast enough for my spaniel.]
      gripe: [The menus are a maze., The battery lasts barely an afternoon.]
      models: |
        Lumeris M2 Mirrorless Camera | 649 | A 24-megapixel sensor in a coat-pocket body.
        Lumeris Zoom 30 Camera | 329 | Reaches a heron across a lake.
        Ostrava-Kell Instant Camera | 79 | Prints a card-sized photo in a minute.
        Ostrava-Kell Street Camera | 489 | A fixed wide lens and a silent shutter.
        Nimbrel Action Camera | 139 | Waterproof to ten metres with no case.
        Nimbrel First Camera | 44 | Rubber corners and three big buttons.
    laptop:
      text: Memory and storage can be replaced with one screwdriver.
      option: [Storage, "256 GB, 512 GB, 1 TB"]
      praise: [The keyboard is the best I have typed on., It wakes the moment I lift the lid.]
      gripe: [The fan spins up during video calls., The screen is too dim outdoors.]
      models: |
        Corvane Air 13 Laptop | 799 | Weighs less than a litre of water.
        Corvane Studio 16 Laptop | 1449 | A calibrated screen for photo work.
        Corvane Campus Laptop | 429 | Lasts a full day of lectures.
        Halden Flip Laptop | 619 | Folds back into a drawing tablet.
        Halden Field Laptop | 1099 | Sealed against dust and spills.
        Halden Office 15 Laptop | 549 | Has a number pad and a network port.
    phone:
      text: Unlocked for any network, with five years of updates.
      praise: [I charge it every second day., Calls are clear even on the bus.]
      gripe: [The fingerprint reader misses half the time., The back is as slippery as soap.]
      models: |
        Corvane One Phone | 499 | A bright screen and two cameras.
        Corvane Mini Phone | 379 | Made to be used with one thumb.
        Halden Rugged Phone | 329 | Shrugs off a drop from a ladder.
        Nimbrel Easy Phone | 89 | Large type and a loud ringer.
        Lumeris Lens Phone | 729 | A true optical zoom in your pocket.
        Verrow Everyday Phone | 199 | Keeps the headphone socket.
Home:
  about: Lighting, furniture and small comforts.
  sellers: [2, 6]
  kinds:
    lamp:
      text: Takes a standard screw bulb and has a two-metre cloth cord.
      praise: [The light is warm and does not flicker., It looks twice the price.]
      gripe: [The shade sits crooked., The switch is too far down the cord.]
      models: |
        Wickfield Linen Table Lamp | 58 | A natural shade on a turned base.
        Wickfield Reading Lamp | 46 | Throws light on the page and nowhere else.
        Solenne Touch Lamp | 32 | Tap the base for three levels.
        Solenne Sunrise Lamp | 69 | Brightens slowly before your alarm.
        Marrowby Brass Lamp | 112 | Unlacquered, so it mellows with age.
        Marrowby Nursery Lamp | 29 | An amber glow for night feeds.
    chair:
      text: Arrives flat, with the one tool you need. Rated to 130 kg.
      praise: [It went together in ten minutes., My back has stopped complaining.]
      gripe: [One leg is shorter than the others., The screws need tightening every week.]
      models: |
        Marrowby Oak Dining Chair | 139 | Pegged joints and an oiled finish.
        Marrowby Spindle Chair | 118 | A farmhouse shape in painted beech.
        Dunwick Folding Chair | 34 | Hangs on a hook between guests.
        Dunwick Desk Chair | 164 | A curved back that supports long days.
        Solenne Cane Chair | 149 | The seat is woven by hand.
        Wickfield Child's Chair | 42 | Low, wide and hard to tip.
    clock:
      text: Runs for a year on one AA battery.
      praise: [There is no ticking at all., I can read it from across the room.]
      gripe: [It loses two minutes a week., The glass catches every reflection.]
      models: |
        Tockley Station Clock | 48 | Bold numerals copied from a country platform.
        Tockley Kitchen Clock | 24 | A sealed face keeps out steam.
        Tockley Tide Clock | 39 | An extra hand counts down to high water.
        Dunwick Schoolroom Clock | 21 | Marks the minutes for children learning the time.
        Solenne Slate Clock | 55 | Cut from a reclaimed roof tile.
        Wickfield Porch Clock | 36 | Stands up to frost and rain.
    candle:
      text: Plant wax with a cotton wick. Burns for about forty hours.
      safety: Never leave a burning candle unattended.
      praise: [The scent reaches the hall without being sickly., It burns level to the bottom.]
      gripe: [I can hardly smell it., It tunnelled on the first evening.]
      models: |
        Emberlin Fig Leaf Candle | 22 | Green and milky, like late August.
        Emberlin Woodsmoke Candle | 22 | Birch tar and cedar.
        Emberlin Sea Salt Candle | 19 | Clean and faintly mineral.
        Wickfield Unscented Candle | 11 | For the dinner table.
        Solenne Bitter Orange Candle | 26 | Peel, clove and a little pepper.
        Solenne Tomato Vine Candle | 26 | Smells of a greenhouse at noon.
    heater:
      text: Has a thermostat and switches off if it tips over.
      safety: Do not cover. Keep one metre away from curtains and bedding.
      praise: [My study is warm in five minutes., The thermostat holds steady overnight.]
      gripe: [It smelled of hot plastic for days., The cord is too short.]
      models: |
        Calorra Ceramic Heater | 44 | Quick warmth for a small room.
        Calorra Oil-Filled Heater | 79 | Silent, and stays warm after it is off.
        Calorra Under-Desk Heater | 29 | Draws only 400 watts.
        Dunwick Panel Heater | 95 | Slim enough for a hallway.
        Dunwick Frost Guard Heater | 33 | Keeps a shed just above freezing.
        Brisca Timer Heater | 62 | Runs to a weekly schedule.
Clothing:
  about: Everyday clothes, shoes and hats.
  sellers: [7, 8]
  kinds:
    shirt:
      text: Pre-shrunk. Wash cool and dry on a line.
      option: [Size, "S, M, L, XL"]
      praise: [It has kept its shape through twenty washes., The cloth is thick without being hot.]
      gripe: [It runs a full size small., The hem twisted after one wash.]
      models: |
        Loomhart Heavyweight T-Shirt | 24 | Dense cotton with a ribbed collar.
        Loomhart Pocket T-Shirt | 21 | Dyed after sewing for a worn-in look.
        Selvane Merino T-Shirt | 52 | Stays fresh for a week of travel.
        Selvane Linen T-Shirt | 36 | An open knit for heatwaves.
        Pacewell Running T-Shirt | 28 | Flat seams and a reflective hem.
        Norrby-Ash Hemp T-Shirt | 31 | Starts crisp and softens every month.
    jacket:
      text: Two hand pockets and one inside. Repairs are free for two years.
      option: [Size, "S, M, L, XL"]
      praise: [It kept me dry through a whole day of rain., The sleeves are long enough for once.]
      gripe: [The zip catches the lining., It rustles with every step.]
      models: |
        Norrby-Ash Waxed Jacket | 168 | Thornproof cotton with a cord collar.
        Norrby-Ash Chore Jacket | 89 | Sturdy drill with roomy patch pockets.
        Cragmoor Rain Jacket | 115 | Taped seams and vents under the arms.
        Cragmoor Fleece Jacket | 58 | Spun from recycled bottles.
        Pacewell Wind Jacket | 64 | Packs into its own pocket.
        Selvane Quilted Jacket | 132 | Filled with wool in place of down.
    shoe:
      text: The insole lifts out, and spare laces are in the box.
      option: [Size, "6, 7, 8, 9, 10, 11"]
      praise: [No blisters even on the first day., The sole grips on wet stone.]
      gripe: [The toe box is narrow., The heel lining wore through by spring.]
      models: |
        Pacewell Road Running Shoes | 98 | Soft foam for long, slow miles.
        Pacewell Court Shoes | 72 | A gum sole that leaves no marks.
        Cragmoor Trail Shoes | 109 | Deep lugs and a rock plate.
        Loomhart Canvas Shoes | 39 | Go in the washing machine.
        Selvane Wool Shoes | 85 | Warm enough to wear without socks.
        Norrby-Ash Deck Shoes | 94 | Stitched by hand from oiled leather.
    hat:
      text: An inner cord adjusts the fit.
      praise: [It stays on in a stiff breeze., It springs back after a week in a suitcase.]
      gripe: [The brim droops over my eyes., The band left dye on my forehead.]
      models: |
        Norrby-Ash Felt Hat | 59 | Sheds a shower and keeps its crease.
        Selvane Straw Hat | 34 | Finely woven and light as paper.
        Cragmoor Sun Hat | 27 | A wide brim with a dark underside.
        Loomhart Bucket Hat | 19 | Reverses from plain to striped.
        Loomhart Gardening Hat | 23 | Mesh panels let the heat out.
        Cragmoor Storm Hat | 38 | Waterproof, with a chin strap.
    sock:
      text: Sold as three pairs, with hand-linked toes.
      option: [Size, "S, M, L"]
      praise: [They stay up all day., There is no seam to rub.]
      gripe: [They pilled straight away., The cuffs are tight on my calves.]
      models: |
        Selvane Merino Socks | 27 | Fine enough for office shoes.
        Cragmoor Hiking Socks | 32 | Cushioned at the heel and shin.
        Pacewell Ankle Socks | 15 | A tab at the back stops slipping.
        Loomhart Ribbed Socks | 16 | Plain cotton in a sturdy rib.
        Loomhart Bed Socks | 22 | Loose, brushed and very warm.
        Norrby-Ash Boot Socks | 29 | Reach the top of a wellington.
Outdoors:
  about: For trails, campsites and the ride to work.
  sellers: [2, 9]
  kinds:
    tent:
      text: Pegs, guy lines and a pole splint are included.
      safety: Never cook or burn fuel inside a tent.
      praise: [I pitched it alone in the dark., Not a drop came in during a night of storms.]
      gripe: [Condensation drips by morning., It never fits back in its bag.]
      models: |
        Cragmoor Solo Tent | 149 | Under a kilogram, poles and all.
        Cragmoor Ridge 2 Tent | 199 | Two doors, so nobody climbs over anybody.
        Tarnhollow Family Tent | 349 | Two bedrooms and standing height.
        Tarnhollow Festival Tent | 59 | A blackout lining for late mornings.
        Wyndle Beach Tent | 42 | Pockets fill with sand to hold it down.
        Wyndle Four-Season Tent | 419 | Five crossing poles carry a load of snow.
    backpack:
      text: Ripstop fabric, padded straps and a key clip.
      praise: [The weight sits on my hips where it should., There is a pocket for everything.]
      gripe: [The side pockets are too shallow for a bottle., A strap began to fray in a month.]
      models: |
        Tarnhollow Day Backpack | 54 | Twenty litres for lunch and layers.
        Tarnhollow Trek 55 Backpack | 159 | The back adjusts to your height.
        Wyndle Commuter Backpack | 78 | A suspended sleeve guards a laptop.
        Wyndle Cabin Backpack | 92 | Opens flat like a suitcase.
        Cragmoor Summit Backpack | 67 | Stripped down for scrambling.
        Pacewell School Backpack | 35 | Has a name label and a wipe-clean base.
    bottle:
      text: The leakproof lid has a replaceable seal.
      praise: [Ice lasts until the evening., It has never leaked in my bag.]
      gripe: [It dented on the first drop., The lid holds on to the smell of coffee.]
      models: |
        Wyndle Insulated Bottle | 26 | Cold for a day, hot for half of one.
        Wyndle Filter Bottle | 39 | Makes stream water drinkable.
        Tarnhollow Wide-Mouth Bottle | 14 | Takes ice cubes and a washing-up brush.
        Pacewell Squeeze Bottle | 9 | Fits a bicycle cage.
        Fenlow Tea Bottle | 29 | A strainer sits in the neck.
        Ondle Kids' Bottle | 13 | A flip straw that small hands can work.
    bicycle:
      text: Delivered nearly assembled. Fit the pedals, straighten the bars and ride.
      option: [Frame, "Small, Medium, Large"]
      praise: [The gears were set up perfectly., Hills feel shorter than they did.]
      gripe: [The saddle is a plank., The brakes squeal in the wet.]
      models: |
        Spokewell Town Bicycle | 449 | Mudguards, rack and dynamo lights come fitted.
        Spokewell Gravel Bicycle | 899 | Wide tyres for towpaths and farm tracks.
        Spokewell Single-Speed Bicycle | 329 | Almost nothing to adjust.
        Velomar Touring Bicycle | 1049 | A steel frame with mounts for four bags.
        Velomar Step-Through Bicycle | 479 | Easy to mount with a child seat on.
        Velomar Road Bicycle | 1199 | Carbon forks and twenty-two gears.
    flashlight:
      text: Rainproof, with a lock that stops it turning on in a bag.
      praise: [The beam reaches the end of the field., One charge lasted our whole trip.]
      gripe: [I have to click through strobe to turn it off., It gets hot on full power.]
      models: |
        Glimmet Pocket Flashlight | 18 | No longer than a finger.
        Glimmet Search Flashlight | 64 | Throws a spot three hundred metres.
        Glimmet Wind-Up Flashlight | 16 | A minute of winding gives twenty of light.
        Tarnhollow Camp Flashlight | 27 | Slides open into a lantern.
        Wyndle Red-Beam Flashlight | 23 | Spares your night vision for stargazing.
        Torvik Magnetic Flashlight | 25 | Sticks under a bonnet or a sink.
Garden and Tools:
  about: For the shed, the border and the odd job.
  sellers: [2, 10]
  kinds:
    drill:
      text: Has a keyless chuck, a work light and a carrying case.
      safety: Wear eye protection. Check for cables and pipes before drilling.
      praise: [It built a whole deck on two charges., The clutch is gentle enough for flat-pack.]
      gripe: [The chuck wobbles., It stalls in brick.]
      models: |
        Torvik 12V Drill | 59 | Short enough to work inside a cupboard.
        Torvik 18V Combi Drill | 119 | A hammer setting for masonry.
        Torvik Corded Drill | 45 | Always ready, never flat.
        Brannock-Hale Brushless Drill | 169 | Runs cooler and longer under load.
        Brannock-Hale Angle Drill | 134 | Reaches between joists.
        Dunwick Starter Drill | 38 | Comes with thirty bits and a guide.
    hammer:
      text: The forged head is hardened at the face and guaranteed for life.
      praise: [My elbow feels no shock at all., It pulls bent nails cleanly.]
      gripe: [The grip turned sticky., The head came loose in dry weather.]
      models: |
        Brannock-Hale Claw Hammer | 24 | Sixteen ounces on a hickory shaft.
        Brannock-Hale Framing Hammer | 41 | A magnet holds the nail for you.
        Torvik Pin Hammer | 11 | For picture hooks and beading.
        Torvik Club Hammer | 19 | Drives stakes and cold chisels.
        Kessrin Upholstery Hammer | 28 | A narrow face for tacks.
        Dunwick Stubby Hammer | 9 | Lives in the kitchen drawer.
    planter:
      text: Has a drainage hole and a matching saucer. The plant is not included.
      praise: [It came through a hard frost without a crack., My fern has never looked better.]
      gripe: [The saucer seeps onto the sill., It is smaller than it looks.]
      models: |
        Claybeck Terracotta Planter | 17 | Porous clay lets roots breathe.
        Claybeck Glazed Planter | 29 | A deep, runny glaze over stoneware.
        Rootwell Self-Watering Planter | 24 | A reservoir covers a fortnight away.
        Rootwell Herb Planter | 15 | Narrow enough for a windowsill.
        Rootwell Patio Planter | 48 | Big enough for a dwarf apple tree.
        Pellam Orchid Planter | 21 | Slotted sides air the roots.
    watering can:
      text: The rose unscrews for rinsing.
      praise: [It balances well when full., The spray is soft enough for seedlings.]
      gripe: [It drips at the seam., The opening is awkward under a tap.]
      models: |
        Rootwell Galvanised Watering Can | 37 | Nine litres, dipped in zinc.
        Rootwell Indoor Watering Can | 18 | A thin spout slips under leaves.
        Sedgely Long-Reach Watering Can | 44 | Gets to the back of the bench.
        Sedgely Copper Watering Can | 56 | Handsome enough to leave out.
        Sedgely Child's Watering Can | 10 | Holds one litre, to limit the flooding.
        Dunwick Recycled Watering Can | 12 | Moulded from old milk crates.
    spade:
      text: A weatherproofed ash shaft, with treads that spare your boots.
      praise: [Wet clay slides right off., The length suits a tall person.]
      gripe: [The blade bent on a root., The varnish flaked in one season.]
      models: |
        Sedgely Digging Spade | 42 | Mirror-polished stainless steel.
        Sedgely Border Spade | 36 | A small head for crowded beds.
        Rootwell Transplanting Spade | 39 | Long and slim for lifting shrubs.
        Brannock-Hale Trench Spade | 47 | Cuts a neat channel for pipe.
        Tarnhollow Folding Spade | 21 | Stows under a car seat.
        Torvik Root Spade | 45 | Saw teeth run down both edges.
Toys and Baby:
  about: Playthings and nursery goods.
  sellers: [2, 11]
  kinds:
    bear:
      text: Embroidered eyes, and safe in the washing machine.
      praise: [My daughter will not sleep without it., It is still soft after many washes.]
      gripe: [It sheds fluff on everything., A seam opened under the arm.]
      models: |
        Tumblewick Classic Bear | 25 | Jointed arms and a ribbon.
        Tumblewick Pocket Bear | 9 | Small enough to go to school in secret.
        Tumblewick Giant Bear | 69 | A metre tall and good to lean on.
        Nodkin Lullaby Bear | 32 | Hums for twenty minutes when hugged.
        Nodkin Organic Cotton Bear | 28 | Undyed, for the very young.
        Pipwhistle Warming Bear | 23 | Holds a wheat bag for cold nights.
    blocks:
      text: Sanded smooth, coloured with water-based paint and packed in a cotton bag.
      praise: [They come out every single day., The pieces are cut true and stack high.]
      gripe: [The paint chips at the corners., There are too few long pieces.]
      models: |
        Pipwhistle Alphabet Blocks | 27 | Letters on two sides, animals on four.
        Pipwhistle Castle Blocks | 44 | Arches, turrets and a drawbridge.
        Pipwhistle Counting Blocks | 22 | Each is as tall as its number.
        Nodkin Cork Blocks | 31 | Fall without a sound.
        Tumblewick Balance Blocks | 19 | Odd facets make every tower a puzzle.
        Tumblewick City Blocks | 38 | Shops, flats and a fire station.
    kite:
      text: Comes with fifty metres of line on a winder.
      safety: Fly well away from power lines and roads.
      praise: [It lifts in the lightest breeze., It survived a dozen nosedives.]
      gripe: [The line tangles at once., A spar snapped on the first outing.]
      models: |
        Skylarch Diamond Kite | 16 | The shape every child draws.
        Skylarch Stunt Kite | 39 | Two lines for loops and dives.
        Skylarch Pocket Kite | 10 | No spars, so it stuffs in a pouch.
        Wyndle High-Wind Kite | 34 | Vented for blustery coasts.
        Pipwhistle Paint-Your-Own Kite | 14 | A blank sail and six colours.
        Skylarch Glow Kite | 28 | The tail shines at dusk.
    car:
      text: Rubber tyres run quietly on wooden floors.
      safety: Not for children under three. Small parts.
      praise: [It has been down the stairs and lived., It rolls the whole length of the hall.]
      gripe: [A wheel came off in a week., The stickers peel.]
      models: |
        Pipwhistle Wooden Toy Car | 12 | Carved from one piece of maple.
        Zoomlet Pull-Back Car | 7 | Drag it back and let it go.
        Zoomlet Remote Rally Car | 46 | Real suspension for the garden.
        Zoomlet Solar Car | 21 | A kit that runs on a sunny path.
        Tumblewick Take-Apart Car | 24 | Chunky bolts and a toy spanner.
        Zoomlet Taxi Car | 9 | Doors and boot all open.
    stroller:
      text: Has a five-point harness, a foot brake and a rain cover.
      safety: Always fasten the harness. Do not hang bags on the handle.
      praise: [I can fold it with a baby on my hip., It steers with one finger.]
      gripe: [The basket is hard to reach., The front wheels judder on cobbles.]
      models: |
        Nodkin City Stroller | 229 | Narrow enough for a bus aisle.
        Nodkin Cabin Stroller | 189 | Fits an overhead locker.
        Nodkin Lie-Flat Stroller | 299 | Suitable from birth.
        Ambleby Jogging Stroller | 349 | Air tyres and a hand brake.
        Ambleby Twin Stroller | 429 | Two seats that pass through one door.
        Ambleby Umbrella Stroller | 69 | A light spare for grandparents.
Health and Beauty:
  about: Skin care, supplements and bathroom basics.
  sellers: [2, 12]
  kinds:
    jar:
      text: Sixty tablets. A food supplement does not replace a varied diet or treat any illness.
      safety: Do not exceed the stated dose. Ask a pharmacist if you take medicine.
      praise: [They are small and easy to swallow., There is no aftertaste.]
      gripe: [Several were crumbled in the jar., The cap defeats adults too.]
      models: |
        Vitarra Vitamin D Tablets | 9 | One a day through the darker months.
        Vitarra Magnesium Tablets | 13 | A citrate form that is easy on the stomach.
        Vitarra Iron Tablets | 10 | With vitamin C to help absorption.
        Meadowsend B12 Tablets | 11 | Made for plant-based diets.
        Meadowsend Zinc Tablets | 8 | No colours or sweeteners.
        Meadowsend Multivitamin Tablets | 15 | Twenty nutrients at sensible levels.
    tube:
      text: Dermatologist tested, in a recyclable tube.
      safety: For external use only.
      praise: [It sinks in with no grease., A little goes a long way.]
      gripe: [The scent is stronger than I expected., The cap cracked in my bag.]
      models: |
        Oatlea Hand Cream | 8 | Oat and shea for cracked knuckles.
        Oatlea Night Cream | 21 | Rich, plain and unperfumed.
        Solavie SPF 50 Sun Cream | 16 | Leaves no white cast.
        Solavie After-Sun Cream | 12 | Cooling aloe and cucumber.
        Meadowsend Foot Cream | 10 | Peppermint, with urea for hard skin.
        Oatlea Shaving Cream | 11 | Lathers with or without a brush.
    soap:
      text: Cold-processed, cured for six weeks and wrapped in paper.
      praise: [One bar lasted two months., My skin no longer feels tight.]
      gripe: [It turns to mush in the dish., There is hardly any lather.]
      models: |
        Oatlea Goat Milk Soap | 6 | Mild enough for faces.
        Oatlea Olive Oil Soap | 5 | Three ingredients and no scent.
        Emberlin Pine Tar Soap | 7 | Dark, smoky and old-fashioned.
        Meadowsend Lavender Soap | 6 | Flecked with whole buds.
        Sedgely Gardener's Soap | 7 | Poppy seeds scrub off the soil.
        Solavie Sea Clay Soap | 8 | Draws out oil without drying.
    toothbrush:
      text: Soft, rounded bristles. Change the head every three months.
      praise: [My hygienist noticed the difference., The small head reaches my back teeth.]
      gripe: [The bristles splayed in a fortnight., It will not stand up on the basin.]
      models: |
        Dentelle-Ray Sonic Toothbrush | 49 | Pauses to tell you when to move on.
        Dentelle-Ray Travel Toothbrush | 19 | The case doubles as its handle.
        Dentelle-Ray Sensitive Toothbrush | 5 | Extra-fine tips for sore gums.
        Meadowsend Bamboo Toothbrush | 4 | The handle goes on the compost.
        Nodkin First Toothbrush | 4 | A shield stops it going too far.
        Brisca Rotary Toothbrush | 34 | A light warns if you press too hard.
    perfume:
      text: Fifty millilitres in a refillable bottle.
      safety: Flammable. Keep away from heat.
      praise: [Strangers ask what I am wearing., It is still there on my scarf next day.]
      gripe: [It fades within the hour., The sprayer spits.]
      models: |
        Maravelle Rain Garden Perfume | 64 | Wet leaves and violet.
        Maravelle Library Perfume | 72 | Paper, leather and vanilla.
        Maravelle Neroli Perfume | 58 | Bright orange blossom.
        Emberlin Black Tea Perfume | 49 | Dry and a little smoky.
        Solavie Dune Perfume | 44 | Warm sand and sea holly.
        Emberlin Juniper Perfume | 49 | Cold, sharp and green.
Books and Stationery:
  about: Reading, writing and making music.
  sellers: [13, 2]
  kinds:
    book:
      text: Printed on acid-free paper with a sewn binding.
      option: [Format, "Paperback, Hardback"]
      praise: [I finished it in two sittings., I have already lent it to three people.]
      gripe: [The middle chapters drag., The type is tiny.]
      models: |
        Inkmoor Book of Weeknight Suppers | 24 | Ninety dinners with one pan to wash.
        Inkmoor Book of Hedgerow Birds | 18 | Arranged by song as well as by colour.
        Inkmoor Book of Mending | 21 | Darns, patches and honest repairs.
        Foxglade Atlas of Lost Canals | 35 | Forty waterways, and how to walk them.
        Foxglade Winter Ghost Stories | 14 | Twelve new tales for long evenings.
        Foxglade Guide to the Night Sky | 19 | A chart for each month, with no telescope needed.
    notebook:
      text: Opens flat, with numbered pages and an elastic band.
      praise: [Fountain pen ink does not show through., The cover has survived a year in my bag.]
      gripe: [Pages began to fall out., The lines are printed too dark.]
      models: |
        Quirewell Dotted Notebook | 16 | A faint grid for lists and sketches.
        Quirewell Ruled Notebook | 14 | Narrow lines and a proper margin.
        Quirewell Waterproof Notebook | 12 | Takes pencil in a downpour.
        Inkmoor Recipe Notebook | 18 | Tabbed, with wipe-clean covers.
        Foxglade Five-Year Notebook | 22 | A few lines for each day.
        Quirewell Music Notebook | 13 | Staves on the left, lines on the right.
    pen:
      text: Refillable, and supplied with black ink.
      praise: [It starts at once after weeks in a drawer., My handwriting looks better already.]
      gripe: [It skips on quick strokes., The clip snapped off.]
      models: |
        Nibbet Student Fountain Pen | 19 | A shaped grip teaches a relaxed hold.
        Nibbet Brass Fountain Pen | 68 | Short in the pocket, full length when posted.
        Nibbet Italic Pen | 24 | A square nib for cards and envelopes.
        Quirewell Gel Pen | 5 | Dries fast enough for left-handers.
        Quirewell Drafting Pen | 8 | A steady line a third of a millimetre wide.
        Nibbet Rollerball Pen | 29 | Takes ordinary ink cartridges.
    globe:
      text: Thirty centimetres across, on a weighted stand.
      praise: [The children quiz each other at breakfast., It spins smoothly and stops where you leave it.]
      gripe: [The halves do not meet at the equator., Small islands are unreadable.]
      models: |
        Meridel Classroom Globe | 39 | Clear borders and capital cities.
        Meridel Relief Globe | 62 | Mountains you can feel.
        Meridel Illuminated Globe | 74 | Shows ocean currents when lit.
        Meridel Moon Globe | 55 | Names five hundred craters.
        Foxglade Cork Globe | 48 | Comes with pins for your travels.
        Foxglade Star Globe | 58 | All eighty-eight constellations.
    guitar:
      text: Set up before dispatch, with a padded bag and spare strings.
      praise: [It holds its tuning for days., The action is low and kind to fingers.]
      gripe: [The fret ends are sharp., The low string buzzes.]
      models: |
        Larchtone Parlour Guitar | 219 | A small body with a sweet, dry voice.
        Larchtone Dreadnought Guitar | 329 | Solid spruce, loud enough for a pub.
        Larchtone Classical Guitar | 179 | Nylon strings and a wide neck.
        Fretwick Half-Size Guitar | 79 | For players from six years old.
        Fretwick Travel Guitar | 149 | Goes in the cabin with you.
        Fretwick Electro-Acoustic Guitar | 289 | A pickup and tuner are built in.
Pantry and Pets:
  about: Good things for the cupboard, and for the animals.
  sellers: [14, 2]
  kinds:
    coffee:
      text: Roasted on Mondays and packed in 250 g bags.
      option: [Grind, "Whole bean, Filter, Espresso"]
      praise: [The roast date was four days before it arrived., It is sweet enough to drink black.]
      gripe: [It is more sour than I like., The bag does not reseal.]
      models: |
        Rookery Breakfast Coffee | 11 | Toast and milk chocolate.
        Rookery Dark Roast Coffee | 11 | Treacle and smoke.
        Rookery Decaf Coffee | 12 | Decaffeinated with water alone.
        Highfold Washed Coffee | 15 | Lemon, jasmine and a clean finish.
        Highfold Natural Coffee | 16 | Dried in the fruit, and tastes of blueberries.
        Highfold Cold Brew Coffee | 13 | Blended for a night in the fridge.
    honey:
      text: Coarsely filtered and never heated. It will set with time.
      safety: Not for babies under twelve months.
      praise: [It tastes of actual flowers., We scraped the jar clean in a week.]
      gripe: [The jar arrived sticky., It had set rock hard.]
      models: |
        Skepton Wildflower Honey | 9 | From hives beside old hay meadows.
        Skepton Heather Honey | 14 | Thick, dark and slightly bitter.
        Skepton Creamed Honey | 10 | Spreads without running off the toast.
        Skepton Chilli Honey | 11 | For pizza and sharp cheese.
        Highfold Chestnut Honey | 13 | Woody and barely sweet.
        Highfold Lime Blossom Honey | 12 | Pale, with a hint of mint.
    chocolate:
      text: Made from the bean in small batches. A 90 g bar.
      safety: Made in a kitchen that handles milk, peanuts and tree nuts.
      praise: [It has a proper snap., Two squares would do but I eat six.]
      gripe: [It arrived melted and reset., The texture is gritty.]
      models: |
        Cocoabel 70% Dark Chocolate | 6 | Red fruit and a long finish.
        Cocoabel Sea Salt Chocolate | 6 | Flakes are scattered on the back.
        Cocoabel Hazelnut Chocolate | 7 | Whole nuts, roasted dark.
        Cocoabel Oat Milk Chocolate | 6 | Creamy, with a biscuit note.
        Rookery Espresso Chocolate | 7 | Ground with our breakfast blend.
        Skepton Honeycomb Chocolate | 7 | Shards of cinder toffee in every square.
    bowl:
      text: A rubber ring keeps it from sliding. Safe in the dishwasher.
      praise: [Even our labrador cannot tip it., It rinses clean in seconds.]
      gripe: [The rubber ring comes off., My cat took one look and left.]
      models: |
        Wagstead Steel Dog Bowl | 12 | Double-walled to keep water cool.
        Wagstead Slow Feeder Bowl | 15 | Ridges turn ten seconds into ten minutes.
        Wagstead Travel Bowl | 8 | Folds flat and clips to a lead.
        Purrow Shallow Cat Bowl | 10 | Wide enough to spare the whiskers.
        Purrow Raised Cat Bowl | 17 | Easier on an old neck.
        Claybeck Rabbit Bowl | 11 | Too heavy to be thrown about.
    birdhouse:
      text: Untreated timber, with a panel that opens for autumn cleaning.
      praise: [Blue tits moved in within a fortnight., The wood is thick and well joined.]
      gripe: [The roof split in the sun., No fixings are supplied.]
      models: |
        Wrenhaven Cedar Birdhouse | 24 | Weathers to silver.
        Wrenhaven Sparrow Terrace Birdhouse | 36 | Three rooms for sociable birds.
        Wrenhaven Camera Birdhouse | 89 | Watch the nest from your sofa.
        Wrenhaven Open-Front Birdhouse | 19 | The kind that robins prefer.
        Sedgely Slate-Roof Birdhouse | 32 | A steel plate guards the hole.
        Pipwhistle Birdhouse Kit | 16 | Six pieces and a bag of nails.
