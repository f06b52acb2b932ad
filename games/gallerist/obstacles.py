"""Why an action that a player might look for is not among the offers."""

from collections.abc import Callable, Iterator
from typing import Final

from games.explanations import MissingAction
from games.gallerist import commands as cmd
from games.gallerist.artists_colony import price
from games.gallerist.assistants import free_desks, sources
from games.gallerist.influence import means
from games.gallerist.market import open_columns
from games.gallerist.media_center import next_hires
from games.gallerist.pieces import LOCATIONS, ArtistTile, Location
from games.gallerist.sales_office import contract_uses
from games.gallerist.state import State
from games.gallerist.turn import ACTIONS, kick_out_cost
from games.gallerist.visitors import ticket_steps
from games.gallerist.words import PLACE, VISITOR, artist_name, listed
from games.model import Command, Seat

_NO_ASSISTANT: Final = "no assistant is available"


def _discover(state: State, influence: int) -> str:
    if held := state.actor.commission:
        return f"first use your commission, by buying from {artist_name(held)}"
    return "every artist is discovered"


def _unsold(state: State, artist: ArtistTile, influence: int) -> str:
    player = state.actor
    if state.stacks[artist.form].top is None:
        return "no work of that form is left"
    if player.commission != artist.id and artist.celebrity:
        return "a Celebrity sells only against a commission"
    if player.commission != artist.id and not artist.signatures:
        return "no free signature"
    if price(player, artist) > (most := means(state, player, influence)):
        return f"you can pay only {most}"
    return "your gallery is full"


def _unpromoted(state: State, artist: ArtistTile, influence: int) -> str:
    if artist.celebrity:
        return "already a Celebrity"
    if artist.promotion == len(state.board.promotions):
        return "already at the top level"
    return f"the next level costs more than your {influence} influence"


def _sign(state: State, influence: int) -> str:
    return "every slot holds a contract that you have yet to sell with"


def _sell(state: State, influence: int) -> str:
    forms = dict.fromkeys(work.form for work in state.actor.exhibited)
    return f"you hold no unflipped {' or '.join(forms)} contract" if forms else "no work on show"


def _hire(state: State, influence: int) -> str:
    player = state.actor
    if not player.queue:
        return "nobody is left to hire"
    if not free_desks(state, player):
        return "no free desk"
    [step] = next_hires(state, player, 1)
    return f"the next costs {step.cost}, and you can pay only {means(state, player, influence)}"


def _market_shut(state: State) -> str | None:
    if not open_columns(state, state.actor):
        return "your lobby is empty"
    return None if sources(state, state.actor) else _NO_ASSISTANT


def _reputation(state: State, influence: int) -> str:
    player = state.actor
    if shut := _market_shut(state):
        return shut
    if None not in player.tiles:
        return "no free reputation slot"
    if not player.exhibited + player.sold:
        return "first buy a work, which opens its form's row"
    return "your open columns have no tile left for an art form that you have bought"


def _bid(state: State, influence: int) -> str:
    columns = [column.number for column in open_columns(state, state.actor)]
    cells = state.market.values()
    free = any(cell.bonus and cell.assistant is None and cell.column in columns for cell in cells)
    return _market_shut(state) or (
        "you cannot pay for any free cell" if free else "your open columns have no free bid cell"
    )


_WHOLE: Final[dict[Location, list[tuple[str, type[Command], Callable[[State, int], str]]]]] = {
    "sales_office": [("Sign", cmd.SignContract, _sign), ("Sell", cmd.SellWork, _sell)],
    "artists_colony": [("Discover", cmd.DiscoverArtist, _discover)],
    "media_center": [("Hire", cmd.HireAssistants, _hire)],
    "market": [("Reputation", cmd.TakeReputation, _reputation), ("Bid", cmd.BidAtMarket, _bid)],
}
_BY_ARTIST: Final = {
    "artists_colony": ("Buy", "Buy from", cmd.BuyWork, _unsold),
    "media_center": ("Promote", "Promote", cmd.PromoteArtist, _unpromoted),
}


def _by_artist(
    state: State, location: Location, influence: int, legal: list[Command]
) -> Iterator[MissingAction]:
    """Artists with the same obstacle share a line, which names nobody if it holds for all."""
    action, verb, kind, obstacle = _BY_ARTIST[location]
    known = [artist for artist in state.artists.values() if artist.discovered]
    barred: dict[str, list[str]] = {}
    for artist in known:
        if kind(artist.id) not in legal:
            barred.setdefault(obstacle(state, artist, influence), []).append(artist_name(artist.id))
    for why, names in barred.items():
        yield MissingAction(action if len(names) == len(known) else f"{verb} {listed(names)}", why)


def _closed_columns(state: State) -> Iterator[MissingAction]:
    opened = open_columns(state, state.actor)
    for column in state.board.columns:
        if column not in opened:
            needs = ", and ".join(" or ".join(VISITOR[v] for v in group) for group in column.needs)
            yield MissingAction(f"Column {column.number}", f"your lobby needs {needs}")


def _at(
    state: State, location: Location, influence: int, legal: list[Command]
) -> Iterator[MissingAction]:
    offered = set(map(type, legal))
    for name, kind, obstacle in _WHOLE[location]:
        if kind not in offered:
            yield MissingAction(name, obstacle(state, influence))
    if location in _BY_ARTIST:
        yield from _by_artist(state, location, influence, legal)
    if location == "market" and not _market_shut(state):
        yield from _closed_columns(state)


def _here(state: State, location: Location, influence: int) -> Iterator[MissingAction]:
    return _at(state, location, influence, ACTIONS[location](state, influence))


def _idle_locations(state: State) -> Iterator[MissingAction]:
    """Those where the mover could do nothing, since no question would be asked there."""
    player = state.actor
    for location in LOCATIONS:
        if location != player.location and not ACTIONS[location](state, player.influence):
            whys = dict.fromkeys(one.reason for one in _at(state, location, player.influence, []))
            yield MissingAction(f"An action at the {PLACE[location]}", "; ".join(whys))


def _executive(state: State) -> Iterator[MissingAction]:
    """Only a seat that holds a ticket or a contract would look for its use."""
    player = state.actor
    tickets, contracts = any(player.tickets.values()), any(player.contracts)
    if state.executive_used and state.phase != "kicked":
        if tickets or contracts:
            yield MissingAction("Executive action", "you have had this turn's")
        return
    if tickets and not ticket_steps(state):
        yield MissingAction("Use tickets", "no visitor of your tickets' colours can move")
    if contracts and not contract_uses(state):
        unused = any(held and not held.assistant for held in player.contracts)
        why = _NO_ASSISTANT if unused else "each of yours has an assistant on it"
        yield MissingAction("Use a contract", why)


def missing(state: State, seat: Seat) -> list[MissingAction]:
    if seat != state.decider or state.pending:
        return []
    player, found = state.actor, list[MissingAction]()
    if state.phase == "move":
        found += _idle_locations(state)
    elif state.phase == "act" and player.location:
        found += _here(state, player.location, player.influence)
    elif state.phase == "kicked" and state.kicked:
        if player.influence:
            found += _here(state, state.kicked.location, player.influence - kick_out_cost(state))
        else:
            found.append(MissingAction("A location action", "you have no influence to pay with"))
    elif state.phase != "after":
        return []
    return [*found, *_executive(state)]
