"""What one API process holds while it runs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from decks import Library
from events.after_game import AfterGame
from events.journal_reader import JournalReader
from events.notices import follow_notices
from projections.bulk_records import BulkRecords
from service.api.feed_hub import FeedHub
from service.api.stream_hub import StreamHub
from service.limits.limiter import Limiter
from service.limits.machine_tables import MachineTableLimit
from service.limits.record_queue import RecordQueue
from service.metrics import Metrics
from service.settings import Settings

HEARTBEAT_SECONDS = 10.0


class Service:
    def __init__(self, settings: Settings, library: Library) -> None:
        self.settings = settings
        self.library = library
        self.store = settings.store()
        self.after_game = AfterGame(self.store)
        self.limiter = Limiter(settings, self.store.connection)
        self.machine_tables = MachineTableLimit(settings, self.store.connection)
        self.record_queue = RecordQueue(settings)
        self.metrics = Metrics()
        self.streams = StreamHub(self.store)
        self.journal_reader = JournalReader(settings.address, settings.journal_entries)
        self.feed = FeedHub(self.store, self.journal_reader)
        self.records = BulkRecords(self.store.log)
        self.metrics.streams.set_function(
            lambda: self.streams.open_streams + self.feed.open_streams
        )
        self.metrics.cache.set_function(lambda: self.store.cached_bytes)
        self.draining = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [
            asyncio.create_task(work)
            for work in (
                follow_notices(self.store),
                self.journal_reader.run(),
                self.records.run(),
                self._beat(),
            )
        ]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.store.connection.close()

    async def _beat(self) -> None:
        """One timer for all streams: each looks at its log and sends its comment line."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.streams.beat()
            self.journal_reader.nudge()
            self.store.doubt_all()
            self.limiter.streams.renew()

    def drain(self) -> None:
        """End streams and long-polls, so that their clients go on at another replica."""
        self.draining = True
        self.streams.close()
        self.feed.close()
        self.store.doubt_all()
