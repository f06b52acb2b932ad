import pytest

from events import keys
from tests.harness.client import EASY, HUMAN, Api, new_key, ok, play
from tests.harness.processes import part, provenance


def derived(client):
    read = {
        b"zset": lambda key: client.zrange(key, 0, -1, withscores=True),
        b"hash": client.hgetall,
        b"string": lambda key: (client.get(key), client.pexpiretime(key)),
    }
    found = (key for key in client.keys("provenance:*") if client.type(key) != b"stream")
    made_at_random = (keys.MAKER_KEY.encode(), keys.checkpoint(keys.RATINGS).encode())
    return {key: read[client.type(key)](key) for key in found if key not in made_at_random}


@pytest.mark.ci
def test_all_but_the_logs_can_be_dropped_or_spoiled_and_rebuilt(own_redis):
    client = own_redis.client
    with part("api", redis_url=own_redis.redis_url) as process, Api(process.url) as api:
        new, key = {"game": "masterpiece", "seats": [HUMAN, EASY]}, {"Idempotency-Key": new_key()}
        made = ok(api.post("/v1/tables", json=new, headers=key))
        api.open(listed=True, fill_after_seconds=600)
        api.open(seats=[EASY, EASY], listed=True)
        play(api.seated("stolen-paintings", listed=True))
        players = api.seated("stolen-paintings", [HUMAN] * 3, listed=True, decision_seconds=60)
        play(players, moves=4)
        before = derived(client)
        assert len(before) > 8

        client.delete(*before)
        client.zadd(keys.DUE, {f"{'0' * 24}:ai:0": 1, f"{players[0].id}:fill:0": 1})
        client.zadd(keys.lobby(None, "open"), {f"{1:014}-{'0' * 24}": 0})
        client.hset(keys.MACHINE_TABLES, mapping={"0" * 24: "gone", players[0].id: "wrong"})
        done = provenance("rebuild", redis_url=own_redis.redis_url)

        assert (done.returncode, done.stdout) == (0, "Rebuilt 5 tables.\n")
        assert derived(client) == before
        assert ok(api.post("/v1/tables", json=new, headers=key)) == made
