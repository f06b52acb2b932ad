"""Making a move."""

from typing import Any, Generic, cast

from litestar import Response
from litestar.params import HeaderParameter, JSONBody
from msgspec import Struct

from events.codec import sendable_commands
from events.commands import MakeMove
from events.commit import CommandT
from projections.feed import commit_feed
from projections.views import Update, view
from service.api.busy_route import BusyRoute, FixedResponse
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient, TableId
from service.api.guards import requires_mover
from service.api.request import ApiRequest
from service.api.responses import no_body
from service.spec.operations import Example, spec
from service.spec.story import Story

_PREFER = HeaderParameter(
    name="Prefer", description="`return=minimal` asks for a reply with no body."
)

_MINIMAL = FixedResponse(None, status_code=204, headers={"preference-applied": "return=minimal"})

MOVE_CONFLICTS = (
    "wrong_status",
    "stale_decision",
    "not_your_turn",
    "illegal_move",
    "chain_too_long",
)


class Move(Struct, Generic[CommandT], frozen=True, forbid_unknown_fields=True):
    """A command, and the id of the decision that it answers."""

    decision: str
    command: CommandT
    then: list[CommandT] = []

    @staticmethod
    def for_game(game_id: str) -> Any:
        """A command's name is unique only within its game."""
        return cast(Any, Move)[sendable_commands(game_id)]


def _example(story: Story) -> Example:
    return Example(story.update, {"decision": story.decision, "command": story.offer.command})


class MoveController(OneTableController):
    @BusyRoute(
        "/commands",
        http_method="POST",
        status_code=200,
        guards=[requires_mover],
        responses={204: no_body("Done. You asked for no body.")},
        opt=spec(_example, *MOVE_CONFLICTS, examples_of="each game", headers=[_PREFER]),
    )
    async def send_command(
        self, data: JSONBody[Move], request: ApiRequest, id: TableId
    ) -> Update | Response[None]:
        """Answer your decision. With `Prefer: return=minimal` the reply is 204, with no body."""
        table = TableClient(request, id)  # Cheaper than as a dependency.
        move = MakeMove(data.decision, data.command, tuple(data.then))
        after, commit, _ = await table.handle(move)
        table.service.metrics.commands.inc(1 + len(move.then))
        if "return=minimal" in (request.header(b"prefer") or ""):
            return _MINIMAL
        assert commit and commit.seat is not None
        last = after.index_of(commit.version)
        chain = range(last - len(move.then), last + 1)
        events = [event for index in chain for event in commit_feed(after, index, commit.seat)]
        return Update(events, view(after, commit.seat))
