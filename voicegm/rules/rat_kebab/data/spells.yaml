# The rules list no spells. These are ours, and any other can be named.
- {name: heal, effect: healed, also: [healing, cure wounds, cure light wounds], about: Heal gives its target the sum in flesh.}
- {name: magic missile, effect: hurt}
- {name: fireball, effect: hurt, nature: fire, area: true, also: [fire ball]}
- {name: sleep, effect: asleep, area: true}
- {name: light, effect: lit}
- {name: invisibility, effect: slipped past}
