"""Every log as one file of JSON lines. A log that cannot be read is kept too, byte for byte."""

import io
import json
from collections.abc import Iterator
from typing import IO, NamedTuple

import msgspec

from events import keys
from events.commit import UnreadableLog, encode
from events.entries import Entry, commits_in, entries_for, table_in
from events.log import Log
from events.summary import moment
from events.table import Table
from games.model import Refused
from service.admin import Report
from service.admin.backup_file import (
    BACKUP_FORMAT,
    TABLES_ONLY_FORMAT,
    End,
    Header,
    SideLine,
    TableLine,
    UnreadableLine,
    decode_line,
)
from service.admin.side_logs import copy_side_log, rematch_in, side_logs


class SoundLog(NamedTuple):
    """A backup's table, and its commits as they were written, which is how they go back."""

    table: Table
    commits: list[bytes]


class BadLog(NamedTuple):
    """A backup's log that this release cannot read."""

    id: str
    entries: list[Entry]
    cause: str


async def write_backup(log: Log, file: IO[bytes]) -> Report:
    """One read takes a whole log, so play may go on meanwhile."""
    table_ids = await log.table_ids()
    others = await side_logs(log)
    form = BACKUP_FORMAT if others else TABLES_ONLY_FORMAT
    header = Header("provenance-backup", form, moment(log.connection.now()))
    file.write(encode(header) + b"\n")
    report, end = Report(), End(0)
    for kind, name in others:
        if side := await copy_side_log(log, kind, name, report):
            file.write(encode(side) + b"\n")
            end.logs += 1
            table_ids += rematch_in(side)  # It may have been made since they were listed.
    for table_id in sorted(set(table_ids)):
        if line := await _copy(log, table_id, report):
            file.write(encode(line) + b"\n")
            end.tables += 1
    file.write(encode(end) + b"\n")
    return report


async def _copy(log: Log, table_id: str, report: Report) -> TableLine | UnreadableLine | None:
    entries: list[Entry] = []
    try:
        if not (entries := await log.entries(table_id)):  # It was just deleted.
            return None
        table_in(table_id, entries)
    except UnreadableLog as error:
        fate = "Its bytes are in the backup." if entries else "It is not in the backup."
        report.troubles[table_id] = f"{error} {fate}"
        return UnreadableLine.of(table_id, entries) if entries else None
    report.done += 1
    commits = commits_in(entries)
    if any(b"\n" in commit or b"\r" in commit or commit != commit.strip() for commit in commits):
        return UnreadableLine.of(table_id, entries)  # Mended by hand, and unfit for one line.
    return TableLine.of(table_id, commits)


def _bad_backup(sentence: str) -> Refused:
    return Refused("bad_backup", sentence)


def _lines(file: IO[bytes]) -> Iterator[tuple[int, str]]:
    """As a shell or an editor may have saved them: in UTF-16, or with other line ends."""
    file.seek(0)
    start = file.read(4)
    file.seek(0)
    if start.startswith(b"\x1f\x8b"):
        raise _bad_backup("This file is compressed with gzip. Unpack it first.")
    encoding = json.detect_encoding(start)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(file, encoding, errors=errors)
    try:
        yield from ((number, line) for number, line in enumerate(text, 1) if line.strip())
    finally:
        if not file.closed:
            text.detach()


def _check_header(line: str) -> None:
    try:
        header = msgspec.json.decode(line, type=Header)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise _bad_backup(
            "This is not a backup: its first line is not the one that `provenance backup` writes."
        ) from None
    if header.format > BACKUP_FORMAT:
        raise _bad_backup(
            f"This backup is in format {header.format}, and this release reads up to "
            f"{BACKUP_FORMAT}. Upgrade to restore it."
        )


def _log_in(line: TableLine | UnreadableLine) -> SoundLog | BadLog:
    if isinstance(line, TableLine):
        entries = entries_for(list(map(bytes, line.commits)))
    else:
        entries = list(line.entries)
    try:
        return SoundLog(table_in(line.id, entries), commits_in(entries))
    except UnreadableLog as error:
        return BadLog(line.id, entries, str(error))


def _tables_among(names: set[str]) -> int:
    return sum(name.startswith("table ") for name in names)


def _check_end(end: End, seen: set[str]) -> None:
    tables = _tables_among(seen)
    if end.tables != tables:
        raise _bad_backup(f"The backup had {end.tables} tables, and now has {tables}.")
    if end.logs != len(seen) - tables:
        raise _bad_backup(
            f"The backup had {end.logs} logs besides its tables, and now has {len(seen) - tables}."
        )


def _logs(file: IO[bytes]) -> Iterator[TableLine | UnreadableLine | SideLine]:
    """One at a time, from the file's start. Only the end shows that the file is whole."""
    lines = _lines(file)
    _check_header(next(lines, (0, ""))[1])
    seen: set[str] = set()
    for number, text in lines:
        try:
            line = decode_line(text)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            cause = str(error)[:200]
            raise _bad_backup(
                f"Line {number} of the backup is cut short or damaged: {cause}."
            ) from None
        if isinstance(line, End):
            _check_end(line, seen)
            if more := next(lines, None):
                raise _bad_backup(f"The backup ends at line {number}, but line {more[0]} follows.")
            return
        if isinstance(line, SideLine) and line.kind not in keys.SIDE_LOGS:
            raise _bad_backup(
                f"Line {number} of the backup is a log of the kind {line.kind[:40]!a}, which this "
                "release does not have. Upgrade to restore it."
            )
        name = f"{line.kind if isinstance(line, SideLine) else 'table'} {line.id}"
        if name in seen:
            raise _bad_backup(f"Line {number} of the backup repeats {name}.")
        if not line.is_intact():
            raise _bad_backup(
                f"Line {number} of the backup ({name}) has been changed or damaged: its checksum "
                "does not match."
            )
        seen.add(name)
        yield line
    raise _bad_backup(
        f"The backup is cut short: it stops after {_tables_among(seen)} tables, with no end."
    )


def read_backup(file: IO[bytes]) -> Iterator[SoundLog | BadLog]:
    """Its tables. Every line is checked on the way."""
    return (_log_in(line) for line in _logs(file) if not isinstance(line, SideLine))


def read_side_logs(file: IO[bytes]) -> Iterator[SideLine]:
    return (line for line in _logs(file) if isinstance(line, SideLine))
