language: en

expansion_rules:
  # Whoever is named, the party moves as one.
  explorers: "[(<we>|I|{character:_}) <will>]"
  goes: "(go[es|ing]|head[s|ing]|walk[s]|move[s]|run[s]|continue[s]|carry on|(press|push) on|step[s]|climb[s]|crawl[s])"
  dungeon: "(dungeon|delve)"
  here: "[here|in here|from here]"
  this_room: "((the|this) [whole] (room|area|chamber|place)|here|around)"
  grabs: "(take[s]|grab[s]|pick[s] up|pocket[s]|loot[s]|steal[s]|snatch[es]|collect[s])"

lists:
  help_topic:
    values: [{in: "(exploring|resting|the dungeon|dungeon[s])", out: exploring}]
  compass:
    values:
      - {in: "north[ward[s]]", out: north}
      - {in: "south[ward[s]]", out: south}
      - {in: "east[ward[s]]", out: east}
      - {in: "west[ward[s]]", out: west}
  compass_letter:
    values: [{in: n, out: north}, {in: s, out: south}, {in: e, out: east}, {in: w, out: west}]
  mark:
    values: ["{exit_mark:value}", door, stairs, tunnel, passage, {in: archway, out: arch}, {in: doorway, out: door}, ladder, gate, bridge]
  slope:
    values: [up, down]
  hand:
    values: [{in: "left [hand]", out: 3}, {in: "right [hand]", out: 1}, {in: "straight (on|ahead)", out: 0}]
  care:
    values: [{in: (carefully|cautiously|slowly), out: true}]
  # One name is always there, so that taking what is not in the room is heard and refused.
  sight:
    values: ["{in_sight:value}", idol]
  listener:
    values:
      - {in: "([the] {person_here:_}|the (stranger|person|npc))", out: {person: true}}
      - {in: "(them|him|her|it|[the] ({kind:_}|{kinds:_}|monster[s]))", out: {person: false}}
  offering:
    values: ["{carried:value}", "{in_sight:value}", "{person_wish:value}"]

intents:
  new_dungeon:
    before: flip
    topic: exploring
    about: Makes a dungeon and puts the party at its entrance.
    examples: [new dungeon]
    card: 1
    moments: [start, explore]
    once: true
    data:
      - sentences:
          - "[start|begin|make|create|generate|build|roll up|give] [me|us] [a] (new|fresh|random) <dungeon>"
          - "(start|begin|make|create|generate|build|roll [up]|give|explore) [me|us] (a|another) <dungeon>"
          - "(another|next) dungeon"
  look_around:
    topic: exploring
    about: Describes the room again.
    examples: [look around]
    card: 1
    moments: [delve]
    data:
      - sentences:
          - "<explorers> (look[s]|(have|has|take[s]) a look) (around|round|about) [the room|here]"
          - "[is there] anything (worth (taking|nicking|stealing|having)|valuable|interesting) <here>"
          - "(look|take a look|(describe|look at) (the|this) (room|place) [again])"
          - "(where (are we|am I) [now]|what room (is this|are we in)|what (do|can) (we|I) see <here>|what (is|'s) in (here|(the|this) room))"
  exits:
    topic: exploring
    about: Lists the ways out of the room.
    examples: [what are the exits]
    data:
      - sentences:
          - "(<what_is>|where are|<tell_me>) [the|our] (exits|ways out) <here> [again]"
          - "how many (exits|doors|ways out) (are there|was that|were there|is that)"
          - "((what|which) (exits|doors) are there|(where|which way[s]) can (we|I) go) <here>"
      # Or it would be "next", and leaving the game.
      - {sentences: [next exit], metadata: {typed: true, cost: -0.1}}
  go:
    topic: exploring
    about: Takes an exit, by its compass point or by what marks it. Going carefully spots traps, and takes longer.
    examples: [go north, take the door, go down the stairs, go east carefully]
    card: 1
    moments: [delve]
    data:
      - sentences:
          - "<explorers> [{care:careful}] (<goes>|try|explore) [on] [to the] {compass:direction} [{care:careful}]"
          - "{compass:direction}"
          - "<explorers> (take[s]|use[s]|try|open[s]|<goes> through) the {compass:direction} (exit|way|one|{mark}) [{care:careful}]"
          - "<explorers> (take[s]|use[s]|try|open[s]|enter[s]|cross[es]|follow[s]|climb[s]|[<goes>] (through|across|over|along|into)) [the] {mark} [[to the] {compass:direction}|{slope}] [{care:careful}]"
          - "<explorers> <goes> [back] {slope} [the {mark}] [{care:careful}]"
      - sentences:
          - "<explorers> (<goes>|turn[s]) [to the] {hand:turn}"
          - "<explorers> (take[s]|try|open[s]|<goes> (through|down)) the ({hand:turn} (way|one|exit|{mark})|(way|one|exit|{mark}) (on|to) the {hand:turn})"
          - "({slope}|onward[s] through) the {mark}"
      - sentences:
          - "<explorers> (open[s]|take[s]|try|[<goes>] through) the ({compass:direction} {mark}|{mark}|{phrase:_} {mark}) and (go[es]|head[s]|step[s]|walk[s]) (in|through) [first]"
          - "<explorers> (escape[s]|flee[s]|bolt[s]) ([to the] {compass:direction}|(through|down|up|by) the ({compass:direction} {mark}|{mark}))"
        metadata: {typed: true, cost: 0.3}
      - sentences:
          - "(<explorers> (<goes>|try)|(take|lead) us) (somewhere|a way|a door|the way|the door) (new|we haven't (been|explored|tried) [yet])"
        slots: {untried: true}
      - sentences: ["<explorers> <goes> downstairs"]
        slots: {slope: down}
      - sentences: ["<explorers> <goes> upstairs"]
        slots: {slope: up}
      - sentences: ["<explorers> (go[es] (deeper|forward|onward[s]|to the next room)|keep[s] going|press[es] on)"]
      - sentences: ["[go] {compass_letter:direction}"]
        metadata: {typed: true}
  go_back:
    topic: exploring
    about: Retraces one step. In a fight, that is running away.
    examples: [go back]
    card: 1
    once: true
    data:
      - sentences:
          - "<explorers> (<goes>|turn[s]) back [the way we came|a room|to the (last|previous) room]"
          - "<explorers> retrace[s] (our|their) steps"
      - sentences: ["[we [all]] (run away [run away]|retreat|flee|fall back)"]
        metadata: {cost: 0.1}
  go_to:
    topic: exploring
    about: Goes back to a room that you have seen.
    examples: [go back to the entrance]
    data:
      - sentences: ["(<explorers> (<goes>|return[s])|(take|lead) us) [back] to the ({known_room:room}|entrance)"]
  search:
    topic: exploring
    about: Finds traps and hidden things, and takes time.
    examples: [search, Alice searches for traps]
    card: 1
    moments: [delve]
    data:
      - sentences:
          - "[(we|I|they|{allies:who}) <will>] search[es|ing] [<this_room>] [for (traps|treasure|loot|secrets|anything hidden)]"
          - "[(we|I|they|{allies:who}) <will>] (look[s]|check[s]) [<this_room>] for (traps|a trap|treasure|loot|secrets)"
        metadata: {cost: 0.1}
      - sentences:
          - "[(are|is) there] (any|a) (secret (door[s]|passage[s])|trap[s]|hidden (door[s]|treasure)|loot) <here>"
          - "[(we|I|they|{allies:who}) <will>] (search[es]|look[s]|check[s]) [<this_room>] for [a|any] (secret|hidden) (door[s]|passage[s]|things)"
          - "[(we|I|they|{allies:who}) <will>] (loot[s]|search[es]) the (bodies|body|corpses|dead)"
        metadata: {cost: 0.1}
      - sentences: ["[we|{allies:who}] search[es] the {phrase:_}"]
        metadata: {typed: true}
  avoid_trap:
    topic: exploring
    about: Deals with a trap at once, on a check. One that has been found needs none.
    examples: [avoid the trap, Alice disarms the trap]
    data:
      - sentences:
          - "[(we|I|{allies:who}) <will>] (avoid[s]|disarm[s]|disable[s]|jam[s]|(step[s]|go[es]|edge[s]) (around|round|over|past)|jump[s] [over]) the trap"
  take:
    topic: exploring
    about: Picks up something in the room. Unless you say who, the least burdened carries it.
    examples: [take everything, take the idol]
    card: 1
    data:
      - sentences:
          - "[we <will>|I] <grabs> [the|that|a|an] {sight:thing}"
          - "{ally:who} <will> <grabs> [the|that|a|an] {in_sight:thing}"
          - "[we <will>] ((take|grab) it|pick it up)"
        metadata: {cost: -0.1}
      - sentences: ["[(we|{ally:who}) <will>] <grabs> (everything|it all|them [all|both]|both|the lot|all of it)", "(take all|[we <will>] <grabs> [all] the (treasure|loot))"]
        slots: {every: true}
      - sentences: ["we 'll have (all of (that|it)|the lot)", "[we <will>] <grabs> (all of that|all that|the (gold|valuables))"]
        slots: {every: true}
        metadata: {typed: true, cost: 0.2}
      - sentences: ["(take|grab|pick up) the {phrase:thing}"]
        metadata: {typed: true}
  examine:
    topic: exploring
    about: Says what a find does, or what it is worth.
    examples: [examine the idol]
    data:
      - sentences:
          - "(examine|inspect|look at) the ({sight:thing}|{offering:thing})"
          - "(what (does the {offering:thing} do|(is|'s) the {sight:thing} worth)|how much is the {sight:thing} worth)"
        metadata: {cost: 0.1}
  talk:
    topic: exploring
    about: Asks a person, or monsters, what they want.
    examples: [talk to them]
    card: 1
    mood: any
    data:
      - sentences:
          - "<explorers> (talk[s]|speak[s]|parley[s]) (to|with) {listener:with}"
          - "([ask] what (do|does) ({listener:with}|they|he|she) want|ask {listener:with} what (they|he|she) want[s]|[we] (talk|parley))"
  offer:
    topic: exploring
    about: Gives a person what they want, or buys off monsters with treasure.
    examples: [bribe them, give them the rope]
    data:
      - sentences:
          - "<explorers> (give[s]|offer[s]|hand[s]) ({listener:with} the {offering:thing}|the {offering:thing} to {listener:with})"
          - "<explorers> (bribe[s]|pay[s] off) {listener:with} [with the {offering:thing}]"
        metadata: {cost: 0.1}
  explored:
    topic: exploring
    about: Lists the rooms seen, and where there are exits left to try.
    examples: [where have we been]
    data:
      - sentences:
          - "(where|(what|which) rooms) (have|haven't) we (been [to|in]|explored|visited|seen) [so far|yet|already]"
          - "(<tell_me> the map|what (is|'s) left to explore|what have we explored)"
  untried:
    topic: exploring
    about: Says which way you have not been.
    examples: [which way is untried]
    data:
      - sentences:
          - "(which|what) (way[s]|door[s]|exit[s]|direction[s]) ((is|are|'s) [still] (untried|unexplored|new|left [to (try|explore)])|(haven't we|have we not|didn't we) (tried|try|been|gone|go|taken|explored) [yet])"
          - "(where (have we not|haven't we) (gone|tried|looked) [yet]|[are there] any ((untried|unexplored) (ways|exits|doors|rooms) [left]|[ways|exits|doors|rooms] we ('ve not|haven't|have not) (tried|explored) [yet])|(which way|where) (now|next))"
  leave_dungeon:
    topic: exploring
    about: Takes the party out, with the checks that the rules ask for, and sums up the delve.
    examples: [lead us out, leave the dungeon]
    card: 1
    moments: [delve]
    once: true
    data:
      - sentences:
          - "(lead|take|get|guide) us (out [of (here|(the|this) dungeon)]|home|[back] to the (exit|surface))"
          - "<explorers> ((take[s]|find[s]) the way out|get[s] out of here)"
        slots: {guided: true}
      - sentences:
          - "[<we>] <will> (leave[s]|leaving|exit[s|ing]|(get[s|ting]|head[s|ing]|go[es]|climb[s]|make[s] (our|their) way) out of|escape[s]) [the|this] dungeon"
          - "[<we>] <will> (head[s|ing]|go[es]|return[s]) (home|[back] to (town|the surface)|for the exit)"
  wandering_monster:
    before: invent_name
    topic: referee
    about: Adds monsters that suit the party, with their reaction.
    examples: [wandering monster]
    data:
      - sentences: ["[(give (me|us)|add|send [in]|bring (in|on)|generate|pick) a|a] (wandering|random) monster"]
        metadata: {cost: -0.1}

replies:
  run_on_from_fight: Do you mean to run on past them, out of the fight?
  abandoned: "You abandon {name}. Undo brings it back."
  new_dungeon: "This is {name}. {about} Deep inside lies the {prize}."
  how_to_delve: {normal: "You can say: go {direction}, search, or lead us out."}
  party_needed: {normal: "To play it, say: new character. Or just say: go {direction}."}
  room: "You are in the {name}, {look}."
  back_in: "You are back in the {name}."
  things_here: "You see {what}."
  exits: "Exits: {ways:semicolons}."
  way_out_here: {normal: The way out is here too.}
  room_entered: "The {name}, {look}."
  ways_on: "Onward: {ways:or}."
  dead_end: Dead end.
  way_home: "The way out is {rooms:room} away, starting {direction}. To go, say: lead us out."
  ways_barred: "You have blocked {marks:the}."
  untried_here: "You have not been {ways:or}."
  untried_from: "The nearest untried way is from the {room}. Start {direction}."
  scenery_changed: "You have {state} the {thing}."
  your_choices: {last: true, normal: "Fight, talk, sneak, or try anything."}
  kept_out: "Something tries the {mark}, and gives up."
  passes_by: It passes by, out of sight.
  monsters_are: "{who} {condition}."
  all_of_kind_are: "the {kind:plural} are"
  these_are: "{who} {who:is}"
  has_opening: {normal: You have the advantage.}
  shut_behind: "You shut the {mark} behind you."
  unnoticed: You are unnoticed, and can slip by or strike first.
  got_away: You get clear.
  pursued: "Hard on your heels: {what}."
  chased_into: "You are chased into the {room}."
  snatched: "{who} is too quick for {guard}, and that means a fight."
  snatch_foiled: "{who} grabs for it, but {guard} bars the way."
  explored: "You have seen {rooms:the}. You are in the {here}."
  monsters_wait: "You left monsters in {rooms:the}."
  untried: "There are ways still to try from {rooms:the}."
  all_explored: That is every room.
  bearing: "The {prize} is {rooms:room} away, starting {direction}."
  only_looking: Nobody is on their feet, so this is only a look at what lay ahead.
  lair: "{what} {what:is} here, {doing}."
  guarded: "{what} {what:is} on guard here."
  wanderers: "You meet {what}."
  still_here: "Still in the {room}: {what}."
  still_hostile: "Still in the {room}, and hostile: {what}."
  met_hostile: The reaction is hostile.
  met_neutral: The reaction is neutral.
  fight_or_flee: {last: true, normal: "Roll initiative, or go back."}
  talk_or_pass: {last: true, normal: "You can talk, fight or move along."}
  hands_off: {last: true, normal: Taking anything will start a fight.}
  treasure_left: "Nobody is carrying {what:the}, left in the {room}."
  how_to_fight: {last: true, normal: "In a fight, tell me each attack, theirs too, as in: {attackers} {who}."}
  running: You run for it.
  snatching: You make a grab for it.
  monsters_object: That starts a fight.
  monster_asks: "{who} wants {wants}. You could offer some, persuade, bluff or threaten."
  monster_craves: "{who} can't talk, but is after {wants}."
  past_talking: It is too late for talk. Fight, or go back.
  monsters_terms: "You may pass if you touch nothing. A piece of treasure would clear the room. To pay, say: bribe them."
  bribed: "You hand over the {what}, and see the last of {who}."
  person_here: "{name}, {role}, is here."
  try_talking: {last: true, normal: "You can say: talk to {name}."}
  try_giving: {last: true, normal: "You can say: give {name} the {what}."}
  person_wants: "{name} wants {what}, {why}."
  want_lies: "{name} thinks it is in the {room}."
  person_helped: "{name} is delighted, and sets down {gift} for you to take."
  person_warns: "{name} tells you how to pass the traps in {rooms:the}."
  person_content: "{name} thanks you again."
  trap_found: "You spot the {trap}, and can keep clear of it."
  trap_known: "Mind the {trap}."
  trap_disarmed: "{who} makes the {trap} safe."
  trap_springs: "{springs}"
  trap_dodged: "{who} leaps clear."
  searched_before: You have searched here, and there is no more to find.
  found: "You find {what}."
  found_nothing: You find nothing hidden.
  found_nothing_yet: You find nothing so far. You can search again.
  takes_thing: "{who} takes the {what}."
  left_lying: "The {what} stays where it is."
  thing_worth: "It is worth {gold} gold."
  ordinary: "There is nothing special about the {what}."
  prize_taken: {normal: "Now get it home. When you are ready, say: lead us out."}
  heading_out: {brief: You head out., normal: "You head out through {rooms:the}."}
  way_clear: The way is clear.
  slip_by: You slip by.
  came_out: "You are out of {name}, having seen {rooms}."
  came_out_alive: "Home alive: {who}."
  lost_below: "Lost: {who}."
  hauled: "You carried out {what:the}, worth {gold} gold."
  hauled_nothing: You carried out no treasure.
  prize_missed: "The {prize} stays below."
  nobody_came_out: "Nobody walks out of {name}, so no treasure counts. You saw {rooms}."
  nothing_yet: "Nothing has happened yet. You can say: new dungeon."
  delve_so_far: "You are in the {room}, in {name}, and have seen {rooms:room}."
  treasure_so_far: "You are carrying {what:the}."
  prize_sought: "You came for the {prize}."
  person_waits: "{name}, in the {room}, wants {what}."
  unsound_exits: the dungeon leads to a room that it does not have
  unsound_theme: I don't know the dungeon's theme
  way_back: "{direction}, the way you came"
  way_to: "{direction}, {mark} to the {room}"
  way_untried: "{direction}, {mark}"
  sloping: "{mark} {slope}"
  on_the_level: "{mark}"
  nobody_on_their_feet: Nobody is on their feet to do that.
  nobody_to_delve: Make a character first.
  all_attack: "the {kind:plural} attack"
  one_attacks: "the {kind} attacks"
  only_these_here: "There is no {wanted} here, only {things}."
  a_way: way
  a_way_on: way on
  no_such_exit: "You see no {wanted:words} from here. You can go {ways:or}."
  which_way: "{ways:or}?"
  all_rooms: "all {seen} of its rooms"
  some_rooms: "{seen} of its {rooms} rooms"
  no_such_bribe: "Only treasure from this dungeon will do. You have {things:the}."
  no_bribe_yet: Only treasure from this dungeon will do. You have none yet.
  nothing_to_take: There is nothing here to take.
  not_here: "There is no {thing} here."
  taken_already: "{who} has the {item} already."
  fleeing_is_for_the_table: "Whether you get away is for the table. If you do, say: remove the monsters, and end combat."
  nowhere_back: "This is where you came in. To leave, say: lead us out."
  room_not_found: "You have not found any {said}."
  in_room_already: "You are in the {room} already."
  nobody_to_listen: There is nobody here to listen.
  nobody_has_it: "Nobody has the {item}."
  wants_nothing: "{name} wants nothing more."
  wants_something_else: "{name} only wants the {wants}."
  too_late_for_gifts: It is too late for gifts.
  no_dungeon: "There is no dungeon of mine here. To make one, say: new dungeon."
  no_trap: There is no sign of a trap here.
