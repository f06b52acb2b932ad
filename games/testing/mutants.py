"""Well-formed commands that are near the offers, and mostly outside them."""

from functools import cache
from random import Random
from typing import Any

import msgspec
from msgspec import Struct, inspect, structs

from games.model import Command
from games.offers import NumberRange, Offer, PickList
from games.validation import types_within


@cache
def _named_values(command_type: type, field_name: str) -> list[Any]:
    info: Any = inspect.type_info(command_type)
    [field] = [field for field in info.fields if field.name == field_name]
    literals = [part for part in types_within(field.type) if isinstance(part, inspect.LiteralType)]
    return [value for literal in literals for value in literal.values]


def _near(value: object, rng: Random) -> list[Any]:
    match value:
        case bool():
            return [not value]
        case int():
            return [value - 1, value + 1, -value, 0, -1, 2 * value, 10**12]
        case str():
            return ["", "no-such-thing", value.upper()]
        case Struct() if value.__struct_fields__:
            name = rng.choice(value.__struct_fields__)
            return [structs.replace(value, **{name: v}) for v in _near(getattr(value, name), rng)]
        case [first, *rest]:
            changed = [[other, *rest] for other in _near(first, rng)]
            return [[], rest, [*value, first], [first, *value[:-1]], *changed]
    return [0, 1, "no-such-thing", [0], ["no-such-thing"]]


def _past_the_ends(vary: NumberRange | PickList, value: Any, rng: Random) -> list[Any]:
    if isinstance(vary, NumberRange):
        return [vary.min - vary.step, vary.max + vary.step]
    spare = [member for member in vary.pool if member not in vary.must]
    rng.shuffle(spare)
    members = vary.must + spare
    return [members[: vary.max + 1], members[: vary.min - 1], members[1 : len(value) + 1]]


class Mutator:
    """Remembers what a game has offered so far: yesterday's legal move makes a good mutant."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.commands: dict[type, list[Command]] = {}
        self.values: dict[str, list[Any]] = {}  # By field name.

    def _learn(self, command: Command) -> None:
        self.commands.setdefault(type(command), []).append(command)
        for name, value in structs.asdict(command).items():
            self.values.setdefault(name, []).append(value)

    def _mutant(self, offer: Offer) -> Command | None:
        rng, command = self.rng, offer.command
        if not command.__struct_fields__ or rng.random() < 0.25:
            return rng.choice(rng.choice(list(self.commands.values())))
        name = rng.choice(command.__struct_fields__)
        value = getattr(command, name)
        sources = [
            [None, *_near(value, rng)],
            self.values[name],
            _named_values(type(command), name),
        ]
        if offer.vary and offer.vary.field == name:
            sources.append(_past_the_ends(offer.vary, value, rng))
        other = rng.choice(rng.choice([source for source in sources if source]))
        wire = msgspec.json.encode(structs.replace(command, **{name: other}))
        try:
            return msgspec.json.decode(wire, type=type(command))
        except msgspec.ValidationError:
            return None  # The service refuses it as malformed, so the rules never see it.

    def mutants(self, offers: list[Offer], tries: int) -> list[Command]:
        for offer in offers:
            self._learn(offer.command)
        found = (self._mutant(self.rng.choice(offers)) for _ in range(tries))
        return [command for command in found if command is not None]
