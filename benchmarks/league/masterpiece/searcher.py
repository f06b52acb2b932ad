"""Plays each move out in sampled worlds, with every seat playing on like `normal`."""

from collections.abc import Sequence
from random import Random

from games.chance import Chance
from games.game import Sight
from games.masterpiece import GAME, tactics, worlds
from games.masterpiece import commands as cmd
from games.masterpiece.bot import mean_unseen_card
from games.masterpiece.state import State, fortunes
from games.masterpiece.tactics import Estimates
from games.masterpiece.view import MasterpieceView
from games.model import Command, Event, Question, Seat
from games.search import Search

STEPS = 2500
TURNS_AHEAD = 4  # Or one round, if that is longer. Beyond it the dice drown what a move gains.
JUMPS = 1  # Bids above the lowest that are tried.
WORLDS_FOR_ESTIMATES = 12


def _candidates(sight: Sight[MasterpieceView]) -> list[Command]:
    """Every offer, and a jump bid, which may leave a rival no raise worth making."""
    commands = [offer.command for offer in sight.offers]
    view = sight.state
    if view.auction and sight.kind == "bid":
        lowest, step = view.auction.lowest_bid, view.terms.step
        most = min(view.players[sight.seat].cash, lowest + JUMPS * step)
        commands += map(cmd.Bid, range(lowest + step, most + 1, step))
    return commands


def _lead(state: State, seat: Seat) -> float:
    """The seat's fortune against its rivals', the richest of whom counts most."""
    rivals = fortunes(state)
    own = rivals.pop(seat)
    return own - (max(rivals) + sum(rivals) / len(rivals)) / 2


def play(sight: Sight[MasterpieceView], feed: Sequence[Event], chance: Chance) -> Command:
    if len(sight.offers) == 1:
        return sight.offers[0].command
    view, seat = sight.state, sight.seat
    possible = worlds.Worlds(view, feed, chance)
    guesses = [possible.sample(chance) for _ in range(WORLDS_FOR_ESTIMATES)]
    plain = Estimates(mean_unseen_card(view))
    owned = [each.id for player in view.players for each in player.paintings if each.cards]
    shrewd = Estimates(
        plain.card,
        {each: sum(guess.values[each] for guess in guesses) / len(guesses) for each in owned},
    )

    def policy(state: State, question: Question, rng: Random) -> Command:
        return tactics.choose(state, question.seat, shrewd if question.seat == seat else plain)

    search = Search(
        game=GAME,
        policy=policy,
        evaluate=_lead,
        clock=lambda state: state.turns_played,
        horizon=max(TURNS_AHEAD, len(view.players)),
        steps=STEPS,
        copy=worlds.copy,
    )
    usual = tactics.choose(guesses[0], seat, shrewd)
    candidates = list(dict.fromkeys([usual, *_candidates(sight)]))
    return search.best(seat, candidates, possible.sample, chance)
