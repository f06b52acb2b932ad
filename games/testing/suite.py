"""All the checks of one game, as a list for any test runner."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial

from games.game import AnyGame
from games.model import ALL_SEEING, LEVELS, Level
from games.testing import bots, shapes
from games.testing.play import Run, check_first_offers_end
from games.testing.previews import check_previews, shows_draws
from games.testing.probe import Probe
from games.testing.rules import check_rules
from games.testing.twins import Leak, check_twins

_COMMON_LEAKS: dict[str, Callable[[AnyGame], AnyGame]] = {
    "every view is all-seeing": lambda game: replace(
        game, view=lambda then, viewer, now: game.view(then, ALL_SEEING, now)
    ),
    "nothing is redacted": lambda game: replace(game, redact=lambda event, viewer, now: event),
}


@dataclass(frozen=True)
class Check:
    """Call it: it raises `AssertionError` if the game is at fault."""

    game: str
    topic: str
    case: str
    run: Callable[[], None]

    def __call__(self) -> None:
        if not __debug__:
            raise RuntimeError("The kit's checks are assertions: run Python without -O.")
        self.run()

    def __str__(self) -> str:
        return "-".join(filter(None, (self.game, self.topic, self.case)))


def checks(
    game: AnyGame, probe: Probe, *, seed: str = "quick", thorough: bool = False
) -> list[Check]:
    """`thorough` looks closely at every commit, and at more past moments and decisions."""
    return [Check(game.id, *parts) for parts in _checks(game, probe, seed, thorough)]


def _checks(
    game: AnyGame, probe: Probe, seed: str, thorough: bool
) -> Iterator[tuple[str, str, Callable[[], None]]]:
    setups = range(len(probe.setups))

    def play(check: Callable[[Run], object], setup: int, rules: AnyGame = game) -> None:
        check(Run(rules, probe, setup, seed, every=1 if thorough else probe.twin_every))

    def catch(leak: str, plant: Callable[[AnyGame], AnyGame]) -> None:
        try:
            for setup in setups:
                play(check_twins, setup, plant(game))
        except Leak:
            return
        raise AssertionError(f"The twins miss a planted leak: {leak}")

    def catch_shown_draw() -> None:
        try:
            drew = any(check_previews(Run(game, probe, n, seed), shows_draws) for n in setups)
        except Leak:
            return
        assert not drew, "The kit misses a planted preview that shows a draw"

    @cache
    def cases() -> list[bots.Case]:
        return bots.cases(game, probe, 10 if thorough else 3, seed)

    def bot(level: Level) -> None:
        chosen = cases()
        if game.sample and level == "hard" and not thorough:  # A search takes up to a second.
            chosen = list({case.kind: case for case in reversed(chosen)}.values())
        bots.check_bot(game, level, chosen)

    yield "types", "", partial(shapes.check_shapes, game)
    yield "probe", "", partial(shapes.check_probe, game, probe)
    for setup in setups:
        yield "rules", str(setup), partial(play, check_rules, setup)
        yield "first-offers", str(setup), partial(play, check_first_offers_end, setup)
        yield "previews", str(setup), partial(play, check_previews, setup)
    yield "previews", "a planted draw", catch_shown_draw
    if game.has_secrets:
        twins = partial(check_twins, past_moments=12 if thorough else 3)
        for setup in setups:
            yield "twins", str(setup), partial(play, twins, setup)
        for leak, plant in {**_COMMON_LEAKS, **probe.leaks}.items():
            yield "leak", leak, partial(catch, leak, plant)
    for level in LEVELS:
        yield "bot", level, partial(bot, level)
    if game.sample:
        yield "worlds", "", lambda: bots.check_sampled_worlds(game, cases())
