"""The bytes that one seat receives in a whole game, plain and gzipped."""

import asyncio
from statistics import median

import msgspec

from benchmarks.client import Connection, Update, wait_for
from benchmarks.figures import Row, Run, ratio, require
from benchmarks.hosted import database, hosted
from benchmarks.load import Load
from games.registry import GAMES

_TARGET = "≤ 0.2 ×"


class _WeighedGame(Load):
    """One game. Seat 0 is a player, who follows it in every form at once."""

    def __init__(self, port: int, game: str, seed: str) -> None:
        super().__init__(port, 1, 0, seed)
        self.game, self._token = game, ""
        self._streams: list[asyncio.Future[bytes]] = []
        self._heard: tuple[list[Update], list[Update]] = [], []

    async def join(self, api: Connection, table: str, seat: int) -> str:
        if seat:
            return await super().join(api, table, seat)
        await api.post(f"/v1/tables/{table}/seats", {"seat": 0}, self._token)
        self._streams = [
            self._plain.follow(table, self._token, self._heard[0].append, 0),
            self._small.follow(table, self._token, self._heard[1].append, 0, gzip=True),
        ]
        return self._token

    async def command(
        self, api: Connection, table: str, token: str, decision: str, command: object
    ) -> None:
        if token == self._token:
            await self._turns.get("/v1/me/turns?compress=gzip", token)
        await super().command(api, table, token, decision, command)
        await asyncio.sleep(0.003)  # So that no stream is spared an update by being slow.

    async def weigh(self) -> tuple[int, int, int]:
        """The plain stream, the gzipped one, and a bot's gzipped feed and turns."""
        with (
            await Connection.to(self._port) as self._plain,
            await Connection.to(self._port) as self._small,
            await Connection.to(self._port) as self._turns,
            await Connection.to(self._port) as feed,
        ):
            made = await self._turns.post("/v1/players", {"name": "Player 0"})
            self._token = msgspec.json.decode(made)["token"]
            feed.get("/v1/feed/stream?compress=gzip", self._token)
            await self.play()
            await asyncio.gather(*self._streams)
            while b'"status":"finished"' not in feed.body:
                await asyncio.sleep(0.01)
        plain, small = ([e for one in heard for e in one.events] for heard in self._heard)
        require(plain == small, "The two streams gave other events.")
        return self._plain.received, self._small.received, self._turns.received + feed.received


def _row(figure: str, small: list[int], plain: list[int]) -> Row:
    measured, against = (f"{median(sizes) / 1000:,.0f} KB" for sizes in (small, plain))
    return Row(figure, measured, f"its plain stream: {against}", ratio(small, plain), _TARGET)


def stream_bytes(run: Run) -> list[Row]:
    """What a seat receives in a game with `compress=gzip`, against the plain stream."""
    rows = []
    with database(run) as data, hosted(run, data, workers=False) as service:
        for game in GAMES.values():
            games = (_WeighedGame(service.port, game.id, f"game {n}") for n in range(run.rounds))
            plain, small, bot = map(list, zip(*(wait_for(g.weigh()) for g in games), strict=True))
            rows.append(_row(f"A seat's gzipped stream: {game.name}", small, plain))
            rows.append(_row(f"A bot's gzipped feed and turns: {game.name}", bot, plain))
    return rows
