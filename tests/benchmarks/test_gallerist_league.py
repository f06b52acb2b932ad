"""The Gallerist's rivals play whole games, and its tuner follows the strategy's true slopes."""

import pytest
from click.testing import CliRunner

from benchmarks.league.gallerist import RIVALS, habits
from benchmarks.league.gallerist.slopes import slopes, variable
from games.gallerist import GAME
from games.gallerist.bot.tuning import TUNING
from games.gallerist.pieces import GalleristOptions
from games.match import Match, random_player
from provenance.entrants import load_player


def test_a_traced_number_knows_its_slopes():
    x, y = variable(3.0, 0), variable(4.0, 1)

    number = sum([2 * x * y, (1 - x) ** 2, -y / 2, max(x, 1), x / y]) - 0 * x

    assert number == 29.75
    assert slopes(number) == pytest.approx({0: 8 + 4 + 1 + 1 / 4, 1: 6 - 1 / 2 - 3 / 16})


@pytest.mark.ci
@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.name)
def test_each_rival_beats_random_play_in_a_short_game(rival):
    match = Match(GAME, GalleristOptions(round_limit=6), 2, None, "test")

    assert match.finish([load_player(GAME, rival.player), random_player]).winners == [0]


@pytest.mark.ci
def test_a_round_of_tuning_moves_the_prices_and_the_weights_but_keeps_the_floors():
    from benchmarks.league.gallerist.tune import FLOORS, Tuner  # Only this test needs numpy.

    tuner = Tuner(TUNING)

    tuner.round(8, "test", step=1)

    assert tuner.tuning.tastes != TUNING.tastes and tuner.tuning.weights != TUNING.weights
    assert all(getattr(tuner.tuning.aims, name) >= floor for name, floor in FLOORS.items())


def test_the_habits_table_has_a_row_for_each_rival():
    done = CliRunner().invoke(habits.main, ["normal", "easy", "merchant", "-n2"])

    _, _, easy, merchant = done.output.splitlines()
    assert easy.startswith("| `easy` | 100% (34–100) | +") and merchant.startswith("| `merchant` |")
