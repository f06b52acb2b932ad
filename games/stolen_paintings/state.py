"""All that is true of a game, secrets included."""

from msgspec import Struct, field

from games.copying import copy_changing_parts
from games.model import Painting, Result, Seat
from games.stolen_paintings.data import Lineup, Phase, Scoring, Study
from games.stolen_paintings.events import DetectiveVerdict, TheftSwap


class RoundLine(Struct, frozen=True):
    """A round on the score sheet. `points` is by seat."""

    round: int
    thief: Seat
    thefts: int
    missed: int
    points: tuple[int, ...]


class PastReveal(Struct, frozen=True):
    """The round before this one, for whoever was away at its reveal. `marks` is by seat."""

    round: int
    thief: Seat
    swaps: tuple[TheftSwap, ...]
    row: tuple[str, ...]
    right: tuple[int, ...]
    marks: tuple[tuple[int, ...] | None, ...]


class Round(Struct):
    number: int = 0
    thief: Seat = 0
    grid: tuple[str, ...] = ()  # As it was exhibited: the swaps do not change it.
    suggestion: tuple[str, ...] = ()  # The thief's first offer.
    swaps: tuple[TheftSwap, ...] = ()
    decoys: tuple[str, ...] = ()
    row: tuple[str, ...] = ()
    right: tuple[int, ...] = ()
    marks: dict[Seat, tuple[int, ...]] = {}
    verdicts: tuple[DetectiveVerdict, ...] = ()


class State(Struct):
    seats: int = 0
    lineup: Lineup = "replacements"
    scoring: Scoring = "standard"
    hourglass_seconds: float = 0
    columns: int = 0
    deck: str = ""
    paintings: dict[str, Painting] = {}
    unused: set[str] = set()
    round: Round = field(default_factory=Round)
    phase: Phase = "reveal"  # With nobody waiting, as between any two rounds.
    waiting: list[Seat] = []
    scores: tuple[int, ...] = ()
    sheet: tuple[RoundLine, ...] = ()
    result: Result | None = None
    study: Study = "together"
    looking: list[Seat] = []  # Those of `waiting` whose own hourglass is running.
    last_reveal: PastReveal | None = None
    verdicts: tuple[tuple[DetectiveVerdict, ...], ...] = ()  # For each line of `sheet`.

    __deepcopy__ = copy_changing_parts

    @property
    def detectives(self) -> list[Seat]:
        return [seat for seat in range(self.seats) if seat != self.round.thief]

    @property
    def eyes_closed(self) -> bool:
        return self.phase in ("theft", "lineup", "auction")

    @property
    def own_hourglasses(self) -> bool:
        return self.study == "own_time" and self.phase == "exhibition"

    def must_look(self, seat: Seat) -> bool:
        """Whether a seat that is asked has yet to turn its hourglass."""
        return self.own_hourglasses and seat not in self.looking
