language: en

expansion_rules:
  speak: "[speak|talk|say it|go|be] [a (bit|little)]"
  turn: "(turn|switch)"
  sounds: "[the] (sounds|chimes|beeps|sound effects)"
  replies: "(replies|answers|detail[s]|mode)"
  monster_hp: "[the] (monster[s]|enemy) <s> <hp>"

lists:
  wake_words: {wildcard: true, reader: text, most_words: 6}
  wake_phrase:
    values: ["{wake_words:value}", "[spelled|spelt] {spelling:value}"]

intents:
  turn:
    topic: settings
    about: Changes the speed, from half to three times normal, or the volume.
    examples: [speak faster, louder, set the speed to two]
    card: 2
    data:
      - {sentences: ["(<speak> (faster|quicker)|speed up)"], slots: {dial: speed, notches: 1}}
      - {sentences: ["(<speak> (slower|more slowly)|slow down)"], slots: {dial: speed, notches: -1}}
      - {sentences: ["(<speak> louder|speak up|volume up|turn (it|the volume) up|turn up the volume)"], slots: {dial: volume, notches: 1}}
      - sentences: ["(<speak> (quieter|softer|more quietly)|volume down|turn (it|the volume) down|turn down the volume)"]
        slots: {dial: volume, notches: -1}
      - sentences: ["[set] [the|your] speed [to] {decimal:to} [times [normal]]", "(speak|talk) [at] {decimal:to} times (as fast|[normal] speed|normal)"]
        slots: {dial: speed}
      - {sentences: ["([speak at] normal speed|speak normally|reset the speed)"], slots: {dial: speed, to: 1}}
      - {sentences: ["(normal volume|reset the volume)"], slots: {dial: volume, to: 1}}
  choose:
    topic: settings
    about: Sets how much it says, the chimes, the voice, how it listens, and whether monsters' hit points are told.
    examples: [brief replies, full detail, hide monster hit points, sounds off, use the natural voice, open listening]
    card: 1
    data:
      - sentences: ["(be (brief|briefer)|brief [<replies>]|(short|shorter|less) <replies>|say less|[set] verbosity [to] brief)"]
        slots: {setting: detail, value: brief}
      - {sentences: ["(normal <replies>|[set] verbosity [to] normal)"], slots: {setting: detail, value: normal}}
      - sentences: ["((full|more|long|longer) <replies>|[be] verbose|say more|[set] verbosity [to] full)"]
        slots: {setting: detail, value: full}
      - {sentences: ["(hide|don't (say|tell (me|us))) <monster_hp>"], slots: {setting: hide_monster_hp, value: true}}
      - {sentences: ["(show|say|reveal|stop hiding) <monster_hp>"], slots: {setting: hide_monster_hp, value: false}}
      - {sentences: ["([<turn>] <sounds> off|(<turn> off|no|mute) <sounds>)"], slots: {setting: sounds, value: false}}
      - {sentences: ["([<turn>] <sounds> [back] on|<turn> on <sounds>)"], slots: {setting: sounds, value: true}}
      - sentences: ["[use|(switch|change) to] [the|your|a] (natural|piper) voice"]
        slots: {setting: voice, value: piper}
      - sentences: ["([use|(switch|change) to] [the|your] (system|built in|robot) voice|[<turn>] [the|your] voice [back] on|<turn> on (the|your) voice)"]
        slots: {setting: voice, value: system}
      - sentences: ["([<turn>] [the|your] voice off|<turn> off (the|your) voice|screen reader mode)"]
        slots: {setting: voice, value: none}
      - {sentences: ["([use] open listening|listen to everything|no wake word)"], slots: {setting: listen, value: open}}
      - {sentences: ["(use|need|wait for|listen for) the wake word"], slots: {setting: listen, value: wake}}
      - {sentences: ["[use] push to talk"], slots: {setting: listen, value: push}}
  lead_in:
    topic: settings
    about: Adds near-silence before a reply, for Bluetooth speakers that swallow the first syllable.
    examples: [set the lead in to one second]
    data:
      - sentences: ["[set] [the] lead in [to] {decimal:seconds} [second[s]]"]
      - {sentences: ["[set] [the] lead in [to] half a second"], slots: {seconds: 0.5}}
      - {sentences: ["(bluetooth mode [on]|(add|use) a lead in|[<turn>] [the] lead in on)"], slots: {seconds: 1}}
      - {sentences: ["(bluetooth mode off|no lead in|[<turn>] [the] lead in off)"], slots: {seconds: 0}}
  wake_word:
    topic: settings
    about: Changes the wake word.
    examples: [change the wake word to Merlin]
    data:
      - sentences:
          - "(change|set) (the|your) (wake word|wake phrase|name) to {wake_phrase:word} [from now on|instead]"
          - "(the|your) [new] wake (word|phrase) is [now] {wake_phrase:word} [from now on]"
  pronounce:
    topic: settings
    about: Sets how a name is said.
    examples: [pronounce Alice as a lease]
    data:
      - sentences: ["(pronounce|say) {anyone:who} (as|like) {game_name:like}", "{anyone:who} is pronounced {game_name:like}"]

replies:
  dial: "{dial} {percent} percent."
  dial_at_limit: That is as far as it goes.
  chose_detail_brief: Brief replies.
  chose_detail_normal: Normal replies.
  chose_detail_full: Full replies, with every die.
  chose_hide_monster_hp_true: I'll keep the monsters' hit points to myself.
  chose_hide_monster_hp_false: I'll give the monsters' hit points.
  chose_sounds_true: Sounds are on.
  chose_sounds_false: Sounds are off.
  chose_voice_system: Using the system voice.
  chose_voice_piper: Using the natural voice.
  chose_voice_none: "My voice is off. To bring it back, say: voice on."
  chose_listen_open: "I'll take everything I hear as a command. To go back, say: use the wake word."
  chose_listen_wake: "I'll wait for my name, {wake_word}."
  chose_listen_push: Press Enter, or hold the talk button, before each command.
  lead_in: "Seconds of lead-in: {seconds}."
  no_lead_in: No lead-in.
  wake_word: "I now answer to {word}."
  wake_word_short: "{word} is too short for a good wake word, so I may miss it or wake by mistake. Three syllables work better."
  wake_word_common: "{word} is too common for a good wake word, so I may wake by mistake. A rarer one works better."
  wake_word_short_and_common: "{word} is too short and too common for a good wake word, so I may wake by mistake."
  wake_word_in_commands: "{word} is too common in commands for a good wake word, so I may wake by mistake."
  wake_word_is_a_name: "{word} is too like a creature's name for a good wake word, so I may wake by mistake."
  wake_word_not_latin: "I hear only English, so I may not hear the wake word {word}. Try spelling it as it sounds in English."
  pronounced: "I'll say it like this: {name}."
