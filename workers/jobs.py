"""The RQ jobs. A job is only a hint: it reads the table, and acts if its work is still due.

Jobs wait in Redis across an upgrade, so these functions keep their names and arguments.
"""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from rq import get_current_job

from events import due, keys
from events.commit import UnreadableLog
from events.connection import Unavailable
from events.due import DueWork
from events.table import Table
from games.model import Refused
from workers import backlog, counters, leases, queues
from workers.context import WorkerContext, current_context
from workers.leases import Lease
from workers.routes import ROUTES, queue_of

JOB_SECONDS = 120  # Besides the time that a bot thinks.

log = logging.getLogger("provenance.jobs")


def take_turn(name: str, leased_at: int, again: bool) -> None:
    """One piece of work that a person waits for."""
    _run(_take_turn(current_context.get(), Lease(DueWork.named(name), leased_at, again), _job_id()))


def ring(names: list[str], leased_at: int) -> None:
    """Timers, together, so that they share round trips."""
    _run(_ring(current_context.get(), [Lease(DueWork.named(name), leased_at) for name in names]))


def work_backlog() -> None:
    """The background work whose turn it is."""
    _run(_work_backlog(current_context.get(), _job_id()))


def _job_id() -> str:
    job = get_current_job()
    assert job
    return job.id


def _run(job: Coroutine[Any, Any, None]) -> None:
    try:
        current_context.get().runner.get_loop().run_until_complete(job)
    except Unavailable as error:
        log.warning("A job is put off until its lease ends: %s", error)


async def _take_turn(context: WorkerContext, lease: Lease, job_id: str) -> None:
    if await leases.renew(context.store.connection, lease.work, job_id):
        await _do_slow_work(context, lease, job_id, queues.AI)


async def _work_backlog(context: WorkerContext, job_id: str) -> None:
    if lease := await backlog.take(context.store.connection, job_id):
        await _do_slow_work(context, lease, job_id, queues.BACKGROUND)


async def _ring(context: WorkerContext, gathered: list[Lease]) -> None:
    each = [_do(context, lease, queues.TIMERS) for lease in gathered]
    for outcome in await asyncio.gather(*each, return_exceptions=True):
        if outcome is not None:
            raise outcome


async def _do_slow_work(context: WorkerContext, lease: Lease, job_id: str, queue: str) -> None:
    with context.renewer.holding(lease.work, job_id, context.bot_seconds + JOB_SECONDS):
        await _do(context, lease, queue)


async def _do(context: WorkerContext, lease: Lease, queue: str) -> None:
    work, store = lease.work, context.store
    try:
        await _handle(context, await store.read(work.table), lease, queue)
    except Unavailable:
        raise
    except UnreadableLog:
        if not context.backoff.is_failing(work):  # Not its text, which may quote a secret.
            sentence = "A table's log cannot be read, so its work is put off."
            log.error(sentence, extra={"table": work.table})
        await counters.count_unreadable(store.connection)
        await leases.postpone(store.connection, work, context.backoff.failed(work))
    except Exception as error:
        if isinstance(error, Refused) and not await store.log.exists(work.table):
            await store.log.forget(work)  # No append will ever take it away.
            await store.log.drop_orphan(keys.MACHINE_TABLES, "HDEL", work.table)
        else:
            await leases.postpone(store.connection, work, context.backoff.failed(work))
            raise
    else:
        context.backoff.succeeded(work)


async def _handle(context: WorkerContext, table: Table, lease: Lease, queue: str) -> None:
    if queue_of(lease.work.kind, machines_only=due.is_machines_only(table)) == queue:
        await ROUTES[lease.work.kind].handler(context, table, lease)
    else:
        # The indexes are an earlier release's, or the seats have just changed hands. Writing them
        # again sends the work to its own queue.
        await context.store.log.reindex(table)
