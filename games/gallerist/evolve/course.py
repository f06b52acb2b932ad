"""What setup, turns, the dummy and the scoring change."""

from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from games.gallerist import events as ev
from games.gallerist.evolve.common import (
    APPLY,
    begin_action,
    book,
    fetch_assistant,
    put,
    seat_assistant,
    shift,
)
from games.gallerist.pieces import (
    DUMMY,
    FORMS,
    AcquiredWork,
    CashBook,
    GalleristScore,
    LocationPiece,
)
from games.gallerist.state import Player, Stack, State, crowd, tickets
from games.model import Event


def _call_chooser(state: State, choosers: tuple[Any, ...]) -> None:
    state.choosers = choosers
    if choosers and choosers[0] != DUMMY:
        state.decider = choosers[0]


def _change_dummy(state: State, reserve: int, **changes: object) -> None:
    assert state.dummy
    state.dummy = replace(state.dummy, reserve=state.dummy.reserve + reserve, **changes)


def _arrive(state: State, pawn: LocationPiece, kicked: LocationPiece | None) -> None:
    state.pieces[pawn.location] = pawn
    state.kicked = kicked
    if kicked and kicked.kind == "pawn" and kicked.owner != DUMMY:
        state.players[kicked.owner].location = None


def _pay_all(state: State, money: tuple[int, ...], influence: tuple[int, ...]) -> None:
    for player in state.players:
        player.money += money[player.seat]
        player.influence += influence[player.seat]


@APPLY.on(ev.GalleriesOpened)
def _opened(state: State, event: ev.GalleriesOpened) -> None:
    board = state.board = event.board
    state.round_limit = event.options.round_limit
    state.players = [
        Player(
            seat,
            event.money,
            event.influence,
            event.assistants,
            len(board.hiring),
            (None,) * len(board.contract_slots),
            (None,) * len(board.reputation_slots),
            cash_book=CashBook(event.money),
        )
        for seat in range(event.seats)
    ]
    state.dummy = event.dummy
    state.bag = crowd(event.bag)
    state.box_office = tickets(event.box_office)
    state.artists = {artist.id: artist for artist in event.artists}
    state.stacks = {
        form: Stack(None, (), event.stack_size, tuple(w for w in event.works if w.form == form))
        for form in FORMS
    }
    state.easels = event.easels
    state.deck = {card.id: card for card in event.contracts}
    state.piles = ((),) * event.piles
    state.market = {cell.id: cell for cell in event.market}
    state.starting_tiles = event.starting_tiles


@APPLY.on(ev.VisitorsArrived)
def _visitors_arrived(state: State, event: ev.VisitorsArrived) -> None:
    for visitor in event.plaza:
        shift(visitor, state.bag, state.plaza)
    for player, visitor in zip(state.players, event.lobbies, strict=True):
        shift(visitor, state.bag, player.lobby)


@APPLY.on(ev.GoalsDealt, ev.GoalsRevealed)
def _goals(state: State, event: ev.GoalsDealt | ev.GoalsRevealed) -> None:
    player = state.players[event.seat]
    player.curator, player.dealer = event.curator, event.dealer
    player.revealed = isinstance(event, ev.GoalsRevealed)


@APPLY.on(ev.PlayOrderDrawn)
def _order_drawn(state: State, event: ev.PlayOrderDrawn) -> None:
    state.order = event.order
    _call_chooser(state, event.choosers)


@APPLY.on(ev.StartChosen)
def _start_chosen(state: State, event: ev.StartChosen) -> None:
    player = state.players[event.seat]
    player.location, player.starting_tile = event.location, event.tile
    state.pieces[event.location] = LocationPiece(event.seat, "pawn", event.location)
    state.starting_tiles = tuple(s for s in state.starting_tiles if s.location != event.location)
    _call_chooser(state, state.choosers[1:])


@APPLY.on(ev.GalleristTurnBegan)
def _turn_began(state: State, event: ev.GalleristTurnBegan) -> None:
    state.active, state.round, state.phase = event.owner, event.round, "move"
    state.executive_used = False
    state.starting_tiles = ()
    if event.owner != DUMMY:
        state.decider = event.owner


@APPLY.on(ev.LocationVisited)
def _visited(state: State, event: ev.LocationVisited) -> None:
    player = state.players[event.seat]
    if event.origin:
        del state.pieces[event.origin]
        if event.left:
            fetch_assistant(state, player, event.left)
            state.pieces[event.origin] = LocationPiece(event.seat, "assistant", event.origin)
    player.location = event.location
    _arrive(state, LocationPiece(event.seat, "pawn", event.location), event.kicked)
    state.phase = "act"


@APPLY.on(ev.ActionSkipped, ev.KickOutDeclined)
def _skipped(state: State, event: Event) -> None:
    begin_action(state)


@APPLY.on(ev.GalleristTurnEnded)
def _turn_ended(state: State, event: Event) -> None:
    state.phase = "kicked" if state.kicked else "upkeep"
    if state.kicked and state.kicked.owner != DUMMY:
        state.decider = state.kicked.owner


@APPLY.on(ev.KickOutPaid)
def _kick_out_paid(state: State, event: ev.KickOutPaid) -> None:
    state.players[event.seat].influence -= event.influence


@APPLY.on(ev.PieceWentHome)
def _went_home(state: State, event: ev.PieceWentHome) -> None:
    state.kicked = None
    if event.piece.kind == "assistant":
        if event.piece.owner == DUMMY:
            _change_dummy(state, +1)
        else:
            seat_assistant(state.players[event.piece.owner], event.lost)


@APPLY.on(ev.DummyMoved)
def _dummy_moved(state: State, event: ev.DummyMoved) -> None:
    state.pieces = {
        at: piece
        for at, piece in state.pieces.items()
        if (piece.owner, piece.kind) != (DUMMY, "pawn")
    }
    if event.left:
        state.pieces[event.left] = LocationPiece(DUMMY, "assistant", event.left)
    _change_dummy(state, -bool(event.left), location=event.location, arrivals=event.arrivals)
    _arrive(state, LocationPiece(DUMMY, "pawn", event.location), event.kicked)


@APPLY.on(ev.DummyTookCell)
def _dummy_took_cell(state: State, event: ev.DummyTookCell) -> None:
    state.market[event.cell.id] = replace(event.cell, tile=None, assistant=DUMMY)
    _change_dummy(state, -1)


@APPLY.on(ev.DummyDiscardedTicket)
def _dummy_discarded(state: State, event: ev.DummyDiscardedTicket) -> None:
    shift(event.colour, state.box_office, state.discards)
    begin_action(state)


@APPLY.on(ev.IntermediateScored)
def _intermediate(state: State, event: ev.IntermediateScored) -> None:
    _pay_all(state, event.money, event.influence)
    for player in state.players:
        book(player, "intermediate", event.money[player.seat])
    state.intermediate_scored = True


@APPLY.on(ev.GalleristEndTriggered)
def _end_triggered(state: State, event: ev.GalleristEndTriggered) -> None:
    state.final_round = event.final_round


@APPLY.on(ev.GalleristStepScored)
def _step_scored(state: State, event: ev.GalleristStepScored) -> None:
    _pay_all(state, event.money, event.influence)
    state.sheet += (GalleristScore(event.name, event.money),)


@APPLY.on(ev.MarketBidsRanked)
def _ranked(state: State, event: ev.MarketBidsRanked) -> None:
    state.phase, state.active = "auction", None
    state.sheet += (GalleristScore(event.name, (0,) * len(state.players)),)
    _call_chooser(state, event.bidders)


@APPLY.on(ev.RenownedWorkTaken)
def _renowned(state: State, event: ev.RenownedWorkTaken) -> None:
    state.easels = tuple(work for work in state.easels if work.id != event.work)
    _call_chooser(state, state.choosers[1:] if state.easels else ())
    if event.owner == DUMMY:
        return
    player, line = state.players[event.owner], state.sheet[-1]
    work = AcquiredWork(event.work, event.form, None, event.value, False)
    if event.exhibited:
        player.exhibited += (work,)
    else:
        player.sold += (work,)
    player.money += event.value
    line = replace(line, money=put(line.money, event.owner, event.value))
    state.sheet = (*state.sheet[:-1], line)


@APPLY.on(ev.GalleriesClosed)
def _closed(state: State, event: ev.GalleriesClosed) -> None:
    state.phase, state.choosers = "over", ()
    state.result = deepcopy(event.result)
    state.places, state.solo_rank = event.places, event.solo_rank
