language: en

expansion_rules:
  # For each ruleset's add_monsters.
  add: "(add|bring (in|on)|put in|throw in|spawn|summon|(we|you|they) (meet|see|find|encounter|run into|face)|we (are|'re) facing|there (is|are|'s)|here come[s])"
  arrive: "(appear[s]|arrive[s]|(turn|show)[s] up|join[s] [in|the fight]|enter[s]|come[s] in|(jump|leap)[s] out|burst[s] in|come[s] (round|around) the corner)"
  to_fight: "[(to|into) the (fight|game|combat|battle|encounter|tracker|room)]"
  # For each ruleset's attack and defend.
  strikes: >-
    (attack[s|ing|ed]|'s (attacking|going for)|hit[s|ting]|strike[s] [at]|stab[s|bing] [at]|slash[es] [at]|swing[s|ing] (at|for|on)|
    (go[es]|going) (for|after|at|in on)|(has|have|take[s]) a (go|crack|swing|swipe|stab) at|
    (swing[s]|thrust[s]) (a|my|his|her|their|its) {arms:_} at|gang[s] up on|
    (clobber|wallop|thump|slice|smite)[s]|(lay|tear)[s] into|lunge[s] at|charge[s] [at]|rush[es] [at]|
    (punch|bash|smash)[es]|(whack|kick|smack|fight|club)[s]|hack[s] at|lash[es] out at|
    (finish[es]|polish[es]) off|pile[s] (on|onto|into)|(cut|strike)[s] down|(make[s]|making|roll[s]) (an|a melee) attack [roll] (on|at|against|versus)|(roll|flip)[s] to (hit|attack))
  shoots: "(shoot[s|ing] [an arrow] [at]|fire[s] [an arrow] (at|on)|(make[s]|roll[s]) a ranged attack (on|at|against))"
  mauls: "(<strikes>|<shoots>|bite[s] [at]|claw[s] [at]|maul[s]|swipe[s] at|snap[s] at|slam[s]|pounce[s] on|turn[s] on|(come|leap|jump)[s] at|take[s] a bite (out of|at))"
  finishes: "(finish[es]|polish[es]) {foe:target} off"
  backstabs: "(backstab[s]|back stab[s]|(sneak|surprise) attack[s])"
  # With no referee, advantage comes from having hidden or distracted, and not from saying so.
  unawares: "((from|with|by) surprise|from (behind|hiding|the shadows)|in the back)"
  against: "(on|at|against|versus|v)"
  defends: "(defend[s|ing] [myself|himself|herself|themselves]|(roll[s]|make[s]|flip[s]) [a|for] defense [roll|flip|check]|(roll|flip)[s] to (defend|dodge)|dodge[s]|block[s]|parry|parries)"

lists:
  help_topic:
    values: [{in: "(fight[s|ing]|combat|attack[s|ing])", out: fights}]
  newcomers:
    values:
      - "[a|an|another|one more|the] [new] {kind:name}"
      - "{several:count} [more|new] ({kinds:name}|{kind:name})"
      - "{dice:count} {kinds:name}"
      - "(a|an|another) {new_kind:name}"
      - "{several:count} [more] {new_kind:name}"
  which:
    values: [{in: (nearest|closest), out: nearest}, {in: (big|biggest|large|largest), out: biggest},
      {in: (little|small|smallest|weakest), out: smallest}]
  named_foe:
    values:
      - {in: "the {which} (guy|fella|fellow|monster)", out: {side: monsters}}
      - {in: "the ({kind:name}|one) on the left", out: {side: monsters, which: nearest}}
      - {in: "the ({kind:name}|one) on the right", out: {side: monsters, which: last}}
  arms:
    values: [sword, longsword, long sword, shortsword, short sword, greatsword, rapier, blade, axe, battleaxe, hatchet,
      dagger, knife, club, spear, mace, hammer, warhammer, flail, staff, quarterstaff, weapon, melee weapon, "fist[s]"]
  # What a saving throw is against makes no difference to the roll.
  peril:
    values: [petrification, poison, paralysis, death, fear, magic, spells, breath, disease, charm, sleep, fire, "the (gaze|spell|poison|gas|trap)"]
  new_kind:
    values: ["{monster_words:value}", "(spelled|spelt) {spelled_word:value}"]
  monster_words:
    wildcard: true
    reader: phrase
    most_words: 4
    not_first: [character, characters, player, players, pc, adventurer, hireling, friend, ally, companion, party,
      member, new, note]
  # A slot named `more` repeats the command for each of its values.
  company:
    wildcard: true
    spoken: "(and|plus) {companion}"
    repeats: "(and|plus) {companion}"
  companion:
    values: ["(a|an|another) {kind:name}", "{several:count} ({kinds:name}|{kind:name})"]

intents:
  undo_fight:
    before: correct_who
    topic: mistakes
    about: Takes back the whole of the latest fight.
    examples: [undo to the start of the fight]
    data:
      - sentences:
          - "(undo|go|rewind) [everything] [back] to (the (start|beginning) of|before) [the|this] (fight|combat|battle)"
          - "undo (the|this) [whole] (fight|combat|battle)"
  rout:
    before: rename
    topic: monsters
    about: Monsters run away.
    examples: [the goblins flee]
    mood: event
    remark: idiom
    data:
      - sentences: ["{foes:targets} <now> (flee[s]|fled|(run[s]|ran) (away|off)|retreat[s]|escape[s]|leave[s]|surrender[s]|give[s] up)"]
  enemies:
    before: who_is_hurt
    topic: sheets
    about: Lists the monsters that are left.
    examples: [what are we fighting]
    card: 1
    data:
      - sentences:
          - "(what|who) are we (fighting|facing|up against)"
          - "((what|which|how many) (monsters|enemies) are|what (is|'s)) [there] (left|here|still (alive|standing|up)|there)"
          - "how many [{kinds:_}|of them] are [there] (left|still (alive|standing|up))"
          - "(<show_me> [the] (monster[s]|enemy|enemies) [status]|[the] (monster|enemy) status)"
          - "<how_is> the (monsters|enemies) [doing|looking]"
      - sentences:
          - "[the] (monster[s]|enemy|enemies)"
        metadata: {typed: true}
  initiative:
    before: roll_table
    topic: fights
    about: Starts a fight and gives the order.
    examples: [roll initiative]
    card: 1
    mood: event
    once: true
    data:
      - sentences:
          - "[<we>] [<roll>|check|toss] [for] initiative [roll[s]|flip[s]|check] [for (everyone|the party)] [{hows:with}]"
          - "(start|begin) [a|the] [new] <fight>"
          - "[the|a] <fight> (starts|begins)"
      - {sentences: [who goes first], slots: {only_asks: true}}
  next_turn:
    topic: fights
    about: Moves on one turn.
    examples: [next]
    card: 1
    moments: [fight]
    data:
      - sentences: ["next [turn|player|up|one]", "(end|pass|finish|skip) [my|the|his|her|their] (turn|go)", "(I'm done|I pass|move on)"]
      - sentences:
          - "(done|pass)"
          - "((end|finish) [my|the|his|her|their] (turn|go)|done|I'm done) [and] next [turn|player|up]"
        metadata: {typed: true}
  next_round:
    topic: fights
    about: Moves on to the next round.
    examples: [next round]
    data:
      - sentences: ["[start] [a|the] (next|new) round", "end [of] [the] round", top of the round]
  monsters_turn:
    topic: fights
    about: Moves on to the monsters, and does whatever recurs each round.
    examples: [monsters' turn]
    data:
      - sentences: ["[it (is|'s)] [the] (monster[s]|enemy|enemies) <s> (turn|go)", "[the] (monsters|enemies) act"]
  party_turn:
    topic: fights
    about: Moves on to the next character.
    examples: [our turn]
    data:
      - sentences: ["[it (is|'s)] (our|[the] (player[s]|party) <s>) (turn|go)"]
  give_turn:
    topic: fights
    about: Makes it one character's turn, or the monsters'.
    examples: [it's Alice's turn]
    data:
      - sentences: ["[it (is|'s)] ({ally:who}|{named_foe:who}) <s> (turn|go)"]
  whose_turn:
    topic: fights
    about: Gives the round and the turn.
    examples: [whose turn is it]
    card: 1
    data:
      - sentences: ["(whose|who 's) (turn|go) [is it]", "who (is|'s) (up|next)", "(what|which) round (is it|are we (on|in)|is this)"]
  turn_order:
    topic: fights
    about: Reads out the order.
    examples: [what is the turn order]
    data:
      - sentences: ["(<what_is>|<tell_me>) [the] (turn|initiative) order", "<what_is> the order"]
  end_fight:
    topic: fights
    about: Ends the fight and clears away the dead.
    examples: [end combat]
    card: 1
    mood: event
    once: true
    data:
      - sentences:
          - "(end|stop|finish|close|exit|leave) [of] [the|this] (<fight>|encounter|fighting)"
          - "[the|this|that] (<fight>|encounter) [is|'s|has] (over|finished|done|ended|ends|won)"
          - "(we (are|'re) (out of combat|done fighting)|we won [the fight]|that's the end of the <fight>)"

replies:
  unsure_of_rout: Do you mean out of the fight?
  order: "The order is: {order:commas}."
  round: "Round {round}."
  turn: "{who}'s turn."
  turn_lapsed: "It was {who}'s turn. Say next to move on."
  monsters_turn: The monsters' turn.
  fight_over: The fight is over.
  survivors: {normal: "Still here: {who}."}
  hits: "{who} hits {target}."
  misses: "{who} misses {target}."
  monster_hits: "{who} hits {target}."
  monster_misses: "{who} misses {target}."
  defense_with_advantage: "That is advantage for {who}."
  defense_with_disadvantage: "That is disadvantage for {who}."
  defense_at_plus: "That is plus {modifier} for {who}."
  defense_at_minus: "That is minus {modifier} for {who}."
  added: "Added {what}."
  added_several: "Added {what}, numbered {first} to {last}."
  added_hp: {normal: "It has {hp:hit point}."}
  added_hp_each: {normal: "Each has {hp:hit point}."}
  added_hp_list: {normal: "Their hit points are {hp}."}
  fled: "{who} {who:is} gone from the fight."
  deals: "{who} now deals {damage}."
  no_monsters: No monsters are left.
  fight_undone: "Took back {count:step}, to just before the fight."
  unsound_order: the turn order is impossible
  introduction: >-
    I roll the dice and keep the score, and I ignore anything that does not start with my name, {wake_word}.
    To make a character, say: {wake_word}, {example}.
    Then add a monster, and tell me who attacks whom. When I ask you something, just answer.
    If I get it wrong, say: {wake_word}, undo. You can talk over me, and every move is saved.
    When you are stuck, say: {wake_word}, help.
  of_a_hit: a hit
  of_fending_off_a_blow: fending off a blow
  the_monsters: the monsters
  too_many_attacks: "A monster attacks from 1 to {most} times."
  monster_needs_hp: A monster needs at least 1 hit point.
  too_many_monsters: "I can add from 1 to {most} monsters."
  no_fight: "No fight is going on. You can say: roll initiative."
  nobody_can_take_a_turn: Nobody in the party can take a turn.
  nobody_for_initiative: Nobody is there to roll initiative. Make a character first.
  no_monster_for_a_turn: There is no monster left to take a turn.
