"""A game with a town to come back to."""

from voicegm.rules.kits.dungeons.state import C, GameWithDungeons, M


class GameWithTown(GameWithDungeons[C, M]):
    pass
