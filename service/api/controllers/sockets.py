"""A table's WebSocket: the updates of its stream, and moves. docs/api.md gives the messages."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from time import perf_counter
from typing import Annotated, Any, Generic, cast

import msgspec
from litestar import Controller, websocket
from msgspec import Meta, Struct

from events.codec import sendable_commands
from events.commands import MakeMove
from events.commit import CommandT, encode
from events.principal import Principal
from events.table import Table
from projections.views import check_version, version_of
from service.api.controllers.moves import Move
from service.api.decoding import decoded, decoded_query, decoder_for_game
from service.api.fields import MergeSeconds, Query, Version
from service.api.guards import requires_viewer
from service.api.problems import noted_problem
from service.api.request import check_nesting
from service.api.sessions import until_revoked
from service.api.socket_gate import ApiSocket, SocketGate
from service.api.stream_channel import Subscriber

OPERATION = "socket_command"  # In the metrics.


class SocketQuery(Query, frozen=True):
    after: Version | None = None
    head: str | None = None  # As a stream's Last-Event-ID.
    merge_seconds: MergeSeconds = 0


class SocketMove(Move[CommandT], Generic[CommandT], frozen=True, kw_only=True):
    """`key` is its idempotency key, and names it in the answer."""

    key: Annotated[str, Meta(min_length=16, max_length=128)]

    @staticmethod
    def for_game(game_id: str) -> Any:
        return cast(Any, SocketMove)[sendable_commands(game_id)]


class _Keyed(Struct):
    key: Annotated[str, Meta(max_length=128)]


def _key_in(message: bytes) -> str | None:
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(message, type=_Keyed).key
    return None


class _Session(Subscriber):
    """One socket. A move's answer rides on the update that follows it, which saves a write."""

    __slots__ = ("_closed", "_landed", "_socket", "_table_id")
    heartbeat = b"{}"

    def __init__(
        self, socket: ApiSocket, table: Table, principal: Principal, merge_seconds: float
    ) -> None:
        super().__init__(table, principal, merge_seconds)
        self._socket, self._table_id = socket, table.id
        self._landed: list[str] = []
        self._closed = False

    def framed(self, head: bytes, update: bytes) -> bytes:
        if not self._landed:
            return update
        landed, self._landed = self._landed, []
        return b'{"done":%b,%b' % (encode(landed), update[1:])

    async def _say(self, **message: object) -> None:
        if not self._closed:
            with suppress(OSError, RuntimeError):  # It has been closed meanwhile.
                await self._socket.send_text(encode(message))

    async def send_updates(self, updates: AsyncGenerator[bytes, None]) -> None:
        send = self._socket.send
        with suppress(OSError, RuntimeError):
            async for update in updates:
                if update:
                    await send({"type": "websocket.send", "text": update.decode(), "bytes": None})
            if self._landed:
                await self._say(done=self._landed)
            self._closed = True
            await self._socket.close()

    async def take_moves(self) -> None:
        """One at a time, until the socket is closed. A move that has begun is never cut short."""
        socket = self._socket
        observe = socket.service.metrics.latency.labels(OPERATION).observe
        while (event := await socket.receive())["type"] == "websocket.receive":
            message, began = (
                event.get("bytes") or (event.get("text") or "").encode(),
                perf_counter(),
            )
            try:
                await self._move(message)
            except Exception as error:
                problem, headers = noted_problem(socket, error)
                wait = {"retry_after": int(at)} if (at := headers.get("Retry-After")) else {}
                await self._say(refused=_key_in(message), problem=problem, **wait)
            observe(perf_counter() - began)

    async def _move(self, message: bytes) -> None:
        socket, service = self._socket, self._socket.service
        if service.settings.rate_limit:
            await service.limiter.admit(socket.scope)
        if socket.claim:  # Only a player can revoke a token without the table's knowing.
            await socket.authenticate()
        principal = socket.principal
        check_nesting(message, service.settings.max_nesting)
        sent = decoded(message, decoder_for_game(SocketMove, socket.game_id))
        move = MakeMove(sent.decision, sent.command, tuple(sent.then))
        _, commit, _ = await service.store.handle(self._table_id, principal, move, sent.key)
        service.metrics.commands.inc(1 + len(move.then))
        if commit and commit.version > self.head.version and not self.done:
            self._landed.append(sent.key)
        else:
            await self._say(done=[sent.key])


class SocketController(Controller):
    path = "/v1/tables/{id:str}"

    @websocket(
        "/socket",
        guards=[requires_viewer],
        middleware=[SocketGate()],
        websocket_class=ApiSocket,
        opt={"operation": OPERATION, "untimed": True},
    )
    async def table_socket(self, socket: ApiSocket) -> None:
        service, principal = socket.service, socket.principal
        params = decoded_query(socket.scope["query_string"], SocketQuery)
        await socket.open()
        now = await service.store.read(socket.path_params["id"])
        after = now.version if params.after is None else params.after
        if params.head:
            after = version_of(now, params.head)
        check_version(now, after)
        session = _Session(socket, now, principal, params.merge_seconds)
        updates = service.streams.follow(now, session, after)
        del now  # The cache must be able to let it go.
        if principal.given_to:
            updates = until_revoked(service.store, principal, updates)
        async with aclosing(updates), asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(session.send_updates(updates))
            await session.take_moves()
            sending.cancel()
