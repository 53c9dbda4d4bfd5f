# What every sentence is made of. docs/grammar.md explains the keys that are ours and not hassil's.
language: en

skip_words: [mate, um, umm, uh, er, erm, hmm, ah, oh, oh no, oh dear, please, just, quickly, quick, kindly]

# Typed abbreviations and other spellings. Templates, names and lines are all read through these.
respellings:
  dee: d
  adv: advantage
  disadv: disadvantage
  dis: disadvantage
  dmg: damage
  dam: damage
  atk: attack
  att: attack
  atks: attacks
  hps: hp
  hitpoint: hit point
  hitpoints: hit points
  pt: point
  pts: points
  lvl: level
  lv: level
  lvls: levels
  rm: remove
  del: delete
  init: initiative
  inv: inventory
  enc: encounter
  vs: versus
  pls: please
  plz: please
  thx: thanks
  ok: okay
  str: strength
  dex: dexterity
  int: intelligence
  wis: wisdom
  cha: charisma
  armour: armor
  defence: defense
  flavour: flavor
  manoeuvre: maneuver
  manoeuvres: maneuvers
  levelled: leveled
  levelling: leveling
  paralysed: paralyzed
  learnt: learned
  gonna: going to
  wanna: want to
  lets: let 's
  whats: what 's
  hows: how 's
  whos: who 's
  dont: don't
  mins: minutes
  favour: favor
  rnd: round
  char: character
  maxhp: max hp
  chk: check
  def: defense
  gob: goblin
  gobs: goblins
  intel: intelligence
  const: constitution
  gotta: got to
  gimme: give me
  lemme: let me
  thats: that 's
  theres: there 's
  alrighty: alright
  advtg: advantage
  advantaged: advantage
  disadvantaged: disadvantage
  disad: disadvantage
  rnds: rounds
  nought: zero
  till: until

# What dictation writes for a word that sounds the same. Tried only when the line fails as written.
homophones: {too: two, to: two, for: four, fore: four, won: one, ate: eight, role: roll, roles: rolls, heel: heal,
  heels: heals, tales: tails, bare: bear, ad: add, knew: new, mourning: morning, knight: night, dye: die, dyes: dies,
  whose: who's, looses: loses, loose: lose, cheque: check, casks: casts, flea: flee, fleas: flees,
  inside: insight, khan: con}

expansion_rules:
  will: >-
    [is|are|am|'m|'re|(is|are|am|'s|'m|'re) (going to|trying to)|will|'ll|(would|'d) like to|want[s] to|(try|tries|attempt[s]) to|
    (need[s]|has|have|get[s]|decide[s]) to|should|can|now|then|also|has|have]
  now: "[now|then|also|has|have|'s|is|will]"
  we: "(we|the party|party|the group|everyone|everybody|we all|they|the players|you|you all)"
  roll: "(roll[s|ing]|throw[s]|flip[s]|make[s]|making|do|does)"
  show_me: "(tell (me|us)|show [me|us]|give (me|us)|read [me|us] [out]|list|check|remind (me|us) [of])"
  tell_me: "[<show_me>]"
  what_is: "what (is|'s|are|'re|was)"
  how_is: "how (is|'s|are|'re|am)"
  s: "['s]"
  an: "(a|an)"
  cancel: "(cancel [that|it]|never mind|nevermind|forget (it|that|about it)|neither|neither of (them|those)|leave it)"

lists:
  # A whole utterance is a line, or the answer to a question.
  line: {wildcard: true, spoken: "{part}", repeats: "{joiner:_} {part}"}
  part:
    values:
      - "[{lead:_}] {command} [{rolled:faces}] [{tail:_}]"
      - in: "[{lead:_}] {command} [{rolled:faces}] (anyway|regardless) [{tail:_}]"
        out: {anyway: true}
        metadata: {cost: 0.1}
      - in: "[{lead:_}] {odds_of:_} {command}"
        out: {odds: true}
      - in: "[{lead:_}] {correcting:_} {command} [{rolled:faces}] [instead]"
        out: {instead: true}
        metadata: {cost: 0.1}
  answer:
    values:
      - "[{lead:_}] [it's|that's|make it|I said|I meant] {choice} [{tail:_}]"
      - in: "(<cancel>|no|nope|nah|no thanks)"
        out: {cancel: true}
        metadata: {cost: 0.1}
  joiner:
    values: [and, then, and then, after that, and also, ","]
  lead:
    values:
      - (okay|alright|all right|right|so|now|well|next|ouch|oops|hey|yeah|and|right then|okay so|okay now|so now)
      - "[okay|right|so|now] ((can|could|would|will) (you|we)|(can|could|may) (I|we) [have|get]|go (ahead|on) and|let's [all]|let me|let us)"
      - "[okay|right|so|now] (I (want|need|would like|'d like) (you to|to)|we (need|want) to|[it's] time (to|for)|have|let)"
      - (I|we) (want|need|would like|'d like)
      - "[okay|right|so|now] (let's have|can we have|can|could)"
  tail:
    values: [thanks, thank you, now, for me, for us, cheers, then, this time, right now, will you]
  rolled:
    values: ["[and] [I|we|he|she|they] (rolled|flipped|got) {faces:value}", "with a roll of {faces:value}"]
  correcting:
    values:
      - (no|nope|no no|no wait|wait no|sorry|no sorry|correction)
      - "[no|sorry|wait|oops] (I|we) (said|meant)"
      - "[no|sorry|wait|oops] (that|it) should (be|have been)"
  odds_of:
    values:
      - "[<what_is>|tell (me|us)] [the|my|our] (odds|chance[s]|probability) [of|that|for|if|on|when]"
      - how likely is it (that|for)

  number: {wildcard: true, reader: number}
  decimal: {wildcard: true, reader: decimal, spoken: "({0..20:_} [point {1..9:_}|and a half]|point {1..9:_})"}
  signed:
    values: ["{number:value}", "{negative:value}"]
  negative: {wildcard: true, reader: negative, spoken: "(minus|negative) {1..99:_}"}
  ordinal:
    values: [{in: first, out: 1}, {in: second, out: 2}, {in: third, out: 3}, {in: fourth, out: 4}, {in: fifth, out: 5},
      {in: sixth, out: 6}, {in: seventh, out: 7}, {in: eighth, out: 8}, {in: ninth, out: 9}, {in: tenth, out: 10},
      {in: eleventh, out: 11}, {in: twelfth, out: 12}]
  several:
    values:
      - "{number:value}"
      - {in: "[a] (couple|pair) [of]", out: 2}
      - {in: "[a] trio of", out: 3}
      - {in: half a dozen, out: 6}
      - {in: a dozen, out: 12}
  times:
    values: [{in: once, out: 1}, {in: twice, out: 2}, {in: thrice, out: 3}, "{1..99:value} time[s]"]
  "yes":
    values: [{in: "(yes|yeah|yep|yup|correct|that's right|that's it|do it|do that|go ahead|go for it|go on [then]|sure|okay)", out: true}]
  name: {wildcard: true, reader: name, most_words: 3}
  spelling:
    wildcard: true
    reader: spelling
    spoken: "{letter:_} {letter:_}"
    repeats: "{letter:_}"
  letter:
    values: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z]
  new_name:
    values: ["{name:value}", "[spelled|spelt] {spelling:value}"]
  name_answer:
    values: ["[(my|his|her|their|the) name (is|'s)|call (me|him|her|them|it)|called] {new_name:value}"]
  phrase: {wildcard: true, reader: phrase, most_words: 4}
  new_words:
    values: ["{phrase:value}", "(spelled|spelt) {spelled_word:value}"]
  spelled_word: {wildcard: true, reader: spelled_word, spoken: "{letter:_} {letter:_}", repeats: "{letter:_}"}
  new_word: {wildcard: true, reader: new_word, most_words: 1}
  text: {wildcard: true, reader: text, most_words: 40}

intents: {}
