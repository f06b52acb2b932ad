"""Webhooks from a real worker to endpoints on loopback."""

from itertools import pairwise
from types import SimpleNamespace

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from events import keys
from tests.harness.client import EASY, HUMAN, Api, asked, ok, play, refusal
from tests.harness.players import Account
from tests.harness.processes import RedisServer, part, provenance, wait_until
from tests.webhooks.endpoint import Endpoint

PUBLIC_URL = "https://games.example.org"
HOOK = "/v1/me/webhook"
RETRY_SECONDS, ATTEMPTS = 0.2, 4


@pytest.fixture(scope="module")
def stage():
    """The API allows `dropped` too, as if the operator had taken it off the list since."""
    with RedisServer() as redis, Endpoint() as allowed, Endpoint() as dropped, Endpoint() as other:
        settings = {
            "redis_url": redis.redis_url,
            "public_url": PUBLIC_URL,
            "webhook_quiet_seconds": 3600,
            "webhook_timeout": 600,
            "webhook_retry_seconds": RETRY_SECONDS,
            "webhook_attempts": ATTEMPTS,
            "log_level": "info",
        }
        with (
            part("api", webhook_host=f"{allowed.host} {dropped.host}", **settings) as replica,
            part("worker", "--role", "webhooks", webhook_host=allowed.host, **settings) as worker,
            Api(replica.url) as api,
        ):
            wait_until(lambda: redis.client.exists(keys.checkpoint("webhooks")))
            yield SimpleNamespace(
                api=api, redis=redis.client, allowed=allowed, dropped=dropped, other=other
            )
        for secret in ("Traceback", "whsec_", allowed.host):
            assert secret not in worker.output + replica.output


def hooked(stage, *replies, name="Ada", endpoint=None, **body):
    """A player with a webhook. Its path is the player's id."""
    account, endpoint = Account.make(stage.api, name), endpoint or stage.allowed
    account.path = f"/{account.id}"
    endpoint.replies[account.path] = list(replies)
    reply = account.send("PUT", HOOK, {"url": endpoint.url(account.path), **body})
    account.secret = ok(reply)["secret"]
    return account


def end_a_game(account):
    table = account.open(seats=[HUMAN, EASY])
    ok(account.join(table).post("abort"))
    return table.id


def settle(stage, *accounts):
    """Until all that has happened has been followed, and nothing of it is still to be sent soon."""
    last = stage.redis.xrevrange(keys.JOURNAL, count=1)[0][0]
    wait_until(lambda: stage.redis.get(keys.checkpoint("webhooks")).startswith(last))
    soon = (stage.redis.time()[0] + 1800) * 1000
    for account in accounts:
        wait_until(lambda id=account.id: (stage.redis.zscore(keys.OUTBOXES, id) or soon) >= soon)


def kinds(stage, account):
    return [request.json["type"] for request in stage.allowed.got(account.path)]


def is_active(account):
    return ok(account.get(HOOK))["webhook"]["active"]


@pytest.mark.ci
def test_a_quick_game_sends_one_turn_and_its_end_signed_and_with_no_secret(stage):
    accounts = [hooked(stage, name=name) for name in ("Ada", "Bo")]
    table = accounts[0].open("gallerist", options={"round_limit": 3}, decision_seconds=600)
    seats = [account.join(table) for account in accounts]
    mover, decision = asked(seats)
    first, rival = accounts[mover.seat], ("Bo", "Ada")[mover.seat]

    (turn,) = stage.allowed.until(first.path, 1)
    message = Webhook(first.secret).verify(turn.body, turn.headers)
    assert message["type"] == "your_turn"
    assert message["data"] == {
        "player": first.id,
        "table": table.id,
        "game": "gallerist",
        "link": f"{PUBLIC_URL}/#/table/{table.id}",
        "text": f"It is your turn in The Gallerist. You are playing with {rival}.",
        "deadline": decision["deadline"],
    }
    with pytest.raises(WebhookVerificationError):
        Webhook(accounts[1 - mover.seat].secret).verify(turn.body, turn.headers)

    play(seats)
    settle(stage, *accounts)
    assert kinds(stage, first) == ["your_turn", "game_over"]
    assert kinds(stage, accounts[1 - mover.seat]) in (["game_over"], ["your_turn", "game_over"])


def test_only_someone_whom_you_have_played_with_can_announce_an_invitation(stage):
    ada, host = hooked(stage), Account.make(stage.api, "Bo")
    table = host.open(seats=[HUMAN, ada.invited])
    stage.api.open(seats=[HUMAN, ada.invited])
    settle(stage, ada)
    assert kinds(stage, ada) == []

    for seat in [host.join(table), ada.join(table)]:
        ok(seat.post("abort"))
    invitations = [host.open(seats=[HUMAN, ada.invited]).id for _ in range(5)]
    settle(stage, ada)

    (invited,) = (one.json for one in stage.allowed.got(ada.path) if one.json["type"] == "invited")
    assert invited["data"]["table"] in invitations and "Bo" in invited["data"]["text"]


def test_a_rematch_is_announced_to_the_others_though_a_guest_is_its_host(stage):
    ada, table = hooked(stage), stage.api.open()
    seats = [table.join("Guest"), ada.join(table)]
    for seat in seats:
        ok(seat.post("abort"))
    rematch = ok(seats[0].post("rematch"))["table"]["id"]
    settle(stage, ada)

    (invited,) = (one.json for one in stage.allowed.got(ada.path) if one.json["type"] == "invited")
    assert invited["data"]["table"] == rematch and "rematch" in invited["data"]["text"]


@pytest.mark.ci
def test_a_failure_is_retried_ever_later_under_one_id(stage):
    ada = hooked(stage, 500, (429, {"retry-after": "1"}), 404, 204, *[500] * (ATTEMPTS - 1))
    end_a_game(ada)
    tries = stage.allowed.until(ada.path, 4)

    assert len({one.headers["webhook-id"] for one in tries}) == 1
    gaps = [later.at - earlier.at for earlier, later in pairwise(tries)]
    least = [RETRY_SECONDS, 1, 4 * RETRY_SECONDS]
    assert all(gap > pause - 0.02 for gap, pause in zip(gaps, least, strict=True))
    end_a_game(ada)  # A success has started the count again.
    settle(stage, ada)
    assert len(tries) == 8 and is_active(ada)


@pytest.mark.ci
@pytest.mark.parametrize("replies", [[500] * ATTEMPTS, [410]])
def test_lasting_failure_switches_it_off_until_it_is_set_again(stage, replies):
    ada = hooked(stage, *replies)
    end_a_game(ada)
    wait_until(lambda: not is_active(ada))
    end_a_game(ada)
    settle(stage, ada)
    assert len(kinds(stage, ada)) == len(replies)

    ok(ada.send("PUT", HOOK, {"url": stage.allowed.url("/again")}))
    table_id = end_a_game(ada)
    wait_until(lambda: any(table_id.encode() in one.body for one in stage.allowed.got("/again")))


@pytest.mark.ci
def test_slow_endpoints_starve_no_other(stage):
    slow = [hooked(stage, "hang") for _ in range(10)]
    for account in slow * 2:
        end_a_game(account)
    for account in slow:
        stage.allowed.until(account.path, 1)
    quick = hooked(stage)
    end_a_game(quick)

    stage.allowed.until(quick.path, 1)
    assert [len(kinds(stage, account)) for account in slow] == [1] * 10


@pytest.mark.ci
def test_nothing_reaches_a_host_that_is_not_allowed(stage):
    ada, other = Account.make(stage.api), stage.other
    for url in (
        other.url("/"),
        other.url(f"/{stage.allowed.host}"),
        other.url(f"#@{stage.allowed.host}/"),
        other.url(f"\\@{stage.allowed.host}/"),
        f"http://{stage.allowed.host}@{other.host}/",
        f"http://user@{stage.allowed.host}/",
        f"ftp://{stage.allowed.host}/",
        stage.allowed.url("/a\r\nb"),
        stage.allowed.host,
        "http://[",
    ):
        assert refusal(ada.send("PUT", HOOK, {"url": url})) == (409, "webhook_refused"), url
    assert ok(ada.get(HOOK))["webhook"] is None

    redirects = [(status, {"location": other.url("/")}) for status in (301, 302, 307, 308)]
    accounts = [hooked(stage, *redirects), hooked(stage, endpoint=stage.dropped)]
    for account in accounts:
        end_a_game(account)
    wait_until(lambda: not any(map(is_active, accounts)))
    assert other.received == stage.dropped.received == {}


def test_by_default_no_host_is_allowed(api, stage):
    ada = Account.make(api)
    reply = ada.send("PUT", HOOK, {"url": stage.allowed.url("/"), "format": "slack"})

    assert refusal(reply) == (409, "webhook_refused")
    assert ok(ada.get(HOOK)) == {"webhook": None, "hosts": []}


@pytest.mark.parametrize("path", [HOOK, "/v1/me"])
def test_deleting_a_webhook_or_its_player_drops_what_was_to_be_sent(stage, path):
    ada = hooked(stage, (503, {"retry-after": "3000"}))
    end_a_game(ada)
    running = ada.join(ada.open(seats=[HUMAN, EASY]))
    settle(stage, ada)

    assert ada.send("DELETE", path).status_code == 204
    ok(running.post("abort"))
    settle(stage, ada)

    assert stage.redis.keys(f"*outbox*{ada.id}") == []
    assert stage.redis.zscore(keys.OUTBOXES, ada.id) is None
    assert len(kinds(stage, ada)) == 1


def test_revoking_switches_off_a_webhook_that_another_device_set(stage):
    ada = hooked(stage).device(revoke_others=True).device(revoke_others=True)
    assert is_active(ada)

    ok(ada.device().send("PUT", HOOK, {"url": stage.allowed.url("/thief")}))
    assert not is_active(ada.device(revoke_others=True))


@pytest.mark.ci
def test_a_later_turn_is_put_off_but_not_lost_and_a_killed_worker_sends_again(own_redis):
    with Endpoint() as allowed:
        settings = {"redis_url": own_redis.redis_url, "webhook_host": allowed.host}
        assert "--public-url" in provenance("worker", "--role", "ai", **settings).stderr
        settings |= {"public_url": PUBLIC_URL, "webhook_quiet_seconds": 3, "webhook_timeout": 2}
        with (
            part("api", **settings) as replica,
            part("worker", "--role", "ai", **settings) as worker,
            Api(replica.url) as api,
        ):
            wait_until(lambda: own_redis.client.exists(keys.checkpoint("webhooks")))
            stage = SimpleNamespace(api=api, allowed=allowed)
            accounts = [hooked(stage, "hang") for _ in range(2)]
            table = accounts[0].open("gallerist")
            seats = [account.join(table) for account in accounts]
            mover, _ = asked(seats)
            path = accounts[mover.seat].path
            allowed.until(path, 1)
            worker.kill(), worker.start()
            first, again = allowed.until(path, 2)
            assert first.headers["webhook-id"] == again.headers["webhook-id"]

            ok(mover.move())
            while (next_mover := asked(seats)[0]) is not mover:
                ok(next_mover.move())
            later = allowed.until(path, 3)[2]
            assert later.json["type"] == "your_turn" and later.at - again.at > 2.9
            assert later.headers["webhook-id"] != again.headers["webhook-id"]
