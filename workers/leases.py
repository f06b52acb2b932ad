"""Leases on due work.

Only a write to its table takes work out of the due set. A lease just puts it off, so work whose
job is lost comes back by itself. `keys.LEASES` holds "<holder> <when the work fell due>", where the
holder is a job's id or a mark of the backlog. The first release stored only the holder.
"""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from redis import RedisError

from events import keys
from events.address import RedisAddress
from events.connection import BatchingConnection, Script
from events.due import DueWork

LEASE_MILLISECONDS = 5000
RENEW_SECONDS = 1.0

# What every script about leases begins with. Its first keys are `KEYS`.
KEYS = (keys.DUE, keys.LEASES)
PRELUDE = f"""
local due, leases, lease_time = KEYS[1], KEYS[2], {LEASE_MILLISECONDS}
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local function lease_of(work)
  return string.match(redis.call('HGET', leases, work) or '', '^(%S+) ?(.*)')
end
"""

# Not worth an fsync: a renewal that is lost only lets the work come back sooner.
_RENEW = Script(f"""#!lua flags=allow-oom
redis.set_repl(redis.REPL_NONE)
{PRELUDE}
if lease_of(ARGV[1]) ~= ARGV[2] then return 0 end
redis.call('ZADD', due, 'XX', now + lease_time, ARGV[1])
return 1
""")

# Work that the table has changed meanwhile has no lease, and keeps its new time.
_POSTPONE = Script(f"""{PRELUDE}
if redis.call('HDEL', leases, ARGV[1]) == 1 then
  redis.call('ZADD', due, 'XX', now + ARGV[2], ARGV[1])
end
""")


class Lease(NamedTuple):
    work: DueWork
    at: int  # A time that Redis's clock is known to have reached.
    again: bool = False  # An earlier job had this work, and never finished it.


def due_since(stored: bytes) -> int | None:
    """When the work under this lease fell due."""
    _, _, since = stored.partition(b" ")
    return int(float(since)) if since else None


async def renew(connection: BatchingConnection, work: DueWork, job_id: str) -> bool:
    """False if the work has been done, has changed or has gone to another job."""
    return bool(await connection.run(_RENEW, KEYS, work.name, job_id))


async def postpone(connection: BatchingConnection, work: DueWork, seconds: int) -> None:
    await connection.run(_POSTPONE, KEYS, work.name, seconds * 1000)


class LeaseRenewer:
    """Renews the lease of the job in hand, from a thread, since a search never yields."""

    def __init__(self, address: RedisAddress) -> None:
        self._address = address
        self._held: tuple[DueWork, str, float] | None = None
        threading.Thread(target=self._run, name="lease-renewer", daemon=True).start()

    @contextmanager
    def holding(self, work: DueWork, job_id: str, seconds: float) -> Iterator[None]:
        """For so long at most, so that a job that hangs does not stall its table."""
        self._held = (work, job_id, time.monotonic() + seconds)
        try:
            yield
        finally:
            self._held = None

    def _run(self) -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())  # They must wake the job.
        client = self._address.client()
        while True:
            time.sleep(RENEW_SECONDS)
            if held := self._held:
                work, job_id, until = held
                if time.monotonic() < until:
                    with suppress(RedisError, OSError):
                        client.eval(_RENEW.source, len(KEYS), *KEYS, work.name, job_id)
