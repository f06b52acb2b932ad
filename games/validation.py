"""What a game must be before the service can store, decode and describe it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import inspect

from games.game import AnyGame, Game
from games.model import Command, Public, Secret

# The table's own events share a log with the game's.
TABLE_TAGS = frozenset(
    {
        "abort_called",
        "autopilot_engaged",
        "autopilot_released",
        "bot_seated",
        "fill_bot_named",
        "game_finished",
        "game_started",
        "invitation_closed",
        "message_sent",
        "orders_left",
        "rematch_opened",
        "seat_filled",
        "seat_left",
        "seat_taken",
        "table_aborted",
        "table_forked",
        "table_opened",
        "timed_out",
        "token_reissued",
    }
)

_ID = re.compile(r"(?=.{1,64}$)[a-z][a-z0-9]*(-[a-z0-9]+)*")
_PLAIN = (
    *(inspect.BoolType, inspect.IntType, inspect.FloatType, inspect.StrType, inspect.LiteralType),
    *(inspect.Metadata, inspect.UnionType, inspect.NoneType),
)
_UNTYPED = (inspect.AnyType, inspect.RawType, inspect.CustomType, inspect.ExtType)


def types_within(*roots: inspect.Type) -> Iterator[Any]:
    """These types and all that they are made of, each once."""
    seen, pending = set(), list(reversed(roots))
    while pending:
        info = pending.pop()
        if id(info) not in seen:
            seen.add(id(info))
            yield info
            pending += getattr(info, "types", ())
            pending += getattr(info, "item_types", ())
            pending += [field.type for field in getattr(info, "fields", ())]
            parts = ("type", "item_type", "key_type", "value_type")
            pending += [getattr(info, name) for name in parts if hasattr(info, name)]


def named_types(roots: Iterable[Any]) -> list[Any]:
    """The structs, enums and other classes that these types hold, as msgspec describes them."""
    infos = types_within(*inspect.multi_type_info(list(roots)))
    return list({info.cls: info for info in infos if hasattr(info, "cls")}.values())


def wire_types(game: AnyGame) -> list[Any]:
    return [game.options_type, game.view_type, *game.command_types, *game.event_types]


def _repeated(words: Iterable[object]) -> list[object]:
    return [word for word, count in Counter(words).items() if count > 1]


def faults(game: object) -> Iterator[str]:
    """A sentence for each thing that the game's author must change."""
    if not isinstance(game, Game):
        yield f"It is a {type(game).__name__}, not a games.game.Game."
        return
    if not _ID.fullmatch(game.id):
        yield f"Its id, {game.id!r}, must be up to 64 lower-case letters, digits and hyphens."
    if not 1 <= game.min_seats <= game.max_seats:
        yield "It needs 1 <= min_seats <= max_seats."
    if game.rules_version < 1:
        yield "Its rules_version must be 1 or more."
    view = game.view_type.__struct_config__
    if (view.tag_field, view.tag) != ("game", game.id):
        yield f'Its view needs tag_field="game" and tag="{game.id}".'
    yield from _option_faults(game)
    yield from _message_faults(game)
    yield from _field_faults(game)


def _option_faults(game: AnyGame) -> Iterator[str]:
    """/v1/games gives the options as a flat form."""
    info: Any = inspect.type_info(game.options_type)
    if not game.options_type.__doc__:
        yield "Its options need a docstring."
    for field in info.fields:
        if field.required:
            yield f"The option {field.name} needs a default."
        for part in types_within(field.type):
            words = getattr(part, "values", ())
            if not (isinstance(part, _PLAIN) and all(isinstance(word, str) for word in words)):
                yield f"The option {field.name} must be a bool, number, str or Literal of str."
                break
    if not any(field.required for field in info.fields):
        game.deck(game.options_type())  # If it raises, better here than in /v1/games.


def _message_faults(game: AnyGame) -> Iterator[str]:
    for kind in game.command_types:
        if not issubclass(kind, Command):
            yield f"{kind.__name__} must subclass Command."
    for event in game.event_types:
        if issubclass(event, Public) == issubclass(event, Secret):
            yield f"{event.__name__} must be Public or Secret."
        elif (tag := event.__struct_config__.tag) in TABLE_TAGS:
            yield f"The tag {tag!r} belongs to the table's own event: rename {event.__name__}."
    for noun, kinds in (("commands", game.command_types), ("events", game.event_types)):
        configs = [kind.__struct_config__ for kind in kinds]
        if not configs:
            yield f"It has no {noun}."
        if any(one.tag_field != "type" or not isinstance(one.tag, str) for one in configs):
            yield f"Its {noun} must keep their text tags, in the field `type`."
        for repeat in _repeated(one.tag for one in configs):
            yield f"Two of its {noun} have the tag {repeat!r}."


def _field_faults(game: AnyGame) -> Iterator[str]:
    infos = named_types(wire_types(game))
    for name in _repeated(info.cls.__name__ for info in infos):
        yield f"Two of its types are named {name}."
    for info in infos:
        if getattr(info, "array_like", False):
            yield f"{info.cls.__name__} must not be array_like."
        for field in getattr(info, "fields", ()):
            if any(isinstance(part, _UNTYPED) for part in types_within(field.type)):
                yield f"{info.cls.__name__}.{field.name} needs a type that JSON can hold."
