"""The state of a game. Only dicts and the two kinds of Struct here change, so a copy is cheap."""

from copy import copy

from msgspec import Struct, field

from games.gallerist.pieces import (
    COLOURS,
    VISITORS,
    AcquiredWork,
    ArtistTile,
    CashBook,
    Colour,
    ContractCard,
    FollowUp,
    Form,
    GalleristBoard,
    GalleristScore,
    GoalCard,
    HeldContract,
    Location,
    LocationPiece,
    MarketCell,
    Owner,
    Phase,
    ReputationTile,
    SoloDummy,
    StartingTile,
    TicketCount,
    Visitor,
    VisitorCount,
    WorkTile,
)
from games.model import Result, Seat

Crowd = dict[Visitor, int]
Tickets = dict[Colour, int]

_NOBODY = VisitorCount(0, 0, 0)
_NO_TICKETS = TicketCount(0, 0, 0)
_NO_BOARD = GalleristBoard((), (), (), (), (), (), (), (), 0, 0, 0, 0)


def crowd(count: VisitorCount = _NOBODY) -> Crowd:
    return {visitor: getattr(count, visitor) for visitor in VISITORS}


def tickets(count: TicketCount = _NO_TICKETS) -> Tickets:
    return {colour: getattr(count, colour) for colour in COLOURS}


class Stack(Struct, frozen=True):
    """One form's works. `unseen` may hold one more than `covered`: it was set aside unseen."""

    top: WorkTile | None
    visitors: tuple[Visitor, ...]
    covered: int
    unseen: tuple[WorkTile, ...]


class Player(Struct):
    seat: Seat
    money: int
    influence: int
    office: int  # Assistants at desks.
    queue: int
    contracts: tuple[HeldContract | None, ...]
    tiles: tuple[ReputationTile | None, ...]
    lost: int = 0
    tickets: Tickets = field(default_factory=tickets)
    lobby: Crowd = field(default_factory=crowd)
    gallery: Crowd = field(default_factory=crowd)
    location: Location | None = None  # Of the pawn, unless it is home or kicked out.
    commission: str | None = None
    starting_tile: ReputationTile | None = None
    exhibited: tuple[AcquiredWork, ...] = ()
    sold: tuple[AcquiredWork, ...] = ()
    curator: GoalCard | None = None
    dealer: GoalCard | None = None
    revealed: bool = False
    cash_book: CashBook = CashBook()

    def __deepcopy__(self, _: object = None) -> "Player":
        twin = copy(self)
        twin.tickets = self.tickets.copy()
        twin.lobby = self.lobby.copy()
        twin.gallery = self.gallery.copy()
        return twin


class State(Struct):
    board: GalleristBoard = _NO_BOARD
    round_limit: int = 0
    players: list[Player] = []
    dummy: SoloDummy | None = None

    order: tuple[Owner, ...] = ()
    round: int = 0
    phase: Phase = "start"
    active: Owner | None = None
    decider: Seat = 0  # Not the active seat during a kicked-out action.
    choosers: tuple[Owner, ...] = ()  # Who has yet to choose a start, or a renowned work.
    executive_used: bool = False
    pending: tuple[FollowUp, ...] = ()  # The next one is first.
    pieces: dict[Location, LocationPiece] = {}
    kicked: LocationPiece | None = None

    bag: Crowd = field(default_factory=crowd)
    plaza: Crowd = field(default_factory=crowd)
    box_office: Tickets = field(default_factory=tickets)
    discards: Tickets = field(default_factory=tickets)
    artists: dict[str, ArtistTile] = {}
    stacks: dict[Form, Stack] = {}
    easels: tuple[WorkTile, ...] = ()
    deck: dict[str, ContractCard] = {}
    piles: tuple[tuple[ContractCard, ...], ...] = ()  # Each has its top card first.
    spent_contracts: tuple[ContractCard, ...] = ()
    market: dict[str, MarketCell] = {}
    starting_tiles: tuple[StartingTile, ...] = ()

    intermediate_scored: bool = False
    final_round: int | None = None
    sheet: tuple[GalleristScore, ...] = ()
    places: tuple[int, ...] = ()
    solo_rank: str | None = None
    result: Result | None = None

    @property
    def actor(self) -> Player:
        """Whose counts, costs and rewards apply just now."""
        return self.players[self.decider]

    def __deepcopy__(self, _: object = None) -> "State":
        twin = copy(self)
        twin.players = [player.__deepcopy__() for player in self.players]
        twin.pieces = self.pieces.copy()
        twin.bag = self.bag.copy()
        twin.plaza = self.plaza.copy()
        twin.box_office = self.box_office.copy()
        twin.discards = self.discards.copy()
        twin.artists = self.artists.copy()
        twin.stacks = self.stacks.copy()
        twin.deck = self.deck.copy()
        twin.market = self.market.copy()
        return twin
