"""A sum is written one way, and a rival is named."""

import re

import pytest

from games.masterpiece.pieces import dollars
from tests.harness.client import asked, ok


@pytest.mark.parametrize(
    ("amount", "written"),
    [
        (0, "$0"),
        (500_000, "$0.5M"),
        (10_000_000, "$10M"),
        (1_234_567, "$1.234567M"),
        (10**15, "$1,000,000,000M"),
    ],
)
def test_a_sum_is_written_in_millions_and_never_rounded(amount, written):
    assert dollars(amount) == written


@pytest.mark.ci
def test_a_tables_offers_hints_and_feed_write_sums_as_the_board_does_and_name_the_owner(api):
    players = api.seated(
        "masterpiece", hints=True, seed="words", options={"edition": "high-stakes"}
    )
    words, kinds = [], set()
    while not {"bid", "buy_from_player"} <= kinds:
        player, decision = asked(players)
        hint = ok(player.get("hint"))
        words += [hint["label"], *(offer["label"] for offer in decision["offers"])]
        kinds.add(hint["command"]["type"])
        ok(player.move(decision, hint["command"]))
    words += [event["text"] for event in player.events()]

    assert not [text for text in words if re.search(r"\d,\d{3}|\d{5}", text)]
    assert any(re.fullmatch(r"Bid \$[\d.]+M", text) for text in words)
    assert any(re.fullmatch(r"Buy .+ from Player \d for \$3\.5M", text) for text in words)
