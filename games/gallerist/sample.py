"""A whole state from one seat's view. Nothing holds a future order, so only cards are guessed."""

from collections.abc import Sequence

from games.chance import Chance
from games.gallerist import data
from games.gallerist.pieces import GoalCard
from games.gallerist.state import Player, Stack, State, crowd, tickets
from games.gallerist.view import GalleristPlayer, GalleristView
from games.game import Sight
from games.model import Event


def _player(seen: GalleristPlayer) -> Player:
    return Player(
        seat=seen.seat,
        money=seen.money,
        influence=seen.influence,
        office=seen.office,
        queue=seen.queue,
        contracts=seen.contracts,
        tiles=seen.tiles,
        lost=seen.lost,
        tickets=tickets(seen.tickets),
        lobby=crowd(seen.lobby),
        gallery=crowd(seen.gallery),
        location=seen.location,
        commission=seen.commission,
        starting_tile=seen.starting_tile,
        exhibited=seen.exhibited,
        sold=seen.sold,
        curator=seen.curator.card if seen.curator else None,
        dealer=seen.dealer.card if seen.dealer else None,
        cash_book=seen.cash_book,
    )


def restore(view: GalleristView) -> State:
    """The state of a game under way, without the cards that the viewer cannot see."""
    dealt = {card.id for pile in (*view.contract_piles, view.spent_contracts) for card in pile}
    dealt |= {held.card.id for player in view.players for held in player.contracts if held}
    return State(
        board=view.board,
        round_limit=view.round_limit,
        players=[_player(seen) for seen in view.players],
        dummy=view.dummy,
        order=view.order,
        round=view.round,
        phase=view.phase,
        active=view.active,
        decider=view.decider or 0,
        choosers=view.choosers,
        executive_used=view.executive_used,
        pending=view.pending,
        pieces={piece.location: piece for piece in view.pieces},
        kicked=view.kicked,
        bag=crowd(view.bag),
        plaza=crowd(view.plaza),
        box_office=tickets(view.box_office),
        discards=tickets(view.discards),
        artists={artist.id: artist for artist in view.artists},
        stacks={
            s.form: Stack(s.top, s.visitors, s.covered, tuple(data.WORKS[w] for w in s.unseen))
            for s in view.stacks
        },
        easels=tuple(data.WORKS[work.id] for work in view.easels),
        deck={name: card for name, card in data.CONTRACTS.items() if name not in dealt},
        piles=view.contract_piles,
        spent_contracts=view.spent_contracts,
        market={cell.id: cell for cell in view.market},
        starting_tiles=view.starting_tiles,
        intermediate_scored=view.intermediate_scored,
        final_round=view.final_round,
        sheet=view.sheet,
    )


def _guess(
    cards: dict[int, GoalCard], held: list[GoalCard | None], chance: Chance
) -> list[GoalCard]:
    unseen = cards.keys() - {card.number for card in held if card}
    guesses = chance.sample("goal_card", unseen, held.count(None))
    return [card or cards[guesses.pop()] for card in held]


def sample(sight: Sight[GalleristView], feed: Sequence[Event], chance: Chance) -> State:
    state = restore(sight.state)
    curators = _guess(data.CURATORS, [player.curator for player in state.players], chance)
    dealers = _guess(data.DEALERS, [player.dealer for player in state.players], chance)
    for player in state.players:
        player.curator, player.dealer = curators[player.seat], dealers[player.seat]
    return state
