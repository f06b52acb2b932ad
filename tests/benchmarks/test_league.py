"""The leagues still run. Nothing here depends on who wins."""

import re
import runpy
import shutil

import pytest
from click.testing import CliRunner

from benchmarks.league import Fixture, rivals_of
from benchmarks.league.__main__ import main
from benchmarks.league.masterpiece.fitting.__main__ import main as fit
from games.masterpiece import GAME
from games.masterpiece.strategy.weights import WEIGHTS
from tests.harness.processes import ROOT


def test_each_seed_is_played_from_every_seat_so_equals_get_exactly_a_fair_share():
    fixture = Fixture(GAME, GAME.options_type(), games=6, seed="fair")

    assert fixture.measure("normal", "normal", 3).win_rate == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nobody"], "'nobody' is no rival. Choose from normal, planner"),
        (["-s", "7"], "takes 2 to 6 seats"),
        (["-o", "edition=gilt"], "Bad option"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(words, cause):
    run = CliRunner().invoke(main, ["masterpiece", *words])

    assert run.exit_code == 2
    assert cause in run.output


@pytest.mark.ci
@pytest.mark.parametrize("rival", rivals_of(GAME), ids=lambda rival: rival.name)
def test_each_masterpiece_rival_plays_whole_games_and_gets_its_row(rival):
    words = ["masterpiece", rival.name, "--player", "easy", "-n", "2", "-s", "2"]

    run = CliRunner().invoke(main, words)

    assert run.exit_code == 0, run.output
    tuning = "held out" if rival.held_out else "yes"
    assert re.search(rf"^\| `{rival.name}` \| {tuning} \| [\d.]+% \(\d+–\d+\) \|", run.output, re.M)


def test_the_manual_says_of_each_masterpiece_rival_whether_it_was_held_out():
    manual = (ROOT / "docs" / "ai.md").read_text()

    for rival in rivals_of(GAME):
        assert f"| `{rival.name}` | {'held out' if rival.held_out else 'yes'} |" in manual


@pytest.mark.ci
@pytest.mark.skipif(not shutil.which("g++"), reason="the fitting needs g++")
def test_the_fitting_writes_networks_of_the_shape_that_hard_reads(tmp_path):
    def shapes(weights):
        return {key: [len(row.split()) for row in weights[key].splitlines()] for key in weights}

    run = CliRunner().invoke(fit, ["--scale", "0.001", "--to", str(tmp_path / "weights.py")])

    assert run.exit_code == 0, run.output
    assert shapes(runpy.run_path(str(tmp_path / "weights.py"))["WEIGHTS"]) == shapes(WEIGHTS)
