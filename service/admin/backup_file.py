"""The lines of a backup: a header, one for each log, and their count."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from events.commit import encode
from events.entries import Entry

BACKUP_FORMAT = 2
TABLES_ONLY_FORMAT = 1  # Still written where it can hold everything, for the programs that read it.

_TableId = Annotated[str, Meta(pattern=r"^[0-9a-f]{24}\Z")]
_SIDE_ID = r"^[0-9a-z]{1,64}\Z"
_Entries = list[tuple[bytes, Annotated[list[bytes], Meta(min_length=2)]]]


def is_side_id(text: str) -> bool:
    return re.match(_SIDE_ID, text) is not None


class Header(Struct):
    kind: Literal["provenance-backup"]
    format: Annotated[int, Meta(ge=1)]
    created: datetime | None = None


class TableLine(Struct, tag="table"):
    """A log's commits, as they were written."""

    id: _TableId
    sha256: str
    commits: list[Raw]

    @classmethod
    def of(cls, table_id: str, commits: Sequence[bytes | Raw]) -> "TableLine":
        digest = sha256(b"\n".join([table_id.encode(), *commits])).hexdigest()
        return cls(table_id, digest, [Raw(bytes(commit)) for commit in commits])

    def is_intact(self) -> bool:
        return self.sha256 == self.of(self.id, self.commits).sha256


class UnreadableLine(Struct, tag="unreadable"):
    """A log that could not be read: its stream's entries, whatever they hold, in base64."""

    id: _TableId
    sha256: str
    entries: _Entries

    @classmethod
    def of(cls, table_id: str, entries: Sequence[Entry]) -> "UnreadableLine":
        copied = [(place, list(fields)) for place, fields in entries]
        return cls(table_id, sha256(encode([table_id, copied])).hexdigest(), copied)

    def is_intact(self) -> bool:
        return self.sha256 == self.of(self.id, self.entries).sha256


class SideLine(Struct, tag="log"):
    """A log that is not a table's, such as a player's: its stream's entries, in base64."""

    kind: str
    id: Annotated[str, Meta(pattern=_SIDE_ID)]
    sha256: str
    entries: Annotated[_Entries, Meta(min_length=1)]

    @classmethod
    def of(cls, kind: str, name: str, entries: Sequence[Entry]) -> "SideLine":
        copied = [(place, list(fields)) for place, fields in entries]
        return cls(kind, name, sha256(encode([kind, name, copied])).hexdigest(), copied)

    def is_intact(self) -> bool:
        return self.sha256 == self.of(self.kind, self.id, self.entries).sha256


class End(Struct, tag="end", omit_defaults=True):
    tables: int
    logs: int = 0


Line = TableLine | UnreadableLine | SideLine | End

_decode = msgspec.json.Decoder(Line).decode
_TABLE_LINE = re.compile(
    r'\{"type":"table","id":"([0-9a-f]{24})","sha256":"(\w+)","commits":\[(.*)\]\}\s*', re.S
)


def _as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _salvaged(line: str) -> TableLine | None:
    """The first release copied a cut-off commit into its line, which then is not JSON. Only the
    checksum can tell that from damage to the file."""
    if not (parts := _TABLE_LINE.fullmatch(line)):
        return None
    table_id, digest, text = parts.groups()
    commits, start = [], 0
    with suppress(ValueError, RecursionError):
        while text[(end := json.JSONDecoder().raw_decode(text, start)[1]) :][:1] == ",":
            commits.append(text[start:end])
            start = end + 1
    commits += re.split(r',(?=\{"version":)', text[start:])
    found = TableLine.of(table_id, list(map(_as_bytes, commits)))
    return found if found.sha256 == digest else None


def decode_line(line: str) -> Line:
    try:
        decoded: Line = _decode(_as_bytes(line))
    except (msgspec.DecodeError, ValueError, RecursionError):
        if salvaged := _salvaged(line):
            return salvaged
        raise
    return decoded
