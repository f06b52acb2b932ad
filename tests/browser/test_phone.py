"""On a phone the turn panel covers part of a tall board, and the two must work together."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view, expect_out_of_view, in_view
from tests.browser.tab import LAPTOP, PHONE, TO_THE_BOTTOM, asked_for, follow_hints
from tests.harness.client import HUMAN, asked, ok, play

pytestmark = pytest.mark.ci


@pytest.fixture
def phone(tab):
    tab.page.set_viewport_size(PHONE)
    return tab


def in_sight(tab, *selectors):
    for selector in selectors:
        expect_in_view(tab.find(selector))


def test_the_gallerist_turns_to_each_location_and_at_last_to_the_scores(phone, api):
    (me,) = api.seated("gallerist", [HUMAN], seed="phone", options={"round_limit": 5})
    phone.visit(me)

    def choose(offer):
        phone.answer(phone.button(re.compile(f"^{offer}")).click)

    choose("Start at the Artists Colony")
    for place, name in [("market", "International Market"), ("sales_office", "Sales Office")]:
        expect_out_of_view(phone.find(f".{place} .inside"))
        choose(f"Go to the {name}")
        in_sight(phone, f".location.{place}")
        choose("Take no action")

    phone.find(".signposts button", has_text="You").click()
    in_sight(phone, f".gallery[data-seat='{me.seat}'] .owner", ".signposts")
    ok(me.post("messages", {"text": "An update that asks nothing new."}))
    phone.catch_up(me)
    in_sight(phone, f".gallery[data-seat='{me.seat}'] .owner")

    play([me])
    phone.catch_up(me)
    in_sight(phone, ".result > h2", ".result .ranks", ".result .scores")


def test_the_whole_wall_and_the_whole_row_are_in_sight_when_they_are_asked_about(phone, api):
    options = {"hourglass_seconds": 600}
    players = api.seated("stolen-paintings", [HUMAN] * 8, hints=True, options=options)
    thief = players[0].view()["state"]["thief"]
    me = players[thief - 1]
    phone.visit(me).page.evaluate(TO_THE_BOTTOM)

    follow_hints(players, asked_for("mark"))
    phone.catch_up(me)
    in_sight(phone, ".row")

    follow_hints(players, asked_for("review"))
    phone.catch_up(me)
    phone.page.evaluate(TO_THE_BOTTOM)
    follow_hints(players, asked_for("study"))
    phone.catch_up(me)
    in_sight(phone, ".hanging", ".hourglass")


def test_talk_is_counted_and_raised_over_the_board(phone, api):
    me, other = api.seated("gallerist")
    ok(other.post("messages", {"text": "Said before I came."}))
    phone.visit(me).find(".signposts .you").click()  # A pane that leaves no room for the feed.
    ok(me.post("messages", {"text": "My own."}))
    ok(other.post("messages", {"text": "That one is a forgery."}))

    # Playwright's own click would first scroll the button out of the page's scroll padding.
    expect_in_view(phone.button("Talk 1 new"))
    phone.button("Talk 1 new").dispatch_event("click")
    expect(phone.find(".talk").last).to_be_in_viewport()
    in_sight(phone, ".say", ".turn")
    phone.button("Hide talk").dispatch_event("click")
    expect(phone.button("Talk")).to_be_visible()
    in_sight(phone, ".own .owner")


def test_a_hint_and_a_refusal_are_in_sight_from_the_end_of_a_long_list(phone, api):
    players = api.seated("gallerist", hints=True, seed="long")
    me = follow_hints(players, lambda view: len(view["decision"]["offers"]) > 7)
    illegal = {"decision": me.view()["decision"]["id"], "command": {"type": "finish_turn"}}
    phone.visit(me).intercept("**/commands", lambda route: route.continue_(post_data=illegal))
    phone.field("confirm each turn").uncheck()
    for folded in phone.find("details:not([open]) summary").element_handles():
        folded.click()

    phone.find(".offer-list .offer").last.click()
    in_sight(phone, ".refusal")
    assert phone.find(".offer-list").evaluate("list => list.scrollTop") > 100
    phone.button("Hint").click()
    in_sight(phone, ".hint")


def test_tab_within_the_turn_panel_leaves_the_board_where_it_is(phone, api):
    me, _ = asked(api.seated("gallerist"))
    phone.visit(me).button("Stop").focus()

    for _ in range(3):
        phone.page.keyboard.press("Tab")

    expect(phone.find(".offer:focus")).to_have_count(1)
    assert phone.page.evaluate("scrollY") == 0


def test_the_offline_notice_covers_neither_the_tabs_nor_the_scores(phone, api):
    me, _ = asked(api.seated("gallerist"))
    phone.expect_failed_requests()
    phone.visit(me).find(".signposts .to-town").click()

    phone.cut_off()

    in_sight(phone, ".offline p", ".signposts button", ".purses li", ".running-score")
    phone.page.set_viewport_size(LAPTOP)
    phone.page.evaluate("scrollTo(0, 0)")
    in_sight(phone, ".offline p", ".calendar", ".purses li", ".running-score")


@pytest.mark.parametrize("looked_away", [False, True], ids=["watching", "looked away"])
def test_the_page_scrolls_again_when_previews_make_the_dock_taller(phone, api, looked_away):
    def can_only_buy(view):
        types = [offer["command"]["type"] for offer in view["decision"]["offers"]]
        return types == ["skip_action", "buy_work"]

    players = api.seated("gallerist", [HUMAN], seed="board", hints=True)
    me, waiting = follow_hints(players, can_only_buy), []
    phone.intercept("**/previews", lambda route: waiting.append(route))
    phone.visit(me)
    dock, colony = phone.find(".turn"), ".location.artists_colony"
    in_sight(phone, colony)
    if looked_away:
        phone.page.evaluate(TO_THE_BOTTOM)
    height = dock.bounding_box()["height"]

    phone.page.unroute("**/previews")

    expect(phone.find(".offer .outcome")).to_have_count(1)
    assert dock.bounding_box()["height"] > height + 10
    phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert in_view(phone.find(colony)) != looked_away
