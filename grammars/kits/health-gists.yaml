# Looser readings: see core/gists.yaml.
language: en

intents:
  damage:
    data:
      - like: gist
        expansion_rules:
          cue: >-
            (damaged|hurt|wounded|injured|hit (by|with)|(is|'s|are|was|get[s]|got|been) <struck>|ouch|bitten|
            harm[ed]|lose[s]|lost|losing|down|docked|(less|fewer) <hp>|<hp> (less|fewer)|take[s|n]|took|taking|
            suffer[s|ed|ing]|cop[s|ped]|minus|<hp> (drop[s|ped]|fall[s]|reduced))
          # Without "is" or "got", Bob did the stabbing.
          struck: >-
            (hit|nicked|grazed|cut|slashed|scratched|clipped|thumped|walloped|bashed|smashed|clubbed|mauled|caught|
            tagged|dinged|struck|stabbed|clawed|smacked|whacked|clobbered)
          aside: >-
            (<hp>|point[s]|get[s|ting]|got|for|by|another|more|go[es]|went|worth|was|receive[s|d]|
            eat[s]|(is|'s|was|get[s]|got|been) dealt|knocked|equals|off [his|her|their|its] <hp>|
            hit for|from (that|the (blow|hit|attack|trap)))
          # "The ogre can take three more" deals none.
          padding: "({aside:_}|{idle:_}|{auxiliary:_}|{intention:_}|{remark:_})"
        sentences:
          # The noun "damage" is placed, and no cue: "Bob's damage is two" is about what he deals.
          - "<gist> {someone:targets} <pad> ({cue:_} <pad> [damage <pad>];{points:amount} <pad> [damage <pad>])"
          - "<gist> {someone:targets} (<pad> {points:amount} <pad> damage|[<pad> {aside:_}] damage <pad> {points:amount}) <pad>"
          - "<gist> {someone:targets} <pad> drop[s|ped] <pad> {points:amount} <hp> <pad> [damage <pad>]"
          - "<gist> {someone:targets} <pad> take[s] a {number:amount} (point|<hp>|damage) (hit|blow) <pad>"
      - like: gist
        expansion_rules:
          cue: "(damage|hurt|harm|hit for|injure|dock|deduct|subtract|reduce|lower|decrease|minus)"
          aside: >-
            (<hp>|point[s]|deal[t|s]|do|does|done|give|put|mark [down|off]|apply|inflict|record|log|
            note|go[es]|another|more|worth|equals|land[s]|that'll be|chalk up)
        sentences:
          - "<gist> ({cue:_} <pad>;{points:amount} <pad>) [to|on|onto|against|at|for] {someone:targets} <pad>"
          - "<gist> ({cue:_}|hit|wound|smack|whack) <pad> [to|on|for] {someone:targets} <pad> [for|by|with] {points:amount} <pad>"
          - "<gist> (give|deal|mark|put) {someone:targets} [down] <pad> {points:amount} <pad> {cue:_} <pad>"
          - "<gist> add {points:amount} <pad> damage <pad> (to|on) {someone:targets} <pad>"
      - like: gist
        expansion_rules:
          cue: "(off|away|<hp> from|dock|deduct|subtract|minus|chip|carve|slice|trim|hack)"
          taking: "(take|knock|shave|cross|mark|tick|chop|drop|scratch|strike|lop|remove)"
          aside: "(<hp>|point[s]|<taking>|come[s]|from|another|more)"
        sentences:
          # With no verb, "two from the ogre" is what it dealt.
          - "<gist> <taking> <pad> {points:amount} <pad> from {someone:targets} <pad>"
          - "<gist> ({cue:_} <pad>;{points:amount} <pad>) {someone:targets} <pad>"
          - "<gist> ((take|knock|bring|mark) {someone:targets} [<s> <hp>] down [by]|drop {someone:targets} [<s> <hp>] by|dock {someone:targets}) <pad> {points:amount} <pad>"
  heal:
    data:
      - like: gist
        expansion_rules:
          cue: >-
            (heal[s|ed|ing]|cure[d]|recover[s|ed|ing]|regain[s|ed]|restore[s|d]|back|patch[es|ed]|
            mend[s|ed]|(plus|up) [by] <hp>|<hp> (plus|up)|top[s|ped] up|bandage[s|d]|fix[es|ed] up|
            replenish[es]|refund)
          aside: >-
            (<hp>|point[s]|get[s]|got|gain[s|ed]|give[n]|put|add|up|for|by|another|more|worth|go[es]|
            was|receive[s]|plus|equals|apply|do|(point[s]|worth) of damage|damage|bring|brings|come[s]|
            health)
        sentences:
          - "<gist> ({cue:_} <pad>;{points:amount} <pad>;[to|on|onto] {someone:targets} <pad>)"
          - "<gist> (top|fix) {someone:targets} up <pad> {points:amount} <pad>"
          - "<gist> (raise|increase|bump|boost) <pad> {someone:targets} <pad> <hp> <pad> [up] by {points:amount} <pad>"
      - like: gist
        expansion_rules:
          cue: "<hp>"
          aside: "(point[s]|another|more|extra|by|go[es]|get[s]|up|plus|for)"
        sentences:
          - "<gist> ((plus|add|up|gain[s|ed]|increase[s]|raise|bump|give) <pad>;{points:amount} <pad>;{cue:_} <pad>;[to|on|onto] {someone:targets} <pad>)"
  set_score:
    data:
      - like: gist
        expansion_rules:
          aside: "(bring|take|knock[ed]|put|reduce[d]|drop[s|ped]|go[es]|fall[s])"
        sentences:
          - "<gist> {someone:targets} <pad> (drop[s|ped]|fall[s]|down) to {number:value} <pad>"
        metadata: {typed: true, cost: 1.9}
        slots: {score: hp}
      - like: gist
        expansion_rules:
          aside: "(score|stat|new|total)"
        sentences:
          - "<gist> {someone:targets} <pad> (has|have|get[s]) a (max|maximum) [of] {number:value} <hp> <pad>"
          - "<gist> {someone:targets} <pad> <hp> (max|maximum|cap) <pad> [to|at|equals] {number:value} <pad>"
          - "<gist> (set|change|make|raise) <pad> {someone:targets} <pad> (<hp> (max|maximum|cap)|max|maximum) <pad> [to|at|equals] {number:value} <pad>"
        slots: {score: max_hp}
