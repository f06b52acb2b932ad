"""A Redis that answers, and says no: for its ACL, or for the state that it is in."""

import re
import socket

import pytest

from service.hosting import CannotStart
from service.hosting.redis_server import check_server
from service.hosting.rights import ACL_RULES
from service.settings import Settings
from tests.harness.client import EASY, HUMAN, Api, ok, refusal
from tests.harness.processes import ROOT, part, provenance, wait_until
from tests.ops.probes import NEW_TABLE, api_on, command


def url_for(redis, rules):
    redis.client.execute_command("ACL", "SETUSER", "provenance", "on", ">hunter2", *rules.split())
    return redis.redis_url.replace("://", "://provenance:hunter2@")


@pytest.mark.ci
def test_the_documented_acl_line_is_enough_for_the_whole_service(own_redis, tmp_path):
    manual = (ROOT / "docs/operating.md").read_text()
    (rules,) = re.findall(r"^ACL SETUSER provenance on >PASSWORD (.*)", manual, re.M)
    url = url_for(own_redis, rules)

    with part("serve", redis_url=url, ai_workers=1) as service, Api(service.url) as api:
        host = api.open(seats=[HUMAN, EASY], fill_after_seconds=0.2, ai_delay_seconds=0.1)
        with host.stream(after=0) as (_, updates):  # Only notices bring the workers' commits.
            assert any(event["by"] == "ai" for _, new in updates for event in new["events"])
        ok(host.post("abort"))
        assert api.get("/metrics").is_success
        for words in (["backup", tmp_path / "copy"], ["rebuild"], ["delete", host.id]):
            assert command(*words, "--redis-url", url).exit_code == 0

    assert rules == ACL_RULES and not re.search("Warning|Traceback", service.output)
    denied = {entry["object"] for entry in own_redis.client.acl_log()}
    assert all(name.startswith("provenance:commits:") for name in denied)  # The narrower patterns.


@pytest.mark.parametrize(
    ("less", "named"),
    [
        ("resetchannels", "PUBLISH provenance:"),
        ("resetchannels &provenance:?*", "PSUBSCRIBE provenance:"),
        ("resetkeys ~provenance:*", "RPUSH rq:"),
        ("-zadd", "ZADD provenance:"),
        ("-@scripting", "scripts"),
    ],
)
def test_a_right_that_is_missing_is_named_with_the_rules_to_give(own_redis, less, named):
    address = Settings(redis_url=url_for(own_redis, f"{ACL_RULES} {less}")).address

    with pytest.raises(CannotStart, match=f"may not run {named}") as refused:
        check_server(address)

    assert ACL_RULES in str(refused.value) and "hunter2" not in str(refused.value)


@pytest.mark.ci
def test_a_user_with_no_channels_cannot_start_the_service_but_can_take_a_backup(own_redis):
    url = url_for(own_redis, "~* +@all")

    assert "may not run PUBLISH" in provenance("api", port=0, redis_url=url).stderr
    assert command("backup", "-", "--redis-url", url).exit_code == 0


@pytest.mark.ci
def test_each_refusal_that_will_pass_is_a_503(own_redis):
    client = own_redis.client
    with api_on(own_redis) as api, socket.create_server(("127.0.0.1", 0)) as silent_primary:
        ada, _ = api.seated()

        def say():
            return ada.post("messages", {"text": "Hello."})

        client.config_set("replica-serve-stale-data", "no")  # So it answers MASTERDOWN.
        client.replicaof(*silent_primary.getsockname())
        for send in (ada.get, say, lambda: api.post("/v1/tables", json=NEW_TABLE)):
            assert refusal(send()) == (503, "unavailable")
        client.replicaof("NO", "ONE")
        wait_until(lambda: say().is_success)

        for right in ("evalsha", "xadd"):  # Refused at the door, and within a script.
            client.execute_command("ACL", "SETUSER", "default", f"-{right}")
            assert refusal(reply := say()) == (503, "unavailable") and "ACL" in reply.text
            client.execute_command("ACL", "SETUSER", "default", f"+{right}")
        ok(say())
