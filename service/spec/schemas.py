"""The document's schemas: msgspec's, with loose fields typed and replies left room to grow."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, get_args, get_origin

from msgspec import Struct, structs

from events.facts import TABLE_EVENT_TYPES
from games.registry import GAMES
from service.api.problems import Problem
from service.settings import Settings
from service.spec import enums, nodes, unions
from service.spec.glossary import FIELDS
from service.spec.names import CannotDescribe, components, is_qualified, schema_names
from service.spec.nodes import NULL, PREFIX, Schema, ref, replace, target, walk
from service.spec.operations import Operation
from service.spec.refusals import MEANINGS

_FIXED_ENUMS = {"Status"}  # A client must be able to tell that a game is over.


class Schemas:
    def __init__(self, operations: Sequence[Operation], settings: Settings) -> None:
        replies = [*(one.reply for one in operations if one.reply), Problem]
        requests = [kind for one in operations for kind in (one.body, one.query) if kind]
        shared = [*replies, *requests, *TABLE_EVENT_TYPES]
        self._names = schema_names(shared)
        self._all = components(self._names)
        self._structs = {
            name: struct
            for kind, name in self._names.items()
            if issubclass(struct := get_origin(kind) or kind, Struct)
        }
        self._replies = {kind.__name__ for kind in replies}
        self._requests = {kind.__name__ for kind in requests}
        self._queries = {one.query.__name__ for one in operations if one.query}

        self._tidy(settings)
        self._type_loose_fields()
        self._name_enums()
        self._leave_room()
        self._settle_defaults()

    def components(self) -> dict[str, Schema]:
        used = nodes.reachable(self._all, self._replies | self._requests) - self._queries
        return {name: self._all[name] for name in sorted(used)}

    def query(self, kind: type) -> dict[str, Schema]:
        """Each parameter's schema. A query has no null: a parameter is given or left out."""
        fields: dict[str, Schema] = self._all[kind.__name__]["properties"]
        for field in fields.values():
            if NULL in field.get("anyOf", ()):
                replace(field, ["anyOf", "default"], field["anyOf"][0])
        return fields

    def needs_a_field(self, kind: type) -> bool:
        """A body that needs none may be left out."""
        return bool(self._all[kind.__name__].keys() & {"required", "oneOf"})

    def _nodes(self, names: Iterable[str] | None = None) -> list[Schema]:
        return [
            node
            for name in (self._all if names is None else names)
            for node in walk(self._all[name])
        ]

    def _add(self, new: dict[str, Schema]) -> None:
        for name, schema in new.items():
            if self._all.setdefault(name, schema) != schema:
                raise CannotDescribe(f"Two types are named {name}. Rename one.")

    def _tidy(self, settings: Settings) -> None:
        for struct in self._all.values():
            struct.pop("title", None)
        for name, kind in self._structs.items():
            fields = self._all[name]["properties"]
            for base in kind.__mro__:
                for field_name, meaning in FIELDS.get(base, {}).items():
                    fields[field_name]["description"] = meaning
            for info in structs.fields(kind):
                if datetime in (info.type, *get_args(info.type)):  # Ours all have a time zone.
                    walk(fields[info.encode_name])[0]["format"] = "date-time"
        for node in self._nodes():
            enums.tidy_enum(node)
            if isinstance(node.get("maxLength"), str):
                node["maxLength"] = getattr(settings, node["maxLength"])
        for struct in self._all.values():
            for field in struct.get("properties", {}).values():
                # Only a whole field: generated Python fails on a constant inside a union.
                if enums.of_words(field) and len(field["enum"]) == 1:
                    replace(field, ["enum"], unions.tag(field["enum"][0]))

    def _members(self, kinds: Iterable[Any], role: str) -> dict[str, str]:
        names, shared = unions.members({kind: self._names[kind] for kind in kinds}, role)
        self._add(shared)
        return names

    def _type_loose_fields(self) -> None:
        commands = [kind for game in GAMES.values() for kind in game.command_types]
        events = [*TABLE_EVENT_TYPES, *(kind for g in GAMES.values() for kind in g.event_types)]
        views = [game.view_type for game in GAMES.values()]
        known = {
            "Command": ("type", self._members(commands, "Command"), "An answer to a decision."),
            "Event": (
                "type",
                self._members(events, "Event"),
                "A fact of the table or of its game.",
            ),
            "GameState": (
                "game",
                self._members(views, "GameState"),
                "What a viewer may know of the game.",
            ),
        }
        only_sent = self._requests - self._replies
        for name, struct in list(self._all.items()):
            for field, schema in struct.get("properties", {}).items():
                for node in walk(schema):
                    if "discriminator" in node:
                        self._type_union(node, name, field, known, sent=name in only_sent)
        for name, (field, names, description) in known.items():
            self._all.pop(name, None)  # The base class, which says nothing.
            self._add(unions.open_union(name, field, names, description))

        sendable = unions.closed_union("type", self._members(commands, "Move"))
        self._all["Move"]["properties"]["command"] = sendable
        self._all["Move"]["properties"]["then"]["items"] = sendable
        self._all["PreviewRequest"]["properties"]["commands"]["items"] = sendable
        self._all["View"]["properties"]["state"].update(anyOf=[ref("GameState"), NULL])
        replace(self._all["Problem"]["properties"]["code"], ["type"], ref("ProblemCode"))
        self._add({"ProblemCode": {"type": "string", "enum": sorted(MEANINGS)}})
        for name, struct in list(self._all.items()):
            fields = struct.get("properties", {})
            if "game" in fields and "options" in fields and not is_qualified(name):
                whole = self._all.pop(name)
                self._add(unions.by_game(name, whole, self._names, sent=name in only_sent))

        for name, schema in self._all.items():
            if any(node.keys() <= {"description", "default"} for node in walk(schema)):
                raise CannotDescribe(f"A field of {name} has no type. Give it one.")

    def _type_union(
        self,
        node: Schema,
        owner: str,
        field: str,
        known: dict[str, tuple[str, dict[str, str], str]],
        *,
        sent: bool,
    ) -> None:
        by = node["discriminator"]["propertyName"]
        names = {
            value: path.removeprefix(PREFIX)
            for value, path in node["discriminator"]["mapping"].items()
        }
        if sent:
            new = unions.closed_union(by, names)
        else:
            same = (name for name, (_, members, _) in known.items() if members == names)
            name = next(same, owner + "." * is_qualified(owner) + nodes.pascal_case(field))
            known.setdefault(name, (by, names, f"The `{field}` of `{owner}`."))
            new = ref(name)
        if NULL in node["anyOf"]:
            new = {"anyOf": [new, NULL]}
        replace(node, ["anyOf", "discriminator"], new)

    def _name_enums(self) -> None:
        names = enums.enum_names()
        # Other games' enums stay where they are used, so that they need no free name.
        plain = [name for name in self._all if not is_qualified(name)]
        for node in filter(enums.of_words, self._nodes(plain)):
            word, *others = node["enum"]
            if name := names.get(frozenset(node["enum"])) if others else nodes.pascal_case(word):
                self._add({name: {"type": "string", "enum": sorted(node["enum"])}})
                replace(node, ["type", "enum"], ref(name))

    def _leave_room(self) -> None:
        """A reply may gain fields and words, but a request still may not.

        A shape that travels both ways stays one schema, so that an offer's command can be sent
        back as it came: the request that uses it forbids other fields at that place.
        """
        shown = nodes.reachable(self._all, self._replies)
        only_sent = nodes.reachable(self._all, self._requests) - shown
        strict = {name for name in shown if self._all[name].get("additionalProperties") is False}
        for name in strict:
            del self._all[name]["additionalProperties"]
        for node in self._nodes(only_sent):
            if target(node) in strict:
                node["unevaluatedProperties"] = False

        # A new word inside a game's own shapes sends a client to the fallback around it. The
        # shapes outside have no fallback, so their enums take any text.
        inside = {
            "Command",
            "Event",
            "GameState",
            *(self._names[g.options_type] for g in GAMES.values()),
        }
        outside = nodes.reachable(self._all, self._replies, lambda name: name not in inside)
        for name in sorted(outside):
            for field, schema in self._all[name].get("properties", {}).items():
                for node in walk(schema):
                    self._open_enum(node, nodes.pascal_case(field))
        for node in self._nodes():
            enums.flatten(node)

    def _open_enum(self, node: Schema, name: str) -> None:
        if "enum" in node:
            self._add({name: {"type": "string", "enum": node["enum"]}})
            replace(node, ["type", "enum"], ref(name))
        named = target(node)
        if named and named not in _FIXED_ENUMS and "enum" in self._all[named]:
            enums.allow_new_words(node)

    def _settle_defaults(self) -> None:
        """A field that is always sent is required. Any other has its default told in words.

        TypeScript's generator takes `default` to mean that a field is always there.
        """
        sent = nodes.reachable(self._all, self._requests)
        sparse = {
            name for name, kind in self._structs.items() if kind.__struct_config__.omit_defaults
        }
        for name, struct in self._all.items():
            if name in self._queries:
                continue
            for field, schema in struct.get("properties", {}).items():
                if "default" in schema and field not in struct["required"]:
                    default = schema.pop("default")
                    if name not in sent | sparse:
                        struct["required"].append(field)
                    elif default is not None:
                        told = f"{schema.get('description', '')} Default: `{json.dumps(default)}`."
                        schema["description"] = told.lstrip()
            if struct.get("required") == []:
                del struct["required"]
