"""What a preview may play, and the kit's check of it, given games with one planted fault."""

from collections import Counter
from dataclasses import dataclass, field, replace

import pytest

from games.chance import Chance
from games.copying import copy_changing_parts, own_copy
from games.foresight import Blind, blindfolded
from games.masterpiece.events import MasterpieceScored
from games.registry import GAMES, RELEASED
from games.testing.play import Run
from games.testing.previews import check_previews, shows_draws
from games.testing.twins import Leak
from tests.games.probes import probe_of


def runs(game):
    probe = probe_of(game.id)
    return (Run(game, probe, setup, "foresight", every=50) for setup in range(len(probe.setups)))


@pytest.mark.parametrize("game_id", RELEASED)
def test_a_preview_that_shows_a_draw_is_caught(game_id):
    with pytest.raises(Leak):
        check_previews(next(runs(GAMES[game_id])), shows_draws)


def test_a_preview_that_makes_up_its_luck_is_caught():
    def guesses(game, seat):
        return replace(game, decide=lambda *move: game.decide(*move[:3], Chance("guess")))

    with pytest.raises(Leak, match="shows a draw"):
        check_previews(next(runs(GAMES["masterpiece"])), guesses)


@pytest.mark.parametrize(
    ("game_id", "foresees"),
    [
        ("gallerist", lambda state, event, seat: True),
        ("stolen-paintings", lambda state, event, seat: True),
        ("masterpiece", lambda state, event, seat: not isinstance(event, MasterpieceScored)),
    ],
)
def test_a_preview_that_shows_a_secret_is_caught(game_id, foresees):
    with pytest.raises(Leak, match="What it shows depends on a secret"):
        for run in runs(replace(GAMES[game_id], foresees=foresees)):
            check_previews(run)


def test_blindness_that_depends_on_a_secret_is_caught():
    game = GAMES["masterpiece"]

    def if_the_total_is_even(state, event, seat):
        rival = state.players[seat - 1]
        hidden = sum(state.values[painting] for painting in rival.paintings) // 100_000
        return hidden % 2 == 0 and game.foresees(state, event, seat)

    with pytest.raises(Leak, match="Whether it is blind"):
        for run in runs(replace(game, foresees=if_the_total_is_even)):
            check_previews(run)


def test_a_preview_that_differs_from_the_move_is_caught():
    def stops_early(game, seat):
        return replace(blindfolded(game, seat), advance=lambda state, chance: ())

    with pytest.raises(AssertionError, match=r"not what then happens|shows a draw"):
        check_previews(next(runs(GAMES["gallerist"])), stops_early)


def test_every_move_is_blind_in_a_game_with_secrets_that_does_not_say_what_is_foreseen():
    game = GAMES["gallerist"]
    run = next(runs(game))
    seat = game.decisions(run.state)[0].seat
    move = game.offers(run.state, seat)[0].command

    assert blindfolded(game, seat).play(own_copy(run.state), seat, move, Chance(""))
    with pytest.raises(Blind):
        blindfolded(replace(game, foresees=None), seat).play(run.state, seat, move, Chance(""))


def test_a_state_that_cannot_be_pickled_is_still_copied():
    @dataclass
    class Local:
        cards: list = field(default_factory=lambda: [1])

    state = Local()
    own_copy(state).cards.clear()

    assert state.cards == [1]


def test_a_quick_copy_shares_nothing_that_can_change():
    class Plain:
        def __init__(self):
            self.counts, self.seats = Counter(a=1), {0: [{1}]}

    class Slotted:
        __slots__ = ("items",)

    original = Plain()
    original.slotted = Slotted()
    original.slotted.items = [1]

    twin = copy_changing_parts(original)
    twin.counts["b"] += 1
    twin.seats[0][0].clear()
    twin.slotted.items.clear()

    assert (original.counts, original.seats, original.slotted.items) == ({"a": 1}, {0: [{1}]}, [1])
