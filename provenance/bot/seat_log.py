"""One seat's events at one table."""

import threading
from collections.abc import Iterable

from games.game import AnyGame
from games.model import Event, Seat
from provenance.bot import wire


class SeatLog:
    """Each event stays as it first came, as in the arena, even if a rule later takes it back."""

    def __init__(self, rules: AnyGame, seat: Seat) -> None:
        self.seat = seat
        self.head: str | None = None  # Of the last view, to notice a history that has changed.
        self._rules = rules
        self._events: list[wire.FeedEvent] = []
        self._lock = threading.Lock()
        self._feed: list[Event] = []
        self._fed = 0

    @property
    def version(self) -> int:
        return len(self._events)

    def add(self, events: Iterable[wire.FeedEvent]) -> None:
        """From the stream or from a reply, whichever is first. What would leave a gap is left."""
        with self._lock:
            for event in events:
                if event.version == self.version + 1:
                    self._events.append(event)

    def feed(self, version: int) -> list[Event]:
        """The same list each time. It grows only here, so never while the function reads it."""
        typed = [wire.game_event(self._rules, event) for event in self._events[self._fed : version]]
        self._feed += [event for event in typed if event is not None]
        self._fed += len(typed)
        return self._feed
