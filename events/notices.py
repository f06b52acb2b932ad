"""Hearing of commits that other processes make. A notice is only a hint; the log is the truth."""

import asyncio
import time

from redis import RedisError
from redis.asyncio import Redis
from redis.exceptions import NoPermissionError

from events import keys
from events.players.tokens import is_player_id
from events.store import TableStore


class Keepalive:
    """A subscriber only reads, so only its pings can show that its connection is dead, or that
    the sentinels have named another primary."""

    SECONDS = 2.0

    def __init__(self) -> None:
        self._pinged_at = time.monotonic()
        self._heard = False

    def needs_ping(self, heard: bool) -> bool:
        """Raises if nothing has come since the last."""
        self._heard = self._heard or heard
        if time.monotonic() < self._pinged_at + self.SECONDS:
            return False
        if not self._heard:
            raise ConnectionError("Redis has gone quiet.")
        self._pinged_at, self._heard = time.monotonic(), False
        return True


async def follow_notices(store: TableStore) -> None:
    """Runs until cancelled, through any outage."""
    # Not the store's client: two tasks that ask its sentinels at once can drop one from its list.
    async with store.connection.address.async_client() as client:
        patterns = channels_of_others(store.log.writer)
        while True:
            try:
                await _listen(store, client, patterns)
            except NoPermissionError:  # An ACL allows only the very pattern that it names.
                patterns = [f"{keys.PREFIX}*"]
                await asyncio.sleep(0.2)
            except (RedisError, OSError):
                await asyncio.sleep(0.2)


def channels_of_others(writer: str) -> list[str]:
    """Patterns for every writer's channel but this one's: they differ at some first character."""
    return [keys.commits_channel(f"{writer[:n]}[^{digit}]*") for n, digit in enumerate(writer)]


async def _listen(store: TableStore, client: Redis, patterns: list[str]) -> None:
    any_writer, own = (keys.commits_channel(name).encode() for name in ("", store.log.writer))
    async with client.pubsub() as channel:
        async with asyncio.timeout(store.connection.address.timeout):
            await channel.psubscribe(*patterns)
        keepalive = Keepalive()
        while True:
            message = await channel.get_message(timeout=keepalive.SECONDS / 2)
            if keepalive.needs_ping(heard=message is not None):
                await channel.ping()
            if message is None:
                continue
            if message["type"] == "psubscribe" and message["data"] == len(patterns):
                store.doubt_all()
            elif message["type"] == "pmessage":
                if message["channel"] == own or not message["channel"].startswith(any_writer):
                    continue
                whose, number, word = message["data"].decode().split()
                if is_player_id(whose):
                    store.players.sessions.notice(whose, int(number), deleted=word == "deleted")
                else:
                    store.notice(whose, int(number), word)
