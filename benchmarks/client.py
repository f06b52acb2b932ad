"""A lean HTTP client, so that one core's worth of load can keep the server busy."""

import asyncio
import gc
import zlib
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar, cast
from uuid import uuid4

import httptools
import msgspec
import uvloop
from msgspec import Raw, Struct

from benchmarks.figures import NotDone, require

Outcome = TypeVar("Outcome")

LONGEST_SECONDS = 600


class Offer(Struct):
    command: Raw


class Decision(Struct):
    id: str
    offers: list[Offer]


class View(Struct):
    status: str
    version: int
    waiting_for: list[int]
    decision: Decision | None


class Event(Struct):
    version: int


class Update(Struct):
    events: list[Event]
    view: View


_decode_update = msgspec.json.Decoder(Update).decode


def wait_for(work: Coroutine[Any, Any, Outcome]) -> Outcome:
    gc.disable()  # The client's own pauses would count as the server's.
    try:
        return uvloop.run(asyncio.wait_for(work, LONGEST_SECONDS))
    finally:
        gc.enable()


class Connection(asyncio.Protocol):
    """Kept alive, for one request at a time or for one stream."""

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self.body = bytearray()  # Of the reply that is coming.
        self.received = 0  # Bytes, with headers and framing.
        self._inflate: Callable[[bytes], bytes] | None = None
        self._reply: asyncio.Future[bytes] | None = None
        self._heard: Callable[[Update], None] | None = None

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return (await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port))[1]

    def __enter__(self) -> "Connection":
        return self

    def __exit__(self, *_: object) -> None:
        self._reply = None
        self._transport.close()

    def _send(self, head: str, token: str, body: bytes = b"") -> asyncio.Future[bytes]:
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        self._reply = asyncio.get_running_loop().create_future()
        self._transport.write(f"{head}Host: localhost\r\n{bearer}\r\n".encode() + body)
        return self._reply

    def get(self, path: str, token: str = "") -> asyncio.Future[bytes]:
        return self._send(
            f"GET {path} HTTP/1.1\r\n" + "Accept-Encoding: gzip\r\n" * ("compress=" in path), token
        )

    def post(
        self, path: str, body: object, token: str = "", *, minimal: bool = True
    ) -> asyncio.Future[bytes]:
        encoded = msgspec.json.encode(body)
        head = (
            f"POST {path} HTTP/1.1\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(encoded)}\r\nIdempotency-Key: {uuid4()}\r\n"
        ) + "Prefer: return=minimal\r\n" * minimal
        return self._send(head, token, encoded)

    def command(
        self, table: str, token: str, decision: str, command: object
    ) -> asyncio.Future[bytes]:
        body = {"decision": decision, "command": command}
        return self.post(f"/v1/tables/{table}/commands", body, token)

    def follow(
        self,
        table: str,
        token: str,
        heard: Callable[[Update], None],
        after: int | None = None,
        *,
        gzip: bool = False,
    ) -> asyncio.Future[bytes]:
        """The future is done when the stream ends."""
        self._heard = heard
        parts = [f"after={after}"] * (after is not None) + ["compress=gzip"] * gzip
        query = "?" + "&".join(parts) if parts else ""
        return self.get(f"/v1/tables/{table}/stream{query}", token)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserError as error:
            self._fail(str(error.__context__ or error))

    def connection_lost(self, exc: Exception | None) -> None:
        self._fail("The server hung up.")

    def _fail(self, why: str) -> None:
        if self._reply and not self._reply.done():
            self._reply.set_exception(NotDone(why))

    def on_header(self, name: bytes, value: bytes) -> None:
        if name == b"content-encoding":
            self._inflate = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress

    def on_body(self, chunk: bytes) -> None:
        self.body += self._inflate(chunk) if self._inflate else chunk
        if self._heard:
            *messages, self.body = self.body.split(b"\n\n")
            for message in messages:
                if data := message.partition(b"data: ")[2]:
                    self._heard(_decode_update(data))

    def on_message_complete(self) -> None:
        body, self.body, status = bytes(self.body), bytearray(), self._parser.get_status_code()
        self._inflate = None
        require(status < 300, f"The server answered {status}: {body.decode()}")
        if self._reply and not self._reply.done():
            self._reply.set_result(body)


async def open_table(api: Connection, game: str, seats: list[dict[str, str]], seed: str) -> str:
    made = await api.post("/v1/tables", {"game": game, "seats": seats, "seed": seed})
    return str(msgspec.json.decode(made)["table"]["id"])


async def join(api: Connection, table: str, seat: int) -> str:
    seated = await api.post(f"/v1/tables/{table}/seats", {"name": f"Player {seat}", "seat": seat})
    return str(msgspec.json.decode(seated)["token"])
