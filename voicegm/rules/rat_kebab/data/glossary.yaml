- {name: test, also: [ability check], about: 'Roll a d20 at or under the score, and over your fatigue.'}
- {name: advantage, about: With advantage you roll twice and keep the better result.}
- {name: disadvantage, about: With disadvantage you roll twice and keep the worse result.}
- {name: skill, also: [mastery], about: 'A skill adds 2 to the score tested. A mastered one adds 4, fills 2 slots and needs a master to teach it.'}
- {name: fatigue, about: A roll at or under your fatigue fails. Any decent meal clears it.}
- {name: grit, about: Grit is lost before flesh. It comes only from the energy in a feast.}
- name: flesh
  about: Flesh is half your constitution. Below 0 you are unconscious, and at minus your constitution you die.
- {name: first aid, about: 'A wisdom test brings someone from below 0 to 1 flesh, and the wound turns into fatigue.'}
- {name: ration, about: Rations clear fatigue and nothing more.}
- name: feast
  also: [cooking]
  about: >-
    A feast takes two ingredients, a portion each, and two of fire, water, utensils, cooking gear and spices.
    It heals flesh and fatigue, and each eater takes two nutrients.
- {name: nutrient, about: 'The nutrients are flavor, energy, minerals, vitamins and protein. Each has a rank of up to 5.'}
- {name: flavor, about: Flavor rolls food dice against your save. Beat it for a check; matching dice give a bonus.}
- {name: energy, about: 'Energy rolls food dice, and the total replaces your grit, even if it is lower.'}
- {name: minerals, about: 'Minerals give magic dice, up to one for each spellcasting template.'}
- name: vitamins
  about: Vitamins roll food dice against intelligence, wisdom or charisma. Beat it for a check; matching dice give a bonus.
- name: protein
  about: >-
    Protein rolls food dice against strength, dexterity, constitution or attack.
    Beat it for a check; matching dice give a bonus.
- {name: food die, about: 'It is a d8 with anything extraordinary, a d4 with anything mundane, and otherwise a d6.'}
- {name: check, about: 'Three checks raise a stat by 1, but attack needs five. Abilities stop at 18, attack and save at 15.'}
- {name: template, also: [leveling], about: 'There are no levels. Each ability that rises earns a template, up to four in all.'}
- {name: magic die, about: 'A magic die comes back on 1 to 3, and is spent on more. Doubles are a mishap, triples a doom.'}
- name: hunger
  about: Eating anything sentient adds 1 hunger for life. A d20 at or under your hunger then makes you a ghoul.
- {name: ghoul, about: 'A ghoul can never go back to the surface, and eats only the dead and the sentient.'}
- name: encounter die
  about: 1 is an encounter, 2 fatigue, 3 something runs out, 4 the place changes, 5 a clue and 6 an advantage.
- {name: initiative, about: Whoever passes a wisdom test acts before the monsters.}
- {name: armor class, about: 'These rules have no armor class. You roll a d20 at or under your defense to avoid a blow.'}
