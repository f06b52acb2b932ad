"""Failover with Sentinel: what is kept, what is lost, and what clients are told."""

import signal
import time
from functools import partial

import pytest

from events import keys
from events.connection import REST_AFTER_FAILURE
from tests.chaos.sentinels import NAME, Sentinels
from tests.chaos.test_outages import settled, work_is_done
from tests.harness.client import Api, new_key, ok, refusal
from tests.harness.processes import part, provenance, wait_until

pytestmark = pytest.mark.ci


@pytest.fixture
def group(tmp_path):
    with Sentinels() as sentinels:
        yield sentinels.start(tmp_path)


def start(group, *command, **settings):
    process = group.enter_context(part(*command, redis_url=group.redis_url, **settings))
    api = group.enter_context(Api(process.url))
    settled(lambda: api.get("/readyz"))
    return api


def say(player, text, key=None):
    return player.post("messages", {"text": text}, key=key)


def said(player):
    settled(lambda: player.get("view"))
    return [fact["text"] for fact in player.facts("message_sent")]


def test_a_failover_keeps_what_waited_for_a_replica_and_tells_of_what_it_loses(group):
    hasty = start(group, "serve", ai_workers=1)
    careful = start(group, "api", wait_for_replicas=1)
    ada, bea = hasty.seated()
    careful_ada, kept_key, unconfirmed_key = ada.through(careful), new_key(), new_key()
    kept = ok(settled(lambda: say(careful_ada, "kept", kept_key)))
    safe_head = bea.view()["head"]

    with bea.stream() as (_, updates):
        next(updates)
        group.replica.popen.send_signal(signal.SIGSTOP)
        group.primary.client.client_kill_filter(_type="replica")
        unconfirmed = partial(say, careful_ada, "unconfirmed", unconfirmed_key)
        assert refusal(unconfirmed()) == (503, "unavailable")
        assert said(ada) == ["kept", "unconfirmed"]  # Readers do not wait for the replica.
        time.sleep(REST_AFTER_FAILURE)  # So that the repeat gets as far as Redis.
        assert refusal(unconfirmed()) == (503, "unavailable")
        lost = ok(say(ada, "lost"))
        lost_head = next(head for head, new in updates if lost in new["events"])

        group.primary.kill()
        group.replica.popen.send_signal(signal.SIGCONT)
        group.suspect_after(1500)
        group.await_promotion()

        assert list(updates) == []

    assert said(careful_ada) == said(ada) == ["kept"]
    for text in ("second", "third"):  # These take the versions of the lost tail.
        ok(settled(partial(say, ada, text, new_key())))
    assert bea.view()["version"] == lost["version"]
    for reader in (bea, bea.through(careful)):
        asks = [reader.get(route, head=lost_head) for route in ("view", "events")]
        asks.append(reader.send("GET", "stream", headers={"Last-Event-ID": lost_head}))
        assert {refusal(reply) for reply in asks} == {(409, "history_changed")}
        assert reader.view(head=safe_head)

    # The new primary has no replica until the old one is back.
    assert refusal(say(careful_ada, "kept", kept_key)) == (503, "unavailable")
    group.primary.start()
    assert ok(settled(lambda: say(careful_ada, "kept", kept_key))) == kept
    ok(settled(unconfirmed))
    assert said(ada) == ["kept", "second", "third", "unconfirmed"]
    logs = [server.client.xrange(keys.log(ada.id)) for server in (group.primary, group.replica)]
    assert logs[0] == logs[1]
    assert work_is_done(hasty)


def test_every_part_leaves_a_primary_that_was_replaced_but_still_answers(group):
    api = start(group, "serve", ai_workers=1)
    ada, bea = api.seated()
    assert work_is_done(api)
    old, new = group.primary.client, group.replica.client
    wait_until(lambda: new.xrange(keys.log(ada.id)) == old.xrange(keys.log(ada.id)))
    # As in a partition, the sentinels cannot demote it or close its connections.
    old.execute_command("ACL", "SETUSER", "default", "-replicaof", "-slaveof", "-client|kill")

    with bea.stream() as (_, updates):
        next(updates)
        group.clients[0].execute_command("SENTINEL", "FAILOVER", NAME)
        group.await_promotion()

        def subscribers():
            return new.pubsub_numpat(), new.pubsub_numsub(keys.DUE_CHANNEL)[0][1]

        wait_until(lambda: all(subscribers()), "the API and the dispatcher to move")
        sent = ok(settled(partial(say, ada, "after", new_key())))
        assert next(updates)[1]["events"] == [sent]

    assert new.xlen(keys.log(ada.id)) == old.xlen(keys.log(ada.id)) + 1
    assert work_is_done(api)
    assert old.info("replication")["role"] == "master"

    for sentinel in group.processes:
        sentinel.kill()
    assert work_is_done(api)


def test_a_server_that_the_sentinels_name_is_not_used_if_it_is_a_replica(group):
    group.primary.client.replicaof("127.0.0.1", group.replica.port)

    told = provenance("rebuild", redis_url=group.redis_url)

    assert told.returncode == 1
    assert "no longer the primary" in told.stderr and "for-the-" not in told.stderr
