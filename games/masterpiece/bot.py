"""The AI seats of Masterpiece."""

from collections.abc import Sequence

from games.chance import Chance
from games.game import AnyGame, Sight
from games.masterpiece import commands as cmd
from games.masterpiece import strategy, tactics, worlds
from games.masterpiece.data import MILLION
from games.masterpiece.tactics import Estimates
from games.masterpiece.view import MasterpieceView
from games.model import Command, Event, Level


def _easy(sight: Sight[MasterpieceView], chance: Chance) -> Command:
    """Bids modestly, and otherwise follows its whim, short of giving a painting away."""
    view = sight.state
    if view.auction and sight.kind == "bid":
        limit = (1 + chance.below("limit", 4)) * MILLION
        return cmd.Bid(view.auction.lowest_bid) if view.auction.lowest_bid <= limit else cmd.Pass()
    commands = [offer.command for offer in sight.offers]
    if sight.kind == "sell_to_bank":
        paintings = view.players[sight.seat].paintings
        commands = [cmd.Pass(), *(cmd.SellToBank(each.id) for each in paintings if each.value)]
    return commands[chance.below("whim", len(commands))]


def mean_unseen_card(view: MasterpieceView) -> float:
    unseen = list(view.value_cards)
    for painting in worlds.paintings_in(view):
        if painting.cards == 1 and painting.value is not None:
            unseen.remove(painting.value)
    return sum(unseen) / len(unseen) if unseen else 0


def _normal(sight: Sight[MasterpieceView]) -> Command:
    estimates = Estimates(mean_unseen_card(sight.state))
    return tactics.choose(worlds.as_seen(sight.state), sight.seat, estimates)


def bot(
    game: AnyGame,  # No level needs it, but callers pass it.
    sight: Sight[MasterpieceView],
    feed: Sequence[Event],
    level: Level,
    chance: Chance,
) -> Command:
    if len(sight.offers) == 1:
        return sight.offers[0].command
    if level == "hard":
        return strategy.choose(sight, feed)
    return _easy(sight, chance) if level == "easy" else _normal(sight)
