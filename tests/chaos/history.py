"""What the clients of a run sent and saw, and what Redis held: all that the checker goes by."""

from collections import Counter
from dataclasses import dataclass, field
from hashlib import blake2b

from msgspec import Struct


def digest(data):
    return blake2b(data, digest_size=8).digest()


class Request(Struct):
    """A request with one idempotency key, and the answer that ended its repeats."""

    route: str  # As receipts name it: create, join, command, talk or afterword; or rematch.
    key: str
    token: str | None
    body: bytes
    table: str | None = None
    seat: int | None = None
    status: int | None = None
    code: str | None = None
    version: int | None = None  # Of the last event in the reply, if it held any.
    rematch: str | None = None  # The table that a rematch's reply named.

    @property
    def acknowledged(self):
        return self.status is not None and self.status < 300


class Heard(Struct):
    """One update of a stream, with the digests of its events and of its view."""

    head: str
    versions: list[int]
    events: list[bytes]
    view: bytes


class Stream(Struct):
    """All that one viewer was sent of one table, over every connection that it took."""

    table: str
    seat: int | None
    updates: list[Heard]


class _Numbered(Struct):
    version: int


class Followed(Struct):
    """An item of the feed across tables."""

    table: str
    version: int
    status: str
    waiting_for: list[int]
    events: list[_Numbered]


class DueSample(Struct):
    """A table's entries in the due set, read in one transaction with its log's last version."""

    table: str
    version: int
    work: set[str]


@dataclass
class History:
    requests: list[Request] = field(default_factory=list)
    streams: list[Stream] = field(default_factory=list)
    due_samples: list[DueSample] = field(default_factory=list)
    feeds: dict[str, list[Followed]] = field(default_factory=dict)  # By the way of reading.
    records: list[tuple[str, bytes]] = field(default_factory=list)  # Each line's table and digest.
    unpacked: list[str] = field(default_factory=list)  # The tables that were never packed.
    logs: dict = field(default_factory=dict)  # Each table's commits.
    afterwords: dict = field(default_factory=dict)  # Each table's notes.
    live: dict = field(default_factory=dict)  # The derived keys as play left them.
    rebuilt: dict = field(default_factory=dict)  # The same, dropped and made again from the logs.
    surprises: list[str] = field(default_factory=list)  # Such as a 500, or a part that quit.
    faults: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)
