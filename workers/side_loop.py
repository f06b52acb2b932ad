"""An event loop in a thread, for work that goes on beside a worker's jobs."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any

import uvloop

STOP_SECONDS = 3.0


@contextmanager
def side_loop(work: Callable[[], Coroutine[Any, Any, None]]) -> Iterator[asyncio.AbstractEventLoop]:
    """The work is cancelled at the end of the block. It must share no connection with the jobs."""
    loop = uvloop.new_event_loop()
    task = loop.create_task(work())

    def run() -> None:
        with suppress(asyncio.CancelledError):
            loop.run_until_complete(task)

    thread = Thread(target=run, daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.join(STOP_SECONDS)
