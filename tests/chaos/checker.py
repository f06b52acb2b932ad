"""Holds the history of a run against the logs. Each violation names the promise that it breaks."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

import msgspec

from events import facts
from events.commit import encode
from events.draft import milliseconds
from events.due import due_work
from events.receipts import IdempotencyKey
from events.summary import is_listed
from events.table import Table
from games.model import SPECTATOR
from projections.feed import feed
from projections.history import moments
from projections.record import record
from projections.views import head_id, view
from tests.chaos import rematches
from tests.chaos.history import digest
from tests.chaos.ratings import misratings

PROMISES = {
    "acknowledged": "Each acknowledged request is in its log once, as it was sent.",
    "refused": "No refused request is in a log.",
    "unasked": "No log holds a player's commit that no client sent.",
    "stream": "Every stream gave each event once and in order, as its viewer may see it.",
    "feed": "Each follower got each commit of every listed table, once and in order, and no other.",
    "records": "The records gave each listed game once, in the order of ending, as its log has it.",
    "deadline": "Each deadline fired at most once, and not early.",
    "ended": "Every game ended.",
    "packed": "Every game was packed. All other checks read it in that form.",
    "ratings": "Each game is once in each of its players' histories, and a rated one counted once.",
    "rematch": "All who asked met at one rematch, and each afterword holds each message once.",
    "projection": "What is built again from the logs equals what was live.",
    "service": "No request got an answer that it should not, and no process failed by itself.",
}
FAIR_REFUSALS = {"command": {"stale_decision", "wrong_status"}, "talk": {"wrong_status"}}


class Violation(NamedTuple):
    promise: str
    detail: str


class _Move(msgspec.Struct):
    decision: str
    command: dict


def receipt_of(request):
    return IdempotencyKey(request.key, request.route, request.token, None).receipt.key


def _is_as_sent(request, table, before, commit):
    if (table, commit.seat) != (request.table, request.seat):
        return False
    if request.version not in (None, commit.version):
        return False
    if request.route == "talk":
        text = msgspec.json.decode(request.body)["text"]
        return commit.events == [facts.MessageSent(request.seat, text)]
    if request.route == "command":
        move = msgspec.json.decode(request.body, type=_Move)
        was_open = (request.seat, move.decision) in [(ask.seat, ask.id) for ask in before.waiting]
        return was_open and msgspec.json.decode(encode(commit.command)) == move.command
    return True


def _requests(history):
    landed = defaultdict(list)
    for table, commits in history.logs.items():
        for before, commit in pairwise([None, *commits]):
            if commit.by in ("player", "host") and not rematches.made_by_a_call(commits, commit):
                landed[commit.receipt and commit.receipt.key].append((table, before, commit))
    for request in history.requests:
        if request.route in rematches.ROUTES:
            continue
        found = landed.pop(receipt_of(request), [])
        name = f"The {request.route} with key {request.key} at {request.table}"
        if request.acknowledged:
            if len(found) != 1:
                yield Violation("acknowledged", f"{name} is in the logs {len(found)} times.")
            elif not _is_as_sent(request, *found[0]):
                yield Violation("acknowledged", f"{name} is not in its log as it was sent.")
        elif request.status and found:
            yield Violation("refused", f"{name} got {request.code}, and is in the log.")
        elif request.code not in FAIR_REFUSALS.get(request.route, ()):
            yield Violation(
                "service", f"{name} got {request.status or 'no answer'} {request.code}."
            )
    for found in landed.values():
        for table, _, commit in found:
            yield Violation("unasked", f"No client sent version {commit.version} of {table}.")


def firings(commits):
    """Each commit of a clock or timer, with the name and time of the deadline that stood before."""
    for before, commit in pairwise(commits):
        if commit.by == "timer":
            own = (alarm for alarm in before.seat_alarms if alarm.seat == commit.seat)
            alarm = next(own, before.alarm)
            yield commit, alarm and (alarm.kind, alarm.run, alarm.seat), alarm and alarm.at
        for event in commit.events:
            if isinstance(event, facts.TimedOut):
                ask = next((ask for ask in before.waiting if ask.seat == event.seat), None)
                allowed = milliseconds(commits[0].events[0].terms.decision_seconds)
                yield commit, ask and (ask.id, ask.since), ask and ask.since + allowed


def _deadlines(table, commits):
    fired = set()
    for commit, name, at in firings(commits):
        where = f"Version {commit.version} of {table} fires a deadline"
        if name is None or name in fired:
            yield Violation("deadline", f"{where} that was already over.")
        elif commit.time < at:
            yield Violation("deadline", f"{where} {at - commit.time} ms early.")
        fired.add(name)


def _against_moments(table, commits, streams, samples):
    """Secrets come and go, so each update is held against the table as it then stood."""
    updates, due = defaultdict(list), defaultdict(list)
    for stream in streams:
        versions = [version for update in stream.updates for version in update.versions]
        if versions != list(range(1, commits[-1].version + 1)):
            yield Violation("stream", f"Seat {stream.seat} of {table} got a gap, swap or repeat.")
        for update in stream.updates:
            updates[update.head].append((stream.seat, update))
    for sample in samples:
        due[sample.version].append(sample.work)

    for past in moments(Table.fold(table, commits)):
        for seat, update in updates.pop(head_id(past), ()):
            viewer = SPECTATOR if seat is None else seat
            name = f"Update {update.head} for seat {seat} of {table}"
            events = feed(past, viewer, past.version - len(update.events))
            if update.events != [digest(encode(event)) for event in events]:
                yield Violation("stream", f"{name} does not hold the log's events.")
            if update.view != digest(encode(view(past, viewer))):
                yield Violation("projection", f"{name} does not hold the log's view.")
        for names in due.pop(past.version, ()):
            if names != {work.name for work in due_work(past)}:
                yield Violation(
                    "projection", f"At version {past.version}, {table} had due {names}."
                )
    for head in updates:
        yield Violation("stream", f"A stream of {table} gave {head}, which is not in the log.")


def _by_table(items):
    grouped = defaultdict(list)
    for item in items:
        grouped[item.table].append(item)
    return grouped


def _as_followed(table):
    """Each commit, as the table stood after it."""
    seen = 0
    for past in moments(table):
        waiting = [ask.seat for ask in past.clocks.waiting]
        yield past.version, past.status, waiting, list(range(seen + 1, past.version + 1))
        seen = past.version


def _followers(history, listed):
    expected = {table.id: list(_as_followed(table)) for table in listed}
    for way, items in history.feeds.items():
        followed = _by_table(items)
        for table in followed.keys() | expected.keys():
            got = [
                (item.version, item.status, item.waiting_for, [e.version for e in item.events])
                for item in followed[table]
            ]
            if table not in expected:
                yield Violation("feed", f"By {way} came {table}, which is not listed.")
            elif got != expected[table]:
                yield Violation("feed", f"By {way}, the commits of {table} are not its log's.")
    if history.feeds["pages"] != history.feeds["stream"]:
        yield Violation("feed", "The pages and the stream differ.")
    finished = [table for table in listed if table.status == "finished"]
    finished.sort(key=lambda table: table.head.time)
    if history.records != [(table.id, digest(encode(record(table)))) for table in finished]:
        yield Violation("records", "The lines of records are not the listed games.")


def check(history):
    found = [Violation("service", surprise) for surprise in history.surprises]
    found += _requests(history)
    found += [Violation("rematch", detail) for detail in rematches.broken(history)]
    streams, samples = _by_table(history.streams), _by_table(history.due_samples)
    found += [Violation("packed", f"{table} was never packed.") for table in history.unpacked]
    tables = []
    for table, commits in history.logs.items():
        found += _deadlines(table, commits)
        if not isinstance(commits[-1].events[-1], facts.GameFinished):
            found.append(Violation("ended", f"{table} stopped at version {commits[-1].version}."))
        try:
            found += _against_moments(table, commits, streams[table], samples[table])
            tables.append(Table.fold(table, commits))
        except Exception as error:
            found.append(Violation("projection", f"The log of {table} does not fold: {error!r}"))
    found += _followers(history, list(filter(is_listed, tables)))
    found += [Violation("ratings", detail) for detail in misratings(tables, history.live)]
    for key in sorted(history.live.keys() | history.rebuilt.keys()):
        if history.live.get(key) != history.rebuilt.get(key):
            found.append(Violation("projection", f"{key.decode()} differs once rebuilt."))
    return found
