"""What has happened in a local game. Feeds and past states are worked out when they are wanted."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from games.copying import own_copy
from games.game import AnyGame
from games.model import Command, Event, Seat, Timer

Cause: TypeAlias = tuple[Seat, Command] | Timer | None  # None for the setting up.
# The last part is each seat's version of the events, if any of them is a secret.
Commit: TypeAlias = tuple[Cause, list[Event], list[list[Event]] | None]


class Guess(NamedTuple):
    """Where a sampled world begins: its state, and the feed that it was guessed from."""

    state: Any
    seat: Seat
    feed: Sequence[Event]


class History:
    __slots__ = ("_feeds", "_past", "commits", "guess", "rules")

    def __init__(
        self, rules: AnyGame, guess: Guess | None = None, commits: Sequence[Commit] = ()
    ) -> None:
        self.rules, self.guess, self.commits = rules, guess, list(commits)
        # Each of these has the count of commits that it holds.
        self._feeds: dict[Seat, tuple[list[Event], int]] = {}
        self._past: tuple[Any, int] | None = None

    def feed(self, seat: Seat) -> list[Event]:
        """The same list each time, grown by what has happened since."""
        feed, count = self._feeds.get(seat) or (self._inherited(seat), 0)
        for _, events, shown in self.commits[count:]:
            feed += shown[seat] if shown else events
        self._feeds[seat] = feed, len(self.commits)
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
        for _, events, _ in self.commits[folded:count]:
            for event in events:
                self.rules.evolve(state, event)
        self._past = state, count
        return state
