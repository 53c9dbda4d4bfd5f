# How a referee's line is cut up before anything is guessed. docs/grammar.md explains it.
# Here an outline keeps its commas, and the word in question stands between < and >.
language: en

pieces:
  # In order, each pattern with what takes its place.
  mended:
    - [', (?:FILLER(?: ,)? ?)+(?<=, )|^(?:FILLER(?: ,)? )+(?<=, )|, FILLER ?,?$', ', ']
    - ['^(?:(?:okay|oh|right|so|,) )*go on then|sorry about that|don''t mind me|currently|officially|feel free to', '']
    - ['ooh|(?:let''s|we''ll|i''ll) call (?:it|that)(?= an? (?:straight )?@(?:skill|save))|(?:kind|sort) of|basically|go(?:es|ing)? ahead and|if you (?:don''t mind|please|would|could|will|like|want|wish|''d like)(?= ,|$)', '']
    - ['if you''d like|i(?: would|''d|''m going to|''ll) say(?: that)?(?! that again)|i''m @condition(?= ,|$)|i believe|let me (?:just )?(?:see|check)(?= how| what| who| where)', '']
    - ['(?:, )?(?:so |and )?(?:remember|note|save|write|jot) that(?: down| for later)?(?= ,|$)|from now on|by the way|real quick|(?:see|check) (?:if|what) you (?:can )?remember[^,@]*|^never mind(?= , \S+ \S+)|(?<!sounds )(?<!looks )like(?= @number| (?:an? )?@modifier)', '']
    - ['^(?:, )?(?:oh |uh )*oh no(?:(?: ,)?(?: oh)? no)*|^ladies and gentlemen|^(?:, )?(?:um|uh|er) , (?=\S)|(?:, )?(?:and )?make it (?:a |an )?(?:good|big) (?:one|@number)|(?<=, )i want to say(?= ,)|, (?:please , )?if that(?:''s okay| matters)|, isn''t it$', '']
    - ['^(?:contested|opposed|wandering monster|group|encounter) (?:check|@skill) ,(?= roll| @who)|(?<=you )maybe|(?<=, )maybe(?= roll| make)|, maybe(?: ,)?$', '']
    - ['i(?: would|''d) love|would you mind (?:rolling|making)', 'give me']
    - ['(?:every single|each and every) (?:one|@number|@who)(?: of you)?|all @number (?:characters|players|heroes)|each (?:player|character)|all players', 'everyone']
    - ['each (@who)(?= (?:must|has to|needs to|makes|takes|rolls))', 'all the \1']
    - ['@skill (@skill)(?= ,|$| to | at | @dc| @edge| @modifier| check)', '\1']
    - ['(?:@who(?:IS) done|ENDED) (?:, )?(?:and )?on ?to (@who)$', "it's \\1's turn"]
    - ['tak(?:e|es) (AMOUNT)(?: points?)? of healing', 'heal \1']
    - ['all righty|(?:, )?no reason$|(?:, )?i''m afraid$|(?:between|from|for) (?:the|all|both) (?:@number )?(?:hits|attacks) ,|anything else (?:, )?no ,', '']
    - ['lets (?:one|@number) fly', 'shoots']
    - ['decks?(?= sav)', 'dex']
    - ['(?:let''s |we''ll |i''ll )?call (?:it|that) (?:an? )?(@dc)', '\1']
    - ['^current(?= hit points| hp)', '']
    - ['^(@who and @who) @who(?= make| roll| give)', '\1 ,']
    - ['(?:, )?(?:and )?(?:don''t forget|add) (?:(?:to add )?your |an? )?(@dice) (?:for|from) (?:guidance|bless|@condition)$', 'plus \1']
    - ['(@who) and from (@who)', '\1 and \2']
    - ['^(?:and |so |okay |, )*(?:against|versus) (@who) (?:, )?(?:that(?:IS)? )?(?:an? )?(@number) to hit', '\2 to hit \1']
    - [', not natural$', '']
    - ['(@who) your(?= up(?: ,|$| next))', "\\1 you're"]
    - ['(@who) (?:, )?(?:love|buddy|dear|sweetheart|sweetie|honey|my (?:dear|darling|friend))(?= you| ,)|(?<=the )(@condition) thing', '\1\2']
    - ['(@who)([^,@]*(?:@condition|@dice) (?:on|to)) (?:him|her|your)self', '\1\2 \1']
    - ['(@condition(?: on @who)?) (?:, )?(@number rounds?|@time)', '\1 for \2']
    - [',(?: ,)+', ',']
    - ['(UNFINISHED) ,', '\1']
    - ['((?:[a-z'']+ ){0,3}[a-z'']+)(?: ,)? \1', '\1']
    - ['^((?:(?:and|so|okay|all right|now|,) )*@who)(?:IS)? (?:, )?(?:he|she)(?=IS)', '\1']
    - ['(@who ,) who(?! is next|''s next|''s up|.*\?)', '\1 he']
    - ['an? (?!(?:\w+ )?(?:natural|extra|further|additional|dc|level|total|of|at|to|for|is|on|with|and|by|d|roll|check|\w+s) )(?:[a-z]+ ){1,2}(@number)(?= (?:points?|damage|@nature|hit points)| ,|$)', '\1']
    - ['to see if (?:you|he|she|it) hits?', 'to hit']
    - ['@dice((?: @nature)?(?: damage)?) , (?:that''s|which is|so|comes to) (@number)(?= ,|$)', '\2\1']
    - ['(?:non ?)?magical(?= @nature)|(?:additional|extra)(?= @nature| damage)', '']
    - ['(roll) an (?:extra|additional)(?= @dice)', '\1']
    - ['^(?:(?:so|and|okay|,) )*(?:that|which) would be(?= AMOUNT)', "that's"]
    - ['(heal\w* (?:(?:@who|you|him|her|up|for) )*AMOUNT)(?: points?)?(?: of)? damage', '\1']
    - ['(?:the (?:rest|others?)|@number) of you|@who else', 'some of you']
    # A call stands, whatever the player is told to want or not to know.
    - ['^(?:if you(?:''re|''d| are)? (?:want|like|trying|going|looking)(?: (?!you|and you)[a-z'']+| @skill)*?|(?:you''re |i''m )?not (?:really|sure|quite)|i don''t know|no , but|wait ,)(?: ,)?(?= make an? @(?:skill|save))', '']
    # What a roll is meant to find out changes nothing.
    - ['((?:@skill|@save|@dice)(?: for me)?) (?:, )?to (?:see|determine|find out) (?:if|whether|what|how|who|where|which)(?: (?!and|so|then|damage)[a-z'']+| @skill| @condition)+(?= ,|$)', '\1']
    # Speech has no comma before the name of whoever is told.
    - ['((?:heals?|hits?|give) @who [^,]*AMOUNT(?: points?| hit points| hp)?(?: of)?(?: @nature)?(?: damage)?) (@who)$', '\1 , \2']
    - ['its(?= (?:now )?(?:@who(?:''s)?|your) (?:turn|go))', "it's"]
    # That a turn is over goes without saying, when the next is given.
    - ['(?:@who (?:, )?(?=that (?:ends|finishes) your))?(?:ENDED|that''s @who''s (?:turn|go)(?= ,))(?: ,)?(?: @who)?(?: ,)?(?= (?:(?:and|so|now|then|,) )*(?:GIVEN))', '']
    - ['nobody(IS) (@condition) any ?more', 'everyone is no longer \2']
    - ['(?:that|this) one(IS going to be)', 'that\1']
    - ['^(?:that|it)(?:IS| was) actually (@number(?: damage)?)(?= ,|$)', 'i meant \1']
    - ['the full (@number)', '\1']
    - ['both(?= @who and @who)', '']
    - ['(?:repeat|get) (?:your|the|another) saving throw', 'make a saving throw']
    - ['(@who) (?:said|says) (?:he|she|they) (got|rolled)', '\1 \2']
    - ['y''all', 'you all']
    - ['that(?:IS| was) @who''s (?:turn|go)(?: ,)? (@who) (?:, )?that''s you', "it's \\1's turn"]
    - ['(?<!plus )(@number) to hit (?:bonus|modifier)', 'plus \1 to hit']
    - ['to (?:just |right )(before|after)(?= @who)', '\1']
    - ['^((?:(?:and|so|okay|,) )*(@who) [^,]*(?:AMOUNT|@who)[^,]*?) (?:, )?and (?:then )?ends (?:his|her|their|its) turn$', '\1 , then \2 is done']
    - [', keep that$', '']
    - ['hit me with', 'give me']
    - ['(?:sneaky|secret|cheeky|opposed)(?= @skill (?:roll|check)(?!.*(?:against|versus|with) @who))', '']
    - ['(?:the|all) @number of you , (?=@who)|@who , (?=@who , @who (?:, )?and @who , take)', '']
    - ['(@who) (?:takes|taking) aim', '\1 shoots']
    - ['@number @modifier(?= (?:on|to) @who$)', '\g<0> damage']
    - ['(?:(?:must|has to|needs? to) )succeed on(?= an? (?:@dc )?@save)', 'must make']
    - ['(@save) or (?:fall|be|become|get)(?: knocked)? @condition', '\1']
    - ['(@dice(?: @nature)?(?: damage)?) if (?:it|that) (?:lands|connects)', '\1']
    - ['(?:rolled (?:his|her|their) own(?: dice)? and)(?= got)', '']
    - ['(?:group|party) (@skill|@save)(?!.*@who)', 'everyone \1']
    - ['(?:just )?a (?:single )?point(?= of (?:@nature )?damage)|a single point', 'one point']
    - ['a couple(?: of)?', 'two']
    - [', @condition (?:him|her)(?: heart)?(?= ,|$)', '']
    # Second thoughts.
    - ['(?:@number|@dice) (?:, )?AMENDED (@number|@dice)', '\1']
    - ['@(?:skill|save) (?:, )?AMENDED (?:an? )?(@skill|@save)', '\1']
    - ['(to|on|at|for) @who (?:, )?AMENDED (?:\1 )?(@who)', '\1 \2']
    - ['(?:@number , ){2,}(@number points)|@number and @number , (?:so |that''s )*(@number (?:points|damage))', '\1\2']
    - ['((?:@save|@skill) [^@]*)(?:you |and )*add(?:ing)? (@number)', '\1 plus \2']
    - ['@number(?: @modifier)+ (?:, )?(?:(?:so|is|that''s|makes|equals|for) )*(@number (?:points|damage|@nature))', '\1']
    # The table has done the halving, so the type must not halve it again.
    - ['@number(?: points?)?(?: of)?(?: @nature)?(?: damage)?((?: (?:to|on) (?:you|@who))?) (?:, )?(?:(?:which|that|but|and|is|gets|it''s|that''s) )*(?:reduced|@half|cut|down|doubled|rounded|drops|becomes)(?: down)?(?: in @half)? (?:, )?(?:to|so|is) (?:only )?(@number)(?: points?)?(?: of)?(?: @nature)?(?: damage)?(?: (?:with|because|since|thanks to|from|due to|by|for) [^,]*)?', '\2 damage\1']
    - ['@half(?: damage , (?:so|that''s|which is)| , so) (@number)', '\1']
    - ['@half of (?:that|the) @number (?:, )?(?:so|which is|that''s) (@number)|@number (?:@nature missiles|darts|rays)(?= (?:into|at|on) @who (?:, )?(?:for )?@dice)', '\1']
    - ['(?:it''s |that''s )@half(?: ,)?(?= so @who takes (?:, )?@number)', '']
    - ['^if you(?:''d)? (?:want|like|wish) to|, (?:whichever|up to you)[^,@]*', '']
    - ['(?:any(?:one|body)|@who(?= (?:who|that|within|inside) (?!is next)| who''s)|those(?: of you)?|(?:any|all) of you) (?:who|that|within|inside|near|next to|in the(?! party| group))[^,@]*?(?:@distance [^,@]*?)?(?:(?<=of )@who|(?<=to )@who|(?<=near )@who)?(?= ,|$| (?:need|ha(?:s|ve) to|make|roll|give|take|are|is|get)s?\b(?<!who is)(?<!who are))|whoever(?!''s next| is next)[^,@]*?(?= ,|$| (?:make|roll|give|take)s?\b)', 'some of you']
    # Why someone has an edge, and who is waiting, change nothing.
    - ['(@edge) (?:, )?(?:because|since|due to|thanks to|from|as)(?: [a-z'']+| @condition| @weapon| @counter| @distance| @nature| @skill| @who(?=''s| is| are| has| [a-z]+s\b))+(?= ,|$| and| so)', '\1']
    - ['(?<=\S )(?:, )?(?:with |and )?@who(?: ,)?(?: you''re|IS)? on deck|(?<=up )(?:, )?(?:(?:followed by|(?:and )?then) @who|(?:and )?@who(?: ,)?(?: you''re|IS) (?:next|after that))$', '']
    - ['(?<=, )PROMPT|(?:(?<=up )|(?<=turn )|(?<=go ))PROMPT|(?<=, )(?:your|dealer''s) choice|no (?:modifiers?|bonus(?:es)?)(?= ,|$)', '']
    - ['(ADDING @skill)(?: ability)?(?: modifier| bonus)', '\1']
    - ['(@skill) (?:, )?ADDING @skill', '\1']
    - ['(?:^|(?<=, )|roll (?:me )?)(@dice)(?: ,)? ADDING (@skill)(?! (?:and|plus) (?:your |@))', 'roll \2 on \1']
    - ['roll and add your (@skill)', 'roll \1']
    - ['(@dice) (?:, )?ADDING (@number)', '\1 plus \2']
  # A piece is not of its kind where `stray` fits, or where `only` does not.
  only:
    nature: '(?:AMOUNT|@half|@modifier)(?: \w+){0,3} <\w+>|<\w+> damage|all <\w+>|(?:resist\w*|immun\w+|vulnerab\w+|weak) (?:to )?(?:@nature (?:and |or )?)*<\w+>|<\w+> (?:resistance|immunity|vulnerability)'
  stray:
    who:
      - '(?:from|by|thanks to|with|because of) <[\w ]+>''s (?!OWN|dc|spell|save|@skill|@counter|@slot|turn)\w+'
      - '(?:gets?|takes?|regains?|receives?|gains?|heals?|suffers?) (?:(?!attack|check|@save|@skill|roll|swing)[^,])*(?:AMOUNT|heal\w*|cure|potion)[^,]* (?:from|thanks to|courtesy of) <[\w ]+>'
      - '<(?:you \w+|(?:both|each|the \w+) of you)> (?:, )?@who and @who'
      - '<[\w ]+>(?:IS)? (?:help(?:s|ing)|assist(?:s|ing))|(?:help|assist) from <[\w ]+>'
      - '(?:@distance of|next to|adjacent to|closest to) <[\w ]+>'
    skill: '(?:you|he|she|they|we|i|the|into|in|this) <(?:study|listen|notice|fight|shoot|hunt|command|survey|sway|wreck|power|nature|history|spirit|resolve|luck|strength|investigate|persuade|provoke|dodge)>(?! action| is| \w*dc)'
    condition:
      - '(?:an?|the|its|his|her|their|your)(?: \w+ ,)? <\w+(?:ed|ing)> (?!condition|status|effect|on|off|from|and|is|has|ends|wears|for|until)(?:\w+|@who)'
      - 'the <dead>|AMOUNT[^,]* from (?:the |your |his |her |being )?<\w+>|casts? <\w+>(?! (?:\S+ ){0,3}(?:on|at|over|around))|<shaken> (?:it|off|that)|<grapple> (?:contest|check)|(?:its|his|her|their|your) <(?:grip|grab)>|<(?:poison|sleep|fear|charm)> (?:spray|dart|needle|gas|cloud|trap)|AMOUNT(?: \w+){0,3} <poison>'
      - '(?:comes?|came|sends?|goes|go|sent)(?: \w+)? <flying>|<(?:burning|flying|bleeding|hiding)> (?:an?|hands|oil|through|out of)'
      - '<(?:poison|grapple|grip|fear|charm|sleep|curse|restraints|rage)> (?!ends|wears|fades|drops|lifts|is|was|has|works|runs|breaks|expires|loosens|leaves|passes)[a-z]+s'
    half: '<half> (?:of )?(?:your|his|her|their|its) (?:movement|speed)'
    number:
      - '(?:that|this|the|which|last|next|big|other|no|good|nice|each|first|second|@level) <one>|<one> (?:of (?:those|these|you|them)|more (?:time|swing|attack|@skill|@save)|too|as well|last|hand|knee)'
      - '(?<!@who )<\w+> (?:[a-z]{3,}ing (?<!taking )(?<!making ))?(?!COUNTED\b)[a-z]{2,}s'
  terms:
    # Held against the line's own words. The guesses go ahead of the sentences, which would misread these.
    IDIOM:
      - 'all for of|oh,? no\b|good one|^(?:contested|opposed|wandering monster|encounter) check,|^each \w+ must|done,? on ?to|and from|^against|not natural|of healing\W*$|^anything else|call (?:it|that) (?:an? )?dc'
      - 'that(?:''s| is| was) (?:the )?(?:\w+ )?\w+''s (?:turn|go)(?=[.!]*$|,? \w+,? that''s you)'
      - '(?:gonna|going to|''ll|will) (?:just )?dodge[.!]*$|(?:party|everyone|everybody|you all|you guys) (?:finds?|loots?)(?!.*(?:each|apiece))'
      - '(?<!plus )(?<!\+)\w+ to hit (?:bonus|modifier)|and (?:then )?ends (?:his|her|their|its) turn|to (?:just|right) (?:before|after)'
      - 'cuts down|hit me with|on top of (?:that|the|your) roll|spell attack (?:against|on|at)|(?:sneaky|secret|opposed|cheeky) \w+ (?:roll|check)'
      - 'who (?:goes|acts|is|''s) last|have up next|your turn,? what|the rest take|(?:each|every) \w+ is going to take|\w+ of you, \w+,'
    FILLER: 'like|you know(?: what)?|let''s see|let me see|let me think|boy|god|man|ooh|oof|yikes|yeah|okay|well|that''s (?:an? |not |pretty |really )*(?:good|bad|nice|rough)(?: roll| one)?|here we go|you notice|got it|let''s say|i don''t know|where is it|what was it|what''s it called|let me (?:look|check)|(?<=\w , )(?:hang|hold) on'
    # A question for the player, and not for the tracker.
    PROMPT: '(?:so )?what (?:do|are|would) you (?:doing|do|like to do|want to do|going to do|got)(?: now| here| (?:on|with) your turn)?(?= ?,|$)'
    UNFINISHED: 'takes?|taking|suffers?|heals?|regains?|gains?|an?|the|for|of|to(?<!up to)|that''s|it''s|(?<=to )be|makes?|me an?|another|with|dealing|your'
    ADDING: '(?:(?:and )?add(?:ing)?|plus) your'
    ENDED: '(?:that(?:''s going to)? (?:ends?|finish(?:es)?)|(?:(?:at|that''s|that is) )?(?:the )?end of|ending|finishing) (?:@who(?:''s)?|your|its|his|her|their|the) (?:turn|go)'
    # The turn goes to someone.
    GIVEN:
      - '(?:(?:that |which )?(?:will )?(?:bring(?:s|ing)? (?:us|it)|tak(?:es|ing) us)|(?:it|that|now) comes|we(?: go| come| move|''re)|mov(?:e|es|ing)|^back)(?: on| over| back| a?round)* to (?:you (?:, )?)?@who(?:''s (?:turn|go))?(?: at the top)?'
      - '(?:next up|up next|^next)(?: in the order)?(?: is| ,| we have)? @who|(?:it''s|it is)(?: now)? (?:@who(?:''s)? (?:turn|go)|your (?:turn|go) @who)|(?:now|then) it''s @who$'
      - '@who(?: ,)?(?:(?: you)?(?:IS) up(?: @level| next)?|(?: it''s| it is)?(?: now)? your (?:turn|go)| it''s you now| the floor is yours| you can go now)'
      - '@who (?:goes now|gets? to go|(?:gets?|takes?) (?:its|his|her|their) turn)'
    AMENDED: '(?:(?:no|sorry|wait|i mean|or rather|rather|actually|make that|i meant|correction) (?:, )?)*(?:no|sorry|i mean|rather|actually|make that|i meant|correction)(?: ,)?'
    COUNTED: '(?:point|heart|hit|round|attack|time|tick|segment|slot|use|save|failure|fail|level|turn|minute|hour|plu|minu|les|beat|land|connect|swing|shot|lot|set|roll|take|make|give|leave|put|pas|acros|thank|wa|ha|hi|thi|doe|succeed|temp|stres|versu|equal|total)s|(?:miss|success|pass|box)es'

    # Where a comma, "and" or "so" ends no clause.
    UNBROKEN:
      - '@who <and> @who(?! (?:takes|is|gets|has|heals|falls|goes|makes|rolls|attacks)\b|''s)|(?:^|, |so |@who and )@who <and> @who'
      - '@who <,> (?:@who , )*@who (?:, )?and @who|@who , @who <,> and @who|@who , @who , <and> @who'
      - '(?:falls?|drops?|plummets?) @distance <(?:,|so|and)> (?:so |that''s |for )+AMOUNT|@skill <,> or|(?:next up|up next|top of the (?:round|order)) <,> @who *$'
      - '@who <,> @modifier to hit|@condition <and> @condition|@nature <and> @nature|(?:try|go on|go) <and>|<so> (?:far|much)|how \w+ <and>'
      - '(?:mark\w* (?:\S+ ){1,3}|counts? |such |same )<as>|<as> well|(?:^|, |so |and )<which> (?!is|means|makes|puts|leaves|brings|you|\w+s )'
    # A clause that only names whom the referee is talking to.
    CALL: '^(?:(?:okay|all right|alright|now|right|yeah|well|hey|you|for you|please|sorry|poor) )*GROUP(?: please| now| buddy| too)?$'
    HAILED: '^(?:(?:okay|so|and|all right|now|,) )*<\w+> (?:, )?(?:you|your|that''s @number)|your? .*, <\w+>(?: ,)?$'
    YOU:
      - '(?<!thank )(?<!can )(?<!could )(?<!would )(?<!will )(?<!if )(?<!of )<you>(?! know| see(?! if)| notice| hear| guys| @who)(?<!@who <you>)'
      - '<your> (?:OWN|attack|@weapon|blade|(?:turn|go) *(?:,|$)|@skill|@save|@counter|@slot|system)'
      - '<(?:you (?:both|each|all|two|guys)|(?:both|each|all|the \w+) of you)>'
    THEY:
      - '(?:^|now |that )<(?:he|she|they)>|^<it>(?=(?:''s going| \w+s) .*(?:at|on|against|attacks|hits) (?:you|@who))|^<it>(?:(?:IS)(?: now| knocked)? @condition| takes| has to| makes| fails| heals| regains| regenerates| attacks| dies| suffers)'
      - '(?:to|on|at|off|of|from|for|onto|into|take|mark|put|give|heal|[a-z]+s) <(?:him|them|her(?=> ?(?:$|for|to|an?|as|at|out|off(?! hand)|up|with|@(?!skill|save))))>'
      - '<(?:his|her|its)> OWN'
    BEFALLS: '<you> (?:(?:\w+ly|now|also|only|still) )?(?:takes?|suffers?|heals?|regains?|gains?|gets?(?! rid)|loses?|is|falls?|makes?|rolls?|to)|<your>'
    STRANGER: '^(?:the|your) (?:[a-z]+ |@beast ){1,2}(?:takes AMOUNT|is (?:@condition|immune|resistant))|^@beast (?:takes AMOUNT|is @condition)'
    RIVAL: '@who [a-z]+s (?:(?:at|on|into) )?(?:(?:the|an?) (?:[a-z]+|@beast) *$|@beast)'
    NAMING: 'call\w*|name\w*|add|note|checks?'
    OBJECT: '@who(?:''s)? (?:\S+ ){0,4}(?:to|on|at|into|[a-z]{3,}s) <(?:you|him|her)>(?! OWN|IS| (?:take|suffer|heal|regain|get|have|fall|make|roll|need)\b)'
    OWN: 'ac|armor|hit points?|hp|max\w*|temp\w*|initiative|death'
    STRUCK: '(?:into|across|at|under|through|in|from|over|around|[a-z]{3,}s) your (?:cloak|mail|boots?|cheeks?|veins|bones|marrow|lungs|stomach|gut|head|skull|f[oe]+t|thigh|face|arms?|legs?|ankle|shoulder|chest|side|back|neck|throat|ribs|skin|flesh|body|mind|guard|armor)|(?<!you )[a-z]{3,}s (?:into |at )?you(?! hit)|@who falls? @distance|i''m (?:so |really )?sorry$|^(?:, )?(?:i''m )?(?:so |really )?sorry (?:, )?@who|^(?:, )?(?:i''m )?(?:so |really )?sorry , that''s'
    SUBJECT: '^(?:\w+ )?@who'
    VERBFIRST: '^@weapon (?:at|on) @who|^[a-z]+s(?= .*(?:at|into|against) @who)|^(?:\w+ly |then |now |also )?(?:tak(?:e|es|ing)(?= (?:\w+ ){0,2}(?:AMOUNT|@half))|suffer\w*|regain\w*|heals|gets?|gains?|los(?:e|es|ing)|is|are|attacks|swings|shoots|fires|stabs|lunges|looses|hurls|throws|casts?|casting|burn(?:s|ing)?|spend\w*|us(?:e|es|ing)|mak(?:e|es)(?= .*attacks? )|falls?|drops|dies|topples|goes|flees|runs|stands|becomes?|lands|has)'
    # With no name of its own, such a clause is about whoever was spoken to, or else named.
    BORROWS:
      - '^(?!.*(?:group|party|(?:to|on) (?:him|her|it|them)))(?!(?:what|how|who) (?!.*your?\b)).*(?:@save|@skill|@slot|@counter|death|to hit|attack|slot|heal\w*|regain\w*|back(?: to| up|$)|temp\w*|inspiration|^the spell (?:ends|drops|fizzles|fades))'
      - '^(?:(?:\w+ly|now|fast|still|no longer|knocked|out of the) )*@condition|^(?:that''s |that is |it''s )?(?:dead|(?:@number|an?|another) (?:fail|succe)\w*)'
    NEEDED: '@(?:dice|dc|rounds|slot|number|edge|modifier|half|save|condition|tens|skill|clock)|guidance'
    # An order to attack, which is for whoever was called.
    BIDDEN: '^(?:make|roll|take) (?:an?|your) (?:\S+ ){0,2}(?:attack|shot|swing|@skill (?=against)) ?(?:at|on|against) @who(?!.*@who)'
    ROLLS: '@save|@skill'
    HARM: '^(?:(?:that|it)(?:IS|''ll be)(?: going to be)? |for |dealing |another )*AMOUNT(?: points?)?(?: of)? (?:@nature|damage)'
    AIMED: 'to hit|attacks?|(?:from|for) both|contest\w*|opposed'
    PERSONAL: 'your (?:turn|go)|AMOUNT|@condition|@save|@skill'
    # A clause with none of these is story.
    MATTERS:
      - NEEDED
      - '(?:spend|use|mark|cross|burn|gain|suffer|take|lose|have|has|get|give|recover|regain)\w* (?:\S+ ){0,3}@(?:counter|level)'
      - 'turn(?! \w*(?:to|and|around|toward|away))|(?:his|her|your|their|''s) go|next|(?:''re|''s|is) up|round|initiative|order|combat|brings us|mov\w+ on|skip\w*|GIVEN|on deck|@time (?:go(?:es)? by|pass(?:es)?)'
      - '(?<!the )rest|roll\w*|reroll|attack\w*|to hit|at @who|checks?|sav(?:e|es|ing)|death'
      - 'damage|heal\w*|lays? on hands|cure wounds|full|hit points?|hp|ac|armor class|stab[il]\w+|dies|kill\w*|goes down|flees?|runs? (?:off|away)|out of the fight|slots?|clock|concentrat\w+|spell (?:ends|drops|fizzles|fades)'
      - '(?:stands?|gets?) (?:back )?up|undo|QUESTION|resist\w*|immun\w+|vulnerab\w+|reaction|cover|call\w*|name\w*|@who(?:IS)? (?:all )?(?:done|finished|gone)|add|(?:get|got) rid'
    # It begins a command, unless the one before is still without such a clause.
    HEAD:
      - '(?<!@who )(?<!against )(?<!natural )(?<!class )(?<!ac )(?<!need a )(?<!needs a )AMOUNT(?! (?:hit points|hp) (?:each|apiece))'
      - '@(?:slot|save|condition|skill|counter)|takes? @half|turn|go$|next|up$|round|initiative|combat|rest|attacks|at @who|death|dies|flees|goes down|brings us|done|QUESTION'
    # Held against "joiner clause | the clauses after it". Such a clause only says why, or how.
    REASON:
      - '^(?:because|since|as|while) (?:(?!AMOUNT|@dc|@edge|@modifier|@save|@slot|@half|(?:falls?|drops?|knocked|goes|becomes?) @condition|\|).)* \|'
      - '^(?:(?!AMOUNT|\|).)*@edge on \S+ next (?:attack|roll|sav\w+|check)[^|]* \|'
      - '^(?:(?!AMOUNT|@slot|@save|\|).)*@condition(?:(?!AMOUNT|\|).)* \| .*(?:@edge|so (?:\S+ ){0,8}(?:@save|@skill|AMOUNT|death|skip)|@who attacks)'
      - '^(?:(?!AMOUNT|@modifier|@slot|\|).)*(?:attack\w*|at @who|@counter|made (?:it|the|your)|fail\w*)(?:(?!AMOUNT|@modifier|@slot|\|).)* \| .*(?:takes?|taking|for|suffers?|regains?|heals?|that''s) (?:\w+ )?@number(?! to hit)'
      - '^\S+ (?:\w+(?:''s)? ){0,3}(?:with an? |natural )@number \| .*(?:roll\w*|so)'
    # In the story around a command, any of these calls for a question.
    HEDGE:
      - 'if|unless|when\w*|until|before|would|could|should|might|may|will|''ll|''d|maybe|perhaps|almost|nearly|hope\w*|bet|wants?|threat\w+|pretend\w*|about to'
      - '\w+n''t|not|no|never|instead|actually|sorry|wait|meant?|wrong|later|earlier|already|yet|too|also|as well|(?:does|do|is) @who|same|except|else|others?|any\w+|whoever|guidance|only|every\w*|both|each|all|whole|entire|party|group|lot|guys'
      - 'miss(?!ile)\w*|block\w*|parr\w+|dodg\w+|absorb\w*|negat\w+|resist\w*|immun\w+|vulnerab\w+|evasion|double\w*|twice|critical\w*|on an? (?:hit|\w+ure|success|fail\w*)|next|again'
    # Outside a clause that says why, these deny the command or put it off.
    DOUBT: '\w*n''t|not|never|nobody|except|but @who|if|unless|on a (?:failed|successful)'
    UNDOUBTED: '^(?!.*\b(?:if|unless)\b).* so(?= \S+ \S)|(?:see|check|find out) if|if you (?:would|could|don''t mind)|don''t forget|why don''t|would (?:you|like)'
    # After another command, this is more likely a part of it.
    FRAGMENT: '^(?:(?:that''s|it''s|an?|another|roll\w*) )*(?:@dice|@number)(?! (?:\S+ ){0,4}(?:to|on) @who)'
    QUESTION: '^(?:how|what|who|whose|where)'
    ANEW: 'again|another|@level|AMOUNT'
