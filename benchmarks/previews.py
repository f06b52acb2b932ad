"""A preview's CPU, against that of the moves that it tries."""

import asyncio
from collections.abc import Coroutine, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import Raw, Struct
from msgspec.json import decode

from benchmarks.client import Connection, Update, View, join, open_table, wait_for
from benchmarks.figures import Row, Run, compared, require
from benchmarks.hosted import Hosted, database, hosted

TABLES = 20
STEPS = 40
SEATS = 2


class Preview(Struct):
    played: int
    blind: bool
    view: View


@dataclass
class Lane:
    """A table, and the chain that is next tried and played on it."""

    api: Connection
    path: str
    tokens: list[str]
    rng: Random
    token: str = ""
    decision: str = ""
    chain: tuple[Raw, ...] = ()

    async def plan(self, longest: int) -> bool:
        """Random offers, for as long as a chain may go on. False once the game is over."""
        waiting = decode(await self.api.get(f"{self.path}/view"), type=View).waiting_for
        if not waiting:
            return False
        self.token = self.tokens[waiting[0]]
        asked = decode(await self.api.get(f"{self.path}/view", self.token), type=View).decision
        assert asked
        self.decision, self.chain = asked.id, ()
        while asked and len(self.chain) < longest:
            self.chain += (self.rng.choice(asked.offers).command,)
            shown = await self.preview()
            asked = None if shown.blind else shown.view.decision
        return True

    async def preview(self) -> Preview:
        body = {"decision": self.decision, "commands": self.chain}
        shown = decode(await self.api.post(f"{self.path}/previews", body, self.token), type=Preview)
        require(shown.played + shown.blind == len(self.chain), "A preview left commands out.")
        return shown

    async def move(self) -> None:
        decision = self.decision
        for command in self.chain:
            body = {"decision": decision, "command": command}
            reply = await self.api.post(f"{self.path}/commands", body, self.token, minimal=False)
            if following := decode(reply, type=Update).view.decision:
                decision = following.id


async def _round(
    run: Run, service: Hosted, game: str, longest: int, seed: str
) -> tuple[float, float]:
    """CPU-seconds for each chain: to preview it, and to make its moves."""

    async def cpu_of(calls: Iterable[Coroutine[Any, Any, object]]) -> float:
        before = service.cpu()
        await asyncio.gather(*calls)
        return sum(service.cpu_since(before).values())

    with ExitStack() as stack:
        lanes = []
        for number in range(run.sized(TABLES)):
            api = stack.enter_context(await Connection.to(service.port))
            table = await open_table(api, game, [{"kind": "human"}] * SEATS, f"{seed}/{number}")
            tokens = [await join(api, table, seat) for seat in range(SEATS)]
            lanes.append(Lane(api, f"/v1/tables/{table}", tokens, Random(f"{seed}/{number}")))
        trying, moving, chains = 0.0, 0.0, 0
        for _ in range(run.sized(STEPS, least=5)):
            playing = await asyncio.gather(*(lane.plan(longest) for lane in lanes))
            lanes = [lane for lane, goes_on in zip(lanes, playing, strict=True) if goes_on]
            trying += await cpu_of(lane.preview() for lane in lanes)
            moving += await cpu_of(lane.move() for lane in lanes)
            chains += len(lanes)
    return trying / chains, moving / chains


def previews(run: Run) -> list[Row]:
    """A preview's CPU, against that of the moves that it tries."""
    rows = []
    with database(run) as data, hosted(run, data, workers=False) as service:
        wait_for(_round(run, service, "gallerist", 2, "warm-up"))
        service.warm()
        for game, what, longest in (
            ("gallerist", "a turn of The Gallerist", 20),
            ("gallerist", "one move of The Gallerist", 1),
            ("masterpiece", "one move of Masterpiece", 1),
            ("stolen-paintings", "one move of Stolen Paintings", 1),
        ):
            seeds = (f"round {number}" for number in range(run.rounds))
            rounds = [wait_for(_round(run, service, game, longest, seed)) for seed in seeds]
            trying, moving = zip(*rounds, strict=True)
            rows.append(compared(f"CPU to preview {what}", trying, "playing it", moving, "≤ 1 ×"))
    return rows
