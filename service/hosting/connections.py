"""uvicorn's protocols, with bounds on what one connection can make the process hold."""

import asyncio
import socket
import struct
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from service.hosting.open_files import WithinFileLimit
from service.settings import Settings

_RESET_ON_CLOSE = struct.pack("ii", 1, 0)  # SO_LINGER: the kernel's buffer goes too.
_MOST_PARTS = 1024  # Of one message on a WebSocket.
_MOST_UNSENT = 4 * 1024 * 1024  # Well above the longest update.


class _Impatient(asyncio.Protocol):
    """Drops a client that reads nothing."""

    settings: ClassVar[Settings]
    transport: asyncio.Transport
    _patience: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._await_reader(self.transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()

    def _await_reader(self, unsent: int) -> None:
        self._patience = asyncio.get_running_loop().call_later(
            self.settings.unread_seconds, self._check, unsent
        )

    def _check(self, unsent_before: int) -> None:
        unsent = self.transport.get_write_buffer_size()
        if unsent < unsent_before:
            self._await_reader(unsent)
            return
        # A plain close would wait for ever to send what is buffered.
        connection = self.transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
        self.transport.abort()


class _Bounded(_Impatient, HttpToolsProtocol):
    _head_bytes = 0
    _head_of: object = None
    _answering: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # For what is stuck in the kernel's buffer.
            milliseconds = min(int(self.settings.unread_seconds * 1000), 2**31 - 1)
            connection = transport.get_extra_info("socket")
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)

    def data_received(self, data: bytes) -> None:
        """The parser would keep a request line or a header of any length."""
        super().data_received(data)
        if self.cycle is not None and self.cycle.scope is self.scope:
            return
        if self._head_of is not self.scope:  # This read may also hold the request before.
            self._head_of, self._head_bytes = self.scope, 0
            return
        self._head_bytes += len(data)
        if self._head_bytes > self.settings.max_body and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # uvicorn tells only the last request that it read, which may be waiting behind a stream.
        if self._answering and not self._answering.response_complete:
            self._answering.disconnected = True
            self._answering.message_event.set()


class _BoundedSocket(_Impatient, WebSocketsSansIOProtocol):
    def data_received(self, data: bytes) -> None:
        """Pongs that are never read, and a message's empty parts, would pile up."""
        super().data_received(data)
        if len(self.frames) > _MOST_PARTS or (
            not self.writable.is_set() and self.transport.get_write_buffer_size() > _MOST_UNSENT
        ):
            self.transport.abort()

    def handle_text(self, event: Frame) -> None:
        """As bytes, or uvicorn would log a traceback for any client's bad UTF-8."""
        self.handle_bytes(event)


def socket_protocol(settings: Settings) -> type[asyncio.Protocol]:
    return type("Socket", (_BoundedSocket,), {"settings": settings})


def protocol(settings: Settings) -> type[asyncio.Protocol]:
    return type("Connection", (WithinFileLimit, _Bounded), {"settings": settings})
