"""Table talk."""

from typing import Annotated

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from events.commands import Talk
from projections.feed import FeedEvent, commit_feed
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.fields import Words, check_length
from service.api.guards import requires_seat
from service.spec.operations import Example, spec
from service.spec.story import Story


class Message(Struct, frozen=True, forbid_unknown_fields=True):
    """Table talk."""

    text: Annotated[Words, Meta(extra_json_schema={"maxLength": "max_message"})]


def _example(story: Story) -> Example:
    return Example(commit_feed(story.talked, -1, story.seat)[0], {"text": story.said})


class TalkController(OneTableController):
    @post("/messages", guards=[requires_seat], opt=spec(_example, "wrong_status", "chatter_limit"))
    async def send_message(
        self, data: JSONBody[Message], table: NamedDependency[TableClient]
    ) -> FeedEvent:
        """Say something to the table. Everyone can read it, spectators too."""
        check_length(data.text, "text", table.service.settings.max_message)
        after, commit, _ = await table.handle(Talk(data.text))
        assert commit and commit.seat is not None
        return commit_feed(after, after.index_of(commit.version), commit.seat)[0]
