language: en

lists:
  vocation:
    values: ["{classes:calling}", {in: "({other_class:calling}|{trade:calling})", metadata: {cost: 0.05}}]
  one_portion: {values: [{in: a portion, out: 1}]}
  first_skill_answer: {values: ["{skill:value}", "(<i_pick>|I (am|'m) good at) {skills:value}", "{left_to_chance:value}"]}
  calling_answer: {values: ["I (<would_be>|am|'m) <an> {classes:value}", "{left_to_chance:value}"]}

intents:
  take_template:
    data:
      - sentences:
          - "{ally:who} (<picks>|add[s]) (a|one|another|my|his|her|their) [next|new] (level (of|in|as) [a|an] {classes:calling}|{classes:calling} level)"
          - "{ally:who} <will> (level[s] up|train[s]) (as|in) [a|an] {classes:calling}"
  set_skill:
    data:
      - sentences: ["{named_ally:who} (should|will|can|want[s] to) be good at {skill}", "(give {named_ally:who}|{named_ally:who} <will> (take[s]|pick[s]|choose[s])) {skills:skill}"]
  level_up:
    data:
      - {sentences: ["({allies:who} <will> (level[s] up|(gain[s]|go[es] up|get[s]) a level|train[s])|level up [{allies:who}])"], metadata: {cost: -0.1}}
  butcher:
    data:
      - sentences:
          - "[<we>|{ally:_}] <will> (<butchers>|cut[s] [off]|carve[s] off) ({1..99:wanted} portion[s]|{one_portion:wanted}) [of meat] [(of|from|off) ([the|that] [dead] ({food_name:name}|{kind:name}|{kinds:name}) [meat]|it|them|the (body|bodies|corpse|carcass))]"
  trade_food:
    topic: town
    about: Buys portions for the larder, or sells them at half price.
    examples: [buy three portions of rat, sell the meat]
    data:
      - sentences: ["(<all_will>|{named_ally:_} <will>) <buys> ({1..99:portions} portion[s] of|{one_portion:portions} of|some) {food_name:name} [meat]"]
      - sentences:
          - "(<all_will>|{named_ally:_} <will>) <sells> ({1..99:portions} portion[s] of|{one_portion:portions} of|[all] (the|our)) {food_name:name} [meat|portions]"
          - "<all_will> <sells> [all] (the|our) (meat|larder|ingredients)"
        slots: {selling: true}

replies:
  about_callings: Wizards, clerics, druids and necromancers cast spells with a magic die. The other classes differ only in what they grow into.
  which_first_skill: Which skill? Cooking, say, or lock picking.
  inn_restores: Supper restores flesh and magic dice, and ends fatigue.
  too_little_meat: "{what} will give only {portions:portion}."
  food_bought: "You buy {what} for {gold} gold."
  food_sold: "You sell {what} for {gold} gold."
  no_food_to_sell: The larder has nothing that a cook would buy.
  no_trade_in_people: That was a person, and no cook will deal in it.
