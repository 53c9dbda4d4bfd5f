language: en
about: A dungeon crawl on coin flips. The quickest to learn.

expansion_rules:
  luckily: >-
    ((using|with|spending|burning|and [I|he|she|they] (use[s]|spend[s]|burn[s])) <luck>|
    [[and] (it's|(make|call|declare)[s] it)] [a] lucky [attack|defense|roll|one])
  luck: "[a|one|my|his|her|their|some] [point of] luck [point]"
  spends_luck: "<will> (use[s]|spend[s]|burn[s]) <luck> [to|and|on|for]"
  test: "([skill] (check|test|roll|flip)|save|saving throw)"
  good_stat: "(good|best|strong|main) (stat|ability|attribute)"
  pennies: "([magic] (penny|pennies)|mp|coin[s]|die|dice)"

lists:
  class:
    values: [{in: (fighter|warrior), out: fighter}, {in: (thief|rogue), out: thief}, {in: (wizard|mage|magic user), out: wizard}]
  usual_stat:
    values: [strength, dexterity, {in: (constitution|con), out: constitution}, intelligence, wisdom, charisma]
  known_stat:
    values: ["{usual_stat:value}", "{own_stats:value}"]
  stat:
    values: ["{known_stat:value}", toughness, wit, luck, "{new_words:value}"]
  skill:
    values: ["{skills:value}", "{new_words:value}"]
  tested:
    values: ["{known_stat:value}", "{skills:value}"]
  spell:
    values: ["{spells:value}", "{new_words:value}"]
  starting_item:
    values: [{in: "[a] (ranged weapon|bow)", out: ranged weapon}, {in: "[a|some] rope", out: rope},
      {in: "[a] (lockpick|lock pick)", out: lockpick}, {in: "[a] (piglet|pig)", out: piglet}]
  by_chance:
    values: [{in: "(random|roll [for] it|you (choose|pick)|any|surprise me|I don't (know|mind|care))", out: by chance}]
  calling_answer: {values: ["[a|the] {class:value}", "{by_chance:value}"]}
  stat_answer: {values: ["{stat:value}", "{by_chance:value}"]}
  skill_answer: {values: ["{skill:value}", "{by_chance:value}"]}
  starting_item_answer: {values: ["[the] {starting_item:value}", "{by_chance:value}"]}
  more_spells: {wildcard: true, spoken: "(and|,) {another_spell}", repeats: "(and|,) {another_spell}"}
  another_spell: {values: ["{spells:spell}"]}
  spell_answer: {values: ["{spell:value}"]}
  level_answer: {values: ["[level] {number:value}"]}
  reactor:
    values: [{in: "[a|the] monster[s]", out: monster}, {in: "[a|an|the] (npc[s]|n p c|person|non player [character]|stranger)", out: npc}]
  deed:
    wildcard: true
    reader: deed
    most_words: 12
    # These begin other commands, and a slip in one must not turn it into a check.
    not_first: [attack, hit, stab, strike, shoot, kill, slash, swing, bite, cast, heal, make, roll, test, flip, learn]

  background:
    values:
      - "[with|and|who has] {starting_item:item}"
      - "[with|and|whose] good stat [is] {stat:good_stat}"
      - "[with|and] good {known_stat:good_stat}"
      - <own_hp>
      - "[with|and|whose] [the] (skill [is]|skilled (in|at)) {skill}"
  backgrounds: {wildcard: true, spoken: "{background}", repeats: "{background}"}
  trait:
    values:
      - "[at|of|with|and] level {0..99:level} [each]"
      - "[with|and|of] {0..99:level} hit (die|dice) [each|apiece]"
      - "[with|and] {number:attacks} attack[s] [each]"
      - "[with|and] {number:hp} <hp> [each|apiece]"
      - "[with|and] {number:mp} ([magic] (penny|pennies)|mp)"
  traits: {wildcard: true, spoken: "{trait}", repeats: "{trait}"}

  score:
    values:
      - {in: "luck", out: luck}
      - {in: "(max|maximum) luck", out: max_luck}
      - {in: "([magic] (penny|pennies)|mp)", out: mp}
      - {in: "(max|maximum) ([magic] pennies|mp)", out: max_mp}
      - {in: "level[s]", out: level}
  any_score:
    values: [{in: "[number of] attacks", out: attacks}, {in: (falls|drops), out: drops}]
  nature:
    values: [{in: (spell|magic), out: spell}]
  lucky:
    values: [{in: <luckily>, out: {lucky: true}}]
  skilled:
    values: [{in: "(skilled|(with|using) [a|my|his|her|their] (skill|good stat))", out: {skilled: true}}]
  blow:
    values:
      - "{how:with}"
      - "{lucky:with}"
      - {in: "(with|using) (fire|[a|the|my|his|her|their] (torch|flaming sword))", out: {nature: fire}}
      - {in: "((with|using) [a|the|my|his|her|their] (bow|crossbow|sling|ranged weapon)|(at|from) range|ranged)", out: {ranged: true}}
  flourish:
    values:
      - "(with|using) (a|an|the|my|his|her|their) {arms:_}"
      - <unawares>
      - (together|at the same time|at once|simultaneously|again)
  blows: {wildcard: true, spoken: "({blow}|{flourish:_})", repeats: "({blow}|{flourish:_})"}
  parry:
    values: ["{how:with}", "{lucky:with}", "[only] {times}", "with (only|a single) {1..1:times} attack"]
  parries: {wildcard: true, spoken: "{parry}", repeats: "{parry}"}
  effort:
    values: ["{how:with}", "{lucky:with}", "{skilled:with}"]
  efforts: {wildcard: true, spoken: "{effort}", repeats: "{effort}"}
  stake:
    values: ["[x] {several:value} [x] [of (my|his|her|their)] (<pennies>|p)", {in: "a [single] <pennies>", out: 1}, {in: "both [of] [my|his|her|their] <pennies>", out: 2}]
  casting:
    values:
      - "[with|using|for|spending|investing|flipping] {number:pennies} <pennies>"
      - {in: "(with|using|spending) a [single] <pennies>", out: {pennies: 1}}
      - {in: "(with|using|spending) both [of] [my|his|her|their] <pennies>", out: {pennies: 2}}
      - {in: "(with|using|spending) (all [of] [my|his|her|their|its|the] <pennies>|everything)", out: {all_in: true}}
      - "(on|at|against|targeting|aimed at) {group:targets}"
      - {in: "[who is] willing", out: {willing: true}}
      - {in: "([who is] unwilling|who resists|on an unwilling target)", out: {willing: false}}
      - "{how:with}"
  castings: {wildcard: true, spoken: "{casting}", repeats: "{casting}"}
  option:
    values: ["{lucky:with}", "{skilled:with}", {in: fire, out: {nature: fire}}, {in: ranged, out: {ranged: true}}]

intents:
  new_character:
    topic: characters
    about: Makes a character. With no name, it asks its way through the sheet.
    examples: [new fighter called Carol, random character called Dana, new character]
    card: 1
    moments: [start]
    mood: choice
    data:
      - sentences:
          - "<make> {class:calling} [character] [<called>] {new_name:name} [{backgrounds:with}]"
          - "<make> (character|player|adventurer) [<called>] {new_name:name} [[[who is] (a|the)|class] {class:calling}] [{backgrounds:with}]"
          - "(add|make|create|new character) {new_name:name} [to the party] (as a|the|a) {class:calling}"
          - "{new_name:name} (joins [the party|us|the game] as|is playing) a [new] {class:calling}"
      - sentences: ["<make> (character|player|adventurer)", "(new|(make|create|roll up) a [new]) {class:calling}"]
        slots: {guided: true}
      - sentences: ["[<make>|a|roll a] random (character|{class:calling}) [[<called>] {new_name:name}]"]
        slots: {random: true}
      - sentences:
          - "{new_name:name} (is|will be|plays) a [new] {class:calling}"
        metadata: {typed: true}
      - sentences:
          - "<make> {class:calling} [character] and (call|name) (him|her|them) {new_name:name}"
        metadata: {typed: true}
      - <<: &gist
          metadata: {typed: true, cost: 2}
          lists:
            cue: {values: [<cue>]}
            aside: {values: ["(<aside>|<cue>)"]}
            opening: {wildcard: true, spoken: <opener>, repeats: <padding>}
            pad: {wildcard: true, spoken: <padding>, repeats: <padding>}
        expansion_rules:
          cue: "(called|named|name[d] [is|'s|of|equals]|call (him|her|them|it))"
          aside: >-
            (new|add|make|create|roll up|roll|build|generate|start|set up|character|player|pc|adventurer|
            join[s|ing]|to|party|group|game|for|as|play[s|ing]|meet|introduce|introducing|welcome|
            bring in|give|get|got|who|class|fresh|another|up|in|by the|equals|go[es]|come[s]|along|
            (add|put) (him|her|them)|him|them)
        sentences:
          - "<gist> {class:calling} <pad> {cue:_} [is|'s] {new_name:name} <pad>"
          - "<gist> {cue:_} {new_name:name} <pad> {class:calling} <pad>"
          - "<gist> (new|add|make|create|roll up|meet|introduce|introducing|welcome|bring in) [[a] [new] (character|player|pc)] {new_name:name} <pad> {class:calling} <pad>"
          - "<gist> (new|add|make|create|roll up|introduce|introducing|bring in) [me|us] [a] [new] [character|player|pc] {class:calling} <pad> {new_name:name} <pad>"
          - "<gist> {new_name:name} <pad> (new|join[s|ing]|play[s|ing]|going to be) <pad> {class:calling} <pad>"
          - "<gist> {new_name:name} (is|'s) (our|the) {class:calling} <pad>"
          - "<gist> {class:calling} {new_name:name} join[s] <pad>"
          - "<gist> {new_name:name} (is|'s) a {class:calling} <pad> (add|join[s|ing]|new) <pad>"
          - "<gist> {new_name:name} the {class:calling} <pad> join[s|ing] <pad>"
          - "<gist> {new_name:name} (want[s] to|would like to|will|'ll) (be|play) <pad> {class:calling} <pad>"
          - "<gist> plus {class:calling} {new_name:name} <pad>"
  level_up:
    topic: characters
    about: Grants a level.
    examples: [Alice levels up]
    card: 1
    mood: event
    data:
      - sentences:
          - "{allies:who} <now> (level[s|ed] up|(go[es]|went|gone) up [a|one] level|up a level|(gain[s|ed]|get[s]|advance[s]|earn[s]|move[s] up) (a|one|another) level|(reach[es]|hit[s]|go[es] to) the next level)"
          - "(level up [for] {allies:who}|level {allies:who} up|(bump|move|take) {allies:who} up (a|one) level|give {allies:who} (a|another) level)"
        metadata: {cost: -0.1}
      - sentences:
          - "{allies:who} (plus [one] level|level plus one)"
        metadata: {typed: true, cost: -0.1}
      - <<: *gist
        expansion_rules:
          cue: >-
            (level[s|ed|ing] up|levelup|leveled|levels|(up|gain[s|ed]|get[s]|got|earn[s|ed]|advance[s|d]|give|plus|add|grant|award|raise|bump) [a|one|another] level|
            (new|next|another|extra|one more) level|level (plus|up [by]|go[es] up [by]) one|ding[s]|
            (a|one) level (higher|up)|level higher|promote[d]|advance[s]|level plus|plus level)
          aside: >-
            (for|to|go[es]|gone|went|move[s]|reach[es|ed]|hit[s]|get[s]|got|gain[s|ed]|earn[s|ed]|
            advance[s]|give|grant|award|bump|take|put|bring|raise|promote|up|ready|congratulations|
            congrats|make[s]|made)
        sentences:
          - "<gist> ({cue:_} <pad>;{heroes:who} <pad>)"
          - "<gist> level {heroes:who} <pad>"
          - "<gist> (raise|increase|bump|up) {heroes:who} <s> level [up] [by one] <pad>"
        metadata: {typed: true, cost: 1.9}
  set_good_stat:
    topic: characters
    about: Chooses the good stat, which may be anything.
    examples: [Alice's good stat is strength]
    mood: choice
    data:
      - sentences:
          - "{ally:who} <s> <good_stat> ((is|will be) {stat}|[equals] {usual_stat:stat})"
          - "[set] [the] <good_stat> (for|of) {ally:who} [is|to] {usual_stat:stat}"
          - "(set|make|change) {ally:who} <s> good stat [to] {stat}"
          - "{ally:who} (<be> good at|has good) {usual_stat:stat}"
          - "(give {ally:who}|{ally:who} (has|takes|picks|chooses)) {stat} (as|for) [a|my|his|her|their] good stat"
          - "[make] {usual_stat:stat} [is] {ally:who} <s> good stat"
      - <<: *gist
        expansion_rules:
          cue: "(<good_stat>|good|best|strong (suit|point)|strongest [stat]|goodstat|great|excels|speciali(z|s)es)"
          aside: >-
            (set|make|give|pick[s|ed]|choose[s]|chose|take[s]|go[es] with|put [down]|mark|use|as|to|
            for|at|in|equals|really|stat|one|down|with|get[s]|what|where|thing|main|top)
        sentences:
          - "<gist> ({cue:_} <pad>;{named_ally:who} <pad>;{usual_stat:stat} <pad>)"
  set_skill:
    topic: characters
    about: Chooses the skill. Social and searching skills are refused.
    examples: [Alice's skill is first aid]
    mood: choice
    data:
      - sentences:
          - "{ally:who} <s> skill ((is|will be) {skill}|[equals] {skills:skill})"
          - "([set] [the] skill (for|of) {ally:who} [is|to]|{ally:who} (know[s]|learn[s])) {skills:skill}"
          - "(set|make|change) {ally:who} <s> skill [to] {skill}"
          - "{ally:who} <be> ((skilled|trained) (in|at) {skill}|good (in|at) {skills:skill})"
          - "(give {ally:who}|{ally:who} (has|takes|picks|chooses|learns|gets)) ([the] {skill} skill|the skill [of] {skill}|{skill} (as|for) [a|my|his|her|their] skill)"
        metadata: {cost: 0.1}
      - {sentences: ["{ally:who} <be> good (in|at) {new_words:skill}"], slots: {unsure: skill}, metadata: {cost: 0.1}}
      - <<: *gist
        expansion_rules:
          cue: "(skill[s|ed]|trained|training|know[s]|proficient|expert|good at|speciali(z|s)es)"
          aside: >-
            (set|make|give|add|pick[s|ed]|choose[s]|chose|take[s]|go[es] with|put [down]|mark|as|to|
            for|at|in|equals|down|get[s]|got|learn[s]|chosen|special|one|main|trade|speciality|specialty)
        sentences:
          - "<gist> ({cue:_} <pad>;{named_ally:who} <pad>;{skills:skill} <pad>)"
          - "<gist> (give|set|make) <pad> {named_ally:who} <pad> skill [to|as|equals] {new_words:skill} <pad>"
          - "<gist> {named_ally:who} <s> skill (,|equals) {new_words:skill} <pad>"
          - "<gist> (set|change) <pad> skill <pad> (for|of) {named_ally:who} <pad> (to|as|equals|,) {new_words:skill} <pad>"
  talents:
    topic: sheets
    about: Gives the good stat and the skill.
    examples: [what is Alice good at]
    data:
      - sentences: ["what <be> {ally:who} good at", "<what_is> {ally:who} <s> (good stat|skill)"]
  test:
    topic: checks
    about: Flips for anything risky. A good stat, a skill or luck makes the success better and the failure milder.
    examples: [Alice tests strength, Carol makes a dexterity check, Alice tries to sneak past the guard, Bob picks the lock]
    card: 1
    moments: [explore]
    data:
      - sentences:
          - "{allies:actors} <will> (test[s|ing]|check[s]|roll[s|ing]|flip[s]|use[s]|try|tries|save[s]) [for|against|on|with] [my|his|her|their] {tested:of} [{efforts:with}]"
          - "{allies:actors} [<will> (<roll>|take[s]|attempt[s]|try|tries)] [a|an] {tested:of} <test> [{efforts:with}]"
          - "{allies:actors} <will> (<roll> a (check|test)|flip[s] [a coin|for it]) [{efforts:with}]"
          - "{allies:actors} <will> (<roll> a (check|test)|(flip[s]|toss[es]) a coin) (for|of|on|against) {tested:of} [{efforts:with}]"
          - "[<roll>|give me] [a|an] {tested:of} <test> [[for|from|by] {allies:actors}] [{efforts:with}]"
          - "(test|check|roll|flip) [for] {tested:of} [[for] {allies:actors}] [{efforts:with}]"
          - "(test|roll) {allies:actors} <s> {tested:of} [{efforts:with}]"
          - "{allies:actors} (tries|try|attempt[s]|<be> trying) to {deed} [(with|using) [my|his|her|their] {tested:of}] [{efforts:with}]"
      - sentences:
          - "{allies:actors} <will> <roll> a lucky [{tested:of}] <test> [{hows:with}]"
          - "{allies:actors} <spends_luck> (a {tested:of} <test>|test[s] {tested:of}) [{hows:with}]"
        slots: {lucky: true}
      - sentences: ["{allies:actors} <will> (save[s]|<roll> a (save|saving throw)) [(versus|against) {peril:_}] [{efforts:with}]"]
        metadata: {cost: 0.1}
      - sentences: ["{allies:actors} <will> sneak[s] [past ({foes:_}|the guard[s])] [{efforts:with}]"]
        slots: {of: stealth}
      - sentences: ["{allies:actors} <will> pick[s|ing] (the|a) lock [{efforts:with}]"]
        slots: {of: lock picking}
      - sentences: ["{allies:actors} <will> (use[s]|try|tries) (the|a|my|his|her|their) (lockpick|lock pick) [{efforts:with}]"]
        slots: {of: lock picking, lockpick: true}
      - sentences:
          - "{allies:actors} {usual_stat:of} [{efforts:with}]"
        metadata: {typed: true}
      - <<: *gist
        expansion_rules:
          cue: "(test[s|ing|ed]|check[s|ing]|roll[s|ing]|flip[s|ping]|save[s]|saving throw|throw[s])"
          aside: >-
            (<doing>|need[s]|take[s]|try|tries|attempt[s]|(see|check) (if|whether)|give[s]|get|call[s] for|
            ask|(to|must|can) pass|see if|to|for|on|against|versus|under|with|using|use[s]|from|by|
            ability|stat|score|go[es]|coin|d twenty|put[s]|(have|has) a (go|crack) at|go at)
        sentences:
          - "<gist> ({cue:_} <pad>;{heroes:actors} <pad>;{known_stat:of} <pad>;[{efforts:with} <pad>])"
          - "<gist> {known_stat:of} for {heroes:actors} <pad>"
          - "<gist> (see|check) (if|whether) {heroes:actors} (pass[es]|make[s]) <pad> {known_stat:of} <pad> {cue:_} <pad>"
  break_free:
    topic: checks
    about: Flips to get out of a grab.
    examples: [Alice breaks free]
    data:
      - sentences: ["{allies:actors} <will> (break[s]|struggle[s]|pull[s]|get[s]) (free|loose) [(of|from) {foe:_}] [{hows:with}]"]

  add_monsters:
    topic: monsters
    about: Adds monsters from the bestiary, or any other kind with a level.
    examples: [add an ogre, add three goblins, add a troll, "add a giant duck, level three, two attacks"]
    card: 1
    moments: [explore]
    mood: event
    data:
      - sentences:
          - "<add> {newcomers:with} [{traits:with}] <to_fight>"
          - "(<add> {companion:with} {company:more} <to_fight>|{companion:with} {company:more} <arrive>)"
          - "{newcomers:with} <arrive> [{traits:with}]"
          - "(<add>|new) [a|an|{several:count}] level {number:level} ({kind:name}|{kinds:name}|{new_kind:name}) [{traits:with}]"
          - "(new|add [a] [new]) monster [<called>] [a|an] ({kind:name}|{new_kind:name}) [{traits:with}]"
          - "add {new_kind:name} {traits:with}"
      - sentences: ["<add> {newcomers:with} level {number:level}"]
        metadata: {cost: 0.1}
  attack:
    topic: fights
    about: Flips to hit, with advantage or disadvantage by level. Two who attack together can kill a sprite.
    examples: [Alice attacks the ogre, Alice attacks goblin two, Bob makes a lucky attack on the ogre, Alice and Bob attack the ogre]
    card: 1
    moments: [fight]
    data:
      - sentences:
          - "[both] {allies:actors} [both|all|together] <will> <strikes> {foe:target} [{blows:with}]"
          - "{allies:actors} [both|all] <will> (attack[s] [them]|swing[s]|(make[s]|roll[s]) an attack|roll[s] to (hit|attack)) [{blows:with}]"
          - "[roll|flip|make] [an] attack [roll|flip] [for|from|by] {allies:actors} <against> {foe:target} [{blows:with}]"
          - "(attack|hit|stab|finish off) {foe:target} [with {allies:actors}] [{blows:with}]"
          - "{foe:target} (is|get[s]) attacked by {allies:actors} [{blows:with}]"
      - sentences: ["{allies:actors} <will> (<finishes>|<backstabs> [{foe:target}]) [{blows:with}]"]
      - sentences: ["{allies:actors} [both|all] <will> <shoots> {foe:target} [{hows:with}] [{lucky:with}] [with [a|the|my|his|her|their] (bow|crossbow|sling)]", "{allies:actors} <will> throw[s] (a|my|his|her|their) (dagger|knife|spear|rock) at {foe:target}"]
        slots: {ranged: true}
      - sentences: ["{allies:actors} <will> (burn[s]|torch[es]|set[s] fire to) {foe:target} [{hows:with}] [{lucky:with}]"]
        slots: {nature: fire}
      - sentences:
          - "{allies:actors} <will> [<roll>|take[s]|try|tries] [a] lucky (attack[s]|swing|stab|strike) [roll] [[<against>] {foe:target}] [{hows:with}]"
          - "{allies:actors} <spends_luck> <strikes> {foe:target} [{hows:with}]"
          - "[<roll>] [a] lucky attack <against> {foe:target} (for|from|by) {allies:actors} [{hows:with}]"
          - "[<roll>] [a] lucky attack [for|from|by] {allies:actors} <against> {foe:target} [{hows:with}]"
        slots: {lucky: true}
      - sentences:
          - "{allies:actors} (versus|v|against) {foe:target} [{blows:with}]"
        metadata: {typed: true}
      - <<: *gist
        expansion_rules:
          cue: "(<strikes>|attack[s|ing]|swing[s|ing]|strike|stab|hit|shot|blow|go|versus|stabbing|hitting)"
          aside: >-
            (<doing>|take[s]|try|tries|attempt[s]|use[s]|using|spend[s|ing]|burn[s|ing]|push[es|ing]|
            call[s|ing] on|feel[s|ing]|get[s]|go[es]|with|to|for|point|one (luck|point)|plus|bit|on|
            at|against|he|she|they|in|as)
        sentences:
          - "<gist> {heroes:actors} <pad> (([one] luck|lucky) <pad>;{cue:_} <pad>;{named_foe:target} <pad>)"
          - "<gist> (([one] luck|lucky) <pad>;{cue:_} <pad>) [from|by] {heroes:actors} <pad> {named_foe:target} <pad>"
          - "<gist> (([one] luck|lucky) <pad>;{cue:_} <pad>) {named_foe:target} <pad> (from|by|for|with) {heroes:actors} <pad>"
          - "<gist> ([one] luck|lucky) <pad> {heroes:actors} <pad> {cue:_} <pad> {named_foe:target} <pad>"
          - "<gist> {cue:_} <pad> {heroes:actors} <pad> {named_foe:target} <pad> ([one] luck|lucky) <pad>"
        slots: {lucky: true}
  defend:
    topic: fights
    about: Monsters attack, and their targets flip to defend, once for each attack.
    examples: [the ogre attacks Alice, goblin one attacks Carol, "the ogre attacks Bob, lucky defence", the goblins attack Bob]
    card: 1
    moments: [fight]
    data:
      - sentences:
          - "{foes:attackers} <will> (<mauls>|grab[s] [at]) {allies:targets} [again] [{parries:with}]"
          - "{foes:attackers} (<will> (attack[s]|strike[s])|hit[s]) [back] [{parries:with}]"
          - "{allies:targets} (<be> [being|getting]|get[s]|got) (attacked|bitten|clawed) by {foes:attackers} [{parries:with}]"
        slots: {for_monster: true}
      - sentences:
          - "{allies:targets} <will> <defends> [[against|from|versus] {foes:attackers}] [{parries:with}]"
          - "[roll|flip|make] [a] defense [roll|flip] [for] {allies:targets} [(against|versus|v|from) {foes:attackers}] [{parries:with}]"
      - sentences: ["{foes:attackers} <will> (throw[s]|hurl[s]) (a (rock|boulder)|rocks) at {allies:targets} [{hows:with}] [{lucky:with}]", "{foes:attackers} (make[s]|get[s]) (a free|one|a single) attack <against> {allies:targets} [{hows:with}] [{lucky:with}]"]
        slots: {times: 1, for_monster: true}
      - sentences:
          - "{allies:targets} (<will> <roll> a lucky defense [roll]|<spends_luck> <defends>) [[against|versus|from] {foes:attackers}] [{hows:with}]"
          - "[<roll>] [a] lucky defense [roll] (for|from) {allies:targets} [(against|versus) {foes:attackers}] [{hows:with}]"
        slots: {lucky: true}
      - sentences:
          - "{foes:attackers} (versus|v) {allies:targets}"
        metadata: {typed: true}
  breathe:
    topic: fights
    about: A dragon's fire. Everyone standing flips to defend.
    examples: [the dragon breathes fire]
    data:
      - sentences: ["{foe:attacker} <will> (breathe[s] [fire]|use[s] [its|his|her] [fire] breath [weapon]) [(on|at) {party:_}] [{hows:with}]"]

  cast:
    topic: magic
    about: Flips magic pennies, and once more for each unwilling target. Monsters cast the same way.
    examples: [Alice casts sleep with two pennies, Alice casts sleep on the ogre, Carol casts sleep on goblin two with one penny]
    card: 1
    data:
      - sentences:
          - "{anyone:caster} <will> cast[s|ing] [a|the] {spell} [spell] [{castings:with}]"
          - "{anyone:caster} <will> cast[s] a spell [{castings:with}]"
          - "{anyone:caster} <will> cast[s] [a] {number:pennies} <pennies> {spell} [spell] [{castings:with}]"
          - "{anyone:caster} <will> (put[s]|invest[s]|spend[s]|use[s]|flip[s]) ({number:pennies}|a) <pennies> (into|in|on|to cast|for) [a|the] {spell} [spell] [{castings:with}]"
          - "[a] {number:pennies} <pennies> {spell} [spell] (from|by|for) {anyone:caster} [{castings:with}]"
          - "({anyone:caster} <will> use[s] [a|the] {spells:spell} [spell]|[a] {spells:spell} spell (from|by) {anyone:caster}) [{castings:with}]"
          - "cast {spell} [(for|as) {anyone:caster}] [{castings:with}]"
          - "{spells:spell} [spell] (on|at) {foes:targets}"
      - {like: loosely_cast}
      - {like: put_to_sleep}
      - {like: read_the_scroll}
      - sentences: ["{ally:caster} <will> <reads_scroll> (at|on) {group:targets}", "{ally:caster} <will> (use[s]|cast[s]) <a_scroll>"]
        slots: {scroll: true}
      - sentences: ["{ally:caster} <will> read[s] <a_scroll>"]
        slots: {scroll: true}
        metadata: {typed: true}
      - <<: *gist
        expansion_rules:
          cue: >-
            (cast[s|ing]|use[s]|using|spend[s|ing]|put[s|ting]|invest[s|ing]|pour[s]|burn[s|ing]|throw[s|ing]|
            flip[s|ping]|roll[s|ing]|sink[s]|pump[s]|dump[s]|channel[s]|commit[s]|pay[s]|power[s|ed|ing]|
            fuel[s|ed]|try|tries|go[es] for|do|does|doing|fire[s] off|let[s] loose|with|from|into|
            spell)
          aside: "(go[es]|going|for|by|in|on|at|to|behind|worth|all|only|they|equals|x|times|them|up|out|off)"
        sentences:
          - "<gist> ({cue:_} <pad>;{named_ally:caster} <pad>;{spells:spell} <pad>;{stake:pennies} <pad>)"
          - "<gist> ({named_ally:caster};{spells:spell};{stake:pennies}) <pad>"
          - "<gist> {stake:pennies} <pad> (on|in|for|to) <pad> {spells:spell} <pad> for {named_ally:caster} <pad>"
  learn:
    topic: magic
    about: Adds a spell to a wizard's book.
    examples: [Alice learns wall of fire]
    data:
      - sentences:
          - "{ally:who} <now> (learn[s|ed] {spell}|know[s] {spells:spell}|(learn[s|ed]|know[s]) (the spell|a new spell [called]|how to cast) {spell})"
          - "{ally:who} <now> (learn[s|ed]|know[s]) {spells:spell} {more_spells:more}"
          - "{ally:who} <now> (learn[s|ed]|get[s]|gain[s]|take[s]|pick[s] [up]|choose[s]) (the|a) {spell} spell"
          - "teach ({ally:who} [the spell] {spell}|{spell} to {ally:who})"
          - "(give {ally:who} (the spell {spell}|the {spell} spell|{spells:spell} as a spell)|add {spell} to {ally:who} <s> (spellbook|spell book|spells))"
          - "{ally:who} (add[s]|write[s]|copy|copies) {spell} (to|in|into) (my|his|her|their) (spellbook|spell book)"
      - {sentences: ["{ally:who} <now> know[s] {new_words:spell}"], slots: {unsure: spell}}
      - sentences:
          - "{ally:who} (identifies|identify|read[s]) (a|the) (scroll (of|as) {spell}|{spell} scroll)"
          - "{ally:who} learn[s] {spell} from (a|the) scroll"
        slots: {scroll: true}
      - <<: *gist
        expansion_rules:
          cue: >-
            (learn[s|ed|ing]|teach|taught|know[s]|studies|study|studied|master[s|ed]|memori(z|s)e[s|d]|
            spellbook|spell (book|list)|spells|new spell|(add|give|gain[s]|get[s]|got|pick[s|ed] up|acquire[s]) [the] spell|
            (figure|work)[s] out|discover[s]|research[es]|unlock[s]|inscribe[s]|record[s])
          aside: >-
            (spell|new|add[s|ed]|give|gain[s]|get[s]|got|pick[s|ed] [up]|choose[s]|take[s]|put[s]|
            write[s] [down]|copy|copies|scribe[s]|to|in|into|for|as|how to (cast|do)|called|plus|known|
            book|repertoire|list|grimoire)
        sentences:
          - "<gist> ({cue:_} <pad>;{named_ally:who} <pad>;{spells:spell} <pad>)"
          - "<gist> ((add|give|gain[s]|get[s]|pick[s] up|acquire[s]|plus) <pad>;{named_ally:who} <pad>;{spells:spell} <pad>)"
  forget:
    topic: magic
    about: Takes one out.
    examples: [Alice forgets sleep]
    data:
      - sentences: ["{ally:who} (forget[s]|no longer knows) {spells:spell}"]
  spells:
    topic: magic
    about: Lists spells and pennies.
    examples: [what spells does Alice know]
    data:
      - sentences:
          - "((what|which) spells (does|do) {anyone:who} (know|have)|(does {anyone:who} have|has {anyone:who} got) any (spells|magic)) [left]"
          - "(<what_is>|<tell_me>) {anyone:who} <s> (spells|spellbook|spell book)"
          - "what can {anyone:who} cast"
  convert:
    topic: magic
    about: Turns another game's damage into hit points. Damage given as dice, or as "spell damage", is converted too.
    examples: [convert ten damage]
    data:
      - sentences: ["convert {amount} [[point[s] of] damage] [(to|into) <hp>]", "how many <hp> is {amount} [damage]"]

  encounter_check:
    topic: exploring
    about: One chance in four of a wandering monster.
    examples: [check for an encounter, we backtrack]
    card: 1
    moments: [explore]
    mood: any
    data:
      - sentences:
          - "(check|flip|roll|test) [for] [a|an] ([random] encounter[s]|(wandering|random) monster[s])"
          - "[<roll>|run] [a|an|the] ([random] encounter|wandering monster) (check|flip|roll)"
          - "[any|(is there|(see|check) if there (is|'s)|do we (get|meet)) (a|any)] (random encounter[s]|wandering monster[s])"
          - "(is there|(see|check) if there (is|'s)) an encounter"
          - "any encounter[s]"
          - "(does|see if) anything ((show|turn)[s] up|find[s] us|come[s] along)"
          - "[<we>] <will> (linger[s]|backtrack[s]|back track[s]|double[s] back|(hang|wait)[s] around) [here|a (bit|while)]"
      - sentences:
          - "encounter[s]"
        metadata: {typed: true}
      - <<: *gist
        expansion_rules:
          cue: >-
            ((random|wandering) (encounter[s]|monster[s])|encounter[s] (check|flip|roll|test|coin|time)|
            (check|flip|roll|test|toss) [a coin] [for] [a|an|any] encounter[s]|wanderers|(if|whether) (we (get|have|meet|run into)|there (is|'s)) (an encounter|anything)|
            (anything|something) wander[s|ing] (by|in|along|past)|(if|whether) (anything|something) ((show|turn)[s] up|come[s] [along]|find[s] us|appears|is coming)|
            do we (run into|meet|encounter|find) (anything|anyone|something)|is (anything|something) (coming|out there|nearby))
          aside: >-
            (<doing>|check[ing]|test|toss|throw|run|see (if|whether)|find out if|for|on|any|random|
            wandering|get|meet|run into|(turn|show)[s] up|coming|around|nearby|coin|die|dice|give|
            another|is there|are there|chance|happens|see|encounter|to|with|there|go|give it|spin|
            whirl|what|get[s]|bring[s]|turn[s] up|hit|if|whether)
        sentences:
          - "<gist> {cue:_} <pad>"
  reaction:
    topic: exploring
    about: Flips for how a monster or a person takes to the party.
    examples: [reaction flip for a monster, reaction flip for an NPC]
    mood: any
    data:
      - sentences:
          - "[<roll>|check] [for] [a|the] reaction [flip|roll|check] [[for|on|of] {reactor:of}] [with {edge}]"
          - "[<roll>|check] [for] {reactor:of} <s> reaction [flip|roll|check] [with {edge}]"
          - "(how (does|do)|(see|check) how) {reactor:of} react[s]"
          - "is {reactor:of} (hostile|friendly)"
      - sentences:
          - "[<roll>|check] [for] [a|the] reaction [flip|roll|check] (for|on|of) {foes:monsters} [with {edge}]"
          - "[<roll>|check] [for] {foes:monsters} <s> reaction [flip|roll|check]"
          - "(how (does|do)|(see|check) how) {foes:monsters} react[s]"
          - "(is|are) {foes:monsters} (hostile|friendly)"
        slots: {of: monster}
        metadata: {cost: 0.1}
      - <<: *gist
        expansion_rules:
          cue: >-
            (react[s|ion|ions|ing]|attitude|disposition|mood|(friendly|hostile) [or (not|friendly|hostile)]|
            feel[s] about|think[s] of|take[s] to|respond[s]|like[s] us)
          aside: >-
            (<doing>|check|test|toss|see|find out|how|what|if|whether|for|on|to|from|coin|party|get|
            give|table|will|kind of|sort of|in|like|toward[s]|is|does)
        sentences:
          - "<gist> ({cue:_} <pad>;{reactor:of} <pad>)"
  lunch:
    topic: exploring
    about: Heals everyone, once in each delve, and checks for an encounter.
    examples: [eat lunch]
    card: 1
    once: true
    remark: wish
    data:
      - sentences: ["[[<we>] <will> ([(stop[s]|sit[s] down) (and|to)] (eat[s|ing]|have|has)|having|take[s]|grab[s]|(stop[s|ping]|break[s]|sit[s] down|rest[s]) for)] [a|some|our|their|a (spot|bit) of] lunch [break|time]", "[it's] (lunchtime|lunch time)"]
      - <<: *gist
        expansion_rules:
          cue: "(lunch|lunchtime|luncheon|midday meal)"
          aside: >-
            (<all_of_us>|eat[s|ing]|having|take[s]|taking|grab[s]|get[s]|stop[s|ping]|break[s|ing] [out]|
            pause[s]|sit[s] [down]|settle[s] down|rest[s]|tuck[s] into|do|call|for|to|bite|spot|bit|
            packed|meal|quick|little|down|out|stop to|pull[s] over|halt[s]|enjoy[s]|unpack[s]|munch[es]|
            with|on|pause|hour|sandwiches)
        sentences:
          - "<gist> {cue:_} <pad>"
  sleep:
    topic: exploring
    about: Restores hit points, luck and pennies.
    examples: [we sleep for the night]
    once: true
    remark: wish
    data:
      - sentences:
          - "[<we>] <will> (sleep[s]|rest[s]|camp[s]|make[s] camp|bed[s] down|turn[s] in|go[es] to sleep) ((for|through) the night|overnight|(until|till) morning)"
          - "[<we>] <will> [get[s]|take[s]|have|has] [a] ([good|full] night <s> (sleep|rest)|long rest)"
          - "<we> <will> (sleep[s]|go[es] to (sleep|bed))"
          - "[<we>] <will> (call[s] it a night|get[s] some sleep|make[s] camp)"
      - <<: *gist
        expansion_rules:
          cue: >-
            (sleep[s|ing]|bed|bedtime|(camp|rest|stop|turn in|settle (in|down)|bunk down|crash|hunker down|retire)[s|ing] [here] (for the night|overnight|(until|till) (morning|dawn))|
            (long|overnight|night <s>) rest|hit[s] the (hay|sack)|(make[s]|set[s] up|pitch) camp|turn[s] in|
            shut eye|kip|call it a (night|day))
          aside: >-
            (<all_of_us>|go[es]|going|get[s]|take[s]|catch|head[s]|off|to|for|down|through|good|full|
            whole|proper|night|tonight|overnight|(until|till) (morning|dawn)|lie[s]|settle[s]|rest|
            do)
        sentences:
          - "<gist> {cue:_} <pad>"
  leave_dungeon:
    data:
      - <<: *gist
        expansion_rules:
          cue: >-
            (leave[s]|leaving|left|exit[s|ed|ing]|out|escape[s]|depart[s]|quit|(retreat|withdraw)[s] from|
            done with|bail [on])
          aside: >-
            (<all_of_us>|go[es]|going|get[s|ting]|head[s|ing]|climb[s]|walk[s]|make[s]|way|back|from|
            pack[s] up|home|to (town|the surface)|behind|up|safely|for (now|today|the day))
        sentences:
          - "<gist> {cue:_} <pad> dungeon <pad>"
          - "<gist> dungeon (exit|escape|done) <pad>"
          - "<gist> dungeon <pad> (leave|get out|head out|exit) <pad>"

replies:
  new_character: "{who} is a level 1 {calling}, with {hp:hit point} and {item}."
  choose_spells: {normal: "Pick any 2 spells, as in: {who} learns sleep and light."}
  calling: "{who} is a level {level} {calling}."
  beast: "{who} is level {level}, with {attacks:attack}."
  good_stat: "{who}'s good stat is {stat}."
  skill: "{who}'s skill is {skill}."
  skill_missing: "{who} has no skill yet."
  luck: "{who} has {luck} luck."
  pennies: {brief: "{who} has {mp:penny}.", full: "{who} has {mp:penny}, out of {max_mp}."}
  no_spells: "{who} knows no spells."
  levelled: "{who} is now level {level}, with {hp} of {max_hp:hit point}."
  learns: "{who} learns {spell}."
  forgets: "{who} forgets {spell}."
  passes: "{who} passes the {of}."
  fails: "{who} fails the {of}."
  better: It is a better success than most would get.
  milder: It is a milder failure than most would get.
  better_if: {normal: "If {knacks:or} helps here, it is a better success."}
  milder_if: {normal: "If {knacks:or} helps here, it is a milder failure."}
  levels_cancel: The levels cancel that.
  lockpick_breaks: The lockpick breaks.
  breaks_free: "{who} breaks free."
  stays_grabbed: "{who} is still held."
  falls: {brief: "{who} is at 0, and unconscious.", sound: fall}
  faints: {brief: "{who} drops to 0, and wakes exhausted.", normal: "{who} drops to 0, and wakes exhausted. More damage will kill.", sound: fall}
  still_out: "{who} stays unconscious until the fight ends."
  wakes_exhausted: "{who} wakes, exhausted."
  sits_out: "{who} is exhausted, and loses this turn."
  exhausted_reminder: {normal: "Exhaustion costs {who} the first round."}
  needs_two_blows: "{who} shrugs it off. It takes two hits at once."
  free_attack: "{who} gets a free attack."
  breathes: "{who} breathes fire."
  breath_back: "{who} can breathe fire again."
  breath_still_spent: "{who} has no fire yet."
  regenerates: "{who} regenerates."
  stays_burned: "{who} was burned, and does not regenerate."
  converted: "Converted to Copper, {points} damage counts as {hp:hit point}."
  casts: "{who} casts {spell} with {dice:penny}, for a sum of {sum}."
  pennies_left: "{mp:penny} left."
  spell_lands: "It takes hold on {target}."
  encounter: An encounter! Something is coming.
  trouble_ahead: An encounter on the way out!
  all_quiet: All is quiet.
  monster_talks: The monster is neutral. It will talk, but it does not like you.
  monster_hostile: The monster is hostile at once.
  npc_friendly: They are friendly.
  npc_wary: They are wary. One wrong word will turn them.
  lunch: You eat lunch, and everyone is back to full hit points.
  slept: You sleep. Hit points, luck and pennies are back.
  left_safely: You make it out, and all is quiet. A new delve can begin.
  left_with_trouble: "An encounter on the way out! You meet trouble {times} before daylight. Then a new delve can begin."
  term_mp: pennies
  no_luck_left: "{who} has no luck left."
  luck_is_for_thieves: Only thieves have luck.
  no_social_skills: "Social skills are not allowed: talk it out yourselves."
  no_searching_skills: "Searching skills are not allowed: say where you look."
  which_other_skill: "{reason} Which other skill?"
  good_stat_missing: "{who} has no good stat yet."
  check_of: "{of} check"
  plain_check: check
  once: once
  twice: twice
  too_few_pennies: "{who} has only {mp:penny}."
  no_pennies: "{who} has no pennies."
  kind_is: "{what} is level {level}, with {has}."
  kind_casts: "It casts {spells}."
  hit_point_count: "{hp:hit point}"
  attack_count: "{attacks:attack}"
  penny_count: "{mp:penny}"
  which_class: "Is {name} a fighter, a thief or a wizard?"
  which_good_stat: Which good stat? Strength, say, or wisdom.
  which_skill: Which skill? First aid, say, or climbing.
  which_starting_item: A ranged weapon, a rope, a lockpick or a piglet?
  only_wizards_learn: "Only wizards learn spells, and {who} is a {calling}."
  spell_known: "{who} already knows {spell}."
  spellbook_full: "A spellbook holds {most} spells."
  spell_not_known: "{who} does not know {spell}."
  no_lockpick: "{who} has no lockpick."
  not_grabbed: "{who} is not grabbed."
  which_level: "What level is the {name}?"
  cannot_breathe: "{who} can't breathe fire."
  breath_not_back: "{who}'s breath has not come back yet."
  nobody_to_breathe_on: Nobody is standing to be breathed on.
  monster_or_person: A monster, or a person?
  lunch_eaten: You have had lunch. There is only one in each delve.
  coin_takes_no_modifier: A coin takes no modifier. You can give it advantage or disadvantage.
  too_exhausted: "{who} is exhausted, and can't act until the next round."
  spell_needs_a_penny: A spell needs at least 1 penny.
