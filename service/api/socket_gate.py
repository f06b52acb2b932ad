"""What surrounds a WebSocket: its origin, its token, its place among streams, and its refusal."""

from contextlib import nullcontext, suppress
from typing import Any, cast

from litestar import WebSocket
from litestar.datastructures import Headers, State
from litestar.enums import ScopeType
from litestar.exceptions import WebSocketDisconnect
from litestar.middleware import ASGIMiddleware
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from service.api.cors import allows
from service.api.problems import noted_problem
from service.api.request import ApiConnection

PROTOCOL = "provenance"
_BEARER = "bearer."  # A browser can send no header, so its token poses as a second subprotocol.
_FAULT = "fault"
REFUSED = 4000  # Plus the problem's status, it is the code that closes a refused socket.


class ApiSocket(ApiConnection, WebSocket[None, None, State]):
    async def open(self) -> None:
        await self.accept(PROTOCOL if PROTOCOL in self.scope["subprotocols"] else None)


async def keep_fault(error: Exception, scope: Scope) -> None:
    """An `after_exception` hook, since Litestar gives a socket's errors to no handler."""
    if scope["type"] == ScopeType.WEBSOCKET:
        scope["state"][_FAULT] = error


def _move_token_to_its_header(scope: Any) -> None:
    offered = [one for one in scope["subprotocols"] if one.startswith(_BEARER)]
    if offered and all(name != b"authorization" for name, _ in scope["headers"]):
        token = offered[0].removeprefix(_BEARER)
        scope["headers"] = [*scope["headers"], (b"authorization", f"Bearer {token}".encode())]


class SocketGate(ASGIMiddleware):
    """A browser cannot read a refused handshake, so a problem is the one message of a socket."""

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        _move_token_to_its_header(scope)
        socket = ApiSocket(scope, receive, send)
        settings, headers = socket.service.settings, Headers.from_scope(scope)
        if not allows(settings.cors_origin, headers.get("origin"), headers.get("host", "")):
            await socket.close()  # Before it is open, that is a 403.
            return
        state, is_open = scope["state"], False

        async def unless_failed(message: Message) -> None:
            nonlocal is_open
            if _FAULT not in state:
                is_open = True
                await send(message)

        limiter = socket.service.limiter
        try:
            async with limiter.stream(scope) if settings.rate_limit else nullcontext():
                await next_app(scope, receive, unless_failed)
        except Exception as error:
            state[_FAULT] = error
        if (fault := state.pop(_FAULT, None)) and not isinstance(fault, WebSocketDisconnect):
            problem, _ = noted_problem(socket, cast(Exception, fault))
            with suppress(OSError, RuntimeError):  # The client has left, or has had its close.
                if is_open:
                    socket.connection_state = "receive"
                else:
                    await socket.open()
                await socket.send_json({"problem": problem})
                await socket.close(REFUSED + problem.status, problem.code)
