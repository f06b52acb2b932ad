"""The webhook worker: it follows the journal, and turns outboxes that are due into RQ jobs.

RQ runs one job at a time, so a job only sets its request going. The wait for the reply is on a
loop beside it, where a slow endpoint holds up no other.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import BoundedSemaphore
from typing import Final

from redis import RedisError
from rq import Queue

from events.connection import Unavailable
from events.facts import DAY
from events.store import TableStore
from workers import queues
from workers.outage import Outage
from workers.side_loop import side_loop
from workers.webhooks import outbox
from workers.webhooks.delivery import deliver
from workers.webhooks.news import WebhookFollower
from workers.webhooks.policy import WebhookPolicy

MOST_IN_FLIGHT: Final = 200
POLL_SECONDS: Final = 0.25

log = logging.getLogger("provenance.webhooks")


def send(player: str, lease: int) -> None:
    """The RQ job. Jobs wait in Redis across an upgrade, so it keeps its name and arguments."""
    _current.get().start(player, lease)


class _Courier:
    loop: asyncio.AbstractEventLoop

    def __init__(self, store: TableStore, policy: WebhookPolicy) -> None:
        self._store, self._policy = store, policy
        self._room = BoundedSemaphore(MOST_IN_FLIGHT)
        self._sent = asyncio.Event()  # That outbox may hold more.

    def start(self, player: str, lease: int) -> None:
        self._room.acquire()
        asyncio.run_coroutine_threadsafe(self._deliver(player, lease), self.loop)

    async def _deliver(self, player: str, lease: int) -> None:
        try:
            with suppress(Unavailable):
                await deliver(self._store, self._policy, player, lease)
        except Exception:
            log.exception("A webhook is put off until its lease ends.")
        finally:
            self._room.release()
            self._sent.set()

    async def run(self) -> None:
        try:
            await asyncio.gather(WebhookFollower(self._store).run(), self._dispatch())
        finally:
            await self._store.connection.close()

    async def _dispatch(self) -> None:
        outage, connection = Outage(log), self._store.connection
        with connection.address.client() as client:
            queue = queues.queue(queues.WEBHOOKS, client)
            while True:
                self._sent.clear()
                try:
                    if leased := await outbox.lease_due(connection):
                        await asyncio.to_thread(_enqueue, queue, leased)
                except (Unavailable, RedisError, OSError) as error:
                    outage.note(error)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._sent.wait(), POLL_SECONDS)


def _enqueue(queue: Queue, leased: list[tuple[str, int]]) -> None:
    queue.enqueue_many(
        [
            Queue.prepare_data(send, lease, description="send", result_ttl=0, failure_ttl=DAY)
            for lease in leased
        ]
    )


_current: ContextVar[_Courier] = ContextVar("courier")


@contextmanager
def sending_webhooks(store: TableStore, policy: WebhookPolicy) -> Iterator[None]:
    """Around the worker of their queue. The store must be one of their own."""
    courier = _Courier(store, policy)
    _current.set(courier)
    with side_loop(courier.run) as courier.loop:
        yield
