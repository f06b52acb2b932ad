"""Logs and metrics."""

import json
import logging
import sys
from datetime import datetime

from events import keys
from events.facts import DAY
from service.logs import JsonLines
from tests.harness.client import HUMAN, Api, Visitor, asked, new_key, ok, refusal
from tests.harness.processes import Process, part, wait_until
from tests.ops.probes import NEW_TABLE, command, log_lines, metric
from workers import queues
from workers.dispatcher import Dispatcher

SECRET = "Hidden-Value-1234"


def test_each_request_is_logged_with_its_ids_and_nothing_that_a_client_sent(own_redis):
    settings = {"log_level": "info", "operator_key": f"operator-{SECRET}"}
    with part("api", redis_url=own_redis.redis_url, **settings) as process, Api(process.url) as api:
        headers = {"Authorization": f"Bearer operator-{SECRET}", "Idempotency-Key": SECRET}
        made = api.post("/v1/tables", json=NEW_TABLE | {"seed": SECRET}, headers=headers)
        host = Visitor(api, made.json()["table"]["id"], made.json()["host_token"])
        players = [host.join(SECRET), host.join("Bo")]
        moved = asked(players)[0].move(key=new_key(), headers={"X-Request-Id": SECRET})
        refused = players[0].post("commands", {SECRET: SECRET})
        api.get(f"/v1/tables/{host.token}?after={SECRET}"), api.get(f"/{SECRET}")
        own_redis.client.set(keys.log("0" * 24), SECRET)
        damaged = Visitor(api, "0" * 24).get()
        own_redis.client.set(keys.lobby(None, None), SECRET)  # Reading this is our fault.
        failed = api.get("/v1/tables")
        own_redis.kill()
        assert metric(api, "provenance_redis_up") == 0

    lines = {line["request"]: line for line in log_lines(process)}
    assert len(lines) == len(process.output.splitlines()) - 1  # All but the greeting.
    for reply, expected in [
        (made, {"operation": "create_table", "table": host.id, "status": 201}),
        (moved, {"operation": "send_command", "table": host.id, "address": "127.0.0.1"}),
        (refused, {"level": "info", "table": host.id, "status": 400, "code": "malformed"}),
        (damaged, {"level": "error", "table": "0" * 24, "status": 503}),
        (failed, {"level": "error", "operation": "list_tables", "status": 500}),
    ]:
        assert lines[reply.headers["x-request-id"]].items() >= expected.items()
    assert lines[failed.headers["x-request-id"]]["exception"][0] == "Traceback of ResponseError"
    for secret in (SECRET, host.token, *(player.token for player in players)):
        assert secret not in process.output


def test_no_exception_or_library_brings_its_values_into_the_log():
    def line(name, message, *values, error=None):
        info = error and (type(error), error, error.__traceback__)
        record = logging.LogRecord(name, logging.ERROR, "", 0, message, values, info)
        return JsonLines().format(record)

    try:
        try:
            raise KeyError(SECRET)
        except KeyError as cause:
            raise ValueError(SECRET) from cause
    except ValueError as error:
        lines = [
            line("provenance.api", "A request failed.", error=error),
            line("rq.worker", "Worker %s: exception raised (%s)\n%s", "w", "job", SECRET),
            line("asyncio", f"Exception in callback play({SECRET})", error=error),
            line("asyncio", f"Task exception was never retrieved\nfuture: {SECRET}", error=error),
        ]

    for text in lines:
        assert SECRET not in text and "\n" not in text
        trace = json.loads(text)["exception"]
        assert trace[0] == "Traceback of KeyError" and "Traceback of ValueError" in trace
        assert __file__ in trace[1]


def test_metrics_count_commands_refusals_latency_and_streams(still_api):
    def counts():
        sent = {"operation": "send_command"}
        return [
            metric(still_api, "provenance_commands_total"),
            metric(still_api, "provenance_refusals_total", code="stale_decision", **sent) or 0,
            metric(still_api, "provenance_request_seconds_count", **sent),
            metric(still_api, "provenance_open_streams"),
        ]

    mover, decision = asked(still_api.seated())
    before = counts()
    with mover.stream() as (_, updates):
        next(updates)
        ok(mover.move(decision))
        assert refusal(mover.move(decision)) == (409, "stale_decision")

        assert [now - then for now, then in zip(counts(), before, strict=True)] == [1, 1, 2, 1]

    wait_until(lambda: metric(still_api, "provenance_open_streams") == 0)
    assert still_api.get("/metrics").headers["content-type"].startswith("text/plain")


def test_a_failing_bot_and_a_failing_job_are_counted_logged_and_kept_a_day(still_api, still_redis):
    client, url = still_redis.client, still_redis.redis_url
    lent = asked(still_api.seated())[0]
    broken = asked(still_api.seated("stolen-paintings"))[0]
    lent.autopilot("easy"), broken.autopilot("easy")
    assert metric(still_api, "provenance_overdue") == 2
    Dispatcher(client).dispatch()
    assert metric(still_api, "provenance_queue_depth", queue="ai") == 2
    assert command("health", "ai", "--redis-url", url).exit_code == 1

    failures = queues.queue(queues.AI, client).failed_job_registry
    with Process(sys.executable, "-m", "tests.workers.faulty_worker", redis_url=url) as worker:
        wait_until(lambda: failures.count == 1 and len(client.keys("rq:job:*")) == 1, "both jobs")
        assert command("health", "ai", "--redis-url", url).exit_code == 0

    assert metric(still_api, "provenance_bot_failures_total", cause="raised") == 1
    assert metric(still_api, "provenance_queue_depth", queue="ai") == 0
    causes = {line["table"]: line["exception"][0] for line in log_lines(worker) if "table" in line}
    assert causes == {
        lent.id: "Traceback of ZeroDivisionError",
        broken.id: "Traceback of LookupError",
    }
    assert "a hidden card" not in worker.output
    kept = [*client.keys("rq:job:*"), *client.keys("rq:results:*")]
    assert [DAY - 600 < client.ttl(key) <= DAY for key in kept] == [True, True]


def test_a_timer_s_lateness_runs_from_its_deadline_to_its_commit(still_api, still_redis):
    def lateness(part, **labels):
        return metric(still_api, f"provenance_timer_lateness_seconds_{part}", **labels)

    def seconds(event):
        return datetime.fromisoformat(event["time"]).timestamp()

    host = still_api.open(seats=[HUMAN, HUMAN], fill_after_seconds=0)
    wait_until(lambda: metric(still_api, "provenance_overdue") == 1)
    Dispatcher(still_redis.client).dispatch()

    with part("worker", "--role", "timers", redis_url=still_redis.redis_url):
        wait_until(lambda: lateness("count") == 1, "the timer")

    opened, filled, *_ = host.events()
    since_deadline = still_redis.client.time()[0] + 1 - seconds(opened)
    assert 0.01 < seconds(filled) - seconds(opened) <= lateness("sum") + 0.002 < since_deadline
    assert (lateness("bucket", le="0.01"), lateness("bucket", le="+Inf")) == (0, 1)


def test_the_dispatcher_is_unhealthy_while_work_lies_overdue(still_redis):
    def status():
        return command("health", "dispatcher", "--redis-url", still_redis.redis_url).exit_code

    assert status() == 0
    still_redis.client.zadd(keys.DUE, {f"{'0' * 24}:fill:0": 1})
    assert status() == 1


def test_metrics_do_not_tell_how_many_pictures_a_thief_has_fetched(api):
    assert api.get(ok(api.get("/v1/decks/salon"))["paintings"][0]["image"]).status_code == 200

    assert metric(api, "provenance_request_seconds_count", operation="get_deck") >= 1
    assert metric(api, "provenance_request_seconds_count", operation="get_picture") is None
