from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.homebrew.brewing import EXAMPLES, read, write
from voicegm.errors import BadFile
from voicegm.homebrew.material import read_material

SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "two editors": lambda text: text.encode() + "\n# café\n".encode("cp1252") * ("d100" not in text),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "code fence": lambda text: f"```text\n{text}```\n".encode(),
    "colours": lambda text: f"\x1b[32m{text}\x1b[0m".encode(),
    "accents apart": lambda text: text.replace("é", "e\u0301").encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_example_reads_the_same_however_it_was_saved(tmp_path, saving):
    for path in EXAMPLES.iterdir():
        clean = path.read_text("utf-8")
        assert read(tmp_path, path.name, SAVINGS[saving](clean)) == read(tmp_path, path.name, clean), path.name


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("x.yaml", "monsters:\n- {name: Bog Hag, level: 3, hp: 9}"),
        ("x.yaml", "MONSTERS:\n  Bog hag:\n    LVL: 3\n    Hit_Points: 9.0"),
        ("x.yaml", "monsters:\n\t- name: “bog hag”\n\t\tlevel: 3\n\t\thp: 9"),
        ("x.yml", "- name: bog hag\n  level: 03\n  hitPoints: 9 (2d8)"),
        ("x.yaml", "bog hag: {level: 3, hp: 9}"),
        ("x.yaml", "- bog hag: {level: 3, hp: 9}"),
        ("x.yaml", "name: bog hag\nlevel: 3\nhp: 9"),
        ("x.yaml", "base: &b {level: 3, hp: 1}\nmonsters:\n- {<<: *b, name: bog hag, hp: 9}"),
        ("x.json", '{"monsters": [{"name": "bog hag", "level": 3, "hp": 9}]}'),
        ("x.txt", "monsters:\n- {name: bog hag, level: 3, hp: 9}"),
        ("x.csv", "My monsters,,\n,,\nNAME,Level,HP\n,,\nBog Hag,3,9,\n"),
        ("x.csv", 'sep=;\nMonsters, by me\nName;Level;HP\n"Bog hag" ; 3,0 ; 9'),
        ("x.csv", "Details,Values\nname,level,hp\nbog hag,3,9\nTotal,3,9"),
        ("x.csv", ",name,level,hp,damage\n,bog hag,3,9,-"),
        ("x.txt", "Monster\tLevel\tHit points\nbog hag\t3\t9"),
    ],
)
def test_shapes_of_a_monster(tmp_path, name, content):
    hag = {"name": "bog hag", "also": (), "about": "", "level": 3, "hp": 9}
    assert read(tmp_path, name, content) == {"monsters": {"bog hag": hag}}


def test_stats_as_other_games_print_them(tmp_path):
    imp = read(tmp_path, "x.csv", "Name,HD,AC,Attack\nImp,2d8+1,7 [12],+2")["monsters"]["imp"]
    assert (imp["hit_dice"], imp["armor"], imp["attack"]) == (2, 12, 12)


def test_fractions_and_ligatures_as_a_pdf_has_them(tmp_path):
    beetle = read(tmp_path, "x.csv", "name,hd,ﬂavor\nﬁre beetle,½,¼")
    assert beetle == read(tmp_path, "x.csv", "name,hd,flavor\nfire beetle,0,0.25")


def test_decimal_commas(tmp_path):
    eel = read(tmp_path, "x.csv", "Ingredient;Flavour;Protein\nEel;1,5;,25")["ingredients"]["eel"]
    assert (eel["flavor"], eel["protein"]) == (Decimal("1.5"), Decimal("0.25"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("x.txt", "Weather\n1. Rain\n2-3. Thick fog\n4. 2 suns"),
        ("x.txt", "d4 Weather Table:\n\n1) Rain\n\n2–3) Thick\n   fog\n\n4) 2 suns\n\nPosted by someone"),
        ("x.txt", "Weather (1d4)\nd4\tResult\n01\tRain\n02 – 03\tThick fog\n04\t2 suns"),
        ("x.txt", "Weather\n1 - Rain\n2 - 3 - Thick fog\n4 - 2 suns"),
        ("x.txt", "4 Weather\n1: Rain\n2 to 3: Thick fog\n4: 2 suns"),
        ("x.txt", "Weather\n1\nRain\n2-3\nThick fog\n4\n2 suns"),
        ("x.txt", "Weather\n1.Rain\n2—3 Thick fog\n4 2 suns"),
        ("x.md", "## **Weather**\n| d4 | Result |\n|---|---|\n| 1 | Rain |\n| 2-3 | Thick fog |\n| 4 | 2 suns |"),
        ("x.md", "# Weather\n- **1.** Rain\n- **2-3.** Thick fog\n- **4.** 2 suns"),
        ("weather.txt", "1. Rain\n2-3. Thick fog\n4. 2 suns"),
        ("Weather.CSV", "Range;Result\n1;Rain\n2-3;Thick fog\n4;2 suns"),
        ("x.csv", "d4,Weather\n1,Rain\n2-3,Thick fog\n4,2 suns"),
        ("x.csv", "Weather\n\nRoll,Result\n4,2 suns\n1,Rain\n2-3,Thick fog"),
        ("x.csv", "Table,Min,Max,Text\nWeather,1,1,Rain\n,2,3,Thick fog\n,4,,2 suns"),
        ("x.csv", "name,roll,result\nweather,1,Rain\nweather,2-3,Thick fog\nweather,4,2 suns"),
        ("weather.csv", "1,Rain\n2-3,Thick fog\n4,2 suns"),
        ("weather.csv", "weight,result\n1,Rain\n2,Thick fog\n1,2 suns"),
        ("x.yaml", "tables:\n  Weather: {1: Rain, 2-3: Thick fog, 4: 2 suns}"),
        ("x.yaml", "weather:\n- 1. Rain\n- 2-3 Thick fog\n- 4: 2 suns"),
        ("x.yaml", "tables:\n- name: weather\n  die: 4\n  rows:\n  - {roll: 1, result: Rain}\n"
                   "  - {range: [2, 3], text: Thick fog}\n  - 2 suns"),
        ("x.yaml", "title: Weather\nentries: [Rain, {weight: 2, result: Thick fog}, 2 suns]"),
        ("weather.yaml", "1: Rain\n2-3: Thick fog\n4: 2 suns"),
    ],
)  # fmt: skip
def test_shapes_of_a_table(tmp_path, name, content):
    [table] = read(tmp_path, name, content)["tables"].values()
    assert "weather" in (table.name, *table.also)
    assert (table.dice, table.rows) == ("1d4", ((1, 1, "Rain"), (2, 3, "Thick fog"), (4, 4, "2 suns")))


@pytest.mark.parametrize(
    ("content", "dice", "spans"),
    [
        ("01–05 a\n06–99 b\n00 c", "1d100", [(1, 5), (6, 99), (100, 100)]),
        ("01-95 a\n96-00 b", "1d100", [(1, 95), (96, 100)]),
        ("00-49 a\n50-99 b", "1d100", [(1, 49), (50, 99), (100, 100)]),
        ("2-6 a\n7 b\n8-12 c", "2d6", [(2, 6), (7, 7), (8, 12)]),
        ("11-36 a\n41-66 b", "1d6*10+1d6", [(11, 36), (41, 66)]),
        ("1. 2-3 rats\n2. 1d6 bats\n3. 1,000 flies", "1d3", [(1, 1), (2, 2), (3, 3)]),
    ],
)
def test_the_dice_are_told_from_the_numbers(tmp_path, content, dice, spans):
    table = read(tmp_path, "x.txt", content)["tables"]["x"]
    assert (table.dice, [row[:2] for row in table.rows]) == (dice, spans)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("x.txt", "Sun\n1. a\n2. b\n\nMoon\n1. c\n2. d", {"tables": ["sun", "moon"]}),
        ("x.yaml", "sun: [a, b]\nmoon: [c]", {"tables": ["sun", "moon"]}),
        ("sun.yaml", "- a\n- 'no'\n- [moon]\n- b: c", {"tables": ["sun"]}),
        ("sun.csv", "Result\na\nb, or c", {"tables": ["sun"]}),
        ("x.yaml", "zap: 2d6\nstats: 4d6 drop lowest", {"rolls": ["zap", "stats"]}),
        ("x.yaml", "- {name: zap, dice: 2d6}", {"rolls": ["zap"]}),
        ("x.csv", "name,roll\nzap,2d6", {"rolls": ["zap"]}),
        ("wordings.yaml", "whoops: undo", {"wordings": ["whoops"]}),
        ("x.yaml", "wordings:\n  undo: [whoops, my bad]", {"wordings": ["whoops", "my bad"]}),
        ("x.yaml", "- {phrase: whoops, command: undo}", {"wordings": ["whoops"]}),
        ("x.yaml", "rolls: {zap: d6}\n---\nmonsters: {imp: 1}", {"rolls": ["zap"], "monsters": ["imp"]}),
        ("x.csv", "name,hd,protein\neel,1/2,3", {"monsters": ["eel"], "ingredients": ["eel"]}),
    ],
)
def test_kinds_are_told_apart(tmp_path, name, content, expected):
    found = {kind: list(items) for kind, items in read(tmp_path, name, content).items()}
    assert found == expected


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("x.csv", "name,level\nimp,1\n\nhag,three", 'line 4: the level should be a number, not "three"'),
        ("x.csv", "name,levle,ac,hp\nimp,1,11,", 'line 2: .* needs a level .* column "levle"'),
        ("x.csv", "name,level\nimp,1\nImp,2", "line 3: .* also on line 2"),
        ("x.csv", "name,level,lvl\nimp,1,2", "line 2: .* a second time"),
        ("x.csv", "name,protein\neel,1,5", "line 2: this row has more cells"),
        ("x.csv", 'name,level\n"imp,1\nhag,2', "line 2: a quotation mark"),
        ("x.csv", "name,level,damage\nimp,1,claws", "line 2: the damage should be dice"),
        ("x.csv", "roll,result\n1,a\n02-Mar,b", "line 3: .* into a date"),
        ("x.csv", "roll,result\n" + "1,a\n" * 10_100, "too many rows"),
        ("x.txt", "T\n1. a\n4. b", "line 3: .* gap: nothing for 2 to 3"),
        ("x.txt", "T\n1-3. a\n3-4. b", "line 3: .* overlap: 3 is also on line 2"),
        ("x.txt", "d6 T\n1-5. a", "line 2: .* gap: nothing for 6"),
        ("x.txt", "d6 T\n1-7. a", "line 2: .* can't roll 7"),
        ("x.txt", "T\n1. a\n3-2. b", "line 3: .* backwards"),
        ("x.txt", "T\n1. 5000d6 rats", "line 2: .* too many dice"),
        ("x.txt", "Dear diary", "line 1: I found no numbered lines"),
        ("x.txt", "a" * 2_000_001, "too large"),
        ("x.xlsx", "PK\3\4", "Save a spreadsheet as CSV"),
        ("x.yaml", "", "holds no monsters"),
        ("x.yaml", "monsters:\n- name: imp\n level: 1", "line 3: this is not valid YAML"),
        ("x.yaml", "rolls:\n  a: d6\n\tb: d8", "line 3: .* tab"),
        ("x.yaml", "rolls:\n  a: d6\n  a: d8", "line 3: .* twice"),
        ("x.yaml", "rolls:\n  a: \x07", "line 2: .* control character"),
        ("x.yaml", "monsters:\n- level: 1\n  hp: 2", "line 2: this one has no name"),
        ("x.yaml", "tables:\n  a: ['[b]']\n  b: ['{a}', roll on the b table]", "line 2: .* without end"),
        ("x.yaml", "wordings:\n  'zap {who}': undo", "line 2: .* same blanks"),
        ("x.yaml", "a: &a [*a]", "nested too deep"),
        ("x.yaml", "[" * 5000, "nest"),
        ("x.yaml", LAUGHS, "too large"),
        ("x.yaml", CHAIN, "nested too deep"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_gets_its_line_and_cause(tmp_path, name, content, complaint):
    with pytest.raises(BadFile, match=f"^{name}.*{complaint}"):
        read(tmp_path, name, content)


def test_what_is_left_out_is_named(tmp_path):
    for name, content, remark in [
        ("x.csv", "name,level,Habitat\nimp,1,bog", '"Habitat"'),
        ("x.yaml", "author: me\nrolls: {zap: d6}", '"author"'),
        ("x.txt", "T\n1. a\n2. b\n\nPosted on Monday", '"Posted on Monday"'),
    ]:
        assert remark in read_material(write(tmp_path, name, content)).remarks[0]


PIECES = [*"\n\n\n,;\t:-[]{}\"'#|*&.0123 é\x1b", ": ", "- ", "  ", "00", "d6", "1d", "monsters", "tables", "rolls",
          "wordings", "name", "level",
          "roll", "result", "entries", "protein", "say", "means", "{who}", "<<"]  # fmt: skip


@settings(max_examples=150, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(sorted(EXAMPLES.iterdir())),
    st.lists(st.tuples(st.integers(0, 250), st.integers(0, 40), st.lists(st.sampled_from(PIECES))), max_size=4),
)
def test_any_file_is_read_or_refused(tmp_path, example, edits):
    text = example.read_text("utf-8")
    for at, cut, pieces in edits:
        text = text[:at] + "".join(pieces) + text[at + cut :]
    try:
        assert read(tmp_path, example.name, text)
    except BadFile as refusal:
        assert str(refusal).startswith(example.name)
        assert str(refusal).isprintable()
