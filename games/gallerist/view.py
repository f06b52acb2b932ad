"""What a viewer sees: everything on the table but other seats' Curator and Dealer cards."""

from typing import Annotated

from msgspec import Struct, structs

from games.fields import about
from games.gallerist.artists_colony import price
from games.gallerist.events import GoalsDealt, GoalsRevealed
from games.gallerist.influence import influence_income, means, money_income
from games.gallerist.market import open_columns
from games.gallerist.pieces import (
    LOCATIONS,
    AcquiredWork,
    ArtistTile,
    CashBook,
    ContractCard,
    EndCondition,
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
from games.gallerist.scoresheet import solo_score
from games.gallerist.scoring import bidders, curator_money, dealer_money, missing, renowned_value
from games.gallerist.solo import SoloStanding, standing
from games.gallerist.state import Player, State
from games.gallerist.turn import end_conditions
from games.gallerist.visitors import collector_limit
from games.gallerist.words import ARTIST_NAMES
from games.model import Event, Seat, Viewer, knows


class GoalProgress(Struct, frozen=True):
    """A Curator or Dealer card, and how many works each of its goals still needs."""

    card: GoalCard
    missing: tuple[int, ...]


class WorkStack(Struct, frozen=True):
    """One form's works: that for sale, the visitors on it, and the ids of those not yet seen."""

    form: Form
    top: WorkTile | None
    visitors: tuple[Visitor, ...]
    covered: int
    unseen: tuple[str, ...]


class RenownedWork(Struct, frozen=True):
    """A work on an easel, and what it would pay in the auction at today's fame."""

    id: str
    form: Form
    value: int


class ArtistName(Struct, frozen=True):
    """The name of one of the game's characters."""

    id: Annotated[str, about("The artist's id.")]
    name: Annotated[str, about("The artist's name.")]


_NAMES = tuple([ArtistName(*named) for named in ARTIST_NAMES.items()])


class MarketOffer(Struct, frozen=True):
    """What one bidder offers for a renowned work."""

    owner: Annotated[Owner, about("The seat, counted from 0, or `dummy`.")]
    total: Annotated[int, about("The sum of its bids.")]


class GalleristPlayer(Struct, frozen=True):
    """A seat's board. Its cards are null unless they are the viewer's or have been revealed."""

    seat: Seat
    money: int
    influence: int
    location: Location | None  # Null at home, or while kicked out.
    office: int
    queue: int
    lost: int
    tickets: TicketCount
    lobby: VisitorCount
    gallery: VisitorCount
    commission: str | None
    exhibited: tuple[AcquiredWork, ...]
    sold: tuple[AcquiredWork, ...]
    contracts: tuple[HeldContract | None, ...]
    tiles: tuple[ReputationTile | None, ...]
    starting_tile: ReputationTile | None
    curator: GoalProgress | None
    dealer: GoalProgress | None
    # Worked out, so that a client needs no rules.
    commission_price: int | None  # Any other work costs its artist's fame.
    means: int  # The highest price that money and influence together could pay.
    money_income: int
    influence_income: int
    influence_payout: int
    collector_limit: int
    open_columns: tuple[int, ...]
    cash_book: Annotated[CashBook, about("Its money by source and use.")] = CashBook()


class GalleristView(Struct, frozen=True, tag_field="game", tag="gallerist"):
    """A table of The Gallerist. `pending` lists what the action under way has yet to settle."""

    board: GalleristBoard
    round: int
    round_limit: int
    phase: Phase
    order: tuple[Owner, ...]
    active: Owner | None
    decider: Seat | None
    choosers: tuple[Owner, ...]
    executive_used: bool
    pending: tuple[FollowUp, ...]
    players: tuple[GalleristPlayer, ...]
    dummy: SoloDummy | None
    pieces: tuple[LocationPiece, ...]
    kicked: LocationPiece | None
    starting_tiles: tuple[StartingTile, ...]
    artists: tuple[ArtistTile, ...]
    stacks: tuple[WorkStack, ...]
    easels: tuple[RenownedWork, ...]
    contract_piles: tuple[tuple[ContractCard, ...], ...]  # Each has its top card first.
    contract_deck: int
    spent_contracts: tuple[ContractCard, ...]
    market: tuple[MarketCell, ...]
    bag: VisitorCount
    plaza: VisitorCount
    box_office: TicketCount
    discards: TicketCount
    intermediate_scored: bool
    end_conditions: tuple[EndCondition, ...]  # Those that hold.
    final_round: int | None
    sheet: tuple[GalleristScore, ...]
    places: tuple[int, ...]
    solo_rank: str | None
    artist_names: Annotated[
        tuple[ArtistName, ...], about("What labels and the feed call the artists.")
    ] = ()
    bids: Annotated[
        tuple[MarketOffer, ...], about("The bidders, in the order in which they would choose.")
    ] = ()
    solo: Annotated[
        SoloStanding | None,
        about("Progress towards the solo ranks. Null with rivals, or if the cards are hidden."),
    ] = None


def _progress(card: GoalCard | None, works: tuple[AcquiredWork, ...]) -> GoalProgress | None:
    if card is None:
        return None
    forms = [work.form for work in works]
    return GoalProgress(card, tuple([missing(goal, forms) for goal in card.goals]))


def _player(state: State, player: Player, viewer: Viewer) -> GalleristPlayer:
    shown, commission = player.revealed or knows(viewer, player.seat), player.commission
    return GalleristPlayer(
        seat=player.seat,
        money=player.money,
        influence=player.influence,
        location=player.location,
        office=player.office,
        queue=player.queue,
        lost=player.lost,
        tickets=TicketCount(*player.tickets.values()),
        lobby=VisitorCount(*player.lobby.values()),
        gallery=VisitorCount(*player.gallery.values()),
        commission=commission,
        exhibited=player.exhibited,
        sold=player.sold,
        contracts=player.contracts,
        tiles=player.tiles,
        starting_tile=player.starting_tile,
        curator=_progress(player.curator, player.exhibited) if shown else None,
        dealer=_progress(player.dealer, player.sold) if shown else None,
        commission_price=price(player, state.artists[commission]) if commission else None,
        means=means(state, player, player.influence),
        money_income=money_income(player),
        influence_income=influence_income(player),
        influence_payout=state.board.payouts[player.influence],
        collector_limit=collector_limit(player),
        open_columns=tuple([column.number for column in open_columns(state, player)]),
        cash_book=player.cash_book,
    )


def _solo(state: State, viewer: Viewer) -> SoloStanding | None:
    if not state.dummy or not ((player := state.players[0]).revealed or knows(viewer, 0)):
        return None
    goals = curator_money(player) + dealer_money(player)
    return standing(state, goals, solo_score(state))


def view(state: State, viewer: Viewer, now: State) -> GalleristView:
    return GalleristView(
        board=state.board,
        round=state.round,
        round_limit=state.round_limit,
        phase=state.phase,
        order=state.order,
        active=state.active,
        decider=None if state.phase == "over" else state.decider,
        choosers=state.choosers,
        executive_used=state.executive_used,
        pending=state.pending,
        players=tuple([_player(state, player, viewer) for player in state.players]),
        dummy=state.dummy,
        pieces=tuple([state.pieces[at] for at in LOCATIONS if at in state.pieces]),
        kicked=state.kicked,
        starting_tiles=state.starting_tiles,
        artists=tuple(state.artists.values()),
        stacks=tuple(
            WorkStack(form, s.top, s.visitors, s.covered, tuple([work.id for work in s.unseen]))
            for form, s in state.stacks.items()
        ),
        easels=tuple(
            RenownedWork(w.id, w.form, renowned_value(state, w.form)) for w in state.easels
        ),
        contract_piles=state.piles,
        contract_deck=len(state.deck),
        spent_contracts=state.spent_contracts,
        market=tuple(state.market.values()),
        bag=VisitorCount(*state.bag.values()),
        plaza=VisitorCount(*state.plaza.values()),
        box_office=TicketCount(*state.box_office.values()),
        discards=TicketCount(*state.discards.values()),
        intermediate_scored=state.intermediate_scored,
        end_conditions=end_conditions(state),
        final_round=state.final_round,
        sheet=state.sheet,
        places=state.places,
        solo_rank=state.solo_rank,
        artist_names=_NAMES,
        bids=tuple([MarketOffer(*bid) for bid in bidders(state)]),
        solo=_solo(state, viewer),
    )


def inform(public: GalleristView, state: State, seat: Seat) -> GalleristView:
    own = _player(state, state.players[seat], seat)
    players = (*public.players[:seat], own, *public.players[seat + 1 :])
    return structs.replace(public, players=players, solo=_solo(state, seat))


def redact(event: GoalsDealt, viewer: Viewer, now: State) -> Event:
    return event if knows(viewer, event.seat) else GoalsDealt(event.seat, None, None)


def foresees(state: State, event: Event, seat: Seat) -> bool:
    return not isinstance(event, GoalsRevealed) or event.seat == seat
