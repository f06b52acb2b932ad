import pytest

from tests.harness.app import OPERATIONS
from tests.harness.client import HUMAN, Api
from tests.harness.processes import part

FRIEND, STRANGER = "https://friend.example", "https://stranger.example"
ALLOWED = "access-control-allow-origin"


@pytest.fixture(scope="module")
def open_api(shared_redis):
    origins = f"https://other.example {FRIEND}/"
    with (
        part("api", redis_url=shared_redis.redis_url, cors_origin=origins) as process,
        Api(process.url) as client,
    ):
        yield client


def preflight(api, origin, method="POST", route="commands"):
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": method,
        "Access-Control-Request-Headers": "authorization,content-type,idempotency-key,"
        "last-event-id,prefer",
    }
    return api.options(f"/v1/tables/any/{route}", headers=headers)


def test_by_default_no_other_origin_is_allowed(api):
    assert ALLOWED not in preflight(api, FRIEND).headers
    assert ALLOWED not in api.get("/v1/games", headers={"Origin": FRIEND}).headers


@pytest.mark.parametrize(
    ("method", "route"),
    [("POST", "commands"), ("PUT", "autopilot"), ("DELETE", "seats/0"), ("GET", "stream")],
)
def test_a_named_origin_may_send_every_method_and_header(open_api, method, route):
    reply = preflight(open_api, FRIEND, method, route)

    assert (reply.status_code, reply.headers[ALLOWED]) == (204, FRIEND)


def test_a_named_origin_can_read_replies_refusals_and_streams(open_api):
    host, origin = open_api.open(seats=[HUMAN, HUMAN]), {"Origin": FRIEND}

    with host.stream(origin) as (stream, _):
        replies = [stream, host.send("GET", headers=origin), host.post("commands", headers=origin)]

    assert [reply.status_code for reply in replies] == [200, 200, 403]
    for reply in replies:
        assert reply.headers[ALLOWED] == FRIEND
        assert "Retry-After" in reply.headers["access-control-expose-headers"]
        assert "access-control-allow-credentials" not in reply.headers


def test_an_origin_that_is_not_named_stays_out(open_api):
    assert ALLOWED not in preflight(open_api, STRANGER).headers
    assert ALLOWED not in open_api.get("/v1/games", headers={"Origin": STRANGER}).headers


def test_a_named_origin_may_send_all_that_the_document_lists(open_api):
    for operation in OPERATIONS:
        headers = {
            "Origin": FRIEND,
            "Access-Control-Request-Method": operation.method,
            "Access-Control-Request-Headers": ",".join(operation.headers),
        }
        assert open_api.options(operation.path, headers=headers).status_code == 204, operation.name


@pytest.mark.parametrize("origin", [FRIEND, STRANGER, None])
def test_every_reply_tells_caches_that_it_varies_by_origin(open_api, origin):
    headers = {"Origin": origin} if origin else {}
    tag = {"If-None-Match": open_api.get("/v1/decks").headers["etag"]}

    replies = [
        open_api.get("/v1/decks", headers=headers),
        open_api.get("/v1/decks", headers=headers | tag),
        open_api.get("/nowhere", headers=headers),
        open_api.options("/v1/decks", headers=headers),
    ]

    assert [reply.headers.get_list("vary") for reply in replies] == [["Origin"]] * 4


def test_options_names_every_method_of_a_path(api):
    assert api.options("/v1/tables").headers["allow"] == "GET, HEAD, OPTIONS, POST"
