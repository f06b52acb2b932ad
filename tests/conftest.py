import pytest

from tests.harness.client import Api
from tests.harness.processes import RedisServer, part
from tests.harness.wheel import install_wheel


@pytest.fixture(scope="session")
def shared_redis():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="session")
def service(shared_redis):
    """The whole service, shared by tests that do it no harm."""
    with part("serve", redis_url=shared_redis.redis_url) as process:
        yield process
    assert "Traceback" not in process.output, process.output


@pytest.fixture(scope="session")
def api(service):
    with Api(service.url) as client:
        yield client


@pytest.fixture(scope="session")
def replica(service, shared_redis):
    """A second API process on the same Redis, whose cache holds only two tables."""
    with (
        part("api", redis_url=shared_redis.redis_url, cache_tables=2) as process,
        Api(process.url) as client,
    ):
        yield client
    assert "Traceback" not in process.output, process.output


@pytest.fixture(scope="session")
def installed_wheel(request, tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    whole_run = own.parent if hasattr(request.config, "workerinput") else own
    return install_wheel(whole_run / "wheel")


@pytest.fixture
def own_redis():
    with RedisServer() as server:
        yield server
