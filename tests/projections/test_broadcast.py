import random

import pytest

from events.commands import (
    MakeAiMove,
)
from events.commit import encode
from events.facts import SeatPlan
from events.principal import WORKER
from games.model import SPECTATOR
from games.registry import GAMES
from projections.broadcast import Broadcast
from projections.feed import feed
from projections.views import Update, view
from tests.harness.tables import do, new_table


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
