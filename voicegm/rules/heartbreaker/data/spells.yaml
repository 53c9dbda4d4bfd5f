# Drawn from Heartbreaker, and so CC BY-NC-SA; docs/heartbreaker.md has the credits. The sentences are ours.
- name: dragon breath
  also: [dragon's breath, dragonbreath]
  draconic: true
  effect: hurt
  area: true
  about: A cone of 20 feet for each mana die deals d6 damage, or half to those who get clear.
- name: draconic terror
  also: [dragon terror]
  draconic: true
  effect: frightened
  area: true
  about: It frightens as many hit dice as its sum for 10 minutes, or for good at 4 times their hit dice.
# The rules list no other spells. These and their effects are ours.
- {name: sleep, effect: asleep, area: true}
- {name: fireball, effect: hurt, nature: fire, area: true, also: [fire ball]}
- {name: magic missile, effect: hurt}
- {name: light, effect: lit}
- {name: charm, effect: won over}
- {name: web, effect: held, area: true}
- {name: knock, effect: opened}
- {name: invisibility, effect: slipped past}
- {name: levitate, effect: held}
- {name: lightning bolt, effect: hurt}
