language: en

expansion_rules:
  harm: "([point[s]|<hp>] [of] [{nature}] damage|<hp>|point[s])"
  own_hp: "[with|and|who has] {number:hp} <hp>"

lists:
  score:
    values: [{in: "(max|maximum|total) <hp>", out: max_hp}]
  any_score:
    values: [{in: "[current] <hp>", out: hp}]
  nature:
    values: [{in: (fire|burning|flame), out: fire}, acid]
  amount_answer:
    values: ["{amount:value} [<harm>]"]
  healing_answer:
    values: ["{amount:value} [<hp>|point[s]]", {in: "(all [of it|the way]|fully|full|to full|everything)", out: all}]

intents:
  damage:
    before: set_score
    topic: health
    about: Deals damage.
    examples: [Alice takes one damage, the ogre takes three damage, goblin two takes one damage, everyone takes one]
    card: 1
    moments: [fight]
    mood: event
    remark: idiom
    data:
      - sentences:
          - "{group:targets} <take> [another] {amount} [more] [<harm>] [each]"
          - "{group:targets} <lose> [another] {amount} [more] [<hp>|point[s]] [each]"
          - "{group:targets} (<be>|get[s]|got|was) (hit|hurt|damaged|wounded) (for|by) {amount} [<harm>]"
          - "[deal|do|apply|put|inflict|that's] {amount} <harm> (to|on|for|against) {group:targets}"
          - "(deal|do|inflict) {amount} (to|on) {group:targets}"
          - "{anyone:_} (hit[s] {group:targets} for {1..99:amount} [<harm>]|(deal[s]|does) {1..99:amount} <harm> to {group:targets})"
          - "(damage|hurt|hit|wound|harm) {group:targets} [for|by|with] {amount} [<harm>]"
          - "(deal|give) {group:targets} {amount} [point[s] of] [{nature}] damage"
          - "give {amount} [point[s] of] [{nature}] damage to {group:targets}"
          - "(take|knock|subtract|remove|deduct|cross|minus) [off|away] {amount} [<hp>|point[s]] (off [of]|from) {group:targets} [<s> <hp>]"
          - "(reduce|lower|drop) {group:targets} <s> [<hp>] by {amount} [<hp>]"
          - "{group:targets} <s> <hp> (go[es] down|drop[s]) [by] {amount}"
          - "{group:targets} <take> {1..99:amount} (poison|cold|lightning) damage"
          - "(damage|hurt) {group:targets}"
          - "{group:targets} <take> [some] damage"
      - sentences: ["{group:targets} (<take> (a|another) (point of [{nature}] damage|hit)|<lose> (a|an|another) <hp>)"]
        slots: {amount: 1}
      - sentences:
          - "{group:targets} {number:amount} [{nature}] damage"
          - "{group:targets} (minus|down) {number:amount} [<hp>]"
          - "{group:targets} <hp> minus {number:amount}"
          - "roll {dice:amount} [{nature}] damage (to|on|against) {group:targets}"
        metadata: {typed: true}
      - sentences:
          - "minus {number:amount} <harm> (to|on|for) {group:targets}"
        metadata: {typed: true, cost: -0.1}
  heal:
    topic: health
    about: Gives hit points back, up to the maximum.
    examples: [heal Alice two, heal Bob for three, Carol heals one hit point, heal everyone to full]
    card: 1
    moments: [fight]
    mood: event
    remark: idiom
    data:
      - sentences:
          - "(heal|cure|patch up) {group:targets} [up] [for|by] {amount} [<hp>|point[s]|damage]"
          - "{group:targets} <now> (heal[s|ed]|recover[s|ed]|regain[s|ed]|(is|get[s]) healed) [up] [for|by] {amount} [<hp>|point[s]|damage]"
          - "{group:targets} <gain> ([back] {amount} <hp>|back {amount} [point[s]]|{amount} [<hp>|point[s]] back)"
          - "(restore|give [back]|add|heal|return) {amount} <hp> [back] (to|on|for) {group:targets}"
          - "(heal|restore) {amount} [point[s]|damage] (to|on|for|from) {group:targets}"
          - "give {group:targets} [back] {amount} <hp> [back]"
          - "{amount} (<hp> back|[point[s] of] healing) (to|for|on) {group:targets}"
          - "{group:targets} <s> <hp> go[es] up [by] {amount}"
          - "heal {group:targets}"
      - sentences:
          - "(heal|restore) {group:targets} ([back|up] to (full|max|maximum) [<hp>]|fully|completely|all the way)"
          - "(fully|completely) heal {group:targets}"
          - "{group:targets} (<be> (fully healed|back (to|at) full [<hp>])|heal[s] (fully|to full))"
        slots: {amount: all}
      - sentences: ["{group:targets} <now> (heal[s]|recover[s]|regain[s]|get[s]) (a|an) <hp> [back]"]
        slots: {amount: 1}
      - sentences:
          - "{group:targets} <hp> plus {number:amount}"
          - "{group:targets} plus {number:amount} <hp>"
          - "{someone:targets} plus {number:amount}"
        metadata: {typed: true}
  revive:
    topic: health
    about: Brings back the dead or the unconscious.
    examples: [revive Alice]
    mood: event
    remark: idiom
    data:
      - sentences:
          - "(revive|resurrect|raise) {group:targets} [[back] from the dead]"
          - "bring ({group:targets} back [to life]|back {group:targets})"
          - "{group:targets} (come[s] back to life|<be> (alive again|revived|resurrected))"
  who_is_hurt:
    before: sheet
    topic: sheets
    about: Lists the wounded.
    examples: [who is hurt]
    data:
      - sentences: ["(who <be>|is (anyone|anybody)) (hurt|wounded|injured|down)", who needs healing]

replies:
  takes_damage: {normal: "{who} takes {amount}."}
  hp_left: {brief: "{who} has {hp} left.", hidden: "{who} is {health}."}
  hp: {brief: "{who} has {hp}.", normal: "{who} has {hp} of {max_hp:hit point}.", hidden: "{who} is {health}."}
  back_up: "{who} is back up."
  nobody_hurt: Nobody is hurt.
  unsound_health: a creature's health is impossible
  negative_damage: Damage can't be negative.
  negative_healing: Healing can't be negative.
  term_hp: hit points
  looks_unhurt: unhurt
  looks_hurt: hurt
  looks_badly_hurt: badly hurt
  unsure_of_damage: Do you mean that as damage?
  unsure_of_heal: Do you mean that as healing?
  unsure_of_revive: Do you mean back to life?
  how_much_damage: How much damage?
  how_much_healing: Heal how much?
  dead_needs_reviving: "{who} is dead. You can say: revive {who}."
  not_down: "{who} is not down."
