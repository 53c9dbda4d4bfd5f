"""Reads a free attempt: a verb of the lexicon, and whatever follows until another command could begin."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from voicegm.language import attempt_words as kinds
from voicegm.language.graph import Fields, Graph
from voicegm.language.numbers import VALUES
from voicegm.language.verbs import begins, forms, verb_at
from voicegm.language.words import PAUSE

Found = Iterator[tuple[Fields, int]]
_MOST_WORDS, _FEWEST_TO_BE_SURE = 36, 5
_LEAD_IN, _SPEECH = "lead", ("bluff", "persuade", "ask", "scare", "roar", "sing", "greet")
_BARGAINS = ("bribe", "persuade", "scare", "bluff", "roar")
_ATTACK = "attack"
"""It comes last of all, since the attack's own wordings understand more."""
_DECLARING = ("could", "should", "to", "'ll", "we", "i", "try", "us")
_SNEAKING = ("sneak", "steal", "unlock")


def attempt(words: Sequence[str], at: int, graph: Graph, only: Sequence[str] = ()) -> Found:
    """Each way that it can end, as `verbs` and `words`. `only` limits the first verb."""
    at = _after_manner(words, at, graph)
    head = verb_at(words, at, graph)
    if head is None or head[0] == _ATTACK or (only and head[0] not in only):
        return
    after = words[head[1]] if head[1] < len(words) else ""
    is_dice = bool(forms(words[at]) & {"roll", "flip"}) and (after in kinds.AFTER_DICE or "coin" in words)
    is_gift = head[0] == "bribe" and begins(graph, "character", after) and not _is_of_the_game(words, graph)
    if _is_no_verb(words, at) or is_gift or is_dice or words[at - 1 : at + 2] == ["i", "say", "we"]:
        return
    yield from _rest(words, at, graph, [head[0]], head[1])


def plain_attempt(words: Sequence[str], at: int, graph: Graph) -> Found:
    """A refereed table talks more, so there it must name a monster or scenery, and no number."""
    named = any(begins(graph, part, word) for word in words for part in ("kind", "kinds", "scenery"))
    if (named or "door" in words) and not any(word[0].isdigit() for word in words):
        yield from attempt(words, at, graph)


def urgent(words: Sequence[str], at: int, graph: Graph) -> Found:
    """Those that a refereed table has plainer commands for: a stealth check, or using something up."""
    if "scroll" in words[at + 1 : at + 4]:
        return
    if forms(words[at]) & {"give", "hand", "pass"} and _is_for_a_stranger(words[at + 1 : at + 3], graph):
        yield from attempt(words, at, graph, ("bribe", "tame", "shove", "tend"))
        return
    if at == 0:  # "Give the rope to Bo" would find a second rope.
        passes = len(words) > 3 and words[-2] == "to" and begins(graph, "character", words[-1])
        if passes and any(begins(graph, "carried", word) for word in words):
            yield from attempt(words, at, graph, ("bribe",))
        return
    if not any(
        word == "trap"
        or begins(graph, "compass", word)
        or begins(graph, "mark", word)
        or begins(graph, "exit_mark", word)
        for word in words
    ):
        yield from attempt(words, at, graph, ("climb", "leap") if words[-1] not in ("up", "down") else ("leap",))
    item = any(begins(graph, "carried", word) for word in words[at + 1 : at + 3])
    if not item or "up" in words[at:] or any(word in VALUES for word in words[at:]):
        yield from attempt(words, at, graph, _SNEAKING)
    else:
        yield from attempt(words, at, graph, (*_SNEAKING, "use") if forms(words[at]) & {"use", "drink"} else _SNEAKING)


def _is_for_a_stranger(after: Sequence[str], graph: Graph) -> bool:
    """In "gives him some food", "him" is the person here sooner than a character. "Him the" is an offer already."""
    person = bool(graph.parts["person_here"].start.words)
    return len(after) == 2 and after[1] != "the" and person and after[0] in ("him", "her", "them")


def unknown_deed(words: Sequence[str], at: int, graph: Graph) -> Found:
    """A verb that says too little or is not known, as in "Priya yodels" or "tries to yodel"."""
    declared = at > 0 and (words[at - 1] in _DECLARING or words[at - 2] == "let" or _asks_leave(words, at, graph))
    at = _after_manner(words, at, graph)
    word, head, short = words[at], verb_at(words, at, graph), len(words) - at < _FEWEST_TO_BE_SURE
    if head and head[0] == _ATTACK and not _is_no_verb(words, at):
        if not any(begins(graph, "spells", one) or one in VALUES.keys() - {"one"} or one.isdigit() for one in words):
            yield from _rest(words, at, graph, [_ATTACK], head[1])
        return
    if not kinds.OF_OTHER_COMMANDS.isdisjoint(words[at:]):
        return
    bare = (
        at == 0
        and not short
        and word not in graph.vocabulary
        and words[1] in kinds.OBJECTS
        and _is_of_the_game(words, graph)
    )
    if not word.isalpha() or word.endswith("ed") or not (declared or bare or (at and re.search("[^su]s$", word))):
        return
    if head and head[0] == _LEAD_IN and not short and word not in ("has", "have") and word[-3:] != "ing":
        yield from _rest(words, at, graph, [], at + 1)
    if (
        head
        or {word, f"{word}s"} & kinds.NO_DEEDS
        or forms(word) & kinds.ORDERS
        or word in kinds.NO_ORDER | kinds.NOT_VERBS | kinds.PAST
    ):
        return
    if not (short and (get_close_matches(word, kinds.MISSPELT, 1, 0.8) or (word in graph.vocabulary and not declared))):
        yield from _rest(words, at, graph, [], at + 1)


def occasion(words: Sequence[str], at: int) -> Iterator[tuple[str, int]]:
    """A few words that set the scene, as in "while they argue". They must not set it in the past."""
    for end in range(at, min(len(words), at + _FEWEST_TO_BE_SURE + 1)):
        if _is_no_order(words, end) or words[end] in kinds.OF_THE_RULES | kinds.ANOTHER_TIME:
            return
        if words[end] not in ("with", "at", "on", "to", "by", "watching", "fighting", "chasing"):
            yield words[end], end + 1


def _asks_leave(words: Sequence[str], at: int, graph: Graph) -> bool:
    """As in "can Maya make a cape"."""
    return at == 2 and words[0] in ("can", "could") and begins(graph, "character", words[1])


def _after_manner(words: Sequence[str], at: int, graph: Graph) -> int:
    """Past "just" and "very politely"."""
    while at + 1 < len(words) and not verb_at(words, at, graph):
        word = words[at]
        is_manner = word in kinds.MANNERS or word == "very" or (word.endswith("ly") and word not in kinds.NO_MANNERS)
        if not (is_manner or _is_a_kind_of(words, at, graph)):
            break
        at += 1
    return at


def _is_a_kind_of(words: Sequence[str], at: int, graph: Graph) -> bool:
    """As in "Tom rugby tackles"."""
    word = words[at]
    strange = (
        verb_at(words, at + 1, graph)
        and word not in graph.vocabulary
        and word not in kinds.NO_ORDER | kinds.NO_MANNERS | kinds.PAST
    )
    return bool(at and strange and not word.endswith(("s", "ed"))) and (
        words[at - 1] == "we" or (words[at + 1].endswith("s") and begins(graph, "character", words[at - 1]))
    )


def _rest(words: Sequence[str], at: int, graph: Graph, verbs: list[str], end: int) -> Found:
    """A phrasal verb's later words are kept, since they may be its object: "picks the lock"."""
    said, aside = list(words[at + 1 : end]), False
    while True:
        strands = words[end - 1] in ("to", "with") and not {"who", "what", "where", "something"}.isdisjoint(said)
        unfinished = words[end - 1] in kinds.UNFINISHED and not strands
        if verbs != [_LEAD_IN] and not (unfinished and end < len(words)):
            deeds = tuple(verb for verb in verbs if verb != _LEAD_IN)
            doubt = (("doubt", "cut short" if unfinished else "past"),) * (unfinished or _is_past(words, at, graph))
            yield Fields((*doubt, ("head", words[at]), ("verbs", deeds), ("words", tuple(said)))), end
        if end == len(words) or end - at > _MOST_WORDS:
            return
        word, speech = words[end], any(verb in _SPEECH for verb in verbs)
        aside = aside or word in kinds.ASIDES or (word == "if" and words[end - 1] in ("see", "check", "as"))
        aside = aside or (words[end - 1] == "and" and word in ("doesn't", "don't", "won't"))
        aside = (
            aside
            or (word == "to" and "for" in said[-3:])
            or (bool(verbs) and words[end - 1] == PAUSE and word in ("they", "it"))
        )
        if word in ("if", "unless") and not aside:
            aside = "ask" in verbs or "that" in said or _sets_terms(words, end, verbs, said)
            if not aside:
                return
        is_other = _is_no_order(words, end) or (_is_an_amount(words, end, graph) and not _is_money(words, end, verbs))
        quoted = speech and not kinds.REPORTED.isdisjoint(said)
        if word in kinds.ONLY_OF_THE_RULES or (is_other and not (speech or aside)):
            return
        is_spoken_of = speech and not kinds.BEFORE_A_NOUN.issuperset(said)  # Unlike "whispers her sleep spell".
        if word in ("spell", "sleep", "missile") and not (is_spoken_of or aside or "scroll" in said):
            return
        if _is_of_the_table(words, end) and not (quoted or (aside and word in ("check", "save", "die"))):
            return
        of_others = aside and word == "and" and said[-3:-1] in (["he", "'ll"], ["they", "'ll"])
        if word in kinds.JOINERS and not of_others and _begins_another(words, end, graph, verbs, said):
            return
        later = _later_verb(words, end, graph) if not aside else None
        if later and later[0] != _LEAD_IN:
            verbs[:] = [verb for verb in verbs if verb != _LEAD_IN]
            verbs.insert(0 if word == "by" else len(verbs), later[0])
        onward = later[1] if later else end + 1
        said += [word for word in words[end:onward] if word != PAUSE]
        end = onward


def _sets_terms(words: Sequence[str], at: int, verbs: list[str], said: list[str]) -> bool:
    """ "Offers them gold if they leave" is made now, and "bluffs the ogre if it wakes" is not."""
    waits = any(forms(word) & kinds.EVENTS for word in words[at + 2 : at + 3])
    promised = not {"'ll", "will", "to"}.isdisjoint(said)
    has_content = len([word for word in said if word not in kinds.BEFORE_A_NOUN]) > 1
    return any(verb in _BARGAINS for verb in verbs) and has_content and (promised or not waits)


def _is_money(words: Sequence[str], at: int, verbs: list[str]) -> bool:
    return bool({"bribe", "lure", "throw"} & {*verbs} and {"gold", "coins", "gp"} & {*words[at + 1 : at + 2]})


def _is_of_the_table(words: Sequence[str], at: int) -> bool:
    """A word of the rules or of another day, unless it is as in "a game of dice" or "to check"."""
    if words[at] in ("dice", "check", "save", "die", "strength") and words[at - 1] in ("of", "to", "his", "her", "at"):
        return False
    return words[at] in kinds.OF_THE_RULES or words[at] in kinds.ANOTHER_TIME


def _is_no_verb(words: Sequence[str], at: int) -> bool:
    """As in "his club is", "nice boots" and "Rob plays"."""
    is_praised = at > 0 and words[at - 1] in kinds.PRAISE and words[at].endswith("s")
    return is_praised or words[at] in kinds.IN_JEST or not kinds.AFTER_A_NAME.isdisjoint(words[at + 1 : at + 2])


def _is_past(words: Sequence[str], at: int, graph: Graph) -> bool:
    """ "Tom cut the rope" tells a story. "Lets" arrives as "let 's"."""
    third_person = at > 0 and (words[at - 1] in ("he", "she") or begins(graph, "character", words[at - 1]))
    third_person = third_person and (at < 2 or words[at - 2] not in ("can", "could", "have", "let"))
    return third_person and words[at] in kinds.SAME_IN_THE_PAST and "'s" not in words[at + 1 : at + 2]


def _is_no_order(words: Sequence[str], at: int) -> bool:
    if words[at] == "last" and words[at - 1] in ("the", "our") and "time" not in words[at + 1 : at + 2]:
        return False
    return words[at] in kinds.NO_ORDER or words[at].endswith("n't")


def _is_an_amount(words: Sequence[str], at: int, graph: Graph) -> bool:
    """An attempt has no use for a number, and must not pass over one. "Goblin two" and "two pans" are none."""
    if words[at] not in VALUES and not words[at].isdecimal():
        return False
    which = words[at] == "one" or words[at - 1] in ("the", "all") or begins(graph, "kind", words[at - 1])
    return not which and (at + 1 == len(words) or words[at + 1] in kinds.AFTER_AN_AMOUNT)


def _later_verb(words: Sequence[str], at: int, graph: Graph) -> tuple[str, int] | None:
    """After a joiner, or in "goes up shouting". "To the" and "to Jimmy" begin none."""
    if words[at].endswith("ing") and words[at - 1] not in (*kinds.BEFORE_A_NOUN, "into", "without", "from"):
        return verb_at(words, at, graph)
    if words[at] not in (*kinds.JOINERS, "to", "by", "try") or at + 1 == len(words):
        return None
    at += 1 + (words[at + 1].endswith("ly") and at + 2 < len(words))
    return None if begins(graph, "character", words[at]) else verb_at(words, at, graph)


def _begins_another(words: Sequence[str], at: int, graph: Graph, verbs: list[str], said: list[str]) -> bool:
    after = next((word for word in words[at + 1 :] if word not in (*kinds.JOINERS, "also", "meanwhile")), "")
    takes_or_goes = verbs in ([_LEAD_IN], ["use"]) and said[:1] != ["out"]
    if takes_or_goes and any(begins(graph, name, word) for word in said for name in kinds.OWN_COMMANDS):
        return True
    if begins(graph, "character", after) or after in ("we", "i"):
        return not any(verb in _SPEECH for verb in verbs) or begins(graph, "character", after)
    later = verb_at(words, words.index(after, at), graph) if after else None
    onward = words[words.index(after, at) + 1 :] if after else []
    if onward and any(f"{form} {onward[0]}" in kinds.ONWARD for form in forms(after)):
        return True
    moves = bool(forms(after) & kinds.MOVES) and (
        not onward or onward[0] in kinds.AWAY or begins(graph, "compass", onward[0])
    )
    is_order = moves or bool(forms(after) & kinds.ORDERS)
    return is_order and (later is None or later[0] in (_LEAD_IN, "use", _ATTACK))


def _is_of_the_game(words: Sequence[str], graph: Graph) -> bool:
    named = any(begins(graph, part, word) for word in words for part in ("kind", "kinds", "carried", "in_sight"))
    return named or any(begins(graph, "scenery", word) for word in words) or not {"them", "their"}.isdisjoint(words)
