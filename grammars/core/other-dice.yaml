# The dice and cards of other games.
language: en

expansion_rules:
  dc: "(dc|difficulty [class|number]|tn|t n|target [number])"
  wild_die: "[with|and|plus] [a|the|my|your|his|her] wild [die|dice]"
  cards: "[playing|action|more] card[s]"

lists:
  difficulty:
    values:
      - "(against|versus|to beat|needing) [a|an] [<dc> [of]] {number:value}"
      - "[at|with|and] [a|the] <dc> [is|'s|of] {number:value}"
      - "(against|versus|at) [a] {ladder:value} [difficulty|opposition]"
  ladder:
    values: [{in: mediocre, out: 0}, {in: average, out: 1}, {in: fair, out: 2}, {in: good, out: 3}, {in: great, out: 4},
      {in: superb, out: 5}, {in: fantastic, out: 6}, {in: epic, out: 7}, {in: legendary, out: 8}]
  tens:
    values:
      - {in: "[with|and] [a|one] bonus (die|dice)", out: 1}
      - {in: "[with|and] two bonus dice", out: 2}
      - {in: "[with|and] [a|one] penalty (die|dice)", out: -1}
      - {in: "[with|and] two penalty dice", out: -2}
  wild: {values: [{in: <wild_die>, out: true}]}
  faces_of:
    values: [{in: twos, out: 2}, {in: threes, out: 3}, {in: fours, out: 4}, {in: fives, out: 5}, {in: sixes, out: 6},
      {in: sevens, out: 7}, {in: eights, out: 8}, {in: nines, out: 9}, {in: tens, out: 10}, "{2..20:value} 's"]
  success_face:
    values:
      - "[counting|count|for|needing|looking for] {faces_of:value} (or|and) (better|higher|more|up|above|over) [succeed|count|hit|are (successes|hits)]"
      - "(counting|count|looking for) ({faces_of:value}|{2..20:value} (or|and) (better|higher|more|up|above|over))"
      - "{faces_of:value} (succeed|count|hit|are (successes|hits))"
      - "[with] (success[es]|hits|hitting|succeeding) on [a|an] ({2..20:value}|{faces_of:value}) [(or|and) (better|higher|more|up|above|over)|plus]"
      - "(count|counting) (successes|hits) (at|on|from|against|<dc>) {2..20:value}"
      - {in: "[counting|count|for|(hits|successes) on] fives (and|or) sixes", out: 5}
  pool_rule:
    values:
      - "([with|and] ({faces_of:again} (explode|exploding|again)|exploding {faces_of:again})|[with] {8..10:again} again)"
      - {in: "[with|and] ones (cancel|subtract|botch|canceling|subtracting) [successes]", out: {ones_cancel: true}}
      - "[and] (needing|need) {1..20:needed} (success[es]|hit[s])"
  pool_rules: {wildcard: true, spoken: "{pool_rule}", repeats: "{pool_rule}"}
  no_dice: {values: ["{0..20:value}", {in: "no", out: 0}, {in: a, out: 1}]}

intents:
  roll_against:
    before: chance
    topic: dice
    about: Rolls to meet a number, or to stay at or under it. It takes a wild die, and bonus or penalty dice.
    examples: [roll a d twenty plus two against twelve, roll percentile under fifty five with a bonus die,
      roll a d eight with a wild die]
    mood: any
    data:
      - sentences: ["roll {dice} against {1..99:target}"]
      - {sentences: ["roll {dice} with a wild die"], slots: {wild: true}}
      - sentences:
          - "[<throw>] {dice} [roll|check] {difficulty:target} [{hows:with}]"
          - "[<throw>] {dice} {wild} [{hows:with}] [{difficulty:target}]"
          - "[<throw>] {dice} {difficulty:target} {wild}"
          - "[<throw>] {dice} {tens}"
        metadata: {typed: true}
      - sentences: ["roll {dice} under {1..99:target} [{tens}]"]
        slots: {under: true}
      - sentences:
          - "[<throw>] {dice} [{tens}] [roll] (under|below|at or under) [a|an] {number:target} [{tens}|{hows:with}]"
          - "[<throw>] {dice} [for|needing|[you|I] need] [a|an] {number:target} or (less|under|lower|below) [{tens}|{hows:with}]"
          - "[<throw>] {dice} ({difficulty:target} {tens}|{tens} {difficulty:target})"
        slots: {under: true}
        metadata: {typed: true}
      - sentences:
          - "roll under {21..100:target} [{tens}]"
          - "<throw> [a|an] {1..100:target} percent (chance|roll|check) [{tens}]"
        slots: {under: true, dice: 1d100}
        metadata: {typed: true}
  roll_pool:
    topic: dice
    about: Counts the successes in a pool.
    examples: ["roll five d ten, sevens or better", "roll six d ten, eights or better, tens explode"]
    mood: any
    data:
      - sentences: ["roll {dice} {faces_of:lowest} or (better|higher)"]
      - sentences:
          - "[<throw>] [a pool of] {dice} [pool] [{pool_rules:with}] [and] {success_face:lowest} [{pool_rules:with}]"
          - "[<throw>] a pool of {dice} {difficulty:lowest} [{pool_rules:with}]"
        metadata: {typed: true}
  roll_action:
    topic: dice
    about: Takes the highest of some d6. A 6 succeeds, and a 4 or 5 partly. With no dice, it is the lower of two.
    examples: [action roll with three dice]
    mood: any
    data:
      - sentences: ["[make an] action roll with {no_dice:count} (dice|die)"]
      - sentences:
          - "[<throw>] [a|an] (action|fortune|engagement|blades) roll [with|of|at] {no_dice:count} (dice|die|d)"
          - "[<throw>] [a|an] {no_dice:count} (dice|die|d) [for (a|an|the)] (action|fortune|engagement) [roll]"
        metadata: {typed: true}
  draw_cards:
    topic: dice
    about: Draws from a deck of playing cards. They stay out until you shuffle.
    examples: [draw a card, draw three cards]
    mood: any
    data:
      - sentences: ["(draw|deal) (a card|{2..20:count} cards)"]
      - sentences:
          - "(draw|deal [out]|pull|pick|flip [over]|turn over|give) [me|us] (a|another|the (top|next)|{several:count}) <cards> [(from|off) the deck]"
        metadata: {typed: true}
  shuffle:
    topic: dice
    about: Puts every card back, with or without the jokers.
    examples: [shuffle the deck, shuffle the deck with jokers]
    data:
      - sentences: ["shuffle the (deck|cards)"]
      - {sentences: ["(shuffle|reshuffle) [the (deck|cards)]", "(new|fresh) deck"], metadata: {typed: true}}
      - sentences: ["(shuffle|reshuffle) [the (deck|cards)] with [the] jokers", "(add|shuffle in) the jokers"]
        slots: {jokers: true}
        metadata: {typed: true}
      - sentences: ["(shuffle|reshuffle) [the (deck|cards)] (without [the]|with no) jokers", "(remove|take out) the jokers"]
        slots: {jokers: false}
        metadata: {typed: true}
  cards_left:
    topic: dice
    about: Counts the deck.
    examples: [how many cards are left]
    data:
      - {sentences: ["how many cards (are [there] left [in the deck]|are in the deck|remain)"], metadata: {typed: true}}

replies:
  natural: "Natural {face}!"
  judged: "Against {target}: {verdict}."
  judged_under: "Needing {target} or under: {verdict}."
  raised: "Against {target}: success with {raises:raise}."
  snake_eyes: "Two ones: a critical failure."
  percentile: "Rolled {total}."
  with_bonus_dice: "Rolled {total}, with {count:bonus die}."
  with_penalty_dice: "Rolled {total}, with {count:penalty die}."
  a_hard_success: a hard success
  an_extreme_success: an extreme success
  tens_need_percentile: Bonus and penalty dice are for a percentile roll.
  too_many_tens: "A roll takes up to {most} bonus or penalty dice."
  pool_result: {brief: "{count:success}.", normal: "{dice}: {count:success}."}
  pool_botched: "A botch: the ones outnumber the successes by {count}."
  pool_enough: "That meets {needed}."
  pool_short: "That is short of {needed}."
  pool_needs_a_face: A success needs a face of at least 1.
  action_critical: "Two sixes: a critical success."
  action_full: "{total}: a full success."
  action_partial: "{total}: a partial success."
  action_bad: "{total}: a bad outcome."
  too_many_action_dice: "An action roll takes from 0 to {most} dice."
  card: "the {rank} of {suit}"
  red_joker: the red joker
  black_joker: the black joker
  cards_drawn: "{cards}."
  cards_left: "The deck has {count:card} left."
  shuffled: "Shuffled {count:card}."
  too_few_cards: "The deck has {count:card} left. You can say: shuffle the deck."
  draw_needs_a_card: A draw is of at least 1 card.
