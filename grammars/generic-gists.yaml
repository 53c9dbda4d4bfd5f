# Looser readings, for the way that referees talk: see core/gists.yaml.
language: en

expansion_rules:
  narration: >-
    (go[es] ahead|end[s] up|in (all|total)|total|altogether|all together|grand|whopping|solid|another|additional|extra|further|
    more|worth|full|together|both hits|for|fail[s|ed]|on that one|that hits|each|both|all|as well|also|too|still|only|point[s]|big|nasty|buddy|my friend|right (now|there)|{cause:_})
  saving_throw_told: "(made|make[s]|pass[es|ed]|fail[s|ed]|succeed[s|ed] [on]) [his|her|their|its|your|the] (<saving>|it)"
  harm_named: "({nature} [damage]|damage [{nature}])"

lists:
  remark:
    values: ["(good (question|idea|point|call|luck)|laughs|chuckles|sighs|not bad|let's (find out|see here)|go on then|for (fun|good measure|the (night|day)|your watch))"]

intents:
  damage:
    data:
      - like: gist
        expansion_rules:
          aside: >-
            (<narration>|<saving_throw_told>|save[s|d]|take[s|n]|took|taking|suffer[s|ed|ing]|eat[s]|receive[s]|
            (that|it|which) (deals|does)|deal[t|ing]|do|mark [off|down]|put|apply|brings it to|comes (to|out to)|(against|to|on) you|
            (get[s]|got|is|are|'re) (hit|splashed|scorched|singed|shocked|pierced|clawed|mauled|gored|stung|clipped|grazed|smacked|blasted|burned|zapped|struck|slashed|stabbed|bitten|slammed|smashed|crushed|shot|cut)|
            (hit[s]|catch[es]|strike[s]|burn[s]|slam[s] into|sink[s] into|tear[s] into|bite[s]|clip[s]|graze[s]) you|fall[s]|
            <hp>|with|from {cause:_})
          hits_someone: "{cause:_} (hit[s]|catch[es]|strike[s]|burn[s]|slam[s] into|sink[s] into|tear[s] into|clip[s]|graze[s])"
          blow_told: "[{share}] {amount} <pad> <harm_named> <pad> [{shared:share} <pad>]"
        sentences:
          - "<gist> [<hits_someone>] {someone:targets} <pad> <blow_told> <why>"
          - "<gist> [[{someone:_}] (deals|does) <pad>] <blow_told> (to|on|against) {someone:targets} <pad> <why>"
          - "<gist> <blow_told> [to|on|against|at] [you] {someone:targets} <pad> [{shared:share} <pad>] <why>"
          - "<gist> [{share}] {number:amount} <pad> <harm_named> <pad> [{shared:share} <pad>] <why>"
          - "<gist> (take|takes|suffer|taking|that 's) <pad> [{share}] {dice:amount} <pad> <harm_named> <pad> [{shared:share} <pad>] <why>"
          - "<gist> (<hits_someone> {someone:targets} for|{someone:targets} <pad> (take[s]|taking|suffer[s]) <pad> [{share}]) {amount} <pad> [{shared:share} <pad>] <why>"
          - "<gist> plus {number:amount} <pad> <harm_named> <pad> (to|on) {someone:targets} <pad>"
          - "<gist> total of {number:amount} <pad> (to|on|against) {someone:targets} <pad>"
        metadata: {typed: true, cost: 1.9}
  heal:
    data:
      - like: gist
        expansion_rules:
          cue: "(heal[s|ed|ing]|regain[s|ed]|recover[s|ed]|restore[s|d]|<hp> back|back|cure wounds|healing word|lay on hands)"
          aside: "(<narration>|<hp>|get[s]|got|gain[s]|give[s]|drink[s]|chug[s]|down[s]|cast[s]|up|by|himself|herself|yourself|receive[s])"
        sentences:
          - "<gist> ({cue:_} <pad>;{amount} <pad>;[to|on] {someone:targets} <pad>) <why>"
          - "<gist> (heal[s|ed|ing]|regain[s]|recover[s]|get back) <pad> {amount} <pad> <why>"
          - "<gist> {someone:targets} <pad> (drink[s]|chug[s]|down[s]) a [greater|superior] (healing potion|potion of healing) <pad> {amount} <pad>"
          - "<gist> {amount} <pad> (<hp> back|healing) <pad> <why>"
        metadata: {typed: true, cost: 2.1}
  test:
    data:
      - like: gist
        expansion_rules:
          aside: >-
            (<doing>|give|get[s]|need[s]|want|have|from|for|to|could|each|check[s]|test|attempt[s]|try|tries|ahead|go|see|hear|ask|
            another|new|first|on|straight|flat|general|basic|simple|plain|raw|regular|throw|say|success|succeed|against your|call[ing] for|require[s]|
            (that|it) 'll be|would be|as well|too|then|why don't (you|we))
          named: "[{grade:with} [success on]] {tested:name} <pad> [{efforts:with} <pad>]"
        sentences:
          - "<gist> ({someone:actors} <pad>;[{efforts:with} <pad>]) <named> [{aim:_}]"
          - "<gist> [{efforts:with} <pad>] <named> {someone:actors} <pad> [{efforts:with} <pad>] [{aim:_}]"
          - "<gist> [{efforts:with} <pad>] [{grade:with}] ({save_name:name}|{known_skill:name} <check>) <pad> [{efforts:with} <pad>] [{aim:_}]"
          - "<gist> roll <pad> <named> [{aim:_}]"
      - like: gist
        expansion_rules:
          cue: "(group|party|all around|all round|across the board)"
          aside: "(<doing>|give|get|need|for|check[s]|go|ahead)"
        sentences: ["<gist> ({cue:_} <pad>;[{grade:with}] {tested:name} <pad>) [{efforts:with} <pad>]"]
        slots: {actors: {side: party, every: true}}
        metadata: {typed: true, cost: 2.1}
  attack:
    data:
      - like: gist
        expansion_rules:
          aside: >-
            (recklessly|wildly|again|charges|(run[s]|rush[es]|move[s]|step[s]|turn[s]|lunge[s]) [up|in|over|forward|around]|try|tries|
            trying|to|go ahead|roll it|draws {cause:_})
        sentences: ["<gist> {someone:actors} <pad> <swings> {someone:target} <pad> [{blows:with} <pad>]"]
  initiative:
    data:
      - like: gist
        expansion_rules:
          aside: "(<doing>|<all_of_us>|get|give|need|for|from|to|into|rolls|check|go|ahead|some|have)"
        sentences: ["<gist> initiative <pad>"]
  temp_hp:
    data:
      - like: gist
        expansion_rules:
          aside: "(<narration>|get[s]|got|gain[s]|give[s]|grant[s]|receive[s]|take[s]|add)"
        sentences: ["<gist> ([to] {someone:targets} <pad>;{amount} <temp_hp> <pad>) <why>"]
  death_save:
    data:
      - like: gist
        expansion_rules:
          aside: "(<doing>|give|get|need[s]|from|for|to|another|first|second|third|go|ahead)"
        sentences: ["<gist> ([{heroes:who} <pad>];<dying_save> <pad>)"]
  count:
    data:
      - like: gist
        expansion_rules:
          cue: "(lose[s]|lost|losing|gone|loss|down|drop[s]|dock|deduct|subtract|minus)"
          aside: "(<narration>|by|take[s]|suffer[s]|go[es])"
        sentences:
          - "<gist> ({cue:_} <pad>;{how_many:amount} {counter:name} <pad>;[[from] {someone:targets} <pad>]) <why>"
        slots: {sign: -1}
      - like: gist
        expansion_rules:
          cue: "(<spends>|spending|using|burning)"
          aside: "(<narration>|one of)"
        sentences:
          - "<gist> ({cue:_} <pad>;{how_many:amount} [of <own>] {counter:name} <pad>;[[from] {someone:targets} <pad>]) <why>"
        slots: {sign: -1, spent: true}
      - like: gist
        expansion_rules:
          cue: "(gain[s|ed|ing]|take[s]|taking|took|mark[s]|get[s]|earn[s|ed]|add|give|have a)"
          aside: "<narration>"
        sentences:
          - "<gist> ({cue:_} <pad>;{how_many:amount} {counter:name} <pad>;[[to] {someone:targets} <pad>]) <why>"
        metadata: {typed: true, cost: 2.1}
  rest:
    data:
      - like: gist
        expansion_rules:
          aside: >-
            (<all_of_us>|take[s]|taking|get[s]|have|do|finish[es|ed]|complete[s|d]|for|full|nice|good|benefit[s]|gain|enjoy|
            settle (in|down)|bed down|camp|make camp|go|ahead|mark)
        sentences: ["<gist> {rest_taken:length} <pad>"]
