"""A game of Stolen Paintings that a test walks through, phase by phase."""

from games.match import Match
from games.stolen_paintings import GAME
from games.stolen_paintings.commands import Arrange, Mark, Ready, Steal
from games.stolen_paintings.data import StolenPaintingsOptions
from games.stolen_paintings.offers import row_choice
from games.testing.play import made_up_deck

DECK = made_up_deck(200)


class Table(Match):
    def __init__(self, seats=3, seed="test", deck=DECK, **options):
        super().__init__(GAME, StolenPaintingsOptions(**options), seats, deck, seed)

    @property
    def thief(self):
        return self.state.round.thief

    @property
    def detectives(self):
        return self.state.detectives

    @property
    def events(self):
        return [event for commit in self.commits for event in commit]

    def view(self, viewer):
        return GAME.view(self.state, viewer, self.state)

    def feed(self, viewer):
        """The feed as it would be read today."""
        return [GAME.shown(event, viewer, self.state) for event in self.events]

    def asked(self):
        return {question.seat: question.kind for question in GAME.decisions(self.state)}

    def offer(self, seat):
        return GAME.offers(self.state, seat)[0]

    def all_ready(self):
        for seat in self.asked():
            self.play(seat, Ready())
        return self

    def steal(self, count):
        self.all_ready().play(self.thief, Steal(list(self.state.round.grid[:count])))
        return self

    def row_with(self, right):
        """A legal row whose right numbers are these."""
        swaps = self.state.round.swaps
        sought = [s.stolen if self.state.lineup == "stolen" else s.replacement for s in swaps]
        others = [one for one in row_choice(self.state)[0] if one not in sought]
        return [(sought if number in right else others).pop() for number in range(1, 9)]

    def show_row(self, right):
        self.steal(len(right)).play(self.thief, Arrange(self.row_with(right)))
        return self

    def play_round(self, right, *marks):
        """The detectives mark in seat order. Gives the thief's points, then theirs."""
        if self.state.phase == "reveal":
            self.all_ready()
        self.show_row(right)
        for seat, numbers in zip(self.detectives, marks, strict=True):
            self.play(seat, Mark(list(numbers)))
        points = self.state.sheet[-1].points
        return [points[seat] for seat in [self.thief, *self.detectives]]
