language: en

expansion_rules:
  last: "[that|it|this|[the|my|that] last [one|thing|command|action|roll|step|move]]"
  steps: "(thing[s]|command[s]|action[s]|step[s]|move[s]|roll[s])"
  no: "(no|nope|no no|no wait|wait|sorry|no sorry|oops|actually|no actually)"
  meant: "(<no>|[<no>] ((I|we) (said|meant|mean)|make (that|it)|(that|it) (was|should (be|have been))|change (that|it) to))"
  had: "(had|has|was|should (have|have had|have been|be))"
  game: "(game|campaign|adventure)"

lists:
  help_topic:
    values: [{in: (dice|coins|rolling|rolls), out: dice}, {in: "character[s]", out: characters},
      {in: "monster[s]", out: monsters}, {in: (health|damage|healing|hit points|conditions), out: health},
      {in: "check[s]", out: checks}, {in: "sheet[s]", out: sheets},
      {in: (mistakes|undo|corrections), out: mistakes}, {in: (games|saves|saving), out: games},
      {in: (settings|the voice|your voice), out: settings}, {in: (talking|listening), out: talking}]
  rules:
    values: ["{ruleset:value} [glog] [rules]"]
  game_name: {wildcard: true, reader: text, most_words: 4}

intents:
  undo:
    topic: mistakes
    about: Takes back the last change or roll.
    examples: [undo, undo the last three commands]
    card: 1
    moments: [explore]
    data:
      - sentences:
          - "[<no>] undo <last>"
          - "[<no>] (take (that|it) back|take back <last>|(scratch|strike|revert|reverse) that|cancel the last (one|thing|command|roll))"
          - "undo ({times:count}|[the last] {1..99:count} [<steps>])"
      - {sentences: ["undo [the last] {number:count} [<steps>|times]"], metadata: {typed: true}}
  redo:
    topic: mistakes
    about: Restores what undo took back, without rolling again.
    examples: [redo]
    data:
      - sentences: ["redo <last>", "(put (that|it) back|undo the undo)", "redo ({times:count}|[the last] {1..99:count} [<steps>])"]
      - {sentences: ["redo [the last] {number:count} [<steps>|times]"], metadata: {typed: true}}
  correct_who:
    topic: mistakes
    about: Changes who the last command was about, and keeps the dice that fell.
    examples: ["no, Bob"]
    card: 1
    remark: apology
    data:
      - sentences: ["<meant> {anyone:who} [instead|not {anyone:_}]", "[no] not {anyone:_} [but] {anyone:who}"]
  correct_amount:
    topic: mistakes
    about: Changes its number, or its dice. For anything else, say "I meant" and the whole command.
    examples: [I said fifteen]
    card: 1
    data:
      - sentences: ["<meant> {amount} [damage|instead] [not {number:_}]", "[no] not {1..99:_} [but] {1..99:amount}"]
  correct_how:
    topic: mistakes
    about: Adds advantage, a modifier or another option to it.
    examples: [that had advantage]
    data:
      - sentences: ["[<no>] (that|it|that (roll|attack|check)) <had> [a] {option:with}", "<no> {option:with}"]
      - {sentences: ["[<no>] (I|that defense) <had> [a] {option:with}"], slots: {whose: party}}
      - {sentences: ["[<no>] (he|she) <had> [a] {option:with}"], slots: {whose: either}}
      - {sentences: ["who has [a] {option:with}"], slots: {whose: other}, metadata: {typed: true}}
      - sentences: ["[<no>] ({named_ally:holder}|{named_foe:holder}) (had|has|should have [had]) [a] {how:with}"]
        metadata: {cost: 0.3}
  correct_name:
    topic: mistakes
    about: Changes the name of the character being made, or just made.
    examples: ["no, the name is Dana"]
    data:
      - sentences: ["(<no> (the|my|his|her|their) name (is|'s) {new_name:name}|[<no>] [it's] (spelled|spelt) {spelling:name})"]
        metadata: {cost: 0.5}
      - {sentences: ["<no> it's {name:_} {spelling:name}"], metadata: {typed: true, cost: -5}}
  do_it_anyway:
    topic: mistakes
    about: Overrules a refusal by the rules.
    examples: [do it anyway]
    card: 1
    data:
      - sentences: ["(do (it|that)|go ahead|allow it) (anyway[s]|regardless|all the same)", "(override|overrule|allow) [it|that]", I insist]
  again:
    topic: talking
    about: Does the last command again, with new dice.
    examples: [again]
    once: true
    card: 1
    data:
      - sentences: ["[do (it|that)|same|same thing|go] (again|once more|one more time)"]
      - {sentences: ["(another [one]|one more)"], slots: {one: true}}
  reroll:
    topic: mistakes
    about: Takes back the last roll with all that came of it, and rolls it afresh.
    examples: [reroll]
    data:
      - sentences: ["(reroll|re roll) [it|that|(that|the last) roll]"]
      - {sentences: ["(roll [it|that]|flip [it]|try) (again|once more|one more time)"], slots: {instead: null}}
  too:
    topic: talking
    about: Does the last command for someone else.
    examples: [Bob too]
    data:
      - sentences: ["{group:who} (too|as well|also|does the same|do the same)", "([do] [the] same [thing] (for|to|with)|so (does|do)) {group:who}"]
      - sentences: ["{group:who} [will|'ll] ((do|does|try|tries) (the same [thing]|likewise|that (too|as well))|follow[s] suit|(copy|copies) (that|{named_ally:_}))"]
        metadata: {typed: true, cost: 0.1}
  repeat:
    topic: talking
    about: Says the last reply again.
    examples: [say that again]
    once: true
    card: 1
    data:
      - sentences:
          - "say [that|it] again"
          - "repeat [that|it|yourself|the last (one|thing)]"
          - "(pardon [me]|come again|sorry what|what was that [again]|what did you say|I (missed|didn't (hear|catch)) (that|you))"
      - sentences:
          - what
          - "(say|repeat|describe|(tell|read) [me|us]|what was) [all] (that|it|the last (bit|part|thing)) [back] (again|once more|one more time)"
        metadata: {typed: true}
  what_was_heard:
    topic: talking
    about: Says what it took you to say.
    examples: [what did you hear]
    data:
      - sentences: ["what did (you hear [me say]|I say|you think I said)"]
  last_rolls:
    topic: talking
    about: Goes back over rolls.
    examples: [how was that rolled, last three rolls]
    data:
      - sentences:
          - "how (was (that|it) (rolled|worked out)|did you (roll|get) that)"
          - "(what (were|did) the (dice|coins) [say|show]|<tell_me> the (dice|details|breakdown)|(break|explain) (that|it) [down]|details)"
        slots: {in_full: true}
      - sentences:
          - "(<tell_me>|what (was|were)) [the] (last|previous) [{1..99:count}] roll[s]"
          - what did (I|we) roll
  cancel:
    topic: talking
    about: Leaves a question.
    examples: [cancel]
    data:
      - sentences: [<cancel>]
  hush:
    topic: talking
    about: Cuts a reply short.
    examples: [stop]
    card: 1
    data:
      - sentences: ["(stop [talking|speaking|it]|[be] quiet|hush|shush|shut up|[that's] enough)"]
  listen:
    topic: talking
    about: Makes it ignore everything but "start listening".
    examples: [stop listening, start listening]
    data:
      - sentences: ["((stop|pause) listening|don't listen|mute the (microphone|mic))"]
        slots: {awake: false}
      - {sentences: ["pause [the game] [for (a (bit|minute|moment|while)|now)]"], slots: {awake: false}, metadata: {typed: true}}
      - sentences: ["((start|resume) listening [again]|listen [again|up]|wake up)"]
        slots: {awake: true}
  help:
    topic: talking
    about: Suggests things to say, for the moment or on a topic.
    examples: [help, help with dice]
    card: 1
    data:
      - sentences:
          - "help [me|us] [[with|on|about|for] {help_topic:topic}]"
          - "{help_topic:topic} help"
          - "what (can|do|should) (I|we|you) (say|do) [now|next]"
          - "(how (do (I|we) play|does this work)|[list] [the] commands|what are the commands|I'm (stuck|lost))"
  more_help:
    topic: talking
    about: Gives the rest of a long reply, goes on with the help, or lists its topics.
    examples: [more, more help]
    data:
      - sentences: ["(more [help]|tell (me|us) more|what else [can (I|we) say]|go on|[help] topics)", "(say more|[and|<tell_me>|<what_is>] the rest [of it])"]
  goodbye:
    topic: talking
    about: Leaves. The game is already saved.
    examples: [goodbye]
    card: 1
    data:
      - sentences: ["(goodbye|good bye|bye [bye]|quit|save and (quit|exit)|(quit|exit|close) the game|shut down|that's all for (today|tonight|now))"]
      - sentences: ["(save [it|the game] and stop|save (it|the game) (there|here)|(stop|leave it|end it) (there|here) for (today|tonight|now)|(we're|I'm) done for (today|tonight))"]
      - {sentences: ["that's (it|enough) for (today|tonight)"], metadata: {typed: true}}
      # In a car, it is a road sign.
      - {sentences: [exit], metadata: {typed: true}}

  new_game:
    topic: games
    about: Starts another game, and keeps this one.
    examples: [new game, new game of copper called road trip]
    card: 1
    data:
      - sentences:
          - "[start|begin|make|create] [a] (new|fresh) <game> [(of|with|using) {rules}] [<called> {game_name:name}]"
          - "([start|begin|make|create] [a] (new|fresh)|(start|begin) a) {rules} <game> [<called> {game_name:name}]"
          - "((switch|change) [the] [rules|ruleset|rule set] to|play) {rules}"
  switch_game:
    topic: games
    about: Opens another saved game.
    examples: [switch game]
    data:
      - sentences:
          - "((switch|change|go back) [<game>] to|open|load|resume|continue) [the] [<game>] [called] {saved_game:name} [<game>]"
          - "(switch|change|load) [a|the] (game|games)"
  list_games:
    topic: games
    about: Lists the saved games.
    examples: [list games]
    card: 1
    data:
      - sentences: ["<tell_me> [the|my|our] [saved] games", "(what|which) games (are there|are saved|do (we|I) have)"]
  which_game:
    topic: games
    about: Names this game and its rules.
    examples: [what game is this]
    data:
      - sentences: ["(what|which) (game|rules|ruleset|rule set) (is this|are we (playing|using))"]
  delete_game:
    topic: games
    about: Deletes a saved game, after asking.
    examples: [delete a game]
    data:
      - sentences: ["(delete|erase) [the] game [called] {saved_game:name}", delete a game]

replies:
  undone: "Took back: {words}."
  undone_several: "Took back {count:step}, starting from: {words}."
  faces_withdrawn: "Took back your dice: {faces}."
  redone: "Restored: {say}"
  redone_several: "Restored {count:step}, up to: {say}"
  corrected: Corrected.
  rerolled: Rerolled.
  whose_edge: The monster's, or the player's?
  sounded_like_question: That sounded like a question, so nothing has changed. Shall I do it?
  sounded_like_plan: That sounded like a plan, so nothing has changed. Shall I do it now?
  sounded_like_guess: That sounded like a guess, so nothing has changed. Shall I do it?
  unsure_of_condition: "Shall I track {what} as a condition?"
  unsure_of_remove: Do you mean out of the game?
  unsure_of_correct_who: Is that who the last command was about?
  unsure_of_wish: Shall the party do that now?
  unsure_of_skill: "Shall I put {what} on the sheet as a skill?"
  unsure_of_name: "Shall I keep {what} as a nickname?"
  list_goes_on: "For the other {count}, say more."
  reply_goes_on: For the rest, say more.
  guessed: "Do you mean: {words}?"
  guessed_goodbye: Shall I save the game and stop?
  guessed_undo: Shall I take back the last thing done?
  lost_below_ground: "I didn't understand that. For ideas, say: what can we do here."
  answer_taken: "{words}."
  leads_on: {}
  only_in_full: {}
  list_went_on: "{things}."
  heard: "I heard: {words}."
  heard_nothing: I made out no words.
  no_rolls: Nothing has been rolled lately.
  cancelled: Cancelled.
  nothing_to_cancel: There is no question to cancel. To take something back, say undo.
  hushed: Okay.
  listening: {brief: I'm listening., sound: listening}
  not_listening: "I'll ignore you until you say: {wake_word}, start listening."
  goodbye: Goodbye. The game is saved.
  help: "You can say: {examples}."
  more_help: Or say, more help.
  help_topics: "Say help with {topics}."
  help_with_question: "I asked: {question} Answer it, or say cancel."
  game_begun: "New game of {rules}, called {name}."
  game_resumed: "Resuming {name}, a game of {rules}."
  party_is: {normal: "The party is {names}."}
  earlier_game_kept: "The last game is kept as {name}."
  games: "You have {count:game}: {things}."
  game_deleted: "Deleted {name}."
  game_kept: "Kept {name}."
  typed_hint: Type help for some ideas.
  spoken_hint: "For some ideas, say: {wake_word}, help."
  introduction: >-
    I ignore anything that does not start with my name, {wake_word}.
    When I ask you something, just answer.
    If I get it wrong, say: {wake_word}, undo.
    When you are stuck, say: {wake_word}, help.
    To begin, say: {wake_word}, {example}.
  not_even_so: "I can't, even so. {why}"
  paragraph: {}
  instead_or_as_well: Instead of the last thing done, or as well?
  reroll_or_another: Reroll it, or do one more?
  which_game: Which game?
  delete_or_keep: "Undo can't bring {name} back. Delete it, or keep it?"
  which_roll_name: What shall I call it?
