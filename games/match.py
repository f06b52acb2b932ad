"""A game played in memory, with no table around it: for the arena, benchmarks and tests."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from games.chance import Chance
from games.game import AnyGame, Sight
from games.model import Command, Deck, Event, Level, Question, Result, Seat, Timer
from games.offers import any_command

Player: TypeAlias = Callable[[Sight[Any], Sequence[Event], Chance], Command]


def random_player(sight: Sight[Any], feed: Sequence[Event], chance: Chance) -> Command:
    return any_command(sight.offers, chance)


def bot_player(game: AnyGame, level: Level) -> Player:
    return lambda sight, feed, chance: game.bot(sight, feed, level, chance)


def bot_chance(luck: Chance, seat: Seat, moves_made: int) -> Chance:
    """A bot's luck for one move. Other seats' timing and talk cannot shift it."""
    return luck.branch(f"bot/{seat}/{moves_made}")


class Match:
    def __init__(
        self, game: AnyGame, options: Struct, seats: int, deck: Deck | None, seed: str
    ) -> None:
        self.game = game
        self.chance = Chance(seed)
        self.state = game.new_state()
        self.commits: list[list[Event]] = []
        self.feeds: list[list[Event]] = [[] for _ in range(seats)]  # As each seat saw it live.
        self.moves_made = [0] * seats
        opening = game.setup(options, seats, deck, self.chance)
        self._record(game.run(self.state, opening, self.chance))

    def _record(self, events: list[Event]) -> list[Event]:
        self.commits.append(events)
        for seat, feed in enumerate(self.feeds):
            feed.extend(self.game.shown(event, seat, self.state) for event in events)
        return events

    def play(self, seat: Seat, command: Command) -> list[Event]:
        events = self.game.play(self.state, seat, command, self.chance)
        self.moves_made[seat] += 1
        return self._record(events)

    def expire(self, timer: Timer | None = None) -> list[Event]:
        """Let a timer of the rules run out: by default the first that is running."""
        game, state = self.game, self.state
        timer = timer or next(iter(game.timers(state)), None)
        events = game.time_up(state, timer.seat if timer else None, self.chance)
        return self._record(game.run(state, events, self.chance))

    def ask(self, question: Question, player: Player) -> Command:
        seat = question.seat
        sight = self.game.sight(self.state, seat, question.kind)
        return player(sight, self.feeds[seat], bot_chance(self.chance, seat, self.moves_made[seat]))

    def finish(self, players: Sequence[Player]) -> Result:
        while (result := self.game.result(self.state)) is None:
            if not (questions := self.game.decisions(self.state)):
                self.expire()
                continue
            question = questions[0]
            self.play(question.seat, self.ask(question, players[question.seat]))
        return result
