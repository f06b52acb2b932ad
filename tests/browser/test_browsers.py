"""What differs from one browser to another: connections, touch and age."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.tab import SMALL_PHONE, Tab
from tests.harness.client import HUMAN, asked, ok

pytestmark = pytest.mark.ci


@pytest.fixture
def own_tab(chromium, service):
    """Gives a tab with settings of its own, which no later test inherits."""
    tabs = []

    def open_tab(**settings):
        tabs.append(Tab(chromium, **settings).begin(service.url))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
        assert tab.errors == []


def test_eight_windows_in_sight_all_load_follow_and_play(own_tab, api):
    first = own_tab()
    windows = []
    for _ in range(8):
        me, _ = asked(api.seated())
        page = first.page.context.new_page()
        page.goto(f"{first.url}/#/table/{me.id}?seat={me.token}")
        expect(page.get_by_role("button", name="Roll the die")).to_be_visible()
        windows.append((page, me))

    for page, me in windows:
        assert not page.evaluate("document.hidden")
        ok(me.post("messages", {"text": "Still here."}))
        expect_in_view(page.locator(".feed .talk"))
    for page, _ in windows:
        page.get_by_role("button", name="Roll the die").click()
        expect(page.locator(".news")).to_contain_text("lands on")


def test_a_double_tap_is_one_move_and_a_deliberate_tap_is_another(own_tab, api):
    (me,) = api.seated("gallerist", [HUMAN], seed="taps")
    tab = own_tab(has_touch=True, viewport=SMALL_PHONE).visit(me)
    tab.field("confirm each turn").uncheck()
    devtools = tab.page.context.new_cdp_session(tab.page)
    tab.answer(tab.find(".offer").first.click)
    last = tab.find(".offer-list .offer").last
    last.evaluate("offer => offer.scrollIntoView({block: 'nearest'})")
    box = last.bounding_box()
    finger = {"x": box["x"] + 30, "y": box["y"] + box["height"] / 2}
    began = time.time()

    def tap(seconds):
        """Taps bear their own times, so a busy machine cannot part them."""
        for kind, points, held in [("touchStart", [finger], 0), ("touchEnd", [], 0.04)]:
            event = {"type": kind, "touchPoints": points, "timestamp": began + seconds + held}
            devtools.send("Input.dispatchTouchEvent", event)

    tab.answer(lambda: tap(0))
    # Whatever the next question's layout, its way to decline comes under the finger.
    tab.find(".offer-foot .offer").evaluate(
        """(offer, {x, y}) => Object.assign(offer.style,
            {position: "fixed", zIndex: 1, left: `${x - 30}px`, top: `${y - 15}px`})""",
        finger,
    )
    tab.page.evaluate("addEventListener('click', () => (window.heard += 1)); window.heard = 0")
    tap(0.16)
    tab.answer(lambda: tap(0.36))

    assert tab.page.evaluate("heard") == 1
    assert len(tab.moves) == 3


@pytest.mark.parametrize(
    "ageing",
    ["delete Array.prototype.toSorted", "CSS.supports = (what) => !what.includes(':has')"],
    ids=["Safari 15", "Firefox 120"],
)
def test_an_old_browser_is_told_what_the_games_need(own_tab, ageing):
    tab = own_tab().open()
    notice = tab.page.get_by_text("Safari 16, Firefox 121")
    expect(tab.find("h1")).to_be_visible()
    expect(notice).to_be_hidden()

    tab.page.add_init_script(ageing)
    tab.page.reload()

    expect_in_view(notice)
