"""What the deciding seat's gains and losses are worth to it. It reads no other seat's cards."""

from functools import lru_cache
from typing import Final

from games.gallerist import data, reputation
from games.gallerist.assistants import free_desks
from games.gallerist.bot.tastes import Tastes
from games.gallerist.influence import influence_income, money_income
from games.gallerist.pieces import (
    DUMMY,
    FORMS,
    VISITORS,
    ArtistTile,
    Bonus,
    Form,
    GoalCard,
    Location,
    LocationPiece,
    ReputationTile,
    Visitor,
)
from games.gallerist.scoring import missing
from games.gallerist.state import Crowd, Player, State
from games.gallerist.turn import ACTIONS
from games.gallerist.visitors import admits
from games.model import Command

_USUAL_ROUNDS: Final = 14
_FEW: Final = 10  # Money or influence below this is scarce.
_FAME_OF_A_RISING_STAR: Final = 10
_SLOW_UNITS: Final = {"visitor_set", "masterpiece", "form", "bid", *FORMS}


def rounds_left(state: State) -> float:
    """A guess at how many more turns a seat will have after this round."""
    if state.final_round:
        return state.final_round - state.round
    seats = len(state.players)
    supply = data.SUPPLY[seats]
    tickets = sum(state.box_office.values()) / (3 * supply.tickets)
    bag = sum(state.bag.values()) / (supply.visitors.investor + supply.visitors.vip)
    fames = sorted([artist.fame for artist in state.artists.values()])[-2:]
    fame = (2 * state.board.celebrity_fame - sum(fames)) / (2 * _FAME_OF_A_RISING_STAR)
    share = sorted((tickets, bag, fame))[1]
    share = min(share, tickets) if state.dummy else share
    return 1 + min(_USUAL_ROUNDS * share, state.round_limit - state.round)


def horizons(left: float) -> tuple[float, float]:
    """The share of the game still to come, and how far there is time to put a thing to use."""
    return min(1.0, left / _USUAL_ROUNDS), min(1.0, left / 4)


def unmatched(player: Player) -> list[Form]:
    """The forms of the exhibited works that no contract in hand could sell."""
    forms = [work.form for work in player.exhibited]
    for held in player.contracts:
        if held and not held.back and held.card.form in forms:
            forms.remove(held.card.form)
    return forms


@lru_cache(maxsize=4096)
def _shortfalls(card: GoalCard, forms: tuple[Form, ...]) -> list[tuple[int, int]]:
    return [(goal.money, missing(goal, forms)) for goal in card.goals]


def prospects(card: GoalCard | None, forms: list[Form], odds: float) -> float:
    """What a card may yet pay, with these odds of getting each work that it lacks."""
    goals = _shortfalls(card, tuple(sorted(forms))) if card else []
    return sum([money * odds**short for money, short in goals])


class Appraisal:
    def __init__(self, state: State, tastes: Tastes) -> None:
        self.state, self.tastes, self.me = state, tastes, state.actor
        self.left = rounds_left(state)
        self.ahead, self.soon = horizons(self.left)
        # A game that drags is pushed on: tickets and works taken are what end it.
        self.haste = max(0, state.round - _USUAL_ROUNDS - 4) * 0.5 * self.soon
        self._bonuses: dict[Bonus, float] = {}
        self._goals: dict[tuple[Form | None, ...], float] = {}
        self._tiles = [tile for tile in (*self.me.tiles, self.me.starting_tile) if tile]

    def actions(self, location: Location, influence: int) -> list[Command]:
        """Those worth pricing."""
        return ACTIONS[location](self.state, influence)

    def revise(self, command: Command, worth: float) -> float:
        """The last word on an answer's price, for a judge that sees more."""
        return worth

    def kick(self, piece: LocationPiece) -> float:
        """The cost of kicking out a piece of another owner."""
        if piece.owner == DUMMY:
            return self.tastes.kick - self.haste  # It discards a ticket.
        return self.tastes.kick * (1 if self.state.players[piece.owner].influence else 0.3)

    def influence(self, points: int, start: int | None = None) -> float:
        tastes, payouts = self.tastes, self.state.board.payouts
        start = self.me.influence if start is None else start
        end = max(0, min(start + points, len(payouts) - 1))
        scarce = min(end, _FEW) - min(start, _FEW)
        in_use = (end - start) * tastes.influence + scarce * tastes.scarce_influence
        return self.soon * in_use + (1 - self.soon) * (payouts[end] - payouts[start])

    def money(self, amount: int) -> float:
        cash = self.me.money
        scarce = min(cash + amount, _FEW) - min(cash, _FEW)
        return amount + scarce * self.tastes.scarce_money * self.soon

    def tile_rate(self, *units: str) -> float:
        """What the seat's tiles pay for one more of these units."""
        return sum([t.money + t.influence / 2 for t in self._tiles if t.unit in units])

    def tile(self, tile: ReputationTile) -> float:
        growth = self.tastes.tile_growth * self.ahead * (0.4 if tile.unit in _SLOW_UNITS else 1)
        count = reputation.units(self.state, self.me, tile) + (tile.unit == "tile") + growth
        return count * (tile.money + tile.influence / 2)

    def visitor(self, visitor: Visitor) -> float:
        """One in the gallery."""
        taste: float = getattr(self.tastes, visitor)
        return 0.1 + taste * self.ahead + self.tile_rate(visitor, "visitor")

    def access(self, lobby: Crowd) -> float:
        """The columns of the market that such a lobby opens."""
        ordinary = lobby["investor"] or lobby["vip"]
        first = self.tastes.first_column if ordinary or lobby["collector"] else 0
        last = self.tastes.last_column if ordinary and lobby["collector"] else 0
        return (first + last) * min(1, self.left)

    def lobby_change(self, visitor: Visitor, change: int) -> float:
        lobby = self.me.lobby
        access = self.access(lobby | {visitor: lobby[visitor] + change}) - self.access(lobby)
        welcome = self.visitor(visitor) * (1 if admits(self.me, visitor) else 0.3)
        return access + change * welcome * self.tastes.lobby

    def assistant(self, at_hand: int) -> float:
        """One more, for a seat that has this many."""
        return self.tastes.assistant * self.soon / (1 + at_hand)

    def fame(self, artist: ArtistTile, fame: int, stake: float) -> float:
        """Raising the artist to that fame, for a seat with that stake."""
        smooth = self.tastes.smooth_fame * self.soon
        value = artist.values[fame] - artist.value
        worth = stake * (smooth * (fame - artist.fame) + (1 - smooth) * value)
        if fame == self.state.board.celebrity_fame and not artist.celebrity:
            worth += self.state.board.celebrity_money + self.haste
            if stake > 0:
                worth += self.tastes.celebrity + self.tile_rate("masterpiece")
        return worth

    def stake(self, artist: ArtistTile) -> float:
        """The seat's works by the artist, less a share of its rivals'."""
        stake, players = 0.0, self.state.players
        for player in players:
            held: float = [work.artist for work in player.exhibited].count(artist.id)
            if player.commission == artist.id:
                held += self.tastes.commission_fame * self.soon
            stake += (
                held if player is self.me else -held * self.tastes.rival_fame / (len(players) - 1)
            )
        return stake

    def fame_with_boost(self, artist: ArtistTile, base: int, new_works: int = 0) -> float:
        board, influence = self.state.board, self.me.influence
        stake = self.stake(artist) + new_works
        fame = min(artist.fame + base + self.me.gallery["collector"], board.celebrity_fame)
        best = self.fame(artist, fame, stake)
        for icon in reversed(board.fame_icons):
            if icon < influence and fame < board.celebrity_fame:
                fame += 1
                best = max(best, self.fame(artist, fame, stake) + self.influence(icon - influence))
        return best

    def goals(self, exhibited: list[Form], sold: list[Form]) -> float:
        works = (*exhibited, None, *sold)
        if works not in self._goals:
            self._goals[works] = self._card_worth(exhibited, sold)
        return self._goals[works]

    def _card_worth(self, exhibited: list[Form], sold: list[Form]) -> float:
        tastes, me = self.tastes, self.me
        curator = prospects(me.curator, exhibited, tastes.curator * (0.3 + 0.7 * self.soon))
        odds, unsold = tastes.dealer * self.soon, tastes.unsold * self.soon
        dealer = (1 - unsold) * prospects(me.dealer, sold, odds)
        dealer += unsold * prospects(me.dealer, sold + exhibited, odds)
        return dealer + curator * (1 - self.ahead / 2)

    def bonus(self, bonus: Bonus | None) -> float:
        if bonus is None:
            return 0
        if bonus not in self._bonuses:
            self._bonuses[bonus] = self._bonus(bonus)
        return self._bonuses[bonus]

    def _bonus(self, bonus: Bonus) -> float:
        state, me = self.state, self.me
        match bonus:
            case "money":
                return self.money(money_income(me))
            case "influence":
                return self.influence(influence_income(me))
            case "fame":
                return me.gallery["collector"] + 0.5
            case "assistant":
                hires = me.queue and free_desks(state, me)
                return self.assistant(me.office) + self.tile_rate("assistant") if hires else 0
            case "contract":
                usable = any(not held or held.back for held in me.contracts)
                return self.tastes.contract * self.soon * usable
            case "plaza_any" | "plaza_iv" | "bag":
                present = state.bag if bonus == "bag" else state.plaza
                wanted = VISITORS[:2] if bonus == "plaza_iv" else VISITORS
                return max([self.visitor(v) for v in wanted if present[v] and admits(me, v)] + [0])
        ticket = 0.2 + self.tastes.ticket * self.ahead + self.haste
        return 2 * ticket if bonus == "two_tickets" else ticket
