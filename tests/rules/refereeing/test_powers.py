"""Spells and odd items."""

from pathlib import Path

import pytest

from tests.playing import DELVING, Table
from tests.rules.refereeing.staging import conditions, hall
from voicegm.errors import BadFile
from voicegm.home import in_folder
from voicegm.homebrew.material import read_material
from voicegm.rules.kits.dungeons.tables import Oddity
from voicegm.storage.rulebooks import load_rulebook

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"
FACES = {"copper": "rolled tails heads heads heads heads", "rat-kebab": "rolled 3", "heartbreaker": "rolled 3"}
every_ruleset = pytest.mark.parametrize("name", DELVING)


@every_ruleset
def test_every_listed_spell_and_item_has_an_effect(name):
    book = load_rulebook(name).book
    spells = next(rows for table, rows in book.tables.items() if table.TABLE == "spells")
    assert [row.name for row in (*spells.values(), *book[Oddity].values()) if not row.effect] == []


@every_ruleset
def test_sleep_puts_to_sleep_and_a_missile_hurts_and_wakes(name):
    table = hall(name, "add two goblins", "set the goblins' hit points to 9")
    slept = table.hear(f"Priya casts sleep, {FACES[name]}")
    assert conditions(slept, "goblin 1") == conditions(slept, "goblin 2") == ["asleep"]
    table.hear("Priya picks up a scroll of magic missile")
    struck = table.hear(f"Priya reads the scroll at goblin 2, {FACES[name].removesuffix(' heads heads')}")
    goblin, priya = (struck.state["creatures"][key] for key in ("goblin 2", "priya"))
    assert (goblin["hp"], goblin["conditions"]) == (8 if name == "copper" else 6, [])
    assert "scroll of magic missile" not in priya["inventory"]


def test_a_spell_takes_only_as_many_hit_dice_as_its_sum():
    record = hall("rat-kebab", "add a basilisk").hear("Priya casts sleep, rolled 3")
    assert (conditions(record, "basilisk"), "resists" in record.say) == ([], True)


def test_a_sprite_shrugs_off_a_single_missile():
    record = hall("copper", "add a sprite").hear("Priya casts magic missile, rolled tails heads")
    assert record.state["creatures"]["sprite"]["hp"] == 1


def test_rat_kebab_records_spells():
    assert hall("rat-kebab").hear("what spells does Priya know").say.startswith("Priya knows sleep.")


def test_an_odd_item_needs_no_roll_and_may_be_used_up():
    table = hall("copper", "Tom picks up a stink pod")
    assert table.hear("Tom uses the stink pod").status == "refused"
    table.hear("add an ogre")
    record = table.hear("Tom crushes the stink pod")
    assert (record.dice, conditions(record, "ogre")) == ([], ["frightened"])
    assert "stink pod" not in record.state["creatures"]["tom"]["inventory"]


def test_a_light_dazzles_once_and_can_still_be_waved():
    table = hall("copper", "add an orc", "Tom picks up a glowing snail")
    assert ["distracted" in table.hear("Tom uses the snail").say for _ in range(2)] == [True, False]
    assert table.hear("Tom scares the orc with the snail").command["verb"] == "scare"


def test_a_potion_heals():
    table = hall("copper", "Tom picks up a healing potion", "Maya takes one damage")
    assert table.hear("get a potion down Maya").state["creatures"]["maya"]["hp"] == 2


def test_homebrew_spells_and_items_work(tmp_path):
    (tmp_path / "homebrew").mkdir()
    (tmp_path / "homebrew" / "mine.yaml").write_bytes((EXAMPLES / "spells.yaml").read_bytes())
    table = Table(in_folder(tmp_path), rules="rat-kebab")
    for line in ("new wizard called Ann", "you be the referee", "add a rat", "Ann picks up a tangle seed"):
        table.hear(line)
    assert conditions(table.hear("Ann casts lullaby, rolled 2"), "rat") == ["asleep"]
    assert "restrained" in conditions(table.hear("Ann throws the tangle seed"), "rat")


def test_a_spreadsheet_of_spells_and_an_effect_that_is_none(tmp_path):
    assert read_material(EXAMPLES / "spells.csv").of("spells")["lullaby"].value["area"] is True
    (path := tmp_path / "spells.csv").write_text("name,effect\nzap,hurt\npolka,dances\n")
    with pytest.raises(BadFile, match=r"line 3: .polka. needs an effect: hurt, asleep"):
        read_material(path)
