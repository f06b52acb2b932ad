"""What every game's table has for a newcomer: explanations, a guide and itemised scores."""

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.legible import illegible
from tests.browser.sizes import sized
from tests.browser.tab import PHONE, asked_for, follow_hints
from tests.harness.client import HUMAN, play

pytestmark = pytest.mark.ci


@pytest.fixture
def me(api):
    players = api.seated("masterpiece", [HUMAN] * 2, hints=True, seed="teach")
    return follow_hints(players, asked_for("roll"))


def test_pointing_and_the_keyboard_s_focus_both_explain(tab, me):
    told = tab.visit(me).find(".explanation")

    tab.find(".space.inherit").hover()
    expect(told.locator("b")).to_have_text("Inherit")
    expect(told).to_be_in_viewport(ratio=1)

    tab.page.keyboard.press("Escape")
    expect(told).to_be_hidden()
    tab.find(".collection.own .hung").focus()
    expect(told).to_be_in_viewport(ratio=1)


def test_after_explain_a_tap_only_explains_and_arrow_keys_walk_the_board(tab, axe, me):
    told, painting = tab.find(".explanation"), tab.find(".collection.own .hung")
    sized(tab, PHONE).visit(me).button("Explain").click()

    painting.click()
    expect(told).to_be_in_viewport(ratio=1)
    expect(tab.find("dialog")).to_have_count(0)
    assert illegible(tab, axe) == []

    read = [told.inner_text()]
    for _ in range(8):
        tab.page.keyboard.press("ArrowRight")
        expect(told).to_be_in_viewport(ratio=1)
        read.append(told.inner_text())
    assert len(set(read)) == len(read)

    tab.button("Done").click()
    painting.click()
    expect_in_view(tab.find(".close-up .picture"))


def test_a_guide_that_is_skipped_stays_away_until_it_is_asked_for(tab, me):
    guide = tab.as_newcomer().visit(me).find(".guide")
    tab.button("I am ready").click()
    first = guide.locator("b").first.inner_text()

    tab.button("Skip the guide").click()
    expect(guide).to_have_count(0)
    tab.page.reload()
    expect_in_view(tab.question)
    expect(guide).to_have_count(0)

    tab.button("Rules").click()
    tab.button("Guide me again").click()
    expect_in_view(guide.get_by_text(first))


@pytest.mark.parametrize("game", ["masterpiece", "stolen-paintings", "gallerist"])
def test_the_final_scores_open_on_my_own_items(tab, api, axe, game):
    players = api.seated(game, [HUMAN] * 2, seed="teach")
    play(players)
    sheet = players[1].view()["scoresheets"][1]

    sized(tab, PHONE).visit(players[1])

    mine = tab.find(".scoresheets details[open]")
    expect(mine).to_contain_text("How my score adds up")
    items = [item["name"] for line in sheet["lines"] for item in line["items"]]
    expect(mine.locator(".item th")).to_contain_text(items)
    assert items
    expect_in_view(tab.find(".result .scores .total").first)
    assert illegible(tab, axe) == []
