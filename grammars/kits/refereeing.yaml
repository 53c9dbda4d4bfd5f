language: en

expansion_rules:
  # Unlike <will>, it has no "has" or "should", which tell stories and make plans.
  sets_out: >-
    [is|are|am|'m|'re|'s|(is|are|am|'s|'m|'re) (going to|trying to|going to try (to|and))|will|'ll|(would|'d) like to|
    want[s] to|[will|'ll|want[s] to] (try|tries|attempt[s]) (to|and)|decide[s] to|(has|have) a go at|start[s] [to]|now|then|also]
  manner: "[carefully|quietly|slowly|gently|loudly|silently|stealthily|boldly|bravely|cautiously|secretly|all|both]"
  introduced: >-
    ((this is|it 's|I 'm|I am) {named_ally:who} [here] [and] I|{named_ally:who} [here] (I|he|she)|
    ([I 'll] have|get|send|I ('d|would) like|I want) ({named_ally:who}|{party:who}) [to]|
    ({named_ally:who} 's|our|the|my) (plan|idea|move) is [to|we]|(while|as|when) {occasion:_} {doers:who}|{doers:who} in {occasion:_})
  # These are asked about first, as plans are.
  musing: "(what if|is there (any|a) way|maybe|perhaps|suppose|I (say|reckon|think|bet|guess)|do you think)"
  whose: "(the|a|an|some|his|her|my|their|our|its|that)"
  whom: "(them|him|her|it|[the] ({kind:_}|{kinds:_}|{person_here:_}))"
  toward: >-
    (at|on|onto|in|into|to|with|using|over|under|behind|past|across|through|from|of|for|against|around|about|
    toward[s]|between|by|like|as|up|down|off|out|away|open|shut|back|ahead)

lists:
  # Typed, a reader takes any words after the verb. Aloud, they are those of the room, the party and this list.
  attempt: {wildcard: true, reader: attempt, spoken: "{verb}", repeats: "{attempt_word}"}
  plain_attempt: {wildcard: true, reader: plain_attempt, spoken: "{verb} [<toward>] the ({kind}|door)"}
  # With nobody named, fewer verbs are listened for: any word may begin a line.
  order:
    wildcard: true
    reader: attempt
    spoken: >-
      (hide|sneak|listen|scout|bluff|distract|scare|persuade|throw|wedge|block|barricade|light|climb|burn|examine|
      look at|push|ask|use)
    repeats: "{attempt_word}"
  urgent: {wildcard: true, reader: urgent, spoken: "(sneak|hide)"}
  unknown_deed: {wildcard: true, reader: unknown_deed, spoken: bluff}
  attempt_word:
    values:
      - "[<toward>] [<whose>] {attempt_noun}"
      - "<toward>"
      - "(to|and) {purpose_verb}"
      - "[that] (we (are|'re)|I (am|'m)|(he|she|it|there) (is|'s)) [a|an|the] {pretence}"
      - "(on fire|to be [a|an|the] {pretence}|to (let us (pass|go|through)|leave|go away|surrender|back off))"
  about_person: {wildcard: true, reader: about_person, spoken: is he hurt}
  to_person: {wildcard: true, reader: to_person, spoken: "{person_here} who are you"}
  occasion: {wildcard: true, reader: occasion, spoken: they argue}
  doers: {wildcard: true, spoken: "({doer}|{party})", repeats: "(and|,) {named_ally}"}
  doer:
    values: ["{named_ally:value}", {in: I, out: {pronoun: i, side: party}}, {in: (he|she), out: {pronoun: he}},
      "{stranger:name}"]
  looked_at:
    values: ["[(behind|through|at)] (the|that|this|those|these) ({scenery:words}|{in_sight:words}|{exit_mark:words}|{phrase:words})"]
  # The answers to "to distract them, or trip them?". They win over the commands that have the same words.
  attempt_goal:
    values:
      - in: "[no] [(he|she|I|we|{character:_}) (want[s]|(is|are|'s|'m|'re) trying|meant|mean[s])] [just] [to] {goal_word:value}"
        metadata: {cost: -2}
  goal_word:
    values:
      - {out: distract, in: "((distract|lure|draw|blind) [<whom>] [away|off]|[as|for] [a] (distraction|diversion)|distracting [<whom>]|(make|so) (<whom>|they|he) look[s] away)"}
      - {out: hurt, in: "((hurt|hit|harm|injure|kill|damage|poison|attack|crush) [<whom>]|hurting [<whom>]|do damage)"}
      - {out: trip, in: "((trip|tripping|trap|snare) [<whom>] [up]|(make|so) (<whom>|they|he) (slip|fall|trip)[s] [over]|slow <whom> down)"}
      - {out: hold, in: "(hold|holding|grab|pin|restrain|tie|catch) [<whom>] [down|still|up]"}
      - {out: disarm, in: "disarm [<whom>]"}
      - {out: frighten, in: "((frighten|scare|scaring|frightening|intimidate|threaten) [<whom>] [off|away]|drive <whom> (off|back|away))"}
      - {out: fool, in: "((fool|trick|bluff|deceive|fooling|lie to) [<whom>]|[as] a (bluff|trick|lie))"}
      - {out: win, in: "(win [<whom>] over|(persuade|befriend|calm|convince|charm) [<whom>] [down]|make friends)"}
      - {out: bribe, in: "(buy [<whom>] off|(bribe|pay|feed) [<whom>]|[as] (a bribe|an offer|a gift))"}
      - {out: ask, in: "(question|ask) [<whom>]"}
      - {out: tend, in: "(dress (a|the) wound|bandage|first aid)"}
      - {out: break, in: "(break [or shift]|shift|move|smash) [it]"}
      - {out: listen, in: "(listen|listening|scout)"}
      - {out: climb, in: "(climb|climbing|jump)"}
      - {out: make, in: "make (something|it|one)"}
      - {out: light, in: "(see to the light|[for] light)"}
      - {out: force, in: "[by|with] force"}
      - {out: stealth, in: "[by|with] (stealth|agility)"}
      - {out: wits, in: "[by|with] wits"}
      - {out: talk, in: "[by|with] talk"}
      - {out: hide, in: "(hide|hiding|(sneak|slip|get) (past|by|away) [<whom>]|sneak|escape|(take|for) cover|get out of sight)"}
      - {out: block, in: "((block|blocking|bar|barricade) [the (way|door)|it|<whom>]|keep <whom> out)"}
      - {out: take, in: "(take|steal|taking|get) [it|something|the {in_sight:_}]"}
      - {out: help, in: "(to help|(help|helping|protect|save|rescue) (him|her|a friend|{character:_}))"}
      - {out: open, in: "(open [it|the door]|get (through|it open))"}
      - {out: burn, in: "(burn [it]|light it|start a fire|set (it on fire|fire to it))"}
      - {out: search, in: "(search|searching|look|find (something|out)|look for something)"}
      - {out: nothing, in: "(nothing [more|else]|for its own sake|for fun|no reason|(put|leave|stash|hide) it (there|away))"}
      - {out: first, in: "(the (first [one]|former)|first one)"}
      - {out: second, in: "(the (second|middle) [one]|second one)"}
      - {out: third, in: "(the third [one]|third one)"}
      - {out: last, in: "(the (last [one]|latter)|last one)"}
  purpose_verb:
    values: [distract, scare, lure, trip, block, hide, hides, climb, climbs, steal, steals, throw, throws, light, lights,
      wave, waves, listen, listens, look, looks]
  pretence:
    values: [friends, friendly, lost, inspector, inspectors, guards, wizard, king, god, ghost, dragon, merchants, dead]
  attempt_noun:
    values:
      - "({kind}|{kinds}|{numbered}|{character}|{person_here}|{person_wish}|{carried}|{in_sight}|{exit_mark}|{scenery}|{compass})"
      - (them|him|her|it|monster[s]|guard[s]|door|doorway|lock|keyhole|trap[s]|way|exit|room|corner|wall[s]|floor|ceiling|shadows)
      - (rock[s]|stone[s]|sand|dirt|dust|bone[s]|torch|rope|oil|food|gold|coin[s]|treasure|key|sword|dagger|shield|cloak|fire)
      - (face|eyes|head|legs|feet|wound[s]|song|lullaby|joke|story|noise|deal|distraction|table|chair|barrel|chest|statue)

intents:
  attempt:
    before: explored
    topic: exploring
    about: Tries anything, on monsters, people or the room. With no referee, a success lasts and a failure costs.
    examples: [Alice bluffs the ogre, Alice hides, Bob throws the rope at the ogre, Alice wedges the door,
      Bob listens at the door, Alice lights a torch, Bob scares them with the torch, Alice scouts ahead,
      Bob distracts them, Alice climbs the wall, Bob examines the floor]
    moments: [delve, fight]
    data:
      # Dear enough that any other command is tried first, by its gist or with one new word.
      - sentences: ["{doers:who} <sets_out> <manner> {own_attempt:with} [{hows:with}]"]
        metadata: {cost: 19}
      - sentences: ["[(try|attempt) to|keep] [carefully|quietly|slowly] {own_order:with} [{hows:with}]"]
        metadata: {cost: 19.1}
      - sentences:
          - "(<introduced> <sets_out>|(how|what) about [{doers:who}]|why (don't|doesn't) {doers:who}|try [and]|(meanwhile|hear me out|here 's (the|my|an) (plan|idea)|new plan|(the|our|my) plan is|I (have|'ve got) an idea) {doers:who} <sets_out>|(does|do) {named_ally:who}|(shh|shush|hush|quiet) {doers:who}|any chance {doers:who} (can|could)|somebody|someone|{doers:who} (try|tries|keep[s])) <manner> {own_attempt:with}"
          - "(<musing> {doers:who} [could|can|should]|{doers:who} (could|should|might)|shall {doers:who}) [try [to]] <manner> {own_attempt:with}"
          - "to {own_order:with}"
          - "{doers:who} (need[s] to|(has|have|'ve got) to|can) <manner> {own_attempt:with}"
        metadata: {typed: true, cost: 19.2}
      - sentences:
          - "(what (does|do|'s|is)|how (does|do)) {looked_at:with} (look like|look|say|do) [up close]"
          - "((what (is|'s)|is there anything|anything) [written|carved|painted|hidden|hiding|stuck|else] (in|inside|under|behind|on|about)|tell (me|us) [more] about|describe) {looked_at:with}"
          - "(who (is|'s) {looked_at:with} [meant to be|supposed to be] of|what (is|'s) the (picture|writing|design|pattern|inscription) on {looked_at:with})"
        slots: {verb: study, addressed: true}
        metadata: {typed: true, cost: 7}
      - sentences: ["{doers:who} <sets_out> pick[s] ({person_here:words}|[the] {kind:words}) 's pocket[s]"]
        slots: {verb: steal}
      - sentences: ["(somebody|someone) (heal|help|save|patch up) {character:words}"]
        slots: {verb: tend}
        metadata: {typed: true, cost: 7}
      - sentences: ["(can|do) (we|I) hear anything [{looked_at:with}|(behind|through) it]", "what (can|do) (we|I) hear", "can (we|I) (hear|make out) what (they 're|they are|it 's|he 's) saying"]
        slots: {verb: listen, addressed: true}
        metadata: {typed: true, cost: 7}
      - sentences: ["([wait] (truce|parley|peace)|don't (kill|hurt) us)", "[wait] we (give up|surrender|come in peace|mean (you no|no) harm|(just|only) want to talk) [don't (kill|hurt) us]"]
        slots: {verb: persuade}
        metadata: {typed: true, cost: 6}
      - sentences: ["(get|pour) (a|the) [healing] potion (down|into) {character:words}", "{doers:who} <sets_out> (feed[s]|pour[s]) (a|the) [healing] potion (to|down|into) {character:words}"]
        slots: {verb: use, words: potion}
        metadata: {typed: true, cost: 6}
      # With no referee, these are more than a check.
      - sentences: ["([{doers:who} <sets_out> <manner>] {own_urgent:with} [{hows:with}]|{own_aside:with})"]
        metadata: {typed: true, cost: -0.5}
      - sentences: ["({doers:who}|<introduced>) <sets_out> <manner> {own_unknown:with}"]
        metadata: {typed: true, cost: 70}
      - sentences: ["(<musing> {named_ally:who} (could|can|should)|{named_ally:who} (could|should)) {own_unknown:with}"]
        metadata: {typed: true, cost: 70.2}
      - sentences: ["[try|keep] {own_unknown:with}"]
        metadata: {typed: true, cost: 70.1}
      # Or it would be a check with no consequence.
      - sentences: ["({doers:who} (tries|try|attempt[s]|<be> trying) to <manner> ({own_attempt:with}|{own_unknown:with}) [{hows:with}]|{own_address:with})"]
        metadata: {typed: true, cost: 9}
      # At a refereed table it is the last resort.
      - sentences: ["{named_ally:who} {plain_attempt:with} [{hows:with}]"]
        metadata: {cost: 60}
  fight_them:
    before: next_turn
    topic: fights
    about: Starts a fight. In one, everyone who has still to act attacks.
    examples: [fight them]
    remark: report
    once: true
    data:
      - sentences:
          - "[we [all] [will|'ll]] (fight|attack|charge|rush|kill|get|take on) (them [all]|[all] the (monsters|enemies))"
          - "[we [all] [will|'ll]] (fight [it|him|her|[the] {kinds:_}|back|on]|keep (fighting|attacking)|stand and fight|another round [everyone])"
          - "(we [will|'ll] (attack|charge|fight the {kind:_})|charge|all out attack)"
        metadata: {cost: 0.3}
  wait:
    topic: fights
    about: Gives up a turn, or lets time pass in a dungeon.
    examples: [we do nothing]
    data:
      - sentences:
          - "(we|{named_ally:who}) <sets_out> ((do|does) nothing|wait[s] [and see[s]|here]|(hold|hang|stay|stand)[s] (back|still|put)|(stand|hold)[s] (our|his|her) ground) [this (round|turn)|for now]"
        metadata: {cost: 0.2}
  set_referee:
    before: invent_name
    topic: referee
    about: Says who judges attempts and moves the monsters.
    examples: [you be the referee, we have a referee]
    mood: any
    data:
      - sentences:
          - "(we (have|'ve got|have got) (a|our own)|I (am|'m|'ll be|will be) the) (referee|game master|dungeon master|gm|dm)"
          - "(stop refereeing|I 'll referee)"
        slots: {own: true}
      - sentences:
          - "([you] be|you (are|'re)) (the|our) (referee|game master|dungeon master|gm|dm)"
          - "(we (have no|don't have a) (referee|game master|dungeon master|gm|dm)|you referee|referee for us)"
        slots: {own: false}
  status:
    data:
      - sentences: ["is {anyone:targets} still (on (his|her|its) feet|standing|conscious)"]
        metadata: {typed: true, cost: 0.3}
  party_status:
    data:
      - sentences: ["how (is|'s) (everybody|everyone) 's health"]
        metadata: {typed: true, cost: 0.3}
  who_has:
    data:
      - sentences: ["(do we still have|have we still got|who (is|'s) holding) (the|a|our) {known_item:item}"]
        metadata: {typed: true, cost: 0.3}
  enemies:
    data:
      - sentences: ["(what are they armed with|how (tough|strong|dangerous) (are they|is it))"]
        metadata: {typed: true}
  exits:
    data:
      - sentences: ["(how do we get (out|back [to the entrance])|(where is|where 's|which way is) (out|the (way out|entrance)))"]
        slots: {home: true}
  go_back:
    remark: report
    data:
      - sentences:
          - "[we [all] [will|'ll]] <manner> (back (away|off|out|up)|withdraw|pull back|run for (it|our lives)|make a run for it|leg it|scarper) [slowly|quietly|carefully] [of (here|the room)|the way we came|(to|toward[s]|through) the (door|exit)]"
          - "([nope|no] [nope] [nope] we ('re|are) (running|out of here|off)|(we|everyone|everybody) [all] run[s]|run|runs [away|for it]|back the way we came)"
        metadata: {cost: 0.2}

replies:
  unsure_of_fight_them: Do you want to fight?
  unsure_of_go_back: Do you want to go back?
  own_referee: "Your referee judges attempts and moves the monsters. I roll."
  my_refereeing: "I will judge attempts and move the monsters."
  by_what_means: "How: by force, stealth, wits or talk?"
  to_what_end: "Is that {goals:or}?"
  so_as_them: them
  so_as_it: it
  so_as_something: something
  so_as_distract: "to distract {whom}"
  so_as_hurt: "to hurt {whom}"
  so_as_trip: "to trip {whom}"
  so_as_hold: "to hold {whom}"
  so_as_disarm: "to disarm {whom}"
  so_as_frighten: "to frighten {whom}"
  so_as_fool: "to fool {whom}"
  so_as_win: "to win {whom} over"
  so_as_hide: to hide
  so_as_block: to block the way
  so_as_take: "to take {what}"
  so_as_help: "to help {friend}"
  so_as_open: to get it open
  so_as_burn: to start a fire
  so_as_search: to search
  so_as_bribe: "to buy {whom} off"
  so_as_ask: "to question {whom}"
  so_as_tend: to dress a wound
  so_as_break: to break or shift it
  so_as_listen: to listen
  so_as_climb: to climb
  so_as_make: to make something
  so_as_light: to see to the light
  so_as_a_friend: a friend
  no_attempt: I didn't understand that.
  so_as_nothing: for its own sake
  one_at_a_time: "Say {who}'s part next."
  cut_short: That sounded cut short. Say it again.
  is_that_an_attempt: Is that something you try in the game?
  shall_they_try: "Shall {who} try {aim}?"
  attempt_takes_no_modifier: An attempt takes no modifier. You can give it advantage or disadvantage.
  attempt_works: "{who} succeeds."
  attempt_fails: "{who} fails."
  attempt_fails_to: "{who} fails to {aim}."
  attempt_works_to: "{who} manages to {aim}."
  using: "Using the {what}, {result}"
  the_thing: "the {what}"
  the_kind: "the {kind:plural}"
  aim_hurt: "hurt {what}"
  aim_distracted: "distract {what}"
  aim_fooled: "convince {what}"
  aim_frightened: "frighten {what}"
  aim_held: "hold {what}"
  aim_won_over: "win {what} over"
  aim_blocked: block the way
  aim_slipped_past: "evade {what}"
  aim_opened: find anything
  aim_learned: learn anything
  aim_healed: dress the wound
  aim_lit: make a light
  aim_emboldened: help
  aim_hide: get out of sight
  aim_rob: "rob {what}"
  aim_steal: "steal {what}"
  aim_disarm: "disarm {what}"
  aim_tame: "calm {what}"
  aim_bribe: "buy {what} off"
  aim_blind: "blind {what}"
  aim_snare: "trip {what} up"
  aim_throw: "hit {what}"
  aim_burn: "burn {what}"
  aim_shove: "shift {what}"
  aim_smash: "break {what}"
  aim_cut: "cut {what}"
  aim_unlock: "pry {what} open"
  aim_tinker: "work {what}"
  aim_climb: "climb {what}"
  aim_climb_up: climb up
  aim_make: "make {what}"
  easily_done: "{who} does that easily. Nothing comes of it."
  weapon_ready: "{who} is ready."
  now_disarmed: "{who} disarmed."
  made_thing: "{who} makes {what}."
  paid: "That costs {price}."
  door_is_open: "There is no need: the {mark} is not locked. You can say: go {direction}."
  it_wants: {normal: "{kind:plural} love {wants}."}
  it_fears: {normal: "{kind:plural} fear {fears}."}
  nature: "{kind} wants {wants}, and fears {fears}."
  now_asleep: "{who} asleep."
  now_distracted: "{who} distracted."
  now_fooled: "{who} fooled, and will let you pass."
  now_restrained: "{who} held fast."
  now_frightened: "{who} frightened, and will keep away."
  now_friendly: "{who} won over."
  emboldened: "{who} will have advantage on the next try."
  moving_unseen: You will come on the next room unseen.
  way_blocked: "The {mark} is blocked. No monster can follow."
  ready_to_shut: "The {mark} is ready to shut behind you. Go {direction}, and nothing can follow."
  lit: It is bright now. Seeing is easier, and hiding harder.
  lit_already: You have a light already.
  doused: The light is out.
  item_gone: "That uses up the {what}."
  read_it_out: "To cast it, say: {who} reads the scroll."
  say_who_gets_it: "To whom? Say: {who} gives the {item} to, and then the name."
  item_given: "You part with the {what}."
  item_lies: "The {what} lies on the floor."
  makes_do: "There is no {thing} here, so you make do."
  no_harm_done: No harm is done.
  mood_sours: The mood turns hostile.
  made_noise: It makes a racket.
  lost_time: It wastes time.
  wise_to_it: "{who} will not fall for that again. Try another way."
  nothing_to_offer: "{who} wants {wants}, and you have none to offer."
  nobody_carries_one: "Nobody has any {item}."
  nobody_to_try_it_on: There is nobody here to try that on.
  pockets_picked: "{who} has nothing worth taking."
  not_locked: "Nothing here is locked."
  will_not_burn: "The {thing} will not burn."
  will_not_move: "The {thing} will not move."
  scenery_spent: "You have {state} the {thing} already."
  scenery_uses: {normal: "Good for {uses:or}."}
  good_for_fuel: burning
  good_for_heavy: toppling
  good_for_high: climbing
  good_for_cover: hiding behind
  good_for_binds: tying things
  good_for_dust: throwing in eyes
  good_for_slick: making a floor slick
  good_for_noise: making a noise
  good_for_food: bait
  good_for_drop: pushing something into
  trap_sprung_safely: "{springs} Nobody is near it, and the trap is spent."
  tended_already: "{who}'s wounds have been dressed already."
  not_hurt: "{who} is not hurt."
  beyond: "To the {direction}: {what}."
  quiet_beyond: "It is quiet to the {ways}."
  somebody: somebody muttering
  uses_oddity: "{who} uses the {item}."
  save_it_for_monsters: "The {item} needs a monster to work on."
  knows_guard: "{name} says the {prize} is guarded by {what}, afraid of {fears}."
  knows_no_guard: "{name} says nothing guards the {prize} now."
  knows_nothing_of: "{name} knows nothing of any {topic}."
  knows_exit: "{name} says the way out is {rooms:room} away, starting {direction}."
  knows_traps: "{name} knows of {count:trap}, and would show a friend."
  knows_no_traps: "{name} knows of no traps."
  knows_beyond: "{name} has been listening."
  person_is: "This is {name}, {role}."
  person_says: "{name} says: {text}"
  person_on_health: "{name} is tired and hungry, but not hurt."
  person_on_trust: "{name} seems honest enough."
  person_on_others: "{name} has met nobody else down here but monsters."
  person_carries: "{name} has {gift}, and would swap it for {wants}."
  person_carries_nothing: "{name} has nothing else worth having."
  person_greets: "{name}, {role}, is glad to see a friendly face."
  person_on_farewell: "{name} wishes you luck."
  person_calmed: "{name} calms down, and trusts you."
  person_tended: "{name} feels much better, and trusts you."
  person_fed: "{name} finishes the {what} gratefully."
  person_gifted: "{name} accepts the {what} gratefully."
  person_bought: "{name} agrees to the bargain."
  person_won: "{name} warms to you."
  person_is_friend: "{name} is on your side already."
  person_stays: "{name} dares not leave this room, or fight."
  person_fooled: "{name} believes every word."
  person_cowed: "{name} trembles, and talks."
  person_distracted: "{name} looks the other way."
  person_unaware: "{name} does not notice you."
  person_tied: "{name} is held fast, and talks."
  person_is_free: "{name} is not tied up."
  person_untied: "{name} is free, and grateful."
  person_shrugs: "{name} can't say, but knows about the monsters, the traps and the way."
  knows_you_know: "{name} says the {prize} was kept in the {room}."
  person_offended: "{name} is offended, and will say no more without an apology or a gift."
  person_hurt: "{name} yelps, and will say no more without an apology or a gift."
  person_runs: "{name} runs off into the dark."
  nothing_to_steal: "{name} has nothing left to steal."
  nothing_to_cast_at: There is nothing here to cast that at.
  at_whom: "At {who:or}?"
  spell_is_only_a_name: I have no rule for that spell, so it only dazzles.
  lose_their_turn: "{who} in no state to attack."
  struggles_free: "{who} struggles free."
  run_off: "{who} running for it, and gone."
  devoured: "{who} hungry, and nobody is left standing."
  thrown_out: "{who} victorious. You are stripped of any treasure, and dumped in the {room}."
  all_down: "Nobody is on their feet. To end the adventure, say: lead us out."
  nothing_to_fight: There is nothing here to fight.
  waited: A moment passes.
