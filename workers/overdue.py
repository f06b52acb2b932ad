"""The work that is due and not done, whether or not a lease has put it off in the due set."""

import asyncio

from events import keys
from events.connection import BatchingConnection
from events.due import DueWork
from workers import leases, queues
from workers.routes import queue_of


async def overdue(connection: BatchingConnection) -> dict[str, list[float]]:
    """For each queue, the seconds since each piece of its work fell due."""
    now = connection.now()
    unleased, leased, machine_tables = await asyncio.gather(
        connection.call("ZRANGE", keys.DUE, "-inf", now, "BYSCORE", "WITHSCORES"),
        connection.call("HGETALL", keys.LEASES),
        connection.call("HKEYS", keys.MACHINE_TABLES),
    )
    since = dict(zip(unleased[::2], map(float, unleased[1::2]), strict=True))
    for name, lease in zip(leased[::2], leased[1::2], strict=True):
        since[name] = leases.due_since(lease) or since.get(name, now)
    machines = {table_id.decode() for table_id in machine_tables}
    ages: dict[str, list[float]] = {queue: [] for queue in queues.BY_ROLE.values()}
    for name, at in since.items():
        work = DueWork.named(name.decode())
        queue = queue_of(work.kind, machines_only=work.table in machines)
        ages[queue].append(max(now - at, 0) / 1000)
    return ages
