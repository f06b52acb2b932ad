"""A bot remembers only what its seat was shown while AI held it."""

from events.commands import (
    JoinTable,
    MakeAiMove,
    MakeMove,
    SetAutopilot,
)
from events.principal import WORKER, Trusted
from events.table import Table
from games.registry import GAMES
from games.stolen_paintings.events import ExhibitionOpened
from projections.bot_input import bot_input
from tests.harness.tables import ANYONE, do, new_table

GAME = GAMES["stolen-paintings"]


class Round:
    def __init__(self):
        self.table = new_table(GAME.id, seed="memory")
        for name in ("Ada", "Bea"):
            do(self.table, ANYONE, JoinTable(name))
        self.detective = self.table.clocks.waiting[0].seat

    def lend(self, level):
        do(self.table, Trusted(self.detective), SetAutopilot(level))

    def play_until(self, kind):
        while (ask := self.table.clocks.waiting[0]).kind != kind:
            command = GAME.offers(self.table.state, ask.seat)[0].command
            if self.table.seating.chairs[ask.seat].pilot:
                do(self.table, WORKER, MakeAiMove(ask.seat, ask.id, command))
            else:
                do(self.table, Trusted(ask.seat), MakeMove(ask.id, command))

    def grid_at_marking(self, remembering=True):
        self.play_until("mark")
        grids = set()
        for table in (self.table, Table.fold(self.table.id, self.table.commits)):
            feed = bot_input(table, table.clocks.waiting[0], remembering=remembering).feed
            grids |= {event.grid for event in feed if isinstance(event, ExhibitionOpened)}
        (grid,) = grids
        return grid


def test_ai_that_held_the_seat_in_the_exhibition_remembers_it_and_a_hint_does_not():
    game = Round()
    game.lend("hard")

    assert len(game.grid_at_marking()) == 24
    assert game.grid_at_marking(remembering=False) is None


def test_ai_that_takes_over_after_the_exhibition_has_seen_nothing():
    game = Round()
    game.play_until("steal")
    game.lend("hard")

    assert game.grid_at_marking() is None


def test_ai_forgets_when_the_seat_is_taken_back():
    game = Round()
    game.lend("hard")
    game.play_until("steal")
    game.lend(None), game.lend("hard")

    assert game.grid_at_marking() is None
