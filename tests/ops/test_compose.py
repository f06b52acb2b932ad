"""compose.yaml as Docker Compose reads it, and its commands as plain processes on loopback.

Only places are changed for that: host names, ports and folders.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import tomllib
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from service.settings import Settings
from tests.harness.client import EASY, HUMAN, Api, ok, refusal
from tests.harness.processes import (
    NGINX_AS_IS,
    PROVENANCE,
    QUICK_DISK,
    ROOT,
    Process,
    environment,
    need_nginx,
    need_program,
    wait_until,
)
from tests.ops.probes import log_lines

pytestmark = pytest.mark.ci


@pytest.fixture(scope="module")
def model():
    program = need_program("docker-compose", "docker")
    command = [program, *["compose"] * (Path(program).name == "docker")]
    flags = ["--env-file", os.devnull, "config", "--format", "json"]
    return json.loads(subprocess.check_output([*command, *flags], cwd=ROOT, env=environment()))


def free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [str(one.getsockname()[1]) for one in held]


def moved(text, places):
    return re.sub("|".join(map(re.escape, places)), lambda found: places[found[0]], text)


class Container:
    """One replica of a service, with its health check."""

    def __init__(self, service, places):
        self._places = places
        self._settings = {
            name.removeprefix("PROVENANCE_"): moved(value, places)
            for name, value in service.get("environment", {}).items()
        }
        kind, *test = service["healthcheck"]["test"]
        self._check = self._command(["sh", "-c", *test] if kind == "CMD-SHELL" else test)
        self.process = Process(*self._command(service["command"]), **self._settings)

    def _command(self, words):
        ours = {"provenance": PROVENANCE, "python": [sys.executable], "nginx": [need_nginx()]}
        program = ours.get(words[0]) or [need_program(words[0])]
        return [*program, *(moved(word, self._places) for word in words[1:])]

    def healthy(self):
        variables = environment(**self._settings) | {"no_proxy": "*"}
        return subprocess.run(self._check, env=variables, capture_output=True).returncode == 0


@pytest.fixture(scope="module")
def stack(model):
    services = model["services"]
    redis_port, proxy_port, *api_ports = free_ports(2 + services["api"]["deploy"]["replicas"])
    with ExitStack() as cleanup:
        folder = Path(tempfile.mkdtemp(prefix="compose-", dir=QUICK_DISK))
        cleanup.callback(shutil.rmtree, folder)
        (mount,) = services["proxy"]["volumes"]
        config = Path(mount["source"]).read_text()
        (upstream,) = re.findall(r"server api:8000.*;", config)  # Docker's DNS gives one a replica.
        places = {
            "redis:6379": f"127.0.0.1:{redis_port}",
            "6379": redis_port,
            "/data": str(folder),
            "10.0.0.0/8": "127.0.0.1",
            "0.0.0.0": "127.0.0.1",
            upstream: " ".join(upstream.replace("api:8000", f"127.0.0.1:{n}") for n in api_ports),
            "127.0.0.11": "127.0.0.1",  # Never asked: no name is left to look up.
            "listen 8080": f"listen 127.0.0.1:{proxy_port}",
            "8080": proxy_port,
            "/tmp/": f"{folder}/",
            mount["target"]: str(folder / "nginx.conf"),
            **NGINX_AS_IS,
        }
        (folder / "nginx.conf").write_text(moved(config, places))

        def start(name, **more):
            bound = ["--bind", "127.0.0.1"] * (name == "redis")
            service = services[name] | {"command": services[name]["command"] + bound}
            container = Container(service, places | more)
            cleanup.enter_context(container.process)
            wait_until(container.healthy, f"{name} to be healthy")
            return container

        running = {"redis": start("redis")}
        replicas = [start("api", **{"8000": port}) for port in api_ports]
        running |= {name: start(name) for name in services if name not in ("redis", "api")}
        api = cleanup.enter_context(Api(f"http://127.0.0.1:{proxy_port}"))
        yield SimpleNamespace(api=api, folder=folder, replicas=replicas, **running)


def test_only_the_proxy_is_published_and_the_games_are_on_a_volume(model):
    services = model["services"]

    assert [name for name, service in services.items() if service.get("ports")] == ["proxy"]
    assert [(one["type"], one["target"]) for one in services["redis"]["volumes"]] == [
        ("volume", "/data")
    ]
    assert services["redis"]["networks"].keys().isdisjoint(services["proxy"]["networks"])
    assert all(service["restart"] == "unless-stopped" for service in services.values())


def test_the_files_that_the_image_copies_make_a_package_and_it_runs_as_no_root(tmp_path):
    recipe = (ROOT / "Dockerfile").read_text()
    copied = {
        name for line in re.findall(r"^COPY (.*) \S+$", recipe, re.M) for name in line.split()
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {*wheel["packages"], *wheel.get("force-include", ()), project["project"]["readme"]}

    assert copied == set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M))
    assert needed <= copied and all((ROOT / name).exists() for name in copied)
    assert re.findall(r"^USER (.*)", recipe, re.M)[-1] not in ("0", "root")


def test_a_game_is_streamed_through_the_proxy_while_ai_and_timers_work(stack):
    host = stack.api.open(seats=[HUMAN, HUMAN, EASY], fill_after_seconds=2, ai_delay_seconds=0.1)

    with host.stream(after=0) as (_, updates):
        actors = set()
        for _, update in updates:  # A proxy that buffered would give none of this until the end.
            actors |= {event["by"] for event in update["events"]}
            if "ai" in actors:
                break

    assert actors == {"host", "clock", "ai"} and update["view"]["status"] == "playing"
    assert not any("Warning" in replica.process.output for replica in stack.replicas)


def test_the_proxy_spreads_requests_and_names_their_real_address(stack):
    forged = {"X-Forwarded-For": "203.0.113.9", "X-Request-Id": "forged-by-a-client"}

    ids = {stack.api.get("/v1/tables", headers=forged).headers["x-request-id"] for _ in range(6)}

    assert {len(one) for one in ids} == {32}  # nginx's own.
    for replica in stack.replicas:
        lines = [line for line in log_lines(replica.process) if line.get("request") in ids]
        assert {line["address"] for line in lines} == {"127.0.0.1"}


def test_the_proxy_s_own_refusals_are_problems_too(stack):
    limit = Settings().max_record

    assert refusal(stack.api.post("/v1/records", content=b" " * limit)) == (409, "bad_record")
    assert refusal(stack.api.post("/v1/records", content=b" " * (limit + 1))) == (413, "too_large")


@pytest.mark.parametrize("path", ["/metrics", "/metrics/", "//metrics//", "/%6detrics%2f"])
def test_the_proxy_hides_the_metrics_under_every_path_that_gives_them(stack, path):
    def get(url):
        return stack.api.get(f"{str(url).rstrip('/')}{path}")

    assert "provenance_open_streams" in get(stack.replicas[0].process.url).text
    assert refusal(get(stack.api.base_url)) == (404, "not_found")


def test_uploads_have_bounded_room_at_the_proxy_and_moves_need_none(model, stack):
    ada, _ = stack.api.seated()
    room = stack.folder / "body"
    away = room.rename(room.with_name("away"))  # nginx fails here as it does on a full disk.
    try:
        refused = stack.api.post("/v1/records", content=b" " * 100_000)
        ok(ada.post("messages", {"text": "画" * 500}))
    finally:
        away.rename(room)

    assert refusal(refused) == (503, "unavailable") and refused.headers["retry-after"]
    assert ["size=" in mount for mount in model["services"]["proxy"]["tmpfs"]] == [True]


def test_play_goes_on_without_one_replica_and_after_a_crash_of_everything(stack):
    ada, _ = stack.api.seated()
    first, second = stack.replicas

    first.process.kill()
    assert not first.healthy()
    for _ in range(4):
        ok(ada.post("messages", {"text": "Still here."}))
    told = ada.events()

    second.process.kill(), stack.redis.process.kill()
    refused = ada.post("messages", {"text": "Anyone?"})
    assert refusal(refused) == (503, "unavailable") and refused.headers["retry-after"]
    assert not stack.redis.healthy() and not stack.ai.healthy()

    for container in (stack.redis, *stack.replicas):
        container.process.start()
        wait_until(container.healthy)
    for _ in range(4):
        wait_until(lambda: ada.get().is_success)
    assert ada.events() == told
