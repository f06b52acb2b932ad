"""The scoresheet, what marks earn, missing actions and the reasons for hints."""

import pytest

from games.chance import Chance
from games.model import Cast
from games.stolen_paintings import GAME
from tests.games.stolen_paintings.table import Table

CAST = Cast(["Ann", "Bob", "Cat"], {})


def items(table, seat):
    line = GAME.scoresheet(table.state, seat, CAST).lines[-1]
    return [(item.name, item.points, item.note) for item in line.items]


@pytest.mark.parametrize(
    ("scoring", "bonus", "wrong"),
    [("standard", (3, None), 0), ("strict", (0, "Lost by a wrong mark"), -1)],
)
def test_a_detective_s_round_is_its_right_marks_its_bonus_and_its_wrong_marks(
    scoring, bonus, wrong
):
    table = Table(scoring=scoring)

    table.play_round({2, 7}, {2, 5, 7}, {1, 3})

    first, second = table.detectives
    assert items(table, first) == [
        ("Found 2 of 2", 3, "No. 2, 7"),
        ("Bonus for finding all", *bonus),
        ("Wrong mark", wrong, "No. 5"),
    ]
    assert items(table, second) == [
        ("Found 0 of 2", 0, None),
        ("Wrong marks", 2 * wrong, "No. 1, 3"),
    ]
    assert table.view(first).points.wrong == wrong


def test_each_round_keeps_its_items_and_the_thief_s_are_what_nobody_found():
    table = Table()
    thief = table.thief
    table.play_round({1, 2, 3}, {1}, {8})
    assert items(table, thief) == [("Thefts that nobody found", 2, "2 of 3")]

    table.play_round({4}, {4}, {4})

    sheet = GAME.scoresheet(table.state, thief, CAST)
    assert [[item.points for item in line.items] for line in sheet.lines] == [[2], [1, 3]]
    assert sheet.total == 6


def test_a_sampled_world_has_the_same_scoresheets():
    table = Table()
    table.play_round({1, 2}, {1}, {8})

    world = GAME.sample(GAME.sight(table.state, 0, "review"), table.feed(0), Chance("world"))

    for seat in range(3):
        assert GAME.scoresheet(world, seat, CAST) == GAME.scoresheet(table.state, seat, CAST)


def test_a_detective_who_marks_is_told_why_the_wall_is_gone():
    table = Table()
    seat = table.detectives[0]
    assert GAME.missing(table.state, seat) == []

    table.show_row({1})

    assert [one.name for one in GAME.missing(table.state, seat)] == ["See the wall again"]


def hint(table, seat, luck="hint"):
    sight, feed = GAME.sight(table.state, seat, table.asked()[seat]), table.feed(seat)
    command = GAME.bot(sight, feed, "normal", Chance(luck))
    return command, GAME.reason(sight, feed, command, CAST)


def test_the_thief_s_hint_steals_by_lot_as_its_reason_says():
    table = Table().all_ready()

    hints = [hint(table, table.thief, f"hint-{number}") for number in range(100)]

    assert all("by lot" in reason for _, reason in hints)
    assert {one for command, _ in hints for one in command.paintings} == {*table.state.round.grid}


@pytest.mark.parametrize(
    ("lineup", "thefts", "words"),
    [
        ("replacements", 1, "look-alikes"),
        ("replacements", 2, "old paintings"),
        ("stolen", 1, "An order"),
    ],
)
def test_the_reason_for_a_row_follows_the_theft(lineup, thefts, words):
    table = Table(lineup=lineup).steal(thefts)

    assert words in hint(table, table.thief)[1]


@pytest.mark.parametrize(("scoring", "words"), [("standard", "free"), ("strict", "costs")])
def test_a_detective_s_hint_owns_that_it_guesses(scoring, words):
    table = Table(scoring=scoring).show_row({1})

    _, reason = hint(table, table.detectives[0])

    assert "a guess" in reason and words in reason
