"""Whatever a room's description mentions."""

import re
from functools import lru_cache

from voicegm.rules.core.game import WordLists
from voicegm.rules.kits.dungeons.dungeon import Room
from voicegm.rules.kits.dungeons.state import GameWithDungeons

NOT_THINGS = frozenset({
    "a", "an", "the", "and", "or", "but", "of", "in", "on", "at", "to", "by", "for", "from", "with", "into", "onto",
    "over", "under", "up", "down", "out", "off", "among", "between", "beside", "before", "behind", "beneath", "below",
    "above", "around", "round", "about", "along", "across", "through", "past", "inside", "against", "away", "back",
    "towards", "toward", "near", "where", "which", "that", "this", "these", "those", "there", "here", "is", "are",
    "was", "were", "has", "have", "had", "been", "be", "it", "its", "you", "your", "yours", "his", "her", "their", "my",
    "our", "us", "we", "me", "i", "s", "as", "if", "so", "than", "too", "all", "every", "each", "some", "any", "one",
    "two", "no", "not", "still", "just", "only", "very", "like", "someone", "something", "somebody", "anything",
    "nothing", "what", "when", "who", "how", "himself", "herself", "myself", "ourselves", "themselves", "open", "shut",
    "ahead", "again", "now", "then", "first", "next", "other", "more", "hard", "close", "closer", "see", "using",
    "look", "bit", "little", "big", "best", "while", "can", "get", "together", "nearby", "nearest", "own", "quiet",
})  # fmt: skip


@lru_cache(maxsize=64)
def things_in(text: str) -> tuple[str, ...]:
    """Roughly its nouns: a word that is none does no harm, since nobody will try to climb it."""
    return tuple(word for word in re.findall("[a-z]+", text.lower()) if word not in NOT_THINGS and word[-2:] != "ly")


def scenery(room: Room) -> tuple[str, ...]:
    sign = (*things_in(room.trap.sign), *(things_in(room.trap.name) if room.trap.found else ())) if room.trap else ()
    return (*things_in(room.name), *things_in(room.look), *things_in(room.detail), *sign)


def word_lists(game: GameWithDungeons) -> WordLists:
    """An empty wording switches on the grammar's list of that name."""
    switched = {"own_attempt": "attempt", "own_order": "order", "own_urgent": "urgent", "own_unknown": "unknown_deed"}
    lists: dict[str, list[str | tuple[str, str]]] = {
        name: [("", part)] if game.unrefereed else [] for name, part in switched.items()
    }
    alone = game.unrefereed and game.room.person and not game.living_monsters
    lists["own_address"] = [("", "to_person")] if game.unrefereed and game.room.person else []
    lists["own_aside"] = [("", "about_person")] if alone else []
    return {**lists, "scenery": scenery(game.room)}
