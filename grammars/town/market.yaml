language: en

expansion_rules:
  buys: "(buy[s|ing]|purchase[s]|stock[s] up on|shop[s] for|pay[s] for)"
  sells: "(sell[s|ing] [off]|pawn[s]|fence[s]|flog[s]|offload[s]|cash[es] in|trade[s] in)"
  shop: "(shop[s]|store[s]|market|merchant|shopkeeper|general store|trader|blacksmith|smith)"
  loot: "(treasure[s]|loot|valuables|haul|spoils)"
  money: "(gold|money|cash|coin[s]|funds)"
  at_shop: "[(at|in|from|to) (the <shop>|town)]"

lists:
  # One name is always there, so that buying out of town is heard.
  ware:
    values: ["{for_sale:value}", "{usual_item:value}", {in: "{usual_items:value}", metadata: {cost: 0.02}}, {in: healing potions, out: healing potion}]
  purchase:
    values:
      - "[a|an|the|some|another|a new] {ware:item}"
      - "{several:count} [more] {ware:item}"
      - {in: "{things:with}", metadata: {cost: 0.05}}
  sale:
    values: ["{own_things:with}", "(our|that|this) ({carried:item}|{new_words:item})"]
  more_purchases: {wildcard: true, spoken: "(and|,) {next_purchase}", repeats: "(and|,) {next_purchase}"}
  next_purchase:
    values: ["[a|an|the|some] {ware:item}", "{several:count} {ware:item}"]

intents:
  sell_treasure:
    before: pick_up
    topic: town
    about: Sells all the treasure brought home, and keeps the gear.
    examples: [sell the treasure]
    moments: [town]
    once: true
    data:
      - sentences:
          - "(<all_will>|{named_ally:who} <will>) <sells> ([all [of]] [the|our|my|his|her|their] <loot>|everything [we (found|got)]|it all|the lot|what we found) <at_shop>"
          - "<all_will> sell"
  sell:
    topic: town
    about: Sells one thing. Gear fetches half its price.
    examples: [Alice sells the torch]
    data:
      - sentences: ["(<all_will>|{named_ally:who} <will>) <sells> {sale:with} <at_shop>", "sell {named_ally:who} <s> {carried:item}"]
  buy:
    topic: town
    about: Buys gear at the market.
    examples: [Alice buys a rope]
    moments: [town]
    data:
      - sentences:
          - "[{ally:who} <will>|we <will>] <buys> {purchase:with} [{more_purchases:more}] <at_shop>"
          - "[we <will>] <buys> ({purchase:with} for {named_ally:who}|{named_ally:who} {purchase:with})"
        metadata: {cost: 0.3}
      - sentences: ["(we|I|{named_ally:who}) (need[s]|could (use|do with)|want[s]|'d like|would like|'ll have) (a|an|some [more]|more|another|a new|{several:count} [more]) {ware:item}"]
        slots: {wished: true}
        metadata: {typed: true, cost: 2.5}
  buy_each:
    topic: town
    about: Buys the same for everyone.
    examples: [everyone buys a torch]
    data:
      - sentences:
          - "(everyone|everybody|we (all|each)|each of us) <will> <buys> {purchase:with} [{more_purchases:more}] [each]"
          - "[we <will>] <buys> ({purchase:with} (each|apiece|for (everyone|everybody|each of us))|(everyone|everybody) {purchase:with})"
        metadata: {cost: 0.3}
  wares:
    topic: town
    about: Reads out what is for sale.
    examples: [what is for sale]
    data:
      - sentences:
          - "what (is|'s|do (they|you) have|have (they|you) got) (for sale|on sale|in stock|in the <shop>) [here|in town|(at|in) the <shop>]"
          - "what (can (we|I) buy|(does the <shop>|do they|do you) (sell|have)|(is|'s) there to buy) [here|in town]"
          - "<all_will> ((go[es]|head[s]) to|visit[s]|browse[s]|check[s] out|look[s] (at|around)) the <shop>"
          - "(<all_will> (go[es] shopping|shop|buy [(something|supplies|gear|equipment|stuff|some (supplies|gear|equipment|stuff))])|is there a <shop> [here|in town])"
          - "<show_me> [the] (wares|prices|price list|<shop>|what's for sale)"
  price:
    topic: town
    about: Gives a price.
    examples: [how much is a rope]
    data:
      - sentences:
          - "(how much (is|are|for)|<what_is> the price of) [a|an|some|the] ({ware:item}|{carried:item})"
          - "((how much|what) (does|do|would) [a|an|the] ({ware:item}|{item}) cost|how much (is|for) (a|an) {item})"
          - "(how much|what) (can|would|will|do) (we|I) get for (the|our|my|a|an) {carried:item}"
        metadata: {cost: 0.3}
  purse:
    topic: town
    about: Says how much money the party has.
    examples: [how much money do we have]
    data:
      - sentences:
          - "how (much <money>|many (coins|gold pieces)) (do (we|I) have|have (we|I) [got]|is (left|there)) [left|now|in total|altogether]"
          - "(<what_is> in|<show_me>|count) (the|our) (purse|<money>)"
          - "what ((have we got|do we have|is there) to sell|can we sell|(treasure|loot) (do we have|have we got)|(is|'s) (it all|(our|the) <loot>) worth)"
          - "how much (do we have [left|to spend]|can we (spend|afford))"
        metadata: {cost: 0.3}

replies:
  buy_it_for: "Shall I buy {what}, for {price}?"
  each_bought: "You buy {what} each, for {price} in all."
  purse_is_shared: The party keeps its gold in one purse.
  buy_it: "Shall I buy {what}?"
  some_gold: "{gold} gold"
  purse: "The purse holds {gold} gold."
  treasure_unsold: "Your treasure would fetch {gold} more."
  bought: "{who} buys {what} for {price}, leaving {left}."
  bought_elsewhere: "{who} buys {what}. The price is for the table."
  cannot_afford: "That costs {price}, and you have {purse}."
  only_one_for_sale: "There is only one {what} for sale."
  not_for_sale: "Nobody here sells {what}. You can ask what is for sale."
  sold: "{who} sells {what} for {price}."
  treasure_sold: "You sell {what:the} for {price}."
  no_treasure_to_sell: You have no treasure to sell. Gear is sold by name.
  nothing_of_the_kind: "You don't have {what} to sell."
  whose_to_sell: "Whose {what}: {who:or}?"
  nobody_buys: "Nobody here will pay for {what}."
  would_fetch: "{what} would fetch {price}."
  costs: "{what} costs {price}."
  priced: "{what}, {price}"
  wares: "For sale: {things:semicolons}; and other gear."
  rarities: "Today only: {what}, at {price} each."
