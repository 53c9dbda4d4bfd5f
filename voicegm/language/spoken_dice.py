"""Turns dice as people say them into dice notation."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from voicegm.dice import notation
from voicegm.dice.expression import has_dice
from voicegm.errors import Refused
from voicegm.language.budget import StepBudget
from voicegm.language.dice_scope import scoped
from voicegm.language.numbers import VALUES, read_number
from voicegm.language.typed_dice import as_meant, is_notation
from voicegm.language.words import PAUSE
from voicegm.word_forms import plural

_MISCOUNTED = re.compile(r"\b(rolls?|takes?) (for|too?) (?=d ?(?:\d|four|six|eight|ten|twelve|twenty))", re.IGNORECASE)
_DIE = r"(?:die|dice)"
_LOW = r"(?:lowest|lower|low|worst|worse|smallest|smaller|bottom)"
_HIGH = r"(?:highest|higher|high|best|better|biggest|bigger|largest|top)"
_DROP = (
    r"(?:drop|dropping|discard|discarding|remove|removing|ignore|ignoring|lose|losing|without|minus|less|ditch|ditching"
    r"|(?:take|taking|throw|throwing|toss|chuck|leave|leaving|knock) (?:away|out|off)|toss|bin|get rid of|not counting)"
)
_KEEP = r"(?:keep|keeping|take|taking|use|using|pick|picking|choose|count|counting|go with|give me|add up|add|sum)"
_TAIL = rf"(?: {_DIE}| rolls?| results?| numbers?)?(?: of them| of the 2)?"
_THEN = r"(?:and |but |then |only )*"
_END = rf"(?:the )?(?:(?<!\bd )(?<!plus )\d+ )?(?:{_HIGH}|{_LOW})(?: \d+(?! d | 's))?{_TAIL}"
_ENDS = rf"{_END}(?: (?:and |(?=the )){_END})?"
_DROPPED = r"(?:dropped|removed|discarded)"
_REROLL = r"(?:re ?roll|re ?rolling)(?: on)?"
_FACE = r"(?:\d+ 's|an? \d+(?! d ))"
_ONE_DIE = r"(?:an? |\d+ )?d \d+"
_BEFORE_DIE = r"(?= +(?:\d+ )?(?:d |\[\[|\())"
_TOTAL = r"(?:it|that|the (?:total|result|roll))"


def _choice(found: re.Match[str]) -> str:
    """One verb covers both ends in "drop the highest and the lowest"."""
    verb = "d" if found["drop"] or found["dropped"] else "k"
    if found["dropped"] and found["keep"]:
        return "?"
    picks = []
    for before, high, after in re.findall(rf"(?:(\d+) )?\b(?:({_HIGH})|{_LOW})\b(?: (\d+))?", found["ends"]):
        picks.append("?" if before and after else f"{'h' if high else 'l'}{before or after or 1}")
    return verb + "".join(picks) if len({pick[0] for pick in picks}) == len(picks) else "?"


def _reroll(found: re.Match[str]) -> str:
    verb, faces = "ro" if found["once"] else "rr", re.findall(r"\d+", found["faces"])
    if re.search(r"(?:and|or) [a-z]+$", found["faces"]):
        faces = [f"<{int(faces[0]) + 1}"]
    elif re.search("under|below|than", found["faces"]):
        faces = [f"<{faces[0]}"]
    return "then " * ("then" in found[0]) + " ".join(verb + face for face in faces)


_Replacement = str | Callable[[re.Match[str]], str]
_PHRASES: list[tuple[str, _Replacement]] = [
    (r"(?:a |an )?pair of(?= percentiles?)", "1"),
    (r"(?:a |an )?(?:couple|pair)(?: of)?", "2"),
    (r"(?:a |an )?single", "1"),
    (r"(?:and |then )*(?:add|sum|total) (?:them|it)(?: all)?(?: up| together)?", ""),
    (r"(?:an? )?(?:added together|added up|together|in total|summed|combined)", ""),
    (rf"(?:take|knock|subtract|deduct|take away|take off|minus) (\d+|{_ONE_DIE}) (?:from|off) {_TOTAL}",
     r"minus \1"),
    (rf"(?:to|onto) {_TOTAL}|on top of (?:it|that)", ""),
    (r"(?:and |then |with |plus |add )+((?:an? |\d+ )?(?:d )?\d+(?: 's)?) on top", r"plus \1"),
    (r"(\d+) (?:lots )?of (?:the |those )?(?=d |\[\[d|\d+ sided)(\S+)", r"\1 \2"),
    (r"(?:(?:an?|the) )?(?:(\d+) )?(?:(?:fate|fudge) (dice|die)|d(?:ee)? f)",
     lambda found: f"[[{found[1] or (1 if found[2] == 'die' else 4)}df]]"),
    (r"d(?:ee)? (?:percent|hundred)", "d 100"),
    (rf"(?:the )?(?:percentiles?|(?<!\d )percent(?:age)?|percent(?:age)?(?= {_DIE}))(?: {_DIE})?", "d 100"),
    (r"(?<!exploding )(?<!binary )(?:(\d+) )?d(?:ee)? (666?)(?: 's)?(?! 's| (?:and )?(?:expl|re|min(?!us)|max))",
     lambda found: f"[[{found[1] or ''}d{found[2]}]]"),
    (r"(?<!\d )(?<!a )(?<!an )([2-9])([468]) sided dice", r"\g<1>0 d \2"),
    (rf"(\d+) (?:sided {_DIE}|sided|siders?)", r"d \1"),
    (rf"(?:an? )?{_DIE} with (\d+) sides", r"d \1"),
    (rf"d(?:ee)? (\d+)(?: 's)?(?: {_DIE})?", r"d \1"),
    (rf"(an?|\d+)((?: exploding| binary)*) {_DIE}", r"\1\2 d 6"),
    (rf"^(?:an? |1 )?(d \d+) twice(?= +{_THEN}(?:(?:{_KEEP}|{_DROP}) )?(?:the )?(?:{_HIGH}|{_LOW}))", r"2 \1"),
    (rf"(?:the )?((?:{_HIGH}|{_LOW}|middle)(?: \d+)?) (?:of|from|out of) ({_ONE_DIE}(?: (?:and|,) {_ONE_DIE})*)",
     lambda found: ("( {} keep {} )" if found.start() else "{} keep {}").format(found[2], found[1])),
    (rf"{_THEN}{_REROLL} (?:any |all |the |anything )?(?P<faces>(?:under|below|less than|lower than) (?:an? )?\d+"
     rf"|{_FACE} (?:and|or) (?:under|below|less|lower)|{_FACE}(?: (?:and |or )?{_FACE})*)(?P<once> once)?",
     _reroll),
    (rf"{_THEN}{_REROLL} the {_LOW}(?: {_DIE})?(?: once)?", "rol1"),
    (rf"{_THEN}(?:with )?(?:an? )?(?:(mi)n(?:imum)?|(ma)x(?:imum)?)(?: of)? (\d+) (?:each|per die|on each die)",
     r"\1\2\3"),
    (rf"{_THEN}(?:with )?(?:an? )?(?:minimum|min)(?: of)? (\d+)", r"least\1"),
    (rf"{_THEN}(?:with )?(?:an? )?(?:maximum|max)(?: of)? (\d+)", r"most\1"),
    (rf"{_THEN}(?:(?P<drop>{_DROP}) |(?P<keep>{_KEEP}) |with (?=.* {_DROPPED}))?(?:both )?(?P<ends>{_ENDS})"
     rf"(?: (?P<dropped>{_DROPPED})| counts| wins)?", _choice),
    (rf"{_THEN}(?:{_KEEP} )?(?:the )?middle(?: (\d+))?{_TAIL}", lambda found: f"middle{found[1] or 1}"),
    (rf"{_THEN}drop (\d+)", r"dl\1"),
    (r"(?:and )?keep(?:ing)? (\d+)", r"kh\1"),
    (r"(k|kh|kl|dl|dh)(?: (\d+))?", lambda found: f"{'kh' if found[1] == 'k' else found[1]}{found[2] or 1}"),
    (r"(?:and |with |at |on )?advantage", "adv"),
    (r"(?:and |with |at |on )?disadvantage", "dis"),
    (r"explode(?: an?)?(?= (?:\d+ )?d )|explosive|open ended", "exploding"),
    (r"d (\d+) ((?:\w+ ){0,3}explod\w+) on (?:an? |the )?\1(?: 's)?", r"d \1 \2"),
    (r"(explod\w+) on (?:an? |the )?(?:max|maximum)", r"\1"),
    (r"(?:and )?(?:(?:let|make|have) it explode|explode it)|with (?:explosions?|exploding(?: dice)?)", "explodes"),
    (r"(exploding|binary) ((?:\d+ )?(?:exploding |binary )?d \d+)", r"\2 \1"),
    (r"(exploding|binary) ((?:\d+ )?d \d+)", r"\2 \1"),
    (r"(?:an? )?exploding (\[\[\d*d\d+)(\S*)", r"\1!!\2"),
    (r"(?:an? )?binary (\[\[\d*d\d+)(\S*)", r"\1b\2"),
    (r"(?:that |which |and )?(?:it |can )?(?:exploding|explodes?)(?: dice| die)?", "!"),
    (r"(?:in )?binary", "b"),
    (r"negative", "minus"),
    (r"(?:with |at )?(?:an? )?(plus|minus) (\d+)(?: modifier| mod| bonus| penalty)?", r"\1 \2"),
    (r"with (\d+) added|with an? (\d+) (?:point )?bonus", r"plus \1\2"),
    (r"with (\d+) (?:taken off|taken away|subtracted)|with an? (\d+) (?:point )?penalty", r"minus \1\2"),
    (r"(?:take|knock) (\d+)(?: off| away)", r"minus \1"),
    (r"with (?:an? )?(?:bonus|modifier) of(?: plus)?", "plus"),
    (r"with (?:an? )?(?:penalty of(?: minus)?|modifier of minus)", "minus"),
    (r"an?(?= d | \[\[)|(?<=plus )a(?= \d)|(?<=minus )a(?= \d)", ""),
    (r"(?:and |but |then )*(?:plus|add on|add|adding)", "+"),
    (rf"(?:and|as well as|(?:along )?with){_BEFORE_DIE}", "&"),
    (r"(?:and |but |then )*(?:minus|less|subtract|subtracting|deduct|take away|take off|knock off)", "-"),
    (r"(?:times|multiplied by|x)", "*"),
    (r"divided by", "/"),
]  # fmt: skip
_BARE_DICE = re.compile(r"(?:a (?=d))?((?:\d+ )?d (?!666?$)\d+)")
_PLURALS = {plural(word): word for word in VALUES}
WORDS = {
    *(
        form
        for word, optional in re.findall(r"([a-z']+)(\?)?", " ".join(pattern for pattern, _ in _PHRASES))
        for form in (word, word[: -1 if optional else None])
    ),
    *("dee", "keeping", "exploding", "explodes", "reroll", "rerolling", "minimum", "maximum", "percentage"),
    *("(", ")", "!", "/", "thousand", "million", PAUSE),
    *VALUES,
    *_PLURALS,
}
_STARTS = re.compile(
    rf"an?|d|dee|\d+|\(|the|explo.*|open|binary|fate|fudge|percent.*|minus|plus|single|couple|pair|middle|\[\[.*|{_HIGH}|{_LOW}"
)
DIE_WORDS = {word for word in WORDS if re.fullmatch(r"d|dee|die|dice|side[dr]s?|percent.*", word)}
"""Every roll has one."""
_STEPS_FOR_A_WORD = 4
_GOES_ON = re.compile(r"d|\d+|[()!/]|times|\[\[.*")
_RUN_TOGETHER = re.compile(r"(?:!|(?<![kd][hl])\]\]) \d|(?:!|\]\]) \[\[|\d \[\[(?!d)")
"""As in "d6! 3", where the 3 would become part of the mark."""
_NOTATION = re.compile(r"\d+|adv|dis|d|[-+*/(){},!b]|[kd][hl][\dhl]+|r[ro][<l]?\d+|m[ia]\d+|\[\[.*")


def may_begin(word: str) -> bool:
    return word in VALUES or bool(_STARTS.fullmatch(word))


def read_dice(words: Sequence[str], at: int, budget: StepBudget | None = None) -> Iterator[tuple[str, int]]:
    """Each roll that starts at `at`, in its one notation, and where it ends."""
    if at == len(words) or not may_begin(words[at]):
        return
    end, has_die = at, False
    while end < len(words) and (words[end] in WORDS or words[end].isdigit() or is_notation(words[end])):
        has_die = has_die or words[end] in DIE_WORDS or is_notation(words[end])
        end += 1
        if not has_die:
            continue
        following = words[end : end + 2]
        if following and (_GOES_ON.fullmatch(following[0]) or _is_a_term(following)) and following[-1] != "times":
            continue
        if following[:1] == ["once"] and any(word.startswith("re") for word in words[at:end]):
            continue
        if budget:
            budget.spend(_STEPS_FOR_A_WORD * (end - at))
        if not (written := _notation(tuple(words[at:end]))):
            continue
        try:
            expression = notation.parse(written)
        except Refused:  # Understood all the same; the refusal comes again when it is rolled.
            yield written, end
        except notation.NotDice:
            continue
        else:
            if has_dice(expression):
                yield str(expression), end


@cache
def rewrites() -> list[tuple[re.Pattern[str], _Replacement]]:
    """Compiled late, since it would slow every launch and most rolls need none of it."""
    return [(re.compile(rf"(?<!\S){pattern}(?!\S)"), replacement) for pattern, replacement in _PHRASES]


def _is_a_term(words: Sequence[str]) -> bool:
    return words[0] in ("plus", "minus") and bool(_GOES_ON.fullmatch(words[-1]))


@lru_cache(maxsize=256)
def _notation(said: tuple[str, ...]) -> str | None:
    text = _with_digits(said)
    if bare := _BARE_DICE.fullmatch(text):
        return bare[1]
    # A pause matters only in a list of dice, and where it ends what is multiplied.
    text = re.sub(r", (?:and |then )*(?=times |multiplied |divided |/ )", "all ", text)
    text = re.sub(
        r"(?<=\d) , (?=(?:an? |\d+ )?(?:d \d|\[\[))|( ,|^,)", lambda pause: "" if pause[1] else pause[0], text
    )
    for pattern, replacement in rewrites():
        text = " ".join(pattern.sub(replacement, text).split())
    try:
        text = scoped(re.sub(r"(?<!\d )\bd (?=666?\b)", "1 d ", text))
    except notation.NotDice:
        return None
    # Left-over words must not be read letter by letter as notation.
    if not all(map(_NOTATION.fullmatch, text.split())) or _RUN_TOGETHER.search(text):
        return None
    return " ".join(as_meant(word) if is_notation(word) else word for word in text.split())


def _with_digits(said: Sequence[str]) -> str:
    """A plural keeps its ending, since "drop ones" is not "drop one"."""
    words = [_PLURALS.get(word, word) for word in said]
    pieces, at = [], 0
    while at < len(words):
        piece, at = read_number(words, at) or (words[at], at + 1)
        pieces.append(str(piece) + " 's" * (said[at - 1] in _PLURALS))
    return " ".join(pieces)


def with_dice_counted(line: str) -> str:
    """A recogniser writes "roll for d six" for four of them, and one would be rolled if "for" were passed over."""
    return _MISCOUNTED.sub(lambda slip: f"{slip[1]} {'four' if slip[2].lower() == 'for' else 'two'} ", line)
