"""The offers are exactly the legal moves."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from games.chance import Chance
from games.game import AnyGame
from games.model import Command, Refused, Seat
from games.offers import NumberRange, Offer, covers
from games.testing.mutants import Mutator
from games.testing.play import Run, copied


def refusal(game: AnyGame, state: Any, seat: Seat, command: Command) -> Refused | None:
    """The rules' refusal, or None. It stops at the first event, so it needs no copy."""
    chance = Chance("scratch")
    try:
        first = next(iter(game.decide(state, seat, command, chance)), None)
    except Refused as refused:
        assert not chance.counts, f"{command} drew on chance before it was refused"
        return refused
    assert first is not None, f"{command} was accepted with no event"
    return None


def _with_its_ends(offer: Offer) -> list[Command]:
    vary, command = offer.vary, offer.command
    if vary is None:
        return [command]
    if isinstance(vary, NumberRange):
        ends: Iterable[object] = [vary.min, vary.max]
    else:
        assert len(vary.labels) == len(vary.pool) and all(vary.labels), f"Unlabelled: {offer}"
        spare = [member for member in vary.pool if member not in vary.must]
        fewest = (vary.must + spare)[: max(vary.min, len(vary.must))]
        most = (vary.must + spare[::-1])[: vary.max][::-1]
        ends = map(type(getattr(command, vary.field)), (fewest, most))
    return [command, *(structs.replace(command, **{vary.field: end}) for end in ends)]


class MoveChecks:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.mutator = Mutator(run.rng)
        self.refused = 0

    def step(self, closely: bool) -> None:
        run = self.run
        seats = [question.seat for question in run.questions]
        assert len(set(seats)) == len(seats), "A seat is asked two things at once"
        for question in run.questions:
            assert question.kind and question.prompt.strip(), f"{question} lacks a kind or a prompt"
            offers = run.game.offers(run.state, question.seat)
            assert offers, f"{question} has no offer"
            for offer in offers:
                self._check_accepted(question.seat, offer, closely)
            for command in self.mutator.mutants(offers, 12 if closely else 3):
                self._check_mutant(question.seat, offers, command)

    def _check_accepted(self, seat: Seat, offer: Offer, closely: bool) -> None:
        run, game = self.run, self.run.game
        assert offer.label.strip(), f"{offer} has no label"
        assert type(offer.command) in game.command_types, f"{offer.command} is not in command_types"
        for command in _with_its_ends(offer):
            assert covers(offer, command), f"{offer} does not cover {command}"
            refused = refusal(game, run.state, seat, command)
            assert refused is None, f"{command} is offered, but refused: {refused}"
            if closely:
                state = copied(run.state)
                game.play(state, seat, command, Chance("scratch"))
                run.probe.invariants(state)

    def _check_mutant(self, seat: Seat, offers: list[Offer], command: Command) -> None:
        run = self.run
        refused = refusal(run.game, run.state, seat, command)
        offered = any(covers(offer, command) for offer in offers)
        if offered or run.probe.lenient(run.state, seat, command):
            assert refused is None, f"{command} is legal, but refused: {refused}"
            return
        assert refused is not None, f"{command} is not offered, but accepted"
        assert refused.code == "illegal_move" and refused.sentence.strip(), (
            "Refuse with `illegal(why)`"
        )
        self.refused += 1

    def end(self) -> None:
        assert self.refused, "No mutant fell outside the offers"
