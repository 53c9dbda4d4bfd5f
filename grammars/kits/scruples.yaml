# With no referee, these readings are asked about first. Read by dialogue/scruples.py; docs/grammar.md has the keys.
language: en

scruples:
  # "Can we sleep here" may only want to know, and a yes spends something.
  - when: &unrefereed [dungeon, town]
    of: &spending [attack, fight_them, cast, take, drop, hand_over, sleep, rest, lunch, eat, eat_rations, cook, go_back, leave_dungeon,
      offer, buy, buy_each, sell, sell_treasure, study, stay_at_inn, take_job]
    cues: [&may_we "^(?:(?:so|and|but|okay|well|right|now|then|wait|hey) )*(?:can|could) (?!you\\b)"]
    ask: it_can_be_done
  - {when: [town], of: [take_job], cues: ["^(?:\\w+ )?(?:what about|and)"], ask: set_out_now}
  - {when: *unrefereed, of: *spending, cues: ["^(?:\\w+ )?what about|^\\w+ can (?:cast|sell|buy)"], ask: it_can_be_done}
  - {when: *unrefereed, of: [attempt, attack, cast, take], cues: ["\\w+ \\w+ no wait (?:he|she|they|we|i)"], ask: was_it_taken_back}
  - {when: [dungeon], of: [go], cues: ["^(?:\\w+ )?what about"], ask: sounded_like_plan}
  - {when: [dungeon], of: [test], cues: ["tr(?:y|ies) to", SPELL], ask: is_that_an_attempt}
  - {when: [monsters], of: [leave_dungeon], cues: ["out of here"], ask: leave_it_all}
  - {when: [monsters], of: [go], cues: ["the one on|(?:left|right) one"], ask: is_it_a_way}
  - {when: [monsters], of: [learn], cues: ["reads?"], ask: is_that_a_ruling}
  - {when: [monsters], of: [monsters_turn], cues: ["let (?:him|it|them) go"], ask: is_it_their_turn}
  - {when: [dungeon], of: [attempt], cues: [*may_we, "from here|reach|drink|swap|surrender|^\\w+ \\w+ (?:hit|take|carry)"],
      ask: it_can_be_tried}
  - {when: [dungeon], of: [go, go_back, attempt], ask: party_keeps_together,
      cues: ["alone|solo|by (?:my|him|her)self|on (?:my|his|her) own|without (?:us|the others)", "north|south|east|west|go(?:es)?"],
      unless: "asks?|scouts?|leaves?|tells?|says?|PERSON"}

  - {when: *unrefereed, of: [drop], cues: ["us|me"], unless: "let", ask: is_it_dropped}

  - {when: [dungeon], of: [new_dungeon], cues: ["next|another"], ask: abandon_this_one}
  - {when: [dungeon], of: [sleep], cues: ["^i"], ask: unsure_of_wish}
  # Gear is gone for good, so the line must have a word that parts with it.
  - when: [dungeon]
    of: [item_gone, item_given, person_fed, person_gifted]
    cues: ["away|back|aside|swap\\w*|switch\\w*|shows?|showing|holds? (?:up|on)|sniff\\w*|smells?|checks?|saves?|keeps?|\
      (?:gets?|takes?|pulls?) (?:\\w+ ){0,3}out|read(?:y|ies)|trade\\w*|counts?|looks? at|shakes?"]
    unless: "gives?|offers?|feeds?|throws?|toss\\w*|pours?|drinks?|knocks? back|bribes?|lights?|drops?|uses?"
    ask: gear_would_go

  # A referee's rulings. Players say the same words of a wish, a mood or their sheet, unless they use the plain verb.
  - {when: *unrefereed, of: [set_score], cues: [], ask: is_that_a_ruling, unless: &plainly "set|change|update|\
      correct|mark|make|put|give|add|remove|delete|dismiss|should|now"}
  - {when: *unrefereed, of: [remove], cues: [], unless: "remove|delete|dismiss|erase|tracker|list", ask: unsure_of_remove}
  - {when: *unrefereed, of: [afflict], ask: is_that_a_ruling, unless: *plainly,
      cues: ["scared|afraid|confused|sick|frozen|exhausted|hiding|sleeping|bleeding|put .* to sleep|^(?:i|we)"]}
  - {when: [monsters], of: [afflict], cues: ["dies?|died|dead|killed|slain", "FOE|it|they"], unless: *plainly,
      ask: is_that_a_ruling}
  - {when: [monsters], of: [rout], cues: [], unless: "flees?|fled|surrenders?|retreats?", ask: unsure_of_rout}
  - {when: [monsters], of: [end_fight], cues: ["stop|leave|finish|exit|done|won"], ask: end_it_by_ruling}
  - {when: [dungeon], of: [pick_up], cues: [], ask: not_found_here,
      unless: "FIND|picks? up|picked up|add|put|give"}
  - {when: [town], of: [picks_up], cues: ["gets?|getting|ha(?:s|ve)|wants?|like|needs?|somewhere|shop|market"], unless: "buys?|add", ask: not_paid_for}
  - {when: [town], of: [attempt], cues: [], ask: is_that_an_attempt}
  - {when: [town], of: [test], cues: ["tr(?:y|ies) to"], ask: is_that_an_attempt}

replies:
  was_it_taken_back: You seemed to change your mind. Shall I do the first thing that you said?
  leave_it_all: "Shall I lead you right out of the dungeon? For one room, say: go back."
  not_paid_for: "To pay for it, say: buy. Shall I add it to your gear for nothing?"
  it_can_be_done: You can. Shall I do it now?
  it_can_be_tried: You can try. Shall I do it now?
  party_keeps_together: The party keeps together. Shall you all go?
  is_it_dropped: Shall it be left on the ground?
  is_it_a_way: "Shall the party leave by that way? To fight, say: attack."
  is_it_their_turn: Shall the monsters take their turn?
  set_out_now: Shall we set out on that job now?
  abandon_this_one: Shall I abandon this dungeon, and make another?
  gear_would_go: You would not get it back. Shall I go ahead?
  is_that_a_ruling: That would overrule the game. Shall I write it down?
  end_it_by_ruling: "They are still standing. Shall I call the fight over, all the same?"
  not_found_here: That is no find of this room. Shall I add it to your gear anyway?
