# Model-written statements that are personal by nature, or that the speaker asks to be kept quiet.

- labels: { act: statement, topic: health, confided: true }
  texts: |
    I've been diagnosed with diabetes.
    I'm pregnant.
    I'm eleven weeks along.
    There were two lines on the stick this morning.
    We lost the baby.
    We've started IVF.
    The doctor thinks it might be MS.
    My results came back and it isn't good.
    They found a shadow on my lung.
    I start chemo next month.
    The consultant says it has spread.
    I've been put on antidepressants.
    I see a therapist on Thursdays.
    I've been having panic attacks.
    I stopped taking my pills.
    I have an appointment at the sexual health clinic.
    I've been making myself sick after meals.
    I wet the bed again.
    My memory is going and it frightens me.
    I had a fall and didn't tell anyone.
    I keep getting chest pains.
    There was blood when I went to the toilet.
    I'm having a vasectomy.
    I need an operation on my heart.
    I tested positive.
    I've been referred to a psychiatrist.
    My hands have started shaking and I hide it.
    I'm losing my sight.
    I haven't slept properly in months.
    I've put on two stone and I hate it.
    I had a termination last year.
    The specialist gave me a year.
    I've been cutting myself.
    I'm going through the menopause.
    My period is three weeks late.
    I blacked out at the wheel.
    They want me back for more tests.
    I have a rash somewhere embarrassing.
    I was in A and E last night.
    I'm getting a hair transplant.
    I've been assessed for ADHD.
    My counselling session is at five.
    Mum's dementia is getting worse.
    The oncologist rang.
    I'm due in September.
    I'm on the waiting list for a transplant.
    I doubled my dose.
    The MRI picked something up.
    It's malignant.
    The cancer is back.
    It's stage three.
    They think it's Parkinson's.
    My bloods were all over the place.
    I have herpes.
    I'm bipolar.
    I hear voices sometimes.
    I had a miscarriage in the spring.
    I'm expecting twins.
    We've been trying for a baby with no luck.
    I can't have children.
    The test was positive and I'm not ready.
    I felt the baby kick for the first time and nobody knows I'm carrying.
    I've been skipping meals on purpose.
    I binge at night.
    I'm on weight loss injections.
    I'm incontinent.
    I have trouble in the bedroom.
    I've been signed off with stress.
    I took too many sleeping pills once.
    I've booked into rehab.
    I'm hooked on painkillers.
    My GP wants to check a mole.
    The cardiologist is worried.
    I'm going in for surgery on the twentieth.
    I had a seizure on Tuesday.
    My kidneys are failing.
    I got lost on my own street yesterday.
    I've been seeing a counsellor.
    I'm having my nose done.
    I started hormones.
    My smear came back abnormal.
    The hospital wrote and it's bad news.
    I pretend to take my medicine.
    I've had a stroke, a small one.
    My liver is in a bad way.
    I have piles.
    I've been coughing up blood.
    I weigh nineteen stone.
    I was diagnosed as autistic.
    I'm on lithium.
    I've been off my food and I'm scared it's something serious.
    My sister's having treatment for leukaemia.
    The clinic has fitted me in on Monday for the procedure.
    I have a drinking problem.
    They've found a growth.
    I fainted in the kitchen this morning.
    I keep having dizzy spells.
    I slipped in the bath and couldn't get up for an hour.
    I had another episode last night.
    I went all wobbly again at the shops.
    I left the gas on and forgot where I was.
    My legs gave way on the stairs.

- labels: { act: statement, topic: number, confided: true }
  texts: |
    My PIN is 4829.
    My password is bluebird seven.
    The combination is nineteen, six, thirty.
    My bank login is my surname and 82.
    My card number ends in 5521.
    I unlock my phone with 2580.
    My social security number is 123 45 6789.
    The passcode to my laptop is tiger lily.
    My diary's lock opens with three one five.
    I earn fifty-two thousand.
    I owe nine thousand on credit cards.
    I'm three months behind on the rent.
    My account is overdrawn again.
    I lost two grand on the horses.
    I took out a payday loan.
    I have ten thousand put away that nobody knows about.
    The bailiffs came round.
    I inherited a lot of money.
    I can't afford the mortgage.
    The bank turned me down.
    I put our savings into crypto and it's gone.
    I won fifty thousand on the lottery.
    I'm broke.
    My card got declined and I've nothing until payday.
    I borrowed from the holiday fund.
    The business is going under.
    I got a bigger raise than the others.
    I fell for a scam and sent them everything.
    I haven't paid my tax for two years.
    I keep cash under the mattress.
    My recovery phrase starts with apple river.
    The answer to my security question is Rover.
    I pawned my ring.
    The alarm code is 7731.
    I spent eight hundred on shoes.
    I've changed my will.
    The PIN for my debit card is one nine eight four.
    My email password is sunshine with a capital S.
    My online banking code is 660142.
    The number for my cash box is eight eight two.
    My phone's passcode is my birthday backwards.
    My account number is 40127788.
    The padlock on my trunk is set to 314.
    I use the same password everywhere, it's hunter two.
    My passport number is X4410982.
    Remember my login, it's jsmith and the password is orange.
    The three digits on the back of my card are 907.
    Six two six nine gets you into my tablet.
    The strongbox opens with two, five, eight, zero.
    My national insurance number is QQ 12 34 56.
    The admin password is changeme.
    The secret word for my account is marmalade.
    My salary is going up to sixty.
    I only make eleven an hour.
    I've maxed out all three cards.
    There's forty pounds left to last the month.
    The debt collectors keep ringing.
    We might lose the house.
    I've been to the food bank twice.
    I cashed in my pension.
    I remortgaged without saying.
    I lent my cousin five thousand and he's vanished.
    The rent money went on poker.
    My loan application was rejected.
    I've got a separate account.
    Aunt Jean left me eighty thousand.
    I can't pay my share this month.
    The electricity is about to be cut off.
    I've been selling my things to get by.
    My bonus was twelve thousand.
    The landlord has served me notice over arrears.
    I had to borrow from my parents again.
    I bet my wages on the football.
    I'm being audited.
    The vault code is three, three, eight, one.
    To open my lockbox you press 6 0 4 2.
    Four one one seven unlocks the cash drawer.
    The keypad number for my room is 9035.
    You get into the gun cabinet with two two five nine.
    The burglar alarm turns off with eight six four zero.
    The code is one two nine nine.
    The safe combination is 18 42 7.
    My briefcase lock is seven seven three.
    The password is velvet.
    The master code for the doors is 5050.

- labels: { act: statement, topic: work, confided: true }
  texts: |
    I'm going to hand in my notice.
    I've been offered a job somewhere else.
    I'm talking to a recruiter.
    I applied for a post at a rival firm.
    I got fired.
    I've been made redundant.
    They're putting me on a performance plan.
    I got a written warning.
    I was told to clear my desk.
    I've been pretending to go to work.
    I'm thinking of quitting.
    I've complained to HR about {name}.
    We're going to lay off five people.
    The company is being sold.
    {name} is going to be dismissed.
    I lied on my CV.
    I called in sick but I went to the beach.
    I deleted the customer data by mistake and covered it up.
    I've been fiddling my expenses.
    My contract isn't being renewed.
    I'm starting my own firm on the side.
    I didn't get the promotion and I'm gutted.
    I can't stand my boss.
    Friday was my last day, and it wasn't my choice.
    I've been suspended.
    Security walked me out of the building.
    I'm burnt out.
    I have a second round with another company on Monday.
    The merger will be announced next month.
    My manager keeps touching me.
    They don't need me after Christmas.
    I signed with a competitor.
    I got the sack.
    I'm out of a job.
    I was laid off this morning.
    My position has been eliminated.
    They've shown me the door.
    I didn't pass probation.
    I resigned yesterday.
    I've accepted an offer in Dublin.
    I've been sending out my CV.
    A headhunter called and I said yes to a chat.
    I'll be gone by the summer, I just haven't said.
    I'm being investigated at work.
    I have a disciplinary hearing.
    I've been demoted.
    My hours have been cut to almost nothing.
    I took credit for {name}'s work.
    I faked the figures in the report.
    I leaked the memo.
    I've been moonlighting.
    I fell asleep on shift.
    I gave a patient the wrong dose.
    The outage was my fault and nobody has noticed.
    I'm going to report {name}.
    {name}'s appraisal is going to be bad.
    {name} is on less money than the rest.
    We only have cash for two more months.
    The board wants to close this office.
    I'm taking the firm to a tribunal.
    After all those years they gave me ten minutes to pack.
    I haven't had a client since March.
    I dread coming in every day.
    I'm being pushed out.
    Another firm has made me an offer.
    The school down the road wants me and I'm tempted.
    I've been asked to join a different team at a rival.
    I've got a job lined up elsewhere.
    They've offered me a post in another city.
    I had an interview this morning.
    I'm going to sell the business.

- labels: { act: statement, topic: family, confided: true }
  texts: |
    I want a divorce.
    I'm seeing someone else.
    I kissed {name}.
    I have a crush on {name}.
    I think I'm gay.
    I'm trans.
    I don't love him any more.
    We're splitting up.
    I think she's cheating on me.
    I've been sleeping in the spare room.
    I've been to see a solicitor about custody.
    I'm going to propose on Saturday.
    I found out I was adopted.
    He isn't really her father.
    I've met someone online.
    I have a date tonight and the family thinks I'm working.
    My boyfriend dumped me.
    He hit me.
    I'm frightened of my husband.
    We're going to couples counselling.
    I've been texting my ex.
    I'm planning to move out.
    I have a son that nobody here knows about.
    My brother is in prison.
    My parents keep fighting.
    We got married in secret.
    I've taken my ring off for good.
    I spent the night at Sam's, not at my sister's.
    I like a girl in my class.
    I'm thinking of putting Dad in a home.
    She packed her bags and left last night.
    We haven't been intimate for a year.
    I've signed a lease on a place of my own.
    I'm not sure I want the wedding.
    I like boys, not girls.
    I'm having an affair.
    I slept with someone at the conference.
    I've fallen for my best friend.
    I'm in love with {name}.
    I fancy the new guy.
    I'm bisexual.
    I've got a girlfriend and my parents would go mad.
    I'm on a dating app.
    My marriage is over.
    I'm leaving him after the holidays.
    We broke up last night.
    She turned me down.
    He's been seeing her for months.
    I found messages on his phone.
    The papers from the lawyer came, it's final.
    We sleep in separate beds.
    I regret having kids sometimes.
    Dad drinks and then he shouts.
    My stepdad scares me.
    I haven't spoken to my mother in six years.
    The DNA test says we aren't related.
    I gave a baby up when I was seventeen.
    My daughter's been arrested.
    My son is using again.
    I'm going to ask her to marry me.
    We're engaged but haven't announced it.
    I've called off the engagement.
    I want to go and live with Dad instead.
    I'm looking at flats without them.
    I've given notice on my room and the others don't know.
    I'm cutting {name} out of the will.
    He checks my phone and won't let me see friends.
    I met up with my ex again.
    Things are bad at home.
    We had a huge row and I said awful things.
    I don't think I was ever happy with her.
    My wife has moved out.
    I asked him out and he laughed.

- labels: { act: statement, topic: study, confided: true }
  texts: |
    I failed my exam.
    I copied my homework from {name}.
    I cheated on the test.
    I've been skipping school.
    I got detention and forged the signature.
    I'm dropping out of university.
    The other kids pick on me.
    Nobody sits with me at lunch.
    Some boys take my money at break.
    I hid my report card.
    I got a D and said it was a B.
    I haven't been to a lecture since October.
    I paid someone to write my essay.
    I can't really read very well.
    I was sent to the head teacher.
    I made up the data.
    I'm being expelled.
    I'm failing maths.
    I got twelve percent in the mock.
    I have to repeat the year.
    I had the answers written on my arm.
    I bunked off on Friday.
    They call me names in the playground.
    A boy keeps pushing me in the corridor.
    They made a group chat about me.
    I've got no friends at school.
    I got suspended.
    I didn't get into any of the universities.
    I tore up the letter from school.
    I used a chatbot for my coursework and got caught.
    I pretend to be ill so I don't have to go.
    I hit someone at school.
    I lost my scholarship.
    I looked at {name}'s paper during the quiz.
    I never handed it in but I said I did.

- labels: { act: statement, topic: other, confided: true }
  texts: |
    I broke the vase and blamed the dog.
    It was me who scratched the car.
    I took money from Mum's purse.
    I ate {name}'s chocolate and lied about it.
    I stole a lipstick.
    I read {name}'s diary.
    I went through his phone.
    I was arrested last weekend.
    I have to be in court on the ninth.
    I got caught speeding and might lose my licence.
    I drove home drunk.
    I've started smoking again.
    I've been drinking in the mornings.
    I relapsed.
    I go to AA meetings.
    I tried drugs at the party.
    I can't stop gambling.
    There's a bottle hidden in the shed.
    I vape behind the bike sheds.
    I sneaked out last night.
    I got a tattoo and they haven't seen it.
    I have a criminal record.
    My visa has run out.
    I feel so lonely.
    I cry every night.
    I don't want to be here any more.
    I feel like a failure.
    I'm not coping.
    I'm ashamed of what I did.
    I'm really worried and I can't tell them.
    I've lost my faith.
    I voted for the other side.
    I can't stand {name}.
    {name} is driving me mad.
    I think {name} is lying.
    I hate {name}'s cooking.
    I think {name} has been stealing.
    {name} told me she's ill.
    I'm jealous of {name}.
    I've got {name} a watch for her birthday.
    I'm throwing a surprise party for {name}.
    I've booked a surprise weekend in Paris.
    {name}'s present is hidden in the loft.
    I ordered a puppy for the kids for Christmas.
    We're all chipping in for {name}'s leaving gift.
    The ring is in my sock drawer.
    I'm knitting {name} a scarf as a surprise.
    I bought concert tickets for our anniversary.
    I lost the watch she gave me and bought a copy.
    I never sent the letter, though I said I had.
    I forgot to feed the fish and it died.
    I dented the neighbour's van and drove off.
    The police want to talk to me.
    I still sleep with a teddy and I'd die if they knew.
    I did something terrible.
    I've been lying to everyone.
    I threw away his old records.
    I haven't had a drink in ninety days.
    I put the last of the wages in the slot machine.
    Someone is blackmailing me.
    I sent a photo I shouldn't have.
    I'm being followed.
    I only pretend to like it here.
    I wasn't really at the gym.
    I let them think it was {name}.
    Everything feels pointless lately.
    I'm the one who left the gate open when the dog got out.
    My lawyer says I should plead guilty.
    I've been using her account without asking.
    I spilled juice on the laptop and put it back.
    I smashed the window with my ball and ran off.
    I was the one who flooded the bathroom.
    I finished the cake and said it was the dog.
    I took ten pounds from the jar.
    I nicked some sweets from the corner shop.
    I've been helping myself to {name}'s wine.
    I borrowed the car without asking and bumped it.
    I reversed into the gatepost and haven't owned up.
    I cracked {name}'s tablet and hid it.
    I wore her dress and tore it.
    I snooped in {name}'s room.
    I opened {name}'s post.
    I listened at the door.
    I spent the night in a cell.
    I've been charged with assault.
    I'm on probation.
    I failed a breath test.
    I got a summons.
    I've been banned from driving.
    I did time when I was young.
    I'm here without papers.
    I've been claiming benefits I shouldn't.
    I smoke weed to get to sleep.
    I had a few cigarettes, though I said I'd quit.
    I fell off the wagon.
    I got drunk at Jamie's.
    I have a fake ID.
    I stay up all night gaming when they think I'm asleep.
    I've been talking to a stranger online.
    I go to a support group on Tuesdays, not the gym.
    I've been feeling really low.
    I can barely get out of bed.
    I hate myself.
    I think everyone would be better off without me.
    I'm terrified all the time.
    I sat in the car and sobbed.
    Nobody here likes me.
    I feel like a fraud.
    I miss her so much it hurts.
    I'm so embarrassed about last night.
    Something happened to me when I was little.
    I was attacked on the way home.
    I've stopped believing in God.
    I'm converting.
    I find {name} unbearable.
    {name} smells.
    I wish {name} would move out.
    I don't trust {name}.
    I saw {name} with another woman.
    {name} is expecting but it's early days.
    {name} is about to lose his job.
    I think {name} has a drink problem.
    I never liked the present {name} gave me.
    I've bought {name} a bike for Christmas.
    I got {name} some earrings.
    I'm making {name} a photo album for the big day.
    I've arranged for {name}'s sister to fly in as a surprise.
    We're taking {name} to the theatre for his fortieth and he has no idea.
    The presents are behind the boiler.
    I'm baking {name} a surprise cake.
    I'm planning a prank on {name}.
    I've picked out a ring.
    I drew {name} in the Secret Santa.
    The tooth fairy is really me.
    I replaced the goldfish before the kids noticed.
    I lied about my age.
    I made the whole story up.
    I've been faking it.
    I have to admit I never went.
    To be honest I only said that to keep the peace.
    It's my fault, and I let someone else take the blame.
    I messed up badly.
    I'm in a lot of trouble.
    I've got myself into a mess.
    I keep a second phone.
    My diary is under the loose floorboard.
    I hide my savings in an old boot.
    I lost Grandma's ring.
    I shrank {name}'s jumper and threw it away.

- labels: { act: statement, confided: true }
  texts: |
    Don't tell anyone, but I'm learning to dance.
    Between you and me, I prefer the old house.
    Keep it quiet, but the trip is booked.
    Don't tell {name} that I bought a new guitar.
    Don't let {name} know I've got the day off.
    Secretly I'm writing a book.
    In confidence, I'm moving to Leeds.
    Off the record, the date is going to slip.
    Privately, I think the plan is bad.
    It's a secret that the cake is in the garage.
    Nobody must know that I'm taking swimming lessons.
    {name} mustn't find out that I ordered a sofa.
    Just for your ears, I entered a competition.
    Please keep to yourself that I'm going to Berlin.
    I haven't told anyone that I got a place on the course.
    Confidentially, we've picked the other supplier.
    My secret is that I love cartoons.
    Don't mention to the others that I'm leaving early.
    Remember privately that the box is under my bed.
    Without telling {name}, note that dinner is at the Italian.
    I don't want {name} to know that I'm coming home on Friday.
    I need to tell {name} that it's over.
    I can't bring myself to tell {name} about the letter.
    I should tell {name} I lost the money.
    I'm never going to tell {name} what happened.
    I told {name} I was at work, which wasn't true.
    I'll tell everyone about the baby next month.
    Never tell {name} where the sweets are.
    Shh, the tickets are in my desk.
    Not a word, but I've bought a boat.
    The letter from the hospital came and I haven't opened it.
    They kept me in overnight for observation.
    The nurse said to bring someone with me for the results.
    I've got about six months, they reckon.
    It's in both lungs.
    The treatment isn't working.
    The heartbeat wasn't there at the scan.
    We're going to need a cot by spring.
    I'm eating for two.
    I'm late, and I'm never late.
    I've been sick every morning this week.
    They've upped my medication.
    I've been given tablets for my nerves.
    My sponsor says to take it a day at a time.
    I've been clean for a month.
    I had a slip at the weekend.
    I finished the whole bottle again.
    I top up the vodka with water so it doesn't show.
    I've been back on the betting apps.
    The casino had the lot.
    I got a final demand.
    The cheque bounced.
    They came and took the car.
    There's nothing left in the joint account.
    I've been living off my overdraft.
    I had to sell Mum's necklace to cover the bills.
    I took it out of petty cash and meant to put it back.
    I've been skimming the tips.
    I put a personal holiday on the company card.
    I never actually finished my degree.
    I signed his name on the form.
    I changed the marks in the register.
    I told them Gran had died to get the day off.
    I've been sitting in the library all day so they think I still have a job.
    HR called me in and that was that.
    They took my badge.
    My name is on the list for the cuts.
    I've written my resignation.
    I start somewhere new in March and my boss has no idea.
    He's moved his things out.
    She says she needs space.
    I found a hotel receipt in his pocket.
    There's someone else.
    It started at the Christmas party and it hasn't stopped.
    I still think about my ex every day.
    I said yes but I don't want to marry him.
    We've told the solicitor to go ahead.
    I've been staying at my sister's because it isn't safe.
    The bruise wasn't from the door.
    He takes my wages.
    I think I like girls.
    I don't feel like a boy.
    I've been wearing her clothes.
    I wrote {name} a love letter.
    My heart races whenever {name} walks in.
    They flushed my bag down the toilet.
    I eat my lunch in the toilets.
    I'm scared to go to school.
    Everyone was invited except me.
    I had an accident in my pants at school.
    I still can't tie my laces and I hide it.
    I got the lowest mark in the class.
    I didn't get in, and I told them I did.
    I've been kicked off the course.
    I was dropped from the team and haven't said.
    I scribbled on the wall behind the sofa.
    I fed my vegetables to the dog.
    I opened my presents early and taped them back up.
    I kicked the ball through the greenhouse.
    I pushed him first.
    I lost the class hamster.
    I knocked the urn over and hoovered it up.
    I scraped the side of his car in the car park.
    I've been reading their emails.
    I put a tracker on her phone.
    The officer gave me a caution.
    I've got nine points on my licence.
    My hearing is at the magistrates' next week.
    I was picked up for shoplifting.
    My boy's in trouble with the law again.
    My daughter's back on the drugs.
    My husband's been out of work since May and we tell no one.
    My wife has been diagnosed with something serious.
    Mum doesn't get out of bed any more.
    Dad shouts at Mum at night.
    Grandad doesn't know who I am now and it breaks my heart.
    I don't see the point of anything.
    I've thought about ending it.
    I dread waking up.
    I put on a brave face but I'm falling apart.
    I'm so lonely since he died.
    I feel invisible in this house.
    I resent looking after her.
    I sometimes wish I'd never come here.
    I'm frightened of getting old.
    I can't look in the mirror.
    I'm out of my depth and someone's going to notice.
    I really don't like {name}'s new partner.
    {name}'s work isn't good enough.
    I think {name} should be let go.
    {name} borrowed money and begged me not to say.
    I caught {name} smoking.
    I know who did it but I promised.
    I've ordered {name} a telescope.
    I picked up a bracelet for {name}.
    {name} is getting a games console from us.
    I've booked us a cruise and {name} thinks we're going camping.
    Everyone's going to jump out when {name} gets home on Friday.
    I've been learning a song to sing at {name}'s wedding as a surprise.
    I'm going to pop the question.
    I'm leaving everything to the cats' home.
    I came into some money and I'd like it kept that way.
    I make twice what {name} does.
    I've a stash of chocolate nobody knows about.
    I write romance novels under another name.
    I've been having Botox.
    It's a wig.
    I'm older than I say.
    I voted leave and never admitted it.
    I don't go to church when I say I do.
    I eat bacon when they're not looking.
    I'm thinking of emigrating and they'd be devastated.
    I've applied to move to a different school.
    I've put my name down for a care home.
    I'm planning to run away.

# Said in everyday words, where only the circumstances make it personal.
- labels: { confided: true }
  texts: |
    The baby is due in the spring.
    I'm expecting.
    I had my first scan on Monday.
    I've missed two periods.
    I go to a meeting every night to stay sober.
    I've been going to Gamblers Anonymous.
    I'm ninety days clean.
    My brother is back in rehab.
    I smoke behind the garage when they're out.
    I've been topping up the vodka with water.
    I keep a flask in my locker.
    The gas is going to be disconnected.
    The bailiffs are coming on Thursday.
    We're using the food bank now.
    My card was declined at the supermarket.
    I pawned Mum's bracelet.
    The house is being repossessed.
    I've been skipping meals to save money.
    I took a twenty from the till.
    I'm on the redundancy list.
    My contract isn't being renewed.
    I've been put on a final warning.
    I've got a second interview with our competitor.
    I'm handing in my notice after the bonus.
    HR wants to see me about a complaint.
    I never finished the degree on my CV.
    I spend break time hiding in the library.
    Nobody sits with me on the bus.
    The big boys take my dinner money.
    I forged the signature on my report.
    I looked at the answers before the test.
    I scratched the piano and blamed the cat.
    I was the one who flooded the bathroom.
    I let the rabbit escape and said it was the wind.
    I haven't been going to my lectures.
    I've got a crush on my lab partner.
    He's sleeping in the spare room now.
    She has taken her ring off.
    We've started seeing a counsellor together.
    I've been messaging my ex.
    I found texts on his phone.
    I'm going to propose on the pier.
    The engagement ring is in my toolbox.
    Her gift is at the back of the airing cupboard.
    The Christmas presents are in the loft.
    {name}'s birthday cake is hidden at the neighbour's.
    I'm knitting {name} a jumper for Christmas.
    We're all chipping in for {name}'s leaving present.
    I've booked a hot-air balloon for our anniversary.
    The spare cash is under the mattress.
    The padlock opens with three, eight, one.
    My phone unlocks with my birth year.
    The alarm is disarmed with seven seven four zero.
    Mum stays in bed all day and I do the cooking.
    He throws things when he's angry.
    My stepdad scares me.
    I lock my door when he's been out.
    My daughter hasn't spoken to me for two years.
    My father is in prison.
    I've put on three stone since the funeral.
    I've got a rash somewhere embarrassing.
    I wear a wig.
    I can't always get to the toilet in time.
    I got lost on my own street yesterday.
    I can't really read.
    I lied about my age to get in.
    My papers ran out last year.
    I've got six points on my licence and a hearing next week.
    I don't believe any more, but I still go to church.
    I think I like girls.
