language: en

# Never held back for "more".
urgent: [lair, guarded, wanderers, pursued, still_hostile, met_hostile, devoured, thrown_out, all_down, lost_below,
  nobody_came_out, party_lost, job_done, job_failed, town_reached, carried_to_town]

expansion_rules:
  all_will: "[(<we>|I) [<will>|'d like to|'d rather]]"
  job: "(job|quest|contract|mission|offer|adventure|task|gig)"
  begin: "(start|begin|get (started|going)|kick off)"
  accept: "(take[s] [on]|accept[s]|do|pick[s]|choose[s]|go (for|with|on)|try|start|sign up for|want)"

lists:
  help_topic:
    values: [{in: "([the] town|jobs|adventures|shopping)", out: town}]
  job_place:
    values: [{in: first, out: 1}, {in: second, out: 2}, {in: middle, out: 2}, {in: third, out: 3}, {in: last, out: -1}]
  # One name is always there, so that a job that is not on offer is heard and refused.
  job_word:
    values: ["{job_name:value}", {in: temple, metadata: {cost: 0.1}}]
  which_job:
    values:
      - "[the] {job_place:job} (<job>|one)"
      - "(<job> [number]|number) {1..9:job}"
      - "[the] {job_word:named} <s> (<job>|one)"
      - "the (<job>|one) (at|in|for|with|from|about) [the] {job_word:named}"
  anyone_else_answer:
    values:
      - in: >-
          ((yes|yeah|yep|sure) [one more|another [one]|me|I am|there is]|me [too]|I am|my turn|one more [player|character]|
          another [one|player|character])
        out: true
      - in: >-
          ((no|nope|nah) [thanks|that's (it|all|everyone)]|(nobody|no one) [else]|no more|that's (it|all [of us]|everyone|everybody)|
          (only|just) (me|us)|[we're] (done|ready))
        out: false

intents:
  start_adventure:
    before: new_dungeon
    topic: exploring
    about: Leads through making characters, gives them a goal, and takes them to the first room.
    examples: [start an adventure, how do we start]
    card: 1
    moments: [start]
    once: true
    once: true
    data:
      - sentences:
          - "<all_will> (start|begin|play|run|go on|have|set up) [us|me] (a|an|the|our|another) [new|first|next] (adventure|quest)"
          - "([a] (new|another|next)|(we|I) (want|would like|'d like) (an|a)|give us (an|a)) (adventure|quest)"
          - "<all_will> (set (out|off)|go adventuring|hit the road|(enter|go (to|into)|head (to|into|for)) the dungeon)"
          - "[no|nope] (that's (everyone|everybody|all of us|the [whole] party)|we're [all] (ready|set) [to (go|play|start|begin)]) [let's (go|start|begin|play)]"
          - "(let's go|off we go)"
        metadata: {cost: -0.1}
      - sentences:
          - "(how|where) (do|can|should) (we|I|you) <begin> [[a|an|the|this] (game|adventure|thing)|playing]"
          - "<all_will> <begin> [playing|(the|a) game]"
          - "(let's play [a game]|(we|I) (want|would like|'d like) to play [a game]|can we play [a game])"
          - "(help|get) (us|me) (start[ed]|get started|set up|make [our|some] characters)"
          - "(what do (we|I) do first|(walk|talk|take) (us|me) through (it|making characters)|teach (us|me) [how] to play)"
          - "([how do (we|I)] (make|create|roll up) [our|some] characters|[how do (we|I)] make a party|how do (we|I) (make|create) a character)"
          - "((we|I) ('ve|have) never played [this] [before]|(we're|I'm) new [to this|here]) [(how do (we|I) <begin>|what do (we|I) do)]"
        slots: {asking: true}
        metadata: {cost: -0.1}
      - {sentences: ["<all_will> [go|head|get] back (to|into|down) the dungeon"], slots: {back: true}}
  take_job:
    topic: town
    about: Sets out on one of the jobs.
    examples: [take the first job, take job two]
    once: true
    data:
      - sentences:
          - "<all_will> <accept> {which_job:with}"
          - "<all_will> ((go[es]|head[s]|set[s] (out|off)|travel[s]) (to|for)|explore[s]) [the] {job_word:named}"
          - "<all_will> (work for|help) [the] {job_word:named} [out]"
          - "<all_will> (take[s] [on]|accept[s]|pick[s]|choose[s]|do|start) (a|the|that|another|our) [next|new] (job|contract|mission|quest)"
          - "[the] next (job|contract|mission)"
        metadata: {cost: 0.2}
      - {sentences: ["{which_job:with}"], metadata: {cost: 1}}
      - {sentences: ["<all_will> <accept> the ({phrase:named} <job>|<job> (with|about|for|at|in) [the] {phrase:named})"], metadata: {typed: true}}
      # Dearer than taking a thing of that name.
      - {sentences: ["<all_will> <accept> the ({phrase:named} one|one (with|about) [the] {phrase:named})"], metadata: {typed: true, cost: 11}}
      - sentences: ["<all_will> <accept> (the (best paying|best paid|highest paying|richest) (<job>|one)|(the (<job>|one) that|whichever [<job>|one]|whatever) pays [the] (most|best))"]
        slots: {best: pay}
      - sentences: ["({which_job:with} (sounds|looks|seems) (good|best|fun|great|interesting|easy|fine) [to (me|us)]|(I|we) (like|fancy|vote for|prefer) [the sound of] {which_job:with})"]
        slots: {mused: true}
        metadata: {typed: true}
      - sentences: ["(off [we go]|on[ward]) to the ({job_word:named}|{phrase:named})"]
        metadata: {typed: true}
      - sentences: ["<all_will> (take[s]|accept[s]|pick[s]) (any|a random) <job>"]
        slots: {job: 0}
  goal:
    topic: town
    about: Says what the party came for, and whether it is done.
    examples: [what is our goal]
    data:
      - sentences:
          - "(<what_is>|<show_me>) (our|the|my) [current] (goal|quest|mission|job|objective|task|reward) [again|here]"
          - "remind (me|us) (what (our|the) (goal|quest|mission|job) (is|was)|why we're here|what we're (here for|looking for|doing here))"
          - "(why are we here|what (are we|did we come) (here for|for|looking for|after|doing here|(supposed|meant) to (do|find|be doing))) [again]"
          - "(is (our|the) (job|quest|mission) (done|finished|complete)|have we (done|finished) (our|the) (job|quest|mission)) [yet]"
          - "(<all_will> [go (and|to)] (collect|claim|get|pick up) (our|the|my) (reward|pay|payment|bounty)|<all_will> (get paid|(turn|hand) in the (job|quest)))"
  recap:
    data:
      - sentences:
          - "(pick up|carry on|continue|resume|go on) [from] where we (left off|were|stopped|got to)"
          - "(what happened last time|where (did we (finish|end up)|were we up to) [last time]|catch (us|me) up|[tell (us|me)] the story so far)"
  leave_dungeon:
    data:
      - sentences:
          - "<all_will> (go|head|get|return|walk|travel) [back] (to|into|for) [the] (town|village|city)"
          - "(back to [the] (town|village)|(lead|take|get) us [back] to [the] (town|village))"
        slots: {guided: true}
        metadata: {cost: 0.1}

replies:
  welcome: "Welcome to {town}."
  muster_begins: First, a character for each player.
  next_player: Next player.
  muster_advice: "To make a party, say: start an adventure."
  anyone_else: Is anyone else playing?
  adventure_under_way: "You are on an adventure already, in {name}. You can say: look around, or lead us out."
  rest_first: "Nobody is on their feet. First say: rest at the inn."
  goal_prize: "bring out the {prize}"
  goal_help: "bring {name} the {wants}"
  goal_clear: "clear the {vault} of monsters"
  goal_map: see every room
  goal: "The {patron} offers {reward} if you {goal}."
  goal_met: "That is done. To be paid, say: lead us out."
  goal_unmet: That is still to do.
  no_job_yet: "You have no job now, and nothing is owed you. You can say: what jobs are there."
  job_so_far: "Your job is to {goal}."
  site_reached: "This is {name}."
  set_out_hurt: "{who} {who:is} still hurt."
  first_step: {normal: "You can say: go {direction}."}
  set_out_for: "Shall we set out for {site}?"
  which_job: "Which job: {jobs:or}?"
  no_such_job: "There is no such job among the {count}. You can say: what jobs are there."
  hurt_on_the_way: "{who} {who:is} hurt on the way out."
  other_finds: rest of the haul
  job_done: "The job is done, and the {patron} pays {reward}."
  job_failed: The job is not done, but it stays open.
  party_lost: "That is the end of this party. For another, say: start an adventure."
  town_reached: "You reach {town}."
  carried_to_town: "Travelers find you, and carry you to {town}."
  in_town: "You are in {town}."
  in_town_already: "You are in {town} already."
  nobody_may_level: Nobody has a level to take. Each job done earns one.
  may_level: "{who} can level up."
  town_advice: {normal: "You can sell, buy, rest, hear rumors, or ask for jobs."}
  town_advice_with_levels: {brief: You can level up., normal: "You can level up, sell, buy, rest, hear rumors, or ask for jobs."}
  no_level_earned: "{who} has not earned a level. Each job done earns one."
  town_is_far: "That has to wait for town. To go there, say: lead us out."
  no_town: "You are not in a town of mine. For one, say: start an adventure."
  unsound_town: its town or its job is impossible
  nothing_yet: "Nothing has happened yet. You can say: start an adventure."
  typed_hint: "To begin, type: {example}. Type help for other ideas."
  spoken_hint: "To begin, say: {wake_word}, {example}. For other ideas, say: {wake_word}, help."
