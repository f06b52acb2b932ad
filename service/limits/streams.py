"""Open streams per caller, over all replicas.

Each replica keeps its own count in Redis and renews it, so those of a replica that dies lapse.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from secrets import token_hex
from typing import Any

from events.connection import BatchingConnection, Script, Unavailable

LEASE_MILLISECONDS = 30_000

# Stores this replica's count under each key, and gives each key's total.
_TELL = Script("""#!lua flags=allow-oom
redis.set_repl(redis.REPL_NONE)
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local totals = {}
for index, key in ipairs(KEYS) do
  redis.call('HSET', key, ARGV[1], string.format('%d %d', ARGV[index + 2], now + ARGV[2]))
  redis.call('PEXPIRE', key, ARGV[2])
  totals[index] = 0
  local held = redis.call('HGETALL', key)
  for at = 1, #held, 2 do
    local open, lapses = string.match(held[at + 1], '(%d+) (%d+)')
    if open == '0' or tonumber(lapses) < now then redis.call('HDEL', key, held[at])
    else totals[index] = totals[index] + open end
  end
end
return totals
""")


class OpenStreams:
    def __init__(self, connection: BatchingConnection) -> None:
        self._connection = connection
        self._replica = token_hex(8)
        self._open: Counter[str] = Counter()

    def _tell(self, keys: Sequence[str]) -> asyncio.Future[Any]:
        counts = [self._open[key] for key in keys]
        return self._connection.run(_TELL, tuple(keys), self._replica, LEASE_MILLISECONDS, *counts)

    def _mention(self, keys: Sequence[str]) -> None:
        """Nobody waits for this: if it is lost, the next renewal or the lease puts it right."""
        with suppress(Unavailable):
            self._tell(keys).add_done_callback(asyncio.Future.exception)

    def add(self, keys: Sequence[str]) -> asyncio.Future[Any]:
        """Gives each key's total, this stream included. Follow it with `remove`, come what may."""
        self._open.update(keys)
        return self._tell(keys)

    def remove(self, keys: Sequence[str]) -> None:
        for key in keys:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]
        self._mention(keys)

    def renew(self) -> None:
        keys = list(self._open)
        for start in range(0, len(keys), 200):  # Short scripts, so that moves get in between.
            self._mention(keys[start : start + 200])
