"""Reads the marks that follow dice, such as `r1kh3`. docs/dice.md says whose meaning each one has."""

from dataclasses import replace

from voicegm.dice import steps as verbs
from voicegm.dice.expression import Dice, Pool
from voicegm.dice.steps import COUNT, DROP, HIGHEST, KEEP, LOWEST, Pick, Step
from voicegm.dice.tokens import SORTS, UNROLLED_MARKS, NotDice, Tokens, Unrolled
from voicegm.english import counted
from voicegm.errors import Refused

MOST_MARKS = 20
COMPARISONS = ("<", ">", "<=", ">=", "=", "==")
_RANKED = {
    "kh": (KEEP, HIGHEST), "kl": (KEEP, LOWEST), "ph": (DROP, HIGHEST), "pl": (DROP, LOWEST),
    "dh": (DROP, HIGHEST), "dl": (DROP, LOWEST), "d": (DROP, LOWEST), "k": (KEEP, HIGHEST),
}  # fmt: skip
_BOUNDS = {"mi": verbs.MINIMUM, "min": verbs.MINIMUM, "ma": verbs.MAXIMUM, "max": verbs.MAXIMUM}
_VERBS = {
    "k": KEEP, "p": DROP, "d": DROP, "r": verbs.REROLL, "rr": verbs.REROLL, "ro": verbs.REROLL_ONCE,
    "ra": verbs.EXPLODE_ONE, "!": verbs.EXPLODE, "e": verbs.EXPLODE, "x": verbs.EXPLODE, "xo": verbs.EXPLODE_ONCE,
    "cs": verbs.COUNT,
}  # fmt: skip
_ROLL20 = ("r", "!", "")
"""After these marks, as in Roll20, "<" and ">" include the number."""


def marked_dice(dice: Dice, tokens: Tokens) -> Dice:
    steps: list[Step] = []
    for _ in range(MOST_MARKS + 1):
        aimed = tokens.peek(1) in COMPARISONS or tokens.peek(1).isdigit()
        if tokens.peek() in ("!!", "!p") and aimed:
            raise Unrolled(f"{'compounding' if tokens.peek() == '!!' else 'penetrating'} dice with a target")
        if _total_is_compared(tokens, dice) and not any(step.verb == verbs.EXPLODE for step in steps):
            break
        if tokens.take("!p"):
            dice = replace(dice, exploding=True, penetrating=True)
        elif tokens.take("b"):
            dice = replace(dice, binary=True)
        elif not aimed and tokens.take("!", "!!"):
            dice = replace(dice, exploding=True)
        elif not _read_step(tokens, steps, dice.sides):
            break
    else:
        raise Refused(f"That roll is too tangled. The limit is {MOST_MARKS} marks on a die.")
    if len(steps) == 1 and _is_of_the_total(steps[0], dice):
        raise Unrolled("a count of faces that no die can show")
    if steps == [Step(verbs.EXPLODE, (Pick("=", dice.sides),))] and not dice.exploding:
        return replace(dice, exploding=True)
    kept, lowest, highest = _with_drops(steps, dice.count)
    if dice.fate and (kept or dice.exploding):
        raise Unrolled("Fate dice that are rerolled, exploded or counted")
    if dice.penetrating and (kept or lowest or highest):
        raise Unrolled("penetrating dice with other marks")
    return replace(dice, steps=kept, drop_lowest=lowest, drop_highest=highest)


def _total_is_compared(tokens: Tokens, dice: Dice) -> bool:
    """Rather than each die: by a sign that only Avrae has, or with a target that no single die can show."""
    sign, target = tokens.peek(), tokens.peek(1)
    if sign not in COMPARISONS:
        return False
    if dice.fate or _is_no_face(tokens):
        return True
    return not dice.exploding and (len(target) > len(str(dice.sides)) or int(target) > dice.sides)


def _is_no_face(tokens: Tokens) -> bool:
    """Of the comparison that comes next."""
    return tokens.peek() == "==" or not tokens.peek(1).isdecimal() or tokens.peek(2) in ("d", "df")


def _is_of_the_total(step: Step, dice: Dice) -> bool:
    """As in "2d6>=7", whose target no single die can show."""
    if step.verb != verbs.COUNT or step.by_rank or dice.exploding or dice.count == 1:
        return False
    kind, number = step.picks[0]
    return number + {">": 1, "=": 0, "<": -1}[kind] > dice.sides


def marked_pool(pool: Pool, tokens: Tokens) -> Pool:
    steps: list[Step] = []
    while _read_step(tokens, steps, None):
        if sum(len(step.picks) for step in steps) > MOST_MARKS:
            raise Refused(f"That roll is too tangled. The limit is {MOST_MARKS} marks on a group.")
    if len(pool.rolls) == 1 and any(step.by_rank for step in steps):
        raise Refused("There is only 1 die to choose from.")
    kept, lowest, highest = _with_drops(steps, len(pool.rolls))
    return replace(pool, steps=kept, drop_lowest=lowest, drop_highest=highest)


def _read_step(tokens: Tokens, steps: list[Step], sides: int | None) -> bool:
    """False if no mark comes next. A group has no `sides`."""
    if steps and steps[-1].verb == COUNT and not steps[-1].failing and (failure := tokens.take("f", "cf", "df")):
        failing = _step("" if failure == "f" else "cs", tokens, None).picks[0]
        if failing.by_rank:
            raise Unrolled("failures of the highest or lowest")
        steps[-1] = steps[-1]._replace(failing=failing)
        return True
    if sides is None and tokens.peek() in COMPARISONS and _is_no_face(tokens):
        return False
    if tokens.peek() in UNROLLED_MARKS:
        raise Unrolled(UNROLLED_MARKS[tokens.peek()])
    if tokens.take(*SORTS):
        return True
    mark = "" if tokens.peek() in COMPARISONS else tokens.take(*_RANKED, *_BOUNDS, *_VERBS, "!!")
    if mark is None:
        return False
    if sides is None and mark not in (*_RANKED, "p", "cs", ""):
        raise Unrolled("rerolls, explosions or limits on a whole group")
    step = _step(mark, tokens, sides)
    if step.by_rank and step.verb in (verbs.REROLL, verbs.EXPLODE):
        raise Unrolled("endless rerolls or explosions of the highest or lowest")
    if steps and _joins(steps[-1], step):
        step = Step(step.verb, steps.pop().picks + step.picks)
    elif steps and steps[-1].verb == verbs.COUNT:
        raise Unrolled("anything more after counting successes")
    steps.append(step)
    return True


def _step(mark: str, tokens: Tokens, sides: int | None) -> Step:
    if mark in _BOUNDS:
        if (bound := tokens.number()) is None:
            raise NotDice("a minimum or maximum needs a number")
        return Step(_BOUNDS[mark], (Pick("=", bound),))
    if mark in _RANKED and not (mark in _VERBS and tokens.peek() in COMPARISONS):
        verb, end = _RANKED[mark]
        return Step(verb, (_rank(end, tokens), *_ranks(tokens)))
    verb = _VERBS.get(mark, verbs.COUNT)
    if ranks := _ranks(tokens):
        return Step(verb, ranks)
    sign, number = tokens.take(*COMPARISONS), tokens.number()
    if number is None:
        if sign or sides is None or verb == DROP:
            raise NotDice("expected a number")
        number = 1 if verb in (verbs.REROLL, verbs.REROLL_ONCE) else sides
    kind = sign[0] if sign else "="
    if kind != "=" and (mark in _ROLL20 or sign != kind):
        number += 1 if kind == "<" else -1
    if number < 0:
        raise Unrolled("dice against a target of 0")
    return Step(verb, (Pick(kind, number),))


def _rank(end: str, tokens: Tokens) -> Pick:
    number = tokens.number()
    return Pick(end, 1 if number is None else number)


def _ranks(tokens: Tokens) -> tuple[Pick, ...]:
    ranks: list[Pick] = []
    while len(ranks) < MOST_MARKS and (end := tokens.take(HIGHEST, LOWEST)):
        ranks.append(_rank(end, tokens))
    return tuple(ranks)


def _joins(earlier: Step, later: Step) -> bool:
    """As in Avrae, "ro1ro2" is one reroll of 1s and 2s. But "kh3kl2" narrows, and "dl1dl1" drops two."""
    if earlier.verb != later.verb or earlier.failing or later.verb in _BOUNDS:
        return False
    first, second = earlier.picks[-1], later.picks[0]
    if not (first.by_rank and second.by_rank) or later.verb not in (KEEP, DROP):
        return True
    return first.kind != second.kind and (later.verb == DROP or second.number >= first.number)


def _with_drops(steps: list[Step], count: int) -> tuple[tuple[Step, ...], int, int]:
    """Closing keeps and drops of a known number of dice become how many of the lowest and highest go."""
    at = next((at for at, step in enumerate(steps) if not step.die_by_die), len(steps))
    gone = {LOWEST: 0, HIGHEST: 0}
    for verb, picks, _ in steps[at:]:
        if verb not in (KEEP, DROP) or not all(pick.by_rank for pick in picks):
            return tuple(steps), 0, 0
        for end, number in picks:
            left = count - sum(gone.values())
            dropped = number if verb == DROP else left - number
            if not 0 <= dropped < left:
                raise Refused(f"I can't {'drop' if verb == DROP else 'keep'} {number} of {counted(left, 'die')}.")
            if verb == KEEP and len(picks) > 1:
                return tuple(steps), 0, 0
            gone[end if verb == DROP else LOWEST if end == HIGHEST else HIGHEST] += dropped
    return tuple(steps[:at]), gone[LOWEST], gone[HIGHEST]
