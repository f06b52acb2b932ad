"""Counts of what happens in workers, kept in Redis so that any API replica can read them."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import chain

from events import keys
from events.connection import BatchingConnection, Script, Unavailable

BOT_FAILURES = ("raised", "overran", "illegal", "refused", "crashed")
UNREADABLE = "unreadable"
LATENESS_BOUNDS = (10, 25, 50, 100, 250, 500, 1000, 5000, 30_000)  # Milliseconds.
LATENESS_SUM = "late:sum"

# Not worth an fsync: a restart of Redis may set the counts back, as a restart does any counter.
_ADD = Script("""#!lua flags=allow-oom
redis.set_repl(redis.REPL_NONE)
for at = 1, #ARGV, 2 do redis.call('HINCRBY', KEYS[1], ARGV[at], ARGV[at + 1]) end
""")


def failure_field(cause: str) -> str:
    return f"bot:{cause}"


def lateness_field(bound: int | None) -> str:
    """Timers later than the bound before and no later than this one; None is beyond the last."""
    return f"late:{bound or 'more'}"


async def _add(connection: BatchingConnection, counts: Mapping[str, int]) -> None:
    with suppress(Unavailable):
        await connection.run(_ADD, (keys.COUNTERS,), *chain.from_iterable(counts.items()))


async def count_bot_failure(connection: BatchingConnection, cause: str) -> None:
    await _add(connection, {failure_field(cause): 1})


async def count_unreadable(connection: BatchingConnection) -> None:
    await _add(connection, {UNREADABLE: 1})


async def count_lateness(connection: BatchingConnection, milliseconds: int) -> None:
    bound = next((bound for bound in LATENESS_BOUNDS if milliseconds <= bound), None)
    await _add(connection, {lateness_field(bound): 1, LATENESS_SUM: max(milliseconds, 0)})
