"""Finding one's way through a replay, and a chart that tells only what the eyes knew."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.sizes import at_both_sizes, sized
from tests.browser.tab import LAPTOP
from tests.harness.client import HUMAN, ok, play

pytestmark = pytest.mark.ci


@pytest.fixture(scope="module")
def game(api):
    """A finished game of Masterpiece, as one of its players."""
    players = api.seated(seats=[HUMAN] * 3, seed="steps")
    play(players, Random(4))
    return players[0]


def versions(player, kind):
    """The version of the board after each move that holds such an event."""
    events = [one for one in player.events() if one["data"]["type"] == kind]
    return [player.view(at=one["version"])["version"] for one in events[:8]]


def expect_at(tab, version):
    expect(tab.find("main")).to_have_attribute("data-version", str(version))


@at_both_sizes
def test_arrow_keys_work_at_once_and_the_headline_is_the_move_just_made(tab, game, size):
    roll = next(one for one in game.events() if one["data"]["type"] == "die_rolled")
    sized(tab, size).open(f"#/replay/{game.id}")
    expect_in_view(tab.find(".turn h2", has_text="The game begins"))

    tab.page.keyboard.press("ArrowRight")
    expect_in_view(tab.find(".turn h2", has_text=roll["text"]))

    tab.field("Eyes").press("ArrowLeft")
    expect_in_view(tab.find(".turn h2", has_text="The game begins"))
    expect(tab.field("Eyes").locator("option:checked")).to_have_text("All-seeing")
    tab.find("main").press("End")
    expect_at(tab, game.table()["version"])


@at_both_sizes
def test_a_long_headline_is_whole(tab, api, size):
    players = api.seated("gallerist", seed="headline", options={"round_limit": 3})
    play(players, Random(4))
    moves = (one for one in players[0].events() if one["data"]["type"] == "location_visited")
    longest = max(moves, key=lambda one: len(one["text"]))
    assert len(longest["text"]) > 80
    sized(tab, size).open(f"#/replay/{players[0].id}?at={longest['version']}")

    headline = tab.find(".turn h2", has_text=longest["text"])
    expect_in_view(headline)
    assert headline.evaluate("(node) => node.scrollHeight - node.clientHeight") <= 2
    expect_in_view(tab.find(".calendar h2", has_text="of 4 at most"))


@at_both_sizes
def test_it_jumps_by_turn_and_by_round(tab, game, size):
    turns = versions(game, "turn_began")
    sized(tab, size).open(f"#/replay/{game.id}")
    expect_in_view(tab.find(".skips button, .timeline-key span"))
    key = ["Round", "A deal, in its player’s colour"]
    expect(tab.find(".timeline-key span")).to_have_text(key)

    for name, turn in [
        ("Next turn", 1),
        ("Next round", 3),
        ("Next round", 6),
        ("Previous turn", 5),
    ]:
        tab.button(name).click()
        expect_at(tab, turns[turn])
    for key, turn in [("PageUp", 3), ("Shift+ArrowRight", 4)]:
        tab.page.keyboard.press(key)
        expect_at(tab, turns[turn])
    expect_in_view(tab.find(".turn .eyebrow", has_text="Round 2"))


def test_a_mark_on_the_timeline_and_a_line_of_the_feed_lead_to_their_moves(tab, game):
    sale = next(one for one in game.events() if one["data"]["type"] == "auction_won")
    sized(tab, LAPTOP).open(f"#/replay/{game.id}")

    mark = tab.find(".timeline-marks").get_by_title(sale["text"])
    expect(mark).to_be_in_viewport()
    mark.click(position={"x": 1, "y": 5})
    expect_at(tab, versions(game, "auction_won")[0])
    expect_in_view(tab.find(".move-made", has_text=sale["text"]))

    roll = [one for one in game.events() if one["data"]["type"] == "die_rolled"][5]
    line = tab.feed.locator(f"[data-event='{roll['version']}']")
    line.click()
    expect_in_view(tab.find(".turn h2", has_text=roll["text"]))
    expect_in_view(line.and_(tab.find("[aria-current]")))


def test_through_a_seat_s_eyes_nothing_tells_of_a_secret_or_of_what_is_to_come(tab, api):
    """Two games that a seat cannot tell apart at first, and that go on differently."""
    pages = []
    for seed in (1, 2):
        players = api.seated(seed="standings")
        at = play(players, Random(0), moves=2)["version"]
        play(players, Random(seed))
        tab.open(f"#/replay/{players[0].id}?at={at}&as=0")
        expect(tab.find(".chart figcaption")).to_contain_text("only what Player 0 knew")
        expect_at(tab, at)
        expect(tab.link("Back to the table")).to_have_attribute("href", f"#/table/{players[0].id}")
        pages.append(
            [tab.find(part).all_text_contents() for part in (".chart .fortune", ".feed li")]
            + [tab.find(".timeline-marks i").count()]
        )
        known = [
            one["cash"] + sum(painting["value"] or 0 for painting in one["paintings"])
            for one in players[0].view(at=at)["state"]["players"]
        ]
        sums = [f"${sum / 1_000_000:g}M" if sum else "$0" for sum in known]
        expect(tab.find(".legend b")).to_have_text(sums)
        cursor = tab.find(".chart .cursor").bounding_box()
        for line in tab.find(".plot .line").all():
            box = line.bounding_box()
            assert box["x"] + box["width"] < cursor["x"] + 10

    assert pages[0] == pages[1]
    tab.field("Eyes").select_option(label="All-seeing")
    expect(tab.find(".legend b")).not_to_have_text(sums)
    assert tab.find(".timeline-marks i").count() > pages[1][-1]


def test_the_chart_has_axes_and_tied_lines_lie_apart(tab, api):
    players = api.seated("stolen-paintings", [HUMAN] * 3, options={"hourglass_seconds": 600})
    play(players, moves=3)
    for player in players:
        ok(player.post("abort", {}))

    sized(tab, LAPTOP).open(f"#/replay/{players[0].id}")

    expect(tab.find(".legend b")).to_have_text(["0"] * 3)
    expect_in_view(tab.find(".chart .scale, .chart .end"))
    expect(tab.find(".chart .fortune")).to_have_text(["0", "1"])
    expect(tab.find(".chart .move").first).to_have_text("2")
    lines = tab.find(".plot .line").all()
    heights = sorted(line.evaluate("(path) => path.getBBox().y") for line in lines)
    assert min(heights[1] - heights[0], heights[2] - heights[1]) >= 2.5
    assert len({line.get_attribute("stroke-dasharray") for line in lines}) == 3
