"""A commit: one entry of a table's log. These shapes are the stored format."""

from typing import Generic, Literal, TypeAlias

import msgspec
from msgspec import Raw, Struct
from typing_extensions import TypeVar

from events.facts import GameFinished, TableAborted
from games.model import Command, Deck, Event, Seat

FORMAT = 1
_ENDINGS = (GameFinished, TableAborted)

# Filled in with one game's types to decode a commit: see events/codec.py.
CommandT = TypeVar("CommandT", bound=Command, default=Command)
EventT = TypeVar("EventT", bound=Event, default=Event)

# `clock` is the table's (timeouts, filling seats); `timer` is one that belongs to the rules.
# `order` is a seat's standing orders. `ai` is built-in AI, and `bot` an outside one.
Actor: TypeAlias = Literal["host", "player", "ai", "clock", "timer", "order", "bot"]


class Ask(Struct, frozen=True, omit_defaults=True):
    """An open decision. Times in a log are Unix milliseconds by Redis's clock."""

    seat: Seat
    kind: str
    id: str
    since: int
    clocked: bool = True
    late: bool = False  # Its clock has run out.
    run: int = 0


class Alarm(Struct, frozen=True, omit_defaults=True):
    """A running timer of the rules."""

    kind: str
    run: int
    at: int
    seat: Seat | None = None


class Commit(Struct, Generic[CommandT, EventT], kw_only=True, omit_defaults=True):
    """All that one request or timer caused. `waiting` and the alarms are what stands after it."""

    version: int  # Of its last event.
    id: str
    time: int
    rules: int
    by: Actor
    seat: Seat | None = None
    command: CommandT | None = None
    events: list[EventT]
    waiting: tuple[Ask, ...] = ()
    alarm: Alarm | None = None
    seat_alarms: tuple[Alarm, ...] = ()  # Timers that each belong to one seat.


class Luck(Struct, frozen=True):
    seed: str
    salt: str


class Charter(Struct, frozen=True, omit_defaults=True):
    """What the first commit holds so that any process can start the game, with no deck folder."""

    options: Raw
    deck: Deck | None = None
    imported: bool = False


class Receipt(Struct, frozen=True, omit_defaults=True):
    """Hashes of an idempotency key and of the body that came with it."""

    key: str
    body: str
    until: int | None = None  # For a key that opens a table or takes a seat: when it lapses.
    nonce: str | None = None  # With the key itself, this gives the token that was granted.


class StoredCommit(Commit[CommandT, EventT], kw_only=True, omit_defaults=True):
    """A commit with the parts that no route shows as they stand."""

    format: int
    draws: dict[str, int] | None = None  # The new count of each purpose that drew.
    charter: Charter | None = None
    luck: Luck | None = None
    expires: int | None = None  # When the table goes if it has not started.
    maker: str | None = None  # A keyed hash of the address that made the table.
    host: str | None = None  # The player who made the table.
    previous: str | None = None  # The table of which this one is the rematch.
    heirs: dict[str, Seat | Literal["host"]] | None = None  # Its tokens that hold here, by hash.
    grant: str | None = None  # A token's hash: the seat's, or with no seat the host's.
    receipt: Receipt | None = None
    arrived: int | None = None  # On an import's last commit: when it came to this service.

    @property
    def ends_table(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], _ENDINGS)


class UnreadableLog(Exception):
    """A stored commit that this release cannot read."""


class UnknownGame(UnreadableLog):
    """A whole log, of a game that this process does not have."""

    def __init__(self, game_id: str) -> None:
        super().__init__(game_id)
        self.game_id = game_id

    def __str__(self) -> str:
        return (
            f"This table's game, {self.game_id[:64]!r}, is not installed here. The table is "
            "kept, and opens again once that game's package is installed."
        )


encode = msgspec.json.Encoder().encode
