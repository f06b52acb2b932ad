"""Replays: a cut connection, forks and their names, a missing deck, and a stopped game."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.sizes import at_both_sizes, sized
from tests.harness.client import ok, play

pytestmark = pytest.mark.ci

SLOW_HOURGLASS = {"options": {"hourglass_seconds": 600}}


def stop(players):
    for player in players:
        ok(player.post("abort", {}))


def move_shown(tab, number):
    label = tab.find(".turn .eyebrow", has_text=f"move {number} of")
    expect_in_view(label)
    return tab.find("main").get_attribute("data-version")


@at_both_sizes
def test_the_number_stays_with_the_board_through_a_cut_and_both_catch_up(tab, api, size):
    players = api.seated()
    play(players, moves=3)
    third = players[0].view()["version"]
    play(players, moves=3)
    stop(players)
    tab.expect_failed_requests()
    first = move_shown(sized(tab, size).open(f"#/replay/{players[0].id}"), 0)

    tab.cut_off()
    for _ in range(3):
        tab.button("Step forward").click()
    expect_in_view(tab.page.get_by_text("Offline. Move 3 will show"))
    assert move_shown(tab, 0) == first
    tab.reconnect()

    assert move_shown(tab, 3) == str(third)
    expect(tab.page.get_by_text("Offline")).to_have_count(0)


@at_both_sizes
def test_playing_on_gives_me_my_own_seat_and_name_whoever_is_to_move(tab, api, size):
    players = api.seated()
    view = play(players, moves=2)
    stop(players)
    me = players[1 - view["waiting_for"][0]]
    sized(tab, size).visit(me).open(f"#/replay/{me.id}?at={view['version']}")

    tab.button("Play on from here").click()
    mine = tab.find("dialog").get_by_label(f"Player {me.seat}")
    expect(mine.locator("option:checked")).to_have_text("Me")
    expect_in_view(tab.find("dialog h2", has_text="Play on from move 2"))
    expect_in_view(tab.button("Play on"))
    tab.button("Play on").click()

    fork = tab.visitor(api)
    assert (fork.seat, fork.table()["seats"][me.seat]["name"]) == (me.seat, f"Player {me.seat}")
    expect(tab.feed).to_contain_text("plays on from here")
    expect(tab.feed).not_to_contain_text(re.compile(r"version|seat \d", re.I))


@at_both_sizes
def test_a_fork_s_replay_names_each_seat_as_it_was_at_that_moment(tab, api, size):
    players = api.seated()
    at = play(players, moves=2)["version"]
    stop(players)
    made = ok(players[0].post("forks", {"at": at, "seats": [{"kind": "human"}] * 2}))
    fork = players[0].spectator
    fork.id = made["table"]["id"]
    stop([fork.join("Bo"), fork.join("Player 0")])
    sized(tab, size).open(f"#/replay/{fork.id}?at={at}")

    for move, names in [(2, ["Player 0", "Player 1"]), (3, ["Bo", "Player 0"])]:
        move_shown(tab, move)
        expect(tab.find(".legend .name")).to_have_text(names)
        expect(tab.field("Eyes").locator("option")).to_have_text(
            ["All-seeing", *names, "A spectator"]
        )
        for seat, name in enumerate(names):
            expect(tab.find(f"[data-seat='{seat}'] .name")).to_have_text(name)
        tab.button("Step forward").click()


@at_both_sizes
def test_a_record_without_its_deck_hangs_titles_and_starts_no_memory_game(tab, api, size):
    players = api.seated("stolen-paintings", **SLOW_HOURGLASS)
    state = players[0].view()["state"]
    titles = {painting["id"]: painting["title"] for painting in state["paintings"]}
    stop(players)
    elsewhere = json.dumps(ok(players[0].get("record"))).replace('"salon"', '"holidays"')
    file = {"name": "game.json", "mimeType": "application/json", "buffer": elsewhere.encode()}
    tab.expect_failed_requests()

    sized(tab, size).open().field("Open a record").set_input_files(file)

    expect_in_view(tab.page.get_by_text("does not have the pictures of the deck “holidays”"))
    expect(tab.find(".museum .placard")).to_have_text([titles[one] for one in state["grid"]])
    expect_in_view(tab.find(".placard").first)
    tab.button("Play on from here").click()
    expect_in_view(tab.find("dialog h2", has_text="cannot be played on"))
    expect(tab.button("Play on")).to_have_count(0)


@at_both_sizes
def test_a_stopped_game_s_replay_shows_the_wall_that_the_detective_saw(tab, api, size):
    players = api.seated("stolen-paintings", **SLOW_HOURGLASS)
    detective = 1 - players[0].view()["state"]["thief"]
    play(players, moves=2)
    stop(players)

    sized(tab, size).open(f"#/replay/{players[0].id}?as={detective}")

    expect(tab.find(".museum img")).to_have_count(24)
    expect_in_view(tab.find(".museum img").first)
    tab.button("Step forward").click()
    expect(tab.find(".closed")).to_contain_text("is stealing")
    expect(tab.find(".museum img")).to_have_count(0)
