"""Reads a free attempt: a verb of the lexicon, and whatever follows until another command could begin."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from voicegm.language.graph import Fields, Graph, Node
from voicegm.language.numbers import VALUES
from voicegm.language.words import PAUSE

Found = Iterator[tuple[Fields, int]]
_MOST_WORDS, _FEWEST_TO_BE_SURE = 30, 5
_LEAD_IN, _SPEECH = "lead", ("bluff", "persuade", "ask", "scare", "roar", "sing")
_ATTACK = "attack"
"""It comes last of all, since the attack's own wordings understand more."""
_SNEAKING = ("sneak", "steal", "unlock")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_OF_THE_RULES = _set(
    "advantage disadvantage rolled flipped damage hp d dice die pennies check save initiative plus minus anyway undo "
    "twice instead inventory lucky luck hoard skilled unskilled strength dexterity constitution intelligence wisdom "
    "charisma points"
)
_NO_ORDER = _set(
    "if unless not never maybe perhaps probably always usually often sometimes was were had did would could should "
    "might used last whenever or but"
)
"""They make it a plan, a story or a habit, except in what a character says."""
_ANOTHER_TIME = _set("later tomorrow yesterday earlier ago weekend tonight week")
_ASIDES = _set("so until till while when before because hoping whether what where how")
"""What follows gives a reason or a picture, and is no deed."""
_JOINERS = ("and", "then", PAUSE)
_UNFINISHED = (*_JOINERS, "to", "the", "with", "a", "so")
_BEFORE_A_NOUN = _set("the a an some his her my our their that this of is are 's 're keeps keep")
_OBJECTS = _set("the a an some his her my our their that them him it")
_AFTER_A_NAME = _set("is are was has joins plays will wants")
"""As in "Rob is playing a thief"."""
_OWN_COMMANDS = ("in_sight", "compass")
"""The lists whose words make "takes ..." and "goes ..." commands, which must not be passed over."""
_ORDERS = _set(
    "attack hit stab strike shoot slash swing kill charge fight cast flee retreat take search loot "
    "heal rest eat sleep roll end grab"
)
"""After "and", each begins a command of its own."""
_MOVES, _AWAY = _set("go head leave run"), _set("back away for through out down up on in")
_SAME_IN_THE_PAST = _set("put cut set hit shut let spread read cast split spit thrust burst beat")
_NO_DEEDS = _set(
    "is was has does says thinks wants needs likes loves hates knows seems feels means gets goes takes looks sounds "
    "agrees believes wonders guesses hopes wishes dies lives works owes keeps misses wins loses gains suffers becomes "
    "comes remembers forgets sucks rocks rules tries plans always sometimes perhaps casts learns rolls attacks hits"
)
_NOT_VERBS = _set(
    "what how why who where is was with of for and oh no yes "
    "be been am are all got gone the a an so too really going don that this it in on at here"
)
_PAST = _set(
    "went made took gave threw ran saw came got told said found left met lost won fought hid stole broke kept held "
    "sang swam sat stood thought knew brought bought caught drew drove fell felt flew forgot heard led lit paid rode "
    "sent shook shot slept slid snuck spoke spent stuck struck swung tore woke wore wrote ate drank dug blew crept"
)
_MISSPELT = ("attacks", "casts", "takes", "searches", "heals", "learns", "tests", "drops", "picks", "levels", "defends")


def attempt(words: Sequence[str], at: int, graph: Graph, only: Sequence[str] = ()) -> Found:
    """Each way that it can end, as `verbs` and `words`. `only` limits the first verb."""
    head = _verb(words, at, graph)
    if head is None or head[0] == _ATTACK or (only and head[0] not in only):
        return
    after = words[head[1]] if head[1] < len(words) else ""
    is_gift = head[0] == "bribe" and _begins(graph, "character", after) and not _is_of_the_game(words, graph)
    if _is_past(words, at, graph) or is_gift or after in _AFTER_A_NAME:
        return
    yield from _rest(words, at, graph, [head[0]], head[1])


def plain_attempt(words: Sequence[str], at: int, graph: Graph) -> Found:
    """A refereed table talks more, so there it must name something of the game, and no number."""
    if (_is_of_the_game(words, graph) or "door" in words) and not any(word[0].isdigit() for word in words):
        yield from attempt(words, at, graph)


def urgent(words: Sequence[str], at: int, graph: Graph) -> Found:
    """Those that a refereed table has plainer commands for: a stealth check, or using something up."""
    item = any(_begins(graph, "carried", word) for word in words[at + 1 : at + 3])
    if not item or "up" in words[at:] or any(word in VALUES for word in words[at:]):
        return attempt(words, at, graph, _SNEAKING)
    return attempt(words, at, graph, (*_SNEAKING, "use") if _forms(words[at]) & {"use", "drink"} else _SNEAKING)


def unknown_deed(words: Sequence[str], at: int, graph: Graph) -> Found:
    """A verb that says too little or is not known, as in "Priya yodels" or "tries to yodel"."""
    word, head, short = words[at], _verb(words, at, graph), len(words) - at < _FEWEST_TO_BE_SURE
    declared = at > 0 and words[at - 1] in ("to", "'ll", "we", "i", "'s", "try", "us")
    if head and head[0] == _ATTACK and not _is_past(words, at, graph):
        if not any(_begins(graph, "spells", one) or one in VALUES.keys() - {"one"} or one.isdigit() for one in words):
            yield from _rest(words, at, graph, [_ATTACK], head[1])
        return
    bare = (
        at == 0
        and not short
        and word not in graph.vocabulary
        and words[1] in _OBJECTS
        and _is_of_the_game(words, graph)
    )
    if not word.isalpha() or word.endswith("ed") or not (declared or bare or (at and re.search("[^su]s$", word))):
        return
    if head and head[0] == _LEAD_IN and not short and word not in ("has", "have") and word[-3:] != "ing":
        yield from _rest(words, at, graph, [], at + 1)
    if head or {word, f"{word}s"} & _NO_DEEDS or _forms(word) & _ORDERS or word in _NO_ORDER | _NOT_VERBS | _PAST:
        return
    if not (short and (get_close_matches(word, _MISSPELT, 1, 0.8) or (word in graph.vocabulary and not declared))):
        yield from _rest(words, at, graph, [], at + 1)


def occasion(words: Sequence[str], at: int) -> Iterator[tuple[str, int]]:
    """A few words that set the scene, as in "while they argue". They must not set it in the past."""
    for end in range(at, min(len(words), at + _FEWEST_TO_BE_SURE + 1)):
        if _is_no_order(words, end) or words[end] in _OF_THE_RULES | _ANOTHER_TIME:
            return
        yield words[end], end + 1


def _rest(words: Sequence[str], at: int, graph: Graph, verbs: list[str], end: int) -> Found:
    """A phrasal verb's later words are kept, since they may be its object: "picks the lock"."""
    said, aside = list(words[at + 1 : end]), False
    while True:
        if verbs != [_LEAD_IN] and words[end - 1] not in _UNFINISHED:
            deeds = tuple(verb for verb in verbs if verb != _LEAD_IN)
            yield Fields((("verbs", deeds), ("words", tuple(said)))), end
        if end == len(words) or end - at > _MOST_WORDS:
            return
        word, speech = words[end], any(verb in _SPEECH for verb in verbs)
        aside = aside or word in _ASIDES or (word == "if" and words[end - 1] in ("see", "check", "as"))
        aside = aside or (words[end - 1] == "and" and word in ("doesn't", "don't", "won't"))
        if word in _OF_THE_RULES or word in _ANOTHER_TIME or (_is_no_order(words, end) and not (speech or aside)):
            return
        if word in _JOINERS and _begins_another(words, end, graph, verbs, said):
            return
        later = _later_verb(words, end, graph) if not aside else None
        if later and later[0] != _LEAD_IN:
            verbs[:] = [verb for verb in verbs if verb != _LEAD_IN]
            verbs.insert(0 if word == "by" else len(verbs), later[0])
        onward = later[1] if later else end + 1
        said += [word for word in words[end:onward] if word != PAUSE]
        end = onward


def _is_past(words: Sequence[str], at: int, graph: Graph) -> bool:
    """ "Tom cut the rope" tells a story. "Lets" arrives as "let 's"."""
    third_person = at > 0 and (words[at - 1] in ("he", "she") or _begins(graph, "character", words[at - 1]))
    return third_person and words[at] in _SAME_IN_THE_PAST and "'s" not in words[at + 1 : at + 2]


def _is_no_order(words: Sequence[str], at: int) -> bool:
    return words[at] in _NO_ORDER or words[at].endswith("n't")


def _later_verb(words: Sequence[str], at: int, graph: Graph) -> tuple[str, int] | None:
    """After a joiner, or in "goes up shouting". "To the" and "to Jimmy" begin none."""
    if words[at].endswith("ing") and words[at - 1] not in _BEFORE_A_NOUN:
        return _verb(words, at, graph)
    if words[at] not in (*_JOINERS, "to", "by", "try") or at + 1 == len(words):
        return None
    at += 1 + (words[at + 1].endswith("ly") and at + 2 < len(words))
    return None if _begins(graph, "character", words[at]) else _verb(words, at, graph)


def _begins_another(words: Sequence[str], at: int, graph: Graph, verbs: list[str], said: list[str]) -> bool:
    after = next((word for word in words[at + 1 :] if word not in (*_JOINERS, "also")), "")
    if verbs in ([_LEAD_IN], ["use"]) and any(_begins(graph, name, word) for word in said for name in _OWN_COMMANDS):
        return True
    if _begins(graph, "character", after) or after in ("we", "i"):
        return not any(verb in _SPEECH for verb in verbs) or _begins(graph, "character", after)
    later = _verb(words, words.index(after, at), graph) if after else None
    onward = words[words.index(after, at) + 1 :] if after else []
    moves = bool(_forms(after) & _MOVES) and (not onward or onward[0] in _AWAY or _begins(graph, "compass", onward[0]))
    is_order = moves or bool(_forms(after) & _ORDERS)
    return is_order and (later is None or later[0] in (_LEAD_IN, "use", _ATTACK))


def _is_of_the_game(words: Sequence[str], graph: Graph) -> bool:
    named = any(_begins(graph, part, word) for word in words for part in ("kind", "kinds", "carried", "in_sight"))
    return named or any(_begins(graph, "scenery", word) for word in words) or not {"them", "their"}.isdisjoint(words)


def _begins(graph: Graph, part: str, word: str) -> bool:
    return word in graph.parts[part].start.words


def _verb(words: Sequence[str], at: int, graph: Graph) -> tuple[str, int] | None:
    """The longest that begins there, and where it ends."""
    nodes: list[Node] = [graph.parts["verb"].start]
    found = None
    for end in range(at, len(words)):
        forms = _forms(words[end]) if end == at and words[end].endswith("ing") else {words[end]}
        nodes = [target for node in nodes for form in sorted(forms) for target in node.words.get(form, ())]
        if not nodes:
            break
        found = next(((str(ending.value), end + 1) for node in nodes for ending in node.endings), found)
    return found


def _forms(word: str) -> set[str]:
    """The plain verbs that it could be a form of."""
    stem = word.removesuffix("ing")
    if stem != word:
        return {word, stem, f"{stem}e", stem[:-1] if stem[-1:] == stem[-2:-1] else stem, re.sub("y$", "ie", stem)}
    return {word, word.removesuffix("s"), word.removesuffix("es")}
