"""Who is being asked, since when, and which timers of the rules are running."""

from events import facts
from events.commit import Alarm, Ask, StoredCommit
from events.facts import TableEvent
from games.model import Seat


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


class Clocks:
    def __init__(self) -> None:
        self.waiting: tuple[Ask, ...] = ()
        self.alarm: Alarm | None = None
        self.seat_alarms: tuple[Alarm, ...] = ()
        self.takeovers: dict[Seat, int] = {}  # Unasked for, since the seat's last move.
        self.missed: dict[Seat, int] = {}  # When a seat ran out of time, until it is back.

    @property
    def alarms(self) -> tuple[Alarm, ...]:
        """The seats' own, and then the table's."""
        return (*self.seat_alarms, self.alarm) if self.alarm else self.seat_alarms

    def ask(self, seat: Seat) -> Ask | None:
        for ask in self.waiting:
            if ask.seat == seat:
                return ask
        return None

    def evolve(self, event: TableEvent) -> None:
        match event:
            case facts.TableForked():
                self.takeovers.clear()
                self.missed.clear()
            case facts.AutopilotReleased(seat):
                self.missed.pop(seat, None)
            case facts.AutopilotEngaged(seat, _, reason) if reason != "lent":
                self.takeovers[seat] = self.takeovers.get(seat, 0) + 1

    def seal(self, commit: StoredCommit) -> None:
        self.waiting, self.alarm = commit.waiting, commit.alarm
        self.seat_alarms = commit.seat_alarms
        if self.takeovers and commit.command is not None and commit.seat is not None:
            self.takeovers.pop(commit.seat, None)
        if commit.by == "clock" and isinstance(late := commit.events[0], facts.TimedOut):
            self.missed[late.seat] = commit.time
        elif self.missed and commit.by == "player" and commit.command and commit.seat is not None:
            self.missed.pop(commit.seat, None)
