"""What the tests of players in the browser have in common."""

from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.test_access import GRAVE, OVERFLOW
from tests.harness.players import Account


def signed_in(tab, player):
    """Opens the lobby by the player's sign-in link."""
    tab.open(f"#/me?key={player.token}").button("Dismiss").click()
    expect(tab.find("main.lobby")).to_be_visible()
    return tab


def account_of(tab, api):
    kept = tab.page.evaluate("JSON.parse(localStorage['provenance.player'])")
    return Account(api, kept["id"], kept["token"])


def press(control):
    """Clicks what the player can see without scrolling."""
    expect_in_view(control)
    control.click()


def text(tab, words):
    return tab.page.get_by_text(words)


def faults(tab, axe):
    """What axe finds grave on the screen as it stands, and whether it is too wide."""
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(axe)
    return tab.page.evaluate(GRAVE) + ["too wide"] * (tab.page.evaluate(OVERFLOW) > 0)
