"""A log as Redis holds it: stream entries, one for each commit or, once packed, one for all."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeAlias

import msgspec
from msgspec import Struct

from events import packing
from events.codec import decode_log
from events.commit import StoredCommit
from events.folding import damaged, fold_log
from events.table import Table

Entry: TypeAlias = tuple[bytes, Sequence[bytes]]  # Its id, and each field's name and value.


class _Place(Struct):
    version: int
    id: str


def entry_id(commit: StoredCommit | _Place) -> str:
    return f"{commit.version}-{int(commit.id, 16)}"


def is_packed(entries: Sequence[Entry]) -> bool:
    return bool(entries) and entries[0][1][0] == packing.FIELD


def commits_in(entries: Sequence[Entry]) -> list[bytes]:
    found = [fields[1] for _, fields in entries]
    return packing.unpack(found[0]) + found[1:] if is_packed(entries) else found


def check_head(entry: Entry, commit: StoredCommit) -> None:
    """Under any other id, no append could ever find the head that it expects."""
    with suppress(ValueError):
        if entry[0] == entry_id(commit).encode():
            return
    raise damaged(f"the commit at version {commit.version} is stored under another's id")


def table_in(table_id: str, entries: Sequence[Entry]) -> Table:
    lines = commits_in(entries)
    table = fold_log(table_id, decode_log(lines))
    table.was_read_from(lines)
    check_head(entries[-1], table.head)
    return table


def entries_for(commits: Sequence[bytes]) -> list[Entry]:
    """For commits that may be unreadable. One that names no place of its own takes the next."""
    entries: list[Entry] = []
    last = (0, 0)
    for commit in commits:
        place = (last[0] + 1, 0)
        with suppress(ValueError, msgspec.DecodeError, RecursionError):
            named = msgspec.json.decode(commit, type=_Place)
            if last[0] < named.version < 2**63 and 0 <= int(named.id, 16) < 2**64:
                place = (named.version, int(named.id, 16))
        entries.append((b"%d-%d" % place, (b"commit", commit)))
        last = place
    return entries
