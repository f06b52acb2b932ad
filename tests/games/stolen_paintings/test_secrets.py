from collections import Counter

import pytest
from msgspec.json import encode

from games.model import ALL_SEEING, SPECTATOR, Cast
from games.stolen_paintings import GAME
from games.stolen_paintings.commands import Arrange, Mark
from games.testing.history import moments
from games.testing.play import NAMES
from tests.games.stolen_paintings.table import DECK, Table

CAST = Cast(NAMES, {painting.id: f"<{painting.id}>" for painting in DECK.paintings})
BOTH_LINEUPS = pytest.mark.parametrize("lineup", ["replacements", "stolen"])


def paintings_told(table, viewer):
    """The ids in any view, past or present, or in the feed or its texts, the deck's list aside."""
    events, feed = table.events, table.feed(viewer)[1:]
    cuts = range(len(table.commits[0]), len(events) + 1)
    views = [encode(GAME.view(then, viewer, table.state)) for then in moments(GAME, events, cuts)]
    told = b"".join([*views, encode(feed), encode([GAME.narrate(event, CAST) for event in feed])])
    return {painting.id for painting in DECK.paintings if painting.id.encode() in told}


@BOTH_LINEUPS
def test_detectives_close_their_eyes_from_the_theft_until_the_round_is_scored(lineup):
    table = Table(lineup=lineup)
    grid, (first, second) = set(table.state.round.grid), table.detectives

    def told():
        assert paintings_told(table, table.thief) >= grid
        assert paintings_told(table, ALL_SEEING) >= grid
        assert paintings_told(table, first) == paintings_told(table, SPECTATOR)
        return paintings_told(table, first)

    assert told() == grid
    table.all_ready()
    assert told() == set()
    table.play(table.thief, table.offer(table.thief).command)
    assert told() == set()
    table.play(table.thief, Arrange(row := table.offer(table.thief).command.paintings))
    table.play(first, Mark([1]))
    assert told() == set(row)
    table.play(second, Mark([1]))
    assert told() >= grid | set(row)


def test_the_grid_of_a_scored_round_is_not_taken_back_with_the_next_one():
    table = Table()
    first_grid = set(table.state.round.grid)
    table.play_round({1}, {1}, {2})

    told = paintings_told(table.all_ready().steal(1), SPECTATOR)

    assert told >= first_grid and told.isdisjoint(table.state.round.grid)


@BOTH_LINEUPS
def test_the_theft_is_secret_and_looks_the_same_for_1_2_or_3_paintings(lineup):
    tables = [Table(lineup=lineup).steal(count) for count in (1, 2, 3)]
    thief, detective = tables[0].thief, tables[0].detectives[0]

    assert len({encode([table.feed(detective), table.view(detective)]) for table in tables}) == 1
    assert len({encode(table.view(thief)) for table in tables}) == 3


def test_marks_are_secret_but_all_know_who_has_marked():
    table = Table().show_row({2})
    first, second = table.detectives

    table.play(first, Mark([5, 2]))

    assert table.view(first).marks[first] == (2, 5)
    for viewer in (second, table.thief, SPECTATOR):
        assert table.view(viewer).marks == (None, None, None)
        assert table.view(viewer).waiting == (second,)
        assert GAME.narrate(table.feed(viewer)[-1], CAST) == f"{NAMES[first]} marks in secret."


def test_the_reveal_shows_everyone_the_grid_the_theft_and_all_marks():
    table = Table()

    table.play_round({2, 7}, {2, 7, 5}, {1})

    view = table.view(SPECTATOR)
    assert view == table.view(ALL_SEEING)
    assert (len(view.grid), len(view.swaps), view.right) == (24, 2, (2, 7))
    assert [view.marks[seat] for seat in table.detectives] == [(2, 5, 7), (1,)]


@BOTH_LINEUPS
def test_a_thief_who_sends_the_first_offers_gives_nothing_away(lineup):
    counts, places, numbers = Counter(), Counter(), Counter()
    for seed in range(150):
        table = Table(seats=2, seed=f"first-{seed}", lineup=lineup).all_ready()
        for _ in ("steal", "arrange"):
            table.play(table.thief, table.offer(table.thief).command)
        current = table.state.round
        counts[len(current.swaps)] += 1
        places.update(current.grid.index(swap.stolen) for swap in current.swaps)
        numbers.update(current.right)

    for tally, outcomes in ((counts, 3), (places, 24), (numbers, 8)):
        assert len(tally) == outcomes
        assert max(tally.values()) < 2 * tally.total() / outcomes
