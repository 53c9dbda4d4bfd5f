# Questions about the game itself, and talk about the talk. See words.yaml.
language: en

likenesses:
  - when: &anywhere [start, town, dungeon]
    say: [advise us on playing]
    like: >-
      what's the point of the game | how does this game work | how do you win | what are the rules | explain the rules
      | are we playing against each other or together | is it cooperative | are we all on the same team
      | is this like d and d | what is this game about | give us the quick version of how it works
      | do we take turns talking | can we do anything we want | do we have to use special words
      | can we just talk normally | who is the dungeon master | are you the game master | what kind of game is this
      | can you lose | is there a tutorial | what system are we using | how do we tell you what we do | what do you do
      | do i have to say my name every time | how do you know who is talking | is this co op or pvp
      | how do we play this | what are we meant to do in this game | is there a story | do we get to make choices
      | who wins | is it turn based | is this an rpg | is it open world | can we do whatever we like
      | how do i control my character | what are the controls | do we just say what we do
      | is it like a choose your own adventure | is it like minecraft | is it theater of the mind
      | do we need to know the rules | teach us the basics | what do i need to know | is it a sandbox
      | so what's all this about then | do we work together | are there any house rules | i don't get how this works
      | are you a robot | can we attack each other | is there friendly fire | give us the short version of the rules
      | so how does this work do we just say stuff | what's the deal with this game | what's the gist
      | quick rundown of the rules please | do we talk one at a time | do we say i or use our names
      | do i have to act it out | what's the aim | how do we know when it's over | is there an ending
      | do you tell the story | will you tell us when to talk | do i need to do anything special
      | what's a dungeon crawl | is it like a board game | i don't understand what i'm meant to do in this
      | what's the setting | what's the world like | what's the story about
  - when: *anywhere
    say: [advise us on length]
    like: >-
      how long does a game take | how long is this going to take | we've got about forty minutes so something short
      | can we do a short one | is it a long game | we only have half an hour | keep it short | how long is an adventure
      | can we finish in an hour | we have two hours of driving | make it a quick one shot
      | will we finish before we arrive | how long will it last | we've only got twenty minutes
      | we've got a long drive ahead | give us a short dungeon | nothing too long | how many rooms will there be
      | how long is a session | we have about an hour | don't make it too long | not too long a one
  - when: *anywhere
    say: [advise us on difficulty]
    like: >-
      is it hard | can you make it easy | put it on easy mode | what difficulty is this | is it scary
      | don't make it too scary | keep it kid friendly | is it okay for children | no gore please
      | how deadly is this game | go easy on us | make it harder | can we play on hard | no spiders please
      | is it suitable for a seven year old | are the fights balanced | will there be scary monsters
      | nothing too violent | my kids are playing so keep it clean | make it funny | can you make it spooky
      | is there a hard mode | don't pull your punches | set difficulty to normal | is it lethal | this is too hard
      | that's not fair | this game is rigged | you're cheating | i'm scared | is this going to be complicated
      | is it difficult to learn
  - when: *anywhere
    say: [advise us on hearing]
    like: >-
      hello is this working | can you hear me | can you hear us in the back | is this thing on | are you there
      | are you listening | testing testing | hello | hi computer | is it on | are you still there | did it freeze
      | is it broken | hiya | hey there | good evening | anybody home | can it hear me from here | is it listening
      | do you understand me | mic check | hello hello
  - when: *anywhere
    say: [advise us on names]
    like: >-
      do i use my real name or make one up | does my character need a name | can i change my name
      | what should i call my character | i want a different name | can i rename my character | you got my name wrong
      | that's not my name | can i have any name | you're saying my name wrong | actually change my name to NAME
      | it's spelled with a y | no my name is NAME | can i be called something else | i can't think of a name
      | give me a name | can i have a silly name | does it matter what i'm called | i want my name to be captain thunder
      | call me something cooler | nah it's spelled p r i y a | that's not how you say it | no with an i
      | you spelled it wrong | sorry it's NAME not NAME | what's a good name | any name ideas
  - when: [start, town]
    say: [advise us on looks]
    like: >-
      what races are there | are there elves and dwarves | can i have a pet | can i have a dog | can i be a dragon
      | can i be a girl | can i be a princess | do we pick an alignment | can i be evil | do i need a backstory
      | what do i look like | can i be a cat | my character has a red cloak and a big beard | can i have a pony
      | can i be a robot | how old is my character | i want a hat | can i be an elf | actually switch me to a dwarf
      | can i be a unicorn | i want to be a dinosaur | can i be a fairy | can i be a superhero | can i have wings
      | can i be a vampire | does race matter | can i have a familiar | i want a pet dragon
      | can my character have purple hair | can i customize my character | can i be a goblin | i'm chaotic neutral
      | what gods are there | can we be brothers | can i be a boy | can my teddy come
  - when: *anywhere
    say: [advise us on dice]
    like: >-
      do we need dice or anything | do we need a pen and paper | we don't have any dice
      | i'm driving so i can't roll dice | do you roll for us | who rolls the dice | do i need to write anything down
      | do we need character sheets | do i roll something | can we roll our own dice | what do i roll
      | which die do i roll | do i need to flip a coin | are you keeping track | natural twenty | nat one | i got a crit
      | can the driver play | do we need to look at the screen | do you roll for us or do we roll our own
      | we forgot the dice | can i roll | can i roll the dice | does a fifteen hit | i rolled a one
      | is high good or low good | do you do the maths | will you track our hit points | do you roll in the open
      | what dice does it use | should i be writing this down | do i need an app | is it hands free
      | should i roll for that
  - when: *anywhere
    say: [advise us on stats]
    like: >-
      roll my stats for me | how do stats work | do we roll for stats | is it three d six down the line
      | can we use point buy | what are the ability scores | do i get a bonus for my strength | what does dexterity do
      | what is a good stat for | how do skills work | how do checks work | what do i add to my roll
      | how do saving throws work | are there critical hits | can i reroll my stats | those stats are awful
      | do we roll four d six drop lowest | can i use the standard array | can i swap two stats
      | what's the most important stat | is it roll under | what's the dc | what's my modifier | what does charisma do
      | what's a saving throw | does he get a saving throw | what's a skill check | can i put my points in strength
      | what happens on a critical | are there fumbles | do i add my proficiency | can i have inspiration | can i respec
  - when: *anywhere
    say: [advise us on health]
    like: >-
      what are hit points | what does hp mean | how does health work | what is hp | how many hit points do we start with
      | what do hit points do | explain hit points | what does that number mean | how many lives do we get
      | what's a hit point | is nine hit points a lot | is that a lot of health | why have i got so little health
      | what's hp stand for | how come i only have nine | why am i not on full health
  - when: *anywhere
    say: [advise us on levels]
    like: >-
      what does level up mean | how does leveling work | what do levels do | how do we get experience
      | do we get xp for killing things | is it xp for gold | what do we get when we level up
      | what level do we start at | how do we get stronger | what's the max level | do we get xp for that
      | how much xp was that | when do we level up | is it milestone leveling | are we starting at level one
      | can we start at level three | how much xp do we have so far | how close are we to leveling
      | what does leveling up give me | is there a skill tree | do i get a feat | do i get new spells when i level
      | do we have to train to level | how much xp is the FOE worth | can we level up in the dungeon | did i level up
      | can we grind | do we get experience for treasure | what do i get at level two | what's a level
      | what do we get for leveling up
  - when: *anywhere
    say: [what is armor, advise us on armor]
    like: >-
      is my armor doing anything | what does armor do | how does armor work | does a shield help
      | does my armor protect me | am i wearing armor | can a CLASS wear armor | is better armor worth it
      | what's my armor class | does armor reduce damage | what's my ac | does my shield do anything
      | is plate better than chain | does armor slow me down | can i cast in armor | does my armor stop that
      | doesn't my armor block it | what's my defense
  - when: *anywhere
    say: [advise us on weapons]
    like: >-
      which does more damage the sword or the spell | how much damage does my sword do | what's my best weapon
      | how does combat work | is a dagger worse than a sword | how do i attack | how does fighting work
      | can i dual wield | can i attack twice | what's my damage | can a CLASS use a sword | which weapon is better
      | how many attacks do i get | what's my attack bonus | what's the damage die on my sword
      | how much damage does a dagger do | do i add strength to damage | can i use two weapons
      | should i use the sword or the dagger | does it matter which weapon i use | is a bow any good
      | can i do nonlethal damage | can i aim for the head | are there called shots | do weapons break
      | what's my strongest attack | do i have a special move | what's a melee weapon | how do fights work
      | what does the most damage | what's my dps
  - when: *anywhere
    say: [advise us on dying]
    like: >-
      what happens if i die | can we actually die | is death permanent | what happens at zero hit points | do we respawn
      | is there permadeath | are there death saves | am i going to die | can you come back to life | what if we all die
      | can we resurrect someone | what if i run out of health | i don't want to die | we're all going to die
      | is zero just dead | do i get another character if i die | can you die in this game | will we get killed
      | what happens when i go down | do we bleed out | is it game over if we die | can we revive him
      | does the temple do raise dead | one more hit and i'm dead right | what happens on a wipe
      | can my character get hurt | do i go unconscious at zero | i stabilize ALLY
  - when: *anywhere
    say: [advise us on healing]
    like: >-
      how do we heal | how do i get my health back | does resting heal us | how does healing work
      | is there a way to get hp back | do we have a healer | does eating heal you | can anyone heal
      | how much does a rest heal | do hit points come back | i need healing | we're probably going to need a cleric
      | does health regenerate | how do i get better | is there any way to heal up | do we heal between fights
      | can i spend hit dice | does sleeping give us health back | does food give hit points | can ALLY heal us
      | what heals you | are there any health packs | how do i get my hearts back | heals please | somebody heal me
      | do we heal automatically in town
  - when: *anywhere
    say: [advise us on magic]
    like: >-
      how does magic work | how do i cast a spell | how do i get my spells back | do spells come back after a rest
      | can spells fail | can anyone use a scroll | can a CLASS read scrolls | does the scroll get used up
      | how often can i cast | is it vancian magic | do spells recharge | does casting use it up
      | can ALLY use the scroll | when do my spells come back | can i cast the same spell twice | do i need components
      | do i have cantrips | can i copy the scroll into my spellbook | is the scroll one use
      | do i have to prepare spells | can i cast in melee | do i need to roll to cast
      | what happens when i run out of magic | can i learn the spell from the scroll | do spells have a cooldown
      | can i upcast it | can a fighter do magic
  - when: *anywhere
    say: [advise us on saving]
    like: >-
      does it save automatically | will it remember where we are | can we save this and finish later
      | will we lose our progress | is the game saved | can we pick this up tomorrow | is there a checkpoint
      | quick save | can we stop whenever we want | can you save here | save our progress | has it saved
      | if we turn the car off will it remember | can we come back to this next week | is there autosave
      | make a save point | can we continue on the way home
  - when: *anywhere
    say: [advise us on joining]
    like: >-
      can someone else join in | can my friend join later | can we add another player | how many people can play
      | can i play too | is three players enough | can i play two characters | can someone drop out
      | can i play on my own | we have a new player | can dad play too | can we add a fourth player
      | my brother wants to join | what if someone falls asleep | how many players do we need | can it be just two of us
      | can grandma join in later | dad's not playing he's driving | i'm just listening | the driver is sitting this out
      | NAME is asleep can he jump in later | can people drop in and out | there's one more coming later
      | can i sit this one out | what if somebody leaves | can the kids share a character
  - when: [town, dungeon]
    say: [advise us on load]
    like: >-
      how much can i carry | is there a weight limit | is the FIND heavy | am i encumbered | do i have room in my bag
      | how many inventory slots do i have | can we carry all that | is it too heavy to carry | will it fit in my pack
      | are we encumbered | how heavy is it | does the FIND slow us down | are you tracking encumbrance
      | is my inventory full | how much does the FIND weigh | can i carry any more | how much can we each carry
      | is there a limit to what we can carry | who's got the most room in their bag
  - when: [town, dungeon]
    say: [advise us on tools]
    like: >-
      what would i use the oil for | what is the GEAR for | what can i do with a GEAR | what's the rope good for
      | how do i use the lockpick | what use is a blanket | why do we have GEAR | is the GEAR useful | do we need GEAR
      | do we need to buy more food | do we have to eat | what does the GEAR do | how long is the rope
      | what's the blanket for | does the oil burn | is the oil flammable | do we need to track rations | will we starve
      | how do i use an item | can i use the GEAR as a weapon | do lockpicks break | what should we bring
      | do we need more torches | have we eaten today
  - when: [town, dungeon]
    cues: ["\\w+n't|not|no|nobody|never|leave|keep|saves?|hold|hang|off|away|down|back in|enough|too|already has|think|plan|\
      decid\\w+|talking|see|behave"]
    say: [advise us on refraining]
    like: >-
      don't touch the FIND | nobody touch anything | leave the FIND alone | ALLY doesn't take it | we don't attack
      | nobody attack yet | don't cast SPELL yet | don't hurt PERSON | don't open the door | don't sell the FIND
      | keep the FIND | let's not rest | nobody move | don't do anything stupid | i'm not touching that | don't drink it
      | save the potion for later | let me think | we're still deciding | we haven't decided yet | don't go in there
      | don't kill them | let's not split up | don't waste the scroll | not that job | don't buy anything
      | hold your fire | don't attack it yet | no one touch the SCENERY | wait don't | don't go COMPASS
      | don't pick it up | hands off the FIND | ALLY don't you dare | don't provoke them
      | save the spell it's only two FOE | leave PERSON alone | don't wake them up | let's not fight
      | give me a second to think | hmm let me see | we're just talking about it | don't start a fight
      | don't use the potion | we're not selling that | nobody do anything | keep the scroll for later
      | i'm not going in there | we don't take the FIND | don't trust him | no i want to keep it | i'm not selling
      | let's hang on to it | no thanks not today | i'll save my money | too rich for me | ALLY put that down
      | no ALLY we are not attacking PERSON | he was only joking we don't attack
      | don't listen to him we're not taking it | nobody's stabbing anyone | behave ALLY | no stealing
      | let's not be hasty | let's think about this first | hang on let's discuss it | we need a plan first
      | i'd rather not touch anything until ALLY has checked it | if it's trapped we leave it | ALLY puts the GEAR away
      | i put it back in my bag | no more shopping | we have enough GEAR | that one is too far | let's leave them alone
      | ALLY already has a GEAR | ALLY saves the scroll for later

  - when: [dungeon]
    say: [advise us on marching]
    like: >-
      do we have to stay together | can we split up | never split the party | ALLY goes first and ALLY in the middle
      | i'll go at the back | what's our marching order | ALLY takes the rear | who is in front
      | ALLY in front ALLY in the middle ALLY at the back | stay close everyone | can i go off on my own
      | i stay behind ALLY | tank in front squishies behind | i'll bring up the rear
      | marching order is ALLY ALLY then ALLY | ALLY takes point | single file | i'll go first | i want to go first
      | who goes in front | put the wizard in the middle | ALLY guards the rear | keep together | i stick close to ALLY
      | i hold ALLY's hand | you go first ALLY | we split up | i'll stay here while they go on | after you | ALLY leads
      | ALLY can go first he's the meat shield | stick ALLY up front | i'm staying at the back | i'm not going first
      | ALLY in the lead | who wants to go first
  - when: [dungeon]
    say: [advise us on mapping]
    like: >-
      i scratch an arrow by the way we came in | i mark the wall with chalk | should we draw a map | can we get lost
      | ALLY is mapping | i leave a trail so we can find our way back | i add this room to my map
      | is anyone keeping a map | ALLY takes notes | i chalk an x on the door | i'm drawing a map | are we lost
      | do i need to map this | we drop breadcrumbs | i mark the way we came | i scratch a mark on the wall
      | i draw an arrow on the floor by the door
  - when: [dungeon]
    say: [advise us on resting]
    like: >-
      is it safe to rest here | will monsters come if we sleep | can we rest here safely | do we need to set a watch
      | ALLY takes first watch | how long does a rest take | are there wandering monsters | does searching take time
      | is there a time limit | i'll keep watch | how often do you roll for encounters
      | can we be attacked while resting | is it day or night | is there somewhere safe to camp
      | will we get jumped if we rest | can we rest in the dungeon | who's on watch | we take turns on watch
      | how long is a turn | does making noise attract monsters | do monsters respawn | i keep a lookout
      | ALLY watches the door | what time is it in the game | how many times can we rest
  - when: [dungeon]
    say: [advise us on leaving]
    like: >-
      are we allowed to leave | can we come back later | do we have to finish the dungeon
      | can we go back to town whenever we want | what happens if we leave now | do we have to explore every room
      | will it still be here if we come back | can we go back if we want to | can we leave and come back
      | do we lose anything if we go home | can we give up | does the dungeon reset | are we locked in
      | is it okay to go home now
  - when: [dungeon]
    say: [advise us on surprise]
    like: >-
      how does backstab work | do i get sneak attack | is there a bonus for flanking | do i get advantage from behind
      | how does hiding work | can i backstab from here | do we get a surprise round | does flanking count
      | how does stealth work | do i get a bonus for being hidden | do i get sneak attack on this
      | i move to flank with ALLY | am i flanking | can i get advantage | do i have advantage
      | does backstab do double damage | do we go first if we ambush them | is there a high ground bonus
      | does he count as flanked | do i get a bonus if he's asleep | can i hide in combat | does cover help
      | can we take them by surprise
  - when: [monsters]
    say: [advise us on fighting]
    like: >-
      do we have to fight them | would they let us through if we paid them | can they be bribed
      | is there a peaceful way | can we avoid a fight | is there a way around them | can they be reasoned with
      | do we have to kill it | would they take food | i don't want to fight | is it too late to talk
      | is surrender an option | would they let us pass | do we need to kill them | can we get past without fighting
      | can we spare them | is there a pacifist option | should we fight or run | what if we just talk
      | would a bribe work | can we take one alive | can i tame it | can we keep one as a pet
      | do they have to be baddies | can we skip this fight | i don't want to hurt them | is it worth fighting them
      | what are our options in this fight | would he accept a surrender | do they look like they'd take a bribe
  - when: [monsters]
    say: [advise us on running]
    like: >-
      can we outrun it | how fast is the FOE | will they chase us | do they get a free attack if we run
      | is running an option | what happens if we run | does it get an attack of opportunity | would it follow us
      | is it too late to run | can it fit through the door | do i provoke an opportunity attack if i move
      | can we get away | are they faster than us | can we flee from this fight | can i disengage safely
      | will he hit me if i back off | how does running away work | what are our chances if we run | can we kite it
  - when: [monsters]
    say: [advise us on targets]
    like: >-
      who is he going after | who is the FOE attacking | who has aggro | is it looking at me
      | who is it going to hit next | is he coming for me | why does it keep hitting me | who is tanking
      | who's he looking at | which of us is it facing | is it targeting ALLY | who is it fighting
      | will it go for the wizard
  - when: [monsters]
    say: [advise us on turns]
    like: >-
      what can i do on my turn | how many actions do i get | can i move and attack | does drinking a potion take my turn
      | is that a free action | do i get a bonus action | can i do two things | does that use my turn
      | can i cast and attack in the same round | do i get another go | is drinking a potion a full action
      | can i do anything else | do i still have my move | how far can i move | what actions can i take
      | can i talk on my turn | can i attack and then run | does switching weapons cost an action | what are my moves
      | do i have a reaction | can i go again | can we go in any order | how long is a round
  - when: [person]
    say: [advise us on talking]
    like: >-
      do i just talk to him like a normal person | how do we talk to him | what can we ask him
      | what should i say to him | can he hear us | do i have to do a voice | what are the dialogue options
      | ALLY has the best charisma so she does the talking | you talk to him ALLY | who's doing the talking
      | let me do the talking | what do we ask him | what does he know about

  # About the talk itself.
  - when: *anywhere
    say: [say that again]
    like: >-
      sorry what was that | i didn't catch that | can you repeat the last part | say that one more time
      | i wasn't listening | huh | we were talking over you | a truck went by say again | what did he just say
      | you what | i zoned out what did you say | eh | the satnav talked over you | one more time please | wait what
      | i missed all of that | run that by me again | i couldn't hear you | pardon | say again | sorry the road is loud
      | repeat that please | could you go over that again | what was the last bit | i didn't get any of that
      | sorry we were laughing | come again | what did it say | we went through a tunnel what was that
      | speak again i missed it | what were the choices again | sorry i was miles away | didn't hear you
      | what did you just tell us | can i hear that again | what's he on about | what was that he said
      | sorry totally zoned out
  - when: *anywhere
    say: [slower]
    like: you're talking too fast | slow down a bit | could you go more slowly | not so fast | talk a little slower
  - when: *anywhere
    say: [speak up]
    like: >-
      you're too quiet | a bit louder please | we can't hear you in the back | turn yourself up | can you talk louder
  - when: *anywhere
    say: [be brief]
    like: >-
      keep the descriptions shorter | less talking please | you talk too much | skip the flavor text
      | just the short version from now on | could you skip the descriptions a bit
  - when: *anywhere
    say: [undo]
    like: >-
      no wait i didn't want to do that | take that back | that's not what i said | i was only joking
      | i wasn't talking to you | go back one step | actually i don't want that | can we redo that | oops wrong one
      | i changed my mind | that was an accident | no no no cancel that | you misheard me | i didn't mean to attack
      | can we reload | pretend that didn't happen | actually no put it back | i never said that | ignore what he said
      | that doesn't count | i didn't say to do that | can i return it | i was only asking | can i get a refund
      | retcon that i never touched it | can we rewind a bit | control z | load the last save | no not that
      | wrong button | can i have a do over | i didn't mean it | that was a joke | hang on that's wrong
      | no i said the other one | can i change my mind | scrap that last bit | wait i wasn't ready | he didn't mean that
      | that was the satnav | i was talking to the kids | oops | forget i said that | no no go back i didn't want that
      | belay that | we never did that | i want to take my move back | i bought the wrong thing
      | that's not fair i want a do over | he didn't mean a hundred just one | no i didn't say that
      | not that way the other way | nah i said stab not grab | that was sarcasm don't actually do it
      | wait wait wait no undo that | i was being sarcastic | that's not what i meant at all | no you've got it wrong
      | i didn't say attack | who said anything about that | nobody told you to do that | put that back how it was
      | i was just thinking out loud | can we not have done that
  - when: *anywhere
    say: [stop listening]
    like: >-
      hang on a minute i need to take this exit | pause the game | give us a second we're ordering food
      | hold on i've got to merge | brb | wait a moment the phone is ringing | we're stopping for gas pause it
      | toilet break | i need a wee | hold that thought | afk for a bit | one sec i need to concentrate on the road
      | hang on there's a roundabout | shush a minute | we're pulling over for a bit | time out | two ticks
      | bear with us | quick bio break | hang about | hold up a sec | pause it | wait i need the toilet
      | we're at the drive through | hold on i'm parking | i've got to take this call | give us five minutes
      | can we take a break | pause while i fill up | one moment please | just a tick | hang on a mo | stop for a second
      | we're getting snacks | wait the baby is crying | i need to check the map hold on | be right back
      | hold your horses | put it on hold | pause a sec we're pulling into the services | hang fire
      | wait up i'm overtaking | quiet a sec the satnav's talking | hold on there's police
      | stop a minute i dropped my phone
  - when: *anywhere
    say: [goodbye]
    like: >-
      we're almost there so let's stop for today | that's enough for tonight | let's call it a night | save and quit
      | we've arrived | thanks for the game | let's wrap it up here | we'll carry on tomorrow | end the session
      | i'm done playing | good game everyone | we're home now turn it off | let's pack it in
      | we'll pick this up on the way back | i don't want to play any more | log off | good place to call the session
      | let's leave it there | that'll do for today | we're here so save it | time to stop | that's us done
      | i'm logging off | gg | let's stop now | save and exit | see you next time | night night
      | cheers that was great bye | we're pulling in now | i think that's a wrap | we need to stop playing
      | that's all folks | ta ra | we're at grandma's now | let's end on that | same time next week
      | let's call it there i'm knackered | i've had enough for today | we're nearly there better stop
      | save it for the ride home | shut it down | that's our stop | save the game we're stopping for gas
  - when: [town, dungeon]
    say: [recap]
    like: >-
      okay we're back where were we | what happened so far | catch us up | remind us what's going on | what did i miss
      | unpause | what were we doing | give us a recap | i fell asleep what happened | right we're back
      | resume the game | what's the story so far | give me a sitrep | summarize where we are
      | what level of the dungeon are we on | what's this dungeon called | okay carry on where we stopped
      | i'm back what's happening | where did we get to | fill me in | previously on | what's the situation
      | what's going on | what happened while i was gone | okay we're ready again | what did we do last time
  - when: [town, dungeon]
    say: ["I meant {named_ally}"]
    like: >-
      no that was ALLY attacking not ALLY | sorry i meant ALLY | that should have been ALLY | it was ALLY who did that
      | wrong person it's ALLY | no ALLY does that not ALLY | that was ALLY speaking | not me ALLY
      | no it's ALLY doing it | i said ALLY not ALLY | that was meant to be ALLY | no ALLY takes it instead
      | actually make that ALLY | it's ALLY talking not ALLY | oops that was meant to be for ALLY | no that's for ALLY
      | give that to ALLY instead
  - when: [start, town, dungeon]
    say: [what game is this]
    like: >-
      what edition is this based on | what system is this | which ruleset are we on | is this fifth edition | is it b x
      | is this old school essentials | is it pathfinder | are these the basic rules
  - when: [start, town, dungeon]
    say: [help]
    like: >-
      what can i say | what commands are there | i need help | how do i talk to you | what are the magic words
      | what sort of things can we ask | show me the controls
  - when: [start, town, dungeon]
    say: [faster]
    like: talk faster | hurry up | speed it up a bit | you're too slow | get on with it you're slow
  - when: [start, town, dungeon]
    say: [quieter]
    like: you're too loud | turn it down a bit | not so loud the baby is asleep | lower your voice
  - when: [start, town, dungeon]
    say: [full detail]
    like: give us more detail from now on | tell us all the dice | show your rolls | longer descriptions please
  - when: [start]
    say: [switch game]
    like: >-
      load up our last campaign | continue our saved game | carry on from last week | can we use our old characters
      | load game | pick up our old adventure | can we do the one we were doing yesterday | where's our old game
      | go back to the game from before | we played last sunday do you still have it | have you still got our game
  - when: [start, town, dungeon]
    say: [new game]
    like: >-
      scrap all that start again | can we start over | restart from the beginning | wipe it and begin again
      | reset the game | let's start from scratch | fresh start
  - when: [town, dungeon]
    say: [advise us on trying]
    like: >-
      what would happen if we took the FIND | what happens if i touch it | what if we open the door
      | would it work if i threw the GEAR | is that allowed | am i allowed to do that | will something bad happen
      | is that a good idea | what happens if we attack | can i try anything
      | should ALLY drink the potion now or save it | should i cast SPELL or save it | is it worth using SPELL on them
  - when: [start, town, dungeon]
    say: [what is a feast, advise us on butchering]
    like: >-
      how do we cook | how does cooking work | can we eat it | can we eat the monsters | is the FOE edible
      | what do FOE taste like | what can we cook | how does butchering work | can we get meat off it
