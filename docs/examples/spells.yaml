spells:
  - {name: frost lance, effect: hurt, nature: cold, about: A spear of ice.}
  - {name: lullaby, effect: asleep, area: yes}
odd items:
  - {name: tangle seed, effect: held, area: yes, once: yes, about: It sprouts where it lands.}
