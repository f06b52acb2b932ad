"""People never wait behind machines, and machines share what is left."""

import os
import signal
import subprocess

import pytest

from events import keys
from tests.harness.client import EASY, asked, ok
from tests.harness.processes import part, provenance, wait_until
from tests.workers.stage import HARD, ai_moved, rolled


def lent_table(stage):
    players = stage.api.seated()
    for player in players:
        player.autopilot("easy")
    return players


def test_a_person_s_turn_is_played_while_a_search_for_machines_goes_on(stage, tmp_path):
    go = tmp_path / "go"
    machines = [stage.api.open(seats=[HARD, HARD]), lent_table(stage)[0]]
    stage.dispatch()

    with stage.faulty_worker(100, "background", go_file=go) as searching, stage.worker():
        wait_until(lambda: "Thinking" in searching.output)
        person = stage.lent_seat("easy")
        stage.dispatch_until(lambda: rolled(person))
        assert not any(map(ai_moved, machines))

        go.touch()
        stage.dispatch_until(lambda: all(map(ai_moved, machines)))


def test_a_turn_changes_queue_as_the_last_seat_is_lent_and_taken_back(stage):
    players = lent_table(stage)
    stage.dispatch()
    assert (stage.turns.count, stage.background.count) == (0, 1)

    players[1 - asked(players)[0].seat].autopilot(None)
    stage.dispatch()

    assert stage.turns.count == 1
    with stage.worker("background"):
        wait_until(lambda: not stage.client.exists(keys.SHARES), "the old entry to be passed over")
    assert rolled(players[0]) == []


def test_a_background_job_that_is_lost_is_made_again(stage):
    stage.api.open(seats=[EASY, EASY])
    stage.dispatch(), stage.dispatch()
    assert stage.background.count == 1

    stage.background.empty()
    stage.dispatch()

    assert stage.background.count == 1


@pytest.mark.ci
def test_a_bot_that_has_crashed_three_background_workers_is_passed_over(stage):
    host = stage.api.open(seats=[HARD, HARD])

    for _ in range(3):
        stage.end_leases(), stage.dispatch()
        assert stage.faulty_worker(role="background").popen.wait(60) == -9

    stage.end_leases(), stage.dispatch()
    with stage.faulty_worker(role="background") as worker:
        wait_until(lambda: ai_moved(host), "the first offer")
    assert "bot crashed" in worker.output


@pytest.mark.ci
def test_the_first_release_s_jobs_and_entries_go_on_and_keep_out_of_people_s_way(stage):
    queued, waiting = (stage.api.open(seats=[EASY, EASY]) for _ in range(2))
    person, unfilled = stage.lent_seat("easy"), stage.api.open(fill_after_seconds=0)
    stage.client.delete(keys.MACHINE_TABLES)
    now = stage.client.time()[0] * 1000 + 1000
    for work in map(bytes.decode, stage.client.zrange(keys.DUE, 0, -1)):
        if work.startswith((f"{queued.id}:ai", f"{person.id}:ai")):
            job = stage.turns.enqueue("workers.jobs.take_turn", work, now, False)
        elif work == f"{unfilled.id}:fill:0":
            job = stage.timers.enqueue("workers.jobs.ring", [work], now)
        else:
            continue
        stage.client.hset(keys.LEASES, work, job.id)
        stage.client.zadd(keys.DUE, {work: now + 600_000})

    with stage.worker(), stage.worker("timers"):
        stage.dispatch_until(lambda: rolled(person) and stage.background.count == 3)
        assert unfilled.facts("game_started") and not ai_moved(queued) and not ai_moved(waiting)
        with stage.worker("background"):
            stage.dispatch_until(lambda: ai_moved(queued) and ai_moved(waiting))


@pytest.mark.ci
def test_the_ai_role_keeps_a_background_worker_and_takes_it_along_when_it_stops(stage):
    def background_workers():
        listed = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,ppid=,nice=,args="])
        rows = [line.split(None, 3) for line in listed.splitlines()]
        ours = (row for row in rows if int(row[1]) == worker.popen.pid)
        return {int(pid): int(nice) for pid, _, nice, args in ours if b"role background" in args}

    def play():
        host = stage.api.open(seats=[EASY, EASY])
        stage.dispatch_until(lambda: ai_moved(host))
        ((pid, nice),) = background_workers().items()
        assert nice > os.nice(0)
        return pid

    with part("worker", "--role", "ai", redis_url=stage.redis_url) as worker:
        os.kill(play(), signal.SIGKILL)
        second = play()

    assert subprocess.run(["ps", "-p", str(second)], capture_output=True).returncode == 1


@pytest.mark.ci
def test_machines_go_on_after_a_rebuild_and_after_a_restore(stage, tmp_path):
    host, file = stage.api.open(seats=[EASY, EASY]), tmp_path / "tables.jsonl"
    stage.dispatch()

    def run(*words):
        assert provenance(*words, redis_url=stage.redis_url).returncode == 0

    def moves_on():
        version = ok(host.get())["version"]
        stage.dispatch()
        assert stage.turns.count == 0
        with stage.worker("background"):
            stage.dispatch_until(lambda: ok(host.get())["version"] > version)

    run("rebuild")
    moves_on()
    run("backup", file)
    stage.client.flushall()
    run("restore", file)
    moves_on()
