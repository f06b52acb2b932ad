"""How a position will turn out: the scores as they stand, and what assets will yet earn."""

from operator import mul
from typing import Final

from games.gallerist import reputation, scoring
from games.gallerist.assistants import sources
from games.gallerist.bot import weights
from games.gallerist.bot.appraisal import horizons, prospects, rounds_left, unmatched
from games.gallerist.data import SOLO_RANKS
from games.gallerist.market import open_columns
from games.gallerist.state import Player, State
from games.model import Seat

_FLAT_WITH_RIVALS: Final = [weight for pair in weights.WITH_RIVALS.values() for weight in pair]
_FLAT_ALONE: Final = [weight for pair in weights.ALONE.values() for weight in pair]
_WIN: Final = 10
_RANKS: Final = {rank.name: 30 + 15 * place for place, rank in enumerate(reversed(SOLO_RANKS))}


def assets(state: State, player: Player, majority: int, renowned: float) -> dict[str, float]:
    exhibited, sold = [work.form for work in player.exhibited], [work.form for work in player.sold]
    contracts = [held for held in player.contracts if held]
    posted = sum([source != "office" for source in sources(state, player)])
    commission = state.artists[player.commission] if player.commission else None
    curator, dealer = scoring.curator_money(player), scoring.dealer_money(player)
    tiles = len(player.tiles) - player.tiles.count(None)
    return {
        "time": 1,
        "box_office": sum(state.box_office.values()),
        "money": player.money,
        "first_money": min(player.money, 10),
        "influence": player.influence,
        "first_influence": min(player.influence, 10),
        "investors": player.gallery["investor"],
        "vips": player.gallery["vip"],
        "collectors": player.gallery["collector"],
        "lobby": sum(player.lobby.values()),
        "open_columns": len(open_columns(state, player)),
        "tickets": sum(player.tickets.values()),
        "assistants": player.office + posted,
        "posted": posted,
        "on_contracts": sum([held.assistant for held in contracts]),
        "queue": player.queue,
        "exhibits": len(exhibited),
        "exhibit_value": sum([work.value for work in player.exhibited]),
        "exhibit_fame": sum([state.artists[w.artist].fame for w in player.exhibited if w.artist]),
        "masterpieces": sum([work.masterpiece for work in player.exhibited]),
        "saleable": len(exhibited) - len(unmatched(player)),
        "sold": len(sold),
        "forms": len({*exhibited, *sold}),
        "commission": commission is not None,
        "discount": commission.value - commission.initial_fame if commission else 0,
        "fronts": sum([not held.assistant and not held.back for held in contracts]),
        "backs": sum([not held.assistant and bool(held.back) for held in contracts]),
        "empty_slots": player.contracts.count(None),
        "tiles": tiles,
        "first_tiles": min(tiles, 3),
        "tile_money": reputation.payout(state, player, player.tiles)[0],
        "waiting_tile": reputation.payout(state, player, [player.starting_tile])[0],
        "majorities": majority,
        "renowned": renowned,
        "curator_hopes": prospects(player.curator, exhibited, 0.4),
        "curator_met": curator,
        "dealer_hopes": prospects(player.dealer, sold + exhibited, 0.4),
        "dealer_met": dealer,
        "first_goals": min(curator + dealer, 10),
        "away": player.location is not None,
    }


def renowned_money(state: State) -> list[float]:
    """What the auction would pay each seat now, with a guess for the goal that it may complete."""
    values = sorted((scoring.renowned_value(state, w.form) for w in state.easels), reverse=True)
    won = dict(zip((owner for owner, _ in scoring.bidders(state)), values, strict=False))
    return [won[player.seat] + 6 if player.seat in won else 0 for player in state.players]


def standings(state: State) -> list[float]:
    """The scores as they stand. At the end, a win or a solo rank counts for something too."""
    if result := state.result:
        prize = _RANKS[state.solo_rank] if state.solo_rank else _WIN
        return [
            score + prize * (seat in result.winners) for seat, score in enumerate(result.scores)
        ]
    return [a + b for a, b in zip(scoring.fortunes(state), renowned_money(state), strict=True)]


def signs(state: State) -> list[list[float]]:
    """For each seat, the figures that the weights multiply."""
    shares = horizons(rounds_left(state))
    seats = zip(state.players, scoring.majorities(state), renowned_money(state), strict=True)
    return [
        [amount * share for amount in assets(state, *seat).values() for share in shares]
        for seat in seats
    ]


def lead(scores: list[float], seat: Seat) -> float:
    """The seat's score, less a blend of its best rival's and its average one's."""
    rivals = scores[:seat] + scores[seat + 1 :]
    return scores[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2


def evaluate(state: State, seat: Seat) -> float:
    """The seat's expected score, or with rivals its lead, if all play on like `normal`."""
    flat = _FLAT_ALONE if state.dummy else _FLAT_WITH_RIVALS
    seats = zip(standings(state), signs(state), strict=True)
    scores: list[float] = [score + sum(map(mul, flat, own)) for score, own in seats]
    return scores[seat] if state.dummy else lead(scores, seat)
