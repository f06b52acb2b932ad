"""Opening a record as a table. A record is untrusted, so all of it is tried before any is kept.

Its numbers may ask for any amount of memory or time: see service/limits/record_sandbox.py.
"""

import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time

from events import facts
from events.codec import decode_log
from events.commit import StoredCommit, encode
from events.handlers.opening import check_seats, new_table_id
from events.summary import summary
from events.table import Table
from games.model import ALL_SEEING, SPECTATOR, Refused, Viewer
from projections.feed import feed
from projections.history import moments, standings
from projections.record import Record, bad_record, first_version, stored_commits
from projections.verify import check_ending, game_of
from projections.views import view

# What is kept will be read by processes that serve others too. Real games stay far below these.
READ_SECONDS = 1.0
EVENT_SECONDS = 0.0002  # More for each event, in a read of them all. A real one takes a tenth.
VIEW_BYTES = 256 * 1024
GROWTH = 8  # A table in memory, or its feed, beside its log.
MOST_LISTED = 10_000  # Events that one request can ask for.


def encode_table(table: Table) -> bytes:
    return b"\n".join(map(encode, table.commits))


def decode_table(log: bytes) -> Table:
    """A table with a new id."""
    return Table.fold(new_table_id(), decode_log(log.split(b"\n")))


def too_costly(what: str) -> Refused:
    return bad_record(f"This record takes far more {what} than any real game. Check its numbers.")


@contextmanager
def _attempt(what: str, events: int = 0) -> Iterator[None]:
    """Rules trust their events, so false ones may make them raise anything."""
    began = process_time()
    try:
        yield
    except (Refused, MemoryError):
        raise
    except Exception as error:
        cause = type(error).__name__
        raise bad_record(
            f"The record's events do not make a game: {what} fails ({cause})."
        ) from None
    if process_time() - began > READ_SECONDS + events * EVENT_SECONDS:
        raise too_costly("time")


def _fits(table: Table, commit: StoredCommit) -> bool:
    """Whether any rules at all could have put this commit next."""
    first = commit.events[0]
    count = len(table.seating.chairs)
    if isinstance(first, facts.TableOpened):
        count = len(first.seats)
        if table.commits or first.game != table.game.id:
            return False
    if isinstance(first, facts.TableForked):
        if (first.at, len(first.seats)) != (table.version, count):
            return False
    elif table.commits and commit.time < table.head.time:
        return False
    own = [event for event in commit.events if isinstance(event, facts.TableEvent)]
    seats = [
        getattr(part, "seat", None) for part in (commit, *commit.waiting, *commit.seat_alarms, *own)
    ]
    ends = (facts.GameFinished, facts.TableAborted)
    return not (
        table.over
        or any(seat is not None and not 0 <= seat < count for seat in seats)
        or any(isinstance(one, facts.TableOpened | facts.TableForked) for one in commit.events[1:])
        or any(isinstance(one, ends) for one in commit.events[:-1])
        or (commit.command is not None and type(commit.command) not in table.game.command_types)
    )


def table_of(found: Record) -> Table:
    """The record's table, by its events alone."""
    game, options = game_of(found)
    commits = stored_commits(found, options)
    opened, charter = commits[0].events[0], commits[0].charter
    assert charter and isinstance(opened, facts.TableOpened)
    try:
        check_seats(game, opened.seats)
    except Refused as refusal:
        raise bad_record(refusal.sentence) from None
    table = Table(new_table_id(), game, charter)
    for commit in commits:
        where = f"the commit of event {first_version(commit)}"
        if not _fits(table, commit):
            raise bad_record(f"No table could hold {where}: check its seats, time and order.")
        with _attempt(where):
            table.apply(commit)
        if table.status != "playing" and (commit.waiting or commit.alarm or commit.seat_alarms):
            raise bad_record(f"The game is not being played, yet {where} waits for something.")
    check_ending(found, table)
    return table


def _check_weight(log: bytes, most: int) -> None:
    tracemalloc.start()
    try:
        decode_table(log)
        _, weight = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    if weight > most:
        raise too_costly("memory")


def _check_size(reply: object, most: int) -> int:
    if (size := len(encode(reply))) > most:
        raise too_costly("text")
    return size


def rehearse(table: Table, *, proved: bool) -> None:
    """Read the table as its routes will, so that none of them can fail or stall on it later.

    Today's rules made every state of a `proved` table, so its last views stand for the rest.
    """
    log = encode_table(table)
    most = 4 * VIEW_BYTES + GROWTH * len(log)
    viewers: list[Viewer] = [SPECTATOR, ALL_SEEING, *range(len(table.seating.chairs))]
    with _attempt("reading its log", table.version):
        decode_table(log)
    _check_weight(log, most)
    with _attempt("its summary"):
        _check_size(summary(table), VIEW_BYTES)
    with _attempt("its standings", table.version):
        rows = [line.fortunes for line in standings(table)]
    if any(len(row) != len(table.seating.chairs) for row in rows):
        raise bad_record("The record's game and its table have different numbers of seats.")
    for viewer in viewers:
        room = most
        for after in range(0, table.version, MOST_LISTED):
            with _attempt("its feed", min(table.version, MOST_LISTED)):
                room -= _check_size(feed(table, viewer, after, MOST_LISTED), room)
    for past in [table] if proved else moments(table):
        with _attempt(f"the view at version {past.version}"):
            for viewer in viewers:
                _check_size(view(past, viewer, table), VIEW_BYTES)
