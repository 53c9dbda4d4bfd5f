language: en

expansion_rules:
  a_scroll: "(a|the|my|his|her|their) (scroll [of {spells:spell}]|{spells:spell} scroll)"
  reads_scroll: "(read[s]|use[s]|cast[s]) <a_scroll>"

blocks:
  loosely_cast:
    sentences:
      - "{ally:caster} <will> (zap[s]|blast[s]|hit[s]|nail[s]) ({foes:targets}|them [all]) with [a|my|his|her|their] {spells:spell}"
      - "{ally:caster} <will> (fire[s]|shoot[s]|throw[s]|send[s]|hurl[s]|launch[es]) [off] [a|my|his|her|their] {spells:spell} [(at|on|into) ({foes:targets}|them [all])]"
      - "[{ally:caster} <will>] cast[s] [a|the] {spells:spell} [spell] (on|at) (them [all]|the lot of them)"
    metadata: {typed: true, cost: 0.3}
  read_the_scroll:
    sentences: ["(read|use) <a_scroll> [(at|on) {foes:targets}]"]
    slots: {scroll: true}
    metadata: {typed: true, cost: 0.3}
  put_to_sleep:
    sentences:
      - "{ally:caster} <will> put[s] ({foes:targets}|them [all]) to sleep"
      - "put ({foes:targets}|them [all]) to sleep [{named_ally:caster}]"
    slots: {spell: sleep}
    metadata: {typed: true, cost: 0.3}

lists:
  help_topic:
    values: [{in: "(magic|spell[s])", out: magic}]
  book_table: {values: [spells]}

replies:
  scroll_used: The scroll is used up.
  spells: "{who} knows {spells}."
  spell_resisted: "{target} resists."
  unsure_of_spell: "Is {what} a spell?"
  scroll_not_carried: "{who} has no such scroll."
  which_spell: Which spell?
