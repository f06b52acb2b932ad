"""One connection to Redis for a whole process. Calls made together share a round trip and fsync."""

import asyncio
import time
from hashlib import sha1
from typing import Any

import hiredis
from msgspec import Struct
from redis import exceptions
from redis.asyncio.connection import AbstractConnection

from events.address import RedisAddress

REST_AFTER_FAILURE = 0.2  # Seconds of refusing at once, so that queued requests do not each wait.

# Group commit, as PostgreSQL's `commit_delay`: after a batch of this many writes, those soon after
# wait for company, a step at a time while more keep coming. A quiet service never waits.
CROWD = 3
CROWDED_SECONDS = 0.02
LINGER_SECONDS = 0.001
MOST_LINGERS = 5

# The codes of error replies that mean "not now" and not "your command is wrong". The library
# takes the codes that it knows out of an error's text, so only `status_code` has them all.
_NOT_THE_PRIMARY = ("READONLY", "MASTERDOWN", "REDIRECT")
_NO_RIGHT = "Redis's ACL denies this service a right that it needs."
_NOT_NOW = {
    "OOM": "Redis is full.",
    "MISCONF": "Redis takes no writes now, since it cannot write to its disk (MISCONF).",
    "NOPERM": _NO_RIGHT,
    **{
        code: f"Redis takes no writes now ({code})."
        for code in ("NOREPLICAS", "BUSY", "UNBLOCKED", "TRYAGAIN", "CLUSTERDOWN")
    },
}
_DENIED_IN_A_SCRIPT = ("The user executing the script", "ACL failure in script")  # Plain ERR.


class Unavailable(Exception):
    """Redis is away or full. A write may or may not have happened."""


class Script:
    known: list["Script"] = []  # noqa: RUF012 - loaded on every new connection

    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode(), usedforsecurity=False).hexdigest()
        Script.known.append(self)


class _Call(Struct):
    words: tuple[Any, ...]
    durable: bool
    reply: asyncio.Future[Any]


class _Failure:
    def __init__(self, sentence: str) -> None:
        self.sentence = sentence
        self.rest_until = time.monotonic() + REST_AFTER_FAILURE


class BatchingConnection:
    """Every call must be safe to send twice: one on a dead connection is sent again."""

    def __init__(self, address: RedisAddress, replicas: int = 0) -> None:
        self.address = address
        self.replicas = replicas
        self.client = address.async_client()
        self._connection: AbstractConnection | None = None
        self._scripts_loaded = 0
        self._pending: list[_Call] = []
        self._pump: asyncio.Task[None] | None = None
        self._batch_began = 0.0
        self._crowded_until = 0.0
        self._outage: _Failure | None = None  # Until Redis answers again.
        self._shortfall: _Failure | None = None  # Until the replicas confirm again.
        self._offset = time.time() - time.monotonic()

    def now(self) -> int:
        """Redis's clock, in Unix milliseconds, as closely as round trips have shown it."""
        return int((time.monotonic() + self._offset) * 1000)

    def call(self, *words: Any, durable: bool = False) -> asyncio.Future[Any]:
        """`durable` calls return only once the configured number of replicas have them."""
        if failure := self._outage or (durable and self._shortfall):
            # One batch at a time waits to learn whether the failure is over.
            now = time.monotonic()
            stuck = self._pump is not None and now > self._batch_began + REST_AFTER_FAILURE
            if stuck or now < failure.rest_until:
                raise Unavailable(failure.sentence)
        loop = asyncio.get_running_loop()
        reply = loop.create_future()
        self._pending.append(_Call(words, durable, reply))
        if self._pump is None:
            self._batch_began = time.monotonic()
            self._pump = loop.create_task(self._drain())
        return reply

    def run(
        self, script: Script, keys: tuple[str, ...], *arguments: Any, durable: bool = False
    ) -> asyncio.Future[Any]:
        return self.call("EVALSHA", script.sha, len(keys), *keys, *arguments, durable=durable)

    async def close(self) -> None:
        if self._pump:
            await self._pump
        await self._hang_up()
        await self.client.aclose()
        await self.client.connection_pool.disconnect()

    async def _drain(self) -> None:
        try:
            while self._pending:
                if time.monotonic() < self._crowded_until:
                    await self._linger()
                batch, self._pending = self._pending, []
                self._batch_began = time.monotonic()
                for call, reply in zip(batch, await self._try(batch), strict=True):
                    if call.reply.cancelled():
                        continue
                    if isinstance(reply, Exception):
                        call.reply.set_exception(reply)
                    else:
                        call.reply.set_result(reply)
                if len(batch) >= CROWD and sum(call.durable for call in batch) >= CROWD:
                    self._crowded_until = time.monotonic() + CROWDED_SECONDS
        finally:
            self._pump = None

    async def _linger(self) -> None:
        """Only where there is a sync to share."""
        waiting = 0
        for _ in range(MOST_LINGERS):
            if not any(call.durable for call in self._pending[waiting:]):
                return
            waiting = len(self._pending)
            await asyncio.sleep(LINGER_SECONDS)

    async def _try(self, batch: list[_Call]) -> list[Any]:
        try:
            async with asyncio.timeout(self.address.timeout):
                if self._connection is not None:
                    try:
                        return await self._exchange(batch)
                    except (exceptions.ConnectionError, exceptions.NoScriptError):
                        await self._hang_up()  # Redis may have restarted while we were idle.
                return await self._exchange(batch)
        except (exceptions.RedisError, OSError) as error:
            await self._hang_up()
            self._outage = _Failure(f"Redis does not answer ({type(error).__name__}).")
            batch += self._pending
            self._pending = []
            return [Unavailable(self._outage.sentence) for _ in batch]
        except Exception as error:  # A fault of ours must not leave its callers waiting for ever.
            await self._hang_up()
            return [error] * len(batch)

    async def _hang_up(self) -> None:
        connection, self._connection, self._scripts_loaded = self._connection, None, 0
        if connection:
            await connection.disconnect(nowait=True)
            await self.client.connection_pool.release(connection)

    async def _exchange(self, batch: list[_Call]) -> list[Any]:
        if self._connection is None:
            self._connection = await self.client.connection_pool.get_connection()  # type: ignore[no-untyped-call]
        connection = self._connection
        loads = [
            ("SCRIPT", "LOAD", script.source) for script in Script.known[self._scripts_loaded :]
        ]
        self._scripts_loaded += len(loads)
        commands = [*loads, *(call.words for call in batch), ("TIME",)]
        waits = self.replicas > 0 and any(call.durable for call in batch)
        if waits:
            commands.append(("WAIT", self.replicas, int(self.address.timeout * 500)))

        sent = time.monotonic()
        packed = b"".join(map(hiredis.pack_command, commands))
        await connection.send_packed_command(packed, check_health=False)
        replies = [await self._read(connection) for _ in commands]

        self._outage = None
        if waits and (copies := replies.pop()) in range(self.replicas):
            short = f"Only {copies} of the {self.replicas} replicas needed have confirmed."
            self._shortfall = _Failure(short)
            for index, call in enumerate(batch, len(loads)):
                if call.durable:
                    replies[index] = Unavailable(short)
        elif waits and isinstance(copies, Exception):
            raise exceptions.ConnectionError(str(copies))
        elif waits:
            self._shortfall = None
        self._set_clock(replies.pop(), sent)
        return replies[len(loads) :]

    @staticmethod
    async def _read(connection: AbstractConnection) -> Any:
        try:
            return await connection.read_response()
        except exceptions.NoScriptError:
            raise
        except exceptions.ResponseError as error:
            if error.status_code in _NOT_THE_PRIMARY:  # Hang up, to find the one that is.
                raise exceptions.ConnectionError(str(error)) from error
            if error.status_code in _NOT_NOW:
                return Unavailable(_NOT_NOW[error.status_code])
            return Unavailable(_NO_RIGHT) if str(error).startswith(_DENIED_IN_A_SCRIPT) else error

    def _set_clock(self, reply: Any, sent: float) -> None:
        # Redis read its clock between our send and now. A slow round trip moves nothing.
        if isinstance(reply, list):
            told = int(reply[0]) + int(reply[1]) / 1e6
            self._offset = min(max(self._offset, told - time.monotonic()), told - sent)
