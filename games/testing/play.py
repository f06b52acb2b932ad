"""Seeded random play."""

import pickle
from collections.abc import Iterator
from random import Random
from typing import Any

from games.chance import Chance
from games.game import AnyGame, titles
from games.match import Match
from games.model import (
    SPECTATOR,
    Cast,
    Command,
    Deck,
    Event,
    Painting,
    Question,
    Seat,
    Timer,
    Viewer,
)
from games.offers import any_command
from games.testing.probe import Probe

NAMES = ["Ada", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]
MOST_STEPS = 50_000
EXPIRY_CHANCE = 0.15


def made_up_deck(size: int, deck_id: str = "made-up") -> Deck:
    """Paintings with a family, a palette and a motif; every fifth pair is a near pair."""
    paintings = []
    for number in range(size):
        like = number - 1 if number % 10 == 1 else number
        looks = (f"family-{like % 12}", f"palette-{like % 7}", f"motif-{like}")
        paintings.append(
            Painting(f"p{number:03}", f"Evening Study No. {number}", "Unknown", "1890", looks)
        )
    return Deck(deck_id, tuple(paintings))


def copied(state: Any) -> Any:
    return pickle.loads(pickle.dumps(state))


class Run:
    """One seeded game of a probe's setup."""

    def __init__(self, game: AnyGame, probe: Probe, setup: int, seed: str, every: int = 1) -> None:
        options, seats = probe.setups[setup]
        need = game.deck(options)
        deck = made_up_deck(2 * need.at_least, need.id) if need else None
        self.game, self.probe, self.every = game, probe, every
        self.name = f"{game.id}/{setup}/{seed}"
        self.match = Match(game, options, seats, deck, self.name)
        self.state = self.match.state
        self.cast = Cast(
            (NAMES + [f"Seat {n}" for n in range(len(NAMES), seats)])[:seats], titles(deck)
        )
        self.viewers: list[Viewer] = [*range(seats), SPECTATOR]
        self.rng = Random(f"checks/{self.name}")  # Apart from play's, so checks cannot shift it.
        self.events: list[Event] = []
        self.cuts: list[int] = []  # How many events there were after each commit.
        self.questions: list[Question] = []
        self.mover: Seat | None = None  # Of the last commit; None for a timer.
        self.expired: Timer | None = None  # The timer, if one made the last commit.
        self.move: Command | None = None  # The last that any seat made.

    def where(self) -> str:
        return f"{self.name}, after commit {len(self.cuts)} (event {len(self.events)})"

    def steps(self) -> Iterator[bool]:
        """Play at random to the end. After each commit, yields whether to look closely.

        A close look is due every `every` commits, at each new kind of decision, and at the end.
        """
        game, state = self.game, self.state
        rng, picks = Random(self.name), Chance(f"picks/{self.name}")
        kinds: set[str] = set()
        for step in range(MOST_STEPS):
            self.events += self.match.commits[-1]
            self.cuts.append(len(self.events))
            self.questions = game.decisions(state)
            over = game.result(state) is not None
            new_kinds = {question.kind for question in self.questions} - kinds
            kinds |= new_kinds
            yield over or bool(new_kinds) or step % self.every == 0
            if over:
                return
            timers = game.timers(state)
            assert self.questions or timers, f"Nobody is asked, yet it is not over: {self.where()}"
            assert len({timer.seat for timer in timers}) == len(timers), "Two timers share a seat"
            if timers and (not self.questions or rng.random() < EXPIRY_CHANCE):
                self.mover = None
                self.expired = rng.choice(timers) if len(timers) > 1 else timers[0]
                assert self.match.expire(self.expired), f"{self.expired} runs out with no event"
                continue
            self.expired = None
            self.mover = seat = rng.choice(self.questions).seat
            stray = self.probe.stray(state, seat, rng)
            self.move = stray or any_command(game.offers(state, seat), picks)
            self.match.play(seat, self.move)
        raise AssertionError(f"Random play does not end: {self.where()}")


def check_first_offers_end(run: Run) -> None:
    game, state = run.game, run.state
    for _ in range(MOST_STEPS):
        if game.result(state) is not None:
            run.probe.invariants(state)
            return
        if questions := game.decisions(state):
            seat = questions[0].seat
            run.match.play(seat, game.offers(state, seat)[0].command)
        else:
            run.match.expire()
    raise AssertionError(f"A table that sends only first offers does not end: {run.name}")
