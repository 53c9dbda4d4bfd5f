"""All the material together, across the rulesets."""

from collections.abc import Iterator, Sequence

from voicegm import rules
from voicegm.english import listed
from voicegm.homebrew.cells import Fault, quoted
from voicegm.homebrew.fitting import TANGLED, BrewedRules
from voicegm.homebrew.material import Material
from voicegm.rules.core.commands.random_tables import RandomTable, inserts
from voicegm.storage.rulebooks import load_rulebook

_MOST_REMARKS = 5


class Collection:
    """Loads another ruleset only to ask about something that `first` can't use."""

    def __init__(self, materials: Sequence[Material], first: str) -> None:
        self._materials = materials
        self._rules = list(dict.fromkeys([first, *rules.names()]))
        self._fitted: dict[str, BrewedRules] = {}

    def fitted(self, name: str) -> BrewedRules:
        if name not in self._fitted:
            self._fitted[name] = BrewedRules(load_rulebook(name), self._materials)
        return self._fitted[name]

    def check(self, material: Material) -> None:
        """Refuse it if anything in it is of no use to any ruleset."""
        for kind in ("monsters", "ingredients", "spells", "oddities", "wordings"):
            for name in material.of(kind):
                key, faults = (id(material), kind, name), list[Fault]()
                for fitted in map(self.fitted, self._rules):
                    if fault := fitted.faults.get(key):
                        if str(fault) == TANGLED:  # The next ruleset would only take as long again.
                            raise material.refusal(fault)
                        faults.append(fault)
                    elif key in fitted.faults:
                        break
                else:
                    raise material.refusal(faults[0])

    def remarks(self, material: Material) -> list[str]:
        """What a player of the first ruleset would otherwise find out only in play."""
        fitted = self.fitted(self._rules[0])
        found = [(line, remark) for source, line, remark in fitted.remarks if source is material]
        known = {name for table in fitted.rulebook.book[RandomTable].values() for name in (table.name, *table.also)}
        for name, (line, table) in material.of("tables").items():
            for row in table.rows:
                found += [
                    (line, f"the {name} table calls for {quoted(insert.table)}, and there is no such table")
                    for insert in inserts(row.text)
                    if insert.dice is None and insert.table not in known
                ]
        placed = [f"{material.file}, line {line}: {remark}." for line, remark in dict.fromkeys(found)]
        return _first_few([*material.remarks, *placed], material)

    def misfits(self, material: Material) -> Iterator[str]:
        """What each ruleset does without."""
        for fitted in map(self.fitted, self._rules):
            if unused := fitted.unused.get(id(material)):
                yield f"{fitted.title} has no use for {listed(sorted(unused))}."
            faults = [fault for (source, *_), fault in fitted.faults.items() if fault and source == id(material)]
            yield from _first_few([f"Not for {fitted.title}: {material.refusal(fault)}" for fault in faults], material)


def _first_few(remarks: list[str], material: Material) -> list[str]:
    left = len(remarks) - _MOST_REMARKS
    return [*remarks[:_MOST_REMARKS], f"{material.file} has {left} more like that."] if left > 0 else remarks
