"""The examples that each operation makes from the story, and an example of common refusals."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from decks import Library
from events.commands import JoinTable
from events.principal import Caller
from games.model import Refused
from games.registry import RELEASED
from projections.record import record
from projections.views import viewer_of
from service.api.controllers.seats import Joining
from service.api.decoding import decoded
from service.api.problems import Problem
from service.spec.operations import Operation
from service.spec.story import Story


@dataclass
class Examples:
    """Requests and replies by operation, then by the example's name; problems by code."""

    requests: dict[str, dict[str, Any]] = field(default_factory=dict)
    replies: dict[str, dict[str, Any]] = field(default_factory=dict)
    problems: dict[str, Any] = field(default_factory=dict)


def _refusals(story: Story) -> Iterator[Refused]:
    attempts: list[Callable[[], object]] = [
        lambda: story.after(story.full, None, JoinTable("Late")),
        lambda: story.after(story.full, story.seat + 1, story.move),
        lambda: story.after(story.moved, story.seat, story.move),
        lambda: story.moved.seating.member_of(Caller()),
        lambda: viewer_of(story.moved, Caller(), story.seat),
        lambda: decoded(b'{"name": 7}', Joining),
        lambda: record(story.moved),
    ]
    for attempt in attempts:
        try:
            attempt()
        except Refused as refusal:
            yield refusal


def examples(operations: Sequence[Operation]) -> Examples:
    found, library = Examples(), Library()
    stories = [Story(game, library) for game in RELEASED.values()]
    first = stories[0]
    first.play_out()
    for operation in operations:
        make, of = operation.notes.example, operation.notes.examples_of
        if make is None:
            continue
        for story in stories if of == "each game" else [first]:
            name = "example" if of == "service" else story.game.id
            reply, body = make(story)
            found.replies.setdefault(operation.name, {})[name] = story.plain(reply)
            if body is not None:
                found.requests.setdefault(operation.name, {})[name] = story.plain(body)
    for refusal in _refusals(first):
        found.problems.setdefault(refusal.code, first.plain(Problem.of(refusal)))
    return found
