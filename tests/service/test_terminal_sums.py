"""The terminal writes and reads sums as the game does, and plays in one's own time."""

import io

import pytest

from games.masterpiece import GAME
from games.model import Result, ScoreStep
from service.cli.choosing import choose
from service.cli.scoresheet import score_sheet
from tests.service.test_play import play

RANGE = {"kind": "number", "field": "amount", "min": 1_000_000, "max": 15_000_000, "step": 500_000}
BID = {"label": "Bid", "command": {"type": "bid", "amount": 1_000_000}, "vary": RANGE}


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ("", 1_000_000),
        ("$3.5M", 3_500_000),
        ("3.5m", 3_500_000),
        ("10", 10_000_000),
        ("2,500,000", 2_500_000),
        ("3.2\nM\n16\n2", 2_000_000),
    ],
)
def test_a_bid_is_asked_for_and_read_in_the_game_s_words(monkeypatch, capsys, typed, amount):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{typed}\n"))

    command = choose({"prompt": "Bid?", "deadline": None, "offers": [BID]}, str, GAME.amount)

    assert command["amount"] == amount
    assert "amount ($1M to $15M, in steps of $0.5M) [$1M]" in capsys.readouterr().out


def test_the_score_sheet_is_in_the_game_s_words():
    result = Result([3_500_000], [0], [ScoreStep("Cash", [3_500_000])])

    assert score_sheet(result, ["Ada"], GAME.amount)[1:] == ["Cash   $3.5M", "Total  $3.5M"]


@pytest.mark.ci
def test_masterpiece_prints_no_sum_in_thousands(service):
    assert ",000" not in play(service, "masterpiece")


def test_stolen_paintings_is_played_in_one_s_own_time(service):
    shown = play(service, "stolen-paintings", "--option", "study=own_time")

    before, asked, after = shown.partition("1. Look at the exhibition")
    assert asked and "The exhibition:" not in before.rpartition("Round ")[2]
    assert "on show for 45 seconds" in before
    assert "The exhibition:" in after.partition("Memorise the exhibition")[0]
