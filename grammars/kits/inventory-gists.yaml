# Looser readings: see core/gists.yaml.
language: en

lists:
  plain_item:
    values: ["{known_item:value}", shovel, spade, spyglass, candle, bucket, compass, knife, helmet, ladder, net, tent,
      bedroll, waterskin, flask, bottle, sack, book, amulet, wand, staff, mace, club, sling, crossbow, cloak, whistle,
      bell, chain, tinderbox, pickaxe, lamp, oil, spike, piglet, necklace, crown, skull, bone, apple, bread, cheese,
      "{portable:value}"]
  # Whatever else is found or got is asked about first: a secret door is no piece of gear.
  portable:
    values: [armor, arrow, backpack, bag, bandage, banner, barrel, basket, battleaxe, bead, belt, blade, bolt, bomb, boot,
      bowl, box, bracelet, breastplate, brooch, cage, canteen, cap, cape, card, carpet, case, chalice, charm, chest, chisel,
      clothes, coat, comb, cord, crystal, cup, dart, diamond, diary, doll, drum, earring, egg, elixir, emerald,
      feather, figurine, fish, flail, flint, flower, flute, food, fork, gauntlet, gemstone, glove, goblet, gold, greatsword,
      halberd, harp, hat, hatchet, herb, hook, horn, idol, ink, jar, javelin, jewel, journal, jug, kit, lance, lens, letter,
      locket, longbow, longsword, lute, mail, manacle, marble, mask, meat, medallion, medal, mug, mushroom, nail, needle,
      note, orb, pan, paper, parchment, pearl, pendant, pick, pike, pipe, piton, plank, plate, pot, pouch, purse, quill,
      quiver, rapier, ration, relic, robe, rock, rod, ruby, saddle, sapphire, satchel, saw, scepter, scimitar, seed, shoe,
      shortbow, shortsword, silver, soap, spellbook, spice, spoon, statue, statuette, stick, stone, string, symbol, talisman,
      tome, tool, tooth, treasure, trident, trinket, twine, vial, warhammer, water, weapon, whetstone, whip, wine, wire, wok]

intents:
  pick_up:
    data:
      - like: gist
        expansion_rules:
          cue: >-
            (pick[s|ed|ing] up|pickup|grab[s|bed|bing]|take[s|n]|took|taking|get[s]|got|find[s]|found|
            loot[s|ed]|pocket[s|ed]|collect[s|ed]|acquire[s|d]|obtain[s|ed]|gain[s|ed]|receive[s|d]|
            (nab|snag|nick|swipe|pack|stow|stash|bag)[s]|snatch[es] [up]|scoop[s] up|help[s] (himself|herself|themselves) to|
            now (has|carries|carrying)|add[s]|(put|stick|shove)[s]|(grab|get|take)[s] hold|equip[s]|
            come[s] across|discover[s]|pick[s] out|lift[s]|retrieve[s]|steal[s])
          aside: >-
            ([to|in|into] [his|her|their] <pack>|new|herself|himself|along|up|length|coil|with (him|her|them))
        sentences:
          - "<gist> {heroes:who} <pad> {cue:_} <pad> [one] {plain_item:item} <pad>"
          - "<gist> {heroes:who} [<s> <pack>] plus [one] {plain_item:item} <pad>"
          - "<gist> {heroes:who} <pad> pick[s|ed] <pad> {plain_item:item} up <pad>"
          - "<gist> {heroes:who} <pad> {plain_item:item} <pad> (added|picked up|acquired|found) <pad>"
          - "<gist> {heroes:who} <pad> (nab[s]|snag[s]|snatch[es] [up]|scoop[s] up|obtain[s]|picking up|grabbing|(grab|get)[s] hold of|help[s] (himself|herself) to) (a|an|the|some) {phrase:item} <pad>"
          - "<gist> {heroes:who} <pad> (add[s]|put[s]|stow[s]) (a|an|the|some) {phrase:item} (to|in|into) [his|her|their] <pack> <pad>"
          - "<gist> {heroes:who} <pad> pick[s|ed] (a|an|the|some) {phrase:item} up <pad>"
      - like: gist
        expansion_rules:
          cue: "(add[ed]|give|hand|put|stick|pick up|pickup|new item|write [down])"
          aside: "(<pack>|item|sheet|new|to|for|in|into|on|go[es]|length|coil)"
        sentences:
          - "<gist> {cue:_} <pad> ({heroes:who} <pad>;[one] {plain_item:item} <pad>)"
          - "<gist> plus [one] {plain_item:item} <pad> {heroes:who} <pad>"
          - "<gist> {plain_item:item} <pad> (for|to|added to|[go[es]] (in|into)) {heroes:who} <pad>"
        slots: {passive: true}
  drop:
    data:
      - like: gist
        expansion_rules:
          cue: >-
            (drop[s|ped|ping]|discard[s|ed]|ditch[es|ed]|dump[s|ed]|(put|set|lay)[s] (down|aside|out)|(throw|toss|chuck)[s] (down|away|aside|out)|
            let[s] go|get[s] rid|leave[s]|abandon[s]|lose[s]|lost|no longer (has|carries|carrying)|
            minus|remove[s|d]|delete|(cross|scratch|strike|take) off|chuck[s]|toss[es]|bin[s]|jettison[s]|
            shed[s]|gone|release[s]|part[s] with|give[s] up|leave[s] behind)
          aside: "(<pack>|item|sheet|from|out|off|for|behind|on the (floor|ground))"
        sentences:
          - "<gist> ({cue:_} <pad>;{named_ally:who} <pad>;{carried:item} <pad>)"
          - "<gist> {named_ally:who} <pad> (put|set|lay|throw|toss|chuck)[s] <pad> {carried:item} (down|aside|on the (floor|ground)) <pad>"
          - "<gist> {named_ally:who} <pad> (throw|toss|chuck)[s] <pad> {carried:item} away <pad>"
          - "<gist> (take|cross|scratch|strike) <pad> {carried:item} <pad> (off|away|out|from) <pad> {named_ally:who} <pad>"
          - "<gist> take (away {named_ally:who} <s> {carried:item}|{named_ally:who} <s> {carried:item} away) <pad>"
