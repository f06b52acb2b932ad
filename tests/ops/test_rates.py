"""Rates and streams per caller, over two replicas that share one Redis."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from events import keys
from service.limits.addresses import ClientAddresses
from service.settings import Settings
from tests.harness.client import HUMAN, Api, Visitor, new_key, ok, play, refusal
from tests.harness.processes import RedisServer, part, wait_until
from tests.ops.probes import NEW_TABLE, aborted, api_on, caller, new_address, stored

LIMITS = {
    "rate_limit": 20,
    "token_rate_limit": 8,
    "table_rate_limit": 3,
    "max_streams": 3,
    "max_token_streams": 2,
    "trusted_proxy": "127.0.0.1 10.0.0.0/8",
}
LIMITED = (429, "rate_limited")


@pytest.fixture(scope="module")
def redis():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="module")
def replicas(redis):
    with (
        part("api", redis_url=redis.redis_url, **LIMITS) as one,
        part("api", redis_url=redis.redis_url, **LIMITS) as other,
    ):
        yield one, other
    assert "Traceback" not in one.output + other.output


@pytest.fixture
def client(replicas):
    """Makes clients, each from a new address unless it is given one."""
    with ExitStack() as stack:
        yield lambda address=None, at=0: stack.enter_context(caller(replicas[at], address))


def test_requests_sent_at_once_to_two_replicas_get_exactly_one_allowance(client):
    address = new_address()
    both = [client(address, at) for at in (0, 1)]

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda n: both[n % 2].get("/v1/tables"), range(60)))

    assert Counter(reply.status_code for reply in replies) == {200: 20, 429: 40}
    refused = both[0].get("/v1/tables")
    assert refusal(refused) == LIMITED
    assert 1 <= int(refused.headers["retry-after"]) <= 60
    assert client().get("/v1/tables").status_code == 200
    assert both[0].get("/readyz").status_code == 200


def test_an_allowance_comes_back_when_its_minute_ends(client, redis):
    api, key = client("192.0.2.7"), keys.limit("tables", "192.0.2.7")
    statuses = [api.post("/v1/tables", json=NEW_TABLE).status_code for _ in range(4)]
    assert statuses == [201, 201, 201, 429]
    assert 0 < redis.client.pttl(key) <= 60_000

    redis.client.pexpire(key, 1)

    wait_until(lambda: api.post("/v1/tables", json=NEW_TABLE).status_code == 201)


def test_made_up_tokens_buy_no_fresh_allowance(client, redis):
    host, api = client().open(), client()
    before = set(redis.client.keys())

    statuses = [Visitor(api, host.id, new_key()).get().status_code for _ in range(40)]

    assert statuses == [401] * 20 + [429] * 20
    assert len(set(redis.client.keys()) - before) == 21


def test_a_token_has_one_allowance_from_any_address_and_spares_its_neighbours(client):
    host, api = client().open(), client()

    statuses = [host.through(api).get().status_code for _ in range(30)]

    assert statuses == [200] * 8 + [429] * 22
    assert refusal(host.through(client(at=1)).get()) == LIMITED
    assert host.spectator.through(api).get().status_code == 200


def test_tables_forks_and_imports_share_an_allowance_and_a_refusal_stores_nothing(client, redis):
    source = aborted(client())[0].spectator.through(client())
    record, api = source.get("record").content, client()
    makers = [
        lambda: api.post("/v1/tables", json=NEW_TABLE),
        lambda: source.through(api).post("forks", {"at": 1, "seats": [HUMAN, HUMAN]}),
        lambda: api.post("/v1/records", content=record),
    ]
    assert [make().status_code for make in makers] == [201] * 3
    before = stored(redis)

    assert [refusal(make()) for make in makers] == [LIMITED] * 3

    assert stored(redis) == before
    assert source.through(api).get().status_code == 200


def test_counting_writes_nothing_to_disk(client, redis):
    def written():
        return redis.client.info("persistence")["aof_current_size"]

    for key in redis.client.keys(keys.limit("*", "*")):  # Or one might expire meanwhile.
        redis.client.delete(key)
    before = written()

    ok(client().get("/v1/tables"))

    assert redis.client.keys(keys.limit("requests", "*"))
    assert written() == before


def stream_status(visitor, stack=None):
    """Opens a stream, which stays open as long as the stack does."""
    with ExitStack() as briefly:
        return (stack or briefly).enter_context(visitor.stream())[0].status_code


def test_streams_are_counted_over_replicas_and_a_closed_one_frees_its_place(client):
    address = new_address()
    here, there = client(address), client(address, at=1)
    host = client().open()
    with ExitStack() as held, ExitStack() as first:
        assert stream_status(host.through(here), first) == 200
        assert stream_status(host.through(there), held) == 200
        assert stream_status(host.through(client())) == 429
        assert stream_status(host.spectator.through(there), held) == 200
        assert refusal(host.spectator.through(here).get("stream")) == LIMITED

        first.close()

        wait_until(lambda: stream_status(host.spectator.through(there)) == 200)


def test_a_refused_stream_holds_no_place(client, redis):
    api = client("192.0.2.8")

    for _ in range(5):
        assert refusal(Visitor(api, "0" * 24).get("stream")) == (404, "not_found")

    wait_until(lambda: not redis.client.exists(keys.limit("streams", "192.0.2.8")))


def test_the_streams_of_a_dead_replica_count_only_until_their_lease_ends(client, redis):
    spectator = client().open().spectator.through(client("192.0.2.9"))
    key, now = keys.limit("streams", "192.0.2.9"), redis.client.time()[0] * 1000

    redis.client.hset(key, "a replica", f"3 {now + 600_000}")
    assert stream_status(spectator) == 429
    redis.client.hset(key, "a replica", f"3 {now - 1}")
    assert stream_status(spectator) == 200


@pytest.mark.ci
def test_a_stream_renews_its_lease_while_it_is_open(client, redis):
    key = keys.limit("streams", "192.0.2.10")
    with client().open().spectator.through(client("192.0.2.10")).stream():
        first = redis.client.pexpiretime(key)

        wait_until(lambda: redis.client.pexpiretime(key) > first)


def test_a_full_redis_still_serves_reads_and_still_counts_them(client, redis):
    spectator = client().open().spectator.through(client())
    redis.client.config_set("maxmemory", 1)
    try:
        assert stream_status(spectator) == 200
        statuses = [spectator.get("view").status_code for _ in range(20)]
    finally:
        redis.client.config_set("maxmemory", 0)

    assert statuses == [200] * 19 + [429]


@pytest.mark.ci
def test_by_default_eight_people_at_one_address_play_on_and_no_header_moves_them(own_redis):
    with api_on(own_redis, rate_limit=Settings().rate_limit) as api, ExitStack() as tabs:
        tables = [api.seated(seats=[HUMAN] * 4) for _ in range(2)]
        for player in [player for players in tables for player in players] * 3:
            assert stream_status(player, tabs) == 200
        for players in tables:
            play(players, moves=25)

        statuses = [
            api.post("/v1/tables", json=NEW_TABLE, headers={"X-Forwarded-For": new_address()})
            for _ in range(119)
        ]

    assert [reply.status_code for reply in statuses] == [201] * 118 + [429]


def test_a_rate_limit_of_nought_counts_nothing(redis):
    settings = LIMITS | {"rate_limit": 0}
    with part("api", redis_url=redis.redis_url, **settings) as process, ExitStack() as held:
        api = held.enter_context(Api(process.url))
        hosts = [api.open() for _ in range(5)]

        assert [stream_status(hosts[0], held) for _ in range(10)] == [200] * 10
        assert redis.client.keys(keys.limit("*", "127.0.0.1")) == []


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("198.51.100.1", ["192.0.2.1"], "198.51.100.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("10.0.0.1", ["203.0.113.9, 192.0.2.1"], "192.0.2.1"),
        ("10.0.0.1", ["203.0.113.9", "192.0.2.1, 10.0.0.2"], "192.0.2.1"),
        ("10.0.0.1", ["192.0.2.1", "10.0.0.2"], "192.0.2.1"),
        ("10.0.0.1", ["203.0.113.9, nonsense"], "10.0.0.1"),
        ("10.0.0.1", ["192.0.2.1:4711"], "192.0.2.1"),
        ("::ffff:10.0.0.1", ["::ffff:192.0.2.1"], "192.0.2.1"),
        ("10.0.0.1", ["[2001:db8:1:2:3::4]:4711"], "2001:db8:1:2::/64"),
        ("2001:DB8:1:2:ffff::1", [], "2001:db8:1:2::/64"),
        ("fe80::1%eth0", [], "fe80::/64"),
    ],
)
def test_a_caller_is_the_last_address_that_is_no_trusted_proxy(peer, forwarded, address):
    headers = [(b"x-forwarded-for", line.encode()) for line in forwarded]

    assert ClientAddresses(["10.0.0.0/8"]).of({"client": (peer, 1), "headers": headers}) == address
