"""Characters, two adventures and the town between, by voice. Each reply must be the one that typing gives."""

import pytest

from scripts import browser
from tests.engines.speaking import talk
from tests.playing import Table
from tests.rules.town.adventuring import do_the_job
from tests.rules.town.test_evening import MAKING


class Echoed(Table):
    """Whatever it hears is also said to the page."""

    def __init__(self, page, rules):
        super().__init__(rules=rules, seed=1)
        self.page, self.said = page, []

    def hear(self, line):
        call = line if self.insides.conversation.awaited else f"Oracle, {line}"
        browser.play_into_microphone(self.page, talk(f"{call}."), hurry=True)
        self.said.append((record := super().hear(line)).say)
        assert browser.records(self.page, len(self.said))[-1]["say"] == record.say, line
        return record


@pytest.mark.thorough
def test_an_evening(phone):
    browser.listen(page := phone("?rules=heartbreaker&seed=1", [browser.PLAYED_MICROPHONE]))
    table = Echoed(page, "heartbreaker")
    for line in ("how do we start", *MAKING["heartbreaker"], "set everyone's hit points to ninety"):
        table.hear(line)
    do_the_job(table)
    for line in ("lead us out", "Hector buys a rope", "rest at the inn", "any rumors", "take the first job"):
        table.hear(line)
    do_the_job(table)
    last = table.hear("lead us out")
    assert sum("The job is done" in say for say in table.said) == 2
    page.reload()
    assert browser.send(page, "party status")["state"] == last.state
