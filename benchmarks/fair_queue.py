"""How long a person waits for an AI seat while tables of machines want every core."""

import time
from dataclasses import replace
from itertools import count
from statistics import median

import msgspec

from benchmarks.client import Connection, View, wait_for
from benchmarks.due_work import TURNS, ai_turns
from benchmarks.figures import Row, Run, compared, ms, progress, require
from benchmarks.hosted import Hosted, database, hosted

MACHINE_TABLES = 40
_HARD = [{"kind": "ai", "level": "hard"}] * 4


async def _open_machines(service: Hosted, wanted: int) -> dict[str, str]:
    """Gives each table's host token, once all have moved, so that the workers are in stride."""
    hosts, versions = {}, {}
    with await Connection.to(service.port) as api:
        for _ in range(wanted):
            reply = await api.post("/v1/tables", {"game": "gallerist", "seats": _HARD})
            made = msgspec.json.decode(reply)
            hosts[made["table"]["id"]] = made["host_token"]
            versions[made["table"]["id"]] = made["table"]["version"]
        for table, version in versions.items():
            reply = await api.get(f"/v1/tables/{table}/view?after={version}&wait=30")
            moved = msgspec.json.decode(reply, type=View).version > version
            require(moved, "A table of machines did not advance.")
    return hosts


async def _abort(service: Hosted, hosts: dict[str, str]) -> None:
    """A table that has finished refuses, which fails the run: the load must last."""
    with await Connection.to(service.port) as api:
        for table, token in hosts.items():
            await api.post(f"/v1/tables/{table}/abort", {}, token)


def fair_queue(run: Run) -> list[Row]:
    """A person's wait for an easy seat beside 40 tables of hard ones, against an idle service."""
    wanted, tables, seeds = run.sized(TURNS), run.sized(MACHINE_TABLES), count()
    cores: list[float] = []
    with database(run) as data, hosted(run, data) as service:

        def idle() -> float:
            return wait_for(ai_turns(service, seeds, wanted))

        def loaded() -> float:
            hosts = wait_for(_open_machines(service, tables))
            before, start = service.cpu(), time.perf_counter()
            waited = idle()
            cores.append(service.cpu_since(before)["workers"] / (time.perf_counter() - start))
            wait_for(_abort(service, hosts))
            progress(f"  {ms(waited)}, with the workers on {cores[-1]:.2f} cores.")
            return waited

        idle()
        service.warm()
        busy, quiet = run.alternate(loaded, idle)
    figure = f"AI turn beside {tables} tables of `hard` seats"
    row = compared(figure, busy, "an idle service", quiet, "≤ 5 ×; goal 2 ×")
    return [replace(row, measured=f"{row.measured}, with workers on {median(cores):.2f} cores")]
