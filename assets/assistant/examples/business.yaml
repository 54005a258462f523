# Model-written statements of the kinds that people who share a home or a workplace make to each other.

# Who takes on what.
- labels: { confided: false }
  texts: |
    I'll sweep the yard.
    I'll sort out the invoices.
    I can drive the minibus.
    I'll update the spreadsheet.
    Leave the ironing to me.
    I'll chase the supplier about the paint.
    I'll draft the newsletter.
    I'll test the new build.
    Put me down for the raffle stall.
    I'll patch the server tonight.
    I'll repair the puncture.
    I'll do the slides, and you do the handout.
    I'm happy to take the minutes.
    I'll scrub the pans.
    I'll water the seedlings.
    I'll phone the caterers.
    I'll lay the table, then.
    I can cover the front desk.
    I'll take the early shift.
    I'll restock the shelves.
    I'll rewire the lamp.
    I'll review the pull request.
    I'll groom the ponies.
    I'll proofread the brochure.
    Then I'll weed the borders.
    I'll fetch the folding chairs.
    I'm on bins this week.
    I'll handle the refunds queue.
    I'll tune the guitars.
    I'll mark out the pitch.
    I'll clear the gutters on Saturday.
    I'll translate the menu.
    I'm bringing the dessert.
    I'll print the name badges.
    I'll debug the checkout page.
    I'll defrost the mince.
    I'll look after the tombola.
    I'll strip the beds.
    I'll label the boxes.
    Count me in for the litter pick.

# What people would like, order or propose.
- labels: { confided: false }
  texts: |
    I'd like the window seat.
    I'd go for the green tiles.
    I vote for bowling.
    I fancy a curry tonight.
    I'd prefer the morning slot.
    I'd rather take the ferry.
    Lentil soup for me, please.
    Mine's a flat white.
    I'll have the quiche.
    I want to see the penguins first.
    I'd like to do my talk on Tuesday.
    I'd sooner meet in June.
    I'd drop the search feature.
    We should paint the hall yellow.
    I say we hire a skip.
    I think we should hold the fair indoors.
    We could move the sofa to the other wall.
    My pick is the jazz playlist.
    I'd like a blanket, please.
    I want waffles on Sunday.
    I'd choose the smaller logo.
    Let's go camping at half term.
    I reckon we should order more chairs.
    I'd like to go ice skating.
    Make mine a veggie burger.
    I'd rather do the project on bees.
    I'd love a picnic by the river.
    My suggestion is a shorter agenda.
    I think the answer is forty-two.
    I think the longest river is the Nile.
    My guess is that it's Jupiter.
    I believe it was built by the Normans.
    I make it eighty-four.
    I'd say it's a kestrel.

# What is broken, or out of the ordinary.
- labels: { confided: false }
  texts: |
    The scanner keeps jamming.
    The tap in the cloakroom is dripping.
    The lift is out of order.
    One of the hob rings has packed up.
    The projector won't turn on.
    The fridge is humming loudly.
    The smoke alarm was beeping all night.
    The treadmill belt is slipping, so stay off it.
    Don't use the ladder, a rung is cracked.
    Nobody touch the kiln, it's still hot.
    The left oven is running cold.
    It's freezing in this room.
    It's awfully stuffy in here.
    There's a horrible smell from the drain.
    There's a puddle under the sink.
    There's a wasp nest in the porch.
    The wifi drops out upstairs.
    The till is frozen again.
    The back door sticks.
    A bulb has blown on the landing.
    The zip has come off my jacket.
    My chair has lost a wheel.
    The van has a flat tyre.
    The mower is out of petrol.
    The scales need calibrating.
    The extractor fan rattles.
    The radiator by the window is stone cold.
    The build is failing on the main branch.
    The sun is in my eyes here.
    The radio is far too loud.
    The floor is wet by the entrance.
    The fence blew down in the night.
    The microscope is out of focus, so don't rely on it.
    The dishwasher leaked this morning.
    Sorry, I knocked over the watering can.
    I dropped a plate, so mind the floor.

# What has run out, arrived or been found.
- labels: { confided: false }
  texts: |
    We're out of printer paper.
    We're down to the last box of bandages.
    We're running low on flour.
    There's no more decaf.
    The saline is on back order until Monday.
    We have no ibuprofen in stock until the delivery.
    I used the last of the butter.
    We've nearly finished the sandpaper.
    They had no limes, so I got lemons.
    The shop was out of rye, so I bought sourdough.
    They sent blue folders instead of red.
    The parcel came and it's in the porch.
    The fresh towels are in the airing cupboard.
    The spare batteries are in the second drawer.
    The new aprons are on the hook by the pantry.
    The extension lead is behind the stage.
    The bibs are in the kit bag.
    The forms are in the tray on my desk.
    I've found a scarf in the changing room.
    Someone has left an umbrella in the lobby.
    I found a set of keys by the gate.
    There's a watch in lost property.
    I picked up a glove in the car park.
    A pair of glasses has been handed in.
    It's on top of the piano.
    They're in the basket by the stairs.
    The pallets are in the loading bay.
    We need more staples.
    The cones are in the store room.
    The seed trays are in the greenhouse.

# What is happening when, and what has changed.
- labels: { confided: false }
  texts: |
    The inspector is coming on Monday, not Tuesday.
    The electrician will be here at noon.
    The agent is coming round on Friday to check the meters.
    The farrier is due at ten.
    Choir is off tonight, and there's a quiz instead.
    Swimming is cancelled, so we're doing rounders.
    The customer has brought the review forward to Wednesday.
    The workshop has been put back an hour.
    The coach leaves at a quarter to nine.
    The fire drill is at eleven.
    Training is on the top field today.
    The stand-up is in the small room from now on.
    Sound check begins at five.
    The deadline is the ninth, not the sixth.
    The water will be off between two and four.
    The photographer comes tomorrow morning.
    Everyone needs wellies for the outing.
    The market is shut on Monday.
    Today's special is mushroom pie.
    The auditors are in next week.
    The chimney sweep has rebooked for Thursday.
    The match has been moved to the away ground.
    Lunch is in the conservatory today.
    The road is closed, so come by the lane.
    The gentleman in room two can't have dairy.
    The party by the window wants no garlic.
    One of the children on the trip is coeliac.
    The guest speaker doesn't eat pork.
    Three minutes on the fish.
    The shop is quiet at last.
    That's the last customer gone.
    That's the final lap done.
