"""Decoding by a table's own game, so that a name need only be unique within one game."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from events.commit import FORMAT, StoredCommit, UnknownGame, UnreadableLog
from events.facts import TABLE_EVENT_TYPES, TableOpened
from games.game import AnyGame
from games.model import Command
from games.registry import GAMES


class _Outline(Struct):
    """What can be read of a commit before its game is known."""

    format: int
    events: list[Raw]


_Stored = TypeVar("_Stored", _Outline, StoredCommit)


def for_game(shape: Any, game: AnyGame) -> Any:
    """`Commit`, or a type that holds commits, with this game's commands and events."""
    events = (*TABLE_EVENT_TYPES, *game.event_types)
    return shape[reduce(or_, game.command_types), reduce(or_, events)]


@cache
def sendable_commands(game_id: str) -> Any:
    """The type of a move's `command` at a table of this game.

    Other games' commands are part of it, under the tags that this game leaves free: they are
    well formed, so it is the handler that refuses them, as illegal.
    """
    by_tag: dict[object, type[Command]] = {}
    for game in (GAMES[game_id], *GAMES.values()):
        for kind in game.command_types:
            by_tag.setdefault(kind.__struct_config__.tag, kind)
    return reduce(or_, by_tag.values())


def _unreadable(cause: object) -> UnreadableLog:
    return UnreadableLog(
        f"This release, which writes format {FORMAT}, cannot read a stored commit ({cause}). "
        "If a later release wrote it, upgrade."
    )


def _why_not(entry: bytes, error: Exception) -> UnreadableLog:
    try:
        found = msgspec.json.decode(entry)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return UnreadableLog("This table's log is damaged: a commit is cut short, or is not JSON.")
    named = found.get("format") if isinstance(found, dict) else None
    later = isinstance(named, int) and named > FORMAT
    return _unreadable(f"it is in format {named}" if later else str(error)[:200])


def _read(decode: Callable[[bytes], _Stored], entries: Iterable[bytes]) -> list[_Stored]:
    commits = []
    for entry in entries:
        try:
            commit = decode(entry)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise _why_not(entry, error) from None
        if commit.format > FORMAT:
            raise _unreadable(f"it is in format {commit.format}")
        commits.append(commit)
    return commits


_decode_outline = msgspec.json.Decoder(_Outline).decode
_decode_opened = msgspec.json.Decoder(TableOpened).decode


def game_of_log(first: bytes) -> AnyGame:
    """The game that a log's first commit names."""
    (outline,) = _read(_decode_outline, [first])
    try:
        game_id = _decode_opened(outline.events[0]).game
    except (msgspec.DecodeError, IndexError):
        raise _unreadable("the log does not begin with `table_opened`") from None
    if game_id not in GAMES:
        raise UnknownGame(game_id)
    return GAMES[game_id]


@cache
def _decoder(game_id: str) -> Callable[[bytes], StoredCommit]:
    return msgspec.json.Decoder(for_game(StoredCommit, GAMES[game_id])).decode


def prepare_decoders() -> None:
    """Building one takes longer than reading a whole log with it."""
    for game_id in GAMES:
        _decoder(game_id)


def decode_commits(game: AnyGame, entries: Iterable[bytes]) -> list[StoredCommit]:
    return _read(_decoder(game.id), entries)


def decode_log(entries: Sequence[bytes]) -> list[StoredCommit]:
    """A log from its first commit."""
    return decode_commits(game_of_log(entries[0]), entries) if entries else []
