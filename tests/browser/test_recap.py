"""After an absence, a player is told what has happened since their last move."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.sizes import sized
from tests.browser.tab import DESK, PHONE, SMALL_PHONE
from tests.browser.test_access import GRAVE
from tests.harness.client import HUMAN, asked, ok

pytestmark = pytest.mark.ci

HIDE = """(hidden) => {
    if (hidden) Object.defineProperty(document, "hidden", {value: true, configurable: true});
    else delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""


def after_my_turn(api):
    """Gives the player who went first and is no longer asked, and everybody."""
    players = api.seated(seats=[HUMAN] * 3, seed="away")
    me, _ = asked(players)
    while asked(players)[0] is me:
        ok(me.move())
    return me, players


def rivals_play(players, me):
    """Until I am asked. Gives the first sentence of each move."""
    rng, moves = Random(3), []
    while (turn := asked(players))[0] is not me:
        rival, decision = turn
        made = ok(rival.move(decision, rng.choice(decision["offers"])["command"]))
        moves.append(made["events"][0]["text"])
    assert len(moves) > 1
    return moves


def expect_told(tab, moves):
    expect_in_view(tab.find(".recap-head", has_text="Since your last move"))
    expect_in_view(tab.find(".question .offer").first)
    tab.button(f"See {len(moves)} moves").click()
    lines = tab.find("dialog li")
    expect(lines).to_contain_text(moves)
    expect_in_view(lines)
    tab.button("Close").click()


@pytest.mark.parametrize("size", [DESK, PHONE, SMALL_PHONE], ids=["desk", "phone", "small"])
def test_after_a_reload_it_tells_the_rivals_moves_until_my_next(tab, api, axe, size):
    me, players = after_my_turn(api)
    sized(tab, size).visit(me).open()
    moves = rivals_play(players, me)

    tab.visit(me).page.reload()

    expect_told(tab, moves)
    if size is not SMALL_PHONE:
        expect_in_view(tab.find(".recap .chief"))
    if size is DESK:
        expect_in_view(tab.find("[data-watch][data-changed]").first)
        tab.page.evaluate(axe)
        assert tab.page.evaluate(GRAVE) == []
    expect(tab.find(".banner")).to_have_count(0)
    tab.answer(tab.find(".question .offer").first.click)
    expect(tab.find(".recap")).to_have_count(0)


def test_whoever_watched_it_all_is_told_nothing(tab, api):
    me, players = after_my_turn(api)
    tab.visit(me)

    rivals_play(players, me)

    tab.catch_up(me)
    expect(tab.find(".recap")).to_have_count(0)


def test_it_comes_after_a_hidden_tab_and_can_be_put_away(tab, api):
    me, players = after_my_turn(api)
    tab.visit(me).page.evaluate(HIDE, True)
    moves = rivals_play(players, me)
    tab.catch_up(me)

    tab.page.evaluate(HIDE, False)

    expect_told(tab, moves)
    tab.button("Put this away").click()
    expect(tab.find(".recap")).to_have_count(0)


def test_it_comes_after_a_cut_connection_in_place_of_staging(tab, api):
    me, players = after_my_turn(api)
    tab.visit(me).cut_off()
    expect_in_view(tab.page.get_by_text("Offline. Reconnecting"))
    moves = rivals_play(players, me)

    tab.reconnect()

    expect_told(tab, moves)
    expect(tab.find(".banner")).to_have_count(0)


def test_a_move_made_offline_is_said_to_wait_and_then_goes(tab, api):
    me, _ = asked(api.seated())
    tab.visit(me).cut_off()
    expect_in_view(tab.page.get_by_text("Offline. Reconnecting"))

    tab.button("Roll the die").click()
    expect_in_view(tab.page.get_by_text("Still trying to send your move"))
    tab.reconnect()

    expect_in_view(tab.feed.locator("li", has_text="and lands on"))
    assert len(me.facts("die_rolled")) == 1
