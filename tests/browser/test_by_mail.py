"""Slow tables: standing orders, and Stolen Paintings with no two people online together."""

import re
import time
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.sizes import at_both_sizes, sized
from tests.browser.tab import DESK, SMALL_PHONE, Tab, asked_for, follow_hints
from tests.harness.client import HUMAN, Visitor, ok
from tests.harness.tables import PERSON, creation
from tests.records.sitting import Sitting, store_log

pytestmark = pytest.mark.ci

DAY = 86_400
OWN_TIME = {"study": "own_time", "hourglass_seconds": 600}


def auction(api, **settings):
    """The seat that must bid first, and the other."""
    options = {"edition": "high-stakes"}
    players = api.seated(seats=[HUMAN] * 2, options=options, seed="mail", hints=True, **settings)

    def both_bid(view):
        return asked_for("bid")(view) and len(view["state"]["auction"]["bidders"]) == 2

    first = follow_hints(players, both_bid)
    return first, players[1 - first.seat]


def press(tab, name):
    expect_in_view(tab.button(name))
    tab.button(name).click()


@at_both_sizes
def test_a_limit_is_left_from_the_bid_panel_and_bids_until_it_is_reached(tab, api, size):
    me, rival = auction(api, decision_seconds=DAY)
    sized(tab, size).visit(me)
    expect_in_view(tab.find(".question .offer"))
    expect_in_view(tab.find(".aids > *:visible"))

    press(tab, "Leave a limit")
    for _ in range(4):
        tab.find("dialog").get_by_role("button", name="Raise by $0.5M").click()
    press(tab, "Bid for me up to $3M")

    expect_in_view(tab.find(".orders", has_text="Your secret limit: $3M"))
    ok(rival.move(rival.until_asked(), {"type": "bid", "amount": 2_000_000}))
    assert rival.until_asked()["offers"][1]["command"]["amount"] == 3_000_000
    tab.catch_up(me)
    expect_in_view(tab.find(".turn h2", has_text="Waiting for Player"))
    expect(tab.feed.locator("li", has_text="by order")).to_have_count(2)
    assert tab.moves == []

    press(tab, "Withdraw")
    expect_in_view(tab.button("Leave a limit"))
    ok(rival.move(command={"type": "bid", "amount": 3_000_000}))
    expect_in_view(tab.button("Bid $3.5M"))


def test_a_click_on_the_slider_s_track_sets_the_limit(tab, api):
    me, _ = auction(api)
    tab.visit(me)
    press(tab, "Leave a limit")
    slider = tab.find("dialog input")

    slider.click(position={"x": slider.bounding_box()["width"] - 2, "y": 14})

    most = me.view()["decision"]["offers"][1]["vary"]["max"]
    expect_in_view(tab.button(f"Bid for me up to ${most / 1e6:g}M"))


def test_a_limit_cannot_be_confirmed_once_its_auction_is_over(tab, api):
    rival, me = auction(api)
    tab.visit(me)
    press(tab, "Leave a limit")  # While the rival is asked.
    expect_in_view(tab.button("Bid for me up to $1M"))

    ok(rival.move(command={"type": "bid", "amount": 5_000_000}))
    tab.catch_up(me)
    expect_in_view(tab.button("Bid for me up to $1M"))  # It does not rise under the pointer.

    ok(me.move())

    expect_in_view(tab.find("dialog p", has_text="is over for you"))
    expect(tab.button(re.compile("Bid for me"))).to_have_count(0)


@at_both_sizes
def test_a_slow_table_suggests_orders_which_roll_and_can_be_turned_off(tab, api, size):
    players = api.seated(seed="mail", decision_seconds=DAY, hints=True)
    me = players[players[0].view()["waiting_for"][0]]
    sized(tab, size).visit(me)
    expect_in_view(tab.find(".orders", has_text="Answer for you when there is no choice?"))
    expect_in_view(tab.button("Roll the die"))

    press(tab, "Yes")

    expect(tab.feed.locator("li", has_text="by order").first).to_contain_text("rolls")
    press(tab, "Orders ✓")
    tab.field("Answer for me when there is no choice").click()
    me.until(lambda view: not view["orders"]["forced"])
    expect(tab.field("Answer for me when there is no choice")).not_to_be_checked()


def test_orders_are_not_suggested_at_a_quick_table_or_after_a_no(tab, api):
    tab.visit(api.seated(decision_seconds=300)[0])
    expect_in_view(tab.button("Orders"))
    expect(tab.find(".orders")).to_have_count(0)

    me = api.seated(decision_seconds=DAY)[0]
    press(tab.visit(me), "No")
    tab.page.reload()

    expect_in_view(tab.button("Orders"))
    expect(tab.find(".orders")).to_have_count(0)


def test_set_up_picks_own_time_for_a_long_clock_unless_the_player_has_chosen(tab, api):
    tab.open("#/new/stolen-paintings")
    study, clock = tab.field("Study").locator(":checked"), tab.field("Time for each move")
    for span, picked in (("1 hour", "Own time"), ("5 minutes", "Together"), ("1 day", "Own time")):
        clock.select_option(label=span)
        expect(study).to_have_text(picked)
    expect(tab.find("p[role=status]", has_text="in their own time")).to_be_visible()
    tab.button("Start the game").click()
    assert tab.visitor(api).table()["options"]["study"] == "own_time"

    tab.open("#/new/stolen-paintings")
    tab.field("Study").select_option(label="Own time")
    tab.field("Study").select_option(label="Together")
    clock.select_option(label="3 days")
    tab.button("Start the game").click()
    assert tab.visitor(api).table()["options"]["study"] == "together"


@contextmanager
def online(tab, player):
    """One browser stands for everyone's, so no two people can be online at once."""
    yield tab.visit(player)
    tab.page.evaluate("localStorage.clear()")
    tab.page.goto("about:blank")


def pick(tab, places):
    for place in places:
        tab.find(".exhibit[aria-pressed]").nth(place).click()


def look(tab, view):
    wall = tab.find(".exhibition .hanging .picture")
    expect_in_view(tab.find(".closed p", has_text="One look, for 10 minutes"))
    expect(wall).to_have_count(0)
    press(tab, "Look at the exhibition")
    expect(wall).to_have_count(24)
    expect_in_view(wall)
    expect_in_view(tab.find(".hourglass"))
    press(tab, "Ready")
    expect_in_view(tab.find(".closed p"))
    expect(wall).to_have_count(0)


def steal(tab, view):
    pick(tab, [0])
    tab.answer(lambda: press(tab, "Steal"))
    press(tab, "Fill the rest by chance")
    tab.answer(lambda: press(tab, "Show the row"))


def mark(tab, view):
    expect_in_view(tab.find(".auction .row .exhibit"))
    pick(tab, [0, 1])
    tab.answer(lambda: press(tab, "Mark"))


def review(tab, view):
    expect_in_view(tab.find(".reveal .row .exhibit"))
    tab.answer(lambda: press(tab, "Ready"))


@pytest.mark.parametrize(("size", "seats"), [(DESK, 2), (SMALL_PHONE, 3)])
def test_stolen_paintings_is_played_with_no_two_people_online_together(tab, api, size, seats):
    players = api.seated(
        "stolen-paintings", [HUMAN] * seats, options=OWN_TIME, decision_seconds=DAY
    )
    visits = {"look": look, "steal": steal, "mark": mark, "review": review}
    sized(tab, size)

    while (view := players[0].view())["status"] == "playing":
        player = players[view["waiting_for"][0]]
        view = player.view()
        with online(tab, player):
            visits[view["decision"]["kind"]](tab, view)

    assert len(view["state"]["sheet"]) == seats
    assert {event["by"] for event in players[0].events()} == {"host", "player"}
    expect_in_view(tab.visit(players[0]).find(".result h2"))


def test_the_page_closes_each_detective_s_eyes_at_their_own_deadline(
    chromium, service, shared_redis, api
):
    """A rival's hourglass, which was turned 400 seconds earlier, comes first in `deadlines`."""
    new = creation("stolen-paintings", [PERSON] * 3, options=OWN_TIME, decision_seconds=DAY)
    sitting = Sitting(new, round(time.time() - 400) * 1000).seat_all().move()
    store_log(shared_redis, sitting.table.id, sitting.log())
    (seat,) = (ask.seat for ask in sitting.table.clocks.waiting if ask.kind == "look")
    me = Visitor(api, sitting.table.id, sitting.tokens[seat], seat)
    ok(me.move())
    tab = Tab(chromium).begin(service.url)  # Its own, since a clock that is set stays set.
    tab.expect_failed_requests()
    tab.page.clock.install(time=datetime.now(UTC))
    wall = tab.visit(me).find(".hanging .picture")
    expect(wall).to_have_count(24)
    tab.cut_off()
    expect(tab.find(".offline")).to_contain_text("Offline")

    tab.page.clock.fast_forward(300_000)
    expect_in_view(wall)
    tab.page.clock.fast_forward(305_000)

    expect_in_view(tab.find(".closed p"))
    expect(wall).to_have_count(0)
    assert me.view()["state"]["grid"], "The service had not yet taken it back."
    tab.page.context.close()
    assert tab.errors == []


@at_both_sizes
def test_whoever_missed_the_reveal_finds_it_in_the_next_round(tab, shared_redis, api, size):
    new = creation("stolen-paintings", [PERSON] * 2, options=OWN_TIME, decision_seconds=DAY)
    sitting = Sitting(new, round(time.time() - 3600) * 1000).seat_all().play(5).ring("timer")
    store_log(shared_redis, sitting.table.id, sitting.log())
    seat = sitting.table.clocks.waiting[0].seat

    sized(tab, size).visit(Visitor(api, sitting.table.id, sitting.tokens[seat], seat))

    expect_in_view(tab.find(".news", has_text="Points:"))
    expect_in_view(tab.button("Look at the exhibition"))
    tab.find(".past summary", has_text="round 1").click()
    row = tab.find(".past .row")
    row.evaluate("(node) => node.scrollIntoView({block: 'start'})")
    expect(row.locator(".picture")).to_have_count(8)
    expect_in_view(row.locator(".markers:not(:empty)"))
