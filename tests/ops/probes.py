"""Ways for a test to look at a running service from outside."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from urllib.parse import urlsplit

from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from events import keys
from service.cli import main
from tests.harness.client import HUMAN, Api
from tests.harness.processes import part, wait_until

NEW_TABLE = {"game": "masterpiece", "seats": [HUMAN, HUMAN]}

_addresses = count(1)


def new_address():
    """One that no test has used, from a range that is kept for examples."""
    return f"2001:db8:{next(_addresses):x}::1"


def caller(process, address=None):
    """A client as a trusted proxy would present it."""
    client = Api(process.url)
    client.headers["X-Forwarded-For"] = address or new_address()
    return client


@contextmanager
def api_on(redis, **settings):
    """One API process with no workers, and its client."""
    with part("api", redis_url=redis.redis_url, **settings) as process, Api(process.url) as client:
        wait_until(lambda: redis.client.exists(keys.BACKFILLED), "the one write of a start")
        yield client
    assert "Traceback" not in process.output, process.output


def metric(api, name, **labels):
    for family in text_string_to_metric_families(api.get("/metrics").text):
        for sample in family.samples:
            if (sample.name, sample.labels) == (name, labels):
                return sample.value
    return None


def log_lines(process):
    return [json.loads(line) for line in process.output.splitlines() if line.startswith("{")]


def stored(redis):
    """All that Redis holds, except what limits have counted."""
    names = [name for name in redis.client.keys("*") if not name.startswith(b"provenance:limit:")]
    with redis.client.pipeline() as pipeline:
        for name in names:
            pipeline.dump(name)
        return dict(zip(names, pipeline.execute(), strict=True))


def connect(url, receive_buffer=None):
    place = urlsplit(str(url))
    connection = socket.socket()
    connection.settimeout(60)
    if receive_buffer:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    connection.connect((place.hostname, place.port))
    return connection


def aborted(api, **settings):
    """The players of a game that had one move and is now over."""
    players = api.seated(**settings)
    next(player for player in players if player.view()["decision"]).move().raise_for_status()
    for player in players:
        player.post("abort").raise_for_status()
    return players


def command(*arguments, stdin=None):
    """An operator's command without the cost of a new process. Its thread has no event loop."""
    with ThreadPoolExecutor(1) as pool:
        words = list(map(str, arguments))
        return pool.submit(CliRunner().invoke, main, words, stdin, catch_exceptions=False).result()
