# Making characters, and the town. See words.yaml.
language: en

guess_tags:
  WARE: [for_sale]
  JOB: [job_name]

likenesses:
  - when: &start [start]
    say: [start an adventure]
    like: >-
      we've never played anything like this before | let's get this show on the road | can you run a dungeon for us
      | we want to play | hit it | let's get cracking | that's everybody we're ready | take us to the dungeon
      | set us up | we need to make characters | skip the intro | let's roll up some characters
      | i want to fight monsters | new campaign | begin | walk us through it | tell us a story | fire it up
      | who goes first | all right dm give us the hook | skip the tutorial we've all played before | let's do this
      | start the game | go on then | can we play now | ready when you are | let's get stuck in | press start
      | let's have a go | kick things off | give us a quest | drop us in | set the scene | start us in a tavern
      | we're all here | i want an adventure | shall we crack on | run us a one shot | let's make our guys
      | character creation | can we go to the dungeon now | can i go first | who makes a character first
      | let's jump straight in | can we have dragons in it | right let's give this a go then | yo new game
      | yep that's the lot crack on | let's have it | okay hit us | let's get going then | we're good to go
      | take it away | let's go let's go | ready set go | can we play the dungeon game | i'm ready | all done what now
      | we're set | go ahead and start | shall we make a start | let's try it | bring it on | let's boot it up
  - when: *start
    say: [random party]
    like: >-
      can you just pick for us | just give us some characters | surprise us | do you have pregens
      | skip character creation | randomize everything | make us a balanced party | give us one of each
      | you choose for everyone | quick start with default characters | we don't mind what we are
      | auto generate the party | just make us three characters | give us the standard party | use the defaults
      | can't be bothered making characters | sort us out with some characters | you pick | whatever's quickest
      | roll everyone randomly
  - when: *start
    say: ["random character called {new_name}", random character]
    like: >-
      just give me whatever | pick something for me | i don't care what i am | roll me a random one
      | i'll be whatever is left | make one for me | i'm not fussed surprise me | dealer's choice
      | anything's fine for me | i'm easy whatever you think | give me a random class | you decide what i am
  - when: [start, town]
    say: [explain the classes]
    like: >-
      which one is easiest for a beginner | what's the difference between a CLASS and a CLASS | which class is best
      | what's a CLASS good at | what should i play | can two of us be the same thing | do we need a healer
      | is the CLASS hard to play | what's the best party | who gets magic | which one has the most health
      | what do you recommend | is the CLASS any good | what's the meta | can i multiclass | what does a CLASS do
      | who's the strongest class | which is the tank | is there a healer class | which one does the most damage
      | which is the most fun | tell me about the CLASS | is the CLASS squishy | can a CLASS use magic
      | can we all be CLASS | what does the party need | which should a kid play | what's a CLASS
      | pros and cons of each | can i change class later | is the CLASS any good or is it rubbish | which one's op
      | is the CLASS boring | which is least likely to die | should i go CLASS or CLASS | do CLASS get spells
      | what's good about the CLASS | can the CLASS fight | does a CLASS have to steal | what's the easy one
      | does it matter what i pick | i can't decide | NAME hasn't decided yet | help me choose
  - when: *start
    say: [what can we be]
    like: >-
      what are the choices | what kinds of character are there | is there a CLASS | anything but a CLASS
      | i don't want to be a CLASS | list the classes | what else can i be | who can i be | what are my options
      | have you got rangers | what races and classes are available | what can i be | what characters are there
      | are there subclasses | what are the three again | is CLASS an option | which classes have you got
  - when: *start
    each: true
    say: ["new character {given_name} the {vocation}", "new character {new_name} the {vocation}", "I want to be a {vocation}"]
    like: >-
      i'll be the CLASS i guess this is NAME | NAME here i'm going CLASS | put me down as a CLASS | bagsy the CLASS
      | dibs on CLASS | CLASS for me | my sister wants to be a CLASS | i really want to be a CLASS
      | i always play a CLASS | NAME is rolling a CLASS | i main CLASS | CLASS please | maybe NAME can be the CLASS
      | go on then i'll have the CLASS | lock in CLASS | i'm NAME the mighty CLASS | NAME here CLASS
      | NAME will take the CLASS | i call CLASS | i'll go CLASS | CLASS obviously | i fancy the CLASS
      | can i be the CLASS | stick NAME down as the CLASS | i want to be the CLASS and my name is NAME
      | NAME is our CLASS | i'm going to be a CLASS called NAME | sign me up as CLASS | NAME says she wants CLASS
      | me me i'm the CLASS | i'll take CLASS if nobody else wants it | i pick CLASS | dibs on CLASS i'm NAME by the way
      | stick NAME down as a CLASS | can i be like a CLASS or something
      | i'm NAME and i'm eight and i want to be a CLASS | mom's going to be the CLASS her name's NAME
      | shotgun the CLASS | i'll be a CLASS i suppose | CLASS sounds fun i'll be that | NAME's the CLASS
      | NAME here magic user | NAME is CLASS NAME is CLASS NAME is CLASS | NAME's a CLASS and NAME's a CLASS
  - when: *start
    say: ["new character {new_name} the fighter", I want to be a fighter]
    like: >-
      i'm driving so give me something simple | just give me somebody with a big sword | i want to hit things
      | i'll tank | make me big and strong | i want the easy one | NAME wants to be the one with the sword
      | give me a meat shield | it's NAME just give me a big lad with a sword | i want to be the strong one
      | i just want to smash stuff | give NAME the fighty one | i fancy something with a bow
  - when: *start
    say: ["new character {new_name} the thief", I want to be a thief]
    like: >-
      i want to be the sneaky one | something stabby and stealthy for me | NAME wants to steal things
      | i want to pick locks | i would like to be the one who opens locks | the stealthy one for me
      | no i changed my mind i want to be the sneaky one
  - when: *start
    say: ["new character {new_name} the wizard", I want to be a wizard]
    like: >-
      i want to do magic | i'll be the one with spells | NAME wants to be the magic one | give me a caster
      | i want to be like harry potter | can i be a princess who does magic | i want a wand and spells
  - when: *start
    say: [advise us on gear]
    like: >-
      what gear do we start with | do i get a sword | how much gold do we start with | do we buy equipment first
      | can i have a bow | do i get to pick a weapon | what's our starting gold | do we get starting equipment
      | can i start with a magic sword | can i have an axe instead | do we have any money | can we shop first
      | what weapons can i have | do i get armor | can i have a wand | what's in the starter kit
  - when: [start, town]
    say: [what spells are there]
    like: >-
      which spells do i get | what spells can i choose from | read me the spell list | can i have fireball
      | how many spells does a CLASS get | do we pick our spells or are they random | what magic is there
      | what spells can i pick at the next level | what are the starting spells | is there a healing spell
      | which spell is best

  - when: &town [town]
    say: [what is in town]
    like: >-
      what should we do first | what is there to do here | what's this place called | where are we | is there a temple
      | how much is a room for the night | what now | is there a bank | is there a guild | show us around
      | what are our options | is there a doctor | where can we sleep | what does the healer charge
      | i look for the local thieves guild | what's the town like | is there a church | what shops are there
      | where can we go | what's around here | is there an inn | who lives here | is there a library
      | how much is the inn | anywhere to get healed | what do we do now | is there a trainer | what's next
      | let's have a wander round | what's the name of the village | are we safe here | is there a stable
      | what's a tavern | can we go and see the animals | can we explore | is there a playground | what's an inn
  - when: *town
    say: [what is for sale]
    like: >-
      let's go shopping | what have they got in the shop | is there a magic shop | any better weapons for sale
      | show me your wares | let's hit the market | we need supplies | what can we afford | do they sell anything good
      | i want to spend my money | let's gear up | is there a blacksmith | what's in stock | open the shop
      | what can i buy | let's see the vendor | got any magic items | what armor do they have | i browse the weapons
      | is there a sweet shop | is there an alchemist | i want to buy something | pop to the shops | any upgrades
      | what's the best thing they sell | read me the price list | can i get a better sword anywhere
      | is there an armorer | what's cheap | anything on special | what's the best weapon we can afford
      | what should we buy | what's worth buying | what can i get for five coins | do they sell magic wands
      | anything good in the shop | is there anything to spend all this on | we'd better stock up before we go
      | let's resupply
  - when: *town
    say: [how much money do we have]
    like: >-
      how rich are we | what's in the kitty | how much would they give us for it | what's our loot worth | are we broke
      | how much have we got left | what did we earn | get the treasure valued | what's my share | count our gold
      | how much dosh have we got | what's the balance | how much gold have i got | what's our total | are we skint
      | how much is left after that | how much is the treasure worth | what would the lot fetch | check our wallet
      | have we got enough money | how much did we get | how many coins each | what have we got to sell
  - when: *town
    say: ["how much is the {gear_name}", "how much is a {ware}", "how much is a {plain_item}"]
    like: >-
      what does a WARE go for | how much for the WARE | what would i get for my GEAR | do they sell WARE
      | can we afford a WARE | price check on WARE | what are they asking for WARE | is the WARE expensive
      | have we got enough for a WARE | get the GEAR appraised | who would buy a GEAR | what's the FIND worth
      | how much are WARE | what does plate mail go for | what's the going rate for WARE
      | how much will he give me for the GEAR | is there WARE for sale | what's a WARE cost | have they got any WARE
      | how many WARE can we afford | do i need a WARE | is a WARE worth it | ALLY looks at the WARE
      | ALLY's thinking about a WARE | what'll you give me for the GEAR
  - when: *town
    say: ["{named_ally} buys {several} {ware}", "buy {several} {ware}", "{named_ally} buys a {ware}", "buy a {ware}"]
    like: >-
      i'd like another WARE please | two WARE please | ALLY wants a better WARE | stock up on WARE | i'll take a WARE
      | get ALLY a WARE | we're out of WARE | grab a couple of WARE | i could do with a new WARE
      | ALLY treats himself to a WARE | top up our WARE | one WARE my good man | we need more WARE
      | i need a WARE and a dozen WARE | restock WARE and WARE | make that three WARE | i want a WARE
      | can i have a WARE | give us a WARE | we'll have two of those WARE | a WARE for ALLY | pick up some WARE
      | better get more WARE | i'll get myself a WARE | add a WARE | ALLY upgrades to a WARE | spend it on WARE
      | i'm buying the WARE | chuck in a WARE as well | we need more snacks for the trip | i want a bigger WARE | a WARE
      | maybe a WARE | i should like to purchase a length of WARE
  - when: *town
    say: ["{named_ally} sells the {gear_name}", "sell the {gear_name}"]
    like: >-
      flog the GEAR | get rid of my old GEAR | how about we cash in the GEAR | i don't need this GEAR sell it
      | find a buyer for the GEAR | vendor the GEAR
  - when: *town
    say: [sell the treasure]
    like: >-
      let's sell our loot | cash it all in | offload the junk | sell the shiny thing | fine it's a deal
      | turn the treasure into gold | sold | we'll take the money | dump our loot at the vendor | sell all the junk
      | flog the lot | let's get paid for this stuff | we'll take that price | okay sell it | deal
      | sell everything we don't need | sell the silver thingy | sell the statue thing | sell what we found
      | vendor trash everything
  - when: *town
    say: [haggle]
    like: >-
      that's a bit expensive can you do any better | come on make it two hundred | that's daylight robbery
      | can we get a discount | is that your best price | i try to talk him down | you're having a laugh
      | it's worth more than that | mates rates | ALLY sweet talks the merchant | ask for more money
      | i'll give you half that | throw in a rope and it's a deal | we nearly died for it so pay more
      | persuasion check for a better price | that's too much | any chance of a deal | knock a bit off | do us a deal
      | i barter with him | can he go higher | that's a rip off | i charm the shopkeeper | meet me in the middle
      | is there a bulk discount | pretty please can it be cheaper | i want at least six hundred
      | is that all he's offering
  - when: *town
    say: [advise us on sharing]
    like: >-
      let's split the money evenly | divide the loot three ways | i want my cut | ALLY lends ALLY some gold
      | who holds the money | do we share the gold | how much is that each | everyone gets an equal share
      | pool the gold | can i borrow some money | i give ALLY ten gold | keep some in a party fund
      | what's that split three ways | can i keep my own money | ALLY can have some of my money | who has the most gold
      | is it my money or everyone's | divvy up the cash | ALLY lend us a tenner | go halves on it | who's paying
      | share it out | i'll pay for ALLY | you owe me
  - when: *town
    say: [rest at the inn]
    like: >-
      let's get some sleep | we crash for the night | long rest | three beds please | time for bed
      | we're knackered let's turn in | sleep until morning | get our spells back | book us a room
      | we take a few days off | let's heal up | a hot meal and a bath | skip to tomorrow
      | we take a long rest at the inn | let's get a room | i'm going to bed | we stay the night | have a kip
      | we rest up till we're full | get our heads down | let's have dinner and sleep | we spend a week recovering
      | best room in the house | hit the hay | sleep it off | go to the hotel | let's sleep on it
  - when: *town
    say: ["{named_ally} sees a healer", see a healer]
    like: >-
      get ALLY patched up | i go to the temple for healing | find someone to fix my wounds | take ALLY to the doctor
      | i need a medic | where do i get patched up | can someone fix me up | get us healed | i need to see a doctor
      | pay for healing | go to the hospital
  - when: *town
    say: [any rumors]
    like: >-
      i'll have a beer | let's go down the pub | what's the gossip | i chat up the barman | ALLY gets drunk
      | we ask around | heard anything interesting | a round of drinks on me | we go carousing | talk to the locals
      | what's the word on the street | pint please | anyone know about the dungeon | let's celebrate
      | i eavesdrop in the tavern | we gather information | does anyone know anything about the JOB
      | i buy a round and gather information | i ask the barkeep about the old mine | to the pub | anyone got any news
      | what are people talking about | fancy a pint | i order an ale and listen | ask the innkeeper what's new
      | any juicy stories | we tell everyone about our adventure | i want a lemonade | let's hit the bar
      | ask about the FOE | any tips about the dungeon | is there a mysterious stranger in the corner
      | i talk to the npcs | we research the JOB | i order a hot chocolate | can i have a juice
      | we get dinner at the tavern | what's the goss | three pints please | i have a natter with the landlord
      | first round's on me | what's new around here | what's the craic | get the beers in | any word on the JOB
      | let's mingle
  - when: *town
    say: [what jobs are there]
    like: >-
      does anyone have work for us | what's on the board | any quests going | which job pays the most
      | which one is easiest | what were the jobs again | anything less dangerous | who needs heroes
      | are there side quests | what does it pay | where can we go next | read them out again | any plot hooks
      | any bounties posted | is anyone hiring | check the quest board | what's the next quest | got any more adventures
      | who needs help | what else is there | are there any other dungeons | which is closest
      | which job is best for our level | is there a job with a dragon | what's the reward on that quest
      | any work going | what were the options again | is there an easier one | how far is the next dungeon
      | read us the sign | is there another mission | which one is the least scary | what do the notices say
      | is there a rescue one | which is the shortest | which has the most treasure | let's have a look at the board
      | got anything less deadly | anything that pays better | what else have you got | any odd jobs
      | show me the quests | is there anything nearby to explore | which one's worth the most
  - when: *town
    say: ["tell me about {which_job}", "tell me about the {job_name}"]
    like: >-
      could you read the second job again | what's the first one about | more details on the JOB
      | how dangerous is the third job | who posted the first job | what was the last one | how far is the JOB
      | what does the second one pay | the first job sounds dangerous | what about the third one | and the second
      | what's the JOB like | tell us more about that job
  - when: *town
    say: ["take {which_job}", "take the {job_name} job", take a job]
    like: >-
      we'll do the first one | sign us up for the JOB | the second job it is | let's go with the JOB one | we accept
      | i vote for the third one | we'll take that job | accept the quest | count us in | off to the JOB
      | we accept the job and head out at dawn | let's do the JOB | number two please | the JOB sounds fun let's do that
      | go with the first | we'll take it | i want the JOB one | put us down for the last one | give us the easy one
      | we'll do whichever | yeah that one sounds decent sign us up | we'll do whichever one's closest | that one
      | we'll have that job | pick one for us | let's do the one with the most gold
  - when: *town
    say: [set out]
    like: >-
      we're ready for another adventure | back to the dungeon | let's head out | we're done shopping
      | on to the next one | let's go kill something | time to hit the road | let's go again | another run
      | we leave at dawn | enough town let's go | i want to fight more monsters
      | back to the dungeon we've still got rooms to clear | let's get back out there | next dungeon
      | can we go on another adventure | right let's be off | that's all we need let's go | queue up the next one
      | we head back down | let's go get more treasure | ready to roll | leave town | again again another dungeon
      | more more let's go again | right we're sorted back down the hole | back into the fray | let's get back to it
      | off to the dungeon again | once more unto the breach | we're all stocked up let's move | round two
      | can we fight something now | let's do another | go on then
  - when: *town
    say: [who can level up]
    like: >-
      do i have enough to level up | did anyone level | how much experience did we get
      | how far am i from the next level | can ALLY level up yet | how far am i from second level | have we leveled
      | is it time to level up | how much xp do i need | did we get enough for a level | what level are we now
  - when: *town
    say: ["{named_ally} levels up", level up]
    like: >-
      let's all level up | ding | level me up | we go and train | ALLY wants to get stronger | take our levels
      | time to spend our xp | upgrade ALLY | level up ALLY and roll his hit points | i want to level up
      | everyone takes a level | bump me to level two | i go up a level | can we all level up now | make me stronger
      | train me up | level ups all round | sort out our levels | do the level up thing | let's get leveled
      | can i have my level
  - when: *town
    say: ["{named_ally} studies a new spell", learn a new spell]
    like: >-
      i want to learn more magic | is there a wizard who can teach me | ALLY goes to the library for spells
      | can i copy the scroll into my spellbook | ALLY wants SPELL | can i buy a new spell | where do i learn SPELL
  - when: *town
    say: [hire a helper]
    like: >-
      can we hire somebody to stand in front | any henchmen for hire | let's get a torchbearer | we need a meat shield
      | recruit some mercenaries | we want to hire a couple of men at arms | is there a cleric we can hire
      | can we get a porter | any sellswords about | can we find a companion | can we buy a war dog
  - when: *town
    say: [advise us on town]
    like: >-
      can we buy a house | i rob the shop | ALLY steals a WARE | i start a bar fight | can we put our money in the bank
      | i go gambling | can i buy a horse | can we craft things | i get my armor repaired
      | i pick some pockets in the market | we visit the mayor | i donate to the temple | can i get a pet
      | i join the thieves guild | can we open a tavern | i have a bath | can i get a tattoo | i play cards
      | can i enchant my sword | can we stash our stuff | i pray at the shrine | can we buy a mule | can i buy sweets
      | i want a puppy | can we go fishing | i flirt with the barmaid | i challenge someone to arm wrestle
      | can i sharpen my sword | we throw a party | can i pinch something off a stall | is there anywhere to gamble
      | can i shoplift | i busk in the square | can we get a job in town | i go to the casino | i pet the animals
      | can i get a haircut | can we bury the treasure | i brag about our deeds | can i brew potions
      | can i send a letter
  - when: [start]
    say: ["there are {several} of us"]
    like: >-
      party of three fighter thief and mage | we're a group of three | it's the three of us | four players today
      | two kids and a grown up so three | there's two of us in the back | three of us are playing | just us two
      | it's me NAME and NAME so three | there'll be three of us | three of us NAME NAME and me
      | we've got three players | just the three of us | three humans
  - when: [town]
    say: ["sell the {gear_name}, then buy a {ware}"]
    like: can i trade in my GEAR for a WARE | swap my GEAR for a WARE | part exchange the GEAR for a WARE
  - when: [town]
    say: ["everyone buys a {ware}"]
    like: a WARE each | WARE all round | restock WARE for everyone | get everybody a WARE | one WARE per person
  - when: [start]
    say: ["the players are {new_names}", new character]
    like: >-
      call me NAME | my name's NAME | i'm NAME | this is NAME speaking | hi i'm NAME | NAME here | put me down as NAME
      | add NAME | i want my name to be NAME | i'm NAME NAME is next to me and NAME is in the back
      | we're NAME NAME and NAME | it's NAME and NAME playing | let NAME choose first | NAME goes first
      | our names are NAME and NAME
  - when: [start, town]
    say: [advise us on changing]
    like: >-
      can me and NAME swap | can i change my class | can i start my character again | i don't like my character
      | can we swap characters | i picked the wrong class | can i be something else instead | can i redo mine
      | is it too late to change | wait i want to pick again | ALLY wants to be a CLASS now
  - when: [town]
    say: ["{named_ally} buys {several} healing potions", "buy {several} healing potions", "{named_ally} buys a healing potion", buy a healing potion]
    like: >-
      grab a couple of health pots | we need heals | get some healing drinks | stock up on pots
      | one of those red potions | buy something to heal with | three health potions please
