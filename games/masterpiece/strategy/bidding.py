"""An auction planned to its end, against rivals whose limits are known only as odds."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import prod
from statistics import fmean

from msgspec import Struct

from games.masterpiece.strategy.habits import Habits
from games.masterpiece.strategy.outlook import Outlook
from games.masterpiece.strategy.position import HIGHEST, OPENING, STEP, Position
from games.model import Seat


class Floor(Struct, frozen=True):
    """How the bidding stands: each seat that is still in, with its latest bid or 0."""

    painting: str
    seller: Seat | None
    bids: Mapping[Seat, int]

    @property
    def high_bid(self) -> int:
        return max(self.bids.values())

    @property
    def lowest(self) -> int:
        return max(self.high_bid + 1, OPENING)


class Plan(Struct, frozen=True):
    bid: int  # 0 passes.
    lead: float


class Endings:
    """Every seat's lead, for each buyer and price."""

    def __init__(self, position: Position, painting: str, seller: Seat | None) -> None:
        self._position, self.lot = position, position.lot(painting)
        value = max(self.lot.value.mean, position.card.mean)
        self.top = min(int(1.3 * value / STEP) + 6, HIGHEST)
        self._unsold = position if seller is not None else position.given(painting, None)
        self.sold: dict[Seat, dict[int, list[float]]] = {}
        for seat, cash in enumerate(position.cash):
            if seat != seller and cash >= OPENING:
                outlook = Outlook(position.given(painting, seat))
                self.sold[seat] = {
                    price: outlook.leads(position.cash_after(seat, seller, price))
                    for price in range(OPENING, min(self.top, cash) + 1)
                }

    @cached_property
    def unsold(self) -> list[float]:
        return Outlook(self._unsold).leads(self._unsold.cash)

    def shrewd_limit(self, seat: Seat) -> float:
        """The price at which the seat would as soon let a rival have the lot for a step less."""
        position, seats = self._position, len(self._position.cash)
        others = [sales for buyer, sales in self.sold.items() if buyer != seat]
        for price, leads in self.sold[seat].items():
            lost = [sales[max(OPENING, min(price - 1, max(sales)))][seat] for sales in others]
            edge = leads[seat] - fmean(lost or [self.unsold[seat]])
            if edge < 0:
                break
        misjudged = position.repute(self.lot, seat) - self.lot.value.mean
        return price + (edge * (seats - 1) / seats + misjudged) / STEP


def _nerves(
    position: Position, habits: Habits, floor: Floor, endings: Endings
) -> dict[Seat, list[float]]:
    """For each rival still in, the chance that it stays to each price, given what it has bid."""
    nerves, lowest, top = {}, floor.lowest, endings.top
    for seat, bid in floor.bids.items():
        cash, leading = position.cash[seat], 0 < bid == floor.high_bid
        if seat != position.viewer and (leading or cash >= lowest):
            plain = position.repute(endings.lot, seat) / STEP
            would = habits.nerve(seat, plain, endings.shrewd_limit(seat), top)
            given = would[bid] if bid else 1
            on = [would[price] / given if price <= cash else 0 for price in range(lowest, top + 1)]
            nerves[seat] = [1 if leading else on[0]] * lowest + on + [0]
    return nerves


def _the_field(
    viewer: Seat, nerves: Mapping[Seat, Sequence[float]], endings: Endings, least: int
) -> tuple[list[float], list[float]]:
    """By price: the chance that some rival stays to it, and the lead of leaving them to it."""
    field, left_to = [0.0] * (endings.top + 2), [0.0] * (endings.top + 2)
    dearer = dearer_chance = 0.0  # Of the endings in which two rivals drive the price higher.
    for price in range(endings.top, least - 1, -1):
        alone = alone_chance = 0.0
        for seat, stays in nerves.items():
            if not stays[price]:
                continue
            others = [nerve for other, nerve in nerves.items() if other != seat]
            gone = prod([1 - nerve[price] for nerve in others])
            stop_here = prod([1 - nerve[price + 1] for nerve in others]) - gone
            for paid in (price, price + 1):
                if chance := stop_here * stays[paid] / 2:
                    dearer += chance * endings.sold[seat][paid][viewer]
                    dearer_chance += chance
            alone += gone * stays[price] * endings.sold[seat][price][viewer]
            alone_chance += gone * stays[price]
        field[price] = 1 - prod([1 - stays[price] for stays in nerves.values()])
        if field[price]:
            left_to[price] = (dearer + alone) / (dearer_chance + alone_chance)
    return field, left_to


def plan(position: Position, habits: Habits, floor: Floor) -> Plan:
    """Works back from the highest price. A bid may be meant to win, or to make a rival pay."""
    viewer, lowest = position.viewer, floor.lowest
    endings = Endings(position, floor.painting, floor.seller)
    if lowest > endings.top:
        return Plan(0, endings.unsold[viewer])
    standing = max(floor.high_bid, OPENING)
    nerves = _nerves(position, habits, floor, endings)
    field, left_to = _the_field(viewer, nerves, endings, standing)
    facing = [0.0] * len(field)  # The lead to expect, when a rival holds the lot at this price,
    outbid = [0.0] * len(field)  # and when one has raised to it or jumped beyond.

    def best(least: int, chance: float, passing: float) -> Plan:
        choice = Plan(0, passing)
        for price in range(least, min(endings.top, position.cash[viewer]) + 1):
            raised = field[price + 1] / chance
            lead = (1 - raised) * endings.sold[viewer][price][viewer] + raised * outbid[price + 1]
            if lead > choice.lead:
                choice = Plan(price, lead)
        return choice

    for price in range(endings.top, lowest, -1):
        if chance := field[price]:
            facing[price] = best(price + 1, chance, left_to[price]).lead
            worst = min(facing[to] for to in range(price, len(field)) if field[to] > chance / 2)
            outbid[price] = facing[price] + habits.jumps * (worst - facing[price])
    passing = field[standing] * left_to[standing]
    if not floor.high_bid:
        passing += (1 - field[standing]) * endings.unsold[viewer]
    return best(lowest, 1, passing)
