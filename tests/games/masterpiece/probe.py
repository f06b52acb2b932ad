"""What the common kit needs to know of Masterpiece."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from games.masterpiece import events as ev
from games.masterpiece.commands import Bid
from games.masterpiece.data import HIGHEST_BID, worth
from games.masterpiece.pieces import MasterpieceOptions
from games.model import SPECTATOR
from games.testing import Probe

SETUPS = [
    (MasterpieceOptions(), 2),
    (MasterpieceOptions(edition="high-stakes", overbid="refuse"), 3),
    (MasterpieceOptions(overbid="refuse"), 4),
    (MasterpieceOptions(edition="high-stakes"), 5),
    (MasterpieceOptions(), 6),
]


def invariants(state):
    owned = [painting for player in state.players for painting in player.paintings]
    in_bank = state.face_down + ([state.top] if state.top else [])
    assert sorted([*owned, *in_bank, *state.gone]) == sorted(state.labels)
    assert len(state.labels) == 24
    clipped = [card for cards in state.cards.values() for card in cards]
    assert sorted(clipped + state.undrawn) == sorted(state.value_cards)
    assert len(state.undrawn) >= len(in_bank)
    assert not any(state.cards[painting] for painting in in_bank)
    assert all(state.values[painting] == worth(cards) for painting, cards in state.cards.items())
    assert all(player.cash >= 0 and player.forfeits >= 0 for player in state.players)
    assert (state.auction is not None) == (state.phase in ("bid", "penalty"))
    assert state.last_turn is None or state.turns_played <= state.last_turn
    if state.edition == "standard":
        assert all(len(cards) <= 1 for cards in state.cards.values())


def lenient(state, seat, command):
    return (
        state.overbid == "penalty"
        and state.phase == "bid"
        and isinstance(command, Bid)
        and state.players[seat].cash < command.amount <= HIGHEST_BID
        and command.amount % 500_000 == 0
    )


def stray(state, seat, rng):
    overbid = Bid(state.players[seat].cash + 500_000)
    return overbid if lenient(state, seat, overbid) and rng.random() < 0.1 else None


def _follow_the_cards(events, viewer):
    """Numbers the cards as they are drawn. The viewer knows those of every painting it has owned.

    Gives the cards' values, the known numbers, and each public sale's numbers and price.
    """
    values, on_painting, known, sales = [], {}, set(), []
    for event in events:
        if isinstance(event, ev.ValueCardDrawn):
            on_painting.setdefault(event.painting, []).append(len(values))
            values.append(event.card)
        if isinstance(event, ev.ValueCardDrawn | ev.AuctionWon | ev.PaintingBought):
            known.update(on_painting.get(event.painting, ()) if event.seat == viewer else ())
        if isinstance(event, ev.PaintingSold) and not event.forced:
            sales.append((on_painting.get(event.painting, ()), event.price))
    return values, known, sales


def twin(events, viewer, rng):
    if isinstance(events[-1], ev.MasterpieceScored):
        return events
    values, known, sales = _follow_the_cards(events, viewer)
    drawn = len(values)
    values += (Counter(events[0].value_cards) - Counter(values)).elements()
    hidden = [card for card in range(len(values)) if card not in known]
    for one in (card for card in hidden if card < drawn):
        other = rng.choice(hidden)
        values[one], values[other] = values[other], values[one]
        touched = [sale for sale in sales if one in sale[0] or other in sale[0]]
        if any(worth([values[card] for card in cards]) != price for cards, price in touched):
            values[one], values[other] = values[other], values[one]
    return list(_dealt_again(events, iter(values)))


def _dealt_again(events, deal):
    on_painting = {}
    for event in events:
        if isinstance(event, ev.ValueCardDrawn):
            cards = on_painting[event.painting] = (*on_painting.get(event.painting, ()), next(deal))
            yield structs.replace(event, card=cards[-1], value=worth(cards))
        elif isinstance(event, ev.PaintingAppraised):
            cards = on_painting[event.painting]
            yield structs.replace(event, cards=cards, value=worth(cards))
        else:
            yield event


def _view_with(**leaks):
    def plant(game):
        def view(then, viewer, now):
            honest = game.view(then, viewer, now)
            return structs.replace(
                honest, **{name: leak(then, honest) for name, leak in leaks.items()}
            )

        return replace(game, view=view)

    return plant


def _valued(state, painting):
    return structs.replace(painting, value=state.values[painting.id])


def _lot_with_its_value(state, view):
    lot = view.auction
    return lot and structs.replace(lot, painting=_valued(state, lot.painting))


def _offers_best_first(game):
    def offers(state, seat):
        def value(offer):
            return state.values.get(getattr(offer.command, "painting", None), 0)

        return sorted(game.offers(state, seat), key=value)

    return replace(game, offers=offers)


def _spectators_overhear_appraisals(game):
    def redact(event, viewer, now):
        overheard = viewer == SPECTATOR and isinstance(event, ev.PaintingAppraised)
        return event if overheard else game.redact(event, viewer, now)

    return replace(game, redact=redact)


LEAKS = {
    "the view lists the deck's cards": _view_with(undrawn=lambda state, view: state.undrawn[:]),
    "a forced sale shows the value": _view_with(
        gone=lambda state, view: [_valued(state, painting) for painting in view.gone]
    ),
    "the tally counts every drawn card": _view_with(
        seen_cards=lambda state, view: tuple(sorted(sum(state.cards.values(), ())))
    ),
    "the lot shows its value": _view_with(auction=_lot_with_its_value),
    "offers are in order of hidden value": _offers_best_first,
    "spectators overhear appraisals": _spectators_overhear_appraisals,
}

PROBE = Probe(
    setups=SETUPS, invariants=invariants, twin=twin, leaks=LEAKS, lenient=lenient, stray=stray
)
