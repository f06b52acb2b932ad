import msgspec
import pytest

from games.match import random_player
from games.model import ALL_SEEING, SPECTATOR, Refused
from games.stolen_paintings import GAME
from games.stolen_paintings.commands import Arrange, Mark, Ready, Steal
from games.stolen_paintings.data import StolenPaintingsOptions
from games.stolen_paintings.events import MuseumRestocked
from games.testing.play import made_up_deck
from tests.games.stolen_paintings.table import Table


def refusal(table, seat, command):
    with pytest.raises(Refused) as caught:
        table.play(seat, command)
    return caught.value.sentence


def paintings_of_round(table):
    return {painting.id for painting in table.view(ALL_SEEING).paintings}


def test_the_defaults_are_replacements_standard_scoring_45_seconds_and_the_salon():
    assert StolenPaintingsOptions() == StolenPaintingsOptions(
        "replacements", "standard", 45, "salon"
    )


@pytest.mark.parametrize("seconds", [0.5, 601])
def test_the_hourglass_runs_from_1_to_600_seconds(seconds):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"hourglass_seconds": seconds}, StolenPaintingsOptions)


def test_a_deck_needs_32_paintings():
    assert GAME.deck(StolenPaintingsOptions()).at_least == 32
    with pytest.raises(ValueError, match="32 paintings"):
        Table(deck=made_up_deck(31))


def test_a_huge_deck_lends_256_paintings_by_lot_which_last_for_8_rounds():
    deck = made_up_deck(1000)
    table = Table(seats=8, deck=deck, lineup="stolen")

    table.finish([random_player] * 8)

    assert len(table.events[0].paintings) == 256 and MuseumRestocked() not in table.events
    assert table.events[0].paintings != Table(deck=deck, seed="other").events[0].paintings


def test_the_first_thief_is_drawn_by_lot():
    assert {Table(seed=f"lot-{number}").thief for number in range(20)} == {0, 1, 2}


def test_each_seat_is_the_thief_once_up_the_seat_numbers():
    table = Table(seats=4)
    first = table.thief

    for _ in range(4):
        assert table.state.result is None
        table.play_round({1}, {1}, {2}, {3})

    assert [line.thief for line in table.state.sheet] == [(first + n) % 4 for n in range(4)]
    assert table.view(0).phase == "over" and table.asked() == {}


def test_24_paintings_are_shown_to_all_in_a_grid_of_4_rows_by_6():
    table = Table()

    views = [table.view(viewer) for viewer in (0, 1, 2, SPECTATOR)]

    assert len({view.grid for view in views}) == 1
    assert len(set(views[0].grid)) == 24 and views[0].columns == 6


def test_the_exhibition_ends_when_every_detective_is_ready():
    table = Table()
    first, second = table.detectives
    assert table.asked() == {first: "study", second: "study"}

    table.play(second, Ready())
    assert table.asked() == {first: "study"}

    table.play(first, Ready())
    assert table.asked() == {table.thief: "steal"}


def test_the_exhibition_ends_when_the_hourglass_runs_out():
    table = Table(hourglass_seconds=7)
    hourglass = GAME.timer(table.state)
    table.play(table.detectives[0], Ready())
    assert GAME.timer(table.state) == hourglass and hourglass.seconds == 7

    table.expire()

    assert table.asked() == {table.thief: "steal"}


def test_either_the_hourglass_or_the_tables_clock_runs_and_each_turn_of_it_is_a_new_run():
    table, runs = Table(), {}
    while questions := GAME.decisions(table.state):
        question, hourglass = questions[0], GAME.timer(table.state)
        assert question.clocked == (hourglass is None) == (question.kind not in ("study", "review"))
        if hourglass:
            runs[table.state.round.number, question.kind] = hourglass
        table.play(question.seat, table.offer(question.seat).command)

    assert len(set(runs.values())) == len(runs) == 5


@pytest.mark.parametrize("lineup", ["replacements", "stolen"])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_thief_takes_1_to_3_paintings_and_as_many_new_ones_replace_them(count, lineup):
    table = Table(lineup=lineup).steal(count)

    view = table.view(table.thief)

    assert tuple(swap.stolen for swap in view.swaps) == view.grid[:count]
    assert len({swap.replacement for swap in view.swaps} - set(view.grid)) == count


def test_a_theft_is_of_1_to_3_different_paintings_of_the_grid():
    table = Table().all_ready()
    grid = list(table.state.round.grid)

    assert refusal(table, table.thief, Steal([])) == "Steal 1 to 3 paintings, not 0."
    assert refusal(table, table.thief, Steal(grid[:4])) == "Steal 1 to 3 paintings, not 4."
    assert "twice" in refusal(table, table.thief, Steal([grid[0]] * 2))
    assert "in the grid" in refusal(table, table.thief, Steal([min(table.state.unused)]))
    assert refusal(table, table.thief, Ready()) == 'This is the theft: send "steal".'


def test_the_thief_puts_8_paintings_in_a_row_numbered_1_to_8_in_any_order():
    table = Table().steal(2)
    row = table.row_with({1, 6})[::-1]

    table.play(table.thief, Arrange(row))

    assert table.view(SPECTATOR).row == tuple(row)
    assert table.view(table.thief).right == (3, 8)


def test_the_row_holds_all_of_the_new_paintings_and_the_rest_from_those_left_in_the_grid():
    table = Table().steal(2)
    row, grid = table.row_with({1, 2}), table.state.round.grid

    assert "new painting" in refusal(table, table.thief, Arrange([grid[5], *row[1:]]))
    for stranger in (grid[0], min(table.state.unused)):
        assert "left in the grid" in refusal(table, table.thief, Arrange([*row[:7], stranger]))
    assert refusal(table, table.thief, Arrange(row[:7])) == "Arrange 8 paintings, not 7."


def test_with_the_stolen_lineup_the_row_is_the_stolen_paintings_and_unseen_ones():
    table = Table(lineup="stolen").steal(2)
    row, grid = table.row_with({2, 7}), table.state.round.grid
    assert "decoys" in refusal(table, table.thief, Arrange([grid[5], *row[1:]]))

    table.play(table.thief, Arrange(row))

    assert [number for number, one in enumerate(row, 1) if one in grid] == [2, 7]
    assert table.view(table.thief).right == (2, 7)


def test_all_detectives_mark_at_once_and_marks_are_final():
    table = Table().show_row({2})
    first, second = table.detectives
    assert table.asked() == {first: "mark", second: "mark"}

    table.play(second, Mark([2]))

    assert table.asked() == {first: "mark"} and GAME.offers(table.state, second) == []


@pytest.mark.parametrize("marks", [[], [1, 2, 3, 4], [0], [9], [2, 2]])
def test_a_detective_marks_1_to_3_different_numbers_of_the_row(marks):
    table = Table().show_row({2})

    assert refusal(table, table.detectives[0], Mark(marks)).startswith("Mark ")


def test_the_next_round_starts_once_every_seat_is_ready_or_the_hourglass_runs_out():
    table = Table()
    table.play_round({1}, {1}, {2})
    assert table.asked() == {0: "review", 1: "review", 2: "review"}

    assert table.all_ready().view(0).round == 2

    table.play_round({1}, {1}, {2})
    table.expire()
    assert (table.view(0).round, table.view(0).phase) == (3, "exhibition")


@pytest.mark.parametrize(("size", "restocked"), [(32, True), (63, True), (64, False)])
def test_used_paintings_return_only_when_fewer_than_32_remain(size, restocked):
    table = Table(seats=2, deck=made_up_deck(size), lineup="stolen")
    table.play_round({1}, {1})
    first_round = paintings_of_round(table)

    table.play_round({1, 2, 3}, {1})

    assert len(first_round) == len(paintings_of_round(table)) == 32
    assert (MuseumRestocked() in table.events) == restocked
    assert first_round.isdisjoint(paintings_of_round(table)) != restocked
