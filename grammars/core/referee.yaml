language: en

expansion_rules:
  very: "(very|really|highly|extremely|most)"
  invent: "(give (me|us)|make up|invent|generate|roll [up|for]|suggest|pick|think of)"

lists:
  help_topic:
    values: [{in: "([the] referee|refereeing|notes|questions)", out: referee}]
  likelihood:
    values:
      - {in: "(<very> likely|almost (certain|certainly))", out: very likely}
      - {in: "([quite|pretty|fairly|somewhat] likely|probably|not unlikely)", out: likely}
      - {in: (fifty fifty|fifty over fifty|even odds|even chance|evens|yes or no), out: even}
      - {in: "([quite|pretty|fairly|somewhat] unlikely|(not [very|so|too|that|really]|hardly) likely|probably not)", out: unlikely}
      - {in: "(<very> unlikely|not (at all|remotely) likely|almost (impossible|certainly not))", out: very unlikely}
  question: {wildcard: true, reader: question, most_words: 10}
  note_text: {wildcard: true, reader: rest, most_words: 30}

intents:
  yes_or_no:
    topic: referee
    about: Answers a question by chance. End it with very likely, likely, fifty fifty, unlikely or very unlikely.
    examples: ["is the door locked, likely", yes or no]
    card: 1
    mood: any
    data:
      # The odds are required, so that a slip in any other question never gets a random answer.
      - sentences:
          - "(is|are|was|does|do|did|has|can|will) {question:_} {likelihood}"
          - "yes or no [{likelihood}]"
      - sentences: ["yes or no (is|are|was|does|do|did|has|can|will) {question:_} [{likelihood}]"]
        metadata: {typed: true}
  invent_name:
    topic: referee
    about: Makes up a person's name.
    examples: [give me a name]
    mood: any
    data:
      - sentences:
          - "[<invent>] (a|an|another) [random|new] [npc] name [for (him|her|them|(a|an|the|this) (npc|person|stranger))]"
          - "(random name|npc name|name (an|this|the) npc)"
  invent_trinket:
    topic: referee
    about: Makes up a small curious object.
    examples: [a trinket]
    mood: any
    data:
      - sentences: ["[<invent>] [a|another] [random] trinket"]
  note:
    topic: referee
    about: Keeps the rest of the line as a note.
    examples: [note that the key is under the altar]
    card: 1
    mood: any
    data:
      - sentences: ["(note [down] that|(make|take|add) a note [for me] [that]|(write down|remember) that) {note_text:text}"]
      - sentences: ["note {note_text:text}", "(jot down|note to self|let the record show|for the record|remember for (later|next time)) [that] {note_text:text}"]
        metadata: {typed: true}
  read_notes:
    topic: referee
    about: Reads the latest notes, or all of them.
    examples: [read the notes, read all the notes]
    data:
      - sentences: ["(<tell_me>|<what_is> [in]|read back) [the|my|our] notes", "(what (did|have) (I|we) (note[d]|write|written) [down]|read [the|my|our] notes back)"]
      - sentences: ["<tell_me> all [of] [the|my|our] notes"]
        slots: {every: true}
  delete_note:
    topic: referee
    about: Deletes the last note, or one by its number.
    examples: [delete the last note, delete note two]
    data:
      - sentences: ["(delete|remove|erase|forget|cross out) ((the last|that) note|note [number] {1..200:number})"]
  recap:
    topic: referee
    about: Says where things stand, after a break.
    examples: [recap, where were we]
    card: 1
    data:
      - sentences:
          - "[give (me|us)] [a] recap"
          - "[remind (me|us)] where (were we|we were|was I|did we (leave off|get to|stop)|had we got to)"
          - "(catch (me|us) up|[<what_is>] the story so far|what (has|'s) happened so far|what were we doing)"

replies:
  odds_taken: "I took it as {likelihood}."
  yes_and: Yes, and then some.
  plain_yes: "Yes."
  yes_but: Yes, but only just.
  no_but: No, but it is close.
  plain_no: "No."
  no_and: No, far from it.
  invented: "{what}."
  noted: "Noted: {text:sentence}"
  note: "Note {number}: {text:sentence}"
  no_notes: "There are no notes. To make one, say: note that, and then the note."
  earlier_notes: "For the earlier ones, say: read all the notes."
  note_deleted: "Deleted the note: {text:sentence}"
  latest_note: "The latest note: {text:sentence}"
  last_move: "The last move was: {words:sentence}"
  nothing_yet: Nothing has happened yet.
  of_a_yes: a yes
  no_such_note: "There is no note {number}."
  no_note_to_delete: There are no notes.
  too_many_notes: "I keep up to {most} notes. You can say: delete note 1."
