"""Scores free attempts against the goals that their writer gave them: python -m scripts.bench.attempts [FILE...]"""

import sys
from collections import Counter
from pathlib import Path

from scripts.bench.own_words import Line, lines, rows
from voicegm.rules.kits.refereeing.accounting import BY_APPROACH
from voicegm.rules.kits.refereeing.tables import Goal

_THROWN = {"distract", "trip", "hold", "frighten"}
"""A throw does one of these, or hurts, by what is thrown."""


def verdict(line: Line) -> tuple[str, str]:
    """With the reply. It cannot know who "I" is, so that question is not counted."""
    record = (table := line.table()).hear(line.text)
    record = table.hear("Priya") if record.say == "Tom, Priya or Maya?" else record
    rulebook, status, say = table.insides.context().rulebook, record.status, record.say
    goals = rulebook.book[Goal]
    meant = {one for goal in line.meant.split("/") for one in (goal, *goals[goal].served_by)}
    if say.startswith(("Is that to", "Is that for")):
        wordings = [rulebook.replies[f"so_as_{goal}"].partition(" {")[0] for goal in meant]
        return "right after a question" if any(one in say for one in wordings) else "not offered", say
    if say.startswith("How:"):
        ways = [way for way, ends in BY_APPROACH.items() if meant.intersection(ends)]
        record = table.hear(ways[0]) if ways else record
    elif status == "question":
        record = table.hear("yes")
    if record.status != "done":
        return "not resolved", say
    command = record.command.get("commands", [record.command])[0]
    served = {name for name, goal in goals.items() if command.get("verb") in goal.tricks}
    served |= _THROWN if command.get("verb") in ("throw", "pour") and command.get("targets") else set()
    if status == "question":
        return "right after a question" if served & meant else "not offered", say
    return "right at once" if served & meant else "another goal" if served else "another command", say


def main() -> None:
    tally = Counter[str]()
    for line in [line for path in sys.argv[1:] for line in rows(Path(path))] or lines("attempts"):
        found, say = verdict(line)
        tally[found] += 1
        if not found.startswith("right"):
            print(f"{found}: {line.text} ({line.meant}): {say}")
    print(dict(tally.most_common()))


if __name__ == "__main__":
    main()
