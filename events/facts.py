"""The table's own events: seats, clocks, talk, and how a game begins and ends."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from games.fields import FinalResult, Who, about
from games.model import Level, Public

Status: TypeAlias = Literal["open", "playing", "finished", "aborted"]
SeatKind: TypeAlias = Literal["human", "ai"]
SeedDigest: TypeAlias = Annotated[
    str,
    about(
        "Commits the table to the `seed` and `salt` of the play that follows, which its "
        "record reveals. In hex."
    ),
]
BotId: TypeAlias = Annotated[str, about("The bot's id, as a player.")]
BotName: TypeAlias = Annotated[str, about("Its owner's choice of name, so escape it.")]

DAY = 86_400


class Terms(Struct, frozen=True, kw_only=True):
    """A table's clocks and courtesies."""

    decision_seconds: Annotated[float, Meta(ge=1, le=14 * DAY)] | None = None
    on_timeout: Literal["ai_move", "ai_takeover"] = "ai_move"
    abandon_seconds: Annotated[float, Meta(ge=1, le=365 * DAY)] = 7.0 * DAY
    fill_after_seconds: Annotated[float, Meta(ge=0, le=14 * DAY)] | None = None
    ai_delay_seconds: Annotated[float, Meta(ge=0, le=600)] = 0.0
    listed: bool = False
    hints: bool = False
    takeover_seconds: Annotated[float, Meta(ge=1, le=365 * DAY)] | None = None
    trust_host: bool = False
    rated: bool = False
    fill_bot: str | None = None
    bot_seconds: Annotated[float, Meta(ge=0.1, le=14 * DAY)] = 10.0


class SeatPlan(Struct, frozen=True, forbid_unknown_fields=True):
    """Who is to sit in a seat. An AI seat plays at `level`, by default normal."""

    kind: Annotated[SeatKind, about("Whether a person or AI is to play it.")]
    level: Annotated[
        Level | None, about("How well an AI seat plays; null for `normal`, and for a person.")
    ] = None
    player: Annotated[
        str | None,
        about("The id of a player to invite, who alone may take this `human` seat; or null."),
    ] = None
    bot: Annotated[
        str | None,
        about(
            "The id of an outside bot to play this `ai` seat, whose owner will see the seat's "
            "secrets; or null. Built-in AI makes any move that it misses, at `level`."
        ),
    ] = None


class TableEvent(Public, frozen=True):
    """An event of the table and not of its game."""


class TableOpened(TableEvent, frozen=True):
    """A table is made."""

    game: Annotated[str, about("The game's id.")]
    seats: Annotated[list[SeatPlan], about("Who is to sit in each seat, by seat.")]
    terms: Annotated[Terms, about("The table's clocks and courtesies.")]
    seeded: Annotated[
        bool, about("Whether the table's creator chose its seed, and so can know every draw.")
    ]
    seed_digest: SeedDigest


class TableForked(TableEvent, frozen=True):
    """The events so far are copied from another table; new seats play on with fresh luck."""

    source: Annotated[str, about("The id of the table that was forked.")]
    at: Annotated[int, about("The version of the last event that was copied from it.")]
    seats: Annotated[list[SeatPlan], about("Who is to sit in each seat from here on, by seat.")]
    seed_digest: SeedDigest


class RematchOpened(TableEvent, frozen=True):
    """The table is a rematch. Its seats are kept for those who held them in the game before."""

    kept_for: Annotated[
        list[str | None], about("Each holder's name, by seat; null for a seat that is not kept.")
    ]
    games: Annotated[int, about("How many games of the series have finished.")]
    wins: Annotated[list[int], about("How many of them each holder has won or shared, by seat.")]


class SeatTaken(TableEvent, frozen=True):
    """A player sits down."""

    seat: Who
    name: Annotated[str, about("The player's own choice of name, so escape it.")]
    player: Annotated[str | None, about("Their id; null for someone with no account.")] = None


class InvitationClosed(TableEvent, frozen=True):
    """A seat is no longer kept for a player: they have declined, or the host has freed it."""

    seat: Who
    player: Annotated[
        str | None, about("The id of the player who was invited; null for someone with no account.")
    ]


class SeatLeft(TableEvent, frozen=True):
    """A seat is free again, and its token void."""

    seat: Who
    name: Annotated[str, about("The name of the player who sat there.")]


class SeatFilled(TableEvent, frozen=True):
    """AI takes a seat that nobody took."""

    seat: Who
    level: Annotated[Level, about("How well the AI plays.")]


class BotSeated(TableEvent, frozen=True):
    """An outside bot plays a seat that AI holds, so its owner sees that seat's secrets."""

    seat: Who
    bot: BotId
    name: BotName


class FillBotNamed(TableEvent, frozen=True):
    """An outside bot is to take one empty or absent seat."""

    bot: BotId
    name: BotName


class GameStarted(TableEvent, frozen=True):
    """Every seat is taken, and play begins."""


class GameFinished(TableEvent, frozen=True):
    """The game has ended by its rules."""

    result: FinalResult


class MessageSent(TableEvent, frozen=True):
    """Table talk."""

    seat: Who
    text: Annotated[
        str,
        about("The player's own words, so escape them. `…` for older talk that a fork left out."),
    ]


class AbortCalled(TableEvent, frozen=True):
    """A seat asks to stop the game. The call lapses at its next move."""

    seat: Who


class TableAborted(TableEvent, frozen=True):
    """The game is stopped with no result."""


class TimedOut(TableEvent, frozen=True):
    """A seat's clock has run out, so AI will answer for it."""

    seat: Who


class AutopilotEngaged(TableEvent, frozen=True):
    """AI holds a player's seat until the player takes it back."""

    seat: Who
    level: Annotated[Level, about("How well the AI plays.")]
    reason: Annotated[
        Literal["lent", "timeout", "abandoned", "absent"],
        about(
            "`lent` by the player, `timeout` of its clock, `abandoned` at a table with no clock, "
            "or `absent` and handed over by the host or a seat."
        ),
    ]


class AutopilotReleased(TableEvent, frozen=True):
    """A player takes their seat back from AI."""

    seat: Who


class TokenReissued(TableEvent, frozen=True):
    """A seat has a new token, and its older ones are void."""

    seat: Who
    by_host: Annotated[bool, about("Whether the host was given the new token, and not the seat.")]


class OrdersLeft(TableEvent, frozen=True):
    """A player leaves, changes or withdraws standing orders. These are all that now stand."""

    seat: Who
    forced: Annotated[bool, about("Whether decisions with one legal answer are answered.")]
    limit: Annotated[
        int | None,
        about(
            "The most that is bid for the seat in this auction; null for no limit. Null for "
            "everyone else until the game is over."
        ),
    ]
    auction: Annotated[
        int | None, about("The game's number for the auction that is open; null if none is.")
    ]


TABLE_EVENT_TYPES = (
    TableOpened,
    TableForked,
    RematchOpened,
    SeatTaken,
    InvitationClosed,
    SeatLeft,
    SeatFilled,
    BotSeated,
    FillBotNamed,
    GameStarted,
    GameFinished,
    MessageSent,
    AbortCalled,
    TableAborted,
    TimedOut,
    AutopilotEngaged,
    AutopilotReleased,
    OrdersLeft,
    TokenReissued,
)
