"""A fork or a gzipped import is a small request that can store a large log, so size counts too."""

import asyncio

from events import keys
from events.connection import BatchingConnection
from service.limits import rates
from service.limits.rates import Allowance
from service.settings import Settings

MEBIBYTE = 1024 * 1024  # A usual game's log is smaller, and so counts for nothing here.


async def admit_copy(
    connection: BatchingConnection, settings: Settings, address: str, size: int
) -> None:
    """While any of the minute's allowance is left, a log of any size goes in."""
    if settings.rate_limit and size >= MEBIBYTE:
        of = "MiB of long forks and imports a minute from one address"
        allowance = [Allowance(keys.limit("copies", address), settings.table_rate_limit, of)]
        counts = (rates.count(connection, allowance) for _ in range(-(-size // MEBIBYTE)))
        first, *_ = await asyncio.gather(*counts, return_exceptions=True)
        rates.check(first, allowance)
