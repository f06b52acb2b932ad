"""A page of the feed across tables: the journal says which commits, and their logs say what."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from time import monotonic

from events.commit import encode
from events.journal import Cursor, Entry, Journal
from events.store import TableStore
from projections.feed_items import Itemizer
from projections.reading import readable
from projections.scope import Scope

# A page stops at the first of these, but always makes some headway.
MOST_BYTES = 1024 * 1024
MOST_SECONDS = 0.25
MOST_TABLES = 256
MOST_ENTRIES = 4000  # In scope or not.

_ENTRIES_AT_ONCE = 1000
_TABLES_AT_ONCE = 64


@dataclass(frozen=True)
class Page:
    items: Sequence[tuple[str, bytes]]  # Each one's cursor, and the encoded `FeedItem`.
    next: str
    caught_up: bool

    @cached_property
    def as_json(self) -> bytes:
        items = b",".join(item for _, item in self.items)
        return b'{"items":[%b],"next":"%b"}' % (items, self.next.encode())

    @cached_property
    def as_events(self) -> bytes:
        return b"".join(
            b"event: item\nid: %b\ndata: %b\n\n" % (cursor.encode(), item)
            for cursor, item in self.items
        )


async def _scan(
    journal: Journal, scope: Scope, after: Cursor | None, limit: int
) -> tuple[list[Entry], Cursor, bool]:
    """The entries in scope; how far it looked; and whether that is the journal's end."""
    found: list[Entry] = []
    tables: set[str] = set()
    count, seen = min(limit + 1, _ENTRIES_AT_ONCE), 0
    if after is None:
        await journal.present()  # So that there is a first entry.
    while True:
        entries = await journal.read(after, count)
        for entry in entries:
            if scope.wants(entry):
                tables.add(entry.table)
                if found and (len(found) == limit or len(tables) > MOST_TABLES):
                    assert after
                    return found, after, False
                found.append(entry)
            after = entry.cursor
        seen += len(entries)
        if len(entries) < count or seen >= MOST_ENTRIES:
            return found, after or await journal.present(), len(entries) < count
        count = _ENTRIES_AT_ONCE


class _Builder:
    """Encodes table by table, as each is read, and then puts the items in the journal's order."""

    def __init__(self, store: TableStore, scope: Scope, after: Cursor | None, limit: int) -> None:
        self._store, self._scope, self._after, self._limit = store, scope, after, limit
        self._items: dict[Cursor, list[tuple[str, bytes]]] = {}
        self._done: set[Cursor] = set()  # The entries that have all of their items.
        self._bytes = self._count = 0

    @property
    def _full(self) -> bool:
        return self._bytes >= MOST_BYTES or self._count >= self._limit

    async def _encode(self, entries: list[Entry]) -> None:
        table = await readable(self._store, entries[0].table)
        viewer = self._scope.viewer(table) if table else None
        if table is None or viewer is None:
            self._done.update(entry.cursor for entry in entries)
            return
        itemizer, begun = Itemizer(table, viewer), False
        for entry in entries:
            items = self._items[entry.cursor] = []
            resumed = self._after and self._after.entry == entry.cursor.entry
            for item in itemizer.items(
                entry, self._after.version if self._after and resumed else 0
            ):
                if begun and self._full:
                    return
                begun = True
                items.append((item.cursor, encode(item)))
                self._bytes += len(items[-1][1])
                self._count += 1
            self._done.add(entry.cursor)

    def _batches(self, entries: list[Entry]) -> Iterator[list[list[Entry]]]:
        """Tables that share a round trip. One at most needs folding, or may fill the page alone."""
        by_table: dict[str, list[Entry]] = {}
        for entry in entries:
            by_table.setdefault(entry.table, []).append(entry)
        batch = []
        for table_id, own in by_table.items():
            batch.append(own)
            heavy = own[0].whole or not self._store.has_cached(table_id)
            if heavy or len(batch) == _TABLES_AT_ONCE:
                yield batch
                batch = []
        yield batch

    async def build(self, entries: list[Entry]) -> tuple[list[tuple[str, bytes]], str | None]:
        """The items; and the cursor at which they stop short of these entries, if they do."""
        deadline = monotonic() + MOST_SECONDS
        for batch in self._batches(entries):
            await asyncio.gather(*map(self._encode, batch))
            if self._full or monotonic() > deadline:
                break
        items: list[tuple[str, bytes]] = []
        size, reached = 0, None
        for entry in entries:
            for cursor, item in self._items.get(entry.cursor, ()):
                size += len(item)
                if items and (size > MOST_BYTES or len(items) == self._limit):
                    return items, reached
                items.append((cursor, item))
                reached = cursor
            if entry.cursor not in self._done:
                return items, reached
            reached = str(entry.cursor)
        return items, None


async def read_page(store: TableStore, scope: Scope, after: Cursor | None, limit: int) -> Page:
    """With no cursor, from the oldest entry that is kept."""
    entries, end, caught_up = await _scan(store.log.journal, scope, after, limit)
    items, stop = await _Builder(store, scope, after, limit).build(entries)
    return Page(items, stop or str(end), caught_up and stop is None)
