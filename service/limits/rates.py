"""Requests a minute, counted in Redis so that every replica sees the same count."""

import asyncio
from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from events.connection import BatchingConnection, Script
from service.limits import TryLater

WINDOW_MILLISECONDS = 60_000

# Counts are worth neither an fsync nor a replica's time, and go on while Redis is full.
# A refused request counts nowhere, so one greedy token does not use up its neighbours' address.
_COUNT = Script("""#!lua flags=allow-oom
redis.set_repl(redis.REPL_NONE)
for index, key in ipairs(KEYS) do
  if tonumber(redis.call('GET', key) or 0) >= tonumber(ARGV[index + 1]) then
    return {index, redis.call('PTTL', key)}
  end
end
if ARGV[1] == '0' then return 0 end
for _, key in ipairs(KEYS) do
  if redis.call('INCR', key) == 1 then redis.call('PEXPIRE', key, ARGV[1]) end
end
return 0
""")


class Allowance(NamedTuple):
    key: str
    most: int
    of: str  # As in "120 new tables a minute from one address".


def count(
    connection: BatchingConnection, allowances: Sequence[Allowance], *, free: bool = False
) -> asyncio.Future[Any]:
    """Count one request against each allowance, or against none if one is used up.

    A `free` one is refused like any other, but never counted.
    """
    keys, limits, _ = zip(*allowances, strict=True)
    return connection.run(_COUNT, keys, 0 if free else WINDOW_MILLISECONDS, *limits)


def check(outcome: object, allowances: Sequence[Allowance]) -> None:
    if isinstance(outcome, list):
        spent, seconds = allowances[outcome[0] - 1], max(ceil(outcome[1] / 1000), 1)
        sentence = f"The limit is {spent.most} {spent.of}. Try again in {seconds} s."
        raise TryLater("rate_limited", sentence, seconds)
