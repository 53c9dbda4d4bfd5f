language: en

expansion_rules:
  as_one: "(we|the party|the group)"
  pack: "(inventory|pack|backpack|bag|gear|stuff|equipment|items|things)"
  finds: "(grab[s|bed]|find[s]|found|collect[s]|acquire[s])"
  packs: "(pick[s|ed] up|loot[s]|pocket[s])"
  gets: "(take[s]|took|get[s]|got|receive[s])"
  typed_haul: "({typed_things:with} [{more_things:more}]|{things:with} {more_things:more})"

lists:
  help_topic:
    values: [{in: "(gear|items|inventory)", out: gear}]
  usual_item:
    values: [rope, torch, lantern, sword, dagger, axe, bow, spear, shield, crowbar, key, map, potion, scroll, gem, ring,
      chalk, mirror, hammer, pole, lockpick, {in: lock pick, out: lockpick}, healing potion, grappling hook, blanket,
      flint and steel]
  usual_items:
    values: [rations, torches, arrows, potions, scrolls, gems, daggers, candles]
  gear_word: {wildcard: true, reader: gear_word, spoken: "{usual_items:_}", not_first: [note]}
  money:
    values: ["(coins|(gold|silver|copper) (coins|pieces))"]
  unit:
    values: [foot, feet]
  rare_unit:
    values: [ft, inch, inches, yard, yards, meter, meters, metre, metres, pound, pounds, lb, lbs, percent]
  # Having no slots, they give the words as they were said.
  sized_item:
    values: ["plus {1..5:_} {usual_item:_}", "{1..100:_} {unit:_} [of] (rope|pole|chain|ladder)"]
  typed_item:
    values:
      - "((plus|minus) {1..20:_} ({known_item:_}|{phrase:_})|({known_item:_}|{phrase:_}) (plus|minus) {1..20:_})"
      - "{number:_} ({unit:_}|{rare_unit:_}) [of] ({known_item:_}|{phrase:_})"
      - (bow and arrow[s]|mortar and pestle|(pen|quill) and ink|needle and thread|ball and chain|block and tackle|hammer and chisel)
  typed_things:
    values: ["[a|an|the|some|another|my|his|her|their] {typed_item:item}", "{several:count} {typed_item:item}",
      "({number:count} (x|×) {item}|[a|an] {item} (x|×) {number:count})"]
  next_thing:
    values: ["(a|an|the|some) ({item}|{typed_item:item})", "{several:count} {item}", "({known_item:item}|{typed_item:item})"]
  more_things: {wildcard: true, spoken: "(and|,) {next_thing}", repeats: "(and|,) {next_thing}"}
  known_item:
    values: ["{carried:value}", {in: "{usual_item:value}", metadata: {cost: 0.1}}]
  item:
    values: ["{known_item:value}", "{sized_item:value}", "{new_words:value}"]
  # What follows "takes a" or "gives him a" is as often a figure of speech as a thing.
  taken_thing:
    wildcard: true
    reader: phrase
    most_words: 4
    not_first: [action, bad, bath, beating, bite, blow, bonus, break, breath, breather, chance, check, deep, fall, feeling,
      glance, guess, hand, heads, hint, hit, idea, lead, left, listen, look, minute, moment, nap, nothing, peek, penalty,
      rest, right, risk, roll, round, seat, shot, sip, stab, stand, step, swim, swing, tails, time, tumble, turn, walk, watch]
  figure_of_speech:
    values: [pace, trail, scent, speed, slack, time, round, drink, tab, bill, habit, cold, signal, pieces]
  counted_item:
    values: ["{known_item:value}", "{taken_thing:value}"]
  item_answer:
    values: ["[a|an|the|some] {item:value}"]
  things:
    values:
      - "[a|an|the|some|another|my|his|her|their] {item}"
      - "{several:count} [more] {item}"
      - {in: "[the|some|more] {carried_many:item}", out: {every: null}, metadata: {cost: -0.01}}
  own_things:
    values:
      - "[a|an|the|some|my|his|her|their] {carried:item}"
      - "{several:count} [of (the|my|his|her|their)] {carried:item}"
      - {in: "[all [of]] [the|my|his|her|their] {carried_many:item}", out: {every: true}, metadata: {cost: -0.02}}
      - {in: "some [of (the|my|his|her|their)] {carried_many:item}", out: {every: null}, metadata: {cost: -0.02}}
      - {in: "{things:with}", metadata: {cost: 0.2}}

intents:
  pick_up:
    before: status
    topic: gear
    about: Adds to an inventory.
    examples: [Alice picks up a rope]
    card: 1
    data:
      - sentences:
          - "{allies:who} <will> <packs> {things:with}"
          - "{allies:who} <now> (<gets>|gain[s]) [a|an|the|some|another] ({known_item:item}|{sized_item:item})"
          - "{allies:who} <now> <gets> {several:count} {usual_items:item}"
      - sentences:
          - "give {allies:who} [a|an|the|some|another] {known_item:item}"
          - "(add|put) {things:with} (to|in|into) {allies:who} <s> <pack>"
        slots: {passive: true}
      - sentences:
          - "{allies:who} <will> <finds> {things:with}"
          - "{allies:who} <now> <gets> (a|an|the|some) {taken_thing:item}"
        slots: {unsure: item}
        metadata: {cost: 0.01}
      - sentences: ["give {allies:who} (a|an|some) {taken_thing:item}"]
        slots: {unsure: item, passive: true}
        metadata: {cost: 0.01}
      # One between them, where "everyone" and "we all" mean one each.
      - sentences:
          - "<as_one> <will> <packs> {things:with}"
          - "<as_one> <now> <gets> [a|an|the|some|another] {known_item:item}"
        metadata: {cost: -0.05}
      - sentences: ["<as_one> (<will> <finds> {things:with}|<now> <gets> (a|an|the|some) {taken_thing:item})"]
        slots: {unsure: item}
        metadata: {cost: -0.04}
      - {sentences: ["{allies:who} <will> <packs> [a|an|the|some] {figure_of_speech:item}"], slots: {unsure: item}, metadata: {typed: true}}
      # Any other word there is a new kind of monster.
      - sentences: ["add (a|an|another|some|{several:count} [more]) ({gear_word:item}|{usual_item:item}|{money:item})"]
        slots: {who: {pronoun: someone, side: party}, passive: true}
        metadata: {typed: true, cost: 0.2}
      - {sentences: ["{allies:who} <will> <packs> <typed_haul>"], metadata: {typed: true, cost: 0.2}}
      - sentences: ["(add|put) <typed_haul> (to|in|into) {allies:who} <s> <pack>"]
        slots: {passive: true}
        metadata: {typed: true, cost: 0.2}
      - sentences:
          - "{allies:who} (<will> <finds>|<now> <gets>) <typed_haul>"
          - "{allies:who} <now> <gets> {several:count} {counted_item:item}"
        slots: {unsure: item}
        metadata: {typed: true, cost: 0.2}
      - sentences: ["give {allies:who} (<typed_haul>|{several:count} {counted_item:item})"]
        slots: {unsure: item, passive: true}
        metadata: {typed: true, cost: 0.2}
      - sentences:
          - "<as_one> (<will> (<packs>|<finds>)|<now> <gets>) <typed_haul>"
          - "<as_one> <now> <gets> {several:count} {counted_item:item}"
        slots: {unsure: item}
        metadata: {typed: true, cost: -0.03}
  drop:
    topic: gear
    about: Takes from an inventory.
    examples: [Alice drops the torch]
    data:
      - sentences:
          - "{ally:who} <will> (drop[s|ped]|put[s] down|discard[s]|throw[s] away|leave[s] behind|use[s] up|get[s] rid of) {own_things:with}"
          - "{ally:who} <now> (lose[s]|lost|break[s]) [a|an|the|my|his|her|their] {carried:item}"
          - "(take|remove|delete|cross) {own_things:with} (out of|from|off) {ally:who} [<s> <pack>]"
      - sentences: ["{ally:who} drop[s] all [of] [the|my|his|her|their] {carried:item}"]
        slots: {every: true}
      - sentences: ["{ally:who} <now> (drink[s] [a|an|the|my|his|her|their]|spend[s] {several:count}) {carried:item}"]
        slots: {used: true}
        metadata: {cost: 0.3}
  hand_over:
    topic: gear
    about: Moves an item between characters.
    examples: [Alice gives the torch to Bob]
    card: 1
    data:
      - sentences:
          - "{ally:giver} <will> (give[s]|gave|hand[s] [over]|pass[es]|lend[s]|toss[es]) {own_things:with} [over] to {ally:taker}"
          - "{ally:giver} <will> (give[s]|gave|hand[s]|pass[es]|lend[s]) {ally:taker} {own_things:with}"
      - sentences: ["{ally:taker} (take[s]|borrow[s]) {own_things:with} from {ally:giver}"]
        slots: {by: taker}
      - sentences: ["{ally:taker} (take[s]|borrow[s]|grab[s]|pick[s] up) {ally:giver} <s> {carried:item}"]
        slots: {by: taker}
        metadata: {typed: true}
      - sentences: ["(give|hand|pass|move) {ally:giver} <s> {carried:item} to {ally:taker}"]
        slots: {by: table}
  inventory:
    topic: gear
    about: Reads out an inventory.
    examples: [what is Alice carrying]
    card: 1
    data:
      - sentences:
          - "what <be> {allies:who} (carrying|holding)"
          - "what (does|do) {allies:who} (have|carry|own)"
          - "what (has|have|'s) {allies:who} got"
          - "(<tell_me>|<what_is> [in]) {allies:who} <s> <pack>"
          - "<tell_me> [the] inventory [[for|of] {allies:who}]"
  who_has:
    topic: gear
    about: Says who is carrying something.
    examples: [who has the torch]
    data:
      - sentences: ["(who (has|'s got|has got|<be> carrying)|(does anyone|do we) have) [a|an|the|any] {item}"]
      - sentences: ["how (many|much) {carried:item} (does|do) {allies:who} have [left]"]
        metadata: {cost: 0.3}

replies:
  picks_up: "{who} picks up {what}."
  is_given: "{who} is given {what}."
  taken_from: "{taker} gets {what} from {giver}."
  uses_up: "{who} uses up {what}."
  drops: "{who} drops {what}."
  hands_over: "{giver} gives {what} to {taker}."
  carries: "{who} has {what}."
  how_many: How many?
  carries_all: "{who} has {things}."
  nobody_carries: "Nobody has {what}."
  unsure_of_item: "Is {what} something to carry?"
  unsound_inventory: an inventory is impossible
  which_thing: "{things:the or}?"
  carries_none: "{who} has no {what:plural}."
  which_item: Which item?
  at_least_one: That needs to be at least 1.
  creature_is_not_gear: That is a creature, and not a piece of gear.
  giver_is_taker: "{who} would be both giving and taking it."
  too_many_things: "{who} can't carry more than {most} different things."
  too_many_of_a_thing: "{who} can't carry more than {most} of a thing."
  not_carrying: "{who} is not carrying {what}."
  has_only: "{who} has only {what}."
