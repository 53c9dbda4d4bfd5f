# The last resort, read by dialogue/pieces.py. docs/grammar.md explains it. The first guess that fits is taken.
language: en

lists:
  one_named: {values: ["{named_ally:value}", "{named_foe:value}", "{horde:value}", "(everyone|everybody|the party|you all|all of you)",
    {in: "(the (whole|entire) (party|group)|all a[round]|all round)", out: everyone}, {in: "all {2..20:_} (monsters|enemies)", out: the monsters}]}
  # So that its number is taken for nothing else.
  distance: {values: ["{number:_} (feet|foot|ft|yards|meters|squares|miles)"]}
  level_said:
    values: [{in: "first[s]", out: level 1 spell slots}, {in: "second[s]", out: level 2 spell slots},
      {in: "third[s]", out: level 3 spell slots}, {in: "fourth[s]", out: level 4 spell slots}, {in: "fifth[s]", out: level 5 spell slots}]
  weapon_said:
    values: ["{weapon:value}", greatclub, maul, halberd, glaive, flail, morningstar, handaxe, battleaxe, quarterstaff, sling,
      slam, tail, tentacle, shotgun, rifle, revolver, knife]
  rounds_said:
    values: ["{lasting:rounds}", {in: "until [the (end|start|beginning) of] ({one_named:_} <s>|<own>|the) next (turn|round|go)", out: for one round}]
  dc_said: {values: ["{difficulty:target}"]}
  edge_said: {values: ["{edge:edge}"]}
  modifier_said: {values: ["(plus|minus) {1..99:by}"]}
  half_said: {values: [{in: (half|halve|halved|halves), out: half}]}
  number_said: {values: ["{number:number}"]}
  slot_said: {values: ["{slot_level:value} [spell] [slot[s]]", {in: first levels, out: level 1 spell slots},
    {in: second levels, out: level 2 spell slots}, {in: third levels, out: level 3 spell slots}]}
  tens_said: {values: ["{tens:tens}"]}
  any_condition: {values: ["{known_condition:value}", "{condition_noun:value}"]}
  saved_with: {values: ["{save_name:value}"]}

pieces:
  # In an outline, a piece goes by the first kind that it can be.
  kinds: {who: one_named, dice: dice, dc: dc_said, rounds: rounds_said, slot: slot_said, number: number_said,
    edge: edge_said, modifier: modifier_said, half: half_said, save: saved_with, clock: clock, nature: nature,
    condition: any_condition, counter: counter, skill: tested, weapon: weapon_said, distance: distance, level: level_said, degree: degree, tens: tens_said}
  needed: [who, dice, dc, rounds, slot, number, edge, modifier, half, save, condition, tens]
  guesses:
    - {cues: ["roll\\w* (?:\\w+ ){1,3}(?:who goes first|the order|turn order)"], say: [roll initiative]}
    - cues: ["(?:roll|give me|chuck|throw) (?:me |us )?@dice"]
      unless: "@who|twice|double\\w*|times|each|heal\\w*|back|add\\w*|takes?|lose\\w*|@counter|@skill|instead|again|should|will|would|might|maybe|could have|later|when|after|before|to roll|you roll @dice and|^(?:do|does|did|why|what|who)|over"
      sure: true
      say: ["roll {dice}[ with {edge}]"]

    # Questions.
    - {cues: ["passive"], say: ["what is {all who}'s passive {skill}", "what is everyone's passive {skill}"]}
    - {cues: ["(?:say|repeat|read|give me) (?:\\w+ ){1,3}again"], unless: "@who|@dice|roll", say: [say that again]}
    - cues: [&asking "^(?:(?:so|and|okay|alright|right|now|wait|sorry|hey|oh|um|uh|hang on|hold on|quick|again) )*(?:(?:@who )?(?:what|which|how|who|whose|where|(?:are|do|did|have) you)|is (?:@who|there|any\\w+|it|he|she|that)|(?:are|do|did|have|has) (?:you|we|they|there|any\\w*|@who)|does @who|any\\w+)|(?<!see )(?<!decide )(?:whose|how (?:many|much))|(?<!see )(?:what|who)'s|at what$|^(?:hp|hit points|health|ac|armor class|status|conditions|@counter)(?: check)? (?:on|for|of) @who$|remind|tell (?:me|us)|read (?:me|out|off|back)|show me|list", "after|on deck|following"]
      say: ["who is after {who}", who is next]
    - {cues: [*asking, "order|initiative|first|lineup|line up|highest$"], unless: "@slot|@number", spare: [who], say: [what is the turn order]}
    - {cues: [*asking, "rounds|long|longer", "@condition"], spare: [condition], say: ["how is {all who}", "party status, then how are the monsters"]}
    - {cues: [*asking, "turn|rounds?|whose go|who(?:'s| is) (?:up|going)|who goes"], unless: "@condition|still up", spare: [who], say: [whose turn is it]}
    - {cues: ["hits?|enough|beats?|lands?|connects?", "@number", "^(?:so |and |okay )?(?:does|is|will)|does (?:that|it)"], unless: "damage|@nature|points?", say: ["does {number} hit {who}", "does {number} hit"]}
    - {cues: [*asking, "that|it|last", "come to|came to|total|roll|result|was that|damage"], unless: "@who|does (?:that|it) do", say: [say that again]}
    - {cues: ["how much damage (?:does|will) (?:that|it) do"], say: [roll damage]}
    - {cues: [*asking, "ac|armor|need to hit"], say: ["what is {all who}'s armor class"]}
    - {cues: [*asking, "death|failed|fail\\w+s|successes"], say: ["how is {all who}", party status]}
    - {cues: [*asking, "spells|slots?"], say: ["what is {all who}'s {slot}", "what is {all who}'s spell slots"]}
    - {cues: [*asking, "need (?:\\w+ ){0,2}to hit @who"], spare: [who], say: ["what is {last who}'s armor class"]}
    - {cues: [*asking, "@slot"], say: ["what is {all who}'s {slot}"]}
    - {cues: [*asking, "clocks?|@clock"], say: [read the clocks]}
    - {cues: [*asking], unless: &doing "rolls?|rolled|make|makes|give|takes?|lose|loses", say: ["what is {all who}'s {counter}", "what is {all who}'s {save}", "what is {all who}'s {skill}"]}
    - {cues: [*asking, "@counter"], unless: *doing, say: ["what is everyone's {counter}"]}
    - {cues: [*asking, "best|highest|worst|lowest"], say: ["what is everyone's {skill}"]}
    - cues: [*asking, &state "hp|hit points?|health|hurt|damage|wounded|bloodied|alive|dead|still standing|up|down|left|at|conditions?|status|effects?|shape|look\\w*|how .*doing|@condition|okay|worst|lowest|rough|conscious|concentration|on @who"]
      unless: "rolls?|rolled|was that|did that|(?:does|do|did) (?:@who|\\w+) (?:do|deal)"
      spare: [condition]
      say: ["how is {all who}"]
    - {cues: [*asking, "monsters|enemies|bad guys|(?:who|what)(?:'s| is) (?:still )?left"], say: [how are the monsters]}
    - {cues: [*asking, "who|anyone|anybody|we", *state], unless: *doing, spare: [condition], say: ["party status, then how are the monsters", party status]}
    - {cues: ["rundown|run down|overview|summary|status|recap|health check|sitrep|hp check|update on"], say: ["how is {all who}", party status]}

    # Mistakes.
    - {cues: ["@who (?:and )?not @who"], denied: true, spare: [who], unless: "@number|@dice", say: ["no, {who}"]}
    - {cues: ["not @who (?:\\w+ ){0,3}@who"], denied: true, spare: [who], unless: "@number|@dice", say: ["no, {last who}"]}
    - {cues: ["@number (?:\\w+ )?(?:not|instead of) (?:an? )?@number"], denied: true, say: ["I meant {number} not {number}"]}
    - {cues: ["undo|(?:cancel|scratch|ignore|forget|reverse|retcon|rewind|strike) (?:that|the last)|take (?:that|it) back|back (?:that|it) out|go back$|(?:didn't|never) happen\\w*|doesn't count|my mistake|roll (?:that|it) back"], denied: true, unless: "@number|@dice|turn", spare: [who], say: [undo]}
    - {cues: ["(?:make|call) (?:that|it) (?:\\w+ )?@number|(?:meant|should (?:be|have been)|was only|it was) (?:an? )?@number|@number (?:\\w+ )?instead"], unless: "@who", spare: [number], say: ["I meant {last number}"]}
    - {cues: ["(?:back|return) to (?:his|her|their|@who's) turn"], say: ["it's {who}'s turn"]}
    - {cues: ["(?:shouldn't|didn't|not) (?:have )?(?:lost|lose|spent|spend|used?)", "slot"], denied: true, say: ["{who} regains a {slot}", "{who} regains a spell slot"]}
    - {cues: ["skipped|(?:back up|go back|rewind) (?:\\w+ )?(?:turn|one|@number)|forgot @who"], spare: [who, number], unless: "@dice|damage|hp|hit points?", say: [previous turn]}
    - {cues: ["@half", "that|it|the damage"], unless: "@number|@dice", spare: [who, condition, half], say: [halve that]}
    - {cues: ["double|doubled|vulnerable", "that|it|the damage"], unless: "@number|@dice|dice", spare: [who], say: [double that]}
    - {cues: ["add|adds|adding|plus|extra|on top|tack|throw in", "bless\\w*|guidance|bardic|inspiration|to (?:that|it|the roll)"], unless: "damage|@nature", spare: [who, condition], say: ["add {amount} to that"]}
    - {cues: ["critical\\w*|natural @number", "twice|double\\w*"], unless: "@dice", spare: [number], say: ["{who} rolls critical damage", roll critical damage]}
    - {cues: ["critical\\w*|natural @number|double", "dice"], unless: "@who", spare: [number], say: ["roll {dice} with the dice doubled"]}
    - {cues: ["@number sided"], say: ["roll a d {number}"]}

    # Saves, checks and attacks.
    - {cues: ["(?:two|2) (?:failed death saves|death save fail\\w*|fails|failures)|fails (?:two|2) death"], spare: [number], say: ["{who} fails a death save, then {same who} fails a death save"]}
    - {cues: ["(?:a|one|another|first|second|third) fail(?:ure)?"], unless: "@skill|@save|@counter|check|roll", spare: [number], say: ["{who} fails a death save"]}
    - {cues: ["(?:that's|one|another|first|second|third|mark) (?:a )?success"], unless: "@skill|@save|@counter|check|roll", spare: [number], say: ["{who} passes a death save"]}
    - {cues: ["death", "fail\\w*"], spare: [number], unless: "two|three|2|3", say: ["{who} fails a death save", mark a failed death save]}
    - {cues: ["death", "success\\w*|succeed\\w*|pass\\w*|made"], spare: [number], unless: "two|three|2|3", say: ["{who} passes a death save", mark a successful death save]}
    - {cues: ["death (?:sav\\w+|rolls?)"], spare: [condition], say: ["{all who} rolls a death save[ with {edge}]", roll a death save]}
    - {cues: ["stabiliz\\w+|stable|spare the dying"], spare: [who], unless: "@skill|@dc", say: ["{last who} is stable"]}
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
      say: ["{all who} roll a {save} {dc} for half of {amount}[ {nature}] damage", "{all who} roll a {save} against {number} for half of {dice}[ {nature}] damage"]
    - {cues: ["@dice", "@skill (?:@number|@dc)", "@half"], spare: [half], say: ["{all who} roll a {skill} save[ against {number}][ {dc}] for half of {dice}[ {nature}] damage"]}
    - {cues: ["saves?|saving", "@skill"], unless: "@save|fail\\w*|made|passed|saved|@dice", spare: [condition], say: ["roll a {skill} save[ with {edge}][ {dc}][ against {number}][ for {all who}]"]}
    - {cues: ["@edge", "@modifier", "rolls?"], unless: "@dice|@skill|@save|attack\\w*|hit", spare: [who], say: ["roll a d20 {modifier} with {edge}"]}
    - {cues: ["dodge action|dodges$"], say: ["{who} is dodging"]}
    - {cues: ["@number attacks", "@modifier"], say: ["roll a d20 {modifier} {number} times"]}
    - {cues: ["@weapon (?:\\w+ )?(?:on|at|against|versus) @who"], unless: "@number|@dice|@who.*@who", say: ["attack {who} with the {weapon}[ with {edge}][, {modifier} to hit]"]}
    - {cues: ["initiative", "@number"], say: ["{each who} rolled {number} for initiative"]}
    - {cues: ["initiative"], unless: &ending "out|off|end|over|clear|drop|done|remove|finished", say: ["roll initiative for {all who}", roll initiative]}
    - {cues: ["contest\\w*|oppos\\w+|versus|against @who"], say: ["{who} rolls {skill}, then {who} rolls {skill}", "{all who} roll {skill}"]}
    - {cues: ["^[^@]*@who (?:\\w+ ){0,3}@number to hit[^@]*$"], unless: "damage|needs?", spare: [who], say: ["does {number} hit it"]}
    - {cues: ["@number to hit|(?:rolled|got|rolls) (?:an? )?@number (?:on|against|for) (?:the attack|@who)|to hit (?:is|with) (?:an? )?@number"], unless: "damage|@nature", spare: [who], say: ["does {number} hit {last who}", "does {number} hit"]}
    - cues: ["@save"]
      unless: &told "fail\\w*|made|passed|passes|succeed\\w*|saved|(?:rolled|got) (?:an? )?@number"
      spare: [condition]
      say: ["roll a {save}[ with {edge}][ {modifier}][ {dc}][ against {number}] for {all who}", "roll a {save}[ with {edge}][ {modifier}][ {dc}][ against {number}]"]
    - cues: ["@skill|@counter", "rolls?|rolling|checks?|tests?|give me|make|makes|let's (?:see|have|get)|need|try|tries|@dc|@degree|@tens|@edge|resists?|have a go"]
      unless: "fail\\w*|made|passed|passes|succeed\\w*|rolled|lose\\w*|loss|spend\\w*|attacks?"
      spare: [condition]
      say: ["roll[ {degree}] {skill}[ with {edge}][ {modifier}][ {dc}][ {tens}] for {all who}", "roll[ {degree}] {skill}[ with {edge}][ {modifier}][ {dc}][ {tens}]"]
    - {cues: ["@skill|@counter", "(?:needs?|beat|difficulty is|looking for) (?:an? )?@number"], unless: *told, spare: [condition], say: ["roll {skill}[ with {edge}] against {number}[ for {all who}]"]}
    - {cues: ["@who .*@skill.* @who|@who .* @who.* @skill", "rolls?|checks?|tries|try"], unless: *told, spare: [who, condition], say: ["{who} rolls {skill}[ with {edge}][ {modifier}][ {dc}]"]}
    - {cues: ["concentration|concentrating", "checks?|sav\\w+|rolls?|keeps?|holds? on|maintains?"], unless: *told, spare: [condition], say: ["{who} rolls a constitution save[ with {edge}][ {dc}]"]}
    - {cues: ["(?:on|at|attacks?|shoots?|for) @who", "if (?:that|it|he|she) hits|swing\\w*|attacks?|shoots?|goes for|lunges?"], unless: "@who.*@who|@dice|@number|roll to hit for|roll for|attack for", say: ["attack {who}[ with {edge}][, {modifier} to hit]"]}
    - cues: [&attacking "if @who (?:can )?hits?|attack\\w*|to hit|swing\\w*|shoot\\w*|shot|fires?|looses?|stabs?|lunges?|slash(?:es)? at|goes (?:for|after)|going (?:for|after)|throws?|hurls?|lobs?|chucks?|flings?|(?:at|after) @who @modifier|charges?|if (?:that|it|he|she) hits|brings? .* down|swipes?|bites?|strikes? at|multiattack"]
      unless: "(?:for|does|deals|takes?) (?:@number|@dice)|@number (?:points?|damage|@nature)|miss\\w*|sneak attack"
      say:
        - "{who} attacks {who}[ with the {weapon}][ with {edge}][, {modifier} to hit][, {dice} damage]"
        - "{who} rolls to hit[ with {edge}][ {modifier}][ {dc}]"
        - "roll to hit[ with {edge}][ {modifier}][ {dc}]"

    - {cues: ["@who", "@dc"], unless: *told, spare: [condition], say: ["{all who} rolls a check {dc}[ with {edge}][ {modifier}]"]}

    # Counters, rests and clocks.
    - {cues: ["(?:regains?|recovers?|gets? back) (?:an?|@number) @level"], say: ["{who} regains {number} {level}", "{who} regains a {level}"]}
    - {cues: ["(?:burn|spend|use|using|expend|cast|upcast|smit)\\w* (?:\\S+ ){0,3}(?:an?|at|@number) @level"], unless: "@dice|wind|time|attack", spare: [who, condition], say: ["{who} uses {number} {level}", "{who} uses a {level}"]}
    - {cues: ["(?:point|level) of exhaustion", "each|all"], unless: "@who|lose\\w*|remove|clear", say: [everyone gains 1 exhaustion]}
    - {cues: ["@slot|slots?", "back|regain\\w*|recover\\w*|restor\\w+"], say: ["{who} regains[ {number}] {slot}", "{who} regains a {slot}", "{who} regains a spell slot"]}
    - {cues: ["@slot|slot"], unless: "has|have|left|@dice|harm|exhaustion", spare: [who, condition], say: ["{who} uses {number} {slot}", "{who} uses a {slot}", "use a {slot}", "{who} uses a spell slot"]}
    - {cues: ["clocks?|@clock|ticks?|segments?"], unless: "new|start|make|remove|back|down|off|erase|clear", say: ["tick the {clock} clock[ by {number}]"], spare: [who, condition]}
    - {cues: ["long rest|(?:sleeps?|rests?|camps?|bed down) (?:\\w+ ){0,2}(?:night|morning|overnight)|night's (?:sleep|rest)|(?:eight|8) hours|wake up .*(?:rested|refreshed)"], spare: [who, number, condition], unless: &watch "watch|interrupt\\w*|before|during", say: [take a long rest]}
    - {cues: ["short rest|breather|(?:rests?|resting) (?:\\w+ ){0,2}hour|hour(?:'s)? (?:to |of )?rest|catch (?:your|their|our) breath"], spare: [who], unless: *watch, say: [take a short rest]}
    - {cues: ["hit (?:die|dice)"], spare: [number], say: ["{who} heals {dice}", "{who} spends {number} hit dice", "{who} spends a hit die"]}
    - {cues: ["temps?|temporary"], spare: [who], say: ["{last who} gains {amount} temporary hit points"]}
    - {cues: ["@counter", "lose\\w*|lost|loss|drops?|down|docks?|costs?|clears?|off|removes?|reliev\\w+"], unless: "damage|hp|hit points?|@nature|stress .*costs?|costs? .*stress", say: ["{all who} loses {amount} {counter}", "lose {amount} {counter}"]}
    - {cues: ["@counter", "spends?|spent|uses?|used|using|burns?|expends?|pays?|marks? off|cross\\w* off"], unless: "damage|@nature", say: ["{who} spends {amount} {counter}", "{who} spends a {counter}"]}
    - {cues: ["stress|exhaustion|inspiration|xp|experience|gold|coin|heat|trauma|luck|sanity", "takes?|gains?|gets?|marks?|earns?|give|can have|have (?:an?|some)|award|costs?|another|picks? up|push\\w*|resists?"], unless: "damage|@nature|sanity", say: ["{all who} gains {amount} {counter}", "{all who} gains 1 {counter}", "gain {amount} {counter}"]}

    # Hit points.
    - {cues: ["(?:ac|armor class) @number.* @number (?:hp|hit points)|@number ac.* @number (?:hp|hit points)"], say: ["set {who}'s armor class to {number}, then set {same who}'s hit points to {number}"]}
    - {cues: ["@number (?:hp|hit points).* (?:ac|armor class) @number"], say: ["set {who}'s hit points to {number}, then set {same who}'s armor class to {number}"]}
    - {cues: ["(?:max|maximum)(?: hp| hit points| health)? (?:is|to|should be|of) (?:\\w+ )?@number"], say: ["set {who}'s maximum hit points to {number}"]}
    - {cues: ["(?:ac|armor(?: class)?) (?:is|to|should be|of|goes (?:up |down )?to) (?:\\w+ )?@number"], say: ["set {who}'s armor class to {number}"]}
    - {cues: ["@number.* (?:so|equals|makes|that's|total(?: of)?) @number", "takes?|damage|@nature"], unless: "heal\\w*|@dice|@who.*@who|deals|does", spare: [number, modifier, half], say: ["{who} takes {last number}[ {nature}] damage"]}
    - {cues: ["(?:hits?|stabs?|gets?|catches|shoots?|slashes|smacks?) (?:him|her|it) (?:\\w+ ){0,3}for"], spare: [who], say: ["he deals {amount}[ {nature}] damage"]}
    - {cues: ["max|maximum", "(?:drops?|down|reduc\\w+|lower\\w*|falls?) (?:\\S+ ){0,3}by @number"], say: ["{who} loses {number} maximum hit points"]}
    - {cues: ["max|maximum", "(?:up|rises?|rais\\w+|increas\\w+) (?:\\S+ ){0,3}by @number"], say: ["{who} gains {number} maximum hit points"]}
    - {cues: [&healing "heal\\w*|cures?|cured|regains?|regenerates?|recovers?|restor\\w+|back|potion|lays? on hands|second winds?|patch\\w*|goodberr\\w+|bandage\\w*|first aid", "full|fully|max|maximum|topped|all the way|completely"], say: ["heal {all who} to full"]}
    - {cues: ["(?:down|up|back) to @number|(?:at|on|with) @number (?:hp|hit points?|health|now)|leav\\w+ @who (?:at|on|with) @number|@number (?:hp |hit points? )?(?:left|remaining)|puts? @who (?:at|on) @number"], unless: "@counter", say: ["set {all who}'s hit points to {number}"]}
    - {cues: ["@who (?:each )?(?:has|have|starts? with) @number (?:hp|hit points?)"], say: ["set {all who}'s hit points to {number}"]}
    - {cues: [*healing, "@who and @who"], unless: &no_healing "damage|@nature|(?:in|on) the back|(?:knock|push|throw)\\w* (?:@who |\\w+ )?back|takes? (?:@number|@dice)", say: ["heal {all who} for {amount}"]}
    - {cues: [*healing], unless: *no_healing, spare: [who], say: ["heal {last who} for {amount}", "heal {amount}"]}
    - {cues: ["@number (?:\\S+ ){0,2}(?:to|on|for) @who (?:and )?@number (?:\\S+ ){0,2}(?:to|on|for) @who"], unless: "heal\\w*|back|initiative|temp\\w*", spare: [who], say: ["{last who} takes {last number} damage, then {last who} takes {last number} damage"]}
    - {cues: ["@half (?:\\w+ )?(?:so|is|that's|makes) @number"], spare: [half, number, save], say: ["{all who} takes {last number}[ {nature}] damage"]}
    - {cues: ["@who", "(?:@number|@dice).* (?:and|plus|then) (?:another |an extra |an additional )?(?:@number|@dice)", "takes?|damage|@nature"], unless: "@who.*@who|to hit|does|deals", spare: [condition], say: ["{who} takes {each amount}[ {nature}] damage"]}
    - {cues: ["@who and @who", &harm "damage|@nature|points?|takes?|took|taking|hits?|deals?|does|for @number|for @dice|(?:more|another|extra)|(?:@number|@dice) (?:to|on|off|each)|critical\\w*"], unless: &no_harm "gold|minutes?|hours?|steps?|squares?|ac|armor|to hit|attacks|of them|years?|rolled|o'clock|days?|times|@number @who|in the (?:fight|order|tracker)|max\\w*|@counter|natural|round @number|@skill @number|@number (?!points|hits?|hp|is|plus|as|less)\\w+s", say: ["{all who} take[ {half} of] {amount}[ {nature}] damage"]}
    - {cues: ["^[^@]*@who (?:\\w+ )?(?:takes?|took|suffers?|eats?|gets hit|is hit)"], unless: *no_harm, spare: [who, save], say: ["{who} takes[ {half} of] {amount}[ {nature}] damage"]}
    - {cues: ["^[^@]*@who (?:\\w+ ){0,4}(?:does|deals|did|dealt|hits|criticals|swings|shoots|stabs)", *harm], unless: "@who.*@who|to hit|takes?", spare: [who], say: ["he deals {amount}[ {nature}] damage"]}
    - {cues: [*harm], unless: *no_harm, spare: [who, save], say: ["{last who} takes[ {half} of] {amount}[ {nature}] damage"]}
    - {cues: [*harm, "@condition"], unless: *no_harm, spare: [who, save], say: ["{last who} takes {amount}[ {nature}] damage, then {same who} is {condition}[ {rounds}]"]}
    - {cues: ["damage|@nature|(?:more|another) .*(?:to|on) (?:him|her|it|them)"], unless: "rolls?|@who|table", say: ["that's[ {half} of] {amount} points of[ {nature}] damage"]}

    # Conditions.
    - {cues: ["^(?:\\w+ )?skip"], spare: [condition], say: ["{who} is done"]}
    - {cues: ["(?:loses?|lost|drops?|dropped|breaks?|broke|broken|ends?|stops?) (?:\\w+ )?concentrat\\w+|concentration (?:\\w+ )?(?:ends|breaks|drops|broken|gone|lost)"], spare: [condition], say: ["{who} is no longer concentrating"]}
    - {cues: ["concentrat\\w+"], unless: "@number", spare: [condition], say: ["{who} is concentrating"]}
    - {cues: ["(?:wears?|wore|worn) off|(?:is|'s|are) fine|back to normal|snaps? out|shakes? (?:it|that) off"], unless: "@condition|tries|try|to shake", say: ["clear {who}'s conditions", clear his conditions]}
    - {cues: ["@condition(?:'s| is| has)? (?:down|over|gone|ends|ended|drops|wears off|fades)"], unless: "@who|dead", say: ["everyone is no longer {condition}", "the monsters are no longer {condition}"]}
    - {cues: ["mark|gone @condition|nod\\w* off|doz\\w+ off|@rounds"], unless: "mark off|no longer", spare: [save], say: ["mark {all who} as {each condition}[ {rounds}]"]}
    - cues: ["@condition|@nature", "no longer|no more|not|isn't|aren't|free|escap\\w+|ends?|ended|clears?|cured?|removes?|fades?|recovers?|lifts?|lifted|dispel\\w*|lets? go|releases?|(?:take|shake|wear|wore|worn|throw|shrug)\\w* (?:\\S+ ){0,2}off|(?:gets?|snaps?|comes?) out"]
      denied: true
      unless: "if|unless|damage|until|save ends|(?:drops?|falls?|knock\\w*|goes) (?:@who )?(?:over )?(?:prone|dead|unconscious)|not (?:yet|quite)|dead"
      spare: [who]
      say: ["{last who} is no longer {each condition}"]
    - {cues: ["@condition|@nature", "off|out of|over|drops?|gone|breaks?|loses?|stops?"], unless: "damage|dead|so|now @condition", spare: [who], say: ["{last who} is no longer {condition}", "{last who} is {condition}"]}
    - {cues: ["free|loose|escapes"], unless: "@condition|tries|try|action|attack", say: ["{who} is no longer grabbed", "{who} is no longer restrained"]}
    - {cues: ["@who (?:has |have |just )*@condition @who"], spare: [who], say: ["{last who} is {each condition}[ {rounds}]"]}
    - {cues: ["(?:gets?|stands?|climbs?|picks?|scrambles?) (?:\\w+ ){0,2}(?:up|feet)"], spare: [half, condition], say: ["{who} stands up"]}
    - {cues: ["@who and @who (?:\\w+ ){1,3}@condition"], spare: [save], say: ["{all who} are {each condition}[ {rounds}]"]}
    - {cues: ["^[^@]*@who(?:'s)? (?:\\w+ ){0,2}@condition"], spare: [who, save], say: ["{who} is {each condition}[ {rounds}]"]}
    - {cues: ["@condition"], unless: "@dice|@dc|immune|resist\\w*|tries|try", spare: [who, save], say: ["{last who} is {each condition}[ {rounds}]"]}
    - {cues: ["kills?|killed|slain|slays?|dies|toast|done for|had it|history|a goner|finish\\w* (?:@who )?off|bites the dust|crumples|cuts? (?:@who )?down|destroyed|is no more"], unless: "tries|try|almost|nearly|wants?", spare: [who], say: ["{last who} is dead"]}
    - {cues: ["(?:goes|go|going|is|are) down|@who's down|drops|collapses|keels over|zero"], unless: "stairs|ladder|rope|hall|corridor|drops (?:the|his|her|a|its)", say: ["set {all who}'s hit points to 0"]}
    - {cues: ["flees?|fled|(?:runs?|ran) (?:off|away)|surrenders?|gives? up|escapes?|retreats?|out of (?:the )?(?:order|initiative|fight|combat)|off the (?:tracker|list|board)"], unless: "tries|try|everyone|everybody|party", say: ["remove {all who}"]}

    # Turns, and bare dice.
    - {cues: ["fight|combat|battle|encounter|initiative", *ending], spare: [who], say: [end combat]}
    - {cues: ["(?:new|next|another|top of the|start of the|end of the) round|(?:to|from) the top|round @number"], spare: [number, who], unless: "@who(?:.s| is)? (?:up|turn)|you.re up", say: [next round]}
    - {cues: ["@who(?:'s| is| are| you're)? (?:up|next|turn|go)|(?:over|on|back|brings us|goes|comes) to (?:you )?@who|your (?:turn|go)|you're up|what do you do"], spare: [number], unless: "done|ends?|over$|finished|skip\\w*|gets up|(?<!round )@number", say: ["it's {who}'s turn"]}
    - {cues: ["done|finished|pass(?:es)?|skips?|ends? (?:\\w+ )?turn|next|moving on|move on|that's (?:it|all) for|holds?"], unless: "door|room|week|time|hold(?:s)? (?:on|the|up)", say: ["{who} is done"]}
    - {cues: ["next (?:up|person|player|one|turn)|move (?:it )?(?:on|along)|moving on"], say: [next turn]}
    - {cues: ["swap\\w*|switch\\w*|trade"], say: ["swap {who} and {who} in the order"]}
    - {cues: ["@who", "@skill"], unless: "fail\\w*|made|pass\\w*|succe\\w+|rolled|is|has|good|bad|fight|shoot|notice|study|listen|command|hunt|power|nature|history", say: ["roll {skill} for {all who}"]}
    - cues: ["@who"]
      unless: *no_harm
      which: {damage: "{all who} takes {amount} damage", healing: "heal {all who} for {amount}",
        initiative: "{all who} rolled {number} for initiative", hit points: "set {all who}'s hit points to {number}"}
    - {cues: ["@dice"], unless: "\\d+ over", spare: [who, condition, number], say: ["roll {dice}[ with {edge}][ {modifier}][ {dc}]"]}
