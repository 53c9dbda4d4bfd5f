language: en
about: Dice and a tracker for any other game, with no rules of its own.

# Players say dex and con aloud, so here they are words and not abbreviations.
respellings: {dex: dex, san: sanity, thp: temporary hp, crit: critical, crits: criticals,
  mod: modifier, stabilise: stabilize, stabilises: stabilizes, stabilised: stabilized, nat: natural, bennie: benny,
  conc: concentration, inits: initiative, insp: inspiration, opp: opportunity, regens: regenerates, hostiles: enemies, pow: power,
  youre: you 're, youve: you 've, youll: you 'll, im: i 'm, hes: he 's, shes: she 's, theyre: they 're, wheres: where 's}

expansion_rules:
  ac: "(armor [class]|ac|a c)"
  temp_hp: "(temporary|temp) (<hp>|points)"
  check: "(check[s]|roll[s]|test[s])"
  saving: "(save[s]|saving throw[s])"
  own: "(my|his|her|their|its|your|the|a|an)"
  player: "(character|player [character]|pc|p c|hero|investigator|adventurer)"
  typed_harm: "[point[s]|<hp>] [of] ({nature} [damage]|damage)"
  hurts: "(<take>|eat[s]|(is|are|'re|'s) taking|<be> hit (for|with)|get[s] hit (for|with))"
  that_is: "(that|it) ('s|is|'ll be|will be|('s|is) going to be|does|deals)"
  heals: "(heal[s]|regain[s]|recover[s]|get[s] back)"
  calls_for: "(roll [me|us]|make [me]|give (me|us)|do|(I|we) need|get)"
  spends: "(use[s|d] [up]|spend[s]|spent|expend[s]|burn[s]|fire[s]|mark[s] off|cross[es] off)"
  on_rest: "(on|after|per|every|each|with|at) [a|an|every|each] {rest_length:rest}"
  the_clock: "[the] ({clock:name} [clock]|{phrase:name} clock|clock [called] [{clock:name}])"
  segments: "(segment[s]|tick[s]|part[s]|step[s]|piece[s]|slice[s]|wedge[s]|section[s])"
  in_order: "(for|on|in) [the] (initiative [order|roll|count]|[turn] order)"
  swings: "(<mauls>|make[s] (an|another) attack (on|at|against)|attack[s] again|take[s] (a shot|aim) at)"
  # The story around a number. Its free words stop short of any that could alter the number.
  why: "[{reason:_}]"
  # With "for nine", the blow has landed, and there is nothing to roll.
  lands: >-
    ((hit|critical|bite|stab|claw|strike|slam|shoot|blast|club|whack|kick|smack|maul|clobber|wallop|thump|slice|smite|burn|
    cut|gore|sting|zap|tag|nail|clip|graze)[s]|(slash|smash|punch|bash|catch|crush)[es]|(lay|tear)[s] into)
  new_clock: "[I 'm|I 'll|we 'll] (<make>|set up|draw|put up|starting|making|drawing|setting up)"
  whos_next: "[and|so] who (is|'s) (next|up [next])"
  or_rather: "[wait|actually] (no [sorry|wait]|sorry [no]|I mean|make that)"
  until_turn: "until [the start of] (his|her|their|its|your) [next] turn"
  keep_in_mind: "(remember|keep in mind) [that]"
  dying_save: "death <saving>"

lists:
  help_topic:
    values: [{in: "(counters|clocks|rests|spell slots)", out: gear}]
  ally:
    values:
      - "{named_ally:value} you"
      - {in: "you {named_ally:value}", metadata: {cost: -0.01}}
      - {in: (you|your), out: {pronoun: he, side: party}, metadata: {cost: 0.1}}
  party:
    values:
      - {in: "(you (all|guys [all])|(all|each) of you|(everyone|everybody) you|each (player|character))", out: {side: party, every: true}}
      - {in: "(you (both|two)|(both|the two) of you)", out: {side: party, every: true, pair: true}}
      - {in: some of you, out: {side: party, pronoun: someone}}
      - {in: you each, out: {side: party, every: true}}
  # A list ends with "and". In "Ann, the ogre takes five", Ann is only spoken to.
  group: {repeats: "[, {anyone} [, {anyone} [, {anyone}]]] and ({ally}|{foe}|{horde})"}
  allies: {repeats: "[, {ally} [, {ally} [, {ally}]]] and {ally}"}
  someone: {repeats: "and ({named_ally}|{named_foe}|{horde})"}
  horde:
    values: ["{several_numbered:value}"]
  # "Goblins one, two and four".
  several_numbered: {wildcard: true, spoken: "{first_numbered} [{next_numbered}] and {next_numbered}"}
  first_numbered: {values: [{in: "{kinds:name} {1..20:number}", out: {side: monsters}}]}
  next_numbered: {values: [{in: "{1..20:number}", out: {side: monsters}}]}
  score:
    values: [{in: <ac>, out: armor}]
  any_score:
    values: [{in: <temp_hp>, out: temp_hp}]
  # Cheaper than the health kit's sentence, which passes over three of them.
  nature:
    values:
      - {in: "{plain_nature:value}", metadata: {cost: -0.01}}
  plain_nature:
    values: [bludgeoning, cold, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder, falling,
      holy, magic, physical, energy, sonic, electric, ice]
  natures: {wildcard: true, spoken: "{nature}", repeats: "[and] {nature}"}
  share:
    values: [{in: "half [of]", out: half}, {in: (double|twice), out: double}]
  shared:
    values:
      - {in: "([but|which is|so] [(he|she|it|they|you) [only] take[s]] (halved|half [damage|that|of that]|(reduced|cut|down) (to|in|by) half) [(on|for|with|because of|due to|from) [a|the|your|his|her] (save|resistance|rage|evasion|uncanny dodge)]|with resistance|resisted)", out: half}
      - {in: (doubled|with vulnerability), out: double}
  defense:
    values:
      - {in: "(<be> resistant to|resist[s]|(has|have|gain[s]) resistance to)", out: resistant}
      - {in: "(<be> immune to|(has|have|gain[s]) immunity to)", out: immune}
      - {in: "(<be> (vulnerable|weak) to|(has|have|gain[s]) vulnerability to)", out: vulnerable}
      - {in: "(<be> (no longer|not) (resistant|immune|vulnerable) to|lose[s] (resistance|immunity|vulnerability) to)", out: none}
  usual_condition:
    values: [concentrating, dodging, shaken, distracted, surprised, inspired, marked, bloodied, insane]
  lasting:
    values:
      - {in: "for (a|one|the next) minute", out: 10}
      - {in: "for [the next] ten minutes", out: 100}
      - {in: "for [the next] five minutes", out: 50}
      - {in: "for a couple [of] (rounds|turns)", out: 2}
      - {in: "for (an|one|the next) hour", out: 600}
      - {in: "until the end of (his|her|their|its|your|my) next (turn|go)", out: 1}

  unit_of_time: {values: [{in: "minute[s]", out: minute}, {in: "hour[s]", out: hour}, {in: "day[s]", out: day}]}
  stretch:
    values: ["{number:count} [more] {unit_of_time:unit}", {in: "(a|an|another) {unit_of_time:unit}", out: {count: 1}},
      {in: half an hour, out: {count: 30, unit: minute}}]
  condition_noun:
    values: [{in: poison, out: poisoned}, {in: (grapple|grab|grip), out: grabbed}, {in: (fear|fright), out: frightened},
      {in: charm, out: charmed}, {in: stun, out: stunned}, {in: (paralysis|hold person), out: paralyzed},
      {in: blindness, out: blinded}, {in: invisibility, out: invisible}, {in: "rage[s]", out: enraged}, {in: bless, out: blessed},
      {in: haste, out: hasted}, {in: sleep, out: asleep}, {in: restraints, out: restrained}, {in: curse, out: cursed},
      {in: concentration, out: concentrating}]
  effect: {values: ["at {modifier:armor} <ac>", "{spell_effect:condition}"]}
  spell_effect:
    values: [out of reactions, readied, behind half cover, behind three quarters cover, behind full cover, behind cover, hexed, baned,
      outlined, shielded, enlarged, polymorphed, banished, suffocating, drowning, disengaged, mounted, unseen]
  second_condition: {values: ["and {known_condition:condition}"]}
  more_conditions: {wildcard: true, spoken: "{second_condition}", repeats: "{second_condition}"}
  rival: {values: ["{someone:actors} <s> {known_skill:name}"]}
  rivals: {wildcard: true, spoken: "{rival}", repeats: "and {rival}"}
  next_place: {values: ["[and] {someone:who} [got|rolled|has|[<be>|goes] on|at] [a|an] {1..40:value}"]}
  next_places: {wildcard: true, spoken: "{next_place}", repeats: "{next_place}"}
  crowd: {wildcard: true, spoken: "({named_ally}|{named_foe}|{party}|{horde})", repeats: "(and|,) ({named_ally}|{named_foe}|{horde})"}
  cause:
    values:
      - >-
        [the|a|an|that|this|its|his|her|their|your|another] [first|second|other|last] (arrow[s]|bolt[s]|blade|blow|strike|
        swing|attack|hit|blast|explosion|trap|fall|spell|flames|breath|impact|tail|fist|tentacle[s]|jaws|teeth|spikes|rock[s]|
        boulder|fireball|[greater|superior] [healing] potion|healing word|cure wounds|second wind|lay on hands|magic missile|smite|sneak attack|
        {usual_weapon:_})
  story: {wildcard: true, reader: story, most_words: 12}
  reason:
    values:
      - "(from|because of|due to|thanks to) {cause:_}"
      - "(as|while|because|since|from|due to|thanks to|against (the|its|his|her|being)) {story:_}"
  # No "from" or "for", after which the story could be who is to roll.
  aim:
    values:
      - "(from|for) {cause:_}"
      - "(to|as|while|when|because|since|due to|thanks to|against (the|its|his|her|being)) {story:_}"
  inflicts:
    values: [{in: grapples, out: grabbed}, {in: grabs, out: grabbed}, {in: stuns, out: stunned}, {in: blinds, out: blinded},
      {in: poisons, out: poisoned}, {in: charms, out: charmed}, {in: frightens, out: frightened},
      {in: restrains, out: restrained}, {in: paralyzes, out: paralyzed}]
  slays: {values: [{in: (kills|finishes off|slays), out: dead}]}
  floored: {values: [{in: (prone|down|over), out: prone}, {in: (out|unconscious), out: unconscious}]}
  body_part: {values: [shoulder, arm, leg, chest, side, back, face, head, neck, ribs, thigh, gut, stomach, hand, throat, flesh, mind]}
  further_harm: {wildcard: true, spoken: "(and|plus) {one_harm}", repeats: "(and|plus) {one_harm}"}
  one_harm: {values: ["[another|an (extra|additional)] {amount} [point[s] of] {nature} [damage]"]}
  counter_answer: {values: ["{counter:value}", "[the] {slot_level:value}"]}
  supply:
    values: ["{slot_level:value} [spell] slot[s]", {in: "[spell] slot[s]", out: spell slots}, {in: "arrow[s]", out: arrows},
      {in: "ration[s]", out: rations}, {in: "charge[s]", out: charges}]
  sanity: {values: [sanity]}
  footing: {values: ["(controlled|risky|desperate) [position] [[and|with|for] (limited|standard|great) [effect]]"]}
  one_of_a_kind: {values: [inspiration]}
  burden: {values: [stress, exhaustion, fatigue, trauma, heat, harm, {in: "wound[s]", out: wounds}]}
  modifier:
    values: ["[a] plus {0..99:value}", "[a] {negative:value}"]
  ability:
    values: [strength, {in: (dexterity|dex), out: dexterity}, {in: (constitution|con), out: constitution}, intelligence,
      wisdom, charisma]
  usual_skill:
    values: ["{ability:value}", acrobatics, animal handling, arcana, athletics, deception, history, insight, intimidation,
      investigation, medicine, nature, perception, performance, persuasion, religion, sleight of hand, stealth, survival,
      concentration, spell attack, sanity, luck, spot hidden, listen, library use, dodge, psychology, first aid, occult,
      persuade, fast talk, firearms, brawl, credit rating, power, education, attune, command, consort, finesse, hunt, prowl,
      skirmish, study, survey, sway, tinker, wreck, prowess, resolve, fighting, shooting, notice, agility, smarts, spirit,
      vigor, fight, shoot, lore, physique, provoke, rapport, empathy, investigate, locksmith, handgun, accounting, archaeology,
      appraise, disguise, navigate, intimidate, cthulhu mythos, deceive, burglary, spellcasting, proficiency]
  known_skill:
    values: ["{usual_skill:value}", {in: "{own_entry:value}", metadata: {cost: 0.05}}]
  save_name:
    values:
      - {in: strength <saving>, out: strength save}
      - {in: (dexterity|dex) <saving>, out: dexterity save}
      - {in: (constitution|con) <saving>, out: constitution save}
      - {in: intelligence <saving>, out: intelligence save}
      - {in: wisdom <saving>, out: wisdom save}
      - {in: charisma <saving>, out: charisma save}
      - {in: fortitude <saving>, out: fortitude save}
      - {in: reflex <saving>, out: reflex save}
  # Said to whoever struck, who is then not the one to be hurt.
  well_struck:
    values: ["(nice|good|great|solid|lovely|beautiful) (hit|shot|strike|swing|blow|one|roll)", "(that|it) (hits|connects|'s a (hit|critical))",
      "you (hit|critical|connect|strike) [him|her|it|them]"]
  foe_struck: {values: [{in: (him|her|it), out: {pronoun: it, side: monsters}}]}
  any_save: {values: [{in: <saving>, out: save}]}
  tested:
    values: ["{save_name:value}", "{known_skill:value} [skill] [<check>]"]
  called_for:
    values: ["{save_name:value}", "{known_skill:value} [skill] <check>", "{new_skill:value} (check|test|roll)"]
  new_skill: {wildcard: true, reader: phrase, most_words: 3, not_first: [what, who, how, which, did, general, straight, group, death, damage, attack, initiative, action, long, short]}
  entry:
    values: ["{save_name:value}", "{known_skill:value}", "{usual_weapon:value}", {in: "({new_entry:value}|(spelled|spelt) {spelled_word:value})", metadata: {cost: 0.1}}]
  # With the apostrophe optional, "you only take half which is seven" would otherwise name an entry.
  new_entry: {wildcard: true, reader: phrase, most_words: 4, not_first: [only, still, also, take, takes, you, your, that, it]}
  usual_weapon:
    values: [{in: (longsword|long sword), out: longsword}, {in: (shortsword|short sword), out: shortsword},
      {in: (greatsword|great sword), out: greatsword}, {in: (greataxe|great axe), out: greataxe},
      {in: (longbow|long bow), out: longbow}, {in: (shortbow|short bow), out: shortbow},
      {in: (warhammer|war hammer), out: warhammer}, {in: (fire bolt|firebolt), out: fire bolt}, eldritch blast, sword, axe,
      bow, crossbow, dagger, mace, rapier, scimitar, spear, staff, club, javelin, bite, {in: "claw[s]", out: claws}, pistol]
  weapon:
    values: ["{usual_weapon:value}", {in: "{own_roll:value}", metadata: {cost: -0.01}}]
  effort:
    values:
      - "{how:with}"
      - "[and] (you|he|she|they|I) (have|has|get[s]) {edge}"
      - "{difficulty:target}"
      - "[and] [you|he|she|they] (need[s|ing]|(have|has) to (beat|get)) [a|an] {1..40:target} [or (more|higher|better|above)]"
      - "{tens}"
      - "I ['ll] give (you|him|her|them) {edge}"
      - "{wild}"
      - "(plus|with|adding) {blessing:extra} [(for|from) (bless|guidance|[bardic] inspiration)]"
      - "[at|on] {degree} [difficulty]"
  blessing:
    values: [{in: "[a|one] d four", out: 1d4}, {in: (bless|guidance), out: 1d4}, {in: "[a|one] d six", out: 1d6},
      {in: "[a|one] d eight", out: 1d8}, {in: "[a|one] d ten", out: 1d10}, {in: "[a|one] d twelve", out: 1d12}]
  own_dice:
    values: ["[with|at|on|rolling] {no_dice:pool} (dice|die) [plus {1..3:bonus} [die|dice] [for {story:_}]]",
      {in: "[with|on|rolling] [four] (fate|fudge) dice", out: {dice: 4df}}, "on {dice}"]
  degree: {values: [hard, extreme]}
  efforts: {wildcard: true, spoken: "{effort}", repeats: "{effort}"}
  grade:
    values: ["<dc> {1..40:target}", "{degree}"]
  ratings_answer:
    values:
      - {in: "(add[ed] [it] [to the (roll|dice|die)]|[as] a bonus|bonus)", out: added}
      - {in: "(percentile [dice]|[under it on] [a] d [one] hundred)", out: percentile}
      - {in: "[roll] under [it] [on] [a] d twenty", out: under}
      - {in: "[as] [a] [dice] pool[s]", out: pool}

  blow:
    values:
      - "[with [a]|at|and] {modifier:to_hit} to hit"
      - "[with|rolling] [a|one] d twenty {modifier:to_hit} [to hit]"
      - "{how:with}"
      - "[for|and|with|dealing|doing|roll] {amount:damage} [point[s] of] ({nature} [damage]|damage)"
      - "(for|dealing|damage) {dice:damage}"
      - "(with|using) [<own>] {weapon}"
      - "(with|using) <own> {new_words:weapon}"
      - "[against] <ac> {1..40:armor}"
      - "{times}"
  blows: {wildcard: true, spoken: "{blow}", repeats: "{blow}"}
  difficulty_answer: {values: ["[<dc>] {1..40:value}"]}
  damage_answer: {values: ["{dice:value} [{nature:_}] [damage]"]}
  armor_answer: {values: ["[<ac>] [is] {0..40:value}"]}
  stat:
    values:
      - "[with|and|at|who (has|have)] [<an>] <ac> [of] {number:armor} [each]"
      - "[with|and|at] {1..40:armor} <ac>"
      - "[with|and|at|who (has|have)] {number:hp} [max|maximum] <hp> [each|apiece]"
      - "[with|and] [max|maximum] <hp> [of] {number:hp} [each]"
      - "[with|and] (initiative [bonus] {modifier:quickness}|{modifier:quickness} [to] initiative)"
  stats: {wildcard: true, spoken: "{stat}", repeats: "{stat}"}
  trait:
    values:
      - "{stat:with}"
      - "[with|and] {dice:hp_given} <hp> [each]"
      - "[with|and] {0..99:hit_dice} (hit (dice|die)|hd) [each]"
      - "[with|and] {modifier:to_hit} to hit"
      - "[with|and|dealing|for] ({amount:damage} damage|damage {amount:damage})"
      - "[with|and] {1..20:attacks} attack[s] [each]"
      - {in: "(with no|without) <hp>", out: {hp_given: none}}
  traits: {wildcard: true, spoken: "{trait}", repeats: "{trait}"}
  hp_answer:
    values: ["{amount:value} [<hp>] [each]", {in: (none|no <hp>), out: none}]

  slot_level:
    values:
      - {in: (first level|level one), out: level 1 spell slots}
      - {in: (second level|level two), out: level 2 spell slots}
      - {in: (third level|level three), out: level 3 spell slots}
      - {in: (fourth level|level four), out: level 4 spell slots}
      - {in: (fifth level|level five), out: level 5 spell slots}
      - {in: (sixth level|level six), out: level 6 spell slots}
      - {in: (seventh level|level seven), out: level 7 spell slots}
      - {in: (eighth level|level eight), out: level 8 spell slots}
      - {in: (ninth level|level nine), out: level 9 spell slots}
  usual_counter:
    values: [sanity, stress, luck, trauma, ki, inspiration, exhaustion, ammo, fatigue, mana, momentum, hope, heat,
      {in: "gold [piece[s]]", out: gold}, {in: (xp|x p|experience), out: xp}, {in: "coin[s]", out: coin},
      {in: "arrow[s]", out: arrows}, {in: "bolt[s]", out: bolts}, {in: "bullet[s]", out: bullets},
      {in: "ration[s]", out: rations}, {in: "torch[es]", out: torches}, {in: "rage[s]", out: rages},
      {in: "charge[s]", out: charges}, {in: "[healing] potion[s]", out: potions}, {in: (benny|bennies), out: bennies},
      {in: "wound[s]", out: wounds}, {in: hit (die|dice), out: hit dice}, {in: "[spell] slot[s]", out: spell slots},
      {in: "fate point[s]", out: fate points}, {in: "magic point[s]", out: magic points},
      {in: "power point[s]", out: power points}, {in: "sorcery point[s]", out: sorcery points}]
  counter:
    values:
      - "{slot_level:value} [spell] slot[s]"
      - {in: "{own_counter:value} [point[s]|box[es]]", metadata: {cost: 0.02}}
      - {in: "{usual_counter:value} [point[s]|box[es]]", metadata: {cost: 0.03}}
  any_counter:
    values: ["{counter:value}", "{new_counter:value}"]
  new_counter: {wildcard: true, reader: phrase, most_words: 3, not_first: [more, less, temporary, hit, attacks, rounds, feet, percent]}
  how_many:
    values: ["{amount:value} [more] [[point[s]|level[s]] of]", {in: "(a|an|another) [(point|level) of]", out: 1}]
  rest_length:
    values: [{in: "short [or long] [rest]", out: short}, {in: "(long [rest]|day)", out: long}]
  rest_taken:
    values: [{in: short rest, out: short}, {in: long rest, out: long}]
  clock:
    values: ["{own_clock:value}"]
  usual_clock:
    values: [alarm, alert, escape, doom, ritual, chase, danger, suspicion, progress, reinforcements, pursuit]
  clock_name:
    values: ["[the] {usual_clock:value}", "[the] {new_words:value}"]
  segments_answer: {values: ["{number:value} [<segments>]"]}
  ticks:
    values: ["{times:value}", "[by] {1..20:value} [more] [<segments>]", {in: "[by] (a|another) <segments>", out: 1}]

intents:
  new_character:
    before: flip
    topic: characters
    about: Adds a player's character, with hit points and armor class if the game has them.
    examples: [add a player called Dana with thirty hit points, new character called Carol]
    card: 1
    moments: [start]
    mood: choice
    data:
      - sentences:
          - "<make> <player> [<called>] {new_name:name} [{stats:with}]"
          - "<make> <player> [{stats:with} <called> {new_name:name}]"
          - "(add {new_name:name} to the party|{new_name:name} joins the party) [{stats:with}]"
      - {sentences: ["add {new_name:name} as a <player> [{stats:with}]"], metadata: {typed: true}}
  add_monsters:
    before: remove
    topic: monsters
    about: Adds monsters of any kind. It asks for hit points unless you or your homebrew give them.
    examples: [add three goblins with seven hit points and armor class thirteen,
      "add an ogre with fifty nine hit points, plus six to hit, two d eight plus four damage"]
    card: 1
    moments: [start, explore]
    mood: event
    data:
      - sentences:
          - "<add> {newcomers:with} <to_fight> [{traits:with}]"
          - "<add> {companion:with} {company:more} <to_fight>"
          - "{newcomers:with} <arrive> [{traits:with}]"
      - sentences: ["(<add>|new) [a|an] (monster|enemy|npc) [<called>] ({kind:name}|{new_kind:name}) [{traits:with}]",
          "(put|drop|place) {companion:with} {company:more} (on|in|into) the (board|map|table|tracker|room|<fight>)",
          "(we ('ve got|have)|there (is|'s|are)) {newcomers:with} {traits:with}", "(put|drop|place) {newcomers:with} (on|in|into) the (board|map|table|tracker|room|<fight>) [{traits:with}]"]
        metadata: {typed: true}
      - {sentences: ["a (second|third|fourth|fifth|sixth) {kind:name} <arrive> [{traits:with}]"], metadata: {typed: true, cost: -0.1}}

  remember:
    before: rename
    topic: characters
    about: Puts a bonus, a named roll or a weapon on a sheet.
    examples: [Alice's perception is plus five, "Alice's longsword is plus five to hit, a d eight plus three damage",
      Alice's sneak attack is three d six]
    moments: [explore]
    mood: event
    data:
      - sentences:
          - "{group:targets} <s> {entry:name} [bonus|modifier] (is|are) [now] {modifier:bonus}"
          - "{group:targets} <s> {entry:name} (is|are) [now] {dice} [{wild}]"
          - "{group:targets} <s> {entry:name} (is|are) {modifier:bonus} to hit [and|for] {amount:damage} [{nature:_}] damage"
          - "{group:targets} (has|have) {modifier:bonus} (to|in|on) {entry:name}"
      - sentences:
          - "set {group:targets} <s> {entry:name} [bonus|modifier] to ({modifier:bonus}|{dice} [{wild}])"
          - "{group:targets} <s> {entry:name} (bonus|modifier) (is|are) [now] {0..99:bonus}"
          - "{group:targets} (has|have|'ve|'s) got {modifier:bonus} (to|in|on) {tested:name}"
          - "{group:targets} (has|have) ({modifier:bonus} {entry:name}|[<an>] {entry:name} [bonus|modifier] [of] {modifier:bonus}|{dice} in {entry:name})"
          - "(give {group:targets}|{group:targets} (get[s]|has|have|add[s])) {modifier:bonus} [to|in|on] [<own>] {entry:name} [<check>]"
          - "{group:targets} <s> {entry:name} (does|deals|damage is) {amount:damage} [{nature:_}] [damage]"
          - "{group:targets} <s> {entry:name} (is|are) {modifier:bonus} to hit"
          - "{group:targets} (has|have|is|are) {modifier:bonus} to hit [[and|for] {amount:damage} [{nature:_}] damage]"
          - "{group:targets} (deal[s]|<s> damage is) {dice:damage} [damage]"
          - "<keep_in_mind> {someone:targets} (<s> {tested:name} [bonus|modifier] is {modifier:bonus}|(has|have) {modifier:bonus} (to hit|(to|in|on) {tested:name}))"
          - "<keep_roll> {dice} as {group:targets} <s> {entry:name}"
        metadata: {typed: true}
      - sentences:
          - "{group:targets} (<s> initiative [bonus|modifier] is {modifier:bonus}|(has|have) {modifier:bonus} (to|on) initiative)"
        slots: {name: initiative}
        metadata: {cost: -0.1}
  read_entry:
    topic: sheets
    about: Gives a bonus, a named roll or a counter.
    examples: [what is Alice's perception, how many spell slots does Alice have]
    data:
      - sentences:
          - "<what_is> {group:targets} <s> ({tested:name}|{counter:name}) [bonus|modifier]"
          - "how (many|much) {counter:name} (does|do|has|have) {group:targets} [have|got] [left]"
        metadata: {cost: 0.3}
      - sentences: ["(does|do) {group:targets} [still] have any {counter:name} [left]"]
        metadata: {typed: true}
      - {sentences: ["<what_is> {group:targets} <s> {usual_weapon:name}"], metadata: {typed: true, cost: 0.4}}
      - {sentences: ["<what_is> {group:targets} <s> passive {known_skill:name}"], slots: {passive: true}, metadata: {typed: true}}
      - {sentences: ["<what_is> {group:targets} <s> initiative"], slots: {name: initiative}}
  browse:
    examples: [list the bestiary]
  forget_entry:
    topic: characters
    about: Takes one off the sheet.
    examples: [forget Alice's perception]
    data:
      - sentences: ["(forget|delete|stop tracking) {group:targets} <s> ({tested:name}|{counter:name})"]
        metadata: {typed: true}
  set_defense:
    topic: health
    about: Halves, stops or doubles a type of damage from then on.
    examples: [the ogre is resistant to fire]
    mood: event
    data:
      - sentences: ["{group:targets} {defense} {natures} [damage]"]

  test:
    before: roll_table
    topic: checks
    about: Rolls a check or a save with what the sheet holds, against a difficulty if you give one.
    examples: [Alice rolls perception with advantage, everyone makes a dexterity save against fifteen]
    card: 1
    moments: [explore]
    mood: any
    data:
      - sentences:
          - "{group:actors} <will> <roll> [me] [a|an|for] [{grade:with}] {tested:name} [{efforts:with}]"
          - "[{named_ally:actors}] [go ahead and|I need you to] <calls_for> (a|an) [{grade:with}] {called_for:name} [{efforts:with}]"
      - sentences:
          - "[{named_ally:actors}] [go ahead and] roll [for] {tested:name} [{efforts:with}]"
          - "{named_ally:actors} ({save_name:name}|{known_skill:name} check) [{efforts:with}]"
        metadata: {cost: 0.25}
      - sentences: ["({party:actors}|{horde:actors}) <will> (<roll> [me]|give me) a [straight|flat] d twenty"]
        slots: {dice: 1d20}
        metadata: {typed: true, cost: 0.3}
      - sentences: ["({group:actors} <will> <roll>|<calls_for>) a [{grade:with}] <saving> [{efforts:with}]"]
        slots: {name: save}
        metadata: {typed: true, cost: 0.3}
      - sentences:
          - "{group:actors} [(I (need|want)|I 'm going to need) (you [both]|both of you) to|go ahead and|(can|could) you] (<will> <roll>|<calls_for>) [a|an|for|<own>] [{grade:with}] ({tested:name}|{called_for:name}) [{efforts:with}]"
          - "[<calls_for>] [a|an] [{grade:with}] {called_for:name} [{efforts:with}] [[for|from] {group:actors} [{efforts:with}]]"
          - "roll [for|<own>] [{grade:with}] {tested:name} [{efforts:with}] [[for] {group:actors} [{efforts:with}]]"
          - "{group:actors} [a|an] [{grade:with}] {tested:name} [{efforts:with}]"
          - "{group:actors} <will> (<roll> [a] (check|test)|roll[s]) {efforts:with}"
        metadata: {typed: true, cost: 0.25}
      - sentences:
          - "([{someone:actors}] [<will>] <roll> [me] [a|an|another|<own>] attack roll|[{someone:actors}] [<will>] roll[s] (to hit|(an|<own>) attack|to attack)) [{efforts:with}]"
        slots: {name: attack}
        metadata: {typed: true, cost: -0.1}
      - sentences:
          - "[{someone:actors}] <roll> {tested:name} [<that_is>] {footing:_} [{efforts:with}]"
          - "[<that_is>] {footing:_} [{someone:actors}] <roll> {tested:name} [{efforts:with}]"
          - "[contested|opposed] {someone:actors} <s> {known_skill:name} (against|versus) {someone:actors} <s>"
          - "[roll] {someone:actors} <s> {known_skill:name} (against|versus) {rivals:more}"
          - "{someone:actors} resist[s] with {tested:name}"
          - "[{named_ally:actors}] <calls_for> [a|an] {tested:name} {efforts:with} (it|the {story:_}) (is|'s) {story:_}"
        metadata: {typed: true, cost: 0.1}
      - sentences: ["[{someone:actors}] [<roll> [a|an]|resist[s] with] {tested:name} [{efforts:with}] {own_dice:with} [{efforts:with}] [{footing:_}]"]
        metadata: {typed: true, cost: 0.3}
      - sentences:
          - "[{someone:actors}] [<roll>|<calls_for>] [a|an] {ability:_} {usual_skill:name} check [{efforts:with}]"
          - "(I (need|want) {allies:actors} [both] to|{allies:actors} (both|each) [<will>]) <roll> [a|an] {called_for:name} [{efforts:with}]"
          - "[{named_ally:actors}] make[s] (a|an) {usual_skill:name} check on {anyone:_} [{efforts:with}]"
        metadata: {typed: true}
      - {sentences: ["<calls_for> [a|an] {called_for:name} (guys|folks)"], slots: {actors: {side: party, every: true}}, metadata: {typed: true}}
  told_total:
    topic: checks
    about: Takes what a check came to on your own dice, and judges it if you give a difficulty.
    examples: [Alice got fourteen on her dexterity save]
    mood: event
    data:
      - sentences: ["{someone:actors} (got|get[s]|rolled) [a|an] {number:total} (on|for) [<own>] ({tested:name}|{any_save:name}) [{difficulty:target}]"]
        metadata: {typed: true, cost: 0.3}
  judge_that:
    topic: mistakes
    about: Holds the last roll or check against a difficulty.
    examples: [does that beat fifteen]
    mood: any
    data:
      - sentences: ["(does|did) (that|it) (beat|meet|make) [a|an|the] [<dc> [of]] {number:target}"]
        metadata: {typed: true}
  save_for_half:
    topic: checks
    about: Rolls the damage once, and a save for each. Whoever makes it takes half.
    examples: [the goblins roll a dexterity save against fifteen for half of eight d six fire damage]
    data:
      - sentences: ["{crowd:actors} <roll> a {save_name:name} [{difficulty:target}] for half of {amount} [{nature}] damage"]
        metadata: {typed: true}
      - sentences: ["{crowd:actors} <roll> a {save_name:name} [{difficulty:target}] or <take> {amount} [{nature}] damage"]
        slots: {avoids: true}
        metadata: {typed: true}
  test_or_lose:
    topic: checks
    about: Rolls against a counter, and takes off one loss on a success and another on a failure.
    examples: ["Alice rolls sanity, one on a success, a d six on a failure"]
    data:
      - sentences:
          - "<sanity_roll> [for|lose|losing] {amount:if_passed} (on a (success|pass)|if you (pass|succeed|make it)) [and|or] {amount:if_failed} (on a fail[ure]|if you (fail|don't))"
          - "<sanity_roll> [for|at] ({number:if_passed} (slash|over|or) {amount:if_failed}|{dice:if_failed})"
        expansion_rules:
          sanity_roll: "[{someone:actors}] (<roll>|<calls_for>) [a] {sanity:name} [<check>]"
        metadata: {typed: true, cost: 0.1}
  roll_doubled:
    topic: dice
    about: Rolls twice as many dice, for a critical hit. The bonus counts once.
    examples: [roll a d eight plus three with the dice doubled]
    mood: any
    data:
      - {sentences: ["roll {dice} (with the dice doubled|as a critical [hit])"], metadata: {typed: true}}
  swap_places:
    topic: fights
    about: Exchanges two initiatives.
    examples: [swap Alice and Bob in the order]
    data:
      - {sentences: ["(swap|switch) {anyone:one} (and|with) {anyone:other} <in_order>"], metadata: {typed: true}}
  move_place:
    topic: fights
    about: Moves someone in the order. Whoever moves later on their own turn passes it on.
    examples: [move Alice after Bob, move Alice to the top of the order]
    data:
      - {sentences: ["move {group:who} (after {anyone:other}|to the (end|bottom) of the order)"], metadata: {typed: true}}
      - {sentences: ["move {group:who} (before {anyone:other}|to the top of the order)"], slots: {before: true}, metadata: {typed: true}}
  pick_one:
    topic: dice
    about: Picks a character at random, or one of those named.
    examples: [pick a random player]
    mood: any
    data:
      - sentences: ["(pick|choose) (a random <player>|at random from {someone:among})"]
        metadata: {typed: true, cost: -0.1}
  double_dice:
    topic: mistakes
    about: Makes the last roll or damage a critical hit, with as many dice again.
    examples: [double the dice]
    data:
      - {sentences: ["double the dice"], metadata: {typed: true}}
  add_to_that:
    topic: mistakes
    about: Adds to the last roll, damage or healing, and keeps the dice that fell.
    examples: [add a d four to that]
    data:
      - sentences:
          - "(add|plus|throw in|tack on) [another|an extra] {amount} ((to|on|onto|on top of) (that [roll]|it|the roll) [<for_a_blessing>]|<for_a_blessing>)"
          - "add [another|an extra] {dice:amount}"
        expansion_rules: {for_a_blessing: "(for|from) [the|your|his|her] (bless|guidance|[bardic] inspiration|bardic)"}
        metadata: {typed: true, cost: -0.1}
  reduce_that:
    topic: mistakes
    about: Takes something off the last damage.
    examples: [reduce that by four]
    data:
      - sentences: ["([you] reduce (that|(that|the) damage) by {amount} [point[s]] [[of] damage]|that 's {amount} less damage)"]
        metadata: {typed: true}
  share_that:
    topic: mistakes
    about: Halves or doubles the last damage.
    examples: [halve that]
    data:
      - sentences: ["[{someone:who} (<be> (raging|resistant)|resist[s]|save[s|d]|made (it|the save)|has (resistance|evasion)|[use[s]] uncanny dodge[s]) [so|and]] ((halve|half) (that|it|(that|the) damage)|(make (that|it)|that (is|'s|should be)) (half|halved)|cut (that|it) in half)"]
        slots: {share: half}
        metadata: {typed: true}
      - {sentences: ["double (that|it|(that|the) damage)"], slots: {share: double}, metadata: {typed: true}}
  take_that:
    topic: health
    about: Deals the last damage, or the last roll, to someone else as well, in full or by half.
    examples: [Alice takes half, Alice takes the same]
    data:
      - {sentences: ["{someone:who} [only] <take> half [damage|of that]"], slots: {half: true}, metadata: {typed: true}}
      - {sentences: ["{someone:who} <take> (the same|full damage|that much)"], metadata: {typed: true}}
  undo:
    data:
      - {sentences: ["never mind (cancel|undo|scratch) (that|that last one|the last one)"], metadata: {typed: true}}
  again:
    data:
      - {sentences: ["[I|he|she|they|{named_ally:_}] [<will>] push[es] (the|that|<own>) roll"], metadata: {typed: true}}
  set_checks:
    topic: checks
    about: Says which dice a check uses, or how a plain number on a sheet is rolled.
    examples: [checks use four fate dice, checks use percentile, checks use dice pools]
    data:
      - sentences: ["checks (use|are) {dice}"]
        metadata: {typed: true, cost: 0.1}
      - sentences: ["checks (use|are) {ratings_answer:ratings}"]
        metadata: {typed: true}
  attack:
    before: next_turn
    topic: fights
    about: Rolls to hit against armor class, and deals the damage. The numbers are remembered.
    examples: ["Alice attacks the ogre, plus five to hit, a d eight plus three damage", Alice attacks the ogre with her longsword,
      the ogre attacks Bob]
    card: 1
    moments: [fight]
    data:
      - sentences: ["{group:actors} <will> (attack[s]|shoot[s] [at]|swing[s] at|bite[s]|stab[s]) {anyone:target} [{blows:with}]"]
      - sentences:
          - "{group:actors} <will> (swing[s]|thrust[s]|fire[s]|shoot[s]|throw[s]|cast[s]|use[s]) [<own>] {weapon} (at|on|against) {anyone:target} [{blows:with}]"
        metadata: {typed: true, cost: 0.1}
      - sentences:
          - "{group:actors} <will> <swings> {anyone:target} [again] [{blows:with}]"
          - "{group:actors} <will> (make[s]|take[s]) {2..20:times} [{weapon}] (attacks|swings) <against> {anyone:target} [{blows:with}]"
          - "(with|at) {edge} {group:actors} <will> <swings> {anyone:target} [{blows:with}]"
          - "[{group:actors} <will> <roll>|<roll>] [<own>] {weapon} attack [roll] <against> {anyone:target} [{blows:with}]"
          - "{group:actors} <will> attack[s] with [<own>] {weapon} <against> {anyone:target} [{blows:with}]"
          - "(attack|roll to hit|(roll|make) (an|your) attack [roll] <against>) {anyone:target} [{blows:with}]"
          - "(roll to hit|(roll|make) (an|your) attack [roll] <against>) {named_foe:target} {named_ally:actors} [{blows:with}]"
        metadata: {typed: true, cost: 0.15}
  does_it_hit:
    topic: fights
    about: Holds a total from your own dice against an armor class.
    examples: [does seventeen hit the ogre]
    data:
      - sentences: ["does [a|an] {1..50:total} hit {anyone:target}"]
      - sentences:
          - "(does|would|will) [a|an] {number:total} hit [{anyone:target}]"
          - "[<that_is>|I (got|rolled)] [a|an] {number:total} to hit [[<against>] {anyone:target}]"
          - "{named_ally:target} (does|would) [a|an] {number:total} hit [you]"
          - "[<that_is>] [a|an] {number:total} <against> {anyone:target} <s> <ac>"
          - "[<that_is>] [a|an] {number:total} [to hit] <against> {anyone:target} does (that|it) hit"
          - "is [a|an] {number:total} a hit <against> {anyone:target}"
        metadata: {typed: true, cost: 0.1}
  roll_damage:
    topic: fights
    about: Rolls a weapon's damage, and hurts nobody.
    examples: [Alice rolls longsword damage]
    mood: any
    data:
      - sentences: ["[(that|it) hits|that 's a hit] [{anyone:actor}] roll[s] [for|<own>] [{weapon_said:weapon}] damage [for <own> {weapon}]"]
        metadata: {typed: true, cost: 0.3}
      - sentences: ["[{anyone:actor}] roll[s] [for|<own>] critical [{weapon}] damage"]
        slots: {critical: true}
        metadata: {typed: true}
  roll:
    data:
      - {sentences: ["roll {dice} {nature:_} [damage]"], metadata: {cost: 0.4}}
      - sentences:
          - "[somebody|someone] <throw> [me|us] {dice} [[point[s]] [of|for] [{nature:_}] (damage|healing)] [for {cause:_} [damage]|for the {nature:_} damage]"
          - "[<that_is>] {dice} [{nature:_}] [damage] [go ahead and] roll [it|that]"
          - "roll [for|<own>] [{nature:_}] (damage|healing) {dice}"
          - "{dice} {nature:_}"
        metadata: {typed: true, cost: 0.5}
      - {sentences: ["give (me|us) {dice} [point[s] of] [{nature:_}] damage"], metadata: {cost: -0.2}}
  score:
    data:
      - sentences: ["{named_ally:targets} <what_is> your {any_score:score} [at]", "<what_is> your {any_score:score} {named_ally:targets}"]
        metadata: {typed: true}
  status:
    data:
      - {sentences: ["(is|are|does) {group:targets} [look|looking] (bloodied|rough|hurt badly|badly hurt)"], metadata: {typed: true}}
      - sentences:
          - "(what|which) (conditions|effects) (are on {group:targets}|(does|do) {group:targets} have|<be> {group:targets} under)"
          - "(<what_is>|where <be>) {someone:targets} (at|on) [(on|for) <hp>|now]"
          - "(is|are) {someone:targets} still {known_condition:_}"
        metadata: {typed: true, cost: 0.1}
      - sentences:
          - "{named_ally:targets} (how are you [looking|doing|holding up]|how many <hp> (are you (at|on)|do you have [left]))"
          - "how many <hp> (<be> {group:targets} (at|on)|are you (at|on) {named_ally:targets})"
        metadata: {typed: true, cost: 0.3}
  afflict:
    data:
      - sentences: ["{group:targets} <be> [now] {known_condition:condition} {1..99:rounds} round[s]",
          "(that|{anyone:_}) {slays:condition} {named_foe:targets}",
          "({someone:targets}|{anyone:targets}) (fail[s|ed] [<own> <saving>]|{story:_}) and [you] (<be> [now]|fall[s]|become[s]) {known_condition:condition} [{lasting:rounds}]",
          "{group:targets} <be> [now] (considered|magically|still|also|completely|fully) {known_condition:condition} [{lasting:rounds}] <why>",
          "{group:targets} <be> [now] {known_condition:condition} [{lasting:rounds}] (by {story:_}|{reason:_})",
          "{anyone:_} ({inflicts:condition} {group:targets}|knocks {group:targets} {floored:condition}) [{lasting:rounds}]"]
        metadata: {typed: true, cost: 0.1}
      - sentences:
          - "{group:targets} <be> [now] {known_condition:condition} {more_conditions:more}"
          - "{group:targets} <be> [now] {known_condition:condition} (of|by) {someone:_} [{lasting:rounds}]"
        metadata: {typed: true, cost: 0.1}
      - {sentences: ["{beasts:targets} <be> [now] (defeated|destroyed|vanquished|toast|done for)"], slots: {condition: dead}, metadata: {typed: true}}
      - sentences: ["{someone:targets} (<be> [now]|start[s]) concentrating on [the] ({condition_noun:_}|{story:_})"]
        slots: {condition: concentrating}
        metadata: {typed: true}
      - sentences: ["{group:targets} <be> {effect:with} [{lasting:rounds}]"]
        metadata: {typed: true, cost: 0.05}
      - sentences: ["{group:targets} <be> ({known_condition:condition}|{effect:with}) <until_turn>",
          "mark {group:targets} as {known_condition:condition} <until_turn>"]
        slots: {until_turn: true}
        metadata: {typed: true}
  pass_time:
    topic: health
    about: Counts timed conditions down, at ten rounds to the minute.
    examples: [ten minutes go by]
    mood: event
    data:
      - {sentences: ["{stretch:with} (go[es] by|pass[es]|(has|have) (passed|gone by))"], metadata: {typed: true}}
  read_conditions:
    topic: sheets
    about: Gives conditions, with how long each has left.
    examples: [list the conditions, who is concentrating]
    data:
      - sentences: ["list the conditions [on {group:targets}]", "who is {usual_condition:condition}"]
        metadata: {typed: true, cost: 0.15}
  cure:
    data:
      - sentences:
          - "(remove|clear|end|lift|cure|drop|take) [the] {condition_noun:conditions} (from|on|off|for) {someone:targets}"
          - "{someone:targets} (shake[s] off|(get[s]|break[s]|snap[s]) (out of|free of|free from)|escape[s]|end[s]|drop[s]) [<own>] {condition_noun:conditions}"
          - "({someone:targets} <s> {condition_noun:conditions} (end[s]|wears off|drops|is over)|the {condition_noun:conditions} (ends|wears off) (on|for) {someone:targets})"
        metadata: {typed: true, cost: 0.1}
      - {sentences: ["{group:targets} <be> no longer {spell_effect:conditions}"], metadata: {typed: true}}
      - sentences: ["{someone:targets} (<lose>|drop[s|ped]|break[s]|broke) [<own>] concentration [on [the] ({condition_noun:_}|{story:_})]"]
        slots: {conditions: [concentrating]}
        metadata: {typed: true}
  set_score:
    data:
      - {sentences: ["{horde:targets} (have|are (at|on)) {number:value} {any_score:score} (each|apiece)"], metadata: {typed: true}}
      - sentences: ["{someone:targets} (has|have|'s|'ve) got {number:value} {any_score:score} [left]",
          "{someone:targets} <s> {any_score:score} is {number:value} for (now|the moment)"]
        metadata: {typed: true, cost: -0.1}
      - sentences: ["{someone:targets} go[es] down", "{heroes:targets} [you] <be> [unconscious and|down and] dying"]
        slots: {score: hp, value: 0}
        metadata: {typed: true, cost: -0.2}
  end_fight:
    data:
      - sentences: ["(that (is|'s) the end of [the] <fight>|that (is|'s) (the fight|combat)|(we (are|'re)|drop|you (are|'re)) [now] out of (initiative [order]|<fight>)|(end|clear) [the] initiative)"]
        metadata: {typed: true, cost: 0.1}

  damage:
    examples: [Alice takes twelve slashing damage, the goblins take eight d six fire damage, Bob takes half of nine]
    data:
      - sentences:
          - "{group:targets} <take> [{share}] {amount} [point[s] of] {nature} [damage]"
          - "{group:targets} <take> {share} {amount} [[point[s] of] damage]"
          - "that 's {amount} point[s] of [{nature}] damage [to {group:targets}]"
      - sentences: ["{group:targets} <take> (a total of|another|an additional) {amount} point[s] of [{nature}] damage"]
        metadata: {cost: 0.05}
      - sentences:
          - "{group:targets} [each|both] <hurts> [another|an (extra|additional)|a total of] [{share}] {amount} [more] [<typed_harm>|point[s]] [each|total] [{shared:share}]"
          - "{group:targets} (save[s]|pass[es]|succeed[s]|fail[s]|(make[s]|made|fail[s|ed]) (it|the save)) (and|so) [he|she|they|it|you] [only] <take> [{share}] {amount} [<typed_harm>] [{shared:share}]"
          - "[<that_is>|deal|do|apply|(I|he|she|it) (deal[s]|do|does)] [another] [{share}] {amount} <typed_harm> (to|on|for|against) {group:targets} [{shared:share}]"
          - "roll {dice:amount} <typed_harm> (for|to|on|against) {someone:targets}"
          - "({someone:targets}|{anyone:targets}) {story:_} (and|so) [you] <take> [{share}] {amount} <typed_harm> [{shared:share}]"
          - "({group:targets} <hurts>|[<that_is>]) {number:_} <or_rather> {amount} [<typed_harm>|point[s]] [(to|on) {someone:targets}]"
          - "[{named_ally:targets}] {story:_} (you|your {body_part:_}|you in the {body_part:_}) (for|dealing|doing) [{share}] {amount} <typed_harm> [{shared:share}]"
          - "({group:targets} <hurts>|<that_is>) {amount} <typed_harm> {further_harm:more}"
          - "(<that_is>|put|(I|he|she|it|{anyone:_}) (deal[s]|do|does)) [another] {amount} [point[s]|<typed_harm>] (to|on) {group:targets} [{shared:share}]"
          - "{anyone:_} <lands> {anyone:targets} (and|so) (it|he|she|you) <take> {amount} [<typed_harm>|point[s]]"
          - "{anyone:_} <lands> {group:targets} [with {cause:_}] for {amount} [<typed_harm>|point[s]] [{shared:share}] <why>"
          - "[{named_ally:targets}] (<that_is>|take) [another] [{share}] {amount} <typed_harm> [{shared:share}]"
          - "(<that_is>|take) [another] [{share}] {amount} <typed_harm> [{shared:share}] {named_ally:targets}"
          - "you <hurts> {amount} [<typed_harm>] {named_ally:targets}"
          - "[{share}] {number:amount} <typed_harm> [{shared:share}]"
          - "{group:targets} <take> {share:share} damage (from|of) {amount}"
          - "[<that_is>] {amount} [<typed_harm>] (and|so|but) {group:targets} [only] <take> {share} [damage|of (that|it)]"
          - "{group:targets} [<be> {usual_condition:_} so (he|she|you)] [only] <take> {share} [damage] (it|that) (was|'s|is) {amount} [<typed_harm>]"
          - "{someone:targets} <take> {amount} [{nature}] damage with half for {someone:halved}"
        metadata: {typed: true, cost: 0.05}
      - sentences:
          - "[<that_is>] (another {amount}|{amount} more) [<typed_harm>|point[s]] (to|on) {group:targets}"
          - "{anyone:_} (deal[s]|does) {amount} [<typed_harm>|point[s]] to {someone:targets} with [<own>] {cause:_}"
          - "{cause:_} <lands> {someone:targets} (in|across|on) the {body_part:_} for {amount} [<typed_harm>|point[s]]"
          - "{anyone:_} <lands> {someone:targets} (in|across|on) the {body_part:_} for {amount} [<typed_harm>|point[s]]"
          - "[<that_is>] {amount} <typed_harm> {further_harm:more} (to|on|for) {someone:targets}"
          - "{anyone:_} (deal[s]|do|does) {amount} <typed_harm> {further_harm:more} (to|on) {someone:targets}"
          - "[another|plus|an extra] {amount} <typed_harm> on top [of that]"
          - "that one ('s|is) going to be {amount} <typed_harm> (to|on|for) {someone:targets}"
        metadata: {typed: true, cost: 0.1}
      - sentences:
          - "[<that_is>] [a|an] {number:to_hit} to hit [and|for] {amount} <typed_harm> (to|on) {someone:targets}"
          - "{someone:targets} ((deal[s]|does) {amount} [<typed_harm>] to <themselves>|<lands> <themselves> for {amount} [<typed_harm>])"
        expansion_rules: {themselves: (himself|herself|itself|themselves)}
        metadata: {typed: true}
      - sentences: ["{anyone:_} (deal[s]|dealt|does|did) [another] {amount} <typed_harm>"]
        slots: {dealt: true}
        metadata: {typed: true, cost: 0.3}
      - sentences:
          - "({named_ally:_} {well_struck:_}|{well_struck:_} {named_ally:_}) [<that_is>|for] {amount} [<typed_harm>|point[s]]"
          - "{anyone:_} (hits|criticals|connects) [<that_is>] {amount} <typed_harm>"
          - "{named_ally:_} (your {cause:_} (does|deals|hits for)|rolled) {amount} <typed_harm>"
          - "([<that_is>] {amount} <typed_harm> (from {named_ally:_}|to (each|both|all) of them)|they [each|both|all] take {amount} <typed_harm>)"
        slots: {dealt: true}
        metadata: {typed: true, cost: -0.1}
      - sentences:
          - "[the] ({ordinal:_}|that|this|last|next) one (is|'s) [going to be] {amount} <typed_harm>"
          - "{group:targets} [only|still] <take> half [damage|of that] (,|so|which is) {number:amount} [<typed_harm>]"
        metadata: {typed: true, cost: -0.2}
      - sentences: ["[{named_ally:_}] you <lands> {foe_struck:targets} for {amount} [<typed_harm>|point[s]]"]
        metadata: {typed: true, cost: -0.2}
  heal:
    data:
      - sentences: ["heal {dice:amount}"]
        metadata: {cost: 0.1}
      - sentences:
          - "(heal [for]|regain|get back) {amount} [<hp>|point[s]] [{named_ally:targets}]"
          - "{allies:targets} (both|each) <heals> {amount} [<hp>|point[s]]"
          - "roll {dice:amount} [of] healing (for|to|on) {someone:targets}"
          - "<that_is> {amount} ([point[s] of] healing|<hp> back) [(to|for|on) {group:targets}]"
          - "{anyone:_} (heal[s]|cure[s]|cast[s] (cure wounds|healing word) on) {group:targets} for {amount} [<hp>|point[s]]"
          - "{group:targets} (drink[s] a [healing] potion [of healing]|use[s] second wind) (and <heals>|for|healing) {amount} [<hp>|point[s]]"
        metadata: {typed: true, cost: 0.1}
      - sentences: ["give {beasts:targets} (another|an extra) {number:amount} <hp>"]
        slots: {beyond: true}
        metadata: {typed: true, cost: -0.2}
  temp_hp:
    before: revive
    topic: health
    about: Gives temporary hit points, which are lost first. They do not add up.
    examples: [Alice gains five temporary hit points]
    mood: event
    data:
      - sentences: ["({group:targets} <gain>|give {group:targets}) {amount} <temp_hp> [each]"]
      - sentences: ["[<that_is>|add|give] {amount} <temp_hp> (to|for|on) {group:targets}", "{group:targets} pick[s] up {amount} <temp_hp>"]
        metadata: {typed: true}
  death_save:
    topic: health
    about: Rolls a death save. Three successes make one stable, and three failures kill.
    examples: [Alice makes a death save, Alice fails a death save]
    mood: any
    data:
      - sentences: ["({allies:who} <will> <roll>|<calls_for>) [a|<own>|another] <dying_save> [{hows:with}]"]
      - sentences: ["[{allies:who}] [<calls_for>] [a|your] <dying_save> [{hows:with}] [[for|from] {allies:who}]"]
        metadata: {typed: true, cost: 0.1}
      - sentences: ["{allies:who} fail[s|ed] (<own>|another|one) <dying_save>"]
        slots: {passed: false}
      - sentences: ["{allies:who} (pass[es|ed]|succeed[s|ed] [on|at]) (<own>|another|one) <dying_save>"]
        slots: {passed: true}
      - sentences: ["[mark [down]|that 's] (a|one|another) (failed <dying_save>|<dying_save> fail[ure]|fail[ure] on [<own>] <dying_save>) [(for|on) {allies:who}]"]
        slots: {passed: false}
        metadata: {typed: true}
      - sentences: ["[mark [down]|that 's] (a|one|another) (successful <dying_save>|<dying_save> success|success on [<own>] <dying_save>) [(for|on) {allies:who}]"]
        slots: {passed: true}
        metadata: {typed: true}
  read_death_saves:
    topic: health
    about: Gives the successes and failures so far.
    examples: [what are Alice's death saves]
    data:
      - {sentences: ["<what_is> {allies:who} <s> death saves"], metadata: {typed: true}}
  clear_death_saves:
    topic: health
    about: Starts the count again.
    examples: [reset Alice's death saves]
    data:
      - {sentences: ["(reset|clear) {allies:who} <s> death saves"], metadata: {typed: true, cost: -0.1}}
  stabilize:
    topic: health
    about: Stops the death saves.
    examples: [Alice is stable]
    mood: event
    data:
      - sentences: ["{allies:who} <be> [now] (stable|stabilized)", "(stabilize|{ally:_} stabilizes) {allies:who}"]
        metadata: {cost: -0.1}

  initiative:
    about: Rolls for everyone who has no initiative yet, or for those named, and gives the order.
    examples: [roll initiative, roll initiative for the goblins]
    moments: [explore]
    data:
      - sentences:
          - "roll [for] initiative for {foes:who} [{hows:with}]"
          - "({named_ally:who}|{foes:who}) roll[s] [for] initiative [{hows:with}]"
      - sentences: ["roll [for] initiative for {named_ally:who} [{hows:with}]", "roll ({named_ally:who}|{foes:who}) <s> initiative"]
        metadata: {typed: true}
  set_initiative:
    before: next_turn
    topic: fights
    about: Gives someone's place in the order. While the numbers are coming in, "Bob got twelve" is enough.
    examples: [Alice rolled nine for initiative]
    mood: event
    data:
      - sentences:
          - "{group:who} (rolled|got|has|have) [a|an] {number:value} <in_order>"
          - "{group:who} <s> initiative (is|was) {number:value}"
      - sentences:
          - "(stick|slot|put|pop) {group:who} in (at|on) {signed:value}"
          - "(put {group:who}|{group:who} (<be>|go[es]|act[s])) (at|on) ({signed:value} <in_order>|initiative [count] {signed:value})"
          - "{group:who} (go[es]|act[s]) (at|on) {number:value}"
          - "({group:who} <be> (on|at) {number:value} initiative|[the] initiative (for|of) {group:who} is {signed:value})"
          - "set {group:who} <s> initiative to {signed:value}"
          - "(({signed:value} initiative|initiative {signed:value}) for {group:who}|{signed:value} for {group:who} (<s> initiative|<in_order>))"
          - "{group:who} ([has|have|rolled|got] [<an>] initiative [of] {number:value}|(has|have|rolled|got) [a|an] {number:value} initiative)"
          - "{group:who} (rolled|got) {negative:value} <in_order>"
        metadata: {typed: true}
      - sentences: ["{someone:who} (got [a|an]|<be> on) {1..40:value}"]
        slots: {meant: false}
        metadata: {cost: -0.05}
      - sentences: ["{someone:who} (rolled [a|an]|has [a|an]|at|on) {1..40:value}", "{1..40:value} for {someone:who}"]
        slots: {meant: false}
        metadata: {typed: true, cost: 0.3}
      - sentences: ["{someone:who} <be> at {number:value}"]
        slots: {meant: false, or_hp: true}
        metadata: {typed: true, cost: 0.3}
      - sentences: ["{someone:who} [(got|rolled) [a|an]|(<be>|goes) on] {1..40:value} {next_places:more}"]
        slots: {meant: false}
        metadata: {typed: true, cost: 0.3}
  deal_initiative:
    topic: fights
    about: Deals everyone a card, with the jokers in, and orders them by it.
    examples: [deal initiative]
    data:
      - sentences: ["(deal [out]|draw) ([cards] [for] initiative [cards]|[the] action cards)", deal everyone in]
        metadata: {typed: true, cost: -0.1}
  next_turn:
    data:
      - sentences:
          - "[that 's the|that is the] end of [my|his|her|their|its|your|the|{anyone:whose} <s>] (turn|go) [<whos_next>]"
          - "(that (ends|finishes|'s|'s it for)|{anyone:whose} (ends|finishes)) (my|his|her|their|its|your) (turn|go) [<whos_next>]"
          - "((that (ends|finishes)|end) {anyone:whose} <s> (turn|go)|{anyone:whose} (<be> done|<s> turn (is over|ends))) [<whos_next>]"
          - "(moving on [to the] next [person|one|turn|up]|moving on|on to the next [one|turn]|next (in [the] (order|initiative)|person|combatant|initiative)|advance [the] (turn|initiative))"
        metadata: {typed: true}
  skip_turns:
    topic: fights
    about: Goes on to the next who is none of those. On someone else's turn, they lose their next one.
    examples: [skip past the goblins]
    data:
      - {sentences: ["skip past {someone:who}"], metadata: {typed: true}}
  previous_turn:
    before: next_round
    topic: fights
    about: Steps back one turn, and takes back nothing else.
    examples: [previous turn]
    data:
      - sentences: [previous turn, "go back (a|one) turn"]
      - {sentences: ["(previous|back (a|one) turn|[go] back to the (last|previous) turn)"], metadata: {typed: true}}
  monsters_turn:
    about: Moves on to the next monster.
    data:
      - {sentences: ["([it (is|'s)] [now] {horde:among} [<s>] (turn|go)|{horde:among} <be> up [next|now])"], metadata: {typed: true, cost: 0.3}}
  give_turn:
    about: Makes it someone's turn.
    data:
      - {sentences: ["({named_ally:who}|{named_foe:who}) ([you] <be> up [next|now]|[it (is|'s)] your (turn|go))",
          "((that brings us|we (go|move|come)|over|on) to|(next|now) up is|up next is) ([you] {named_ally:who}|{named_foe:who})",
          "(top|start|beginning) of ({named_ally:who}|{named_foe:who}) <s> turn"], metadata: {typed: true}}
  whose_turn:
    moments: [fight]
  who_is_next:
    topic: fights
    about: Says whose turn is coming.
    examples: [who is on deck, who is after Alice]
    data:
      - sentences: ["who (is|'s|goes|comes) ([up] next|on deck|[up|next] after ({named_ally:after}|{named_foe:after}))"]
        metadata: {typed: true, cost: -0.1}

  set_counter:
    before: status
    topic: gear
    about: Keeps any named number, with its maximum and the rest that refills it.
    examples: [Alice has sixty sanity, Alice has three first level spell slots, Alice has two ki per short rest]
    mood: event
    data:
      - sentences:
          - "{group:targets} (has|have) {number:value} [[out] of {number:maximum}] {any_counter:name} [left] [<on_rest>]"
          - "{group:targets} <s> ({counter:name}|{entry:name}) (is|are) {number:value} [percent]"
      - sentences:
          - "set {group:targets} <s> ({counter:name}|{entry:name}) to {number:value} [percent|[out] of {number:maximum}]"
          - "{group:targets} (now has|start[s] with|<be> [now] (at|on|down to|up to)|(has|have) got) {number:value} [[out] of {number:maximum}] {counter:name} [left|now]"
          - "{group:targets} (has|have) {number:value} {any_counter:name} [out of|[with a] (max|maximum) [of]] {number:maximum} [<on_rest>]"
          - "{group:targets} (has|have) ([<an>] {known_skill:name} [score|skill] [of|at] {number:value}|{number:value} [percent|dot[s]] [in] {known_skill:name})"
          - "[set] {group:targets} <s> (max|maximum) {any_counter:name} (is|are|to) {number:maximum}"
          - "{group:targets} <s> {any_counter:name} (refill[s]|recharge[s]|come[s] back|reset[s]|refresh[es]) <on_rest>"
          - "{group:targets} (has|have) {number:value} {any_counter:name} [that|which] (refill[s]|recharge[s]|come[s] back|reset[s]) <on_rest>"
          - "[a] {rest_length:rest} (refills|restores|recharges) {group:targets} <s> {any_counter:name}"
        metadata: {typed: true, cost: 0.1}
      - {sentences: ["{someone:targets} (<take>|has|get[s]) [a] level {1..4:value} harm [{story:_}]"], slots: {name: harm}, metadata: {typed: true}}
      - {sentences: ["{group:targets} [now] (has|have) {1..6:value} level[s] of {burden:name}"], metadata: {typed: true, cost: -0.1}}
      - sentences: ["{group:targets} [now] (has|have) (a level of {burden:name}|{one_of_a_kind:name})"]
        slots: {value: 1}
        metadata: {typed: true}
      - {sentences: ["{group:targets} <be> [now] level {1..99:value}"], slots: {name: level}, metadata: {typed: true}}
      - sentences: ["{group:targets} <s> {any_counter:name} (clear[s]|empties) <on_rest>"]
        slots: {empties: true}
        metadata: {typed: true}
  count:
    topic: gear
    about: Raises or lowers it.
    examples: [Alice loses a d six sanity, Alice uses a first level spell slot, Alice takes two stress]
    moments: [explore]
    mood: event
    data:
      - sentences: ["{group:targets} (<gain>|<take>|regain[s]|mark[s]) {how_many:amount} {counter:name} [back]"]
      - sentences: ["{group:targets} <lose> {how_many:amount} {counter:name}"]
        slots: {sign: -1}
      - sentences: ["{group:targets} (use[s]|spend[s]) {how_many:amount} {counter:name}"]
        slots: {sign: -1, spent: true}
      - sentences:
          - "{group:targets} (gain[s]|earn[s]) {amount} {new_counter:name}"
          - "({group:targets} (earn[s]|find[s]|recover[s]|pick[s] up|buy[s]|get[s] back|push[es] (himself|herself|themselves|yourself) [for])|(give|award) {group:targets}) {how_many:amount} {counter:name} [each]"
          - "[add|give|mark|<that_is>] {how_many:amount} {counter:name} (to|for|on) {group:targets}"
          - "(take|mark|gain) {amount} {counter:name} [{named_ally:targets}]"
          - "({amount} {burden:name} {named_ally:targets}|{named_ally:targets} {amount} {burden:name})"
          - "{group:targets} (<take>|mark[s]) {how_many:amount} {burden:name} {aim:_}"
          - "{group:targets} <s> {counter:name} (go[es] up|increase[s]|plus) [by] {amount}"
        metadata: {typed: true, cost: 0.1}
      - sentences:
          - "({group:targets} (clear[s]|drop[s]|heal[s])|(that|it) costs {group:targets}) {how_many:amount} {counter:name}"
          - "(lose|clear) {how_many:amount} {counter:name} [[for|from] {named_ally:targets}]"
          - "(take|knock|remove|subtract) ({how_many:amount} {counter:name} (off|from) {group:targets}|{amount} (off|from) {group:targets} <s> {counter:name})"
          - "([roll] {amount} {counter:name} loss [to|for] {someone:targets}|{someone:targets} [roll[s]] {amount} {counter:name} loss)"
          - "{group:targets} <take> {amount} {counter:name} (loss|damage)"
          - "{group:targets} <s> {counter:name} (go[es] down|drop[s]|minus) [by] {amount}"
          - "(reduce|lower) {group:targets} <s> {counter:name} by {amount}"
        slots: {sign: -1}
        metadata: {typed: true, cost: 0.1}
      - {sentences: ["(that|it) ['ll|will] cost[s] {group:targets} {how_many:amount} {burden:name}"], metadata: {typed: true, cost: -0.1}}
      # One marks stress on, and a slot off.
      - sentences: ["([{group:targets}] mark[s] {how_many:amount} {supply:name}|mark {how_many:amount} {supply:name} (for|on) {group:targets})"]
        slots: {sign: -1, spent: true}
        metadata: {typed: true, cost: -0.1}
      - sentences: ["{group:targets} (recover[s]|regain[s]|get[s] back) {how_many:amount} {burden:name}"]
        slots: {sign: -1}
        metadata: {typed: true, cost: -0.1}
      - sentences:
          - "[{group:targets}] <now> (<spends>|pay[s]) {how_many:amount} [of <own>] {counter:name} [(on|for|to cast) ({cause:_}|{story:_})]"
          - "[that|it] <spends> {how_many:amount} (of {group:targets} <s> {counter:name}|{counter:name} (for|from) {group:targets})"
          - "{group:targets} cast[s] (a {slot_level:name} spell|[a spell|{phrase:_}] (at|with a|using a) {slot_level:name} [[spell] slot])"
        slots: {sign: -1, spent: true}
        metadata: {typed: true, cost: 0.1}
  restore:
    topic: gear
    about: Refills or clears it.
    examples: [refill Alice's spell slots, clear Alice's stress]
    data:
      - sentences: ["((refill|restore|recharge) {group:targets} <s>|{group:targets} (regain[s]|recover[s]) all [of] [<own>]) {counter:name}"]
        metadata: {typed: true}
      - sentences: ["(clear [all] {group:targets} <s>|{group:targets} (clear[s]|lose[s]) all [of] [<own>]) {counter:name}"]
        slots: {empties: true}
        metadata: {typed: true}
  rest:
    topic: gear
    about: Refills the counters that are due. A long rest also restores all hit points.
    examples: [take a long rest, Alice takes a short rest]
    moments: [explore]
    once: true
    data:
      - sentences: ["[{allies:who} <will>] [take[s] a] {rest_taken:length}"]
      - sentences:
          - "[{allies:who} <will>] (get[s]|finish[es]|complete[s]|do|does|have|has|taking|settle[s] (in|down) for) [a|an|<own>] {rest_taken:length}"
          - "a {rest_taken:length} [for {allies:who}]"
          - "[{allies:who} <will>] (rest[s]|take[s] a rest)"
        metadata: {typed: true}
  start_clock:
    topic: gear
    about: Starts a progress clock.
    examples: [start a six segment clock called alarm]
    data:
      - sentences: ["(start|make|new) [a|an] {2..20:size} segment clock <called> {clock_name:name}"]
      - sentences:
          - "<new_clock> [a|an] [{number:size} [<segments>]] [progress] clock [[<called>|for] {clock_name:name}]"
          - "<new_clock> [a|an] [progress] clock [<called>|for] {clock_name:name} [with|of] {number:size} <segments>"
          - "<new_clock> [a|an] ({number:size} [<segments>] {clock_name:name} clock|{clock_name:name} clock [[with|of] {number:size} <segments>])"
        metadata: {typed: true, cost: 0.1}
  tick_clock:
    topic: gear
    about: Fills its segments, or empties them.
    examples: [tick the alarm clock twice, untick the alarm clock]
    mood: event
    data:
      - sentences: ["(tick|advance) the {clock:name} clock [{ticks}]"]
      - sentences:
          - "[I 'm|I am|we 're] (tick[ing] [up]|advance|advancing|bump[ing]) <the_clock> [up|forward] [{ticks}]"
          - "[I 'll|I 'm going to] [tick|fill [in]|mark|add|put|<that_is>] {ticks} (on|to|of|for) <the_clock>"
          - "<the_clock> (ticks [up]|advances|go[es] up|gets) [{ticks}]"
          - "set <the_clock> to {number:to}"
        metadata: {typed: true, cost: 0.1}
      - sentences:
          - "(untick|un tick|reduce|wind back|tick down|turn back) <the_clock> [{ticks}]"
          - "tick <the_clock> (down|back) [{ticks}]"
          - "(remove|erase|clear|take|untick) {ticks} (from|off|on|of) <the_clock>"
        slots: {sign: -1}
        metadata: {typed: true}
      - {sentences: ["(reset|clear|empty) <the_clock>"], slots: {to: 0}, metadata: {typed: true}}
  read_clocks:
    topic: gear
    about: Says how full the clocks are.
    examples: [read the clocks]
    data:
      - sentences: ["(read|list|what are) the clocks"]
      - sentences: ["(<how_is>|<what_is>|where (is|'s)|how full is|<show_me>) (<the_clock>|[the|our] clocks) [at|on|doing]", clocks]
        metadata: {typed: true, cost: 0.1}
  remove_clock:
    topic: gear
    about: Takes a clock away.
    examples: [remove the alarm clock]
    data:
      - {sentences: ["(remove|delete|drop|get rid of) <the_clock>"], metadata: {typed: true}}

replies:
  introduction: >-
    I roll the dice and keep the score for any game, and I ignore anything that does not start with my name, {wake_word}.
    To make a character, say: {wake_word}, {example}.
    Then tell me their bonuses, or just call for a roll. When I ask you something, just answer.
    If I get it wrong, say: {wake_word}, undo. You can talk over me, and every move is saved.
    When you are stuck, say: {wake_word}, help.
  joins: "{who} joins."
  joins_with_hp: "{who} joins, with {hp:hit point}."
  armor_is: {normal: "Armor class {armor}."}
  how_many_hp: "How many hit points does {what} have?"
  kind_is: "{what} has {scores}."
  kind_hit_dice: "{value:hit die}"
  kind_hp: "{value:hit point}"
  kind_armor: "armor class {value}"
  term_armor: armor class
  term_temp_hp: temporary hit points
  plus: "plus {number}"
  minus: "minus {number}"
  entry: "{name} {value}"
  entry_of: "{name} {value} of {most}"
  weapon: "{name} {bonus} to hit, {dice} damage"
  defense: "{defense} to {nature}"
  entry_is: "{who}: {entry}."
  entry_now: "{who} now has {entry}."
  entry_forgotten: "Forgot {who}'s {name}."
  no_entry: "I have no {name} for {who}."
  sheet: "{who}: {things:semicolons}."
  sheet_full: "{who}'s sheet is full. The limit is {most} entries."
  unsound_sheet: a sheet has impossible numbers
  unsure_of_item: "Shall I count {what}?"
  unsound_clocks: a clock has no size
  defense_set: "{who} is {defense} to {natures}."
  defense_gone: "{who} takes {natures} as usual."
  defended: "{who} is {defense} to {nature}, so that is {amount}."
  soaked: {normal: "Temporary hit points take {amount}, with {left} left."}
  temp_hp: "{who} has {amount:temporary hit point}."
  temp_hp_kept: "{who} keeps {amount:temporary hit point}. They don't add up."
  temp_hp_too: "And {amount} temporary."
  no_hp_yet: "I have no hit points for {who}. You can say: {who} has 10 hit points."
  hp_not_kept: "{who} is here, with no hit points tracked."
  falls: {brief: "{who} is down, at 0.", sound: fall}
  still_down: "{who} is still at 0."
  to_whom: "{amount} damage to whom?"
  for_whom: For whom?
  death_save_rolled: "Rolled {total}."
  death_saves: "{who} has {successes:success} and {failures:failure}."
  death_save_due: {normal: A death save is due.}
  not_dying: "{who} is not at 0 hit points."
  already_stable: "{who} is stable, and needs no death save."
  a_check: a check
  told_total: "{who}, {name}: {total}."
  nothing_to_judge: The last command was no check and no single roll.
  minutes_pass: "{count:minute} later."
  hours_pass: "{count:hour} later."
  days_pass: "{count:day} later."
  will_be_skipped: "I will skip the next turn of {who}."
  is_skipped: {normal: "Skipping {who}."}
  tests: "{who}, {name}:"
  tests_with_no_bonus: {brief: "{who}, {name}:", normal: "{who}, {name}, with no bonus:"}
  how_rated: "How is {name} {rating} rolled: added, percentile, under on a d20, or as a pool?"
  no_rating: "I need a number for that. You can say: {who}'s {name} is, and the number."
  rating_is_the_target: That is rolled against its own number, with no difficulty or other dice.
  rating_is_no_weapon: "That is a rating. You can say: {who} rolls {name}."
  checks_added: "Checks are {dice} plus the bonus."
  checks_percentile: Checks are d100, at or under the rating.
  checks_under: Checks are d20, at or under the rating.
  checks_pool: Checks take the highest of that many d6.
  attack_rolled: {brief: "{total}.", normal: "{dice} is {total}."}
  no_bonus_to_hit: {normal: "I have no bonus to hit for {who}."}
  say_the_damage: {normal: Tell me the damage.}
  attacks_itself: "{who} can't be both attacker and target."
  too_many_blows: "I can roll from 1 to {most} attacks at once."
  which_weapon: "With {weapons:the or}?"
  which_difficulty: What is the difficulty?
  which_armor: "What is {who}'s armor class?"
  total_hits: "{total} hits {who}."
  total_misses: "{total} misses {who}."
  which_damage: "Which dice, for {who}'s {name}?"
  which_of_them: Which of them?
  picked: "It falls on {who}."
  no_dice_to_double: The last command was no plain roll and no rolled damage.
  move_needs_a_number: That needs someone else, who has an initiative, to go beside.
  until_turn: "That ends as {who}'s next turn begins."
  armor_for_now: "{who}'s armor class: {armor} for now, and usually {usual}."
  nobody_is: "Nobody is {what}."
  lasts_rounds: "{condition} for {rounds:more round}"
  lasts_this_turn: "{condition} until this turn ends"
  lasts_until_turn: "{condition} until their next turn"
  place: "{who} on {value}"
  no_place: "{who} with no initiative"
  dealt: "{who} with {card}"
  order: "The order is: {order:semicolons}."
  initiatives: "Initiative: {places:semicolons}."
  is_that_initiative: Is that for initiative?
  first_turn: This is the first turn of the fight.
  nobody_can_take_a_turn: Nobody is there to take a turn.
  how_many: "How many does {who} have?"
  rest_refills: {normal: "A {rest} rest refills that."}
  rest_empties: {normal: "A {rest} rest clears that."}
  not_enough: "{who} has only {entry}."
  counter_overflows: "That is the maximum, with {count} over."
  which_counter: "{names:or}?"
  no_counter: "I am not counting {name} for {who}. You can say: {who} has 3 {name}."
  no_maximum: "{who}'s {name} has no maximum to go back to."
  which_rest: A short rest, or a long one?
  rest_in_a_fight: "The fight is still on. End it, and rest?"
  initiative_or_hp: Initiative, or hit points?
  not_just_theirs: "The last damage was not to {who} alone."
  swap_needs_numbers: They need two different initiatives first.
  is_next: "Next is {who}."
  not_their_turn: "It is {who}'s turn. Go on to the next?"
  passive: "{who}: passive {name} {value}."
  nothing_to_add_to: "I can add to one plain roll, one check, damage or healing, and the last command was none of those."
  no_damage_to_share: The last command was not damage in full.
  rested: "A {rest} rest for {who}."
  clock: "The {name} clock is at {filled} of {size}."
  clock_full: "The {name} clock is full, at {size}."
  clock_removed: "Removed the {name} clock."
  clock_exists: "There is already a clock called {name}."
  clock_too_small: "The {name} clock has only {size:segment}."
  no_such_clock: "There is no clock called {name}."
  no_clocks: "There are no clocks. You can say: start a six segment clock called alarm."
  which_clock: "Which clock: {names:or}?"
  which_clock_name: What is the clock called?
  how_many_segments: How many segments?
  too_many_segments: "A clock has from 1 to {most} segments."
  too_many_clocks: "A game holds {most} clocks. Remove one first."
