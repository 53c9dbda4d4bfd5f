# Read by dialogue/likeness.py. A line that fits no sentence is taken as the examples that it is most like.
# The examples in this folder are model-written. A word in capitals stands for any name of that `guess_tags` entry.
language: en

# Words that are taken as the one before them.
same:
  CLASS: fighter warrior thief thieves rogue wizard mage cleric ranger paladin bard barbarian druid knight archer sorcerer
  COMPASS: north south east west
  three: two four five six 2 3 4 5 6
  hit: whack smack wallop clobber twat lamp deck bonk thump clonk biff bop belt batter bash clout
  stab: shank shiv skewer jab impale gut
  throw: chuck lob toss hurl fling yeet bung
  grab: nab yoink snag nick pinch snatch
  run: scarper skedaddle flee bolt vamoose
  hp: hitpoint
  money: dosh cash quid
  have: has had
  do: does
  is: are am
  them: em
  anyone: anybody someone somebody
  everyone: everybody
  anything: owt something
  nothing: nowt
  no: nah nope
  yes: yeah yep yup aye
  around: round
  guy: bloke dude fella chap geezer lad
  big: massive huge large

# Words that count as a partial match for each other.
alike:
  - hp health life lives heart flesh grit point hitpoint vitality
  - hurt wounded injured damaged bleeding bloodied battered banged beaten wound injury poorly limping bruised
  - dead die dying death killed slain perish croak
  - FOE monster enemy creature beast baddie mob brute bastard bugger critter hostile villain they them he him it
  - ALLY i me
  - we us everyone everybody party team group gang
  - PERSON guy man woman bloke fellow stranger npc dude lady chap geezer sir mister fella he him she her
  - FIND treasure loot prize shiny valuable goodies swag booty macguffin
  - gold money coin cash fund dosh quid purse gp buck silver budget
  - attack hit strike swing stab slash smash bash whack hack chop slice thrust lunge jab punch clobber wallop smack cleave
    skewer bonk thump knife shank shiv twat lamp deck batter belt poke swipe shoot slay kill murder smite wreck batter nut
    gank stick slam clonk biff bop
  - sword dagger blade axe knife mace spear club weapon bow staff longsword shortsword hammer steel
  - run flee retreat escape bail scarper leg dip bounce bolt skedaddle withdraw disengage scram nope peg vamoose yeet
  - go head walk move proceed continue advance march venture wander mosey trot crack press push carry onward travel
  - take grab get pick nab snatch pocket nick pinch swipe yoink bag lift snag scoop collect steal
  - look examine inspect study check investigate peek peer gander squint scan view eyeball butcher shufti
  - search rummage ransack comb scour root hunt sweep forage nose
  - talk speak chat parley negotiate converse natter reason word
  - rest breather nap sleep camp kip snooze recover recuperate relax break sit
  - eat lunch snack food ration dinner supper meal sandwich nosh grub scran hungry starving
  - drink chug gulp swig quaff swallow neck sip down glug pop
  - potion pot elixir medicine tonic juice
  - buy purchase order afford acquire restock
  - sell flog pawn fence offload unload vendor hawk
  - shop market store merchant trader shopkeeper vendor blacksmith smith stall
  - job quest mission contract work task gig bounty errand objective goal assignment
  - tavern pub bar alehouse boozer barkeep bartender barman landlord innkeeper
  - inn hotel bed lodging
  - rumor gossip news goss whisper tip lead intel tea
  - door WAY exit gate passage arch archway doorway corridor tunnel hallway way path route
  - room chamber place hall area here
  - dungeon tomb cave delve crypt ruin
  - spell magic SPELL cast mana slot penny cantrip
  - tough strong dangerous scary nasty hard powerful deadly tanky beefy mean
  - friendly nice hostile angry aggressive peaceful cross mad chill evil grumpy
  - see notice spot hear clock detect aware
  - start begin kick commence
  - stop quit end finish done pause
  - minute second moment sec tick bit mo jiffy
  - tell explain describe remind read show list repeat recap
  - inventory bag pack backpack gear stuff kit equipment item supply pocket belongings
  - stat sheet score ability attribute modifier
  - level xp experience exp ding
  - trap trapped rigged booby tripwire
  - safe dangerous danger risky dodgy sketchy sus suspicious
  - town village home city surface
  - wait stay hold hang pass skip
  - block parry dodge defend guard brace shield
  - GEAR WARE
  - big large huge massive tall
  - cost price worth value expensive cheap fetch charge
  - give hand pass toss lend chuck throw
  - easy simple easiest simplest basic
  - undo rewind cancel retcon scrap scratch reverse

# What passengers say to each other. It must come to nothing.
likenesses:
  - when: [start, town, dungeon]
    say: []
    like: >-
      how many miles are left | are we there yet | how far is the next service station | is there any petrol left
      | do we need gas | turn left at the lights | take the next left | get in the right lane | watch that truck
      | what time is it | what is the weather like | it's raining again | can you turn the heating up | open the window
      | pass me the chips | does anyone want a sweet | where is my phone | is my phone charged | who is driving next
      | what's for dinner tonight | did you lock the house | did you feed the cat | look at that cow | what a nice view
      | the traffic is terrible | put some music on | turn the radio down | i love this song | who is that texting
      | did you call your mother | i have work on monday | when is the meeting | who won the football | that's so funny
      | you are so annoying | stop kicking my seat | i feel car sick | are you cold | that was a good film
      | what does the satnav say | where did we park | how was school | is there any coffee left | this game is fun
      | i need new shoes | the dog needs a walk | she is coming on tuesday | put your seat belt on
      | slow down there's a camera | order a pizza | make me a sandwich | banana | good one | nice | oh my god
      | well done | that's hilarious | what a lovely day | i can't believe it | how are you today
      | what did you do at the weekend | is that your new car | can you pass the water | i think we missed the turning
      | where's the charger | are you asleep back there | that lorry is going slowly | do you want the last biscuit
      | my legs are stiff | mum he's poking me | what's that smell in the car | how much was the petrol
      | have you got the tickets | we should go on holiday | i'll text him back later | who wants ice cream
      | it's getting dark outside | what time is check in | the baby's waking up | that reminds me of a film
      | did you see the match | i never liked that road | how's your sister | my boss is a nightmare
      | the sandwiches are in the cooler | ALLY let your sister have a turn | tell it what you want to be sweetie
      | stop arguing you two | be nice to your brother | sit properly | speak up so it can hear you darling
      | one at a time kids | left at the roundabout mate | mind the cyclist | you've missed the exit
      | where did we leave the car | did we lock the back door | what a horrible roll | the cat's on the table again
      | i think we took a wrong turning | can you hear that rattle | indicate | is this the right motorway
      | sorry i was talking to the driver about the route | that was a good hit ALLY | nice one ALLY
      | come on ALLY you can do it | we should have run | i should have done that earlier | ouch | haha classic
      | i knew it | told you so | you always do this | well that went well | thanks
