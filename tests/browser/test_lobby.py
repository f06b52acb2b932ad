"""The lobby: which table awaits me, what it says with the service away, and forgetting."""

import re
import time
from email.utils import formatdate

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.sizes import at_both_sizes, sized
from tests.harness.client import HUMAN, asked, ok, play

pytestmark = pytest.mark.ci

REMEMBER = """(tables) => tables.forEach((table, age) => localStorage.setItem(
    `provenance.table.${table.id}`, JSON.stringify({...table, since: Date.now() - 1000 * age})))"""


def lobby_with(tab, *visitors):
    """The lobby of a browser that holds these seats and hosts' keys, newest first."""
    tables = [
        {
            "id": one.id,
            "game": one.spectator.table()["game"],
            "host" if one.seat is None else "token": one.token,
        }
        for one in visitors
    ]
    tab.open("#/none").page.evaluate(REMEMBER, tables)
    return tab.open("#/")


def card(tab, visitor):
    return tab.find(f".my-tables li:has(a[href$='{visitor.id}'])")


@at_both_sizes
def test_the_tables_that_await_me_come_first_however_old_they_are(tab, api, size):
    newer = [api.open().join("Ada") for _ in range(9)]
    unhurried, _ = asked(api.seated())
    hurried, _ = asked(api.seated("gallerist", decision_seconds=3600))
    lent, _ = asked(api.seated(ai_delay_seconds=600))
    lent.autopilot("easy")

    lobby_with(sized(tab, size), lent, *newer, unhurried, hurried)

    expect(tab.page).to_have_title("(2) Your turn · Provenance")
    links = tab.find(".my-tables a")
    expect(links.nth(0)).to_contain_text(re.compile(r"Gallerist.*Your turn (60|5\d):\d\d left"))
    expect(links.nth(1)).to_contain_text(re.compile("Masterpiece.*Your turn"))
    expect(card(tab, lent)).to_contain_text("Autopilot")
    expect_in_view(tab.find(".awaits a"))
    box = links.first.bounding_box()
    assert box["width"] > 240 and box["height"] > 60
    assert box["y"] < tab.find(".cover").first.bounding_box()["y"]
    tab.button("Show more").first.click()
    expect(links).to_have_count(12)
    links.first.click(position={"x": box["width"] - 5, "y": box["height"] - 5})
    assert tab.visitor(api).id == hurried.id


def test_a_deadline_goes_by_the_service_s_clock(tab, api):
    def half_an_hour_ahead(route):
        reply = route.fetch()
        date = formatdate(time.time() + 1800, usegmt=True)
        route.fulfill(response=reply, headers=reply.headers | {"date": date})

    me, _ = asked(api.seated(decision_seconds=3600))
    tab.intercept("**/view", half_an_hour_ahead)

    expect(card(lobby_with(tab, me), me).get_by_role("timer")).to_have_text(re.compile(r"^2\d:"))


def test_a_lobby_out_of_sight_counts_a_turn_that_comes(tab, api):
    players = api.seated("gallerist")
    mover, _ = asked(players)
    me = players[1 - mover.seat]
    tab.expect_failed_requests()  # And so the next test gets a page that is in sight.
    expect(card(lobby_with(tab, me), me)).to_contain_text("In play")
    expect(tab.page).to_have_title("Provenance")

    ok(mover.move())
    tab.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
    }""")

    expect(tab.page).to_have_title("(1) Your turn · Provenance")


@at_both_sizes
def test_with_the_service_away_the_lobby_says_so_and_claims_nothing(tab, api, size):
    listed = api.open(listed=True)
    expect(sized(tab, size).open("#/none").find("h1")).to_have_text("Nothing hangs here")
    tab.cut_off()

    warning = tab.open("#/").page.get_by_text("The service cannot be reached")
    expect_in_view(warning)
    expect(tab.page).to_have_title(re.compile("^Offline"))
    tab.page.get_by_text("cannot be listed until").scroll_into_view_if_needed()
    expect_in_view(warning)
    expect(tab.find("main")).not_to_contain_text("has a free seat")

    tab.reconnect()
    expect(tab.find(f".tables a[href$='{listed.id}']").first).to_be_visible()
    expect(tab.find(".cover img").first).to_be_visible()
    expect(warning).to_have_count(0)


@at_both_sizes
def test_a_finished_game_leads_to_its_table_and_its_replay_leads_back(tab, api, size):
    players = api.seated("stolen-paintings", options={"hourglass_seconds": 600})
    play(players)

    mine = card(lobby_with(sized(tab, size), players[0]), players[0])
    expect(mine).to_contain_text("win")
    mine.get_by_role("link").click()
    tab.link("Watch the replay").click()
    expect_in_view(tab.link("Back to the table"))
    tab.link("Back to the table").click()

    expect_in_view(tab.button("Play again"))


@at_both_sizes
def test_forgetting_an_open_table_frees_my_seat_or_closes_it_if_it_is_mine_alone(tab, api, size):
    guest, host = api.open(seats=[HUMAN] * 3).join("Ada"), api.open()
    lobby_with(sized(tab, size), guest, host)

    for visitor, warning in [(guest, "Your seat will be free"), (host, "will be closed")]:
        card(tab, visitor).get_by_role("button").click()
        expect_in_view(tab.find("dialog").get_by_text(warning))
        tab.button("Forget it").click()
        expect(card(tab, visitor)).to_have_count(0)

    left = guest.spectator.table()
    assert left["status"] == "open" and not any(seat["taken"] for seat in left["seats"])
    assert host.table()["status"] == "aborted"


def test_a_table_whose_host_freed_my_seat_still_shows_where_it_stands(tab, api):
    host = api.open()
    me = host.join("Ada")
    ok(host.send("DELETE", "seats/0"))
    tab.expect_failed_requests()

    lobby_with(tab, me)

    expect(card(tab, me)).to_contain_text("Waiting for players")
