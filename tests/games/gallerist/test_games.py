"""Whole games, by random and AI seats."""

from contextlib import ExitStack
from functools import cache
from itertools import pairwise
from typing import get_args
from unittest.mock import patch

import pytest

from games.chance import Chance
from games.gallerist import GAME, data
from games.gallerist import events as ev
from games.gallerist.pieces import Bonus, Chore, GalleristOptions
from games.gallerist.sample import restore
from games.match import Match, bot_player
from games.model import ALL_SEEING, Cast
from games.offers import any_command
from tests.games.gallerist.probe import invariants
from tests.games.gallerist.table import of


def one_way(state):
    """Figures that may never fall."""
    falling = [*state.bag.values(), *state.box_office.values(), *(p.queue for p in state.players)]
    rising = [figure for a in state.artists.values() for figure in (a.fame, a.promotion)]
    return [-figure for figure in falling] + rising


class Played(Match):
    """A finished game, checked after every move."""

    def __init__(self, level, seats, seed):
        super().__init__(GAME, GalleristOptions(), seats, None, seed)
        whim = Chance(f"whim/{seed}")
        self.commands, self.offer_counts, figures = [], [], [one_way(self.state)]
        while questions := GAME.decisions(self.state):
            [question] = questions
            offers = GAME.offers(self.state, question.seat)
            self.offer_counts.append(len(offers))
            assert len({offer.label for offer in offers}) == len(offers)
            if level == "random":
                self.commands.append(any_command(offers, whim))
            else:
                self.commands.append(self.ask(question, bot_player(GAME, level)))
            self.play(question.seat, self.commands[-1])
            invariants(self.state)
            figures.append(one_way(self.state))
        self.events = [event for commit in self.commits for event in commit]
        assert all(min(map(int.__sub__, new, old)) >= 0 for old, new in pairwise(figures))
        assert len(of(ev.IntermediateScored, self.events)) <= 1
        turns = [visit.seat for visit in of(ev.LocationVisited, self.events)]
        assert turns == list(self.state.order[:seats]) * self.state.round
        assert GAME.fold(self.events) == self.state


@cache
def some_games():
    return [
        Played(level, seats, f"{level}-{seats}-{number}")
        for level in ("random", "easy", "normal")
        for seats in (1, 2, 3, 4)
        for number in range(3)
    ]


@pytest.mark.ci
def test_every_event_command_bonus_and_follow_up_occurs():
    events = [event for game in some_games() for event in game.events]
    earned = {due.kind for event in events for due in getattr(event, "then", ())}

    assert set(map(type, events)) == set(GAME.event_types)
    assert {type(c) for game in some_games() for c in game.commands} == set(GAME.command_types)
    assert earned == {*get_args(Bonus), *get_args(Chore)}
    assert all(GAME.narrate(event, Cast("ABCD", {})).endswith(".") for event in events)


def test_nobody_is_asked_a_question_with_one_answer_and_seldom_one_with_over_30():
    counts = [count for game in some_games() for count in game.offer_counts]

    assert min(counts) == 2
    assert sum(count > 30 for count in counts) < len(counts) / 100


def test_ai_seats_end_the_game_by_its_real_conditions():
    for game in some_games()[12:]:
        assert of(ev.GalleristEndTriggered, game.events)[0].conditions


def test_a_view_holds_the_whole_state():
    game = some_games()[-1]
    state = GAME.new_state()
    for commit in game.commits[:-1]:
        for event in commit:
            GAME.evolve(state, event)

        assert restore(GAME.view(state, ALL_SEEING, state)) == state


def test_a_stored_game_shows_the_same_after_the_tables_are_corrected(monkeypatch):
    game = some_games()[-1]
    before = GAME.view(game.state, 0, game.state)
    tables = (data.ARTISTS, data.WORKS, data.CONTRACTS, data.TILES, data.CURATORS, data.DEALERS)
    monkeypatch.setattr(data, "BOARD", None)

    with ExitStack() as emptied:
        for table in tables:  # `monkeypatch` would put their entries back in reverse order.
            emptied.enter_context(patch.dict(table, clear=True))
        state = GAME.fold(game.events)

        assert GAME.view(state, 0, state) == before


@pytest.mark.soak
@pytest.mark.parametrize("batch", range(20))
def test_2000_random_games_end_with_no_fault(batch):
    for number in range(100):
        assert Played("random", 1 + number % 4, f"soak-{batch}-{number}").state.result


@pytest.mark.soak
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_100_tables_of_normal_seats_all_end_by_the_real_conditions(seats):
    games = [Played("normal", seats, f"ending-{number}") for number in range(100)]
    scores = [game.state.result.scores for game in games]
    print(
        f"\n{seats} seats: {sum(game.state.round for game in games) / 100} rounds, "
        f"mean {sum(map(sum, scores)) / seats / 100:.0f}, best {sum(map(max, scores)) / 100:.0f}"
    )

    assert all(of(ev.GalleristEndTriggered, game.events)[0].conditions for game in games)
