import random

import pytest

from events.commands import (
    LeaveOrders,
    MakeAiMove,
    SetAutopilot,
)
from events.commit import encode
from events.facts import SeatPlan
from events.principal import WORKER
from events.table import Table
from games.model import SPECTATOR
from games.registry import GAMES
from projections.broadcast import Broadcast, Present
from projections.broadcast_cache import RECENT, BroadcastCache
from projections.feed import feed
from projections.views import Update, view
from tests.harness.tables import do, new_table
from tests.records.sitting import Sitting


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_shared_update_gives_each_viewer_just_what_its_own_would(game):
    table, after = new_table(game.id, [SeatPlan("ai")] * 3, "shared"), 0
    rng = random.Random(4)

    while table.clocks.waiting and len(table.commits) < 100:
        broadcast = Broadcast(table, after)
        for viewer in (0, 1, 2, SPECTATOR):
            own = Update(feed(table, viewer, 0)[after:], view(table, viewer))
            assert broadcast.update(viewer) == encode(own)
        ask = table.clocks.waiting[0]
        after = table.version - rng.choice([0, 0, 1])
        command = rng.choice(game.offers(table.state, ask.seat)).command
        do(table, WORKER, MakeAiMove(ask.seat, ask.id, command))


def check_updates(table, cache, after):
    broadcast = Broadcast(table, after, Present(table, cache))
    for viewer in (0, 1, 2, SPECTATOR):
        own = Update(feed(table, viewer, after), view(table, viewer))
        assert broadcast.update(viewer) == encode(own)


def played(game, seed, moves):
    """The one table, after each move."""
    table, rng = new_table(game.id, [SeatPlan("ai")] * 3, "shared"), random.Random(seed)
    while table.clocks.waiting and len(table.commits) < moves:
        ask = table.clocks.waiting[0]
        command = rng.choice(game.offers(table.state, ask.seat)).command
        do(table, WORKER, MakeAiMove(ask.seat, ask.id, command))
        yield table


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_table_s_cache_changes_no_update_however_far_behind_its_viewer_is(game):
    cache, rng = BroadcastCache(game), random.Random(1)
    for table in played(game, 1, 300 if game.view_cache else 40):
        behind = rng.choice([0, 1, 1, 1, 2, 5, RECENT, RECENT + 1])
        check_updates(table, cache, table.commits[max(-1 - behind, -len(table.commits))].version)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_cache_shows_nothing_of_a_history_that_was_lost(game):
    cache = BroadcastCache(game)
    for one, other in zip(played(game, 1, 30), played(game, 2, 30), strict=False):
        for table in (one, other, Table.fold(one.id, one.commits[:-1])):
            check_updates(table, cache, table.version - len(table.head.events))


def test_a_cache_follows_the_seats_their_orders_and_their_clocks():
    sitting = Sitting.open("masterpiece", [SeatPlan("human")] * 3, decision_seconds=30).seat_all()
    table, cache = sitting.table, BroadcastCache(sitting.table.game)
    late = table.clocks.waiting[0].seat
    other = (late + 1) % 3
    for step in (
        lambda: sitting.talk(other, "A gap is \0, and 100%b is text."),
        lambda: sitting.do(other, SetAutopilot("easy")),
        lambda: sitting.do(other, SetAutopilot(None)),
        lambda: sitting.do(other, LeaveOrders(forced=True)),
        lambda: sitting.ring("clock", late),
        sitting.move,
        sitting.abort,
    ):
        after = table.version
        step()
        check_updates(table, cache, after)
