language: en

expansion_rules:
  fight: "(fight|combat|battle)"
  the: "[the|that|this]"
  hp: "(hp|hit point[s]|health [point[s]]|life [point[s]])"
  take: "<now> (take[s]|took|taken|taking|suffer[s|ed]|receive[s|d])"
  lose: "<now> (lose[s]|lost|losing)"
  gain: "<now> (gain[s|ed]|get[s]|got)"
  be: "(is|are|am|'s|'m|'re)"
  from_game: "[(from|out of) the (fight|game|combat|party|tracker|list|battle|encounter)]"
  # For each ruleset's new_character.
  make: "(new|(add|make|create|roll up|start|generate|build) [me|us] [a|an|another] [new]|a new)"
  called: "(called|named|by the name of|whose name is)"

lists:
  stranger: {wildcard: true, reader: stranger, most_words: 1}
  named_ally:
    values: ["{character:name}", "[the|our] {calling:name}"]
  ally:
    values:
      - "{named_ally:value}"
      - {in: (I|me|my|myself), out: {pronoun: i, side: party}}
      - {in: (he|she|him|her|his|himself|herself), out: {pronoun: he}}
      - "{stranger:name}"
  party:
    values:
      - in: (everyone|everybody|[the] [whole|entire] party|the [whole] group|all [of] (us|the (players|characters))|we [all]|us [all]|the players)
        out: {side: party, every: true}
  named_foe:
    values:
      - {in: "<the> {kind:name}", out: {side: monsters}}
      - "[the] {numbered:value}"
      # Dearer, so that "heal the ogre one" is about a number of hit points unless there is an ogre 1.
      - {in: "[the] {kind:name} [number] {1..20:number}", out: {side: monsters}, metadata: {cost: 0.5}}
      - {in: "[the] {ordinal:number} ({kind:name}|one|of the {kinds:name})", out: {side: monsters}}
      - {in: "[the] {which} ({kind:name}|one)", out: {side: monsters}}
  foe:
    values:
      - "{named_foe:value}"
      - {in: "(it|its|the (monster|creature|enemy))", out: {pronoun: it, side: monsters}}
      - {in: (he|she|him|her|his), out: {pronoun: he}}
      - "[the] {stranger:name}"
  horde:
    values:
      - {in: "[all|each] [of] [the] {kinds:name} [all|each]", out: {side: monsters, every: true}}
      - {in: "(both [of] [the] {kinds:name}|[the] {kinds:name} both)", out: {side: monsters, every: true, pair: true}}
      - {in: "(each|every) {kind:name}", out: {side: monsters, every: true}}
      - {in: "[all] [of] [the] {which} ({kinds:name}|monsters|ones)", out: {side: monsters, every: true}}
      - in: "([all] [of] [the] (monsters|enemies) [all]|(each|every) (monster|enemy)|all of them)"
        out: {side: monsters, every: true}
  which:
    values:
      - {in: (wounded|hurt|injured|damaged|bleeding), out: wounded}
      - {in: (unhurt|healthy|fresh|uninjured), out: unhurt}
      - other
      - {in: (last|remaining), out: last}
      - dead
  anyone:
    values: ["{ally:value}", "{foe:value}"]
  allies: {wildcard: true, spoken: "({ally}|{party})", repeats: "(and|,) {ally}"}
  foes: {wildcard: true, spoken: "({foe}|{horde})", repeats: "(and|,) ({foe}|{horde})"}
  group: {wildcard: true, spoken: "({ally}|{party}|{foe}|{horde})", repeats: "(and|,) ({ally}|{foe})"}

  bestiary: {values: [{in: bestiary, out: monsters}]}
  # A ruleset adds its other tables.
  book_table: {values: ["{bestiary:value}"]}
  # Kits and rulesets add their scores. `score` can be gained and lost, and `any_score` also set and asked for.
  score:
    values: []
  any_score:
    values: ["{score:value}"]

  usual_condition:
    values: [{in: (asleep|sleeping), out: asleep}, poisoned, stunned, {in: (blind|blinded), out: blinded},
      {in: (deaf|deafened), out: deafened}, paralyzed, {in: (frightened|afraid|scared), out: frightened}, charmed,
      confused, {in: (prone|knocked (down|over|prone)), out: prone}, {in: (grabbed|grappled), out: grabbed},
      {in: (restrained|tied up), out: restrained}, invisible, {in: (hidden|hiding), out: hidden},
      {in: (on fire|burning), out: on fire}, {in: (burned|burnt), out: burned}, frozen, petrified, slowed, cursed,
      dazed, entangled, hasted, diseased, incapacitated, webbed, weakened, silenced, helpless,
      blessed, bleeding, {in: (enraged|raging), out: enraged}, dominated, flying, exhausted, disarmed, sick,
      {in: (unconscious|knocked out|out cold), out: unconscious}, dead]
  # Passengers say these of themselves.
  speaker: {values: [{in: I, out: {pronoun: i, side: party}}, {in: we, out: {side: party, every: true}}]}
  feeling: {values: [confused, exhausted, sick, frozen, dead, {in: (frightened|afraid|scared), out: frightened}]}
  known_condition:
    values: ["{usual_condition:value}", {in: "{in_force:value}", metadata: {cost: 0.1}}]
  lasting:
    values: ["for [the next] {1..99:value} (round[s]|turn[s])", {in: for (a|this|the next) (round|turn), out: 1}]

intents:
  set_score:
    topic: health
    about: Overrules any number. A value above the maximum raises the maximum.
    examples: [set Alice's hit points to two]
    card: 1
    mood: event
    asked: score
    data:
      - sentences:
          - "(set|change|put|make|update|correct) {group:targets} <s> {any_score:score} [score] [to|at|as|equals|down to|up to] {signed:value}"
          - "(set|change|put) [the] {any_score:score} (of|for|on) {group:targets} (to|at) {signed:value}"
          - "(set|put|bring) {group:targets} [down|up|back] (to|at|on) {signed:value} {any_score:score}"
          - "{group:targets} <s> {any_score:score} [score] (is|are|equals|should be|becomes|is now|are now|go[es] (to|down to|up to)) {signed:value}"
          - "{group:targets} [now] (has|have|should have|<be> [now] (at|on|down to|up to)) {signed:value} {any_score:score} [left|now]"
          - "{group:targets} (has|have) <an> {any_score:score} [score] of {signed:value}"
          - "give {group:targets} <an> {any_score:score} [score] of {signed:value}"
          - "(set|change) {group:targets} <s> {any_score:score}"
  adjust_score:
    topic: health
    about: Raises or lowers any other number.
    examples: [Alice gains two maximum hit points]
    mood: event
    data:
      - sentences:
          - "{group:targets} (<gain>|<take>) [another] {amount} [more] [point[s] of] {score} [point[s]] [back]"
          - "{group:targets} (<gain>|<take>) (a|an|another) [point of] {score} [point]"
          - "{group:targets} regain[s] (a|{1..20:amount}) {score} [point[s]]"
          - "give {group:targets} {amount} [more] [point[s] of] {score} [point[s]]"
          - "(add|give) {amount} [point[s] of] {score} [point[s]] to {group:targets}"
          - "add {amount} [point[s]] to {group:targets} <s> {score}"
          - "(raise|increase|bump) {group:targets} <s> {score} [up] by {amount}"
          - "{group:targets} <s> {score} (go[es] up|rise[s]|increase[s]) [by] {amount}"
          - "{amount} [more] [point[s] of] {score} (for|to) {group:targets}"
      - sentences:
          - "{group:targets} (<lose>|<now> (spend[s]|use[s])) [another] ({amount}|a|an) [more] [point[s] of] {score} [point[s]]"
          - "(take|knock|subtract|remove) {amount} [point[s] of] {score} [point[s]] (off|from|away from) {group:targets}"
          - "(take|knock|subtract|remove) {amount} [point[s]] (off|from) {group:targets} <s> {score}"
          - "(lower|reduce|decrease) {group:targets} <s> {score} by {amount}"
          - "{group:targets} <s> {score} (go[es] down|drop[s]|fall[s]|decrease[s]) [by] {amount}"
        slots: {sign: -1}
      - sentences:
          - "{group:targets} (plus {number:amount} {score}|{score} plus {number:amount})"
        metadata: {typed: true}
      - sentences:
          - "{group:targets} (minus {number:amount} {score}|{score} minus {number:amount})"
        slots: {sign: -1}
        metadata: {typed: true}
      - sentences: ["add ({amount} [more]|a|an) [point[s] of] {score} [point[s]]"]
        slots: {targets: {pronoun: someone, side: party}}
        metadata: {typed: true, cost: 0.1}
  afflict:
    topic: health
    about: Notes any condition, for a number of rounds if you say so.
    examples: [the ogre is asleep for three rounds]
    card: 1
    mood: event
    asked: status
    data:
      - sentences:
          - "{group:targets} (<be> [now]|become[s]|(has|have) been|was|get[s]|got|fall[s]|go[es]|turn[s]|drop[s]) {known_condition:condition} [{lasting:rounds}]"
          - "(mark {group:targets} [as]|make {group:targets}) {known_condition:condition} [{lasting:rounds}]"
          - "mark {group:targets} as {new_words:condition} [{lasting:rounds}]"
          - "{group:targets} (has|have|get[s]) the {new_words:condition} condition [{lasting:rounds}]"
      - sentences: ["{group:targets} (<be> [now]|become[s]|(has|have) been|was) {new_word:condition} [{lasting:rounds}]"]
        slots: {unsure: condition}
      - {sentences: ["{speaker:targets} (am|'m|are|'re) {feeling:condition}"], slots: {unsure: condition}, metadata: {cost: -0.1}}
      - {sentences: ["{speaker:targets} died"], slots: {condition: dead, unsure: condition}, metadata: {cost: -0.1}}
      - sentences: ["{group:targets} (die[s]|died|<be> (killed|slain))", "mark {group:targets} [as] killed"]
        slots: {condition: dead}
      - sentences: ["put {group:targets} to sleep [{lasting:rounds}]"]
        slots: {condition: asleep}
  cure:
    topic: health
    about: Ends a condition.
    examples: [the ogre is no longer asleep]
    mood: event
    asked: status
    data:
      - sentences:
          - "{group:targets} (<be> (no longer|not)|isn't|aren't|stop[s] being) {known_condition:conditions} [anymore|any more|now]"
          - "{group:targets} lose[s] [the] {known_condition:conditions} [condition]"
          - "(remove|clear|end|take|lift) [the] {known_condition:conditions} [condition] (from|on|off|for) {group:targets}"
          - "(clear|remove|end|lift) [all [of]] {group:targets} <s> conditions"
          - "(clear|remove|end) [all] [the] conditions (from|on|for) {group:targets}"
      - sentences: ["{group:targets} (wake[s] [up]|woke up|<be> awake|come[s] (round|around|to))", "wake ({group:targets} [up]|up {group:targets})"]
        slots: {conditions: [asleep, unconscious]}
      - sentences: ["{group:targets} (stand[s]|get[s]) [back] up"]
        slots: {conditions: [prone]}

  remove:
    topic: monsters
    about: Takes monsters or characters out of the game.
    examples: [remove the ogre]
    mood: event
    remark: idiom
    data:
      - sentences:
          - "(remove|delete|get rid of|dismiss|clear [away]|take away) {group:targets} <from_game>"
          - "take {group:targets} (out|off|away|(out of|off) the (fight|game|combat|party|tracker|list))"
          - "{foes:targets} <be> gone"
          - "{group:targets} ((leave[s]|(has|have) left) the (game|party)|disappear[s]|vanish[es])"
  rename:
    topic: characters
    about: Changes a character's name.
    examples: [rename Alice to Alicia]
    data:
      - sentences:
          - "rename {ally:who} [to|as] {new_name:name}"
          - "change {ally:who} <s> name [to {new_name:name}]"
          - "{ally:who} (is now called|<s> name is [now|actually]) {new_name:name}"
          - "rename {ally:who}"
  nickname:
    topic: characters
    about: Gives anyone a second name to answer to.
    examples: [Alice's nickname is Red]
    data:
      - sentences:
          - "{anyone:who} (<s> nickname is|is also (called|known as)|is nicknamed|goes by) {new_name:name}"
          - "(nickname {anyone:who} {new_name:name}|(nickname|call) {anyone:who} {new_name:name} for short)"
          - "give {anyone:who} the nickname {new_name:name}"
      - {sentences: ["call {anyone:who} {new_name:name}"], slots: {unsure: name}}
  forget_nickname:
    topic: characters
    about: Takes one away.
    examples: [forget the nickname Red]
    data:
      - sentences: ["(forget|remove|delete|drop) the nickname {nickname:name}"]

  status:
    topic: sheets
    about: Gives hit points and conditions.
    examples: [how is Alice, how is the ogre doing, how is goblin two]
    card: 1
    moments: [fight]
    data:
      - sentences:
          - "<how_is> {group:targets} [doing|looking|feeling|holding up]"
          - "how (hurt|badly hurt|healthy|wounded) <be> {group:targets}"
          - "(<tell_me>|<what_is>) {group:targets} <s> (status|condition[s]|state)"
          - "(<tell_me>|<what_is>) [the] status [of|for|on] {group:targets}"
          - "check on {group:targets}"
          - "(is|are|am) {group:targets} [still] (okay|alright|all right|alive|dead|hurt|standing|up)"
        metadata: {cost: 0.1}
  party_status:
    topic: sheets
    about: Does the same for the whole party.
    examples: [party status]
    card: 1
    moments: [explore]
    data:
      - sentences:
          - "(<tell_me>|<what_is>) [the|our|a] ([party <s>|group|everyone <s>] status [report|check]|(party|everyone) <s> <hp>)"
          - "<how_is> (we|everyone|everybody|the party) [all] [doing|looking|holding up]"
          - "who <be> (in the party|playing|here|with us|[still] (alive|standing)|dead)"
          - "list [the] (party|characters)"
      - sentences:
          - "[the] (party|characters)"
        metadata: {typed: true}
  sheet:
    topic: sheets
    about: Reads a sheet, all but the inventory.
    examples: [read Alice's sheet]
    data:
      - sentences:
          - "(<tell_me>|<what_is>) {anyone:who} <s> ([character] sheet|stats|scores)"
          - "<tell_me> [the] ([character] sheet|stats) [for|of] {anyone:who}"
          - "(who <be>|tell (me|us) about|describe|what class <be>) {ally:who}"
  score:
    topic: sheets
    about: Gives one number.
    examples: [what are Alice's hit points]
    data:
      - sentences:
          - "((<what_is>|<show_me>) {group:targets} <s>|{group:targets} 's) {any_score:score} [score]"
          - "how (many|much) {any_score:score} [point[s]] (does|do|has|have) {group:targets} [have|got] [left]"
          - "<what_is> the {any_score:score} (of|for) {group:targets}"
          - "what {any_score:score} <be> {group:targets} [on|at]"
        metadata: {cost: 0.2}
      - sentences:
          - "{anyone:targets} {any_score:score} [score]"
          - "({party:targets}|{horde:targets}) {any_score:score}"
        metadata: {typed: true, cost: 0.2}
  explain:
    topic: sheets
    about: Says what a monster, a spell or a rule is.
    examples: [what is advantage]
    card: 1
    data:
      - sentences:
          - "(<what_is>|tell (me|us) about|explain|look up|define) [a|an|the] {topic}"
          - "what (does|do) [a|an|the] {topic} (do|mean)"
          - "how (does|do) [a|an|the] {topic} work"
  browse:
    topic: sheets
    about: Reads out the names in one of the ruleset's tables.
    examples: [what spells are there, list the bestiary]
    data:
      - sentences: ["what {book_table:table} are there", "(list the {book_table:table}|<what_is> in the {bestiary:table})"]

replies:
  message: "{text}"
  which_guess: "Is that {answers:or}?"
  not_understood: {brief: "{text}", sound: not_understood}
  dies: {brief: "{who} is dead.", sound: fall}
  score: {brief: "{who}'s {score}: {value}.", hidden: "{who}'s {score} are hidden."}
  score_set: {brief: "{who}'s {score}: now {value}.", hidden: "{who}'s {score} have changed."}
  maximum_raised: That raises the maximum too.
  is: "{who} is {conditions}."
  is_for: "{who} is {conditions} for {rounds:round}."
  is_no_longer: "{who} is no longer {conditions}."
  removed: "Removed {who}."
  renamed: "{who} is now called {name}."
  nicknamed: "{who} also answers to {name}."
  nickname_forgotten: "{who} no longer answers to {name}."
  sounds_alike: "{name} sounds like {other}, so I may mix them up. A new name would help."
  browsed: "I know of {things}."
  no_party: There is nobody in the party yet.
  takes_no_part: "{who} is {condition}, and takes no part."
  monsters_here: "You face {what}."
  is_fine: "{who} is fine."
  unsound_creatures: it has too many creatures, or two alike
  below_limit: "{who}'s {score} can't go below {bound!s}."
  above_limit: "{who}'s {score} can't go above {bound}."
  any_condition: under any condition
  is_not: "{who} is not {what}."
  none_is: "Not one of them is {what}."
  negative_change: A gain or loss can't be negative.
  maximum_of: "maximum {of}"
  named_score: "{score} {value}"
  new_name: {}
  which_character_name: What is the character's name?
  death_has_no_rounds: "Death does not wear off. You can say unconscious instead."
  condition_too_short: A condition lasts at least 1 round.
  too_many_conditions: "{who} already has {most} conditions."
  which_name: What is the name?
  no_such_nickname: "{name} is nobody's nickname."
  name_is_a_command: "{name} would be mistaken for part of a command. Choose another name."
  name_too_long: "That name is too long. The limit is {most} letters."
  too_many_nicknames: "{who} has {most} nicknames, which is the limit. Forget one first."
  which_value: To what?
  nothing_on_topic: "I have nothing on {topic}."
  is_dead: "{who} is dead."
  is_unconscious: "{who} is unconscious."
  is_helpless: "{who} is {condition}."
  not_in_game: "{key} is not in the game."
  name_taken: "The name {name} is taken."
  too_many_creatures: "That is too many. A game holds {most} creatures."
  no_such_score: "{who} has no {score}."
