"""A game from an installed package has no folder in the page, and is played on the plain board."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_whole_games import check_the_end_and_scrub, start
from tests.harness.client import Api
from tests.plugins.installing import ID, part_with, place_example

pytestmark = pytest.mark.ci


def test_it_is_played_to_its_end_and_replayed(new_tab, own_redis, tmp_path):
    site = place_example(tmp_path)
    with part_with(site, "serve", redis_url=own_redis.redis_url) as served, Api(served.url) as api:
        tab = new_tab(served.url).open()
        expect(tab.page.get_by_text("Sealed Lots").first).to_be_visible()
        player = start(tab, api, ID, 3)
        expect(tab.find(".plain-board")).to_be_in_viewport()
        expect(tab.page.get_by_text("What do you bid for lot 1").first).to_be_in_viewport()

        while tab.asked():
            tab.answer(tab.find(".question .offer").last.click)

        own = [bid["coins"] for bid in player.facts("bid_placed") if bid["seat"] == player.seat]
        assert own == [1, 1, 1]
        check_the_end_and_scrub(tab, player)
        tab.page.goto("about:blank")
