"""Coming into town, and what is on offer there."""

from random import Random
from typing import get_args

from voicegm.rules.kits.dungeons.digging import Shuffler, dig
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.tables import Oddity
from voicegm.rules.kits.town.state import TownScene
from voicegm.rules.kits.town.tables import Patron, TownName
from voicegm.rules.kits.town.town import Aim, Job, Offer, Town
from voicegm.rules.kits.town.town_rules import town_rules

JOBS, RARITIES = 3, 2


def open_town(scene: TownScene, random: Random, unfinished: Offer | None = None) -> Town:
    """The first job is one left unfinished, or else for a prize, which is the plainest."""
    game, rules = scene.game, town_rules(scene)
    taken = {name for character in game.party for name in (character.key, *character.inventory)} | {*rules.wares()}
    shuffler = Shuffler(scene.book, random, list(game.dealt_lately), taken)
    plainest, *others = get_args(Aim)
    aims: list[Aim] = [plainest, *random.sample(others, JOBS - 1)][: JOBS - bool(unfinished)]
    offers = [unfinished] if unfinished else []
    offers += [
        Offer(
            job=Job(aim=aim, patron=shuffler.deal(Patron).name, reward=random.randint(2, 4) * rules.REWARD),
            delve=dig(shuffler, dungeon_rules(scene).GOLD),
        )
        for aim in aims
    ]
    rarities = {shuffler.deal(Oddity).name: rules.RARITY for _ in range(RARITIES)}
    game.home = game.home or shuffler.deal(TownName).name
    game.dealt_lately = shuffler.lately
    game.town = Town(offers=offers, rarities=rarities, wares=rules.ware_names())
    return game.town
