"""The kit's own checks fail when they should: each is given a game with one planted fault."""

from dataclasses import replace
from itertools import count

import pytest
from msgspec import defstruct, structs

from games.explanations import MissingAction, ScoreItem, ScoreLine, Scoresheet
from games.model import SPECTATOR, Event, Public, Refused, illegal
from games.stolen_paintings import GAME
from games.stolen_paintings.commands import Mark, Ready
from games.stolen_paintings.events import CaseClosed, MarksSealed, RoundScored
from games.testing import bots, checks, shapes
from games.testing.play import Run
from games.testing.rules import check_rules
from games.testing.twins import Leak, check_twins
from games.view_cache import GAP, encode
from tests.games.probes import probe_of

PROBE = probe_of(GAME.id)


def run_of(probe=PROBE, **faults):
    return Run(replace(GAME, **faults), probe, setup=2, seed="faults")


def refuses_three_marks(state, seat, command, chance):
    if isinstance(command, Mark) and len(command.marks) == 3:
        raise illegal("No.")
    return GAME.decide(state, seat, command, chance)


def accepts_any_marks(state, seat, command, chance):
    if state.phase == "auction" and isinstance(command, Mark):
        return [MarksSealed(seat, tuple(command.marks))]
    return GAME.decide(state, seat, command, chance)


def draws_before_refusing(state, seat, command, chance):
    chance.below("die", 6)
    return GAME.decide(state, seat, command, chance)


def changes_the_state_when_refusing(state, seat, command, chance):
    try:
        return GAME.decide(state, seat, command, chance)
    except Refused:
        state.hourglass_seconds += 1
        raise


def shows_the_past_with_hindsight(then, viewer, now):
    return structs.replace(GAME.view(then, viewer, now), scores=now.scores)


def shares_a_list_with_the_state(then, viewer, now):
    return structs.replace(GAME.view(then, viewer, now), waiting=then.waiting)


def inflates_the_scores(state):
    return state.result and structs.replace(state.result, scores=[99] * state.seats)


def says_nothing_of_scoring(event, cast):
    return "" if isinstance(event, RoundScored) else GAME.narrate(event, cast)


class ShowsOneScoresheetToAll:
    def shared(self, state):
        return GAP

    def fills(self, state, viewer):
        return [encode(GAME.view(state, viewer, state))]

    def scoresheet(self, state, seat, cast):
        return encode(GAME.scoresheet(state, 0, cast))


class KeepsTheFirstView(ShowsOneScoresheetToAll):
    first = None

    def fills(self, state, viewer):
        self.first = self.first or super().fills(state, viewer)
        return self.first

    def scoresheet(self, state, seat, cast):
        return encode(GAME.scoresheet(state, seat, cast))


def itemises(total, points, items, name="Points"):
    line = ScoreLine(name, points, [ScoreItem("An item", item) for item in items])
    return {"scoresheet": lambda state, seat, cast: Scoresheet(seat, total, [line])}


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"decide": refuses_three_marks}, "but refused"),
        ({"decide": accepts_any_marks}, "not offered, but accepted"),
        ({"decide": draws_before_refusing}, "drew on chance"),
        ({"decide": changes_the_state_when_refusing}, "not what its stored events fold to"),
        ({"view": shows_the_past_with_hindsight}, "saw live"),
        ({"view": shares_a_list_with_the_state}, "Later play changed a view"),
        ({"inform": lambda public, state, seat: public}, "not the seat's own"),
        ({"view_cache": KeepsTheFirstView}, "A cached view"),
        ({"view_cache": ShowsOneScoresheetToAll}, "A cached scoresheet"),
        ({"result": inflates_the_scores}, "does not add up"),
        (itemises(3, 2, [1, 1]), "lines add up to 2"),
        (itemises(3, 3, [1, 1]), "Items add up to 2"),
        (itemises(2, 2, [1, 1]), "and the result as"),
        ({"narrate": says_nothing_of_scoring}, "has no text"),
        ({"event_types": tuple(set(GAME.event_types) - {CaseClosed})}, "not in event_types"),
    ],
)
def test_random_play_catches_a_planted_fault(fault, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_rules(run_of(**fault))


@pytest.mark.parametrize(
    ("fault", "part"),
    [
        ({"scoresheet": lambda state, seat, cast: repr(state)}, "scoresheet"),
        ({"missing": lambda state, seat: [MissingAction("Peek", repr(state))]}, "missing actions"),
    ],
)
def test_the_twin_test_catches_an_explanation_that_tells_a_secret(fault, part):
    with pytest.raises(Leak, match=part):
        check_twins(run_of(**fault))


def test_the_twin_test_fails_if_the_twins_never_differ():
    with pytest.raises(AssertionError, match="never differed"):
        check_twins(run_of(replace(PROBE, twin=lambda events, viewer, rng: events)))


def test_a_spectator_may_not_know_more_than_a_seat_even_if_its_own_twin_allows_it():
    def view(then, viewer, now):
        return GAME.view(then, then.round.thief if viewer == SPECTATOR else viewer, now)

    def twin(events, viewer, rng):
        return events if viewer == SPECTATOR else PROBE.twin(events, viewer, rng)

    with pytest.raises(Leak, match="viewer spectator"):
        check_twins(run_of(replace(PROBE, twin=twin), view=view))


def test_known_fortunes_that_count_a_secret_are_caught():
    def known_fortunes(state, viewer):
        return [hash(repr(GAME.view(state, "all", state)))] * state.seats

    with pytest.raises(Leak, match="known fortunes"):
        check_twins(run_of(known_fortunes=known_fortunes))


@pytest.fixture(scope="module")
def cases():
    return bots.cases(GAME, replace(PROBE, setups=PROBE.setups[:3]), 3, "faults")


def test_a_bot_that_keeps_something_between_moves_is_caught(cases):
    moves = count()

    def bot(sight, feed, level, chance):
        return Mark([1 + next(moves) % 8]) if sight.kind == "mark" else sight.offers[0].command

    with pytest.raises(AssertionError, match="otherwise in a twin"):
        bots.check_bot(replace(GAME, bot=bot), "easy", cases)


def test_a_hint_s_reason_must_be_words_and_the_same_in_a_twin(cases):
    told = count()

    with pytest.raises(AssertionError, match="no reason"):
        bots.check_bot(replace(GAME, reason=lambda *_: ""), "normal", cases)
    with pytest.raises(AssertionError, match="another reason"):
        bots.check_bot(replace(GAME, reason=lambda *_: f"Because {next(told)}."), "normal", cases)


def test_a_bot_that_leaves_the_offers_is_caught(cases):
    with pytest.raises(AssertionError, match="not offered"):
        bots.check_bot(replace(GAME, bot=lambda *_: Ready()), "easy", cases)


@pytest.mark.parametrize(("moment", "complaint"), [(None, "hardly differ"), (-1, "another sight")])
def test_a_sampler_that_always_gives_one_world_is_caught(cases, moment, complaint):
    case = next(case for case in cases if case.kind == "mark")
    game = replace(GAME, sample=lambda *_: GAME.fold(case.events[:moment]))

    with pytest.raises(AssertionError, match=complaint):
        bots.check_sampled_worlds(game, [case])


def test_an_event_without_an_audience_is_caught():
    game = replace(GAME, event_types=(defstruct("Whispered", [], bases=(Event,)),))

    with pytest.raises(AssertionError, match="Public or Secret"):
        shapes.check_shapes(game)


def test_a_planted_leak_that_the_twins_miss_is_reported():
    probe = replace(PROBE, setups=PROBE.setups[:1], leaks={"harmless": lambda game: game})
    (check,) = [check for check in checks(GAME, probe) if check.case == "harmless"]

    with pytest.raises(AssertionError, match="miss a planted leak: harmless"):
        check()


def test_a_game_without_secrets_needs_no_twin():
    class Counted(Public, frozen=True):
        """A seat counts."""

    open_game = replace(GAME, event_types=(Counted,))

    assert {"twins", "leak"} <= {check.topic for check in checks(GAME, PROBE)}
    assert {"twins", "leak"}.isdisjoint(check.topic for check in checks(open_game, PROBE))


def one_kind_for_all_that_waits(state):
    asked = GAME.decisions(state)
    return [structs.replace(q, kind="ready") if not q.clocked else q for q in asked]


def counts_who_is_left(state):
    asked = GAME.decisions(state)
    return [structs.replace(question, prompt=f"{len(asked)} to go.") for question in asked]


@pytest.mark.parametrize(
    ("decisions", "sign"),
    [(one_kind_for_all_that_waits, "after its timer"), (counts_who_is_left, "another prompt")],
)
def test_a_question_that_may_be_a_new_one_needs_a_new_run_or_the_probe_s_word(decisions, sign):
    with pytest.raises(AssertionError, match=sign):
        for seed in "abcdef":
            check_rules(Run(replace(GAME, decisions=decisions), PROBE, setup=3, seed=seed))

    lasting = replace(PROBE, lasting={"ready", "study", "mark", "review"})
    check_rules(Run(replace(GAME, decisions=decisions), lasting, setup=3, seed=seed))
