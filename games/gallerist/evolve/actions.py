"""What the actions and their follow-ups change."""

from msgspec.structs import replace

from games.gallerist import events as ev
from games.gallerist.evolve.common import (
    APPLY,
    begin_action,
    book,
    fetch_assistant,
    put,
    seat_assistant,
    settle,
    shift,
)
from games.gallerist.pieces import (
    COLOUR_OF,
    FollowUp,
    HeldContract,
    Location,
)
from games.gallerist.state import Player, Stack, State
from games.model import Event

# A payment does not say what it is for, but each location has only one thing with a price.
_SPENT_ON: dict[Location | None, str] = {"media_center": "hiring", "market": "bids"}


def _execute(state: State, then: tuple[FollowUp, ...]) -> None:
    """An executive action begins, or goes on."""
    if state.phase == "kicked":
        state.phase = "upkeep"
    elif not state.pending:
        state.executive_used = True
    settle(state, then)


def _change_artist(state: State, artist: str, signatures: int = 0, **changes: object) -> None:
    old = state.artists[artist]
    state.artists[artist] = replace(old, signatures=old.signatures + signatures, **changes)


def _change_works(state: State, artist: str, **changes: object) -> None:
    for player in state.players:
        player.exhibited = tuple(
            replace(work, **changes) if work.artist == artist else work for work in player.exhibited
        )


def _change_contract(player: Player, slot: int, **changes: object) -> None:
    held = player.contracts[slot]
    assert held
    player.contracts = put(player.contracts, slot, replace(held, **changes))


@APPLY.on(ev.ArtistDiscovered)
def _discovered(state: State, event: ev.ArtistDiscovered) -> None:
    _change_artist(state, event.artist, -1, discovered=True, bonus=None)
    state.players[event.seat].commission = event.artist
    begin_action(state, event.then)


@APPLY.on(ev.CollectorFreed)
def _collector_freed(state: State, event: ev.CollectorFreed) -> None:
    _change_artist(state, event.artist, collector=False)
    state.plaza["collector"] += 1
    settle(state)


@APPLY.on(ev.WorkBought)
def _bought(state: State, event: ev.WorkBought) -> None:
    player, stack = state.players[event.seat], state.stacks[event.work.form]
    for visitor in stack.visitors:
        state.plaza[visitor] += 1
    state.stacks[event.work.form] = replace(stack, top=None, visitors=())
    player.exhibited += (event.work,)
    if event.commissioned:
        player.commission = None
    else:
        _change_artist(state, event.artist, -1)
    begin_action(state, event.then)


@APPLY.on(ev.WorkRevealed)
def _revealed(state: State, event: ev.WorkRevealed) -> None:
    stack = state.stacks[event.work.form]
    unseen = tuple(work for work in stack.unseen if work.id != event.work.id)
    state.stacks[event.work.form] = Stack(event.work, event.visitors, stack.covered - 1, unseen)
    for visitor in event.visitors:
        state.bag[visitor] -= 1
    settle(state)


@APPLY.on(ev.ContractsReshuffled)
def _reshuffled(state: State, event: Event) -> None:
    covered = (card for pile in state.piles for card in pile[1:])
    state.deck.update((card.id, card) for card in (*covered, *state.spent_contracts))
    state.piles = tuple(pile[:1] for pile in state.piles)
    state.spent_contracts = ()


@APPLY.on(ev.ContractDealt)
def _dealt(state: State, event: ev.ContractDealt) -> None:
    state.piles = put(state.piles, event.pile, (state.deck.pop(event.card.id),))
    settle(state)


@APPLY.on(ev.ContractsRefreshed)
def _refreshed(state: State, event: ev.ContractsRefreshed) -> None:
    state.piles = tuple(
        (state.deck.pop(card.id), *pile)
        for card, pile in zip(event.cards, state.piles, strict=True)
    )
    begin_action(state, event.then)


@APPLY.on(ev.ContractSigned)
def _signed(state: State, event: ev.ContractSigned) -> None:
    player = state.players[event.seat]
    if old := player.contracts[event.slot]:
        state.spent_contracts += (old.card,)
    player.contracts = put(player.contracts, event.slot, HeldContract(event.card, None, False))
    state.piles = put(state.piles, event.pile, state.piles[event.pile][1:])
    begin_action(state, event.then)


@APPLY.on(ev.WorkSold)
def _sold(state: State, event: ev.WorkSold) -> None:
    player = state.players[event.seat]
    player.money += event.work.value
    book(player, "sales", event.work.value)
    player.exhibited = tuple(work for work in player.exhibited if work.id != event.work.id)
    player.sold += (event.work,)
    _change_artist(state, event.artist, +1)
    begin_action(state, event.then)


@APPLY.on(ev.ContractFlipped)
def _flipped(state: State, event: ev.ContractFlipped) -> None:
    _change_contract(state.players[event.seat], event.slot, back=event.back)
    settle(state)


@APPLY.on(ev.ContractUsed)
def _contract_used(state: State, event: ev.ContractUsed) -> None:
    _execute(state, event.then)


@APPLY.on(ev.ArtistPromoted)
def _promoted(state: State, event: ev.ArtistPromoted) -> None:
    _change_artist(state, event.artist, promotion=event.level)
    state.players[event.seat].influence -= event.influence
    begin_action(state, event.then)


@APPLY.on(ev.AssistantsHired)
def _hired(state: State, event: ev.AssistantsHired) -> None:
    player = state.players[event.seat]
    player.queue -= event.count
    player.office += event.count
    begin_action(state, event.then)


@APPLY.on(ev.AssistantSent)
def _sent(state: State, event: ev.AssistantSent) -> None:
    player = state.players[event.seat]
    fetch_assistant(state, player, event.source)
    player.influence += event.influence
    if event.cell:
        state.market[event.cell] = replace(state.market[event.cell], assistant=event.seat)
    if event.slot is not None:
        _change_contract(player, event.slot, assistant=True)
    settle(state)


@APPLY.on(ev.AssistantReturned)
def _returned(state: State, event: ev.AssistantReturned) -> None:
    _change_contract(state.players[event.seat], event.slot, assistant=False)
    seat_assistant(state.players[event.seat], event.lost)


@APPLY.on(ev.ReputationClaimed, ev.MarketBidMade)
def _cell_claimed(state: State, event: ev.ReputationClaimed | ev.MarketBidMade) -> None:
    begin_action(state, event.then)


@APPLY.on(ev.ReputationPlaced)
def _placed(state: State, event: ev.ReputationPlaced) -> None:
    player = state.players[event.seat]
    if event.cell:
        state.market[event.cell] = replace(state.market[event.cell], tile=None)
    else:
        player.starting_tile = None
    if event.slot is not None:
        player.tiles = put(player.tiles, event.slot, event.tile)
    settle(state, event.then)


@APPLY.on(ev.PricePaid)
def _paid(state: State, event: ev.PricePaid) -> None:
    player = state.players[event.seat]
    place = state.kicked.location if state.kicked and state.phase == "upkeep" else player.location
    player.money -= event.money
    book(player, _SPENT_ON.get(place, "works"), event.money)
    player.influence -= event.influence
    settle(state)


@APPLY.on(ev.IncomeGained)
def _income(state: State, event: ev.IncomeGained) -> None:
    if event.income == "money":
        state.players[event.seat].money += event.amount
        book(state.players[event.seat], "bonuses", event.amount)
    else:
        state.players[event.seat].influence += event.amount
    settle(state)


@APPLY.on(ev.BonusLost, ev.TicketsPutAway)
def _lapsed(state: State, event: Event) -> None:
    settle(state)


@APPLY.on(ev.ArtistFavoured)
def _favoured(state: State, event: ev.ArtistFavoured) -> None:
    settle(state, event.then)


@APPLY.on(ev.FameGained)
def _fame(state: State, event: ev.FameGained) -> None:
    artist = state.artists[event.artist]
    _change_artist(state, artist.id, fame=artist.fame + event.fame, value=event.value)
    if event.value != artist.value:
        _change_works(state, artist.id, value=event.value)
    state.players[event.seat].influence -= event.influence
    settle(state)


@APPLY.on(ev.CelebrityMade)
def _celebrity(state: State, event: ev.CelebrityMade) -> None:
    _change_artist(state, event.artist, celebrity=True)
    _change_works(state, event.artist, masterpiece=True)
    state.players[event.seat].money += event.money
    book(state.players[event.seat], "celebrities", event.money)


@APPLY.on(ev.TicketGained)
def _ticket_gained(state: State, event: ev.TicketGained) -> None:
    if event.swap:
        shift(event.swap, state.box_office, state.discards)
    origin = state.box_office if event.origin == "box_office" else state.discards
    shift(event.colour, origin, state.players[event.seat].tickets)
    settle(state, event.then)


@APPLY.on(ev.TicketUsed)
def _ticket_used(state: State, event: ev.TicketUsed) -> None:
    player = state.players[event.seat]
    shift(COLOUR_OF[event.visitor], player.tickets, state.discards)
    if event.rival is not None:
        shift(event.visitor, state.players[event.rival].lobby, state.plaza)
    elif event.to == "lobby":
        shift(event.visitor, state.plaza, player.lobby)
    else:
        shift(event.visitor, player.lobby, player.gallery)
    _execute(state, event.then)


@APPLY.on(ev.VisitorInvited)
def _invited(state: State, event: ev.VisitorInvited) -> None:
    origin = state.plaza if event.origin == "plaza" else state.bag
    shift(event.visitor, origin, state.players[event.seat].gallery)
    settle(state)


@APPLY.on(ev.VisitorDismissed)
def _dismissed(state: State, event: ev.VisitorDismissed) -> None:
    player = state.players[event.seat]
    shift(event.visitor, player.lobby if event.origin == "lobby" else player.gallery, state.plaza)
    settle(state)
