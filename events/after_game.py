"""The path from a request to an ended table's afterword, and to its rematch."""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from events.afterword import Note, RematchOffered
from events.handlers import afterword
from events.handlers.context import Context
from events.handlers.rematch import Return, open_rematch
from events.principal import Caller, Principal
from events.store import TableStore
from events.table import Table
from games.model import Refused, Seat


class AfterGame:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def _turn(self, table_id: str) -> asyncio.Lock:
        """Only to spare retries: it is the write that checks the afterword's head."""
        return self._turns.setdefault(table_id, asyncio.Lock())

    def _context(self) -> Context:
        return Context(self._store.connection.now(), self._store.limits)

    async def _add(self, table: Table, note: Note, rematch: Table | None = None) -> bool:
        try:
            return await self._store.log.add_note(table, note, rematch)
        finally:
            self._store.notice(table.id, 0, "")  # A process does not hear its own notices.

    async def say(
        self, table_id: str, principal: Principal, text: str, key: str | None = None
    ) -> tuple[Table, Note]:
        async with self._turn(table_id):
            while True:
                table = await self._store.read(table_id)
                note = afterword.say(table, principal, text, key, self._context())
                if await self._add(table, note):
                    return table, note

    async def rematch(
        self, table_id: str, caller: Caller, admit: Callable[[], Awaitable[str | None]]
    ) -> tuple[Table, Seat, str]:
        """Gives the rematch, with the caller's seat and token. Only before it makes that table
        does it call `admit`, which may refuse, and names the maker."""
        store, admitted, maker = self._store, False, None
        async with self._turn(table_id):
            while True:
                source = await store.read(table_id)
                coming = Return(caller, afterword.speaker(source, caller))
                if rematch_id := source.afterword.rematch:
                    if rematch := await self._join(source, rematch_id, coming):
                        return rematch, coming.seat, coming.token
                elif not admitted:
                    admitted, maker = True, await admit()
                elif rematch := await self._make(source, coming, maker):
                    return rematch, coming.seat, coming.token

    async def _make(self, source: Table, coming: Return, maker: str | None) -> Table | None:
        """Its maker is seated in the same write, before AI could fill the table."""
        context = self._context()
        opening = open_rematch(source, maker, context)
        opening.seal()
        seating = coming.decide(opening.table, context)
        assert seating
        seating.seal()
        offer = RematchOffered(opening.table.id)
        note = afterword.next_note(source, coming.seat, offer, context.now)
        return opening.table if await self._add(source, note, opening.table) else None

    async def _join(self, source: Table, rematch_id: str, coming: Return) -> Table | None:
        """None if a failover has just lost the rematch, and the offer with it."""
        store = self._store
        try:
            rematch, _ = await store.act(
                rematch_id, lambda table, now: coming.decide(table, Context(now, store.limits))
            )
        except Refused as refusal:
            if refusal.code != "not_found":
                raise
            if (await store.read(source.id)).afterword.rematch != rematch_id:
                return None
            raise Refused(
                "not_found", "This table's rematch has expired or been deleted. Make a new table."
            ) from None
        return rematch
