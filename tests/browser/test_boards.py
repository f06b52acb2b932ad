"""Every kind of decision, drawn: more than the games played by clicks can be sure to meet."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser.tab import follow_hints
from tests.harness.client import HUMAN

pytestmark = pytest.mark.ci

# Offers that act on nothing that the board shows.
SPOTLESS = {
    "decline_kick_out",
    "finish_turn",
    "keep_tickets",
    "pay_price",
    "skip_action",
}
DRAW = """async (views) => {
    const {patch} = await import("/web/lib/dom.js");
    const {board, controls, subject} = await import("/web/games/gallerist/index.js");
    const {spotsOf} = await import("/web/games/gallerist/spots.js");
    const root = document.createElement("div"), astray = new Set();
    for (const view of views) {
        const scene = {view, state: view.state, me: view.seat, decision: view.decision, draft: {}};
        patch(root, [board(scene), controls(scene)]);
        if (/undefined|null|NaN|object/.test(root.textContent)) astray.add(root.textContent);
        const soldOut = view.state.stacks.filter(({top, covered}) => !top && !covered).length;
        if (root.textContent.split("Sold out").length !== soldOut + 1) astray.add("sold out");
        const selector = subject(scene);
        if (selector && !root.querySelector(selector)) astray.add(selector);
        for (const offer of view.decision.offers) {
            const spots = spotsOf(offer, view.seat);
            const drawn = (id) => root.querySelector(`[data-spot="${id}"] > .choose`);
            if (!spots.length || !spots.every(drawn)) astray.add(offer.command.type);
        }
    }
    return [...astray];
}"""


def test_every_offer_of_the_gallerist_points_to_a_part_of_the_board(tab, api):
    views = {}

    def keep(view):
        types = frozenset(offer["command"]["type"] for offer in view["decision"]["offers"])
        views[types, view["decision"]["kind"]] = view
        return "take_renowned_work" in types

    follow_hints(api.seated("gallerist", [HUMAN] * 3, hints=True, seed="spots"), keep)

    every_type = {kind.__struct_config__.tag for kind in GAMES["gallerist"].command_types}
    met = set().union(*(types for types, _ in views))
    assert len(met) >= len(every_type) - 3
    assert set(tab.open().page.evaluate(DRAW, list(views.values()))) == SPOTLESS & met


def test_a_long_list_is_folded_only_where_it_would_bury_what_is_asked(tab):
    drawn = """async (counts) => {
        const {patch} = await import("/web/lib/dom.js");
        const {controls} = await import("/web/games/gallerist/index.js");
        const offers = Object.entries(counts).flatMap(([type, count]) => Array.from(
            {length: count}, (_, n) => ({label: "Do", command: {type, artist: `blue-${n}`}})));
        const root = document.createElement("div");
        patch(root, [controls({me: 0, decision: {offers}, draft: {}})]);
        return [...root.querySelectorAll("details:not([open]) summary")].map((s) => s.textContent);
    }"""

    def folded(**counts):
        return tab.open().page.evaluate(drawn, counts)

    assert folded(buy_work=5, use_ticket=5) == ["Executive action: tickets (5)"]
    assert folded(discover_artist=7, buy_work=1) == ["Discover an artist (7)"]
    assert folded(use_ticket=9) == []


def test_the_stolen_line_up_is_arranged_and_the_hourglass_runs_out_by_itself(tab, api):
    players = api.seated("stolen-paintings", options={"lineup": "stolen", "hourglass_seconds": 1})
    thief = players[players[0].view()["state"]["thief"]]
    tab.open(f"#/table/{thief.id}?seat={thief.token}")

    tab.find(".exhibit[aria-pressed]").first.click()
    tab.answer(tab.button("Steal").click)
    expect(tab.find(".exhibit[aria-pressed]")).to_have_count(8)
    tab.button("Fill the rest by chance").click()
    tab.answer(tab.button("Show the row").click)

    (right,) = thief.view()["state"]["right"]
    expect(tab.find(".exhibit.right")).to_have_text(f"{right}Stolen")
