"""A small HTTP client for the chaos run, which must leave the processor to the service."""

import asyncio
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

# All that a killed, paused or draining replica can do to a request.
BROKEN = (OSError, EOFError, TimeoutError)
PATIENCE = 2.0  # Less than the longest pause, so that a repeat can race the request itself.
READING_PATIENCE = 20.0


def _request(method, path, headers, body=b""):
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value)
    head = f"{method} {path} HTTP/1.1\r\nhost: chaos\r\ncontent-length: {len(body)}\r\n{lines}\r\n"
    return head.encode() + body


async def _head(reader):
    """A reply's status, and the length of its body."""
    head = await reader.readuntil(b"\r\n\r\n")
    length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
    return int(head[9:12]), int(length or 0)


class Door:
    """The way to one replica of the API. It has no port while that replica is down."""

    def __init__(self):
        self.port = None
        self._idle = []

    def open(self, url):
        self.port = urlsplit(url).port

    def shut(self):
        self.port = None  # Any other program may take it now.
        while self._idle:
            self._idle.pop()[1].close()

    async def _connect(self):
        if self.port is None:
            raise ConnectionRefusedError
        return await asyncio.open_connection("127.0.0.1", self.port)

    async def post(self, path, headers, body, drop_reply=False):
        port, writer = self.port, None
        try:
            async with asyncio.timeout(PATIENCE):
                reader, writer = self._idle.pop() if self._idle else await self._connect()
                writer.write(_request("POST", path, headers, body))
                if drop_reply:
                    raise ConnectionResetError
                status, length = await _head(reader)
                reply = await reader.readexactly(length)
            if self.port == port:
                self._idle.append((reader, writer))
                writer = None
            return status, reply
        finally:
            if writer:
                writer.close()

    async def get(self, path):
        reader, writer = await self._connect()
        try:
            writer.write(_request("GET", path, {}))
            async with asyncio.timeout(READING_PATIENCE):
                status, length = await _head(reader)
                if length:
                    return status, await reader.readexactly(length)
                return status, b"".join([chunk async for chunk in _chunks(reader)])
        finally:
            writer.close()

    @asynccontextmanager
    async def stream(self, path, headers):
        """Gives the status, and an iterator of each event's id and data."""
        reader, writer = await self._connect()
        try:
            writer.write(_request("GET", path, headers))
            async with asyncio.timeout(PATIENCE):
                status, _ = await _head(reader)
            yield status, _updates(reader)
        finally:
            writer.close()


async def _chunks(reader):
    while size := int(await reader.readuntil(b"\r\n"), 16):
        yield (await reader.readexactly(size + 2))[:-2]


async def _updates(reader):
    pending = b""
    async for chunk in _chunks(reader):
        *blocks, pending = (pending + chunk).split(b"\n\n")
        for block in blocks:
            if block.startswith(b"event: "):
                _, name, data = block.split(b"\n")
                yield name.removeprefix(b"id: ").decode(), data.removeprefix(b"data: ")
