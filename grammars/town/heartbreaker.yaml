language: en

lists:
  ware: {values: ["{gear:value}"]}
  vocation:
    values: ["{professions:profession}", {in: "({usual_class:calling}|{other_class:calling}|{trade:calling})", metadata: {cost: 0.05}}]
  profession_answer: {values: ["I (<would_be>|am|'m|was) <an> {professions:value}", "{left_to_chance:value}"]}

intents:
  level_up:
    data:
      - sentences: ["[we <will>] level up [everyone|the party]"]
        slots: {who: {side: party, every: true}}
        metadata: {cost: 0.2}
  hoard:
    data:
      - {sentences: ["how (far|close) (off|from|to) (level {2..4:_}|the next level) <be> {allies:who}", "how much (more|xp|gold|more gold) (does|do) {allies:who} need [to level up|for the next level]"], metadata: {typed: true}}

replies:
  advice_on_healing: Resting 10 minutes heals a d6, and 30 with food heal all hit points. Wounds and stress need nights at the inn.
  advice_on_dying: Damage past your hit points becomes wounds. Each makes it harder to stay conscious, and more than 10 kill.
  advice_on_stats: I roll a d20 for you, and add the bonus that fits. Your bonuses start at 0, and grow with levels and talents.
  advice_on_health: Damage takes your hit points first, and a rest brings them back. Damage past them becomes wounds, which last.
  advice_on_levels: Treasure that you bring out goes into your hoard, and a bigger hoard gives levels.
  advice_on_weapons: Say who attacks, and I roll. Everyone has one attack a turn, with the best weapon that they carry. A harmful spell deals the sum of its dice.
  advice_on_load: "Gear fills slots, and each one too many adds encumbrance. You can ask: how many slots do I have."
  advice_on_changing: "A character can be made afresh. Say, for example: make Tom a sailor instead."
  advice_on_sharing: Treasure is shared among the hoards as you come out, and everyone is paid their own coins.
  advice_on_trading: Treasure goes into your hoards as you come out, and is never sold. Gear sells for half its price. You can haggle once a visit.
  about_callings: "There are no classes. Each profession gives a talent and some gear. You can ask of any, as in: what is a sailor."
  nobody_may_level: Nobody has a level to take. Levels follow the hoard.
  no_classes: "Here everyone is a tomb robber with a past. Was {name} a sailor, say, or a gambler? Or say: roll for it."
  some_coins: "{coins:coin}"
  coins_each: "{coins:coin} each"
  purse_of: "{who} has {coins:coin}"
  purses: "{purses}."
  inn_restores: Hit points, cooperation, mana and talents are back.
  nights_needed: "Wounds and stress will take {nights:night} more to leave {who}."
  treasure_is_hoarded: Treasure is never sold. It goes into your hoards, which give you levels. Gear is sold by name.
  level_reached: "{who} reaches level {level}, with {gains}!"
  hit_points_now: "{hp:hit point}"
  hoards_gain: "Each hoard gains {gold} gold."
  level_for_all: "Level {level} for {who}!"
  ask_for_choices: {normal: "You can say: what can {who} choose."}
  talent_advice: {normal: "You can say: {who} takes the talent {talent}. Or say: list the talents."}
