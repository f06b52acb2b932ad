"""Tables ten times the usual size: the cache, updates, pages and forks stay bounded in bytes."""

import json
import sys
from contextlib import ExitStack

import pytest

from events import keys
from events.commands import SetAutopilot
from events.handlers.opening import COPIED_TALK, LEFT_OUT, new_table_id
from projections.feed import PAGE_BYTES
from projections.record_file import read_record
from projections.verify import verify
from tests.harness.client import HUMAN, Visitor, ok, refusal
from tests.harness.processes import wait_until
from tests.ops.probes import api_on, metric
from tests.records.sitting import Sitting, store_log

MEBIBYTE = 2**20
WIDE = "🎨" * 496


def talk(sitting, messages):
    for number in range(messages):
        sitting.talk(number % 3, f"{number:04}{WIDE}")
    return sitting


def stored(redis, api, sitting, seat=None, log=None):
    table_id = new_table_id()
    store_log(redis, table_id, log or sitting.log())
    return Visitor(api, table_id, sitting.tokens.get(seat), seat)


def size(reply):
    return len(json.dumps(reply, ensure_ascii=False, separators=(",", ":")).encode())


@pytest.fixture(scope="module")
def theft():
    """Long talk while the grid hangs, and more once the rules have taken it back."""
    sitting = talk(Sitting.open("stolen-paintings").seat_all(), 600)
    return talk(sitting.play(until=lambda table: table.state.phase == "auction"), 600)


@pytest.fixture(scope="module")
def ended():
    return talk(Sitting.open("masterpiece").seat_all().play(20), 1400).play(5).abort()


def test_pages_are_bounded_and_next_leads_through_every_event(still_api, still_redis, ended):
    reader, after, versions = stored(still_redis, still_api, ended), 0, []

    while after is not None:
        page = ok(reader.get("events", after=after))
        assert 0 < size(page["events"]) <= PAGE_BYTES
        versions += [event["version"] for event in page["events"]]
        after = page["next"]

    assert versions == list(range(1, ended.table.version + 1))


def test_a_page_with_a_limit_is_full_as_in_the_first_release(still_api, still_redis, ended):
    events = ok(stored(still_redis, still_api, ended).get("events", limit=1000))["events"]

    assert len(events) == 1000 and size(events) > PAGE_BYTES


@pytest.mark.parametrize("who", ["spectator", "detective", "thief"])
def test_a_stream_catches_up_in_pages_whose_views_fit_and_keep_the_secrets(
    still_api, still_redis, theft, who
):
    thief = theft.table.state.round.thief
    seat = {"spectator": None, "detective": (thief + 1) % 3, "thief": thief}[who]
    reader, got = stored(still_redis, still_api, theft, seat), []

    with reader.stream(after=0) as (_, updates):
        while not got or got[-1]["view"]["version"] < theft.table.version:
            head, update = next(updates)
            assert head == update["view"]["head"]
            got.append(update)

    events = [event for update in got for event in update["events"]]
    assert [event["version"] for event in events] == list(range(1, theft.table.version + 1))
    for update in got:
        assert size(update["events"]) <= PAGE_BYTES + 1000  # And the seat's own secrets.
        assert update["view"]["version"] == update["events"][-1]["version"]
    for past in (update["view"] for update in got[:-1]):
        assert past == reader.view(at=past["version"]) | {"decision": None}
    assert got[-1]["view"] == reader.view()
    assert got[0]["view"]["state"]["phase"] == "exhibition"
    (shown,) = (event["data"] for event in events if event["data"]["type"] == "exhibition_opened")
    assert bool(shown["grid"]) == bool(got[0]["view"]["state"]["grid"]) == (who == "thief")


def test_a_client_that_resumes_after_each_update_gets_an_ended_game_once(
    still_api, still_redis, ended
):
    reader, resume, got = stored(still_redis, still_api, ended), {}, []

    while True:
        with reader.stream(resume, after=0) as (reply, updates):
            if reply.status_code == 204:
                break
            resume["Last-Event-ID"], update = next(updates)
            got.append(update)
    with reader.stream(after=0) as (_, updates):
        assert [update for _, update in updates] == got

    versions = [event["version"] for update in got for event in update["events"]]
    assert versions == list(range(1, ended.table.version + 1))
    assert [update["view"]["status"] for update in got[-2:]] == ["playing", "aborted"]


@pytest.mark.ci
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a process's memory")
@pytest.mark.parametrize("watched", [False, True], ids=["idle", "watched"])
def test_the_cache_keeps_to_its_bytes_with_bookmarks_and_open_streams(still_redis, theft, watched):
    most, log = 20 * MEBIBYTE, theft.log()
    with api_on(still_redis, cache_bytes=most) as api, ExitStack() as streams:
        before = metric(api, "process_resident_memory_bytes")
        for _ in range(25):  # They would take about 160 MB.
            reader = stored(still_redis, api, theft, log=log)
            reader.view(at=theft.table.version - 1)
            if watched:
                updates = streams.enter_context(reader.stream())[1]
                streams.callback(updates.close)  # It must outlive this turn of the loop.
                next(updates)
            assert 0 < metric(api, "provenance_cache_bytes") <= most

        assert metric(api, "process_resident_memory_bytes") - before < 3 * most


@pytest.mark.ci
def test_streams_go_on_and_end_when_the_cache_holds_only_one_of_their_tables(still_redis, run):
    with api_on(still_redis, cache_bytes=1) as api, api_on(still_redis) as other:
        players = [api.seated()[0] for _ in range(3)]
        with ExitStack() as stack:
            streams = [stack.enter_context(player.stream())[1] for player in players]
            for stream in streams:
                next(stream)
            for through in (api, other):
                for player, stream in zip(players, streams, strict=True):
                    said = ok(player.through(through).post("messages", {"text": "Hello"}))
                    assert next(stream)[1]["events"] == [said]

            run("delete", players[0].id)

            assert list(streams[0]) == []
            wait_until(lambda: metric(api, "provenance_open_streams") == 2)


def test_a_fork_keeps_only_the_latest_talk_and_every_version_and_still_verifies(
    still_api, still_redis, ended
):
    source, at = stored(still_redis, still_api, ended), ended.table.commits[-4].version

    made = ok(source.post("forks", {"at": at, "seats": [HUMAN] * 3}))

    fork = Visitor(still_api, made["table"]["id"], made["host_token"])
    used = [still_redis.client.memory_usage(keys.log(t.id), samples=0) for t in (fork, source)]
    assert used[0] < used[1] / 5
    assert made["table"]["version"] == at + 1
    assert fork.view(at=at)["state"] == source.view(at=at)["state"]
    said = [event["text"] for event in fork.facts("message_sent")]
    kept = COPIED_TALK // size(said[-1])
    assert said == [LEFT_OUT] * (1400 - kept) + [f"{n:04}{WIDE}" for n in range(1400 - kept, 1400)]
    ok(fork.post("abort"))
    verify(read_record(fork.get("record").content))
    assert source.facts("message_sent")[0]["text"] == f"0000{WIDE}"


@pytest.mark.ci
@pytest.mark.parametrize("route", ["fork", "import"])
def test_long_copies_count_by_their_size_against_an_address(still_redis, route):
    sitting = Sitting.open("masterpiece").seat_all()
    for number in range(6000):  # No talk, so that a fork has nothing to leave out.
        sitting.do(0, SetAutopilot(None if number % 2 else "easy"))
    at = sitting.table.version
    assert MEBIBYTE < sitting.abort().table.size.logged < 2 * MEBIBYTE
    with api_on(still_redis, rate_limit=1000, table_rate_limit=4) as api:
        source = stored(still_redis, api, sitting)
        record = source.get("record").content

        def copy():
            if route == "import":
                return api.post("/v1/records", content=record)
            return source.post("forks", {"at": at, "seats": [HUMAN] * 3})

        ok(copy())
        ok(copy())
        refused = copy()

        assert refusal(refused) == (429, "rate_limited") and "4 MiB" in refused.text
        assert len(still_redis.client.keys(keys.log("*"))) == 3
        api.open()
