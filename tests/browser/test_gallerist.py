"""The Gallerist's table: playing on the board, and what it shows and explains."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from games.gallerist.data import SOLO_RANKS
from tests.browser.in_view import expect_in_view, expect_out_of_view, in_view
from tests.browser.sizes import sized
from tests.browser.tab import LAPTOP, PHONE, Tab, follow_hints
from tests.browser.test_access import GRAVE
from tests.browser.test_draft_turns import choose, first_turn, seen
from tests.harness.client import HUMAN, asked, ok

pytestmark = pytest.mark.ci
laptop_and_phone = pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])

SPOTS = """async ([command, me]) =>
    (await import("/web/games/gallerist/spots.js")).spotsOf({command}, me)"""
SMALL_TEXT = """(main) => {
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT), small = [];
    while (texts.nextNode()) {
        const {parentElement: node, data} = texts.currentNode;
        const size = parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1);
        if (data.trim() && node.checkVisibility() && size < 11.9) small.push(data);
    }
    return small;
}"""
PARTS = """.door, .artist, .for-sale:has(.artwork), .contract, .tile, .bonus, .cell, .vacant, .work,
    .steps li:not(.spent), .influence li, .fame-track, .crowd, .stock p, .desks, .goal-card,
    .calendar li, .purses li, .needs"""
UNEXPLAINED = """(parts) => parts.filter((part) => {
    const words = part.closest("[data-explain]")?.dataset.explain ?? "";
    return !/^.{1,60}?: .{15}/.test(words) || /undefined|null|NaN|object/.test(words);
}).map((part) => part.className)"""


def spot(tab, name):
    return tab.find(f"[data-spot='{name}'] > .choose")


@laptop_and_phone
def test_a_solo_game_is_played_on_the_board_and_ends_with_its_rank_explained(tab, api, size):
    (me,) = api.seated("gallerist", [HUMAN], seed="board", hints=True, options={"round_limit": 8})
    sized(tab, size).visit(me).field("confirm each turn").uncheck()
    direct, shared = set(), set()

    while decision := me.view()["decision"]:
        hint = ok(me.get("hint"))
        command, spots = hint["command"], tab.page.evaluate(SPOTS, [hint["command"], me.seat])
        tab.catch_up(me)
        if not spots:
            ok(me.move(decision, command))
            continue
        button = spot(tab, spots[0])
        if size is PHONE and not button.is_visible():
            # An executive action's pieces, and the assistants in town, are one tap away.
            assert command["type"] in ("use_ticket", "use_contract", "send_assistant")
            tab.find(f".signposts .{'to-town' if 'source' in command else 'plaza'}").click()
        expect_in_view(button)
        if button.get_attribute("aria-expanded"):
            button.click()
            expect_in_view(tab.find(".chooser"))
            words = re.escape(hint["label"].split(" (")[0])
            button = tab.find(".chooser .offer", has_text=re.compile(f"^{words}")).first
            shared.add(command["type"])
        else:
            direct.add(command["type"])
        tab.step(button.click)
        assert tab.moves[-1].post_data_json["command"] == command

    assert {"choose_start", "discover_artist", "buy_work"} <= direct and "visit_location" in shared
    view = me.view()
    solo, (sheet,) = view["state"]["solo"], view["scoresheets"]
    tab.catch_up(me)
    expect_in_view(tab.find(".result .ranks"))
    expect(tab.find(".result .ranks tfoot td")).to_have_text(
        list(map(str, solo["reached"].values()))
    )
    expect(tab.find(".solo-ending b")).to_contain_text(re.compile(r"needed \d+ more"))
    items = [item["name"] for line in sheet["lines"] for item in line["items"]]
    expect(tab.find(".result .scoresheet .item th")).to_contain_text(items)
    cash = tab.find(".result .scoresheet tbody", has_text="Money in hand")
    cash.evaluate("(line) => line.scrollIntoView()")
    for source in ("Starting money", "Works bought"):
        expect_in_view(cash.locator(".item", has_text=source))


def test_a_chooser_works_by_keyboard_and_its_choice_can_be_undone(tab, api):
    me, _ = first_turn(api)
    start, door = seen(tab.visit(me)), spot(tab, "place artists_colony")

    door.press("Enter")
    expect(tab.find(".chooser .offer")).to_have_count(2)
    expect(tab.find(".chooser")).to_be_focused()
    tab.page.keyboard.press("Escape")
    expect(door).to_be_focused()
    expect(tab.find(".chooser")).to_have_count(0)

    tab.find(".artists_colony .artist").first.click()  # With a mouse, anywhere in the location.
    tab.step(tab.find(".chooser .offer", has_text="leaving behind").click)
    pawn, assistant = tab.find(".artists_colony .stand .pawn"), tab.find(".stand .assistant")
    expect_in_view(pawn.or_(assistant))
    assert pawn.locator("path").get_attribute("d") != assistant.locator("path").get_attribute("d")
    tab.step(tab.button("Undo").click)
    assert seen(tab) == start and tab.moves == []


def test_all_through_a_full_game_a_laptop_shows_the_town_and_my_gallery_explained(tab, api):
    players = api.seated("gallerist", [HUMAN] * 4, seed="laptop", hints=True)
    sized(tab, LAPTOP).visit(players[0])

    for when in (0, 4, 8, 12):
        state = follow_hints(players, lambda view, n=when: view["state"]["round"] >= n).view()[
            "state"
        ]
        tab.catch_up(players[0])
        expect_in_view(tab.find(".purses, .location, section.square, .gallery.own, .goal-card"))
        assert tab.page.evaluate("scrollY") == 0
        assert in_view(tab.find(".stock .scoring")) != state["intermediate_scored"]
        assert tab.find("main").evaluate(SMALL_TEXT) == []
        assert tab.find(".tableau").locator(PARTS).evaluate_all(UNEXPLAINED) == []

    order = [f"Plays {place}.*Player {seat}" for place, seat in enumerate(state["order"], 1)]
    expect(tab.find(".purses .who")).to_have_text(list(map(re.compile, order)))
    names = sorted(artist["name"] for artist in state["artist_names"])
    assert sorted(tab.find(".artist h3").all_inner_texts()) == names
    assert len(set(tab.find(".artist .face").evaluate_all("all => all.map(f => f.innerHTML)"))) == 8


def test_the_intermediate_scoring_is_in_my_news_and_the_final_round_is_marked(tab, api):
    players = api.seated("gallerist", [HUMAN] * 2, seed="rival", hints=True)
    follow_hints(players, lambda view: view["state"]["intermediate_scored"])
    (scoring,) = (
        one for one in players[0].events() if one["data"]["type"] == "intermediate_scored"
    )
    me = next(one for one in players if scoring["data"]["money"][one.seat])

    expect_in_view(sized(tab, LAPTOP).visit(me).find(f".news [data-event='{scoring['version']}']"))

    state = follow_hints(players, lambda view: view["state"]["final_round"]).view()["state"]
    last, tag = state["final_round"], tab.find(".calendar .tag")
    assert state["round"] < last
    expect_in_view(tag.filter(has_text=f"Round {last} is the last"))
    follow_hints(players, lambda view: view["state"]["round"] == last)
    expect_in_view(tag.filter(has_text="The final round: no kicked-out actions"))


def test_a_rivals_kicked_out_action_is_told_with_their_turn(tab, api):
    players = api.seated("gallerist", [HUMAN] * 2, seed="rival", hints=True)

    def rival_s_actions(seat):
        events = [event for event in players[0].events() if "seat" in event["data"]]
        moved = [e["version"] for e in events if e["by"] == "player" and e["data"]["seat"] == seat]
        since = [event for event in events if event["version"] > max(moved[:-1], default=0)]
        arrivals = ("location_visited", "kick_out_paid")
        return [b for a, b in pairwise(since) if a["data"]["type"] in arrivals]

    me = follow_hints(players, lambda view: len(rival_s_actions(view["seat"])) == 2)

    for size in (LAPTOP, PHONE):
        sized(tab, size).visit(me)
        for action in rival_s_actions(me.seat):
            expect_in_view(tab.find(f".news .rivals [data-event='{action['version']}']"))


def test_a_rivals_action_and_visitors_are_in_view(tab, api):
    players = api.seated("gallerist", [HUMAN] * 2, seed="rival", hints=True)
    me = follow_hints(
        players, lambda v: v["state"]["round"] > 5 and v["decision"]["kind"] == "kicked"
    )
    rival = me.view()["state"]["players"][1 - me.seat]
    theirs = [event for event in me.events() if event["data"].get("seat") == rival["seat"]]
    *_, action = (b for a, b in pairwise(theirs) if a["data"]["type"] == "location_visited")
    told = tab.find(f".news .rivals [data-event='{action['version']}']")

    sized(tab, LAPTOP).visit(me)

    expect_in_view(told)
    expect_in_view(tab.find(".audience, .gallery.own"))
    figures = [*rival["gallery"].values(), rival["money_income"], rival["influence_income"]]
    expect(tab.find(".purses .active .audience b")).to_have_text(list(map(str, figures)))
    tab.page.set_viewport_size(PHONE)
    expect_in_view(told)
    tab.button("Put this away").click()
    expect_in_view(tab.find(".question .offer").first)


def test_on_a_phone_each_part_of_the_board_is_one_tap_away(tab, api, axe):
    players = api.seated("gallerist", [HUMAN], seed="panes", hints=True)
    me = follow_hints(
        players, lambda v: v["state"]["round"] > 9 and v["decision"]["kind"] == "move"
    )
    sized(tab, PHONE).visit(me).page.evaluate(axe)
    expect_in_view(tab.find(".door, .purses, .next-rank"))
    panes = {
        "Colony": ".artist, .for-sale",
        "Sales": ".piles, .own .wall, .own .office",
        "Media": ".steps",
        "Market": ".cells",
        "Plaza": "section.square, .own .visitors",
        "You": ".own .goals, .own .wall",
        "Ranks": ".solo",
    }

    for name, parts in panes.items():
        assert not in_view(tab.find(parts))
        tab.find(".signposts button", has_text=name).click()
        expect_in_view(tab.find(f"{parts}, .signposts"))
        height, width = tab.page.evaluate("[document.body.scrollHeight, document.body.scrollWidth]")
        assert height < 2 * PHONE["height"] and width <= PHONE["width"]
        assert tab.find("main").evaluate(SMALL_TEXT) == []
        tab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        assert tab.page.evaluate(GRAVE) == []


def test_a_phone_shows_several_offers_whole_names_and_signs_in_plain_words(tab, api):
    host = api.open("gallerist", [HUMAN] * 2, seed="rival", hints=True)
    me, _ = players = [host.join("Guest"), host.join("Bartholomew")]
    sized(tab, PHONE).visit(me)
    offers = tab.find(".offer-list .offer:visible")

    follow_hints(players, lambda v: v["seat"] == 0 and v["decision"]["kind"] == "move")
    tab.catch_up(me)

    expect_in_view(tab.find(".door, .purses .name"))
    for place in range(3):
        expect_in_view(offers.nth(place))
    cut = "(names) => names.map((name) => name.scrollWidth > name.clientWidth)"
    assert tab.find(".purses .name").evaluate_all(cut) == [False, False]
    choose(tab, "Go to the International Market")
    expect_in_view(tab.find(".cells caption", has_text="Column 2 is used only with more players"))
    expect(offers.nth(2).locator(".outcome")).to_be_attached()
    for place in range(3):
        expect_in_view(offers.nth(place))
    tab.find(".signposts .plaza").click()
    expect_in_view(tab.find(".scoring", has_text="Bonuses pay when a colour runs out"))


def test_with_confirming_off_a_tap_on_the_board_first_shows_its_offer(chromium, service, api):
    me, _ = asked(api.seated("gallerist", [HUMAN], seed="touch"))
    tab = Tab(chromium, viewport=PHONE, has_touch=True, is_mobile=True).begin(service.url)
    with tab.page.context:
        tab.visit(me).field("confirm each turn").uncheck()

        spot(tab, "place market").tap()

        offer = tab.find(".chooser .offer", has_text="Start at the International Market")
        expect_in_view(offer)
        assert tab.moves == []
        tab.step(offer.tap)
        assert [fact["location"] for fact in me.facts("start_chosen")][:1] == ["market"]
    assert tab.errors == []


def test_an_action_that_is_missing_and_a_hint_give_their_reasons(tab, api):
    me, _ = first_turn(api, hints=True)
    ok(me.move(command={"type": "visit_location", "location": "market", "leave": None}))
    tab.visit(me)

    expect_in_view(tab.find(".missing li", has_text="Reputation: first buy a work"))
    tab.find("[data-spot='cell c1-photo']").click()
    # The pointer passes through an explanation, so no test of what covers it can find it.
    explanation = tab.find(".explanation", has_text=re.compile("At the end it pays.*first buy a"))
    expect(explanation).to_be_in_viewport(ratio=1)
    tab.button("Hint").click()
    expect_in_view(tab.find(".hint .reason", has_text=ok(me.get("hint"))["reason"]))


@laptop_and_phone
def test_a_newcomer_is_guided_through_the_first_turn(tab, api, size):
    me, _ = asked(api.seated("gallerist", [HUMAN], seed="guide"))
    sized(tab, size).as_newcomer().visit(me)

    def read(title, points=True):
        expect_in_view(tab.find(".guide", has_text=title))
        if points:
            expect_in_view(tab.find("[data-guided]").first)

    read("You run an art gallery", points=False)
    for title in ("Your two secret cards", "Money alone earns no rank", "Choose where to start"):
        tab.button("Next").click()
        read(title)
    tab.answer(spot(tab, "place market").click)
    read("A turn: move, then act")
    spot(tab, "place artists_colony").click()
    tab.step(tab.find(".chooser .offer").first.click)
    expect_in_view(tab.find(".guide", has_text="Discover or buy"))
    tab.button("Skip the guide").click()
    expect_out_of_view(tab.find(".guide"))

    tab.button("Rules").click()
    ranks = tab.find("dialog dd", has_text="Master Gallerist").inner_text()
    for rank in SOLO_RANKS:
        assert re.search(rf"{rank.name}: {rank.tiles} tiles[^.]* {rank.goal_money} ", ranks)
