language: en
about: Tomb robbers with dragon's blood, and the most to master. On a d20.

respellings:
  tn: target number
  dc: target number
  md: mana dice
  hd: hit dice
  ac: armor class
  gp: gold
  enc: encumbrance
  encumb: encumbrance
  ft: feet
  hr: hour
  hrs: hours
  min: minutes
  coop: cooperation
  encumberance: encumbrance
  travelled: traveled
  travelling: traveling
  storey: story

homophones: {prey: pray, preys: prays, horde: hoard, hordes: hoards, manner: mana, manna: mana, moral: morale, brake: break}

expansion_rules:
  own: "(my|his|her|their)"
  tn: "(target [number]|difficulty)"
  test: "(check|test|roll|save|saving throw)"
  tests: "(roll[s|ing]|test[s|ing]|check[s]|save[s])"
  makes: "(<roll>|take[s]|attempt[s]|try|tries|need[s])"
  versus: "(against|versus|v)"
  mana: "([mana|magic] (die|dice)|mana)"
  gold: "(gold [piece[s]|coins]|pieces of gold|xp)"
  hoard: "(hoard|treasure|stash)"
  cooperation: "(cooperation|co operation|co op) [point[s]]"
  hd: "hit (dice|die)"
  us: "[({allies:who}|the group|they|you) <will>]"
  rest: "(rest[s|ing] [up]|(take[s]|have|has) a (rest|break|breather)|stop[s]|sit[s] down|catch[es] (our|<own>) breath)"
  break: "(rest|break|breather)"
  spend: "(take[s]|have|has|spend[s]|get[s])"
  haven: "([a|the|our] ([safe] haven|safe house|inn)|town)"
  light: "[the|our] [holy] light [clock]"
  maneuver: "[combat] maneuver"
  flees: "(flee[s|ing]|(run[s|ning]|get[s]|back[s]|break[s]|slip[s]) (away|off)|run[s]|retreat[s]|escape[s]|bolt[s]|disengage[s]|withdraw[s]|leg[s] it|(do|does) a runner|(make[s] a (run|break)|run[s]) for it)"
  template: "(template|feature|path|variant)"
  choose: "(take[s]|pick[s]|choose[s]|gain[s]|get[s]|select[s])"

lists:
  target_answer: {values: ["[<tn>|against] [is] [a|an] {1..40:value}"]}
  hit_dice_answer: {values: ["[level|<hd>] {0..99:value} [<hd>]"]}
  profession_answer:
    values:
      - "[a|an|the] [former] {professions:value}"
      - {in: "(random|roll [for] [it]|you (choose|pick)|any|surprise me|I don't (know|mind|care))", out: by chance}
  book_table: {values: [professions, talents, {in: goblin gifts, out: gifts}]}
  species:
    values: [{in: (mortal|human), out: mortal}, {in: (dragon|draconic|dragon blood), out: dragon}, goblin]
  species_answer: {values: ["[a|the] {species:value}"]}
  element: {values: [acid, fire, stone, storm]}
  spell: {values: ["{spells:value}", "{new_words:value}"]}
  spell_answer: {values: ["{spell:value}"]}
  power: {values: ["{talents:value}", "{gifts:value}"]}
  known_item: {values: [{in: "{gear:value}", metadata: {cost: 0.2}}]}
  treasure: {values: ["{treasures:value}", "{new_words:value}"]}
  deed:
    wildcard: true
    reader: deed
    most_words: 10
    # These begin other commands, and a slip in one must not turn it into a check.
    not_first: [attack, hit, stab, strike, shoot, kill, slash, swing, bite, cast, heal, make, roll, test, flee, use, help]
  coins:
    values:
      - "{1..99:value} coin[s]"
      - {in: a coin, out: 1}
      - {in: (half a coin|a half coin), out: 0.5}
      - {in: (a coin and a half|one and a half coins), out: 1.5}
  minutes:
    values:
      - "{1..90:value} minute[s]"
      - {in: "(half an hour|[a] half hour)", out: 30}
      - {in: (an|one) hour, out: 60}
  # A rest of this length includes its meal.
  long_minutes: {values: ["{30..90:value} minutes", {in: half an hour, out: 30}, {in: (an|one) hour, out: 60}]}

  harm_score:
    values: [stress, {in: "wound[s]", out: wounds}, fatigue]
  bonus_score:
    values: [skill, stealth, move, {in: (willpower|will power), out: willpower}, attack, save, {in: "armor [class]", out: armor}]
  score:
    values:
      - "{harm_score:value}"
      - "{bonus_score:value} bonus"
      - luck
      - encumbrance
      - alignment
      - {in: "doom[s]", out: dooms}
      - {in: <cooperation>, out: cooperation}
      - {in: "(max|maximum) <cooperation>", out: max_cooperation}
      - {in: "(mana [die|dice]|magic (die|dice))", out: mana_dice}
      - {in: "(max|maximum|total) (mana [die|dice]|magic dice)", out: max_mana_dice}
      - {in: (hoard|<gold>), out: hoard}
      - {in: "coin[s]", out: coin, metadata: {cost: -0.1}}
  any_score:
    values:
      - "{bonus_score:value} [<tn>]"
      - level
      - speed
      - {in: <hd>, out: hit_dice}
      - {in: "[number of] attacks", out: attacks}
      - {in: "wound[s] <tn>", out: wound_tn}
      - {in: stress <tn>, out: stress_tn}
      - {in: encumbrance <tn>, out: encumbrance_tn}
      - {in: dragon <tn>, out: dragon_tn}
      - {in: days without food, out: days_hungry}
  nature:
    values: [{in: (fall|falling), out: fall}]

  burden:
    values: [{in: "wound[s]", out: wound}, stress, encumbrance, {in: (dragon <tn>|gold lust|goldlust), out: dragon}]
  bonus:
    values:
      - {in: (stealth|sneak), out: stealth}
      - {in: (acrobatics|acrobatic), out: acrobatics}
      - {in: (climb|climbing), out: climbing}
      - {in: (move|movement), out: move}
      - {in: (willpower|will power), out: willpower}
      - luck
      - save
  tested:
    values:
      - "{burden:against} [<tn>]"
      - "{bonus:of}"
      - {in: (skill|skilled), out: {skilled: true}}
      - {in: "skilled ({bonus:of}|{burden:against})", out: {skilled: true}}
  dark:
    values: [{in: "(in the dark|without light)", out: {dark: true}}]
  skilled:
    values: [{in: "(skilled|(with|using|adding|plus) [<own>] skill [bonus]|(on|as|with) a skilled roll)", out: {skilled: true}}]
  to_beat:
    values:
      - "(<versus>|<tn>|need[s|ing]|beat|meet|hit|get|for|at) [is|of|equals|'s] [a|an] {1..40:value}"
      - "{1..40:value} (<tn>|or (more|better|higher)|plus|to beat|needed)"
  effort:
    values:
      - "{how:with}"
      - "{skilled:with}"
      - "{dark:with}"
      - "(<versus> [a|an] [<tn> [of]]|[with|at] [a] <tn> [of|is]|(needing|for) [a|an]|to (beat|meet|get) [a|an]) {1..40:target}"
      - "<versus> [<own>|the] {burden:against} [<tn>]"
      - "(with|using|adding) [<own>] {bonus:of}"
  efforts: {wildcard: true, spoken: "{effort}", repeats: "{effort}"}
  option:
    values: ["{skilled:with}", "{dark:with}", {in: sheltered, out: {sheltered: true}}, {in: surprise, out: {surprise: true}}]

  blow:
    values:
      - "{how:with}"
      - "{dark:with}"
      - "(with|using) [a|an|the|<own>] {known_item:item}"
      - {in: <unawares>, out: {surprise: true}, metadata: {cost: 0.1}}
      - {in: "(unarmed|bare handed|barehanded|(with|using) [<own>] (fist[s]|bare hands|claws|teeth))", out: {weapon: unarmed}}
      - {in: "(improvised|(with|using) (an improvised weapon|a (chair|rock|bottle)))", out: {weapon: improvised}}
      - {in: "with [a] d eight [weapon]", out: {weapon: two-handed}}
      - {in: "with [a] d six [weapon]", out: {weapon: regular}}
      # It has no field for this, so it is refused: the number would otherwise be added to the roll to hit.
      - {in: "with [a] d (six|eight) (plus|minus) {1..20:more_damage}", metadata: {cost: -0.1}}
      - {in: two handed, out: {weapon: two-handed}}
      - {in: "((from|at) (far away|afar|a distance|long range)|far away)", out: {far: true}}
      - {in: "((by|with) surprise|from (hiding|behind|[the] high ground))", out: {surprise: true}}
  flourish: {values: [together, again, in melee]}
  blows: {wildcard: true, spoken: "({blow}|{flourish:_})", repeats: "({blow}|{flourish:_})"}
  parry: {values: ["{how:with}", "{dark:with}", "[only] {times}"]}
  parries: {wildcard: true, spoken: "{parry}", repeats: "{parry}"}
  trick:
    values:
      - {in: "trip[s] [up]", out: trip}
      - {in: "(shove[s]|push[es])", out: shove}
      - {in: "(grapple[s]|wrestle[s]|tackle[s]|pin[s]|grab[s])", out: grapple}
      - {in: "disarm[s]", out: disarm}
  knack:
    values:
      - "{how:with}"
      - "(with|using) [a|an|<own>] {lever:using} [roll|bonus]"
      - "<versus> [its|his|her] {guard:versus} [<tn>]"
  lever: {values: [attack, move]}
  guard: {values: [armor, move]}
  knacks: {wildcard: true, spoken: "{knack}", repeats: "{knack}"}

  trait:
    values:
      - "[with|of|and] ({0..30:hit_dice} <hd>|(<hd>|level) {0..30:hit_dice}) [each|apiece]"
      - "[with|and] [an] ([ascending] armor [class|<tn>] [of] {0..30:armor}|{0..30:armor} armor [class])"
      - "[with|and] {old_armor:with}"
      - "[with|and] [a] {pace:with}"
      - "[with|and] [a] move [<tn>] [of] {0..24:move}"
      - "[with|and] [a] (save|morale) [<tn>] [of] {0..30:save}"
      - "[with|and] [an] attack [<tn>] [of] {0..30:attack}"
      - "[with|and] ([a] damage [of] {amount:damage}|[dealing|doing] {amount:damage} damage)"
      - "[with|and] {1..20:attacks} attack[s]"
      - "[with|and] ({number:hp} <hp>|hp {1..200:hp})"
  traits: {wildcard: true, spoken: "{trait}", repeats: "{trait}"}
  loose_trait:
    values:
      - "{trait:value}"
      - "armor [class] (is|equals|'s|at) [a|an] {0..30:armor}"
      - "<hd> (is|are|equals|of) {0..30:hit_dice}"
  loose_traits: {wildcard: true, spoken: "{loose_trait}", repeats: "[and] [it|its|it (has|'s got|'s)|has|having] [a|an] {loose_trait}"}
  old_armor:
    values:
      - "(descending|{edition}) [descending] armor [class] [of] {signed:descending} [(from|in) {edition}]"
      - "armor [class] [of] {signed:descending} (descending [[from|in] {edition}]|[from|in] {edition})"
  edition:
    values:
      - {in: "(basic|original|b x|bx|b over x|od and d|o d and d)", out: basic}
      - {in: "(advanced|ad and d|a d and d|adnd)", out: advanced}
  pace:
    values:
      - "(speed|movement) [of] {0..200:speed} [feet]"
      - "[move [of]|moving] {0..200:speed} (feet|foot) [speed|move]"
      - "move [of] {25..200:speed}"

  stake:
    values: ["[x] {several:value} [x] [of <own>] (<mana>|d [six] ['s])", {in: "a [single] <mana>", out: 1}]
  casting:
    values:
      - "[with|using|for|spending|investing|and|plus] [all] {0..20:dice} [more|extra] <mana> [of <own> own]"
      - {in: "(with|using|spending) a [single] <mana>", out: {dice: 1}}
      - {in: "(with|using|spending) both [of] [<own>] <mana>", out: {dice: 2}}
      - {in: "(with|using|spending) (all [of] [<own>|the] <mana>|everything)", out: {all_in: true}}
      - "(on|at|against) {group:targets}"
      - {in: "(from|off|with|using|and) (a|the|<own>) scroll", out: {scroll: true}}
      - {in: "(from|off|with|using) (an|the) unidentified scroll", out: {scroll: true, unidentified: true}}
      - {in: unidentified, out: {unidentified: true}}
      - "{how:with}"
  holder: {values: ["(from|with|using) (a|the|<own>) (wand|staff)"]}
  castings: {wildcard: true, spoken: "({casting}|{holder:_})", repeats: "({casting}|{holder:_})"}
  help:
    values:
      - "[with|for|by|using|spending] {1..9:points} (point[s] [of cooperation]|<cooperation>)"
      - "(on|with|for|to) [the|that] {aided:on}"
      - "[with|for|on|to] {ally:helped} [<s> {aided:on}]"
  aided:
    values: [{in: "(roll|attack [roll]|defense [roll]|check)", out: roll}, {in: "damage [roll]", out: damage}]
  helps: {wildcard: true, spoken: "{help}", repeats: "{help}"}
  stay:
    values:
      - "[for] {1..30:nights} (night[s]|day[s])"
      - {in: "[for] a week", out: {nights: 7}}
      - {in: "(with|and (hire|see)) (a|the) healer", out: {healer: true}}
  night: {values: ["([for] (the|a) night|overnight|(until|till) morning)"]}
  stays: {wildcard: true, spoken: "({stay}|{night:_})", repeats: "({stay}|{night:_})"}
  going:
    values:
      - "[for] [another] {1..24:hours} [more] hour[s]"
      - {in: "[for] (an|another|one more) hour", out: {hours: 1}}
      - {in: "([for] (a|the) [full|whole] day|all day)", out: {hours: 8}}
      - {in: "(in|on|over|through|across) (difficult|rough|bad) (terrain|ground|country|weather)", out: {difficult: true}}
      - "{how:with}"
  goings: {wildcard: true, spoken: "{going}", repeats: "{going}"}
  activity:
    values:
      - {in: "(move[s]|go[es]|advance[s]) [on] (cautiously|carefully|slowly)", out: creep}
      - {in: "(hurry|hurries|move[s] fast) [on]", out: hurry}
      - {in: "search[es] (the|this|a) [small] room", out: search}
      - {in: "(force[s] (the|a) door [open]|force[s] open the door)", out: force}

intents:
  new_character:
    topic: characters
    about: Makes a character, rolling the profession unless you name it. With no name, it asks.
    examples: [new character called Dana, new sailor called Carol, new character]
    card: 1
    moments: [start]
    mood: choice
    data:
      - sentences:
          - "(<make> [random]|[a|roll a] random) (character|player|adventurer|rogue|archaeologist|mortal) [<called>] {new_name:name} [[who (is|was)] (a|an|the) [former] {professions:profession}] [<own_hp>]"
          - "<make> [former] {professions:profession} [character] [[<called>] {new_name:name} [<own_hp>]]"
          - "(add|make|create) {new_name:name} [to the party] (as (a|an)|the) {professions:profession}"
          - "{new_name:name} joins (the party|us|the game) [as (a|an) {professions:profession}]"
          - "[<make>|a|roll a] random character"
      - sentences: ["<make> (character|player|adventurer)"]
        slots: {guided: true}
  hire:
    topic: characters
    about: Hires an adventurer of any level, or a peasant.
    examples: [hire a level two adventurer called Gus]
    data:
      - sentences:
          - "[<we>] (hire[s]|recruit[s]) (a|an) [level {1..9:level}] (adventurer|hireling|mercenary) [[<called>] {new_name:name}] [[at] level {1..9:level}]"
          - "<make> [level {1..9:level}] hireling [[<called>] {new_name:name}] [[at] level {1..9:level}]"
      - sentences: ["([<we>] (hire[s]|recruit[s]) a|<make>) (peasant|porter|torchbearer) [hireling] [[<called>] {new_name:name}]"]
        slots: {level: 0}
  pay_wages:
    topic: gear
    about: Pays every hireling for a day or more.
    examples: [Alice pays the hirelings]
    data:
      - sentences: ["[{ally:who} <will>] pay[s] [the|our] (hireling[s] [<s> wages]|wages) [for {1..30:days} day[s]]"]
  hireling_morale:
    topic: fights
    about: Each hireling rolls against stress, and flees on a failure.
    examples: [hireling morale]
    data:
      - sentences:
          - "[<roll>|check] [a|the] hireling[s] <s> morale [<test>] [{hows:with}]"
          - "[<roll>|check] [a] morale [<test>] (for|of) the hirelings [{hows:with}]"
          - "the hirelings <tests> (<versus> stress|[for] morale) [{hows:with}]"
  retire:
    mood: event
    topic: characters
    about: Ends a career, as after a breakdown.
    examples: [Alice retires]
    data:
      - sentences: ["{ally:who} <will> retire[s]", "retire {ally:who}"]

  adjust_score:
    examples: [Alice gains two stress, Alice hoards five hundred gold, Alice acts out of greed]
    moments: [explore]
    data:
      - sentences:
          - "{allies:targets} <will> (hoard[s|ed]|stash[es]|bank[s]|keep[s]|store[s]) [another] {amount} [more] [<gold>]"
          - "{allies:targets} <will> (find[s]|found|loot[s]|earn[s]|collect[s]|pick[s] up|pocket[s]) [another] {amount} [more] <gold>"
          - "{allies:targets} <will> (add[s]|put[s]|stash[es]) {amount} [<gold>] (to|in|into) <own> <hoard>"
          - "[add|put|stash] {amount} <gold> (to|in|into|for) {allies:targets} <s> <hoard>"
          - "hoard {amount} <gold> [for {allies:targets}]"
          - "({allies:targets} <s> hoard (go[es] up|rise[s]|grow[s]|increase[s])|(raise|increase) {allies:targets} <s> hoard) [by] {amount} <gold>"
        slots: {score: hoard}
      - sentences:
          - "{allies:targets} (<lose>|<now> (spend[s]|spent|take[s]|remove[s])) {amount} [<gold>] (from|out of|of) <own> <hoard>"
          - "(take|remove|subtract|steal) {amount} <gold> (from|out of|off) {allies:targets} <s> <hoard>"
          - "({allies:targets} <s> hoard (go[es] down|drop[s]|fall[s]|shrink[s]|lose[s])|(lower|reduce) {allies:targets} <s> hoard) [by] {amount} <gold>"
          - "{amount} <gold> (is|are|get[s]) stolen from {allies:targets} [<s> <hoard>]"
          - "{allies:targets} (pay[s]|<be> robbed of) {amount} <gold>"
        slots: {score: hoard, sign: -1}
      - sentences: ["{group:targets} <gain> {1..20:amount} {bonus_score:score}", "{allies:targets} <s> {score} (go[es] up|rise[s])"]
      - sentences:
          - "{group:targets} <lose> {1..20:amount} {bonus_score:score}"
          - "{allies:targets} <s> {score} go[es] down"
          - "{group:targets} <now> (heal[s]|recover[s] [from]|remove[s]|clear[s]) ({amount}|a) [point[s] of] {harm_score:score}"
          - "(heal|clear) ({amount}|a) {harm_score:score} (on|for|from) {group:targets}"
          - "heal {group:targets} [of] {amount} {harm_score:score}"
        slots: {sign: -1}
      - sentences: ["{allies:targets} <now> (regain[s]|recover[s]) ({amount}|a) <mana>"]
        slots: {score: mana_dice}
        metadata: {cost: 0.1}
      - sentences: ["{allies:targets} (act[s] (out of (greed|goldlust|gold lust)|greedily)|<be> (greedy|driven by (greed|goldlust|gold lust)))"]
        slots: {score: alignment}
      - sentences: ["{allies:targets} (act[s] (selflessly|for the greater good)|<be> selfless|make[s] a sacrifice)"]
        slots: {score: alignment, sign: -1}
      - <<: &gist
          metadata: {typed: true, cost: 2}
          lists:
            cue: {values: [<cue>]}
            aside: {values: ["(<aside>|<cue>)"]}
            opening: {wildcard: true, spoken: <opener>, repeats: <padding>}
            pad: {wildcard: true, spoken: <padding>, repeats: <padding>}
        expansion_rules:
          cue: >-
            (hoards|hoarded|hoarding|(to|into|onto) [his|her|their|the] (hoard|stash|pile|treasure)|
            stash[es|ed]|bank[s|ed]|deposit[s|ed]|(sock|squirrel|tuck|put|stow|salt|lock)[s] away)
          aside: >-
            (<gold>|hoard|treasure|pile|add[s|ed]|put[s]|drop[s] (in|into)|throw[s]|pile[s]|go[es]|
            gain[s]|get[s]|give|grow[s]|increase[s]|up|by|plus|in|into|for|more|another|away|worth|
            (to|onto) [his|her|their|the] hoard)
        sentences:
          - "<gist> ({cue:_} <pad>;[to|onto] {heroes:targets} <pad>;{number:amount} [<gold>] <pad>)"
          - "<gist> ((add[s|ed]|put[s]|plus|up|more|another|gain[s]|get[s]|give|grow[s]|increase[s]|go[es]|drop[s] (in|into)|throw[s]|toss[es]|stick[s]|chuck[s]|for) <pad>;<hoard> <pad>;[to|onto] {heroes:targets} <pad>;{number:amount} <pad>)"
          - "<gist> hoard <pad> (for {heroes:targets} <pad>;{number:amount} <pad>)"
          - "<gist> hoard <pad> {heroes:targets} <pad> {number:amount} <pad>"
        slots: {score: hoard}
      - <<: *gist
        expansion_rules:
          cue: "(stressed [out])"
          aside: "(get[s]|become[s]|by|for|more|point[s]|another)"
        sentences:
          - "<gist> {heroes:targets} <pad> ({cue:_} <pad>;{points:amount} <pad>)"
        slots: {score: stress}
  set_score:
    data:
      - sentences: ["((set|change) {allies:targets} <s> hoard (to|at)|{allies:targets} <s> hoard is [now]) {number:value} <gold>"]
        slots: {score: hoard}
      - sentences: ["{allies:targets} <lose> <own> (whole|entire) hoard", "{allies:targets} <s> hoard is (stolen|destroyed)"]
        slots: {score: hoard, value: 0}
      - sentences: ["(make {allies:targets}|{allies:targets} <be> [now]) level {1..4:value}"]
        slots: {score: level}
  score:
    data:
      - sentences: ["how (far can {ally:targets} (move|go|dash)|fast <be> {ally:targets})"]
        slots: {score: speed}
  keep_treasure:
    topic: characters
    about: Writes a treasure into a hoard, which gains its worth.
    examples: [Alice keeps a crown worth five hundred gold]
    data:
      - sentences: ["{ally:who} <will> (keep[s]|hoard[s]|take[s]|find[s]|get[s]) (a|an|the) {treasure} worth {number:worth} [<gold>]"]
  lose_treasure:
    topic: characters
    about: Takes one out again.
    examples: [Alice loses the crown from her hoard]
    data:
      - sentences: ["{ally:who} <lose> (a|an|the) {treasure} from <own> hoard"]
  share_gold:
    topic: characters
    about: Splits gold evenly between the hoards.
    examples: [split nine hundred gold]
    card: 1
    data:
      - sentences: ["[<we>] <will> (split[s]|share[s] [out]|divide[s]) [the] {number:gold} <gold> [evenly] [(between|among) (us|the party|everyone)]"]
      # It is one sum between them, where "everyone" means that much each.
      - sentences: ["<as_one> <will> (find[s]|found|loot[s]|earn[s]|collect[s]|get[s]|got|gain[s]|pick[s] up|hoard[s]) {number:gold} <gold>"]
        metadata: {cost: -0.2}
  give_gold:
    topic: characters
    about: Moves gold from one hoard to another.
    examples: [Alice gives fifty gold to Carol]
    data:
      - sentences: ["{ally:giver} <will> (give[s]|pay[s]|hand[s]|trade[s]) ({number:gold} <gold> to {ally:taker}|{ally:taker} {number:gold} <gold>)"]
  hoard:
    topic: sheets
    about: Gives a hoard, its treasures and the way to the next level.
    examples: [what is in Alice's hoard]
    data:
      - sentences:
          - "(<what_is> [in]|<tell_me>|how big is) {allies:who} <s> hoard"
          - "how (far|close) <be> {allies:who} (from|to) (the next level|leveling [up])"
  level_up:
    topic: characters
    about: Says how much gold the next level takes. Done anyway, it fills the hoard.
    examples: [Alice levels up]
    mood: event
    data:
      - sentences: ["{allies:who} <now> (level[s|ed] up|go[es] up a level|gain[s] a level)", "level up {allies:who}"]
  choices:
    topic: characters
    about: Lists the choices that a level has left waiting.
    examples: [what can Alice choose]
    data:
      - sentences: ["what (can {ally:who}|(does|do) {ally:who} (have|need) to) (choose|pick)", "(<what_is>|<tell_me>) {ally:who} <s> choices"]
  choose_template:
    topic: characters
    about: Chooses a level's template, makes a swap past level 4, or turns goblin after a breakdown.
    examples: [Alice takes the dragon template, Alice becomes a goblin]
    mood: choice
    data:
      - sentences:
          - "{ally:who} <will> (<choose>|swap[s] (to|for)) [a|the] [next] [{species}] <template>"
          - "{ally:who} <will> (pick[s]|choose[s]|go[es]|stay[s]|turn[s] [into]|become[s]) [a|the] {species}"
          - "give {ally:who} (a|the) {species} <template>"
  choose_element:
    topic: characters
    about: Names the ancestral dragon's element.
    examples: [Alice's element is fire]
    mood: choice
    data:
      - sentences:
          - "({ally:who} <s> element is|set {ally:who} <s> element to) {element}"
          - "{ally:who} (pick[s]|choose[s]) [the] [element [of]] {element} [element|as <own> element]"
  choose_talent:
    topic: characters
    about: Takes or advances a talent with a new level. Naming a rank sets it outright.
    examples: [Alice takes the talent dodge, set Alice's dodge to rank two]
    mood: choice
    data:
      - sentences:
          - "{ally:who} <will> (<choose>|learn[s]|advance[s]|improve[s]) [the|a|<own>] [new] [talent|rank (in|of)] {talents:talent} [talent] [[at|to] rank {0..3:rank}]"
          - "give {ally:who} [the] [talent] {talents:talent} [talent] [[at] rank {0..3:rank}]"
          - "(set|change) {ally:who} <s> {talents:talent} [talent|rank] to [rank] {0..3:rank}"
          - "{ally:who} (has|have) (rank {0..3:rank} [in|of] {talents:talent}|{talents:talent} [at] rank {0..3:rank})"
  use_talent:
    topic: checks
    about: Uses a talent or a goblin gift, with its roll and its daily limit.
    examples: [Alice uses prepwork]
    data:
      - sentences:
          - "{ally:who} <will> (use[s]|try|tries|roll[s] [for]|invoke[s]|call[s] on) [<own>|the] [talent] {power:talent} [talent|gift] [[at] rank {1..3:rank}] [{hows:with}]"
          - "(use|roll) {ally:who} <s> {power:talent} [talent]"
          - "[roll] {power:talent} (roll|check) for {ally:who}"
      - sentences: ["{ally:who} <will> use[s] <own> talent"]
      - sentences: ["{ally:who} <will> cheat[s] death"]
        slots: {talent: danger sense, rank: 3}
      - sentences: ["{ally:who} <will> recruit[s] [some] thugs"]
        slots: {talent: thick as thieves}
      - sentences: ["{ally:who} <will> recruit[s] [some] thieves"]
        slots: {talent: thick as thieves, thieves: true}
  draw_tool:
    topic: gear
    about: Takes a tool from the bag of tricks.
    examples: [Alice pulls a crowbar from her bag of tricks]
    data:
      - sentences: ["{ally:who} <will> (pull[s]|take[s]|draw[s]|get[s]) [out] [a|an|some] {item} (from|out of) (<own>|the) bag of tricks"]
  talents:
    topic: sheets
    about: Lists talents, templates' features and uses left.
    examples: [what are Alice's talents]
    data:
      - sentences:
          - "(<what_is>|<tell_me>) {ally:who} <s> (talent[s]|features|templates|gifts|abilities)"
          - "(what|which) (talent[s]|features|templates) (does|do) {ally:who} have"
  sheet:
    data:
      - sentences: ["<what_is> {ally:who} <s> [former] profession"]

  test:
    topic: checks
    about: The Roll, against a number, a monster, or one's own wounds, stress or encumbrance.
    examples: [Alice rolls skilled against twelve, Alice rolls against stress, Alice sneaks, Alice tries to lift the lid]
    card: 1
    moments: [explore]
    data:
      - sentences:
          - "{allies:actors} <will> (<tests> [[a] d twenty]|<makes> a <test>) {efforts:with}"
          - "{allies:actors} <will> <tests> [for|on] [<own>] {tested:with} [{efforts:with}]"
          - "{allies:actors} [<will> <makes>] [a|an] {tested:with} <test> [{efforts:with}]"
          - "{allies:actors} <will> (<tests> [for] {tested:with}|<makes> [a|an] {tested:with} <test>|roll[s|ing]|test[s|ing]|check[s]) <versus> {foes} [{efforts:with}]"
          - "{allies:actors} need[s] [to (roll|get|beat)] [a|an] {1..40:target} [or (more|better|higher)] [on (a|an) {tested:with} <test>] [{efforts:with}]"
          - "[<roll>|give me] [a|an] {tested:with} <test> [[for|from|by] {allies:actors}] [{efforts:with}]"
          - "(roll|test|check) ([for|<versus>] {tested:with}|{efforts:with}) for {allies:actors} [{efforts:with}]"
          - "(roll|test) [for|<versus>] {tested:with} [{efforts:with}]"
          - "(test|roll) {allies:actors} <s> {tested:with} [{efforts:with}]"
          - "{allies:actors} (tries|try|attempt[s]) to {deed} [{efforts:with}]"
      - sentences: ["{allies:actors} <will> (<makes> a (save|saving throw) [<versus> {foes}]|save[s] <versus> {foes}) [{hows:with}]",
          "{allies:actors} <will> (<makes> a (save|saving throw)|save[s]) <versus> {peril:_} [{efforts:with}]"]
        slots: {of: save}
      - sentences: ["{allies:actors} <will> resist[s] (the|a) spell [{hows:with}]"]
        slots: {against: stress}
        metadata: {cost: -0.1}
      - sentences: ["{allies:actors} <will> (sneak[s]|creep[s]|hide[s]) [(past|up (on|to)|by|behind|from) ({foes:_}|(the|a) {phrase:_})] [{efforts:with}]"]
        slots: {of: stealth}
      - sentences: ["{allies:actors} <will> (leap[s]|jump[s]|tumble[s]|vault[s]) [[across|over] (the|a) {phrase:_}] [{efforts:with}]"]
        slots: {of: acrobatics}
      - sentences: ["{allies:actors} <will> climb[s] [up|down] [(the|a) {phrase:_}] [{efforts:with}]"]
        slots: {of: climbing}
      - sentences: ["{allies:actors} <will> roll[s] to (stay|remain) (conscious|awake) [{hows:with}]"]
        slots: {against: wound}
      - sentences: ["{allies:actors} <will> (resist[s]|ignore[s]|walk[s] away from) the (gold|treasure) [{hows:with}]"]
        slots: {against: dragon}
      - sentences:
          - "{allies:actors} [{skilled:with}] <versus> ([<tn>] {1..40:target}|{burden:against}) [{efforts:with}]"
        metadata: {typed: true}
      # As dear as asking for the number, so that it asks which was meant.
      - {sentences: ["check {allies:actors} <s> {burden:against}"], metadata: {typed: true, cost: 0.2}}
      - <<: *gist
        expansion_rules:
          cue: "(test[s|ing|ed]|check[s|ing]|roll[s|ing]|flip[s|ping]|save[s]|saving throw|throw[s])"
          aside: >-
            (<doing>|need[s]|take[s]|try|tries|attempt[s]|(see|check) (if|whether)|give[s]|get|call[s] for|
            ask|(to|must|can) pass|see if|to|for|on|against|versus|under|with|using|use[s]|from|by|
            ability|stat|score|go[es]|coin|d twenty|put[s]|<tn>|level|plus|(have|has) a (go|crack) at|
            go at|need[s]|resist[s]|withstand|beat|handle)
        sentences:
          - "<gist> ({cue:_} <pad>;{heroes:actors} <pad>;{burden:against} <pad>;[{hows:with} <pad>])"
      - <<: *gist
        expansion_rules:
          cue: "(skill[ed]|skill bonus)"
          aside: >-
            (<doing>|test[s]|check[s]|take[s]|try|tries|attempt[s]|give|get|to|for|on|at|against|versus|
            v|with|using|use[s]|add[s|ing]|plus|from|by|<tn>|beat|meet|hit|needing|looking for|aiming for|
            or (more|better|higher)|equals|d twenty|(he|she|they) [is|'s|are|'re]|who|as|need[s])
        sentences:
          - "<gist> ({cue:_} <pad>;{heroes:actors} <pad>;{to_beat:target} <pad>)"
        slots: {skilled: true}
  oppose:
    topic: checks
    about: Two characters roll, and the higher success wins. The target is 10 unless you say.
    examples: [Alice rolls against Carol, "opposed roll, Alice against twelve and Carol against fourteen"]
    data:
      - sentences:
          - "{ally:actor} <will> (roll[s] [{tested:with}]|<makes> an opposed [{tested:with}] <test>) <versus> {ally:rival} [{efforts:with}]"
          - "[<roll>] [an] opposed [{tested:with}] <test> [between|for] {ally:actor} (and|<versus>) {ally:rival} [{efforts:with}]"
          - "{ally:actor} and {ally:rival} (roll (against each other|off)|<makes> [an] opposed roll[s]) [{efforts:with}]"
          - "[an] opposed [{tested:with}] <test> {ally:actor} <versus> {1..40:target} [and] {ally:rival} <versus> {1..40:rival_target}"
          - "{ally:actor} oppose[s] {ally:rival} [{efforts:with}]"
  cooperate:
    topic: checks
    about: Spends Cooperation on the latest roll or damage roll, and plays it again.
    examples: [Alice cooperates, Alice helps with the damage]
    card: 1
    data:
      - sentences:
          - "{ally:helper} <will> (cooperate[s]|co operate[s]|help[s] [out]|assist[s]|aid[s]|chip[s] in|lend[s] a hand) [{helps:with}]"
          - "{ally:helper} <will> (spend[s]|use[s]|add[s]|give[s]) [a|<own>|{1..9:points}] [point[s] of] <cooperation> [to help] [{helps:with}]"
          - "(spend|use) {ally:helper} <s> <cooperation> [{helps:with}]"
          - "<cooperation> from {ally:helper}"
        metadata: {cost: -0.2}
  lucky_reroll:
    topic: checks
    about: A lucky goblin rolls the latest d20 again.
    examples: [Alice rerolls that]
    data:
      - sentences: ["{ally:who} (reroll[s] [that|it|the d twenty]|use[s] lucky (goblan|goblin))"]
        metadata: {cost: -0.1}
  avert:
    topic: fights
    about: Spends Dodge, or a fancy outfit, on the blow that has just landed.
    examples: [Alice dodges that, Alice sacrifices her outfit]
    data:
      - sentences: ["{ally:who} (dodge[s]|use[s] dodge (on|against)) (that [blow|hit|attack]|the (blow|hit|damage))"]
        slots: {talent: dodge}
      # Cheaper than a defense roll, which would let the monster strike again.
      - {sentences: ["{ally:who} dodge[s]"], slots: {talent: dodge}, metadata: {cost: -0.1}}
      - sentences: ["{ally:who} <will> (sacrifice[s]|ruin[s]|ablate[s]) <own> [fancy] (outfit|clothes|clothing)"]
        slots: {talent: fancy}

  add_monsters:
    topic: monsters
    about: Adds monsters from our bestiary, or any other kind by its hit dice.
    examples: [add two skeletons, add three goblins, add an ogre with four hit dice and armor thirteen, "add a wolf, two hit dice, speed forty feet"]
    card: 1
    moments: [explore]
    mood: event
    data:
      - sentences:
          - "<add> {newcomers:with} <to_fight> [{traits:with}] <to_fight>"
          - "(<add> {companion:with} {company:more} <to_fight>|{companion:with} {company:more} <arrive>)"
          - "{newcomers:with} [{traits:with}] <arrive> [{traits:with}]"
          - "(<add>|new) [a|an|{several:count}] ({0..30:hit_dice} <hd>|level {0..30:hit_dice}) ({kind:name}|{kinds:name}|{new_kind:name}) [{traits:with}]"
          - "(new|add [a] [new]) monster [<called>] [a|an] ({kind:name}|{new_kind:name}) [{traits:with}]"
          - "add {new_kind:name} {traits:with}"
      - <<: *gist
        expansion_rules:
          cue: "(<add>|<arrive>|new|new (monster|enemy)|monster|enemy|enter)"
          aside: "(monster|enemy|called|with|got|having|at|[in|into|to] the (<fight>|room|encounter))"
        sentences:
          - "<gist> {cue:_} <pad> [a|an] ({kind:name}|{new_kind:name}) <pad> {loose_traits:with} <pad>"
          - "<gist> (a|an) ({kind:name}|{new_kind:name}) <pad> {cue:_} <pad> {loose_traits:with} <pad>"
          - "<gist> ({kind:name}|{new_kind:name}) {trait:with} {traits:with} <pad>"
        metadata: {typed: true, cost: 2.1}
  set_damage:
    topic: monsters
    about: Changes a monster's damage.
    examples: [set the ogre's damage to a d ten]
    data:
      - sentences: ["((set|change) {foes:targets} <s> damage to|{foes:targets} <s> damage is) {amount:damage}"]
  convert:
    topic: monsters
    about: Turns a descending armor class or a speed into a target number.
    examples: [convert descending armor class five, convert speed forty feet]
    data:
      - sentences: ["convert [a|an] ({old_armor:with}|{pace:with}|armor [class] {signed:descending})"]
  attack:
    topic: fights
    about: Rolls to hit, and rolls the damage.
    examples: [Alice attacks the ogre, Alice attacks goblin two, Alice attacks the ogre with a greatsword]
    card: 1
    moments: [fight]
    data:
      - sentences:
          - "{allies:actors} [both|all] <will> (<strikes>|<shoots>) {foe:target} [{blows:with}]"
          - "{allies:actors} [both|all] <will> (attack[s] [them]|swing[s]|shoot[s]|(make[s]|roll[s]) (an|a counter) attack|roll[s] to (hit|attack)) [{blows:with}]"
          - "{allies:actors} <will> (counter[s]|counter attack[s]|counterattack[s]|(strike|hit)[s] back [at]) [{foe:target}] [{blows:with}]"
          - "{allies:actors} <will> (swing[s]|throw[s]|fire[s]|use[s]) (a|<own>) {known_item:item} (at|on) {foe:target} [{hows:with}]"
          - "[roll|make] [an] attack [roll] [for|from|by] {allies:actors} <against> {foe:target} [{blows:with}]"
          - "roll {allies:actors} <s> attack [<against> {foe:target}] [{blows:with}]"
          - "(attack|hit|stab|finish off) {foe:target} [with {allies:actors}] [{blows:with}]"
          - "{foe:target} (is|get[s]) attacked by {allies:actors} [{blows:with}]"
      - sentences: ["{allies:actors} <will> (punch[es]|kick[s]|bite[s]|claw[s]) {foe:target} [{hows:with}]"]
        slots: {weapon: unarmed}
        metadata: {cost: -0.05}
      - sentences: ["{allies:actors} <will> <finishes> [{blows:with}]"]
      - sentences: ["{allies:actors} <will> <backstabs> [{foe:target}] [{blows:with}]"]
        slots: {surprise: true}
      - sentences:
          - "{allies:actors} (versus|v|against) {foe:target} [{blows:with}]"
        metadata: {typed: true}
  swap_for_maneuver:
    topic: fights
    about: Gives up a natural 20's double damage for a free maneuver.
    examples: [take the maneuver instead]
    data:
      - sentences: ["[{ally:who} <will>] ((take[s]|choose[s]|want[s]) (the|a) [free] <maneuver> [instead]|swap[s] [it|that] for a [free] <maneuver>)", "<maneuver> instead"]
  defend:
    topic: fights
    about: Monsters attack, and their targets make an armor roll for each attack.
    examples: [the ogre attacks Alice, goblin one attacks Alice, the skeletons attack Alice]
    card: 1
    moments: [fight]
    data:
      - sentences:
          - "{foes:attackers} <will> (<mauls>|counter attack[s]|counterattack[s]) {allies:targets} [again] [{parries:with}]"
          - "{foes:attackers} (<will> ((attack|strike)[s] [back]|counter attack[s]|counterattack[s])|hit[s] [back]) [{parries:with}]"
          - "{allies:targets} (<be>|get[s]|got) (attacked|bitten|clawed) by {foes:attackers} [{parries:with}]"
        slots: {for_monster: true}
      - sentences:
          - "{allies:targets} <will> (<defends>|<roll> [an|for] armor [<test>]) [[<versus>|from] {foes:attackers}] [{parries:with}]"
          - "[roll|make] ([a] defense [roll]|[an] armor roll) [for] {allies:targets} [(<versus>|from) {foes:attackers}] [{parries:with}]"
      - sentences:
          - "{foes:attackers} (versus|v) {allies:targets}"
        metadata: {typed: true}
  maneuver:
    topic: fights
    about: Trips, shoves, grapples or disarms, by attack against armor unless you say move.
    examples: [Alice trips the ogre, Alice shoves the ogre using move]
    data:
      - sentences:
          - "{ally:actor} <will> {trick} {foe:target} [{knacks:with}]"
          - "{ally:actor} <will> (<makes>|try|tries|use[s]) a [free] [{trick}] <maneuver> [<against> {foe:target}] [{knacks:with}]"
          - "{ally:actor} <will> maneuver[s] [<against>] {foe:target} [{knacks:with}]"
  flee:
    topic: fights
    about: A move roll to get away.
    examples: [Alice flees from the ogre]
    moments: [fight]
    data:
      - sentences:
          - "{allies:actors} <will> [roll[s] to] <flees> [[from] ({foes}|[the] <fight>)] [{hows:with}]"
          - "[<roll>] [a] flee (roll|check) for {allies:actors} [(<versus>|from) {foes}] [{hows:with}]"
      - <<: *gist
        expansion_rules:
          cue: >-
            (<flees>|fled|ran|running|escaping|retreating|scarper[s]|leg[s|ging] it|(take[s]|make[s]|dash[es]|sprint[s]) (off|away)|
            bail[s]|turn[s] tail|get[s] (out|clear)|outrun[s]|beat[s] a [hasty] retreat|getaway|get[s] the (hell|heck) away|
            hightail[s] it|back[s] out|pull[s] (back|away)|fall[s] back|run[s] for (his|her|their) life)
          aside: >-
            (<doing>|(try|tries|trying|attempt[s]|roll[s]|check|roll) to|turn[s]|away|off|from|check|
            test|for (his|her|their) life|the hell)
        sentences:
          - "<gist> {heroes:actors} <pad> {cue:_} <pad> [versus|against] {beasts:foes} <pad>"
          - "<gist> {cue:_} <pad> [for] {heroes:actors} <pad> [versus|against] {beasts:foes} <pad>"
          - "<gist> {cue:_} <pad> [versus|against] {beasts:foes} <pad> (for|,) {heroes:actors} <pad>"
  surprise:
    topic: fights
    about: Gives one side a free turn, and rolls Danger Sense.
    examples: [we surprise the ogre, we are ambushed]
    data:
      - sentences: ["{party:_} ((surprise[s]|ambush[es]) ({foes:_}|them)|(have|has|get[s]) [the element of] surprise|attack[s] by surprise)", "{foes:_} <be> (surprised|ambushed)"]
        slots: {by: party}
        metadata: {cost: -0.1}
      - sentences: ["{party:_} (<be>|get[s]) (surprised|ambushed|taken by surprise)", "({foes:_}|they) (surprise[s]|ambush[es]) {party:_}"]
        slots: {by: monsters}
  initiative:
    data:
      - sentences: ["(roll [for]|determine) [the] turn order [{hows:with}]"]
  morale:
    topic: fights
    about: A luck roll against the monsters' save target, by the one you name or the first in the party.
    examples: [morale roll against the ogre]
    mood: any
    data:
      - sentences:
          - "[<roll>|check|test] [for] [a] morale [<test>] [(<against>|for|of) {foes}] [(by|with|from) {ally:who}] [{hows:with}]"
          - "{ally:who} <will> (<roll>|check[s]|test[s]) ([a|for] morale [<test>] [(<against>|for) {foes}]|{foes} <s> morale) [{hows:with}]"
          - "{foes} <will> (<roll>|check[s]|test[s]) [a|for|its|their] morale [<test>]"
          - "(does|do) {foes} (break|lose (its|their) nerve|<s> (morale|nerve) (hold|break))"
      - sentences: ["[<roll>|check|test] [for] {foes} <s> morale [<test>] [{hows:with}]"]
        slots: {for_monster: true}
      - <<: *gist
        expansion_rules:
          cue: "(morale|nerve)"
          aside: >-
            (<doing>|check[s|ing]|test[s|ing]|throw|save|take[s]|need[s]|for|on|against|versus|v|to|
            give|force|take[s]|pass[es]|(call|time) for|whether)
        sentences:
          - "<gist> ({cue:_} <pad>;{beasts:foes} <pad>)"
          - "<gist> (does|will|(see|check) (if|whether)) <pad> {beasts:foes} <pad> ([<s>] {cue:_} (hold[s]|break[s])|(keep[s]|lose[s]|hold[s]) its (morale|nerve)|break[s]|hold[s]) <pad>"
          - "<gist> (does|will|(see|check) (if|whether)) <pad> {beasts:foes} <pad> (pass[es]|make[s]|fail[s]) <pad> {cue:_} <pad>"
          - "<gist> ({cue:_} <pad>;{beasts:foes} <pad>) [to] (see (if|whether) it (hold[s]|break[s]|run[s]|flee[s])) <pad>"
          - "<gist> (does|will|(see|check) (if|whether)) <pad> {beasts:foes} (run[s] [away]|flee[s]|give[s] up|stand[s] (its ground|firm)) <pad>"
  reaction:
    topic: exploring
    about: A luck roll for how strangers take to the party, by the one you name or the first in the party.
    examples: [reaction roll, Alice rolls for reaction]
    mood: any
    data:
      - sentences:
          - "[<roll>|check|give me] [for] [a|the|their] reaction[s] [<test>] [(for|on|of) ({foes:_}|the (strangers|npc[s]))] [(for|by|with) {ally:who}] [{hows:with}]"
          - "({ally:who}|we) <will> (<roll>|check[s]) [a|for|the] reaction [<test>] [{hows:with}]"
          - "[<roll>|check] [for] {foes:_} <s> reaction [<test>]"
          - "<what_is> (the|their|{foes:_} <s>) reaction"
          - "how (does|do) ({foes:_}|they) react [to (us|{ally:who})]"
      - <<: *gist
        expansion_rules:
          cue: "(reaction[s]|(how|see how) they react)"
          aside: >-
            (<doing>|check|test|throw|see|find out|what|for|on|get|give|table|dice|die|npc|monster[s]|
            encounter|to see|how they (react|respond|feel)|them|party|npc[s]|stranger[s]|call for)
        sentences:
          - "<gist> {cue:_} <pad>"

  cast:
    topic: magic
    about: Rolls mana dice, with any mishap or doom. A scroll adds a free die.
    examples: [Alice casts sleep with two dice, Alice casts sleep from a scroll, Alice breathes fire on the ogre]
    card: 1
    data:
      - sentences:
          - "{ally:caster} <will> cast[s|ing] [a|the] {spell} [spell] [{castings:with}]"
          - "{ally:caster} <will> cast[s] a spell [{castings:with}]"
          - "{ally:caster} <will> cast[s] [a] {1..20:dice} <mana> {spell} [spell] [{castings:with}]"
          - "{ally:caster} <will> (put[s]|invest[s]|spend[s]|use[s]|pour[s]|roll[s]|throw[s]|sink[s]) [all] {1..20:dice} [of <own>] <mana> (into|in|on|at|to cast|for|and cast[s]) [a|the] {spell} [spell] [{castings:with}]"
          - "[a] {1..20:dice} <mana> [of|into] {spell} [spell] (from|by|for) {ally:caster} [{castings:with}]"
          - "cast {spell} [{castings:with}] [(for|as) {ally:caster} [{castings:with}]]"
          - "{spells:spell} [spell] (on|at) {foes:targets}"
      - {like: loosely_cast}
      - {like: put_to_sleep}
      - {like: read_the_scroll}
      - sentences: ["{ally:caster} <will> (put[s]|invest[s]|pour[s]) (all [of] <own> <mana>|everything) (into|in) {spell} [{castings:with}]"]
        slots: {all_in: true}
      - sentences: ["{ally:caster} <will> (cast[s]|read[s]|use[s]) (a|the|<own>) (scroll [of {spell}]|{spell} scroll) [{castings:with}]"]
        slots: {scroll: true}
      - sentences: ["{ally:caster} <will> cast[s] [an|the] unidentified {spell} [spell] [{castings:with}]"]
        slots: {unidentified: true}
      - sentences: ["{ally:caster} <will> cast[s] (an|the) (unidentified|unknown) spell [{castings:with}]"]
        slots: {unidentified: true, spell: the unknown spell}
      - sentences: ["{ally:caster} <will> (cast[s]|read[s]) (an|the) (unidentified|unknown) scroll [{castings:with}]"]
        slots: {unidentified: true, scroll: true, spell: the unknown spell}
      - sentences: ["{ally:caster} <will> (breathe[s] [{element:_}]|use[s] [<own>] (dragon breath|breath weapon)) [{castings:with}]"]
        slots: {spell: dragon breath}
      - sentences: ["{ally:caster} <will> (use[s] draconic terror|terrifies {foes:targets}) [{castings:with}]"]
        slots: {spell: draconic terror}
      - <<: *gist
        expansion_rules:
          cue: >-
            (cast[s|ing]|use[s]|using|spend[s|ing]|put[s|ting]|invest[s|ing]|pour[s]|burn[s|ing]|throw[s|ing]|
            flip[s|ping]|roll[s|ing]|sink[s]|pump[s]|dump[s]|channel[s]|commit[s]|pay[s]|power[s|ed|ing]|
            fuel[s|ed]|try|tries|go[es] for|do|does|doing|fire[s] off|let[s] loose|with|from|into|
            spell)
          aside: "(go[es]|going|for|by|in|on|at|to|behind|worth|all|only|they|equals|x|times|them|up|out|off)"
        sentences:
          - "<gist> ({cue:_} <pad>;{named_ally:caster} <pad>;{spells:spell} <pad>;{stake:dice} <pad>)"
          - "<gist> ({named_ally:caster};{spells:spell};{stake:dice}) <pad>"
          - "<gist> {named_ally:caster} <pad> cast[s|ing] {spell} <pad> {stake:dice} <pad>"
          - "<gist> {named_ally:caster} <pad> {stake:dice} <pad> (cast[s|ing]|into|on) [a|the] {spell} <pad>"
          - "<gist> {stake:dice} <pad> (on|in|for|to) <pad> {spells:spell} <pad> for {named_ally:caster} <pad>"
  monster_casts:
    topic: magic
    about: A monster's spell, which each target resists by a roll against stress, or its breath, which they may halve.
    examples: [the ghost casts sleep on Alice, the dragon breathes fire]
    data:
      - sentences: ["{named_foe:caster} cast[s] ({spells:spell}|a spell) (on|at) {allies:targets} [{hows:with}]"]
      - sentences: ["{named_foe:caster} breathe[s] [{element}] [(on|at) {allies:targets}] [{hows:with}]"]
        slots: {spell: dragon breath}
      - sentences: ["{named_foe:caster} cast[s] {new_words:spell} (on|at) {allies:targets} [{hows:with}]"]
        metadata: {typed: true}
  learn:
    topic: magic
    about: Writes a spell down, which makes its name easier to hear.
    examples: [Alice learns the spell wall of bones]
    data:
      - sentences: ["{ally:who} (learn[s]|identifies) ([the spell] {spell}|the {spell} spell)"]
  spells:
    topic: magic
    about: Lists spells and mana dice.
    examples: [what spells does Alice know]
    data:
      - sentences: ["(what|which) spells (does|do) {ally:who} (know|have)", "(<what_is>|<tell_me>) {ally:who} <s> spells"]

  wear:
    topic: gear
    about: Puts on armor, magical clothing or fancy clothes.
    examples: [Alice puts on a helmet]
    data:
      - sentences:
          - "{ally:who} <will> (put[s] on|wear[s|ing]|don[s]|strap[s] on) {own_things:with}"
          - "{ally:who} <will> put[s] (the|<own>) {carried:item} [back] on"
  take_off:
    topic: gear
    about: Moves them to the backpack.
    examples: [Alice takes off the helmet]
    data:
      - sentences: ["{ally:who} <will> ((take[s] off|remove[s]|stow[s]) [the|<own>] {known_item:item}|take[s] (the|<own>) {known_item:item} off)"]
  wield:
    topic: gear
    about: Chooses the weapon for later attacks. Otherwise it is the best one carried.
    examples: [Alice wields the torch]
    data:
      - sentences: ["{ally:who} <will> (wield[s|ing]|draw[s]|readies|ready|switch[es] to) [a|an|the|<own>] {known_item:item}"]
  buy:
    topic: gear
    about: Buys at the usual price, or at yours.
    examples: [Alice buys a rope, Alice buys a mule for three coins]
    data:
      - sentences: ["{ally:who} <will> (buy[s]|bought|purchase[s]) {things:with} [for {coins:price}]"]
      - {sentences: ["{ally:who} <will> (buy[s]|bought) [a|the|some] {figure_of_speech:item}"], slots: {unsure: item}, metadata: {typed: true}}
      - sentences: ["{ally:who} <will> (buy[s]|bought|purchase[s]) ({typed_things:with} [for {coins:price}]|{things:with} {more_things:more})"]
        metadata: {typed: true, cost: 0.2}
  pay:
    topic: gear
    about: Spends Coin.
    examples: [Alice pays half a coin]
    data:
      - sentences: ["{ally:who} <will> (pay[s]|paid|spend[s]) {coins:price}"]
        metadata: {cost: -0.2}
  price:
    topic: gear
    about: Gives a price.
    examples: [how much is a greatsword]
    data:
      - sentences: ["(how much (is|are|for)|<what_is> the price of) (a|an|some) {item}", "(how much|what) (does|do) [a|an] {item} cost", "how much (is|are) {gear:item}"]
  slots:
    topic: gear
    about: Says how full someone's slots are.
    examples: [how many slots does Alice have]
    data:
      - sentences:
          - "how (many [free|inventory] slots|much (room|space)) (does|do|has|have) {allies:who} [have|got] [left|free]"
          - "(<what_is>|<tell_me>) {allies:who} <s> [inventory] (slots|load)"
  slowest:
    topic: gear
    about: Names the most encumbered.
    examples: [who is the slowest]
    data:
      - sentences: ["who (is|'s) [the] (slowest|most encumbered)"]

  pray:
    topic: exploring
    about: Starts the holy light at 20.
    examples: [pray for light]
    card: 1
    moments: [explore]
    once: true
    data:
      - sentences:
          - "[({allies:_}|they) <will>] (pray[s]|say[s] a prayer) [again] [(on|over|to) (the|a|<own>|our) [holy] talisman] [for [a|the|more|some] [holy] light]"
          - "(start|light|restart) (the holy light|the light clock|the talisman)"
  dungeon_turn:
    topic: exploring
    about: Counts the holy light down, with its omens and encounters.
    examples: [dungeon turn, we search the room]
    moments: [explore]
    data:
      - sentences:
          - "[[<we>] <will> (spend[s]|take[s]|use[s]|roll[s]|do|does|pass[es]|advance[s]|mark[s]|tick[s])] [a|the|one|another] [next|new|more] (dungeon|exploration) turn [passes|goes by]"
          - "[[<we>] <will> (spend[s]|take[s]|wait[s]|roll[s])] {2..12:turns} [more] dungeon turns [pass|go by]"
          - "(a|another|one) turn (passes|goes by) [in the dungeon]"
          - "(roll [for]|tick [down]|count down) <light>"
          - "(ten minutes (pass|go by)|<we> (wait[s]|spend[s]) (a turn|ten minutes))"
          - "[<we>] <will> {activity}"
      - sentences: ["{allies:_} <will> (force[s] the door [open]|pick[s] the lock)"]
        slots: {activity: force}
      - sentences: ["([a] sheltered dungeon turn|dungeon turn (sheltered|in shelter))"]
        slots: {sheltered: true}
      - <<: *gist
        expansion_rules:
          cue: "((dungeon|exploration|exploring) turn|turn (in|of) the dungeon|turn (exploring|of exploration))"
          aside: >-
            (<all_of_us>|<doing>|take[s]|spend[s]|use[s] [up]|burn[s]|pass[es|ed]|go[es] by|gone by|
            advance[s]|tick[s] [off|over|by]|mark [off]|move[s] [on|forward]|count|run|start|end|log|
            next|new|another|one|more|plus|clock|by|to|on|for|forward|elapses|do|tick|off|over|up|
            ahead|through|push|increment|clock[s]|exploring|cross off|wait[s]|there go[es]|gone|done|
            end[s]|explore[s])
        sentences:
          - "<gist> {cue:_} <pad>"
  shelter:
    topic: exploring
    about: Keeps the encounter off when the light fails, until you move on.
    examples: [we take shelter]
    once: true
    data:
      - sentences: ["[<we>] <will> ((take[s]|find[s]) shelter|shelter[s]|hole[s] up)", "<we> <be> (sheltered|in shelter)"]
      - sentences: ["[<we>] <will> leave[s] [the|our] shelter"]
        slots: {sheltered: false}
  light:
    topic: exploring
    about: Gives the clock.
    examples: [how is the light]
    data:
      - sentences: ["(<how_is>|check) <light> [doing]", "<what_is> (the|our) [holy] light [clock] [at|on]", "how much [holy] light (is left|do we have [left])"]
        metadata: {cost: -0.1}
  set_light:
    topic: exploring
    about: Overrules the clock.
    examples: [set the light to ten]
    data:
      - sentences: ["((set|put|change) <light> (to|at)|<light> is [now] [at]) {0..99:light}", "(<light> (goes|is) out|put out the light)"]
  travel:
    topic: exploring
    about: Counts miles, and rolls for each hour of forced march past the eighth.
    examples: [we travel eight hours, forced march]
    data:
      - sentences: ["<us> (travel[s|ed]|march[es]|walk[s]|hike[s]) [on] {goings:with}"]
      - sentences: ["<us> ([make[s]|do|does|roll[s]] [a] forced march|force march[es]) [{goings:with}]"]
        slots: {forced: true}
  rest:
    topic: exploring
    about: Ten minutes heal d6. Thirty and something to eat heal all. The holy light runs down meanwhile.
    examples: [rest ten minutes, rest thirty minutes]
    card: 1
    moments: [explore]
    once: true
    remark: wish
    data:
      - sentences:
          - "<us> <rest> [for] {minutes} [(and eat[s]|with) [an|a|our|some] (energy bar[s]|ration[s])]"
          - "<us> (<rest> [for] {long_minutes:minutes} and eat[s]|eat[s] and <rest> [for] {long_minutes:minutes})"
          - "[<us> <spend>] [a] {minutes} <s> [of] <break> [(and eat[s]|with) [an|a] (energy bar[s]|ration[s])]"
          - "<us> (rest[s]|(take[s]|have|has) a [short|little] <break>|catch[es] (our|<own>) breath)"
          - "([a] short <break>|[<we>] take ten)"
      - sentences: ["<us> <rest> (and eat[s]|with) [an|our] energy bar[s]"]
        slots: {minutes: 30}
      - <<: *gist
        expansion_rules:
          cue: >-
            (rest[s|ing]|break|breather|breath|sit[s] down|pause[s]|relax[es]|recover[s]|recuperate[s]|
            put (our|their) feet up)
          aside: >-
            (<all_of_us>|take[s]|taking|having|catch[es]|stop[s]|sit[s]|get[s]|spend[s]|grab[s]|do|
            call|short|little|for|up|to|about|mins)
        sentences:
          - "<gist> ({cue:_} <pad>;{minutes} <pad>)"
          - "<gist> {cue:_} <pad> {1..90:minutes} m <pad>"
  sleep:
    topic: exploring
    about: A night restores hit points, cooperation, mana and talents. At a safe haven it heals a wound and a stress too.
    examples: [rest at a safe haven, we sleep for the night]
    once: true
    remark: wish
    data:
      - sentences:
          - "<us> (sleep[s]|rest[s]|camp[s]|make[s] camp|bed[s] down|turn[s] in) {night:_}"
          - "[<us> <spend>] [a] ([good|full] night <s> (sleep|rest)|long rest)"
          - "(<we> <will> (sleep[s]|go[es] to (bed|sleep)|make[s] camp)|make camp|[it's] [a|the] (new|next) (day|morning))"
      - sentences:
          - "<us> (rest[s] [up]|sleep[s]|stay[s]|spend[s]|recover[s]|take[s] a rest) [{stays:with}] (at|in) <haven> [{stays:with}]"
          - "[<us> <spend>] [a] ([safe] haven (rest|night)|night <s> [rest|sleep] (at|in) <haven>) [{stays:with}]"
          - "<us> (go[es]|return[s]|head[s]) [back] to [a|the] safe haven [(and|to) (rest[s] [up]|sleep[s]) [{stays:with}]]"
        slots: {haven: true}
      - <<: *gist
        expansion_rules:
          cue: >-
            (rest[s|ing]|sleep[s|ing]|night|overnight|stay[s|ing]|recover[s]|recuperate[s]|(hole|rest|bed|bunk|settle)[s] (up|down|in)|
            turn[s] in|crash|camp[s])
          aside: >-
            (<all_of_us>|take[s]|get[s]|spend[s]|go[es]|head[s]|return[s]|retreat[s]|find[s]|reach|
            back|to|at|in|for|up|good|full|long|proper|do|make it|get to|arrive[s]|there|safely)
        sentences:
          - "<gist> ({cue:_} <pad>;([safe] haven|safehaven|somewhere safe|safe (place|house)) <pad>)"
        slots: {haven: true}
  eat:
    topic: exploring
    about: Uses a ration each, and ends hunger.
    examples: [everyone eats a ration]
    once: true
    remark: wish
    data:
      - sentences: ["<us> eat[s] [[a|an|one|some|our|<own>] (ration[s]|meal|lunch|dinner)]"]
      - sentences: ["<us> eat[s] [an|one|our|<own>] energy bar[s]"]
        slots: {bar: true}
      - sentences: ["<us> (find[s] food [and water]|<be> fed)"]
        slots: {forage: true}
        metadata: {cost: -0.1}
  go_hungry:
    topic: exploring
    about: Each day without food or water adds encumbrance, and stops healing.
    examples: [we go a day without food]
    data:
      - sentences:
          - "[<us> (go[es]|went|spend[s])] [for] (a day|another day|{1..30:days} day[s]) without (food [or water|and water]|water|eating)"
          - "<us> (go[es] (hungry|without (food [or water|and water]|water))|<be> deprived [of (food|water)]) [today|for (a day|{1..30:days} day[s])]"

replies:
  new_character: "{who}, the {profession}, has {hp:hit point} and the talent {talent}."
  talent_about: {normal: "{text}"}
  power_about: {normal: "{text}"}
  starts_with: {full: "The pack holds {what}."}
  hired: {brief: "{who} joins for {wage:coin} a day.", normal: "{who} joins for {wage:coin} a day, with {hp:hit point}, skill {skill} and {stress} stress."}
  stands_firm: "{who} stands firm."
  runs_for_it: "{who} runs for it."
  nerve_due: {normal: Time to roll hireling morale.}
  retires: "{who} retires, and leaves the party."
  sheet: "{who} is a level {level} {profession}, with {hoard} gold hoarded."
  scores: "{scores}."
  talents: "{who} has {what}."
  talent_uses: "{talent} has {left:use} left."
  hp_and_harm: {brief: "{who} has {hp}, with {harm}.", normal: "{who} has {hp} of {max_hp:hit point}, with {harm}."}
  beast: "{who} has {hit_dice:hit die}, and {attacks:attack} for {damage}. Its targets are attack {attack}, armor {armor}, move {move} and save {save}."
  now_has: "{who} now has {scores}."
  cannot_move: "{who} is too weighed down to move."

  level_won: "{who} reaches level {level}!"
  level_lost: "{who} drops to level {level}, until the hoard is rebuilt."
  level_scores: {normal: "That makes skill {skill}, and {hp} of {max_hp:hit point}."}
  gains_template: "{who} takes a {species} template, and gains {features}."
  gains_gift: "{who} gains the goblin gift {gift}."
  choices: "{who} has {choices} to choose."
  may_turn_goblin: {normal: "{who} may take the goblin template instead of the mortal one."}
  may_swap: "{who} may swap a template."
  no_choices: "{who} has nothing to choose."
  stays_mortal: "{who} stays mortal."
  turns_goblin: "{who} gives up a {species} template, and is free of stress."
  choose_element: "{who} has an element to choose: acid, fire, stone or storm."
  element: "{who}'s element is {element}."
  gains_talent: "{who} has {talent} at rank {rank}."
  loses_talent: "{who} no longer has {talent}."
  speaks_with: "{who} can speak with {what}."
  keeps_treasure: "{who} keeps {what}."
  hoard: "{who} has hoarded {hoard} gold."
  hoard_holds: "That includes {what}."
  next_level: {normal: "Level {level} takes {gold} more."}

  uses_talent: "{who} uses {talent}."
  sure_success: It works. That was today's sure success.
  talent_count: "This time it is {counts}."
  secret_count: {brief: I have rolled in secret., full: "In secret, that is {counts}."}
  uses_left_today: "{left:use} left today."
  uses_left: "{left:use} left."
  may_avert: "To take back a blow that has landed, undo this and say: {who} dodges that."
  draws_tool: "{who} pulls out {what}, with {left:trick} left in the bag."
  may_cheat_death: "{who} can still cheat death."

  roll_detail: {full: "That makes {total}, for target {target}."}
  rolls_total: "{who} rolls {total}."
  passes: {brief: "{who} succeeds.", normal: "{who} succeeds, with {total} against {target}.", full: "{who} succeeds."}
  fails: {brief: "{who} fails by {by}.", normal: "{who} fails, with {total} against {target}.", full: "{who} fails by {by}."}
  wins: "{who} wins."
  tie: It is a tie.
  nobody_wins: Neither has their way.
  can_help: {normal: "{who:ors} can help."}
  can_help_together: {normal: "{who} can help, together."}
  roll_short: {normal: "{who} was short by {by}."}
  defense_short: {normal: "The defense was short by {by}."}
  consciousness_short: {normal: "The roll to stay up was short by {by}."}
  too_slow: {normal: "{who} is too slow by {by}."}
  cooperates: {brief: "{who} adds {added}.", normal: "{who} adds {added}, and has {left} cooperation left."}
  rerolls: "{who} rolls again, for a {face}."
  dodges: "{who} dodges it."
  outfit_ruined: "{who}'s outfit soaks up {absorbed}, and is ruined."

  hits_for: "{who} hits {target} for {damage}."
  misses_by: {brief: "{who} misses.", normal: "{who} misses {target} by {by}."}
  critical: "Natural 20! {who} hits {target} for {damage}."
  may_maneuver: {normal: Or you can take a maneuver instead of the double damage.}
  free_maneuver: "{who} gets a free maneuver."
  free_maneuver_with_advantage: "{who} gets a free maneuver, with advantage."
  fumbles: "Natural 1. {who} misses, and {target} gets a free counter attack."
  may_counter: "Natural 20! {who} gets a free counter attack or maneuver."
  mauled: "Natural 1. {who} hits {target} for double: {damage}."
  at_zero: "{who} is at 0 hit points."
  wounded: "{who} is at 0 hit points, with {wounds:wound}."
  stays_conscious: "{who} stays conscious."
  passes_out: {brief: "{who} falls unconscious.", sound: fall}
  wakes: "{who} wakes up."
  breakdown: {brief: "{who} has a nervous breakdown, and must retire or become a goblin.", sound: fall}
  spared: "{who} is unharmed, thanks to {gift}."
  halved: "Second story work halves that to {amount}."
  scrolls_lost: "{who} loses {what}."
  scrolls_safe: {normal: "{who} saves {what}."}
  maneuver_works: "{who}'s {trick} works."
  maneuver_fails: "{who}'s {trick} on {target} fails by {by}."
  gets_away: "{who} gets away from {foe}."
  is_caught: {brief: "{who} can't get away.", normal: "{who} can't get away from {foe}, failing by {by}."}
  has_fled: "{who} has fled."
  party_surprises: You each get a free turn. Then roll initiative.
  party_surprised: The enemy gets a free turn before initiative.
  not_surprised: "{who} can act in it too."
  morale_due: {normal: Time for a morale roll.}
  morale_breaks: "Morale breaks: {who} will run or surrender."
  morale_holds: "Morale holds: {who} will fight on."
  reaction: {brief: "They are {reaction}.", normal: "{who} rolls {total}. They are {reaction}."}
  converted: "That is {score} target {target}."

  casts: "{who} casts {spell} with {dice:die}, for a sum of {sum}."
  monster_casts: "{who} casts {spell}."
  breathes: "{who} breathes {element}."
  spell_takes_hold: "It takes hold on {target}."
  mana_left: "{left:mana die} left."
  masters_spell: "{who} masters the strange spell."
  loses_control: "{who} loses hold of the strange spell."
  doom: {brief: "Triples! {who} suffers the {which:ordinal} doom.", sound: fall}
  mishap_1: "A mishap! {who} takes {damage} damage."
  mishap_2: "A mishap! {who} can't cast {spell} again until tomorrow."
  mishap_3: A mishap! The spell does the opposite.
  mishap_4: A mishap! The spell finds its targets at random.
  mishap_5: "A mishap! For the rest of the day, {who}'s mana dice come back only on 1 or 2."
  mishap_6: "A mishap! {who} is stuck with a nuisance from the spell for {days:day}."
  too_strong: "That is too weak to affect {who}."
  spell_lands: "That is enough to affect {target}."
  cone: "The cone is {feet} feet long."
  breath_damage: "It deals {damage} damage."
  takes_half: "{who} takes half, {amount}."
  fire_breath: {full: Things catch fire.}
  acid_breath: {full: Colors fade and eyes sting.}
  stone_breath: {full: Sand coats everything.}
  storm_breath: {full: Small fires blow out.}
  terrified: "{target} is frightened for 10 minutes."
  terrified_for_good: "{target} is frightened for good."

  wears: "{who} puts on {what}."
  takes_off: "{who} takes off the {what}."
  wields: "{who} wields the {what}, for d{die}."
  improvises: "{who} wields the {what}, for d{die} at minus 2 to hit."
  buys: "{who} buys {what}."
  pays: "{who} pays {price:coin}, and has {left:coin} left."
  price: "{price:coin} for {what}."
  slots: "{who} is using {used:slot}, with encumbrance {encumbrance}. There is room for {easy} more freely, and {more} after that."
  slowest: "Slowest is {who}, with encumbrance {encumbrance}."

  hoarded: The treasure is shared out among your hoards.
  light_briefly: "Light {light}."
  reaction_briefly: "They are {reaction}."
  prayed: "The holy light shines, at {light}."
  light: "The light is at {light}."
  omen: "The light is at {light}. An omen: something is coming."
  light_out: The light goes out. A wandering encounter is upon you!
  light_out_sheltered: The light goes out, but you are safe in your shelter. You can pray again.
  only_holy_light_counts: Torches last, but only holy light keeps off the dead.
  light_is_out: There is no holy light. You can pray for it.
  no_light: A turn passes with no holy light, and the dark draws the dead. You can pray for light.
  turn_creep: {normal: "You cover 120 feet, and spot any traps."}
  turn_hurry: {normal: "You cover 360 feet, and spring any traps."}
  turn_search: {normal: The search takes a turn.}
  turn_force: {normal: The door takes a turn.}
  sheltered: You are sheltered until you move on.
  unsheltered: You leave your shelter.
  travelled: "You cover {miles:mile} in {hours:hour}."
  travelled_and_a_half: "You cover {miles} and a half miles in {hours:hour}."
  march_weighs: "The forced march raises encumbrance: {loads}."
  must_rest: "{who} can't keep up, and must rest."
  rests: "You rest for {minutes} minutes."
  slept: "You sleep. Hit points, cooperation, mana and talents are back."
  slept_safely: "You spend {nights:night} in safety, and wake rested."
  eats: {normal: "{who} eats 1 {food}, leaving {left}."}
  fed: "A meal for {who}."
  nothing_to_eat: "{who} has nothing to eat."
  too_hungry: "{who} is too hungry to heal."
  goes_hungry: "No food for {who}, so no healing until the next meal."
  of_standing_firm: standing firm
  of_getting_away: getting away
  of_keeping_up: keeping up
  of_resisting: resisting
  of_a_friendly_reaction: a friendly reaction
  of_breaking_their_morale: breaking their morale
  too_little_cooperation: "{who} has only {points:point} of cooperation left."
  no_cooperation: "{who} has no cooperation left."
  monster_term_attack: attack target
  monster_term_armor: armor target
  monster_term_move: move target
  monster_term_save: save target
  monster_term_level: hit dice
  costs_too_much: "That costs {price:coin}, and {who} has only {purse:coin}."
  costs_and_no_coin: "That costs {price:coin}, and {who} has no coin."
  pays_all: "{who} pays {price:coin}, and has none left."
  the_item: "the {item}"
  a_template: a template
  a_talent: a talent
  an_element: an element
  too_few_mana_dice: "{who} has only {dice:mana die}."
  no_mana_dice: "{who} has no mana dice."
  no_spells: no spells
  a_spell: a spell
  no_rations: "{who} has no rations."
  nobody_has_rations: Nobody has any rations.
  too_few_coins: "{who} has only {what}."
  no_coin: "{who} has no coin."
  party_term_wound_tn: wound target
  party_term_stress_tn: stress target
  party_term_encumbrance_tn: encumbrance target
  party_term_dragon_tn: dragon target
  party_term_coin: coins
  party_term_speed: speed in feet
  party_term_days_hungry: days without food
  party_term_slots: slots in use
  ranked: "{talent} at rank {rank}"
  no_talents: no talents
  wound_count: "{wounds:wound}"
  stress_count: "{stress} stress"
  rank_too_low: "{who} has {power} only at rank {rank}."
  lacks_power: "{who} does not have {power}."
  no_use_today: "{who} has no use of {power} left today."
  no_use_left: "{who} has no use of {power} left."
  so_many: "{count:{noun}}"
  kind_is: "{what} has {hit_dice:hit die}, armor {armor} and move {move}, and deals {damage}."
  kind_of_many_attacks: "{what} has {hit_dice:hit die}, armor {armor}, move {move} and {attacks:attack}, and deals {damage}."
  profession_is: "{what} has the talent {talent}."
  profession_with_gear: "{what} has the talent {talent}, and starts with {gear}."
  rank_is: "Rank {rank}: {about}"
  service_is: "The price of {what} is {price:coin}."
  small_gear_is: "The price of {what} is {price:coin}, and it goes {count} to a slot."
  gear_is: "The price of {what} is {price:coin}, and it takes {count:slot}."
  gear_deals: "It deals d{die}."
  already_aided: That has been done already.
  natural_stands: "Cooperation can't alter a natural {face}."
  no_roll_to_help: There is no such roll to help. Cooperation alters the latest roll or damage roll.
  no_twenty_to_swap: That swap is for a natural 20 on the latest attack.
  not_their_d20: "The latest d20 was not {who}'s."
  nothing_hit: "Nothing has just hit {who}."
  not_fancy: "{who} is not wearing fancy clothes."
  own_roll: "Cooperation is for an ally's roll, and that one was {who}'s own."
  which_profession: "What was {name}'s profession? Sailor, say, or gambler. Or say: roll for it."
  which_hireling_name: What is the hireling's name?
  hireling_too_high: "A hireling is at most level {most}."
  no_hireling_to_pay: There is no hireling to pay.
  no_hireling_here: There is no hireling here to lose their nerve.
  which_target: What is the target number?
  opposed_needs_two: An opposed roll takes two characters.
  nothing_to_flee: There is no monster to flee from.
  light_still_burns: "The light stands at {light}. It must run out before you can pray again."
  day_too_long: "You have been {hours_travelled} hours on the road, and a day has {hours_a_day}."
  not_wearable: "Only armor and magical or fancy clothes count as worn. {who} can pick it up instead."
  body_slots_full: "{who} has only {most} body slots."
  not_wearing: "{who} is not wearing {what}."
  lacks_item: "{who} has no {item}."
  no_template_due: "{who} has no template to choose. One comes with each level."
  nobody_to_share: There is nobody to share it. Make a character first.
  too_many_treasures: "I can list {most} treasures in a hoard. Add this one as gold."
  not_in_hoard: "{who}'s hoard holds no {treasure}."
  too_little_gold: "{who} has only {hoard} gold."
  which_species: Mortal, dragon or goblin?
  no_template_to_give_up: "{who} has no template left to give up, and must retire."
  all_templates_had: "{who} has all {most} {species} templates."
  element_is_fixed: "{who}'s element is {element}, and that can't change."
  talent_at_top: "{talent} stops at rank {ranks}."
  no_talent_due: "{who} has no talent to choose. One comes with each level."
  level_at_top: "{who} is level {most}, which is the top."
  levels_follow_hoard: "Levels follow the hoard. {who} needs {gold} more gold."
  alignment_forbids: "Alignment {alignment} does not allow a {species} template."
  spell_needs_a_die: A spell needs at least 1 mana die.
  scroll_not_carried: "{who} is not carrying that scroll."
  spell_lost_today: "{who} can't cast {spell} again until tomorrow."
  spellbook_full: "A spellbook holds {most} spells."
  nobody_to_breathe_on: Nobody is standing to be breathed on.
  how_many_hit_dice: "How many hit dice has the {name}?"
  too_many_hit_dice: "A monster has at most {most} hit dice."
  no_morale_to_break: There is no monster whose morale could break.
  rest_too_short: "A rest takes at least {least} minutes."
  cannot_heal_hungry: "{who} has gone without food, and can't recover hit points before eating."
  broken_down: "{who} has had a breakdown, and must retire or become a goblin."
  too_laden: "{who} can't move, with encumbrance {encumbrance}."
  no_room: "{who} has no room for {what}."
  odds_need_a_target: Give me a target number for those odds.
  power_at_top: "{power} stops at rank {ranks}."
  has_no_talent: "{who} has no talent."
  which_talent: "{choices:or}?"
  thieves_not_yet: Thieves come only with thick as thieves, from rank 2.
  bag_of_tricks_empty: "{who}'s bag of tricks is empty until you are back in town."
  not_dead: "{who} is not dead."
