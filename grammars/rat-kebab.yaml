language: en
about: Adventurers grow by cooking and eating the dungeon. On a d20.

respellings: {md: magic dice, hd: hit dice, fd: food dice, fat: fatigue, vit: vitamins, vits: vitamins, prot: protein, flavours: flavor, flavors: flavor, proteins: protein,
  omelet: omelette}

expansion_rules:
  test: "([skill|ability] (check|test|roll)|save|saving throw)"
  they_are: "([and|as|since] (he|she|they|I|it|that) <be> [a]|who is|and|as)"
  they_have: "(with|using|[and|as|since] (he|she|they|I) (has|have|'s got|'ve got))"
  own: "[my|his|her|their]"
  magic_dice: "([magic|magical|spell] (die|dice))"
  hit_dice: "(hit (die|dice))"
  picks: >-
    (<will> (take[s]|taking|choose[s]|choosing|pick[s|ing]|(go[es]|going|opt[s]) (for|with)|want[s]|roll[s|ing] [for]|
    have|has|having|get[s]|eat[s]|select[s]|use[s]|need[s]|grab[s]|fancy|fancies|go[es]|prefer[s]|claim[s]|gain[s]|
    benefit[s] from|settle[s] (on|for)|decide[s] on|stick[s] with)|'s (taking|having|going (for|with))|would (like|prefer)|'d (like|prefer)|took|chose|picked|chosen|went (for|with))
  puts: "<will> (put[s|ting]|spend[s|ing]|split[s|ting]|divide[s]|dedicate[s]|assign[s]|appl(y|ies)|aim[s]|direct[s]|throw[s]|invest[s]|allocate[s]|devote[s]|share[s])"
  toward: "(for|on|at|versus|to|in|into|onto|toward[s]|against|to (boost|raise|improve|train|increase|build))"
  eats: "(<will> (eat[s|ing]|have|has|having|consume[s]|munch[es] [on]|snack[s] on|(tuck|dig)[s] into|chow[s] down on|dine[s] on)|[has|have|'s|'ve] (ate|eaten))"
  cooks: "(cook[s|ing|ed] [up]|make[s]|making|prepare[s]|roast[s]|fry [up]|fries|grill[s]|stew[s]|boil[s]|whip[s] up|serve[s] [up])"
  dish: "(feast|meal|dinner|supper|stew|soup|omelette|kebab[s])"
  butchers: "(butcher[s|ing]|harvest[s]|carve[s] [up]|(cut|chop)[s] up|skin[s]|gut[s])"
  larder: "[the|our] (larder|pantry)"
  to_flesh: >-
    ([(straight|direct|directly|right)] (to|on|onto|off) [the|my|his|her|their] flesh|(bypassing|ignoring|past) [my|his|her|their] grit|
    that (bypasses|ignores) grit|directly)

lists:
  help_topic:
    values: [{in: "(cooking|food|feast[s]|eating)", out: cooking}]
  book_table: {values: [classes, ingredients, skills]}
  patient_answer: {values: ["[on] {anyone:value}"]}
  ability:
    values: [strength, dexterity, {in: (constitution|con), out: constitution}, intelligence, wisdom, charisma]
  fed_stat:
    values: ["{ability:value}", attack, save]
  tested:
    values: ["{ability:value}", save, stealth, {in: (move|movement), out: move}]
  tested_answer: {values: ["[with|use|using] {tested:value}"]}
  calling_answer:
    values:
      - "{template_answer:value}"
      - {in: "(random|roll [for] it|you (choose|pick)|any|surprise me|I don't (know|mind|care))", out: by chance}
  template_answer: {values: ["[a|an|the] ({classes:value}|{new_words:value})"]}
  skill: {values: ["{skills:value}", "{new_words:value}"]}
  spell: {values: ["{spells:value}", "{new_words:value}"]}
  more_spells: {wildcard: true, spoken: "(and|,) {another_spell}", repeats: "(and|,) {another_spell}"}
  another_spell: {values: ["{spells:spell}"]}
  spell_answer: {values: ["{spell:value}"]}
  hit_dice_answer: {values: ["[level] {0..99:value} [<hit_dice>]"]}
  portions_answer: {values: ["{number:value} [portion[s]]"]}
  worth_answer: {values: ["{decimal:value}", {in: (none|nothing), out: "0"}]}
  deed:
    wildcard: true
    reader: deed
    most_words: 12
    # These begin other commands, and a slip in one must not turn it into a test.
    not_first: [attack, hit, stab, strike, shoot, kill, cast, heal, make, roll, test, cook, eat, take, butcher, give]

  score:
    values:
      - "{fed_stat:value}"
      - {in: "(fatigue|tiredness)", out: fatigue}
      - grit
      - {in: "[the] hunger", out: hunger}
      - {in: "magic (die|dice)", out: magic_dice}
      - {in: "(max|maximum) magic dice", out: max_magic_dice}
      - {in: "(max|maximum) flesh", out: max_flesh}
      - defense
      - stealth
      - {in: (move|movement), out: move}
  tiring: {values: [fatigue]}
  checks_in:
    values: [{in: strength, out: strength_checks}, {in: dexterity, out: dexterity_checks},
      {in: (constitution|con), out: constitution_checks}, {in: intelligence, out: intelligence_checks},
      {in: wisdom, out: wisdom_checks}, {in: charisma, out: charisma_checks}, {in: attack, out: attack_checks},
      {in: save, out: save_checks}]
  bonus_to:
    values: [{in: strength, out: strength_bonus}, {in: dexterity, out: dexterity_bonus},
      {in: (constitution|con), out: constitution_bonus}, {in: intelligence, out: intelligence_bonus},
      {in: wisdom, out: wisdom_bonus}, {in: charisma, out: charisma_bonus}, {in: attack, out: attack_bonus},
      {in: save, out: save_bonus}]
  any_score:
    values:
      - {in: "[current] flesh [points]", out: flesh}
      - {in: "[number of] attacks", out: attacks}
      - {in: <hit_dice>, out: hit_dice}
      - "({checks_in:value} checks|checks (in|on|for) {checks_in:value})"
      - "[temporary] {bonus_to:value} bonus"
  nature:
    values: [{in: (flesh|direct|falling), out: flesh}]
  usual_condition:
    values: [{in: "[a] ghoul", out: ghoul}]
  usual_item:
    values: [ration, wok]
  sheet_part:
    values: [{in: (abilities|ability scores), out: abilities}, {in: (templates|class|classes), out: templates}, skills, checks,
      {in: "[temporary] bonuses", out: bonuses}]

  training:
    values:
      - {in: "([<they_are>] (skilled|trained) [(in|at) (it|this)]|<they_have> [a|the|my|his|her|their] [relevant] (skill [bonus|for (it|this|that)]|training))", out: 2}
      - in: "([<they_are>|<they_have>] mastered [it|skill]|mastery|<they_are> a master|<they_have> [a|the|my|his|her|their] (mastery [bonus]|(master|mastered) skill))"
        out: 4
  trained:
    values: [{in: (skilled|trained), out: 2}, {in: (mastered|master|mastery), out: 4}]
  skill_word: {values: [{in: skill, out: 2}]}
  effort:
    values: ["{how:with}", "{training}", "(with|using) <own> {skills:skill} [skill]"]
  efforts: {wildcard: true, spoken: "{effort}", repeats: "{effort}"}
  blow:
    values:
      - "{how:with}"
      - "{training}"
      - "(with|for|using|dealing|doing) {dice:damage} [damage]"
      # Dearer, or the number of "goblin two" could as well be part of the dice.
      - {in: "{dice:damage} [damage]", metadata: {cost: 0.6}}
  flourish:
    values:
      - "(with|using) (a|an|the|my|his|her|their) ({arms:_}|bow)"
      - <unawares>
      - (together|at the same time|again)
  blows: {wildcard: true, spoken: "({blow}|{flourish:_})", repeats: "({blow}|{flourish:_})"}
  option:
    values: ["{training}"]
  trait:
    values:
      - "[with|and|of|at|that has] ({0..99:hit_dice} <hit_dice>|(<hit_dice>|level) {0..99:hit_dice}) [each|apiece]"
      - "[with|and] {1..20:attacks} attack[s] [each]"
      - "[with|and] ({number:hp} <hp>|hp {1..99:hp}) [each|apiece]"
      - "[with|and|dealing|doing] ({dice:damage} damage|damage {dice:damage})"
  traits: {wildcard: true, spoken: "{trait}", repeats: "{trait}"}
  casting:
    values:
      - "[with|using|for|spending|investing] {1..20:magic_dice} <magic_dice>"
      - {in: "(with|using|spending) a [single] <magic_dice>", out: {magic_dice: 1}}
      - {in: "(with|using|spending) both [of] <own> <magic_dice>", out: {magic_dice: 2}}
      - {in: "(with|using|spending) (all [of] <own> <magic_dice>|everything)", out: {all_in: true}}
      - "(on|at|against|targeting) {group:targets}"
  castings: {wildcard: true, spoken: "{casting}", repeats: "{casting}"}

  food_name:
    values: ["{ingredients:value}", {in: "{own_plurals:value}", metadata: {cost: 0.1}}]
  new_food: {values: ["{food_name:value}", "{new_words:value}"]}
  food_answer: {values: ["[called] {new_food:value}"]}
  food:
    values: ["[a|an|the|some|our] [sliced|chopped] {food_name:value} [meat|flesh|steak[s]]", "{stranger:value}"]
  foods: {wildcard: true, spoken: "{food}", repeats: "[and|with|plus] {food}"}
  known_foods: {wildcard: true, spoken: "{food_name}", repeats: "[meat] [and|with|plus|(together|along) with|and a (side|bit) of] [a|the|some] {food_name} [meat]"}
  mean:
    values:
      - {in: "[a|an open|the] (fire|campfire|camp fire|flame)", out: fire}
      - {in: "[some|boiling] water", out: water}
      - {in: "[some|our] (utensils|cutlery)", out: utensils}
      - {in: "([our|some] [cooking] gear|cookware|(a|the|our) (wok|pot|[frying] pan))", out: cooking gear}
      - {in: "[some] (spice[s]|seasoning|herbs|salt|pepper|ketchup)", out: spices}
  means: {wildcard: true, spoken: "(with|using|over|on|in|we have) [only|nothing but] {mean} [only]", repeats: "[and] [with|using|over|on|in] {mean}"}
  grade:
    values: [{in: (mundane|ordinary), out: mundane}, exotic, {in: "(extraordinary|extraordinarily magical)", out: extraordinary}]
  sentience:
    values: [{in: sentient, out: {sentient: true}}, {in: (not|non) sentient, out: {sentient: false}}]
  worth:
    values:
      - "[with|and] (flavor {decimal:flavor}|{decimal:flavor} flavor)"
      - "[with|and] (energy {decimal:energy}|{decimal:energy} energy)"
      - "[with|and] (mineral[s] {decimal:minerals}|{decimal:minerals} mineral[s])"
      - "[with|and] (vitamin[s] {decimal:vitamins}|{decimal:vitamins} vitamin[s])"
      - "[with|and] (protein {decimal:protein}|{decimal:protein} protein)"
      - "[with|and] {1..99:portions} portion[s]"
      - "[and] [it's] ({grade}|{sentience:with})"
  worths: {wildcard: true, spoken: "{worth}", repeats: "{worth}"}

  whole_nutrient:
    values: [{in: (flavor|taste), out: flavor}, {in: (energy|calories), out: energy}, {in: "mineral[s]", out: minerals}]
  split_nutrient:
    values: [{in: "vitamin[s]", out: vitamins}, protein]
  nutrient: {values: ["{whole_nutrient:value}", "{split_nutrient:value}"]}
  purpose:
    values: ["(for|to (get|regain|restore|recover|refill|boost)) [some|more|my|his|her|their] (grit|magic dice|save) [back]"]
  share:
    values:
      - "[all [of (it|them)|[the] dice]|everything|it all|the rest|the others|half|[evenly|equally] (between|across|among|over)] [<toward>] <own> {fed_stat:stat}"
      - "[the other] {1..9:dice} [[food] (die|dice)|d (four|six|eight)|of them] [<toward>] <own> {fed_stat:stat}"
      # Dearer, as the number usually comes first.
      - {in: "[<toward>] {fed_stat:stat} {1..9:dice}", metadata: {cost: 0.1}}
  shares: {wildcard: true, spoken: "{share}", repeats: "[and|then|plus] {share}"}
  loose_shares: {wildcard: true, spoken: "{loose_share}", repeats: "[and] [over|the other|with|then|goes|go] {loose_share}"}
  loose_share:
    values:
      - "{share:value}"
      - "[the] (remaining|last|other) {1..9:dice} [dice] [go|goes|going] [<toward>] {fed_stat:stat}"
      - "{1..9:dice} of them (go|goes|going) <toward> {fed_stat:stat}"
      - "all {1..9:dice} [of (them|the dice)|dice] [go|going] <toward> {fed_stat:stat}"
      - "[<toward>] {fed_stat:stat} (x|times|equals|gets|with|plus) {1..9:dice} [dice]"
      - "{1..9:dice} [dice] (x|times|(go|goes|going) <toward>) {fed_stat:stat}"
  even_split:
    values: ["{1..9:value} [dice] (each|apiece)", {in: "one (and|over) one", out: 1}, {in: "two (and|over|plus) two", out: 2}]
  helping:
    values:
      - "[half (to|on|for)] [the|some|my|his|her|their] {whole_nutrient:nutrient} [dice|nutrient|benefit|option] [from the feast] [{purpose:_}] [(as|for) <own> (first|second|other) (nutrient|pick|choice)]"
      - "[all [of]] [the|some|my|his|her|their] {split_nutrient:nutrient} [dice|nutrient|benefit] [from the feast] [[[and] (split[s|ting]|put[s|ting]) [it|them]|with] {shares}]"
  second_helping:
    values:
      - "(and|plus) [the|some] {whole_nutrient:second} [{purpose:_}]"
      - "(and|plus) [the|some] {split_nutrient:second} [[split] {shares:second_shares}]"

intents:
  new_character:
    topic: characters
    about: Rolls up a character, on 4d4 in order. It asks for whatever you leave out.
    examples: [new fighter called Laius, random character called Dana, new character]
    card: 1
    moments: [start]
    mood: choice
    data:
      - sentences:
          - "<make> {classes:calling} [character] [[<called>] {new_name:name} [<own_hp>]]"
          - "<make> (character|player|adventurer) [[<called>] {new_name:name} [[[who is] (a|an|the)|class] {classes:calling}] [<own_hp>]]"
          - "(add|make|create|new character) {new_name:name} [to the party] (as (a|an)|the|a) {classes:calling}"
          - "{new_name:name} (joins [the party|us|the game] as|is playing) (a|an) [new] {classes:calling}"
          - "[<make>|a|roll a] random {classes:calling} [[<called>] {new_name:name}]"
      - sentences: ["[<make>|a|roll a] random character [[<called>] {new_name:name}]"]
        slots: {calling: by chance}
      - sentences:
          - "{new_name:name} (is|will be|plays) (a|an) [new] {classes:calling}"
        metadata: {typed: true}
  swap:
    topic: characters
    about: Swaps two abilities, once.
    examples: [swap Alice's strength and wisdom]
    mood: choice
    data:
      - sentences:
          - "(swap|switch|exchange|trade) [{ally:who} <s>] {ability:abilities} (and|with|for) {ability:abilities} [around|over]"
          - "(swap|switch|exchange|trade) {ability:abilities} (and|with) {ability:abilities} (for|on) {ally:who}"
          - "{ally:who} <will> (swap[s]|switch[es]|exchange[s]|trade[s]) <own> {ability:abilities} (and|with|for) <own> {ability:abilities}"
  take_template:
    topic: characters
    about: Spends a template that a risen ability has earned.
    examples: [Alice takes a wizard template]
    mood: choice
    data:
      - sentences:
          - "({ally:who} (<picks>|gain[s]|add[s])|give {ally:who}) [a|an|the|another] {classes:calling} template"
          - "({ally:who} (<picks>|gain[s]|add[s])|give {ally:who}) (a|another|my|his|her|their) [new] template [(in|of|as) [a|an] {classes:calling}]"
  level_up:
    topic: characters
    about: Explains that there are no levels.
    examples: [Alice levels up]
    mood: event
    data:
      - sentences: ["{allies:_} (level[s] up|gain[s] a level)"]
  set_skill:
    topic: characters
    about: Puts a skill, or a mastered one, on the sheet.
    examples: [Alice is skilled in cooking, Alice masters lock picking]
    mood: choice
    data:
      - sentences:
          - "{ally:who} (<s> skill is|<be> (skilled|trained) (in|at)) {skill}"
          - "{ally:who} <be> good at {skills:skill}"
          - "(give {ally:who}|{ally:who} (has|takes|learns|gets|gains)) (the {skill} skill|the skill {skill})"
          - "{ally:who} (learn[s]|know[s]) {skills:skill}"
      - sentences: ["{ally:who} (masters|has mastered|<be> a master (of|at)) {skill}"]
        slots: {mastered: true}
  forget:
    topic: characters
    about: Takes a skill off it.
    examples: [Alice forgets cooking]
    data:
      - sentences: ["{ally:who} (forget[s] {skills:skill}|lose[s] the {skills:skill} skill)"]
  sheet_part:
    topic: sheets
    about: Reads abilities, templates, skills, checks or temporary bonuses.
    examples: [what are Alice's abilities, what checks does Alice have]
    data:
      - sentences:
          - "(<what_is>|<tell_me>) {allies:who} <s> {sheet_part:part}"
          - "(what|which|how many) {sheet_part:part} (does|do|has|have) {allies:who} (have|got)"
  test:
    topic: checks
    about: Rolls a d20 at or under a score and over fatigue. Skilled adds 2, and mastered 4.
    examples: [Alice tests strength, Alice tests dexterity skilled, Alice makes a save, Alice tries to sneak past]
    card: 1
    moments: [explore]
    data:
      - sentences:
          - "{allies:actors} <will> (test[s|ing]|check[s]|roll[s|ing]|use[s]|try|tries|save[s]|roll[s] ([a] d twenty|me|us)) [for|against|versus|on|with|under] <own> {tested:of} [score] [{efforts:with}]"
          - "{allies:actors} [<will> (<roll>|take[s]|attempt[s]|try|tries|pass|need[s]|(give|roll)[s] (me|us))] [a|an] [{trained:training}] {tested:of} <test> [{efforts:with}]"
          - "{allies:actors} <will> <roll> a [{trained:training}] (check|test) [(of|on|for|against) {tested:of}] [{efforts:with}]"
          - "[<roll>|give me] [a|an] [{trained:training}] {tested:of} <test> [{efforts:with}] [[for|from|by] {allies:actors} [{efforts:with}]]"
          - "(test|check|roll) [for|under|against] {tested:of} [{efforts:with}] [[for] {allies:actors} [{efforts:with}]]"
          - "(test|roll) [under|against] {allies:actors} <s> {tested:of} [{efforts:with}]"
          - "{allies:actors} (tries|try|attempt[s]|<be> trying) to {deed} [(with|using) <own> {tested:of}] [{efforts:with}]"
      - sentences:
          - "{allies:actors} <will> (save[s]|<roll> [a|my|his|her|their] (save|saving throw)|roll[s] to save) [(versus|against) {peril:_}] [{efforts:with}]"
          - "[<roll>] [a] (save|saving throw) (for|from) {allies:actors} [{efforts:with}]"
        slots: {of: save}
      - sentences: ["{allies:actors} <will> sneak[s] [past ({foes:_}|the guard[s])] [{efforts:with}]"]
        slots: {of: stealth}
      - sentences: ["{allies:actors} test[s] <own> attack [{efforts:with}]"]
        slots: {of: attack}
      - sentences: ["{allies:actors} test[s] <own> defense [{efforts:with}]"]
        slots: {of: defense}
      - sentences:
          - "{allies:actors} {ability:of} [{efforts:with}]"
        metadata: {typed: true}
      # As dear as asking for the number, so that it asks which was meant.
      - {sentences: ["check {allies:actors} <s> {ability:of}"], metadata: {typed: true, cost: 0.2}}
      - <<: &gist
          metadata: {typed: true, cost: 2}
          lists:
            cue: {values: [<cue>]}
            aside: {values: ["(<aside>|<cue>)"]}
            opening: {wildcard: true, spoken: <opener>, repeats: <padding>}
            pad: {wildcard: true, spoken: <padding>, repeats: <padding>}
        expansion_rules:
          cue: "(test[s|ing|ed]|check[s|ing]|roll[s|ing]|flip[s|ping]|save[s]|saving throw|throw[s])"
          aside: >-
            (<doing>|need[s]|take[s]|try|tries|attempt[s]|(see|check) (if|whether)|give[s]|get|call[s] for|
            ask|(to|must|can) pass|see if|to|for|on|against|versus|under|with|using|use[s]|from|by|
            ability|stat|score|go[es]|coin|d twenty|put[s]|bonus|applies|counts|(he|she|they) [is|'s|are|'re]|
            since|because|as|who|plus|(at|in) (this|it)|plus|(have|has) a (go|crack) at|go at|relevant|
            appropriate|level|at)
        sentences:
          - "<gist> ({cue:_} <pad>;{heroes:actors} <pad>;{tested:of} <pad>;[({efforts:with}|{trained:training}|{skill_word:training}) <pad>])"
          - "<gist> {tested:of} <pad> for {heroes:actors} <pad> [{efforts:with} <pad>]"
          - "<gist> (see|check) (if|whether) {heroes:actors} (pass[es]|make[s]) <pad> {tested:of} <pad> {cue:_} <pad>"
          - "<gist> {heroes:actors} <pad> {tested:of} <pad> {skill_word:training} <pad>"

  damage:
    data:
      - sentences:
          - "{group:targets} (<take>|<lose>) {amount} [<harm>] <to_flesh>"
          - "{group:targets} (<take>|<lose>|minus) [another] {amount} [more] [point[s] of] flesh [point[s]]"
          - "{group:targets} (<s> flesh (go[es] down|drop[s]) [by]|flesh minus) {1..99:amount}"
          - "[deal|do] {amount} [<harm>] [straight|directly] (to|on) {group:targets} <s> flesh"
          - "[deal|do] {amount} <harm> (to|on) {group:targets} <to_flesh>"
          - "(take|knock|subtract|remove|deduct) {amount} ([point[s]] (off [of]|from) {group:targets} <s> flesh|flesh [point[s]] (off [of]|from) {group:targets})"
          - "(reduce|lower) {group:targets} <s> flesh by {amount}"
          - "{group:targets} <take> {amount} damage flesh"
        slots: {nature: flesh}
      - sentences: ["{group:targets} (<lose> (a|another) (point of flesh|flesh point)|<take> a point of damage <to_flesh>)"]
        slots: {nature: flesh, amount: 1}
      - sentences: ["{group:targets} <take> {amount} [point[s] of] (grit damage|damage to <own> grit)"]
      - <<: *gist
        expansion_rules:
          cue: "(flesh|(bypass[es|ing]|ignore[s]|ignoring|skip[s|ping]|past|through) [his|her|their] grit)"
          aside: >-
            (damage|point[s]|take[s|n]|took|lose[s]|lost|suffer[s]|get[s] (hit|hurt)|hit|minus|down|
            off|from|knock|straight|direct[ly]|right|(to|on) [the|his|her|their] flesh|in|for|by|go[es]|
            wound|worth)
        sentences:
          - "<gist> {someone:targets} <pad> ({points:amount} <pad>;(damage|lose[s]|lost|take[s]|took|minus|down|hit) <pad>;{cue:_} <pad>)"
          - "<gist> [(deal|do|apply|put|mark|give) <pad>] ({points:amount} <pad>;(damage|minus|off|reduce|lower|hit|dock|subtract) <pad>;{cue:_} <pad>) [to|on] {someone:targets} <pad>"
          - "<gist> [(deal|do|apply|put|mark|give) <pad>] (damage|hit|hurt|dock|reduce|lower|flesh damage) <pad> [to|on] {someone:targets} <pad> ({points:amount} <pad>;{cue:_} <pad>)"
          - "<gist> flesh damage <pad> [to|on] {someone:targets} <pad> {points:amount} <pad>"
          - "<gist> [(deal|do|apply|put|mark|give) <pad>] {points:amount} <pad> [to|on] {someone:targets} <pad> (straight|direct[ly]|right) <pad> [to] {cue:_} <pad>"
          - "<gist> (deal|give) {someone:targets} <pad> {points:amount} <pad> (damage <pad>;{cue:_} <pad>)"
          - "<gist> (take|knock|shave|cross) <pad> {points:amount} <pad> (off|from) {someone:targets} <pad> {cue:_} <pad>"
          - "<gist> {points:amount} <pad> (off|from) {someone:targets} <pad> {cue:_} <pad>"
        slots: {nature: flesh}
  set_score:
    data:
      - sentences: ["{group:targets} <be> [now] (at|on) {score} {0..20:value}"]
  score:
    data:
      - {sentences: ["how tired <be> {allies:targets}"], slots: {score: fatigue}}
  heal:
    data:
      - sentences:
          - "(heal {group:targets} [for|by]|give {group:targets} [back]|{group:targets} (<gain>|<now> (heal[s]|recover[s]|regain[s])) [back]) {amount} [point[s] of] flesh [point[s]] [back]"
          - "(restore|add|heal) {amount} (flesh [point[s]] (to|on|for) {group:targets}|to {group:targets} <s> flesh)"
          - "{ally:_} <will> heal[s] {group:targets} (for|by) {amount} [flesh|point[s]]"
  adjust_score:
    data:
      - sentences:
          - "({group:targets} (<gain>|earn[s])|give {group:targets}) (a|another|{1..5:amount}) check[s] (in|on|for|toward[s]) {checks_in:score}"
          - "{group:targets} (gain[s]|earn[s]) (a|an|another) {checks_in:score} check"
          - "({group:targets} (pick[s] up|suffer[s]|rack[s] up)|give {group:targets}) (a|another|{1..20:amount}) [more] [point[s] of] {tiring:score} [point[s]]"
          - "(add (a|another) [point of] {score} [point] (to|for)|(add|put|mark) {1..20:amount} [more] [point[s] of] {score} (on|for)) {group:targets}"
          - "{group:targets} <s> {score} up [by] {1..20:amount}"
      - sentences: ["{allies:targets} (recover[s]|heal[s]) {1..20:amount} {tiring:score}"]
        slots: {sign: -1}
      - <<: *gist
        expansion_rules:
          cue: "(fatigued|more tired)"
          aside: "(get[s]|become[s]|by|more|point[s]|another)"
        sentences:
          - "<gist> {heroes:targets} <pad> ({cue:_} <pad>;{points:amount} <pad>)"
        slots: {score: fatigue}
  first_aid:
    topic: health
    about: A wisdom test brings someone from below 0 to 1 flesh, with the difference as fatigue.
    examples: [Alice gives first aid to Bob]
    data:
      - sentences:
          - "{ally:healer} <will> (give[s]|giving|do[es]|perform[s]|use[s]|try|tries|attempt[s]|appl(y|ies)|administer[s]|roll[s] [for]) [{trained:training}] first aid [(to|on|for) {ally:patient}] [{efforts:with}]"
          - "{ally:healer} <will> (give[s] {ally:patient} first aid|(bandage[s]|stabilize[s]|stabilise[s]|first aid[s]|patch[es] up|tend[s] to) {ally:patient}|patch[es] {ally:patient} up) [{efforts:with}]"
          - "[give|do|roll] first aid [check|roll] (to|on|for) {ally:patient} [(from|by) {ally:healer}] [{efforts:with}]"
          - "first aid [check|roll] (from|by) {ally:healer} (to|on|for) {ally:patient} [{efforts:with}]"

  add_monsters:
    topic: monsters
    about: Adds monsters from the bestiary, or any other kind with its hit dice.
    examples: [add a basilisk, add three rats, add a giant duck with two hit dice]
    card: 1
    moments: [explore]
    mood: event
    data:
      - sentences:
          - "<add> {newcomers:with} [{traits:with}] <to_fight>"
          - "(<add> {companion:with} {company:more} <to_fight>|{companion:with} {company:more} <arrive>)"
          - "{newcomers:with} <arrive> [{traits:with}]"
          - "(<add>|new) [a|an|{several:count}] (level {0..99:hit_dice}|{0..99:hit_dice} <hit_dice>) ({kind:name}|{kinds:name}|{new_kind:name}) [{traits:with}]"
          - "(new|add [a] [new]) monster [<called>] [a|an] ({kind:name}|{new_kind:name}) [{traits:with}]"
          - "add {new_kind:name} {traits:with}"
  set_damage:
    topic: monsters
    about: Changes a monster's damage.
    examples: [set the basilisk's damage to a d ten]
    data:
      - sentences: ["(set|change) {foes:targets} <s> damage to {amount:damage}"]
  attack:
    topic: fights
    about: Tests attack, and deals a d6 unless you name the dice.
    examples: [Alice attacks the basilisk, Alice attacks rat two, Alice attacks the basilisk with a d eight]
    card: 1
    moments: [fight]
    data:
      - sentences:
          - "[both] {allies:actors} [both|all|together] <will> (<strikes>|<shoots>) {foe:target} [{blows:with}]"
          - "{allies:actors} [both|all] <will> (attack[s] [them]|swing[s]|(make[s]|roll[s]) [an] attack [roll]|roll[s] to (hit|attack)) [{blows:with}]"
          - "[roll|make] [an] attack [roll] [for|from|by] {allies:actors} <against> {foe:target} [{blows:with}]"
          - "(attack|hit|stab|finish off) {foe:target} [with {allies:actors}]"
          - "{foe:target} (is|get[s]) attacked by {allies:actors} [{blows:with}]"
      - sentences: ["{allies:actors} <will> (<finishes>|<backstabs> [{foe:target}]) [{blows:with}]"]
      - sentences:
          - "{allies:actors} (versus|v|against) {foe:target} [{blows:with}]"
        metadata: {typed: true}
  defend:
    topic: fights
    about: Monsters attack, and their targets test defense.
    examples: [the basilisk attacks Alice, rat one attacks Alice, the rats attack Alice for a d four]
    card: 1
    moments: [fight]
    data:
      - sentences:
          - "{foes:attackers} <will> <mauls> {allies:targets} [[only] {times}] [{blows:with}]"
          - "{foes:attackers} (<will> (attack[s]|strike[s])|hit[s]) [back] [{blows:with}]"
          - "{allies:targets} (<be> [being|getting]|get[s]|got) (attacked|bitten|clawed) by {foes:attackers} [{blows:with}]"
        slots: {for_monster: true}
      - sentences:
          - "{allies:targets} <will> <defends> [[against|from|versus] {foes:attackers}] [{blows:with}]"
          - "[roll|make] [a] defense (roll|test|check|for) [for] {allies:targets} [(against|versus|v|from) {foes:attackers}] [{blows:with}]"
      - sentences:
          - "{foes:attackers} (versus|v) {allies:targets}"
        metadata: {typed: true}
  cast:
    topic: magic
    about: Rolls magic dice, which come back on 1 to 3. Heal adds the sum to its target's flesh.
    examples: [Alice casts sleep with two magic dice, Alice casts heal on Bob, Alice casts sleep on the basilisk]
    card: 1
    data:
      - sentences:
          - "{ally:caster} <will> cast[s|ing] [a|the] {spell} [spell] [{castings:with}]"
          - "{ally:caster} <will> cast[s] a spell [{castings:with}]"
          - "{ally:caster} <will> cast[s] [a] {1..20:magic_dice} <magic_dice> {spell} [spell] [{castings:with}]"
          - "{ally:caster} <will> (put[s]|invest[s]|spend[s]|use[s]) {1..20:magic_dice} <magic_dice> (into|in|on|to cast|for) [a|the] {spell} [spell] [{castings:with}]"
          - "cast {spell} [(for|as) {ally:caster}] [{castings:with}]"
          - "{spells:spell} [spell] (on|at) {foes:targets}"
      - {like: loosely_cast}
      - {like: put_to_sleep}
      - {like: read_the_scroll}
      - sentences: ["{ally:caster} <will> <reads_scroll> [(at|on) {group:targets}]"]
        slots: {scroll: true}
  learn:
    topic: magic
    about: Writes a spell on the sheet.
    examples: [Alice learns sleep]
    data:
      - sentences:
          - "{ally:who} <now> (learn[s|ed]|know[s]) {spells:spell} [{more_spells:more}]"
          - "{ally:who} <now> (learn[s|ed]|know[s]) (the spell {spell}|the {spell} spell)"
  spells:
    topic: magic
    about: Lists spells and magic dice.
    examples: [what spells does Alice know]
    data:
      - sentences:
          - "((what|which) spells (does|do) {ally:who} (know|have)|(does {ally:who} have|has {ally:who} got) any (spells|magic)) [left]"
          - "((<what_is>|<tell_me>) {ally:who} <s> (spells|spellbook|spell book)|what can {ally:who} cast)"

  encounter_check:
    topic: exploring
    about: Rolls the encounter die. A 2 gives everyone 1 fatigue.
    examples: [roll the encounter die]
    card: 1
    moments: [explore]
    mood: any
    data:
      - sentences:
          - "[<we>] [<throw>|rolls|rolling|check|run|roll (on|for)] [a|an|the|another] ([overloaded|random|dungeon] encounter|hazard) (die|dice) [roll|time]"
          - "give the encounter (die|dice) a (roll|throw|go)"
          - "(check|roll|test) [for] [a|an] ([random] encounter[s]|(wandering|random) monster[s])"
          - "[<throw>] [a|an|the] ([random] encounter|wandering monster) (check|roll)"
          - "[any|is there a] (random encounter[s]|wandering monster[s])"
      - <<: *gist
        expansion_rules:
          cue: >-
            ((encounter[s]|hazard) (die|dice|roll|check|d six)|(random|wandering) (encounter[s]|monster[s])|
            (roll|check|die|dice) [for] [a|an|the|any] encounter[s])
          aside: >-
            (<doing>|check[ing]|test|toss|throw|run|see (if|whether)|find out if|for|on|any|random|
            wandering|get|meet|run into|(turn|show)[s] up|coming|around|nearby|coin|die|dice|give|
            another|is there|are there|chance|happens|chuck|see what|say[s]|overloaded|go|next|encounter|
            to|with|there|go|give it|spin|whirl|what|get[s]|bring[s]|turn[s] up|hit|come[s] up|again|
            land[s]|if|whether)
        sentences:
          - "<gist> {cue:_} <pad>"
  rest:
    topic: exploring
    about: Ends temporary bonuses. Only food heals.
    examples: [we rest]
    once: true
    remark: wish
    data:
      - sentences:
          - "<we> <will> (rest[s]|sleep[s]|camp[s]|make[s] camp|stop[s] to rest) [for the night|here]"
          - "([[<we>] (take[s]|have|has|get[s])] [a|some] [short|long] (rest|sleep)|[we] take a break|make camp)"
          - "[<we>] (sleep|rest|camp) (for the night|overnight|(until|till) morning)"
  eat_rations:
    topic: cooking
    about: Clears fatigue.
    examples: [eat rations]
    once: true
    remark: wish
    data:
      - sentences:
          - "[[{allies:eaters}|they|you] ([(stop[s]|sit[s] down|rest[s]) (and|to)] <eats>|(break[s]|get[s]|pass|hand|share) out|(stop[s]|break[s]) for|(tuck|dig)[s] into|use[s]|crack open)] [some|our|the|their|its|my|his|her|some of (our|the|their)] [a meal of|trail|dry] (rations|preserved food)"
          - "[{allies:eaters}] <eats> [a|one] ration [each]"
          - "rations (for {allies:eaters}|all (round|around))"
          - "ration[s] (time|break)"
        metadata: {cost: -0.1}
      - <<: *gist
        expansion_rules:
          cue: "ration[s]"
          aside: >-
            (<all_of_us>|eat[s|ing]|ate|having|take[s]|use[s] [up]|consume[s]|munch[es]|chew[s]|snack[s]|
            nibble[s]|(dig|tuck)[s] (in|into)|(break|get|pass|hand|share|dish|crack|bring|pull)[s] (out|open|round|around|into)|
            open[s]|stop[s]|sit[s] [down]|break|make do with|for|to|on|trail|travel|dried|dinner|lunch|
            meal|tonight|do|quick|bit|round|each|supplies|pack[s]|live[s] on|get[s] into|settle[s] for|
            stick[s] (to|with)|go[es] with|feed|chow[s] down|tuck in)
        sentences:
          - "<gist> {cue:_} <pad>"
  cook:
    topic: cooking
    about: Makes a feast of two ingredients, which heals flesh and fatigue.
    examples: [cook a feast of basilisk and shambling mound, cook rat and mushroom with fire and spices]
    card: 1
    moments: [explore]
    data:
      - sentences:
          - "[<we>|{ally:_}] <will> <cooks> [us|ourselves] [[a|an|the|some] <dish> [of|with|from|out of|using]] {foods:ingredients} [together|<dish>|(into|for|as) [a] <dish>] [{means}] [for {allies:eaters}]"
          - "[<we>] <will> ([(have|has|having|eat[s]) [a]|a|new] (feast|meal) [on|of|with|from|made (of|from|with)]|(dine[s]|feast[s|ing]) on|having) {foods:ingredients} [{means}] [for {allies:eaters}]"
          - "[a] {foods:ingredients} (feast|for dinner) [{means}]"
          - "[<we>] <will> turn[s] {foods:ingredients} into a <dish> [{means}]"
          - "[<we>] <will> (cook[s]|make[s]|prepare[s]|have) a (feast|meal) [{means}]"
      - <<: *gist
        expansion_rules:
          cue: >-
            (<cooks>|<dish>|cook|cooking|(throw|put|toss)[s] together|rustle[s] up|knock up|combine|
            mix|bake[s]|recipe|ingredients|menu)
          aside: >-
            (<all_of_us>|up|with|from|out|using|use|into|in|for|on|as|together|made|big|nice|tonight|
            pot|having|eat|do|turn|new|get)
        sentences:
          - "<gist> ({cue:_} <pad>;{known_foods:ingredients} <pad>)"
  take_nutrient:
    topic: cooking
    about: Takes one or two nutrients from the feast. Vitamins and protein can be split between stats.
    examples: [Alice takes energy and vitamins for wisdom, "Alice takes protein, two for strength and two for attack"]
    card: 1
    mood: choice
    data:
      - sentences:
          - "{allies:who} [<picks>|<puts>|<s> [(pick|choice) is]] {helping:with} [{second_helping:with}]"
          - "[roll|take|give|pick|choose|it's] [the] {whole_nutrient:nutrient} [dice|roll] [{second_helping:with}] (for|to) {allies:who}"
          - "[roll|put|split|take|give|pick|choose] [the] {split_nutrient:nutrient} [dice|roll] ((for|to) {allies:who} [[split] {shares}]|{shares} [{second_helping:with}] for {allies:who}|<toward> {allies:who} <s> {shares})"
          - "{allies:who} (<picks>|<puts>) {shares} (from|with|using|for) [the|my|his|her|their] {split_nutrient:nutrient} [dice]"
          - "{allies:who} (<picks>|<puts>) all [of] <own> {1..5:_} {split_nutrient:nutrient} dice {shares}"
          - "{allies:who} (<picks>|<puts>) {1..9:first_dice} {split_nutrient:nutrient} [die|dice] {shares}"
          - "{allies:who} (<picks>|<puts>) [the] {split_nutrient:nutrient} {1..9:each} [dice] each {shares}"
          - "[all [of]] {allies:who} <s> {split_nutrient:nutrient} [dice] [all] go[es] {shares}"
          - "{allies:who} (refill[s]|regain[s]|restore[s]|recover[s]) <own> (grit|magic dice) (with|from) [the] {whole_nutrient:nutrient}"
          - "(give|roll|put|split|spend|use) {allies:who} <s> {helping:with} [{second_helping:with}]"
        metadata: {cost: -0.1}
      - <<: *gist
        expansion_rules:
          aside: >-
            (<picks>|<puts>|give|take|pick|choose|roll|go|for|to|as|with|on|choice|nutrient|option|
            benefit|dice|die|all|feast|meal|from|opt[s]|after|down|put|mark|use|spend|split|it'll be|
            equals|reckons|think[s]|he|she|they|boost|{purpose:_}|do|does|say[s]|vote[s]|order[s]|
            ask[s] for|bag[s]|call[s]|(get[s]|regain[s]|restore[s]|recover[s]|refill[s]|top[s] up|recharge[s]) [some|his|her|their] (magic dice|grit) [back]|
            using|savor[s]|savour[s]|enjoy[s]|focus[es] on|concentrate[s] on|plump[s] for|draw[s]|
            absorb[s]|extract[s]|magic dice|grit)
        sentences:
          - "<gist> ({heroes:who} <pad>;{whole_nutrient:nutrient} <pad>)"
      - <<: *gist
        expansion_rules:
          aside: >-
            (<picks>|<puts>|give|take|pick|choose|roll|go|for|to|as|with|on|choice|nutrient|option|
            benefit|dice|die|all|feast|meal|from|opt[s]|after|down|put|mark|use|spend|split|it'll be|
            equals|reckons|think[s]|he|she|they|boost|{purpose:_}|into|in|toward[s]|go[es]|going|train[s]|
            raise|improve|work[s] on|build[s] [up]|boost[s]|using|via|between|splitting|putting|dump[s]|
            pour[s]|sink[s]|everything|whole|lot|do|does|aim[s]|point[s]|them|toward[s]|bulk[s] up|
            beef[s] up|pump[s] [up]|focus[es] [on]|feed[s]|channel[s]|commit[s]|stick[s]|try|tries|
            sharpen[s]|develop[s]|increase[s]|attempt[s]|improving|boosting|training|raising)
        sentences:
          - "<gist> ({heroes:who} <pad>;{split_nutrient:nutrient} <pad>;{shares} <pad>)"
      - <<: *gist
        expansion_rules:
          aside: "(<picks>|<puts>|for|split|with|dice|do|does)"
        sentences:
          - "<gist> ({heroes:who} <pad>;{split_nutrient:nutrient} <pad>) {even_split:each} <pad> {shares} <pad>"
          - "<gist> ({heroes:who} <pad>;{split_nutrient:nutrient} <pad>) {shares} <pad> {even_split:each} <pad>"
          - "<gist> ({heroes:who} <pad>;{split_nutrient:nutrient} <pad>) {loose_shares:shares} <pad>"
  who_has_not_chosen:
    topic: cooking
    about: Says who has nutrients left to take.
    examples: [who hasn't chosen]
    data:
      - sentences:
          - "who (hasn't|has not|'s not) (chosen|picked|eaten) [their] [nutrients] [yet]"
          - "who ([still] (needs|has)|(is|'s) (left|still|yet)) to (choose|pick|eat) [nutrients]"
          - "has (everyone|everybody) (chosen|picked|eaten)"
  menu:
    topic: cooking
    about: Says the feast's nutrients again.
    examples: [what is in the feast]
    data:
      - sentences:
          - "<what_is> (in (the|this|our) (feast|meal)|on the menu|for dinner)"
          - "(<what_is>|<tell_me>) (the|this) (feast|meal) <s> (nutrients|{nutrient:_})"
          - "how much {nutrient:_} (is in the feast|does the feast have)"
  set_feast:
    topic: cooking
    about: Overrules a rank or the food die.
    examples: [set the feast's vitamins to four, set the food die to a d eight]
    data:
      - sentences: ["(set|change) [the] (feast|meal) <s> {nutrient:part} to {0..9:value}"]
      - sentences: ["(set|change) [the] (food|feast <s>) (die|dice) to [a] [d] {2..20:value}"]
        slots: {part: die}
  eat_sentient:
    topic: cooking
    about: Adds a point of the Hunger, and makes its check.
    examples: [Alice eats something sentient]
    data:
      - sentences:
          - "{allies:eaters} (<eats>|feast[s] on|devour[s]) ([(something|someone|somebody) [that <be>|that was]|a|some|the [(flesh|meat) of a]] (sentient|intelligent) [creature|being|flesh|meat|thing|race|monster|food]|a person|someone|somebody|human flesh)"
          - "{allies:eaters} (succumb[s]|give[s] in) to the hunger"
      - <<: *gist
        expansion_rules:
          cue: "(sentient|sapient|intelligent (creature|being|monster))"
          aside: >-
            (<eats>|ate|eaten|eating|devour[s|ed]|consumed|swallow[s|ed]|chow[s|ed] down|feast[s|ed]|
            dine[s|d]|had|take[s] a bite|something|someone|creature|being|thing|meat|flesh|food|meal|
            monster|on|was|mark|for|as|having|gone|by)
        sentences:
          - "<gist> {heroes:eaters} <pad> (<eats>|ate|eaten|eating|devour[s|ed]|consumed|swallow[s|ed]|chowed down|feast[s|ed]|dined|had|take[s] a bite) <pad> {cue:_} <pad>"
          - "<gist> {cue:_} <pad> (meal|meat|food|flesh|eaten) <pad> {heroes:eaters} <pad>"
          - "<gist> {heroes:eaters} <pad> {cue:_} <pad> (meal|meat|food|flesh) <pad>"
  butcher:
    topic: cooking
    about: Puts dead monsters in the larder. From then on a feast uses up portions.
    examples: [butcher the basilisk, butcher everything]
    card: 1
    data:
      - sentences:
          - "[<we>|{ally:_}] <will> <butchers> [all] [the|that|{1..20:count}] [dead] ({food_name:name}|{kind:name}|{kinds:name}) [(for|into) {1..99:portions} portion[s] [each]]"
          - "[<we>|{ally:_}] <will> <butchers> (everything|it|them [all]|[all] the (dead|monsters|bodies|corpses))"
        metadata: {cost: -0.1}
      - sentences: ["[<we>|{ally:_}] <will> <butchers> ((a|an) {food_name:name}|{kind:name} {1..20:_}) [(for|into) {1..99:portions} portion[s]]"]
        slots: {count: 1}
  stock:
    topic: cooking
    about: Adds portions to the larder, takes them out, or sets their number.
    examples: [add three portions of mushroom, throw away two portions of rat]
    data:
      - sentences:
          - "(add|put|store|<we> (find|found|gather[s]|forage[s]|get[s]|buy[s])) {1..99:portions} portion[s] [of] {new_food:name} [(to|in|into) <larder>]"
          - "(add|put) [some|{1..99:portions}] {food_name:name} (to|in|into) <larder>"
          - "<we> (gather[s]|forage[s]) [some|{1..99:portions}] {food_name:name}"
        metadata: {cost: -0.1}
      - sentences: ["(remove|take|discard|throw (away|out)) {1..99:portions} portion[s] [of] {food_name:name} [(from|out of) <larder>]"]
        slots: {change: remove}
      - sentences: ["(set [the] {food_name:name} portions to {0..99:portions}|we have {0..99:portions} portion[s] of {food_name:name})"]
        slots: {change: set}
  larder:
    topic: cooking
    about: Lists the portions.
    examples: [what is in the larder]
    data:
      - sentences: ["(<what_is> in|<tell_me>) <larder>", "(what (food|ingredients)|how (many portions|much food)) (do we have|have we got) [left]", what can we (cook|eat)]
  drop_larder:
    topic: cooking
    about: Stops counting portions.
    examples: [stop keeping a larder]
    data:
      - sentences: ["stop (keeping (a|the) larder|(counting|tracking) portions)"]
  set_ingredient:
    topic: cooking
    about: Makes an ingredient or changes one. With no numbers given, it asks for them.
    examples: ["new ingredient called cave squid, flavor two, protein one point five, mundane", minotaur is sentient]
    data:
      - sentences:
          - "(new|(add|create|define|make) [a|an] [new]) [{grade}] [{sentience:with}] ingredient [<called>] {new_food:name} {worths:with}"
          - "([the] {food_name:name} (is|are|has|gives|yields)|(set|change) [the] [ingredient] {food_name:name} [to]) {worths:with}"
        metadata: {cost: 0.1}
      - sentences: ["(new|(add|create|define|make) [a|an] [new]) [{grade}] [{sentience:with}] ingredient [[<called>] {new_food:name}]"]
        slots: {guided: true}
  nutrition:
    topic: cooking
    about: Says what an ingredient is worth.
    examples: [how nutritious is rat]
    data:
      - sentences:
          - "(how nutritious (is|are)|<what_is> the nutrients (of|in|for)|what nutrients are in) [a|an|the] {food_name:name}"
          - "how many portions (does|do|in|from) [a|an|the] {food_name:name} [yield|give]"
          - "(is|are) [a|an|the] {food_name:name} sentient"

replies:
  new_character: "{who} is {calling}, with {flesh} flesh."
  scores: "{scores:commas}."
  may_swap: {normal: You may swap two of them.}
  swapped: "{who} now has {scores}."
  template_waits: "A {bent} template is still to be chosen."
  template_earned:
    brief: "That earns a {bent} template."
    normal: "That earns a {bent} template. You can say: {who} takes a {example} template."
  can_hold: "{who} can hold {most:magic die}."
  skilled: "{who} is skilled in {skill}."
  masters: "{who} has mastered {skill}, which fills 2 skill slots."
  forgets: "{who} forgets {skill}."
  has: "{who} has {what}."
  beast: "{who} has {hit_dice:hit die} and {attacks:attack}."
  over_the_cap: {normal: "That is over the usual limit of {cap}."}
  at_the_cap: "{who}'s {stat} can rise no further."
  rises: "{who}'s {stat} rises to {value}!"
  rolled_against: {normal: "{face} against {target}."}
  too_tired: {brief: Too tired., normal: "{face} is not over fatigue {fatigue}."}
  passes: "{who} passes the {of}."
  fails: "{who} fails the {of}."
  hits_for: "{who} hits {target} for {amount}."
  grit_left: "{who} has {grit} grit left."
  flesh_left: "{who} has {flesh} flesh left."
  flesh_at: "{who} is at {flesh} flesh."
  flesh: "{who} has {flesh} of {max_flesh} flesh."
  grit_and_flesh: "{who} has {grit}, and {flesh} of {max_flesh} flesh."
  grit_and_no_flesh: "{who} has {grit}, and is at {flesh} flesh."
  fatigue_is: "Fatigue is {fatigue}."
  falls: {brief: "{who} is unconscious.", normal: "{who} is unconscious, and needs first aid.", sound: fall}
  aided: "{who} brings {patient} round, with {flesh} flesh and {fatigue} fatigue."
  not_aided: "{who}'s first aid fails. {patient} stays at {flesh} flesh."
  casts: "{who} casts {spell} with {dice:die}, for a sum of {sum}."
  mishap: "Doubles: a mishap!"
  doom: "Triples: a doom!"
  magic_dice_left: "{dice:magic die} left."
  met_wary: They are wary.
  met_friendly: They are friendly.
  advice_on_healing: Cook a feast from what you have killed, drink a healing potion, or tend a friend's wounds. Supper at the inn heals everything.
  advice_on_dying: Below 0 flesh you are unconscious, and need first aid. At minus your constitution you die.
  advice_on_butchering: "What you kill, you can eat. Say: butcher everything. Then cook a feast of any two ingredients."
  advice_on_stats: Your 6 abilities are rolled when you are made. For a test I roll a d20 under the one that fits, and count your skills.
  advice_on_health: Damage takes your grit first, and then your flesh. Below 0 flesh you are unconscious. A feast brings both back.
  advice_on_levels: Each job done earns everyone a template of any class, up to 4, to take in town. Feasts raise your abilities.
  advice_on_weapons: Say who attacks, and I roll. Everyone has one attack a turn, and a weapon deals a d6. A harmful spell deals the sum of its dice.
  flame_burns: You have a flame lit. It lasts until the encounter die shows 3.
  no_flame: You have no flame lit, but can see well enough. A torch lasts until the encounter die shows 3.
  own_advice: {last: true, normal: "What you kill, you can eat. Afterwards, say: butcher everything."}
  hazard_encounter: "On a 1, an encounter! Something is coming."
  hazard_fatigue: "On a 2, everyone gains 1 fatigue."
  hazard_expiry: "On a 3, something runs out, such as a torch or a spell."
  hazard_change: "On a 4, the place changes around you."
  hazard_clue: "On a 5, you find a clue to what is near."
  hazard_advantage: "On a 6, things go your way, and you gain an advantage."
  fatigues: {normal: "{fatigues}."}
  butchered: "You get {portions:portion} from {what}."
  sentient_warning: It was sentient, so eating it brings the Hunger.
  larder: "The larder has {what}."
  no_larder: You keep no larder, so portions are not counted.
  rations: You eat rations, and all fatigue is gone.
  rations_eaten: "Rations for {who}. Their fatigue is gone."
  rested: {brief: You rest., normal: "You rest. To recover, eat rations or cook a feast."}
  bonuses_end: The last feast's bonuses end.
  ghouls_go_without: "Nothing for {who}: a ghoul can't eat that."
  feast: "A feast of {ingredients}: {ranks:commas}, on a d{die}."
  feasted: {normal: "Flesh and fatigue are healed for {who}."}
  pick_nutrients: {normal: Pick two nutrients each.}
  hunger_grows: "{who}'s hunger is now {hunger}."
  resists_hunger: "{who}'s hunger is now {hunger}. With a roll of {face}, {who} is no ghoul yet."
  turns_ghoul: {brief: "{who}'s hunger is now {hunger}. With a roll of {face}, {who} becomes a ghoul!", sound: fall}
  grit_rolled: "{who} now has {grit} grit."
  no_nutrient: "{who} gains nothing: the feast has no {nutrient}."
  minerals: "{who} gains {gained:magic die}, and has {dice}."
  minerals_full: "{who} gains nothing, and can hold no more than {dice:magic die}."
  minerals_wasted: "{who} gains nothing: only spellcasters hold magic dice."
  check_won: "{who} rolls {total} for {stat}: a check, {checks} of {needed}."
  check_missed: {brief: "No check in {stat} for {who}.", normal: "{who} rolls {total} against {stat} {score}: no check."}
  bonus_won: {brief: "Plus {bonus} to {stat}.", normal: "Matching dice give plus {bonus} to {stat} until the next meal."}
  dice_unused: "That leaves {dice:die} unused."
  two_to_choose: "{who} has two to choose."
  one_to_choose: "{who} took {had}, and has one more."
  all_chosen: Everyone has chosen.
  of_a_1: a 1
  of_becoming_a_ghoul: becoming a ghoul
  party_term_ghoul: a ghoul
  party_term_hp: hp
  some_grit: "{grit} grit"
  no_grit: no grit
  template_count: "{count:{calling} template}"
  none_of: "no {part}"
  mastered_skill: "mastered {skill}"
  plain_skill: "{skill}"
  bonus_to: "plus {bonus} to {stat}"
  checks_in: "{count} of {needed:check} in {stat}"
  a_save: save
  test_of: "{of} test"
  fatigue_of: "{who} is at {fatigue}"
  portions_of: "{portions:portion} of {food}"
  too_few_magic_dice: "{who} has only {dice:magic die}."
  no_magic_dice: "{who} has no magic dice."
  everyone: everyone
  kind_is: "{what} has {hit_dice:hit die}."
  worth_of: "{worth} {of}"
  food: "As food, {name} is {grade}, with {worths}."
  sentient_food: "As food, {name} is {grade} and sentient, with {worths}."
  food_yields: "One yields {portions:portion}."
  class_earned: "{name} templates are earned when a {bent} ability rises."
  class_always_earned: "{name} templates are earned when any ability rises."
  class_casts: Each holds 1 magic die.
  hunger_never_falls: The Hunger never goes down.
  no_levels: "There are no levels in Rat-Kebab. Cook a feast: an ability that rises earns a template."
  which_class: "What class is {name}? Fighter, say, or thief, or wizard."
  swap_takes_two: A swap takes two different abilities.
  swapped_already: "{who} has already had the one swap."
  which_template: In which class?
  too_many_templates: "{who} already has {most} templates."
  no_template_owed: "{who} is owed no template. One comes when an ability rises."
  too_many_skills: "A sheet holds {most} skills."
  lacks_skill: "{who} has no skill in {skill}."
  other_template_owed: "{who} is owed a {owed} template, and {name} is {bent}."
  which_ability: With which ability?
  first_aid_not_needed: "First aid only helps below 0 flesh, and {who} has {flesh}."
  how_many_hit_dice: "How many hit dice has the {name}?"
  unknown_ingredient: "I have no nutrients for {name}. You can say: new ingredient called {name}."
  too_many_ingredients: "I keep up to {most} ingredients, with names of up to {longest} letters."
  still_alive: "{who} is still alive."
  nothing_to_butcher: There is nothing to butcher.
  how_many_portions: How many portions?
  too_few_portions: "The larder has {count:portion} of {name}."
  which_ingredient_name: What is the ingredient called?
  yield_too_small: An ingredient yields at least 1 portion.
  which_worth: "What does it give for {missing}?"
  magic_dice_out_of_range: "A spell takes from 1 to {most} magic dice."
  no_spells: "{who} knows no spells."
  spellbook_full: "A spellbook holds {most} spells."
  all_tire: Everyone gains 1 fatigue.
  nothing_stirs: All is quiet.
  learns: "{who} learns {spell}."
  on_whom: On whom?
  no_feast: There is no feast. Cook one first, from two ingredients.
  nobody_to_eat: Nobody is there to eat. Make a character first.
  ghoul_cannot_eat: A ghoul can't eat normal food.
  which_ingredients: Which two ingredients?
  feast_takes_two: A feast takes exactly two different ingredients.
  feast_needs_means: A feast needs two of fire, water, utensils, cooking gear and spices.
  larder_lacks: "The larder has no {choices:or}."
  too_many_mouths: "That is only {count:portion}, and {mouths} are eating."
  no_share: "{who} has no share in this feast."
  nutrients_taken: "{who} has already taken {things}."
  nutrient_taken: "{who} can take {nutrient} only once. The two nutrients must differ."
  nutrient_does_not_feed: "{nutrient} can only go to {choices:or}."
  too_few_food_dice: "The feast gives only {count:die} of {nutrient}."
  no_dice_left: "That leaves no dice for {stat}."
  which_share: "{nutrient} for {choices:or}?"
