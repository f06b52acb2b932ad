"""Tables made through events/ in this process, which is far quicker than over HTTP."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import cache
from itertools import islice
from random import Random
from time import time
from typing import NamedTuple
from uuid import uuid4

from benchmarks.figures import require
from benchmarks.hosted import Database
from benchmarks.load import SEATS
from decks import Library
from events.commands import CreateTable, JoinTable, MakeMove, TableCommand, Talk
from events.connection import BatchingConnection
from events.draft import Draft
from events.facts import SeatPlan, Terms
from events.handlers.context import Context
from events.handlers.submission import Submission
from events.log import Log
from events.principal import Caller
from events.table import Table
from games.game import AnyGame
from games.model import Deck
from games.registry import GAMES

_AT_ONCE = 100
_library = cache(Library)


class Seated(NamedTuple):
    id: str
    tokens: list[str]


def default_deck(game: AnyGame) -> Deck | None:
    need = game.deck(game.options_type())
    return _library().deck(need.id) if need else None


def _do(table: Table, token: str | None, command: TableCommand) -> str:
    """With an idempotency key, as a careful client sends it. Gives the token that it grants."""
    submission = Submission(Caller(token), command, str(uuid4()))
    draft = submission.decide(table, Context(table.head.time))
    assert isinstance(draft, Draft)
    draft.seal()
    return submission.token


def started(
    game_id: str, terms: Terms | None = None, seed: str | None = None, at: int | None = None
) -> tuple[Table, Seated]:
    """A table that four people have just joined."""
    game, now = GAMES[game_id], at or int(time() * 1000)
    seats, options = [SeatPlan("human")] * SEATS, game.options_type()
    create = CreateTable(game, options, default_deck(game), seats, terms or Terms(), seed)
    table = Submission(Caller(), create, str(uuid4())).open(Context(now))
    granted = [_do(table, None, JoinTable(f"Player {seat}", seat)) for seat in range(SEATS)]
    return table, Seated(table.id, granted)


def finished(game_id: str, seed: str, talk: Iterable[str] = ()) -> Table:
    """A game of random offers, each sent with an idempotency key."""
    (table, seated), rng = started(game_id, seed=seed), Random(seed)
    for number, text in enumerate(talk):
        _do(table, seated.tokens[number % SEATS], Talk(text))
    while not table.over:
        ask = table.clocks.waiting[0]
        command = rng.choice(table.game.offers(table.state, ask.seat)).command
        _do(table, seated.tokens[ask.seat], MakeMove(ask.id, command))
    return table


@asynccontextmanager
async def log_of(data: Database) -> AsyncIterator[Log]:
    connection = BatchingConnection(data.address)
    try:
        yield Log(connection)
    finally:
        await connection.close()


async def store(data: Database, tables: Iterable[Table]) -> None:
    remaining = iter(tables)
    async with log_of(data) as log:
        while batch := list(islice(remaining, _AT_ONCE)):
            made = await asyncio.gather(*map(log.create, batch))
            require(made == [table.id for table in batch], "A table was not stored.")


async def store_started(data: Database, count: int, terms: Terms | None = None) -> list[Seated]:
    """Games of Masterpiece that wait for their first move."""
    seated = []

    def another(_: int) -> Table:
        table, people = started("masterpiece", terms)
        seated.append(people)
        return table

    await store(data, map(another, range(count)))
    while data.info("aof_rewrite_in_progress"):  # It would be counted against what comes next.
        await asyncio.sleep(0.1)
    return seated
