from dataclasses import replace

import pytest
from sealed_lots import GAME
from sealed_lots.messages import BidPlaced, Options

from games.offers import Offer
from games.testing import Probe, checks


def invariants(state):
    assert min(state.coins) >= 0 and state.lot <= state.lots


def twin(events, viewer, rng):
    """Rivals have bid otherwise. `evolve` trusts a sale's outcome, so the rest still fits."""
    return [
        BidPlaced(event.seat, rng.randrange(11))
        if isinstance(event, BidPlaced) and event.seat != viewer
        else event
        for event in events
    ]


def labels_tell_the_highest_bid(game):
    def offers(state, seat):
        first, *rest = game.offers(state, seat)
        return [Offer(f"Pass on {max(state.bids.values(), default=0)}", first.command), *rest]

    return replace(game, offers=offers)


PROBE = Probe(
    setups=[(Options(lots=8), seats) for seats in (2, 3, 4)],
    invariants=invariants,
    twin=twin,
    leaks={"labels tell the highest bid": labels_tell_the_highest_bid},
)


@pytest.mark.parametrize("check", checks(GAME, PROBE), ids=str)
def test_the_kit(check):
    check()
