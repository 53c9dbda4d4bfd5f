# Typed only: common wordings that can mean nothing else, and so need no asking. The rest are guesses.
language: en

expansion_rules:
  we_all_will: "[(we [all]|everyone|everybody) [will|'ll|'d like to|need to|have to]]"
  parting: "(thank[s] (him|her|{person_here:_})|wish (him|her|{person_here:_}) ([good] luck|well)) and"
  wades_in: "((wade[s]|run[s]|rush[es]|charge[s]|dive[s]|pile[s]|get[s] stuck) in|get[s] in there|close[s] to melee)"
  bidden: "((I|we) (want|need|would like|'d like)|tell|get)"
  own_weapon: "(my|his|her|their|a|the) {arms:_}"

lists:
  vessel: {values: [barrel, crate, box, chest, sack, jar, urn, pot]}

intents:
  attack:
    data:
      - sentences:
          - "{named_ally:actors} <will> (<wades_in> [with <own_weapon>]|(swing[s]|use[s]) (my|his|her|their) {arms:_} [again]|(go[es] for|tries|try) a (backstab|sneak attack))"
          - "{named_ally:actors} <will> (follow[s] up|join[s] in) with <own_weapon>"
          - "<bidden> {named_ally:actors} to (attack|<strikes> {foe:target}|<wades_in>) [with <own_weapon>]"
        metadata: &typed {typed: true, cost: 0.4}
      - sentences: ["{named_ally:actors} <will> (jump[s] {named_foe:target} [with <own_weapon>]|(swap[s]|switch[es]|change[s]) to <own_weapon> and attack[s] [{foe:target}])"]
        metadata: &before_any_verb {typed: true, cost: -0.7}
  fight_them:
    data:
      - {sentences: ["<we_all_will> ((get|kill|attack|rush|jump) ('em|em)|get stuck in|(jump|storm) them|take (them|him|it) on)", "all (three|four|five) of us attack [it|him|them]"], metadata: *typed}
  wait:
    data:
      - {sentences: ["I <will> (do nothing|wait|(hold|hang|stay) back) [this (round|turn)]"], slots: {who: {pronoun: i, side: party}}, metadata: *typed}
  go:
    data:
      - sentences:
          - "<explorers> [<parting>] (carry on|press on|push on|go onward[s]|keep (moving|walking|exploring)|continue on[ward[s]]|(move on|head|go on|continue|walk) (to|into) the next room)"
          - "<explorers> ((<parting>|say (goodbye|bye) [to (him|her|{person_here:_})] and) (move on|go on)|<parting> keep going|try the next (room|door))"
          - "([on|onward[s]] to the next room|next room|onward[s])"
        metadata: *typed
      - sentences:
          - "<explorers> [<parting>] ([<goes> [on|out]] through the {compass:direction} (exit|{mark})|(get out|bail|leave|run [away]) (through|by) the {compass:direction} (exit|{mark}))"
          - "<explorers> <parting> <goes> [on] (through the {mark}|{compass:direction})"
        metadata: *typed
  go_back:
    data:
      - sentences:
          - "<we_all_will> get (the (hell|heck)|right) (out of here|away|out)"
          - back we go
          - "<explorers> (return[s]|double[s] back|backtrack[s]|retreat[s]|back) to the (last|previous) room"
          - "<we_all_will> (turn (around|round) and (leave|go back|run)|(run|scarper|leg it|flee|retreat|leave) [back] the way we came [in])"
        metadata: *typed
      # Said of what has just been met. As a correction, it would take back the step into the room as well.
      - sentences: ["(no|nope) [no|nope] [no|nope] [let's] <we_all_will> ((go|turn|head|back) (back|around|out) [the way we came]|run [away|for it]|retreat|flee|back (away|off))"]
        metadata: {typed: true, cost: -0.1}
  search:
    data:
      - sentences:
          - "[(we [all]|{allies:who}) <will>] ((check[s]|search[es]) the (door|floor|{in_sight:_}) for traps|look[s] everywhere [for [a|any] (secret|hidden) (door[s]|passage[s])]|see if there (is|'s) anything hidden)"
          - "[(we [all]|{allies:who}) <will>] [spread out and] (look[s] [around]|search[es]) for (anything|something) (valuable|useful|hidden|interesting|of value)"
        metadata: {typed: true, cost: -0.6}
  take:
    data:
      - sentences: ["[(we|{ally:who}) <will>] <grabs> (anything|everything|whatever) [that] [looks|is|'s] (valuable|useful|shiny|of value|worth (taking|having|anything))"]
        slots: {every: true}
        metadata: *typed
      - sentences: ["[(we|{ally:who}) <will>] <grabs> the {in_sight:thing} and (stick|put|stuff|shove|pop|stow|drop)[s] it in[to] (the|a|my|our|his|her) (bag|pack|backpack|sack|pocket)"]
        metadata: *typed
  look_around:
    data:
      - {sentences: ["tell (me|us) [more] about (the|this) (room|place|chamber) [again]"], metadata: *typed}
  about_room:
    data:
      - {sentences: ["<explorers> (try|tries|test[s]|rattle[s]) the [door] (handle|latch|knob)"], slots: {about: locks}, metadata: *typed}
  take_job:
    data:
      - {sentences: ["<all_will> <accept> the (<job>|one) with the (most (money|gold)|(best|biggest|highest) (pay|reward))"], slots: {best: pay}, metadata: *typed}
  attempt:
    data:
      - sentences: ["{doers:who} <sets_out> (peek|peer|peep)[s] (in|into|inside|under|behind) (a|the|one of the) ({scenery:words}|{vessel:words})"]
        slots: {verb: study}
        metadata: *before_any_verb
      - sentences: ["{doers:who} <sets_out> (draw[s]|get[s] out) [our|their] weapons"]
        slots: {verb: ready}
        metadata: *before_any_verb
      - sentences: ["{doers:who} <sets_out> (heal[s]|revive[s]|patch[es] up) {character:words} with (a|the|my|his|her) [healing] potion"]
        slots: {verb: use, words: potion}
        metadata: *before_any_verb
  cast:
    data:
      - {sentences: ["magic missile", "{named_ally:caster} <will> magic missile[s] <victims>"], slots: {spell: magic missile}, metadata: *typed}
      - {sentences: ["{named_ally:caster} sleeps <victims>"], slots: {spell: sleep}, metadata: *typed}
      - sentences:
          - "<bidden> {named_ally:caster} to (cast|use|try|fire) [a|her|his|the] {spells:spell} [spell] [(on|at) <victims>]"
          - "<bidden> {named_ally:caster} to (hit|zap|blast) <victims> with [a|her|his] {spells:spell}"
        metadata: *typed

replies:
  guessed_start_adventure: Shall we set out on an adventure?
  guessed_go_back: Shall the party go back a room?
  guessed_leave_dungeon: Shall I lead you out of the dungeon?
  guessed_stay_at_inn: Shall the party spend a night at the inn?
  guessed_sleep: Shall the party sleep for the night?
  guessed_lunch: Shall the party stop for lunch, which heals once a delve?
  guessed_rumour: Shall I tell you a rumour?
