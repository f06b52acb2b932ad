"""The game's components. All are frozen, so that events, states and views can share them."""

from typing import Annotated, Final, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from games.fields import about
from games.model import Seat

Form: TypeAlias = Literal["digital", "photo", "sculpture", "painting"]
Visitor: TypeAlias = Literal["investor", "vip", "collector"]
Colour: TypeAlias = Literal["brown", "pink", "white"]
Location: TypeAlias = Literal["sales_office", "artists_colony", "media_center", "market"]
Source: TypeAlias = Literal["office", Location]  # Where an available assistant is.
Owner: TypeAlias = Seat | Literal["dummy"]
Income: TypeAlias = Literal["money", "influence"]
Phase: TypeAlias = Literal["start", "move", "act", "after", "kicked", "upkeep", "auction", "over"]
EndCondition: TypeAlias = Literal["no_tickets", "two_celebrities", "empty_bag"]
Bonus: TypeAlias = Literal[
    "money",
    "influence",
    "fame",
    "plaza_any",
    "plaza_iv",
    "bag",
    "assistant",
    "contract",
    "ticket",
    "two_tickets",
    "brown_ticket",
    "pink_ticket",
    "brown_or_pink_ticket",
    "brown_or_white_ticket",
    "pink_or_white_ticket",
]
Chore: TypeAlias = Literal[
    "price",
    "send_assistant",
    "place_tile",
    "leave_gallery",
    "leave_lobby",
    "flip_contract",
    "more_tickets",
    "free_collector",
    "reveal_work",
    "refill_pile",
]
Unit: TypeAlias = Literal[
    "three_influence",
    Visitor,
    "visitor",
    "visitor_set",
    "tile",
    "bid",
    "assistant",
    "promoted_artist",
    "acquired",
    "sold",
    "exhibited",
    "form",
    Form,
    "famous_artist",
    "masterpiece",
]

FORMS: Final[tuple[Form, ...]] = get_args(Form)
VISITORS: Final[tuple[Visitor, ...]] = get_args(Visitor)
COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
LOCATIONS: Final[tuple[Location, ...]] = get_args(Location)  # Clockwise.
COLOUR_OF: Final = dict(zip(VISITORS, COLOURS, strict=True))
DUMMY: Final = "dummy"


class GalleristOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """The settings of a table of The Gallerist."""

    round_limit: Annotated[
        int,
        Meta(
            description="If nothing has triggered the end by this round, the next is the last.",
            ge=1,
            le=100,
        ),
    ] = 100


class VisitorCount(Struct, frozen=True):
    """How many visitors of each type are in one place."""

    investor: Annotated[int, about("How many Investors.")]
    vip: Annotated[int, about("How many VIPs.")]
    collector: Annotated[int, about("How many Collectors.")]


class TicketCount(Struct, frozen=True):
    """How many tickets of each colour are in one place."""

    brown: Annotated[int, about("How many brown tickets, which move Investors.")]
    pink: Annotated[int, about("How many pink tickets, which move VIPs.")]
    white: Annotated[int, about("How many white tickets, which move Collectors.")]


class FollowUp(Struct, frozen=True, omit_defaults=True):
    """Something that an action has earned or owes, and that is still to be settled."""

    kind: Annotated[Literal[Bonus, Chore], about("A bonus to take, or a chore to do.")]
    amount: Annotated[
        int,
        about(
            "The money owed for `price`, the influence to gain for `send_assistant`, or the fame "
            "to gain, before Collectors, for `fame`. Never negative."
        ),
    ] = 0
    artist: Annotated[
        str | None,
        about(
            "The artist's id for `free_collector`, and for `fame` once it is chosen; else left out."
        ),
    ] = None
    form: Annotated[Form | None, about("The stack for `reveal_work`; else left out.")] = None
    cell: Annotated[
        str | None, about("The market cell's id, if the chore concerns one; else left out.")
    ] = None
    slot: Annotated[
        int | None,
        about("The seat's contract slot, from 0, if the chore concerns one; else left out."),
    ] = None
    pile: Annotated[int | None, about("The pile, from 0, for `refill_pile`; else left out.")] = None


class ArtistTile(Struct, frozen=True):
    """An artist. `value` is what a work sells for now, and `values[f]` what it would at fame f."""

    id: Annotated[str, about("The id that events and commands use for the artist.")]
    form: Annotated[Form, about("The form of art that the artist makes.")]
    colour: Annotated[
        Literal["blue", "red"], about("Blue artists start with less fame than red ones.")
    ]
    initial_fame: Annotated[int, about("The fame at the start, and a commissioned work's price.")]
    fame: Annotated[
        int, about("The fame now: a total, and the price in money of a work with no commission.")
    ]
    promotion: Annotated[int, about("The promotion level now: a total, from 0.")]
    value: Annotated[int, about("The money that one of the artist's works sells for now.")]
    values: Annotated[tuple[int, ...], about("What `value` would be at each fame, from 0.")]
    signatures: Annotated[
        int, about("How many are free. Each exhibited work or commission holds one.")
    ]
    discovered: Annotated[bool, about("Whether works can be bought from the artist.")]
    celebrity: Annotated[bool, about("Whether the artist has reached the highest fame.")]
    bonus: Annotated[
        Bonus | None, about("What discovering the artist gives; null once discovered.")
    ]
    collector: Annotated[bool, about("Whether a Collector waits on the tile.")]


class WorkTile(Struct, frozen=True):
    """A work of art: the fame and tickets that it gives, and how many visitors it draws."""

    id: Annotated[str, about("The id that events and commands use for the work.")]
    form: Annotated[Form, about("Its form of art.")]
    fame: Annotated[int, about("The fame that buying it adds to the artist's, before Collectors.")]
    tickets: Annotated[tuple[Bonus, ...], about("The ticket bonuses that its buyer gets.")]
    draws: Annotated[int, about("How many visitors come from the bag when it is turned up.")]


class AcquiredWork(Struct, frozen=True):
    """A work that a seat exhibits or has sold. A renowned work has no artist."""

    id: Annotated[str, about("The id that events and commands use for the work.")]
    form: Annotated[Form, about("Its form of art.")]
    artist: Annotated[str | None, about("The artist's id; null for a renowned work.")]
    value: Annotated[
        int, about("Its worth in money, which follows the artist's fame until it is sold.")
    ]
    masterpiece: Annotated[
        bool, about("Whether its artist was a Celebrity while it was exhibited.")
    ]


class ContractCard(Struct, frozen=True):
    """A contract to sell a work of one form, with the bonus on its front."""

    id: Annotated[str, about("The contract's id.")]
    form: Annotated[Form, about("The form of the work that it sells.")]
    bonus: Annotated[Bonus, about("What an assistant on its front earns.")]


class HeldContract(Struct, frozen=True):
    """A contract in a seat's slot. A sale flips it, and it then shows `back`."""

    card: ContractCard
    back: Income | None
    assistant: bool

    @property
    def bonus(self) -> Bonus:
        return self.back or self.card.bonus


class ReputationTile(Struct, frozen=True):
    """A tile that pays influence and money at the end, for each `unit` counted."""

    id: Annotated[str, about("The tile's id.")]
    unit: Annotated[Unit, about("What it counts at the end.")]
    influence: Annotated[int, about("The influence that it gives at the end, for each unit.")]
    money: Annotated[int, about("The money that it gives at the end, for each unit.")]
    counts: Annotated[str, about("The unit, in words.")]


class StartingTile(Struct, frozen=True):
    """The reputation tile that a seat takes by starting at a location."""

    location: Annotated[Location, about("Where the tile waits.")]
    tile: Annotated[ReputationTile, about("The tile that waits there.")]


class MarketCell(Struct, frozen=True):
    """A cell of the International Market. A tile cell has a `form`; a bid cell has a `bonus`."""

    id: Annotated[str, about("The id that events and commands use for the cell.")]
    column: Annotated[int, about("Its column, from 1.")]
    form: Annotated[
        Form | None,
        about("The form that a seat must have acquired to take its tile; null for a bid cell."),
    ] = None
    tile: Annotated[
        ReputationTile | None, about("Its tile; null for a bid cell, and once the tile is taken.")
    ] = None
    price: Annotated[int, about("The money that a bid here costs; 0 for a tile cell.")] = 0
    bonus: Annotated[Bonus | None, about("What a bid here gives; null for a tile cell.")] = None
    assistant: Annotated[
        Owner | None, about("The seat, or `dummy`, whose assistant is here; null while it is free.")
    ] = None


class MarketColumn(Struct, frozen=True):
    """A column of the market. The lobby must hold a visitor from each group in `needs`."""

    number: Annotated[int, about("Counted from 1. A game with few seats lacks some.")]
    influence: Annotated[int, about("The influence gained for sending an assistant here.")]
    needs: Annotated[
        tuple[tuple[Visitor, ...], ...],
        about("Groups of types. The lobby must hold a visitor from each."),
    ]
    majority: Annotated[
        tuple[int, ...],
        about("The money at the end for the most assistants here, the second most, and so on."),
    ]


class LocationPiece(Struct, frozen=True):
    """A pawn or an assistant that stands on a location, or has been kicked out of it."""

    owner: Annotated[Owner, about("Its seat, counted from 0, or `dummy`.")]
    kind: Annotated[Literal["pawn", "assistant"], about("Which piece it is.")]
    location: Annotated[Location, about("Where it stands, or stood.")]


class TrackStep(Struct, frozen=True):
    """A place in the hiring queue or a promotion level: what it costs and gives."""

    cost: Annotated[int, about("What it costs: money to hire, influence to promote.")]
    bonus: Annotated[Bonus | None, about("What it gives; null for nothing.")]


class GoalLine(Struct, frozen=True):
    """Money for having at least these works."""

    works: Annotated[
        tuple[Form, ...], about("The forms of the works that it needs, one for each work.")
    ]
    money: Annotated[int, about("The money that it gives at the end, if it is met.")]


class GoalCard(Struct, frozen=True):
    """A Curator card, which counts exhibited works, or a Dealer card, which counts sold ones."""

    number: Annotated[int, about("Tells the card from the others of its kind.")]
    goals: Annotated[
        tuple[GoalLine, ...], about("Each pays by itself, and one work may count for several.")
    ]


class SoloDummy(Struct, frozen=True):
    """Lacerda, the solo game's rival: his spare assistants, last location and market visits."""

    reserve: Annotated[int, about("How many assistants he has left to place.")]
    location: Annotated[
        Location | None, about("Where his pawn last moved to; null before it starts.")
    ]
    arrivals: Annotated[int, about("How often he has moved on to the market: a total.")]


class CashBook(Struct, frozen=True):
    """Where a seat's money came from and went, before the final scoring. Each is a total."""

    start: Annotated[int, about("The money that the seat started with.")] = 0
    sales: Annotated[int, about("Gained by selling works.")] = 0
    bonuses: Annotated[int, about("Gained from money bonuses.")] = 0
    celebrities: Annotated[int, about("Gained by making Celebrities.")] = 0
    intermediate: Annotated[int, about("Gained in the intermediate scoring.")] = 0
    works: Annotated[int, about("Spent on works, without what influence paid.")] = 0
    hiring: Annotated[int, about("Spent on assistants, without what influence paid.")] = 0
    bids: Annotated[int, about("Spent on bids, without what influence paid.")] = 0


class GalleristScore(Struct, frozen=True):
    """The money that each seat made in one step of the final scoring."""

    name: str
    money: tuple[int, ...]


class GalleristBoard(Struct, frozen=True):
    """What is printed on the boards. `payouts[i]` is the final money for influence i."""

    fame_icons: Annotated[
        tuple[int, ...],
        about(
            "The influence at each fame icon, lowest first. A step down to one adds 1 fame, or "
            "pays for a kicked-out action."
        ),
    ]
    money_icons: Annotated[
        tuple[int, ...],
        about("The influence at each money icon, lowest first. A step down to one pays 1 money."),
    ]
    payouts: Annotated[
        tuple[int, ...],
        about("The money at the end for each influence, from 0 to the end of the track."),
    ]
    hiring: Annotated[
        tuple[TrackStep, ...], about("Each seat's queue of assistants, in the order of hiring.")
    ]
    promotions: Annotated[tuple[TrackStep, ...], about("The promotion levels, from level 1.")]
    columns: Annotated[tuple[MarketColumn, ...], about("The market's columns that are in use.")]
    reputation_slots: Annotated[
        tuple[Bonus, ...], about("The bonus for filling each of a seat's reputation slots.")
    ]
    contract_slots: Annotated[
        tuple[Bonus, ...], about("The bonus for first filling each of a seat's contract slots.")
    ]
    desks: Annotated[int, about("How many assistants a seat's office holds.")]
    exhibit_spaces: Annotated[
        int, about("How many works a gallery holds; one more with a Masterpiece.")
    ]
    celebrity_fame: Annotated[int, about("The fame that makes a Celebrity.")]
    celebrity_money: Annotated[int, about("The money gained by the seat that makes one.")]
