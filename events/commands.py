"""What can be asked of a table. Each command has one handler in events/handlers."""

from typing import TYPE_CHECKING, ClassVar

from msgspec import UNSET, Struct, UnsetType, structs

from events.bots import Bot
from events.facts import SeatPlan, Terms
from events.receipts import fingerprint
from games.game import AnyGame
from games.model import Command, Deck, Level, Seat

if TYPE_CHECKING:
    from events.due import DueWork
    from events.table import Table


# The first release hashed these. A later term counts only where it is not at its default.
_FIRST_TERMS = Terms.__struct_fields__[: Terms.__struct_fields__.index("hints") + 1]
# Nor do these count in an import's log.
_NO_BOTS = (b',"bot":null', b',"fill_bot":null,"bot_seconds":10.0')


class Request(Struct, frozen=True):
    """Stored receipts hash `scope` and `body`, so what these give for a request never changes."""

    grants_token: ClassVar[bool] = False

    def scope(self) -> str | None:
        """What its idempotency key is scoped to; None where a repeat is harmless anyway."""
        return None

    def body(self) -> object:
        return self


class TableCommand(Request, frozen=True):
    """A command to a table that exists."""


class JoinTable(TableCommand, frozen=True):
    name: str | None  # None for the name of the player who joins.
    seat: Seat | None = None

    grants_token: ClassVar[bool] = True

    def scope(self) -> str:
        return "join"


class TakeKeptSeat(TableCommand, frozen=True):
    """At a rematch, by the seat's holder in the game before."""


class LeaveSeat(TableCommand, frozen=True):
    seat: Seat


class StartTable(TableCommand, frozen=True):
    level: Level

    def scope(self) -> str:
        return "start"

    def body(self) -> object:
        return self.level


class AbortTable(TableCommand, frozen=True):
    def scope(self) -> str:
        return "abort"


class Talk(TableCommand, frozen=True):
    text: str

    def scope(self) -> str:
        return "talk"

    def body(self) -> object:
        return self.text


class SetAutopilot(TableCommand, frozen=True):
    level: Level | None
    bot: Bot | None = None


class TakeOverSeat(TableCommand, frozen=True):
    seat: Seat

    def scope(self) -> str:
        return f"takeover {self.seat}"


class ReissueToken(TableCommand, frozen=True):
    seat: Seat

    grants_token: ClassVar[bool] = True

    def scope(self) -> str:
        return f"token {self.seat}"


class LeaveOrders(TableCommand, frozen=True):
    """What is unset stays as it is, and None clears it."""

    forced: bool | UnsetType | None = UNSET
    limit: int | UnsetType | None = UNSET


class FollowOrders(TableCommand, frozen=True):
    seat: Seat


class MakeMove(TableCommand, frozen=True, omit_defaults=True):
    decision: str
    command: Command
    then: tuple[Command, ...] = ()  # Answers to the same seat's next decisions.

    def scope(self) -> str:
        return "command"


class MakeAiMove(TableCommand, frozen=True):
    seat: Seat
    decision: str
    command: Command


class RingClock(TableCommand, frozen=True):
    """`leased_at` is a time that Redis's clock is known to have reached."""

    work: "DueWork"
    leased_at: int = 0


def _hashed(seats: list[SeatPlan]) -> list[dict[str, object]]:
    """A seat that names no player and no bot has the shape that it had in the first release."""
    first = ("kind", "level")
    return [
        {name: value for name, value in structs.asdict(plan).items() if name in first or value}
        for plan in seats
    ]


class OpeningCommand(Request, frozen=True):
    """A command that makes a table."""

    grants_token: ClassVar[bool] = True


class CreateTable(OpeningCommand, frozen=True):
    game: AnyGame
    options: Struct
    deck: Deck | None
    seats: list[SeatPlan]
    terms: Terms = Terms()
    seed: str | None = None
    maker: str | None = None
    bot_names: dict[str, str] = {}  # By id, for the bots that its seats and terms name.

    def scope(self) -> str:
        return "create"

    def body(self) -> object:
        options = self.game.written_options(self.options)
        own = {"game": self.game.id, "seats": _hashed(self.seats), "options": options}
        terms = {
            name: value
            for name, value in structs.asdict(self.terms).items()
            if name in _FIRST_TERMS or value != getattr(Terms(), name)
        }
        return terms | own | {"seed": self.seed}


class ForkTable(OpeningCommand, frozen=True):
    source: "Table"
    at: int
    seats: list[SeatPlan]
    maker: str | None = None
    bot_names: dict[str, str] = {}

    def scope(self) -> str:
        return f"fork {self.source.id}"

    def body(self) -> object:
        return {"at": self.at, "seats": _hashed(self.seats)}


class ImportTable(OpeningCommand, frozen=True):
    """`log` is the commits of a record that has been checked, one a line."""

    log: bytes

    grants_token: ClassVar[bool] = False

    def scope(self) -> str:
        return "import"

    def body(self) -> object:
        log = self.log
        for unused in _NO_BOTS:
            log = log.replace(unused, b"")
        return fingerprint(log)
