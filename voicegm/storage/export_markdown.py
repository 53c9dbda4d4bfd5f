"""A game's sheets, notes and story so far, as Markdown."""

import html
import re
from collections.abc import Iterable, Iterator

from voicegm.dialogue.history import Step
from voicegm.dialogue.sheets import rows, sheet_rows
from voicegm.dialogue.wording import label
from voicegm.english import counted
from voicegm.language.words import as_written
from voicegm.session.campaign import Campaign

_MARKUP = re.compile(r"[\\`*_\[\]#|~$]|^[-+=]|:(?=//)")


def as_markdown(campaign: Campaign) -> Iterator[str]:
    game = campaign.game
    view = game.view()
    sheets = view.pop("creatures")
    yield f"# {escaped(campaign.name)}\n\n"
    yield f"A game of {campaign.ruleset.title}, after {counted(campaign.head.position, 'step')}.\n"
    for heading, creatures in (("The party", game.party), ("Monsters", game.monsters)):
        if creatures:
            yield f"\n## {heading}\n"
        for creature in creatures:
            yield f"\n### {escaped(label(creature.who)[:1].upper() + label(creature.who)[1:])}\n\n"
            yield from _bullets(sheet_rows(sheets[creature.key]))
    if state := list(_bullets(rows(view))):
        yield from ("\n## The game\n\n", *state)
    if game.notes:
        yield from ("\n## Notes\n\n", *(f"- {escaped(note)}\n" for note in game.notes))
    if story := _story(campaign):
        yield "\n## The story so far\n\n"
    for number, step in enumerate(story, 1):
        yield f"{number}. **{escaped(step.words)}** — {escaped(step.say)}\n"


def told_in(text: str) -> tuple[str, list[str]] | None:
    """The escaped name of the game that a text is an export of, and its ruleset followed by its story."""
    if not (top := re.search(r"(?m)^# (.+)\n\nA game of (.+), after \d+ steps?\.$", text)):
        return None
    return top[1], [top[2], *re.findall(r"(?m)^\d+\. \*\*.*", text)]


def escaped(text: str) -> str:
    """One line that Markdown and HTML both show as it is."""
    marked = _MARKUP.sub(r"\\\g<0>", as_written(text))
    return html.escape(re.sub(r"^(\d+)([.)]( |$))", r"\1\\\2", marked), quote=False)


def _story(campaign: Campaign) -> list[Step]:
    """Without what was undone, or replaced by a correction."""
    steps, number = [], campaign.head.position
    while number > 0:
        steps.append(campaign.journal.step(number))
        number = min(steps[-1].origin, number - 1)
    return steps[::-1]


def _bullets(labelled: Iterable[tuple[str, str]]) -> Iterator[str]:
    return (f"- {escaped(f'{label}: {said}')}\n" for label, said in labelled)
