# What a line that fits no sentence is searched for. docs/grammar.md explains it.
language: en

lists:
  one_named: {values: ["{named_ally:value}", "{named_foe:value}", "{horde:value}", "(everyone|everybody|[the] party|all [the] (players|characters)|you all|all of you)",
    "(you (both|two|each|guys [all|both])|(both|each|some|the two) of you)", {in: "the {3..6:_} of you", out: some of you},
    {in: "(all ({3..9:_}|for) of you|(the [whole] lot of you|you lot)|(everyone|everybody) in the (party|group))", out: everyone}, {in: "([the] (whole|entire) (party|group|table)|all a[round]|all round)", out: everyone}, {in: "(all {2..20:_} [of the] (monsters|enemies|baddies|bad guys)|[all [of]] the (baddies|bad guys))", out: the monsters}]}
  # So that its number is taken for nothing else.
  distance: {values: ["{number:_} (feet|foot|ft|yards|meters|squares|miles)"]}
  level_said:
    values: [{in: "first[s]", out: level 1 spell slots}, {in: "second[s]", out: level 2 spell slots},
      {in: "third[s]", out: level 3 spell slots}, {in: "fourth[s]", out: level 4 spell slots}, {in: "fifth[s]", out: level 5 spell slots}]
  weapon_said:
    values: ["{weapon:value}", greatclub, maul, halberd, glaive, flail, morningstar, handaxe, battleaxe, quarterstaff, sling,
      slam, tail, tentacle, shotgun, rifle, revolver, knife]
  rounds_said:
    values: ["{lasting:rounds}", {in: "until [the (end|start|beginning) of] ({one_named:_} <s>|<own>|the) next (turn|round|go)", out: for one round},
      {in: "until [the (start|beginning) of] (his|her|their|your) [next] turn", out: until their turn, metadata: {cost: -0.1}}]
  beast_said: {values: ["[the] ({kind:value}|{kinds:value})"]}
  time_said: {values: ["{stretch:_}"]}
  pool_said: {values: ["{no_dice:_} (dice|die)"]}
  dc_said: {values: ["{difficulty:target}"]}
  edge_said: {values: ["{edge:edge}"]}
  modifier_said: {values: ["(plus|minus) {1..99:by}"]}
  added_said: {values: ["plus {1..99:value}"]}
  half_said: {values: [{in: (half|halve|halved|halves), out: half}]}
  number_said: {values: ["{number:number}"]}
  slot_said: {values: ["{slot_level:value} [spell] [slot[s]]", {in: first levels, out: level 1 spell slots},
    {in: second levels, out: level 2 spell slots}, {in: third levels, out: level 3 spell slots}]}
  tens_said: {values: ["{tens:tens}"]}
  any_condition:
    values: ["{known_condition:value}", "{condition_noun:value}", "{spell_effect:value}", {in: hunter's mark, out: marked},
      {in: hex, out: hexed}, {in: bane, out: baned}, {in: faerie fire, out: outlined}, {in: shield of faith, out: shielded},
      {in: "[behind] (half|partial) cover", out: behind half cover}, {in: "[behind] three quarter[s] cover", out: behind three quarters cover},
      {in: "[behind] (full|total) cover", out: behind full cover}, {in: (banishment|banish), out: banished}]
  ability_said: {values: ["[action] (surge|surges)", channel divinity, "wild shape[s]", "superiority (die|dice)", "legendary (action|resistance)[s]", "bardic [inspiration[s]]"]}
  any_count: {values: ["{counter:value}", "{ability_said:value}"]}
  saved_with: {values: ["{save_name:value}"]}

pieces:
  # In an outline, a piece goes by the first kind that it can be.
  kinds: {who: one_named, hero: named_ally, beast: beast_said, dice: dice, pool: pool_said, dc: dc_said, rounds: rounds_said, slot: slot_said, number: number_said,
    edge: edge_said, modifier: modifier_said, added: added_said, half: half_said, save: saved_with, clock: clock, nature: nature,
    condition: any_condition, counter: any_count, skill: tested, weapon: weapon_said, distance: distance, time: time_said, level: level_said, degree: degree, tens: tens_said}
  needed: [who, dice, dc, rounds, slot, number, edge, modifier, added, half, save, condition, tens, time]
  # What a last try may leave out.
  lenient: [who, rounds, time, condition, dc, half, slot]
  # They say what would be done, and so need no "Do you mean" before them.
  own_questions: [to_whom]
  # These only say more about a piece of another kind.
  also: [hero, beast]
  # A blank may also name a role, which goes to whatever fills the pattern's group.
  roles:
    hp: '(@number) (?:hp|hit points?|health)|(?:hp|hit points|health) (?:of |is |are )?(@number)|(@number) (?:each|apiece)'
    ac: '(?:ac|armor(?: class)?) (?:of |is |at )?(@number)|(@number) (?:ac|armor)(?! (?:class )?@number)'
    newcomers: '((?:an?|another|two|three|four|five|six|seven|eight|nine|ten|\d+) (?:more )?(?:(?!ARRIVE)[a-z]+ ){0,1}?(?!ARRIVE|hit |hp|ac |armor)[a-z]+)(?= (?:\w+ly )?(?:ARRIVE|with|@number|ac |armor|in the|to the|into the))'
    title: '(?:called|named|for|labeled|titled) (?:the )?(?!@|now|me|us)([a-z]+(?: [a-z]+){0,2}?)(?= *$| (?:with|and|at|of|@))|(?:^|an? |the |our |segment |tick |part |step )(?!the |an? |segment|progress|new|tick|part|step)([a-z]+(?: in| out| up)?) clock'
    effect: '(?:put|slap|stick|apply|cast)s? ([a-z'']+(?: [a-z]+){0,2}) on @who|under (?:the effects? of )?(?!any|the|a )([a-z]+(?: [a-z]+)?) *$'
    count: '(@number) (?:[a-z]+ )?@(?:who|beast)'
    kinds: '@number (?:[a-z]+ )?(@who|@beast)'
    among: '(?:between|among|from|of) (@who)|(?<=and )(@who)'
    defense: 'resistant|immune|vulnerable'
    extra: '(?:plus|add|adds|adding|with|extra)(?: an?| your| his| her| the)? (@dice)(?! @nature| damage)|(guidance)(?!.*@dice)'
    times: '(two|three|four|five|six|\d) (?:darts|missiles|rays|beams|bolts|blasts)(?=.*AMOUNT(?: \S+){0,2} (?:each|apiece))'
    target: '(?:@save|@skill|needs?|beat|for|it''s|is|looking for|against)(?: an?)? (@number)|(@number) (?:or (?:better|higher|more|above)|to beat)'
    newcomer: '(?:an?|another) (?:[a-z]+ )?(@who|@beast)'
    shield: 'resistance|immunity|vulnerability'
    ticks: '(?:by|ticks?|add|fill(?: in)?|mark|advance|take|put|back|up) (@number)|(@number) (?:more )?(?:ticks?|segments?|on|to|off)'
    twice: 'twice|thrice'
    feat: 'an? (?!@|attack|damage|death|straight|flat|new|good|bad)([a-z]+(?: [a-z]+)?) (?:roll|check|test)|roll to (?:be )?(?!see|hit|attack|find|determine|decide)([a-z]+)'
    use: '(?:uses?|charges?) of ([a-z]+(?: [a-z]+)?)'
  terms:
    ARRIVE: '(?:(?:come|burst|appear|emerge|arrive|enter|join|step|crawl|climb|drop|leap|jump|pour|rise|show|turn|pad|spill|swoop|lumber|shamble|storm|walk|materialize|ambush)s?|(?:rush|crash)(?:es)?)\b'
    AMOUNT: '@number|@dice'
    GROUP: '@who(?: (?:and )?@who)*'
    BLOW: '(?:an? |another |an extra )?(?:@half (?:of )?)?AMOUNT(?: more| extra)?(?: points?| hit points?| hp)?(?: of)?(?: @nature)?(?: damage)?'
    # What may follow an amount, or a name, that stands by itself: not "takes 2 of the berries" or "5 to Bo's horse".
    END: '(?=[ ?]*$| (?:each|apiece|total|from|as|and|so|with|because|there|then|now|please|too|for|in|on|off|he|she|it|they|that|you|ouch)\b)'
    # What may follow a condition: not "dead tired", or "blind to the danger".
    STATE: '@condition(?=END| (?:by|until|of|sav\w+|again|anymore|@rounds)\b)'
    POLITE: '(?:can|could|would|will) (?:you|i|we|@who|somebody|someone)|\?|''ll|''d|would you'
    # Beside a roll that hurts nobody, these change nothing.
    ROLLING:
      - '(?:for|against|being|of|from|or (?:be|fall|get|become)|keep|stay|off|the|(?:since|because|as) \w+(?:IS)) (?:the )?@(?:condition|nature)'
      - '(?:can|could|would|will) (?:you|i|we|@who|somebody|someone)|\?|''ll|''d|would you|sav\w+|must|can'
      - 'wants?|again|too|also|as well|keep|avoid\w*|dodg\w+|resist\w*|before|after|while|back'
      - 'or (?:get|be|take|fall|better|higher|more|above)|drop\w*|about|was|were|been|had|still|give\w*|have'
      - 'do|armor|(?:you|@who) may|^wait|first'
    HEALED:
      - 'GROUP gets? back AMOUNT(?:END)|healing word(?= @who gets?)'
      - '@who eats a goodberry (?:for |so )?@number'
      - '@who (?:drinks|chugs|downs|quaffs|(?:feeds|gives) @who) (?:\w+ ){1,3}(?:potion|@counter)(?: of healing)?(?: (?:for|so|and|that''s))* AMOUNT'
      - '(?:@who(?:IS)? (?:\w+ ){0,4})?(?:heal\w*|cures?|patch\w*) GROUP (?:up )?(?:for|by|and it''s) AMOUNT'
      - 'GROUP (?:\w+ ){0,6}(?:heals?|regains?|regenerates|recovers?) (?:for )?AMOUNT(?:END| hp| hit| points| at the start of \w+ turn)'
      - '@who (?:uses |takes )?(?:his |her |a )?(?:@level|second) winds?(?: (?:for|so|and|that''s))* AMOUNT'
      - '(?:@who (?:\w+ ){0,2})?(?:healing word|cure wounds|lays? on hands) (?:on|to|and gives) @who (?:(?:for|so|that''s) )*AMOUNT'
      - 'AMOUNT (?:hp |hit points? )?back (?:on |on to |to |for )@who|healing word AMOUNT to @who'
    HURT:
      - 'GROUP(?:IS)? (?:FAILED (?:so|and) |(?:[a-z]+ ){1,7}(?:so|and) )?(?:you(?:''re)? |he |she |they )?(?:each |both |all |gonna |going to |does |do |(?:immediate|automatical|instant|sudden)ly )*(?:takes?|taking|suffers?|sustains?|eats|cops|gets? (?:hit|hurt|burned)(?: by (?:\w+ ){1,2})? ?for) BLOW(?:END)'
      - '(?:@who(?:''s)? (?:[a-z]+ |@weapon |@counter |@nature ){0,4}|@who (?:hits|connects|lands it) (?:and|so) that''s )?(?:BLOW (?:each )?(?:to|on|onto|into) GROUP(?:END)|(?<!takes )(?:hit|[a-z]+s) GROUP (?:(?:with|in|across) (?:\w+ ){1,2}(?:@weapon )?)?for BLOW(?:END))'
      - '(?:down on|into|across) GROUP for BLOW(?:END)'
      - '@who (?:falls|drops|plummets) @distance (?:(?:so|for|and|that''s) )*BLOW(?:END)'
      - '@who(?:IS| gets) (?:hit|struck|\w+ed) by (?:@who''s )?(?:\S+ ){1,3}for BLOW(?:END)'
    # The line names these and nobody else, or it is a plain call that leaves no room for a stranger.
    ONLY:
      - 'GROUP(?!.*@who)'
      - '^(?:(?:so|and|okay|now|then) )*(?:make|roll|give me) (?:(?:me|an?|your|another|one more|@level) )*@(?:skill|save)(?!.*(?:@who|\bfor (?!me)|\bfrom ))'
    CALLED:
      - 'roll\w*|mak\w+ (?:me |us )?(?:an?|his|her|their|your|another|@save)|give (?:me|us)'
      - '(?:needs?|gets?|do|does|ha(?:s|ve) to do) an?|needs? to|try|tries|attempts?|repeats?|have a go'
      - 'or better|to pass|let''s|time for|please|@dc|(?:for|from|on) @who|^(?:@who )?@(?:save|skill)|(?:@save|checks?) to'
    IS: "'s|'re| is| are"
    TWICE: 'twice|(?:two|2) (?:times|attacks|swings|shots)'
    FAILED: '(?:both |all )?fail\w*(?: \w+ (?:save|@save)| it| that)?'
  # Each could change what a line means, so a guess that does not explain it is asked about.
  weighty:
    - '\?|^(?:so |and |okay |but )?(?:is|are|was|were|does|did|do|has|have(?! a)|had|will|shall|can|what|why|how|who|which)'
    - 'would|could|should|might|may|must|can|will|''ll|''d|maybe|perhaps|probably|possibly|almost|nearly|about|hope\w*|bet|wants?|wanted|think|thought|guess'
    - 'or|but|though|instead|when\w*|until|till|before|after\w*|once|while|next|every|per|later|tomorrow|soon|already|earlier|was|were|been|had|last|again|still|yet'
    - 'sorry|wait|no|not|actually|meant?|oops|wrong|undo|cancel|scratch|ignore|forg[eo]t\w*|retcon|without|less|fewer|only|same|other|too|also|as well|rest|else|others|except|apart'
    - 'double\w*|twice|triple|times|lots|quarter|split|between|plus|minus|bonus|penalty|extra|add\w*|reduc\w+|max\w*|critical\w*|natural|reroll\w*|keep|highest|lowest|drop\w*|explod\w+'
    - 'miss(?!ile)\w*|block\w*|parr\w+|dodg\w+|absorb\w*|soak\w*|avoid\w*|negat\w+|resist\w*|immun\w+|vulnerab\w+|evasion|fail\w*|pass\w*|succe\w+|sav\w+|made|rolled'
    - 'damage|heal\w*|cure\w*|regain\w*|recover\w*|restor\w+|potion|back|gains?|los[est]+|gives?(?! way)|temp\w*|hp|hit points?|ac|armor|initiative|turn|rounds?|minutes?|hours?|slots?|group|party|everyone|of you|whole|entire|@beast|dies|dead|kill\w*|unconscious|^(?!so |okay |ouch |yes |right )\w+ and @who'
    - 'on an? (?:hit|\w+ure|success)|each (?:round|turn|time)|threat\w+|read(?:y|ies)|prepar\w+|pretend\w*|stops|pays?|owes?|sells?|buys?|hands (?:AMOUNT|@who)|\w+self|good at|bad at|proficient|ha(?:s|ve) @edge on'
    - 'then (?:@who )?is done'
    # Names apart from each other have different parts, and one that owns something may have none.
    - '@who(?=(?:''s)? (?!(?:and )?@who).*@who)'
