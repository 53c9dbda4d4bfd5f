# The last resort in a dungeon with no referee, read by dialogue/guesses.py. docs/grammar.md explains the keys.
# The first entry that fits wins, so narrow ones come before wide ones, and questions before changes.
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

guesses:
  # Ways of speaking whose verbs would be taken at their word, as attempts.
  - &idiom
    when: [monsters]
    idiom: true
    cues: ["sneak attack\\w*|gives? it (?:everything|\\w+ all)|backstab\\w*|(?:close|closes|closing|into|in|to) melee|power attack\\w*|full attack\\w*|wades? in\\w*|dives? in|lays? into|lights? (?:him|it|them) up|unloads? on|opens? fire|goes? to town|tears? into|cuts? (?:him|it|them) down|puts? (?:him|it|them) (?:down|out of)|takes? (?:him|it|them) (?:out|down)"]
    unless: "asks?|pretend\\w*|threat\\w+|^(?:what|how|is|are|does|did|would)|SPELL|with (?:\\w+ )?(?:oil|torch|rope)"
    say: ["{named_ally} attacks {named_foe}", "{named_ally} attacks", fight them]
  - {<<: *idiom, cues: ["focus (?:fire|on|him|it|the)|(?:we|let's) (?:jump|rush|storm) (?:them|him|it)$|piles? (?:on|in)$|gang up|have at|go(?:es)? again|weapons out|(?:one more|another) round|melee|dps|damages?|wreck\\w*|destroy\\w*|yeet\\w*|beat\\w*|smite\\w*|run \\w+ through|dog ?pile|all in|let them have it|no quarter|give them hell|(?:going|go) in$"], say: [fight them]}
  - {<<: *idiom, cues: ["(?:drops?|lays?|throws?|pops?|slaps?|hits? .* with|opens? with|lets? (?:off|loose|fly)|unleash\\w*|sends?|lobs?|fires?|burns?|blows?|tries|try|uses?) (?:a |her |his |my |another |the old )?(?:sleep|magic missile)"], unless: "asks?|scroll|^(?:what|how|is|does|did|would)", say: &casting ["{named_ally} casts {spells} on {named_foe}", "{named_ally} casts {spells} on {horde}", "{named_ally} casts {spells}", "cast {spells} on {named_foe}", "cast {spells}"]}
  - {<<: *idiom, cues: ["(?:burns?|pops?|cracks?|blows?|spends?|activates?|unfurls?|unrolls?) (?:open )?\\w+ (?:\\w+ )?scroll"], unless: "asks?|says?|pretend\\w*|torch|fire", say: ["{named_ally} reads the scroll", read the scroll]}
  - {<<: *idiom, cues: ["(?:holds?|readies|ready|delays?|saves?|skips?|pass(?:es)?|ends?) (?:her|his|my|an|the|this|their) (?:action|turn|attack|go|round)|(?:full|total) defense|dodge action|holds? (?:position|fire)|sits? this one out"], say: ["{named_ally} waits", we wait]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:toss(?:es)?|sweeps?|turns? over|tears? apart|cases?|combs?) (?:the|this) (?:room|place|joint|area)"], say: ["{named_ally} searches", search]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:binds?|dress(?:es)?|bandages?|sees? to) (?:up )?(?:\\w+'s|his|her|my|the) wounds?|patch(?:es)? \\w+ up", "ALLY"], say: ["{named_ally} tends {named_ally}", "we tend {named_ally}"]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:bags?|yoinks?|scoops? up|helps? \\w+ to|turn to (?:hold|carry)) (?:the|that)", "FIND"], say: &taking ["{named_ally} takes the {in_sight}", "take the {in_sight}"]}
  - {<<: *idiom, when: [alone], cues: ["(?:in|into) (?:my|his|her|our|\\w+'s) (?:\\w+ )?(?:bag|pack|backpack|satchel|sack|pocket|pouch)", "FIND"], say: *taking}
  - {<<: *idiom, when: [dungeon], cues: ["(?:pops?|cracks?|knocks? back|slams?|downs|sinks?) (?:open )?\\w+ (?:\\w+ )?(?:potion|pot)"], unless: "asks?|at|FOE|throat|ALLY.*ALLY", say: ["{named_ally} drinks the potion", drink the potion]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:checks?|inspects?|examines?|tests?|looks? (?:at|over)) .* for (?:\\w+ )?traps|(?:look|check)\\w* for (?:any )?(?:secret|hidden) doors?"], say: ["{named_ally} searches", search]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:go|head|get) (?:back )?(?:home|to town|to the (?:town|village))"], unless: "asks?|tells?|says?|you|them|him|FOE|PERSON|how", say: [lead us out]}
  - {<<: *idiom, when: [dungeon], cues: ["(?:leave|ignore|forget|skip|never mind) .*(?:move on|carry on|keep going|press on|go on)|(?:shall|can|should) we go on|we go on"], say: [go somewhere new]}
  - {<<: *idiom, cues: ["takes? the (?:left|right|first|second|other|big|little|near|far) one"], unless: "doors?|ways?|exits?", say: [fight them]}
  - {<<: *idiom, when: [dungeon], looks_back: true, cues: ["identif\\w+", "GEAR|FIND"], say: ["is the {in_sight} magic", "is the {gear_name} magic"]}

  - {<<: *idiom, cues: ["attacks? (?:one|any|either|whichever)|uses? (?:\\w+ ){1,2}(?:sword|dagger|knife|axe|bow|staff|mace|spear|club|blade|weapon)(?:$| (?:on|against|again))"], unless: "asks?|SCENERY|WAY|FIND|^(?:what|how|is|does)"}
  - {<<: *idiom, when: [dungeon], cues: ["(?:tiptoe|creep|slip|edge|inch)\\w* (?:\\w+ly )?(?:back(?: out| the way.*)?|backwards)$|(?:close|shut) the door and (?:leave|go|walk)"], say: [go back]}
  - {<<: *idiom, cues: ["scroll .*reads? it"], say: ["{named_ally} reads the scroll", read the scroll]}

  # A newcomer's questions, which are the same in town.
  - {when: &anywhere [dungeon, town, start], looks_back: true, cues: ["(?:will|does|is|has|did) (?:it|this|the game|everything|our \\w+) (?:be |get |been |auto ?)?(?:saved?|remember)|lose (?:our |the )?(?:progress|game|everything)|how (?:do|can) (?:we|i) save|autosave"], say: [advise us on saving]}
  - {when: *anywhere, asked: true, cues: ["(?:we|i) (?:need|have to (?:have|get|roll|write)|supposed to roll)", "dice|paper|pencils?|books?|board|down"], unless: "to hit|spell|how many", say: [advise us on dice]}
  - {when: *anywhere, asked: true, cues: ["how (?:do|can|does) (?:we|i|\\w+) (?:heal|recover|get (?:\\w+ )?(?:health|hp|hit points|lives|better)|regain|restore)|how does healing|(?:any|a) way to heal"], say: [advise us on healing]}
  - {when: *anywhere, asked: true, cues: ["what happens (?:if|when|at)|can (?:we|i|you) (?:actually |really )?die|is it death|do (?:we|you|i) die", "die|dies|death|dead|zero|0|run out|knocked out"], unless: "torch\\w*|spells?|FOE", say: [advise us on dying]}
  - {when: [dungeon], asked: true, cues: ["(?:allowed|able|okay|free) to (?:leave|go home|go back|stop)|(?:do|must) we (?:have to )?(?:stay|finish|explore (?:it all|every\\w*))"], say: [advise us on leaving]}
  - {when: [monsters], idiom: true, looks_back: true, cues: ["(?:have|need|got) to (?:fight|kill|attack)(?: them| it| him)?(?: all)?$|without (?:a )?fight\\w*|avoid (?:a |the )?fight\\w*|(?:not|don't want to|rather not) fight"], unless: "^(?:we|i|\\w+s) (?:have|need|got) to|sneak\\w*|bluff\\w*|offers?|tells?|says?", say: [advise us on fighting]}

  # Menus, as in a computer game.
  - {when: [dungeon], idiom: true, looks_back: true, cues: ["^(?:(?:open|show|check|see|view) )?(?:me |us )?(?:the |our |my )?(?:inventor(?:y|ies)|bags|packs|gear|items)$"], say: [what is everyone carrying]}
  - {when: [dungeon], idiom: true, looks_back: true, cues: ["^(?:(?:open|show|check|see|view) )?(?:me |us )?(?:the |our |my )?map$"], say: [where have we been]}
  - {when: [dungeon], idiom: true, looks_back: true, cues: ["^(?:(?:open|show|check|see|view) )?(?:me |us )?(?:the |our |my )?(?:quests?(?: log)?|objectives?|journal|mission)$"], say: [what is our goal]}
  - {when: [dungeon], looks_back: true, cues: ["^(?:health|hp|hit points?|status|damage) ?(?:check|report|update|everyone)?$"], say: [party status]}
  - {when: [dungeon], looks_back: true, cues: ["(?:we're|i'm|we are|i am) (?:totally |completely |a bit )?(?:lost|stuck|confused)|don't know what to do|no idea what"], say: [what can we do here]}

  # About the talk itself.
  - &back
    when: [dungeon]
    looks_back: true
    cues: ["(?:what|who)(?:'s| is| was| did) .*(?:room|here|place|there)|(?:describe|repeat|read|say|tell|give)\\w* .*(?:room|description|boxed text|flavor text)|dimensions|(?:room|description) .*(?:again|once more|one more time)|what .*room .*like|where (?:are|were) we(?: again| now| at| sorry|$)"]
    unless: "next|other|last|previous|treasure|loot|worth|take|light|do|doing|else|before|asks?|FOE|PERSON|who|out there|through there|down there"
    firm: true
    say: [look around]
  - <<: *back
    cues: ["repeat|say (?:that|it|all that|the last \\w+) (?:again|once more|one more time|slower)|(?:missed|didn't (?:hear|catch|get)|couldn't hear|can't hear) (?:that|it|you|what|any|all|the)|what(?: did|'d) (?:he|she|it|you|they) (?:just )?say|what was that last|come again|go over (?:that|it)|(?:was|were) (?:talking|too loud)|talked over|wasn't listening|read (?:that|it) (?:again|back)|run that (?:by|past)"]
    unless: "attacks?|spell"
    say: [say that again]
  - {<<: *back, firm: false, cues: ["(?:i|we) (?:meant|said) (?:to )?(?:go )?north"], unless: "asks?", say: ["no, I meant go north"]}
  - {<<: *back, firm: false, cues: ["(?:i|we) (?:meant|said) (?:to )?(?:go )?south"], unless: "asks?", say: ["no, I meant go south"]}
  - {<<: *back, firm: false, cues: ["(?:i|we) (?:meant|said) (?:to )?(?:go )?east"], unless: "asks?", say: ["no, I meant go east"]}
  - {<<: *back, firm: false, cues: ["(?:i|we) (?:meant|said) (?:to )?(?:go )?west"], unless: "asks?", say: ["no, I meant go west"]}
  - <<: *back
    cues: ["(?:i|we) (?:meant|said|mean)|(?:should|supposed to|meant to) (?:be|have been)|(?:it|that) was \\w+ (?:who|that|not)|wrong (?:person|one|target|goblin)", "ALLY|FOE"]
    unless: "(?:not|didn't mean) \\w+ (?:i|it|but)|north|south|east|west|SPELL|instead of"
    say: ["I meant {named_ally}", "I meant {named_foe}"]
  - {<<: *back, firm: false, cues: ["(?:the )?same (?:thing|as|again|move|attack)|do (?:that|it) again|like (?:last time|before)|ditto|repeat (?:that|the|my) (?:attack|move)"], unless: "asks?|^(?:what|is|are)|room|not|don't", say: [again]}
  - {<<: *back, when: [monsters], cues: ["(?:does ?n't|won't|isn't going to|don't) (?:want to )?do(?:ing)? anything|isn't doing anything", "ALLY"], unless: "asks?|if", say: ["{named_ally} waits"]}
  - <<: *back
    cues: ["undo|rewind|retcon|roll (?:that|it) back|take backs?|mulligan|control z|never happened|(?:take|takes|taking) (?:that|it|all that|the last \\w+) back|(?:scratch|cancel|forget|ignore|scrap|strike) (?:that|the last)|didn't (?:mean|want|say|ask for) (?:to|that|it)|never said|^(?:no |wait |actually )+(?:let's not|don't)$|^(?:no|wait) .*(?:wasn't|weren't|didn't) \\w+(?:ing)?(?: that| it| yet)?$|that(?:'s| was) (?:wrong|a mistake|an accident|a joke)|(?:only|just) (?:joking|kidding)|doesn't count|not what (?:i|we) (?:said|meant|wanted)|changed? (?:my|our|his|her) minds?|do over|(?:you|it) misheard|back (?:up )?(?:a|one) (?:step|move|turn)"]
    unless: "don't undo|north|south|east|west"
    say: [undo]
  - <<: *back
    cues: ["(?:did|was) (?:that|it|i|he|she|we|\\w+) (?:just )?(?:a )?(?:hit|miss|land|connect|work|crit\\w*|do any\\w*|get (?:him|her|it|one|me|hit|hurt)|hurt (?:him|it))|what was the (?:roll|damage|result)|how much (?:damage )?(?:was|did)|who (?:did|got|was|just) .*(?:attack|hit|hurt)\\w*|what (?:just )?happened(?! to| so| here| last)|what (?:did|was) .*roll\\w*"]
    unless: "asks?|reaction|morale"
    say: [what did I roll]
  - <<: *back
    cues: ["(?:save|stop|end|quit|close) (?:the |our |this )?(?:game|session|progress|playing)|save (?:it|here|now|for)|that'll do|(?:enough|done|stop|it) for (?:now|today|tonight|the (?:day|night))|call it (?:a (?:day|night)|there|quits)|stop(?:ping)? (?:here|there)(?! (?:and|for a|to))|wrap (?:it )?up|pack(?:ing)? it in|(?:pick|finish|continue|play) (?:this |it )?(?:up )?(?:later|next time|tomorrow)|carry on (?:later|tomorrow|next)|remember where we|we've arrived|(?:have|got|need) to (?:stop|go now)|good ?night|see you|(?:end|close) (?:of )?(?:the )?session|log(?:ging)? off|good place to (?:stop|end)|we're (?:nearly|almost) (?:home|there)"]
    unless: "don't|not|rest|camp|go home|town"
    say: [goodbye]
  - {when: [dungeon], cues: ["pause|(?:hold|hang) on (?:a|one|for)|back in a|be right back|give (?:us|me) a (?:sec\\w*|min\\w*|moment)|time out|toilet|bathroom|loo|(?:stop|wait) (?:for )?(?:a|one) (?:sec\\w*|min\\w*|moment)|one (?:sec\\w*|moment)|phone"], firm: true, unless: "ALLY|FOE|what|how|who|where|is", say: [stop listening]}

  # Questions: the party.
  - &asked
    when: [dungeon]
    asked: true
    unless: &told "asks?|asking|says|tells? (?:him|her|them)"
    cues: ["(?:whose|who's|my|our|your|his|her|their|\\w+'s) (?:turn|go)|who(?:'s| is| goes| acts) (?:up|next|first|now|(?:supposed|meant) to|going)|(?:am i|are we|is \\w+) (?:up|next)|(?:what|which) round|when (?:do|does|is|can) .*(?:go|turn|act)"]
    say: [whose turn is it]
  - {<<: *asked, cues: ["(?:turn|initiative|what|the) order|(?:goes|is|comes) after|(?:hasn't|has not|still to|yet to|has everyone|already) (?:gone|go|acted|act)"], say: [what is the turn order]}
  - {<<: *asked, cues: ["armor class|ac|defense (?:score|rating|value)"], say: ["what is {named_ally}'s defense", "what is {named_ally}'s armor", "what is {named_foe}'s armor", what is armor class]}
  - {<<: *asked, cues: ["GEAR|FIND", "magic(?:al)?(?! missile)|enchant\\w+|cursed?|special|powers?"], say: &magic ["is the {in_sight} magic", "is the {gear_name} magic"]}
  - {<<: *asked, cues: ["scrolls?", "what(?:'s| is| does| spell| kind)|which"], unless: "who|what (?:scrolls|is \\w+ carrying)", say: [is the scroll magic]}
  - {<<: *asked, cues: ["SPELL", "what(?:'s| is| does| would| will| happens)|how (?:does|long|much|many|far|big)|work|works|affects?|(?:get|hit|catch) (?:both|all|them all|more)|range|explain"], unless: "torch\\w*|lantern|(?:the|our|any|much) light|we sleep|left|potions?|health|life|lives|hearts|flesh|grit|GEAR", say: ["what would {spells} do here"]}
  - {<<: *asked, cues: ["spells?|what magic|memori[sz]ed|prepared|slots|spellbook|cooldown|pennies|mana|(?:magic|casting) (?:dice|die|points|left)|any magic left|(?:still|what can \\w+) cast|cast (?:again|any\\w*|another)|SPELL .*left"], unless: "asks?|torch\\w*|light left|FOE", say: ["what spells does {named_ally} know", which of us know spells]}
  - {<<: *asked, cues: ["torch(?:es)?|lanterns?|light|lit|dark|flame", "long|left|last|burn\\w*|out|still|lit|dark|enough|see|going|holding|situation|how(?:'s| is| are)"], unless: "how many (?!turns|minutes|hours|rounds)\\w+|who|asks?|light (?:a|the|another)", say: [how long will our torch last]}
  - {<<: *asked, cues: ["gold|money|coins?|treasures?|loot|haul|valuables", "we (?:have|got|found|collected|picked|carrying|get|made)|our|so far|we've|total"], unless: "here|room|asks?|where", say: [what treasure have we found]}
  - {<<: *asked, cues: ["GEAR|FIND", "worth|valuable|value|sell for|fetch"], say: ["examine the {in_sight}", "examine the {gear_name}"]}
  - {<<: *asked, cues: ["GEAR", "what (?:does|do|would|will) .*do|how (?:much )?does .*(?:work|heal)|(?:is|'s) .* for$"], say: ["what does the {gear_name} do"]}
  - {<<: *asked, cues: ["potions?", "have|has|got|left|carrying|holding|many|any"], unless: "asks?|drink\\w*|give|use", say: [who has a potion]}
  - {<<: *asked, cues: ["GEAR", "have|has|got|left|carrying|holding|bring|brought|pack|many|where"], unless: "asks?|they|FOE|PERSON|what weapons?|give|use|go with", say: ["who has the {gear_name}"]}
  - {<<: *asked, cues: ["do we have|have we got|(?:does|did) (?:any|some)(?:one|body)|(?:has|have) any(?:one|body) got|any(?:one|body) (?:got|have|bring)"], unless: "asks?|what|time|idea|plan|FOE", say: ["who has a {plain_item}"]}
  - {<<: *asked, cues: ["carry\\w*|inventory|gear|equipment|items|stuff|supplies|(?:in|on) (?:\\w+'s|my|our|his|her) (?:back)?(?:pack|bag|pocket)s?|on (?:us|me)|weapons?|holding|wielding|armed|what (?:things )?(?:have we got|do we have|has \\w+ got|does \\w+ have)(?: again| now| left)?$", "ALLY|we|us|our|i|my|me|every(?:one|body)"], unless: "asks?|they|FOE|PERSON|carry on", say: ["what is {named_ally} carrying", what is everyone carrying]}
  - {<<: *asked, cues: ["ALLY", &health "hurt|health|life|lives|hearts|flesh|grit|hp|hit points?|wound\\w+|injur\\w+|alive|dead|dying|okay|all right|alright|conscious|unconscious|standing|down|holding up|doing|shape|bleeding|damage|bad(?:ly)?|status|condition|poisoned|awake|at$|on$|looking"], unless: "asks?|^(?:can|could)|good at|FOE|go(?:es)? down|damage (?:does|do)", say: ["how is {named_ally}"]}
  - {<<: *asked, cues: ["who(?:'s| is| needs| has| got)?|any(?:one|body)|any of us|which of us", "hurt|wounded|injured|heal\\w*|lowest|worst|weakest|dying|bleeding|hit points?|hp|health|life|lives|hearts|flesh|grit|low|down"], unless: "asks?|FOE|them|can|down (?:here|there)", say: [who is hurt]}
  - {<<: *asked, cues: ["(?:are|is|'s) (?:we|the party)|we all|every(?:one|body)|our|we're|am i|my|do (?:we|i) have|have (?:we|i) got", "hurt|health|life|lives|hearts|flesh|grit|hp|hit points?|points|wounded|injured|alive|dying|dead|okay|all right|alright|holding up|shape|beat up|status|how .*(?:doing|looking)"], unless: "asks?|FOE|them", say: [party status]}
  - {<<: *asked, cues: ["ALLY", "stats?|level|class|sheet|how (?:strong|smart|fast|good)|tell (?:me|us) about|strength|dexterity|wisdom|charisma|intelligence|constitution|skills?|abilit\\w+|good at|luck|talents?"], say: ["what is {named_ally}'s {any_score}", "read {named_ally}'s sheet"]}
  - {<<: *asked, cues: ["level are we|our levels?"], say: ["what is everyone's level", party status]}
  - {<<: *asked, cues: ["ALLY", "^(?:does|has|did) \\w+ (?:still )?(?:have|got|bring)"], unless: "asks?|to|turn|spells?", say: ["what is {named_ally} carrying"]}
  - {<<: *asked, cues: ["my (?:stats?|level|class|sheet|skills?|strength)|(?:level|class|strong) am i|who am i"], say: [read my sheet]}
  - {<<: *asked, cues: ["which (?:one|character) am i|who(?:'s| is) who|our names|who(?:'s| is) in (?:the|our) party"], say: [party status]}
  - {<<: *asked, cues: ["(?:is|was) (?:that|\\w+(?: damage)?) (?:a lot|much|bad|good)$"], when: [monsters], say: ["party status, then how hurt are they"]}
  - {<<: *asked, cues: ["ALLY", "how much damage|what damage|how hard"], unless: "asks?|FOE", say: [what is attack]}

  - {<<: *asked, when: [monsters], cues: ["winning|losing|how(?:'s| is) (?:it|the fight|the battle) going|state of (?:play|the fight)|where do (?:we|things) stand"], say: ["party status, then how hurt are they"]}
  - {<<: *asked, when: [monsters], cues: ["need to (?:roll|hit)|(?:odds|chances?|likely) .*(?:hit|attack)\\w*"], say: ["what are the odds that {named_ally} attacks", what are the odds that I attack]}
  - {<<: *asked, when: [dungeon], cues: ["food|rations|water|arrows|oil", "we|our|left|i"], unless: "asks?|FOE|they|cook\\w*|eat|give|throw", say: ["who has the {gear_name}", what is everyone carrying]}

  # Questions: the monsters.
  - &foes
    <<: *asked
    when: [monsters]
    cues: ["how many|(?:just|only) (?:the )?(?:one|two|three)|(?:any|there) (?:more|others)", &them "FOE|they|them|their|it|its|it's|he|him|his|she|monsters?|enem(?:y|ies)|things?|creatures?|guys?|ones?|left|are there|again|were there|was (?:it|that)|did you say"]
    unless: "asks?|points|every(?:one|body)|(?:do|have) (?:we|i)(?! (?:see|count|face))|hit (?:dice|die)|hd|hp|health|life|lives|hearts|flesh|grit|ALLY|hits|attacks|times|spells|rooms?|doors?|exits?|GEAR|miles|minutes|rounds"
    say: [how many of them are there]
  - {<<: *asked, when: [monsters], cues: ["weak(?:ness\\w*| spots?| points?| to| against)|vulnerable|afraid of|scared of|fears?|immune|resist\\w*"], say: [what is their weakness]}
  - {<<: *asked, cues: ["hurt|health|life|lives|hearts|flesh|grit|hp|hit points?|wound\\w+|injur\\w+|alive|dead|dying|die|died|kill(?:ed)? (?:it|him|them|the \\w+) yet|did .*kill|standing|(?:still|nearly|almost) (?:up|down|done|going)|(?:go|going|gone|it|he|they) down|bleeding|bloodied|weak(?:est|er|ening)?|tired|tiring|damaged|beat up|more hits|many hits|(?:much|many) more|much longer|to kill|left in|(?:much|what) (?:has|have|does|do) \\w+ (?:\\w+ )?(?:got|have) left|close to|how(?:'s| is| are) .*(?:look|doing|holding)\\w*", "FOE|they|them|it|its|it's|he|him|she|monsters?|enem(?:y|ies)|thing|creatures?|ones?|boss|guy|beast|brute|baddie|weakest"], unless: "asks?|tells? them|will die|PERSON|dead end|down (?:here|there)", when: [monsters, alone], say: [how hurt are they]}
  - {<<: *asked, when: [monsters], cues: ["speaks?|language|understand|(?:they|it|he|\\w+s) talk|common"], unless: "asks?|(?:we|i) (?:speak|talk) (?:to|with)", say: [can they talk]}
  - {<<: *asked, when: [monsters], cues: ["weapons?|arms|armed|armor(?:ed)?|equipped|carrying|holding|wielding|wearing|bows?|swords|spears|club|(?:hit\\w*|fight\\w*) (?:us )?with"], unless: "asks?|ALLY|we|our|my|i", say: [what weapons do they have]}
  - {<<: *asked, when: [monsters], cues: ["how (?:far|close|near)|(?:in|within|out of) (?:range|reach)|close enough|between us|distance|next to|closest|nearest|where(?:'s| is| are) (?:they|it|the \\w+)(?: standing| exactly)?$"], unless: "asks?|is it to (?!the|them)\\w+|exits?|way out|entrance|town|doors|attack|hit|shoot|stab", say: [how far away is everything]}
  - {<<: *asked, when: [monsters], cues: ["(?:seen?|sees|noticed?|clocked|rumbled|made|smell\\w*|spot(?:ted)?|heard?|looking at|watching) (?:us|me|\\w+ yet)|looking (?:this way|our way|over)|noticed|spotted|aware|know (?:that )?we|surprise|hidden|friendly|nice|good|bad|evil|baddies|goodies|hostile|angry|aggressive|mad|mean|peaceful|mood|react\\w*|asleep|awake|sleeping|alert|distracted|doing|up to|attacking|going to attack|want (?:to|a) fight|coming (?:at|for|toward\\w*)|scared|facing|blocking|guarding|aggro\\w*|the drop on|attitude|disposition|morale", "FOE|they|them|their|it|its|he|she|monsters?|things?|we|reaction|surprise|morale"], unless: "asks?|supposed|we (?:doing|surprise)", say: [have they seen us]}
  - {<<: *asked, when: [monsters], cues: ["tough\\w*|strong\\w*|dangerous|big(?:ger|gest)?|large|tall|scary|nasty|powerful|level|hit (?:dice|die)|hd|attacks|hard|threat|leader|boss|(?:can|could) we (?:take|beat|win|handle)|we (?:can|could|'d|would) (?:take|beat|win|handle)|what(?:'s| is| are) an?|chances?|stats|damage|know about|look like|tell (?:me|us) about|describe|what (?:are|is) (?:they|it|these|those|that)|what (?:kind|sort|type)|looking at|up against|dealing with", "FOE|we|they|them|it|its|he|she|monsters?|things?|ones?|creatures?|win|these|those"], unless: "asks?|FIND|SCENERY|WAY|room|SPELL", firm: true, say: [how much of a threat are they]}

  # Questions: the place and the errand.
  - {<<: *asked, when: [person], cues: ["who(?:'s| is| was| are)|name|called|(?:look|seem|appear)s?|trust\\w*|friendly|nice|good|bad|evil|scary|dangerous|hurt|injured|lying|armed", "npc'?s?|he|she|him|her|his|guy|man|woman|person|fellow|bloke|stranger|PERSON"], unless: "asks?|you|your|ALLY", say: [who else is here]}
  - {<<: *asked, when: [person], cues: ["your name|who are you"], say: [who else is here]}
  - {<<: *asked, when: [person], cues: ["wants?|wanted|needs?|needed|after|looking for|help", "he|she|him|PERSON"], unless: "asks?|you|ALLY|to know|to come|to join|if|would", firm: true, say: [what does the stranger want]}
  - {<<: *asked, cues: ["(?:been|come|came|pass\\w*) (?:in |through |to |by )?(?:here|this)|(?:seen|visited|explored) this|(?:already|we) (?:search|check|look)(?:ed)? .*(?:here|this|room|yet|already)|have we (?:already )?(?:searched|checked)|did we (?:already )?(?:search|check)|(?:this|it) (?:a )?(?:new|the same) room|familiar|circles"], unless: "asks?|you|he|she|can|could|shall|should|any(?:one|body)", say: [have we been here before]}
  - {<<: *asked, cues: ["(?:how|where|which way|what way|how far|know).*(?:way out|get out|the exit|entrance|surface|outside|back to town|get home|way home|way back|get back|came in|come in)"], unless: "asks?|you|PERSON|he", say: [which way is the way out]}
  - {<<: *asked, cues: ["how (?:many|much|big|far|deep|long have we)|more rooms|rooms left|(?:nearly|almost|near|close to) (?:done|finished|(?:at )?the end)", "rooms?|dungeon|explored?|further|in|end|been|come|gone|done|finished"], unless: "asks?|this room|the room|GEAR|doors?|exits?|gold", say: [how many rooms have we seen]}
  - {<<: *asked, cues: ["haven't we|have we not|didn't we|not (?:yet )?(?:been|tried|explored)|we haven't|unexplored|untried|left to (?:explore|try|see)|miss(?:ed)? any|(?:where|which way) (?:should|shall|do) we"], unless: "asks?|go somewhere", say: [which way is untried]}
  - {<<: *asked, cues: ["map|rooms (?:have|did) we|where (?:have|did) we (?:been|go|leave the \\w+s)|(?:last|previous) room"], unless: "asks?|go back|head|return", say: [where have we been]}
  - {<<: *asked, cues: ["(?:is|are|it's) .*(?:locked|unlocked|open|shut|closed|stuck|barred)", "doors?|gates?|it|WAY"], say: [are the doors locked]}
  - {<<: *asked, cues: ["(?:any|other|another|many|what|which|where|more|only|there a)\\b.*(?:doors?|exits?|ways? (?:out|on|round|around|through|forward|past)|passages?|corridors?|stairs|tunnels?|directions?)|(?:other|another) (?:ways?|routes?)|where (?:does|do) .*(?:go|lead)|(?:which|what) ways?|dead end|come from|came from"], unless: "asks?|you|behind|beyond|other side|secret|hidden|hear|trap\\w*|made of|look like|on the door|let's|we go|he", say: [what are the exits]}
  - {<<: *asked, cues: ["why (?:are|did|have) we|(?:here|come|came) for|what (?:are|were) we (?:even |actually )?(?:here|down here|looking for|after|doing|meant|supposed|trying|sent)|what did we come|what do we (?:need|have) to|(?:how|what) do we (?:do to )?(?:win|finish)|quest|mission|goal|objective|job|task|hook|brief|errand|plot|the point|hired|paid|paying|sent us|reward|(?:are|have) we (?:done|finished|won)|got what we"], unless: "asks?|him|you|PERSON", say: [what is our goal]}
  - {<<: *asked, cues: ["where(?:'s| is| was| did)|(?:is|was) (?:that|this|it) (?:the|what)|found the|have the|got the", "prize|FIND|treasure|came for|looking for"], unless: "asks?|you|he", say: [where is the prize]}
  - {<<: *asked, cues: ["treasure|loot|gold|valuables?|shiny|useful|worth (?:taking|having|grabbing|anything)|to (?:take|steal|grab|pick up)|lying (?:a)?round|can we take|chests?|drop(?:ped)? any\\w*|anything else (?:in )?here|(?:miss(?:ed)?|forget|forgot(?:ten)?|leave|left) anything", "any\\w*|what|is there|are there"], unless: "asks?|you|he|ALLY", say: [what is there to take]}
  - {<<: *asked, cues: ["safe|danger\\w*|suspicious|(?:any|there) (?:\\w+ )?(?:monsters|enemies|threats)|(?:room|coast|it) (?:is )?(?:clear|empty)|(?:are we|we're) alone|following us|chasing us|trapped"], unless: "asks?|you|he|door|PERSON|FIND|behind", say: [is it safe here]}
  - {<<: *asked, cues: ["any(?:one|body) (?:else )?(?:in )?(?:here|around|about|home)|who(?:'s| is) (?:in )?(?:here|there)|who else"], say: [who else is here]}
  - {<<: *asked, cues: ["what (?:else )?(?:can|could|should|shall|do) (?:we|i|\\w+) (?:even |actually )?(?:do|try)|options?|choices|possible(?! to (?!do))\\b|what (?:now|next)|now what|ideas?|hints?|suggest\\w*|stuck|anything (?:else )?(?:to|we can) do"], say: [what can we do here]}
  - {<<: *asked, cues: ["so far|recap|name of (?:this|the) (?:place|dungeon)|where did we (?:see|meet)|catch (?:us|me) up|left off|last (?:time|session)|going on|happening|situation|story"], say: [recap]}
  - {<<: *asked, cues: ["room|here|place|chamber|before us|(?:a)?round us|smell|ceiling|walls|floor|anywhere", "big|large|look|like|see|smell|describe|kind|sort|called|else|lies|ceiling|walls|floor|hide|cover|furniture"], unless: "asks?|you|next|can we|could we|ALLY", say: [look around]}
  - {<<: *asked, cues: ["trapped|rigged"], say: [search]}
  - {<<: *asked, when: [monsters], cues: ["FIND", "behind|near|by|where|far"], say: [how far away is everything]}
  - {<<: *asked, loose: true, cues: ["SCENERY|FIND", "^(?:what|who|how|is|are|does|any)\\w*"], unless: "asks?|you|we|ALLY|FOE|PERSON|room|it do", say: ["examine the {in_sight}", "we examine the {scenery}"]}

  # Changes, which are asked about. Those that are `firm` also overrule an attempt that knew no verb of the line.
  - &order
    when: [dungeon]
    firm: true
    cues: ["(?:back|return\\w*|head\\w*|go|going|get) (?:back )?(?:up )?(?:to (?:the )?(?:town|village|surface|inn|tavern)|home|outside)|(?:leave|leaving|exit|out of|done with|abandon) (?:this |the )?(?:dungeon|place|tomb|cave)|time to (?:leave|go home)|cash (?:out|in)|pull out|bank (?:the|our|it)|fast travel|extract|(?:quit|get out) while|take (?:us|me) (?:home|back to town)|(?:head|make) for the (?:exit|entrance|surface)|(?:we're|are) done here"]
    unless: *told
    say: [lead us out]
  - {<<: *order, cues: ["scrolls?", "reads?|uses?|using|casts?|unrolls?|tries|try|out|time"], unless: "asks?|says?|pretend\\w*", say: ["{named_ally} reads the scroll at {named_foe}", "{named_ally} reads the scroll", read the scroll]}
  - <<: *order
    cues: ["SPELL", "casts?|casting|spell|magic|missiles?|(?:sleep|light|heal|charm\\w*|web) (?:on|at|them|it|him|the)|(?:uses?|tries|try|fires?|shoots?|throws?|does|do|with|another) (?:\\w+ )?sleep"]
    unless: "asks?|torch\\w*|lantern|oil|fire to|potion|rest|camp"
    say: ["{named_ally} casts {spells} on {named_foe}", "{named_ally} casts {spells} on {horde}", "{named_ally} casts {spells} on {named_ally}", "{named_ally} casts {spells}", "cast {spells} on {named_foe}", "cast {spells}"]
  - {<<: *order, when: [monsters], cues: ["SPELL", "to sleep"], say: ["{named_ally} casts {spells}", "cast {spells}"]}
  - {<<: *order, when: [monsters], cues: ["sleepy|sleeping spell|snooze|knock (?:them|him|it) (?:\\w+ )?out with .*(?:spell|magic)|naptime|lights out"], say: ["{named_ally} casts sleep", cast sleep]}
  - {<<: *order, when: [monsters], cues: ["missiles?"], say: ["{named_ally} casts magic missile", cast magic missile]}
  - {<<: *order, cues: ["casts?|casting|spell|blasts?|zaps?|nukes?|(?:uses?|with) (?:\\w+ )?magic", "ALLY"], say: ["{named_ally} casts a spell"]}
  - {<<: *order, looks_back: true, cues: ["harvest\\w*|butcher\\w*"], say: [butcher everything, advise us on butchering]}
  - {<<: *order, cues: ["potion", "(?:into|down|to|for|on) \\w+(?:'s \\w+)?$", "ALLY"], unless: "asks?|PERSON|FOE|gives?|hands?|pass\\w*|him|they|trade", say: ["pour the potion into {named_ally}"]}
  - {<<: *order, cues: ["potion|healing (?:thing|stuff|drink)|medicine|elixir", "drinks?|chugs?|downs?|gulps?|swigs?|quaffs?|swallows?|necks?|sips?|uses?|needs?|has|have|takes?"], unless: "asks?|PERSON|FOE|on|from|him|lets|give\\w*", say: ["{named_ally} drinks the potion", drink the potion]}
  - {<<: *order, cues: ["gives?|hands?|pass(?:es)?|toss(?:es)?|lends?|swaps?|chucks?", "GEAR", "ALLY"], unless: "asks?|PERSON|FOE|at|them", firm: false, say: ["{named_ally} gives the {gear_name} to {named_ally}", "give {named_ally} the {carried}", "give {named_ally} the {gear_name}"]}
  - {<<: *order, cues: [&moving "go|goes|going|head\\w*|walk\\w*|mov\\w+|run\\w*|through|take|try|open\\w*|leads?|continu\\w+|on|onwards?|out|explor\\w+|enter\\w*|door|way|off|push\\w*|flee\\w*|escap\\w+|withdraw\\w*|retreat\\w*|proceed\\w*|advanc\\w+|travel\\w*|bail\\w*|strid\\w+|march\\w*|ventur\\w+|step\\w*|towards?|it is|then", "north|south|east|west"], unless: "asks?|listen\\w*|hear|noise|peek\\w*|look\\w*|check\\w*|what|block\\w*|shut\\w*|clos\\w+|throws?|locks?|scouts?|sneak\\w*", say: ["go {compass}"]}
  - {<<: *order, when: [monsters], cues: ["ALLY", "defen\\w+|dodg\\w+|parr\\w+|blocks|guards?|braces?|shield up|(?:raises|behind) (?:\\w+ )?shield|(?:stays?|hangs?|holds?|keeps?|stands?|steps?|backs?|falls?|moves?) (?:well )?(?:back|away|off|out of|clear|put|behind)|skips?|pass(?:es)?$|sits? (?:\\w+ )?out|(?:do|does|doing) nothing|waits?|(?:holds?|readies|delays?) (?:\\w+ )?(?:action|turn|fire|ground)|end\\w* (?:\\w+ )?turn"], unless: "asks?|attacks?|door|we|let's", say: ["{named_ally} waits"]}
  - <<: *order
    cues: ["run(?:s|ning)? (?:away|for|off|back)|^run$|(?:we|let's|everyone|everybody|all) (?:just )?run|flee\\w*|retreat\\w*|leg it|bail\\w*|scarper|withdraw\\w*|bug out|peace out|dip|bounce|book it|bolt|skedaddle|escape|disengage|abort|fall back|pull back|make a (?:run|break|dash)|(?:to|for) the hills|for (?:your|our) lives|(?:get|getting|gets) (?:the \\w+ )?(?:out|away)(?: of (?:here|there)|$)|out of here|turn (?:a)?round|turn back|(?:go|head|walk|creep|slip|tiptoe|step)\\w* back|back (?:out|off|away|up|the way)|backtrack\\w*|(?:way|where) we came|(?:last|previous) room|(?:we|let's) (?:just |quietly )?leave(?! (?:him|her|it|the))"]
    unless: "asks?|tells?|them to|FOE .*runs?|run a?round|back to the (?!last|previous)|unexplored|untried|haven't"
    say: [go back]
  - {<<: *order, cues: ["back to|return\\w* to"], say: ["go back to the {known_room}"]}
  - &blow
    <<: *order
    when: [monsters]
    cues: ["ALLY", &strikes "attack\\w*|hits?|hitting|swing\\w*|stab\\w*|slash\\w*|strik\\w+|smash\\w*|bash\\w*|whack\\w*|hack\\w*|chop\\w*|slic\\w+|thrust\\w*|lung\\w+|jab\\w*|shoot\\w*|fires|fire at|punch\\w*|clobber\\w*|wallop\\w*|smack\\w*|cleav\\w+|skewer\\w*|backstab\\w*|kill\\w*|finish\\w*|stuck in|wades? in\\w*|let rip|takes? (?:a|another) (?:swipe|poke)|fight\\w*|charg\\w+|rush\\w*|another (?:go|shot|try|crack)|a (?:go|shot|crack|swipe) at|go(?:es|ing)? (?:for|at|after|in)|lays? into|piles? (?:on|in)\\w*|runs? \\w+ through|takes? (?:on|out|down)|lets? \\w+ have it|keeps? (?:at|on|going)|(?:brings?|drives?|plunges?|sticks?|bury|buries|thrusts?|sinks?) \\w+ (?:sword|dagger|blade|axe|knife)|blow|gets? (?:him|it|them|em|the \\w+ (?:one )?with)|with (?:\\w+ ){1,2}(?:sword|dagger|knife|axe|bow|staff|mace|spear|club|blade)|bonk\\w*|thump\\w*|knif\\w+|shank\\w*|murder\\w*|slay\\w*|engag\\w+|flank\\w*|gang up|get'em|get ' ?em"]
    unless: "asks?|disarm|headlock|^(?:the )?\\w+ (?:\\d+ )?(?:attacks|hits|goes for) (?:us|me)|^the|pretend\\w*|threat\\w+|distract\\w*|(?:for|at) the (?:door|exit)|FIND|SCENERY|stop\\w*|oil|torch|rope|if|when"
    say: ["{named_ally} attacks {named_foe}", "{named_ally} attacks"]
  - {<<: *blow, cues: ["we|let's|every(?:one|body)|all|us|them|'em|round", *strikes], unless: "ALLY|asks?|pretend\\w*|threat\\w+|stop\\w*|oil|torch|rope|FIND|SCENERY|if|when", say: [fight them]}
  - {<<: *blow, cues: ["^i|my", *strikes], say: ["I attack {named_foe}", I attack]}
  - {<<: *blow, cues: ["FOE|it|him|again|one", *strikes], firm: false, say: ["attack {named_foe}", attack it]}
  - {<<: *order, when: [monsters], cues: ["next (?:person|player|one|up)|(?:\\w+'s|is|i'm|am) (?:done|finished)$|end (?:of )?(?:my |the )?turn"], say: [next]}
  - {<<: *order, when: [alone, person], cues: ["eats?|lunch|snack|hungry|rations|dinner|picnic"], unless: "asks?|PERSON|him|gives?|throws?|cook\\w*", say: [eat lunch, eat rations, everyone eats a ration]}
  - {<<: *order, when: [alone, person], cues: ["rest\\w*|breather|lie down|go to (?:sleep|bed)|bed down|for the night|take (?:five|ten)|(?:a|quick|short) break|catch (?:our|my|his|her) breath|camp|nap|sit down|recover|recuperate|heal up|patch (?:ourselves|everyone|us) up|lick our wounds|get some sleep"], unless: "asks?|the rest|PERSON|him|FIND", say: [rest ten minutes, eat lunch, we rest]}
  - {<<: *order, cues: ["listen\\w*|ears?|hear(?! me)|eavesdrop\\w*"], unless: "asks?|you|he", say: ["{named_ally} listens", we listen]}
  - {<<: *order, cues: ["(?:see|look|peek|peer)\\w* (?:at )?what(?:'s| is) (?:through|behind|beyond|past|down)", "door|WAY|there"], say: ["{named_ally} scouts ahead", we scout ahead]}
  - {<<: *order, cues: ["(?:poke|nose|root|rummage|look|scout) (?:a?round|about)$|(?:secret|hidden) (?:door|passage|way|room|compartment|tunnel)s?|(?:any|some)thing hidden|(?:for|any) (?:\\w+ )?traps|everywhere|top to bottom|every (?:inch|corner|nook)"], unless: "asks?|FOE|PERSON|you|sets?", say: ["{named_ally} searches", search]}
  - {<<: *order, cues: ["search\\w*|rummag\\w+|ransack\\w*|comb|scour\\w*|(?:look|check|hunt|feel|poke|root|dig)\\w* (?:\\w+ ){0,4}(?:for|around|round|about)|traps?|trapped|secret|hidden|loot\\w*"], unless: "asks?|FOE|PERSON|disarm\\w*|sets?|you", firm: false, say: ["{named_ally} searches", search]}
  - {<<: *order, cues: ["takes?|grab\\w*|pick\\w*|pocket\\w*|nab\\w*|swipe\\w*|snatch\\w*|lift\\w*|stash\\w*|stow\\w*|bags?|pack|carr\\w+|steal\\w*|nick\\w*|ours|have", "FIND"], unless: "asks?|look|leave|back", firm: false, say: *taking}
  - {<<: *order, cues: ["takes?|grab\\w*|gets?|picks? up|pocket\\w*|nick\\w*", "shiny|treasure|loot|prize|goodies"], say: ["{named_ally} takes everything", take everything]}
  - <<: *order
    cues: ["next room|(?:move|moving|carry|press|push|go|head|crack|continue|walk|step|stride|venture|forge)\\w* (?:on|onwards?|ahead|forward|deeper|further|along|in|inside|through)|onwards?|keep (?:going|moving|exploring|walking)|(?:let's|we) (?:go|continue|explore|get going|get moving)$|(?:other|another|next|new|different) (?:door|way|exit|passage|room|route)|go(?:es)? first|(?:takes?|on) point|leads? (?:the way|on)|see what's (?:next|ahead|through)|somewhere else|unexplored|untried|proceed\\w*|advance|forward|moving on|room (?:is )?(?:done|cleared)|nothing (?:else |more )?(?:for us )?here|next one|deeper|(?:open|try|take|through)\\w* (?:the|that) door"]
    unless: "asks?|listen\\w*|peek\\w*|scouts?|what|pockets?|bag|FIND|GEAR|hinges|hands up|(?:him|them|get \\w+) to|look the"
    say: [go somewhere new]
  - {<<: *order, cues: [*moving, "WAY|stairs|tunnel|passage|ladder"], unless: "asks?|kick\\w*|break\\w*|smash\\w*|bash\\w*|(?:him|them|get \\w+) to", firm: false, say: ["go through the {mark}"]}
  - {<<: *order, cues: ["(?:we|let's) (?:just |all )?(?:wait|watch|stay|hold)"], unless: "asks?|ambush", say: [we wait]}
  - {<<: *order, cues: ["look\\w*|see|squint|gander|peer\\w*|inspect\\w*|stud\\w+|check\\w*|reads?|examin\\w+|investigat\\w+|eye|nose|butcher's", "SCENERY|FIND"], say: ["{named_ally} examines the {in_sight}", "{named_ally} examines the {scenery}", "we examine the {in_sight}", "we examine the {scenery}"]}
  - {<<: *order, when: [person], cues: ["(?:we'll|must|better) be (?:off|going)|(?:good)?bye|farewell|on our way"], say: [go somewhere new]}
  - {<<: *order, when: [person], cues: ["chat|a word|talk\\w*|speak\\w*|hails?|pumps?|questions?|interrogat\\w+|approach\\w*|hello|hi|greet\\w*|introduc\\w+"], unless: "asks?|into|out of|while|start|keeps?", say: [talk to the stranger]}
  - {<<: *order, when: [monsters], cues: ["chat|a word|talk\\w*|hello|hi|greet\\w*|good (?:morning|evening|day)|parley|negotiat\\w+"], unless: "asks?|offers?|into|while|keeps?", say: [talk to them]}

  - {<<: *order, cues: ["heals?|healing", "ALLY"], unless: "asks?|rest|PERSON", say: ["{named_ally} tends {named_ally}", "we tend {named_ally}"]}
  - {<<: *order, cues: ["wants?|would like|'d like|needs?|have|borrows?", "ALLY", "GEAR"], unless: "asks?|PERSON|FOE|to (?!have)\\w+", firm: false, say: ["give {named_ally} the {gear_name}"]}
  - {<<: *order, looks_back: true, cues: ["marching order|single file|formation|in front|(?:in|at|up) the (?:middle|rear|back)$"], unless: "asks?|FOE|him|it", firm: false, say: [advise us on marching]}

  # With no verb that is known, the likeliest thing to do to whoever is here.
  - {when: [monsters], cues: ["^\\w+ \\w+s", "ALLY", "FOE|him|it|sword|dagger|axe|bow|blade"], unless: "asks?|so|to|offers|tosses|throws|gives|says|thinks|hates|loves|likes|knows|looks|is|has|^the", say: ["{named_ally} attacks {named_foe}", "{named_ally} attacks"]}
  - {<<: *asked, loose: true, when: [monsters], cues: ["FOE|they|them|monsters?"], unless: "asks?|we|ALLY|^have at", say: [how much of a threat are they]}
  - {<<: *asked, loose: true, cues: ["ALLY", "^(?:what|how|is|does|has)"], unless: "asks?|if|about|FOE|PERSON", say: ["read {named_ally}'s sheet"]}
