"""The example projection, killed again and again, against a fold of the records."""

import signal
import subprocess
import sys
from collections import defaultdict
from statistics import mean

import pytest

from events import keys
from events.table import Table
from tests.events.stores import write_tables
from tests.harness.across import records
from tests.harness.client import Api
from tests.harness.processes import ROOT, part
from tests.harness.tables import creation
from tests.records.sitting import BEGINNING, PERSON, Sitting

EXAMPLE = ROOT / "openapi" / "examples" / "statistics_site.py"
# It dies with its second page's rows written, and their cursor not yet.
DOOMED = """
import itertools, os, runpy, signal, sqlite3, sys
connect, pages = sqlite3.connect, itertools.count()
def trace(statement):
    if statement.startswith("UPDATE checkpoint") and next(pages):
        os.kill(os.getpid(), signal.SIGKILL)
def doomed(file):
    db = connect(file)
    db.set_trace_callback(trace)
    return db
sqlite3.connect = doomed
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def game(name, seats, day, listed=True):
    command = creation(name, [PERSON] * seats, listed=listed)
    return Sitting(command, BEGINNING + day * 86_400_000).seat_all().play().table


def figures(lines):
    shares, prices = defaultdict(list), defaultdict(list)
    for record in (line["record"] for line in lines):
        events = [event for commit in record["commits"] for event in commit["events"]]
        winners, seats = events[-1]["result"]["winners"], len(record["seats"])
        for seat in range(seats):
            shares[record["game"], seats, seat].append((seat in winners) / len(winners))
        titles = {painting["id"]: painting["title"] for painting in record["deck"]["paintings"]}
        for event in events:
            if event["type"] in ("auction_won", "painting_bought"):
                prices[titles[event["painting"]]].append(event["price"])
    dearest = sorted(prices.items(), key=lambda pair: (-max(pair[1]), pair[0]))[:10]
    return [
        "Win rates by seat",
        *(
            f"  {name}, seat {seat} of {seats}: {mean(each):.1%} of {len(each)}"
            for (name, seats, seat), each in sorted(shares.items())
        ),
        "The dearest paintings in Masterpiece",
        *(f"  {title!r}: ${max(each):,}, the highest of {len(each)}" for title, each in dearest),
    ]


@pytest.mark.ci
def test_killed_in_mid_run_or_told_of_a_lost_history_it_still_matches_the_records(
    own_redis, tmp_path
):
    before, under_way = game("masterpiece", 3, 0), game("masterpiece", 3, 1)
    later = [game("stolen-paintings", 2, 2), *(game("masterpiece", 3, n, n > 3) for n in (3, 4, 5))]
    write_tables(own_redis, before, Table.fold(under_way.id, under_way.commits[:40]))

    with part("api", redis_url=own_redis.redis_url) as service, Api(service.url) as api:

        def run(*wrapper):
            command = [sys.executable, "-I", *wrapper, EXAMPLE, service.url, tmp_path / "site.db"]
            env = {"NO_PROXY": "127.0.0.1"}
            done = subprocess.run(command, capture_output=True, text=True, env=env)
            assert done.returncode in (0, -signal.SIGKILL), done.stderr
            return done.stdout.splitlines()

        first = run()
        assert first == figures(records(api)) and len(first) > 5
        write_tables(own_redis, under_way, *later)

        kills = 0
        while not (printed := run("-c", DOOMED)):
            kills += 1
        assert kills > 1 and printed == figures(records(api)) != first

        own_redis.client.delete(keys.JOURNAL)
        assert run() == printed
