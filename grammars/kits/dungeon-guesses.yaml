# The last resort in a dungeon with no referee, read by dialogue/guesses.py. docs/grammar.md explains the keys.
# The first entry that fits wins, so narrow ones come before wide ones: these, then questions, then orders.
language: en

guess_tags:
  ALLY: [character]
  FOE: [kind, kinds]
  PERSON: [person_here]
  SPELL: [spells]
  GEAR: [carried, gear_name]
  FIND: [in_sight]
  SCENERY: [scenery]
  WAY: [exit_mark]
  ROOM: [known_room]

guesses:
  # Whole lines that would mean something else with a referee, or outside a dungeon.
  - &whole
    when: [dungeon]
    sure: true
    cues: ["^(?:(?:can|could) (?:you|we|i) )?(?:(?:give (?:us|me)|have|get|got|we need|i need) )?\
      (?:a |any |some |another )?(?:hints?|clues?|tips?|suggestions?)$"]
    say: [what can we do here]
  - {<<: *whole, cues: [&what_now "^(?:(?:so|okay|right) )?what now$"]}
  - {<<: *whole, when: [town], cues: [*what_now], say: [what is in town]}
  - {<<: *whole, when: [alone, person], say: [keep going], cues: ["^(?:(?:okay|right|so|well|alright|let's|we|time to) )*\
      (?:(?:move|moving|press|push|crack) on(?:wards?)?|(?:check out|see|explore) the next room)(?: then| now)?$"]}
  - {<<: *whole, cues: ["^(?:(?:can|could) you )?read (?:us |out )?the room(?: description)? again$"], say: [look around]}
  - {<<: *whole, when: [dungeon, town], say: [advise us on saving],
      cues: ["^(?:(?:can|could|should) (?:we|i|you) )?save(?: (?:the|our) (?:game|progress))?(?: here| now)?$"]}
  - {<<: *whole, cues: ["^\\w+ (?:equips|(?:swaps|switches|changes) to) (?:the|his|her|a) \
      (?:sword|dagger|axe|bow|spear|mace|staff)$", "ALLY"], say: ["{named_ally} draws the {gear_name}"]}
  - {<<: *whole, when: [monsters], cues: ["^\\w+ (?:passes|skips (?:her|his|their|this) (?:turn|go))$|^skip \\w+$", "ALLY"],
      say: ["{named_ally} waits"]}

  # Ways of speaking whose verbs would be taken at their word, as attempts.
  - &idiom
    when: [monsters]
    idiom: true
    cues: ["sneak attack\\w*|gives? it (?:everything|\\w+ all)|backstab\\w*|(?:close|closes|closing|into|in|to) melee|\
      power attack\\w*|full attack\\w*|wades? in\\w*|dives? in|lays? into|lights? (?:him|it|them) up|unloads? on|\
      opens? fire|goes? to town|tears? into|cuts? (?:him|it|them) down|puts? (?:him|it|them) (?:down|out of)|\
      takes? (?:him|it|them) (?:out|down)|(?:brings?|drives?|plunges?|buries) \\w+ (?:sword|axe|blade|dagger|mace)"]
    unless: "asks?|pretend\\w*|threat\\w+|^(?:what|how|is|are|does|did|would)|SPELL|with (?:\\w+ )?(?:oil|torch|rope)"
    say: ["{named_ally} attacks {named_foe}", "{named_ally} attacks", fight them]
  - {<<: *idiom, cues: ["^(?:come|go) on \\w+ (?:chop|hit|stab|kill|get|smash|slash|finish|whack|attack)", "ALLY"]}
  - {<<: *idiom, cues: ["focus (?:fire|on|him|it|the)|(?:we|let's) (?:jump|rush|storm) (?:them|him|it)$|\
      piles? (?:on|in)$|gang up|dog ?pile|all in|let them have it|no quarter|give them hell|(?:going|go) in$"],
      say: [fight them]}
  - {<<: *idiom, cues: ["(?:drops?|lays?|throws?|pops?|slaps?|hits? .* with|opens? with|\
      lets? (?:off|loose|fly)|unleash\\w*|sends?|lobs?|fires?|burns?|blows?|tries|try|uses?) (?:a |her |his |my |\
      another |the old )?(?:sleep|magic missile)"], unless: "asks?|scroll|^(?:what|how|is|does|did|would)",
      say: ["{named_ally} casts {spells} on {named_foe}", "{named_ally} casts {spells} on {horde}",
      "{named_ally} casts {spells}", "cast {spells} on {named_foe}", "cast {spells}"]}
  - {<<: *idiom, cues: ["(?:burns?|pops?|cracks?|blows?|spends?|activates?|unfurls?|\
      unrolls?) (?:open )?\\w+ (?:\\w+ )?scroll"], unless: "asks?|says?|pretend\\w*|torch|fire",
      say: ["{named_ally} reads the scroll", read the scroll]}
  - {<<: *idiom, cues: ["i|my", "(?:hold|ready|delay|skip|pass) (?:my|an|this) (?:action|turn|go|round)"], say: [I do nothing]}
  - {<<: *idiom, cues: ["(?:holds?|readies|ready|delays?|saves?|skips?|pass(?:es)?|\
      ends?) (?:her|his|my|an|the|this|their) (?:action|turn|attack|go|round)|(?:full|total) defense|dodge action|\
      holds? (?:position|fire)|sits? this one out"], say: ["{named_ally} waits", we wait]}
  - {<<: *idiom, cues: ["^\\w+(?:'s|'ll|'m| is| will| tries to| wants to)?(?: just| only)?(?: going to)? \
      (?:block|parr|dodg|defend)\\w*(?: \\w+self| it| him)?(?: this \\w+| for now| instead)?$|\
      (?:block|parr|dodg|defend)\\w* .*(?:shield|sword|attacks?|blows?|swings?)$|\
      (?:block|parr|dodg|defend)\\w* (?:against )?the \\w+(?: \\d+)?$"], unless: "asks?|rol\\w+|flip\\w*|lucky?|WAY|door|way|exit|\
      SCENERY|^the", say: ["{named_ally} stands guard", I stand guard]}
  - {<<: *idiom, cues: ["^\\w+ (?:defends|protects|shields) \\w+$"], say: ["{named_ally} guards {named_ally}"]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:toss(?:es)?|sweeps?|turns? over|tears? apart|\
      cases?|combs?) (?:the|this) (?:room|place|joint|area)|(?:room|place) an? .*(?:going|once) over"], say: ["{named_ally} searches", search]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:binds?|dress(?:es)?|bandages?|sees? to) (?:up )?(?:\\w+'s|\
      his|her|my|the) wounds?|patch(?:es)? \\w+ up", "ALLY"], say: ["{named_ally} tends {named_ally}",
      "we tend {named_ally}"]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:bags?|yoinks?|scoops? up|helps? \\w+ to|\
      turn to (?:hold|carry)) (?:the|that)", "FIND"], say: &taking ["{named_ally} takes the {in_sight}",
      "take the {in_sight}"]}
  - {<<: *idiom, when: [alone], cues: ["(?:in|into) (?:my|his|her|our|\\w+'s) (?:\\w+ )?(?:bag|\
      pack|backpack|satchel|sack|pocket|pouch)", "FIND"], say: *taking}
  - {<<: *idiom, when: [dungeon], cues: ["(?:pops?|cracks?|knocks? back|slams?|\
      downs|sinks?) (?:open )?\\w+ (?:\\w+ )?(?:potion|pot)"], unless: "asks?|at|FOE|throat",
      say: ["{named_ally} drinks the potion", drink the potion]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:checks?|inspects?|examines?|tests?|\
      looks? (?:at|over)) .* for (?:\\w+ )?traps|\
      (?:look|check)\\w* for (?:any )?(?:secret|hidden) doors?|(?:knock|bang)\\w* .* for (?:any |an? )?(?:secret|hidden)"],
      say: ["{named_ally} searches", search]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:go|head|get) (?:back )?(?:home|to town|to the (?:town|village))"],
      unless: "asks?|tells?|says?|you|them|him|FOE|PERSON|how", say: [lead us out]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:leave|ignore|forget|skip|never mind) .*(?:move on|\
      carry on|keep going|press on|go on)|(?:shall|can|should) we go on|we go on"], say: [go somewhere new]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:mov(?:e|ing)|press|push) on$|^next$|^(?:we|let's) (?:enter|leave (?:the|this) room)$"],
      unless: "ALLY|asks?", say: [go somewhere new]}
  - {<<: *idiom, when: [dungeon], cues: ["picks? .* back up|retrieves?|gets? \\w+ \\w+ back$", "FIND|GEAR"], unless: "asks?|\
      from|FOE", say: ["{named_ally} takes the {in_sight}", "take the {in_sight}", what is there to take]}
  - {<<: *idiom, when: [dungeon], cues: ["puts? the .* back$", "FIND|GEAR"], say: ["{named_ally} drops the {gear_name}",
      "{named_ally} drops the {in_sight}", "drop the {gear_name}"]}
  - {<<: *idiom, when: [dungeon], cues: ["^(?:we |let's )?heal up$"], say: [rest ten minutes, eat lunch, eat rations]}
  - {<<: *idiom, when: [dungeon], cues: ["^(?:(?:hang|hold) on|wait)$"], say: [stop listening]}
  - {<<: *idiom, when: [dungeon], looks_back: true, cues: ["^(?:we|let's) split up$"], say: [advise us on marching]}
  - {<<: *idiom, when: [alone], looks_back: true, cues: ["(?:scratch|chalk|draw)\\w* an? (?:\\w+ )?(?:arrow|mark|x)",
      "way|door|wall|floor"], say: [advise us on mapping]}
  - {<<: *idiom, cues: ["takes? the (?:left|right|first|second|other|big|little|near|far) one"], unless: "doors?|\
      ways?|exits?", say: [fight them]}
  - {<<: *idiom, when: [dungeon], looks_back: true, cues: ["identif\\w+", "GEAR|FIND"],
      say: ["is the {in_sight} magic", "is the {gear_name} magic"]}

  - {<<: *idiom, cues: ["attacks? (?:one|any|either|whichever)|uses? (?:\\w+ ){1,2}(?:sword|dagger|knife|axe|\
      bow|staff|mace|spear|club|blade|weapon)(?:$| (?:on|against|again))"], unless: "asks?|SCENERY|WAY|FIND|^(?:what|\
      how|is|does)"}
  - {<<: *idiom, when: [dungeon], cues: ["(?:tiptoe|creep|slip|edge|inch)\\w* (?:\\w+ly )?(?:back(?: out| the way.*)?|\
      backwards)$|(?:close|shut) the door and (?:leave|go|walk)"], say: [go back]}
  - {<<: *idiom, cues: ["scroll .*reads? it"], say: ["{named_ally} reads the scroll", read the scroll]}

  # A newcomer's questions, which are the same in town.
  - {when: &anywhere [dungeon, town, start], looks_back: true, cues: ["(?:will|does|is|has|did) (?:it|this|the game|\
      everything|our \\w+) (?:be |get |been |auto ?)?(?:saved?|remember)|lose (?:our |the )?(?:progress|game|\
      everything)|how (?:do|can) (?:we|i) save|autosave"], say: [advise us on saving]}
  - {when: *anywhere, asked: true, cues: ["(?:we|i) (?:need|have to (?:have|get|roll|write)|supposed to roll)", "dice|\
      paper|pencils?|books?|board|down"], unless: "to hit|spell|how many", say: [advise us on dice]}
  - {when: *anywhere, asked: true, cues: ["how (?:do|can|does) (?:we|i|\\w+) (?:heal|\
      recover|get (?:\\w+ )?(?:health|hp|hit points|lives|better)|regain|restore)|how does healing|(?:any|\
      a) way to heal"], say: [advise us on healing]}
  - {when: *anywhere, asked: true, cues: ["what happens (?:if|when|at)|can (?:we|i|you) (?:actually |really )?die|\
      is it death|do (?:we|you|i) die", "die|dies|death|dead|zero|0|run out|knocked out"], unless: "torch\\w*|spells?|\
      FOE", say: [advise us on dying]}
  - {when: [dungeon], asked: true, cues: ["(?:allowed|able|okay|free) to (?:leave|go home|go back|stop)|\
      (?:do|must) we (?:have to )?(?:stay|finish|explore (?:it all|every\\w*))"], say: [advise us on leaving]}
  - {when: [monsters], idiom: true, looks_back: true,
      cues: ["(?:have|need|got) to (?:fight|kill|attack)(?: them| it| him)?(?: all)?$|without (?:a )?fight\\w*|\
      avoid (?:a |the )?fight\\w*|(?:not|don't want to|rather not) fight"],
      unless: "^(?:we|i|\\w+s) (?:have|need|got) to|sneak\\w*|bluff\\w*|offers?|tells?|says?",
      say: [advise us on fighting]}

  - {when: [monsters], firm: true, asked: true, cues: ["outrun|faster than|how fast|(?:chase|follow|come after) us"],
      unless: "asks?", say: [advise us on running]}
  - {when: [monsters], firm: true, asked: true, cues: ["who.*(?:it|he|they|the \\w+) (?:going (?:after|for|to (?:hit|attack))|\
      attacking|targeting|after|focus\\w*|fighting)"], unless: "asks?", say: [advise us on targets]}

  # Menus, as in a computer game.
  - {when: [dungeon], idiom: true, looks_back: true, cues: ["^(?:(?:open|show|check|see|view) )?(?:me |\
      us )?(?:the |our |my )?(?:inventor(?:y|ies)|bags|packs|gear|items)$"], say: [what is everyone carrying]}
  - {when: [dungeon], idiom: true, looks_back: true, cues: ["^(?:(?:open|show|check|see|view) )?(?:me |\
      us )?(?:the |our |my )?map$"], say: [where have we been]}
  - {when: [dungeon], idiom: true, looks_back: true, cues: ["^(?:(?:open|show|check|see|view) )?(?:me |\
      us )?(?:the |our |my )?(?:quests?(?: log)?|objectives?|journal|mission)$"], say: [what is our goal]}
  - {when: [dungeon], looks_back: true, cues: ["^(?:health|hp|hit points?|status|damage) ?(?:check|\
      report|update|everyone)?$"], say: [party status]}
  - {when: [dungeon], looks_back: true, cues: ["(?:we're|i'm|we are|i am) (?:totally |\
      completely |a bit )?(?:lost|stuck|confused)|don't know what to do|no idea what"], say: [what can we do here]}

  # About the talk itself.
  - &back
    when: [dungeon]
    looks_back: true
    cues: ["(?:what|who)(?:'s| is| was| did) .*(?:room|here|place|there)|\
      (?:describe|repeat|read|say|tell|give)\\w* .*(?:room|description|boxed text|flavor text)|dimensions|\
      (?:room|description) .*(?:again|once more|one more time)|what .*room .*like|\
      where (?:are|were) we(?: again| now| at| sorry|$)"]
    unless: "next|other|last|previous|treasure|loot|worth|take|light|do|doing|else|before|asks?|FOE|PERSON|who|\
      out there|through there|down there"
    firm: true
    say: [look around]
  - <<: *back
    cues: ["repeat|say (?:that|it|all that|the last \\w+) (?:again|once more|one more time|slower)|\
      (?:missed|didn't (?:hear|catch|get)|couldn't hear|can't hear) (?:that|it|you|what|any|all|the)|\
      what(?: did|'d) (?:he|she|it|you|they) (?:just )?say(?: again| then| there| sorry| just now)?$|what was that last|come again|go over (?:that|it)|\
      (?:was|were) (?:talking|too loud)|talked over|wasn't (?:listening|paying attention)|\
      read (?:that|it) (?:again|back)|\
      run that (?:by|past)"]
    unless: "attacks?|spell"
    say: [say that again]
  - {<<: *back, firm: false, cues: ["(?:i|we) (?:meant|said) (?:to )?(?:go )?north"], unless: "asks?",
      say: ["no, I meant go north"]}
  - {<<: *back, firm: false, cues: ["(?:i|we) (?:meant|said) (?:to )?(?:go )?south"], unless: "asks?",
      say: ["no, I meant go south"]}
  - {<<: *back, firm: false, cues: ["(?:i|we) (?:meant|said) (?:to )?(?:go )?east"], unless: "asks?",
      say: ["no, I meant go east"]}
  - {<<: *back, firm: false, cues: ["(?:i|we) (?:meant|said) (?:to )?(?:go )?west"], unless: "asks?",
      say: ["no, I meant go west"]}
  - <<: *back
    cues: ["(?:i|we) (?:meant|said|mean)|(?:should|supposed to|meant to) (?:be|have been)|\
      (?:it|that) was \\w+ (?:who|that|not)|wrong (?:person|one|target|goblin)", "ALLY|FOE"]
    unless: "(?:not|didn't mean) \\w+ (?:i|it|but)|north|south|east|west|SPELL|instead of"
    say: ["I meant {named_ally}", "I meant {named_foe}"]
  - {<<: *back, cues: ["same|likewise", "ALLY"], unless: "asks?|^(?:what|is|are)|room|not|don't|FOE|GEAR|SPELL|\
      same time", firm: false, say: ["{named_ally} too"]}
  - {<<: *back, firm: false, cues: ["(?:the )?same (?:thing|as|again|move|attack)|do (?:that|it) again|\
      like (?:last time|before)|ditto|repeat (?:that|the|my) (?:attack|move)"], unless: "asks?|^(?:what|is|are)|room|\
      not|don't", say: [again]}
  - {<<: *back, when: [monsters], cues: ["(?:does ?n't|won't|isn't going to|don't) (?:want to )?do(?:ing)? anything|\
      isn't doing anything", "ALLY"], unless: "asks?|if", say: ["{named_ally} waits"]}
  - <<: *back
    cues: ["undo|(?:redo|replay|restart) (?:that|the last|this) (?:turn|round|move)|rewind|\
      retcon|roll (?:that|it) back|take backs?|mulligan|control z|never happened|\
      (?:take|takes|taking) (?:that|it|all that|the last \\w+) back|\
      (?:scratch|cancel|forget|ignore|scrap|strike) (?:that|the last)|didn't (?:mean|want|say|ask for) (?:to|that|it)|\
      never said|^(?:no |wait |actually )+(?:let's not|don't)$|\
      ^(?:no|wait) .*(?:wasn't|weren't|didn't) \\w+(?:ing)?(?: that| it| yet)?$|\
      that(?:'s| was) (?:wrong|a mistake|an accident|a joke)|(?:only|just) (?:joking|kidding)|doesn't count|\
      not what (?:i|we) (?:said|meant|wanted|asked)|changed? (?:my|our|his|her) minds?|do over|(?:you|it) misheard|\
      back (?:up )?(?:a|one) (?:step|move|turn)"]
    unless: "don't undo|north|south|east|west"
    say: [undo]
  - <<: *back
    cues: ["(?:did|was) (?:that|it|i|he|she|we|\\w+) (?:just )?(?:a )?(?:hit|miss|\
      land|connect|work|crit\\w*|do any\\w*|get (?:him|her|it|one|me|hit|hurt)|hurt (?:him|it))|what was the (?:roll|\
      damage|result)|how much (?:damage )?(?:was|did)|who (?:did|got|was|just) .*(?:attack|hit|hurt)\\w*|\
      what (?:just )?happened(?! to| so| here| last)|what (?:did|was) .*roll\\w*"]
    unless: "asks?|reaction|morale"
    say: [what did I roll]
  - <<: *back
    cues: ["(?:save|stop|end|quit|close) (?:the |our |this )?(?:game|session|progress|playing)|\
      save (?:it|here|now|for)|that'll do|(?:enough|done|stop|it|all) for (?:now|today|tonight|the (?:day|night))|\
      call it (?:a (?:day|night)|there|quits)|stop(?:ping)? (?:here|there)(?! (?:and|for a|to))|wrap (?:it )?up|\
      pack(?:ing)? it in|(?:pick|finish|continue|play) (?:this |it )?(?:up )?(?:later|next time|tomorrow)|\
      carry on (?:later|tomorrow|next)|remember where we|we've arrived|(?:have|got|need) to (?:stop|go now)|\
      good ?night|see you|(?:end|close) (?:of )?(?:the )?session|log(?:ging)? off|good place to (?:stop|end)|\
      we're (?:nearly|almost) (?:home|there)"]
    unless: "don't|not|rest|camp|go home|town|PERSON|SPELL|GEAR"
    say: [goodbye]
  - {when: [dungeon], cues: ["pause|(?:hold|hang) on (?:a|one|for)|back in a|be right back|\
      give (?:us|me) a (?:sec\\w*|min\\w*|moment)|time out|toilet|bathroom|loo|\
      (?:stop|wait) (?:for )?(?:a|one) (?:sec\\w*|min\\w*|moment)|one (?:sec\\w*|moment)|phone"], firm: true,
      unless: "ALLY|FOE|what|how|who|where|is", say: [stop listening]}
