import pytest

from tests.harness.client import Api
from tests.harness.processes import RedisServer, part
from tests.workers.stage import Stage


@pytest.fixture(scope="session")
def _stage():
    with (
        RedisServer() as redis,
        part("api", redis_url=redis.redis_url, trusted_proxy="127.0.0.1") as api,
    ):
        yield redis, Api(api.url)


@pytest.fixture
def stage(_stage):
    _stage[0].client.flushall()
    return Stage(*_stage)
