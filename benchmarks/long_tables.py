"""What tables of ten times the usual bytes cost: memory, replies and forks."""

import json
from http.client import HTTPConnection, HTTPResponse
from typing import Any

from benchmarks import machine
from benchmarks.client import LONGEST_SECONDS, wait_for
from benchmarks.figures import Row, Run, require
from benchmarks.hosted import database, hosted
from benchmarks.load import SEATS
from benchmarks.stored import finished, store
from events import keys
from events.commit import encode
from events.handlers.opening import new_table_id
from events.table import Table

TABLES = 60
MESSAGES = 1700  # Of 500 four-byte characters: with its moves, ten usual Gallerist games.


def _ask(port: int, path: str, body: object = None) -> HTTPResponse:
    connection = HTTPConnection("127.0.0.1", port, timeout=LONGEST_SECONDS)
    connection.request(
        "GET" if body is None else "POST", path, None if body is None else json.dumps(body)
    )
    reply = connection.getresponse()
    require(reply.status < 300, f"{path} gave {reply.status}.")
    return reply


def _megabytes(size: Any) -> str:
    return f"{size / 1e6:,.2f} MB"


def long_tables(run: Run) -> list[Row]:
    """Gallerist games with talk that makes them ten times the usual size."""
    table = finished("gallerist", "long", ["🎨" * 500] * run.sized(MESSAGES))
    table.opening.receipt = None  # Or its idempotency key would stand for every copy.
    copies = [Table.fold(new_table_id(), table.commits) for _ in range(run.sized(TABLES))]
    late, path = table.commits[-2].version, f"/v1/tables/{copies[0].id}"
    with database(run) as data, hosted(run, data, workers=False) as service:
        for copy in copies:
            wait_for(store(data, [copy]))
        before = machine.resident_bytes(service.api)
        for copy in copies:
            _ask(service.port, f"/v1/tables/{copy.id}/view?at={late}").read()
        grown = machine.resident_bytes(service.api) - before
        update = max(map(len, _ask(service.port, f"{path}/stream?after=0")))
        page = len(_ask(service.port, f"{path}/events").read())
        body = {"at": late, "seats": [{"kind": "human"}] * SEATS}
        fork = json.load(_ask(service.port, f"{path}/forks", body))["table"]["id"]
        forked, source = (
            data.client.memory_usage(keys.log(one), samples=0) for one in (fork, copies[0].id)
        )
    log = _megabytes(sum(len(encode(commit)) for commit in table.commits))
    return [
        Row(f"Long tables: the API's growth after {len(copies)} of {log}", _megabytes(grown)),
        Row("Long tables: a stream's largest update", _megabytes(update)),
        Row("Long tables: a page of events, with no `limit`", _megabytes(page)),
        Row(
            "Long tables: a fork in Redis", _megabytes(forked), f"its source: {_megabytes(source)}"
        ),
    ]
