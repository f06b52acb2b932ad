"""From the form to the first move: seats, names, links, and refusals in a player's words."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.sizes import at_both_sizes, sized
from tests.harness.client import HUMAN, ok, play

pytestmark = pytest.mark.ci


def sitters(tab):
    return tab.page.get_by_label(re.compile(r"^Seat \d")).locator("option:checked")


@at_both_sizes
def test_fewer_seats_keep_mine_and_my_friend_s(tab, size):
    sized(tab, size).open("#/new/masterpiece").field("Seat 4").select_option(label="Me")
    tab.field("Seat 2").select_option(label="A friend")

    tab.field("Seats").first.select_option(label="2")

    expect(sitters(tab)).to_have_text(["Me", "A friend"])
    expect(tab.find("form")).not_to_contain_text("Seat 0")
    tab.field("Seat 1").select_option(label="Easy AI")
    expect_in_view(tab.page.get_by_text("you will only watch"))


def test_overbid_is_neither_offered_nor_listed(tab, api):
    expect(tab.open("#/new/masterpiece").field("Edition")).to_be_visible()
    expect(tab.find("form")).not_to_contain_text("Overbid")

    room = tab.visit(api.open(options={"edition": "high-stakes"}).spectator).find(".waiting-room")
    expect(room).to_contain_text("Edition: High stakes")
    expect(room).not_to_contain_text(re.compile("Overbid|--host"))


@at_both_sizes
def test_how_to_play_follows_the_edition_in_the_form_and_at_the_table(tab, api, size):
    def rules():
        tab.button("How to play").click()
        expect_in_view(tab.find("dialog dt").first)
        text = tab.find(".rules").first.inner_text()
        tab.button("Close").click()
        return text

    sized(tab, size).open("#/new/masterpiece").field("Edition").wait_for()
    standard = rules()
    tab.field("Edition").select_option(label="High stakes")
    high_stakes = rules()
    tab.visit(api.seated(options={"edition": "high-stakes"})[0])

    assert rules() == high_stakes != standard


@at_both_sizes
def test_a_second_guest_is_told_the_name_that_the_table_gave(tab, api, size):
    host = api.open(seats=[HUMAN] * 3)
    host.join("Guest")

    sized(tab, size).visit(host.spectator).button("Take a seat").click()

    expect_in_view(tab.find(".notice", has_text="you are “Guest (2)”"))
    expect(tab.find(".waiting-room .name")).to_have_text(["Guest", "Guest (2)", "Free seat"])
    expect_in_view(tab.find(".waiting-room li", has_text="Guest (2)").get_by_text("you"))


@at_both_sizes
def test_a_name_that_is_refused_is_asked_for_again_and_my_seat_is_kept(tab, api, size):
    tab.expect_failed_requests()
    sized(tab, size).open("#/new/masterpiece").field("Your name").fill("x" * 46)
    tab.field("Seat 1").select_option(label="A friend")
    tab.field("Seat 3").select_option(label="Me")
    tab.button("Open the table").click()

    for sentence, another in [
        ("A name can have at most 40 characters, and this one has 46.", "\u200b"),
        ("A name needs at least one letter or sign that can be seen.", "Ada"),
    ]:
        expect_in_view(tab.find("dialog").get_by_text(sentence, exact=True))
        tab.find("dialog input").fill(another)
        tab.button("Take my seat").click()

    me = tab.visitor(api)
    assert (me.seat, me.table()["seats"][2]["name"]) == (2, "Ada")


@at_both_sizes
def test_the_private_link_carries_the_host_s_rights(new_tab, api, size):
    desk, other = new_tab().open("#/new/masterpiece"), sized(new_tab(), size)
    desk.field("Seat 2").select_option(label="A friend")
    desk.button("Open the table").click()
    expect_in_view(desk.field("Invitation link"))
    desk.button("Links").click()

    other.page.goto(desk.field("Private link").input_value())
    expect_in_view(other.button("Copy"))
    other.button("Fill the free seats and start").click()

    expect(other.find(".ring")).to_be_visible()
    assert other.visitor(api).seat == 0 and "?" not in other.page.url


@at_both_sizes
def test_an_invitation_to_a_table_that_closed_says_that_it_never_began(tab, api, size):
    host = api.open()
    ok(host.post("abort", {}))

    for screen in ("table", "replay"):
        expect(sized(tab, size).open("#/none").find("h1")).to_have_text("Nothing hangs here")
        tab.open(f"#/{screen}/{host.id}")

        expect_in_view(tab.page.get_by_text("Its game of Masterpiece never began"))
        expect_in_view(tab.link("Set up a table"))
        expect(tab.page).to_have_title(re.compile("^This table was closed"))
        expect(tab.find("body")).not_to_contain_text("game is over")


@at_both_sizes
def test_a_file_that_is_no_record_is_refused_in_a_player_s_words(tab, api, size):
    players = api.seated("stolen-paintings", options={"hourglass_seconds": 600})
    play(players)
    record = ok(players[0].get("record"))
    whole = json.dumps(record)
    tab.expect_failed_requests()
    sized(tab, size).open()

    for text, sentence in [
        ("no record", "That file is not a whole game record."),
        ("[1]", "That file is not a whole game record."),
        (whole[:-9], "That file is not a whole game record."),
        (json.dumps(record | {"commits": record["commits"][:-1]}), "edited or damaged."),
        (json.dumps(record | {"format": 99}), "Upgrade to open it."),
    ]:
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        tab.field("Open a record").set_input_files(file)

        expect(tab.find(".notice")).to_contain_text(sentence)
        expect(tab.find(".notice")).not_to_contain_text(re.compile(r"`|\$|column|JSON"))
        expect_in_view(tab.button("Dismiss"))
        tab.button("Dismiss").click()


@pytest.mark.parametrize(
    "reply",
    [
        {"status": 500, "body": "<h1>Traceback</h1>"},
        {"status": 400, "json": {"code": "malformed", "detail": "Expected `int` - at `$.at`."}},
        {"status": 409, "json": {"code": "a_later_code", "detail": "Seat 0 sent a `head`."}},
    ],
    ids=["proxy", "parser", "unknown"],
)
def test_a_refusal_that_the_page_does_not_know_is_not_shown_raw(tab, reply):
    tab.intercept("**/v1/tables", lambda route: route.fulfill(**reply))

    tab.open().button(re.compile("Play against AI.*Masterpiece")).click()

    expect(tab.find(".notice")).to_have_text(re.compile(r"^The service [a-zA-Z ,.]+$"))
