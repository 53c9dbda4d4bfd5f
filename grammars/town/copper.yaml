language: en

lists:
  book_table: {values: [skills]}
  vocation:
    values: ["{class:calling}", "{other_class:calling}", "{trade:skill}"]
  stat_answer: {values: ["<i_pick> {known_stat:value}", "{left_to_chance:value}"]}
  skill_answer: {values: ["(<i_pick>|I (am|'m) good at) {skills:value}", "{left_to_chance:value}"]}
  starting_item_answer: {values: ["<i_pick> [the] {starting_item:value}", "{left_to_chance:value}"]}
  calling_answer: {values: ["I (<would_be>|am|'m) a {class:value}", "{left_to_chance:value}"]}

intents:
  level_up:
    data:
      - sentences: ["[we <will>] level up [everyone|the party]"]
        slots: {who: {side: party, every: true}}
        metadata: {cost: 0.2}
  set_skill:
    data:
      - sentences: ["{named_ally:who} (should|will|can|want[s] to) be good at {skill}", "(give {named_ally:who}|{named_ally:who} <will> (take[s]|pick[s]|choose[s])) {skills:skill}"]
        metadata: {cost: 0.2}

replies:
  about_callings: There are 3 classes. A fighter fights a level higher. A thief has luck to spend. A wizard casts 2 spells with a magic penny.
  no_such_class: "These rules have no {calling}. Is {name} a fighter, a thief or a wizard?"
  levelled_briefly: "{who} is level {level}, with {has}."
  luck_count: "{luck} luck"
  inn_restores: Hit points, luck and pennies are back.
  no_inn_here: There is no inn here. You can eat lunch, or sleep for the night.
