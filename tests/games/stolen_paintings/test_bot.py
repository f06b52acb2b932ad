from random import Random

import pytest
from msgspec import structs

from games.chance import Chance
from games.match import bot_player, random_player
from games.model import LEVELS, Deck, Painting
from games.stolen_paintings import GAME
from games.stolen_paintings.commands import Arrange, Steal
from games.stolen_paintings.memory import familiarity, likeness
from tests.games.stolen_paintings.table import DECK, Table

BOTH_LINEUPS = pytest.mark.parametrize("lineup", ["replacements", "stolen"])
RIGHT = {2, 5, 7}
NO_LOOKS = Deck("plain", tuple(structs.replace(one, looks=()) for one in DECK.paintings[:32]))


def move(table, seat, level, feed=None, luck=0):
    sight = GAME.sight(table.state, seat, table.asked()[seat])
    return GAME.bot(sight, feed or table.feeds[seat], level, Chance(f"bot-{luck}"))


def share_found(table, level, feed=None):
    tries = [move(table, table.detectives[0], level, feed, luck).marks for luck in range(100)]
    return sum(len(RIGHT.intersection(marks)) for marks in tries) / (3 * len(tries))


@BOTH_LINEUPS
def test_a_detectives_memory_is_better_at_higher_levels_and_fallible_at_all(lineup):
    table = Table(lineup=lineup).show_row(RIGHT)

    easy, normal, hard = (share_found(table, level) for level in LEVELS)

    assert 3 / 8 < easy < normal < hard < 1


@BOTH_LINEUPS
def test_a_detective_that_took_over_after_the_exhibition_guesses(lineup):
    table = Table(lineup=lineup)
    table.play_round({1}, {1}, {2})
    table.all_ready().show_row(RIGHT)

    found = share_found(table, "hard", table.feed(table.detectives[0]))

    assert found == pytest.approx(3 / 8, abs=0.07)


@pytest.mark.parametrize("level", LEVELS)
def test_a_detective_that_saw_the_grid_marks_alike_whichever_paintings_were_stolen(level):
    tables = [Table().all_ready(), Table().all_ready()]
    for table, first in zip(tables, (0, 2), strict=True):
        grid = list(table.state.round.grid)
        table.play(table.thief, Steal(grid[first : first + 2]))
        table.play(table.thief, Arrange([*table.offer(table.thief).vary.must, *grid[-6:]]))

    one, other = ([move(t, t.detectives[0], level, luck=n) for n in range(10)] for t in tables)

    assert one == other and tables[0].state != tables[1].state


def test_under_strict_scoring_a_detective_marks_only_what_it_suspects():
    standard, strict = (
        Table(deck=NO_LOOKS, scoring=name).show_row({4}) for name in ("standard", "strict")
    )
    seat = standard.detectives[0]

    assert {len(move(standard, seat, "hard", luck=n).marks) for n in range(20)} == {3}
    assert sum(move(strict, seat, "hard", luck=n).marks == [4] for n in range(20)) > 10


def test_memory_takes_a_look_alike_for_a_painting_that_it_saw():
    seen, double, *others = DECK.paintings
    grid, stranger = [seen, *others[:23]], Painting("stranger", "Stranger", looks=("other",))
    rng = Random("memory")

    felt = [familiarity(grid, [double, stranger], "normal", rng) for _ in range(100)]

    assert sum(of_double >= 0.5 for of_double, _ in felt) > 5
    assert not any(of_stranger for _, of_stranger in felt)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_thief_above_easy_fills_the_row_with_look_alikes_of_the_new_painting(level):
    alike = {"easy": 0, level: 0}
    for seed in range(20):
        table = Table(seed=f"fillers-{seed}").steal(1)
        paintings = table.state.paintings
        new = paintings[table.state.round.swaps[0].replacement]
        for thief in alike:
            fillers = set(move(table, table.thief, thief).paintings) - {new.id}
            alike[thief] += sum(likeness(new, paintings[one]) for one in fillers)

    assert alike[level] > 1.5 * alike["easy"] > 0


@pytest.mark.parametrize(("found", "count"), [(True, 1), (False, 3)])
def test_the_hard_thief_steals_little_from_sharp_detectives_and_much_from_others(found, count):
    table = Table(seats=4)
    for _ in range(3):
        table.play_round(RIGHT, *[RIGHT if found else {1}] * 3)
    table.all_ready().all_ready()

    counts = [len(move(table, table.thief, "hard", luck=n).paintings) for n in range(10)]

    assert counts.count(count) >= 7


@BOTH_LINEUPS
def test_bots_play_with_a_deck_that_has_no_looks(lineup):
    result = Table(deck=NO_LOOKS, lineup=lineup).finish([bot_player(GAME, one) for one in LEVELS])

    assert len(result.breakdown) == 3


@pytest.mark.parametrize("games", [60, pytest.param(1000, marks=pytest.mark.soak)])
@pytest.mark.parametrize(
    ("better", "worse", "target"),
    [("normal", "random", 0.85), ("normal", "easy", 0.6), ("hard", "normal", 0.6)],
)
def test_each_level_beats_the_one_below_at_two_seats(better, worse, target, games):
    rival = random_player if worse == "random" else bot_player(GAME, worse)
    wins = 0
    for game in range(games):
        players = [rival, rival]
        players[game % 2] = bot_player(GAME, better)
        wins += Table(seats=2, seed=f"strength-{game}").finish(players).winners == [game % 2]

    assert wins / games >= target


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_thief_s_level_does_not_tell_how_many_it_stole(level):
    table = Table().all_ready()

    counts = {len(move(table, table.thief, level, luck=luck).paintings) for luck in range(100)}

    assert counts == {1, 2, 3}
