# A second, looser reading, for a line that fits no sentence. Only the light recogniser hears it.
#
# A gist names the pieces that a command needs; those between semicolons come in any order. Every other word must be
# idle, or in the gist's own `cue` or `aside`. So "not", "unless" or "banana" anywhere leaves the line unread.
# A word that says who does what to whom ("by", "from", "to") belongs beside its slot, unless it cannot mislead.
language: en

expansion_rules:
  # "0.0 okay" is put before a line to ask for this reading. No recogniser has a word in figures, and the list after
  # it keeps a gist from being read out as a way to word a command.
  gist: "0.0 {chatter:_} [{opening:_}]"
  pad: "[{pad:_}]"
  opener: "({aside:_}|{idle:_})"
  padding: "({aside:_}|{idle:_}|{auxiliary:_}|{intention:_}|can|{remark:_})"
  # For a gist whose pieces say enough by themselves.
  cue: please
  doing: "(roll[s|ing]|flip[s]|make[s]|making|do|does|doing)"
  all_of_us: "(everyone|everybody|party|group|gang|team|adventurers|characters|players|heroes|all|they|whole)"

lists:
  loose_line:
    values: ["{one_part:value}", "0.0 {chatter:_} {one_part:value} [{afterwords:_}]"]
  # Never a chain, where a word left over could pass for a second command.
  one_part: {wildcard: true, spoken: "{part}"}
  remark:
    values:
      - (okay|alright|all right|right|righto|so|now|well|then|and|also|yeah|yep|yes|hey|cool|great|lovely|brilliant|perfect|awesome|excellent|fine|good|nice|sure|anyway[s])
      - (ouch|oof|ow|oops|yikes|ooh|wow|ugh|aw|ha|hm|mm|uhh|ahh|eh|phew|damn|argh|yay|alas|sadly|unfortunately|poor|finally|suddenly|meanwhile)
      - (basically|actually|really|simply|real|you know|I (think|guess|reckon|suppose|believe)|[it] looks like|let's (see|say)|here (we go|goes)|come on)
      - (guys|folks|kids|kiddo|sweetie|sweetheart|darling|pal|mate|man|dude|thanks [a lot|very much]|thank you|cheers|ta|ty|for (me|us)|this (time|round|turn)|next up|first (of all|up|off)|(that|it) 's)
      - (if you (would|could|can|will|don't mind)|(would|will|could|can) you|when you're ready|go on|go ahead|I'm afraid|right away|at last)
  chatter: {wildcard: true, spoken: "({remark:_}|{lead:_}|{preamble:_})", repeats: "({remark:_}|{lead:_}|{preamble:_})"}
  preamble:
    values: ["(like|(would|do) you mind|(how|what) about|why (don't (we|you)|not)|shall we|be a dear and|do me a favor and|we 'd better|(note|record|say) that|help me|be able to|see if you can|is it possible to|any chance (of|you could))"]
  afterwords: {wildcard: true, spoken: "{remark:_}", repeats: "{remark:_}"}
  idle:
    values: ["(a|an|the|some|that|this|it|we|us|me|I|you|my|your|our|his|her|their|its|let 's|let|time [to|for]|(I|we) (need|want))"]
  # A line that opens with one of these is a question.
  auxiliary:
    values: ["(is|are|am|'s|'m|'re|be|been|being|has|have|'ve|of|here|there|next|he|she|who|himself|herself)"]
  intention:
    values:
      - (will|'ll|shall|should|must)
      - ((going|about|got|ought|ready|(need|want|decide|choose|get)[s]|has|have|(would|'d) like) to|(would|'d) (like|better))
  heroes: {wildcard: true, spoken: "([both] {named_ally}|{party})", repeats: "(and|,|plus|over) {named_ally}"}
  beasts: {wildcard: true, spoken: "({named_foe}|{horde})", repeats: "and {named_foe}"}
  someone: {wildcard: true, spoken: "({named_ally}|{named_foe}|{party}|{horde})", repeats: "and ({named_ally}|{named_foe})"}
  points:
    values: ["{several:value}", "{dice:value}", {in: "(a|an|another|a single) (point|<hp>)", out: 1}]

# A block of sentences that is `like` one of these has its keys too.
blocks:
  gist:
    metadata: {typed: true, cost: 2}
    lists:
      cue: {values: [<cue>]}
      aside: {values: ["(<aside>|<cue>)"]}
      opening: {wildcard: true, spoken: <opener>, repeats: <padding>}
      pad: {wildcard: true, spoken: <padding>, repeats: <padding>}

intents:
  # Or it would remove the last monster.
  undo:
    data:
      - sentences: ["((scrap|bin|ditch|scratch|strike|delete|erase|forget|cancel|ignore) that last (one|thing|bit|roll)|scrap that)"]
        metadata: {typed: true, cost: -0.1}
  flip:
    data:
      - like: gist
        expansion_rules:
          cue: "([coin] (flip[s|ping]|toss[es|ing])|coin|penny|heads or tails|cointoss|coinflip)"
          aside: >-
            (<doing>|throw|spin|chuck|single|up|in the air|with|at|on|for|using|give|take|get|but|
            plus|go|result|call it|see|got)
        sentences:
          - "<gist> ({cue:_} <pad>;[{edge} <pad>])"
          - "<gist> one <pad> {cue:_} <pad> [{edge} <pad>]"
          - "<gist> flip one <pad> [{edge} <pad>]"
      - like: gist
        expansion_rules:
          cue: "(coin[s]|pennies|flips|tosses|(flip|toss) (x|times))"
          aside: >-
            (<doing>|flip[ping]|toss[ing]|throw|spin|chuck|up|in the air|at once|together|in a row|
            x|times|separate|give|get|for|them|those|flipped|tossed|thrown|us|over|running|set|handful|
            lot|batch)
        sentences:
          - "<gist> ((flip[ping]|toss[ing]|throw|spin|chuck|roll|flipped|tossed|x|times|give (me|us)|do) <pad>;{cue:_} <pad>;{several:count} <pad>)"
          - "<gist> ((flips|tosses|coin (flip|toss) (x|times)) <pad>;{several:count} <pad>)"
          - "<gist> coins {several:count} <pad>"
          - "<gist> (flip|toss) (x {2..99:count}|{2..99:count} x) <pad>"
  roll:
    data:
      - like: gist
        expansion_rules:
          aside: >-
            (<doing>|throw[ing]|toss|chuck|r|over|give|get|dice|die|plain|straight|regular|normal|
            single|total|with|at|on|using|see|up|on the table|rolled|go|try|out|spin|cast|shake|need|
            result|but|got|let me have)
        sentences:
          - "<gist> ({dice} <pad>;[{edge} <pad>])"
          - "<gist> {number:times} sets of {dice} <pad>"
  set_score:
    data:
      - like: gist
        expansion_rules:
          cue: >-
            (set|change[d]|make|update|correct|reset|edit|fix|equals|should be|becomes|left|remaining|
            currently|is|are|has|have|'s got|(down|up|back) to)
          aside: >-
            (score|stat|value|for|as|only|sitting|exactly|point[s]|total|put|mark|record|adjust|write [down]|
            new|current|stand[s]|sit[s]|down as)
        sentences:
          - "<gist> ({cue:_} <pad>;[on] {someone:targets} <pad>;{any_score:score} <pad>;[to|at|on] {number:value} <pad>)"
          - "<gist> ({someone:targets} <pad>;{any_score:score} <pad>;(to|at|on|as) {number:value} <pad>)"
          - "<gist> (drop|bring|take|lower|raise|reduce|bump|knock|increase|give|move) <pad> ({someone:targets} <pad>;{any_score:score} <pad>) [down|up] to {number:value} <pad>"
          - "<gist> (drop|bring|take|reduce|bump|knock) <pad> {someone:targets} <pad> [down|up] to {number:value} <pad> {any_score:score} <pad>"
          - "<gist> {someone:targets} <pad> (drop[s]|go[es]|fall[s]|rise[s]) [down|up] to {number:value} <pad> {any_score:score} <pad>"
          - "<gist> {someone:targets} <pad> {any_score:score} <pad> [(drop[s]|go[es]|fall[s]|rise[s]) [down|up] to] {number:value} <pad>"
          - "<gist> {someone:targets} , {number:value} {any_score:score} (left|now) <pad>"
          - "<gist> (leave|left) <pad> {someone:targets} <pad> (with|on|at) {number:value} <pad> {any_score:score} <pad>"
          - "<gist> (write|put|mark|note) [down] <pad> {number:value} <pad> (for|as) {someone:targets} <s> {any_score:score} <pad>"
          - "<gist> {someone:targets} <pad> {any_score:score} <pad> (go[es]|come[s]|drop[s]|reset[s]|return[s]) back [down|up] to {number:value} <pad>"
      - like: gist
        expansion_rules:
          aside: "(score|stat)"
        sentences:
          - "<gist> {someone:targets} <pad> (get[s]|got) <pad> {any_score:score} <pad> of {number:value} <pad>"
        metadata: {typed: true, cost: 1.9}
  adjust_score:
    data:
      - like: gist
        expansion_rules:
          cue: >-
            (gain[s|ed|ing]|get[s]|got|take[s|n]|took|add[s|ed]|give|plus|more|extra|another|up|increase[s|d]|
            raise[d]|rise[s]|bump|suffer[s|ed]|(pick|rack)[s|ed] up|earn[s|ed]|receive[s|d]|accrue[s]|
            mark[s] [down]|tack on|pile on|take[s] on|acquire[s]|build[s] up|accumulate[s]|incur[s]|
            stack[s] up|chalk up|tick up|boost)
          aside: "(point[s]|level[s] of|by|go[es]|went|gone|for|put|worth)"
        sentences:
          - "<gist> ({cue:_} <pad>;{points:amount} <pad>;{score} <pad>;[to|on|onto] {someone:targets} <pad>)"
          - "<gist> {points:amount} <pad> {score} <pad> (to|on|onto|for) {someone:targets} <pad>"
      - like: gist
        expansion_rules:
          cue: "(gain[s|ed]|get[s]|got|take[s]|took|add|give|mark|suffer[s]|pick[s] up|plus)"
          aside: "(point[s]|level of|more|extra)"
        sentences:
          - "<gist> {cue:_} <pad> (a|another) [point of|level of] {score} <pad> (to|on|for) {someone:targets} <pad>"
          - "<gist> {someone:targets} <pad> {cue:_} <pad> (a|another) (point|level) of {score} <pad>"
        metadata: {typed: true, cost: 2.1}
        slots: {amount: 1}
  remove:
    data:
      - like: gist
        expansion_rules:
          cue: >-
            (remove[d]|delete[d]|dismiss|get rid|despawn|erase|scratch|scrap|ditch|bin|clear|axe|(take|pull|cross|strike|get) (out|off|away)|
            no more|kick|boot|yank|nix|cull|wipe|don't need|(done|finished) with|come[s] off|forget [about]|
            take[n] (out|off|away)|pulled)
          aside: >-
            ([(from|out of|off [of])] [the|this] (<fight>|encounter|game|tracker|list|board|table|map|play|initiative [order]|order|scene|roster)|
            out|off|away|entirely|altogether|any more|anymore|gone|take it (out|off|away)|anymore|
            for good|can be)
        sentences:
          - "<gist> ({cue:_} <pad>;{beasts:targets} <pad>)"
          - "<gist> (take|pull|cross|strike|get|kick) {beasts:targets} (out|off|away) <pad>"
          - "<gist> (drop|lose|cut) {beasts:targets} <pad>"
          - "<gist> {beasts:targets} <pad> ([go[es]] (out of|off) [the] (<fight>|encounter|game|tracker|list|board|table|map|play)|can go|no longer [here|in the <fight>]|(leave[s]|left|exit[s]) the <fight>) <pad>"
          - "<gist> {beasts:targets} ((is|'s|are) out|[is|'s|are|has|have] [now|all] gone) <pad>"
