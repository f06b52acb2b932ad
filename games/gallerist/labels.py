"""The label of each answer: what it costs and what it gives."""

from collections.abc import Callable, Sequence
from typing import Any

from games.gallerist import commands as cmd
from games.gallerist.artists_colony import price, releases_tile
from games.gallerist.assistants import free_desks
from games.gallerist.data import CONTRACT_BACKS
from games.gallerist.desks import (
    NO_DESK,
    brings_free_assistant,
    loses_kicked_assistant,
    loses_returning_assistant,
    ousts_own_assistant,
    recalls_assistant,
)
from games.gallerist.dispatch import Table
from games.gallerist.fame import fame_after
from games.gallerist.gifts import ONLY_A_BOOST, fame_gift, gift, influence_gift
from games.gallerist.influence import step_cost
from games.gallerist.market import column_of
from games.gallerist.media_center import next_hires
from games.gallerist.pieces import COLOUR_OF, DUMMY, Owner
from games.gallerist.rules import LOCATION_ACTIONS
from games.gallerist.sales_office import exhibit
from games.gallerist.scoring import goal_money, renowned_value
from games.gallerist.state import State
from games.gallerist.turn import kick_out_cost
from games.gallerist.words import (
    PLACE,
    VISITOR,
    WORK,
    artist_name,
    artist_trade,
    contract_name,
    counted,
    listed,
    owner_name,
    some,
    tile_text,
)
from games.model import Command

_LABEL: Table[Callable[[State, Any], str]] = Table()


def label(state: State, command: Command, names: Sequence[str] = ()) -> str:
    """Without `names`, a rival is called by where it sits."""
    if isinstance(command, cmd.VisitLocation):
        text = _visit(state, command, names)
    elif isinstance(command, cmd.UseTicket):
        text = _use_ticket(state, command, names)
    else:
        text = _LABEL[type(command)](state, command)
    if state.phase == "kicked" and type(command) in LOCATION_ACTIONS:
        text += f" (first pay {kick_out_cost(state)} influence)"
    if state.kicked and loses_kicked_assistant(state, command):
        text += f"{'; then' if ': ' in text else ':'} your kicked-out assistant {NO_DESK}"
    return text


def named_label(state: State, command: Command, names: Sequence[str]) -> str | None:
    about_rivals = isinstance(command, (cmd.VisitLocation, cmd.UseTicket))
    return label(state, command, names) if about_rivals else None


def _fate(state: State, command: Command) -> str:
    return NO_DESK if loses_returning_assistant(state, command) else "comes home"


def _homecoming(state: State, command: cmd.SignContract | cmd.SellWork) -> list[str]:
    recalled = recalls_assistant(state, command)
    return [f"the contract's assistant {_fate(state, command)}"] if recalled else []


def _whose(state: State, rival: Owner, names: Sequence[str]) -> str:
    if names or rival == DUMMY:
        return f"{owner_name(rival, names)}'s"
    seats = len(state.players)
    away = (rival - state.decider) % seats
    where = "next" if away == 1 else "previous" if away == seats - 1 else "opposite"
    return "your rival's" if seats == 2 else f"the {where} player's"


def _with(text: str, consequences: list[str]) -> str:
    return f"{text}: {listed(consequences)}" if consequences else text


_LABEL[cmd.SkipAction] = lambda *_: "Take no action here"
_LABEL[cmd.FinishTurn] = lambda *_: "End the turn"
_LABEL[cmd.DeclineKickOut] = lambda *_: "Go home without an action"
_LABEL[cmd.KeepTickets] = lambda *_: "Keep the other tickets"
_LABEL[cmd.RefreshContracts] = lambda *_: "Deal four new contracts, then sign one"


@_LABEL.on(cmd.ChooseStart)
def _start(state: State, command: cmd.ChooseStart) -> str:
    tile = next(start.tile for start in state.starting_tiles if start.location == command.location)
    return f"Start at the {PLACE[command.location]}: {tile_text(tile)}"


def _visit(state: State, command: cmd.VisitLocation, names: Sequence[str]) -> str:
    text = f"Go to the {PLACE[command.location]}"
    if command.leave:
        text += f", leaving behind an assistant from the {PLACE[command.leave]}"
    if ousts_own_assistant(state, command):
        return f"{text} (your assistant there {_fate(state, command)})"
    piece = state.pieces.get(command.location)
    if piece is None or piece.owner == state.decider:
        return text
    return f"{text}: kicks out {_whose(state, piece.owner, names)} {piece.kind}"


@_LABEL.on(cmd.DiscoverArtist)
def _discover(state: State, command: cmd.DiscoverArtist) -> str:
    artist = state.artists[command.artist]
    assert artist.bonus
    if artist.bonus != "fame":
        gives = gift(state, artist.bonus)
    else:
        gives = fame_gift(state, artist.id, 0) if state.actor.gallery["collector"] else ONLY_A_BOOST
    who = f"the {artist_trade(artist.id)} {artist_name(artist.id)}"
    return f"Discover {who}: {gives}, and a commission to buy for {artist.fame}"


@_LABEL.on(cmd.BuyWork)
def _buy(state: State, command: cmd.BuyWork) -> str:
    artist = state.artists[command.artist]
    work = state.stacks[artist.form].top
    assert work
    gives = [fame_gift(state, artist.id, work.fame), *(gift(state, one) for one in work.tickets)]
    # A kicked-out action's label is long enough already.
    if state.phase != "kicked" and fame_after(state, artist, work.fame) > artist.fame + work.fame:
        gives[0] += " with Collectors"
    if releases_tile(state) and None in state.actor.tiles:
        gives.append("your starting tile")
    cost = price(state.actor, artist)
    return f"Buy the {WORK[artist.form]} by {artist_name(artist.id)} for {cost}: {', '.join(gives)}"


@_LABEL.on(cmd.SignContract)
def _sign(state: State, command: cmd.SignContract) -> str:
    text = f"Sign the {contract_name(state.piles[command.pile][0])} into slot {command.slot + 1}"
    if state.actor.contracts[command.slot]:
        forgone = ["you get no ticket"] if None in state.actor.contracts else []
        return _with(f"{text}, over the flipped one", forgone + _homecoming(state, command))
    return f"{text}: {gift(state, state.board.contract_slots[command.slot])}"


@_LABEL.on(cmd.SellWork)
def _sell(state: State, command: cmd.SellWork) -> str:
    work = exhibit(state.actor, command.work)
    assert work.artist
    alike = [shown for shown in state.actor.exhibited if shown.artist == work.artist]
    which = "second " if alike.index(work) else ""
    leaving = ["a visitor leaves your gallery"] if any(state.actor.gallery.values()) else []
    return _with(
        f"Sell the {which}{WORK[work.form]} by {artist_name(work.artist)} "
        f"for {work.value or 'nothing'}, with the contract in slot {command.slot + 1}",
        leaving + _homecoming(state, command),
    )


@_LABEL.on(cmd.PromoteArtist)
def _promote(state: State, command: cmd.PromoteArtist) -> str:
    artist = state.artists[command.artist]
    level = state.board.promotions[artist.promotion]
    bonus = f"{gift(state, level.bonus, -level.cost)}, " if level.bonus else ""
    return (
        f"Promote {artist_name(artist.id)} to level {artist.promotion + 1}: "
        f"pay {level.cost} influence; gain {bonus}{fame_gift(state, artist.id, 1)}"
    )


@_LABEL.on(cmd.HireAssistants)
def _hire(state: State, command: cmd.HireAssistants) -> str:
    steps = next_hires(state, state.actor, command.count)
    text = f"Hire {counted(command.count, 'assistant')} for {sum(step.cost for step in steps)}"
    gives = [gift(state, step.bonus) for step in steps if step.bonus]
    return f"{text}: gain {listed(gives)}" if gives else text


@_LABEL.on(cmd.TakeReputation, cmd.BidAtMarket)
def _cell(state: State, command: cmd.TakeReputation | cmd.BidAtMarket) -> str:
    cell = state.market[command.cell]
    points = column_of(state, cell).influence
    if cell.bonus:
        return (
            f"Bid {cell.price} in column {cell.column}, with an assistant: "
            f"gain {influence_gift(state, points)}, then {gift(state, cell.bonus, points)}"
        )
    assert cell.tile
    return (
        f"Take the {cell.form} row's tile in column {cell.column}, for an assistant and a lobby "
        f"visitor: gain {influence_gift(state, points)}, a slot's bonus, "
        f"and at the end {tile_text(cell.tile)}"
    )


def _use_ticket(state: State, command: cmd.UseTicket, names: Sequence[str]) -> str:
    if command.rival is None:
        step = "the plaza to your lobby" if command.to == "lobby" else "your lobby to your gallery"
    else:
        step = f"{_whose(state, command.rival, names)} lobby to the plaza"
    colour = COLOUR_OF[command.visitor]
    held = state.actor.tickets[colour]
    ticket = f"one of your {held} {colour} tickets" if held > 1 else f"your last {colour} ticket"
    return f"Move {VISITOR[command.visitor]} from {step}: uses {ticket}"


@_LABEL.on(cmd.UseContract)
def _use_contract(state: State, command: cmd.UseContract) -> str:
    held = state.actor.contracts[command.slot]
    assert held
    gives = gift(state, held.bonus)
    return f"Put an assistant on the {held.card.form} contract in slot {command.slot + 1}: {gives}"


def _drop(state: State, icons: tuple[int, ...], steps: int) -> str:
    influence = state.actor.influence
    return f"from {influence} to {influence - step_cost(icons, influence, steps)} influence"


@_LABEL.on(cmd.PayPrice)
def _pay(state: State, command: cmd.PayPrice) -> str:
    cash = state.pending[0].amount - command.steps
    text = f"Pay {cash} in cash" if cash else "Pay no cash"
    if command.steps:
        return f"{text}, and go {_drop(state, state.board.money_icons, command.steps)}"
    return text


@_LABEL.on(cmd.BoostFame)
def _boost(state: State, command: cmd.BoostFame) -> str:
    artist = state.artists[command.artist]
    fame = fame_after(state, artist, state.pending[0].amount) + command.steps
    outcome = f"fame {fame}, works worth {artist.values[fame]}"
    if fame == state.board.celebrity_fame:
        outcome += f", a Celebrity and {state.board.celebrity_money} money"
    if command.steps:
        return f"Go {_drop(state, state.board.fame_icons, command.steps)}: {outcome}"
    return f"No boost: {outcome}"


@_LABEL.on(cmd.FavourArtist)
def _favour(state: State, command: cmd.FavourArtist) -> str:
    now, gain = state.artists[command.artist].fame, fame_gift(state, command.artist, 0)
    return f"Choose {artist_name(command.artist)}, now at {now}: {gain}"


@_LABEL.on(cmd.TakeTicket)
def _take_ticket(state: State, command: cmd.TakeTicket) -> str:
    text = f"Take a {command.colour} ticket"
    if not state.box_office[command.colour]:
        text += " from the discards"
    if command.swap:
        text += f", for a {command.swap} one from the box office"
    visitor = next(one for one, colour in COLOUR_OF.items() if colour == command.colour)
    held = state.actor.tickets[command.colour]
    return f"{text}: you hold {held or 'none'}, and each moves {VISITOR[visitor]}"


@_LABEL.on(cmd.InviteVisitor)
def _invite(state: State, command: cmd.InviteVisitor) -> str:
    return f"Bring {VISITOR[command.visitor]} from the {command.origin} to your gallery"


@_LABEL.on(cmd.DismissVisitor)
def _dismiss(state: State, command: cmd.DismissVisitor) -> str:
    text = f"Send {VISITOR[command.visitor]} from your {command.origin} to the plaza"
    if command.origin == "lobby":
        return text
    return f"{text}: the contract's back shows {CONTRACT_BACKS.get(command.visitor, 'your choice')}"


@_LABEL.on(cmd.SendAssistant)
def _send(state: State, command: cmd.SendAssistant) -> str:
    text = f"Send an assistant from the {PLACE[command.source]}"
    stay_full = command.source != "office" and not free_desks(state, state.actor)
    if stay_full and brings_free_assistant(state, command):
        return f"{text}: your desks stay full, so you get no free assistant"
    return text


@_LABEL.on(cmd.PlaceTile)
def _place(state: State, command: cmd.PlaceTile) -> str:
    gives = gift(state, state.board.reputation_slots[command.slot])
    return f"Put it in slot {command.slot + 1}: {gives}"


@_LABEL.on(cmd.FlipContract)
def _flip(state: State, command: cmd.FlipContract) -> str:
    return f"Show the {command.back} bonus: just now, {gift(state, command.back)}"


@_LABEL.on(cmd.TakeRenownedWork)
def _renowned(state: State, command: cmd.TakeRenownedWork) -> str:
    form = next(work.form for work in state.easels if work.id == command.work)
    player = state.actor
    if command.exhibit:
        use, name, card, works = "exhibit it", "Curator", player.curator, player.exhibited
    else:
        use, name, card, works = "count it as sold", "Dealer", player.dealer, player.sold
    forms = [work.form for work in works]
    more = goal_money(card, [*forms, form]) - goal_money(card, forms)
    return (
        f"Take the renowned {WORK[form]} and {use}: {some(renowned_value(state, form), 'money')}, "
        f"and {more or 'nothing'} more from your {name} card"
    )
