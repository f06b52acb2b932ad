"""`provenance serve`: starting, refusing to start, and stopping in every way."""

import os
import signal
import socket
import subprocess

import pytest

from tests.harness.client import EASY, HUMAN, Api, ok
from tests.harness.processes import RedisServer, part, provenance, wait_until


def living():
    table = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,ppid=,stat=,args="], text=True)
    rows = [line.split(None, 3) for line in table.splitlines()]
    return {int(pid): (int(parent), args) for pid, parent, stat, args in rows if stat[0] != "Z"}


def children(process):
    return {pid: args for pid, (parent, args) in living().items() if parent == process.popen.pid}


def one_sentence(done):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.ci
def test_a_game_and_its_ai_go_on_after_a_stop_a_killed_child_and_a_kill_of_everything(tmp_path):
    folder = tmp_path / ("a long name with spaces " * 5)
    with part("serve", data_dir=folder, ai_workers=1) as service:
        (ada,) = Api(service.url).seated(seats=[HUMAN, EASY])

        def move_and_await_the_ai():
            version = ok(ada.move(ada.until_asked()))["view"]["version"]
            while not any(event["by"] == "ai" for event in ada.events(after=version)):
                ada.move(ada.until_asked())
            return ada.events()

        def restart_with_nothing_lost(family, told):
            wait_until(lambda: not family.keys() & living().keys(), "every child to end")
            service.start()
            ada.api = Api(service.url)
            assert ada.events()[: len(told)] == told

        told, family = move_and_await_the_ai(), children(service)
        assert "data folder" in one_sentence(provenance("serve", port=0, data_dir=folder))
        assert "Rebuilt 1 table." in provenance("rebuild", data_dir=folder).stdout
        service.popen.send_signal(signal.SIGINT)
        assert service.popen.wait(60) == 0 and "Traceback" not in service.output
        restart_with_nothing_lost(family, told)

        os.kill(next(pid for pid, args in children(service).items() if "role ai" in args), 9)
        told, family = move_and_await_the_ai(), children(service)
        service.kill()
        restart_with_nothing_lost(family, told)

        assert len(move_and_await_the_ai()) > len(told)
    assert "Rebuilt 1 table." in provenance("rebuild", data_dir=folder).stdout


@pytest.mark.ci
def test_a_taken_port_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = provenance("serve", "--port", port, data_dir=tmp_path)

    assert f"Port {port} is taken" in one_sentence(done)


@pytest.mark.parametrize(
    ("command", "url"),
    [("serve", "unix://:hunter2@{}/none.sock"), ("worker", "http://:hunter2@{}"), ("api", "")],
)
def test_a_redis_that_cannot_be_used_gets_one_sentence_with_no_password(tmp_path, command, url):
    folder = tmp_path / "data"

    line = one_sentence(
        provenance(command, port=0, data_dir=folder, redis_url=url.format(tmp_path))
    )

    assert "Redis" in line and "hunter2" not in line
    assert not folder.exists()


@pytest.mark.ci
def test_a_redis_that_could_lose_moves_is_named_at_the_start():
    with (
        RedisServer("--appendfsync", "everysec", "--maxmemory-policy", "allkeys-lru") as redis,
        part("api", redis_url=redis.redis_url) as process,
    ):
        assert ok(Api(process.url).get("/readyz")) == {"status": "ok"}
        assert "power cut" in process.output and "evict" in process.output
        assert "snapshot" not in process.output
