# Each ruleset's file beside this one gives the list `vocation`, with the slots that its new_character has.
language: en

expansion_rules:
  would_be: "((want[s]|would like|'d like|(am|'m|is|'s) going) to (be|play [as])|('ll|will) (be|play [as])|(fancy|fancies|feel[s] like) (being|playing)|(am|'m|is|'s) playing [as])"
  who_is: "((he|she|who) (is|'s|was)|they (are|'re)|I (am|'m))"
  whichever: >-
    ([I don't (know|mind|care)] (you (choose|pick|decide) [one|some|something|my (skill[s]|spell[s]|class|stat)] [for me]|pick (one|something) for me|
    whatever [you (like|think)]|anything|whichever) [I don't (know|mind|care)])
  i_pick: "(I ('ll|will) (take|have|go with|go for|pick)|I (want|'d like|choose|pick)|give me|let's (say|go with)|how about)"
  a_sort: "(a|an|the) [{epithet:_} [{epithet:_}]] {sort_of_person:with}"
  ready_made: "(random|ready made|pre made|premade|pregenerated|pre generated|pre rolled|default|sample|starter)"
  name_is: "(<called>|[and] (my|his|her|their) name (is|'s)|[and] call (me|him|her|them))"

lists:
  ancestry:
    values: [human, {in: (elf|elven|elvish), out: elf}, {in: (dwarf|dwarven|dwarvish), out: dwarf},
      {in: (halfling|hobbit|half foot), out: halfling}, gnome, half elf, half orc, orc, tiefling, dragonborn]
  usual_class:
    values: [{in: (fighter|warrior), out: fighter}, {in: (thief|rogue), out: thief}, {in: (wizard|mage|magic user), out: wizard}]
  other_class:
    values: [ranger, cleric, paladin, bard, barbarian, druid, knight, monk, sorcerer, warlock, witch, archer, assassin,
      healer, necromancer, ninja, pirate]
  trade:
    values: [sailor, cook, chef, farmer, blacksmith, hunter, soldier, merchant, doctor, miner, baker, butcher, gambler, tailor]
  sort_of_person:
    values: ["[{ancestry}] {vocation:with}", {in: "{ancestry}", metadata: {cost: 0.1}}]
  # They are the player's to act out.
  epithet:
    values: [sneaky, stealthy, clever, cunning, wise, big, huge, little, small, tiny, strong, tough, brave, mighty, old, young,
      grumpy, evil, good, cool, powerful, fierce, noble, female, male, girl, boy, lady, really, very]
  players: {wildcard: true, spoken: "{new_name}", repeats: "(and|,) {new_name}"}
  players_answer: {values: ["[there are|we are|we're] {1..20:value} [of us|players|characters]", {in: (just|only) me, out: 1}]}
  choice_of:
    values:
      - in: "(class[es]|professions|backgrounds|races|(kind[s]|sort[s]|type[s]) of (character[s]|people|class[es])|character (types|classes))"
        out: callings
        metadata: {cost: -0.05}
      - "{book_table:value}"
  style:
    values:
      - {in: "(hit|smash|fight|stab|kill) (things|stuff|monsters|people) [with (a|an) [big] (sword|axe|hammer)]", out: {calling: fighter}}
      - {in: "(sneak [around|about]|steal (things|stuff)|pick (locks|pockets)|be sneaky)", out: {calling: thief}}
      - {in: "((cast|do|use) (spells|magic)|throw fireballs)", out: {calling: wizard}}
  left_to_chance:
    values: [{in: "(random|roll [for] it|any|surprise me|I don't (know|mind|care)|<whichever>)", out: by chance}]
  spell_list: {wildcard: true, spoken: "{spells}", repeats: "[and|,] {spells}"}
  spells_answer: {values: ["[<i_pick>] {spell_list:value}", "{left_to_chance:value}"]}
  one_spell_answer: {values: ["[<i_pick>] {spells:value}", "{left_to_chance:value}"]}
  chosen_spell: {values: ["{spells:spell}"]}
  chosen_spells: {wildcard: true, spoken: "(and|,) {chosen_spell}", repeats: "(and|,) {chosen_spell}"}
  name_answer:
    values: ["I (am|'m) {name:value}"]
  yes_make:
    values: [{in: "{yes:_}", out: false}]

intents:
  new_character:
    topic: characters
    about: Makes a character.
    examples: [I want to be a wizard]
    data:
      - sentences:
          - "(I <would_be>|(can|could|may) I (be|play [as])|let me (be|play)|make me) <an> {sort_of_person:with} [<name_is> {new_name:name}]"
          - "(I <would_be>|(can|could|may) I (be|play [as])) the {vocation:with}"
          - "(my name (is|'s)|I (am|'m)) {new_name:name} [and] I <would_be> <an> {sort_of_person:with}"
          - "my character (is|'s|will be) <an> {sort_of_person:with} [<name_is> {new_name:name}]"
          - "I (am|'m) <an> {sort_of_person:with} <name_is> {new_name:name}"
          - "<make> {ancestry} {vocation:with}"
          - "(make|create|roll up|build) (my|me a) character"
        slots: {guided: true}
        metadata: {cost: 0.3}
      - sentences:
          - "(I <would_be>|(can|could) I (be|play)|make me|I (am|'m)) <a_sort> <name_is> {new_name:name}"
          - "(my name (is|'s)|I (am|'m)|this is|it's|call me) {new_name:name} [speaking|here] [and] (I (<would_be>|am|'m)|make me) <a_sort>"
          - "my (character|guy|girl|one) (is|'s) <called> {new_name:name} [and] <who_is> <a_sort>"
          - "(let me (be|play [as]) <a_sort>|I 'll go [with] [a|an|the] {sort_of_person:with})"
          - "<make> {epithet:_} [{epithet:_}] {sort_of_person:with} <name_is> {new_name:name}"
        slots: {guided: true}
        metadata: {typed: true, cost: 0.4}
      - sentences: ["(my name (is|'s)|I (am|'m)|call me) {new_name:name} [and] I (want to|'d like to|would like to|like to) {style:with}"]
        slots: {guided: true}
        metadata: {typed: true}
      - sentences:
          - "<make> {sort_of_person:with} [character] <name_is> {new_name:name}"
          - "<make> (character|player) [<called>] {new_name:name} [[and] <who_is>] (a|an|the) {sort_of_person:with}"
          - "(add|make|create) {new_name:name} (a|an|the|as (a|an)) {sort_of_person:with}"
        metadata: {cost: 0.3}
      - sentences: ["{new_name:name} (<would_be>|plays [as]) <an> {sort_of_person:with}", "((put|write) {new_name:name} down|sign {new_name:name} up) as (a|an|the|our) {sort_of_person:with}"]
        metadata: {typed: true, cost: 2.5}
      - sentences:
          - "[I (am|'m|'ll be)|my character (is|'s)] {new_name:name} <a_sort>"
          - "(<an> {sort_of_person:with} <called> {new_name:name}|I (am|'m) <an> {sort_of_person:with})"
        slots: {offhand: true, guided: true}
        metadata: {typed: true, cost: 2.5}
      - sentences:
          - "{new_name:name} ('s|is|can be|should be|<would_be>) (a|an|the|our) {sort_of_person:with}"
          - "[actually] (can|could|let) {new_name:name} (be|play) (a|an|the) {sort_of_person:with}"
          - "[a|an|one] {sort_of_person:with} for {new_name:name}"
        slots: {offhand: true, guided: true}
        metadata: {typed: true, cost: 2.6}
      - sentences:
          - "[actually] ((can|could|let) {name} (be|play)|make {name}|{name} (<would_be>|is|'s|would rather be|'d rather be)) <an> {sort_of_person:with} instead"
          - "[actually] (change|switch|turn) {name} [<s> class] (to|into) <an> {sort_of_person:with}"
        slots: {afresh: true}
        metadata: {typed: true}
  name_players:
    topic: town
    about: Says who is playing, and asks for a character for each.
    examples: [there are three of us, "the players are Dana and Eve"]
    data:
      - sentences:
          - "((there (are|'s|is|'ll be)|it's) {1..20:count} (of us|players)|we (are|'re|have) {1..20:count} players|{1..20:count} players) [playing|tonight|today]"
          - "(the players are|our names are) {players:names}"
      - sentences:
          - "((there (are|'s|is|'ll be)|it's) {1..20:count} (of us|players)|we (are|'re|have|'ve got) {1..20:count} players|{1..20:count} players) [playing|tonight|today] {players:names}"
          - "{1..20:count} of us [playing|tonight|today] [{players:names} and {new_name:names}]"
          - "(make|create|roll up) characters for {players:names}"
        metadata: {typed: true}
  random_party:
    topic: town
    about: Makes a whole party by chance.
    examples: [make three random characters]
    data:
      - sentences:
          - "(make|create|roll [up]|generate|give) [me|us] ({2..20:count}|some) (random|ready made|premade|quick) characters"
          - "[(make|create|roll [up]|generate|give) [me|us]] [a] random (party [of {2..20:count}]|characters [for (us|everyone|all of us)])"
          - "(roll [up]|generate|pick|choose) (some|{2..20:count}|our|the) [characters] [up] for us"
      - sentences:
          - "[(make|create|roll [up]|generate|give|use|take|have) [me|us]] [a|the|some|{2..20:count}] (<ready_made> (party|group|team|characters|heroes|ones)|pregens)"
          - "[you] (make|create) (a party|(the|our|some) characters) for us"
        metadata: {typed: true, cost: 0.1}
  who_can_level:
    topic: town
    about: Says who has a level to take.
    examples: [who can level up]
    data:
      - sentences: ["(who (can|gets to|is ready to)|(can|does|did|has|do|have) (anyone|anybody|any of us)|(did|have|do) we) (level[s|ed] up|go[ne] up a level) [yet]"]
      - sentences:
          - "(how (far|close) ((off|from|to) (level {2..20:_}|the next level|leveling [up]) <be> {allies:_}|<be> {allies:_} (off|from|to) (level {2..20:_}|the next level|leveling [up])))"
          - "((how|when) (do|does|can) {allies:_} level up|how much (xp|experience) (do|does) {allies:_} (have|need))"
        metadata: {typed: true, cost: 0.5}
  level_up:
    topic: characters
    about: Takes a level.
    examples: [Alice levels up]
    moments: [town]
    data:
      - sentences: ["[{named_ally:_} (has|'s got) enough (experience|xp)] (train|level) {allies:who} up", "{allies:who} <will> (train[s] [up]|take[s] (a|his|her|their|my|our) [new|next] level[s])"]
        metadata: {typed: true, cost: 0.3}
  about_callings:
    topic: town
    about: Says what each kind of character is good for.
    examples: [what is the difference between the classes]
    data:
      - sentences:
          - "(<what_is> the difference[s] between (the classes|them|[a|an] {vocation:_} and [a|an] {vocation:_})|(explain|tell (me|us) about) the classes)"
          - "(what (does|do|can) (a|an|each|the) ({vocation:_}|class[es]) do|(which|what) (class|one) (is|'s) (best|easiest|good) [for (a beginner|beginners)]|what should I (be|play|pick))"
        metadata: {typed: true, cost: 0.5}
  hire:
    topic: characters
    about: Explains that there are no hirelings.
    examples: [hire a helper]
    data:
      - sentences: ["<all_will> (hire[s]|recruit[s]) (someone|somebody|some help|(a|an) (helper|hireling|porter|torchbearer|guide|mercenary|guard)) [to (help [us]|come with us|carry (the|our) (torch|bags|stuff|loot|gear))]"]
        metadata: {cost: 0.3}
  learn:
    topic: magic
    about: Adds a spell.
    examples: [Alice takes sleep and light]
    mood: choice
    data:
      - sentences:
          - "{ally:who} <will> (take[s]|pick[s]|choose[s]|start[s] with|go[es] (with|for)) [the spell[s]] {spells:spell} [{chosen_spells:more}] [(as|for) (my|his|her|their) [new] spell[s]]"
          - "{ally:who} <s> spells (are|will be) {spells:spell} {chosen_spells:more}"
        metadata: {cost: 0.1}
  browse:
    data:
      - sentences:
          - "(what|which) {choice_of:table} (are there|are available|can (I|we|you) (be|play|have|take|(choose|pick) [from])|(do you|do we|do I) have to (choose|pick) from) [to (choose|pick) from]"
          - "(<what_is>|<show_me>) the [available] {choice_of:table}"
        metadata: {cost: 0.2}
      - sentences: ["(what|who) can (I|we) (be|play as)"]
        slots: {table: callings}
  explain:
    data:
      - {sentences: ["what (exactly (does|do) [a|an|the] {topic} [spell]|(does|do) [a|an|the] {topic} [spell] (actually|really|exactly|even)|does the {topic} spell) do"], metadata: {typed: true}}
  party_status:
    data:
      - {sentences: ["([read|tell] [(me|us)] [back] who (we ('ve|have) got|we have|'s in the party)|who (have we got|do we have)) [so far]"], metadata: {typed: true}}

replies:
  which_first_name: "What is the character called? Say: the name is, and then the name."
  about_callings: "To hear them, say: what classes are there."
  no_hirelings: "These rules have no hirelings. For another pair of hands, say: new character."
  party_of: "A party of {count}."
  party_size: "A party starts with 1 to {most} characters."
  how_many_players: How many characters?
  join_in_dungeon: "You are in a dungeon. To add someone here, say: new character."
  remake_character: "Shall I make {who} afresh, and lose the old sheet?"
  choices_are: "You can choose {things:or}."
  make_this_character: "Shall I make a character called {name}?"
  ancestry_is_color: "Being {ancestry} changes no numbers in these rules."
  which_first_spells: "Which 2 spells? Sleep, say, and magic missile. Or say: you choose."
  which_second_spell: And the second spell?
  too_many_starting_spells: "A new character knows only {most:spell}."
