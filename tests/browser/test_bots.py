"""Challenging an outside bot, having one fill in, and lending one my seat."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.people import faults, press, signed_in, text
from tests.browser.sizes import at_both_sizes, sized
from tests.harness.client import HUMAN, ok
from tests.harness.players import Account, BotAccount

pytestmark = pytest.mark.ci
NAME = "<b>Robot</b>"


@pytest.fixture
def bot(api):
    """Online, and first by its name among those that have no rating."""
    made = BotAccount.make(api, NAME, games=["masterpiece"])
    made.turns()
    yield made
    made.send("DELETE", "/v1/me")


@at_both_sizes
def test_a_person_challenges_a_bot_from_the_lobby(tab, api, axe, bot, size):
    signed_in(sized(tab, size), Account.make(api))
    challenge = tab.link(f"Challenge {NAME}")
    expect(challenge).to_be_visible()
    assert faults(tab, axe) == []

    challenge.click()
    expect_in_view(text(tab, "its owner will see the secrets of the seat"))
    assert faults(tab, axe) == []
    tab.field("A bot’s time").select_option(label="5 minutes")
    tab.button("Start the game").click()

    expect(tab.find(".turn")).to_be_visible()
    table = tab.visitor(api).table()
    assert [seat["bot"] for seat in table["seats"]] == [None, bot.id]
    assert (table["rated"], table["bot_seconds"]) == (True, 300)
    press(tab.button("Players"))
    row = tab.find(".people li", has_text=NAME)
    expect_in_view(row.get_by_text("bot", exact=True))
    expect_in_view(row.get_by_text("online"))
    press(row.get_by_role("link"))
    expect_in_view(text(tab, "Challenge at"))
    assert tab.find(".account > .buttons a").all_inner_texts() == ["Masterpiece"]


def test_a_fill_in_is_shown_to_a_friend_before_they_join_and_is_not_for_rated_tables(
    new_tab, api, bot
):
    host, friend = new_tab(), new_tab()
    host.open("#/new/masterpiece").field("Seat 2").select_option(label="A friend")
    host.field("Fill-in for").select_option(label=f"Bot: {NAME}")
    expect_in_view(host.find(".bot-caution"))
    host.field("Rated").check()
    expect(host.field("Fill-in for").or_(host.find(".bot-caution"))).to_have_count(0)
    host.field("Rated").uncheck()
    host.button("Open the table").click()

    friend.visit(host.visitor(api).spectator)

    expect_in_view(text(friend, f"The bot {NAME} takes an empty or absent seat, and its owner"))
    press(host.button("Fill the free seats and start"))
    expect(host.find(".turn")).to_be_visible()
    assert host.visitor(api).table()["seats"][1]["bot"] == bot.id


def test_a_bot_that_is_away_can_be_challenged_by_its_link_and_keeps_to_one_seat(tab, api):
    away = BotAccount.make(api, "Sleeper", listed=False)

    tab.open(f"#/new/gallerist?bot={away.id}")
    expect_in_view(text(tab, "Not online just now: Sleeper."))
    tab.field("Seat 1").select_option(label="Bot: Sleeper")

    expect(tab.field("Seat 2").locator("option:checked")).to_have_text("Me")


@at_both_sizes
def test_my_seat_is_lent_to_a_bot_only_after_a_warning_and_is_taken_back(tab, api, axe, bot, size):
    me, _ = api.seated(seats=[HUMAN] * 2, bot_seconds=600)
    autopilot = sized(tab, size).visit(me).field("Autopilot")

    autopilot.select_option(label=f"Bot: {NAME}")
    expect_in_view(text(tab, re.compile("owner will see your seat’s secrets")))
    assert faults(tab, axe) == []
    press(tab.button("Cancel"))
    expect(autopilot.locator("option:checked")).to_have_text("Off")
    assert bot.tables() == []

    autopilot.select_option(label=f"Bot: {NAME}")
    press(tab.button("Lend my seat"))
    expect_in_view(tab.button("Take my seat back"))
    expect(autopilot.locator("option:checked")).to_have_text(f"Bot: {NAME}")
    assert ok(bot.at(me).get("view"))["seat"] == me.seat

    press(tab.button("Take my seat back"))
    expect(autopilot.locator("option:checked")).to_have_text("Off")
    assert bot.tables() == []
