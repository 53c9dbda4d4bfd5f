# What a line's pieces may add up to. docs/grammar.md explains it. The first guess that fits is taken.
language: en

pieces:
  guesses:
    # Idioms. "That's Vera's turn" ends it if she has it, and otherwise gives it to her.
    - {cues: ["^(?:and |so |okay )*that(?:IS| was) @who's (?:turn|go)$"], only_if_done: true, sure: true, say: ["{who} is done", "it's {who}'s turn"]}
    - {cues: ["@who(?:IS|'ll| will) (?:just )?(?:gonna |going to )?(?:just )?@skill$", "dodge"], sure: true, allows: "'ll|will", say: ["{who} is dodging"]}
    - {cues: ["^(?:and |so |okay )*@who (?:finds?|loots?) @number (?:\\w+ )?@counter", "party|everyone|everybody|you all|you guys"], unless: "each|apiece", spare: [who],
      which: {for each: "everyone gains {number} {counter}", for the notes: "note that the party found {number} {counter}"}}
    - {cues: ["@who cuts down @who"], unless: AMOUNT, spare: [who], say: ["{last who} is dead"]}
    - {cues: ["@dice", "on top of (?:that|the|your) roll"], unless: "damage|@nature", spare: [who], sure: true, allows: 'can|roll', say: ["add {dice} to that"]}
    - {cues: ["spell attack (?:against|on|at)", "^[^@]*@who (?:\\S+ ){1,5}(?:against|on|at) @who"], unless: AMOUNT, say: ["{who} attacks {who}[ with {edge}][, {modifier} to hit]"]}

    - {cues: ["provokes? (?:an? )?(?:attack of opportunity|opportunity attack) from @who"], unless: AMOUNT, say: ["{last who} attacks {who}[ with {edge}][, {modifier} to hit]"]}
    - {cues: ["^(?:does |did |is )?(?:an? )?@number hit @who$|@number (?:against|versus) @who's (?:ac|armor)"], unless: "damage|@nature", spare: [who], say: ["does {number} hit {last who}"]}
    - {cues: ["@modifier (?:against|versus) @who's (?:ac|armor)"], unless: AMOUNT, say: ["attack {who}[ with {edge}], {modifier} to hit"]}
    - {cues: ["@who(?:IS)? (?:going to |gonna )?tr(?:y|ies) to (?:hit|bonk|whack|smack|stab|bite|club|smash|punch|shoot) @who"], unless: AMOUNT, say: ["{who} attacks {who}[ with {edge}][, {modifier} to hit]"]}
    - {cues: ["@who(?:'s \\w+)? for BLOW$", "@nature|damage", "^[^@]*@who [a-z]+s (?:on|into) @who's"], spare: [who], say: ["{last who} takes {amount}[ {nature}] damage"]}
    - {cues: ["takes? AMOUNT (?:hit points |hp )back|give @who AMOUNT back|heal AMOUNT$"], unless: "@slot|@counter(?! heal)|temp\\w*", say: ["heal {who} for {amount}"]}
    - {cues: ["@who(?:IS) out of (?:hit points|hp)"], say: ["set {who}'s hit points to 0"]}
    - {cues: ["(?:finds?|found|recovers?|add|picks? up) @number (?:more )?@counter"], unless: "party|everyone|everybody|you all|you guys|slots?", spare: [half], say: ["{who} gains {number} {counter}"]}
    - {cues: ["(?:shot|fired|deduct|loosed) @number @counter"], spare: [number], say: ["{who} spends {number} {counter}"]}
    - {cues: ["@who (?:shouldn't|should not) be @condition"], denied: true, say: ["{who} is no longer {condition}"]}
    - {cues: ["(?:advance|go|move) (?:on )?to (?:the )?next (?:creature|person|player|one|combatant|in the (?:order|initiative))|^(?:and )?(?:with that )?we move on to who\\w*(?:IS) next|it's the next (?:person|player)'s (?:go|turn)|(?:miss|hit|done) next$"], spare: [who], say: [next turn]}
    - {cues: ["revert (?:that|the last)|take (?:that|the) last (?:one|@number|change) back"], denied: true, spare: [number], say: [undo]}
    - {cues: ["^(?:\\w+ )?(?:short rest)"], unless: "@who takes?|no|not", spare: [who], say: [take a short rest]}
    - {cues: ["^@skill @who @number (?:or (?:better|higher|more)|to pass)$|^@who @skill @number (?:or (?:better|higher|more)|to pass)$"], sure: true, allows: ROLLING, say: ["roll {skill} against {number} for {who}"]}
    - {cues: ["(?:raises?|increases?) @who's (?:hit point )?max\\w* (?:\\w+ ){0,2}by @number"], say: ["{who} gains {number} maximum hit points"]}
    - {cues: ["@modifier to hit (?:against|on|at) @who$|^roll\\w* to hit @who @modifier"], unless: "@who.*@who|AMOUNT", say: ["attack {who}[ with {edge}], {modifier} to hit"]}
    - {cues: ["(?:swing|attack) from @who .*(?:against|at|on) @who$"], unless: AMOUNT, say: ["{who} attacks {who}[ with {edge}][, {modifier} to hit]"]}
    - {cues: ["@who's (?:@weapon|@counter|\\w+) (?:does|deals) BLOW to @who$"], spare: [who], sure: true, allows: damage, say: ["{last who} takes {amount}[ {nature}] damage"]}
    - {cues: ["(?:do it|be it|be all) for (?:this|that|the) (?:turn|go)$|that (?:ends|finishes) (?:his|her|their|its|your) (?:turn|go)(?: and we move on)?$"], spare: [who, condition], say: [next turn]}
    - {cues: ["^read (?:\\w+ ){0,3}notes"], say: [read the notes]}

    # Questions that name their subject in passing.
    - {cues: ["how (?:much|many) (?:health|hp|hit points) (?:the \\w+ )?@who (?:has|have)|(?:confirm|hear how) @who's (?:remaining |current )?(?:hit points|hp|health)|^(?:hit point|hp) check"], unless: AMOUNT, say: ["how is {all who}", party status]}
    - {cues: ["@who's (?:ac|armor class) is what"], say: ["what is {who}'s armor class"]}
    - {cues: ["^(?:\\w+ )?who (?:do we have|have we got|(?:\\w+ ){0,2}(?:comes|coming)) (?:up )?next"], say: [who is next]}
    - {cues: ["^(?:\\w+ )?(?:who(?: goes| acts|IS) last|when (?:does|do|is|will) @who (?:get to )?(?:act|go|up)|where(?:IS| does) @who (?:\\w+ )?in the)"], spare: [who], say: [what is the turn order]}
    - {cues: ["^(?:\\w+ )?(?:who (?:are we (?:on|up to|at)|has the (?:turn|floor))|(?:is (?:this|it)|are we (?:in|on)) (?:still )?(?:the )?(?:@level|@number|\\w+) round|(?:is (?:this|it)|are we (?:in|on)) (?:still )?round)|it's still @who$"],
      spare: [who, number], say: [whose turn is it]}
    - {cues: ["^(?:\\w+ )?(?:(?:does|did|will|is|has) )?(?:anything|what)(?: \\w+){0,2} (?:expir\\w+|wear\\w* off|worn off|run\\w* out)"], say: [list the conditions]}
    - {cues: ["^(?:is|does|has|any|how|what)", "temps?|temporary"], unless: AMOUNT, say: ["how is {all who}"]}
    - {cues: ["^how (?:far|close|near)(?:IS) @who (?:from|to|off)"], unless: "@who.*@who|@distance", say: ["how is {who}"]}
    - {cues: ["(?:everything|all) (?:you have |there is )?(?:about|on) @who$", "tell|give|read|what"], say: ["read {who}'s sheet"]}
    - {cues: ["^(?:would|will|does|is) (?:an? )?@number (?:\\w+ ){0,3}(?:kill|drop|finish|down) @who"], spare: [number], say: ["how is {who}"]}
    - {cues: ["^(?:would|will|is) (?:an? )?@number (?:be )?(?:\\w+ )?enough (?:to hit|for|against) @who"], say: ["does {number} hit {who}"]}
    - {cues: ["^(?:can|could) @who (?:still )?cast (?:\\w+ ){0,2}@slot", "\\?|still"], say: ["what is {who}'s {slot}"]}
    - {cues: ["^(?:\\w+ )?what (?:did|does|do|was on) the (?:die|dice|@dice)(?: itself)? (?:show|say|land|come)"], spare: [dice], say: [how was that rolled]}
    - {cues: ["what(?:'d| did) you (?:just )?say|repeat (?:the|that|your) (?:last )?(?:result|roll|total|number|answer)$|^(?:come again|pardon)|^(?:did (?:any\\w+|@who)|who) (?:fail|pass|succeed|make it)(?:ed)?$"],
      unless: "@who repeat", spare: [who], say: [say that again]}
    - {cues: ["^how (?:close|far along|full)(?:IS) the"], unless: "@who", say: [read the clocks]}
    - {cues: ["^(?:does|did) @who (?:keep|hold|maintain) (?:\\w+ )?concentration"], spare: [condition], say: ["{who} rolls a constitution save[ {dc}]"]}
    - {cues: ["@who's @(?:skill|save) (?:beats|meets|makes) (?:the |an? )?@(?:dc|number)"], denied: true, spare: [who, save], say: ["did that beat {number}?", "did that beat {dc}?"]}

    # Orders that are put in a roundabout way.
    - {cues: ["(?:do it|be it|be all) for your (?:turn|go)$|(?:do it|be it|be all) for @who's (?:turn|go)$"], spare: [who], say: [next turn]}
    - {cues: ["^(?:\\w+ ){0,2}@who(?:IS) (?:going to|gonna|about to) (?:act|go)(?: next| now)?$"], say: ["it's {who}'s turn"]}
    - {cues: ["(?:fresh|brand new) round"], spare: [who], say: [next round]}
    - {cues: ["take (?:the|that) (?:damage|hit|healing) back|^(?:w?h?oops )+scratch that$"], unless: AMOUNT, spare: [who], say: [undo]}
    - {cues: ["^(?:okay |and |now |so )+damage$"], say: [roll damage]}
    - {cues: ["^(?:the )?same (?:roll|dice|again)(?: \\w+){0,2}$"], unless: "for|on|to", say: [again]}
    - {cues: ["@number (?:separate|different|individual) d ?(?:20|twenty)s?|@number (?:separate|different|individual) @dice"], say: ["roll {dice} {number} times"]}
    - {cues: ["number (?:between|from) (?:one|1) (?:and|to) \\S+$"], spare: [number], say: ["roll a d {last number}"]}
    - {cues: ["@number @dice chance", "percent chance"], unless: "@who", spare: [dice], say: ["roll d100 under {number}"]}
    - {cues: ["@dice (?:for|on) (?:an? |the )?(?:wandering|random)"], spare: [who], say: ["roll {dice}"]}
    - {cues: ["(?:travel|walk|march|ride|wait|sail|search|spend)s? (?:\\w+ ){0,2}@time|@time later"], unless: "rest\\w*|@condition|if|ago", spare: [who], say: ["{time} pass"]}
    - {cues: ["night passes|wakes? (?:up )?(?:\\w+ )?(?:rested|refreshed)"], unless: "watch|interrupt\\w*", spare: [who], say: [take a long rest]}
    - {cues: ["^(?:change|set|update) @who's @(?:skill|save) to @modifier$"], sure: true, say: ["{who}'s {save} is {modifier}", "{who}'s {skill} is {modifier}"]}
    - {cues: ["^only @who .*long rest"], say: ["{all who} takes a long rest"]}
    - {cues: ["@number rounds from now"], unless: "@who|@condition", say: ["start a {number} segment clock"]}
    - {cues: ["^@who (?:all )?(?:bails?|scatters?|scarpers?|legs? it|bolts?|routs?)$"], unless: "everyone|everybody|party|you", say: ["remove {all who}"]}
    - {cues: ["@who(?:IS) back up (?:with|on|at) @number$"], say: ["set {who}'s hit points to {number}"]}
    - {cues: ["(?:take (?:away|off)|remove|knock off) (?:an?|@number) (?:of @who's )?(?:levels? of )?@counter"], unless: "damage|hp", say: ["{who} loses {number} {counter}", "{who} loses a {counter}"]}
    - {cues: ["@who(?:IS) (?:now )?(?:up to|down to|at|on) @number levels? of"], say: ["{who} has {number} {counter}"]}
    - {cues: ["@who (?:pops|triggers|activates) (?:his |her |their |an? )?@counter"], say: ["{who} spends a {counter}"]}
    - {cues: ["@who(?:'s| has)? (?:got|has) (?:an? )?@modifier (?:in|on|for) @(?:skill|save)"], unless: "roll\\w*|make|give me|@dc", say: ["{who}'s {save} is {modifier}", "{who}'s {skill} is {modifier}"]}
    - {cues: ["@who (?:gets?|got|rolls?|rolled) (?:an? )?@number (?:against|versus) @who's (?:ac|armor)"], spare: [who], say: ["does {number} hit {last who}"]}
    - {cues: ["^[^@]*attacks? coming (?:at|for) @who from @who|^@number attacks coming (?:at|for) @who from @who"], spare: [number], say: ["{last who} attacks {who}"]}
    - {cues: ["@who goes reckless (?:on|at|against) @who|@who recklessly attacks @who"], say: ["{who} attacks {who} with advantage"]}
    - {cues: ["@who (?:hits|[a-z]+s) @who twice (?:for )?@number (?:and )?(?:then )?@number$"], spare: [who], say: ["{last who} takes {each amount} damage"]}
    - {cues: ["^(?!attack)[^@]*(?:@\\w+ )?(?:from @who )(?:on|at) @who @modifier @dice"], spare: [condition], say: ["{who} attacks {who}, {modifier} to hit, {dice} damage"]}
    - {cues: ["^[^@]*(?:@weapon |@counter )?at @who @modifier @dice"], unless: "@who.*@who", say: ["attack {who}, {modifier} to hit, {dice} damage"]}
    - {cues: ["@number (?:\\w+ )?(?:rays|beams|bolts|arrows|shots) at @who @modifier"], unless: "@who.*@who|@dice", spare: [who], say: ["roll a d20 {modifier} {number} times"]}
    - {cues: ["natural @number .*critical damage .*@dice|critical damage (?:on|for|with) @dice"], unless: "@who", spare: [number], say: ["roll {dice} with the dice doubled"]}

    - {cues: ["roll\\w* (?:\\w+ ){1,3}(?:who goes first|the order|turn order)"], sure: true, say: [roll initiative]}
    - {cues: ["^(?:i (?:want|need) )?@who (?:(?:you|i|want|need|can|to) )*rolls? (?:me )?@dice(?: @nature)?(?: damage)?(?: for me)? *$"], spare: [who],
      sure: '@who', allows: 'ROLLING|@nature|damage', say: ["roll {dice}"]}
    - {cues: ["roll (?:for )?(?:your|@who's|the)? ?healing"], unless: AMOUNT, spare: [who], sure: '(?:@who )?roll (?:\S+ ){0,2}healing', say: [roll dice]}
    - cues: ["(?:roll|give me|chuck|throw) (?:me |us )?@dice"]
      unless: "@who|twice|double\\w*|times|each|(?<!for the )(?<!for )heal\\w*|back|add\\w*|takes?|lose\\w*|@counter|@skill|instead|again|should|will|would|might|maybe|could have|later|when|after|before|to roll|you roll @dice and|^(?:do|does|did|why|what|who)|over"
      sure: true
      allows: "ROLLING|@nature|damage|initiative|critical|potion|healing|or|think|extra|sorry|wait"
      say: ["roll {dice}[ with {edge}]"]
    - {cues: ["(?:that's (?:it|all)|so much|done) (?:for|from|with) @who|(?:end|finish|conclude|wrap)\\w* (?:up )?@who's (?:turn|go) *$|that's @who(?:'s (?:turn|go))? (?:done|over|finished)|@who (?:passes|(?:[a-z]+s (?:and )?)*ends|skips) (?:his|her|their|its) turn|@who(?:IS) (?:all )?(?:done|finished)(?: for (?:the|this) (?:turn|round))? *$"],
      sure: true, allows: "turn|who(?:IS) (?:up )?next|\\?", say: ["{who} is done", "skip past {who}"]}

    - {cues: ["^(?:it|that|he|she)(?:IS) going to end (?:its|his|her|their|your|@who's) turn(?: there)?$"], sure: true, say: [next turn]}
    - {cues: [GIVEN], unless: "@who.*@who|AMOUNT|after|before|when|once|who", sure: '(?:GIVEN)(?: now| then| again)? *$', allows: 'next|turn|back|round|can|again',
      say: ["it's {who}'s turn"]}
    - {cues: ["^(?:okay |so |and )*(?:top of the (?:order|initiative|@skill)|that(?:'s the end of| ends| finishes) the round)$"], sure: true, say: [next round]}
    - {cues: ["top of the (?:round|order) (?:with )?@who$"], sure: true, say: ["it's {who}'s turn"]}
    - {cues: ["@time (?:go(?:es)? by|pass(?:es)?)"], sure: '^(?:so |and |okay |let''s say )*@time', say: ["{time} pass"]}

    - {cues: ["random\\w*|by lot", "pick\\w*|choos\\w+|select|who|which|target|victim|one of"], unless: "AMOUNT|table|encounter|name", spare: [who],
      sure: '(?:pick|choose|select) (?:\w+ ){0,2}(?:random|at random)(?: player| character| party member| pc)?(?:(?: for| to)(?: @who| [a-z]+)+)? *$', allows: 'after|party',
      say: ["pick at random from {all among}", pick a random player]}

    # Questions.
    - {cues: ["(?:individual|separate|each of the|actual|which) (?:dice|rolls|faces|numbers)|on (?:the|each) (?:dice|die)", "^(?:what|which|show|read|tell)"], unless: AMOUNT, say: [how was that rolled]}
    - {cues: ["(?:where|how) (?:does|do) (?:everything|things|@who|we) stand|where(?:IS) (?:everything|we at)"], spare: [who], say: ["party status, then how are the monsters", party status]}
    - {cues: ["^(?:is|are) @who (?:\\w+ )?(?:below|under|above|over|at|down to) @half|(?:where(?:IS)|say|read) @who(?:'s| at (?:for|on)) (?:hp|hit points)"], spare: [half], say: ["how is {all who}"]}
    - {cues: ["^(?:did|does) @who's @(?:skill|save) (?:beat|meet|make) (?:an? )?@(?:number|dc)"], spare: [who, save], say: ["did that beat {number}?", "did that beat {dc}?"]}
    - {cues: ["^@who(?: you)?(?:IS) on deck$"], spare: [who], say: [who is on deck]}
    - {cues: ["how (?:much longer|long|many (?:more )?(?:rounds|turns))|(?:rounds|time|duration) (?:is )?(?:left|remaining)|when does .*(?:end|wear|run|expire)"], unless: "fight|combat|been|clock", spare: [who, condition],
      say: [list the conditions]}
    - {cues: ["(?:who(?:'s| is| has)|is any\\w+|any\\w+) (?:\\w+ ){0,2}@condition"], unless: "dead|bloodied", say: ["who is {condition}", list the conditions]}
    - {cues: ["(?:has|have|did|does) @who (?:\\w+ ){1,3}reaction|(?:what|which|any) (?:\\w+ )?(?:conditions|effects)"], unless: "clear|remove|end", say: ["list the conditions on {all who}", list the conditions]}
    - {cues: ["(?:what|how) (?:did|was) (?:\\S+ ){1,2}(?:get|roll|total|result)|what was (?:the|that) (?:last )?(?:roll|total|result|number)"], unless: initiative, spare: [who], say: [say that again]}
    - {cues: ["(?:is that right|right|yes|correct|yeah) \\?", "hp|hit points|taken"], spare: [number], say: ["how is {all who}"]}
    - {cues: ["what|how much|remind", "@who's @weapon"], unless: "AMOUNT", say: ["what is {who}'s {weapon}"]}
    - {cues: ["(?:what|which) round"], spare: [number], say: [whose turn is it]}
    - {cues: ["(?:look|peek|glance|check|see|hear|have|get) (?:at |on )?@who's (?:hp|hit points|health)"], unless: AMOUNT, say: ["how is {all who}"]}
    - {cues: ["passive"], unless: "(?:against|versus|beats?) (?:\\S+ ){1,2}passive|@number", say: ["what is {all who}'s passive {skill}", "what is everyone's passive {skill}"]}
    - {cues: ["(?:say|repeat|read|give me) (?:\\w+ ){1,3}again"], unless: "@who|@dice|roll", say: [say that again]}
    - cues: [&asking "^(?:(?:so|and|okay|alright|right|now|wait|sorry|hey|oh|um|uh|hang on|hold on|quick|again) )*(?:(?:@who )?(?:what|which|how|who|whose|where|(?:are|do|did|have) you)|is (?:@who|there|any\\w+|it|he|she|that)|(?:are|do|did|have|has) (?:you|we|they|there|any\\w*|@who)|does @who|any\\w+)|(?<!see )(?<!decide )(?:whose|how (?:many|much))|(?<!see )(?:what|who)'s|at what$|^(?:\\S+ ){1,3}\\?|^(?:hp|hit points|health|ac|armor class|status|conditions|@counter)(?: check)? (?:on|for|of) @who$|remind|(?:run|go) (?:through|over) the|tell (?:me|us)|read (?:me|out|off|back)|show me|(?<!the )list", "after|on deck|following"]
      say: ["who is after {who}", who is next]
    - {cues: [*asking, "order|initiative|first|lineup|line up|highest$|(?:gone|been|acted) yet|left to (?:go|act)"], denied: true, unless: "@slot|@number", spare: [who], say: [what is the turn order]}
    - {cues: [*asking, "rounds|long|longer", "@condition"], spare: [condition], say: ["how is {all who}", "party status, then how are the monsters"]}
    - {cues: [*asking, "turn|rounds?|whose go|who(?:'s| is) (?:up|going)|who goes"], unless: "@condition|still up", spare: [who], say: [whose turn is it]}
    - {cues: ["hits?|get (?:through|past)|enough|beats?|lands?|connects?", "@number", "^(?:so |and |okay )?(?:does|is|will)|(?:does|is) (?:that|it)"], unless: "damage|@nature|points?", spare: [who], say: ["does {number} hit {last who}", "does {number} hit"]}
    - {cues: [*asking, "that|it|last", "come to|came to|total|roll|result|was that|damage"], unless: "@who|does (?:that|it) do", say: [say that again]}
    - {cues: ["how much damage (?:does|will) (?:that|it) do"], say: [roll damage]}
    - {cues: [*asking, "ac|armor|need to hit"], say: ["what is {all who}'s armor class"]}
    - {cues: [*asking, "death|failed|fail\\w+s|successes"], say: ["what are {all who}'s death saves", party status]}
    - {cues: [*asking, "spells|slots?"], say: ["what is {all who}'s {slot}", "what is {all who}'s spell slots"]}
    - {cues: [*asking, "need (?:\\w+ ){0,2}to hit @who"], spare: [who], say: ["what is {last who}'s armor class"]}
    - {cues: [*asking, "@slot"], say: ["what is {all who}'s {slot}"]}
    - {cues: [*asking, "clocks?|@clock"], say: [read the clocks]}
    - {cues: [*asking], unless: &doing "rolls?|rolled|make|makes|give|takes?|lose|loses", say: ["what is {all who}'s {counter}", "what is {all who}'s {save}", "what is {all who}'s {skill}"]}
    - {cues: [*asking, "@counter"], unless: *doing, say: ["what is everyone's {counter}"]}
    - {cues: [*asking, "best|highest|worst|lowest"], say: ["what is everyone's {skill}"]}
    - cues: [*asking, &state "hp|hit points?|health|hurt|damage|wounded|bloodied|alive|dead|still standing|up|down|left|at|conditions?|status|effects?|state|shape|look\\w*|how .*doing|@condition|okay|worst|lowest|rough|conscious|concentration|on @who"]
      unless: "rolls?|rolled|was that|did that (?:do|hit)|(?:does|do|did) (?:@who|\\w+) (?:do|deal)"
      spare: [condition]
      say: ["how is {all who}"]
    - {cues: [*asking, "(?:he|she|it)(?:'s)? (?:got|have|has|at|on|doing|looking)"], unless: "@who|@number|rolls?|rolled", say: [how is he]}
    - {cues: [*asking, "still (?:in|fighting|standing)|(?:below|under|at) (?:@half|half)"], unless: "@who", spare: [half], say: ["party status, then how are the monsters", party status]}
    - {cues: [*asking, "monsters|enemies|bad guys|(?:who|what)(?:'s| is) (?:still )?left"], say: [how are the monsters]}
    - {cues: [*asking, "who|anyone|anybody|we", *state], unless: "rolls?|rolled|makes?|give|takes?|loses?|who left|(?<!at )(?<!below )(?<!under )@number", spare: [condition, number], say: ["party status, then how are the monsters", party status]}
    - {cues: ["rundown|run down|overview|summary|status|recap|health check|sitrep|hp check|update on"], say: ["how is {all who}", party status]}

    # Mistakes.
    - {cues: ["wrong (?:\\S+ ){1,3}(?:(?:\\w+ ){0,3}(?:was|meant|mean|be|been) (?:on |to )?)?@who"], spare: [who], unless: AMOUNT, sure: 'wrong (?:\w+ |@who )?(?:that|it|i) (?:was|meant|mean) (?:on |to )?@who(?:END)', allows: 'sorry|wait|no|oops', say: ["no, {last who}"]}
    - {cues: ["(?:that|it|those) (?:damage |\\w+ )?(?:should(?: have|'ve)?|was (?:meant|supposed)(?: to(?: have)?)?|was) (?:be |been |go |gone |hit )?(?:to|on|for) @who"], unless: "AMOUNT|not", say: ["no, {who}"]}
    - {cues: ["@who (?:\\w+ ){0,3}not @who"], denied: true, spare: [who], unless: "@number|@dice",
      sure: '(?:was|meant|should be|should have been) (?:on |to |for )?@who (?:and )?not @who', allows: 'sorry|wait|no|actually|oops',
      say: ["no, {who}"]}
    - {cues: ["not @who (?:\\w+ ){0,3}@who"], denied: true, spare: [who], unless: "@number|@dice", say: ["no, {last who}"]}
    - {cues: ["@number (?:\\S+ ){0,4}(?:not|instead of|rather than) (?:an? )?@number"], denied: true, say: ["I meant {number} not {number}"]}
    - {cues: ["reroll|re roll|redo|roll (?:that|it)|@edge on (?:that|it)(?: one| roll)? *$|(?:should have|should've) (?:had|been|rolled)|forgot", "@edge"], unless: "AMOUNT|roll (?:that|it) @(?:skill|save)|@who.*@who", spare: [who, condition], say: ["that had {edge}"]}
    - {cues: ["reroll\\w*|re roll|roll (?:that|it)(?: one)? (?:again|over)|another (?:go|try) at"], unless: "@dice|@skill|@save|initiative", spare: [who, number], say: [reroll]}
    - {cues: ["doubl\\w+ (?:\\w+ ){0,3}dice|dice (?:\\w+ )?(?:doubled|twice)"], unless: "@dice", spare: [who, number],
      sure: 'double (?:the|your|those) (?:damage )?dice', allows: 'critical\w*|natural @number|damage', say: [double the dice]}
    - {cues: ["undo|(?:cancel|scratch|ignore|forget|reverse|retcon|rewind|strike) (?:that|the (?:last|previous|damage|healing|hit))|take (?:that|it) back|back (?:that|it) out|go back$|(?:didn't|never) happen\\w*|doesn't count|(?:didn't|shouldn't have) take\\w* (?:that|the)|my mistake|roll (?:that|it) back"], denied: true, unless: "@number|@dice|turn", spare: [who],
      sure: '(?:cancel|scratch|undo|ignore|retcon|rewind) (?:that|the last)(?: one)?END|back that out|take that back(?:END)|scratch that it missed|pretend that didn''t happen', allows: 'sorry|wait|no|oops|wrong|actually|forget|forgot|miss\w*',
      say: [undo]}
    - {cues: ["(?:make|call) (?:that|it) (?:\\w+ )?@number|(?:meant|should (?:be|have been)|was only|it was) @number", "damage"], unless: "@who",
      sure: true, allows: "sorry|wait|no|actually|oops|instead|only", say: ["I meant {number} damage"]}
    - {cues: ["(?:make|call) (?:that|it) (?:\\w+ )?@number|(?:meant|should (?:be|have been)|was only|it was) (?:an? )?@number|@number (?:\\w+ )?instead|correction @number"], unless: "@who", spare: [number],
      sure: '(?:make that|it was|meant|should have been) (?:an? )?@number(?:END| i\b)', allows: 'sorry|wait|no|actually|oops|instead|wrong|missed|forgot|bonus',
      say: ["I meant {last number} damage", "I meant {last number}?"]}
    - {cues: ["(?:back|return) to (?:his|her|their|@who's) turn"], sure: true, allows: 'forgot', say: ["it's {who}'s turn"]}
    - {cues: ["(?:shouldn't|didn't|not) (?:have )?(?:lost|lose|spent|spend|used?)", "slot"], denied: true, say: ["{who} regains a {slot}", "{who} regains a spell slot"]}
    - {cues: ["(?<!is )(?<!gets )skipped|(?:back up|go back|rewind) (?!to @number)(?:\\w+ )?(?:turn|one|@number)|forgot @who"], spare: [who, number], unless: "@dice|damage|hp|hit points?",
      sure: '(?:go back|back up|rewind) (?:a|@number) turn(?: (?:i|we) (?:skipped|forgot|missed) @who)?', allows: 'sorry|wait|oops',
      say: [previous turn]}
    - {cues: ["@who (?:\\w+ ){0,5}(?:takes?|gets?) (?:only )?@half"], unless: "AMOUNT|movement|speed|gold|cover", spare: [half, save],
      sure: 'GROUP (?:(?:\w+ ){0,2}(?:@save )?(?:so|and) (?:he |she |they |you )?)?(?:only |each |both )?(?:takes?|gets?) (?:only )?@half(?: of that| damage)?END', allows: "only|pass\\w*|sav\\w+|made|succe\\w+",
      say: ["{all who} takes half"]}
    - {cues: ["same (?:\\w+ )?(?:for|to|on) @who|@who (?:\\w+ ){0,4}takes? (?:the same|(?:the )?full|all of (?:it|that))"], unless: "AMOUNT|action|turn|cover",
      sure: '(?:same damage (?:for|to|on) GROUP|GROUP (?:FAILED (?:so|and) (?:he |she |they )?)?takes? (?:the same|(?:the )?full|all of \w+)(?: damage| amount)?)END',
      say: ["{all who} takes the same"]}
    - {cues: ["(?:it's|that's|it is) only @number|only took @number|should(?: have|'ve) (?:only )?taken @number"], unless: "@counter|@skill|@save", spare: [who], say: ["I meant {number} damage"]}
    - {cues: ["critical\\w*", "roll @dice"], unless: "double\\w*|twice|(?:to|on) @who|takes?", spare: [who], sure: '(?:@who )?criticals? (?:(?:so|and|hit) )*roll @dice', say: ["roll {dice}"]}
    - {cues: ["@half", "that|it|the damage"], unless: "@number|@dice", spare: [who, condition, half], say: [halve that]}
    - {cues: ["double|doubled|vulnerable", "that|it|the damage"], unless: "@number|@dice|dice", spare: [who], say: [double that]}
    - {cues: ["add|adds|adding|plus|extra|on top|tack|throw in", "on top|bless\\w*|guidance|bardic|inspiration|(?:to|onto) (?:that|it|the roll)|add (?:that|it)"], unless: "(?<!that )damage|@nature", spare: [who, condition],
      sure: 'add\w* (?:\w+ ){0,2}AMOUNT', allows: 'forget|forgot|also|extra', say: ["add {amount} to that"]}
    - {cues: ["@modifier (?:on|to|for) (?:that|it|the roll)"], unless: "@skill|@save|@dice", spare: [who], say: ["{modifier} to that", "that had {modifier}"]}
    - {cues: ["critical\\w*|natural @number", "twice|double\\w*"], unless: "@dice|(?:so|that's) @number", spare: [number],
      sure: true, allows: 'damage', say: ["{who} rolls critical damage", roll critical damage]}
    - {cues: ["critical\\w*|natural @number|double", "dice"], spare: [number, who], unless: "@who.*@who|takes?|(?:to|on) @who",
      sure: '(?:@who (?:\w+ ){0,2})?(?:critical\w*|natural @number)', allows: 'damage|roll\w*|twice',
      say: ["roll {dice} with the dice doubled"]}
    - {cues: ["@dice", "(?:take|keep|use) the (?:worse|worst|lower|lowest)"], unless: "@who", spare: [number], say: ["roll {dice}, keep the lowest"]}
    - {cues: ["@dice", "(?:take|keep|use) the (?:better|best|higher|highest)"], unless: "@who", spare: [number], say: ["roll {dice}, keep the highest"]}
    - {cues: ["@number sided"], sure: 'roll (?:\w+ ){1,2}@number sided', say: ["roll a d {number}"]}

    # Who is there, and where in the order.
    - {cues: ["^new (?:fight|encounter|combat|@skill) (?:with )?@number @(?:who|beast) and (?:an? )?@(?:who|beast)$"], say: ["add {count} {kinds} and a {last beast}?"]}
    - {cues: ["ARRIVE|add\\w*|spawn|new (?:fight|encounter|combat|@skill)|there(?:'s| is| are)|we've got|we have|put|facing|reinforcements", "@number (?:hp|hit points?)|(?:hp|hit points) @number|@number each|ac|armor class|more @who|another @who|new \\S+|ARRIVE"],
      unless: "takes?|damage to|heal\\w*|back|temp\\w*|@save|turn|player|character|drops? (?:down )?to|@condition|clock",
      say: &adding ["add {count} {kinds}[ with {hp} hit points][ and armor class {ac}][, {modifier} to hit]?", "add a {newcomer}[ with {hp} hit points][ and armor class {ac}][, {modifier} to hit]?",
        "add {newcomers}[ with {hp} hit points][ and armor class {ac}][, {modifier} to hit]"]}
    - {cues: ["@who(?:IS)? (?:\\w+ ){0,8}(?:after|behind) @who"], unless: "attack\\w*|(?:goes|going|go|runs?|chases?|charges?) after|who|AMOUNT",
      sure: '(?:put|move|slot|stick) @who (?:in )?(?:right |straight )?(?:after|behind) @who', allows: "'ll|initiative", say: ["move {who} after {who}"]}
    - {cues: ["@who (?:\\w+ ){0,6}(?:before|ahead of|in front of) @who", "order|initiative|go|goes|acts?|move|put|bump"], unless: "who|AMOUNT",
      sure: '(?:put|move|slot|stick) @who (?:in )?(?:right |straight )?(?:before|ahead of) @who', allows: "'ll|initiative", say: ["move {who} before {who}"]}
    - {cues: ["(?:have|let) @who go after @who|@who (?:\\w+ ){0,3}go\\w* after @who.* (?:order|initiative)"], say: ["move {who} after {who}"]}
    - {cues: ["(?:go(?:es)?|acts?) last|(?:end|bottom) of the (?:order|initiative|list)|delay\\w*"], unless: "who|AMOUNT|out of", say: ["move {all who} to the end of the order"]}
    - {cues: ["(?:go(?:es)?|acts?) first|to the top of the (?:order|initiative|list)", "@who"], unless: "who(?<!@who)|AMOUNT|back|brings", say: ["move {all who} to the top of the order"]}

    # Saves, checks and attacks.
    - {cues: ["(?:got|rolled|that's|with) (?:an? )?@number (?:on|for) (?:\\S+ )?(?:@save|@skill|sav(?:e|ing throw))"], unless: "natural|death|initiative|damage",
      sure: '@who (?:\w+ ){0,3}(?:got|rolled) (?:an? )?@number', allows: 'sav\w+',
      say: ["{who} got {number} on {save}[ {dc}]", "{who} got {number} on {skill}[ {dc}]", "{who} got {number} on the save[ {dc}]"]}
    - cues: ["@(?:skill|save) or (?:an? )?@(?:skill|save)"]
      unless: "AMOUNT|good|bad"
      spare: [save]
      which: {"{skill}": "roll {skill}[ with {edge}][ {dc}][ for {all who}]", "{last skill}": "roll {last skill}[ with {edge}][ {dc}][ for {all who}]"}
    - {cues: ["^[^@]*(?:contested|opposed) @skill (?:against|versus|with) @who"], say: ["roll {skill}, then {who} rolls {same skill}?"]}
    - {cues: ["^they (?:\\w+ ){1,5}@save"], unless: "@who|fail\\w*|made", say: ["the monsters roll a {save}[ with {edge}][ {dc}]"]}
    - cues: ["AMOUNT .*@half (?:\\w+ )?(?:if|for (?:those|anyone)) .*(?:succe\\w+|sav\\w+|made|pass\\w*)"]
      denied: true
      unless: "@save|@dc|@who.*@who"
      spare: [half]
      which: {a failure: "that's {amount} points of[ {nature}] damage[ to {who}]", a success: "that's half of {amount} points of[ {nature}] damage[ to {who}]"}
    - cues: ["@number .*@number (?:\\S+ ){0,3}(?:if|on an?) .*(?:succe\\w+|sav\\w+|made|pass\\w*)", "damage|@nature"]
      denied: true
      unless: "@save|@dc|@who.*@who"
      spare: [number]
      which: {a failure: "that's {number} points of[ {nature}] damage[ to {who}]", a success: "that's {last number} points of[ {nature}] damage[ to {who}]"}
    - {cues: ["(?:make|roll|take|give me)s? (?:for )?(?:an? |the |your |his |her |another )?(?:(?:@level|ranged|melee|spell|weapon|opportunity|@weapon) )*attack"], unless: "AMOUNT|(?:at|on|against) @who|@who.*@who", spare: [condition],
      sure: true, allows: ROLLING, say: ["[{who} ]roll to hit[ with {edge}][ {modifier}][ {dc}]"]}
    - {cues: ["death", "(?:natural|rolled|rolls|got|with|that's) (?:an? )?@number|@number on"], unless: "failed|failures?|fails|successes|success(?:ful)? death|(?:at|on|to) (?:zero|0)",
      say: ["{who} rolls a death save, rolled {number}", "roll a death save, rolled {number}"]}
    - {cues: ["sanity", "roll|check|test", "AMOUNT (?:or|slash|over|and) (?:an? )?AMOUNT"], say: ["[{who} ]roll sanity, {number} or {amount}"]}
    - {cues: ["@who's @counter (?:is|goes|drops|falls|rises|should be) (?:now |down |up |back )*(?:to |at )?@number"], unless: "roll\\w*|check|(?:up|down) @number", say: ["set {who}'s {counter} to {number}"]}
    - {cues: ["push\\w* (?:the|that|your|his|her) roll"], unless: "@number", spare: [who], say: [again]}
    - {cues: ["(?:zero|no|0) dice"], unless: "@skill", spare: [who, number, dice], say: [action roll with no dice]}
    - {cues: ["@pool|(?:no|zero|\\d|one|two|three|four|five|six) (?:dice|die)", "@skill|action|fortune|risky|desperate|controlled|resist\\w*|push\\w*|effect"], unless: "fate|fudge|@tens|@counter|hit|sided|bonus|penalty",
      spare: [who], say: ["{who} rolls {skill} with {pool}[ {modifier}]", "roll {skill} with {pool}[ {modifier}]", "action roll with {pool}"]}
    - {cues: ["engagement|fortune"], spare: [who, dice, number, modifier], say: ["action roll with {last pool}"]}
    - {cues: ["(?:fate|fudge) (?:dice|roll)|\\[\\[4?df\\S*|overcome|create (?:an )?advantage"], unless: "@dice @modifier|point", spare: [who, dice, edge],
      say: ["roll four fate dice[ {modifier}][ {dc}][ against {number}]?"]}
    - {cues: ["wild|(?:vigor|spirit|smarts|agility|fighting|shooting|notice)(?: roll)? (?:is |at |with )?(?:an? )?d (?:[468]|1[02]|four|six|eight|ten|twelve)"], unless: "no wild|magic|shape", spare: [who],
      say: ["roll {dice} with a wild die[ {modifier}][ {dc}][ against {number}]"]}
    - {cues: ["@skill|@counter", "@tens|@degree|percent|(?:spot hidden|library use|listen|luck|sanity|dodge|psychology|first aid|occult|persuade|fast talk|firearms|brawl|credit rating|power|education|locksmith|handgun|mythos)", "@number"],
      unless: "lose\\w*|loss|spend\\w*|burn\\w*|gain\\w*|rolled|fail\\w*|points?|(?:has|have|is|to|at) @number (?!.*roll)|@number @counter",
      say: ["roll[ {degree}] {skill} against {number}[ {tens}][ for {all who}]"]}
    - {cues: ["@tens", "@number"], unless: "@skill", spare: [who], say: ["roll d100 under {number} {tens}"]}
    - {cues: ["recharge\\w*"], unless: "@dice|rest|slots?|@counter", spare: [who, number], say: [roll a d6]}
    - {cues: ["grappl\\w+|shov\\w+", "contest\\w*|oppos\\w+|versus"], unless: "@skill", spare: [condition], say: ["{all who} roll athletics"]}
    - {cues: ["@(?:save|skill) (?:bonus|modifier) (?:is |of )?@number|@(?:save|skill)(?: bonus| modifier)? (?:is|of|to) (?:actually |now )?(?:an? )?@modifier|(?:has|have|got) (?:an? )?@modifier (?:to|in|on) (?:\\w+ )?@(?:save|skill)"], unless: "roll\\w*|make|give me|@dc",
      say: ["{who}'s {save} is {modifier}", "{who}'s {skill} is {modifier}", "{who}'s {skill} is plus {number}"]}
    - {cues: ["(?:or|otherwise|else) (?:\\S+ )?(?:takes?|suffers?) AMOUNT", "@save"], unless: "@half",
      sure: ONLY, allows: 'ROLLING|damage|or', say: ["{all who} roll a {save}[ {dc}] or take {amount}[ {nature}] damage"]}
    - {cues: ["death", "reset\\w*|clear\\w*|wipe|erase"], say: ["reset {all who}'s death saves"]}
    - {cues: ["@who's @weapon (?:does|deals|is|damage)"], unless: "(?:to|on) @who", say: ["{who}'s {weapon} is {modifier} to hit, {dice} damage", "{who}'s {weapon} does {dice} damage", "{who}'s {weapon} is {modifier} to hit"]}
    - {cues: ["(?:two|2) (?:failed death saves|death save fail\\w*|fails|failures)|fails (?:two|2) death"], spare: [number],
      sure: '(?:that''s|mark) @number (?:failed death saves|fails|failures) (?:for|on) @who',
      say: ["{who} fails a death save, then {same who} fails a death save"]}
    - {cues: ["(?:a|one|another|first|second|third) fail(?:ure)?"], unless: "@skill|@save|@counter|check|roll", spare: [number],
      sure: '(?:that''s|mark) (?:a|@number|another) (?:fail|failure) (?:for|on) @who', say: ["{who} fails a death save", mark a failed death save]}
    - {cues: ["(?:that's|one|two|another|first|second|third|mark) (?:a )?success(?:es)?"], unless: "@skill|@save|@counter|check|roll", spare: [number],
      sure: '(?:that''s|mark) (?:a|@number|another) success (?:for|on) @who', say: ["{who} passes a death save"]}
    - {cues: ["death (?:sav\\w+|rolls?)", "(?:at|on|to) (?:zero|0)"], unless: "fail\\w*|succe\\w+|pass\\w*|rolled", spare: [number, condition],
      sure: "@who(?:IS)? (?:\\w+ )?(?:at|on|to) @number", allows: ROLLING,
      say: ["{who} rolls a death save", "set {who}'s hit points to 0, then {same who} rolls a death save"]}
    - {cues: ["death", "fail\\w*"], spare: [number], unless: "two|three|2|3", say: ["{who} fails a death save", mark a failed death save]}
    - {cues: ["death", "success\\w*|succeed\\w*|pass\\w*|made"], spare: [number], unless: "two|three|2|3", say: ["{who} passes a death save", mark a successful death save]}
    - {cues: ["death (?:sav\\w+|rolls?)"], spare: [condition],
      sure: [ONLY, 'CALLED|(?:that''s|does) (?:\S+ ){0,4}death|^@who death'], allows: 'ROLLING|turn',
      say: ["{all who} rolls a death save[ with {edge}]", roll a death save]}
    - {cues: ["stabiliz\\w+|stable|spare the dying"], spare: [who, condition], unless: "(?:@skill|@dc)(?!.* (?:is|'s) stab).*stab\\w+|to stab\\w+",
      sure: '^[^@]*(?:@who (?:\w+ ){0,4})?(?:stabiliz\w+|spare the dying on) @who|@who(?:IS) (?:now )?stab\w+',
      say: ["{last who} is stable"]}
    # The first name is the caster's.
    - cues: ["^[^@]*@who (?:\\w+ ){0,3}(?:casts?|casting|breathes?|uses?|throws?|drops?|forces?|makes) .*@who"]
      unless: "heal\\w*|cure\\w*|@slot|temp\\w*|attacks?|@who (?:makes|uses) .*(?:@skill|@save) .*(?:against|versus) @who"
      spare: [who, half]
      say:
        - "{other who} roll a {save} {dc} for half of {dice}[ {nature}] damage"
        - "roll a {save}[ with {edge}][ {dc}] for {other who}"
        - "mark {other who} as {each condition}[ {rounds}]"
        - "{other who} takes {dice}[ {nature}] damage"
    - cues: ["@dice|@number (?:@nature|damage)", "@save", "@half"]
      spare: [half]
      sure: '(?:on|at|catches|hits) GROUP|GROUP (?:\w+ )?(?:make|roll|give)'
      allows: 'ROLLING|damage|succe\w+|or'
      say: ["{all who} roll a {save} {dc} for half of {amount}[ {nature}] damage", "{all who} roll a {save} against {number} for half of {dice}[ {nature}] damage",
        "{all who} roll a {save} for half of {dice}[ {nature}] damage"]
    - {cues: ["@dice", "@skill (?:@number|@dc)", "@half"], spare: [half],
      sure: '(?:on|at|catches|hits) GROUP', allows: 'ROLLING|damage',
      say: ["{all who} roll a {skill} save[ against {number}][ {dc}] for half of {dice}[ {nature}] damage"]}
    - {cues: ["@save|@skill", "(?:to (?!hit)\\w+(?: on| with| at| past| from)?|against|on|\\w+ing(?: to| at| past| with)?) @who(?:'s (?:spell )?(?:save )?dc)?(?:END| @dc| @skill| roll| make| give)", "@who.*@who", "checks?|rolls?|@save|@skill (?:for|from)"], unless: "contest\\w*|oppos\\w+|fail\\w*|made|passed|rolled|GROUP(?<=and @who)|@dice", spare: [who],
      sure: '@who(?:IS)? (?:\S+ ){0,5}(?:(?:to \w+|\w+ing)(?: to| on| with| at| past| from)? @who|against @who''s (?:spell )?(?:save )?dc)', allows: ROLLING,
      say: ["{who} rolls a {save}[ with {edge}][ {dc}]", "{who} rolls {skill}[ with {edge}][ {modifier}][ {dc}]"]}
    - {cues: ["saves?|saving", "@skill"], unless: "@save|fail\\w*|made|passed|saved|@dice", spare: [condition],
      sure: [ONLY, CALLED], allows: ROLLING, say: ["roll a {skill} save[ with {edge}][ {modifier}][ {dc}][ against {number}][ for {all who}]"]}
    - {cues: ["@edge", "@modifier", "rolls?"], unless: "@dice|@skill|@save|attack\\w*|hit", spare: [who],
      sure: '^(?:okay |so )?roll (?:it )?(?:with|at) @edge @modifier', say: ["roll a d20 {modifier} with {edge}"]}
    - {cues: ["dodge action|dodges$"], sure: '@who(?:IS)? (?:tak\w+|us\w+) the (?:dodge|@skill) action', say: ["{who} is dodging"]}
    # A d20 is hardly ever damage.
    - {cues: ["@who .*(?:at|on|against) @who", "d ?(?:20|twenty)"], unless: "damage|@nature|@skill|@save|heal\\w*", say: ["{who} attacks {last who}, {dice}"]}
    - {cues: ["@modifier", "@dc"], unless: "@who|@dice", say: ["roll a d20 {modifier} {dc}"]}
    - {cues: ["@number attacks", "@modifier"], unless: "@who.*@who", spare: [who], say: ["roll a d20 {modifier} {number} times"]}
    - {cues: ["(?:tries|trying|try|attempts?|going|wants?) to (?:hide|sneak)|hides?|sneaks", "@modifier|@dc|@edge|roll\\w*"], unless: "@skill|attack", say: ["{all who} rolls stealth[ with {edge}][ {modifier}][ {dc}]"]}
    - {cues: ["(?:trap|dart|arrow|@counter|@weapon|blade|turret|spikes?|something|@beast) .*at @who", "@modifier"], unless: "@who.*@who|^@weapon|AMOUNT", spare: [who], say: ["roll a d20 {modifier}[ with {edge}]"]}
    - {cues: ["roll\\w* (?:for )?@who's (?:\\S+ )?damage|damage for @who's|@dice for @who's"], unless: "@who.*@who", spare: [who], say: ["roll {dice}"]}
    - {cues: ["@weapon (?:\\w+ )?(?:on|at|against|versus) @who"], unless: "@number|@dice|@who.*@who", say: ["attack {who} with the {weapon}[ with {edge}][, {modifier} to hit]"]}
    - {cues: ["initiative", "@number"], unless: "add|by @number",
      sure: '^(?:(?:\w+ ){0,3}@who(?:IS)? (?:\w+ ){0,3}@number ?)+(?: \w+){0,4}', allows: 'rolled',
      say: ["{each who} rolled {number} for initiative"]}
    - {cues: ["roll GROUP (?:in|into|in to) (?:the )?(?:order|initiative|@skill|combat)"], sure: true, say: ["roll initiative for {all who}"]}
    - {cues: ["initiative"], unless: &ending "pull|from (?:the )?initiative|out|off|end|over|clear|drop|done|remove|finished",
      sure: '(?:roll\w*|get|need|time for|into) (?:\w+ ){0,2}initiative(?:END| going| rolls?)|^initiative for GROUP', allows: 'ROLLING|think',
      say: ["roll initiative for {all who}[ with {edge}][ {modifier}]", roll initiative]}
    - {cues: ["contest\\w*|oppos\\w+|versus|against @who|(?:from|for) both"],
      sure: '(?:contest|oppos)\w*|@who(?=.*(?:contest|against))', allows: ROLLING,
      say: ["{who} rolls {skill}, then {who} rolls {skill}", "{all who} roll {skill}"]}
    - {cues: ["@number to hit (?:\\S+ ){0,3}AMOUNT"], unless: "@who.*@who",
      sure: '@number to hit (?:(?:and|for|so|that''s) )*BLOW (?:to|on) @who|@number to hit @who (?:(?:and|for|so|that''s) )*BLOW',
      say: ["{number} to hit and {amount}[ {nature}] damage to {who}"]}
    - {cues: ["@number (?:\\w+ ){0,4}(?:hits|misses|is a (?:hit|miss))(?: @who)? *$"], unless: "damage|@nature|points?|takes?|natural", say: ["does {number} hit {who}", "does {number} hit"]}
    - {cues: ["@number (?:\\S+ )?(?:attacks|swings|shots|strikes) (?:\\S+ ){0,3}(?:on|at|against) @who"], unless: "@dice",
      say: ["{who} attacks {who} {number} times[ with the {weapon}][ with {edge}][, {modifier} to hit]"]}
    - {cues: ["^[^@]*@who (?:\\w+ ){0,3}@number to hit[^@]*$"], unless: "damage|needs?", spare: [who], say: ["does {number} hit it"]}
    - {cues: ["@number to hit|^@number (?:versus|against) @who|(?:rolled|got|rolls) (?:an? )?@number (?:on|against|for) (?:the attack|@who)|to hit (?:is|with) (?:an? )?@number"], unless: "damage|@nature", spare: [who], say: ["does {number} hit {last who}", "does {number} hit"]}
    - cues: ["@save"]
      unless: &told "fail\\w*|made|passed|passes|succeed\\w*|saved|(?:rolled|got) (?:an? )?@number"
      spare: [condition]
      sure: [ONLY, CALLED]
      allows: ROLLING
      say: ["roll a {save}[ with {edge}][ {modifier}][ plus {extra}][ {dc}][ against {target}][ for {all who}]",
        "roll a {save}[ with {edge}][ {modifier}] against {number}[ for {all who}]?"]
    - cues: ["@skill|@counter", "guidance|rolls?|rolling|checks?|tests?|give me|make|makes|let's (?:see|have|get)|need|try|tries|@dc|@degree|@tens|@edge|resists?|have a go"]
      unless: "fail\\w*|made|passed|passes|succeed\\w*|rolled|lose\\w*|loss|spend\\w*|attacks?"
      spare: [condition]
      sure: [ONLY, CALLED]
      allows: ROLLING
      say: ["roll[ {degree}] {skill}[ with {edge}][ {modifier}][ plus {extra}][ {dc}][ against {target}][ {tens}][ for {all who}]",
        "roll {skill}[ with {edge}][ {modifier}] against {number}[ for {all who}]?"]
    - {cues: ["@skill|@counter", "(?:needs?|beat|difficulty is|looking for) (?:an? )?@number"], unless: *told, spare: [condition],
      sure: [ONLY, CALLED], allows: ROLLING, say: ["roll {skill}[ with {edge}] against {number}[ for {all who}]"]}
    - {cues: ["@who .*@skill.* @who|@who .* @who.* @skill", "rolls?|checks?|tries|try"], unless: *told, spare: [who, condition], say: ["{who} rolls {skill}[ with {edge}][ {modifier}][ {dc}]"]}
    - {cues: ["concentration|concentrating", "checks?|sav\\w+|rolls?|keeps?|holds? on|maintains?"], unless: *told, spare: [condition],
      sure: ONLY, allows: 'ROLLING|damage|@condition', say: ["{who} rolls a constitution save[ with {edge}][ {dc}]"]}
    - {cues: ["(?:attack(?: roll)?|to hit) (?:(?:with|at) @edge |@edge |@modifier )*(?:for|from) @who|^@who (?:\\w+ ){0,3}attack roll"], unless: "@who.*@who|AMOUNT", spare: [condition],
      sure: true, allows: ROLLING, say: ["{who} rolls to hit[ with {edge}][ {modifier}][ {dc}]"]}
    - {cues: ["(?:on|at|against) @who (?:\\S+ ){0,2}(?:from|by) @who|@who (?:\\w+ ){1,4}(?:from|by) @who", "attack\\w*"], unless: "AMOUNT", say: ["{last who} attacks {who}[ with the {weapon}][ with {edge}][, {modifier} to hit]"]}
    - {cues: ["^[^@]*@who(?:IS) .*@who(?:'s attack| (?:\\w+ ){0,2}(?:attacks?|to hit|swings?|shoots?))(?!.*@who)"], unless: "AMOUNT|(?:at|on|against|for) @who", spare: [condition],
      say: ["{last who} attacks {who}[ with the {weapon}][ with {edge}][, {modifier} to hit]"]}
    - {cues: ["@who.* @who (?:gets|takes|makes|has) (?:an?|his|her|its) (?:opportunity attack|attack of opportunity)"], say: ["{last who} attacks {who}[ with {edge}][, {modifier} to hit]"]}
    - {cues: ["roll\\w* (?:\\S+ ){0,3}damage"], unless: "AMOUNT|critical\\w*|@who.*@who|(?:on|to|against) @who",
      sure: true, allows: ROLLING, say: ["[{who} ]roll[ {weapon}] damage"]}
    - {cues: ["(?:on|at|attacks?|shoots?|goes for) @who", "if (?:that|it|he|she) hits|swing\\w*|attacks?|shoots?|goes for|lunges?"], unless: "@who.*@who|@dice|@number|roll to hit for|roll for|attack for", say: ["attack {who}[ with {edge}][, {modifier} to hit]"]}
    - {cues: ["TWICE", "attack\\w*|swing\\w*|shoots?|shots|stabs?|fires|bites"], unless: "@dice|damage", spare: [number],
      sure: '^[^@]*@who (?:attack|swing|shoot|stab|fire|bite)s (?:twice (?:at|on) @who|(?:at )?@who twice)',
      say: ["{who} attacks {who} twice[ with the {weapon}][ with {edge}][, {modifier} to hit]"]}
    - cues: [&attacking "if @who (?:can )?hits?|attack\\w*|to hit|swing\\w*|shoot\\w*|shot|fires?|looses?|stabs?|lunges?|slash(?:es)? at|goes (?:for|after)|going (?:for|after)|(?:throw|hurl|lob|chuck|fling)s? (?:\\S+ ){0,3}at|(?:at|after) @who @modifier|charges?|if (?:that|it|he|she) hits|brings? .* down|swipes?|bites?|strikes? at|multiattack"]
      unless: "resist\\w*|(?:for|does|deals|takes?) (?:@number|@dice)|@number (?:points?|damage|@nature)|miss\\w*|sneak attack"
      sure: 'attack (?:from|by) @who (?:on|against|at) @who|^[^@]*@who(?:''s)? (?:[\w'']+ |@level |@edge ){0,6}(?:(?:attack|swing|shoot|fire|lunge|swipe|slashe?|stab|bite|charge|hit|strike)s?(?: again| \w+ly| roll)?(?: at| on| against)?|@weapon (?:attack |down )?(?:at|on|against)|a shot at|(?:looses|fires|shoots|throws|hurls) an? (?:@counter|@weapon) at|goes (?:for|after)) @who(?!'')|^[^@]*@who(?:''s)? (?:attacks?|rolls? to hit)(?: \w+ly)?(?= (?:\w+ ){0,2}@(?:edge|modifier)[^@]*(?:@modifier)? *$)'
      allows: 'again|give\w*|damage|back|other|turn'
      say:
        - "{who} attacks {who}[ with the {weapon}][ with {edge}][, {modifier} to hit][, {dice} damage]"
        - "{who} rolls to hit[ with {edge}][ {modifier}][ {dc}]"
        - "roll to hit[ with {edge}][ {modifier}][ {dc}]"

    - {cues: ["roll|check|test"], unless: [*told, "AMOUNT|@skill|@save|initiative|damage"], say: ["roll a {feat} check[ with {edge}][ {modifier}][ {dc}][ for {all who}]"]}
    - {cues: ["@who", "@dc"], unless: *told, spare: [condition],
      sure: [ONLY, CALLED], allows: ROLLING, say: ["{all who} rolls a check {dc}[ with {edge}][ {modifier}]"]}

    # Counters, rests and clocks.
    - {cues: ["clock|countdown", "^(?:\\w+ ){1,2}clock (?:of |with )?@number segments|called|start\\w*|mak\\w+|new|draw\\w*|set(?:ting)? up|put(?:ting)? up|add(?:ing)? an?|need an?|get an?|creat\\w+"], unless: "@clock|ticks? (?:on|to)",
      say: ["start a {number} segment clock called {last title}", "start a clock called {last title}", "start a {number} segment clock", start a clock]}
    - {cues: ["(?:has|have|gets?|starts? with) @number (?:uses?|charges?|@counter) of|@counter @number uses"], say: ["{who} has {number} {last counter}", "{who} has {number} {use}"]}
    - {cues: ["(?:use[sd]?|using|burn\\w*|spen[dt]\\w*|that's|there goes) (?:\\S+ ){1,2}reaction|reaction(?:IS)? (?:used|spent|gone)|no reactions?|(?:as|with) (?:an?|his|her|your) reaction"], unless: "AMOUNT|@slot|@half|attack|halve", denied: true,
      sure: '@who (?:has |have )?(?:use|burn|spen)\w* (?:up )?(?:his|her|their|your|its|a) reaction *$', say: ["{who} is out of reactions until their turn"]}
    - {cues: ["read(?:y|ies|ying|ied) (?:an?|his|her|their|your) \\S+|hold(?:s|ing)? (?:an|his|her|their|your) action"], say: ["{who} is readied until their turn"]}
    - {cues: ["(?:takes?|taking|has|have|in|behind|gets?|into) cover"], unless: "no longer|out of", say: ["{all who} is behind cover"]}
    - {cues: ["(?:regains?|recovers?|gets? back) (?:an?|@number) @level"],
      sure: '@who (?:regains?|recovers?|gets? back)', allows: 'arcane recovery',
      say: ["{who} regains {number} {level}", "{who} regains a {level}"]}
    - {cues: ["(?:burn|spend|use|using|expend|cast|upcast|smit)\\w* (?:\\S+ ){0,3}(?:an?|at|@number) @level"], unless: "@dice|wind|time|attack", spare: [who, condition],
      sure: '^[^@]*@who(?:IS)? (?:burn|spend|us|expend|cast|upcast|smit)\w*', allows: 'cure\w*|heal\w*',
      say: ["{who} uses {number} {level}", "{who} uses a {level}"]}
    - {cues: ["@counter", "each|all|apiece"], unless: "@who|lose\\w*|remove|clear|spend\\w*|use\\w*|costs?|off", say: ["everyone gains {number} {counter}", "everyone gains 1 {counter}"]}
    - {cues: ["slots", "all|refill\\w*|reset\\w*|full", "back|regain\\w*|recover\\w*|restor\\w+|refill\\w*|reset\\w*"],
      sure: ONLY, allows: 'give\w*', say: ["refill {all who}'s {slot}", "refill {all who}'s spell slots"]}
    - {cues: ["@who(?:IS) (?:all )?out of @slot"], say: ["set {who}'s {slot} to 0"]}
    - {cues: ["(?:put|give) (?:\\w+ ){1,2}slot back"], denied: true, unless: "(?:don't|not|never) (?:put|give)|if|unless|(?:put|give) @who", say: ["{who} regains a {slot}", "{who} regains a spell slot"]}
    - {cues: ["@slot|slots?", "back|regain\\w*|recover\\w*|restor\\w+"],
      sure: 'give @who|@who (?:gets?|regains?|recovers?)', allows: 'slots?',
      say: ["{who} regains[ {number}] {slot}", "{who} regains a {slot}", "{who} regains a spell slot"]}
    - {cues: ["@slot", "heal\\w*|cure\\w*", "(?:on|to) @who (?:\\w+ )?AMOUNT"], spare: [slot],
      sure: '^[^@]*@who (?:up)?casts (?:\w+ ){1,4}@slot on @who|(?:cure wounds|healing word) at @slot on @who',
      say: ["{who} uses a {slot}, then heal {who} for {amount}", "heal {who} for {amount}?"]}
    - {cues: ["@slot", "@dice"], unless: "heal\\w*|cure\\w*|@who.*@who|takes?|back",
      sure: '^[^@]*@who (?:smites|casts|uses|burns|spends)', allows: 'add|extra|damage|@nature',
      say: ["{who} uses a {slot}, then roll {dice}"]}
    - {cues: ["@slot|slot"], unless: "(?:has|have) (?:got )?(?:@number|an?|no)|left|@dice|harm|exhaustion", spare: [who, condition],
      sure: '(?:cross|mark|tick|knock)\w* (?:an? @slot )?off|costs @who|uses up|@who(?:IS)? (?:burn|spend|us|expend|cast|upcast|smit)\w*', allows: 'cure\w*|heal\w*|slots?|@nature',
      say: ["{who} uses {number} {slot}", "{who} uses a {slot}", "use a {slot}", "{who} uses a spell slot"]}
    - {cues: ["(?:in|lasts?|another|have|got) @number (?:more )?rounds"], unless: "@who|@condition", say: ["start a {number} segment clock"]}
    - {cues: ["clocks?|@clock|segments?", "back|down|off|erase|untick|reduce\\w*|remove (?:an?|@number)"], spare: [who], say: ["untick the {clock} clock[ by {ticks}]", "untick the {title} clock[ by {ticks}]", "untick the clock[ by {ticks}]"]}
    - {cues: ["clocks?|@clock|ticks?|segments?"], unless: "o'clock|new|start|make|remove|back|down|off|erase|clear", say: ["tick the {clock} clock[ by {ticks}][ {twice}]", "tick the {title} clock[ by {ticks}][ {twice}]", "tick the clock[ by {ticks}][ {twice}]"], spare: [who, condition, number, dice]}
    - {cues: ["long rest|(?:sleeps?|rests?|camps?|bed down) (?:\\w+ ){0,2}(?:night|morning|overnight)|night's (?:sleep|rest)|(?:eight|8) hours|wake up .*(?:rested|refreshed)"], spare: [who, number, time, condition], unless: &watch "watch|interrupt\\w*|before|during",
      sure: '(?:call (?:that|it)|that''s|counts as|takes?|ha(?:s|ve)|gets?) a long rest|(?:you guys|you|@who) (?:get a \w+ night''s (?:rest|@condition)|(?:sleep|@condition) (?:\w+ ){0,2}night(?: so long rest| @who''s reset)?)|(?:^|so )long rest(?: reset @who)?|@who goes to (?:bed|sleep) and has a long rest|@who(?:IS| has)? (?:had|gets?) a (?:full|good) night''s (?:rest|sleep)', allows: 'back',
      say: [take a long rest]}
    - {cues: ["short rest for GROUP(?:END)"], sure: true, say: ["{all who} take a short rest"]}
    - {cues: ["short rest|breather|(?:rests?|resting) (?:\\w+ ){0,2}hour|hour(?:'s)? (?:to |of )?rest|catch (?:your|their|our) breath"], spare: [who, rounds, time], unless: *watch,
      sure: '(?:call (?:that|it)|that''s|counts as|takes?|ha(?:s|ve)|gets?) a short rest|you rest for an hour', allows: 'have',
      say: [take a short rest]}
    - {cues: ["hit (?:die|dice)"], spare: [number], say: ["{who} heals {number} {dice}", "{who} heals {dice}", "{who} spends {number} hit dice", "{who} spends a hit die"]}
    - {cues: ["temps?|temporary", "gone|rid of|strip\\w*|lose\\w*|lost|clear\\w*|fades?|expire\\w*|remove|wipe\\w*|no more|used up|wears? off"], unless: AMOUNT, say: ["set {all who}'s temporary hit points to 0"]}
    - {cues: ["temps?|temporary", "@who (?:and )?@who"], sure: 'GROUP (?:each |both |all )?(?:gets?|gains?|have) AMOUNT', allows: 'hp|hit points?', say: ["{all who} gain {amount} temporary hit points"]}
    - {cues: ["temps?|temporary"], spare: [who],
      sure: '(?:@who (?:\w+ ){0,2}(?:gets?|gains?|picks? up|has|takes?)|(?:gives?|giving|grants?|granting) @who) (?:AMOUNT|temp\w*)(?!.*@who)|AMOUNT temp\w* (?:hit points |hp )?(?:on|to|for) @who(?!'')', allows: 'hp|hit points?|give\w*|extra',
      say: ["{last who} gains {amount} temporary hit points"]}
    - {cues: ["@counter", "lose\\w*|lost|loss|drops?|down|docks?|costs?|clears?|off|removes?|reliev\\w+"], unless: "better off|damage|hp|hit points?|@nature|stress .*costs?|costs? .*stress", say: ["{all who} loses {each amount} {next counter}", "{all who} loses {amount} {counter}", "{all who} loses a {counter}", "lose {amount} {counter}"]}
    - {cues: ["@counter", "spends?|spent|uses?|used|using|burns?|expends?|pays?|marks? off|cross\\w* off"], unless: "damage|@nature", say: ["{who} spends {amount} {counter}", "{who} spends a {counter}"]}
    - {cues: ["(?:have|gets?|gains?|earns?|give|award) (?:\\w+ ){0,2}inspiration"], unless: "AMOUNT|bardic|uses?|spends?",
      sure: '(?:@who (?:can have|gets?|gains?|earns?)|(?:give|award) @who) @counter', say: ["{all who} gains 1 inspiration"]}
    - {cues: ["stress|exhaustion|inspiration|xp|experience|gold|coin|heat|trauma|luck|sanity", "takes?|gains?|gets?|marks?|earns?|give|can have|have (?:an?|some)|award|costs?|another|picks? up|push\\w*|resists?"], unless: "damage|@nature|sanity",
      sure: '(?:@who (?:can have|gets?|gains?|earns?)|(?:give|award) @who) (?:an?|@number) @counter',
      say: ["{all who} gains {amount} {counter}", "{all who} gains 1 {counter}?", "gain {amount} {counter}"]}

    # Hit points.
    - {cues: ["ac|armor class", "hp|hit points"], unless: "takes?|heal\\w*|to hit",
      sure: ONLY, say: ["set {all who}'s hit points to {hp}, then set {same who}'s armor class to {ac}"]}
    - {cues: [&armor "ac|armor class|to armor", "@modifier|@number (?:higher|more|better|extra)|up (?:by )?@number|by @number|bonus of @number"], unless: "to hit|down|lower\\w*|reduc\\w+|drops?|attack\\w*|@dice|permanent\\w*", spare: [slot, condition],
      say: ["{all who} is at {modifier} armor class[ {rounds}]", "{all who} is at plus {number} armor class[ {rounds}]"]}
    - {cues: [*armor, "@number (?:lower|less|worse)|(?:down|drops?|reduced|lowered) (?:by )?@number"], say: ["{all who} is at minus {number} armor class[ {rounds}]"]}
    - {cues: ["(?:give|giving|add|bump|pad|buff)\\w* .*(?:another|extra|more|additional) .*(?:hp|hit points|health)|(?:has|gets) (?:another|an extra) @number (?:hp|hit points)"], unless: "back|heal\\w*|temp\\w*|@dice",
      say: ["give {all who} another {number} hit points"]}
    - {cues: ["(?:max|maximum)(?: hp| hit points| health)? (?:is|to|should be|of|(?:goes|drops|rises|is) (?:up |down |reduced )?to) (?:\\w+ )?@number"], unless: "by @number",
      sure: ONLY, allows: 'hp|hit points?', say: ["set {who}'s maximum hit points to {number}"]}
    - {cues: ["(?:ac|armor(?: class)?) (?:is|to|should be|of|goes (?:up |down )?to) (?:\\w+ )?@number"],
      sure: '@who''s (?:ac|armor)', say: ["set {who}'s armor class to {number}"]}
    - {cues: ["@number.* (?:so|equals|makes|that's|total(?: of)?|(?:no|sorry)(?: \\S+){0,4}) @number", "takes?|damage|@nature"], unless: "heal\\w*|@dice|@who.*@who|deals|does", spare: [number, modifier, half], say: ["{who} takes {last number}[ {nature}] damage"]}
    - {cues: ["(?:critical\\w*|double\\w*) .*(?:so|that's) @number", "(?:on|to) @who"], spare: [who, number], say: ["{last who} takes {last number}[ {nature}] damage"]}
    - {cues: ["(?:hits?|stabs?|gets?|catches|shoots?|slashes|smacks?) (?:him|her|it) (?:\\w+ ){0,3}for"], spare: [who], say: ["he deals {amount}[ {nature}] damage"]}
    - {cues: ["max|maximum", "(?:drops?|down|reduc\\w+|lower\\w*|falls?) (?:(?:\\S+ ){0,3}by )?@number"],
      sure: '@who''s max\w*', allows: 'hp|hit points?', say: ["{who} loses {number} maximum hit points"]}
    - {cues: ["max|maximum", "(?:up|rises?|rais\\w+|increas\\w+) (?:\\S+ ){0,3}@number"], say: ["{who} gains {number} maximum hit points"]}
    - {cues: ["@who (?:drinks|chugs|downs|quaffs) (?:\\w+ ){1,2}(?:healing potion|potion of healing|@counter)", "healing"], unless: AMOUNT, say: ["heal {who}"]}
    - {cues: [&healing "heal\\w*|cures?|cured|regains?|regenerates?|recovers?|restor\\w+|back|potion|lays? on hands|second winds?|patch\\w*|goodberr\\w+|bandage\\w*|first aid|top\\w* (?:@who )?(?:up|off)", "full|fully|max|maximum|all healed|all (?:of )?(?:\\S+ )?(?:hp|hit points)|topped|all the way|completely"],
      sure: '(?:heals?|put|restores?|bring|top) GROUP (?:back |up )*(?:to|all the way)|GROUP (?:all )?heals? (?:back |up )*to full|GROUP (?:regains?|gets? back) all|GROUP(?:IS) (?:(?:healed )?back (?:up )?(?:to|at) full|fully healed)', allows: 'hp|hit points?|heal\w*',
      say: ["heal {all who} to full"]}
    - {cues: ["(?:down|up|back) to @number|(?:at|on|with) @number (?:hp|hit points?|health|now)|leav\\w+ @who (?:at|on|with) @number|@number (?:hp |hit points? )?(?:left|remaining)|puts? @who (?:at|on) @number"], unless: "@counter",
      sure: 'GROUP(?:IS)? (?:now |back |on \w+ feet |awake |wakes |comes |up |down |should be )*(?:at|on|with|to) @number (?:hp|hit points?)|GROUP(?:IS| goes| drops) (?:now )?(?:back )?(?:down|up) to @number(?:END)|(?:leav\w+|puts?) @who (?:at|on|with) @number (?:hp|hit points?)',
      say: ["set {all who}'s hit points to {number}"]}
    - {cues: ["at @half (?:hp|hit points|health)"], spare: [half], say: ["set {who}'s hit points to {number}"]}
    - {cues: ["@who (?:should|ought to) be (?:at|on) @number"], unless: "@counter|initiative|order|ac|armor",
      sure: true, allows: "sorry|wait|no|actually|think", say: ["{who} is at {number}"]}
    - {cues: ["@who (?:each )?(?:has|have|starts? with) @number (?:hp|hit points?)"], say: ["set {all who}'s hit points to {number}"]}
    - {cues: ["(?:increase|raise|bump|add)\\w* .*(?:hp|hit points|health)|(?:hp|hit points|health) (?:go(?:es)? up|increases?)"], unless: "max\\w*|temp\\w*|to @number|damage", say: ["heal {all who} for {amount}"]}
    - {cues: [*healing, "@who and @who"], unless: &no_healing "damage|@nature|(?:in|on) the back|(?:knock|push|throw)\\w* (?:@who |\\w+ )?back|takes? (?:@number|@dice)",
      sure: HEALED, allows: 'heal\w*|hp|hit points?|add', say: ["heal {all who} for {amount}"]}
    - {cues: [*healing], unless: *no_healing, spare: [who],
      sure: HEALED, allows: 'heal\w*|hp|hit points?|add', say: ["heal {last who} for {amount}", "heal {amount}"]}
    - {cues: ["@who (?:\\S+ ){0,4}takes BLOW (?:and )?@who (?:\\S+ ){0,4}takes BLOW"], unless: "@half",
      sure: '(?:(?:and )?@who (?:(?:saves|passes|FAILED) (?:and|so) )?takes BLOW ?){2,}(?:END)',
      say: ["{each who} takes {amount}[ {next nature}] damage"]}
    - {cues: ["(?:@who @number (?:and )?){2,}", "damage|@nature"], say: ["{each who} takes {amount} damage"]}
    - {cues: ["BLOW (?:to|on|for) @who (?:and )?BLOW (?:to|on|for) @who"], unless: "heal\\w*|back|initiative|temp\\w*|^[^@]*@who", spare: [condition],
      sure: '(?:(?:and )?BLOW (?:to|on) @who ?){2,}(?:END)', allows: '@condition(?= hands)',
      say: ["{each who} takes {amount} damage"]}
    - {cues: ["@number (?:\\S+ ){0,2}(?:to|on|for) @who (?:and )?@number (?:\\S+ ){0,2}(?:to|on|for) @who"], unless: "heal\\w*|back|initiative|temp\\w*", spare: [who], say: ["{last who} takes {last number} damage, then {last who} takes {last number} damage"]}
    - {cues: ["(?:resistant|resists?|resistance|immune|immunity|vulnerable|vulnerability|weak) (?:to )?@nature|@nature (?:\\S+ ){0,3}(?:resist\\w+|immun\\w+)"], unless: "AMOUNT|(?:not|n't|longer) (?:resist|immun|vulner)\\w*", denied: true,
      say: ["{all who} is {defense} to {all nature}", "{all who} has {shield} to {all nature}"]}
    - {cues: ["resistant|resists?|resistance|raging"], unless: "@who.*@who|(?:so (?:\\S+ ){0,3}|to )AMOUNT|deals|does|ignor\\w+", spare: [condition, half],
      sure: '(?:@who takes? BLOW|BLOW (?:to|on) @who) (?:but |and |though )?(?:he|she|it|you|they)(?:IS| has| have)? (?:resist\w+|@condition)(?: to (?:it|that|@nature))?(?: so @half(?: it| that)?)? *$',
      say: ["{who} takes half of {amount} damage"]}
    - {cues: ["@half (?:\\S+ ){0,3}(?:so|is|that's|makes) @number"], unless: "at @half", spare: [half, number, save],
      sure: '@who (?:only |still )?takes? @half (?:\w+ |of @number )?(?:so|that''s|which is) @number', allows: 'only|still|damage',
      say: ["{all who} takes {last number}[ {nature}] damage"]}
    - {cues: ["@number (?:in )?total (?:damage )?(?:to|on) @who"], unless: "heal\\w*|back|@dice", spare: [number, modifier, who], say: ["{last who} takes {last number}[ {nature}] damage"]}
    - {cues: ["@who (?:saved|saves|passed|made it) so (?:only )?@number"], sure: '@who (?:\w+ ){1,2}so (?:only )?@number(?:END)', say: ["{who} takes {number}[ {nature}] damage"]}
    - {cues: ["@who", "(?:@number|@dice).* (?:and|plus|then|@nature) (?:another |an extra |an additional )?(?:@number|@dice)", "takes?|damage|@nature"], unless: "@who.*@who|to hit|does|deals", spare: [condition], say: ["{who} takes {each amount}[ {next nature}] damage"]}
    - {cues: ["AMOUNT (?:\\S+ ){0,6}@modifier (?:from|for|more|extra|@nature|damage|points|sneak)"], unless: "to hit|heal\\w*|@who.*@who.*@who", spare: [who],
      say: ["{last who} takes {amount} damage, then {same who} takes {added} damage"]}
    - {cues: ["each|apiece"], spare: [who], say: ["{last who} takes {dice}, times {times}[ {nature}] damage", "roll {dice} {times} times"]}
    - {cues: ["@who and @who", &harm "falls? @distance|(?:give|apply) (?:it|that) to|damage|@nature|(?<!hit )points?|takes?|took|taking|loses?|hits?(?! points?)|deals?|does|for @number|for @dice|(?:more|another|extra)|AMOUNT (?:to|on|onto|into|off|each)|critical\\w*"], unless: &no_harm "(?:ignor|absorb|block|reduc|negat)(?:e|s|es)? (?:\\w+ ){0,3}@number|@number less|at @half|on (?:\\w+ )?(?:check|@skill)|initiative|roll (?!.*(?:to|on|at|for) @who|.*takes).*@dice|rolls? an? @number|(?:at|to|on|with) @number (?:hp|hit points?)|gold|minutes?|hours?|steps?|squares?|ac|armor|to hit|attacks|of them|years?|rolled|o'clock|days?|times|@number @who|in the (?:fight|order|tracker)|max\\w*|only took|add (?:him|her|it|them)|AMOUNT (?:\\w+ ){0,2}@counter|@counter (?:\\w+ ){0,2}AMOUNT|natural|round @number|@skill @number|@number (?!points|hits?|hp|is|plus|as|less)\\w+s",
      sure: HURT, allows: 'damage', say: ["{all who} take[ {half} of] {amount}[ {nature}] damage"]}
    - {cues: ["^[^@]*@who (?:\\w+ )?(?:takes?|took|suffers?|eats?|gets hit|is hit)"], unless: *no_harm, spare: [who, save],
      sure: '^[^@]*(?:HURT)(?<!@who)', say: ["{who} takes[ {half} of] {amount}[ {nature}] damage"]}
    - {cues: ["@who(?:IS| gets) (?:hit|struck|\\w+ed) by"], unless: *no_harm, spare: [who], sure: HURT, say: ["{who} takes {amount}[ {nature}] damage"]}
    - {cues: ["^[^@]*@who (?:\\w+ ){0,4}(?:does|deals|did|dealt|hits|criticals|swings|shoots|stabs|sinks|drives|plunges|slashes|strikes|connects|lands (?:a|it))|^[^@]*@who's (?:@weapon|blade|attack|spell|@counter)", *harm], unless: "roll|@who.*@who|to hit|takes?", spare: [who], say: ["he deals {amount}[ {nature}] damage"]}
    - {cues: [*harm], unless: *no_harm, spare: [who, save], sure: '(?:HURT)(?!.*@who)', say: ["{last who} takes[ {half} of] {amount}[ {nature}] damage"]}
    - {cues: [*harm, "@condition"], unless: *no_harm, spare: [who, save],
      sure: '@who(?:IS) @condition and takes BLOW(?:END)|(?:HURT)(?: from the \w+)? and (?:he |she |it |you )?(?:is|''s|are|falls?|lands?|goes|gets?)(?: knocked| now)? @condition',
      say: ["{last who} takes {amount}[ {nature}] damage, then {same who} is {condition}[ {rounds}]"]}
    - {cues: ["^(?:and )?@modifier", "damage"], unless: "@who|to hit", sure: '^(?:and )?@modifier(?: points?)?(?: of)? @nature damage$', say: ["that's {added} points of[ {nature}] damage"]}
    - {cues: ["damage|@nature|(?:more|another) .*(?:to|on) (?:him|her|it|them)"], unless: "rolls?|@who|table|ignor\\w+|absorb\\w*|block\\w*|reduces?|less",
      sure: '^(?:(?:so|and|okay|that''s|going to be) )*BLOW(?: (?:on|from|with) (?:the|that) (?:@level )?(?:attack|hit|strike|swing|one))?$',
      say: ["that's[ {half} of] {amount} points of[ {nature}] damage"]}

    # Conditions.
    - {cues: ["(?:clear|remove|wipe|take|end|drop)s? (?:\\S+ ){0,3}conditions|conditions(?:IS)? (?:all )?(?:cleared|gone|removed|ends?)"], unless: "@condition", say: ["clear {who}'s conditions"]}
    - {cues: ["tops? @who (?:back )?(?:off|up)|@who(?:IS)? (?:at |to )?full *$"], say: ["heal {all who} to full"]}
    - {cues: ["^(?:\\w+ )?skip|skip @who|(?:turn|go)(?:IS| gets) skipped|(?:miss|lose|skip)\\w* (?:this|his|her|your|their|a) (?:turn|go)"], spare: [condition],
      sure: 'skip GROUP(?:(?: for now| they| he| she| it)+(?:IS)(?: still)? @condition)?', allows: 'turn|round',
      say: ["skip past {all who}"]}
    - {cues: ["(?:loses?|lost|drops?|dropped|breaks?|broke|broken|ends?|stops?) (?:\\w+ )?concentrat\\w+|(?:concentration|spell)(?:IS)? (?:\\w+ )?(?:ends|ended|breaks|drops|broken|gone|lost|over|fizzles|fades|down)|(?:drops?|ends?|loses?|lets go of) (?:the|his|her|their) spell(?! slot)"], spare: [condition],
      sure: [ONLY, '(?:@condition|spell|ends|ended|breaks|drops|broken|gone|lost|over|fizzles|fades|down)END'],
      say: ["{who} is no longer concentrating"]}
    - {cues: ["concentrat\\w+"], unless: "@number", spare: [condition],
      sure: '@who(?:IS)? (?:now |starts |has to )?(?:concentrate|@condition)', say: ["{who} is concentrating"]}
    - {cues: ["(?:wears?|wore|worn) off|(?:is|'s|are) fine|back to normal|snaps? out|shakes? (?:it|that) off"], unless: "@condition|tries|try|to shake", say: ["clear {who}'s conditions", clear his conditions]}
    - {cues: ["@condition(?:'s| is| has)? (?:down|over|gone|ends|ended|drops|wears off|fades)"], unless: "(?:on|for|off|from) @who|@who's|@who(?:IS) @condition|dead", spare: [who], say: ["{who} is no longer {condition}", "everyone is no longer {condition}", "the monsters are no longer {condition}"]}
    - {cues: ["mark|gone @condition|nod\\w* off|doz\\w+ off|@rounds"], unless: "mark off|no longer", spare: [save],
      sure: 'mark GROUP (?:as )?@condition|GROUP(?:IS) (?:now |gone )?STATE|GROUP (?:\w+ ){1,4}mark (?:them|him|her|it) (?:as )?@condition|GROUP FAILED @condition',
      say: ["mark {all who} as {each condition}[ {rounds}]"]}
    - cues: ["@condition|@nature", "@condition(?:IS)? off|no longer|no more|not|out of (?:the |\\S+ )?(?:@condition|system)|isn't|aren't|free|escap\\w+|ends?|ended|clears?|cured?|removes?|fades?|recovers?|lifts?|lifted|dispel\\w*|lets? go|rid of|releases?|(?:take|shake|wear|wore|worn|throw|shrug)\\w* (?:\\S+ ){0,2}off|(?:gets?|snaps?|comes?) out"]
      denied: true
      unless: "if|unless|damage|until|save ends|end of|(?:drops?|falls?|knock\\w*|goes) (?:@who )?(?:over )?(?:prone|dead|unconscious)|not (?:yet|quite)|dead"
      spare: [who]
      sure: '@(?:condition|nature) (?:wears|wore|has worn|fades|ends|lifts) (?:off |on |from )*@who|(?:take|clear|remove|end)s? (?:the )?@(?:condition|nature) (?:off|from|on) @who|(?:clears|cures|ends|removes|gets rid of) @who''s @(?:condition|nature)|restoration(?= (?:clears|cures|ends|removes|gets rid))|@who(?:IS)? (?:\w+ ){0,4}(?:no longer|no more|take the) @(?:condition|nature)'
      say: ["{last who} is no longer {each condition}"]
    - {cues: ["@condition|@nature", "off|out of|over|drops?|gone|breaks?|loses?|stops?"], unless: "damage|dead|so|now @condition", spare: [who], say: ["{last who} is no longer {condition}", "{last who} is {condition}"]}
    - {cues: ["let(?:s|'s)? go of @who|releases @who"], unless: "tries|try", spare: [who], sure: '@who (?:let(?:s|''s)? go of|releases) @who(?:END)', say: ["{last who} is no longer grabbed"]}
    - {cues: ["free|loose|escapes|out of", "webs?|webbing|net|vines|ropes?|chains|manacles"], unless: "@condition|tries|try|action|attack", say: ["{who} is no longer restrained", "{who} is no longer webbed"]}
    - {cues: ["free|loose|escapes"], unless: "@condition|tries|try|action|attack", say: ["{who} is no longer grabbed", "{who} is no longer restrained"]}
    - {cues: ["@who (?:has |have |just )*@condition @who"], unless: "dead|unconscious|asleep|prone", spare: [who],
      sure: '@who (?:has |have |just )*@condition @who(?:END)', say: ["{last who} is {each condition}[ {rounds}]"]}
    - {cues: ["knock\\w* (?:@who )?(?:flat|down|over|to the (?:ground|floor)|off \\w+ feet)|(?:falls?|lands?) flat|falls? over|bowled over"], unless: "AMOUNT|tries|try", spare: [who, condition],
      sure: '@who(?:IS| gets?) (?:knocked|bowled) (?:flat(?: on \w+ back)?|over|to the \w+|off \w+ feet)|@who (?:\w+ and )?falls (?:flat|over)END',
      say: ["{last who} is prone"]}
    - {cues: ["(?:gets?|stands?|climbs?|picks?|scrambles?|back) (?:\\w+ ){0,3}(?:up|feet)"], unless: "turn|(?:this|it|that) up|(?:knock|push|throw|blast)\\w*|@distance", spare: [half, condition],
      sure: '@who (?:gets|stands|scrambles|climbs) (?:back )?(?:up|(?:to|on) \w+ feet)(?: again| from @condition)?END', allows: 'again',
      say: ["{who} stands up"]}
    - {cues: ["@who and @who (?:\\w+ ){1,3}@condition"], spare: [save],
      sure: 'GROUP (?:are |both |all |now |fall |get |knocked )+STATE', say: ["{all who} are {each condition}[ {rounds}]"]}
    - {cues: ["^[^@]*@who(?:'s)? (?:\\w+ ){0,2}@condition"], unless: "tries|try", spare: [who, save],
      sure: '@who(?:IS| gets| falls| goes| flies| becomes)(?: now| knocked| totally| both| all| into a)? STATE(?: sav\w+ ends| (?:he|she|it) can save at the end of each turn)?',
      say: ["{who} is {each condition}[ {rounds}]"]}
    - {cues: ["@condition"], unless: "@dice|@dc|immune|resist\\w*|tries|try", spare: [who, save],
      sure: '(?:makes|leaves|knocks|has) @who @condition|@who (?:shoves|pushes|trips|throws) @who @condition|(?:put|slap|stick|add|apply) (?:the )?@condition (?:condition )?(?:on|to) @who|^[^@]*@who(?:IS)? (?:[a-z]+ ){1,7}(?:(?:on \w+ back )?so|and) (?:(?:he|she|you|(?<=so )it|(?<=so )they)(?:IS) (?:now )?|put )?@condition(?=[ ?]*$| on (?:him|her|it))|@who (?:has|knocks|leaves) @who @condition|@who''s got @who @condition', allows: 'fail\w*',
      say: ["{last who} is {each condition}[ {rounds}]"]}
    - {cues: ["kills?|killed|killing blow|lifeless|corpse|decapitat\\w+|breathes \\w+ last|expires|perishes|slain|slays?|dies|toast|done for|had it|history|a goner|finish\\w* (?:@who )?off|bites the dust|crumples|cuts? (?:@who )?down|destroyed|is no more"], unless: "tries|try|almost|nearly|wants?|^[^@]*@who cuts down (?:the|an?) [^@]*$", spare: [who],
      sure: '^(?:and |so |okay )?(?:kill|that kills|that finishes) @who(?: off)? *$', say: ["{last who} is dead"]}
    - {cues: ["(?:goes|go|going|is|are) down|@who's down|drops|collapses|keels over|zero"], unless: "stairs|ladder|rope|hall|corridor|drops (?:the|his|her|a|its)", say: ["set {all who}'s hit points to 0"]}
    - {cues: ["flees?|fled|(?:runs?|ran) (?:off|away)|surrenders?|gives? up|escapes?|retreats?|(?:out of|from) (?:the )?(?:order|initiative|fight|combat)|rid of|off the (?:tracker|list|board)"], unless: "tries|try|rid of @who's|everyone|everybody|party|(?:you|we)(?:IS| is)",
      sure: '(?:take|drop|remove) (?:@who|him|her|it|them) (?:out of|off|from) the (?:order|initiative|list|tracker|board|fight|@skill)', allows: 'initiative',
      say: ["remove {all who}"]}

    - {cues: ["on @who|under"], unless: "AMOUNT|damage|turn|eye|hand", say: ["mark {last who} as under {effect}[ {rounds}]"]}

    # Turns, and bare dice.
    - {cues: ["fight|combat|battle|encounter|initiative", [*ending, "won|ends|ended|concludes?|wraps?"]], spare: [who],
      sure: '(?<!is the )(?:fight|combat|battle|encounter|@skill)(?:IS) (?:over|done|finished)(?! there| here)',
      say: [end combat]}
    - {cues: ["(?:new|next|another|top of the|start of the|end of the) round|(?:to|from|at) the top|round @number"], spare: [number, who], unless: "@who(?:.s| is)? (?:up|turn)|you.re up",
      sure: '(?:new|next|top of the) round|(?:back|come) (?:back )?a?round to the top|(?:back (?:round )?to|over from) the top', say: [next round]}
    - {cues: ["@who(?:'s| is| are| you're)? (?:up|next|turn|go)|(?:over|on|back|round|around|brings us|takes us|goes|comes|moves?) to (?:you )?@who|your (?:turn|go)|you're up|@who gets an? (?:turn|go)|what do you do"], spare: [number], unless: "done|ends?|over$|finished|skip\\w*|gets up|(?<!round )@number",
      sure: '(?:^|(?:it''s|that''s|is|so|now|okay|and|to|then) )@who''s (?:turn|go)END|@who you''re (?:up|next)(?= *$| (?:next|now|first|again|what|and|so)\b)|(?:on|move|moves) to @who(?= *$)|(?:over|brings us) to (?:you )?@who|@who (?:it''s )?your (?:turn|go)', allows: 'round',
      say: ["it's {who}'s turn"]}
    - {cues: ["(?<!i've )done|finished|pass(?:es)?|skips?|ends? (?:\\w+ )?turn|next|moving on|move on|that's (?:it|all) for|holds?"], unless: "hour|door|room|week|time|hold(?:s)? (?:on|the|up)", say: ["{who} is done"]}
    - {cues: ["next (?:up|person|player|one|turn|combatant|creature|character)|mov(?:e|ing) (?:\\w+ )?(?:on|along)"], spare: [who],
      sure: '^(?:okay |so |and |let''s )*mov\w+ (?:it |right )?(?:on|along) *$', say: [next turn]}
    - {cues: ["swap\\w*|switch\\w*|trade"], sure: 'order|initiative', say: ["swap {who} and {who} in the order"]}
    - {cues: ["@who", "@skill"], unless: "fail\\w*|made|pass\\w*|succe\\w+|rolled|is|has|good|bad|fight|shoot|notice|study|listen|command|hunt|power|nature|history",
      sure: '@skill (?:for|from) (?:@who|him|her|them)', allows: ROLLING, say: ["roll {skill} for {all who}"]}
    - {cues: ["(?:@number|an?) (?:[a-z]+ )?@beast"], unless: "@who", say: *adding}
    - {cues: ["(?:clear|wipe|reset) (?:\\w+ )?the (?:board|table|tracker|map)"], say: [remove the monsters]}
    - {cues: ["^(?:\\w+ )?(?:@who(?:IS)? (?:(?:has|got|rolled|with|on|at|an?) )*@number (?:and )?){2,}$"], say: ["{each who} rolled {number} for initiative"]}
    - {cues: ["(?:on|to|into) @who (?:for )?(?:@number (?:and )?){2,}$"], spare: [who], say: ["{last who} takes {each amount} damage"]}
    - {cues: ["@who.*@who", "@modifier|@weapon"], unless: "AMOUNT", say: ["{who} attacks {who}[ with the {weapon}][ with {edge}][, {modifier} to hit]"]}
    - {cues: ["@who (?:\\S+ ){1,8}(?:at|toward|towards) @who(?!'s)"], unless: "AMOUNT|look\\w*|glar\\w+|star\\w+|smil\\w+|wink\\w*|grin\\w*|laugh\\w*|shout\\w*|yell\\w*|point\\w*|nod\\w*|wav\\w+|roar\\w*|growl\\w*|snarl\\w*",
      say: ["{who} attacks {who}[ with the {weapon}][ with {edge}]"]}
    - {cues: ["@who @counter *$"], say: ["{who} gains 1 {counter}"]}
    - cues: ["@number (?:\\w+ )?@counter|@counter (?:\\w+ )?@number"]
      unless: "hp|hit points?"
      which: {a gain: "{all who} gains {number} {counter}", a loss: "{all who} loses {number} {counter}", the total: "{all who} has {number} {counter}"}
    - cues: ["@who"]
      unless: [*no_harm, "d ?(?:20|twenty)|(?:re)?roll\\w*"]
      which: {damage: "{all who} takes {amount} damage", healing: "heal {all who} for {amount}",
        initiative: "{all who} rolled {number} for initiative", hit points: "set {all who}'s hit points to {number}"}
    - {cues: ["@dice"], unless: "\\d+ over|percent", spare: [who, condition, number],
      sure: '^(?:(?:just|a|flat|straight|plain|okay|so|and|that''s|it''s) )*@dice(?: (?:for|on) (?:[a-z ]|@nature|@condition)+)? *$|(?:roll|give me) (?:\S+ ){0,3}@dice(?: (?:for|on) (?:[a-z ]|@nature|@condition)+)?|that''s @dice|@dice (?:so )?roll (?:that|it)', allows: 'ROLLING|damage',
      say: ["roll {dice}[ with {edge}][ {modifier}][ {dc}]"]}
