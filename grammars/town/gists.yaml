# Looser readings: see core/gists.yaml. No word of the past tense is in them, so that a story is never an order.
language: en

expansion_rules:
  # Harmless in a question, which changes nothing.
  wondering: >-
    (what ['ll|'d|'re]|which|where|how|who|any|anything|anyone|anybody|someone|something|is|are|'s|do|does|can|could|would|there|
    here|have|has|got|they|them|tell|show|list|read [out]|remind|see|know|look [at]|check|ask [about]|about|for|at|in|on|to|with|
    from|of|all|again|else|other|more|new|today|tonight|going|available|kind[s]|sort[s]|around|round|[the|this] (town|village|place)|
    left|still|currently|exactly|again|get|good|out)
  errand: >-
    (go[es]|going|head[s|ing]|walk[s]|pop[s]|wander[s]|visit[s]|find[s]|off|over|down|up|back|first|to|at|in|into|for|
    [the] (town|village)|while|bit|little)
  pay: "(reward|pay|pays|paying|payment)"

intents:
  start_adventure:
    data:
      - like: gist
        expansion_rules:
          cue: >-
            (start[ing]|begin[ning]|get (started|going)|play (a game|something)|[a] (game|round) of (d and d|dungeons and dragons)|
            how (does it work|to play)|never (done|played|tried) (this|it)|first time|new (to|at) this|set us up|
            (make|making|create|creating|need|roll up) [our|some] characters|run [us] a game)
          aside: >-
            (<all_of_us>|how|what|where|do|does|game|adventure|quest|thing|play[ing]|before|work[s]|help|tell|show|explain|teach|
            to|with|for|up|off|first|ready|beginners|have|'ve|is|'s|'re|hello|hi|can|short|quick|little)
        sentences: ["<gist> {cue:_} <pad>"]
        slots: {asking: true}
      - like: gist
        expansion_rules:
          cue: >-
            ((to|into|enter|start|begin|on with|for) (the|a|an|our|another) [first|next] (dungeon|adventure)|set (out|off)|
            ready to (go|leave|roll|set (out|off))|(we're|we are) [all] (ready|set)|that's (everyone|everybody|all of us|the party)|
            (leave|out of) town|send us (in|down)|(on|onto|on to) the next (one|adventure|quest))
          aside: "(<all_of_us>|take|send|lead|put|drop|go|going|head[ing]|get|off|on|in|down|done|ready|made|for|'re|that's it)"
        sentences: ["<gist> {cue:_} <pad>"]
  take_job:
    data:
      - like: gist
        expansion_rules:
          cue: "(take|accept|do|pick|choose|go (for|with|on)|sign us up for|we're (taking|doing)|give us|try)"
          aside: "(<all_of_us>|on|up|with)"
        sentences: ["<gist> {cue:_} <pad> {which_job:with} <pad>"]
  goal:
    data:
      - like: gist
        expansion_rules:
          cue: "((our|the) (goal|objective|mission|quest)|(supposed|meant) to (be doing|do|find|get|be looking for)|(here|looking|come|came) for)"
          aside: "(<wondering>|why|was|were|did|down|'re|forgot[ten]|forget)"
        sentences: ["<gist> (what|why|remind|tell) <pad> {cue:_} <pad>"]
  jobs:
    data:
      - like: gist
        expansion_rules:
          cue: "(<jobs>|<board>|hiring|(a|another|next|any) (job|quest|contract)|need[s] doing|need[s] (help|adventurers|heroes|a hand))"
          aside: "(<wondering>|find|look[ing] for|offer[ing]|options|choices|<pay>|best|most|much|each|next|need[s]|posted|up|take|paid)"
        sentences: ["<gist> {cue:_} <pad>"]
        metadata: {typed: true, cost: 2.2}
      - like: gist
        expansion_rules:
          cue: "(what|how much|tell|where|who|details)"
          aside: "(<wondering>|<pay>|much|involve|mean|like|worth)"
        sentences: ["<gist> {cue:_} <pad> {which_job:with} <pad>"]
  about_town:
    data:
      - like: gist
        expansion_rules:
          cue: "((in|around|about) [the|this] (town|village)|(the|this) (town|village) (have|got|like))"
          aside: "(<wondering>|go|places|things|worth|doing|seeing|visit|should)"
        sentences: ["<gist> (what|where|tell|anything) <pad> {cue:_} <pad>"]
        metadata: {typed: true, cost: 2.4}
  rumour:
    data:
      - like: gist
        expansion_rules:
          cue: "(<rumors>|<tavern>|ask[s] around|locals|townsfolk|villagers|barkeep|bartender|barman|landlord|word on the street)"
          aside: >-
            (<wondering>|<errand>|listen[s|ing]|hear[s|ing]|heard|hang[s] (around|out|about)|sit[s]|chat[s|ting] [up]|talk[s|ing]|ask[s|ing]|
            pick[s] up|gather[s]|catch|latest|local|lately|juicy|interesting|people|saying|say|innkeeper|inn|eavesdrop[s]|fish[es] for|
            another|information|{named_ally:_})
        sentences: ["<gist> {cue:_} <pad> [{about_job:with} <pad>]"]
  stay_at_inn:
    data:
      - like: gist
        expansion_rules:
          cue: "(inn|(a|some|two|three|our) (room[s]|bed[s]) for the night|(rent|book) (a room|rooms)|lodging[s])"
          aside: >-
            (<all_of_us>|<errand>|rest[s|ing]|sleep[s|ing]|stay[s|ing]|spend[s]|get[s]|take[s]|rent[s]|book[s]|check[s]|crash|recover|heal|room[s]|
            bed[s]|night|tonight|overnight|good|proper|(until|till) morning|it off|turn in|pay for)
        sentences: ["<gist> {cue:_} <pad>"]
        metadata: {typed: true, cost: 2.1}
      - like: gist
        expansion_rules:
          cue: "(healer|doctor|physician|surgeon|patched up|stitched up|(temple|priest|church) (to (get|be) healed|for healing|to heal))"
          aside: "(<errand>|take[s]|bring[s]|get[s]|see[s]|hire[s]|pay[s]|temple|priest|church|healed|heal|healing|wounds|fixed)"
        sentences: ["<gist> ({cue:_} <pad>;[{heroes:who} <pad>])"]
        slots: {healer: true}
  wares:
    data:
      - like: gist
        expansion_rules:
          cue: "(<shop>|for sale|on sale|in stock|wares|prices|shopping|(to|we|I) buy|(they|you|he|she) (sell[s]|stock[s])|selling)"
          aside: "(<wondering>|<errand>|browse|weapons|armor|gear|supplies|equipment|stuff|things|items|magic|nice|worth|useful|a look)"
        sentences: ["<gist> {cue:_} <pad>"]
        metadata: {typed: true, cost: 2.2}
  price:
    data:
      - like: gist
        expansion_rules:
          cue: "(how much|cost[s]|price|worth|(give|pay|offer) (us|me)|fetch|(sell|go)[es|s] for|(we|I) get for|charge|afford|(they|you|anyone) (sell[s]|have|got))"
          aside: "(<wondering>|<shop>|will|sell|buy|new|one|each|set us back|gold|money)"
        sentences: ["<gist> ({cue:_} <pad>;({ware:item}|{carried:item}|{plain_item:item}) <pad>)"]
        metadata: {typed: true, cost: 2.1}
  purse:
    data:
      - like: gist
        expansion_rules:
          cue: "((how (much|many)|count [up]) [of] [our|the] <money>|(our|the) (purse|funds|kitty)|how rich|are we (rich|broke))"
          aside: "(<wondering>|between us|altogether|total|spend|pieces|carrying|after that|that leave)"
        sentences: ["<gist> {cue:_} <pad>"]
        metadata: {typed: true, cost: 2.2}
  buy:
    data:
      - like: gist
        expansion_rules:
          cue: "(buy[s|ing]|purchase[s]|stock[s] up on|shop[s] for|spend[s] [some|our|his|her|my] <money> on)"
          aside: "(<errand>|<shop>|from|new|better|spare|extra|good|decent|nice|more|another|herself|himself|myself|ourselves|coil|length|set|pair)"
        sentences:
          - "<gist> [{named_ally:who} <pad>] {cue:_} <pad> [{several:count} <pad>] {ware:item} <pad>"
          - "<gist> {cue:_} <pad> ({named_ally:who} <pad>;[{several:count} [more]] {ware:item} <pad>)"
  sell:
    data:
      - like: gist
        expansion_rules:
          cue: "(<sells>|unload[s])"
          aside: "(<errand>|<shop>|old|spare|whatever we can get|gold|money|cash|(we|I) found)"
        sentences: ["<gist> [{named_ally:who} <pad>] {cue:_} <pad> [{several:count}] ({carried:item}|{plain_item:item}) <pad>"]
        metadata: {typed: true, cost: 2.1}
  sell_treasure:
    data:
      - like: gist
        expansion_rules:
          cue: "(<sells>|unload[s])"
          aside: "(<all_of_us>|<errand>|<shop>|whatever we can get|gold|money|cash|(we|I) (found|got|have|brought [back|home|out])|from the dungeon|rest)"
        sentences: ["<gist> {cue:_} <pad> (<loot>|everything) <pad>"]
