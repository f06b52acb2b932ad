"""Each event as a sentence for the feed."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from games.gallerist import events as ev
from games.gallerist.pieces import (
    COLOUR_OF,
    DUMMY,
    GoalCard,
    Location,
    LocationPiece,
    Owner,
    Visitor,
)
from games.gallerist.words import (
    BONUS,
    CONDITION,
    PLACE,
    VISITOR,
    WORK,
    artist_name,
    contract_name,
    counted,
    goal_text,
    listed,
    money_and_influence,
    owner_name,
    some,
    tile_text,
)
from games.model import Cast, Event


def _visitors(visitors: Iterable[Visitor]) -> str:
    return listed(VISITOR[visitor] for visitor in visitors)


def _move(
    mover: Owner, left: Location | None, to: Location, kicked: LocationPiece | None, cast: Cast
) -> str:
    deeds = [f"leaves an assistant at the {PLACE[left]}"] if left else []
    deeds.append(f"goes to the {PLACE[to]}")
    if kicked and kicked.owner != mover:
        deeds.append(f"kicks out {owner_name(kicked.owner, cast.names)}'s {kicked.kind}")
    return listed(deeds)


def _goals(card: GoalCard) -> str:
    return "; ".join(map(goal_text, card.goals))


def _cards(event: ev.GoalsDealt | ev.GoalsRevealed, cast: Cast) -> str:
    if not (event.curator and event.dealer):
        return "a Curator card and a Dealer card"
    return f"a Curator card ({_goals(event.curator)}) and a Dealer card ({_goals(event.dealer)})"


def _payouts(event: ev.IntermediateScored | ev.GalleristStepScored, cast: Cast) -> str:
    return "; ".join(
        f"{name} gains {money_and_influence(money, influence)}"
        for name, money, influence in zip(cast.names, event.money, event.influence, strict=False)
    )


def _visited(event: ev.LocationVisited, cast: Cast) -> str:
    left = event.origin if event.left else None
    return _move(event.seat, left, event.location, event.kicked, cast)


def _dummy_moved(event: ev.DummyMoved, cast: Cast) -> str:
    return f"Lacerda {_move(DUMMY, event.left, event.location, event.kicked, cast)}"


def _homecoming(lost: bool) -> str:
    return "finds no free desk and leaves the game" if lost else "goes home"


def _sent(event: ev.AssistantSent, cast: Cast) -> str:
    gain = f" and gains {event.influence} influence" if event.influence else ""
    to = f"to the market{gain}" if event.cell else "to the contract"
    return f"sends an assistant from the {PLACE[event.source]} {to}"


def _placed(event: ev.ReputationPlaced, cast: Cast) -> str:
    tile = "the tile" if event.cell else f"the starting tile ({tile_text(event.tile)})"
    if event.slot is None:
        return f"has no slot left for {tile}, which leaves the game"
    return f"puts {tile} in slot {event.slot + 1}"


def _paid(event: ev.PricePaid, cast: Cast) -> str:
    return f"pays {money_and_influence(event.money, event.influence)}"


def _fame(event: ev.FameGained, cast: Cast) -> str:
    pays = f"pays {event.influence} influence and " if event.influence else ""
    name = artist_name(event.artist)
    return f"{pays}gives {name} {some(event.fame, 'fame')}: works are worth {event.value}"


def _ticket_gained(event: ev.TicketGained, cast: Cast) -> str:
    origin = " from the discards" if event.origin == "discards" else ""
    swap = f", for a {event.swap} one from the box office" if event.swap else ""
    return f"takes a {event.colour} ticket{origin}{swap}"


def _ticket_used(event: ev.TicketUsed, cast: Cast) -> str:
    origin = "the plaza" if event.to == "lobby" else "the lobby"
    if event.rival is not None:
        origin = f"{cast.names[event.rival]}'s lobby"
    step = f"{VISITOR[event.visitor]} from {origin} to the {event.to}"
    return f"uses a {COLOUR_OF[event.visitor]} ticket to move {step}"


def _revealed(event: ev.WorkRevealed, cast: Cast) -> str:
    draws = f", and draws {_visitors(event.visitors)}" if event.visitors else ""
    return f"A new {WORK[event.work.form]} is for sale{draws}"


def _dummy_took(event: ev.DummyTookCell, cast: Cast) -> str:
    cell = event.cell
    deed = f"takes the {cell.form} row's tile" if cell.form else f"bids {cell.price}"
    return f"Lacerda {deed} in column {cell.column}"


def _end_triggered(event: ev.GalleristEndTriggered, cast: Cast) -> str:
    met = [CONDITION[condition] for condition in event.conditions]
    why = listed(met or ["the round limit is reached"])
    return f"The end is triggered: {why}. Round {event.final_round} will be the last"


def _ranked(event: ev.MarketBidsRanked, cast: Cast) -> str:
    bids = zip(event.bidders, event.offers, strict=True)
    offers = [f"{owner_name(owner, cast.names)} offers {offer}" for owner, offer in bids]
    return f"In the auction, {listed(offers or ['nobody has bid'])}"


def _renowned(event: ev.RenownedWorkTaken, cast: Cast) -> str:
    takes = f"{owner_name(event.owner, cast.names)} takes the renowned {WORK[event.form]}"
    if event.owner == DUMMY:
        return takes
    use = "exhibits" if event.exhibited else "sells"
    return f"{takes}, gains {some(event.value, 'money')} and {use} it"


def _closed(event: ev.GalleriesClosed, cast: Cast) -> str:
    result = event.result
    winners = [cast.names[seat] for seat in result.winners]
    verb = "wins" if len(winners) == 1 else "win"
    outcome = f"{listed(winners)} {verb}" if winners else f"{cast.names[0]} ends"
    return f"{outcome} with {max(result.scores)} money. {result.remark or ''}".rstrip(". ")


Teller = Callable[[Any, Cast], str]

# What a seat did. The sentence begins with its name.
_DEEDS: Final[dict[type[Event], Teller]] = {
    ev.GoalsDealt: lambda e, cast: f"is dealt {_cards(e, cast)}",
    ev.GoalsRevealed: lambda e, cast: f"shows {_cards(e, cast)}",
    ev.StartChosen: lambda e, _: f"starts at the {PLACE[e.location]} ({tile_text(e.tile)})",
    ev.LocationVisited: _visited,
    ev.ActionSkipped: lambda e, _: "takes no location action",
    ev.KickOutPaid: lambda e, _: f"pays {e.influence} influence to act at the {PLACE[e.location]}",
    ev.KickOutDeclined: lambda e, _: "takes no kicked-out action",
    ev.ArtistDiscovered: lambda e, _: f"discovers {artist_name(e.artist)} and holds the commission",
    ev.WorkBought: lambda e, _: (
        f"buys a {WORK[e.work.form]} by {artist_name(e.artist)} for {e.price}"
        + (", on commission" if e.commissioned else "")
    ),
    ev.ContractsRefreshed: lambda e, _: (
        f"has new contracts dealt: {listed(card.form for card in e.cards)}"
    ),
    ev.ContractSigned: lambda e, _: f"signs a {contract_name(e.card)}",
    ev.WorkSold: lambda e, _: (
        f"sells a {WORK[e.work.form]} by {artist_name(e.artist)} for {e.work.value or 'nothing'}"
    ),
    ev.ContractFlipped: lambda e, _: f"flips the contract to its {e.back} bonus",
    ev.ContractUsed: lambda e, _: f"uses the bonus of the contract in slot {e.slot + 1}",
    ev.ArtistPromoted: lambda e, _: (
        f"pays {e.influence} influence to promote {artist_name(e.artist)} to level {e.level}"
    ),
    ev.AssistantsHired: lambda e, _: (
        f"hires {counted(e.count, 'assistant')} for {e.price or 'nothing'}"
    ),
    ev.AssistantSent: _sent,
    ev.ReputationClaimed: lambda e, _: f"takes a reputation tile ({tile_text(e.tile)})",
    ev.ReputationPlaced: _placed,
    ev.MarketBidMade: lambda e, _: f"bids {e.price} in column {e.column}",
    ev.PricePaid: _paid,
    ev.IncomeGained: lambda e, _: f"gains {some(e.amount, e.income)}",
    ev.BonusLost: lambda e, _: f"cannot take a bonus: {BONUS[e.bonus.kind]}",
    ev.ArtistFavoured: lambda e, _: f"chooses {artist_name(e.artist)} for the fame bonus",
    ev.FameGained: _fame,
    ev.CelebrityMade: lambda e, _: (
        f"makes {artist_name(e.artist)} a Celebrity and gains {e.money} money"
    ),
    ev.TicketGained: _ticket_gained,
    ev.TicketUsed: _ticket_used,
    ev.TicketsPutAway: lambda e, _: "uses no more tickets",
    ev.VisitorInvited: lambda e, _: (
        f"brings {VISITOR[e.visitor]} from the {e.origin} to the gallery"
    ),
    ev.VisitorDismissed: lambda e, _: (
        f"sends {VISITOR[e.visitor]} from the {e.origin} to the plaza"
    ),
}
_NEWS: Final[dict[type[Event], Teller]] = {
    ev.GalleriesOpened: lambda e, _: (
        "The galleries open. Only "
        f"{listed(artist_name(a.id) for a in e.artists if a.discovered)} is known so far"
    ),
    ev.VisitorsArrived: lambda e, _: (
        f"The plaza fills with {_visitors(e.plaza)}, and a visitor enters each lobby"
    ),
    ev.PlayOrderDrawn: lambda e, cast: f"{owner_name(e.order[0], cast.names)} will play first",
    ev.GalleristTurnBegan: lambda e, cast: (
        f"Round {e.round}: it is {owner_name(e.owner, cast.names)}'s turn"
    ),
    ev.GalleristTurnEnded: lambda e, cast: f"{owner_name(e.owner, cast.names)} ends the turn",
    ev.PieceWentHome: lambda e, cast: (
        f"{owner_name(e.piece.owner, cast.names)}'s {e.piece.kind} {_homecoming(e.lost)}"
    ),
    ev.AssistantReturned: lambda e, cast: (
        f"{cast.names[e.seat]}'s assistant on the contract {_homecoming(e.lost)}"
    ),
    ev.CollectorFreed: lambda e, _: f"A Collector leaves {artist_name(e.artist)} for the plaza",
    ev.WorkRevealed: _revealed,
    ev.ContractsReshuffled: lambda e, _: "The discarded and covered contracts are shuffled back",
    ev.ContractDealt: lambda e, _: f"A {contract_name(e.card)} is on offer",
    ev.DummyMoved: _dummy_moved,
    ev.DummyTookCell: _dummy_took,
    ev.DummyDiscardedTicket: lambda e, _: (
        f"Lacerda discards a {e.colour} ticket from the box office"
    ),
    ev.IntermediateScored: lambda e, cast: f"Intermediate scoring: {_payouts(e, cast)}",
    ev.GalleristEndTriggered: _end_triggered,
    ev.GalleristStepScored: lambda e, cast: f"{e.name}: {_payouts(e, cast)}",
    ev.MarketBidsRanked: _ranked,
    ev.RenownedWorkTaken: _renowned,
    ev.GalleriesClosed: _closed,
}


def narrate(event: Any, cast: Cast) -> str:
    if deed := _DEEDS.get(type(event)):
        return f"{cast.names[event.seat]} {deed(event, cast)}."
    return f"{_NEWS[type(event)](event, cast)}."
