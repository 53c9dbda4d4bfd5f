# Typed only: common wordings that can mean nothing else, and so need no asking. The rest are guesses.
language: en

expansion_rules:
  all_of_us: "[(we [all]|everyone|everybody) [will|'ll|'d like to|need to|have to]]"
  parting: "(thank[s] (him|her|{person_here:_})|wish (him|her|{person_here:_}) ([good] luck|well)|say (goodbye|bye|thanks) [to (him|her|{person_here:_})]) and"
  wades_in: "((wade[s]|run[s]|rush[es]|charge[s]|dive[s]|pile[s]|get[s] stuck) in|get[s] in there|close[s] to melee)"
  own_weapon: "(my|his|her|their|a|the) {arms:_}"

intents:
  attack:
    data:
      - sentences:
          - "{named_ally:actors} <will> (<wades_in> [with <own_weapon>]|(swing[s]|use[s]) (my|his|her|their) {arms:_} [again]|(go[es] for|tries|try) a (backstab|sneak attack))"
        metadata: &typed {typed: true, cost: 0.4}
  fight_them:
    data:
      - {sentences: ["<all_of_us> ((get|kill|attack|rush|jump) ('em|em)|get stuck in|(jump|storm) them)"], metadata: *typed}
  go:
    data:
      - sentences:
          - "<explorers> [<parting>] (carry on|press on|push on|go onward[s]|keep (moving|walking|exploring)|continue on[ward[s]]|(move on|head|go on|continue|walk) (to|into) the next room)"
          - "<explorers> (<parting> (move on|keep going|go on)|try the next (room|door))"
          - "([on|onward[s]] to the next room|next room|onward[s])"
        metadata: *typed
      - sentences:
          - "<explorers> [<parting>] ([<goes> [on|out]] through the {compass:direction} (exit|{mark})|(get out|bail|leave|run [away]) (through|by) the {compass:direction} (exit|{mark}))"
          - "<explorers> <parting> <goes> [on] (through the {mark}|{compass:direction})"
        metadata: *typed
  go_back:
    data:
      - sentences:
          - "<all_of_us> get (the (hell|heck)|right) (out of here|away|out)"
          - "<explorers> (return[s]|double[s] back|backtrack[s]|retreat[s]|back) to the (last|previous) room"
          - "<all_of_us> (turn (around|round) and (leave|go back|run)|(run|scarper|leg it|flee|retreat|leave) [back] the way we came [in])"
        metadata: *typed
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
  cast:
    data:
      - {sentences: ["magic missile"], slots: {spell: magic missile}, metadata: *typed}

replies:
  guessed_start_adventure: Shall we set out on an adventure?
  guessed_go_back: Shall the party go back a room?
  guessed_leave_dungeon: Shall I lead you out of the dungeon?
  guessed_stay_at_inn: Shall the party spend a night at the inn?
  guessed_sleep: Shall the party sleep for the night?
  guessed_lunch: Shall the party stop for lunch, which heals once a delve?
  guessed_rumour: Shall I tell you a rumour?
