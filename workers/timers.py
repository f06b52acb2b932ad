"""Deadlines: a decision's clock, the rules' timer, and filling or expiring an open table."""

from events import due
from events.commands import RingClock
from events.principal import WORKER
from events.table import Table
from workers import counters
from workers.context import WorkerContext
from workers.leases import Lease


async def ring(context: WorkerContext, table: Table, lease: Lease) -> None:
    store, deadline = context.store, due.due_work(table).get(lease.work)
    _, commit, _ = await store.handle(table.id, WORKER, RingClock(lease.work, lease.at))
    if commit and deadline:
        await counters.count_lateness(store.connection, store.connection.now() - deadline.at)


async def expire(context: WorkerContext, table: Table, lease: Lease) -> None:
    if due.is_due(table, lease.work, lease.at):
        await context.store.log.delete(table)
