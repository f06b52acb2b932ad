"""What gains and losses are worth to the hard level, which also watches fame and its rivals."""

from typing import Final

from games.gallerist.bot.appraisal import Appraisal
from games.gallerist.bot.stardom import hope
from games.gallerist.bot.tuning import Tuning
from games.gallerist.influence import icons_below, influence_income
from games.gallerist.pieces import COLOUR_OF, ArtistTile, Bonus, Colour, Form, Visitor
from games.gallerist.state import Crowd, Player, State
from games.gallerist.visitors import TICKET_COLOURS, admits

HIGH_INFLUENCE: Final = 20  # From about here, a point pays a money at the end.
USEFUL_ICONS: Final = 4
VISITOR_OF: Final = {colour: visitor for visitor, colour in COLOUR_OF.items()}


def rise(state: State, player: Player, artist: ArtistTile) -> int:
    """The fame that the player's promotions could yet give the artist."""
    levels = len(state.board.promotions) - artist.promotion
    return min(levels * (1 + player.gallery["collector"]), state.board.celebrity_fame - artist.fame)


def ticket_uses(state: State, player: Player, colour: Colour) -> int:
    """The steps that would bring the visitors in the lobby and the plaza into the gallery."""
    return player.lobby[VISITOR_OF[colour]] + 2 * state.plaza[VISITOR_OF[colour]]


def _columns(lobby: Crowd) -> int:
    """How many of the first and last columns the lobby opens, or half opens."""
    return bool(lobby["investor"] or lobby["vip"]) + bool(lobby["collector"])


class Insight(Appraisal):
    def __init__(self, state: State, tuning: Tuning) -> None:
        super().__init__(state, tuning.tastes)
        self.tuning, self.aims = tuning, tuning.aims
        self._urges: dict[str, float] = {}
        self._visitors: dict[Visitor, float] = {}
        # The artist of the seat's works and commission who is likeliest to become a Celebrity.
        self.star: ArtistTile | None = None
        self.star_hope = 0.0
        for name in (self.me.commission, *[work.artist for work in self.me.exhibited]):
            if name and self.star_hope < (odds := hope(self.me, state.artists[name])) < 1:
                self.star, self.star_hope = state.artists[name], odds

    def urge(self, name: str) -> float:
        if name not in self._urges:
            early, late = self.tuning.urges[name]
            self._urges[name] = early * self.ahead + late * (self.soon - self.ahead)
        return self._urges[name]

    def money(self, amount: int) -> float:
        return super().money(amount) + amount * self.urge("coin")

    def influence(self, points: int, start: int | None = None) -> float:
        board, start = self.state.board, self.me.influence if start is None else start
        end = min(start + points, len(board.payouts) - 1)
        if end == start:
            return 0
        icons = min(icons_below(board.fame_icons, end), USEFUL_ICONS)
        icons -= min(icons_below(board.fame_icons, start), USEFUL_ICONS)
        high = max(end, HIGH_INFLUENCE) - max(start, HIGH_INFLUENCE)
        more = self.aims.fame_icon * icons + self.aims.high_influence * high
        more = more * self.soon + (end - start) * self.urge("point")
        return super().influence(points, start) + more

    def visitor(self, visitor: Visitor) -> float:
        if visitor not in self._visitors:
            more = self.urge(visitor) - self.aims.glut * self.me.gallery[visitor] * self.ahead
            if visitor == "investor" and not self.state.intermediate_scored:
                more += self.aims.interim
            if visitor != "investor":
                more += self.aims.star_visitor * (self.star_hope * self.soon)
            self._visitors[visitor] = super().visitor(visitor) + more
        return self._visitors[visitor]

    def assistant(self, at_hand: int) -> float:
        return super().assistant(at_hand) + self.urge("helper")

    def thrift(self, points: int) -> float:
        """What a change of influence does for the hope of making one's own artist a Celebrity."""
        if not (self.star and points):
            return 0
        change = hope(self.me, self.star, influence=points) - self.star_hope
        return self.aims.thrift * (change * self.soon)

    def climb(self, artist: ArtistTile, base: int, cost: int = 0, bought: bool = False) -> float:
        """The hope after an action that gives the artist fame, with the boost that serves it best.

        `cost` is the influence for a promotion.
        """
        me = self.me
        fame, left = base + me.gallery["collector"], me.influence - cost
        stops = [left, *[icon for icon in reversed(self.state.board.fame_icons) if icon < left]]
        return max(
            [
                hope(me, artist, fame + steps, stop - me.influence, cost > 0, bought)
                for steps, stop in enumerate(stops)
            ]
        )

    def fame(self, artist: ArtistTile, fame: int, stake: float) -> float:
        more = self.aims.early_fame * (stake * (fame - artist.fame) * self.ahead)
        if artist.fame < fame == self.state.board.celebrity_fame and stake > 0:
            more += self.aims.fourth_space * (len(self.me.exhibited) > 1) * self.soon
        return super().fame(artist, fame, stake) + more

    def raid(self, rival: Player, visitor: Visitor) -> float:
        """Sending that visitor from the rival's lobby to the plaza."""
        state, aims = self.state, self.aims
        if not self.left and state.order.index(rival.seat) < state.order.index(self.me.seat):
            return 0  # The rival has had its last turn.
        shut = _columns(rival.lobby) - _columns(rival.lobby | {visitor: rival.lobby[visitor] - 1})
        reopens = any(
            rival.tickets[colour] and (kind == visitor or state.plaza[kind])
            for kind, colour in COLOUR_OF.items()
        )
        harm = shut * (aims.nuisance if reopens else aims.lockout)
        if admits(rival, visitor):
            harm += aims.poaching * self.ahead * (0.5 if visitor == "vip" else 1)
        return harm / (len(state.players) - 1)

    def has_buyer(self, form: Form) -> bool:
        """Whether a contract in hand waits for a work of that form."""
        held = [c.card.form for c in self.me.contracts if c and not c.back].count(form)
        return held > [work.form for work in self.me.exhibited].count(form)

    def _bonus(self, bonus: Bonus) -> float:
        worth = super()._bonus(bonus)
        if bonus == "influence":
            worth += self.thrift(influence_income(self.me))
        if bonus not in TICKET_COLOURS:
            return worth + self.urge(f"{bonus}_bonus") if worth else 0
        state, me = self.state, self.me
        uses = sorted(
            self.urge(colour if ticket_uses(state, me, colour) > me.tickets[colour] else "spare")
            for colour in TICKET_COLOURS[bonus]
        )
        return worth + uses[-1] + (uses[-2] if bonus == "two_tickets" else 0)
