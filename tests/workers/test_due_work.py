"""Leases, lost jobs and failing bots. The test is the dispatcher, so it never waits out a lease."""

import json

import pytest

from events import keys
from tests.harness.client import HUMAN, asked, ok
from tests.harness.processes import provenance, wait_until
from tests.ops.probes import log_lines, metric
from tests.workers.stage import HARD, ai_moved, rolled
from workers import queues


def test_a_lease_lasts_under_ten_seconds_and_a_job_is_enqueued_again_only_if_lost(stage):
    stage.lent_seat("easy")

    stage.dispatch(), stage.dispatch()
    (job,) = stage.turns.job_ids
    (work,) = stage.client.hkeys(keys.LEASES)
    assert 0 < stage.client.zscore(keys.DUE, work) / 1000 - stage.client.time()[0] < 10

    stage.end_leases(), stage.dispatch()
    assert stage.turns.job_ids == [job]

    stage.turns.empty()
    stage.end_leases(), stage.dispatch()
    assert len(stage.turns.job_ids) == 1


def test_timers_gather_into_one_job_while_their_worker_is_behind(stage):
    timers, tables = queues.queue(queues.TIMERS, stage.client), []
    for _ in range(4):
        tables.append(stage.api.open(fill_after_seconds=0).id)
        while stage.client.hlen(keys.LEASES) < len(tables):
            stage.dispatch()
    assert [len(job.args[0]) for job in timers.jobs] == [1]

    timers.empty()
    stage.dispatch()

    assert [job.args[0] for job in timers.jobs] == [sorted(f"{one}:fill:0" for one in tables[1:])]


def test_a_job_that_runs_twice_makes_one_move_and_leaves_nothing_behind(stage):
    lent = stage.lent_seat("easy")
    stage.dispatch()
    (job,) = stage.turns.jobs
    stage.turns.enqueue(job.func_name, *job.args, result_ttl=0)

    with stage.worker():
        wait_until(lambda: not stage.client.keys("rq:job:*"), "both jobs to end")

    assert rolled(lent) == ["ai"]
    assert not stage.client.keys("rq:results:*") and not stage.client.exists(keys.LEASES)


def test_a_bot_that_raises_or_overruns_is_logged_and_its_first_offer_is_played(stage):
    players = [stage.lent_seat("easy"), stage.lent_seat("normal")]
    stage.dispatch()

    with stage.faulty_worker() as worker:
        wait_until(lambda: all(rolled(player) == ["ai"] for player in players), "both moves")

    assert "bot raised" in worker.output and "bot overran" in worker.output


def test_a_worker_that_is_told_to_stop_finishes_the_job_in_hand(stage):
    player = stage.lent_seat("normal")
    stage.dispatch()
    started = stage.turns.started_job_registry

    with stage.faulty_worker(bot_seconds=1) as worker:
        wait_until(lambda: started.get_job_count(cleanup=False) or rolled(player), "the job")
        worker.popen.terminate()

        assert worker.popen.wait(60) == 0
    assert rolled(player) == ["ai"]


def test_a_bot_s_move_that_the_rules_choke_on_gives_way_to_the_first_offer(stage):
    (player,) = stage.api.seated("gallerist", [HUMAN])
    first = player.view()["decision"]["offers"][0]["command"]
    player.autopilot("easy")
    stage.dispatch()

    with stage.faulty_worker(role="background"):
        (chosen,) = wait_until(lambda: player.facts("start_chosen"), "the first offer")

    assert chosen["location"] == first["location"]


@pytest.mark.ci
def test_a_bot_that_has_crashed_three_workers_is_passed_over(stage):
    player = stage.lent_seat("hard")

    for _ in range(3):
        stage.end_leases(), stage.dispatch()
        assert stage.faulty_worker().popen.wait(60) == -9
    assert rolled(player) == []

    stage.end_leases(), stage.dispatch()
    with stage.faulty_worker() as worker:
        wait_until(lambda: rolled(player) == ["ai"], "the first offer")
    assert "bot crashed" in worker.output


@pytest.mark.ci
def test_a_timer_fires_while_hard_ai_seats_keep_their_queue_full(stage):
    for _ in range(150):
        stage.api.open("gallerist", [HARD] * 2)

    with stage.worker("background"), stage.worker("timers"), stage.worker("dispatcher"):
        wait_until(lambda: stage.background.count >= 50, "a full queue")
        player, _ = stage.api.seated(seats=[HUMAN, HUMAN], decision_seconds=1)
        version = player.view(at=3)["version"]
        player.until(lambda view: view["version"] > version)

        assert player.facts("timed_out")
        assert metric(stage.api, "provenance_overdue") >= 100


def test_a_bot_s_move_that_the_rules_refuse_is_logged_and_counted_and_the_table_goes_on(stage):
    mover, _ = asked(stage.api.seated("gallerist"))
    mover.autopilot("easy")
    stage.dispatch()

    with stage.faulty_worker(bot_seconds=60, refuse=1) as worker:
        wait_until(lambda: ai_moved(mover), "another offer")

    (line,) = log_lines(worker)
    assert "rules refused" in line["message"] and line["table"] == mover.id
    assert metric(stage.api, "provenance_bot_failures_total", cause="refused") == 1


@pytest.mark.ci
def test_a_bot_that_thinks_past_its_lease_keeps_it(stage, tmp_path):
    player, go = stage.lent_seat("easy"), tmp_path / "go"
    stage.dispatch()
    (work,) = stage.client.hkeys(keys.LEASES)

    with stage.faulty_worker(bot_seconds=100, go_file=go) as worker:
        wait_until(lambda: "Thinking" in worker.output)
        for _ in range(2):
            stage.end_leases()
            wait_until(lambda: stage.client.zscore(keys.DUE, work), "the lease to be renewed")
            stage.dispatch()
            assert stage.turns.count == 0
        go.touch()
        wait_until(lambda: rolled(player) == ["ai"], "the bot's move")

    assert worker.output == "Thinking.\n"


def test_a_player_who_answers_while_the_bot_thinks_is_no_failure_of_the_bot(stage, tmp_path):
    player, go = stage.lent_seat("easy"), tmp_path / "go"
    stage.dispatch()

    with stage.faulty_worker(bot_seconds=100, go_file=go) as worker:
        wait_until(lambda: "Thinking" in worker.output)
        ok(player.move())
        go.touch()

    assert rolled(player) == ["player"] and worker.output == "Thinking.\n"


def test_a_job_whose_lease_has_gone_to_another_does_nothing(stage, tmp_path):
    player = stage.lent_seat("easy")
    stage.dispatch()
    late = stage.turns.pop_job_id()
    stage.end_leases(), stage.dispatch()
    stage.turns.pop_job_id()
    stage.turns.push_job_id(late)

    with stage.worker():
        wait_until(lambda: not stage.client.exists(f"rq:job:{late}"), "the late job to end")

    assert rolled(player) == []


SPOILED = {
    "cut off": lambda stored: stored[:40],
    "of a later format": lambda stored: json.dumps(json.loads(stored) | {"format": 99}),
    "of an unknown game": lambda stored: stored.replace(b'"masterpiece"', b'"uninstalled"'),
}


@pytest.mark.ci
@pytest.mark.parametrize("how", SPOILED)
def test_an_unreadable_log_is_told_once_and_put_off_while_its_neighbours_go_on(stage, how):
    first, bad, sound = (stage.api.open(fill_after_seconds=0) for _ in range(3))
    ((entry, fields),) = stage.client.xrange(keys.log(bad.id))
    stage.client.delete(keys.log(bad.id))
    stage.client.xadd(keys.log(bad.id), {"commit": SPOILED[how](fields[b"commit"])}, entry)
    work = f"{bad.id}:fill:0"

    def put_off(times):
        stage.client.zadd(keys.DUE, {work: 0}, xx=True)
        began = stage.client.time()[0]
        stage.dispatch_until(lambda: not stage.client.hexists(keys.LEASES, work))
        assert metric(stage.api, "provenance_unreadable_logs_total") >= times
        return stage.client.zscore(keys.DUE, work) / 1000 - began

    with stage.worker("timers") as worker:
        assert put_off(1) >= 10 and put_off(2) >= 20
        stage.dispatch_until(lambda: first.facts("game_started") and sound.facts("game_started"))

    (line,) = log_lines(worker)
    assert line["table"] == bad.id and "exception" not in line
    assert stage.timers.failed_job_registry.count == 0


def test_work_that_is_leased_to_a_stopped_worker_is_overdue_and_ages(stage):
    def oldest(queue):
        return metric(stage.api, "provenance_oldest_due_seconds", queue=queue)

    table = stage.api.open(fill_after_seconds=0)
    stage.client.zincrby(keys.DUE, -600_000, f"{table.id}:fill:0")
    stage.lent_seat("easy")
    for _ in range(2):
        stage.dispatch()
        assert metric(stage.api, "provenance_overdue") == 2
        assert oldest("timers") >= 600 > oldest("ai") > oldest("background") == 0
        stage.end_leases()

    with stage.worker("timers"):
        wait_until(lambda: oldest("timers") == 0, "the timer")


@pytest.mark.ci
def test_a_worker_that_redis_has_forgotten_in_a_long_outage_is_healthy_again(stage):
    def status():
        return provenance("health", "ai", redis_url=stage.redis_url).returncode

    with stage.worker():
        wait_until(lambda: stage.client.info("clients")["blocked_clients"], "the worker")
        stage.client.delete(*stage.client.keys("rq:worker*"))  # As their TTL and RQ's upkeep do.
        player = stage.lent_seat("easy")
        stage.dispatch_until(lambda: rolled(player))

        assert status() == 0
    assert status() == 1
