"""A game's types are fit to become the OpenAPI spec, and its probe tries all of them."""

from typing import Any

from msgspec import NODEFAULT, inspect

from games.game import AnyGame
from games.testing.probe import Probe
from games.validation import faults, named_types, types_within, wire_types

_HARD_ON_CLIENTS = (inspect.DictType, inspect.TupleType)


def check_shapes(game: AnyGame) -> None:
    found = list(faults(game))
    assert not found, " ".join(found)
    for info in named_types(wire_types(game)):
        name = info.cls.__name__
        assert info.cls.__doc__, f"{name} has no docstring"
        for field in getattr(info, "fields", ()):
            assert field.encode_name != "type", f"{name} has a field called type"
            loose = any(isinstance(part, _HARD_ON_CLIENTS) for part in types_within(field.type))
            assert not loose, f"{name}.{field.name} holds a dict or a fixed-length tuple"
    options: Any = inspect.type_info(game.options_type)
    assert options.forbid_unknown_fields, "The options must forbid unknown fields"
    for field in options.fields:
        assert field.default is not NODEFAULT, f"Option {field.name} has no default"
        described = getattr(field.type, "extra_json_schema", None) or {}
        assert described.get("description"), f"Option {field.name} has no description"


def check_probe(game: AnyGame, probe: Probe) -> None:
    """It plays every seat count and every named value of every option, and plants leaks."""
    counts = set(range(game.min_seats, game.max_seats + 1))
    assert {seats for _, seats in probe.setups} == counts, f"The setups must seat each of {counts}"
    info: Any = inspect.type_info(game.options_type)
    for field in info.fields:
        played = {getattr(options, field.name) for options, _ in probe.setups}
        for part in types_within(field.type):
            named = (False, True) if isinstance(part, inspect.BoolType) else ()
            missing = set(getattr(part, "values", named)) - played
            assert not missing, f"No setup has {field.name} in {missing}"
    assert probe.leaks or not game.has_secrets, "The game has secrets, so plant a leak of its own"
