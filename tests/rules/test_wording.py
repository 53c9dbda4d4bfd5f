"""Rules tell facts, and the grammar has the words for them. Both are checked by reading the source."""

import ast
import re
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from tests.playing import new_table
from voicegm import folders, rules
from voicegm.dialogue.wording import word
from voicegm.rules.core.facts import PARAGRAPH, Some, Who, fact
from voicegm.rules.core.kit import CORE
from voicegm.storage.rulebooks import load_rulebook, merged_grammar

TELLING = {"tell", "tell_list", "forbid", "fact", "Fact", "Refusal", "Ask", "Asks"}
NAMES = {"scroll of {}", "{} scroll", "the other {}", "at {} {} armor class"}
"""Of items, a condition and a place in the turn order: saves hold them."""


def trees(*packages):
    folders = [Path(import_module(package).__path__[0]) for package in packages]
    return [(path, ast.parse(path.read_text("utf-8"))) for folder in folders for path in sorted(folder.rglob("*.py"))]


def pattern(text):
    return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in text.values)


def keys(node, assigned):
    """All that an expression can come to. A part that is computed is "{}"."""
    match node:
        case ast.Constant(str() as key):
            return [key]
        case ast.JoinedStr():
            return [pattern(node)]
        case ast.Name(name):
            return [key for value in assigned.get(name, ()) for key in keys(value, {})]
        case ast.IfExp(_, first, second):
            parts = [first, second]
        case ast.Subscript(whole) | ast.Call(ast.Attribute(whole, "get")):
            parts = [whole, *getattr(node, "args", ())[1:]]
        case ast.Dict(_, parts) | ast.Tuple(parts):
            pass
        case _:
            parts = []
    return [key for part in parts for key in keys(part, assigned)]


def told(tree):
    """Each key, with the names of the values that go with it, or None where the source does not show them."""
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Module)):
        assigned = {}
        for node in ast.walk(function) if function is not tree else ():
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                assigned.setdefault(node.targets[0].id, []).append(node.value)
        for call in (node for node in ast.walk(function) if isinstance(node, ast.Call) and node.args):
            name, values = getattr(call.func, "attr", getattr(call.func, "id", "")), {one.arg for one in call.keywords}
            if name in TELLING:
                given = (
                    None if None in values or name == "Fact" else values | {"health", "things" * (name == "tell_list")}
                )
                yield from ((key, given) for key in keys(call.args[0], assigned))
            yield from ((key, None) for one in call.keywords if one.arg == "lead" for key in keys(one.value, {}))
    for node in ast.walk(tree):
        if isinstance(node, ast.Yield) and isinstance(node.value, ast.Constant):
            yield node.value.value, set()


def blanks(reply):
    templates = [reply] if isinstance(reply, str) else [text for text in reply.values() if isinstance(text, str)]
    return {name for template in templates for _, name, _, _ in Formatter().parse(template) if name}


def check_replies(packages, replies, commands):
    facts = [(key, values) for _, tree in trees(*packages) for key, values in told(tree)]
    assert facts
    for key, values in facts + [(command.ODDS_OF, set()) for command in commands]:
        names = filter(re.compile(key.replace("{}", r"\w+")).fullmatch, replies)
        fitting = [replies[name] for name in names]
        assert fitting, f"{key} has no reply"
        assert values is None or "{}" in key or blanks(fitting[0]) <= values, f"{key} lacks a value"


@pytest.mark.parametrize("name", rules.names())
def test_every_fact_that_a_ruleset_can_tell_has_a_reply_and_its_values(name):
    rulebook = load_rulebook(name)
    packages = [rules.PACKAGES[name], *(kit.package for kit in rulebook.ruleset.kits)]
    check_replies([*packages, "voicegm.dialogue", "voicegm.session"], rulebook.replies, rulebook.commands.values())


@pytest.mark.parametrize("kit", rules.load("copper").kits, ids=lambda kit: kit.package)
def test_a_kit_has_its_replies_without_any_ruleset(kit):
    def with_needs(kit):
        return [*(one for needed in kit.needs for one in with_needs(needed)), kit]

    files = [file for one in (CORE, *with_needs(kit)) for file in one.grammars]
    replies = merged_grammar(folders.bundled("grammars") / file for file in dict.fromkeys(files))["replies"]
    check_replies([kit.package], replies, kit.commands)


def test_no_string_in_the_rules_is_a_sentence_or_builds_one():
    found = []
    for path, tree in trees("voicegm.rules"):
        passed = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Raise) and "TypeError" in ast.unparse(node)):
                passed |= {id(part) for part in ast.walk(node) if part is not node}
        for node in (node for node in ast.walk(tree) if id(node) not in passed):
            if isinstance(node, ast.JoinedStr) and "(?" not in (text := pattern(node)):
                found += [f"{path.name}: {text}"] * (
                    " " in text and bool(re.search("[a-z]", text)) and text not in NAMES
                )
            elif isinstance(node, ast.Constant) and isinstance(text := node.value, str) and "(?" not in text:
                found += [f"{path.name}: {text}"] * (
                    bool(re.search(r"[a-z][.?!:]( |$)", text)) or len(text.split()) > 3
                )
    assert not found


def test_facts_can_only_be_added_to():
    scene = new_table().outcomes("flip a coin")[0].scene
    assert isinstance(scene.facts, tuple)
    with pytest.raises(AttributeError):
        scene.facts = ()


@pytest.mark.parametrize(
    ("template", "value", "said"),
    [
        ("{x}", [Who("Bo"), Who("ogre", True), Who("rat", True, 2)], "Bo, the ogre and rat 2"),
        ("{x} {x:is}", Some(2, "torch"), "2 torches are"),
        ("{x:the or}", ["axe", "rope"], "The axe or the rope"),
        ("{x:coin}", 0.5, "Half a coin"),
        ("{x:coin}", 2.5, "2 and a half coins"),
        ("{x}", -3.5, "Minus 3.5"),
        ("{x:sentence}", "a {note}", "A {note}."),
        ("{x}", fact("inner", n=1), "1 penny"),
    ],
)
def test_values_are_worded(template, value, said):
    assert word([fact("outer", x=value)], {"outer": template, "inner": "{n:penny}"}, "normal") == said


def test_what_is_marked_last_ends_its_paragraph():
    replies = {"advice": {"last": True, "brief": "Run."}, "one": "One.", "two": "Two.", PARAGRAPH: {}}
    facts = [fact(key) for key in ("advice", "one", PARAGRAPH, "two")]
    assert word(facts, replies, "normal") == "One. Run. Two."
