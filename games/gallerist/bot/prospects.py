"""How a position with rivals will turn out: `outlook`, with fame, lobbies and turn order in it."""

from itertools import chain
from operator import mul
from typing import Final

from games.gallerist import scoring
from games.gallerist.bot import outlook
from games.gallerist.bot.appraisal import rounds_left
from games.gallerist.bot.insight import HIGH_INFLUENCE, USEFUL_ICONS, rise, ticket_uses
from games.gallerist.bot.stardom import hope
from games.gallerist.bot.tuning import TUNING
from games.gallerist.influence import icons_below, influence_income, money_income, step_cost
from games.gallerist.market import open_columns
from games.gallerist.pieces import COLOURS, LOCATIONS
from games.gallerist.state import Player, State
from games.gallerist.visitors import admits
from games.model import Seat

_SPANS: Final = (15, 5, 1)  # In turns.
_WEIGHTS: Final = list(chain.from_iterable(TUNING.weights.values()))
# The weights mark a rising star down, for what the strategy alone wastes on one. This more than
# gives it back, so that the search settles close calls in favour of fame.
AMBITION: Final = 20


def _fame(state: State, player: Player) -> dict[str, float]:
    names = [work.artist for work in player.exhibited if work.artist and not work.masterpiece]
    rising = [state.artists[name] for name in names]
    stars = [hope(player, artist) for artist in rising]
    found = state.artists[player.commission] if player.commission else None
    return {
        "stardom": sum(stars),
        "best_star": max(stars, default=0),
        "star_influence": max(stars, default=0) * player.influence / 5,
        "rise": sum([rise(state, player, artist) for artist in rising]) / 4,
        "pairs": len(names) - len(set(names)),
        "commission_star": hope(player, found) if found else 0,
        "commission_affordable": found is not None and found.initial_fame <= player.money,
        "no_work": not player.exhibited,
        "full": len(names) == len(player.exhibited) == state.board.exhibit_spaces,
    }


def _income(state: State, player: Player) -> dict[str, float]:
    board, influence = state.board, player.influence
    due = [held.bonus for held in player.contracts if held and not held.assistant]
    slots = [
        bonus for bonus, tile in zip(board.reputation_slots, player.tiles, strict=True) if not tile
    ]
    money, points = money_income(player) / 4, influence_income(player) / 4
    return {
        "interim_money": money * (not state.intermediate_scored),
        "interim_influence": points * (not state.intermediate_scored),
        "contract_money": money * due.count("money"),
        "contract_influence": points * due.count("influence"),
        "contract_visitors": due.count("bag") + due.count("plaza_iv"),
        "slot_money": money * ("money" in slots),
        "slot_influence": points * ("influence" in slots),
        "many_investors": max(0, player.gallery["investor"] - 3),
        "collector_room": admits(player, "collector"),
        "fame_icons": min(icons_below(board.fame_icons, influence), USEFUL_ICONS),
        "toll": step_cost(board.fame_icons, influence, 1) if influence else 0,
        "high_influence": max(0, influence - HIGH_INFLUENCE),
    }


def _reach(state: State, player: Player) -> dict[str, float]:
    columns = {column.number for column in open_columns(state, player)}
    forms = {work.form for work in player.exhibited + player.sold}
    cells = [c for c in state.market.values() if c.assistant is None and c.column in columns]
    posts = [piece.location for piece in state.pieces.values() if piece.owner == player.seat]
    staffed = player.office > 0 or len(posts) > bool(player.location)
    return {
        "to_move": state.active == player.seat,
        "staffed": staffed,
        "market_open": staffed and bool(cells),
        "tiles_in_reach": min(2, sum([cell.form in forms for cell in cells])),
        "last_column": state.board.columns[-1].number in columns,
        "lobby_investors": player.lobby["investor"],
        "lobby_collector": player.lobby["collector"] > 0,
        "bids": sum([c.price for c in state.market.values() if c.assistant == player.seat]) / 3,
        **{f"{c}_in_use": min(player.tickets[c], ticket_uses(state, player, c)) for c in COLOURS},
        **{f"at_{place}": place in posts and player.influence > 0 for place in LOCATIONS},
    }


def assets(state: State, player: Player, majority: int, renowned: float) -> dict[str, float]:
    known = outlook.assets(state, player, majority, renowned)
    return known | _fame(state, player) | _income(state, player) | _reach(state, player)


def spans(state: State, seat: Seat, rounds: float) -> list[float]:
    """How far the seat has a whole game, a few turns, and one turn ahead of it."""
    if state.active is None:
        return [0.0] * len(_SPANS)
    turns = rounds + (state.order.index(seat) >= state.order.index(state.active))
    return [min(1, turns / span) for span in _SPANS]


def signs(state: State) -> list[list[float]]:
    """For each seat, the figures that the weights multiply."""
    rounds = rounds_left(state)
    seats = zip(
        state.players, scoring.majorities(state), outlook.renowned_money(state), strict=True
    )
    figures = []
    for player, majority, renowned in seats:
        shares = spans(state, player.seat, rounds)
        amounts = assets(state, player, majority, renowned).values()
        figures.append([amount * share for amount in amounts for share in shares])
    return figures


def _ambition(state: State, player: Player) -> float:
    """Whether the player has had a Masterpiece, plus its best hope of one."""
    names = [work.artist for work in player.exhibited if work.artist and not work.masterpiece]
    hopes = [hope(player, state.artists[name]) for name in names]
    made = any(work.masterpiece for work in player.exhibited + player.sold)
    return made + (0 if state.result else max(hopes, default=0))


def evaluate(state: State, seat: Seat, ambition: float = 0) -> float:
    """The seat's expected score, less a blend of its best rival's and its average one's."""
    seats = zip(outlook.standings(state), signs(state), strict=True)
    lead = outlook.lead([score + sum(map(mul, _WEIGHTS, own)) for score, own in seats], seat)
    return lead + ambition * _ambition(state, state.players[seat])
