"""The hard level's quick choice: the normal level's price for each answer, revised by insight."""

from collections.abc import Callable
from copy import copy
from typing import Any, Final

from games.gallerist import commands as cmd
from games.gallerist.bot import normal
from games.gallerist.bot.insight import VISITOR_OF, Insight, rise
from games.gallerist.bot.stardom import hope
from games.gallerist.bot.tuning import TUNING, Tuning
from games.gallerist.dispatch import Table
from games.gallerist.influence import step_cost
from games.gallerist.market import column_of
from games.gallerist.pieces import COLOUR_OF, DUMMY, ArtistTile, Form, LocationPiece, MarketCell
from games.gallerist.rules import LOCATION_ACTIONS
from games.gallerist.sales_office import exhibit
from games.gallerist.state import State
from games.gallerist.turn import kick_out_cost
from games.gallerist.visitors import admits
from games.model import Command

_CLOSE_BID: Final = 3
_REVISED: Table[Callable[["Strategy", Any, float], float]] = Table()


def weigh(state: State, legal: list[Command], tuning: Tuning = TUNING) -> list[float]:
    if state.dummy:  # There is no rival to watch, and the solo tastes already prize fame.
        return normal.weigh(state, legal)
    return normal.prices(Strategy(state, tuning), legal)


def choose(state: State, legal: list[Command], tuning: Tuning = TUNING) -> Command:
    worths = weigh(state, legal, tuning)
    return legal[worths.index(max(worths))]


class Strategy(Insight):
    def revise(self, command: Command, worth: float) -> float:
        kind = type(command)
        if kind in LOCATION_ACTIONS and self.state.phase == "kicked":
            worth += self.aims.extra_action * self.soon + self.thrift(-kick_out_cost(self.state))
        return _REVISED[kind](self, command, worth) if kind in _REVISED else worth

    def kick(self, piece: LocationPiece) -> float:
        """It gives the rival an action there, so it costs more where the rival has a good one."""
        cost = super().kick(piece) + self.aims.kick_pawn * (piece.kind == "pawn")
        return cost + self.aims.rival_action * self.gift(piece) / (len(self.state.players) - 1)

    def gift(self, piece: LocationPiece) -> float:
        """What the piece's owner would gain by its kicked-out action."""
        assert piece.owner != DUMMY
        theirs = copy(self.state)
        theirs.decider = piece.owner
        if not (toll := kick_out_cost(theirs)):
            return 0
        rival = Strategy(theirs, self.tuning)
        gain = normal.best_action(rival, piece.location, rival.me.influence - toll)
        return max(0, gain + rival.influence(-toll))


def _goal_gain(judge: Strategy, form: Form, selling: bool = False) -> float:
    exhibited, sold = normal.forms(judge)
    before = judge.goals(exhibited, sold)
    if selling:
        exhibited.remove(form)
    (sold if selling else exhibited).append(form)
    return judge.goals(exhibited, sold) - before


def _stardom(judge: Strategy, artist: ArtistTile, odds: float) -> float:
    """Moving the hope of that Celebrity to these odds."""
    change = odds - hope(judge.me, artist)
    return judge.aims.stardom * (max(0, judge.stake(artist)) * change * judge.soon)


@_REVISED.on(cmd.VisitLocation)
def _visit(judge: Strategy, command: cmd.VisitLocation, worth: float) -> float:
    me, piece = judge.me, judge.state.pieces.get(command.location)
    if piece and piece.owner == me.seat and command.leave != command.location:
        worth += judge.aims.kick_own * judge.soon
    if command.leave:
        worth += judge.urge(f"post_{me.location}")
        worth += judge.aims.idle_post * judge.soon * (not me.influence)
    return worth + judge.urge(command.location)


@_REVISED.on(cmd.DiscoverArtist)
def _discover(judge: Strategy, command: cmd.DiscoverArtist, worth: float) -> float:
    me, aims, artist = judge.me, judge.aims, judge.state.artists[command.artist]
    more = aims.bargain * ((artist.value - artist.fame) / 2)
    more += aims.famous_find * (artist.fame / 5 - 1)
    more += aims.star_find * hope(me, artist)
    more += aims.buyer_for_find * judge.has_buyer(artist.form)
    more += aims.dear_find * (artist.fame > me.money)
    more += aims.new_find * all(work.form != artist.form for work in me.exhibited + me.sold)
    more += aims.find_goals * _goal_gain(judge, artist.form)
    return worth + more * judge.soon + judge.urge(f"discover_{artist.colour}")


@_REVISED.on(cmd.BuyWork)
def _buy(judge: Strategy, command: cmd.BuyWork, worth: float) -> float:
    state, me, aims = judge.state, judge.me, judge.aims
    artist = state.artists[command.artist]
    owners = {p.seat for p in state.players for work in p.exhibited if work.artist == artist.id}
    guests = sum([me.tickets[COLOUR_OF[v]] > 0 for v in state.stacks[artist.form].visitors])
    more = aims.famous_work * (artist.fame / 5 - 1)
    more += aims.rising_work * (rise(state, me, artist) / 4 - 1)
    if owners:
        more += aims.second_work if me.seat in owners else aims.shared_artist
    if (work := state.stacks[artist.form].top) and not artist.celebrity:
        odds = judge.climb(artist, work.fame, bought=True)
        more += aims.star_work * odds
        worth += _stardom(judge, artist, odds)
    more += aims.commissioned * (me.commission == artist.id)
    more += aims.buyer_waiting * judge.has_buyer(artist.form)
    more += aims.first_work * (not me.exhibited) + aims.footfall * guests
    more += aims.last_space * (len(me.exhibited) + 1 == state.board.exhibit_spaces)
    more += aims.buy_goals * _goal_gain(judge, artist.form)
    return worth + more * judge.soon + judge.urge("buy")


@_REVISED.on(cmd.SignContract)
def _sign(judge: Strategy, command: cmd.SignContract, worth: float) -> float:
    state, commission = judge.state, judge.me.commission
    if commission and state.artists[commission].form == state.piles[command.pile][0].form:
        worth += judge.aims.contract_for_find * judge.soon
    return worth + judge.urge("sign_over" if judge.me.contracts[command.slot] else "sign")


@_REVISED.on(cmd.RefreshContracts)
def _refresh(judge: Strategy, command: cmd.RefreshContracts, worth: float) -> float:
    return worth + judge.urge("refresh")


@_REVISED.on(cmd.SellWork)
def _sell(judge: Strategy, command: cmd.SellWork, worth: float) -> float:
    state, aims, work = judge.state, judge.aims, exhibit(judge.me, command.work)
    more = aims.collector_room * (not admits(judge.me, "collector"))
    more += aims.sale_goals * _goal_gain(judge, work.form, selling=True)
    if work.artist and not work.masterpiece:
        more -= aims.hold_star * hope(judge.me, state.artists[work.artist])
    return worth + more * judge.soon + judge.urge("sell")


@_REVISED.on(cmd.PromoteArtist)
def _promote(judge: Strategy, command: cmd.PromoteArtist, worth: float) -> float:
    aims, artist = judge.aims, judge.state.artists[command.artist]
    more = aims.own_promotion * (judge.stake(artist) > 0) + aims.high_promotion * artist.promotion
    cost = judge.state.board.promotions[artist.promotion].cost
    worth += _stardom(judge, artist, judge.climb(artist, 1, cost))
    return worth + more * judge.soon + judge.urge("promote")


@_REVISED.on(cmd.FavourArtist)
def _favour(judge: Strategy, command: cmd.FavourArtist, worth: float) -> float:
    artist = judge.state.artists[command.artist]
    return worth + _stardom(judge, artist, judge.climb(artist, 0))


@_REVISED.on(cmd.BoostFame)
def _boost(judge: Strategy, command: cmd.BoostFame, worth: float) -> float:
    state, me, artist = judge.state, judge.me, judge.state.artists[command.artist]
    fame = state.pending[0].amount + me.gallery["collector"] + command.steps
    points = step_cost(state.board.fame_icons, me.influence, command.steps)
    return worth + _stardom(judge, artist, hope(me, artist, fame, -points))


@_REVISED.on(cmd.PayPrice)
def _pay(judge: Strategy, command: cmd.PayPrice, worth: float) -> float:
    icons = judge.state.board.money_icons
    return worth + judge.thrift(-step_cost(icons, judge.me.influence, command.steps))


@_REVISED.on(cmd.HireAssistants)
def _hire(judge: Strategy, command: cmd.HireAssistants, worth: float) -> float:
    return worth + judge.urge("hire")


def _column(judge: Strategy, cell: MarketCell) -> float:
    state, aims, seat = judge.state, judge.aims, judge.me.seat
    owners = [other.assistant for other in state.market.values() if other.column == cell.column]
    lead = owners.count(seat) - max([owners.count(each) for each in state.order if each != seat])
    last = cell.column == state.board.columns[-1].number
    more = aims.rich_column * last + aims.contest * (abs(lead) <= 1)
    return more * judge.soon + judge.thrift(column_of(state, cell).influence)


@_REVISED.on(cmd.TakeReputation)
def _reputation(judge: Strategy, command: cmd.TakeReputation, worth: float) -> float:
    aims, cell = judge.aims, judge.state.market[command.cell]
    assert cell.tile
    more = aims.tile_share * judge.tile(cell.tile)
    more += aims.last_visitor * (sum(judge.me.lobby.values()) == 1)
    return worth + more * judge.soon + _column(judge, cell) + judge.urge("reputation")


@_REVISED.on(cmd.BidAtMarket)
def _bid(judge: Strategy, command: cmd.BidAtMarket, worth: float) -> float:
    cell = judge.state.market[command.cell]
    if abs(normal.bid_lead(judge)) <= _CLOSE_BID:
        worth += judge.aims.outbid * judge.soon * (cell.price / _CLOSE_BID)
    return worth + _column(judge, cell) + judge.urge("bid")


@_REVISED.on(cmd.UseContract)
def _use_contract(judge: Strategy, command: cmd.UseContract, worth: float) -> float:
    held = judge.me.contracts[command.slot]
    assert held
    if held.bonus in ("money", "influence"):
        worth -= judge.aims.patience * judge.ahead
    return worth + judge.urge("use_back" if held.back else "use_front")


@_REVISED.on(cmd.UseTicket)
def _use_ticket(judge: Strategy, command: cmd.UseTicket, worth: float) -> float:
    if command.rival is None:
        return worth + judge.urge(f"{command.visitor}_to_{command.to}")
    harm = judge.raid(judge.state.players[command.rival], command.visitor)
    return max(worth, 0) + harm + judge.urge("raid")


@_REVISED.on(cmd.TakeTicket)
def _take_ticket(judge: Strategy, command: cmd.TakeTicket, worth: float) -> float:
    me, visitor = judge.me, VISITOR_OF[command.colour]
    worth += judge.urge(f"take_{command.colour}")
    if me.tickets[command.colour]:
        return worth
    rivals = [rival for rival in judge.state.players if rival is not me and rival.lobby[visitor]]
    harm = max([judge.raid(rival, visitor) for rival in rivals], default=0)
    return worth + judge.aims.raid_ticket * harm + judge.urge("first_of_colour")
