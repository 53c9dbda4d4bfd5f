# Typed only. Other wordings reach these by the key words in dungeon-guesses.yaml.
language: en

expansion_rules:
  those: "(they|the monsters|the {kinds:_})"
  that_one: "(it|the {kind:_})"

lists:
  advice_topic:
    values: [saving, dice, healing, dying, leaving, fighting, marching, butchering, sharing, trading, gear, running, targets,
      playing, length, difficulty, hearing, names, looks, stats, health, levels, armor, weapons, magic, joining, load,
      tools, refraining, mapping, changing, choosing, trying, resting, surprise, turns, talking, town]

intents:
  size_up:
    before: explored
    topic: exploring
    about: Says how many the monsters are, and how alert, hurt or dangerous.
    examples: [how many of them are there, have they seen us, how much of a threat are they]
    data:
      - {sentences: ["how many ({kinds:_}|of them) are (there|left)"], slots: {about: number}, metadata: &typed {typed: true, cost: 0.3}}
      - {sentences: ["(have <those>|has <that_one>) (seen|noticed|spotted) us [yet]", "what are <those> doing"], slots: {about: mood}, metadata: *typed}
      - {sentences: ["how hurt are they"], slots: {about: wounds}, metadata: *typed}
      - {sentences: ["how much of a threat (are <those>|is <that_one>)", "what (do <those>|does the {kind:_}) look like"], slots: {about: threat}, metadata: *typed}
      - {sentences: ["what weapons do <those> have"], slots: {about: arms}, metadata: *typed}
      - {sentences: ["can they talk"], slots: {about: speech}, metadata: *typed}
      - {sentences: ["what is their weakness"], slots: {about: weakness}, metadata: *typed}
  about_room:
    topic: exploring
    about: Answers small questions about the room and the delve.
    examples: [have we been here before, is it safe here, what treasure have we found, where is the prize]
    data:
      - {sentences: ["have we been here before"], slots: {about: visits}, metadata: *typed}
      - {sentences: ["what is there to take"], slots: {about: loot}, metadata: *typed}
      - {sentences: ["what treasure have we found"], slots: {about: haul}, metadata: *typed}
      - {sentences: ["where is the prize"], slots: {about: prize}, metadata: *typed}
      - {sentences: ["how long will our torch last"], slots: {about: light}, metadata: *typed}
      - {sentences: ["are the doors locked"], slots: {about: locks}, metadata: *typed}
      - {sentences: ["how far away is everything"], slots: {about: reach}, metadata: *typed}
      - {sentences: ["who else is here"], slots: {about: person}, metadata: *typed}
      # Or "he" would be whichever character was last named.
      - sentences: ["is {the_person:_} (hurt|wounded|injured|okay|all right|alright|alive|dead)", "how (is|'s) {the_person:_} [doing|looking]"]
        slots: {about: person}
        metadata: {typed: true, cost: -0.3}
      - sentences: ["what (is|'s) {the_person:_} (carrying|holding)", "what (does {the_person:_} have|(has|'s) {the_person:_} got) [on (him|her)]"]
        slots: {about: belongings}
        metadata: {typed: true, cost: -0.3}
      - {sentences: ["is it safe here"], slots: {about: danger}, metadata: *typed}
      - {sentences: ["how many rooms have we seen"], slots: {about: progress}, metadata: *typed}
  is_magic:
    topic: exploring
    about: Says whether a thing is magic, and what it does.
    examples: [is the idol magic]
    data:
      - {sentences: ["is the ({sight:thing}|{gear_name:thing}) (magic[al]|enchanted|cursed)"], metadata: *typed}
  about_spell:
    topic: magic
    about: Says what a spell does when there is no referee.
    examples: [what would sleep do here]
    data:
      - {sentences: ["what would {spells:spell} do here"], metadata: *typed}
  party_spells:
    topic: magic
    about: Lists everyone's spells.
    examples: [which of us know spells]
    data:
      - {sentences: ["which of us know spells"], metadata: *typed}
  options:
    topic: exploring
    about: Says what there is to do in this room.
    examples: [what can we do here]
    data:
      - {sentences: ["what can we do [in] here"], metadata: *typed}
  advice:
    topic: exploring
    about: Explains a part of the game to a newcomer, such as saving, healing, dying, levels or turns.
    examples: [advise us on healing]
    data:
      - {sentences: ["advise us on {advice_topic:about}"], metadata: *typed}
  exits:
    data:
      - {sentences: ["(which way|how far) is the way out"], slots: {home: true}, metadata: *typed}
  correct_who:
    data:
      - {sentences: ["[no [no] [no]|wait|hang on|hold on] (undo|scratch) that I meant {anyone:who} [not {anyone:_}]", "(hang|hold) on I meant {anyone:who} [not {anyone:_}]"], metadata: {typed: true, cost: -0.1}}
  go:
    data:
      - {sentences: ["{character:_} lead[s] (the way|us|on) [to the] {compass:direction}"], metadata: *typed}

replies:
  all_slain: No monster is left standing.
  can_talk: "The {kind:plural} here can talk, and understand you."
  cannot_talk: "{kind:plural} can't talk, but they can be lured or scared."
  weakness_unknown: To learn what they want and fear, have someone study them.
  arms_are_ordinary: They have no weapons worth taking.
  watching_hostile: "{who} aware of you, and hostile."
  watching_calmly: "{who} watching you, and not hostile so far."
  been_here: "You have been in the {room} before."
  first_visit: "This is your first time in the {room}."
  searched_already: You have searched here.
  unsearched: You have not searched here.
  nothing_in_sight: You see nothing to take.
  haul_so_far: "You are carrying {what:the}, worth {gold} gold."
  no_haul_yet: You are carrying no treasure from this dungeon.
  prize_is_here: "The {prize} is in this room."
  prize_lies_in: "The {prize} is in {rooms:the}."
  prize_unfound: "You have not found the {prize} yet. It lies deep inside."
  flame_burns: You have a flame lit, and it will last this delve.
  no_flame: You can see well enough, and your torches will last this delve. Lighting one makes seeing easier, and hiding harder.
  no_monsters_in_sight: You see no monsters.
  advice_on_saving: The game is saved after everything you do. Stop whenever you like, and it will carry on from here.
  advice_on_dice: "You need no dice, books or paper: I roll and keep track. Just say what your characters do."
  advice_on_healing: Drink a healing potion, tend a friend's wounds, or eat lunch once a delve. A night at the inn heals everything.
  advice_on_dying: At 0 hit points you are out until the fight ends. More damage, or a second fall in one delve, kills you.
  advice_on_leaving: "You can leave whenever you like, and keep what you carry out. Say: lead us out."
  advice_on_fighting: You never have to fight. You can talk, bribe, bluff, scare them, sneak past or go back.
  advice_on_butchering: These rules have no butchering or cooking.
  advice_on_sharing: The party keeps one purse, so there is nothing to split.
  advice_on_trading: "Treasure sells for its full worth, and gear for half its price. Haggling can better that, once a visit. Say: sell the treasure."
  advice_on_gear: Each character is given starting gear when made, and more can be bought in town.
  advice_on_running: "You can always try, but they may strike as you go, or give chase. Say: run away."
  advice_on_targets: Monsters go for whoever has the prize, or else take the party in turn.
  advice_on_marching: No marching order is needed. The party moves as one, and monsters choose their own targets.
  advice_on_playing: You play together, and I am the referee. Say who does what, in your own words. You win by finishing a job in a dungeon, and getting home.
  advice_on_length: A dungeon has 6 to 12 rooms. You can leave it early, or stop at any time and carry on later.
  advice_on_difficulty: There is one difficulty, and nothing gory. Monsters suit the party's levels, and you can always talk, sneak or run.
  advice_on_hearing: "I hear you. Say what you want to do, or say: help."
  advice_on_names: "Any name will do, your own or a made-up one. To change one, say: rename, the old name, to, and the new one."
  advice_on_changing: "A character can be made afresh. Say, for example: make Tom a thief instead."
  advice_on_trying: "That is for you to decide, and to find out. You can try anything, and take it back with: undo."
  advice_on_looks: Looks, ancestry, pets and past are yours to make up. They change no numbers.
  advice_on_stats: I roll for you, and add whatever counts. Your good stat and your skill make a success better, and a failure milder.
  advice_on_health: Hit points are how many blows you can take. At 0 you are out of the fight. Food, rest and potions bring them back.
  advice_on_levels: Each job done earns everyone a level, to take in town. Levels make you harder to kill, and better in a fight.
  advice_on_armor: Armor changes no numbers in these rules. I roll your defense whenever you are attacked.
  advice_on_weapons: Say who attacks, and I roll. Everyone has one attack a turn. Any weapon deals 1 damage, and a harmful spell 1 for each penny.
  advice_on_magic: Say who casts which spell. Casting may spend your magic, and sleep brings it back. Whoever carries a scroll can read it, once.
  advice_on_joining: "Up to 8 can start, and more can join at any time. Say: new character."
  advice_on_load: You can carry all that you find.
  advice_on_tools: A fitting piece of gear gives advantage. Say what you do with it, as in, trip him with the rope. Food is for resting, or for bait.
  advice_on_refraining: Very well. Nothing happens until you say what you do.
  advice_on_mapping: "I keep the map, so you can't get lost. You can ask: where have we been."
  advice_on_resting: Resting and searching take time, and monsters may wander in. You need set no watch. A blocked door keeps them out.
  advice_on_surprise: An attack has advantage from hiding, or on a monster that is asleep, held, distracted or at peace. So hide first, or have a friend distract it.
  advice_on_turns: "You do one thing in a turn: attack, cast, use an item, try a trick, wait or run. Moving about the room is free."
  advice_on_talking: Just speak to them. They know about the monsters, the traps and the way, and there is something that they want.
  advice_on_town: That is yours to imagine. What counts in town is to sell, buy, rest, level up, hear rumors and take a job.
  ways_are_open: No way out of here is locked.
  all_within_reach: Everything in this room is a few steps away, and within reach in one turn.
  person_is_harmless: "{name} looks unhurt, and means you no harm."
  person_is_sore: "{name} looks unhurt, and has taken against you."
  person_has_bundle: "{name} has something odd in a bundle, and might give it to a friend."
  person_has_nothing: "{name} has nothing more of any use."
  casts_these: "{who} knows {spells}."
  nobody_casts: Nobody knows a spell.
  spell_does: "{spell} {what}."
  falls_on_all: It falls on all the monsters in the room, though strong ones may resist.
  falls_on_one: It falls on one monster, and more magic makes it stronger.
  does_hurt: deals damage
  does_asleep: puts monsters to sleep
  does_distracted: distracts monsters for a turn
  does_fooled: fools monsters
  does_frightened: frightens monsters
  does_held: holds monsters fast
  does_won_over: wins monsters over
  does_blocked: blocks a way
  does_slipped_past: gets you by unnoticed
  does_opened: opens what is shut
  does_learned: shows what is hidden
  does_healed: heals wounds
  does_emboldened: gives advantage on the next roll
  does_lit: makes light
  nobody_else_here: There is no other person here.
  rooms_seen: "You have seen {seen:room}."
  more_to_see: There are ways still to try.
  scroll_casts: "Reading the scroll casts {spell}, once."
  not_magic: "There is no magic in the {what}, and no curse."
  options: "You can {options:or}. Or try anything else."
  options_with_monsters: You can fight, talk, bribe, bluff, scare them, sneak past or go back. Or try anything else.
  options_in_a_fight: You can attack, cast a spell, use an item, trick or scare them, wait, or run away. Or try anything else.
  option_talk: "talk to {name}"
  option_take: "take the {what}"
  option_search: search
  option_go: "go {direction}"
  option_leave: leave the dungeon
