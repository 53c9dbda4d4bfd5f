language: en

expansion_rules:
  keep_roll: "(save|remember|store|keep)"
  that_roll: "(that|this|it|(that|this|the|the last|my last) roll)"

lists:
  # The blanks in the table's own wordings. Having no slots, they give the words as they were said.
  said_creatures:
    values: ["{group:_}"]
  said_amount:
    values: ["{amount:_}"]
  roll_name: {wildcard: true, reader: text, most_words: 3, not_first: [well]}
  any_table:
    values: ["[the|my|our] {random_tables:value} [table]", "[the] {phrase:value} table"]
  # Dearer, so that a table or a roll called "initiative" does not take that command's sentence.
  table_said:
    values:
      - "(on|from) [the|my|our] {random_tables:value} [table]"
      - "[the|my|our] {random_tables:value} table"
      - "(on|from) [the] table {random_tables:value}"
      - {in: "[for|up] [a|an|the|some] [random] {random_tables:value}", metadata: {cost: 0.7}}
      - "on the {phrase:value} table"
  roll_said:
    values:
      - {in: "[for] [a|an|the|my|our] {saved_rolls:value} [roll]", metadata: {cost: 0.6}}
      - "[the|my|our] saved [roll] {saved_rolls:value}"

intents:
  roll_table:
    topic: dice
    about: Rolls on one of your own tables.
    examples: [roll on the weather table]
    mood: any
    data:
      - sentences:
          - "(roll [me|us]|give (me|us)|check|consult) {table_said:name} [{times}]"
          - "roll {times} {table_said:name}"
          - roll on a table
      - sentences: ["roll {table_said:name} [with [a]|at] (plus {1..99:bonus}|minus {1..99:penalty}) [{times}]"]
        metadata: {typed: true}
  list_tables:
    topic: dice
    about: Lists your own tables.
    examples: [list the tables]
    data:
      - sentences: ["<tell_me> [the|my|our] [random] tables", "(what|which) tables (are there|do (we|I|you) have)"]
  save_roll:
    topic: dice
    about: Gives a name to the last roll, or to any dice. It is kept with the game.
    examples: [save that as fireball, save two d six plus one as sword]
    data:
      - sentences:
          - "<keep_roll> (<that_roll>|{dice}) as [a|my] {roll_name:name}"
          - "(call|name) (that|this|the last) roll {roll_name:name}"
          - "save (that|this|the last) roll"
      - sentences: ["roll {dice} (and|then|and then) <keep_roll> <that_roll> as [a|my] {roll_name:name}"]
        slots: {rolled: true}
      - sentences: ["<keep_roll> ({number:times} sets of {dice}|{dice} {times}) as [a|my] {roll_name:name}"]
        metadata: {typed: true}
  roll_saved:
    topic: dice
    about: Rolls a saved roll.
    examples: [roll fireball]
    mood: any
    data:
      - sentences: ["(roll|throw) [me|us] {roll_said:name} [{hows:with}] [{times}]"]
  list_rolls:
    topic: dice
    about: Lists the saved rolls.
    examples: [list the saved rolls]
    data:
      - sentences:
          - "(<tell_me>|<what_is>) [the|my|our] saved rolls"
          - "list [the|my|our] rolls"
          - "(what|which) (rolls (are|have (we|I)) saved|saved rolls (are there|do (we|I) have))"
  forget_roll:
    topic: dice
    about: Forgets a saved roll.
    examples: [forget the fireball roll]
    data:
      - sentences:
          - "(forget|delete|remove) [the|my|our] ([saved] roll {saved_rolls:name}|{saved_rolls:name} roll)"
          - "forget {saved_rolls:name}"

replies:
  table_result: {brief: "{text:sentence}", normal: "{name}, {total}: {text:sentence}"}
  tables: "You have {count:table}: {things}."
  no_tables: You have no tables yet. Put some in the homebrew folder, or import them.
  roll_saved: "Saved {dice} as {name}."
  roll_replaced: "It was {dice}."
  saved_roll: {normal: "{name}:"}
  saved_rolls: "{things}."
  no_saved_rolls: "There are no saved rolls. After a roll, say: save that as fireball."
  roll_forgotten: "Forgot the roll {name}."
  roll_is: "{name} is {dice}"
  dice_once: "{dice}"
  dice_repeated: "{dice} {times} times"
  no_such_table: "There is no table called {name}."
  which_table: Which table?
  tables_too_deep: "The {name} table calls on too many tables. The limits are {depth} deep, and {calls} rolls."
  table_result_too_long: "That comes to too much to read out. The limit is {most} letters."
  no_such_roll: "There is no saved roll called {name}."
  which_saved_roll: Which saved roll?
  too_many_saved_rolls: "A game holds {most} saved rolls. Forget one first."
  roll_is_homebrew: "{name} comes from a homebrew file. Take it out of the file to forget it."
