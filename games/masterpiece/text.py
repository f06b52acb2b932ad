"""Each event as a sentence."""

from collections.abc import Callable
from typing import Any

from games.masterpiece import events as ev
from games.masterpiece.data import FORGERY, SPACE_NAMES
from games.masterpiece.pieces import dollars
from games.model import Cast, Event, Seat

_LACKS: dict[ev.Lack, str] = {
    "bank_empty": "{} finds that the bank has no painting left.",
    "no_painting": "{} has no painting to sell.",
    "no_rival_painting": "{} finds that no opponent has a painting.",
    "short_of_cash": "{} cannot afford an opponent's painting.",
}


def _party(seat: Seat | None, cast: Cast) -> str:
    return "the bank" if seat is None else cast.names[seat]


def _set_up(event: ev.MasterpieceSetUp, cast: Cast) -> str:
    return (
        f"The bank opens with {len(event.paintings)} paintings,"
        f" and each player gets {dollars(event.cash)}."
    )


def _card_drawn(event: ev.ValueCardDrawn, cast: Cast) -> str:
    drawn = f"{cast.names[event.seat]} draws a value card for {cast.titles[event.painting]}"
    if event.card is None or event.value is None:
        return f"{drawn}."
    if event.card == FORGERY:
        return f"{drawn}: a forgery."
    total = "" if event.value == event.card else f" It is now worth {dollars(event.value)}."
    return f"{drawn}: {dollars(event.card)}.{total}"


def _appraised(event: ev.PaintingAppraised, cast: Cast) -> str:
    looks = f"{cast.names[event.seat]} looks at the value of {cast.titles[event.painting]}"
    if event.value is None:
        return f"{looks}."
    return f"{looks}: {dollars(event.value) if event.value else 'a forgery'}."


def _auction_opened(event: ev.AuctionOpened, cast: Cast) -> str:
    seller = "The bank puts" if event.seller is None else f"{cast.names[event.seller]} has to put"
    return f"{seller} {cast.titles[event.painting]} up for auction."


def _auction_left(event: ev.AuctionLeft, cast: Cast) -> str:
    return (
        f"{cast.names[event.seat]} {'cannot afford to bid' if event.short_of_cash else 'passes'}."
    )


def _auction_won(event: ev.AuctionWon, cast: Cast) -> str:
    return (
        f"{cast.names[event.seat]} wins {cast.titles[event.painting]}"
        f" and pays {_party(event.seller, cast)} {dollars(event.price)}."
    )


def _auction_failed(event: ev.AuctionFailed, cast: Cast) -> str:
    fate = "It leaves the game" if event.seller is None else f"{cast.names[event.seller]} keeps it"
    return f"Nobody bids for {cast.titles[event.painting]}. {fate}."


def _bought(event: ev.PaintingBought, cast: Cast) -> str:
    return (
        f"{cast.names[event.seat]} buys {cast.titles[event.painting]}"
        f" from {_party(event.seller, cast)} for {dollars(event.price)}."
    )


def _declined(event: ev.PaintingDeclined, cast: Cast) -> str:
    verb = "cannot afford" if event.short_of_cash else "declines"
    return f"{cast.names[event.seat]} {verb} {cast.titles[event.painting]}."


def _sold(event: ev.PaintingSold, cast: Cast) -> str:
    return (
        f"{cast.names[event.seat]} {'has to sell' if event.forced else 'sells'}"
        f" {cast.titles[event.painting]} to the bank"
        f" for {dollars(event.price) if event.price else 'nothing'}."
    )


def _turn_passed(event: ev.TurnPassed, cast: Cast) -> str:
    verb = "sells" if event.space == "sell_to_bank" else "buys"
    return f"{cast.names[event.seat]} {verb} nothing."


def _scored(event: ev.MasterpieceScored, cast: Cast) -> str:
    winners = event.result.winners
    names = " and ".join(cast.names[seat] for seat in winners)
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"{names} {verb} with a fortune of {dollars(event.result.scores[winners[0]])}."


_SENTENCES: dict[type[Event], Callable[[Any, Cast], str]] = {
    ev.MasterpieceSetUp: _set_up,
    ev.PaintingDealt: lambda e, cast: f"{cast.names[e.seat]} is dealt {cast.titles[e.painting]}.",
    ev.ValueCardDrawn: _card_drawn,
    ev.PaintingAppraised: _appraised,
    ev.PaintingTurnedUp: lambda e, cast: f"The bank turns up {cast.titles[e.painting]}.",
    ev.DieRolledForStart: lambda e, cast: f"{cast.names[e.seat]} rolls {e.pips} for first turn.",
    ev.TurnBegan: lambda e, cast: f"{cast.names[e.seat]} is to roll.",
    ev.TurnMissed: lambda e, cast: f"{cast.names[e.seat]} sits out a forfeited turn.",
    ev.DieRolled: lambda e, cast: (
        f"{cast.names[e.seat]} rolls {e.pips} and lands on {SPACE_NAMES[e.space]}."
    ),
    ev.TurnWasted: lambda e, cast: _LACKS[e.reason].format(cast.names[e.seat]),
    ev.AuctionOpened: _auction_opened,
    ev.BidPlaced: lambda e, cast: f"{cast.names[e.seat]} bids {dollars(e.amount)}.",
    ev.AuctionLeft: _auction_left,
    ev.BidVoided: lambda e, cast: (
        f"{cast.names[e.seat]} bids {dollars(e.amount)} without the cash, so the bid is void."
    ),
    ev.PenaltyPaid: lambda e, cast: f"{cast.names[e.seat]} pays a {dollars(e.amount)} penalty.",
    ev.TurnForfeited: lambda e, cast: f"{cast.names[e.seat]} forfeits a turn.",
    ev.AuctionWon: _auction_won,
    ev.AuctionFailed: _auction_failed,
    ev.PaintingBought: _bought,
    ev.PaintingDeclined: _declined,
    ev.PaintingInherited: lambda e, cast: (
        f"{cast.names[e.seat]} inherits {cast.titles[e.painting]}."
    ),
    ev.PaintingSold: _sold,
    ev.TurnPassed: _turn_passed,
    ev.CashCollected: lambda e, cast: f"{cast.names[e.seat]} collects {dollars(e.amount)}.",
    ev.TurnLimitSet: lambda e, cast: (
        f"The bank is empty. The game ends once no painting is unvalued, or in {e.turns} turns."
    ),
    ev.MasterpieceScored: _scored,
}


def narrate(event: Event, cast: Cast) -> str:
    return _SENTENCES[type(event)](event, cast)
