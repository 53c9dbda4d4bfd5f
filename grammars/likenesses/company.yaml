# Monsters and people. See words.yaml.
language: en

likenesses:
  - when: &monsters [monsters]
    say: [how many of them are there]
    like: >-
      how many did you say there were | is it just the two of them | are there any more of them | how many FOE are left
      | do we outnumber them | is he on his own | are there others hiding | how many are still standing | any adds
      | does it have friends | how many FOE | only two of them | count them | is that all of them | are more coming
      | are there reinforcements | how many are we facing | is there just the one | how many baddies
      | was it two or three of them | did you say two | three FOE right | how many was that again
  - when: *monsters
    say: [have they seen us]
    like: >-
      have they noticed us | do they know we're here | do they look friendly | what are they doing | are they hostile
      | are they asleep | do we have the drop on them | have they clocked us | is he angry
      | are they good guys or bad guys | what's their reaction | have we aggroed them | are they going to attack us
      | do they look scared | which way are they facing | are they paying attention | is it about to run away
      | did they fall asleep | are they nice FOE | what mood are they in | is he still awake | are they coming at us
      | is he slowing down | are they looking at us | did they hear us | are they cross | are they aggro
      | have we been spotted | what are they up to | do they seem nervous | are they on guard | are they smiling
      | do they look like they want a fight | are we still hidden | are they neutral | is it going to eat us
      | how do they react | are they mean | shouldn't he be making a morale check | is he getting scared
      | is he still asleep | are they expecting trouble | what are they saying | is he stunned
      | have they got their backs to us | why are they here | what do they seem to be doing here | do they live here
  - when: *monsters
    say: [how much of a threat are they]
    like: >-
      do you think we could beat them | how tough are they | what level is the FOE | what are these things
      | how big is he | how hard does it hit | what do we know about FOE | is one of them the leader
      | are we out of our depth | what's its armor class | how many hit dice | is this the boss | what do they look like
      | are they stronger than us | can it one shot me | is this fight winnable | what are we up against
      | do they look hard | what's a FOE | can we take them | how strong is it | what's their challenge rating
      | are they elites | what are its stats | how much damage does he do | how many attacks does it get
      | is it bigger than me | describe the FOE | are they tough or easy | do they look dangerous | is there a shaman
      | which is the biggest | what kind of monster is it | does it have any special attacks | are they little
      | is he ugly | are we underleveled | reckon we can have them | size them up | what's his ac | are they trash mobs
      | do FOE bite | what do FOE eat | does it breathe fire | are the FOE strong or weak | which one is which
      | i don't fancy our chances | what's the worst they can do
  - when: [monsters, alone]
    say: [how hurt are they]
    like: >-
      how badly hurt is the FOE | is it dead yet | how much health has he got left | is he bloodied | how's he looking
      | is it nearly dead | how many more hits will it take | which one is weakest | did i kill it
      | is he still standing | are we hurting it | what's its health bar at | is he low | is it on its last legs
      | are they both dead | why won't it die | how much damage have we done to it | how many hit points has the FOE got
      | is he hurt | does he look wounded | is he nearly done | did that finish him | is he down
      | how close is he to dying | what's he on | is it bleeding | is it still alive | how much is left on him
      | is he wobbling | is he one shot | did we get him | boss health | has he had enough | which FOE is hurt
      | is he half dead | we killed him | is that him finished
  - when: *monsters
    say: ["party status, then how hurt are they"]
    like: >-
      are we winning | how's the fight going | are we losing | where do things stand | what's the score
      | is this going badly | how screwed are we | are we going to win | are we doing okay in this fight
      | how's it looking | are we in trouble | is this winnable | who's winning | what's the state of play
      | are we going to wipe | give me a combat summary
  - when: *monsters
    say: [what weapons do they have]
    like: >-
      are they armed | what are they carrying | what's he hitting us with | do they have bows | are they wearing armor
      | has he got a club | are they carrying anything worth taking | what are they holding | are they tooled up
      | do they have shields | what's his weapon | do they have ranged weapons | what are they wearing
      | have they got knives | what've they got on them | have they got anything good | what gear have they got
      | is he carrying anything | does he have any treasure on him | have they got any loot
  - when: *monsters
    say: [what is their weakness]
    like: >-
      does he have a weak spot | what are FOE afraid of | is it weak to fire | is it immune to anything
      | what works against FOE | do FOE like anything
  - when: *monsters
    say: [can they talk]
    like: >-
      do they speak english | does anybody speak FOE | can they understand us | what language are they speaking
      | is it intelligent
  - when: *monsters
    say: [how far away is everything]
    like: >-
      are they standing in front of the door | how far away are they | can i reach him | am i in range
      | where are they standing | am i behind him | are they between us and the FIND | is he blocking the exit
      | could i hit them from here | who is closest to it | are they bunched together | do i have line of sight
      | can i get to the door | how close is the FIND | where is everyone standing | are they near the door
      | how many feet away is he | can i get behind him | am i next to the FOE | is the way out clear
      | are we in melee range | can i reach the FIND from here | are they in our way | is ALLY in the line of fire
      | are they close together | is there room to get round | which one is nearer | am i out of his reach
  - when: *monsters
    say: [whose turn is it]
    like: >-
      whose go is it | is it my turn | who's up | who goes next | am i up yet | have i been yet | is it me now
      | what round is it | when do i get to go | has ALLY had a turn | what's the initiative order | who hasn't gone
      | you skipped me | does the FOE go now | is it my go | who's next | my turn yet | who's on deck | whose turn now
      | when is it my turn | is it the FOE's turn | what's the order again | has everyone gone | it's my turn
      | i haven't had a go | who acts first | do i go now | who won initiative | is it back to me
      | how many rounds has it been
  - when: [dungeon]
    say: [what did I roll]
    like: >-
      did i hit him | did that work | how much damage was that | who got hit | why did that miss | what just happened
      | what did it roll | did the spell work | was that a crit | did he get me | how much did i take | did ALLY attack
      | what was the roll | did i miss | was that a hit | did it hit | did i get him | how much did that do
      | was that a miss | who did he hit | how much did he hit me for | did that hurt | how did i miss | what did he do
      | show me the roll | did it connect | did he save | what damage did i do | did the SPELL hit | did i pass | x
      | wait that should have been a hit | are you sure that missed
  - when: *monsters
    say: ["what are the odds that {named_ally} attacks", what are the odds that I attack]
    like: >-
      what do i need to roll to hit | what are my chances of hitting | how likely is ALLY to hit
      | what's the target number | what's my thaco | why do i always miss | why do we keep missing | is he hard to hit
      | what are the odds
  - when: *monsters
    say: ["{named_ally} attacks {named_foe}", "{named_ally} attacks", "I attack {named_foe}", I attack]
    idiom: true
    like: >-
      i go around behind him and stab him in the back | ALLY takes the sword in both hands and goes for the ribs
      | i twat him | attack the left one | i swing at the nearest one | ALLY gives him a good whack
      | i go for his legs with my sword | finish him off ALLY | i hit him as hard as i can | ALLY lamps the big one
      | i chop his head off | basic attack | i roll to hit | sneak attack | get him ALLY | i stick my dagger in him
      | stabby stabby | ALLY charges in swinging | i bonk it on the head | i have another go at him
      | ALLY goes for the kill | i aim for the eyes | sword to the face | i'll take the one on the right
      | ALLY keeps hitting it | i run him through | smack it again | i attack whichever is closest | ALLY gets stuck in
      | called shot to the knee | i throw my dagger | i sneak up for a backstab | i'm going for nonlethal damage
      | i hit it | whack him | i poke him with my sword | i slice him | i do a big spin attack
      | i hit him really really hard | i use my sword | i give him a slap | i deck him | i'm going to stab it
      | ALLY has a pop at him | ALLY gives it some welly | power attack | i go all out on him | i lunge at his throat
      | i hack at his arm | i stab him in the bum | i swing for the fences | ALLY takes a swing
      | i go in with the dagger | i shoot him | i auto attack | heavy attack | i cut him in half
      | i attack the wounded one | i finish it off | take that | die you brute | i bring my sword down on its head
      | i strike at the FOE | ALLY goes in for another hit | i hit the other one | i slit his throat | coup de grace
      | i clobber him one | ALLY slashes at its belly | i jump up and stab him | i attack recklessly
      | i kill the sleeping one | ALLY steps up and swings | go on ALLY hit him | i make an attack roll
      | i hamstring him | i shank the closest one | i sneak round the back and shiv him | go for the eyes
      | ALLY's going to throw her knife | i throw my knife at him | i get behind him and stab him
      | i chop him with my sword | i poke him with my little knife | i hit him in the knee
      | i stick him with the pointy end | have some of that | i smash his face in | hit him where it hurts
      | i go for the throat | i swing again harder | i have a swing | right in the kidneys | i creep up and backstab
      | i circle behind for a sneak attack | i use my dagger | i take a stab at him | i hit him on the head
      | i do a jump attack | ALLY batters him | i charge at the FOE | can i get a stealth kill on the one at the back
      | you attack first ALLY | i swap to my dagger and stab him | i'll use my luck on this one
      | i switch weapons and attack | i hit him with my stick | hit it harder | my go i stab him
  - when: *monsters
    say: [fight them]
    like: >-
      i suppose we'll have to fight them | let's just charge | get them | kill them all | everyone pile on
      | let's take them out | roll for initiative | screw it we attack | all of us hit him at once
      | focus fire on the FOE | get rid of the FOE | let's have them | it's clobbering time | leeroy jenkins
      | we rush them before they notice | let's batter them | burn him down | we keep fighting | let's do this
      | time for violence | we gang up on him | no more talking attack | let's wreck these guys | everybody attack
      | we can take them let's go | pull them | focus fire finish him off | attack | let's get them | let's kill them
      | we go in swinging | bundle | everybody hit him | let's just fight | we jump them | we all go for the FOE
      | let's do them in | let's give them a kicking | full send | nuke them down | open fire | to arms | let's rumble
      | i want to fight them | we draw swords and charge | keep hitting him everyone | fine we do it the hard way
      | we ambush them | start the fight | let's smash them | all in on the FOE | wipe them out | let's farm them
      | have at them | i'll take the left one you take the right | let's jump them | everyone pile in | come on then
      | let's sort them out | right that's it get him | sod it charge | kick their heads in | ALLY wants to fight them
      | everybody get him at the same time | let's finish this | dogpile | we all have a go at him
      | just keep hitting him till he drops
  - when: *monsters
    say: [again]
    like: >-
      i'll try that again | same as last time | do the same thing again | one more of those | keep doing that
      | rinse and repeat | same again | same as last round | i do it again | another one of those | same move
      | keep it up | and again | do that one more time
  - when: [dungeon]
    say: ["{named_ally} casts {spells} on {named_foe}", "{named_ally} casts {spells}", "cast {spells} on {named_foe}", "cast {spells}"]
    idiom: true
    like: >-
      ALLY fires off a SPELL right in his face | SPELL the big one | i hit them with SPELL | time for SPELL
      | drop a SPELL on them | SPELL them ALLY | i use my SPELL spell | ALLY do the SPELL thing | let's try SPELL
      | zap him with SPELL | another SPELL | i blow my last slot on SPELL | pew pew SPELL
      | ALLY waves her hands and does SPELL | SPELL on both of them | i'm going to SPELL it | SPELL right in the face
      | drop SPELL on the pair of them | scratch that SPELL instead | hit him with the SPELL | i shoot a SPELL
      | ALLY lets rip with SPELL | fire SPELL | abracadabra SPELL | SPELL go | i point my finger and cast SPELL
      | use SPELL on the FOE | ALLY chucks a SPELL at it | i open with SPELL | spam SPELL | go on ALLY SPELL him
      | i'll try SPELL on it | ALLY pops SPELL | SPELL again | i want to do my SPELL
  - when: *monsters
    say: ["{named_ally} casts sleep", cast sleep]
    idiom: true
    like: >-
      make them go to sleep | send them to sleep | do the sleepy spell | night night FOE | knock them out with magic
      | put him to bed | i make him sleepy | put them all to sleep | cc them with sleep | nap time for the FOE
      | i sing the sleep spell | sleep the FOE | ALLY knock them out with the sleepy thing
      | make them go night night with my spell | abracadabra go to sleep | do the sleep thing
      | send him off to dreamland | zonk them out
  - when: *monsters
    say: ["{named_ally} casts a spell", I cast a spell]
    like: >-
      i do magic at him | ALLY blasts it | i zap him | use a spell | ALLY do some magic | nuke it
      | i shoot magic at the FOE | blast him ALLY | do your magic ALLY | hit him with a spell | wizard do something
      | i use my magic
  - when: [dungeon]
    say: ["{named_ally} reads the scroll", read the scroll]
    idiom: true
    like: >-
      use the scroll | ALLY burns the scroll on them | time for the scroll | i cast SPELL from the scroll
      | get the scroll out and read it | pop the scroll | ALLY casts SPELL from the scroll
      | i unroll the scroll and read it out | scroll of SPELL on the FOE | crack the scroll
      | now's the time for that scroll | i use my SPELL scroll | use the magic paper | read the scroll thing
      | just use the scroll | let's try the scroll | scroll him | bust out the scroll
  - when: *monsters
    say: ["{named_ally} waits", I do nothing]
    like: >-
      i'll skip my turn | skip me | i'll stay back this round | ALLY stays back out of the way | i hold my action
      | i do nothing | ALLY sits this one out | i'd rather save my spell so i'll hang back | ALLY runs to the back
      | i keep my distance | ALLY saves her spell | i'll let the others deal with it | i wait for an opening
      | i delay until after ALLY | i cower in the corner | nothing from me | ALLY backs off | ALLY backs off so he doesn't get hit | i ready an action
      | i move out of reach | i hold my action until after ALLY | i ready an action to attack if they come closer | pass
      | end my turn | i'm done | i stay where i am | i'll hang back | i miss a go | ALLY keeps out of it | i step back
      | i just watch | i'm not doing anything | i stay behind ALLY | i'll wait this turn | that's my turn
      | i back up a bit | ALLY stays at range | i keep well away from him | let ALLY go first
      | if they attack i hit them | ALLY gets ready to attack | ALLY gets ready to cast SPELL | i overwatch
      | you can skip me this time
  - when: *monsters
    say: ["{named_ally} stands guard", I stand guard]
    like: >-
      i just defend | can i block with something | ALLY goes on the defensive | i take the dodge action
      | i raise my shield | i brace myself | i try to parry | full defense | ALLY holds the line | i get ready to dodge
      | i fight defensively | ALLY tanks | i dodge | i block | i go on total defense | i duck | i guard | shield up
      | i hold my ground | i try not to get hit | i take a defensive stance | i roll out of the way
      | i parry his next blow | i'm just going to block this go | i defend this turn | i put my guard up
      | i protect myself | i stay defensive
  - when: *monsters
    say: ["{named_ally} guards {named_ally}", "I guard {named_ally}"]
    like: >-
      ALLY takes the hit for ALLY | i get between the FOE and ALLY | protect ALLY | i cover ALLY | keep him off ALLY
      | i step in front of ALLY | can ALLY take the hit instead of me | ALLY steps in front of ALLY to take the hit
  - when: *monsters
    say: [talk to them]
    like: >-
      hello we don't mean you any harm | let's try talking first | i say hi | hello FOE | i wave at them
      | what do they want | good evening gentlemen | we come in peace | let's try diplomacy | can we be friends
      | who are you and what are you doing here | alright lads | i call out to them | let's negotiate
      | excuse me can we get past | we don't want any trouble | hey you over there | take us to your leader | hiya FOE
      | we parley | i greet them in their language | let's have a word with them | i ask what they want
      | what are you doing here FOE | evening all | can we talk about this | i want to make friends with them
      | hello there little ones | i try to reason with them | talk first | oi you two | we approach peacefully
      | hail and well met | what's your name FOE | who's your boss | we're just passing through
      | easy now nobody needs to get hurt | let's try using our words first | please may we go past
      | what are their names | do you want to be our friends | can we come in | all right lads how's it going
      | you guys want to team up | whoa mate can we talk about this | sup FOE | how do you do
      | nice place you've got here | mind if we come through | sorry to bother you | we're friendly honest
      | let's see if they'll talk | i try speaking to them | would you like to be friends | i smile and wave
      | open dialogue | let's hear them out | what are you guarding | afternoon gents | morning lads
  - when: *monsters
    say: [we surrender]
    like: >-
      we give up | please don't kill us | i beg for mercy | i put my hands up | we throw down our weapons
      | i wave a white flag | stop we yield | stop fighting
  - when: *monsters
    say: [we sneak past them]
    like: >-
      let's stealth past | we creep round the edge of the room | can we get by without being seen
      | we tiptoe around them | go round them quietly | just act casual and walk past | let's slip by
      | we edge past along the wall | sneaky sneaky past them | let's go round
  - when: *monsters
    say: [bribe them]
    like: >-
      let's pay them off | offer them some gold | we'll pay you to let us pass | slip them a few coins
      | how much to let us through | five gold for safe passage what do you say | would you take gold to go away
      | we'll give you money | name your price | i offer a bribe | chuck them some money

  - when: &person [person]
    say: [talk to the stranger]
    like: >-
      hello PERSON nice to meet you | i'm ALLY and these are my friends | i introduce the three of us
      | let's have a chat with him | alright mate | do you need any help | what does he want | has he got a quest for us
      | hi there | i go over and say hello | can we do anything for you | we're adventurers | i shake his hand
      | good day to you sir | what's up PERSON | let's see what he has to say | we'll find your key
      | tell him we're only exploring | we tell him our names | what are you looking for | where did you lose it
      | we're here for the FIND | well met PERSON | does he have a quest for us | what's the matter | how can we help
      | what do you need | hello mister | ey up | yo PERSON what's good | pleased to meet you | i wave at him
      | we say hello | i approach him slowly | interact with PERSON | what's he after | any side quests
      | is there something you want | my name is ALLY | we're looking for treasure | what's his problem
      | we warn him about the FOE | we tell him the way out | the exit is back that way PERSON
      | what does the key look like | why do you want it | we'll help you | we accept his quest | will you be my friend
      | do you like it down here | i show him the FIND | yeah go on we'll help you out | sure we'll look for it
      | what do you want from us | all right PERSON | how's it going | hello are you friendly
      | let's talk to the nice man | i give him a high five | we'll keep an eye out for it | where did you last see it
      | what's wrong | what can we do for you | can i ask you something | say something
      | good afternoon i do hope we're not disturbing you | exhaust his dialogue | what did he say he wanted
      | we don't have it sorry | we haven't found it yet | what was it he needed | we'll come back for you
      | let's hear what he wants | how do PERSON
  - when: *person
    say: [ask the stranger who he is]
    like: >-
      who is this man | what's your name | who are you then | what was he called again | what do you do for a living
      | is he a CLASS | who's this guy | what's he called | and you are | who's PERSON | tell us about yourself
      | what's his job | is he a real miner | what are his stats | what level is he | do i know him | is he important
      | what's a miner | how old are you | what's your favorite color | what did he say his name was
  - when: *person
    say: [ask the stranger how he got here]
    like: >-
      what are you doing down here | how long have you been here | what happened to you | what's his story
      | do you live here | are you lost | where are you from | why don't you leave | how did you survive
      | how did he end up here | what brings you to this place | why are you here | how long has he been stuck
      | what are you mining | do you have a family | what's your deal | why are you sitting in the dark
      | did you get trapped | what have you been eating | how come the monsters haven't got you | who do you work for
      | what's a miner doing in a tomb
  - when: *person
    say: [ask the stranger if we can trust him]
    like: >-
      can we trust him | is he lying | insight check | does he seem shifty | i don't trust this guy
      | is he a goodie or a baddie | is he telling the truth | he's a bit sus | sense motive | is he hiding something
      | why should we believe you | vibe check on PERSON | does he look dangerous | insight check is he lying
      | do i believe him | is he nice | is he a bad guy | is he friendly | does his story add up
      | is he going to betray us | does he seem legit | is he dodgy | i watch his face for lies | is he a ghost
      | are you a baddie | is he working with the FOE | does he seem nervous | what's his vibe
      | is he a monster in disguise | is he having us on | are you a bad guy | i think he's tricking us
      | i reckon he's lying | something's off about him | is he one of them
  - when: *person
    say: [ask the stranger if he is hurt]
    like: >-
      are you all right | is he injured | what does he look like | how are you feeling | does he look hungry
      | how old is he | is he scared | you okay mate | are you hurt | do you need a doctor | is he okay | is he sad
      | are you hungry | describe him | what's he wearing | has he got a beard | does he look ill | i look him over
  - when: *person
    say: [ask the stranger to come with us]
    like: >-
      would you like to come with us | we could pay you to show us around | stick with us PERSON we'll get you out
      | can he join the party | can he fight | will you be our guide | PERSON goes first | can we hire him
      | can we keep him | want to tag along | he can carry the torch | follow us | can we take him on as a hireling
      | half a share of the treasure if you carry our torch | come with us | can he come too | fancy joining us
      | can we recruit him | would he be a companion | lead the way PERSON | can you show us the way
      | will you help us fight | we'll escort you out | you're coming with us | is he a follower
      | do you want to be on our team | you go first PERSON | we'll rescue you | send him in ahead of us
      | how much to carry our stuff | fancy tagging along | want a job | come on you're with us now | get him to lead us
      | can we bring him | are you coming or what | would you carry our bags | we can get you home
      | we'll take you back with us
  - when: *person
    say: [ask the stranger about the treasure]
    like: >-
      where can we find the treasure | you never heard anything about any treasure | where's the good stuff
      | does he know where the FIND is | is that FIND yours | which way should we go PERSON | has he got a map
      | do you know any secret passages | where's the loot at | can you draw us a map
      | any secret passages we should know about | ask him about the layout | where's the gold
      | do you know about the FIND | is there treasure down here | can we have the FIND | which way to the treasure
      | do you know your way around | seen anything valuable | where should we go next | is the FIND cursed PERSON
      | do you mind if we take the FIND | have you found any diamonds | found any gold down here
      | let's see if he knows a way round | you know where is treasure
  - when: *person
    say: [ask the stranger about the monsters]
    like: >-
      is there anything dangerous up ahead | have you seen any FOE | what lives down here
      | we just want to know where the monsters are | any advice for us | what should we watch out for | is there a boss
      | who's in charge down here | tell us what you know | pump him for information | got any tips
      | are there any monsters nearby | is it safe down here PERSON | what's further in | seen anything nasty
      | how many FOE are there | where's the FOE | does he know anything useful | what are you scared of | got any intel
      | heard any rumors | what's guarding it | anything we should know | are there dragons
      | does the FOE have a weakness | ask him about the FOE | i lean on him a bit tell us what you know
      | is there somewhere safe to rest PERSON | are there more FOE about
  - when: *person
    say: [ask the stranger about the traps]
    like: >-
      are there any traps PERSON | does he know about any traps | do you know if the FIND is trapped
      | is it safe to walk through here sir | know of any traps around here | is anything booby trapped mate
      | where are the traps | ask about traps
  - when: *person
    say: [ask the stranger about the next room]
    like: >-
      what's behind the WAY PERSON | ask him what's through the COMPASS door | have you been through that door
      | does he know what's in the next room | where does the WAY go PERSON | what's COMPASS of here PERSON
      | do you know what's on the other side | is that door locked PERSON | do you know how to open the WAY
      | what's through there then | where's that lead mate | what's back there
  - when: *person
    say: [ask the stranger about the way out]
    like: do you know the way out | does he know another exit | is there a shortcut out of here PERSON
  - when: *person
    say: [ask the stranger about this place]
    like: >-
      what is this place PERSON | who built all this | does he know the history of this dungeon
      | ask him about the SCENERY | give us the lore | whose tomb is this | who's the SCENERY of PERSON
      | what do you know about this place | how big is this place mate | what happened here | how deep does it go PERSON
  - when: *person
    say: [ask the stranger what he is carrying]
    like: >-
      do you have anything for sale | has he got anything to trade | what's in it for us | is he a merchant
      | is he armed | got any potions PERSON | what will you give us | can you spare some food | what's in his bag
      | is there a reward | show me your wares | ask him for the box | do you have a key | does he sell anything
      | can we trade | i'll trade you my GEAR for that | can we borrow your pickaxe | what's he holding
      | what do we get if we help | will you pay us | is he a vendor | got anything to eat
      | does he have anything useful | can we buy something from him | what's he got on him | have you got any sweets
      | you haven't got a spare potion have you | want to buy a FIND | got anything for us | what have you got there
      | any chance of some supplies | could you lend us a GEAR | have you got a spare GEAR | what's the pay
  - when: *person
    say: [ask the stranger about others]
    like: >-
      are you alone down here | where are your friends | has anyone else come through | is anybody with him
      | where's the rest of your crew | ALLY wants to know if he has any kids | have you got any friends
      | are you married
  - when: *person
    say: [we say goodbye to the stranger]
    like: >-
      thank you we'll be on our way | cheers PERSON | thanks for your help | take care of yourself | bye PERSON
      | good luck mate | stay here we'll be back | safe travels friend | farewell | see you later PERSON
      | nice meeting you | we'd best be off | ta very much | laters | mind how you go | wait here for us | thanks anyway
      | that's all we needed | look after yourself | end conversation | skip dialogue | nah you're all right thanks
      | no thanks we're busy | not interested sorry | maybe later PERSON | we'll leave you to it | we've got to go now
  - when: *person
    say: [we calm the stranger]
    like: >-
      don't be scared we won't hurt you | it's okay we're friendly | calm down PERSON | you're safe now
      | we mean you no harm | sorry about that PERSON | we're not going to hurt you | don't worry | i give him a hug
      | it's all right mate | relax we're the good guys | i reassure him | i apologize | there there
      | sorry about him he's an idiot
  - when: [monsters]
    say: [we scare them]
    like: >-
      drop your weapons and you get to live | i roll to intimidate | go away or else | boo | clear off
      | get lost or we'll kill you | surrender or die | shoo | back off FOE | i do my scariest face
      | go away you stinky FOE | leave us alone
  - when: [monsters]
    say: [we hide]
    like: >-
      everybody hide | i duck out of sight | i go into stealth | find somewhere to hide | get down before they see us
      | i crouch in the shadows
  - when: [monsters]
    say: [we distract them]
    like: >-
      hey ugly over here | i taunt him | i pull aggro | look behind you | i draw his attention | come and get me
      | i get him to focus on me | leave my sister alone fight me instead | pick on someone your own size
      | na na you can't catch me
  - when: [person]
    say: ["give the stranger the {gear_name}", "we give the stranger the {carried}", we give the stranger some food]
    like: >-
      he can have my GEAR | you can have some of my food | here take this GEAR | would you like some water
      | i share my lunch with him | have a GEAR PERSON | let him have the GEAR | are you hungry have some food
      | should we give him the GEAR | does he want the GEAR
  - when: [monsters]
    say: [we offer them food]
    like: >-
      fancy a bite to eat boys | want a sandwich | are you hungry FOE | i hold out a snack
      | would you like some of my food | feed them | i give him a cookie
  - when: [person]
    say: [we threaten the stranger]
    like: >-
      spill it or ALLY gets the sword out | talk or else | tell us or you'll regret it | start talking
      | don't make us hurt you | i get in his face | we can do this the easy way or the hard way
  - when: [monsters]
    say: ["{named_ally}'s turn"]
    like: >-
      ALLY your turn | ALLY you're up what do you do | ALLY goes next | over to you ALLY | your go ALLY
      | it's ALLY's turn now
