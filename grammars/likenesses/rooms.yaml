# Exploring. See words.yaml.
language: en

likenesses:
  - when: &below [dungeon]
    say: [look around]
    like: >-
      describe the room again | what does this place look like | what's in here | what can we see | how big is the room
      | set the scene for us | where are we again | what does it smell like | how high is the ceiling
      | what else is in the room | paint me a picture | what's around us | is there any furniture
      | is there anything to hide behind | are there any windows | what are the dimensions | i have a look round
      | what's the layout | is it cold in here | what have we got here | is there anything we can use in here
      | what are the walls made of | what's this room for | is there any cover | anything interesting | is there a chest
      | what can i interact with | what's the vibe in here | give me the boxed text | tell me about this room
      | what's the room like | give us the room again | what have we walked into | i look about | scan the room
      | what's here | i have a gander | let's have a butcher's | what can i see | what's in front of us
      | is it a big room | what's on the walls | what's on the floor | anything on the ceiling | is there a chandelier
      | is there anything flammable | is there anything i can climb | any water in here | is there anything to throw
      | what sort of room is this | is it creepy | does it smell | what was in the room again | take in our surroundings
      | what's the terrain | is there a fireplace | are there any bodies | what's lying about | is the floor stone
      | where am i standing | what stuff is in here | what's this room all about | what are we looking at
      | so what's in this one | run through the room again | what else was there | was there a SCENERY
      | did you say there was a SCENERY | where's the SCENERY | what's the lay of the land
  - when: *below
    say: [what are the exits]
    like: >-
      what were the exits again | how many doors are there | where does that door go | is there another way out
      | which ways can we go | which door did we come through | which way is north | is this a dead end
      | where does the WAY lead | what's to the COMPASS | are there any stairs | which one is the WAY
      | is the way behind us clear | what's back through the WAY | which side is the door on | what doors are there
      | where can we go from here | list the ways out | is that the only door | which way is the WAY
      | where's the WAY again | which door is which | what's the other way | did we come in from the COMPASS
      | is the WAY the way we came | is there a way COMPASS | can we go upstairs | are there other ways to go
      | what's COMPASS of here
  - when: *below
    say: [are the doors locked]
    like: >-
      is the door locked | does the WAY open | i try the handle | is there a keyhole | do we need a key | is it stuck
      | is the WAY open or shut | does the door have a lock | does it push or pull | i jiggle the handle
      | can the door be opened | is the WAY locked | is it unlocked | does the door open inwards
      | can we get through the door | is the door barred | what kind of lock is it | give the door a push
      | see if the door's locked | is the WAY heavy | does the door need a key | which side are the hinges
      | check if it opens | let's have a look at that door | i examine the WAY | what does the door look like
      | is there anything written on the door
  - when: *below
    say: [which way is the way out]
    like: >-
      how do we get out of here | which way did we come in | how far is the entrance | where's the exit
      | do we know the way back | how far are we from town | what's the quickest way out | how deep are we
      | which way is home | where did we come from | how do we leave | how many rooms back is the entrance
      | can we find our way out
  - when: *below
    say: [which way is untried]
    like: >-
      where haven't we been | which way should we go | is there anywhere left to explore | did we miss any rooms
      | which door haven't we tried | where to next | what's still unexplored | which way now
      | have we cleared everything | which exits haven't we explored | what's left to see | any doors we skipped
      | have we been COMPASS yet | have we tried the WAY | which way is new | is there anywhere we haven't looked
      | which way goes deeper
  - when: *below
    say: [where have we been]
    like: >-
      show me the map | what rooms have we seen | what does our map look like | what was in the last room
      | bring up the minimap
  - when: *below
    say: [how many rooms have we seen]
    like: >-
      how big is this dungeon | how many rooms are left | how long have we been down here | are we near the end
      | how far in are we | how many turns have passed | how much more is there | is this the last room
      | how much time has gone by | how much of the dungeon is left | are we nearly finished
      | how many rooms have we done | are we halfway | how long have we been at this | is there another floor
      | what percent have we explored | how far down do you reckon this goes
  - when: *below
    say: [have we been here before]
    like: >-
      have we been in here already | did we search this room | is this a new room | are we going in circles
      | does this look familiar | nobody has searched yet have they | has anyone checked this room
      | have we done this room
  - when: *below
    say: [what is there to take]
    like: >-
      is there any treasure | anything worth nicking | any loot in here | did they drop anything
      | is there anything shiny | what can we take | is there a key lying around | did we miss anything
      | anything valuable | is there any gold | what are they guarding | is there any food here | is there any money
      | anything to pinch | is there any good loot | what did he drop | is there a treasure chest | any gems
      | is there stuff to pick up | any items on the ground | any weapons lying about | is there anything to eat here
      | any collectibles | is that all the treasure | any interactables | anything i can grab
  - when: *below
    say: [where is the prize]
    like: >-
      where is the FIND | who has the FIND | is this the thing we're after | have we got the FIND | where's the treasure
      | where is the boss | i thought we already had the FIND | did we pick up the FIND | is the FIND still there
      | wait did we get it
  - when: *below
    say: ["examine the {in_sight}", what is there to take]
    like: >-
      how much do you think that's worth | what's the FIND worth | what does the FIND look like
      | is the FIND real silver | how big is the FIND | i take a closer look at the FIND without touching it
      | tell me about the FIND | ALLY appraises the FIND | what's the FIND sitting on
      | can i get a better look at the FIND | what is the FIND made of | what's a FIND | is it valuable
      | what's that FIND worth do you reckon | is the FIND solid or plated | what's the FIND of | describe the FIND
      | is the FIND on a pedestal | any markings on the FIND | is the FIND pretty | how much would the FIND sell for
      | i inspect the FIND | is the FIND worth much | i look at the shiny thing | is the FIND stuck down
      | what rarity is the FIND
  - when: *below
    say: [is it safe here]
    like: >-
      is it safe | are there any monsters in here | is the coast clear | does anything look suspicious | are we alone
      | is anything following us | is anybody else in the room | any enemies nearby | i have a bad feeling about this
      | is there anything dangerous | does anything seem off | is there a ghost | are they all gone | is the fight over
      | this feels like a trap | is anyone there | is anything going to jump out | are there baddies here
      | is there a monster | is the room clear | any mobs around | anything hostile | do i sense danger
      | is there anyone about | are we being watched | is something hiding in here | it's too quiet | anything dodgy
      | is it haunted | are we out of combat | where are the monsters | when do we get to fight something
  - when: *below
    say: [what can we do here]
    like: >-
      what are we supposed to do now | what are our options | give us a hint | we're stuck | what now | any suggestions
      | what would you do | i don't know what to do | what should we do next | help us out here | what's the play
      | what's the plan | what else can we try | i'm bored | so what do we do | now what | i'm confused
      | what am i meant to do | any ideas | can we have a clue | what are we missing | what do we do in here
      | is there a puzzle | is there anything to do here | what can i do | tell us what to do | what happens now
      | nothing's happening | what should we try | we're well stuck help us out | what are we meant to do with this
      | where do we even start | what are her choices | what could we try | got any bright ideas | i'm out of ideas
      | what would a smart person do | what's the best move | what should i do | is it my turn to do something
  - when: *below
    say: ["{named_ally} examines the {scenery}", "we examine the {scenery}", look around]
    like: >-
      i'd like to look inside the SCENERY | who is the SCENERY of | i look under the SCENERY | what's behind the SCENERY
      | is there anything in the SCENERY | can the SCENERY be moved | what's a SCENERY exactly
      | are the SCENERY full or empty | is there any writing on the SCENERY | how old is the SCENERY
      | ALLY has a nose in the SCENERY | check out the SCENERY | what's the SCENERY made of
      | does the SCENERY look alive | i go over to the SCENERY | i open one of the SCENERY
      | what's the deal with the SCENERY | is the SCENERY a mimic | does the SCENERY move | i peek behind the SCENERY
      | is the SCENERY worth anything | i sniff the SCENERY | how many SCENERY are there
      | i want a closer look at that SCENERY | any runes or inscriptions on the SCENERY | do i recognize the SCENERY
      | religion check on the SCENERY | history check on the SCENERY | what's on the SCENERY | what's inside the SCENERY
      | what does the SCENERY show | is there anything under the SCENERY | is the SCENERY holding anything
      | is the SCENERY looking at us | is there beer in the SCENERY | have a shufti at the SCENERY
      | what color is the SCENERY | is the SCENERY a man or a lady | does the SCENERY have a face | i study the SCENERY
      | is someone hiding in the SCENERY | who's the SCENERY meant to be | interact with the SCENERY
      | is the SCENERY hollow | i read the SCENERY | do the SCENERY have labels | tell me more about the SCENERY
      | how tall is the SCENERY | i rummage through the SCENERY | i touch the SCENERY | do i recognize the god
      | is the SCENERY magic | i cast detect magic on the SCENERY | are the SCENERY eyes gems | loot the SCENERY
      | ALLY wants to look at the SCENERY | i peek behind the curtain thing
      | i push the SCENERY's nose to see if it's a button | any booze in those SCENERY
      | lemme see what's behind the rug on the wall | i'll have a nose in the SCENERY
      | is there anything good in the SCENERY | what's going on with the SCENERY | anything weird about the SCENERY
      | i give the SCENERY a once over | have a look at that SCENERY for me | is there a door behind the SCENERY
      | does the SCENERY have a name on it | what's written on the SCENERY | is there food on the SCENERY
      | what kind of SCENERY is it | is the SCENERY going to come alive | can i see in the SCENERY | is the SCENERY old
      | check the SCENERY for loot | what's the SCENERY doing
  - when: *below
    say: ["{named_ally} searches", search]
    like: >-
      let's have a good look around for anything hidden | check for traps | is the FIND trapped
      | is it safe to touch the FIND | any secret doors | i tap the walls for hollow spots
      | are there footprints in the dust | any tracks on the floor | i look for clues | perception check
      | ALLY checks the door for traps | we turn the place upside down | i check the floor for pressure plates
      | do i notice anything | roll investigation | we loot the room | i look for a lever or a switch | have a rummage
      | we go over every inch | check the bodies | i look for a key | is the WAY trapped
      | i want to make sure the FIND isn't trapped | are there any tripwires | sweep the room
      | we spend a turn searching | i look for hidden treasure | is there a pressure plate under the FIND
      | is it booby trapped | find traps | i make a spot check | look for secrets | we give the room a good going over
      | is there a hidden switch | we search everywhere | i feel along the walls | any loose stones
      | i prod the floor ahead | is there a secret passage | is there anything hidden | have a poke around
      | we have a good nose about | check every corner | i search the dead FOE | go through their pockets
      | i look for anything unusual | any signs that someone has been here | i check for drafts
      | ALLY do your trap thing | is the floor safe | make sure there are no traps
      | we take our time and search properly | any wires on the FIND | i hunt for treasure | look for a trapdoor
      | any blood on the floor | anything dodgy about the floor | that's so obviously a trap ALLY check it
      | give it a once over for traps | i bet it's trapped | let's have a mooch about | check it's not rigged
      | scan for traps | is there anything we can't see | any hidden stuff | let's see what we can find
      | i do a thorough search | look for anything useful | can ALLY spot any traps
      | are there holes in the walls for darts | i tap around for a false floor
  - when: *below
    say: ["{named_ally} listens", we listen]
    like: >-
      can we hear anything on the other side | i put my ear to the door | any noises | everyone be quiet and listen
      | do i hear anything | what's behind the WAY | any sounds from the COMPASS
      | is there anything on the other side of the door | ALLY has a listen at the WAY
      | is there any noise from the door | shh listen | what can we hear | i listen for footsteps | can i hear voices
      | is anything moving behind the door | ear to the WAY | listen check
  - when: *below
    say: ["{named_ally} scouts ahead", we scout ahead]
    like: >-
      i peek through the keyhole | open the door a crack and look | ALLY goes ahead to have a look
      | can we see into the next room | i look under the door | i poke my head through the WAY
      | send ALLY to check it out | is there light coming from under the door | recon the next room
      | have a peek through the door | what's in the next room | can i see through the WAY
      | i sneak ahead and report back | i crack the door open and peek | ALLY scouts it out | i look round the corner
      | what's down the corridor | i shine the torch through the WAY
  - when: *below
    say: ["{named_ally} takes the {in_sight}", "take the {in_sight}", take everything]
    like: >-
      ALLY will carry the FIND in her bag | i'm having that FIND | yoink the FIND | the FIND goes in my pack
      | i want the FIND | dibs on the FIND | nick the FIND | i carefully lift the FIND | grab the shiny thing
      | we'll take the FIND with us | bagsy the FIND | that FIND is mine | loot it all
      | is it all right if we take the FIND | stick the FIND in the sack | just grab it
      | ALLY wraps the FIND up and packs it | i get the treasure | i'll have that | ALLY nabs the FIND | pocket the FIND
      | i'm taking the FIND | can i have the FIND | mine | put the FIND in my inventory | loot the FIND
      | we're having the FIND away | ALLY half inches the FIND | i want to hold the FIND | let me carry the FIND
      | grab the goods | hoover up the loot | ALLY swipes it | i just pick it up | get the FIND ALLY
      | take the FIND anyway | add the FIND to my bag | we take anything that isn't nailed down | secure the FIND
      | i'm not touching that ALLY can pick it up | you take it ALLY | ALLY gets the FIND | someone grab the FIND
      | let ALLY have the FIND | i want the shiny thing | we'll have that thank you very much | in the bag it goes
      | finders keepers | ALLY be a dear and pick up that little statuette | actually let ALLY carry it
      | ALLY picks it up | pick up the silver thing
  - when: *below
    say: ["go {compass}"]
    like: >-
      i guess we should head COMPASS | COMPASS it is | we carry on COMPASS | let's try COMPASS | out the COMPASS door
      | we leave him and go COMPASS | everyone COMPASS | i vote COMPASS | we make a break for the COMPASS door
      | ALLY leads us COMPASS | sorry i meant COMPASS | off we pop COMPASS
      | we proceed through the COMPASS door weapons drawn | COMPASS please | to the COMPASS | let's go up COMPASS
      | we wander off COMPASS | we leave the FIND and head COMPASS | no not that way COMPASS
      | we ignore them and go COMPASS | try the COMPASS one | onward to the COMPASS | we run COMPASS | exit COMPASS
      | we all troop COMPASS | go on then COMPASS | the kids have voted for COMPASS | COMPASS i reckon
      | fine COMPASS then | um COMPASS i guess | we'll try our luck COMPASS | let's see what's COMPASS
      | how about COMPASS | leave the FIND and go COMPASS
  - when: *below
    say: ["go through the {mark}"]
    idiom: true
    like: >-
      everybody out through the WAY | through the WAY we go | ALLY opens the WAY | let's see what's through the WAY
      | we head for the WAY | i push the WAY open slowly | we take the WAY | i open the door and go in
      | let's do the WAY | we run for the WAY | in we go through the WAY | open up the WAY and walk in
      | i want to go in the WAY | the WAY please | we slip out by the WAY | WAY it is
      | ALLY shoves the WAY open and we follow | we carefully open the WAY | let's go through the big metal door
      | open sesame | go in the scary door | we go out the little arch thing | through the big one
      | the door i guess the WAY one | that WAY there | let's have the WAY open | we pile through the WAY
  - when: *below
    say: [go somewhere new]
    like: >-
      let's keep moving | on to the next room | let's crack on | nothing here move on | we go deeper | onwards
      | let's explore some more | lead on | we leave the FIND and carry on | let's get a move on | try the other door
      | we're done in here | let's find some monsters | go on then | let's roll | we push further in | i open the door
      | next area | let's go a different way | we ignore them and walk past | come on let's go | shall we
      | let's get on with it | right moving on | keep on trucking | let's go see what's next | forward march
      | let's go somewhere else | this room is boring let's go | can we go to the next bit | off we go then
      | let's push on | we carry on exploring | chop chop | next room please | go further in | let's make a move
      | let's go find the boss | we head out the far door | let's keep it moving | lead the way ALLY | follow me
      | skip this room | we tiptoe to the next room | let's go | we've searched and there's nothing so onwards
      | we leave the room | let's leave the FIND for now and come back
  - when: *below
    say: [go back]
    like: >-
      let's dip | i think we should run away | leg it | we go back out the way we came | nope we're out
      | let's get out of here | back to the last room | we back away slowly | run for your lives | tactical retreat
      | time to bounce | sod this let's scarper | we turn around | everybody run | this is going badly fall back
      | we can't win this let's go | i run away | ALLY runs away | we do a runner | abort abort | get me out of here
      | we tiptoe back out | let's bail | we retrace our steps | i'm out of here | we make ourselves scarce
      | disengage and run | we make a fighting withdrawal | peg it | nope nope nope | run away run away | i want to run
      | quick get out | let's not be here | we back out the door | cheese it | we should get out of here | let's do one
      | leave quietly before they see us | bug out | fall back to the last room | let's go back a room | gtfo | we flee
      | head back the other way | i think we need to get out of here | time to go | we slowly reverse out
      | shut the door and walk away | let's leg it lads | retreat retreat | run for the exit | we're outta here
      | we withdraw in good order | we leave | back | could we slip away before they notice us
      | let's switch to running away | we're leaving
  - when: *below
    say: ["go back to the {known_room}"]
    like: >-
      we go back out to the ROOM | return to the ROOM | let's head back to the ROOM | retreat to the ROOM
      | back into the ROOM
  - when: *below
    say: [lead us out]
    like: >-
      we've got what we came for so let's go back to town | let's go home | time to leave the dungeon
      | it's time we went home | it's time we headed back to town
      | take us back to the village | fast travel to town | let's cash out | we're done with this place
      | get us out of this dungeon | let's quit while we're ahead | back to the pub | we head for the surface
      | let's go sell this stuff | i want to go home | we retrace our steps and get out | let's extract with the loot
      | head back and get paid | let's head back to base | we're going back to the village | hearth back to town
      | that's enough dungeon let's go | let's get this FIND home | take us to the shop
      | we leave the dungeon with the loot | can we go home now | make our way back to the entrance and out
      | i want to go back to the inn | let's go hand in the quest | we call it a day and walk to town
      | back to civilization | get out with what we have | exit the dungeon | job done let's go
      | we've had enough back to the pub
  - when: [alone, person]
    say: [rest ten minutes, eat lunch, we rest]
    like: >-
      can we sit down and rest for a bit | let's take a short rest | we catch our breath | take five
      | time for a breather | let's heal up | ALLY has a sit down | we lick our wounds | i need a rest
      | let's have a tea break | we chill here for a while | ALLY takes a nap | put our feet up | we take a short rest
      | let's have a sit down and a cuppa | have a little rest | we rest up for an hour | let's regen
      | we stop and bandage up | i'm tired can we rest | let's recover some hp | we take a load off | quick breather
      | we should probably heal before the next room | let's heal first
  - when: [alone, person]
    say: [we sleep for the night, we rest]
    like: >-
      let's take a long rest | we make camp here | we bed down for the night | let's get some kip
      | we sleep to get spells back | i go to sleep | we spike the door and camp here | ALLY rememorizes her spells
      | set up camp | we roll out the blankets and sleep | we hole up until morning | have a proper sleep | bedtime
      | we take eight hours | ALLY studies her spellbook to get spells back
  - when: [alone, person]
    say: [eat lunch, eat rations, everyone eats a ration]
    like: >-
      i think i'll eat some of my food | snack time | let's have a picnic | we break out the rations | ALLY is hungry
      | we have something to eat | i drink some water | i have a bite to eat | lunch break
      | mark off a ration for each of us | let's have our sandwiches | i eat my food | time for some grub
      | we share out the food | i munch a ration | dinner time | let's eat to heal | i have a drink of water
  - when: *below
    say: [we wait]
    like: >-
      let's wait and see what they do | we stay put | we hold still and watch | let them make the first move
      | we just stand there | we wait a turn | we hang back and observe | we do nothing for now | see what happens
      | we freeze | we keep still | we bide our time | we watch them for a bit | we wait for them to leave
  - when: [dungeon]
    say: ["{named_ally} picks the lock", we pick the lock]
    like: >-
      ALLY do your thing with the lock | get the lockpicks out | mommy picks the lock | unlock the door
      | ALLY has a go at the lock | open locks roll | can you get that door open ALLY
