"""The normal level: it puts a price on each answer, and gives the best."""

from collections.abc import Callable
from typing import Any, Final

from games.gallerist import commands as cmd
from games.gallerist import scoring
from games.gallerist.artists_colony import price
from games.gallerist.assistants import sources
from games.gallerist.bot.appraisal import Appraisal, unmatched
from games.gallerist.bot.tastes import ALONE, WITH_RIVALS, Tastes
from games.gallerist.dispatch import Table
from games.gallerist.fame import fame_after
from games.gallerist.influence import icons_below, step_cost
from games.gallerist.market import column_of
from games.gallerist.media_center import next_hires
from games.gallerist.pieces import COLOUR_OF, VISITORS, Form, Location, MarketCell
from games.gallerist.rules import LOCATION_ACTIONS
from games.gallerist.sales_office import exhibit
from games.gallerist.state import State
from games.gallerist.turn import kick_out_cost
from games.gallerist.visitors import admits
from games.model import Command

_SEED_MONEY: Final = 6  # Enough for a cheap work, to trade up from.
_WORTH: Table[Callable[[Appraisal, Any], float]] = Table()
_VISITOR_OF: Final = {colour: visitor for visitor, colour in COLOUR_OF.items()}


def weigh(state: State, legal: list[Command], tastes: Tastes | None = None) -> list[float]:
    return prices(Appraisal(state, tastes or (ALONE if state.dummy else WITH_RIVALS)), legal)


def prices(judge: Appraisal, legal: list[Command]) -> list[float]:
    """What each answer is worth. Doing nothing is worth 0."""
    state, tastes = judge.state, judge.tastes
    outlooks: dict[Location, float] = {}
    worths = []
    for command in legal:
        if isinstance(command, cmd.VisitLocation):
            if command.location not in outlooks:
                outlooks[command.location] = _outlook(judge, command.location)
            worth = outlooks[command.location] + _leaving(judge, command)
            worths.append(judge.revise(command, worth))
        else:
            worths.append(worth_of(judge, command))
    if state.pending or state.phase not in ("move", "act", "kicked"):
        return worths
    # An executive action can wait until after the location action, which may bring tickets.
    toll, early = 0.0, max(worths) - tastes.early_executive
    if state.phase == "kicked":
        toll, early = judge.influence(-kick_out_cost(state)), 0
    for index, command in enumerate(legal):
        if type(command) in LOCATION_ACTIONS:
            worths[index] += toll
        elif isinstance(command, cmd.UseTicket | cmd.UseContract):
            worths[index] += early
    return worths


def choose(state: State, legal: list[Command], tastes: Tastes | None = None) -> Command:
    worths = weigh(state, legal, tastes)
    return legal[worths.index(max(worths))]


def worth_of(judge: Appraisal, command: Command) -> float:
    return judge.revise(command, _WORTH[type(command)](judge, command))


def best_action(judge: Appraisal, location: Location, influence: int) -> float:
    actions = judge.actions(location, influence)
    return max([worth_of(judge, action) for action in actions] + [0])


def _outlook(judge: Appraisal, location: Location) -> float:
    state = judge.state
    best = best_action(judge, location, judge.me.influence)
    piece = state.pieces.get(location)
    if piece and piece.owner != judge.me.seat and state.round != state.final_round:
        best -= judge.kick(piece)
    return best


def _leaving(judge: Appraisal, command: cmd.VisitLocation) -> float:
    if command.leave is None or not judge.left:
        return 0
    return judge.tastes.leave if command.leave in ("office", command.location) else -0.1


def _cost(judge: Appraisal, amount: int) -> float:
    """Paying a price, with influence for whatever cash cannot cover."""
    me, icons = judge.me, judge.state.board.money_icons
    steps = min(max(0, amount - me.money), icons_below(icons, me.influence))
    points = step_cost(icons, me.influence, steps)
    return -judge.money(steps - amount) - (judge.influence(-points) if points else 0)


def _outlay(judge: Appraisal, amount: int) -> float:
    """Paying for something that cannot be sold again."""
    ruined = not judge.me.exhibited and judge.me.money - amount < _SEED_MONEY
    return _cost(judge, amount) + ruined * judge.tastes.ruin * judge.soon


def forms(judge: Appraisal) -> tuple[list[Form], list[Form]]:
    return [work.form for work in judge.me.exhibited], [work.form for work in judge.me.sold]


def _assistant_cost(judge: Appraisal) -> float:
    me = judge.me
    posted = sum([source != "office" for source in sources(judge.state, me)])
    return judge.assistant(max(0, me.office + posted - 1))


for _kind in (cmd.SkipAction, cmd.FinishTurn, cmd.DeclineKickOut, cmd.KeepTickets):
    _WORTH[_kind] = lambda judge, command: 0


@_WORTH.on(cmd.ChooseStart)
def _start(judge: Appraisal, command: cmd.ChooseStart) -> float:
    starts = judge.state.starting_tiles
    tile = next(start.tile for start in starts if start.location == command.location)
    return judge.tile(tile)


@_WORTH.on(cmd.DiscoverArtist)
def _discover(judge: Appraisal, command: cmd.DiscoverArtist) -> float:
    state, tastes = judge.state, judge.tastes
    artist = state.artists[command.artist]
    if state.stacks[artist.form].top is None:
        return judge.bonus(artist.bonus) - tastes.commission * judge.soon
    exhibited, sold = forms(judge)
    goals = judge.goals([*exhibited, artist.form], sold) - judge.goals(exhibited, sold)
    later = tastes.commission + goals / 3 - tastes.cheap_artist * artist.fame + judge.haste
    return judge.bonus(artist.bonus) + judge.soon * later


@_WORTH.on(cmd.BuyWork)
def _buy(judge: Appraisal, command: cmd.BuyWork) -> float:
    me, tastes, artist = judge.me, judge.tastes, judge.state.artists[command.artist]
    work = judge.state.stacks[artist.form].top
    assert work
    exhibited, sold = forms(judge)
    worth = artist.value - _cost(judge, price(me, artist)) + tastes.growth * judge.ahead
    worth += judge.fame_with_boost(artist, work.fame, new_works=1)
    worth += sum(map(judge.bonus, work.tickets))
    worth += judge.goals([*exhibited, artist.form], sold) - judge.goals(exhibited, sold)
    worth += judge.tile_rate("acquired", "exhibited", artist.form)
    if artist.form not in exhibited + sold:
        worth += tastes.new_form * judge.soon + judge.tile_rate("form")
    if me.starting_tile:
        worth += tastes.release * (len(exhibited) + 1) / 3
    return worth


@_WORTH.on(cmd.SignContract)
def _sign(judge: Appraisal, command: cmd.SignContract) -> float:
    state, tastes = judge.state, judge.tastes
    card, old = state.piles[command.pile][0], judge.me.contracts[command.slot]
    worth = tastes.contract_bonus * judge.bonus(card.bonus)
    if card.form in unmatched(judge.me):
        exhibited, sold = forms(judge)
        goals = judge.goals(exhibited, [*sold, card.form]) - judge.goals(exhibited, sold)
        worth += (tastes.contract_match + goals / 2 + judge.haste) * judge.soon
    if old is None:
        return worth + judge.bonus(state.board.contract_slots[command.slot])
    if old.assistant:
        return worth + judge.assistant(judge.me.office)
    return worth - tastes.contract_bonus * judge.bonus(old.bonus)


@_WORTH.on(cmd.RefreshContracts)
def _refresh(judge: Appraisal, command: cmd.RefreshContracts) -> float:
    ticket = judge.bonus("ticket") if None in judge.me.contracts else 0
    wanted = judge.tastes.refresh + judge.haste if unmatched(judge.me) else 0
    return ticket + wanted * judge.soon


@_WORTH.on(cmd.SellWork)
def _sell(judge: Appraisal, command: cmd.SellWork) -> float:
    me, tastes = judge.me, judge.tastes
    work, held = exhibit(me, command.work), me.contracts[command.slot]
    assert held
    exhibited, sold = forms(judge)
    worth = judge.money(work.value) - work.value - judge.goals(exhibited, sold)
    full = len(exhibited) >= judge.state.board.exhibit_spaces
    exhibited.remove(work.form)
    worth += judge.goals(exhibited, [*sold, work.form])
    worth += (tastes.sale + judge.haste + (tastes.room if full else 0)) * judge.soon
    worth -= tastes.growth * judge.ahead * (1 - work.value / 20)
    worth += judge.tile_rate("sold") - judge.tile_rate("exhibited")
    worth -= min([judge.visitor(v) for v in VISITORS if me.gallery[v]], default=0)
    worth += tastes.contract_bonus * max(judge.bonus("money"), judge.bonus("influence"))
    if work.masterpiece:
        worth -= tastes.celebrity + judge.tile_rate("masterpiece")
    return worth + (judge.assistant(me.office) if held.assistant else 0)


@_WORTH.on(cmd.PromoteArtist)
def _promote(judge: Appraisal, command: cmd.PromoteArtist) -> float:
    artist = judge.state.artists[command.artist]
    level = judge.state.board.promotions[artist.promotion]
    worth = judge.bonus(level.bonus) + judge.influence(-level.cost)
    return worth + judge.fame_with_boost(artist, 1) + judge.tastes.promotion + judge.haste


@_WORTH.on(cmd.HireAssistants)
def _hire(judge: Appraisal, command: cmd.HireAssistants) -> float:
    steps = next_hires(judge.state, judge.me, command.count)
    worth = command.count * judge.tile_rate("assistant")
    for at_hand, step in enumerate(steps, judge.me.office):
        worth += judge.assistant(at_hand) + judge.bonus(step.bonus)
    return worth - _outlay(judge, sum(step.cost for step in steps))


def _market_place(judge: Appraisal, cell: MarketCell) -> float:
    """An assistant in the cell's column: its influence, and its pull on the majority."""
    state, seat = judge.state, judge.me.seat
    column = column_of(state, cell)
    owners = [other.assistant for other in state.market.values() if other.column == cell.column]
    rivals = [owners.count(owner) for owner in state.order if owner != seat]
    mine = owners.count(seat)
    gain = scoring.majority_share(column, mine + 1, rivals)
    gain -= scoring.majority_share(column, mine, rivals)
    sure = 1 - (1 - judge.tastes.majority) * judge.soon
    worth = gain * sure + judge.influence(column.influence) + judge.tastes.market * judge.soon
    return worth - _assistant_cost(judge)


@_WORTH.on(cmd.TakeReputation)
def _reputation(judge: Appraisal, command: cmd.TakeReputation) -> float:
    me, cell = judge.me, judge.state.market[command.cell]
    assert cell.tile
    slots = zip(judge.state.board.reputation_slots, me.tiles, strict=True)
    worth = max([judge.bonus(bonus) for bonus, tile in slots if tile is None])
    worth += max([judge.lobby_change(visitor, -1) for visitor in VISITORS if me.lobby[visitor]])
    return worth + judge.tile(cell.tile) + judge.tile_rate("tile") + _market_place(judge, cell)


def bid_lead(judge: Appraisal) -> int:
    """By how much the seat's bids exceed those that it must beat for a renowned work."""
    state = judge.state
    offers = dict.fromkeys(state.order, 0)
    for cell in state.market.values():
        if cell.assistant is not None:
            offers[cell.assistant] += cell.price
    mine = offers.pop(judge.me.seat)
    return mine - sorted(offers.values())[-len(state.easels)]


@_WORTH.on(cmd.BidAtMarket)
def _bid(judge: Appraisal, command: cmd.BidAtMarket) -> float:
    state, cell = judge.state, judge.state.market[command.cell]
    worth = judge.bonus(cell.bonus) + judge.tile_rate("bid") - _outlay(judge, cell.price)
    if -cell.price < bid_lead(judge) <= 0:
        prize = max(scoring.renowned_value(state, work.form) for work in state.easels) + 6
        worth += prize * (1 - (1 - judge.tastes.auction) * judge.soon)
    return worth + _market_place(judge, cell)


@_WORTH.on(cmd.UseTicket)
def _use_ticket(judge: Appraisal, command: cmd.UseTicket) -> float:
    """The step, and the rest of the way to the gallery if there are tickets for it."""
    me, visitor = judge.me, command.visitor
    tickets, spare = me.tickets[COLOUR_OF[visitor]], judge.tastes.spare_ticket * judge.ahead
    steps = {"gallery": 1, "lobby": 2, "plaza": 3}[command.to]
    options = [-1.0]
    if command.to == "gallery":
        options.append(judge.visitor(visitor) + judge.lobby_change(visitor, -1) - spare)
    elif command.to == "lobby" or not judge.state.plaza[visitor]:
        if tickets >= steps - 1:
            options.append(judge.lobby_change(visitor, +1) - spare * (steps - 1))
        if tickets >= steps and admits(me, visitor):
            options.append(judge.visitor(visitor) - spare * steps)
    return max(options) + judge.haste


@_WORTH.on(cmd.UseContract)
def _use_contract(judge: Appraisal, command: cmd.UseContract) -> float:
    held = judge.me.contracts[command.slot]
    assert held
    return judge.bonus(held.bonus) - _assistant_cost(judge) * 0.6


@_WORTH.on(cmd.PayPrice)
def _pay(judge: Appraisal, command: cmd.PayPrice) -> float:
    state = judge.state
    points = step_cost(state.board.money_icons, judge.me.influence, command.steps)
    return judge.money(command.steps - state.pending[0].amount) + judge.influence(-points)


@_WORTH.on(cmd.BoostFame)
def _boost(judge: Appraisal, command: cmd.BoostFame) -> float:
    state, artist = judge.state, judge.state.artists[command.artist]
    fame = fame_after(state, artist, state.pending[0].amount) + command.steps
    points = step_cost(state.board.fame_icons, judge.me.influence, command.steps)
    return judge.fame(artist, fame, judge.stake(artist)) + judge.influence(-points)


@_WORTH.on(cmd.FavourArtist)
def _favour(judge: Appraisal, command: cmd.FavourArtist) -> float:
    return judge.fame_with_boost(judge.state.artists[command.artist], 0)


@_WORTH.on(cmd.TakeTicket)
def _take_ticket(judge: Appraisal, command: cmd.TakeTicket) -> float:
    state, me, visitor = judge.state, judge.me, _VISITOR_OF[command.colour]
    # Each visitor in reach can use up to one ticket a step.
    uses = me.lobby[visitor] + 2 * state.plaza[visitor] - me.tickets[command.colour]
    worth = judge.visitor(visitor) * (1 if admits(me, visitor) else 0.2)
    if not me.lobby[visitor]:
        worth = (worth + judge.lobby_change(visitor, +1)) / 2
    return worth if uses > 0 else worth / 4


@_WORTH.on(cmd.InviteVisitor)
def _invite(judge: Appraisal, command: cmd.InviteVisitor) -> float:
    return judge.visitor(command.visitor)


@_WORTH.on(cmd.DismissVisitor)
def _dismiss(judge: Appraisal, command: cmd.DismissVisitor) -> float:
    if command.origin == "lobby":
        return judge.lobby_change(command.visitor, -1)
    return -judge.visitor(command.visitor)


@_WORTH.on(cmd.SendAssistant)
def _send(judge: Appraisal, command: cmd.SendAssistant) -> float:
    return command.source == "office"


@_WORTH.on(cmd.PlaceTile)
def _place(judge: Appraisal, command: cmd.PlaceTile) -> float:
    return judge.bonus(judge.state.board.reputation_slots[command.slot])


@_WORTH.on(cmd.FlipContract)
def _flip(judge: Appraisal, command: cmd.FlipContract) -> float:
    return judge.bonus(command.back)


@_WORTH.on(cmd.TakeRenownedWork)
def _renowned(judge: Appraisal, command: cmd.TakeRenownedWork) -> float:
    form = next(work.form for work in judge.state.easels if work.id == command.work)
    exhibited, sold = forms(judge)
    (exhibited if command.exhibit else sold).append(form)
    goals = scoring.goal_money(judge.me.curator, exhibited)
    goals += scoring.goal_money(judge.me.dealer, sold)
    return scoring.renowned_value(judge.state, form) + goals
