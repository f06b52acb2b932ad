"""Who may make a table, and when: the operator key and Redis's memory."""

import pytest

from service.limits.memory import memory_of
from service.settings import Settings
from tests.harness.client import HUMAN, Visitor, asked, new_key, ok, refusal
from tests.harness.processes import provenance
from tests.ops.probes import NEW_TABLE, aborted, api_on, stored

KEY = "an-operator-key-of-some-length"


def makers(api, source):
    """The three ways to make a table, as functions of a request's headers."""
    record, fork = source.get("record").content, {"at": 1, "seats": [HUMAN, HUMAN]}
    return [
        lambda headers: api.post("/v1/tables", json=NEW_TABLE, headers=headers),
        lambda headers: api.post(f"/v1/tables/{source.id}/forks", json=fork, headers=headers),
        lambda headers: api.post("/v1/records", content=record, headers=headers),
    ]


@pytest.mark.ci
def test_with_an_operator_key_only_its_bearer_makes_tables_and_anyone_plays(still_api, still_redis):
    source = aborted(still_api)[0]
    with api_on(still_redis, operator_key=KEY, rate_limit=1000) as api:
        for make in makers(api, source):
            before = stored(still_redis)
            for wrong in (None, "Bearer", f"Bearer {KEY[:-1]}", f"Bearer {source.token}", KEY):
                headers = {"Authorization": wrong} if wrong else {}
                assert refusal(make(headers)) == (401, "bad_token")
            assert refusal(make({"Authorization": b"Bearer \xff"})) == (401, "bad_token")
            assert stored(still_redis) == before

            headers = {"Authorization": f"Bearer {KEY}", "Idempotency-Key": new_key()}
            assert ok(make(headers)) == ok(make(headers))

        made = ok(makers(api, source)[0]({"Authorization": f"bearer {KEY}"}))["table"]["id"]
        players = [Visitor(api, made).join(name) for name in ("Ada", "Bo")]
        assert asked(players)[0].move().status_code == 200
        assert refusal(Visitor(api, made, KEY).get("view")) == (401, "bad_token")


def test_the_operator_key_has_no_flag_and_shows_in_no_help():
    told = provenance("serve", "--help", operator_key=KEY).stdout

    assert "PROVENANCE_OPERATOR_KEY" in told
    assert KEY not in told and "--operator-key" not in told
    assert KEY not in repr(Settings(operator_key=KEY))


def test_above_four_fifths_of_its_memory_redis_takes_moves_and_no_new_table(still_api, still_redis):
    ways, players = makers(still_api, aborted(still_api)[0]), still_api.seated()
    client = still_redis.client
    client.setrange("ballast", 20_000_000, "x")  # So that the test's own data tips no scale.
    used = client.info("memory")["used_memory"]
    try:
        client.config_set("maxmemory", int(used / 0.85))
        before = stored(still_redis).keys()
        for make in ways:
            refused = make({})
            assert refusal(refused) == (503, "unavailable") and refused.headers["retry-after"]
        assert stored(still_redis).keys() == before
        assert asked(players)[0].move().status_code == 200

        client.config_set("maxmemory", int(used / 0.75))
        assert [make({}).status_code for make in ways] == [201] * 3
    finally:
        client.config_set("maxmemory", 0)


def test_a_redis_with_no_maxmemory_is_measured_against_its_machine():
    info = b"# Memory\r\nused_memory:90\r\ntotal_system_memory:100\r\nmaxmemory:0\r\n"

    assert memory_of(info) == (90, 100)
