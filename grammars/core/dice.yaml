language: en

expansion_rules:
  die: "d ({usual_sides:_}|{1..100:_}|[a] hundred)"
  dice_term: >-
    ([a|an|{1..20:_}] [exploding|binary] <die>|{2..20:_} d (fours|sixes|eights|tens|twelves|twenties)|
    (a|an|{1..20:_}) {usual_sides:_} sided (die|dice)|(a|one) (die|dice)|{2..20:_} dice|[a] percentile [die|dice]|
    (thirty|forty|fifty|a hundred) <die>)
  dice_choice: >-
    [and] (drop[ping]|keep[ing]|take) [the]
    ((lowest|highest|lower|higher|best|worst) [two|three|four|die]|highest and [the] lowest|lowest and [the] highest)
  dice_reroll: "reroll ones [and twos] [once]"
  dice_said: >-
    <dice_term> [[<dice_reroll>] <dice_choice>|<dice_reroll>|minimum (two|three|ten)|exploding|
    (with|at) (advantage|disadvantage)]
  fate_face: "(plus|minus|blank)"
  coin: "(coin|penny)"
  flip: "(flip|toss|throw|spin|roll)"
  throw: "(roll|throw|toss|chuck|reroll|give (me|us)|do|make)"

lists:
  usual_sides:
    values: [two, three, four, six, eight, ten, twelve, twenty]
  dice:
    wildcard: true
    reader: dice
    spoken: "(<dice_said>|[four] (fate|fudge) dice)"
    repeats: "((plus|minus|and) <dice_said>|(plus|minus|add|take away|times) {1..100:_})"
  faces:
    wildcard: true
    reader: faces
    spoken: "(heads|tails|[a|an|a natural] {1..100:_}|<fate_face> <fate_face> <fate_face> [and] <fate_face>)"
    repeats: "[and] (heads|tails|[a|an] {1..100:_})"
  amount:
    values: ["{signed:value}", "{dice:value}"]
  edge:
    values: [{in: advantage, out: 1}, {in: disadvantage, out: -1}]
  # The table's last word on any check. A ruleset adds its own options to `option`, for corrections.
  how:
    values:
      - "[with|at|on|and|but|(and|but) with] {edge}"
      - "[with [a]|at|and] plus {1..99:bonus} [bonus|modifier]"
      - "with a (bonus|modifier) of [plus] {1..99:bonus}"
      - "[with [a]|at|and] minus {1..99:penalty} [penalty|modifier]"
      - "with a penalty of [minus] {1..99:penalty}"
  hows: {wildcard: true, spoken: "{how}", repeats: "{how}"}
  option:
    values:
      - "{how:with}"
      - {in: "(no (advantage|disadvantage)|without (advantage|disadvantage)|a (straight|normal) roll)", out: {edge: 0}}
  purpose:
    values:
      - "[for|of] [{damage_type:_}] damage"
      - "([for] (healing|attack)|to (hit|attack)|{damage_type:_})"
  damage_type:
    values: [(acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)]
  compare:
    values:
      - {in: "(at least|no less than)", out: at least}
      - {in: "(at most|no more than)", out: at most}
      - {in: "(over|above|more than|higher than|better than|beating)", out: over}
      - {in: "(under|below|less than|lower than)", out: under}
      - exactly
  compare_after:
    values:
      - {in: "(or (more|higher|better|above|over)|plus)", out: at least}
      - {in: or (less|lower|under|below|worse), out: at most}
  wanted:
    values: ["[{compare}] [a|an] {number:target}", "[a|an] {number:target} {compare_after:compare}"]

intents:
  flip:
    topic: dice
    about: Flips coins.
    examples: [flip a coin, flip a coin with disadvantage, flip three coins]
    card: 1
    moments: [start]
    mood: any
    remark: report
    data:
      - sentences:
          - "<flip> [me|us] [a|the|one|another|a single] <coin> [[with|at|on] {edge}] [[and|with] {edge}]"
          - "(flip|toss) [for it|one|it] [[with|at] {edge}]"
          - "[do|make|give (me|us)|get] [a|one|another] coin [flip|toss] [[with|at] {edge}]"
          - "[flip] heads or tails"
          - "(do|make|give (me|us)) a (flip|toss) [[with|at] {edge}]"
          - "<flip> [me|us] {several:count} (coins|pennies)"
          - "[do|make|give (me|us)] {several:count} (coin (flips|tosses)|flips|coins)"
          - "(flip|toss) [a|the] [<coin>] {times:count}"
      - sentences:
          - "<flip> [a] [<coin>] plus {edge}"
        metadata: {typed: true}
      # Cheaper, as a character who flips a coin makes a check.
      - {sentences: ["(I|we) <will> (flip|toss) a <coin> [[with|at] {edge}]"], metadata: {cost: -0.1}}
      - sentences:
          - "(flip|toss) {2..99:count}"
        metadata: {typed: true}
  roll:
    topic: dice
    about: Rolls any dice.
    examples: [roll a d six, roll two d six plus three, roll a d twenty with advantage, roll a d eight minus one,
      roll four d six drop lowest]
    card: 3
    moments: [start]
    mood: any
    remark: report
    data:
      - sentences:
          - "[<throw> [me|us|another]|another] {dice} [roll] [{times}]"
          - "roll (with|at) {edge} [on] {dice}"
          - "[roll] {edge} [on] {dice}"
          - "(roll|throw) [the|some] dice"
      - sentences: ["[<throw> [me|us]] {number:times} (sets|rolls) of {dice} [{purpose:_}]"]
        metadata: {typed: true, cost: 0.2}
      # Said aloud, "damage" is too like "advantage". As dear as free text, so that an attack keeps its own damage.
      - sentences: ["<throw> {dice} {purpose:_} [{hows:with}] [{times}]", "roll {purpose:_} {dice} [{times}]"]
        metadata: {typed: true, cost: 10}
  chance:
    topic: dice
    about: Rolls an x-in-6 chance, or one on any other die.
    examples: [roll a two in six chance]
    mood: any
    data:
      - sentences:
          - "[roll|check|try|test] [for] [a|an|the] {1..100:chance} (in|out of) {1..100:sides} [chance|roll|check] [{hows:with}]"
  we_rolled:
    topic: dice
    about: Gives the faces of real dice or coins, for the next command that rolls.
    examples: [we rolled seventeen, we rolled heads tails]
    card: 1
    data:
      - sentences:
          - "(we|I|he|she|they) [have|'ve] (rolled|flipped|threw|tossed) {faces}"
          - "(we|I|he|she|they) got {faces}"
          - "(it|they|the (die|dice|coin[s])) (came up|landed on|show[s]|say[s]) {faces}"
      # Said aloud, "rolled eight" is too like "roll d eight".
      - {sentences: ["(rolled|flipped) {faces}"], metadata: {typed: true}}
  dice_odds:
    topic: dice
    about: Gives the exact odds of a total.
    examples: [what are the odds of ten or more on two d six]
    data:
      - sentences:
          - "{odds_of:_} [rolling|getting|to roll|to get] {wanted:with} (on|with|from) {dice}"
          - "{odds_of:_} [rolling] {dice} [is|being|rolls|rolling|gets|getting|comes up|for] {wanted:with}"
  latest_odds:
    topic: dice
    about: Gives the odds of the last check. Say "what are the odds" before any attack or check for its odds instead.
    examples: [what were the odds]
    data:
      - sentences: ["[what (are|were|'re|'s|is|was)] [the] (odds|chance[s]) [(of|on) that]", how likely (was|is) that]

replies:
  faces_waiting: "Got it: {faces:commas}."
  faces_kept: "That needed no dice, so I'll keep {faces} for the next roll."
  faces_left_over: "I did not need {faces}."
  flipped: "{faces:commas}."
  flipped_many: "{heads:head} and {tails:tail}."
  rolled: "{dice} is {total}{rolls:rounding}."
  roll_result: {brief: "{total}{rolls:rounding}.", normal: "{dice} is {total}{rolls:rounding}."}
  roll_results: {brief: "{totals}{rolls:rounding}.", normal: "{dice}: {totals}{rolls:rounding}."}
  compared: "Rolled {faces}: {verdict}."
  a_success: success
  a_failure: failure
  chance_won: {brief: "Yes.", normal: "Yes: a {face}, on {chance} in {sides}."}
  chance_lost: {brief: "No.", normal: "No: a {face}, on {chance} in {sides}."}
  coins_fell: {full: "Flipped {faces}."}
  coins_fell_with_advantage: {full: "Flipped {faces}, with advantage."}
  coins_fell_with_disadvantage: {full: "Flipped {faces}, with disadvantage."}
  dice_fell: {full: "Rolled {faces}."}
  dice_fell_with_advantage: {full: "Rolled {faces}, with advantage."}
  dice_fell_with_disadvantage: {full: "Rolled {faces}, with disadvantage."}
  dice_spread: "{dice} runs from {lowest} to {highest}, and averages {mean}."
  dice_odds: "For {compare} {target} on {dice}:"
  odds_of: "The chance of {what}:"
  odds: "{ways} in {out_of}, or {percent} percent."
  odds_roughly: "{percent} percent."
  odds_certain: "it is certain."
  odds_impossible: "it can't happen."
  of_success: success
  of_heads: heads
  odds_remote: under 0.01 percent.
  odds_all_but_certain: over 99.9 percent.
  flipped_with_advantage: "{faces}, with advantage."
  flipped_with_disadvantage: "{faces}, with disadvantage."
  no_limit: no limit
  odds_one_at_a_time: Ask me the odds for one at a time.
  nothing_to_weigh: That has no check to give odds for.
  too_many_repeats: "I can repeat a roll up to {most} times."
  flip_needs_a_coin: A flip needs at least 1 coin.
  edge_on_several_coins: Advantage and disadvantage are for a single flip.
  which_dice: Which dice?
  unsure_of_roll: Shall I roll that now?
  unsure_of_flip: Shall I flip that now?
  impossible_chance: A chance goes from 1 up to the size of the die, which is at most 100.
