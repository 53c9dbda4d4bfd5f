language: en

expansion_rules:
  the_lot: "(them [all|both]|(both|all|the (lot|pair|two)) of them)"
  victims: "({foes:targets}|<the_lot>|{any_foe:targets})"
  a_scroll: "(a|the|my|his|her|their) (scroll [of {spells:spell}]|{spells:spell} scroll)"
  reads_scroll: "(read[s]|use[s]|cast[s]) <a_scroll>"

blocks:
  loosely_cast:
    sentences:
      - "{ally:caster} <will> (zap[s]|blast[s]|hit[s]|nail[s]|shoot[s]|attack[s]|finish[es] off) <victims> with [a|another|my|his|her|their] {spells:spell} [spell]"
      - "{ally:caster} <will> (fire[s]|shoot[s]|throw[s]|send[s]|hurl[s]|launch[es]|use[s]|try|tries|drop[s]|lob[s]|unleash[es]|let[s] (loose|fly)) [off] [a|another|the|my|his|her|their] {spells:spell} [spell] [(at|on|into|against) <victims>] [again]"
      - "[{ally:caster} <will>] cast[s] [a|the] {spells:spell} [spell] (on|at) <the_lot>"
      - "[a|another] {spells:spell} from {named_ally:caster} [(at|on) <victims>]"
    metadata: {typed: true, cost: 0.3}
  read_the_scroll:
    sentences:
      - "(read|use) <a_scroll> [(at|on) {foes:targets}]"
      - "{ally:caster} <will> read[s] (out <a_scroll> [aloud|loud]|<a_scroll> (aloud|out [loud]))"
    slots: {scroll: true}
    metadata: {typed: true, cost: 0.3}
  put_to_sleep:
    sentences:
      - "{ally:caster} <will> (put[s]|send[s]) <victims> to sleep"
      - "((put|send) <victims> to|make <victims> (go to|fall)) (sleep|asleep) [{named_ally:caster}]"
    slots: {spell: sleep}
    metadata: {typed: true, cost: 0.3}

lists:
  any_foe:
    values:
      - {in: "((a|an|one) {kind:name}|one of the {kinds:name})", out: {side: monsters, which: nearest}}
      - {in: "the (bigger|larger) (one|{kind:name})", out: {side: monsters, which: biggest}}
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
