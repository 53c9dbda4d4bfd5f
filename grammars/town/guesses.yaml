# The last resort, read by dialogue/guesses.py. A line that has all the `cues` of an entry may mean one of its `say`,
# whose blanks are lists that the line must fill. The first that makes sense is answered, or asked about.
language: en

guesses:
  - {when: [start], sure: true, say: [how do we start], cues: ["^(?:(?:hi|hello|hey|right|okay|so) )*\
      (?:(?:can|shall) we (?:play|start|begin|have a game)|how do we (?:start|begin))(?: then| now)?$"]}
  - {when: [start], idiom: true, asked: true, cues: ["kit|gear|equipment|weapons?|items?|money|gold", "we|i",
      "start\\w* (?:out |off )?with"], say: [advise us on gear]}
  - when: &both [start, town]
    cues: ["that'll do|leave it there|(?:stop|end|quit) (?:the game|playing)|our (?:junction|exit|stop)|enough for|\
      call it a (?:day|night)|(?:done|it|all) for (?:now|today|tonight|the (?:day|night))|\
      finish(?:ed)? (?:here|there|for|up)|stop(?:ping)? (?:here|there|now)|\
      wrap (?:it )?up|save|pack(?:ing)? (?:it )?(?:in|up)|remember where we|end (?:of )?(?:the )?session|\
      place to (?:stop|end)|log(?:ging)? off|we've arrived|good ?night|we're (?:nearly |almost )(?:home|there)|\
      we're home|next time"]
    say: [goodbye]
  - {when: *both, cues: ["pause|hold on|hang on a|back in a|take a break|be right back"], say: [stop listening]}
  - {when: [start], idiom: true, cues: ["(?:a|one) random (?:character|hero|one)"], unless: "called|named|for",
      say: [random character]}
  - {when: [start], cues: ["(?:load|open|continue|resume) .*(?:game|campaign|save)"], say: [switch game]}
  - {when: [start], cues: ["^(?:you )?(?:pick|choose|decide) (?:one )?for me$|surprise me|make me .*random"], say: [random character]}
  - {when: [start], asked: true, cues: ["good (?:one|class|character) for|easiest|simplest|\
      (?:two|both|all) of us be"], say: [explain the classes]}
  - {when: [start], cues: ["never (?:played|done|tried)|first time|new (?:to|at)|beginners|no (?:idea|clue)|\
      don't know (?:how|what)"], unless: "what (?:do|should) (?:we|i) say|class\\w*|which", looks_back: true,
      say: [start an adventure]}
  - {when: *both, asked: true, cues: ["how (?:strong|smart|fast|good|tough)|stats|sheet|what (?:level|class)"],
      unless: "job|dungeon", say: ["read {named_ally}'s sheet", read my sheet]}
  - {when: [start], cues: ["you (?:pick|choose|decide)|surprise|whatever|anything", "for|gets?|be"], unless: "us|\
      everyone|all", say: ["random character called {new_name}"]}
  - {when: [start], cues: ["what (?:do|should|can) (?:we|i) (?:need to |have to )?(?:say|do)|what (?:now|next)"], looks_back: true,
      say: [help]}
  - {when: *both, cues: ["repeat|say (?:that|it) again|(?:missed|didn't (?:hear|catch)) (?:that|it|you)"],
      looks_back: true, say: [say that again]}
  - {when: *both, cues: ["undo|take (?:that|it) back|(?:scratch|scrap|cancel) that|changed? (?:my|our) minds?"],
      looks_back: true, say: [undo]}
  - {when: [start], cues: ["re ?roll\\w*|roll (?:\\w+ )?again"], say: [reroll]}
  - {when: [start], cues: ["random\\w*|roll\\w* (?:up )?(?:a|some|one)\\w*", "for"], unless: "us|everyone|everybody|\
      all", say: ["random character called {new_name}"]}
  - {when: [start], cues: ["what", "options|choices"], say: [what can we be]}
  - {when: [start], asked: true, cues: ["kit|gear|equipment|weapons?|items?|money|gold", "start\\w*|get|have|\
      come with"], say: [what is everyone carrying]}
  - {when: *both, cues: ["left off|last (?:time|session|game)|saved game|recap|catch (?:us|me) up|carry on|resume"],
      say: [recap]}
  - {when: *both, cues: ["swap|change|switch|replace|trade"],
      say: ["{named_ally} forgets {spells}, then learns {spells}", "I forget {spells}, then I learn {spells}"]}
  - when: *both
    cues: [&asking "what|which|how|who|where|any|anything|anyone|anybody|is there|are there|can|could|\
      do (?:we|i|they|you)|does|tell|list|read|show|remind|explain", "spells"]
    say: [what spells are there]
  - {when: *both, cues: [*asking, "skills?"], say: [what skills are there, what professions are there]}
  - {when: *both, cues: ["what|how|explain|tell"], say: ["what is {spells}"]}
  - when: *both
    cues: ["what|which|how|explain|tell|recommend|suggest", "class(?:es)?|characters?|beginners?|difference|recommend|\
      suggest|wizards?|fighters?|thie(?:f|ves)|clerics?"]
    say: [explain the classes]
  - {when: *both, cues: ["spells?|learns?|knows?|takes?|picks?|wants?|study|studies|teach"],
      unless: "potions?|scroll", say: ["{named_ally} learns {spells}"], each: true}
  - {when: *both, cues: ["spells?", "i|my|me"], say: ["I learn {spells}"], each: true}
  - {when: *both, cues: ["skill(?:s|ed)?|good (?:at|with)|knows?|give|trained|expert|takes?|picks?"],
      say: ["{named_ally} is skilled in {skills}"]}
  - {when: *both, cues: ["random|randomly|surprise us|pre ?made|ready made|pregens?|\
      (?:roll|make|pick|choose|do) .*for us"], say: [random party]}
  - {when: *both, cues: ["who(?:'s| is| are| have)|read|list|everyone's|sheets?", "party|characters?|we|us|got|\
      playing"], say: [party status]}

  - {when: &town [town], cues: ["identif\\w+|apprais\\w+|magic(?:al)?"], say: ["what does the {carried} do",
      "is the {gear_name} magic"]}
  - {when: *town, cues: ["apprais\\w+|valued|valuation"], looks_back: true, say: [how much money do we have]}
  - {when: *town, asked: true, cues: ["(?:give|pay|offer) (?:us|me)|(?:we|i) get|fetch|go for", "it|this|that|these|\
      them|the lot|thing|treasure|loot"], unless: "job|quest|one", say: [how much money do we have]}
  - {when: *town, cues: ["pays? \\w+ back|(?:lends?|owes?) \\w+", "ALLY", "gold|money|coins?"], say: [advise us on sharing]}
  - {when: *town, idiom: true, cues: ["split\\w*|shares?|sharing|divide\\w*|divvy|same amount|equal\\w*|(?:my|our|his|her) cut",
      "money|gold|loot|treasure|coins|it|reward"], looks_back: true, say: [advise us on sharing]}
  - {when: *town, cues: ["memoriz\\w+|preps?|memoris\\w+|prepar\\w+|revis\\w+|recharg\\w+|refresh\\w*|get\\w* .*back",
      "spells?|magic|SPELL"], say: [rest at the inn]}
  - {when: *town, cues: ["(?:head|set|go|leave|ride)\\w* (?:back )?(?:out|off|down)(?! to)"], unless: "rest|sleep|inn|\
      pub|tavern|market|shops?|job|one", say: [set out]}
  - {when: *town, cues: ["needs?|wants?|hiring|looking for", "adventurers|heroes|help|a hand|doing|done"], unless: "ALLY|\
      we need", say: [what jobs are there]}
  - {when: *town, idiom: true, asked: true, cues: ["any (?:money|gold|cash|coins)"], unless: "job|pays?",
      say: [how much money do we have]}
  - {when: *town, asked: true, cues: ["(?:good|fair|decent|best) (?:price|deal)|ripped off|\
      (?:who|where) do we (?:give|take|sell|bring)|what do we do with|how (?:do we|does) sell\\w*"], unless: "get for",
      say: [advise us on trading]}
  - {when: *town, looks_back: true, cues: ["returns?|refund|money back|give .* back|take .* back", "GEAR"],
      unless: "dungeon|don't", say: ["{named_ally} sells the {gear_name}", "sell the {gear_name}"]}
  - {when: *town, cues: ["sell (?:it|this|that|them|these)(?: now| then| off)?$"], say: [sell the treasure]}
  - {when: *town, cues: ["(?:health|healing|magic|red) (?:drinks?|things?|stuff|juice|bottles?|pots?)|medicine"],
      unless: "sell\\w*|how much", say: ["{named_ally} buys a healing potion", buy a healing potion]}
  - {when: *town, asked: true, cues: ["^(?:is|are|am|has|have)", "healed|better|rested|hurt|full health"],
      say: ["how is {named_ally}", party status]}
  - {when: *town, cues: ["(?:done|finished) (?:with )?(?:shopping|here|in town|the town)|\
      that's (?:everything|all we need)|all set"], say: [set out]}
  - {when: *town, asked: true, cues: ["earn\\w*|(?:did|do) we (?:make|get paid)"], unless: "job|one|xp|experience",
      say: [how much money do we have]}
  - {when: *town, asked: true, cues: ["where(?:'s| is| can| do)|is there an?|(?:does|do) \\w+ (?:\\w+ )?charge",
      "temple|healer|doctor|priest|church|inn|cure"], say: [what is in town]}
  - {when: *town, firm: true, cues: ["haggl\\w+|discount|bargain\\w*|cheaper|too (?:much|expensive|dear)|rip off|\
      better (?:price|deal)|knock .* off"], say: [haggle]}
  - {when: *town, cues: ["how much|cost\\w*|price|worth|^(?:can|could) \\w+ afford|expensive|charg\\w+|\
      (?:give|pay) us"], say: ["how much is the {carried}", "how much is the {gear_name}", "how much is a {ware}",
      "how much is a {plain_item}"], each: true}
  - {when: *town, cues: ["how much|cost\\w*|price", "inn|night|rooms?|beds?|rest\\w*|heal(?:er|ing$)"],
      say: [what is in town]}
  - {when: *town, asked: true, cues: ["what (?:does|do) .* do"], say: ["how much is a {ware}"], unless: "we|i|you"}
  - {when: *town, asked: true, cues: ["potions?", "what|how"], unless: "we|who|sell\\w*",
      say: [how much is a healing potion]}
  - {when: *town, cues: ["potions? (?:each|apiece|for everyone|all round)"], say: [everyone buys a healing potion]}
  - {when: *town, cues: ["each|everyone|everybody|all round|apiece"], unless: "how|what|sell\\w*",
      say: ["everyone buys a {ware}"]}
  - {when: *town, cues: ["(?:buys?|stands?|gets?) a round|rumor table"], idiom: true, say: [any rumors]}
  - {when: *town, cues: ["trade|swap|exchange"], say: ["sell the {carried}, then buy a {ware}"]}
  - when: *town
    cues: [&selling "sell\\w*|(?:someone|somebody|anyone|who'll) (?:to |will |who )?buys?|rid|flog\\w*|pawn\\w*|fence|\
      cash(?:es|ing)? in|offload\\w*|unload\\w*|fetch\\w*|buyer|trade in"]
    say: ["{named_ally} sells the {carried}", "sell the {carried}", "{named_ally} sells the {gear_name}",
      "sell the {gear_name}", "sell the {plain_item}"]
    each: true
  - {when: *town, cues: [*selling, "treasures?|loot|everything|all|stuff|junk|gems|jewel\\w*|valuables|haul|found"],
      say: [sell the treasure]}
  - {when: *town, cues: ["drinks?|pints?|ale|round", "buys?|asks?|orders?|gets?"],
      say: &rumors ["any rumors about the {job_name}", any rumors]}
  - {when: *town, cues: ["rumors?|drinking|gossip\\w*|news|tavern|pub|locals|barkeep|bartender|innkeeper|\
      asks? (?:about|around)|heard|whispers?|secrets|tips|leads|townsfolk|villagers|\
      (?:ask|talk|chat)\\w* (?:to |with )?(?:the |some )?(?:people|folk)|bar|barman|carous\\w+|stories|information"],
      say: *rumors}
  - {when: *town, cues: ["(?:two|three|four|five|six|ten|dozen|couple|\\d+) .*and|and (?:two|three|four|five|six|ten|\\d+)"],
      unless: "sell\\w*", say: ["{named_ally} buys {next_purchase}", "buy {next_purchase}"], each: true}
  - when: *town
    cues: ["buy\\w*|treats?|splash\\w*|invest\\w*|order\\w*|fanc\\w+|could (?:do with|use)|upgrad\\w+|dozen|couple|\
      two|three|four|five|six|ten|purchas\\w+|needs?|get|gets|grab\\w*|picks? up|new|more|another|replace\\w*|restock\\w*|\
      stocks? up|top up|refill|like|have|take|for|wants?|out of|some"]
    say: ["{named_ally} buys {several} {ware}", "buy {several} {ware}", "{named_ally} buys a {ware}", "buy a {ware}"]
    each: true
  - {when: *town, cues: ["learn\\w*|study\\w*|teach\\w*|scrolls?|buy\\w*", "spells?|magic|scrolls?"],
      say: ["{named_ally} studies a new spell", learn a new spell]}
  - {when: *town, asked: true, cues: ["level\\w*|experience|xp"],
      unless: "^(?:can|could) \\w+ level (?:\\w+ )?up now", say: [who can level up]}
  - {when: *town, cues: ["level\\w*|train\\w*|experience|xp|advance\\w*"], say: ["{named_ally} levels up", level up]}
  - {when: *town, firm: true, cues: ["sleep$|shut ?eye"], say: [rest at the inn]}
  - {when: *town, cues: ["heal\\w*|doctor|priest|patch\\w*|cur(?:e|ed)|wounds?|bandage\\w*|stitch\\w*"],
      say: ["{named_ally} sees a healer", see a healer]}
  - {when: *town, cues: ["(?<!the )rest(?:s|ing)?|sleep\\w*|beds?|bedtime|inn|hotel|lodging\\w*|rooms?|night|nap|kip|recover\\w*|\
      recuperat\\w+|turn in|hay|morning"], say: [rest at the inn]}
  - {when: *town, cues: ["reward|paid|payment|bounty|owe[sd]?", "collect|claim|get|our|owe[sd]?"],
      say: [what is our goal]}
  - {when: *town, cues: ["what|how|who|where|why|tell|more|details|describe|about"],
      say: ["tell me about {which_job}", "tell me about the {job_name}"]}
  - {when: *town, cues: ["take|do|accept|go|going|head\\w*|off|pick|choose|try|sign|in|vote|one|job|sounds?"],
      say: ["take {which_job}", "take the {job_name} job"]}
  - {when: *town, cues: ["accept\\w*|take it|do it|deal|we're in|sign us up|we'll help|count us in|sounds good|\
      that one"], firm: true, say: [take a job]}
  - {when: *town, cues: ["jobs?|work|quests?|contracts?|board|hiring|bount(?:y|ies)|missions?|easier|harder|safer|\
      pays?|anything else|what else|next dungeon|where (?:to )?next|tell (?:us|me) (?:more )?about"],
      say: [what jobs are there]}
  - {when: *town, asked: true, cues: ["what (?:can|could|do) (?:we|i) (?:get|buy)"], say: [what is for sale]}
  - {when: *town, cues: ["gold|worth|funds?|kitty|treasury|budget|money|coins?|cash|purse|rich|broke|skint|loaded|\
      funds|afford|spend"], say: [how much money do we have]}
  - {when: *town, cues: ["shops?|shopping|market|stores?|merchants?|blacksmith|smith|sale|sells?|buy|wares|supplies|\
      gear|equipment|weapons"], say: [what is for sale]}
  - {when: *town, cues: ["hire|recruit|hirelings?|retainers?|torchbearers?|mercenar\\w+|henchm[ae]n"],
      say: [hire a helper]}
  - {when: *town, asked: true, cues: ["carry\\w*|inventory|(?:we|i|\\w+) (?:got|have)"], unless: "they|you",
      say: ["what is {named_ally} carrying", what is everyone carrying]}
  - {when: *town, asked: true, cues: ["hurt|health|hp|hit points|healed|better|okay"], say: ["how is {named_ally}",
      party status]}
  - {when: *town, asked: true, cues: ["(?:can|should|do) we do|what now|what next|options|anything to do"],
      say: [what is in town]}
  - {when: *town, cues: ["town|village|places?"], say: [what is in town]}

  - {when: [start], asked: true, cues: ["available|allowed|an option|is there a|are there|do you have"],
      unless: "spells?|skills?", say: [what can we be]}
  - {when: [start], cues: ["called|named|name of|name is|name's|call (?:me|him|her)"], unless: "and [a-z]+ (?:is|called)",
      say: ["new character {given_name} the {vocation}", "new character {given_name} the {ancestry}"]}
  - {when: [start], cues: ["\\w+"], say: ["new character {new_name} the {vocation}"], each: true}
  - when: *both
    cues: [&playing "roll|make|running|be|being|play\\w*|as|i'm|for me|mine|character|want|like|fanc\\w+|dibs|please|\
      take|go|one"]
    say: ["new character {new_name} the {vocation}", "new character {new_name} the {ancestry}",
      "I want to be a {vocation}", "I want to be a {ancestry}"]
  - when: [start]
    cues: [*playing, "sorcer\\w+|magician|witch|warlock|enchant\\w+|casters?|spellcaster|magic(?:al)?|spells"]
    say: ["new character {given_name} the wizard", "new character {new_name} the wizard", I want to be a wizard]
  - {when: [start], cues: [*playing, "sneak\\w*|stealthy|burglar|pickpocket|scoundrel|steal\\w*"],
      say: ["new character {given_name} the thief", "new character {new_name} the thief", I want to be a thief]}
  - {when: [start], cues: [*playing, "tank|tough|strong|muscle|brawler|swords?\\w*|axe|hit things|smash"],
      say: ["new character {given_name} the fighter", "new character {new_name} the fighter", I want to be a fighter]}
  - {when: *both, cues: ["join\\w*|playing|called|name|named|in too|as well"], say: ["the players are {new_names}"]}
  - {when: *town, cues: ["set (?:out|off)|leave|head out|ready|adventur\\w+|let's (?:go|do)|we'll (?:do|take)|\
      onwards?|get (?:going|moving)"], say: [set out]}
  - {when: [start], cues: ["(?:can|could|may) i (?:be|play)|i (?:want to|'ll|will|'d like to) (?:be|play)"],
      say: [what can we be]}
  - when: [start]
    cues: ["adventur\\w+|quest|dungeons?|game|play\\w*|start\\w*|begin\\w*|characters?|heroes|ready|first time|new to|\
      rules|how (?:does|do)|of us|players?|join\\w*|dice|who wants to be|need from us|campaign|pcs|session|kids|\
      let's go|go on|there's me|\
      decide|scene|story|all set|what happens (?:first|now|next)"]
    say: [start an adventure]
