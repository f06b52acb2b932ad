"""The service as a host runs it, on a Redis that syncs every write to disk."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from redis import Redis

from benchmarks import machine
from benchmarks.figures import Run, progress, require
from events.address import RedisAddress
from service.hosting.children import Family
from service.hosting.finding import find_server
from service.hosting.redis_server import check_server, private_redis
from service.settings import ENV_PREFIX

ROOT = Path(__file__).parents[1]
PATIENCE = 120  # Seconds. It only keeps a fault from hanging the run.


@dataclass(frozen=True)
class Database:
    address: RedisAddress
    client: Redis

    def info(self, name: str) -> int:
        return int(self.client.info()[name])


@contextmanager
def database(run: Run) -> Iterator[Database]:
    """An empty Redis, set up as `provenance serve` sets up its own."""
    with (
        tempfile.TemporaryDirectory(dir=run.folder) as folder,
        Family() as family,
        private_redis(family, Path(folder), find_server()) as url,
        (address := RedisAddress(url, PATIENCE)).client() as client,
    ):
        require(not check_server(address), "Redis is not set to sync every write.")
        yield Database(address, client)


@dataclass(frozen=True)
class Program:
    pid: int
    output: Path

    def port(self) -> int:
        give_up = time.monotonic() + PATIENCE
        while not (found := re.search(r"is at http://127.0.0.1:(\d+)\W", self.output.read_text())):
            running = not os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            require(running and time.monotonic() < give_up, f"No start: {self.output.read_text()}")
            time.sleep(0.02)
        return int(found[1])


@contextmanager
def program(command: Sequence[str | Path], **variables: str) -> Iterator[Program]:
    inherited = {name: value for name, value in os.environ.items() if ENV_PREFIX not in name}
    with tempfile.NamedTemporaryFile() as output:
        process = subprocess.Popen(
            command,
            cwd=ROOT,
            env=inherited | variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
        try:
            yield Program(process.pid, Path(output.name))
        finally:
            process.terminate()
            process.wait()
        said = Path(output.name).read_text()
        require("Traceback" not in said, f"A server failed:\n{said}")


@dataclass(frozen=True)
class Hosted:
    database: Database
    port: int
    api: int
    others: list[int]
    redis: int
    profile: Path | None

    def cpu(self) -> dict[str, float]:
        """The CPU-seconds that each part has used."""
        parts = {"API": [self.api], "Redis": [self.redis], "workers": self.others}
        return {part: sum(map(machine.cpu_seconds, pids)) for part, pids in parts.items()}

    def cpu_since(self, before: dict[str, float]) -> dict[str, float]:
        return {part: used - before[part] for part, used in self.cpu().items()}

    def warm(self) -> None:
        """Warm-up is over: the profiler, if there is one, starts here."""
        if self.profile:
            os.kill(self.api, signal.SIGUSR1)


@contextmanager
def hosted(
    run: Run, data: Database, *, workers: bool = True, module: str = "", **settings: int | str
) -> Iterator[Hosted]:
    """`provenance serve`, or with no `workers` just `provenance api`, which `module` may run."""
    chosen = {"redis_url": data.address.url, "port": 0, "rate_limit": 0, **settings}
    variables = {ENV_PREFIX + name.upper(): str(value) for name, value in chosen.items()}
    with ExitStack() as stack:

        def start(*words: str | Path) -> Program:
            return stack.enter_context(program([sys.executable, "-m", *words], **variables))

        if module:
            parents = [start(module)]
        elif run.profile:
            parents = [start("benchmarks.profiled", run.profile)]
            parents += [start("service", "worker")] if workers else []
        else:
            parents = [start("service", "serve" if workers else "api")]
        port = parents[0].port()
        if workers:
            _await_workers(data)
        pids = [pid for one in parents for pid in (one.pid, *machine.descendants(one.pid))]
        api = next((pid for pid in pids if "api" in machine.arguments(pid)), pids[0])
        pids.remove(api)
        progress(f"  The API is process {api}.")
        yield Hosted(data, port, api, pids, data.info("process_id"), run.profile)


def _await_workers(data: Database) -> None:
    """Until the timer worker, both AI workers and a background worker wait for a job."""
    give_up = time.monotonic() + PATIENCE
    while data.info("blocked_clients") < 4:
        require(time.monotonic() < give_up, "The workers did not start.")
        time.sleep(0.05)
