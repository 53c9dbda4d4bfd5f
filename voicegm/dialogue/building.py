"""From the slots of a reading to a command with everyone named."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from voicegm.dialogue.mentions import Mention, Unclear, resolve, spotlight
from voicegm.dialogue.plan import Clause
from voicegm.dice.rolling import check_number
from voicegm.errors import Refused
from voicegm.language.gear import gear_name
from voicegm.language.graph import Fields, Slots
from voicegm.rules.core.command import MODIFIERS, Ask, Asks, Command, NamesGear, Role
from voicegm.rules.core.creatures import Creature
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene, net_edge

T = TypeVar("T")


def gathered(slots: Slots) -> dict[str, Any]:
    """A slot that was filled twice holds a tuple. One named `with` hands over the slots of its own value."""
    found: dict[str, list[Any]] = {}
    for name, value in _spread(slots):
        found.setdefault(name, []).append(value)
    once = {name for name, values in found.items() if len(values if name in MODIFIERS else set(values)) == 1}
    return {name: values[0] if name in once else tuple(values) for name, values in found.items()}


def turned(slots: Mapping[str, Any]) -> dict[str, Any]:
    """A monster's advantage is the player's disadvantage, and its plus is the player's minus."""
    other = {"bonus": "penalty", "penalty": "bonus"}
    edge = {"edge": -net_edge(*flattened(slots["edge"]))} if "edge" in slots else {}
    return {other.get(name, name): value for name, value in slots.items()} | edge


def build(clause: Clause, kind: type[Command], scene: Scene[Game]) -> Command:
    clause = replace(clause, slots=kind.with_defaults(clause.slots, scene))
    values: dict[str, Any] = {}
    opposed = any(role.side == "monsters" and name in clause.slots for name, role in roles(kind).items())
    for name, info in kind.model_fields.items():
        if role := marker(info, Role):
            if name in clause.slots or info.is_required():
                role = replace(role, opposed=opposed)
                values[name] = creatures(scene, name, clause.slots.get(name, Fields()), role, takes_many(info))
        elif name not in clause.slots and (asks := marker(info, Asks)):
            raise Ask(asks.question, name, asks.answers)
        elif name in clause.slots:
            values[name] = _plain(tuple(flattened(clause.slots[name])) if takes_many(info) else clause.slots[name])
        if marker(info, NamesGear) and isinstance(values.get(name), str):
            values[name] = gear_name(values[name])
    try:
        return kind.model_validate({**clause.slots, **values})
    except ValidationError as error:
        problem = error.errors()[0]
        slot = str(problem["loc"][0]).replace("_", " ") if problem["loc"] else "that"
        if problem["type"] == "extra_forbidden":
            raise Refused("Part of that does not apply to this command.") from error
        if problem["loc"] and isinstance(problem["input"], tuple):
            raise Refused(f"You gave more than one {slot}. Say it again with just one.") from error
        raise Refused(f"I can't use what you gave for {slot}.") from error


def marker(info: FieldInfo, kind: type[T]) -> T | None:
    return next((mark for mark in info.metadata if isinstance(mark, kind)), None)


def roles(kind: type[Command]) -> dict[str, Role]:
    return {name: role for name, info in kind.model_fields.items() if (role := marker(info, Role))}


def takes_many(info: FieldInfo) -> bool:
    return get_origin(info.annotation) is tuple


def creatures(scene: Scene[Game], slot: str, said: Any, role: Role, many: bool) -> str | tuple[str, ...]:
    """The keys of those meant, or a question whose answer fills `slot`."""
    mentions = list(flattened(said))
    found: dict[str, Creature] = {}
    for at, item in enumerate(mentions):
        mention = Mention(name=item, chosen=True) if isinstance(item, str) else Mention(**dict(item))
        try:
            found |= {one.key: one for one in resolve(scene, mention if many else replace(mention, every=False), role)}
        except Unclear as unclear:
            answers = {words: (*mentions[:at], key, *mentions[at + 1 :]) for words, key in unclear.answers.items()}
            raise Ask("message", slot, answers, text=unclear.question) from None
    if not many and len(found) > 1:
        raise Refused("That is for one at a time.")
    spotlight(scene, list(found.values()), role)
    return tuple(found) if many else next(iter(found))


def flattened(value: Any) -> Iterator[Any]:
    if isinstance(value, tuple) and not isinstance(value, Fields):
        for item in value:
            yield from flattened(item)
    else:
        yield value


def _spread(slots: Slots) -> Iterator[tuple[str, Any]]:
    for name, value in slots:
        if name == "with":
            for item in flattened(value):
                yield from _spread(item)
        else:
            yield name, value


def _plain(value: Any) -> Any:
    if isinstance(value, Fields):
        return {name: _plain(item) for name, item in gathered(value).items()}
    if isinstance(value, tuple):
        return tuple(_plain(item) for item in value)
    if isinstance(value, int):
        check_number(value)
    return value
