"""Each game by clicks, past 300 events or to its end, with nothing that matters out of view."""

from random import Random

import pytest

from tests.browser.in_view import expect_in_view
from tests.browser.playing import Evening
from tests.browser.tab import DESK, SMALL_PHONE
from tests.harness.client import HUMAN

pytestmark = pytest.mark.ci


@pytest.fixture(params=[DESK, SMALL_PHONE], ids=["desk", "phone"])
def evening(request, tab, api):
    def begin(game, seats, **options):
        players = api.seated(game, [HUMAN] * seats, hints=True, seed="evening", options=options)
        tab.page.set_viewport_size(request.param)
        return Evening(tab, players, Random(1))

    return begin


def test_masterpiece(evening, tab):
    game = evening("masterpiece", 4)

    view = game.play()

    assert view["version"] > 300 and game.declines > 10 and game.trades > 3
    expect_in_view(tab.find(".result .winner"))


def test_stolen_paintings(evening, tab):
    game = evening("stolen-paintings", 4, hourglass_seconds=600)

    game.play()

    assert game.moves > 10
    expect_in_view(tab.find(".result .winner"))


def test_the_gallerist(evening):
    game = evening("gallerist", 2)

    view = game.play(events=300)

    assert view["version"] > 300 and game.declines > 10
