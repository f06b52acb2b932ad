"""Unions with a discriminator. In a reply each ends with one fallback for tags yet to come."""

from copy import deepcopy
from typing import Any

from games.registry import GAMES, RELEASED
from service.spec.nodes import PREFIX, Schema, pascal_case, ref, replace

FALLBACK = "Unknown"  # How the name of each fallback begins.


def tag(value: str) -> Schema:
    """The default lets a generated class fill in its own tag."""
    return {"type": "string", "const": value, "default": value}


def members(kinds: dict[Any, str], role: str) -> tuple[dict[str, str], dict[str, Schema]]:
    """A schema's name for each of these structs' tags, and the schemas that this calls for.

    A discriminator leads from a tag to one schema, so games that share a tag share a schema.
    """
    by_tag: dict[str, list[str]] = {}
    for kind, name in kinds.items():
        by_tag.setdefault(kind.__struct_config__.tag, []).append(name)
    names, shared = {}, {}
    for value, shapes in by_tag.items():
        names[value] = shapes[0] if len(shapes) == 1 else f"{shapes[0]}.Any{role}"
        if len(shapes) > 1:
            about = f"Several games have a `{value}`. The table's game says which this is."
            shared[names[value]] = {"description": about, "anyOf": list(map(ref, shapes))}
    return names, shared


def closed_union(field: str, names: dict[str, str]) -> Schema:
    mapping = {value: PREFIX + name for value, name in names.items()}
    return {
        "oneOf": [ref(name) for name in names.values()],
        "discriminator": {"propertyName": field, "mapping": mapping},
    }


def open_union(
    name: str, field: str, names: dict[str, str], description: str, shared: Schema | None = None
) -> dict[str, Schema]:
    """The union and its fallback, which has the `shared` fields besides the tag.

    The fallback rules the known tags out, so a known tag with a wrong shape matches nothing. It
    comes last, since generated Python tries the members in order. It is a member of the
    discriminated `oneOf` itself, since only then does generated TypeScript narrow on a tag.
    """
    union = {"description": description, **closed_union(field, names)}
    union["oneOf"].append(ref(FALLBACK + name))
    fallback = shared or {"type": "object", "properties": {}, "required": [field]}
    fallback["properties"][field] = {"type": "string", "not": {"enum": list(names)}}
    about = f"Stands for any `{name}` whose `{field}` is newer than this document."
    return {
        name: union,
        FALLBACK + name: {**fallback, "description": about, "additionalProperties": True},
    }


def by_game(
    name: str, struct: Schema, type_names: dict[Any, str], *, sent: bool
) -> dict[str, Schema]:
    """Split a struct by its `game`, which is the only tag that its `options` have."""
    found, names = {}, {}
    for game in GAMES.values():
        title = pascal_case(game.id)
        names[game.id] = own_name = title + name if game.id in RELEASED else f"{name}.{title}"
        found[own_name] = own = deepcopy(struct)
        fields = own["properties"]
        fields["game"] = tag(game.id)
        replace(fields["options"], ["default"], ref(type_names[game.options_type]))
        if sent:
            fields["seats"].update(minItems=game.min_seats, maxItems=game.max_seats)
    if sent:
        return found | {name: {"description": struct["description"], **closed_union("game", names)}}
    struct["properties"]["options"] = {"type": "object", "additionalProperties": True}
    return found | open_union(name, "game", names, struct["description"], struct)
