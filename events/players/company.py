"""Who has played with whom, and who is online."""

from events import keys
from events.connection import BatchingConnection, Script

ONLINE_MILLISECONDS = 60_000

# Presence is worth neither an fsync nor a replica's time.
_SEEN = Script("""#!lua flags=allow-oom
redis.set_repl(redis.REPL_NONE)
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('SET', KEYS[2], 1, 'PX', ARGV[1]) end
""")


async def have_met(connection: BatchingConnection, player_id: str, other: str | None) -> bool:
    """Whether both have sat at one game. Anyone else is a stranger."""
    return bool(other and await connection.call("SISMEMBER", keys.met(player_id), other))


async def mark_online(connection: BatchingConnection, player_id: str) -> None:
    names = (keys.player(player_id), keys.online(player_id))
    await connection.run(_SEEN, names, ONLINE_MILLISECONDS)


async def is_online(connection: BatchingConnection, player_id: str) -> bool:
    return bool(await connection.call("EXISTS", keys.online(player_id)))
