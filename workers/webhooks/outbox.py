"""What each player is still to be told.

An outbox holds a subject once, however often there is news of it, and that is the coalescing. It is
leased whole, so an endpoint gets one request at a time, and a back-off covers all of it.
"""

from typing import Final, NamedTuple

from events import keys
from events.connection import BatchingConnection, Script
from events.indexes import Write

LEASE_MILLISECONDS: Final = 15_000  # Besides the time that an endpoint may take.
BATCH: Final = 100

# `until` ends a lease or a back-off. It also tells one lease from the next.
_LEASE = Script(f"""
local now, prefix = tonumber(ARGV[1]), ARGV[2]
local leased = {{}}
local due = redis.call('ZRANGE', KEYS[1], '-inf', now, 'BYSCORE', 'LIMIT', 0, {BATCH})
for _, player in ipairs(due) do
  local ends = tonumber(redis.call('HGET', prefix .. player, 'until')) or 0
  if ends <= now then
    ends = now + {LEASE_MILLISECONDS}
    redis.call('HSET', prefix .. player, 'until', ends)
    leased[#leased + 1] = {{player, ends}}
  end
  redis.call('ZADD', KEYS[1], ends, player)
end
return leased
""")

_TAKE = Script("""
local _, subjects, notes = unpack(KEYS)
local held, renewed, now = unpack(ARGV)
local ends = redis.call('HGET', notes, 'until')
if ends ~= held and ends ~= renewed then return 0 end
redis.call('HSET', notes, 'until', renewed)
local subject = redis.call('ZRANGE', subjects, '-inf', now, 'BYSCORE', 'LIMIT', 0, 1)[1] or ''
local note = redis.call('HMGET', notes, subject, 'failures')
return {subject, note[1] or '', note[2] or '0'}
""")

# News that came while the lease was held has another stamp, and stays.
_SETTLE = Script("""
local due, subjects, notes = unpack(KEYS)
local player, held, rest, failures, subject, stamp, done, again = unpack(ARGV)
if redis.call('HGET', notes, 'until') ~= held then return end
if done == '1' and redis.call('HGET', notes, subject) == stamp then
  redis.call('HDEL', notes, subject)
end
if again ~= '' then
  redis.call('ZADD', subjects, 'XX', again, subject)
elseif redis.call('HEXISTS', notes, subject) == 0 then
  redis.call('ZREM', subjects, subject)
end
redis.call('HSET', notes, 'until', rest, 'failures', failures)
local soonest = redis.call('ZRANGE', subjects, 0, 0, 'WITHSCORES')[2]
if soonest then
  redis.call('ZADD', due, math.max(tonumber(soonest), tonumber(rest)), player)
else
  redis.call('ZREM', due, player)
  if failures == '0' then redis.call('DEL', notes) end
end
""")


def addition(player: str, subject: str, stamp: str, at: int) -> list[Write]:
    """The stamp names the latest news of the subject. A subject that waits keeps its time."""
    return [
        ("ZADD", keys.outbox(player), "NX", str(at), subject),
        ("HSET", keys.outbox_notes(player), subject, stamp),
        ("ZADD", keys.OUTBOXES, "LT", str(at), player),
    ]


def pardon(player: str) -> list[Write]:
    """The writes that give a new endpoint a fresh start, with what the last one never took."""
    return [
        ("HDEL", keys.outbox_notes(player), "until", "failures"),
        ("ZADD", keys.OUTBOXES, "XX", "0", player),
    ]


def removal(player: str) -> list[Write]:
    return [
        ("DEL", keys.outbox(player), keys.outbox_notes(player)),
        ("ZREM", keys.OUTBOXES, player),
    ]


async def lease_due(connection: BatchingConnection) -> list[tuple[str, int]]:
    """Players who have something due, each with the end of the lease."""
    arguments = (connection.now(), keys.outbox_notes(""))
    leased = await connection.run(_LEASE, (keys.OUTBOXES,), *arguments)
    return [(player.decode(), ends) for player, ends in leased]


class Letter(NamedTuple):
    """An outbox's first subject that is due, under a lease."""

    player: str
    lease: int
    subject: str
    stamp: str  # Empty if there has been no news since the last message.
    failures: int  # Of the endpoint, in a row.


def _keys(player: str) -> tuple[str, ...]:
    return (keys.OUTBOXES, keys.outbox(player), keys.outbox_notes(player))


async def take(
    connection: BatchingConnection, player: str, lease: int, milliseconds: int
) -> Letter | None:
    """Renews the lease for that much more. None if it has passed to another job."""
    now = connection.now()
    renewed = now + milliseconds + LEASE_MILLISECONDS
    found = await connection.run(_TAKE, _keys(player), lease, renewed, now)
    if not found:
        return None
    return Letter(player, renewed, found[0].decode(), found[1].decode(), int(found[2]))


async def settle(
    connection: BatchingConnection,
    letter: Letter,
    *,
    done: bool,
    again: int | None = None,
    rest: int = 0,
) -> None:
    """Ends the lease. The subject waits until `again`, and the whole outbox until `rest`."""
    player, lease, subject, stamp, failures = letter
    outcome = (int(done), again or "")
    await connection.run(
        _SETTLE, _keys(player), player, lease, rest, failures, subject, stamp, *outcome
    )
