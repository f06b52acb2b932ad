"""The Stolen Paintings wall is seen whole while the hourglass runs, and not a moment longer."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.tab import SMALL_PHONE, Tab, asked_for, follow_hints
from tests.harness.client import HUMAN, ok

pytestmark = pytest.mark.ci

HOURGLASS = 600  # The service's never runs out in a test. The page's is hurried along.
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""


def exhibition(api, seats=3):
    """The thief, and then the detectives."""
    options = {"hourglass_seconds": HOURGLASS}
    players = api.seated("stolen-paintings", [HUMAN] * seats, hints=True, options=options)
    thief = players[0].view()["state"]["thief"]
    return players[thief:] + players[:thief]


@pytest.fixture
def study(chromium, service):
    """Shows the wall in a browser of its own, since a clock that is set stays set."""
    tab = Tab(chromium).begin(service.url)
    tab.expect_failed_requests()

    def look(visitor, skew=0):
        tab.page.clock.install(time=datetime.now(UTC) + timedelta(seconds=skew))
        expect(tab.visit(visitor).find(".hanging .picture")).to_have_count(24)
        return tab

    yield look
    tab.page.context.close()
    assert tab.errors == []


def cut_off(tab):
    tab.cut_off()
    expect(tab.find(".offline")).to_contain_text("Offline")


def set_device_clock(tab, by):
    tab.page.clock.set_system_time(tab.page.evaluate("Date.now()") / 1000 + by)


def expect_eyes_closed(tab):
    expect_in_view(tab.find(".closed p"))
    expect(tab.find(".picture")).to_have_count(0)


@pytest.mark.parametrize("skew", [0, -7200, 7200])
def test_the_wall_and_a_close_up_go_at_the_deadline_with_the_stream_down(study, api, skew):
    _, detective, _ = exhibition(api)
    tab = study(detective, skew)
    cut_off(tab)

    tab.page.clock.fast_forward((HOURGLASS - 120) * 1000)
    expect_in_view(tab.find(".hanging .picture"))
    tab.find(".exhibit").first.click()
    expect_in_view(tab.find(".close-up .picture"))
    tab.page.clock.fast_forward(120 * 1000)

    expect_eyes_closed(tab)
    assert detective.view()["state"]["grid"]  # So the page did it alone.


def test_setting_the_devices_clock_back_buys_no_time(study, api):
    tab = study(exhibition(api)[0].spectator)
    cut_off(tab)

    set_device_clock(tab, -3600)
    tab.page.clock.fast_forward(HOURGLASS * 1000)

    expect_eyes_closed(tab)


def test_a_device_that_sleeps_through_the_deadline_wakes_to_no_wall(study, api):
    tab = study(exhibition(api)[1])
    cut_off(tab)

    set_device_clock(tab, HOURGLASS)  # Timers and the steady clock stand still during sleep.

    expect_eyes_closed(tab)


def test_a_page_that_is_put_away_holds_no_wall_to_come_back_to(study, api):
    tab = study(exhibition(api)[1])
    cut_off(tab)

    tab.page.evaluate(SET_HIDDEN, True)
    expect_eyes_closed(tab)
    tab.page.evaluate(SET_HIDDEN, False)
    expect_in_view(tab.find(".hanging .picture"))

    tab.page.evaluate(SET_HIDDEN, True)
    tab.page.clock.fast_forward(HOURGLASS * 1000)
    tab.page.evaluate(SET_HIDDEN, False)
    expect_eyes_closed(tab)


def test_the_thief_keeps_the_wall(study, api):
    tab = study(exhibition(api)[0])
    cut_off(tab)

    tab.page.clock.fast_forward(HOURGLASS * 1000)

    expect(tab.find(".hourglass")).to_have_text("0:00")
    expect_in_view(tab.find(".hanging .picture"))


def test_a_close_up_goes_when_the_others_end_the_exhibition(tab, api):
    _, me, other = exhibition(api)
    ok(me.move())
    tab.visit(me).find(".exhibit").first.click()
    expect_in_view(tab.find(".close-up .picture"))

    ok(other.move())

    expect_eyes_closed(tab)


@pytest.mark.parametrize("who", ["detective", "thief"])
def test_all_six_rows_and_the_hourglass_are_in_view_on_a_small_phone(tab, api, who):
    players = exhibition(api, seats=8)
    me = players[who == "detective"]
    tab.page.set_viewport_size(SMALL_PHONE)

    pictures = tab.visit(me).find(".hanging .picture")

    expect(pictures).to_have_count(24)
    expect_in_view(pictures.or_(tab.find(".hourglass")))
    if who == "detective":
        expect_in_view(tab.button("Ready"))
        tab.answer(tab.button("Ready").click)
        expect_in_view(pictures.or_(tab.find(".hourglass")))
    assert pictures.evaluate_all("(all) => Math.min(...all.map((one) => one.offsetHeight))") >= 40
    expect(tab.find(".hanging")).to_have_css("will-change", "transform")  # For WebKit's sake.


def test_a_small_phone_shows_the_thief_the_whole_wall_and_then_the_whole_verdict(tab, api):
    players = sorted(exhibition(api), key=lambda player: player.seat)
    thief = follow_hints(players, asked_for("steal"))
    tab.page.set_viewport_size(SMALL_PHONE)
    pictures = tab.visit(thief).find(".museum > .hanging .exhibit")

    for place in (0, 11, 23):
        expect_in_view(pictures)
        pictures.nth(place).click()
    tab.answer(tab.button("Steal").click)
    expect(pictures).to_have_count(24)
    expect_in_view(pictures)

    follow_hints(players, asked_for("review"))
    tab.catch_up(thief)
    expect(tab.find(".row .right")).to_have_count(3)
    expect_in_view(tab.find(".row .exhibit"))
