"""What the turn panel must keep in view, however little room it has."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view, in_view
from tests.browser.tab import DESK, LAPTOP, SMALL_PHONE, asked_for, follow_hints
from tests.harness.client import HUMAN, ok

pytestmark = pytest.mark.ci

ON_ITS_SIDE = {"width": 740, "height": 360}


def buying_from_a_rival(api):
    """Six players hoard paintings, until one of them may buy any of sixteen."""
    players = api.seated("masterpiece", [HUMAN] * 6, hints=True, seed="b")
    view = players[0].view()
    while True:
        player = players[view["waiting_for"][0]]
        view = player.view()
        kind, offers = view["decision"]["kind"], view["decision"]["offers"]
        if kind == "buy_from_player":
            return players, player
        outbid = kind == "bid" and view["state"]["auction"]["high_bidder"] is not None
        offer = offers[0 if outbid or kind in ("sell_to_bank", "collect") else -1]
        view = ok(player.move(view["decision"], offer["command"]))["view"]


def test_a_long_list_says_what_it_hides_and_leaves_the_way_to_decline_in_view(tab, api):
    _, me = buying_from_a_rival(api)
    offers, more = tab.visit(me).find(".offer-list .offer"), tab.find(".more")

    for size in (SMALL_PHONE, ON_ITS_SIDE, LAPTOP, DESK):
        tab.page.set_viewport_size(size)
        expect_in_view(offers.first)
        expect_in_view(tab.find(".more, .offer:text-is('Buy nothing')"))
        hidden = sum(not in_view(offer) for offer in offers.all())
        # One that lacks only its last few pixels is not counted.
        expect(more).to_have_text(re.compile(f"^({hidden}|{hidden - 1}) more ↓$"))

        while more.inner_text().endswith("↓"):
            more.click()
            tab.page.evaluate("new Promise(requestAnimationFrame)")
        expect(offers.last).to_be_in_viewport(ratio=0.9)
        expect_in_view(tab.button("Buy nothing"))
        more.click()


def test_a_phone_tells_of_a_lost_painting_until_my_next_move(tab, api):
    players, buyer = buying_from_a_rival(api)
    decision = buyer.view()["decision"]
    ok(buyer.move(decision, decision["offers"][-1]["command"]))
    sale = next(e for e in reversed(buyer.events()) if e["data"]["type"] == "painting_bought")
    me = players[sale["data"]["seller"]]
    told = tab.find(".news").get_by_text(sale["text"])
    tab.page.set_viewport_size(SMALL_PHONE)
    tab.visit(me)
    expect_in_view(told)

    follow_hints(players, lambda view: view["seat"] == me.seat)
    tab.catch_up(me)
    expect_in_view(told)
    tab.answer(tab.find(".question .offer").last.click)
    expect(told).to_have_count(0)


def test_whoever_is_to_roll_is_told_of_a_rival_s_turn_in_which_they_had_no_part(tab, api):
    players = api.seated("masterpiece", [HUMAN] * 2, hints=True, seed="b")

    def after_a_collection(view):
        *_, before, _ = players[0].events()
        return view["decision"]["kind"] == "roll" and before["data"]["type"] == "cash_collected"

    me = follow_hints(players, after_a_collection)
    tab.page.set_viewport_size(SMALL_PHONE)

    tab.visit(me)

    expect_in_view(tab.find(".news").get_by_text(me.events()[-2]["text"]))


def test_the_slider_keeps_its_room_when_one_sum_is_left_so_pass_does_not_move_under_plus(tab, api):
    def one_sum_left(view):
        vary = view["decision"]["offers"][-1].get("vary")
        return vary and vary["min"] == vary["max"]

    me = follow_hints(api.seated("masterpiece", [HUMAN] * 2, hints=True, seed="b"), one_sum_left)
    tab.page.set_viewport_size(SMALL_PHONE)

    tab.visit(me)

    for control in (tab.button("Pass"), tab.find(".stepper")):
        expect_in_view(control)
    expect(tab.find(".stepper [aria-disabled=true]")).to_have_count(2)


def test_a_hint_covers_no_bid_and_names_its_sum_as_the_button_does(tab, api):
    players = api.seated("masterpiece", [HUMAN] * 6, hints=True, seed="a")
    tab.page.set_viewport_size(SMALL_PHONE)
    tab.visit(follow_hints(players, asked_for("bid")))
    expect_in_view(tab.find(".bids"))

    tab.button("Hint").click()

    expect(tab.find(".hint .move")).to_have_text(re.compile(r"^Hint: Bid \$[\d.]+M$"))
    expect_in_view(tab.find(".hint, .bids, .question .offer"))


def test_only_the_thief_is_offered_a_hint(tab, api):
    players = api.seated("stolen-paintings", hints=True, options={"hourglass_seconds": 600})

    for kind, offered in [("study", 0), ("steal", 1), ("arrange", 1), ("mark", 0)]:
        me = follow_hints(players, asked_for(kind))
        tab.clear()
        tab.visit(me).find(f"[data-decision='{me.view()['decision']['id']}']").wait_for()
        expect(tab.button("Hint")).to_have_count(offered)
