"""A game in the author's own process, which refuses whatever a table would."""

from collections.abc import Sequence
from time import time
from typing import Any, Generic, NamedTuple, Self

from msgspec import Struct
from msgspec.json import encode

from games.chance import Chance
from games.copying import own_copy
from games.game import AnyGame, Game, Sight, ViewT
from games.match import Player, bot_chance
from games.model import LEVELS, Command, Deck, Event, Level, Refused, Result, Seat, Timer
from provenance.checks import CommandCheck, rules_of, seed_text
from provenance.history import Cause, Guess, History
from provenance.lazy_sight import LazySight


class _Opening(NamedTuple):
    """What a record needs besides the moves."""

    options: Struct
    deck: Deck | None
    time: float


class LocalGame(Generic[ViewT]):
    """One game, with no service and no clock. `provenance.make` gives one."""

    def __init__(self, history: History, state: Any, seed: str) -> None:
        self._rules, self._history, self._state = history.rules, history, state
        self._seed, self._luck = seed, Chance(seed)
        self._opening: _Opening | None = None
        self._check = CommandCheck(history.rules)
        self._moves_made = [0] * history.seats
        self._asked: dict[Seat, str] = {}  # The kind of each open decision.
        self._result: Result | None = None

    @classmethod
    def begin(
        cls, rules: AnyGame, options: Struct, seats: int, deck: Deck | None, seed: str
    ) -> Self:
        game = cls(History(rules, seats), rules.new_state(), seed)
        game._opening = _Opening(options, deck, time())
        events = rules.setup(options, seats, deck, game._luck)
        game._commit(None, rules.run(game._state, events, game._luck))
        return game

    @classmethod
    def guessed(
        cls, rules: AnyGame, sight: Sight[Any], feed: Sequence[Event], chance: Chance
    ) -> Self:
        if rules.sample is None:
            raise Refused("not_found", f"{rules.name} has no `sample` in its rules.")
        if not sight.offers:
            raise Refused("not_your_turn", "Sample from the sight of a seat that is being asked.")
        # A draw, so that one `chance` gives another world each time.
        seed = str(chance.below("world", 1 << 128))
        state = rules.sample(sight, feed, Chance(seed).branch("secrets"))
        guess = Guess(own_copy(state), sight.seat, tuple(feed))
        game = cls(History(rules, len(rules.fortunes(state)), guess), state, seed)
        game._asked = {each.seat: each.kind for each in rules.decisions(state)}
        return game

    @property
    def rules(self) -> Game[Any, Any, ViewT]:
        """The game's `id`, `name`, types and plain functions."""
        return self._rules

    @property
    def seats(self) -> int:
        """How many seats play. They are numbered from 0."""
        return len(self._moves_made)

    @property
    def over(self) -> bool:
        return self._result is not None

    @property
    def result(self) -> Result | None:
        """The scores and the winners, or None until the game is over."""
        return self._result

    @property
    def waiting_for(self) -> list[Seat]:
        """The seats that may move now, in any order. It is empty only once the game is over."""
        return [*self._asked]

    @property
    def timers(self) -> list[Timer]:
        """The rules' running timers. While a seat is asked, only `expire` makes one run out."""
        return [] if self.over else list(self._rules.timers(self._state))

    @property
    def fortunes(self) -> list[int]:
        """Each seat's standing with every secret known: a way to judge a sampled world."""
        return self._rules.fortunes(self._state)

    def sight(self, seat: Seat) -> Sight[ViewT]:
        """What the seat sees now; later moves do not change it. If unasked, it has no offers."""
        kind = self._asked.get(seat) if type(seat) is int else None
        if kind is None:
            seat = self._seat(seat)
            kind = self._asked.get(seat, "")
        offers = self._rules.offers(self._state, seat) if kind else []
        sight: Any = LazySight(seat, kind, offers, self._view_at, len(self._history.commits))
        return sight  # type: ignore[no-any-return]

    def feed(self, seat: Seat) -> list[Event]:
        """The game's events so far, each as the seat was shown it when it happened."""
        return self._history.feed(self._seat(seat)).copy()

    def play(self, seat: Seat, command: Command) -> None:
        """Make a seat's move. If it raises `Refused`, nothing has changed."""
        if type(seat) is not int or seat not in self._asked:
            seat = self._asked_seat(seat)
        command = self._check.read(command)
        events = self._rules.play(self._state, seat, command, self._luck)
        self._moves_made[seat] += 1
        self._commit((seat, command), events)

    def expire(self, timer: Timer | None = None) -> None:
        """Let one of `timers` run out: by default the first."""
        running = self.timers
        if not running:
            raise Refused("wrong_status", "No timer is running. Look at `timers` first.")
        if timer is not None and timer not in running:
            raise Refused("not_found", f"{timer!r:.200} is not running. Name one of `timers`.")
        timer = timer or running[0]
        self._commit(timer, self._time_up(timer))

    def bot_input(self, seat: Seat) -> tuple[Sight[ViewT], Sequence[Event], Chance]:
        """An arena function's arguments for the seat's decision. They lead to no secret."""
        seat = self._asked_seat(seat)
        sight = self._rules.sight(self._state, seat, self._asked[seat])
        return sight, self._history.feed(seat), bot_chance(self._luck, seat, self._moves_made[seat])

    def ask(self, seat: Seat, player: Player | Level) -> Command:
        """What an arena function, or a level of the built-in AI, would play. It is not played."""
        if callable(player):
            return player(*self.bot_input(seat))
        sight, feed, chance = self.bot_input(seat)
        return self._rules.bot(sight, feed, level_named(player), chance)

    def clone(self) -> Self:
        """A copy that plays on by itself, with the same secrets and the same luck to come."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._state, twin._moves_made = own_copy(self._state), self._moves_made.copy()
        twin._history = self._history.copy()
        twin._luck = Chance(self._seed, self._luck.counts)
        return twin

    def sample(self, seat: Seat, seed: Chance | str | int) -> Self:
        """A world as the seat might imagine it: its secrets guessed, and with other luck."""
        sight, feed, _ = self.bot_input(seat)
        chance = seed if isinstance(seed, Chance) else Chance(seed_text(seed))
        return self.guessed(self._rules, sight, feed, chance)

    def record(self, names: Sequence[str] | None = None) -> bytes:
        """The finished game, as the JSON that `provenance verify` reads."""
        from projections.transcript import transcribe  # Few games are recorded, and it is large.

        if self._opening is None:
            raise Refused("wrong_status", "A sampled world has no record: its past is a guess.")
        if not self.over:
            raise Refused("wrong_status", "There is no record until the game is over. Play on.")
        if names is None:
            names = [f"Seat {seat}" for seat in range(self.seats)]
        fits = not isinstance(names, str) and all(isinstance(name, str) for name in names)
        if not fits or len(names) != self.seats:
            raise Refused("malformed", f"`names` must be a list of {self.seats} names, by seat.")
        options, deck, began = self._opening
        steps = [cause for cause, _ in self._history.commits[1:]]
        return encode(transcribe(self._rules, options, deck, self._seed, names, steps, began))

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, _: object) -> Self:
        return self.clone()

    def __getstate__(self) -> dict[str, Any]:
        """For pickle, which can hold neither the rules' functions nor the luck's hash."""
        history = self._history
        return vars(self) | {
            "_rules": self._rules.id,
            "_history": (history.seats, history.guess, history.commits),
            "_luck": self._luck.counts,
            "_check": None,
        }

    def __setstate__(self, parts: dict[str, Any]) -> None:
        vars(self).update(parts)
        self._rules = rules = rules_of(parts["_rules"])
        self._history, self._check = History(rules, *parts["_history"]), CommandCheck(rules)
        self._luck = Chance(self._seed, parts["_luck"])

    def __repr__(self) -> str:
        now = "over" if self.over else f"waiting for {self.waiting_for}"
        return f"<{self._rules.name}, {self.seats} seats, {sum(self._moves_made)} moves, {now}>"

    def _seat(self, seat: Seat) -> Seat:
        """As a plain int, whatever kind of number it came as."""
        if isinstance(seat, bool) or seat not in range(self.seats):
            raise Refused(
                "not_found", f"There is no seat {seat!r:.80}: they are 0 to {self.seats - 1}."
            )
        return int(seat)

    def _asked_seat(self, seat: Seat) -> Seat:
        seat = self._seat(seat)
        if self.over:
            raise Refused("wrong_status", "The game is over. See `result`, or make another.")
        if seat not in self._asked:
            raise Refused(
                "not_your_turn",
                f"Seat {seat} is not being asked. Use one of `waiting_for`: {self.waiting_for}.",
            )
        return seat

    def _view_at(self, seat: Seat, moment: int) -> Any:
        history = self._history
        state = self._state if moment == len(history.commits) else history.state_after(moment)
        return self._rules.view(state, seat, state)

    def _time_up(self, timer: Timer) -> list[Event]:
        rules, state, luck = self._rules, self._state, self._luck
        return rules.run(state, rules.time_up(state, timer.seat, luck), luck)

    def _commit(self, cause: Cause, events: list[Event]) -> None:
        rules, state, history = self._rules, self._state, self._history
        while True:
            history.commits.append((cause, events))
            if history.shown is not None:
                history.show(events, state)
            self._asked = asked = {}
            self._result = rules.result(state)
            if self._result is not None:
                return
            for question in rules.decisions(state):
                asked[question.seat] = question.kind
            if asked:
                return
            cause = rules.timers(state)[0]  # With nobody to ask, only time can pass.
            events = self._time_up(cause)


def level_named(level: object) -> Level:
    if level not in LEVELS:
        raise Refused("not_found", f"{level!r:.80} is not a level. Use {', '.join(LEVELS)}.")
    return level
