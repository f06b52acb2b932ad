"""Views, feeds, long-polls and streams."""

import random
import time

import pytest

from games.registry import GAMES
from tests.harness.client import HUMAN, at_once, ok, play, refusal


@pytest.mark.ci
@pytest.mark.parametrize("game", GAMES)
def test_each_past_view_of_a_game_that_is_over_equals_what_that_viewer_saw_live(api, replica, game):
    players = api.seated(game, seed="past")
    viewers, rng, seen = [*players, players[0].spectator], random.Random(1), []
    for _ in range(60 if game == "gallerist" else 1000):
        seen.append([viewer.view() for viewer in viewers])
        if seen[-1][0]["status"] == "finished":
            break
        play(players, rng, moves=1)
    else:
        assert [ok(player.post("abort")) for player in players][-1]["status"] == "aborted"

    stranger = players[0].spectator.through(replica)
    for *by_seat, spectators in seen[::2] + seen[1::2]:
        at = spectators["version"]
        assert [stranger.view(at=at, as_=seat) for seat in (0, 1)] == by_seat
        assert stranger.view(at=at) == spectators
    assert len(seen) > 10


def test_a_version_inside_a_commit_gives_the_view_after_the_whole_commit(api):
    ada, _ = api.seated()
    (started,) = (event for event in ada.events() if event["data"]["type"] == "game_started")

    assert ada.view(at=started["version"]) == ada.view()
    assert ada.view()["version"] > started["version"]
    assert ada.view(at=1)["state"] is None


def test_other_eyes_are_forbidden_until_the_game_is_over(api):
    host = api.open()
    ada, bea = host.join("Ada"), host.join("Bea")

    def values(view):
        return [player["paintings"][0]["value"] is not None for player in view["state"]["players"]]

    assert values(ada.view(as_=0)) == [True, False]
    assert host.view() == host.spectator.view() and values(host.view()) == [False, False]
    for viewer, eyes in [(ada, 1), (ada, "all"), (host, 0), (host.spectator, "all")]:
        for route in ("view", "events"):
            assert refusal(viewer.get(route, as_=eyes)) == (403, "forbidden")
    assert refusal(host.get("standings")) == refusal(host.get("record")) == (409, "wrong_status")

    ada.post("abort"), bea.post("abort")

    assert values(host.view(as_=1)) == [False, True]
    assert values(host.view(as_="all")) == [True, True]
    assert refusal(host.get("view", as_=2)) == (404, "not_found")


def test_every_viewer_gets_every_event_under_the_same_number_in_pages(api):
    players = api.seated()
    head = play(players, moves=10)["version"]

    for viewer in [*players, players[0].spectator]:
        paged, after = [], 0
        while after is not None:
            page = ok(viewer.get("events", after=after, limit=4))
            paged, after = paged + page["events"], page["next"]
        assert paged == viewer.events()
        assert [event["version"] for event in paged] == list(range(1, head + 1))
        assert all(event["text"] for event in paged)
    assert players[0].events() != players[1].events()


def test_a_cursor_that_the_log_does_not_hold_means_history_has_changed(api):
    ada, _ = api.seated()
    view = ada.view()
    beyond, lost = view["version"] + 1, f"{view['version']}-{'0' * 12}"

    assert ada.view(head=view["head"]) == view
    for reply in [
        ada.get("view", at=beyond),
        ada.get("view", after=beyond, wait=1),
        ada.get("view", head=lost),
        ada.get("events", after=beyond),
        ada.get("events", head=lost),
        ada.get("stream", after=beyond),
        ada.send("GET", "stream", headers={"Last-Event-ID": lost}),
        ada.send("GET", "stream", headers={"Last-Event-ID": "nonsense"}),
    ]:
        assert refusal(reply) == (409, "history_changed")


@pytest.mark.parametrize("query", [{"at": "soon"}, {"at": -1}, {"wait": 31}, {"as": "me"}])
def test_a_bad_query_names_its_parameter(api, query):
    reply = api.open().get("view", **query)

    assert refusal(reply) == (400, "malformed")
    assert f"`{next(iter(query))}`" in reply.json()["detail"]


def test_a_query_outside_an_enum_is_told_the_choices(api):
    detail = api.get("/v1/tables", params={"status": "over"}).json()["detail"]

    assert detail.endswith("`status`. Use one of: aborted, finished, open, playing.")


def test_a_long_poll_ends_with_a_commit_on_another_replica_or_with_its_wait(api, replica):
    ada, bea = api.seated()
    before = ada.view()
    version = before["version"]

    def talk():
        time.sleep(0.2)
        return bea.through(replica).post("messages", {"text": "Your move."})

    assert ada.view(after=version, wait=0.05) == before
    woken, _ = at_once(lambda: ada.view(after=version, wait=30), talk)
    assert woken["version"] == version + 1


def test_a_stream_gives_each_event_once_in_order_and_closes_with_the_game(api, replica):
    players = api.seated("stolen-paintings")
    watcher = players[1].through(replica)

    with watcher.stream(after=0) as (reply, updates):
        play(players)
        received = list(updates)

    assert reply.headers["content-type"].startswith("text/event-stream")
    versions = [event["version"] for _, update in received for event in update["events"]]
    assert versions == [event["version"] for event in watcher.events()]
    last_id, last = received[-1]
    assert last["view"] == watcher.view() and last["view"]["status"] == "finished"
    assert watcher.send("GET", "stream", headers={"Last-Event-ID": last_id}).status_code == 204
    with watcher.stream() as (_, updates):
        assert [update["events"] for _, update in updates] == [[]]


def test_a_stream_resumes_from_its_last_id_which_overrides_after(api):
    players = api.seated()
    with players[0].stream() as (_, updates):
        first_id, first = next(updates)
    play(players, moves=3)

    with players[0].stream({"Last-Event-ID": first_id}, after=0) as (_, updates):
        _, resumed = next(updates)

    assert first["events"] == []
    assert resumed["events"] == players[0].events(after=first["view"]["version"])


def test_a_stream_closes_with_an_abort(api):
    host = api.open()

    with host.stream() as (_, updates):
        host.post("abort")
        assert [update["view"]["status"] for _, update in updates] == ["open", "aborted"]


def test_the_stream_of_a_seat_that_was_left_never_shows_the_next_player_s_secrets(api):
    host = api.open(seats=[HUMAN, HUMAN])
    ada = host.join("Ada")

    with ada.stream() as (_, updates):
        host.send("DELETE", "seats/0")
        host.join("Bea"), host.join("Cy")
        assert [update["view"]["state"] for _, update in updates] == [None]


@pytest.mark.ci
def test_a_quiet_stream_gets_a_comment_line(api):
    with api.open().stream() as (reply, _):
        assert next(line for line in reply.iter_lines() if line.startswith(":"))


def test_standings_known_to_a_viewer_count_only_the_values_that_it_had_seen(api):
    players = api.seated(seed="standings")
    scores = play(players, random.Random(2))["result"]["scores"]
    anyone = players[0].spectator

    def counted(**query):
        return [line["fortunes"] for line in ok(anyone.get("standings", **query))["standings"]]

    true, mine, public = counted(), counted(known_to=0), counted(known_to="spectator")

    cash = 1_500_000
    assert min(true[0]) > cash
    assert (mine[0], public[0]) == ([true[0][0], cash], [cash, cash])
    assert true[-1] == mine[-1] == public[-1] == scores
    assert refusal(anyone.get("standings", known_to=2)) == (404, "not_found")
    for bad in ("all", "-1", "0\n"):
        assert "known_to" in anyone.get("standings", known_to=bad).json()["detail"]


def test_standings_end_with_the_scores(api):
    players = api.seated("stolen-paintings")
    result = play(players, random.Random(2))["result"]

    standings = ok(players[0].spectator.get("standings"))["standings"]

    assert (standings[0]["fortunes"], standings[-1]["fortunes"]) == ([0, 0], result["scores"])
