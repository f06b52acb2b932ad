"""What has happened in a local game. Feeds and past states are worked out when they are wanted."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from games.copying import own_copy
from games.game import AnyGame
from games.model import Command, Event, Seat, Timer

Cause: TypeAlias = tuple[Seat, Command] | Timer | None  # None for the setting up.
Commit: TypeAlias = tuple[Cause, list[Event]]
Shown: TypeAlias = list[list[Event]]  # A commit's events, by seat.


class Guess(NamedTuple):
    """Where a sampled world begins: its state, and the feed that it was guessed from."""

    state: Any
    seat: Seat
    feed: Sequence[Event]


class History:
    __slots__ = ("_feeds", "_past", "commits", "guess", "rules", "seats", "shown")

    def __init__(
        self,
        rules: AnyGame,
        seats: int,
        guess: Guess | None = None,
        commits: Sequence[Commit] = (),
        shown: Sequence[Shown] | None = None,
    ) -> None:
        self.rules, self.seats, self.guess, self.commits = rules, seats, guess, list(commits)
        # None until a feed is wanted. From then on the game calls `show` after each commit.
        self.shown = None if shown is None else list(shown)
        # Each of these has the count of commits that it holds.
        self._feeds: dict[Seat, tuple[list[Event], int]] = {}
        self._past: tuple[Any, int] | None = None

    def copy(self) -> "History":
        return History(self.rules, self.seats, self.guess, self.commits, self.shown)

    def show(self, events: list[Event], state: Any) -> None:
        """With the state just after them, since a rule may later take a secret back."""
        assert self.shown is not None
        rules = self.rules
        if rules.public_types.issuperset(map(type, events)):
            self.shown.append([events] * self.seats)
        else:
            seats = range(self.seats)
            self.shown.append([[rules.shown(one, seat, state) for one in events] for seat in seats])

    def feed(self, seat: Seat) -> list[Event]:
        """The same list each time, grown by what has happened since."""
        if self.shown is None:
            self.shown = []
            for count, (_, events) in enumerate(self.commits, 1):
                self.show(events, self.state_after(count))
        feed, count = self._feeds.get(seat) or (self._inherited(seat), 0)
        for shown in self.shown[count:]:
            feed += shown[seat]
        self._feeds[seat] = feed, len(self.shown)
        return feed

    def _inherited(self, seat: Seat) -> list[Event]:
        guess = self.guess
        if guess is None:
            return []
        if seat == guess.seat:
            return list(guess.feed)
        return [self.rules.shown(event, seat, guess.state) for event in guess.feed]

    def state_after(self, count: int) -> Any:
        """It folds on from the state that it gave last, so read that one first."""
        if self._past and self._past[1] <= count:
            state, folded = self._past
        else:
            state, folded = own_copy(self.guess.state) if self.guess else self.rules.new_state(), 0
        for _, events in self.commits[folded:count]:
            for event in events:
                self.rules.evolve(state, event)
        self._past = state, count
        return state
