"""Becoming a player, moving to another device, and leaving."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.people import account_of, faults, press, signed_in, text
from tests.browser.sizes import at_both_sizes, sized
from tests.harness.client import ok, play
from tests.harness.players import Account
from tests.harness.qr_codes import scan

pytestmark = pytest.mark.ci


def my_turn(me, rival):
    while me.view()["decision"] is None:
        ok(rival.move())


def move(tab):
    tab.answer(tab.find(".question .offer").first.click)


@at_both_sizes
def test_a_player_moves_to_a_second_device_in_mid_game_and_revokes_the_first(
    new_tab, api, axe, size
):
    first, second = (sized(new_tab(), size) for _ in range(2))
    for tab in (first, second):
        tab.expect_failed_requests()
    addresses = []
    first.page.on("request", note := lambda request: addresses.append(request.url))
    second.page.on("request", note)

    first.open().field("Your name").fill("Ada")
    press(first.button("Keep my games on any device"))
    assert faults(first, axe) == []
    press(first.button("Create my player"))
    expect_in_view(first.link("Save your sign-in link"))
    host = api.open(seed="devices")
    press(first.open(f"#/table/{host.id}").button("Take a seat"))
    expect(first.find(".waiting-room .name")).to_contain_text(["Ada"])
    rival, me = host.join("Ben"), first.visitor(api)
    my_turn(me, rival)
    move(first)
    my_turn(me, rival)

    press(first.open().link("Account"))
    expect_in_view(text(first, "A browser may drop what it stores"))
    assert faults(first, axe) == []
    press(first.button("Show my sign-in link"))
    expect_in_view(first.find(".qr-code"))
    assert faults(first, axe) == []
    link = scan(Image.open(io.BytesIO(first.page.screenshot())))
    assert link == first.page.get_by_label("Sign-in link", exact=True).input_value()
    first.visit(me)

    second.page.goto(link)
    press(second.button("Dismiss"))
    assert "key" not in second.page.url
    assert faults(second, axe) == []
    press(second.find(".my-tables .awaits a"))
    move(second)
    press(second.open().link("Account"))
    press(second.button("Sign out other devices"))
    press(second.button("Sign them out"))

    expect_in_view(text(first, "You are watching"))
    expect_in_view(text(first, "no longer signed in as Ada"))
    assert me.get("view").status_code == 401
    press(first.button("Is one of these seats yours?"))
    expect_in_view(text(first, "Open your sign-in link here"))
    first.page.goto(link)
    expect_in_view(text(first, "has been revoked"))

    my_turn(account_of(second, api).at(host), rival)
    second.open().find(".my-tables .awaits a").click()
    move(second)
    for tab in (first, second):
        tab.page.remove_listener("request", note)
    secret = link.rpartition(".")[2]
    assert addresses and not [one for one in addresses if secret in one.partition("#")[0]]


def test_a_seat_held_as_a_guest_outlasts_signing_in_and_out(tab, api):
    guest, rival = api.seated()
    my_turn(guest, rival)
    signed_in(tab.visit(guest), Account.make(api))

    press(tab.find(".my-tables .awaits a"))
    move(tab)
    tab.open("#/me").button("Sign out here").click()
    tab.button("Sign out").click()

    expect_in_view(tab.field("Your name"))
    tab.find(".my-tables li > a").click()
    assert tab.visitor(api).seat == guest.seat


def test_signing_out_leaves_no_key_behind_and_deleting_leaves_the_game_playable(tab, api):
    ada = Account.make(api)
    against_ai = tab.button(re.compile("Play against AI.*Masterpiece"))
    signed_in(tab, ada)
    against_ai.click()
    assert tab.visitor(api).table()["seats"][0]["player"] == ada.id
    tab.open("#/me").button("Sign out here").click()
    tab.button("Sign out").click()
    expect_in_view(tab.field("Your name"))
    assert ada.id not in tab.page.evaluate("JSON.stringify(localStorage)")

    signed_in(tab, ada).expect_failed_requests()
    against_ai.click()
    me = tab.visitor(api)
    tab.open("#/me").button("Delete my player").click()
    tab.button("Delete for good").click()

    expect_in_view(tab.field("Your name"))
    assert api.get(f"/v1/players/{ada.id}").status_code == 404
    tab.find(f".my-tables a[href$='{me.id}']").click()
    move(tab)


def test_the_link_to_a_seat_never_holds_the_account(tab, api):
    ada = Account.make(api)
    host = ada.open()
    older = ada.join(host)
    signed_in(tab, ada).find(".my-tables li > a").click()
    expect(tab.button("Close the table")).to_be_visible()

    tab.button("Links").click()
    expect(tab.find("dialog input")).to_have_count(1)
    tab.button("Make a private link to my seat").click()
    tab.button("Make a new link").click()

    token = tab.field("Private link to my seat").input_value().partition("seat=")[2]
    assert api.get("/v1/me", headers={"Authorization": f"Bearer {token}"}).is_client_error
    assert older.get("view").status_code == 401
    older.token = token
    assert older.view()["seat"] == older.seat


def test_a_link_to_another_player_asks_before_it_replaces_mine(tab, api):
    ada, ben = Account.make(api, "Ada"), Account.make(api, "Ben")

    signed_in(tab, ada).open(f"#/me?key={ben.token}").button("Cancel").click()

    expect(tab.find("h1")).to_have_text("Ada")
    assert account_of(tab, api).id == ada.id


# A page under test always has the focus, and shows no real notification.
BEHIND_OTHER_WINDOWS = """() => {
    document.hasFocus = () => false;
    window.told = [];
    window.Notification = class {
        static permission = "default";
        static requestPermission = async () => (Notification.permission = "granted");
        constructor(title, {tag}) { told.push([title, tag]); }
    };
}"""


def test_each_turn_is_announced_once_after_opting_in_and_the_next_table_is_a_press_away(tab, api):
    ada = Account.make(api)
    tables = []
    for _ in range(2):
        host = api.open(seed="next")
        tables.append((ada.join(host), host.join("Ben")))
    (here, rival), (there, other) = tables
    my_turn(here, rival)
    while there.view()["decision"]:
        ok(there.move())
    signed_in(tab, ada).expect_failed_requests()  # So that the next test gets a fresh page.
    tab.page.evaluate(BEHIND_OTHER_WINDOWS)
    tab.open(f"#/table/{here.id}").button("Players").click()
    assert tab.page.evaluate("told") == []

    tab.field("Notify me when it is my turn").click()
    expect(tab.field("Notify me when it is my turn")).to_be_checked()
    tab.button("Close").click()
    tab.page.wait_for_function("() => told.length > 1")
    my_turn(there, other)
    tab.page.wait_for_function("() => told.length > 2")

    turns = [["Your turn in Masterpiece", table.id] for table in (here, there)]
    assert tab.page.evaluate("told.slice(1)") == turns
    while here.view()["decision"]:
        play([here], moves=1)
    press(tab.page.get_by_role("link", name="Next table"))
    expect(tab.question).to_have_attribute("data-decision", there.view()["decision"]["id"])
    assert there.id in tab.page.url
