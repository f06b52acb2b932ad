"""The whole service while Redis is away or full, and a replica that is told to stop."""

import json
import signal
import socket
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection

import pytest

from tests.harness.client import HUMAN, Api, asked, at_once, new_key, ok, refusal
from tests.harness.processes import part, wait_until

NEW = {"game": "masterpiece", "seats": [HUMAN, HUMAN]}


@contextmanager
def killed(redis):
    redis.kill()
    yield
    redis.start()


@contextmanager
def paused(redis):
    redis.popen.send_signal(signal.SIGSTOP)
    yield
    redis.popen.send_signal(signal.SIGCONT)


@contextmanager
def full(redis):
    redis.client.config_set("maxmemory", 1)
    yield
    redis.client.config_set("maxmemory", 0)


@contextmanager
def short_of_replicas(redis):
    redis.client.config_set("min-replicas-to-write", 1)
    yield
    redis.client.config_set("min-replicas-to-write", 0)


@contextmanager
def demoted(redis):
    with socket.create_server(("127.0.0.1", 0)) as silent_primary:
        redis.client.replicaof(*silent_primary.getsockname())
        yield
        redis.client.replicaof("NO", "ONE")


def settled(send):
    """The first answer that is not a 503."""
    return wait_until(lambda: (reply := send()).status_code != 503 and reply, "the service")


def work_is_done(api):
    """Whether AI fills a table and moves, which takes a dispatcher and both kinds of worker."""
    host = api.open(fill_after_seconds=0, ai_delay_seconds=0.2)
    wait_until(lambda: host.facts("die_rolled"), "an AI move")
    return host.post("abort").is_success


@pytest.mark.ci
def test_requests_get_503_in_each_kind_of_outage_and_all_resumes_with_no_restart(own_redis):
    with part("serve", redis_url=own_redis.redis_url, ai_workers=1) as service:
        api = Api(service.url)
        for outage in (killed, paused, full, short_of_replicas, demoted):
            mover, decision = asked(api.seated())
            move = partial(mover.move, decision, key=new_key())
            with mover.stream(after=0) as (_, updates):
                seen = next(updates)[1]["events"]
                with outage(own_redis):
                    replies = at_once(*[move] * 8, lambda: api.post("/v1/tables", json=NEW))
                    assert {refusal(reply) for reply in replies} == {(503, "unavailable")}
                    assert all(reply.headers["retry-after"] for reply in replies)
                    assert api.get("/healthz").status_code == 200
                    if outage in (full, short_of_replicas):
                        assert mover.view()["decision"] == decision
                    elif outage is killed:
                        assert [mover.get().status_code, api.get("/readyz").status_code] == [
                            503
                        ] * 2

                made = ok(settled(move))["events"]
                while seen[-1]["version"] < made[-1]["version"]:
                    seen += next(updates)[1]["events"]
            assert seen == mover.events()
            assert len(mover.facts("die_rolled")) == 1
            assert work_is_done(api)
        assert "starting it again" not in service.output


def test_a_replica_that_is_told_to_stop_ends_its_streams_and_clients_resume(api, shared_redis):
    mover, decision = asked(api.seated())
    with (
        part("api", redis_url=shared_redis.redis_url) as leaving,
        Api(leaving.url) as door,
        closing(HTTPConnection(door.base_url.host, door.base_url.port, timeout=60)) as poll,
        mover.through(door).stream(after=0) as (_, updates),
    ):
        head, opening = next(updates)
        version = opening["view"]["version"]
        poll.request("GET", f"/v1/tables/{mover.id}/view?after={version}&wait=30")
        mover.through(door).view(), mover.through(door).view()  # By now the poll is waiting.
        leaving.popen.terminate()

        assert list(updates) == []  # A stream that is cut, and not ended, raises.
        assert json.load(poll.getresponse())["version"] == version
        assert leaving.popen.wait(60) in (0, -signal.SIGTERM)
        assert leaving.output.count("\n") == 1, leaving.output

    ok(mover.move(decision))
    with mover.stream(headers={"Last-Event-ID": head}) as (_, updates):
        assert opening["events"] + next(updates)[1]["events"] == mover.events()


@pytest.mark.parametrize(("outage", "words"), [(killed, "retrying"), (full, "away or full")])
def test_a_worker_stops_cleanly_when_told_to_in_an_outage(own_redis, outage, words):
    with part("worker", "--role", "ai", redis_url=own_redis.redis_url) as worker:
        wait_until(lambda: own_redis.client.info("clients")["blocked_clients"], "the worker")
        with outage(own_redis):
            # RQ waits for a Redis that is away, but gives up on one that is full.
            if outage is full:
                own_redis.client.client_kill_filter(_type="normal")
            wait_until(lambda: words in worker.output, "the worker to notice")

            worker.popen.terminate()

            assert worker.popen.wait(60) == 0, worker.output
