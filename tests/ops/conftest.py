import resource
import sys

import pytest

from events import keys
from tests.harness.client import Api
from tests.harness.processes import RedisServer, part, wait_until
from tests.ops.probes import command

GIGABYTE = 2**30
WEBHOOK_HOST = "127.0.0.1:9"  # Nothing is sent there, since no worker runs.


@pytest.fixture(scope="session")
def _still():
    with (
        RedisServer() as redis,
        part("api", redis_url=redis.redis_url, webhook_host=WEBHOOK_HOST) as process,
        Api(process.url) as api,
    ):
        if sys.platform == "linux":
            resource.prlimit(process.popen.pid, resource.RLIMIT_AS, (GIGABYTE, GIGABYTE))
        wait_until(lambda: redis.client.exists(keys.BACKFILLED), "the one write of a start")
        yield redis, api
    assert "Traceback" not in process.output, process.output


@pytest.fixture
def still_redis(_still):
    """An empty Redis with no workers, so that only the test changes it."""
    _still[0].client.flushall()
    return _still[0]


@pytest.fixture
def still_api(_still, still_redis):
    """The API on `still_redis`, with the default sizes and its memory capped at 1 GB."""
    return _still[1]


@pytest.fixture
def run(still_redis):
    """An operator's command on `still_redis`, which must end as expected."""

    def run(*arguments, exits=0, **more):
        done = command(*arguments, "--redis-url", still_redis.redis_url, **more)
        assert done.exit_code == exits, done.output
        return done

    return run


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tables.jsonl"
