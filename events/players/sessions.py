"""The waits that this process holds open for players' tokens, so that revoking can end them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from events.principal import Caller


class Revoked(Exception):
    """The token was voided during the wait."""


class Sessions:
    def __init__(self) -> None:
        self._waits: dict[str, dict[asyncio.Timeout, Caller]] = {}

    @asynccontextmanager
    async def waiting(self, caller: Caller) -> AsyncIterator[None]:
        """A notice can be missed, so check the token again before sending what was waited for."""
        assert caller.given_to
        waits = self._waits.setdefault(caller.given_to, {})
        try:
            async with asyncio.timeout(None) as wait:
                waits[wait] = caller
                yield
        except TimeoutError:
            if wait.expired():
                raise Revoked from None
            raise
        finally:
            del waits[wait]
            if not waits:
                del self._waits[caller.given_to]

    def notice(self, player_id: str, revocations: int, *, deleted: bool) -> None:
        for wait, caller in self._waits.get(player_id, {}).items():
            void = caller.revocations < revocations or (deleted and caller.player)
            if void and not wait.expired():
                wait.reschedule(0)
