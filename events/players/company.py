"""Who has played with whom, and who is online."""

from events import keys
from events.connection import BatchingConnection, Script

ONLINE_MILLISECONDS = 60_000

# Presence is worth neither an fsync nor a replica's time.
_SEEN = Script("""#!lua flags=allow-oom
redis.set_repl(redis.REPL_NONE)
local player, online, bots = unpack(KEYS)
local lasts, bot = unpack(ARGV)
if redis.call('EXISTS', player) == 0 then return end
redis.call('SET', online, 1, 'PX', lasts)
if bot ~= '' then
  local clock = redis.call('TIME')
  local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
  redis.call('ZADD', bots, now, bot)
  redis.call('ZREMRANGEBYSCORE', bots, '-inf', now - lasts)
  redis.call('PEXPIRE', bots, lasts)
end
""")


async def have_met(connection: BatchingConnection, player_id: str, other: str | None) -> bool:
    """Whether both have sat at one game. Anyone else is a stranger."""
    return bool(other and await connection.call("SISMEMBER", keys.met(player_id), other))


async def mark_online(connection: BatchingConnection, player_id: str, is_bot: bool = False) -> None:
    names = (keys.player(player_id), keys.online(player_id), keys.ONLINE_BOTS)
    await connection.run(_SEEN, names, ONLINE_MILLISECONDS, player_id if is_bot else "")


async def online_bot_ids(connection: BatchingConnection, most: int) -> list[str]:
    """The latest to be seen first. The last few may have just gone offline."""
    found = await connection.call("ZRANGE", keys.ONLINE_BOTS, 0, most - 1, "REV")
    return [bot.decode() for bot in found]


async def is_online(connection: BatchingConnection, player_id: str) -> bool:
    return bool(await connection.call("EXISTS", keys.online(player_id)))
