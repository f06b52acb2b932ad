"""The journal: one bounded stream that names each commit of every table, in the order of writing.

The append script writes it. It holds no events and is derived, so it may start again: a cursor
names an entry, and is good for just as long as the journal holds that entry.
"""

import re
from collections.abc import Sequence
from secrets import token_hex
from typing import Any, Final, NamedTuple
from zlib import crc32

from events import keys
from events.connection import BatchingConnection, Script
from events.indexes import Write
from events.summary import is_listed
from events.table import Table
from games.model import Refused

DEFAULT_LENGTH: Final = 500_000
OLDEST: Final = "0"  # As a cursor: before the oldest entry that is kept.

_CURSOR = re.compile(r"([0-9]{1,15}-[0-9]{1,9})-([0-9a-f]{8})(?:-([1-9][0-9]{0,8}))?")
CURSOR_PATTERN: Final = f"^(?:{OLDEST}|{_CURSOR.pattern})$"
_LISTED, _WHOLE, _ENDING = "l", "w", "e"

# An empty journal gets a mark, so that the present always has a cursor.
_PRESENT = Script("""#!lua flags=allow-oom
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
return last or {redis.call('XADD', KEYS[1], '*', 'e', ARGV[1]), {'e', ARGV[1]}}
""")


class Cursor(NamedTuple):
    """After an entry; or with a `version`, after that commit of an entry that names several."""

    entry: str
    check: str  # A failover can use an entry's id again.
    version: int = 0

    @property
    def place(self) -> tuple[int, ...]:
        """Its entry's order in the journal."""
        return tuple(map(int, self.entry.split("-")))

    def __str__(self) -> str:
        return f"{self.entry}-{self.check}" + (f"-{self.version}" if self.version else "")


class Entry(NamedTuple):
    """A commit, or a mark where the journal starts, which has no table."""

    cursor: Cursor
    table: str = ""
    version: int = 0
    commit_id: str = ""
    listed: bool = False
    whole: bool = False  # It stands for all commits up to its own, as a fork's or an import's.
    ending: bool = False
    players: Sequence[str] = ()  # Those whose table it then was.


def history_changed() -> Refused:
    return Refused(
        "history_changed",
        "This cursor is too old, or from a history that was lost. Start again with `after=0`.",
    )


def not_a_cursor() -> Refused:
    return Refused("malformed", "This is not a cursor. Send one that you were given, or 0.")


def parse_cursor(text: str) -> Cursor | None:
    """None is `OLDEST`."""
    if text == OLDEST:
        return None
    found = _CURSOR.fullmatch(text)
    if found is None:
        raise not_a_cursor()
    return Cursor(found[1], found[2], int(found[3] or 0))


def entry_of(stored: Any) -> Entry:
    entry_id, (_, value) = stored
    cursor = Cursor(entry_id.decode(), f"{crc32(value):08x}")
    table, *rest = value.decode().split()
    if not rest:
        return Entry(cursor)
    version, commit_id, flags, *players = rest
    facts = (_LISTED in flags, _WHOLE in flags, _ENDING in flags)
    return Entry(cursor, table, int(version), commit_id, *facts, players)


class Journal:
    def __init__(self, connection: BatchingConnection, length: int = DEFAULT_LENGTH) -> None:
        self.connection = connection
        self._add = ("XADD", keys.JOURNAL, "MAXLEN", "~", str(length), "*", "e")

    def addition(self, table: Table, index: int = -1, *, whole: bool = False) -> Write:
        """The write that names a commit of the table's last append."""
        commit = table.commits[index]
        flags = _LISTED * is_listed(table) + _WHOLE * whole + _ENDING * commit.ends_table
        words = (table.id, str(commit.version), commit.id, flags or "-", *table.seating.players)
        return (*self._add, " ".join(words))

    def restart(self) -> Write:
        """The write that voids every cursor, for commits that come in behind them."""
        return ("XADD", keys.JOURNAL, "MAXLEN", "1", "*", "e", token_hex(8))

    async def present(self) -> Cursor:
        return entry_of(await self.connection.run(_PRESENT, (keys.JOURNAL,), token_hex(8))).cursor

    async def read(self, after: Cursor | None, count: int) -> list[Entry]:
        """Up to `count` entries, marks too. A cursor with a `version` gets its own entry again."""
        start = after.entry if after else "-"
        stored = await self.connection.call("XRANGE", keys.JOURNAL, start, "+", "COUNT", count + 1)
        entries = list(map(entry_of, stored))
        if after is None:
            return entries[:count]
        if not entries or entries[0].cursor != after._replace(version=0):
            raise history_changed()
        return entries[:count] if after.version else entries[1:]
