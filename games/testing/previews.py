"""A preview is what then happens, and tells its seat nothing new."""

from collections.abc import Callable
from typing import Any, TypeAlias

from msgspec.json import encode

from games.chance import Chance
from games.copying import own_copy
from games.foresight import Blind, blindfolded
from games.game import AnyGame
from games.model import Command, Event, Seat
from games.offers import any_command
from games.testing.play import Run
from games.testing.twins import Leak

OTHER_OFFERS = 2  # Tried in twins, besides the move that is made.

# The rules as a seat's preview plays them.
Previewer: TypeAlias = Callable[[AnyGame, Seat], AnyGame]


def shows_draws(game: AnyGame, seat: Seat) -> AnyGame:
    """A planted fault: the preview plays with the table's own luck."""
    return game


def _sight(game: AnyGame, state: Any, seat: Seat, events: list[Event]) -> bytes:
    questions = game.decisions(state)
    prompts = [question.prompt for question in questions if question.seat == seat]
    return encode(
        {
            "events": [game.shown(event, seat, state) for event in events],
            "view": game.view(state, seat, state),
            "asked": [(q.seat, q.kind, q.clocked, q.run) for q in questions],
            "decision": prompts and (prompts, game.offers(state, seat)),
            "timers": game.timers(state),
            "result": game.result(state),
        }
    )


def _preview(rules: AnyGame, state: Any, seat: Seat, move: Command, luck: Chance) -> bytes | None:
    """None if the move is blind."""
    state = own_copy(state)
    try:
        return _sight(rules, state, seat, rules.play(state, seat, move, luck))
    except Blind:
        return None


def _compare_twins(
    run: Run, rules: AnyGame, past: list[Event], state: Any, seat: Seat, moves: list[Command]
) -> None:
    """The luck to come is a secret too, so the twin has its own."""
    twin = run.game.fold(run.probe.twin(list(past), seat, run.rng))
    for move in moves:
        real = _preview(rules, state, seat, move, Chance("real"))
        other = _preview(rules, twin, seat, move, Chance("twin"))
        if real != other:
            what = "Whether it is blind" if None in (real, other) else "What it shows"
            raise Leak(f"{what} depends on a secret, in the preview of {move}: {run.where()}")


def check_previews(run: Run, previewer: Previewer = blindfolded) -> bool:
    """Gives whether any move drew on luck."""
    game, picks = run.game, Chance(f"previews/{run.name}")
    before, draws = game.new_state(), dict[str, int]()
    outcomes: set[tuple[type, ...]] = set()
    any_drew = False
    for closely in run.steps():
        events, seat, move = run.match.commits[-1], run.mover, run.move
        if seat is not None and move is not None:
            rules, drew = previewer(game, seat), run.match.chance.counts != draws
            any_drew |= drew
            seen = _preview(rules, before, seat, move, Chance(run.name, draws))
            if seen is not None and drew:
                raise Leak(f"The preview of {move} shows a draw: {run.where()}")
            assert seen in (None, _sight(game, run.state, seat, events)), (
                f"The preview of {move} is not what then happens: {run.where()}"
            )
            # A reveal may come once in a game, so each new kind of outcome gets a close look.
            outcome = tuple(dict.fromkeys(map(type, events)))
            if closely or (seen is not None and outcome not in outcomes):
                outcomes.add(outcome)
                offers = game.offers(before, seat)
                moves = [move, *(any_command(offers, picks) for _ in range(OTHER_OFFERS))]
                _compare_twins(run, rules, run.events[: -len(events)], before, seat, moves)
        for event in events:
            game.evolve(before, event)
        draws = dict(run.match.chance.counts)
    assert before == run.state, "A preview changed the state that it copied"
    return any_drew
