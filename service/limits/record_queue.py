"""An API process's queue of records to try: a few at a time, off its event loop."""

import asyncio

from projections.gzipped import is_gzipped, unpacked
from projections.record_file import read_record
from service.limits import TryLater
from service.limits.record_sandbox import Purpose, run_sandboxed
from service.settings import Settings

AT_ONCE = 2
MOST_IN_HAND = 16  # Each holds its body in memory while it waits.
_LARGEST_IN_HAND = 4  # So those bodies have at most the bytes of this many of the largest.
_SMALL = 16 * 1024


class RecordQueue:
    def __init__(self, settings: Settings) -> None:
        self._limits = (settings.record_seconds, settings.max_record_events)
        self._most_bytes = settings.max_record
        self._places = asyncio.Semaphore(AT_ONCE)
        self._in_hand = self._bytes_in_hand = 0

    async def admit(self, data: bytes) -> bytes:
        """The log of a record that may be imported."""
        if len(data) <= _SMALL and not is_gzipped(data):
            read_record(data)  # What is plainly no record is not worth a process.
        return await self._run("import", data)

    async def prove(self, data: bytes) -> None:
        await self._run("prove", data)

    async def _run(self, purpose: Purpose, data: bytes) -> bytes:
        if (
            self._in_hand >= MOST_IN_HAND
            or self._bytes_in_hand >= _LARGEST_IN_HAND * self._most_bytes
        ):
            raise TryLater("unavailable", "Many records are waiting to be checked. Try again.", 5)
        self._in_hand += 1
        self._bytes_in_hand += len(data)
        try:
            async with self._places:
                return await asyncio.to_thread(self._try, purpose, data)
        finally:
            self._in_hand -= 1
            self._bytes_in_hand -= len(data)

    def _try(self, purpose: Purpose, data: bytes) -> bytes:
        return run_sandboxed(purpose, unpacked(data, self._most_bytes), *self._limits)
