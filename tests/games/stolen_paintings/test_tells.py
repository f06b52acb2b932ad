"""No rule that ignores the wall finds an AI thief's paintings more often than chance."""

from collections import Counter
from math import sqrt
from random import Random

import pytest
from msgspec import structs

from benchmarks.league.stolen_paintings.rivals import forger
from decks import Library
from games.chance import Chance
from games.match import bot_player
from games.model import LEVELS
from games.stolen_paintings import GAME
from games.stolen_paintings.commands import Mark
from games.stolen_paintings.memory import likeness, nearest
from games.stolen_paintings.rows import row_for
from tests.games.stolen_paintings.table import Table

SALON = Library(()).deck("salon")
LABELS = {painting.id: painting for painting in SALON.paintings}
COMMON = Counter(look for painting in SALON.paintings for look in painting.looks)
CHANCE = 3 / 8

# Each scores a painting from the row and the paintings of earlier rounds. The top three are marked.
RULES = {
    "like the row": lambda one, row, past: sum(likeness(one, other) for other in row),
    "has a double": lambda one, row, past: nearest(one, row),
    "common looks": lambda one, row, past: sum(COMMON[look] for look in one.looks),
    "of a pair": lambda one, row, past: len(one.looks),
    "place": lambda one, row, past: row.index(one),
    "middle": lambda one, row, past: -abs(row.index(one) - 3.5),
    "id": lambda one, row, past: sorted(other.id for other in row).index(one.id),
    "like earlier rounds": lambda one, row, past: sum(past[look] for look in one.looks),
}


def thefts(thief, games, lineup):
    """Each round's row, its right places, and the looks seen in earlier rounds."""
    for game in range(games):
        table, past = Table(3, f"tells-{game}", SALON, lineup=lineup), Counter()
        while table.state.result is None:
            question = GAME.decisions(table.state)[0]
            if question.kind in ("steal", "arrange"):
                table.play(question.seat, table.ask(question, thief))
            elif question.kind == "mark":
                played = table.state.round
                yield [LABELS[one] for one in played.row], played.right, past
                past.update(look for one in played.grid for look in LABELS[one].looks)
                for seat in table.detectives:  # Sharp in some games, so that `hard` steals 1.
                    table.play(seat, Mark(list(played.right) if game % 3 else [1]))
            else:
                table.all_ready()


def tells(thief, games, lineup="replacements"):
    """The rules that differ from chance, for any count or for all, by over 3.5 standard errors.

    Doing worse is a tell too: the opposite rule then does better.
    """
    rng, found, hidden = Random("ties"), Counter(), Counter()
    for row, right, past in thefts(thief, games, lineup):
        for name, rule in RULES.items():
            ranked = sorted(range(8), key=lambda at: (rule(row[at], row, past), rng.random()))
            for key in ((name, len(right)), (name, "all")):
                found[key] += sum(at + 1 in right for at in ranked[-3:])
                hidden[key] += len(right)
    return {
        key: found[key] / count
        for key, count in hidden.items()
        if abs(found[key] - CHANCE * count) > 3.5 * sqrt(count * CHANCE * (1 - CHANCE))
    }


@pytest.mark.parametrize(
    "games", [pytest.param(80, marks=pytest.mark.ci), pytest.param(2000, marks=pytest.mark.soak)]
)
@pytest.mark.parametrize("lineup", ["replacements", "stolen"])
@pytest.mark.parametrize("level", LEVELS)
def test_no_rule_that_ignores_the_wall_differs_from_chance(level, lineup, games):
    assert tells(bot_player(GAME, level), games, lineup) == {}


@pytest.mark.ci
def test_those_rules_catch_a_thief_who_hides_the_new_painting_among_its_look_alikes():
    assert tells(forger, 80)["like the row", 1] > 0.5


@pytest.mark.parametrize("seed", range(5))
def test_each_painting_of_a_row_would_have_led_to_the_same_row(seed):
    wall = Random(seed).sample(SALON.paintings, 24)
    row = row_for(wall, [wall[0].id], Random(seed))

    assert wall[0].id in row and len(set(row)) == 8
    assert all(row_for(wall[::-1], [one], Random(seed)) == row for one in row)


@pytest.mark.parametrize("lineup", ["replacements", "stolen"])
@pytest.mark.parametrize("level", LEVELS)
def test_what_is_stolen_does_not_depend_on_the_looks(level, lineup):
    table = Table(deck=SALON, lineup=lineup).all_ready()
    sight = GAME.sight(table.state, table.thief, "steal")
    plain = tuple(structs.replace(one, looks=()) for one in sight.state.paintings)
    blind = structs.replace(sight, state=structs.replace(sight.state, paintings=plain))

    for luck in "abcde":
        assert GAME.bot(sight, [], level, Chance(luck)) == GAME.bot(blind, [], level, Chance(luck))
