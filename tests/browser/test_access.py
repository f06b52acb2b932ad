"""Every screen, with the most seats, under axe and at the width of a desk and a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE, TO_THE_BOTTOM, asked_for, follow_hints
from tests.harness.client import HUMAN, play

pytestmark = pytest.mark.ci

GRAVE = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`))"""
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


@pytest.fixture(params=[DESK, PHONE], ids=["desk", "phone"])
def faults(request, tab, axe):
    """What is wrong with the screen, once something that it must hold is there."""

    def look(selector):
        expect(tab.find(selector).first).to_be_visible()
        if not tab.page.evaluate("'axe' in window"):
            tab.page.evaluate(axe)
        found = []
        for size in (PHONE, DESK):
            tab.page.set_viewport_size(size)
            if size is request.param:
                # Elsewhere the turn panel covers text, and axe takes it for that text's ground.
                tab.page.evaluate(TO_THE_BOTTOM)
                found += tab.page.evaluate(GRAVE)
            if tab.page.evaluate(OVERFLOW) > 0:
                found.append(f"wider than {size['width']} pixels")
        return found

    return look


def full_table(api, game, seats, **options):
    host = api.open(game, [HUMAN] * seats, hints=True, seed="full", options=options)
    return [host.join(f"{'W' * 38} {seat}") for seat in range(seats)]


def test_the_check_finds_planted_faults(tab, faults):
    tab.open("#/none").find("main:has-text('no such page')").evaluate("""main => {
        main.append(document.createElement("button"));
        main.style.minWidth = "500px";
    }""")

    assert {fault.split(":")[0] for fault in faults("h1")} == {
        "button-name",
        "wider than 390 pixels",
    }


def test_the_lobby_and_its_forms_have_no_grave_fault(tab, api, faults):
    guest = api.open(seats=[HUMAN] * 6, listed=True).join("W" * 40)

    tab.visit(guest)
    assert faults(".waiting-room") == []
    tab.open()
    assert faults(".cover img") == []
    tab.open("#/new/stolen-paintings")
    assert faults(".setup") == []
    tab.button("How to play").click()
    assert faults("dialog") == []


def test_masterpiece_and_the_replay_have_no_grave_fault(tab, api, faults):
    players = full_table(api, "masterpiece", 6, edition="high-stakes")

    tab.visit(follow_hints(players, asked_for("bid")))
    assert faults(".bids") == []
    play(players)
    assert faults(".result") == []
    tab.link("Watch the replay").click()
    assert faults(".chart") == []


def test_stolen_paintings_has_no_grave_fault(tab, api, faults):
    players = full_table(api, "stolen-paintings", 8, hourglass_seconds=600)
    thief = follow_hints(players, asked_for("arrange"))

    tab.visit(players[0].spectator)
    assert faults(".closed") == []
    tab.visit(thief).button("Fill the rest by chance").click()
    assert faults(".shifts") == []
    follow_hints(players, asked_for("review"))
    assert faults(".swaps") == []


def test_the_gallerist_has_no_grave_fault(tab, api, faults):
    players = full_table(api, "gallerist", 4)

    def in_full_swing(view):
        return view["state"]["round"] > 4 and asked_for("act")(view)

    tab.visit(follow_hints(players, in_full_swing))
    assert faults(".town") == []
    tab.button("How to play").click()
    assert faults(".key") == []
