# Key words of orders, which are asked about first. See dungeon-guesses.yaml.
language: en

guesses:
  # Changes, which are asked about. Those that are `firm` also overrule an attempt that knew no verb of the line.
  - &order
    when: [dungeon]
    firm: true
    cues: ["(?:back|return\\w*|head\\w*|go|going|get) (?:back )?(?:up )?(?:to (?:the )?(?:town|\
      village|surface|inn|tavern)|home|outside)|(?:leave|leaving|exit|out of|done with|abandon) (?:this |\
      the )?(?:dungeon|place|tomb|cave)|time to (?:leave|go home)|cash (?:out|in)|pull out|bank (?:the|our|it)|\
      fast travel|extract|(?:quit|get out) while|take (?:us|me) (?:home|back to town)|\
      (?:head|make) for the (?:exit|entrance|surface)|(?:we're|are) done here"]
    unless: "asks?|asking|says|tells? (?:him|her|them)"
    say: [lead us out]
  - {<<: *order, cues: ["scrolls?", "reads?|uses?|using|casts?|unrolls?|tries|try|out|time"], unless: "asks?|says?|\
      pretend\\w*", say: ["{named_ally} reads the scroll at {named_foe}", "{named_ally} reads the scroll",
      read the scroll]}
  - <<: *order
    cues: ["SPELL", "casts?|casting|spell|magic|missiles?|(?:sleep|light|heal|charm\\w*|web) (?:on|at|them|\
      it|him|the)|(?:uses?|tries|try|fires?|shoots?|throws?|does|do|with|another) (?:\\w+ )?sleep"]
    unless: "asks?|torch\\w*|lantern|oil|fire to|potion|rest|camp"
    say: ["{named_ally} casts {spells} on {named_foe}", "{named_ally} casts {spells} on {horde}",
      "{named_ally} casts {spells} on {named_ally}", "{named_ally} casts {spells}", "cast {spells} on {named_foe}",
      "cast {spells}"]
  - {<<: *order, when: [monsters], cues: ["SPELL", "to sleep"], say: ["{named_ally} casts {spells}", "cast {spells}"]}
  - {<<: *order, when: [monsters], cues: ["sleepy|sleeping spell|snooze|makes? (?:\\w+ ){1,2}fall asleep|\
      knock (?:them|him|it) (?:\\w+ )?out with .*(?:spell|magic)|naptime|lights out"],
      say: ["{named_ally} casts sleep", cast sleep]}
  - {<<: *order, when: [monsters], cues: ["missiles?"], say: ["{named_ally} casts magic missile", cast magic missile]}
  - {<<: *order, cues: ["casts?|casting|spell|blasts?|zaps?|nukes?|(?:uses?|with) (?:\\w+ )?magic", "ALLY"], unless: "asks?|saves?",
      say: ["{named_ally} casts a spell"]}
  - {<<: *order, looks_back: true, cues: ["harvest\\w*|butcher\\w*"], say: [butcher everything,
      advise us on butchering]}
  - {<<: *order, cues: ["potion", "(?:into|down|to|for|on) \\w+(?:'s \\w+)?$", "ALLY"], unless: "asks?|PERSON|FOE|\
      gives?|hands?|pass\\w*|him|they|trade", say: ["pour the potion into {named_ally}"]}
  - {<<: *order, cues: ["potion|healing (?:thing|stuff|drink)|medicine|elixir", "drinks?|chugs?|downs?|gulps?|swigs?|\
      quaffs?|swallows?|necks?|sips?|uses?|needs?|has|have|takes?"], unless: "asks?|PERSON|FOE|on|from|him|lets|\
      give\\w*", say: ["{named_ally} drinks the potion", drink the potion]}
  - {<<: *order, cues: ["gives?|hands?|pass(?:es)?|toss(?:es)?|lends?|swaps?|chucks?", "GEAR", "ALLY"],
      unless: "asks?|PERSON|FOE|at|them", firm: false, say: ["{named_ally} gives the {gear_name} to {named_ally}",
      "give {named_ally} the {carried}", "give {named_ally} the {gear_name}"]}
  - {<<: *order, cues: [&moving "go|goes|going|head\\w*|walk\\w*|mov\\w+|run\\w*|through|take|try|open\\w*|leads?|\
      continu\\w+|on|onwards?|out|explor\\w+|enter\\w*|door|way|off|push\\w*|flee\\w*|escap\\w+|withdraw\\w*|\
      retreat\\w*|proceed\\w*|advanc\\w+|travel\\w*|bail\\w*|strid\\w+|march\\w*|ventur\\w+|step\\w*|towards?|it is|\
      then", "north|south|east|west"], unless: "asks?|listen\\w*|hear|noise|peek\\w*|look\\w*|check\\w*|what|\
      block\\w*|shut\\w*|clos\\w+|throws?|locks?|scouts?|sneak\\w*", say: ["go {compass}"]}
  - {<<: *order, when: [monsters], cues: ["ALLY", "defen\\w+|dodg\\w+|parr\\w+|blocks|guards?|braces?|shield up|\
      (?:raises|behind) (?:\\w+ )?shield|(?:stays?|hangs?|holds?|keeps?|stands?|steps?|\
      backs?|falls?|moves?) (?:well )?(?:back|away|off|out of|clear|put|behind)|skips?|pass(?:es)?$|\
      sits? (?:\\w+ )?out|(?:do|does|doing) nothing|waits?|(?:holds?|readies|delays?) (?:\\w+ )?(?:action|\
      turn|fire|ground)|end\\w* (?:\\w+ )?turn"], unless: "asks?|attacks?|door|we|let's", say: ["{named_ally} waits"]}
  - <<: *order
    cues: ["run(?:s|ning)? (?:away|for|off|back)|^run$|(?:we|let's|everyone|everybody|all) (?:just )?run|flee\\w*|\
      retreat\\w*|leg it|bail\\w*|scarper|withdraw\\w*|bug out|peace out|(?:dip|bounce|bolt)(?! (?:an?|the|my|his|her|it|some)\\b)|\
      book it|skedaddle|escape|\
      disengage|abort|falls? back|pulls? back|make a (?:run|break|dash)|(?:to|for) the hills|for (?:your|our) lives|\
      (?:get|getting|gets) (?:the \\w+ )?(?:out|away)(?: of (?:here|there)|$)|out of here|turn (?:a)?round|turn back|\
      (?:go|head|walk|creep|slip|tiptoe|step)\\w* back|back (?:out|off|away|up|the way)|backtrack\\w*|\
      (?:way|where) we came|(?:last|previous) room|(?:we|let's) (?:just |quietly )?leave(?! (?:him|her|it|the))"]
    unless: "asks?|tells?|them to|FOE .*runs?|run a?round|back to the (?!last|previous|door)|unexplored|untried|\
      haven't|scratch\\w*|chalk\\w*|marks?|arrows?|trail"
    say: [go back]
  - {<<: *order, cues: ["back to|return\\w* to"], say: ["go back to the {known_room}"]}
  - &blow
    <<: *order
    when: [monsters]
    cues: ["ALLY", &strikes "attack\\w*|hits?|hitting|swing\\w*|stab\\w*|slash\\w*|strik\\w+|smash\\w*|bash\\w*|\
      whack\\w*|hack\\w*|chop\\w*|slic\\w+|thrust\\w*|lung\\w+|jab\\w*|shoot\\w*|fires|fire at|punch\\w*|clobber\\w*|\
      wallop\\w*|smack\\w*|cleav\\w+|skewer\\w*|backstab\\w*|kill\\w*|finish\\w*|stuck in|wades? in\\w*|let rip|\
      takes? (?:a|another) (?:swipe|poke)|fight\\w*|charg\\w+|rush\\w*|another (?:go|shot|try|crack)|\
      a (?:go|shot|crack|swipe) at|go(?:es|ing)? (?:for|at|after|in)|lays? into|piles? (?:on|in)\\w*|\
      runs? \\w+ through|takes? (?:on|out|down)|lets? \\w+ have it|keeps? (?:at|on|going)|\
      (?:brings?|drives?|plunges?|sticks?|bury|buries|thrusts?|sinks?) \\w+ (?:sword|dagger|blade|axe|knife)|blow|\
      gets? (?:him|it|them|em|the \\w+ (?:one )?with)|with (?:\\w+ ){1,2}(?:sword|dagger|knife|axe|bow|\
      staff|mace|spear|club|blade)|bonk\\w*|thump\\w*|knif\\w+|shank\\w*|murder\\w*|slay\\w*|engag\\w+|flank\\w*|\
      gang up|have at|(?:go(?:es)?|tries) again|\
      weapons out|(?:one more|another) round|melee|dps|wreck\\w*|destroy\\w*|beat\\w*|\
      smite\\w*|run \\w+ through|get ?'? ?em"]
    unless: "asks?|disarm|headlock|^(?:the )?\\w+ (?:\\d+ )?(?:attacks|hits|goes for) (?:us|me)|^the|pretend\\w*|\
      threat\\w+|distract\\w*|(?:for|at) the (?:door|exit)|FIND|SCENERY|stop\\w*|oil|torch|rope|if|when"
    say: ["{named_ally} attacks {named_foe}", "{named_ally} attacks"]
  - {<<: *blow, cues: ["we|let's|every(?:one|body)|all|us|them|'em|round", *strikes], unless: "ALLY|asks?|pretend\\w*|\
      threat\\w+|stop\\w*|oil|torch|rope|FIND|SCENERY|if|when", say: [fight them]}
  - {<<: *blow, cues: ["^i|my", *strikes], say: ["I attack {named_foe}", I attack]}
  - {<<: *blow, cues: ["FOE|it|him|again|one", *strikes], firm: false, say: ["attack {named_foe}", attack it]}
  - {<<: *order, when: [monsters], cues: ["your (?:turn|go)$|you're up$", "ALLY"], say: ["{named_ally}'s turn"]}
  - {<<: *order, when: [monsters], cues: ["next (?:person|player|one|up)|(?:\\w+'s|is|i'm|am) (?:done|finished)$|\
      end (?:of )?(?:my |the )?turn"], say: [next]}
  - {<<: *order, when: [alone, person], cues: ["eats?|lunch|snack|hungry|rations|dinner|picnic"], unless: "asks?|\
      PERSON|him|gives?|throws?|cook\\w*", say: [eat lunch, eat rations, everyone eats a ration]}
  - {<<: *order, when: [alone, person], cues: ["rest\\w*|breather|lie down|go to (?:sleep|bed)|sleep here|bed down|for the night|\
      take (?:five|ten)|(?:a|quick|short) break|catch (?:our|my|his|her) breath|camp|nap|sit down|recover|recuperate|\
      heal up|patch (?:ourselves|everyone|us) up|lick our wounds|get some sleep"], unless: "asks?|the rest|PERSON|him|\
      FIND", say: [rest ten minutes, eat lunch, we rest]}
  - {<<: *order, when: [alone, person], idiom: true, say: [we sleep],
      cues: ["(?:stud(?:y|ies)|(?:re)?memori[sz]es?|prepares?) (?:my|his|her|their) spells|spells (?:back|ready again)"],
      unless: "^(?:how|when|do|does|can|will)"}
  - {<<: *order, when: [monsters], idiom: true, say: [go back], unless: "tell|say|or|and",
      cues: ["^(?:we|let's) (?:all |\\w+ly )*back (?:away|off|out)"]}
  - {<<: *order, idiom: true, cues: ["takes? (?:a|another) level (?:of|in)"], say: ["{named_ally} levels up"]}
  - {<<: *order, cues: ["listen\\w*|ears?|hear(?! me)|eavesdrop\\w*"], unless: "asks?|you|he",
      say: ["{named_ally} listens", we listen]}
  - {<<: *order, cues: ["(?:see|look|peek|peer)\\w* (?:at )?what(?:'s| is) (?:through|behind|beyond|past|down)",
      "door|WAY|there"], say: ["{named_ally} scouts ahead", we scout ahead]}
  - {<<: *order, cues: ["(?:poke|nose|root|rummage|look|scout) (?:a?round|about)$|\
      (?:secret|hidden) (?:door|passage|way|room|compartment|tunnel)s?|(?:any|some)thing hidden|\
      (?:look|search|check)\\w* (?:a?round )?for (?:any|some)thing|(?:notices?|spots?|senses?) anything|\
      (?:over|search\\w*|through) the (?:whole|entire) (?:place|room)|missed (?:some|any)thing|\
      (?:for|any) (?:\\w+ )?traps|everywhere|top to bottom|every (?:inch|corner|nook)"], unless: "asks?|FOE|PERSON|\
      you|sets?", say: ["{named_ally} searches", search]}
  - {<<: *order, cues: ["search\\w*|rummag\\w+|ransack\\w*|comb|scour\\w*|\
      (?:look|check|hunt|feel|poke|root|dig)\\w* (?:\\w+ ){0,4}(?:for|around|round|about)|traps?|trapped|secret|\
      hidden|loot\\w*"], unless: "asks?|FOE|PERSON|disarm\\w*|sets?|you", firm: false, say: ["{named_ally} searches",
      search]}
  - {<<: *order, cues: ["takes?|grab\\w*|pick\\w*|pocket\\w*|nab\\w*|swipe\\w*|snatch\\w*|lift\\w*|stash\\w*|stow\\w*|\
      bags?|pack|carr\\w+|steal\\w*|nick\\w*|ours|have", "FIND"], unless: "asks?|look|leave|back", firm: false,
      say: ["{named_ally} takes the {in_sight}", "take the {in_sight}"]}
  - {<<: *order, cues: ["takes?|grab\\w*|gets?|picks? up|pocket\\w*|nick\\w*", "shiny|treasure|loot|prize|goodies|\
      (?:anything|whatever|everything) .*(?:valuable|useful|worth|there|of value)"], idiom: true, unless: "asks?|FIND|FOE|PERSON|\
      him|them|from|off|look at",
      say: ["{named_ally} takes everything", take everything]}
  - <<: *order
    cues: ["next room|(?:move|moving|carry|press|push|go|head|crack|continue|walk|step|\
      stride|venture|forge)\\w* (?:on|onwards?|ahead|forward|deeper|further|along|in|inside|through)|onwards?|\
      keep (?:going|moving|exploring|walking)|(?:let's|we) (?:go|continue|explore|get going|get moving)$|\
      (?:other|another|next|new|different) (?:door|way|exit|passage|room|route)|go(?:es)? first|(?:takes?|on) point|takes? the lead|\
      (?:done|finished) (?:in here|with this room)|\
      leads? (?:the way|on)|see what's (?:next|ahead|through)|somewhere else|unexplored|untried|proceed\\w*|advance|\
      forward|moving on|room (?:is )?(?:done|cleared)|nothing (?:else |more )?(?:for us )?here|next one|deeper|\
      (?:open|try|take|through|follow|down|along)\\w* (?:the|that|this) (?:door|corridor|hallway|path)"]
    unless: "asks?|listen\\w*|peek\\w*|scouts?|what|pockets?|bag|FIND|GEAR|hinges|hands up|(?:him|them|get \\w+) to|\
      look the"
    say: [go somewhere new]
  - {<<: *order, cues: [*moving, "WAY|stairs|tunnel|passage|ladder"], unless: "asks?|kick\\w*|break\\w*|smash\\w*|\
      bash\\w*|(?:him|them|get \\w+) to", firm: false, say: ["go through the {mark}"]}
  - {<<: *order, cues: ["(?:we|let's) (?:just |all )?(?:wait|watch|stay|hold)"], unless: "asks?|ambush", say: [we wait]}
  - {<<: *order, cues: ["look\\w*|see|squint|gander|peer\\w*|inspect\\w*|stud\\w+|check\\w*(?!$)|reads?|examin\\w+|\
      investigat\\w+|eye|nose|butcher's", "SCENERY|FIND"], say: ["{named_ally} examines the {in_sight}",
      "{named_ally} examines the {scenery}", "we examine the {in_sight}", "we examine the {scenery}"]}
  - {<<: *order, when: [person], looks_back: true, cues: ["(?:we'll|must|better) be (?:off|going)|(?:good)?bye|farewell|see you|on our way"],
      say: [go somewhere new]}
  - {<<: *order, when: [person], looks_back: true, cues: ["(?:looks?|sizes?|checks?) (?:him|her) (?:over|up|out)"],
      say: [who else is here]}
  - {<<: *order, when: [person], cues: ["chat|a word|talk\\w*|speak\\w*|hails?|pumps?|questions?|interrogat\\w+|\
      approach\\w*|hello|hi|greet\\w*|introduc\\w+"], unless: "asks?|into|out of|while|start|keeps?",
      say: [talk to the stranger]}
  - {<<: *order, when: [monsters], cues: ["chat|a word|talk\\w*|hello|hi|greet\\w*|good (?:morning|evening|day)|\
      parley|negotiat\\w+"], unless: "asks?|offers?|into|while|keeps?", say: [talk to them]}

  - {<<: *order, cues: ["heals?|healing", "ALLY"], unless: "asks?|rest|PERSON",
      say: ["{named_ally} tends {named_ally}", "we tend {named_ally}"]}
  - {<<: *order, cues: ["wants?|would like|'d like|needs?|have|borrows?", "ALLY", "GEAR"], unless: "asks?|PERSON|FOE|\
      to (?!have)\\w+", firm: false, say: ["give {named_ally} the {gear_name}"]}
  - {<<: *order, looks_back: true, cues: ["marching order|single file|formation|in front|\
      (?:in|at|up) the (?:middle|rear|back)$"], unless: "asks?|FOE|him|it", firm: false, say: [advise us on marching]}

  # With no verb that is known, the likeliest thing to do to whoever is here.
  - {when: [monsters], cues: ["^\\w+ \\w+s", "ALLY", "FOE|him|it|sword|dagger|axe|bow|blade"], unless: "asks?|so|to|\
      offers|tosses|throws|gives|says|thinks|hates|loves|likes|knows|looks|is|has|^the",
      say: ["{named_ally} attacks {named_foe}", "{named_ally} attacks"]}
  - {when: [monsters], asked: true, loose: true, cues: ["FOE|they|them|monsters?"], unless: "asks?|we|ALLY|^have at",
      say: [how much of a threat are they]}
  - {when: [dungeon], asked: true, loose: true, cues: ["ALLY", "^(?:what|how|is|does|has)"], unless: "asks?|if|about|\
      FOE|PERSON", say: ["read {named_ally}'s sheet"]}
