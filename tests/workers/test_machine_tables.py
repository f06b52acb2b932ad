"""The bound on tables that only AI plays, and each address's share of the background workers."""

from collections import Counter

import pytest

from events import keys
from tests.harness.client import EASY, HUMAN, Api, new_key, ok, refusal
from tests.harness.processes import part, provenance, wait_until
from tests.workers.stage import ai_moved

MACHINES = {"game": "masterpiece", "seats": [EASY, EASY]}
LIMITED = (429, "rate_limited")
ADDRESS, OTHER = "203.0.113.7", "198.51.100.9"


def visitor(url, address):
    api = Api(url)
    api.headers["X-Forwarded-For"] = address
    return api


@pytest.fixture(scope="module")
def strict(_stage):
    limits = {"rate_limit": 100_000, "max_machine_tables": 2, "trusted_proxy": "127.0.0.1"}
    with part("api", redis_url=_stage[0].redis_url, **limits) as process:
        yield process.url


@pytest.fixture
def greedy(stage, strict):
    with visitor(strict, ADDRESS) as api:
        yield api


@pytest.mark.ci
def test_an_address_has_only_so_many_tables_of_machines_at_a_time(greedy, strict):
    first, _ = (greedy.open(**MACHINES) for _ in range(2))

    refused = greedy.post("/v1/tables", json=MACHINES)

    assert refusal(refused) == LIMITED and refused.headers["retry-after"]
    assert "2 running tables where AI holds every seat" in refused.json()["detail"]
    greedy.seated(seats=[HUMAN, EASY])
    visitor(strict, OTHER).open(**MACHINES)
    ok(first.post("abort"))
    greedy.open(**MACHINES)


def test_a_repeat_of_the_request_that_reached_the_bound_gets_its_table(greedy):
    key = {"Idempotency-Key": new_key()}
    greedy.open(**MACHINES)
    made = ok(greedy.post("/v1/tables", json=MACHINES, headers=key))

    assert ok(greedy.post("/v1/tables", json=MACHINES, headers=key)) == made
    another = greedy.post("/v1/tables", json=MACHINES, headers={"Idempotency-Key": new_key()})
    assert refusal(another) == LIMITED


def test_lending_starting_and_forking_count_and_are_bounded_too(greedy):
    def fork():
        return ended.post("forks", {"at": 2, "seats": [EASY, EASY]})

    ended = greedy.open(**MACHINES)
    ok(ended.post("abort"))
    (lender,) = greedy.seated(seats=[HUMAN, EASY])
    lender.autopilot("easy"), ok(fork())
    (ada, bea), empty, joined = greedy.seated(), greedy.open(), greedy.open()
    joined.join("Cy")

    ada.autopilot("easy"), lender.autopilot("hard"), ok(joined.post("start", {}))
    assert refusal(bea.send("PUT", "autopilot", {"level": "easy"})) == LIMITED
    assert refusal(empty.post("start", {})) == refusal(fork()) == LIMITED

    lender.autopilot(None)
    bea.autopilot("easy")


def test_tables_that_a_clock_leaves_to_ai_stop_all_new_ones_at_twice_the_bound(stage, greedy):
    filled = [greedy.open(fill_after_seconds=0) for _ in range(4)]

    with stage.worker("timers"):
        stage.dispatch_until(lambda: all(table.facts("game_started") for table in filled))

    assert refusal(greedy.post("/v1/tables", json=MACHINES | {"seats": [HUMAN] * 2})) == LIMITED


@pytest.mark.ci
def test_a_rate_limit_of_0_lifts_the_bound(stage):
    with part("api", redis_url=stage.redis_url, max_machine_tables=1) as process:
        assert len({Api(process.url).open(**MACHINES).id for _ in range(3)}) == 3


@pytest.mark.ci
def test_a_maker_of_one_table_is_not_kept_behind_a_maker_of_many(stage):
    many = visitor(stage.api.base_url, ADDRESS)
    crowd = [many.open(**MACHINES) for _ in range(12)]
    late = visitor(stage.api.base_url, OTHER).open(**MACHINES)
    stage.dispatch()
    for _ in range(stage.background.count - 4):
        stage.background.pop_job_id()

    with stage.worker("background"):
        wait_until(lambda: ai_moved(late) or stage.background.count == 0, "four jobs")
        wait_until(lambda: sum(map(ai_moved, [*crowd, late])) == 4, "four moves")

        assert ai_moved(late)
        stage.dispatch_until(lambda: all(map(ai_moved, crowd)))


@pytest.mark.ci
def test_makers_outlast_a_restore_and_nothing_stored_gives_their_address(stage, greedy, tmp_path):
    def makers():
        return stage.client.hgetall(keys.MACHINE_TABLES)

    ended, *_ = (api.open(**MACHINES) for api in (greedy, visitor(greedy.base_url, OTHER)))
    ok(ended.post("abort"))
    ok(ended.post("forks", {"at": 2, "seats": [EASY, EASY]})), greedy.open(**MACHINES)
    before, secret, file = makers(), stage.client.get(keys.MAKER_KEY), tmp_path / "tables.jsonl"
    record = ended.get("record").content
    assert sorted(Counter(before.values()).values()) == [1, 2]

    assert provenance("backup", file, redis_url=stage.redis_url).returncode == 0
    stage.client.flushall()
    assert provenance("restore", file, redis_url=stage.redis_url).returncode == 0

    assert makers() == before
    assert ADDRESS.encode() not in file.read_bytes() + record and secret not in file.read_bytes()
    assert b"table_opened" in record and not any(maker in record for maker in before.values())
