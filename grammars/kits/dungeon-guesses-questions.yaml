# Key words of questions, which are answered. See dungeon-guesses.yaml.
language: en

guesses:
  # Questions: the party.
  - &asked
    when: [dungeon]
    asked: true
    unless: "asks?|asking|says|tells? (?:him|her|them)"
    cues: ["(?:whose|who's|my|our|your|his|her|their|\\w+'s) (?:turn|go)|\
      who(?:'s| is| goes| acts) (?:up|next|first|now|(?:supposed|meant) to|going)|(?:am i|are we|is \\w+) (?:up|next)|\
      (?:what|which) round|when (?:do|does|is|can) .*(?:go|turn|act)"]
    say: [whose turn is it]
  - {<<: *asked, cues: ["(?:turn|initiative|what|the) order|(?:goes|is|comes) after|\
      (?:hasn't|has not|still to|yet to|has everyone|already) (?:gone|go|acted|act)"], say: [what is the turn order]}
  - {<<: *asked, cues: ["armor class|ac|defense (?:score|rating|value)"], say: ["what is {named_ally}'s defense",
      "what is {named_ally}'s armor", "what is {named_foe}'s armor", what is armor class]}
  - {<<: *asked, cues: ["GEAR|FIND", "magic(?:al)?(?! missile)|enchant\\w+|cursed?|special|powers?"],
      say: ["is the {in_sight} magic", "is the {gear_name} magic"]}
  - {<<: *asked, cues: ["scrolls?", "what(?:'s| is| does| spell| kind)|which"], unless: "who|\
      what (?:scrolls|is \\w+ carrying)", say: [is the scroll magic]}
  - {<<: *asked, cues: ["SPELL", "what(?:'s| is| does| would| will| happens)|how (?:does|long|much|many|far|big)|work|\
      works|affects?|(?:get|hit|catch) (?:both|all|them all|more)|range|explain"], unless: "torch\\w*|lantern|\
      (?:the|our|any|much) light|we sleep|left|times|potions?|health|life|lives|hearts|flesh|grit|GEAR",
      say: ["what would {spells} do here"]}
  - {<<: *asked, cues: ["spells?|what magic|memori[sz]ed|prepared|slots|spellbook|cooldown|pennies|mana|\
      (?:magic|casting) (?:dice|die|points|left)|any magic left|(?:still|what can \\w+) cast|\
      times .*cast|cast (?:again|any\\w*|another)|SPELL .*left"], unless: "asks?|torch\\w*|light left|FOE",
      say: ["what spells does {named_ally} know", which of us know spells]}
  - {<<: *asked, cues: ["torch(?:es)?|lanterns?|light|lit|dark|flame", "long|left|last|burn\\w*|out|still|lit|dark|\
      enough|see|going|holding|situation|how(?:'s| is| are)"], unless: "how many (?!turns|minutes|hours|rounds)\\w+|\
      who|asks?|light (?:a|the|another)", say: [how long will our torch last]}
  - {<<: *asked, cues: ["gold|money|coins?|treasures?|loot|haul|valuables",
      "we (?:have|got|found|collected|picked|carrying|get|made)|our|so far|we've|total"], unless: "here|room|asks?|\
      where", say: [what treasure have we found]}
  - {<<: *asked, cues: ["^what (?:did we find|have we found)(?: so far)?$|(?:everything|it all|the lot) .*worth"], say: [what treasure have we found]}
  - {<<: *asked, cues: ["GEAR|FIND", "worth|valuable|value|sell for|fetch"], say: ["examine the {in_sight}",
      "examine the {gear_name}"]}
  - {<<: *asked, cues: ["GEAR", "what (?:does|do|would|will) .*do|how (?:much )?does .*(?:work|heal)|\
      (?:is|'s) .* for$"], say: ["is the {gear_name} magic"]}
  - {<<: *asked, cues: ["potions?", "have|has|got|left|carrying|holding|many|any"], unless: "asks?|drink\\w*|give|\
      use", say: [who has a potion]}
  - {<<: *asked, cues: ["GEAR", "have|has|got|left|carrying|holding|bring|brought|pack|many|where"], unless: "asks?|\
      they|FOE|PERSON|what weapons?|give|use|go with", say: ["who has the {gear_name}"]}
  - {<<: *asked, cues: ["do we have|have we got|(?:does|did) (?:any|some)(?:one|body)|\
      (?:has|have) any(?:one|body) got|any(?:one|body) (?:got|have|bring)"], unless: "asks?|what|time|idea|plan|FOE",
      say: ["who has a {plain_item}"]}
  - {<<: *asked, cues: ["carry\\w*|inventory|gear|equipment|items|stuff|supplies|\
      (?:in|on) (?:\\w+'s|my|our|his|her) (?:back)?(?:pack|bag|pocket)s?|on (?:us|me)|on (?:him|her)$|\
      weapons?|holding|wielding|armed|\
      what (?:things )?(?:have we got|do we have|has \\w+ got|does \\w+ have)(?: again| now| left)?$", "ALLY|we|us|\
      our|i|my|me|every(?:one|body)"], unless: "asks?|they|FOE|PERSON|carry on",
      say: ["what is {named_ally} carrying", what is everyone carrying]}
  - {<<: *asked, cues: ["ALLY", "hurt|health|life|lives|hearts|flesh|grit|hp|hit points?|wound\\w+|injur\\w+|alive|\
      dead|dying|okay|all right|alright|conscious|unconscious|standing|down|holding up|die|hits can|\
      doing|shape|bleeding|damage|\
      bad(?:ly)?|status|condition|poisoned|awake|at$|on$|looking"], unless: "asks?|^(?:can|could)|good at|FOE|\
      go(?:es)? down|damage (?:does|do)", say: ["how is {named_ally}"]}
  - {<<: *asked, cues: ["who(?:'s| is| needs| has| got)?|any(?:one|body)|any of us|which of us", "hurt|wounded|\
      injured|heal\\w*|lowest|worst|weakest|dying|bleeding|hit points?|hp|health|life|lives|hearts|flesh|grit|low|\
      down"], unless: "asks?|FOE|them|can|down (?:here|there)", say: [who is hurt]}
  - {<<: *asked, cues: ["(?:are|is|'s) (?:we|the party)|we all|every(?:one|body)|our|we're|am i|my|do (?:we|i) have|\
      have (?:we|i) got", "hurt|health|life|lives|hearts|flesh|grit|hp|hit points?|points|wounded|injured|alive|dying|\
      dead|okay|all right|alright|holding up|shape|beat up|status|how .*(?:doing|looking)|every\\w+ (?:on|at)$"], unless: "asks?|FOE|them|does (?:he|it) look",
      say: [party status]}
  - {<<: *asked, cues: ["ALLY", "stats?|level|class|sheet|how (?:strong|smart|fast|good)|tell (?:me|us) about|\
      strength|dexterity|wisdom|charisma|intelligence|constitution|skills?|abilit\\w+|good at|luck|talents?"],
      say: ["what is {named_ally}'s {any_score}", "read {named_ally}'s sheet"]}
  - {<<: *asked, cues: ["level are we|our levels?"], say: ["what is everyone's level", party status]}
  - {<<: *asked, cues: ["ALLY", "^(?:does|has|did) \\w+ (?:still )?(?:have|got|bring)"], unless: "asks?|to|turn|\
      spells?", say: ["what is {named_ally} carrying"]}
  - {<<: *asked, cues: ["my (?:stats?|level|class|sheet|skills?|strength)|(?:level|class|strong) am i|who am i"],
      say: [read my sheet]}
  - {<<: *asked, cues: ["which (?:one|character) am i|who(?:'s| is) who|our names|\
      who(?:'s| is) in (?:the|our) party"], say: [party status]}
  - {<<: *asked, cues: ["(?:is|was) (?:that|\\w+(?: damage)?) (?:a lot|much|bad|good)$"], when: [monsters],
      say: ["party status, then how hurt are they"]}
  - {<<: *asked, cues: ["ALLY", "how much damage|what damage|how hard"], unless: "asks?|FOE", say: [what is attack]}

  - {<<: *asked, when: [monsters], cues: ["winning|losing|did we win|is it over|how(?:'s| is) (?:it|the fight|the battle) going|\
      state of (?:play|the fight)|where do (?:we|things) stand"], say: ["party status, then how hurt are they"]}
  - {<<: *asked, when: [monsters], cues: ["need to (?:roll|hit)|(?:odds|chances?|likely) .*(?:hit|attack)\\w*"],
      say: ["what are the odds that {named_ally} attacks", what are the odds that I attack]}
  - {<<: *asked, when: [dungeon], cues: ["food|rations|water|arrows|oil", "we|our|left|i"], unless: "asks?|FOE|they|\
      cook\\w*|eat|give|throw", say: ["who has the {gear_name}", what is everyone carrying]}

  # Questions: the monsters.
  - <<: *asked
    when: [monsters]
    cues: ["how many|(?:just|only) (?:the )?(?:one|two|three)|(?:any|there) (?:more|others)", "FOE|they|them|their|it|\
      its|it's|he|him|his|she|monsters?|enem(?:y|ies)|things?|creatures?|guys?|ones?|left|are there|again|were there|\
      was (?:it|that)|did you say"]
    unless: "asks?|points|every(?:one|body)|(?:do|have) (?:we|i)(?! (?:see|count|face))|hit (?:dice|die)|hd|hp|health|\
      life|lives|hearts|flesh|grit|ALLY|hits|attacks|times|spells|rooms?|doors?|exits?|GEAR|miles|minutes|rounds"
    say: [how many of them are there]
  - {<<: *asked, when: [monsters], cues: ["weak(?:ness\\w*| spots?| points?| to| against)|vulnerable|afraid of|\
      scared of|fears?|immune|resist\\w*"], say: [what is their weakness]}
  - {<<: *asked, cues: ["hurt|health|life|lives|hearts|flesh|grit|hp|hit points?|wound\\w+|injur\\w+|alive|dead|dying|\
      die|died|kill(?:ed)? (?:it|him|them|the \\w+) yet|did .*kill|standing|\
      (?:still|nearly|almost) (?:up|down|done|going)|(?:go|going|gone|it|he|they) down|bleeding|bloodied|\
      weak(?:est|er|ening)?|tired|tiring|damaged|beat up|more hits|many hits|(?:much|many) more|much longer|to kill|\
      left in|(?:much|what) (?:has|have|does|do) \\w+ (?:\\w+ )?(?:got|have) left|close to|\
      how(?:'s| is| are) .*(?:look|doing|holding)\\w*", "FOE|they|them|it|its|it's|he|him|she|monsters?|enem(?:y|ies)|\
      thing|creatures?|ones?|boss|guy|beast|brute|baddie|weakest"], unless: "asks?|tells? them|will die|PERSON|\
      dead end|down (?:here|there)", when: [monsters, alone], say: [how hurt are they]}
  - {<<: *asked, when: [monsters], cues: ["what .*(?:guarding|protecting)"], say: [what is there to take]}
  - {<<: *asked, when: [monsters], cues: ["speaks?|language|understand|(?:they|it|he|\\w+s) talk|common"],
      unless: "asks?|(?:we|i) (?:speak|talk) (?:to|with)", say: [can they talk]}
  - {<<: *asked, when: [monsters], cues: ["weapons?|arms|armed|armor(?:ed)?|equipped|carrying|holding|wielding|\
      wearing|bows?|swords|spears|club|(?:hit\\w*|fight\\w*) (?:us )?with"], unless: "asks?|ALLY|we|our|my|i",
      say: [what weapons do they have]}
  - {<<: *asked, when: [monsters], cues: ["how (?:far|close|near)|(?:in|within|out of) (?:range|reach)|close enough|\
      between us|distance|next to|closest|nearest|where(?:'s| is| are) (?:they|it|the \\w+)(?: standing| exactly)?$"],
      unless: "asks?|is it to (?!the|them)\\w+|exits?|way out|entrance|town|doors|attack|hit|shoot|stab|SPELL",
      say: [how far away is everything]}
  - {<<: *asked, when: [monsters], cues: ["(?:seen?|sees|noticed?|clocked|rumbled|\
      made|smell\\w*|spot(?:ted)?|heard?|looking at|watching) (?:us|me|\\w+ yet)|looking (?:this way|our way|over)|\
      noticed|spotted|aware|know (?:that )?we|surprise|hidden|friendly|nice|good|bad|evil|baddies|goodies|hostile|\
      angry|aggressive|mad|mean|peaceful|mood|react\\w*|asleep|awake|sleeping|alert|distracted|doing|up to|attacking|\
      going to attack|want (?:to|a) fight|coming (?:at|for|toward\\w*)|scared|facing|blocking|guarding|aggro\\w*|\
      the drop on|attitude|disposition|morale", "FOE|they|them|their|it|its|he|she|monsters?|things?|we|reaction|\
      surprise|morale"], unless: "asks?|supposed|we (?:doing|surprise)", say: [have they seen us]}
  - {<<: *asked, when: [monsters], cues: ["tough\\w*|strong\\w*|dangerous|big(?:ger|gest)?|large|tall|scary|nasty|\
      powerful|level|hit (?:dice|die)|hd|attacks|hard|threat|leader|boss|(?:can|could) we (?:take|beat|win|handle)|\
      we (?:can|could|'d|would) (?:take|beat|win|handle)|what(?:'s| is| are) an?|chances?|stats|damage|know about|\
      look like|tell (?:me|us) about|describe|what (?:are|is) (?:they|it|these|those|that)|what (?:kind|sort|type)|\
      looking at|up against|dealing with", "FOE|we|they|them|it|its|he|she|monsters?|things?|ones?|creatures?|win|\
      these|those"], unless: "asks?|FIND|SCENERY|WAY|room|SPELL", firm: true, say: [how much of a threat are they]}

  # Questions: the place and the errand.
  - {<<: *asked, when: [person], cues: ["who(?:'s| is| was| are)|name|called|(?:look|seem|appear)s?|trust\\w*|\
      friendly|nice|good|bad|evil|scary|dangerous|hurt|injured|lying|armed", "npc'?s?|he|she|him|her|his|guy|man|\
      woman|person|fellow|bloke|stranger|PERSON"], unless: "asks?|you|your|ALLY", say: [who else is here]}
  - {<<: *asked, when: [person], cues: ["your name|who are you"], say: [who else is here]}
  - {<<: *asked, when: [person], cues: ["wants?|wanted|needs?|needed|after|looking for|help", "he|she|him|PERSON"],
      unless: "asks?|you|ALLY|to know|to come|to join|if|would", firm: true, say: [what does the stranger want]}
  - {<<: *asked, cues: ["(?:been|come|came|pass\\w*) (?:in |through |to |by )?(?:here|this)|\
      (?:seen|visited|explored) this|(?:already|we) (?:search|check|look)(?:ed)? .*(?:here|this|room|yet|already)|\
      have we (?:already )?(?:searched|checked)|did we (?:already )?(?:search|check)|\
      (?:this|it) (?:a )?(?:new|the same) room|familiar|circles"], unless: "asks?|you|he|she|can|could|shall|should|\
      any(?:one|body)", say: [have we been here before]}
  - {<<: *asked, cues: ["(?:how|where|which way|what way|how far|know).*(?:way out|\
      get out|the exit|entrance|surface|outside|back to town|get home|way home|way back|get back|came in|come in)"],
      unless: "asks?|you|PERSON|he", say: [which way is the way out]}
  - {<<: *asked, cues: ["how (?:many|much|big|far|deep|long have we)|more rooms|rooms left|\
      (?:nearly|almost|near|close to) (?:done|finished|(?:at )?the end)", "rooms?|dungeon|explored?|further|in|end|deep|\
      been|come|gone|done|finished"], unless: "asks?|this room|the room|GEAR|doors?|exits?|gold",
      say: [how many rooms have we seen]}
  - {<<: *asked, cues: ["haven't we|have we not|didn't we|not (?:yet )?(?:been|tried|explored)|we haven't|unexplored|\
      untried|left to (?:explore|try|see)|miss(?:ed)? any|best way|(?:where|which way) (?:should|shall|do) we"],
      unless: "asks?|go somewhere", say: [which way is untried]}
  - {<<: *asked, cues: ["map|rooms (?:have|did) we|where (?:have|did) we (?:been|go|leave the \\w+s)|\
      (?:last|previous) room"], unless: "asks?|go back|head|return", say: [where have we been]}
  - {<<: *asked, cues: ["(?:is|are|it's) .*(?:locked|unlocked|open|shut|closed|stuck|barred|clear|blocked)", "doors?|gates?|it|\
      WAY"], say: [are the doors locked]}
  - {<<: *asked, cues: ["(?:any|other|another|many|what|which|where|more|only|\
      there a)\\b.*(?:doors?|exits?|ways? (?:out|on|round|around|through|forward|past)|passages?|corridors?|stairs|\
      tunnels?|directions?)|(?:other|another) (?:ways?|routes?)|where (?:does|do) .*(?:go|lead)|(?:which|what) ways?|\
      dead end|come from|came from|what(?:'s| is) (?:to the )?(?:north|south|east|west)"], unless: "asks?|you|behind|beyond|other side|secret|hidden|hear|trap\\w*|made of|\
      look like|on the door|let's|we go|he", say: [what are the exits]}
  - {<<: *asked, cues: ["why (?:are|did|have) we|(?:here|come|came) for|\
      what (?:are|were) we (?:even |actually )?(?:here|down here|looking for|after|doing|meant|supposed|trying|sent)|\
      what did we come|what do we (?:need|have) to|(?:how|what) do we (?:do to )?(?:win|finish)|quest|mission|goal|\
      objective|job|task|hook|brief|errand|plot|the point|hired|paid|paying|sent us|reward|\
      (?:are|have) we (?:done|finished|won)|got what we"], unless: "asks?|him|you|PERSON", say: [what is our goal]}
  - {<<: *asked, cues: ["where(?:'s| is| was| did)|(?:is|was) (?:that|this|it) (?:the|what)|found the|have the|\
      got the", "prize|FIND|treasure|came for|looking for"], unless: "asks?|you|he", say: [where is the prize]}
  - {<<: *asked, cues: ["treasure|loot|gold|valuables?|shiny|useful|worth (?:taking|having|grabbing|anything)|\
      to (?:take|steal|grab|pick up)|lying (?:a)?round|can we take|chests?|drop(?:ped)? any\\w*|\
      anything else (?:in )?here|we(?:'ve)? missed|\
      (?:miss(?:ed)?|forget|forgot(?:ten)?|leave|left) anything", "any\\w*|what|is there|\
      are there"], unless: "asks?|you|he|ALLY", say: [what is there to take]}
  - {<<: *asked, cues: ["safe|danger\\w*|suspicious|(?:any|there) (?:\\w+ )?(?:monsters|enemies|threats)|\
      (?:room|coast|it) (?:is )?(?:clear|empty)|(?:are we|we're) alone|following us|chasing us|trapped"],
      unless: "asks?|you|he|door|PERSON|FIND|behind", say: [is it safe here]}
  - {<<: *asked, cues: ["any(?:one|body) (?:else )?(?:in )?(?:here|around|about|home)|\
      who(?:'s| is) (?:in )?(?:here|there)|who else"], say: [who else is here]}
  - {<<: *asked, cues: ["what (?:else )?(?:can|could|should|shall|do) (?:we|i|\\w+) (?:even |actually )?(?:do|try)|\
      options?|choices|possible(?! to (?!do))\\b|what (?:now|next)|now what|ideas?|hints?|suggest\\w*|stuck|\
      anything (?:else )?(?:to|we can) do"], say: [what can we do here]}
  - {<<: *asked, cues: ["so far|recap|name of (?:this|the) (?:place|dungeon)|where did we (?:see|meet)|\
      catch (?:us|me) up|left off|last (?:time|session)|going on|happening|situation|story"], say: [recap]}
  - {<<: *asked, cues: ["room|here|place|chamber|before us|(?:a)?round us|smell|ceiling|walls|floor|anywhere", "big|\
      large|look|like|see|smell|describe|kind|sort|called|else|lies|ceiling|walls|floor|hide|cover|furniture"],
      unless: "asks?|you|next|can we|could we|ALLY", say: [look around]}
  - {<<: *asked, cues: ["trapped|rigged"], say: [search]}
  - {<<: *asked, when: [monsters], cues: ["FIND", "behind|near|by|where|far"], say: [how far away is everything]}
  - {<<: *asked, loose: true, cues: ["SCENERY|FIND", "^(?:what|who|how|is|are|does|any)\\w*"], unless: "asks?|you|we|\
      ALLY|FOE|PERSON|room|it do", say: ["examine the {in_sight}", "we examine the {scenery}"]}
