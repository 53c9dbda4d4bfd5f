- {name: advantage, about: Roll twice and take the better.}
- {name: disadvantage, about: Roll twice and take the worse.}
- name: critical hit
  about: A natural 20 on an attack always hits, and its damage dice are rolled twice. A natural 1 always misses.
- name: death save
  about: >-
    A d20 at 0 hit points, which succeeds on 10 or more. Three successes make you stable, and three failures kill.
    A 1 is two failures, and a 20 gives you 1 hit point.
- name: wild die
  about: A d6 that is rolled beside your die. Both explode, and the higher counts.
- name: bonus die
  also: [penalty die]
  about: A second tens die on a percentile roll. With a bonus die the lower result counts, and with a penalty die the higher.
