"""The bookkeeping that the rivals share. None of it is `hard`'s."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct, structs

from games.game import Sight
from games.masterpiece import commands as cmd
from games.masterpiece import events as ev
from games.masterpiece.data import MILLION
from games.masterpiece.view import MasterpiecePainting, MasterpieceView
from games.model import Command, Event, Seat

STEP = 0.5  # All sums here are in millions.

Hand: TypeAlias = tuple[float | None, ...]  # Likely values. None is an unvalued painting.


class Books(Struct, frozen=True):
    """Each seat's cash and hand, and the paintings in the bank."""

    cash: tuple[float, ...]
    hands: tuple[Hand, ...]
    left: int

    def paid(self, seat: Seat, amount: float) -> "Books":
        cash = list(self.cash)
        cash[seat] += amount
        return structs.replace(self, cash=tuple(cash))

    def moved(self, value: float | None, seller: Seat | None, buyer: Seat | None) -> "Books":
        """A painting changes hands. None is the bank."""
        hands = [list(hand) for hand in self.hands]
        if seller is not None:
            hands[seller].remove(value)
        if buyer is not None:
            hands[buyer].append(value)
        return Books(self.cash, tuple(map(tuple, hands)), self.left - (seller is None))

    def sold(
        self, value: float | None, seller: Seat | None, buyer: Seat | None, price: float
    ) -> "Books":
        books = self.moved(value, seller, buyer)
        books = books if seller is None else books.paid(seller, price)
        return books if buyer is None else books.paid(buyer, -price)


class Ledger:
    """Remembers every value that the seat has seen, and takes any other card for the mean."""

    def __init__(self, sight: Sight[MasterpieceView], feed: Sequence[Event]) -> None:
        self.sight, self.view, self.seat = sight, sight.state, sight.seat
        view = sight.state
        self._seen: dict[str, int | None] = {}
        for event in feed:
            if type(event) is ev.ValueCardDrawn or (
                type(event) is ev.PaintingAppraised and event.value is not None
            ):
                self._seen[event.painting] = event.value
        self._seen |= {each.id: each.value for each in view.gone if each.value is not None}
        held = {each.id: each for player in view.players for each in player.paintings}
        self._owners = {
            each.id: seat for seat, player in enumerate(view.players) for each in player.paintings
        }
        unseen = list(view.value_cards)
        for each in [*held.values(), *view.gone]:
            if each.cards == 1 and (value := self._seen[each.id]) is not None:
                unseen.remove(value)
        self.card = sum(unseen) / max(len(unseen), 1) / MILLION
        self.values = {each.id: self._likely(each) for each in held.values()}
        self.books = self._books()

    def suspect(self, guesses: dict[str, float]) -> None:
        """Take these values for the paintings that the seat has not seen."""
        self.values |= {each: guess for each, guess in guesses.items() if self._seen[each] is None}
        self.books = self._books()

    def _books(self) -> Books:
        view = self.view
        return Books(
            tuple(player.cash / MILLION for player in view.players),
            tuple(tuple(self.values[each.id] for each in one.paintings) for one in view.players),
            view.paintings_left,
        )

    def _likely(self, painting: MasterpiecePainting) -> float | None:
        if not painting.cards:
            return None
        seen = self._seen[painting.id]
        return painting.cards * self.card if seen is None else seen / MILLION

    def lot(self) -> float | None:
        assert self.view.auction
        return self.values.get(self.view.auction.painting.id, self.card)

    def rivals_in(self) -> list[Seat]:
        assert self.view.auction
        return [seat for seat in self.view.auction.bidders if seat != self.seat]

    def after(self, command: Command) -> Books:
        """The books after any answer but a bid. What goes to auction is taken to sell cheaply."""
        view, seat, books = self.view, self.seat, self.books
        amount = (view.ring[view.players[view.turn].position].amount or 0) / MILLION
        match command:
            case cmd.PickPainting(painting):
                return books.sold(self.values[painting], view.turn, seat, 1)
            case cmd.BuyFromPlayer(painting):
                return books.sold(self.values[painting], self._owners[painting], seat, amount)
            case cmd.SellToBank(painting):
                value = self.values[painting]
                price = amount if self.sight.kind == "forced_sale" else value or 0
                return books.sold(value, seat, None, price)
            case cmd.BuyFromBank():
                value = None if view.edition == "standard" else self.card
                return books.sold(value, None, seat, amount)
            case cmd.CollectCash():
                return books.paid(seat, amount)
            case cmd.DrawValueCard(painting):
                value = self.values[painting]
                drawn = self.card if value is None else value and 0.9 * value + self.card
                drawn_for = books.moved(value, seat, None).moved(drawn, None, seat)
                return structs.replace(drawn_for, left=books.left)
        return books

    def best_offer(self, judge: Callable[[Books], float]) -> Command:
        commands = [offer.command for offer in self.sight.offers]
        return max(commands, key=lambda command: judge(self.after(command)))


def bid(millions: float) -> Command:
    return cmd.Bid(round(millions * MILLION)) if millions else cmd.Pass()


def prices(low: float, high: float) -> list[float]:
    return [steps * STEP for steps in range(round(low / STEP), int(high / STEP) + 1)]
