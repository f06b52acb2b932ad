"""The course of a game: setup, turns, the dummy and the scoring."""

from typing import Annotated

from games.fields import SeatCount, Who, about
from games.gallerist.events.fields import (
    InfluenceBySeat,
    InfluencePaid,
    Kicked,
    MoneyBySeat,
    SeatOrDummy,
)
from games.gallerist.pieces import (
    ArtistTile,
    Colour,
    ContractCard,
    EndCondition,
    Form,
    GalleristBoard,
    GalleristOptions,
    GoalCard,
    Location,
    LocationPiece,
    MarketCell,
    Owner,
    ReputationTile,
    SoloDummy,
    Source,
    StartingTile,
    TicketCount,
    Visitor,
    VisitorCount,
    WorkTile,
)
from games.model import Public, Result, Seat, Secret


class GalleriesOpened(Public, frozen=True):
    """The board is laid out. `works` and `contracts` list what can be drawn, in no drawn order."""

    options: Annotated[GalleristOptions, about("The table's options.")]
    board: Annotated[GalleristBoard, about("What is printed on the boards, for this many seats.")]
    seats: SeatCount
    money: Annotated[int, about("The money that each seat starts with.")]
    influence: Annotated[int, about("The influence that each seat starts with.")]
    assistants: Annotated[int, about("How many assistants each seat starts with at its desks.")]
    bag: Annotated[VisitorCount, about("The visitors in the bag, before any is drawn.")]
    box_office: Annotated[TicketCount, about("The tickets that can be taken.")]
    artists: Annotated[tuple[ArtistTile, ...], about("The artists in this game.")]
    works: Annotated[
        tuple[WorkTile, ...], about("The works that the stacks draw from, in no drawn order.")
    ]
    stack_size: Annotated[int, about("How many works each form's stack holds.")]
    easels: Annotated[
        tuple[WorkTile, ...], about("The renowned works, for the auction at the end.")
    ]
    contracts: Annotated[
        tuple[ContractCard, ...], about("The deck of contracts, in no drawn order.")
    ]
    piles: Annotated[int, about("How many piles of contracts the Sales Office has.")]
    market: Annotated[tuple[MarketCell, ...], about("The cells of the International Market.")]
    starting_tiles: Annotated[
        tuple[StartingTile, ...], about("The tile that waits at each location.")
    ]
    dummy: Annotated[SoloDummy | None, about("The solo game's rival; null with two seats or more.")]


class VisitorsArrived(Public, frozen=True):
    """Visitors come from the bag to the plaza, and one to each seat's lobby."""

    plaza: Annotated[tuple[Visitor, ...], about("The visitors who come to the plaza.")]
    lobbies: Annotated[
        tuple[Visitor, ...], about("The one visitor who comes to each lobby, by seat.")
    ]


class GoalsDealt(Secret, frozen=True):
    """A seat gets its Curator and Dealer cards, which only it sees."""

    seat: Who
    curator: Annotated[
        GoalCard | None,
        about("Its goals for exhibited works. Null for rivals and spectators."),
    ]
    dealer: Annotated[
        GoalCard | None, about("Its goals for sold works. Null for rivals and spectators.")
    ]


class PlayOrderDrawn(Public, frozen=True):
    """The order of play is drawn. Seats choose where to start in the order of `choosers`."""

    order: Annotated[
        tuple[Owner, ...],
        about("Seats in the order of their turns, and `dummy` last in a solo game."),
    ]
    choosers: Annotated[
        tuple[Seat, ...], about("Seats in the order that they choose where to start.")
    ]


class StartChosen(Public, frozen=True):
    """A seat puts its pawn on a location and takes the starting tile there."""

    seat: Who
    location: Annotated[Location, about("Where its pawn starts.")]
    tile: Annotated[ReputationTile, about("The starting tile. It pays only once it is placed.")]


class GalleristTurnBegan(Public, frozen=True):
    """A seat, or the dummy, begins its turn."""

    owner: SeatOrDummy
    round: Annotated[int, about("The round, counted from 1.")]


class LocationVisited(Public, frozen=True):
    """A pawn moves from `origin` (null: home). An assistant from `left` stays behind."""

    seat: Who
    origin: Annotated[
        Location | None, about("The location that the pawn leaves; null if it was at home.")
    ]
    location: Annotated[Location, about("Where the pawn now stands.")]
    left: Annotated[
        Source | None,
        about("Where the assistant who stays at `origin` comes from; null if none stays."),
    ]
    kicked: Kicked


class ActionSkipped(Public, frozen=True):
    """A seat takes no location action."""

    seat: Who


class GalleristTurnEnded(Public, frozen=True):
    """The active seat, or the dummy, has finished. A kicked-out action may follow."""

    owner: SeatOrDummy


class KickOutPaid(Public, frozen=True):
    """A kicked-out seat gives up influence to act at the location that it was kicked out of."""

    seat: Who
    location: Annotated[Location, about("Where it was kicked out, and now acts.")]
    influence: InfluencePaid


class KickOutDeclined(Public, frozen=True):
    """A kicked-out seat takes no action."""

    seat: Who


class PieceWentHome(Public, frozen=True):
    """The kicked-out piece goes home. An assistant that finds no free desk is `lost`."""

    piece: Annotated[
        LocationPiece, about("The piece, with the location that it was kicked out of.")
    ]
    lost: Annotated[
        bool, about("Whether it is an assistant who found no free desk, and so leaves the game.")
    ]


class DummyMoved(Public, frozen=True):
    """The dummy's pawn moves, and may leave an assistant at `left`. It counts its market visits."""

    location: Annotated[Location, about("Where the dummy's pawn now stands.")]
    left: Annotated[
        Location | None, about("The location where it leaves an assistant; null if it leaves none.")
    ]
    kicked: Kicked
    arrivals: Annotated[
        int, about("How often it has moved on to the market, this move included: a total.")
    ]


class DummyTookCell(Public, frozen=True):
    """The dummy puts an assistant in the market. A tile there leaves the game."""

    cell: Annotated[MarketCell, about("The cell as it was before the dummy took it.")]


class DummyDiscardedTicket(Public, frozen=True):
    """Kicked out, the dummy moves a ticket from the box office to the discard pile."""

    colour: Annotated[Colour, about("The colour of the one ticket.")]


class IntermediateScored(Public, frozen=True):
    """A stack of tickets has run out, and every seat's gallery pays."""

    money: MoneyBySeat
    influence: InfluenceBySeat


class GalleristEndTriggered(Public, frozen=True):
    """The end is in sight: by these conditions or, if there are none, by the round limit."""

    conditions: Annotated[
        tuple[EndCondition, ...], about("Those that hold; empty if the round limit ends the game.")
    ]
    final_round: Annotated[int, about("The number of the last round, counted from 1.")]


class GalleristStepScored(Public, frozen=True):
    """One step of the final scoring pays each seat."""

    name: Annotated[str, about("The step's line on the score sheet.")]
    money: MoneyBySeat
    influence: InfluenceBySeat


class MarketBidsRanked(Public, frozen=True):
    """The bidders, best first, with their offers. They choose renowned works in this order."""

    name: Annotated[str, about("The auction's line on the score sheet.")]
    bidders: Annotated[
        tuple[Owner, ...], about("The seats that have bid, and `dummy` if it has, best first.")
    ]
    offers: Annotated[
        tuple[int, ...],
        about(
            "The sum of each bidder's bids in money, in the order of `bidders`. Nothing is paid "
            "now."
        ),
    ]


class RenownedWorkTaken(Public, frozen=True):
    """A bidder takes a renowned work and gains its value. The dummy's leaves the game."""

    owner: SeatOrDummy
    work: Annotated[str, about("The id of the work on the easel.")]
    form: Annotated[Form, about("The work's form of art.")]
    value: Annotated[
        int, about("Money that the seat gains: a change, never negative. 0 for the dummy.")
    ]
    exhibited: Annotated[
        bool, about("Whether it counts as exhibited and not as sold. False for the dummy.")
    ]


class GoalsRevealed(Public, frozen=True):
    """A seat shows its Curator and Dealer cards."""

    seat: Who
    curator: Annotated[GoalCard, about("Its goals for exhibited works.")]
    dealer: Annotated[GoalCard, about("Its goals for sold works.")]


class GalleriesClosed(Public, frozen=True):
    """The game is over. `places` has each seat's place, from 1, after the tie-breaks."""

    result: Annotated[Result, about("The final scores, in money, and the winners.")]
    places: Annotated[
        tuple[int, ...], about("Each seat's place, by seat. 1 is best, and a tie shares a place.")
    ]
    solo_rank: Annotated[
        str | None,
        about("The rank earned in a solo game; null if none was, and with two seats or more."),
    ]
