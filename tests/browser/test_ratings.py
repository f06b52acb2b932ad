"""Rated tables, the leaderboard, a profile, and a webhook's form."""

import re
import socket

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.people import faults, press, signed_in, text
from tests.browser.sizes import at_both_sizes, sized
from tests.harness.client import Api, ok, play
from tests.harness.players import Account
from tests.harness.processes import RedisServer, part, wait_until

pytestmark = pytest.mark.ci


@pytest.fixture(scope="module")
def hook():
    """An address of our own. No test here causes a message to it."""
    with socket.create_server(("127.0.0.1", 0)) as held:
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(scope="module")
def own(hook):
    """A service whose leaderboard starts empty, and which allows a webhook."""
    with (
        RedisServer() as redis,
        part("serve", redis_url=redis.redis_url, webhook_host=hook) as process,
        Api(process.url) as client,
    ):
        yield process.url, client


@at_both_sizes
def test_a_rated_game_reaches_the_leaderboard_the_profile_and_its_replay(new_tab, own, axe, size):
    url, api = own
    ada = Account.make(api, f"Ada {size['width']}")
    host, guest = signed_in(sized(new_tab(url), size), ada), sized(new_tab(url), size)

    host.open("#/new/stolen-paintings").field("Seats").first.select_option(label="2")
    host.field("Seat 2").select_option(label="A friend")
    host.field("Hourglass seconds").fill("600")
    host.field("Rated").check()
    expect(host.field("Allow hints")).to_have_count(0)
    host.button("Open the table").click()
    first = host.visitor(api)
    expect_in_view(text(guest.open(f"#/table/{first.id}"), re.compile("^Rated · ")))
    guest.field("Your name").fill("W" * 40)
    press(guest.button("Take a seat"))
    press(guest.button("Create my player"))
    expect(guest.find(".turn")).to_be_visible()
    play([first, guest.visitor(api)])
    rating = wait_until(lambda: ok(ada.get("/v1/me"))["ratings"], "the rating")[0]["rating"]

    press(host.open().link("Leaderboard"))
    press(host.link("Stolen Paintings"))
    mine = host.find("tbody tr", has_text="you")
    expect_in_view(mine)
    expect(mine.locator("td").first).to_have_text(str(rating))
    assert faults(host, axe) == []
    press(mine.get_by_role("link"))
    expect_in_view(text(host, f"rating {rating} ("))
    assert faults(host, axe) == []
    press(host.page.get_by_role("link", name="Replay"))
    expect(host.find("main.replay")).to_be_visible()
    assert first.id in host.page.url

    guest.open(f"#/player/{ada.id}")
    expect_in_view(text(guest, "No game to show"))  # The table was not listed.
    press(guest.link("Masterpiece"))
    guest.button("Open the table").click()
    assert guest.visitor(api).table()["seats"][1]["player"] == ada.id


def test_a_webhook_is_set_refused_and_removed(new_tab, own, hook, axe):
    url, api = own
    ada = Account.make(api)
    tab = signed_in(new_tab(url), ada).open("#/me")
    tab.expect_failed_requests()

    tab.field("Webhook address").fill(f"ftp://{hook}/hook")
    tab.button("Save the webhook").click()
    expect_in_view(tab.find(".webhook .refusal"))
    tab.field("Webhook address").fill(f"http://{hook}/hook")
    tab.field("Written for").select_option(label="My own program")
    tab.button("Save the webhook").click()

    expect(tab.field("Signing secret")).to_have_value(re.compile("^whsec_"))
    assert ok(ada.get("/v1/me/webhook"))["webhook"]["format"] == "json"
    assert faults(tab, axe) == []
    tab.button("Remove it").click()
    expect(tab.button("Remove it")).to_have_count(0)
    assert ok(ada.get("/v1/me/webhook"))["webhook"] is None


def test_a_service_that_allows_no_webhook_says_so(tab, api):
    signed_in(tab, Account.make(api)).open("#/me")

    expect_in_view(text(tab, "its host has allowed none"))
