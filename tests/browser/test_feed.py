"""The feed follows a long game, and talk is never missed."""

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view, expect_out_of_view
from tests.browser.tab import DESK, SMALL_PHONE
from tests.harness.client import HUMAN, ok, play

KEPT_LINES = 120
# A scroll event comes a frame after its cause, so on a slow device the one for following the last
# lines can arrive after the next are drawn. In play that is chance: here it happens every time.
LATE_SCROLL_EVENTS = """(box) => new MutationObserver(() => box.dispatchEvent(new Event("scroll")))
    .observe(box, {childList: true, subtree: true})"""
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def long_table(api, events):
    players = api.seated("gallerist", seed="feed", options={"round_limit": 40})
    while players[0].table()["version"] < events:
        play(players, moves=5)
    return players


def line(tab, version):
    return tab.feed.locator(f"[data-event='{version}']")


def scroll_feed(tab, pixels):
    tab.feed.hover()
    tab.page.mouse.wheel(0, pixels)


def test_the_feed_follows_while_it_drops_old_lines(tab, api):
    players = long_table(api, KEPT_LINES - 20)
    # A spectator, since a turn panel that changes its height hides the fault.
    tab.visit(players[0].spectator).feed.evaluate(LATE_SCROLL_EVENTS)

    while (version := play(players, moves=1)["version"]) < KEPT_LINES + 30:
        expect_in_view(line(tab, version))
        tab.page.evaluate(PAINTED)

    expect(tab.feed.locator("li")).to_have_count(KEPT_LINES)
    expect(tab.find(".newer")).to_have_count(0)


def test_a_reader_who_scrolls_up_keeps_their_place_and_is_told_what_is_new(tab, api):
    players = long_table(api, KEPT_LINES + 30)
    left_at = players[0].table()["version"]
    oldest = line(tab.visit(players[0]), left_at - KEPT_LINES + 1)

    scroll_feed(tab, -100_000)
    expect_in_view(oldest)
    version = play(players, moves=4)["version"]
    expect_in_view(tab.button(f"{version - left_at} new"))
    expect_in_view(oldest)

    tab.button("Show earlier events").click()
    expect(line(tab, 1)).to_be_attached()
    expect_in_view(oldest)

    tab.button(f"{version - left_at} new").click()
    expect_in_view(line(tab, play(players, moves=2)["version"]))

    scroll_feed(tab, -600)
    expect_out_of_view(tab.feed.locator("li").last)
    scroll_feed(tab, 100_000)
    expect_in_view(tab.feed.locator("li").last)
    expect_in_view(line(tab, play(players, moves=2)["version"]))


@pytest.mark.ci
def test_a_replay_follows_forwards_and_backwards(tab, api):
    players = api.seated("masterpiece", [HUMAN] * 3, seed="feed")
    play(players)
    main = tab.open(f"#/replay/{players[0].id}?at={KEPT_LINES - 5}").find("main.replay")
    tab.feed.evaluate(LATE_SCROLL_EVENTS)

    for step in ["Step forward"] * 12 + ["Step back"] * 3 + ["To the end"]:
        before = main.get_attribute("data-version")
        tab.button(step).click()
        expect(main).not_to_have_attribute("data-version", before)
        expect_in_view(line(tab, main.get_attribute("data-version")))

    assert int(before) > KEPT_LINES + 10


@pytest.mark.parametrize(
    ("size", "sign"),
    [pytest.param(DESK, "1 unread message", marks=pytest.mark.ci), (SMALL_PHONE, "Talk 1 new")],
    ids=["desk", "phone"],
)
def test_talk_stays_unread_through_a_reload_until_it_has_been_seen(tab, api, size, sign):
    me, other = players = long_table(api, 20)
    tab.page.set_viewport_size(size)
    tab.visit(me).open()
    expect(tab.find("main.table")).to_have_count(0)
    said = ok(other.post("messages", {"text": "Are you still there?"}))["version"]
    while play(players, moves=5)["version"] < said + KEPT_LINES:
        pass

    tab.visit(me).page.reload()
    expect_in_view(tab.button(sign))
    tab.button(sign).click()
    expect_in_view(line(tab, said))
    expect(tab.find(".unread")).to_have_count(0)

    tab.page.reload()
    tab.catch_up(me)
    expect(tab.find(".unread, .raise .tag")).to_have_count(0)
