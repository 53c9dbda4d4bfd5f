# The party's own state and gear. See words.yaml.
language: en

likenesses:
  - when: &in_play [town, dungeon]
    say: [party status]
    like: >-
      how is everyone's health | how are we all doing | is everyone okay | health check | is anybody hurt
      | hit points all round | what's everyone on | who is lowest | are we all back to full health | how beat up are we
      | give me everyone's hit points | how's the party looking | who needs healing | are we all still alive
      | remind me which one i am | who is playing who | who's in the party | status report
      | how many points do i have left | how much health have i got | am i hurt | am i nearly dead | what am i on
      | how am i doing | am i okay | how many hearts do i have | is anyone about to die | what's my hp at
      | are we topped up | i'm on two hit points | i'm nearly dead | am i bleeding | hp check everybody
      | sound off on hit points | how's everyone holding up | what shape are we in | is everyone alright
      | how many lives have i got | who's the most hurt | are we in trouble health wise | how much life have i got left
      | how hurt am i | am i poorly | is anyone low | i'm low on health | what's my health | how's my health looking
      | am i still alive | am i dead | am i poisoned | do i have any conditions | am i at full | party frames
      | can i take another hit | who's the wizard again | which one's the thief | tell me who everyone is
      | are we healed | ouch how much have i got
  - when: *in_play
    say: ["how is {named_ally}"]
    like: >-
      how is ALLY doing | is ALLY okay | what's ALLY on | how much health does ALLY have
      | is ALLY dead or just knocked out | is ALLY still up | how badly hurt is ALLY | ALLY how's your health
      | does ALLY need healing | is ALLY going to die | ALLY has one hit point left
  - when: *in_play
    say: ["read {named_ally}'s sheet", read my sheet]
    like: >-
      what are my stats | read me my character sheet | what level am i | what class am i again | what am i good at
      | what are ALLY's skills | tell me about my character | what can ALLY do | how strong is ALLY
      | what are my special abilities | do i have any powers | who am i | pull up ALLY's stats | what's my dexterity
      | how much luck do i have | what's my build | what are my skills | open my character screen | what's my strength
      | what am i again | am i the thief | what's my character called | what's my special power
      | what are my thief skills | what are my saves | what languages do i speak | am i strong | who's the strongest
      | who has the best charisma | show me my stats | what abilities do i have | what's my good stat
      | what level are we | did i get any new powers | what did i get for leveling | am i stronger now
  - when: *in_play
    say: ["what is {named_ally} carrying", what is everyone carrying]
    like: >-
      what have i got on me | what's in my bag | check my inventory | what gear do we have
      | what does ALLY have in her pack | what stuff have we got | do we have anything useful | what weapons do i have
      | i look in my backpack | go through our supplies | what am i holding | list our kit | what's my loadout
      | what's in my pockets | do i have anything to throw | have we got any food left | what do i have equipped
      | inventory check | what have we got between us | what's in my rucksack | open inventory | empty my pockets
      | what items do i have | what did i start with | have i got anything good | remind me what i've got
      | do we have any consumables | how many rations do we have | do we have any healing items | what's everyone got
      | do i have a ranged weapon | what am i wearing | run through our equipment | what's in the bag
      | do i have anything sharp | how are we for supplies | what did we just buy | what have we got now
  - when: *in_play
    say: ["who has the {gear_name}", "who has a {plain_item}"]
    like: >-
      who has the GEAR | do we still have the GEAR | did anyone bring a GEAR | where's the GEAR | have i got a GEAR
      | how many GEAR do we have | who's carrying the GEAR | does ALLY still have the GEAR | have we got any GEAR left
      | anyone got a GEAR | did we use the GEAR | has anyone got the GEAR | which of us has the GEAR
      | is there any GEAR left | do i have a GEAR on me | did we pack GEAR | who took the GEAR | i thought we had a GEAR
      | any GEAR left
  - when: *in_play
    say: ["what spells does {named_ally} know", which of us know spells]
    like: >-
      what spells do i have | how many spells can i still do | do i have any magic left | what can ALLY cast
      | am i out of spells | what's in my spellbook | how many spell slots are left | have i used my SPELL already
      | is SPELL still available | what have i got prepared | how much mana do i have | can i cast again
      | who can do magic | do i know any healing spells | do i have fireball | is SPELL off cooldown
      | how many slots have i got left | what magic can i do | is my magic used up | what are my spells again
      | list my spells | can i still cast SPELL | has ALLY got any spells left | am i out of mana
      | do i have any attack spells | do i have a light spell | i cast detect magic | i cast a spell i don't have
      | can i turn him into a frog | have i got a fire spell | how many casts do i have | is ALLY tapped out
  - when: [start, town, dungeon]
    say: ["what would {spells} do here", "what is {spells}"]
    like: >-
      what does SPELL do | would SPELL work on something that big | how many does SPELL affect
      | how long does SPELL last | what's the range on SPELL | does SPELL always hit | how much damage does SPELL do
      | would SPELL hit us too | do they get a save against SPELL | is SPELL an area spell | how does SPELL work
      | remind me what SPELL does | will SPELL work on the FOE | is SPELL an auto hit | can SPELL get both of them
      | is he too big for SPELL | how many hit dice does SPELL affect | is the FOE immune to SPELL | what's SPELL
      | will they wake up from SPELL | can i split SPELL between them | does SPELL need a roll | what's SPELL do
  - when: *in_play
    say: ["is the {gear_name} magic", "is the {in_sight} magic"]
    like: >-
      what does the scroll do | what's on the scroll | is the FIND cursed | is my GEAR magic | what does the potion do
      | how much does the potion heal | does the FIND do anything | can ALLY identify the FIND
      | does the FIND feel magical | detect magic on the FIND | is the FIND glowing | is the FIND magic
      | i cast detect magic on the FIND | what spell is on the scroll | can we get the FIND identified
      | does the FIND radiate magic | arcana check on the FIND | what kind of potion is it | is the FIND evil
      | does the FIND have powers | what does the scroll say
  - when: *in_play
    say: ["{named_ally} drinks the potion", drink the potion]
    like: >-
      i'd better drink the healing potion | ALLY chugs her potion | i neck the potion | pop a health pot
      | use the potion | time for the potion | ALLY drink your potion | i use the healing potion on myself
      | i knock back the potion | i heal myself with the potion | get that potion down you | i quaff it | potion time
      | i need the potion now | bottoms up with the potion | i down the healing potion | i take a swig of the potion
      | ALLY heals with the potion | i use a heal | i'm popping a pot | i take my medicine
  - when: *in_play
    say: ["pour the potion into {named_ally}"]
    like: >-
      use the potion on ALLY | i pour the potion down ALLY's throat | feed ALLY the potion | heal ALLY with the potion
      | get the potion into ALLY | i use my potion to make ALLY better | give ALLY the potion to drink
  - when: *in_play
    say: ["{named_ally} gives the {gear_name} to {named_ally}", "give {named_ally} the {gear_name}"]
    like: >-
      give ALLY the GEAR he needs it more | ALLY take my GEAR | i chuck ALLY the GEAR | let ALLY have the GEAR
      | here ALLY have the GEAR | ALLY can borrow my GEAR | pass the GEAR over to ALLY | ALLY should carry the GEAR
      | i hand my GEAR to ALLY | ALLY tosses ALLY the GEAR | can ALLY have my GEAR | ALLY can i have the GEAR
      | gimme the GEAR ALLY | i share my GEAR with ALLY | trade the GEAR to ALLY | bung ALLY the GEAR
      | i slide the GEAR over to ALLY | ALLY catch the GEAR | can i hold the GEAR | it's my turn to carry the GEAR
      | chuck us the GEAR ALLY | pass me the GEAR | give us that GEAR | can i borrow the GEAR | hand over the GEAR ALLY
      | ALLY you have the GEAR | i lend ALLY my GEAR
  - when: *in_play
    say: ["{named_ally} drops the {gear_name}", "drop the {gear_name}"]
    like: >-
      i ditch the GEAR | leave the GEAR here | i don't need the GEAR any more | dump the GEAR | ALLY bins the GEAR
      | put the FIND back
  - when: [dungeon]
    say: ["{named_ally} tends {named_ally}", "we tend {named_ally}"]
    like: >-
      i patch ALLY up | can someone heal ALLY | first aid on ALLY | i bandage ALLY's wounds | ALLY sees to ALLY's cuts
      | i stabilize ALLY | i check on ALLY's wounds | i help ALLY up | put a plaster on ALLY
      | i do a medicine check on ALLY | i make ALLY better | can you heal ALLY | heal ALLY
  - when: [dungeon]
    say: ["{named_ally} draws the {gear_name}", we draw our weapons]
    like: >-
      i get my sword out just in case | weapons ready | i keep my hand on my sword | ALLY unsheathes his blade
      | i ready my weapon but don't attack | everyone get ready | i equip the dagger | swords out
      | we get ready for a fight | i keep my dagger handy | we keep our weapons drawn | hand on hilt
      | i get my dagger out | i pull out my sword | i switch to the dagger | be ready for anything
      | we lower our weapons | i put my sword away | we brace for trouble
  - when: [dungeon]
    say: [how long will our torch last]
    like: >-
      how much light do we have | is it dark in here | can we see | is the torch still burning | do we need a torch
      | who is holding the light | how many turns are left on the torch | does anyone have darkvision
      | what's the lighting like | it's too dark | is it very dark | how far can we see | when does the torch run out
      | is there any light in here | has the torch gone out | can i see in the dark | what's our light source
      | torch check | is it a torch torch or a fire torch | has anyone got a light going | is my torch lit
      | how long will the torch last
  - when: [dungeon]
    say: ["{named_ally} lights a torch", we light a torch]
    like: >-
      get a torch going | spark up a torch | let's have some light | i turn on my torch | fire up another torch
      | i hold my torch up high | it's too dark turn on the torch | switch the light on | light it up so we can see
  - when: [dungeon]
    say: [what treasure have we found]
    like: >-
      how much gold do we have | what loot have we got so far | how much have we made | are we rich | what's our haul
      | how much money have i got | what have we picked up | what's it all worth | did we get any treasure
      | how much loot have we got | count our coins | what have we found so far | how much is our treasure worth
      | do we have any money | what's in the purse | how much gold is on us
  - when: *in_play
    say: [what is our goal]
    like: >-
      remind me what we came here for | why are we down here | what's the quest again | what are we looking for
      | who hired us | did we win | have we finished the job | how much are we getting paid | is that what we came for
      | what's the objective | are we done | did we complete the quest | what are we meant to be finding
      | check the quest log | who do we hand this in to | where's our reward | what's the mission
      | what was the job again | who sent us | what are we after | what's the main quest | what do we have to find
      | is this the quest item | was that the goal | do we win now | have we won | what was the reward again
      | what do we need to do to finish | why did we come here | what's the point of being here
      | where's the quest marker | is the quest complete
  - when: [dungeon]
    say: ["{named_ally} helps {named_ally}", "I help {named_ally}"]
    like: >-
      i help ALLY with the strength check | i take the help action for ALLY | give ALLY a hand | i assist ALLY
      | i cheer ALLY on | i back ALLY up
  - when: [town, dungeon]
    say: ["{named_ally} too", me too]
    like: >-
      i want the same as ALLY | same for me | i'll do what ALLY did | ALLY does the same thing | i copy ALLY
      | me as well
