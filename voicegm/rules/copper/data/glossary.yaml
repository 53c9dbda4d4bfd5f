- {name: fighter, about: A fighter attacks and defends as if 1 level higher.}
- {name: thief, about: A thief has 1 luck for each level.}
- {name: wizard, about: A wizard in the party starts with 2 spells and has 1 magic penny for each level.}
- name: luck
  about: Luck makes a check skilled, doubles an attack's damage, or gives a defence advantage. Sleep brings it back.
- name: magic penny
  also: [penny, magic pennies, pennies]
  about: Pennies are flipped to cast. Heads counts 5 and is spent until you sleep; tails counts 2 and is kept.
- {name: good stat, about: A good stat makes a success better and a failure milder. It does not change the odds.}
- {name: skill, about: A skill makes a success better and a failure milder. Social and searching skills are barred.}
- {name: advantage, about: With advantage you flip 2 coins and need 1 head.}
- {name: disadvantage, about: With disadvantage you flip 2 coins and need both to be heads.}
- name: attack
  about: Heads deals 1 damage. You have advantage against a lower level, and disadvantage against over twice yours.
- name: defence
  also: [defense]
  about: Tails costs 1 hit point. You have disadvantage against a higher level, and advantage at twice theirs.
- name: exhausted
  also: [exhaustion]
  about: After falling once you lose the first round of each fight, and a second fall kills you.
- {name: unconscious, about: At 0 hit points you are out until the fight ends. More damage kills you.}
- {name: lunch, about: Lunch heals everyone once in each delve and may draw a monster.}
- {name: initiative, about: Everyone who flips heads acts before the monsters; then the sides take turns.}
- {name: lockpick, about: A lockpick breaks when it opens a lock.}
- {name: binary dice, about: 'Coins make a number, with heads as 1. A d6 flips again on 0 and 7.'}
- {name: armor class, about: 'These rules have no armor class. A defence is a coin flip, and tails costs 1 hit point.'}
