"""Whole games over HTTP. boardgameio/load.cjs puts the same load on the peer."""

import asyncio
import time
from random import Random
from uuid import uuid4

import msgspec
from msgspec import Struct
from websockets.asyncio.client import connect

from benchmarks.client import Connection, Decision, Event, Update, View, join, open_table
from benchmarks.figures import require

SEATS = 4
LEAD_IN = 10  # Untimed moves a table. Opening all tables at once is a burst, not a steady load.


class _Progress:
    """How far one seat has been told."""

    def __init__(self) -> None:
        self._version, self._status, self._asked = 0, "", ""
        self.updates = 0

    def note(self, events: list[Event], view: View) -> Decision | None:
        """Gives the decision, if it is a new one."""
        wanted = list(range(self._version + 1, view.version + 1))
        require([event.version for event in events] == wanted, "A stream missed events.")
        self._version, self._status = view.version, view.status
        self.updates += 1
        if view.decision is None or view.decision.id == self._asked:
            return None
        self._asked = view.decision.id
        return view.decision

    def last_version(self) -> int:
        require(self._status == "finished", f"A stream ended while its game was {self._status}.")
        return self._version


class Load:
    """Keeps `tables` games going until `moves` are made, and then plays those out."""

    game = "masterpiece"
    gzip = False

    def __init__(self, port: int, tables: int, moves: int, seed: str) -> None:
        self._port, self._tables, self._wanted, self._seed = port, tables, moves, seed
        self.moves = 0
        self.games = 0
        self.updates = 0

    async def play(self) -> None:
        await asyncio.gather(*(self._lane(lane) for lane in range(self._tables)))

    async def join(self, api: Connection, table: str, seat: int) -> str:
        return await join(api, table, seat)

    async def command(
        self, api: Connection, table: str, token: str, decision: str, command: object
    ) -> None:
        await api.command(table, token, decision, command)
        self.moves += 1

    async def _lane(self, lane: int) -> None:
        played = 0
        while not played or self.moves < self._wanted:
            seed = f"{self._seed}/{lane}/{played}"
            with await Connection.to(self._port) as api:
                table = await open_table(api, self.game, [{"kind": "human"}] * SEATS, seed)
            seats = (self._seat(table, seat, Random(f"{seed}/{seat}")) for seat in range(SEATS))
            ends = await asyncio.gather(*seats)
            require(len(set(ends)) == 1, f"A table's streams ended at versions {ends}.")
            played += 1
            self.games += 1

    async def _seat(self, table: str, seat: int, rng: Random) -> int:
        """Answers with random offers. Gives the version at which its stream ended."""
        asked: asyncio.Queue[Decision | None] = asyncio.Queue()
        progress = _Progress()

        def heard(update: Update) -> None:
            if decision := progress.note(update.events, update.view):
                asked.put_nowait(decision)

        with await Connection.to(self._port) as api, await Connection.to(self._port) as stream:
            token = await self.join(api, table, seat)
            ended = stream.follow(table, token, heard, after=0, gzip=self.gzip)
            ended.add_done_callback(lambda _: asked.put_nowait(None))
            while decision := await asked.get():
                command = rng.choice(decision.offers).command
                await self.command(api, table, token, decision.id, command)
            await ended
        self.updates += progress.updates
        return progress.last_version()


class GzipLoad(Load):
    gzip = True


class _Message(Struct):
    events: list[Event] = []
    view: View | None = None
    done: list[str] = []
    problem: object = None


_decode_message = msgspec.json.Decoder(_Message).decode


class SocketLoad(Load):
    """Each seat has one WebSocket, for its updates and its moves."""

    query = "after=0"

    async def _seat(self, table: str, seat: int, rng: Random) -> int:
        with await Connection.to(self._port) as api:
            bearer = {"Authorization": f"Bearer {await self.join(api, table, seat)}"}
        url = f"ws://127.0.0.1:{self._port}/v1/tables/{table}/socket?{self.query}"
        progress, sent, done = _Progress(), [], []
        async with connect(url, additional_headers=bearer, proxy=None, open_timeout=None) as socket:
            async for text in socket:
                message = _decode_message(text)
                require(not message.problem, f"The server refused: {message.problem}")
                done += message.done
                self.moves += len(message.done)
                if message.view and (decision := progress.note(message.events, message.view)):
                    sent.append(str(uuid4()))
                    command = rng.choice(decision.offers).command
                    move = {"key": sent[-1], "decision": decision.id, "command": command}
                    await socket.send(msgspec.json.encode(move), text=True)
        require(done == sent, "A move was not answered.")
        self.updates += progress.updates
        return progress.last_version()


class MergingLoad(SocketLoad):
    query = "after=0&merge_seconds=0.25"


class PacedLoad(Load):
    """Once its tables are under way, sends `moves` commands at random moments, `rate` a second."""

    def __init__(self, port: int, tables: int, moves: int, seed: str, rate: float) -> None:
        self._lead_in, self._timed = tables * LEAD_IN, moves
        super().__init__(port, tables, self._lead_in + tables + moves, seed)
        self._rate, self._rng, self._paced = rate, Random(seed), 0
        self._first = self._next = self._last = 0.0
        self.latencies: list[float] = []

    @property
    def rate_reached(self) -> float:
        return len(self.latencies) / (self._last - self._first)

    async def command(
        self, api: Connection, table: str, token: str, decision: str, command: object
    ) -> None:
        if self.moves < self._lead_in or self._paced == self._timed:
            return await super().command(api, table, token, decision, command)
        if not self._paced:
            self._first = self._next = time.perf_counter()
        self._paced += 1
        # If every table was held up when this command fell due, that wait counts too.
        start = self._next = self._next + self._rng.expovariate(self._rate)
        if (early := start - time.perf_counter()) > 0:
            await asyncio.sleep(early)
            start = time.perf_counter()
        await super().command(api, table, token, decision, command)
        self._last = time.perf_counter()
        return self.latencies.append(self._last - start)
