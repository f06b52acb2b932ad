"""What a player's turns cost, among many tables and after many games."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import cycle, islice

from msgspec import structs

from benchmarks.client import Connection, wait_for
from benchmarks.figures import Row, Run, compared, require
from benchmarks.hosted import PATIENCE, Database, Hosted, database, hosted
from benchmarks.stored import finished, log_of, started, store
from events import keys
from events.facts import SeatTaken
from events.handlers.context import Limits
from events.handlers.opening import new_table_id
from events.players.player import PlayerMade
from events.players.store import PlayerStore
from events.table import Table

TURNS, OTHER_TABLES, OWN_GAMES, OTHER_PLAYERS, REQUESTS = 5, 300, 1000, 20, 100
PATHS = {"my turns": "/v1/me/turns", "a page of my tables": f"/v1/me/tables?limit={TURNS}"}


async def _players(data: Database, count: int) -> list[tuple[str, str]]:
    """Each one's id and token."""
    async with log_of(data) as log:
        players = PlayerStore(log.connection, log.writer, 1, Limits())
        made = [await players.create(PlayerMade("Player")) for _ in range(count)]
    return [(player.id, token) for player, token in made]


def _copies(table: Table, players: Sequence[str], count: int) -> Iterator[Table]:
    """In each, the next of these players holds the seat that is asked, or else seat 0."""
    seat = table.clocks.waiting[0].seat if table.clocks.waiting else 0
    for player in islice(cycle(players), count):
        commits = [structs.replace(commit, receipt=None) for commit in table.commits]
        for commit in commits:
            if isinstance(first := commit.events[0], SeatTaken) and first.seat == seat:
                commit.events = [structs.replace(first, player=player), *commit.events[1:]]
        yield Table.fold(new_table_id(), commits)


def _fill(data: Database, other_tables: int, own_games: int) -> str:
    """Gives the player's token."""
    (own, token), *others = wait_for(_players(data, 1 + OTHER_PLAYERS))
    running, _ = started("masterpiece")
    wait_for(store(data, _copies(running, [own], TURNS)))
    wait_for(store(data, _copies(running, [player for player, _ in others], other_tables)))
    wait_for(store(data, _copies(finished("stolen-paintings", "mine"), [own], own_games)))
    require(data.client.zcard(keys.player_tables(own)) == TURNS + own_games, "Games are missing.")
    return token


def _wait_for_rest(data: Database) -> None:
    give_up = time.monotonic() + PATIENCE
    while not data.client.exists(keys.BACKFILLED) or data.info("aof_rewrite_in_progress"):
        require(time.monotonic() < give_up, "The games were not indexed.")
        time.sleep(0.05)


async def _cpu_a_request(service: Hosted, token: str, path: str, requests: int) -> float:
    with await Connection.to(service.port) as api:
        before = service.cpu()
        replies = [await api.get(path, token) for _ in range(requests)]
        used = sum(service.cpu_since(before).values())
    asked = {reply.count(b'"decision":{') + reply.count(b'"my_turn":true') for reply in replies}
    require(asked == {TURNS}, "Turns are missing.")
    return used / requests


def my_turns(run: Run) -> list[Row]:
    """A player's turns, with ten times the tables, and after 1,000 games."""
    few, games, rows = run.sized(OTHER_TABLES), run.sized(OWN_GAMES), []
    with ExitStack() as stack:
        sides = []
        for sizes in ((few, 0), (few * 10, 0), (few, games)):
            data = stack.enter_context(database(run))
            token = _fill(data, *sizes)
            sides.append((stack.enter_context(hosted(run, data, workers=False)), token))
            _wait_for_rest(data)

        def once(service: Hosted, token: str, path: str) -> float:
            return wait_for(_cpu_a_request(service, token, path, run.sized(REQUESTS, least=5)))

        sides[0][0].warm()
        for what, path in PATHS.items():
            for side in sides:  # To fill the cache.
                once(*side, path)
            plain, crowded, seasoned = run.alternate(*(partial(once, *one, path) for one in sides))
            target = "≤ 1.2 ×; goal 1 ×"
            for case, seconds, against in (
                (f"among {few * 10:,} tables", crowded, f"{few:,} tables"),
                (f"after {games:,} games of my own", seasoned, "none"),
            ):
                rows.append(compared(f"CPU for {what}, {case}", seconds, against, plain, target))
    return rows
