language: en

respellings: {rumour: rumor, rumours: rumors}

expansion_rules:
  jobs: "(jobs|work|quests|contracts|missions|bounties|adventures)"
  board: "((job|notice|quest|bounty) board|noticeboard|notices)"
  rumors: "(rumor[s]|gossip|news)"
  tavern: "(tavern|pub|bar|alehouse)"
  inn: "(the|an|a) (inn|tavern|hotel)"
  hereabouts: "[here|around [here|town]|in town|going [around]|available|on offer]"

lists:
  about_job:
    values: ["{which_job:with}", "[the] {job_word:named}"]
  inn_nights:
    values: ["[for] {1..30:nights} (night[s]|day[s])", {in: "[for] a week", out: {nights: 7}}, {in: "([for] (the|a|another) night|overnight|(until|till) morning)", out: {nights: 1}}]

intents:
  jobs:
    before: take_job
    topic: town
    about: Reads the jobs on offer, or tells more of one.
    examples: [what jobs are there, tell me about the second job]
    moments: [town]
    data:
      - sentences:
          - "(what|which) [other] <jobs> (are there|is there|are|is|do (you|they) have|can we (take|do|get)) <hereabouts>"
          - "[(are|is) there] (any [other|more|new]|some) <jobs> <hereabouts> [for us]"
          - "(<tell_me>|<what_is>) [the|our] [available] (jobs|quests|contracts|options) [again]"
          - "<all_will> (look[s] for|ask[s] [around] (for|about)|find[s]|need) ([some|more] <jobs>|(a|another|our next|the next|a new) <job>)"
          - "(<all_will> (check[s]|read[s]|look[s] at|go[es] to)|<what_is> on) the <board>"
          - "(which (<job>|one)|what <job>|who) (pays [the] (most|best|more)|is [the] (easiest|hardest|safest|best|nearest|best paid))"
          - "(who (is|'s) hiring|<what_is> (the|our) next <job>|(does anyone|who) need[s] (help|anything done))"
          - "(tell (me|us) [more] about {about_job:with}|<what_is> {which_job:with} [again])"
        metadata: {cost: 0.1}
  rumour:
    topic: town
    about: Tells something true of one of the jobs. A trap heard of is as good as found.
    examples: [any rumors, any rumors about the first job]
    moments: [town]
    mood: any
    data:
      - sentences:
          - "[[(are|is) there] any|another|more|any (more|other)|<show_me> [a|the|some|another]] <rumors> <hereabouts> [about {about_job:with}]"
          - "(<all_will>|{named_ally:_} <will>) (hear[s]|listen[s] (for|to)|ask[s] [around] (for|about)|gather[s]|get[s]|look[s] for) [a|the|some|any|another|more] [local] <rumors> [(at|in) the (<tavern>|inn)] [about {about_job:with}]"
          - "(<all_will>|{named_ally:_} <will>) (ask[s] around [town|(at|in) the <tavern>] [about {about_job:with}]|((go[es]|head[s]) to|visit[s]|hit[s]) the <tavern>|(talk[s]|chat[s]) (to|with) the (locals|barkeep|bartender|innkeeper))"
          - "(<what_is> the [latest|local] (<rumors>|word) [in town|on the street]|what <rumors> (are there|is there|do we hear|have we heard|are) <hereabouts>|what are people (saying|talking about)|heard any <rumors>)"
  stay_at_inn:
    topic: town
    about: A night at the inn restores the party.
    examples: [get a room at the inn]
    moments: [town]
    once: true
    remark: wish
    data:
      - sentences:
          - "(<all_will>|{heroes:who} <will>) (rest[s] [up]|sleep[s]|stay[s]|spend[s]) [{inn_nights:with}] (at|in) (<inn>|town) [{inn_nights:with}]"
          - "<all_will> ((get[s]|rent[s]|book[s]|take[s]) (a room|rooms|beds) [at <inn>]|(go[es]|head[s]) to the inn [(and|to) (rest|sleep)]|check[s] (in to|into) <inn>) [{inn_nights:with}] [(and|to) (rest|sleep)]"
        metadata: {cost: 0.3}
      - {sentences: ["<all_will> (rest[s] [up] [{inn_nights:with}]|heal[s] up|[go[es] to] bed)"], metadata: {cost: 2.5}}
      - sentences: ["(<all_will>|{heroes:who} <will>) (see[s]|visit[s]|go[es] to|hire[s]|find[s]) (a|the) (healer|doctor)"]
        slots: {healer: true}
      - sentences: ["<all_will> (rest[s] [up]|sleep[s]|stay[s]) [(at|in) <inn>] (until|till) ((everyone|everybody|{named_ally:_}) (is|'s)|we (are|'re) [all]) [fully|all] (better|healed|well|recovered|rested|back to full)"]
        slots: {until_well: true}
  haggle:
    topic: town
    about: Once a visit, tries for prices a quarter better.
    examples: [haggle]
    once: true
    data:
      - sentences:
          - "(<all_will>|{named_ally:_} <will>) (haggle[s]|barter[s]|(bargain[s]|negotiate[s]) with the <shop>|ask[s] for a (discount|better price)) [with the <shop>] [(for|over) (a (better|lower) price|a discount|the price)]"
          - "<all_will> (knock|talk|beat|bring) (the price[s]|the <shop>) down"
      - sentences: ["(<all_will>|{named_ally:_} <will>) (haggle[s]|bargain[s]|barter[s]) [with] (him|her|them|the price[s]) [up|down] [a (bit|little)]"]
        metadata: {typed: true, cost: -0.2}
  study:
    topic: town
    about: Pays to be taught a spell.
    examples: [Alice studies a new spell]
    data:
      - sentences:
          - "[{ally:who} <will>] (learn[s]|study|studies|buy[s]) (a|another) [new] spell"
          - "{ally:who} <will> (pay[s] to learn|buy[s] the spell) {spells:spell}"
  about_town:
    topic: town
    about: Says what there is to do in town.
    examples: [what is in town]
    data:
      - sentences:
          - "(what (is|'s) [there] [to do] in|what can (we|I) do in|(tell (me|us) about|describe)|<all_will> (look[s] around|explore[s]|walk[s] around)) [the|this] (town|village)"
          - "what (is|'s) there to do [here]"

replies:
  town_holds: "This is {town}, with a market, an inn, a tavern and a notice board. A bed costs {lodging}, and a healer {healer}."
  job_offered: "Job {number}, {site}: {goal}, for {reward}."
  job_story: "The {patron} is paying. {about}"
  job_advice: {normal: "You can say: take job {number}."}
  rumour_of_trap: "They say that in {site}, the {room} hides a trap: the {trap}. You will know to keep clear."
  rumour_of_prize: "They say that in {site}, the {prize} lies {rooms:room} in, starting {direction}."
  rumour_of_person: "They say that in {site}, {name} waits in the {home}, and wants the {wants} from the {room}."
  no_more_rumours: You have heard all that there is to hear.
  slept_at_inn: "You stay {nights:night} at the inn, for {bill}."
  slept_in_stable: "With no money, you spend {nights:night} in the inn's stable."
  slept_at_healer: "The healer tends {who} for {nights:night}, for {bill}."
  rested_already: You are all well rested.
  which_lesson: "A lesson costs {price}. Which spell? {spells:or}, say."
  no_spell_to_study: "Nobody here has a spell to teach {who}."
  studied: "{who} pays {price}, and learns {spell}."
  bargain_struck: The traders like you. Until you leave town, prices and treasure are a quarter in your favor.
  no_bargain: The traders will not budge.
  haggled_already: The prices are settled until your next visit.
  no_inn_here: There is no inn here.
