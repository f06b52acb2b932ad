"""Real parts for tests: the service's own commands as processes, and a Redis of its own."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
import redis

from service.hosting.finding import find_server

ROOT = Path(__file__).parents[2]
PROVENANCE = [sys.executable, "-m", "service"]
# Where a sync costs nothing. Tests kill processes, and never cut the power.
QUICK_DISK = "/dev/shm" if os.access("/dev/shm", os.W_OK) else "/tmp"
# Under root, some builds of nginx would switch to a group that Debian lacks.
NGINX_AS_IS = {"worker_processes": "user root; worker_processes"} if os.getuid() == 0 else {}


def wait_until(check, what="the condition", seconds=60):
    """Gives the check's first true value. The limit only keeps a fault from hanging the run."""
    give_up = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return value


def need_program(*names):
    """The path of a program that only some tests need. CI must have it."""
    for name in names:
        if path := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
            return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


def need_nginx():
    """One that reads deploy/nginx.conf. NGINX_PROGRAM may name it."""
    path = need_program(os.environ.get("NGINX_PROGRAM", "nginx"))
    told = subprocess.run([path, "-v"], capture_output=True, text=True).stderr
    if tuple(map(int, re.findall(r"\d+", told)[:3])) < (1, 27, 3):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is older than 1.27.3")
    return path


def environment(**settings):
    clean = {name: value for name, value in os.environ.items() if "PROVENANCE_" not in name}
    own = {f"PROVENANCE_{name.upper()}": str(value) for name, value in settings.items()}
    return clean | {"PYTHONPATH": str(ROOT)} | own


def provenance(*arguments, stdin="", **settings):
    """Run a command to its end."""
    return subprocess.run(
        [*PROVENANCE, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=True,
        env=environment(**settings),
        timeout=200,
    )


class Process:
    """A command in the background. Settings are given as PROVENANCE_* variables."""

    def __init__(self, *command, cwd=None, **settings):
        self.command, self.cwd, self.env = list(map(str, command)), cwd, environment(**settings)
        self.start()

    def start(self):
        self._output = tempfile.TemporaryFile("a+b")  # noqa: SIM115 - it lives with the process
        self.popen = subprocess.Popen(
            self.command,
            cwd=self.cwd,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
        )

    @property
    def output(self):
        file = self._output.fileno()
        return os.pread(file, os.fstat(file).st_size, 0).decode()

    @property
    def url(self):
        """The address that `serve` or `api` prints."""

        def printed():
            assert self.popen.poll() is None, self.output
            return re.search(r"is at (http://\S+\d)", self.output)

        return wait_until(printed, "the service's address")[1]

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def stop(self):
        self.popen.send_signal(signal.SIGCONT)
        self.popen.terminate()
        try:
            self.popen.wait(30)
        finally:
            self.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def part(*arguments, **settings):
    """`provenance serve`, `api` or `worker`, on a free port and with no rate limits."""
    return Process(*PROVENANCE, *arguments, **{"port": 0, "rate_limit": 0} | settings)


class RedisServer(Process):
    def __init__(self, *flags):
        self.folder = Path(tempfile.mkdtemp(prefix="redis-", dir=QUICK_DISK))
        socket = self.folder / "redis.sock"
        self.redis_url = f"unix://{socket}"
        self.client = redis.Redis.from_url(self.redis_url, protocol=2)
        durable = ("--appendonly", "yes", "--appendfsync", "always", "--save", "")
        place = ("--port", 0, "--unixsocket", socket, "--dir", self.folder)
        super().__init__(find_server().path, *place, *durable, *flags)

    def start(self):
        super().start()
        wait_until(self._answers, "Redis to start")

    def _answers(self):
        assert self.popen.poll() is None, self.output
        try:
            return self.client.dbsize() >= 0
        except redis.RedisError:
            return False

    def __exit__(self, *_):
        self.kill()
        self.client.close()
        shutil.rmtree(self.folder)
