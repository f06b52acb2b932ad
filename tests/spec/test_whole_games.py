from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from games.registry import RELEASED
from tests.harness.client import HUMAN, Api, asked, ok, play, refusal
from tests.spec.validating import check, check_exchange


def follow(visitor):
    versions = []
    with visitor.stream(after=0) as (_, updates):
        for _, update in updates:
            check("Update", update)
            versions += [event["version"] for event in update["events"]]
    return versions


@pytest.mark.ci
@pytest.mark.parametrize("game", RELEASED)
def test_every_reply_and_update_of_a_whole_game_fits_the_document_exactly(service, game):
    checked = set()
    with Api(service.url) as api, ThreadPoolExecutor() as threads:
        api.event_hooks["response"] = [lambda reply: checked.add(check_exchange(reply))]
        host = api.open(game, seed="exact", hints=True, decision_seconds=3600)
        players = [host.join("Ada")]
        streams = [threads.submit(follow, one) for one in (players[0], host.spectator)]
        try:
            players.append(host.join("Ben"))
            ok(players[0].post("messages", {"text": "Good luck!"}))
            ok(asked(players)[0].get("hint"))
            assert refusal(host.get("record")) == (409, "wrong_status")
            last = play(players, Random(1))
        finally:
            for one in (host, *players):  # So that a failure ends the streams.
                one.post("abort")

        assert last["status"] == host.table()["status"] == "finished"
        for stream in streams:
            assert stream.result() == list(range(1, last["version"] + 1))
        for eyes in (1, "all"):
            host.events(as_=eyes)
            for at in range(1, last["version"], last["version"] // 20):
                host.view(at=at, as_=eyes)
        ok(host.get("standings"))
        ok(api.post("/v1/records", json=ok(host.get("record"))))
        ok(host.post("forks", {"at": last["version"] // 2, "seats": [HUMAN, HUMAN]}))

    assert checked >= {"send_command", "get_view", "list_events", "stream_table", "get_record"}
