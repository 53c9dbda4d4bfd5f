# Answers while a party is being made. See core/answers.yaml.
language: en

loose_answers:
  - to: [anyone_else_answer]
    said: "(?:(?:no|nope|nah|okay|right|i think) )*(?:that's|it's|that is) (?:just |only )?(?:it|all|us|me|every\\w+|the (?:lot|party))\
      (?: of us| for now)?(?: thanks)?|(?:no|nope|nah) (?:nobody|no one|just|only|we're)\\b.*"
    means: "no"
  - to: [anyone_else_answer]
    said: "(?:(?:yes|yeah|yep) )?(?:(?:my|our) \\w+(?: is| too| as well| wants to(?: play)?)?|(?:one|two|three) more(?: of us)?|\
      me next|what about me\\??|i want to play(?: too)?|i'm playing(?: too)?|there's (?:me|one more))"
    means: "yes"
  - to: [name_answer]
    said: "(?:(?:um|uh|er|oh|okay|well|hmm) )*(?:(?:s?he|it|mine|my character|i)(?:'s| is|'m| am) (?:called|named)|it's|let's (?:go with|say)|\
      i'll (?:be|go with)|how about|what about|maybe|just|this is) (?!an? |the |name )([\\w'-]+(?: [\\w'-]+)?)\\??"
    means: the name is \1
  - {to: [name_answer], said: "(?:(?:um|uh|er|oh) )*([\\w'-]+) (?:i guess|i think|i suppose|will do|is fine|here)", means: the name is \1}

  - to: &classes [calling_answer]
    said: ".*\\b(?:the|a|some\\w+) (?:fighty|strong|tough|big|sword) (?:one|guy)"
    means: fighter
  - {to: *classes, said: ".*\\b(?:the|a|some\\w+) (?:sneaky|stealthy|stabby) (?:one|guy)", means: thief}
  - {to: *classes, said: ".*\\b(?:the|a|some\\w+) (?:magic(?:al)?|spell) (?:one|guy)", means: wizard}
  - to: [calling_answer, profession_answer, stat_answer, skill_answer, first_skill_answer, starting_item_answer,
      spells_answer, one_spell_answer]
    said: "(?:(?:um|oh|i dunno|dunno|no idea|not sure|i'm not (?:sure|fussed|bothered)|doesn't matter|either|any of them|\
      up to you|whatever(?:'s best| you (?:think|like))?|you (?:pick|choose|decide))(?: |$))+"
    means: you choose

  # Asked back. The question is put again after the answer.
  - to: [calling_answer, profession_answer]
    said: &which_are_there ".*\\b(?:what (?:are|were) (?:they|(?:the|my) (?:options|choices))|what else|what (?:is|'s) there|\
      (?:list|read) them|like what)\\b.*"
    means: what can we be
  - {to: [skill_answer, first_skill_answer], said: *which_are_there, means: what skills are there}
  - {to: [spells_answer, one_spell_answer], said: *which_are_there, means: what spells are there}
  - {to: [stat_answer], said: *which_are_there, means: advise us on choosing}
  - to: [calling_answer, profession_answer]
    said: &puzzled ".*\\b(?:what(?:'s| is) the difference|what (?:does (?:that|it) mean|do they do)|what(?:'s| is) that(?: for)?|\
      which(?: one)?(?:'s| is) (?:best|better|easiest))\\W*"
    means: explain the classes
  - {to: [stat_answer, skill_answer, first_skill_answer], said: *puzzled, means: advise us on stats}

replies:
  advice_on_choosing: The stats are strength, dexterity, constitution, intelligence, wisdom and charisma.
