"""The name of each type's schema. A class's own name need only be unique within its game."""

import json
import re
from collections.abc import Sequence
from typing import Any, get_origin

import msgspec

from games.registry import GAMES, RELEASED
from games.validation import named_types, wire_types
from service.spec.nodes import PREFIX, Schema, pascal_case, target


class CannotDescribe(Exception):
    """A type that the document cannot give exactly."""


def is_qualified(name: str) -> bool:
    """Whether it has its game's name before a dot. No class's own name can be the same."""
    return "." in name


def _class_name(kind: Any) -> str:
    return str((get_origin(kind) or kind).__name__)


def schema_names(shared: Sequence[Any]) -> dict[Any, str]:
    """For the service's types and every game's. Installing a game renames nothing of another."""
    names = {info.cls: _class_name(info.cls) for info in named_types(shared)}
    taken: set[str] = set()
    for name in names.values():
        if name in taken:
            raise CannotDescribe(f"Two types are named {name}. Rename one.")
        taken.add(name)
    for game in GAMES.values():
        for info in named_types(wire_types(game)):
            if info.cls not in names:
                name = _class_name(info.cls)
                if game.id not in RELEASED or name in taken:
                    name = f"{pascal_case(game.id)}.{name}"
                names[info.cls] = name
                taken.add(name)
    return names


def components(names: dict[Any, str]) -> dict[str, Schema]:
    """msgspec's schemas, under our names instead of those that it picks."""
    refs, found = msgspec.json.schema_components(list(names), ref_template=PREFIX + "{name}")
    ours = {target(ref): name for ref, name in zip(refs, names.values(), strict=True)}
    text = json.dumps({ours[name]: schema for name, schema in found.items()})
    renamed: dict[str, Schema] = json.loads(
        re.sub(f'(?<="{PREFIX})[^"]+', lambda match: ours[match[0]], text)
    )
    return renamed
