"""An afterword as anyone may read it."""

from datetime import datetime

from msgspec import Struct

from events.afterword import Note, Said
from events.summary import moment
from events.table import Table
from games.model import Refused, Seat

PAGE = 1000


class AfterwordMessage(Struct, frozen=True):
    """Something that a seat said after the end."""

    number: int
    time: datetime
    seat: Seat
    name: str
    text: str


class AfterwordPage(Struct, frozen=True):
    """Talk after the end, in order, and the rematch if there is one."""

    messages: list[AfterwordMessage]
    rematch: str | None
    next: int


def message(table: Table, note: Note) -> AfterwordMessage:
    assert isinstance(note.event, Said)
    name = table.seating.names[note.seat]
    return AfterwordMessage(note.number, moment(note.time), note.seat, name, note.event.text)


def page(table: Table, after: int) -> AfterwordPage:
    """The offer of a rematch has a number too, so whoever waits is told of it exactly once."""
    afterword = table.afterword
    afterword.check_sound()
    if after > len(afterword.notes):
        raise Refused(
            "history_changed", "This afterword is not that long. Read it again with `after=0`."
        )
    notes = afterword.notes[after : after + PAGE]
    said = [message(table, note) for note in notes if isinstance(note.event, Said)]
    return AfterwordPage(said, afterword.rematch, after + len(notes))
