import pytest

from tests.harness.client import HUMAN, Api, refusal
from tests.harness.processes import part
from tests.spec.validating import check_exchange

KEY = "the-operator-s-own-key"
TABLE = {"game": "masterpiece", "seats": [HUMAN, HUMAN]}


@pytest.mark.ci
def test_a_guarded_host_s_refusals_are_in_the_document(own_redis):
    guards = {"operator_key": KEY, "rate_limit": 1000, "table_rate_limit": 2, "max_body": 256}
    with part("api", redis_url=own_redis.redis_url, **guards) as host, Api(host.url) as api:
        api.event_hooks["response"] = [check_exchange]

        assert refusal(api.post("/v1/tables", json=TABLE)) == (401, "bad_token")
        assert refusal(api.post("/v1/tables/any/seats", content="x" * 300)) == (413, "too_large")
        api.headers["Authorization"] = f"Bearer {KEY}"
        replies = [api.post("/v1/tables", json=TABLE) for _ in range(8)]

    assert {reply.status_code for reply in replies} == {201, 429}
