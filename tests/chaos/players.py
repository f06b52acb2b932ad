"""Clients that know only the API. They follow streams, and repeat a request until it is settled."""

import asyncio
from contextlib import aclosing, suppress
from copy import copy
from itertools import count
from random import Random
from uuid import uuid4

from msgspec import Raw, Struct
from msgspec.json import decode, encode

from tests.chaos.history import Heard, Request, Stream, digest
from tests.chaos.wire import BROKEN
from tests.harness.client import EASY, HUMAN

GAMES = ("masterpiece", "stolen-paintings", "gallerist")
STALLED_SECONDS = 120  # With no update for this long, a table is left for the checker to name.

# The chance of each, for one request, decision or update.
DROP_REPLY, TALK, ANSWER_TWICE, HANG_UP = 0.02, 0.03, 0.03, 0.005
DAWDLE_AT_CLOCK, DAWDLE_AT_HOURGLASS = 0.015, 0.2


class _Offer(Struct):
    command: Raw


class _Decision(Struct):
    id: str
    kind: str
    deadline: str | None
    offers: list[_Offer]


class _View(Struct):
    status: str
    decision: _Decision | None


class _Event(Struct):
    version: int


class _Update(Struct):
    events: list[Raw]
    view: Raw


def _version(event):
    return decode(event, type=_Event).version


def _bearer(token):
    return {"authorization": token and f"Bearer {token}"}


def plan_table(number, rng):
    """The games take turns. Of each game's tables, every other one has a clock of one second,
    and the others are rated."""
    game = GAMES[number % len(GAMES)]
    seats = [HUMAN] * rng.randint(2, 3) + [EASY] * (number % 8 in (0, 3, 4))
    plan = {"game": game, "seats": seats}
    rated = number % 2 == 1
    if number % 5 <= 1:
        plan["listed"] = True
    elif not rated:
        plan["seed"] = str(rng.random())
    if rated:
        plan["rated"] = True
    else:
        plan |= {"decision_seconds": 1, "on_timeout": rng.choice(["ai_move", "ai_takeover"])}
    if game == "stolen-paintings":
        plan["options"] = {"hourglass_seconds": 30 if rated else 1}
    elif game == "gallerist":
        plan["options"] = {"round_limit": rng.randint(4, 16)}
    return plan


class Players:
    def __init__(self, doors, history, seed, accounts):
        self.doors, self.history, self.seed, self.accounts = doors, history, seed, accounts
        self.playing = set()
        self._numbers = count()

    async def play_tables(self, enough):
        """One table after another, each to its end."""
        while not enough():
            number = next(self._numbers)
            plan = plan_table(number, Random(f"{self.seed}/plan {number}"))
            await Table(self, number).play(
                plan, watched=number % 4 == 1, again=number % 9 in (1, 6)
            )


class Table:
    """The clients of one table."""

    def __init__(self, players, number):
        self._doors, self._history, self._playing = players.doors, players.history, players.playing
        self._seed = f"{players.seed}/{number}"
        self._rng = Random(self._seed)
        self._tasks = asyncio.TaskGroup()
        self._id = None
        # By seat. At every fourth table they are guests.
        self._accounts = self._rng.sample(players.accounts, 3) if number % 4 != 2 else [None] * 3

    async def play(self, plan, watched, again=False):
        self._again = again
        try:
            async with asyncio.timeout(STALLED_SECONDS) as self._patience:
                await self._play(plan, watched)
        except TimeoutError:
            self._history.surprises.append(f"The clients of {self._id} gave up waiting.")

    async def _play(self, plan, watched):
        self._dawdle = DAWDLE_AT_HOURGLASS if "stolen" in plan["game"] else DAWDLE_AT_CLOCK
        made, reply = await self._send("create", "/v1/tables", plan)
        if not made.acknowledged:
            self._history.surprises.append(f"A table was refused: {reply.decode()}")
            await asyncio.sleep(1)
            return
        self._id = made.table = decode(reply)["table"]["id"]
        self._path = f"/v1/tables/{self._id}"
        self._playing.add(self._id)
        try:
            async with self._tasks:
                for seat in range(plan["seats"].count(HUMAN)):
                    self._tasks.create_task(self._sit(seat))
                if watched:
                    self._tasks.create_task(self._follow(None, None))
        finally:
            self._playing.discard(self._id)

    async def _sit(self, seat):
        body = {"name": f"Player {seat}", "seat": seat}
        joined, reply = await self._send(
            "join", f"{self._path}/seats", body, self._accounts[seat], seat
        )
        if joined.acknowledged:
            token = decode(reply)["token"]
            await self._follow(seat, token)
            if self._again:
                await self._play_again(seat, token)

    async def _play_again(self, seat, token):
        """All seats learn of the end at once, so their calls race. Each also calls twice."""
        body = {"text": f"Once more, says seat {seat}."}
        _, *calls = await asyncio.gather(
            self._send("afterword", f"{self._path}/afterword", body, token, seat),
            *(self._send("rematch", f"{self._path}/rematch", {}, token, seat) for _ in range(2)),
        )
        for sent, reply in calls:
            sent.rematch = decode(reply)["table"]["id"] if sent.acknowledged else None
        if sent.acknowledged:
            rematch = copy(self)
            rematch._id, rematch._path = sent.rematch, f"/v1/tables/{sent.rematch}"
            self._playing.add(rematch._id)
            await rematch._follow(seat, decode(reply)["token"])
            self._playing.discard(rematch._id)

    async def _send(self, route, path, body, token=None, seat=None, prefer=None):
        rng, counts = self._rng, self._history.counts
        request = Request(route, str(uuid4()), token, encode(body), self._id, seat)
        self._history.requests.append(request)
        headers = _bearer(token) | {"idempotency-key": request.key, "prefer": prefer}
        for attempt in count():
            door = rng.choice([door for door in self._doors if door.port] or self._doors)
            drop = rng.random() < DROP_REPLY
            try:
                status, reply = await door.post(path, headers, request.body, drop)
            except BROKEN as error:
                status = None
                counts["dropped replies"] += drop and isinstance(error, ConnectionResetError)
            if status not in (None, 503):
                break
            counts["repeats"] += 1
            counts["503s"] += status == 503
            await asyncio.sleep(min(0.05 * attempt, 0.5))
        request.status = status
        if status >= 400:
            request.code = decode(reply)["code"]
        counts["commands"] += route == "command" and request.acknowledged
        return request, reply

    async def _follow(self, seat, token):
        stream = Stream(self._id, seat, [])
        self._history.streams.append(stream)
        choices, answered = Random(f"{self._seed}/{seat}"), None
        async with aclosing(self._updates(token)) as updates:
            async for head, data in updates:
                update = decode(data, type=_Update)
                events = update.events
                versions, digests = list(map(_version, events)), list(map(digest, events))
                stream.updates.append(Heard(head, versions, digests, digest(update.view)))
                if events:
                    self._patience.reschedule(asyncio.get_running_loop().time() + STALLED_SECONDS)
                view = decode(update.view, type=_View)
                if view.status in ("finished", "aborted"):
                    return
                if view.decision and view.decision.id != answered:
                    answered = view.decision.id
                    self._tasks.create_task(self._answer(seat, token, view.decision, choices))

    async def _updates(self, token):
        head = None
        while True:
            headers = _bearer(token) | {"last-event-id": head}
            opening = self._rng.choice(self._doors).stream(f"{self._path}/stream?after=0", headers)
            with suppress(*BROKEN):
                async with opening as (status, updates):
                    if status == 200:
                        self._history.counts["stream connections"] += 1
                        async for head, data in updates:
                            yield head, data
                            if self._rng.random() < HANG_UP:
                                break
                    elif status != 503:
                        self._history.surprises.append(f"A stream of {self._id} got {status}.")
                        return
            await asyncio.sleep(0.1)

    async def _answer(self, seat, token, decision, choices):
        answers = 1 + (choices.random() < ANSWER_TWICE)
        commands = [choices.choice(decision.offers).command for _ in range(answers)]
        if choices.random() < TALK:  # Unlike a move, only its key keeps it from landing twice.
            self._tasks.create_task(self._talk(seat, token))
        if decision.deadline and choices.random() < self._dawdle:
            await asyncio.sleep(choices.uniform(0.9, 1.5))  # Some race the timer, and most lose.
        for command in commands:
            self._tasks.create_task(self._move(seat, token, decision.id, command))

    async def _move(self, seat, token, decision, command):
        body = {"decision": decision, "command": command}
        prefer = "return=minimal" if self._rng.random() < 0.75 else None
        sent, reply = await self._send(
            "command", f"{self._path}/commands", body, token, seat, prefer
        )
        if sent.status == 200:
            sent.version = _version(decode(reply, type=_Update).events[-1])

    async def _talk(self, seat, token):
        body = {"text": f"Lot {self._rng.randrange(10**6)} is a fake."}
        sent, reply = await self._send("talk", f"{self._path}/messages", body, token, seat)
        if sent.acknowledged:
            sent.version = _version(reply)
