"""Trying moves before making them."""

from functools import cache
from typing import Annotated, Any, Generic, cast

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from events.codec import sendable_commands
from events.commit import CommandT
from events.handlers.context import Limits
from events.principal import Trusted
from projections.previews import Preview, preview
from service.api.controllers.base import OneTableController
from service.api.controllers.moves import MOVE_CONFLICTS
from service.api.decoding import decoded_query
from service.api.dependencies import TableClient
from service.api.fields import Query
from service.api.guards import requires_mover
from service.api.request import ApiRequest
from service.spec.operations import Example, spec
from service.spec.story import Story


class PreviewRequest(Struct, Generic[CommandT], frozen=True, forbid_unknown_fields=True):
    """Commands to try in turn, and the id of the decision that the first one answers."""

    decision: str
    commands: Annotated[list[CommandT], Meta(min_length=1)]
    hint: Annotated[bool, Meta(description="Also give a hint, at a table with `hints`.")] = False

    @staticmethod
    @cache
    def for_game(game_id: str) -> Any:
        return cast(Any, PreviewRequest)[sendable_commands(game_id)]


def _example(story: Story) -> Example:
    commands = [story.offer.command]
    shown = preview(story.full, Trusted(story.seat), story.decision, commands, Limits())
    return Example(shown, {"decision": story.decision, "commands": commands})


class PreviewController(OneTableController):
    @post(
        "/previews",
        status_code=200,
        guards=[requires_mover],
        opt=spec(_example, *MOVE_CONFLICTS, examples_of="each game"),
    )
    async def preview_commands(
        self,
        data: JSONBody[PreviewRequest],
        table: NamedDependency[TableClient],
        request: ApiRequest,
    ) -> Preview:
        """Play your own commands on a copy of the table. Nothing is stored, and nobody is told.

        A command is blind if its outcome draws on luck or shows what you do not know yet. It may
        only come last, and it is checked but not played.
        """
        if query := request.scope["query_string"]:  # A dependency would cost more than the copy.
            decoded_query(query, Query)
        now, limits = await table.read(), table.service.store.limits
        return preview(now, table.principal, data.decision, data.commands, limits, hinted=data.hint)
