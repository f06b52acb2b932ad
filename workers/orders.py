"""A move that a seat's standing orders make."""

from events.commands import FollowOrders
from events.principal import WORKER
from events.table import Table
from workers.context import WorkerContext
from workers.leases import Lease


async def follow(context: WorkerContext, table: Table, lease: Lease) -> None:
    await context.store.handle(table.id, WORKER, FollowOrders(lease.work.seat))
