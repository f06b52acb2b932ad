"""Plans like `planner`, but takes a fancy or a dislike to each lot, and sells to mislead."""

from collections.abc import Sequence
from random import Random

from benchmarks.league.masterpiece import planner
from benchmarks.league.masterpiece.ledger import Ledger
from games.chance import Chance
from games.game import Sight
from games.masterpiece import commands as cmd
from games.masterpiece.view import MasterpieceView
from games.model import Command, Event

FANCY = 0.6  # The spread of its misjudgements, in millions.
FEINTS = 0.3  # How often it sells its second best, so that its best is taken for a poor one.


def play(sight: Sight[MasterpieceView], feed: Sequence[Event], chance: Chance) -> Command:
    if len(sight.offers) == 1:
        return sight.offers[0].command
    ledger, view = Ledger(sight, feed), sight.state
    if view.auction and sight.kind == "bid":
        mood = Random(f"{view.auction.painting.id}/{view.paintings_left}/{sight.seat}")
        return planner.planned_bid(ledger, mood.gauss(0, FANCY))
    if sight.kind == "sell_to_bank" and chance.generator("feint").random() < FEINTS:
        hand = sorted(view.players[sight.seat].paintings, key=lambda each: each.value or 0)
        if len(hand) > 1 and (ledger.values[hand[-2].id] or 0) >= planner.FIXED_PRICE:
            return cmd.SellToBank(hand[-2].id)
    return planner.off_the_floor(ledger)
