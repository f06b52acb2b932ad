"""Inviting a player, the terms of a table, and seats whose player is away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.people import faults, press, signed_in, text
from tests.browser.sizes import at_both_sizes, sized
from tests.browser.tab import SMALL_PHONE
from tests.harness.client import HUMAN, asked, ok
from tests.harness.players import Account

pytestmark = pytest.mark.ci


@at_both_sizes
def test_someone_i_played_with_is_invited_declines_once_and_then_sits(new_tab, api, axe, size):
    ada, ben = Account.make(api, "Ada"), Account.make(api, "Ben")
    earlier = ada.open()
    for player in (ada, ben):
        player.join(earlier)
    host, guest = (signed_in(sized(new_tab(), size), player) for player in (ada, ben))

    def invite():
        host.open("#/new/masterpiece").field("Seat 2").select_option(label="Invite Ben")
        host.field("Others may hand an absent seat").select_option(label="After 5 minutes")
        host.field("replace a friend’s lost link").check()
        assert faults(host, axe) == []
        host.button("Open the table").click()
        expect_in_view(text(host, "Kept for Ben"))

    invite()
    press(guest.button(re.compile("^Decline")))
    expect_in_view(text(host, "Free seat").first)
    expect(guest.find(".invitations")).to_have_count(0)

    invite()
    expect_in_view(guest.button(re.compile("^Take my seat")))
    assert faults(guest, axe) == []
    press(guest.find(".invitations a"))
    expect_in_view(text(guest, re.compile("waiting 5 minutes.*could take that seat")))
    press(guest.button("Take my seat"))

    expect(host.find(".turn")).to_be_visible()
    press(host.button("Players"))
    expect_in_view(host.find(".people li", has_text="Ben").get_by_text("online"))
    assert faults(host, axe) == []


def test_a_player_who_has_not_been_seen_is_away(tab, api):
    host = api.open(seats=[HUMAN] * 3)
    Account.make(api, "Ben").join(host)

    tab.visit(host.join("Ada"))

    expect_in_view(tab.find(".waiting-room li", has_text="Ben").get_by_text("away"))


@at_both_sizes
def test_an_absent_seat_is_handed_to_ai_once_the_table_allows_it(tab, api, size):
    players = api.seated(takeover_seconds=1)
    absent, _ = asked(players)

    sized(tab, size).visit(players[1 - absent.seat])
    press(tab.button(f"Let AI play for Player {absent.seat}"))

    absent.until(lambda view: view["seats"][absent.seat]["autopilot"])


def test_a_trusted_host_gives_a_stranded_guest_their_seat_back(new_tab, api):
    host = api.open(trust_host=True)
    me, lost = host.join("Ada"), host.join("Ben")
    mine, theirs = new_tab(), sized(new_tab(), SMALL_PHONE)

    press(theirs.visit(lost.spectator).button("Is one of these seats yours?"))
    expect_in_view(text(theirs, "Ask the host"))
    mine.open(f"#/table/{me.id}?seat={me.token}&host={host.token}").button("Players").click()
    press(mine.button("New link for Ben"))
    press(mine.button("Make a new link"))
    theirs.page.goto(mine.field("Private link to Ben’s seat").input_value())

    expect(theirs.find(".aids")).to_be_visible()
    assert theirs.visitor(api).seat == lost.seat
    assert lost.get("view").status_code == 401
    expect_in_view(mine.button("Close"))
    expect(mine.feed).to_contain_text("The host replaces a seat’s private link.")


def test_a_phones_waiting_room_shows_that_there_is_unread_talk(tab, api):
    host = api.open(seats=[HUMAN] * 6)
    me, other = host.join("Ada"), host.join("Ben")
    sized(tab, SMALL_PHONE).visit(me)

    ok(other.post("messages", {"text": "Two more are coming"}))
    press(tab.button("1 unread message"))

    expect_in_view(tab.feed.get_by_text("Two more are coming"))
    expect(tab.find(".unread")).to_have_count(0)
