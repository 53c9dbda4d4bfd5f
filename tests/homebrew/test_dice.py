import pytest

from tests.homebrew.brewing import read, table_with
from voicegm.errors import BadFile


@pytest.mark.parametrize(
    ("entry", "faces", "said"),
    [
        ("4d6kh3 coins", "6, 5, 3, 1", "14 coins"),
        ("2d6r1 x 1,000 coins", "1, 4, 6", "10000 coins"),
        ("[1d6/2] coins", "5", "2 coins"),
        ("[(1d6,1d8)kh1] coins", "5, 7", "7 coins"),
        ("[2d6max3] coins", "5, 2", "5 coins"),
        ("heals 1d6/10 minutes", "5", "heals 5/10 minutes"),
    ],
)
def test_notation_in_a_tables_entry(tmp_path, entry, faces, said):
    table = table_with(tmp_path, {"loot.yaml": f'tables:\n  loot: ["{entry}", nothing]'}, "heartbreaker")
    table.hear(f"we rolled 1, {faces}")
    assert said in table.hear("roll on the loot table").say.lower()


def test_a_table_of_66_rows_has_one_die(tmp_path):
    rows = ", ".join(f"gem {number}" for number in range(1, 67))
    table = table_with(tmp_path, {"loot.yaml": f"tables:\n  loot: [{rows}]"}, "heartbreaker")
    table.hear("we rolled 60")
    assert table.hear("roll on the loot table").total == 60


def test_a_files_roll_takes_other_tools_notation_or_names_what_it_cannot(tmp_path):
    table = table_with(tmp_path, {"rolls.yaml": "rolls:\n  cleave: 2d6ro<3max5 x 2"}, "heartbreaker")
    table.hear("we rolled 1, 6, 2")
    assert table.hear("roll cleave").total == 14
    with pytest.raises(BadFile, match="Fate dice"):
        read(tmp_path, "fate.yaml", "rolls:\n  fudge: 4dF!")
