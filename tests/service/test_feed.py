"""The feed across tables, over HTTP."""

import signal
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from events import keys
from tests.harness.across import KEY, OPERATOR, blocks, items, pages, present
from tests.harness.client import HUMAN, Api, Visitor, ok, play, refusal
from tests.harness.processes import RedisServer, part, provenance, wait_until
from tests.spec.validating import check

LOST = (409, "history_changed")


@pytest.fixture(scope="module")
def redis():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="module")
def reader(redis):
    """Another replica than the one that writes. Its cache is too small to help it."""
    settings = {"operator_key": KEY, "cache_tables": 2, "journal_entries": 200}
    with part("api", redis_url=redis.redis_url, **settings) as process, Api(process.url) as client:
        yield client
    assert "Traceback" not in process.output, process.output


@pytest.fixture(scope="module")
def writer(redis):
    with (
        part("api", redis_url=redis.redis_url, journal_entries=200) as process,
        Api(process.url) as client,
    ):
        yield client


def talk(player, times=1):
    for _ in range(times):
        ok(player.post("messages", {"text": "Hello"}))


def abort(players):
    return [ok(player.post("abort")) for player in players][-1]


@pytest.mark.parametrize("limit", [1, 3, 1000])
def test_each_commit_comes_once_in_order_as_its_table_then_stood(writer, reader, limit):
    start, seen = present(reader), []

    def note(visitor):
        seen.append(visitor.table())
        return visitor

    hosts = [note(writer.open(game, listed=True)) for game in ("masterpiece", "gallerist")]
    hidden = writer.seated()
    tables = [[note(host.join(name)) for name in ("Ada", "Ben")] for host in hosts]
    for players in tables * 4:
        play(players, moves=1), play(hidden, moves=1), note(players[0])
    for player in tables[0]:
        ok(player.post("abort")), note(player)

    found = items(reader, start, limit=limit)

    told = ("game", "status", "version", "waiting_for")
    assert [[item[name] for name in ("table", *told)] for item in found] == [
        [table[name] for name in ("id", *told)] for table in seen
    ]
    for host in hosts:
        own = [event for item in found if item["table"] == host.id for event in item["events"]]
        assert own == host.events()
    assert items(reader, found[6]["cursor"]) == found[7:]
    assert max(len(page["items"]) for page in pages(reader, start, limit=limit)) <= limit
    assert [table["ended"] for table in seen if table["ended"]] == [found[-1]["events"][-1]["time"]]
    check("FeedPage", {"items": found, "next": start})


def test_the_operator_gets_every_table_and_a_fork_s_commits_one_by_one(writer, reader):
    start, players = present(reader), writer.seated(listed=True)
    at = play(players, moves=3)["version"]
    abort(players)
    made = ok(players[0].post("forks", {"at": at, "seats": [HUMAN] * 2}))
    fork = Visitor(writer, made["table"]["id"])

    public, everything = items(reader, start), items(reader, start, OPERATOR)

    copied = everything[len(public) :]
    assert everything[: len(public)] == public and {item["table"] for item in copied} == {fork.id}
    assert [event for item in copied for event in item["events"]] == fork.events()
    assert [item["status"] for item in copied] == ["open"] * 2 + ["playing"] * 4 + ["open"]
    assert items(reader, start, OPERATOR, limit=2) == everything
    assert items(reader, copied[1]["cursor"]) == []


def test_a_request_that_is_wrong_is_told_why(writer, reader):
    seat = {"Authorization": f"Bearer {writer.seated()[0].token}"}
    for route in ("/v1/feed", "/v1/feed/stream", "/v1/records"):
        for after in ("", "1", "0\n", "soon", present(reader) + "x"):
            assert refusal(reader.get(route, params={"after": after})) == (400, "malformed")
        unknown = reader.get(route, params={"cursor": "0"})
        assert refusal(unknown) == (400, "malformed") and "`cursor`" in unknown.text
        for api, headers in [(reader, seat), (writer, OPERATOR), (writer, {"Authorization": "x"})]:
            assert refusal(api.get(route, headers=headers)) == (401, "bad_token")
    for route in ("/v1/feed", "/v1/feed/stream"):
        assert refusal(reader.get(route, params={"after": "1-0-00000000"})) == LOST


def test_a_deleted_or_damaged_table_drops_out_and_its_cursors_stay_good(writer, reader, redis):
    start = present(reader)
    deleted, damaged, kept = (writer.seated(listed=True)[0] for _ in range(3))
    before = items(reader, start)

    assert provenance("delete", deleted.id, redis_url=redis.redis_url).returncode == 0
    redis.client.xadd(keys.log(damaged.id), {"commit": "{"})

    left = [item for item in before if item["table"] == kept.id]
    assert items(reader, start, limit=1) == items(reader, before[0]["cursor"]) == left != []


def test_a_long_poll_waits_for_news_in_its_scope(writer, reader):
    listed, hidden = writer.seated(listed=True)[0], writer.seated()[0]
    start = present(reader)
    assert ok(reader.get("/v1/feed", params={"after": start, "wait": 0.05}))["next"] == start

    with ThreadPoolExecutor(1) as pool:
        polling = pool.submit(reader.get, "/v1/feed", params={"after": start, "wait": 30})
        talk(hidden, 3), talk(listed)
        page = ok(polling.result())

    assert [item["table"] for item in page["items"]] == [listed.id]


def test_a_stream_gives_what_pages_give_and_resumes_from_any_id(writer, reader):
    players = writer.seated(listed=True)
    with reader.stream("GET", "/v1/feed/stream") as reply:
        stream = blocks(reply)
        start, nothing = next(stream)
        play(players, moves=4)
        live = list(islice(((at, item) for at, item in stream if item), 4))

    assert nothing is None and live == [(item["cursor"], item) for item in items(reader, start)]
    resume = {"params": {"after": "0"}, "headers": {"Last-Event-ID": live[1][0]}}
    with reader.stream("GET", "/v1/feed/stream", **resume) as reply:
        assert list(islice(blocks(reply), 2)) == live[2:]


@pytest.mark.ci
def test_a_quiet_stream_keeps_ahead_of_the_trimming_and_a_lost_one_ends(writer, reader, redis):
    listed, hidden = writer.seated(listed=True)[0], writer.seated()[0]
    with reader.stream("GET", "/v1/feed/stream") as reply:
        stream = blocks(reply)
        start = last = next(stream)[0]
        for _ in range(7):
            talk(hidden, 60)  # More than a quarter of the journal.
            last = next(at for at, _ in stream if at > last)
        assert refusal(reader.get("/v1/feed", params={"after": start})) == LOST
        assert items(reader, last) == []
        talk(listed)
        last, item = next(block for block in stream if block[1])
        assert [item] == items(reader, "0")

        redis.client.xadd(keys.JOURNAL, {"e": "mark"}, maxlen=1, approximate=False)
        assert not any(item for _, item in stream)

    assert refusal(reader.get("/v1/feed/stream", headers={"Last-Event-ID": last})) == LOST


@pytest.mark.ci
def test_streams_and_long_polls_hold_a_place_and_end_when_the_replica_drains(redis):
    limits = {"rate_limit": 10_000, "max_streams": 2}
    with (
        part("api", redis_url=redis.redis_url, **limits) as process,
        Api(process.url) as api,
        api.stream("GET", "/v1/feed/stream") as reply,
        ThreadPoolExecutor(1) as pool,
    ):
        stream = blocks(reply)
        start, _ = next(stream)
        polling = pool.submit(api.get, "/v1/feed", params={"after": start, "wait": 30}, timeout=25)
        places = keys.limit("streams", "127.0.0.1")
        wait_until(lambda: redis.client.hvals(places)[0].startswith(b"2 "), "the poll to wait")
        for route in ("/v1/feed", "/v1/records"):
            assert refusal(api.get(route)) == (429, "rate_limited")

        process.popen.send_signal(signal.SIGTERM)

        assert ok(polling.result()) == {"items": [], "next": start}
        assert not any(item for _, item in stream)
    assert "Traceback" not in process.output, process.output


@pytest.mark.ci
def test_guessing_the_operator_key_is_slow_and_using_it_is_not(redis):
    limits = {"rate_limit": 10_000, "table_rate_limit": 2, "operator_key": KEY}
    with part("api", redis_url=redis.redis_url, **limits) as process, Api(process.url) as api:
        tries = [KEY] * 3 + ["wrong"] * 3 + [KEY]
        replies = [api.get("/v1/feed", headers={"Authorization": f"Bearer {k}"}) for k in tries]

    assert [reply.status_code for reply in replies] == [200] * 3 + [401] * 2 + [429] * 2


def test_the_lobby_fills_in_what_the_first_release_did_not_store(writer, redis):
    table = writer.seated(listed=True)[0].table()
    stored = redis.client.hget(keys.SUMMARIES, table["id"])
    redis.client.hset(keys.SUMMARIES, table["id"], stored.partition(b',"waiting_for"')[0] + b"}")

    assert ok(writer.get("/v1/tables"))["tables"][0] == table and table["waiting_for"]
