"""After the game: talk, and one rematch for all."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view, in_view
from tests.browser.people import faults, press, signed_in, text
from tests.browser.sizes import at_both_sizes, sized
from tests.browser.tab import SMALL_PHONE
from tests.harness.client import HUMAN, ok, play
from tests.harness.players import Account

pytestmark = pytest.mark.ci


def raise_talk(tab):
    if tab.page.viewport_size == SMALL_PHONE:
        press(tab.button(re.compile("^Talk")))


def say(tab, words):
    expect_in_view(tab.field("Say something to the table"))
    tab.field("Say something to the table").fill(words)
    press(tab.button("Say"))


@at_both_sizes
def test_three_people_finish_a_game_talk_and_meet_at_one_rematch(new_tab, api, axe, size):
    """Ada stays at the table. Ben, a guest, and Cy, a player, have gone to their lobbies."""
    host, account = (
        api.open("stolen-paintings", [HUMAN] * 3, options={"hourglass_seconds": 600}),
        Account.make(api, "Cy"),
    )
    players = [host.join("Ada"), host.join("Ben"), account.join(host)]
    ada, ben, cy = tabs = [sized(new_tab(), size) for _ in players]
    ada.visit(players[0])
    ben.visit(players[1])
    signed_in(cy, account).find(".my-tables li > a").click()
    winners = play(players)["result"]["winners"]

    for tab in tabs:
        expect_in_view(tab.button("Play again"))
        raise_talk(tab)
    say(ben, "Well played. <b>Again?</b>")
    say(cy, "Yes")
    for tab in tabs:
        expect_in_view(tab.feed.get_by_text("Ben: Well played. <b>Again?</b>"))
        expect_in_view(tab.feed.get_by_text("Cy: Yes"))
    cy.open()
    press(ada.button("Play again"))
    expect_in_view(text(ada, "Kept for Ben"))
    expect_in_view(text(ada, "Kept for Cy"))
    assert faults(ada, axe) == []

    expect_in_view(ben.button("Join the rematch"))
    ben.open()
    score = " · ".join(
        f"{name} {int(seat in winners)}" for seat, name in enumerate(["Ada", "Ben", "Cy"])
    )
    for tab in (ben, cy):
        expect_in_view(text(tab, f"Wins after 1 game: {score}"))
        assert faults(tab, axe) == []
        press(tab.button(re.compile("Join the rematch")))

    rematch = host.table()["rematch"]
    for tab, name in zip(tabs, ["Ada", "Ben", "Cy"], strict=True):
        expect(tab.find(".turn")).to_be_visible()
        me = tab.visitor(api)
        assert (me.id, me.table()["seats"][me.seat]["name"]) == (rematch, name)


def stopped(api):
    players = api.seated()
    for player in players:
        ok(player.post("abort"))
    return players


def test_the_afterword_outlasts_a_cut_and_stays_read_through_a_reload(tab, api):
    me, rival = stopped(api)
    sized(tab, SMALL_PHONE).visit(me).expect_failed_requests()

    tab.cut_off()
    expect_in_view(text(tab, "Offline. Reconnecting"))
    ok(rival.post("afterword", {"text": "Another?"}))
    rematch = ok(rival.post("rematch", {}))["table"]["id"]
    tab.reconnect()

    press(tab.button("Talk 1 new"))
    expect_in_view(tab.feed.get_by_text("Player 1: Another?"))
    expect(tab.find(".unread")).to_have_count(0)
    tab.page.reload()
    expect(tab.feed).to_contain_text("Another?")
    assert in_view(tab.button("Talk"))
    press(tab.button("Join the rematch"))
    tab.page.wait_for_url(f"**/{rematch}")
    assert tab.visitor(api).seat == me.seat


def test_a_guest_who_opens_the_rematch_itself_takes_their_own_seat(tab, api):
    me, rival = stopped(api)
    rematch = ok(rival.post("rematch", {}))["table"]["id"]

    press(tab.visit(me).open(f"#/table/{rematch}").button("Take my seat"))

    expect(tab.find(".turn")).to_be_visible()
    assert tab.visitor(api).seat == me.seat
