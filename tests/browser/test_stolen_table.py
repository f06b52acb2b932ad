"""Stolen Paintings briefs a newcomer in time, and shows where each point came from."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view, expect_out_of_view
from tests.browser.legible import at_three_sizes, illegible, unexplained
from tests.browser.people import press, signed_in
from tests.browser.sizes import sized
from tests.browser.tab import DESK, LAPTOP, PHONE, SMALL_PHONE, asked_for, follow_hints
from tests.harness.client import EASY, HUMAN, ok, play
from tests.harness.players import Account

pytestmark = pytest.mark.ci

GAME = "stolen-paintings"
SLOW = {"hourglass_seconds": 600}
MY_TABLES = "Object.keys(localStorage).filter((key) => key.startsWith('provenance.table.'))"
GROUND = r"(node) => getComputedStyle(node).backgroundColor.match(/\d+/g).map(Number)"
AGAINST_AI = re.compile("Play against AI.*Stolen")


def table(api, **options):
    """The thief, and then the detectives."""
    players = api.seated(GAME, [HUMAN] * 3, hints=True, options=SLOW | options)
    thief = players[0].view()["state"]["thief"]
    return players[thief:] + players[:thief]


def until(players, kind):
    return follow_hints(sorted(players, key=lambda one: one.seat), asked_for(kind))


def read_the_briefing(tab):
    expect(tab.find(".briefing h3")).to_have_text(["As a detective", "As the thief", "Points"])
    expect_in_view(tab.find(".briefing section, .dialog-foot button"))


def expect_the_wall(tab):
    expect_in_view(tab.find(".museum .hanging .picture"))
    expect(tab.find("dialog")).to_have_count(0)


def begin(tab):
    tab.button("I am ready").click()
    expect_the_wall(tab)


@at_three_sizes
def test_a_game_against_ai_is_not_made_until_the_briefing_is_read(tab, axe, size):
    sized(tab, size).as_newcomer().button(AGAINST_AI).click()

    read_the_briefing(tab)
    assert illegible(tab, axe) == []
    tab.button("Close").click()
    tab.button(AGAINST_AI).click()
    assert tab.page.evaluate(MY_TABLES) == []
    begin(tab)

    tab.open().button(AGAINST_AI).click()
    expect_the_wall(tab)  # Nobody is briefed twice.


def test_the_briefing_in_set_up_follows_the_options(tab):
    tab.as_newcomer().open(f"#/new/{GAME}").field("Scoring").select_option(label="Strict")
    tab.field("Hourglass seconds").fill("90")
    expect(tab.field("Hourglass seconds")).to_have_accessible_description(re.compile("1 to 600"))

    tab.button("Start the game").click()

    read_the_briefing(tab)
    expect(tab.find(".briefing")).to_contain_text(re.compile("90 seconds.*wrong mark costs 1"))
    assert tab.page.evaluate(MY_TABLES) == []
    begin(tab)


@pytest.mark.parametrize("way", ["link", "kept seat", "lobby"])
def test_the_last_seat_is_not_taken_until_the_briefing_is_read(tab, api, way):
    tab.as_newcomer()
    if way == "link":
        host = api.open(GAME, [HUMAN, EASY], options=SLOW)
    else:
        player = Account.make(api, "Nell")
        made = {"game": GAME, "seats": [HUMAN | {"player": player.id}, EASY], "options": SLOW}
        host = Account.make(api, "Hal").open(**made)
        signed_in(tab, player)
    if way != "lobby":
        tab.visit(host.spectator)

    tab.button(re.compile("^Take (a|my) seat")).click()

    read_the_briefing(tab)
    assert host.table()["status"] == "open"
    begin(tab)


def test_a_private_link_to_a_table_that_waits_brings_the_briefing(tab, api):
    me = api.open(GAME, options=SLOW).join("Nell")

    read_the_briefing(tab.as_newcomer().visit(me))


def test_in_a_game_under_way_the_briefing_and_the_guide_leave_the_wall_its_time(new_tab, api):
    players = table(api)
    thief, detective = (sized(new_tab(), PHONE).as_newcomer().visit(one) for one in players[:2])

    expect_the_wall(detective)
    expect_in_view(detective.find(".hourglass"))
    expect(detective.find(".guide")).to_have_count(0)
    read_the_briefing(thief)
    until(players, "steal")
    for tab in (thief, detective):
        read_the_briefing(tab)
        expect_in_view(tab.find(".under-way"))
        tab.button("I am ready").click()
    for kind, tab, words in [
        ("steal", thief, "You are the thief"),
        ("arrange", thief, "Hide your theft"),
        ("mark", detective, "Find the theft"),
    ]:
        until(players, kind)
        expect_in_view(tab.find(".guide", has_text=words))
        expect_in_view(tab.find(".exhibit[aria-pressed], .question .primary"))
    until(players, "review")
    for tab in (thief, detective):
        expect_in_view(tab.find(".hourglass"))
        expect(tab.find(".guide")).to_have_count(0)


@at_three_sizes
def test_wrong_marks_are_warned_of_and_the_reveal_leads_with_my_points(tab, api, axe, size):
    thief, me, other = players = table(api, scoring="strict")
    until(players, "steal")
    ok(thief.move(command={"type": "steal", "paintings": thief.view()["state"]["grid"][:2]}))
    ok(thief.move())
    right = thief.view()["state"]["right"]
    wrong = min(set(range(1, 9)) - set(right))
    ok(other.move(command={"type": "mark", "marks": [wrong]}))
    sized(tab, size).visit(me)

    expect_in_view(tab.find(".warning", has_text="Each wrong mark costs 1 point, and the bonus"))
    for number in [*right, wrong]:
        press(tab.find(".row .exhibit").nth(number - 1))
    assert illegible(tab, axe) == []
    tab.answer(tab.button("Mark").click)

    expect(tab.find(".my-points h3")).to_have_text("You earned 2 points")
    expect(tab.find(".my-points li")).to_have_text(
        [
            f"+3 Found 2 of 2 (No. {right[0]}, {right[1]})",
            "0 Bonus for finding all (Lost by a wrong mark)",
            f"−1 Wrong mark (No. {wrong})",
        ]
    )
    expect_in_view(tab.find(".my-points, .row .exhibit, .marker"))
    told = f"the new ones are No. {right[0]} and {right[1]}."
    expect_in_view(tab.find(".museum .words", has_text=told))
    expect(tab.find(".marker.was-right")).to_have_text(["You ✓"] * 2)
    expect(tab.find(".marker.was-wrong")).to_have_text([re.compile("✗$")] * 2)
    red, green, blue = tab.find(".marker.was-right").first.evaluate(GROUND)
    assert green > max(red, blue)
    assert tab.find(".my-points").bounding_box()["y"] < tab.find(".row").bounding_box()["y"]
    assert illegible(tab, axe) == []
    assert unexplained(tab, ".company li, .number, .badge, .marker, .hourglass") == []


def test_the_last_reveal_shows_with_the_final_scores_or_is_a_tap_away(tab, api):
    me, *_ = players = api.seated(GAME, [HUMAN] * 3, options=SLOW, seed="last")
    play(players)
    reveal = tab.find(".my-points, .row .exhibit")

    for size in (DESK, LAPTOP, PHONE):
        sized(tab.open(), size).visit(me)
        expect_in_view(reveal.or_(tab.find(".result .scores")))

    sized(tab.open(), SMALL_PHONE).visit(me)
    expect_in_view(tab.find(".result .scores"))
    expect_out_of_view(tab.find(".row"))
    press(tab.button(re.compile("^See the last round")))
    expect_in_view(reveal)
    tab.page.evaluate("scrollTo(0, 0)")
    press(tab.button(re.compile("^How the scores add up")))
    expect_in_view(tab.find(".scoresheets summary", has_text="How my score adds up"))


@pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])
def test_a_hint_points_at_its_paintings_on_the_wall(tab, api, size):
    thief = until(table(api), "steal")
    sized(tab, size).visit(thief)

    press(tab.button("Hint"))

    hinted = tab.find(".exhibit", has_text="Hint")
    wanted = ok(thief.get("hint"))["command"]["paintings"]
    expect(hinted).to_have_count(len(wanted))
    expect_in_view(hinted.locator(".badge"))
    assert {one.get_attribute("data-painting") for one in hinted.all()} == set(wanted)


def test_a_painting_in_the_row_is_enlarged_and_marked_from_its_close_up(tab, api):
    me = until(table(api), "mark")
    sized(tab, PHONE).visit(me)
    expect_in_view(tab.find(".question .help", has_text="Wrong marks are free"))
    small = tab.find(".row .picture").nth(4)

    press(tab.find(".lens").nth(4))

    large = tab.find(".close-up .picture")
    expect_in_view(large)
    expect(large).to_have_attribute("src", small.get_attribute("src"))
    assert large.bounding_box()["width"] > 2 * small.bounding_box()["width"]
    expect(tab.find(".exhibit[aria-pressed=true]")).to_have_count(0)
    press(tab.button("Mark this painting"))
    expect_in_view(tab.find(".question .help", has_text="Chosen: 5."))


@pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])
def test_the_thief_enlarges_a_painting_while_choosing(tab, api, size):
    thief = until(table(api), "steal")
    sized(tab, size).visit(thief)

    if size is PHONE:
        press(tab.button("Enlarge"))
    press(tab.find(".exhibit" if size is PHONE else ".lens").nth(7))
    expect_in_view(tab.find(".close-up .picture"))
    press(tab.button("Steal this painting"))
    tab.answer(tab.button("Steal").click)

    state = thief.view()["state"]
    assert [swap["stolen"] for swap in state["swaps"]] == [state["grid"][7]]


def test_no_seat_is_shown_as_a_bare_digit_beside_the_row(tab, api):
    (me,) = api.seated(GAME, [HUMAN, EASY, EASY], options=SLOW, ai_delay_seconds=0)
    while not (view := me.until(lambda view: view["decision"]))["state"]["verdicts"]:
        ok(me.move(view["decision"]))

    tab.visit(me)

    expect_in_view(tab.find(".marker"))
    names = {re.sub(" [✓✗]", "", words) for words in tab.find(".marker").all_inner_texts()}
    assert names == {"AI 1", "AI 2", "You"} - {["You", "AI 1", "AI 2"][view["state"]["thief"]]}
    digits = """(all) => all.filter((one) => /^\\d$/.test(one.textContent))
        .map((one) => getComputedStyle(one).fontSize)"""
    assert set(tab.find(".board .disc").evaluate_all(digits)) == {"0px"}
