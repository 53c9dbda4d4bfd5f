language: en

lists:
  book_table: {values: [skills]}
  vocation:
    values: ["{class:calling}", "{other_class:calling}", "{trade:skill}"]
  by_chance:
    values: [{in: <whichever>, out: by chance}]
  stat_answer: {values: ["<i_pick> {known_stat:value}"]}
  skill_answer: {values: ["(<i_pick>|I (am|'m) good at) {skills:value}"]}
  starting_item_answer: {values: ["<i_pick> [the] {starting_item:value}"]}
  spell_list: {wildcard: true, spoken: "{spells}", repeats: "[and|,] {spells}"}
  spells_answer: {values: ["[<i_pick>] {spell_list:value}", "{by_chance:value}"]}
  one_spell_answer: {values: ["{spell:value}", "<i_pick> {spells:value}", "{by_chance:value}"]}
  calling_answer: {values: ["I (<would_be>|am|'m) a {class:value}"]}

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
  learn:
    mood: choice
    data:
      - sentences: ["{ally:who} <will> (take[s]|pick[s]|choose[s]|start[s] with|want[s]|go[es] (with|for)) [the spell[s]] {spells:spell} [{more_spells:more}] [(as|for) (my|his|her|their) spell[s]]"]
        metadata: {cost: 0.1}
      - sentences: ["{ally:who} <s> spells (are|will be) {spells:spell} {more_spells:more}"]

replies:
  about_callings: There are 3 classes. A fighter fights a level higher. A thief has luck to spend. A wizard casts 2 spells with a magic penny.
  no_such_class: "These rules have no {calling}. Is {name} a fighter, a thief or a wizard?"
  levelled_briefly: "{who} is level {level}, with {has}."
  luck_count: "{luck} luck"
  inn_restores: Hit points, luck and pennies are back.
  no_inn_here: There is no inn here. You can eat lunch, or sleep for the night.
