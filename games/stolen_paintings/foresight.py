"""What a preview may show: a seat's own answer, and nothing that follows from it."""

from games.model import Event, Seat
from games.stolen_paintings.events import MarksSealed, ReviewFinished, RowArranged, StudyFinished
from games.stolen_paintings.state import State


def foresees(state: State, event: Event, seat: Seat) -> bool:
    return isinstance(event, StudyFinished | RowArranged | MarksSealed | ReviewFinished)
