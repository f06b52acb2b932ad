"""Each game, from the lobby to its replay, by clicks."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.harness.client import HUMAN, ok, play

pytestmark = pytest.mark.ci


def start(tab, api, game, seats, **options):
    tab.open(f"#/new/{game}")
    tab.field("Your name").fill("Ada")
    tab.field("Seats").first.select_option(label=str(seats))
    for seat in range(1, seats):
        tab.field(f"Seat {seat + 1}").select_option(label="Easy AI")
    tab.field("AI moves").select_option(label="At once")
    for label, value in options.items():
        tab.field(label.replace("_", " ")).fill(str(value))
    tab.button("Start the game").click()
    return tab.visitor(api)


def check_the_end_and_scrub(tab, player, shown=str):
    expect(tab.find(".result")).to_be_visible()
    table = player.table()
    result = table["result"]
    totals = [shown(score) for score in sorted(result["scores"], reverse=True)]
    expect(tab.find(".result .total")).to_have_text(totals)
    steps = [step["name"] for step in result["breakdown"]]
    expect(tab.find(".result thead th")).to_have_text(["Player", "Total", *steps])
    assert {event["by"] for event in player.events()} >= {"player", "ai"}

    tab.link("Watch the replay").click()
    timeline, main = tab.page.get_by_role("slider", name="Timeline"), tab.find("main.replay")
    last = int(timeline.get_attribute("max"))
    versions = [main.get_attribute("data-version")]
    for eyes, move in [("Ada", last // 3), ("A spectator", last // 2), ("All-seeing", last - 1)]:
        timeline.fill(str(move))
        expect(main).not_to_have_attribute("data-version", versions[-1])
        versions.append(main.get_attribute("data-version"))
        tab.field("Eyes").select_option(label=eyes)
    assert versions == sorted(versions, key=int)
    expect(tab.find(".result")).to_have_count(0)
    tab.button("Play").click()
    expect(main).to_have_attribute("data-version", str(table["version"]))
    expect(tab.find(".legend b")).to_have_text([shown(score) for score in result["scores"]])
    tab.button("Step back").click()
    expect(main).to_have_attribute("data-version", versions[-1])


def test_masterpiece_is_played_to_its_end_and_replayed(tab, api):
    player, rng = start(tab, api, "masterpiece", 4), Random(1)
    offers = tab.find(".question .offer")

    while tab.asked():
        tab.answer(offers.nth(rng.randrange(offers.count())).click)

    assert len(tab.moves) > 10
    check_the_end_and_scrub(tab, player, lambda sum: f"${sum / 1e6:g}M" if sum else "$0")


def test_stolen_paintings_is_played_to_its_end_and_replayed(tab, api):
    player = start(tab, api, "stolen-paintings", 2, Hourglass_seconds=600)
    pictures, sent = tab.find(".exhibit[aria-pressed]"), {}

    while tab.asked():
        decision = player.view()["decision"]
        offer = decision["offers"][0]
        if vary := offer.get("vary"):
            expect(tab.button(offer["label"])).to_be_disabled()
            spare = [one for one in reversed(vary["from"]) if one not in vary["must"]]
            wanted = [*vary["must"], *spare][: vary["max"]]
            for member in wanted:
                pictures.nth(vary["from"].index(member)).click()
            if decision["kind"] == "arrange":
                tab.button(re.compile("^Move .* later")).first.click()
                wanted[:2] = wanted[1], wanted[0]
            sent[decision["kind"]] = wanted
        tab.answer(tab.button(offer["label"]).click)

    own = [fact for fact in player.facts("theft_committed") if fact["thief"] == 0]
    assert {swap["stolen"] for swap in own[0]["swaps"]} == set(sent["steal"])
    assert sent["arrange"] in [fact["row"] for fact in player.facts("row_arranged")]
    assert sorted(sent["mark"]) in [fact["marks"] for fact in player.facts("marks_sealed")]
    check_the_end_and_scrub(tab, player)


def test_the_gallerist_is_played_for_some_turns_and_then_by_autopilot(tab, api):
    player, rng = start(tab, api, "gallerist", 2, Round_limit=5), Random(2)
    spots, offers = tab.find(".choose"), tab.find(".question .offer:visible")

    def any_of(buttons):
        return buttons.nth(rng.randrange(buttons.count()))

    def choose():
        button = any_of(spots if spots.count() else offers)
        shared = button.get_attribute("aria-expanded")
        button.click()
        if shared:
            any_of(tab.find(".chooser .offer")).click()

    while tab.asked() and player.view()["state"]["round"] < 5:
        tab.answer(choose)
    tab.field("Autopilot").select_option(label="Easy AI")

    types = [move.post_data_json["command"]["type"] for move in tab.moves]
    assert types[0] == "choose_start" and types.count("visit_location") == 4
    check_the_end_and_scrub(tab, player)


def test_a_finished_game_is_linked_downloaded_opened_forked_and_played_again(tab, new_tab, api):
    settings = {"options": {"scoring": "strict", "hourglass_seconds": 600}, "decision_seconds": 900}
    players = api.seated("stolen-paintings", (HUMAN, HUMAN), **settings)
    play(players)
    theft = next(e for e in players[0].events() if e["data"]["type"] == "theft_committed")
    thief = theft["data"]["thief"]

    tab.open(f"#/replay/{players[0].id}?at={theft['version']}&as={1 - thief}")
    expect(tab.find(".closed")).to_contain_text(f"Player {thief} is lining up")
    tab.field("Eyes").select_option(label=f"Player {thief}")
    expect(tab.find(".badge").first).to_have_text("Stolen")
    tab.button("Link to this moment").click()
    friend = new_tab()
    friend.page.goto(tab.find("dialog input").input_value())
    expect(friend.find(".badge").first).to_have_text("Stolen")

    with friend.page.expect_download() as download:
        friend.link("Download the record").click()
    assert json.loads(download.value.path().read_text()) == ok(players[0].get("record"))
    friend.button("Play on from here").click()
    friend.button("Play on").click()
    fork = friend.visitor(api)
    assert fork.table()["forked_from"]["table"] == players[0].id
    expect(friend.button("Show the row")).to_be_visible()

    friend.open().field("Open a record").set_input_files(download.value.path())
    expect(friend.find("main.replay")).to_be_visible()
    assert ok(api.get("/v1/tables/" + re.search(r"replay/(\w+)", friend.page.url)[1]))["imported"]

    tab.visit(players[1]).button("Play again").click()
    expect(tab.find(".waiting-room")).to_be_visible()
    again, before = tab.visitor(api).table(), players[0].table()
    assert [seat["name"] for seat in again["seats"]] == [None, "Player 1"]
    assert [again[name] for name in settings] == [before[name] for name in settings]
