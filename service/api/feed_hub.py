"""The long-polls and streams of the feed across tables, in one process.

Nothing is queued for a client: it holds a cursor, and reads on from there when it is woken.
"""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from events.connection import Unavailable
from events.journal import Cursor, parse_cursor
from events.journal_reader import JournalReader, Watch
from events.store import TableStore
from games.model import Refused
from projections.feed_pages import Page, read_page
from projections.scope import Scope

STREAM_PAGE = 500
LIVE_MILLISECONDS = 10_000  # A cursor that is older is catching up.
_RETRY_SECONDS = 1.0


class _Ask(NamedTuple):
    scope: Scope
    after: Cursor | None
    limit: int
    skip_to: Cursor | None = None  # Nothing between `after` and this is in scope.
    caught_up: bool = False  # `after` was the journal's end, however old it is.


def _following(scope: Scope, page: Page, limit: int, news: Watch) -> _Ask:
    """What to ask after this page. The watch was last cleared before the page was read."""
    after, quiet = parse_cursor(page.next), news.quiet_until
    news.clear()
    skips = page.caught_up and after and quiet and quiet.place > after.place
    return _Ask(scope, after, limit, quiet if skips else None, page.caught_up)


def _bookmark(page: Page) -> bytes:
    """An `id` alone is no event, but a client resumes from it."""
    return b": heartbeat\nid: %b\n\n" % page.next.encode()


class FeedHub:
    def __init__(self, store: TableStore, reader: JournalReader) -> None:
        self._store, self._reader = store, reader
        self._queued: dict[_Ask, asyncio.Task[Page]] = {}
        self._turns: WeakValueDictionary[tuple[Scope, bool], asyncio.Lock] = WeakValueDictionary()
        self._closed = False
        self.open_streams = 0

    def close(self) -> None:
        """End every stream and long-poll, and any that opens later."""
        self._closed = True
        self._reader.wake_all()

    async def _page(self, ask: _Ask) -> Page:
        """Those who ask the same share one page, until its reading begins: so it is never stale."""
        if ask not in self._queued:
            task = self._queued[ask] = asyncio.create_task(self._read(ask))
            task.add_done_callback(lambda _: task.cancelled() or task.exception())  # All may leave.
        return await asyncio.shield(self._queued[ask])

    async def _read(self, ask: _Ask) -> Page:
        # Pages of the past are slow, so they take turns apart from those of the present.
        recent = self._store.connection.now() - LIVE_MILLISECONDS
        live = ask.caught_up or (ask.after is not None and ask.after.place[0] > recent)
        async with self._turns.setdefault((ask.scope, live), asyncio.Lock()):
            del self._queued[ask]
            if ask.skip_to:
                await self._store.log.journal.read(ask.after, 0)  # Its history must still stand.
            return await read_page(self._store, ask.scope, ask.skip_to or ask.after, ask.limit)

    async def poll(self, scope: Scope, after: str | None, limit: int, wait: float = 0) -> Page:
        """It waits only while it has caught up with nothing to show."""
        if after is None:
            return Page((), str(await self._store.log.journal.present()), True)
        ask = _Ask(scope, parse_cursor(after), limit)
        if not wait:
            return await self._page(ask)
        deadline = asyncio.get_running_loop().time() + wait
        with self._reader.watch(scope.topic) as news:
            while True:
                page = await self._page(ask)
                if page.items or not page.caught_up or self._closed:
                    return page
                try:
                    async with asyncio.timeout_at(deadline):
                        await news.wait()
                except TimeoutError:
                    return page
                if asyncio.get_running_loop().time() >= deadline:
                    return page
                ask = _following(scope, page, limit, news)

    async def stream(self, scope: Scope, first: Page) -> AsyncGenerator[bytes, None]:
        """It ends if its cursor is lost, and the client's resume is then told so."""
        self.open_streams += 1
        try:
            with self._reader.watch(scope.topic) as news, suppress(Refused):
                ask = _Ask(scope, parse_cursor(first.next), STREAM_PAGE)
                yield first.as_events or _bookmark(first)
                del first
                while not self._closed:
                    try:
                        page = await self._page(ask)
                    except Unavailable:
                        yield b": heartbeat\n\n"
                        await asyncio.sleep(_RETRY_SECONDS)
                        continue
                    yield page.as_events or _bookmark(page)
                    if page.caught_up:
                        page = Page((), page.next, True)  # An idle stream holds no items.
                        yield b""  # Nor does its response, which keeps the last chunk.
                        await news.wait()
                    ask = _following(scope, page, STREAM_PAGE, news)
        finally:
            self.open_streams -= 1
