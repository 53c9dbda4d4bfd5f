"""Files in the shapes that players keep. They are model-written."""

from pathlib import Path

import pytest

from tests.homebrew.brewing import read, table_with
from voicegm.errors import BadFile
from voicegm.home import Home
from voicegm.homebrew.importing import import_files
from voicegm.homebrew.material import read_material

FILES = Path(__file__).parent / "files"
MONSTERS = {
    "fenced-stat-block.md": {"grave wight": {"hp": 45, "hit_dice": 6, "armor": 14, "attack": 14, "damage": "1d6+2"}},
    "foundry-actor.json": {"bog troll": {"hp": 84, "hit_dice": 8, "armor": 15}},
    "damage-ranges.csv": {"grave ghoul": {"damage": "1d6"}, "plate knight": {"damage": "2d4"}},
    "old-school.csv": {
        "grave ghoul": {"armor": 13},
        "plate knight": {"armor": 17, "move": 17},
        "rat king": {"armor": 10},
    },
    "armor-words.csv": {
        "mire dog": {"armor": 12, "damage": "1d6"},
        "iron monk": {"armor": 16, "attacks": 2, "damage": "1d6"},
    },
    "stat-lines.txt": {"bog hag": {"hit_dice": 2, "armor": 14, "damage": "1d6"}, "mire dog": {"damage": "1d4"}},
    "monster-table.md": {"mire dog": {"hit_dice": 2, "armor": 14, "damage": "1d6"}},
    "hp-no-level.csv": {"peat hound": {"hit_dice": 4, "hp": 22, "armor": 13}},
    "damage-words.json": {"marsh newt": {"damage": "1d6", "armor": 13}},
    "bestiary-flat.json": {"goblin": {"armor": 15, "attack": 14, "damage": "1d6+2"}, "zombie": {"armor": 8, "hp": 22}},
    "bestiary-nested.json": {"mud imp": {"hp": 10, "hit_dice": 3, "armor": 13, "damage": "1d4+3", "move": 9}},
    "stat-block.md": {"marsh troll": {"hp": 84, "hit_dice": 8, "armor": 15, "damage": "1d6+4"}},
    "one-line-stats.txt": {
        "ghoul": {"hp": 9, "armor": 13, "attacks": 3},
        "bandit": {"armor": 12},
        "root goblin": {"hp": 4},
    },
    "attack-routines.csv": {
        "owlbear": {"attacks": 3, "damage": "1d8"},
        "orc": {"armor": 13},
        "dragon": {"damage": "1d6+1"},
    },
}
SIZES = {
    "homebrewery.md": {"tavern names": 8},
    "reaction.txt": {"reaction": 5},
    "wrapped.txt": {"hooks": 4},
    "footer.txt": {"curses": 4},
    "bullets.md": {"hats": 4},
    "two-columns.txt": {"colours": 6},
    "front-matter.md": {"ferry cargo": 2},
    "fate-mood.md": {"crowd mood": 9},
    "d666.md": {"doors": 216},
    "foundry-table.json": {"pocket finds": 3},
    "column-tables.csv": {"soup": 3, "bread": 2},
    "same-header.md": {"boats 1": 2, "boats 2": 2, "boats 3": 2},
    "html-tables.md": {"loot": 2, "smells": 2, "sounds": 2},
    "lettered.txt": {"things": 8, "rooms": 4, "rooms entry 2": 2},
    "open-ends.md": {"mood": 3},
    "wiki-page.md": {
        "encounters": 3,
        "trinkets": 3,
        "trinkets entry 3": 2,
        "names male": 2,
        "names female": 2,
        "weather": 3,
    },
}
ROLLS = [
    ("reaction.txt", "reaction table plus three, rolled 6 6", "Reaction, 15: Friendly."),
    ("reaction.txt", "reaction table minus two, rolled 1 1", "Reaction, 0: Attack."),
    ("wrapped.txt", "hooks table, rolled 2", "Hooks, 2: a caravan was attacked by 3 ogres on the north road."),
    ("footer.txt", "curses table, rolled 4", "Curses, 4: Baldness."),
    ("nested.txt", "loot table, rolled 2 2", "Loot, 2: a weapon: Axe."),
    ("two-columns.txt", "colours table, rolled 5", "Colours, 5: Black."),
    ("encounters.txt", "encounters table, rolled 1 4", "Encounters, 1: 4 goblins (HD 1, AC 12, dmg 1d6)."),
    ("encounters.txt", "encounters table, rolled 6 2 6 3 1 2",
     "Encounters, 6: Roll twice and combine: Ogre: HD 4+1 AC 14 Atk 1d10; 30 gp in a sack."),
    ("purse.md", "purse table, rolled 4 2 4", "Purse, 4: 6 silver."),
    ("signs.md", "signs table, rolled 1", "Signs, 1: Smoke to the north or east."),
    ("signs.md", "signs table, rolled 3 2", "Signs, 3: 2 crows on a gate."),
    ("signs.md", "signs table, rolled 4", "Signs, 4: a ditch 10 feet by 5 feet, 50 percent full."),
    ("signs.md", "signs table, rolled 5 3", "Signs, 5: 3 carts, 3 gp each."),
    ("signs.md", "signs table, rolled 6", "Signs, 6: Nothing."),
    ("fate-mood.md", "crowd mood table, rolled minus minus blank minus", "Crowd mood, minus 3: Jeers."),
    ("d666.md", "doors table, rolled 1 2 1", "Doors, 121: Door number 7."),
    ("same-header.md", "boats two table, rolled 1", "Boats 2, 1: Patience."),
    ("foundry-links.json", "finds table, rolled 1 1 3 4", "Finds, 2: 7 coins and a dagger."),
    ("foundry-links.json", "finds table, rolled 4 4", "Finds, 8: Gems."),
    ("wiki-page.md", "encounters table, rolled 4 1", "Encounters, 4: Nothing; a bone flute."),
]  # fmt: skip


@pytest.mark.parametrize("name", MONSTERS)
def test_monsters(name):
    found = read_material(FILES / name).of("monsters")
    assert list(found) == list(MONSTERS[name])
    for monster, stats in MONSTERS[name].items():
        assert {stat: found[monster].value.get(stat) for stat in stats} == stats


@pytest.mark.parametrize("name", SIZES)
def test_tables(name):
    assert {table: len(item.value.rows) for table, item in read_material(FILES / name).of("tables").items()} == SIZES[
        name
    ]


@pytest.mark.parametrize(("name", "words", "said"), ROLLS)
def test_what_is_said(tmp_path, name, words, said):
    table = table_with(tmp_path, {name: (FILES / name).read_bytes()})
    table.news()
    assert table.hear(f"roll on the {words}").say.lower() == said.lower()


def test_the_report_gives_sizes_and_what_was_changed_or_left_out():
    report = " ".join(
        import_files(Home().homebrew, [FILES / name for name in ("footer.txt", "old-school.csv", "wiki-page.md")])
    )
    for part in ("curses (d4, 4 entries)", "Posted by the author", "descending", "in feet", '"Item, Cost"'):
        assert part in report


def test_importing_twice_changes_nothing():
    homebrew, paths = Home().homebrew, [FILES / "signs.md", FILES / "stat-lines.txt"]
    import_files(homebrew, paths)
    before = homebrew.stamps()
    assert "nothing has changed" in import_files(homebrew, paths)[0]
    assert homebrew.stamps() == before


def test_a_bestiary_serves_a_generic_fight(tmp_path):
    table = table_with(tmp_path, {"b.json": (FILES / "bestiary-flat.json").read_bytes()}, "generic")
    for line in ("add a player called Vera with 20 hit points and AC 14", "add a goblin"):
        assert table.hear(line).status == "done"
    assert table.hear("the goblin attacks Vera, rolled 10, 3").state["creatures"]["vera"]["hp"] == 15


def test_json_as_other_programs_write_it(tmp_path):
    content = r'{"name":"T","formula":"1d2","results":[{"range":[1.0,2.0],"text":"Cat \ud83d\udc08 at 9 \u2103"}]}'
    assert read(tmp_path, "t.json", content)["tables"]["t"].rows == ((1, 2, "Cat at 9 degrees C"),)


def test_low_armor_in_a_file_of_our_own_shape_is_left_alone(tmp_path):
    assert read(tmp_path, "m.yaml", "monsters: {ooze: {level: 2, armor: 8}}")["monsters"]["ooze"]["armor"] == 8


def test_lists_nested_without_end_are_refused(tmp_path):
    with pytest.raises(BadFile, match="nested too deep"):
        read(tmp_path, "t.txt", "".join(f"{' ' * depth}1. a\n" for depth in range(1000)))


def test_a_spells_effect_may_be_a_near_word(tmp_path):
    spells = read(tmp_path, "spells.csv", "Spell Name;Effect\nLance;Hurt\nLullaby;sleep\nWink;Charm\n")["spells"]
    assert [spell["effect"] for spell in spells.values()] == ["hurt", "asleep", "won over"]
