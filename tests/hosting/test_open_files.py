from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.harness.client import Api, refusal
from tests.harness.processes import PROVENANCE, Process, wait_until


def api_under(limit, redis):
    shell = ("sh", "-c", f'ulimit {limit} && exec "$@"', "sh")
    return Process(*shell, *PROVENANCE, "api", port=0, rate_limit=0, redis_url=redis.redis_url)


def open_streams(host, count, held):
    """Gives their statuses, up to the first refusal."""
    statuses = []
    while len(statuses) < count and set(statuses) <= {200}:
        place = host.api.base_url
        connection = held.enter_context(closing(HTTPConnection(place.host, place.port, timeout=60)))
        connection.request("GET", f"/v1/tables/{host.id}/stream")
        statuses.append(held.enter_context(connection.getresponse()).status)
    return statuses


@pytest.mark.ci
def test_a_shell_s_soft_limit_does_not_bound_the_streams(shared_redis):
    with api_under("-Sn 64", shared_redis) as process, Api(process.url) as api, ExitStack() as held:
        assert open_streams(api.open(), 100, held) == [200] * 100


def test_at_the_hard_limit_a_connection_is_told_why_and_those_that_are_open_go_on(shared_redis):
    with api_under("-n 96", shared_redis) as process, Api(process.url) as api:
        host = api.open()
        with ExitStack() as held, Api(process.url) as late:
            statuses = open_streams(host, 100, held)
            refused = late.post("/v1/records", content=b" " * 200_000)

            assert len(statuses) > 30 and statuses[-1] == 503
            assert refusal(refused) == (503, "unavailable") and refused.headers["retry-after"]
            assert "open files" in refused.json()["detail"]
            assert host.join("Ada").seat == 0

        with Api(process.url) as later:
            wait_until(lambda: later.get("/readyz").is_success, "room for a connection")
    assert process.output.count("limit of 96 open files") == 1 and "Traceback" not in process.output
