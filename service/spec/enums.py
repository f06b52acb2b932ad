"""Names for enums, so that a generated client has one `Level` and not one for each field."""

import sys
from types import UnionType
from typing import Literal, Union, get_args, get_origin

from games.registry import RELEASED
from service.spec.nodes import NULL, Schema, pascal_case, replace

_SHARED = ("games.model", "events.facts", "events.commit")


def _words(alias: object) -> frozenset[str]:
    """The words of a `Literal`, or of a union of them; none for anything else."""
    parts = get_args(alias)
    if get_origin(alias) is Literal and all(isinstance(part, str) for part in parts):
        return frozenset(parts)
    if get_origin(alias) in (Union, UnionType) and all(map(_words, parts)):
        return frozenset().union(*map(_words, parts))
    return frozenset()


def enum_names() -> dict[frozenset[str], str]:
    """The name of each type alias, by its words. A game's own begin with the game's name."""
    modules = [(module, "") for module in _SHARED]
    for game_id, game in RELEASED.items():
        package = game.view_type.__module__.split(".")[1]
        own = sorted(name for name in list(sys.modules) if name.startswith(f"games.{package}."))
        modules += [(module, pascal_case(game_id)) for module in own]
    names: dict[frozenset[str], str] = {}
    for module, prefix in modules:
        for name, alias in vars(sys.modules[module]).items():
            if len(words := _words(alias)) > 1:
                names.setdefault(words, prefix + name.strip("_"))
    return names


def tidy_enum(node: Schema) -> None:
    """Join a union of enums into one, and give an enum its type."""
    branches = node.get("anyOf", [])
    parts = [branch for branch in branches if of_words(branch)]
    if len(parts) > 1:
        joined = {"type": "string", "enum": sorted(w for part in parts for w in part["enum"])}
        rest = [branch for branch in branches if branch not in parts]
        replace(node, ["anyOf"], {"anyOf": [joined, *rest]} if rest else joined)
    if of_words(node):
        replace(node, ["enum"], {"type": "string", "enum": node["enum"]})


def of_words(node: Schema) -> bool:
    return "enum" in node and all(isinstance(word, str) for word in node["enum"])


def allow_new_words(node: Schema) -> None:
    """Let the enum that this node refers to grow: any other text is taken as it is."""
    replace(node, ["$ref"], {"anyOf": [{"$ref": node["$ref"]}, {"type": "string"}]})


def flatten(node: Schema) -> None:
    """Lift a bare `anyOf` out of another, and put null last."""
    if "anyOf" in node:
        lifted = [
            inner
            for branch in node["anyOf"]
            for inner in (branch["anyOf"] if branch.keys() == {"anyOf"} else [branch])
        ]
        node["anyOf"] = sorted(lifted, key=lambda branch: branch == NULL)
