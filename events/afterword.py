"""What follows a game: talk, and the offer of a rematch. These shapes are the stored format.

It is a log of its own beside the table's, so an ended game's events, version and record stand.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from events.commit import FORMAT, Receipt, UnreadableLog
from games.model import Seat

FIELD = "commit"


class Said(Struct, frozen=True, tag="said"):
    text: str


class RematchOffered(Struct, frozen=True, tag="rematch_offered"):
    table: Annotated[str, Meta(pattern=r"^[0-9a-f]{24}\Z")]


class Note(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One entry of an afterword. Like a commit, it is stored under its number and a random id."""

    format: int
    number: int
    id: str
    time: int
    seat: Seat
    event: Said | RematchOffered
    receipt: Receipt | None = None

    @property
    def entry_id(self) -> str:
        return f"{self.number}-{int(self.id, 16)}"


_decode = msgspec.json.Decoder(Note).decode


class Afterword:
    """The fold of its notes. Damage to it leaves the game readable, so it is kept, not raised."""

    __slots__ = ("damage", "notes", "receipts", "rematch", "said")

    def __init__(self) -> None:
        self.notes: list[Note] = []
        self.rematch: str | None = None
        self.said: Counter[Seat] = Counter()
        self.receipts: dict[str, Note] = {}
        self.damage = ""

    @property
    def head(self) -> str:
        return self.notes[-1].entry_id if self.notes else ""

    def check_sound(self) -> None:
        if self.damage:
            raise UnreadableLog(f"This table's afterword cannot be read: {self.damage}.")

    def apply(self, note: Note) -> None:
        self.notes.append(note)
        if isinstance(note.event, Said):
            self.said[note.seat] += 1
        else:
            self.rematch = note.event.table
        if note.receipt:
            self.receipts[note.receipt.key] = note

    def extend(self, entries: Sequence[tuple[bytes, Sequence[bytes]]], seats: int) -> None:
        """With entries from storage, where anything may have happened to them."""
        self.damage = ""
        for place, fields in entries:
            number = len(self.notes) + 1
            try:
                note = _decode(fields[1])
                fits = (note.number, note.entry_id) == (number, place.decode())
            except (msgspec.DecodeError, ValueError, RecursionError):
                self.damage = f"entry {number} is damaged, or a later release wrote it"
                return
            if note.format > FORMAT:
                self.damage = f"entry {number} is in format {note.format}, so upgrade"
                return
            if not (fits and 0 <= note.seat < seats):
                self.damage = f"entry {number} is missing or out of place"
                return
            self.apply(note)
