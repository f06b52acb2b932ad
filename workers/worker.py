"""An RQ worker for one queue, which outlasts any outage of Redis."""

import asyncio
import logging
import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

import uvloop
from redis import RedisError
from redis.client import Pipeline
from rq import Queue, SimpleWorker, worker_registration
from rq.job import Job
from rq.serializers import JSONSerializer

from events.address import RedisAddress
from events.store import TableStore
from workers import queues
from workers.backoff import Backoff
from workers.context import WorkerContext, current_context
from workers.leases import LeaseRenewer
from workers.outage import Outage

# A third of the usual weight: people go first, and a busy machine still does not starve it.
BACKGROUND_NICENESS = 5

log = logging.getLogger("provenance.worker")


class _Worker(SimpleWorker):
    """Jobs run in this process, which keeps its folded tables; a fork each would triple a turn."""

    max_connection_wait_time = 1.0
    on_heartbeat: Callable[[], None]

    def heartbeat(self, timeout: int | None = None, pipeline: Pipeline | None = None) -> None:
        """RQ registers a worker once, and Redis forgets it in an outage longer than its TTL."""
        if pipeline is not None:
            super().heartbeat(timeout, pipeline)
            return
        self.on_heartbeat()
        with self.connection.pipeline() as own:
            own.hset(self.key, mapping=self.serialize())
            worker_registration.register(self, own)
            super().heartbeat(timeout, own)
            own.execute()

    def _install_signal_handlers(self) -> None:
        """They belong to the process, which outlives this worker."""

    def subscribe(self) -> None:
        """We send workers no commands, so they need no thread to hear them."""

    def execute_job(self, job: Job, queue: Queue) -> None:
        with _exit.busy():
            super().execute_job(job, queue)


class _GracefulExit:
    """Ends the process on a signal: after the job in hand, and with no help from Redis."""

    def __init__(self) -> None:
        self.over = False
        self._busy = False

    def end(self, *_: object) -> None:
        self.over = True
        if not self._busy:
            raise SystemExit

    @contextmanager
    def busy(self) -> Iterator[None]:
        self._busy = True
        try:
            yield
        finally:
            self._busy = False
            if self.over:
                raise SystemExit


_exit = _GracefulExit()


def _work(queue_name: str, address: RedisAddress, on_heartbeat: Callable[[], None]) -> None:
    """Until RQ gives up, which it does on most errors of Redis."""
    with address.client() as connection:
        worker = _Worker(
            [queues.queue(queue_name, connection)],
            connection=connection,
            serializer=JSONSerializer,
            worker_ttl=20,  # Also bounds the wait on a connection that has gone silent.
            maintenance_interval=60,
        )
        worker.on_heartbeat = on_heartbeat
        worker.work(logging_level="WARNING")


def run_worker(
    queue_name: str,
    store: TableStore,
    bot_seconds: float,
    on_heartbeat: Callable[[], None] = lambda: None,
    beside: AbstractContextManager[object] | None = None,
) -> None:
    """`on_heartbeat` is called between jobs, and every few seconds while there are none. `beside`
    is entered once the niceness is set, so that its threads share that."""
    if queue_name in (queues.BACKGROUND, queues.WEBHOOKS):
        os.nice(BACKGROUND_NICENESS)
    outage, address = Outage(log), store.connection.address
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        current_context.set(
            WorkerContext(runner, store, bot_seconds, LeaseRenewer(address), Backoff())
        )
        with suppress(SystemExit), beside or nullcontext():
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, _exit.end)
            while not _exit.over:
                try:
                    _work(queue_name, address, on_heartbeat)
                except (RedisError, OSError) as error:
                    outage.note(error)
                time.sleep(0 if _exit.over else 0.5)
        runner.run(store.connection.close())
