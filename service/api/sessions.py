"""Streams and long-polls that last only as long as their token, if a player can revoke it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress

from events.commit import UnreadableLog
from events.connection import Unavailable
from events.players.company import mark_online
from events.players.sessions import Revoked
from events.players.store import void_token
from events.players.tokens import claim_of
from events.principal import Caller
from events.store import TableStore
from games.model import Refused


async def _check_in(store: TableStore, caller: Caller) -> None:
    """One round trip. While Redis is away nothing new can be read, so the token may stand."""
    claim = claim_of(caller.token or "")
    assert claim
    with suppress(Unavailable):
        await asyncio.gather(
            store.players.authenticate(claim),
            mark_online(store.connection, claim.player, caller.is_bot),
        )


@asynccontextmanager
async def while_valid(store: TableStore, caller: Caller) -> AsyncIterator[None]:
    """Around a wait. Encode the reply inside: leaving it is an `await`."""
    if caller.given_to is None:
        yield
        return
    try:
        async with store.players.sessions.waiting(caller):
            await _check_in(store, caller)
            yield
            await _check_in(store, caller)
    except Revoked:
        raise void_token() from None


async def until_revoked(
    store: TableStore, caller: Caller, chunks: AsyncGenerator[bytes, None]
) -> AsyncGenerator[bytes, None]:
    """No chunk goes out that was made after the token was voided."""
    async with aclosing(chunks):
        with suppress(Revoked, Refused, UnreadableLog, StopAsyncIteration):
            while True:
                async with store.players.sessions.waiting(caller):
                    if chunk := await anext(chunks):
                        await _check_in(store, caller)
                yield chunk
