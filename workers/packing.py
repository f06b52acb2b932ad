"""Packing a game some time after its end."""

from events.table import Table
from workers.context import WorkerContext
from workers.leases import Lease


async def pack(context: WorkerContext, table: Table, lease: Lease) -> None:
    log = context.store.log
    await (log.pack(table) if table.over else log.reindex(table))
