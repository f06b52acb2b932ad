"""Talk after the end."""

import asyncio
from contextlib import suppress
from typing import Annotated

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta

from projections.afterword import AfterwordMessage, AfterwordPage, message, page
from service.api.controllers.base import OneTableController
from service.api.controllers.talk import Message
from service.api.dependencies import TableClient
from service.api.fields import NoQuery, Query, Version, about, check_length
from service.api.guards import requires_seat, requires_viewer
from service.api.request import ApiRequest
from service.spec.operations import Example, spec
from service.spec.story import Story


class AfterwordQuery(Query, frozen=True):
    after: Annotated[Version, about("The `next` of the reply before.")] = 0
    wait: Annotated[
        float, Meta(ge=0, le=30), about("Seconds to wait for a message or a rematch.")
    ] = 0.0


def _page_example(story: Story) -> Example:
    return Example(page(story.thanked, 0))


def _message_example(story: Story) -> Example:
    said = message(story.thanked, story.thanked.afterword.notes[0])
    return Example(said, {"text": said.text})


class AfterwordController(OneTableController):
    @get("/afterword", guards=[requires_viewer], opt=spec(_page_example, "history_changed"))
    async def get_afterword(
        self,
        request: ApiRequest,
        params: NamedDependency[AfterwordQuery],
        table: NamedDependency[TableClient],
    ) -> AfterwordPage:
        """Read what was said after the end, and learn of a rematch. It is empty until the end.

        With `wait` it long-polls: the reply comes once there is something after `after`, or when
        the wait ends.
        """
        service = table.service
        with service.store.watch(table.id) as changed:
            found = page(await table.read(), params.after)
            if params.wait and request.method != "HEAD":
                with suppress(TimeoutError):
                    async with request.while_valid(), asyncio.timeout(params.wait):
                        while found.next == params.after and not service.draining:
                            await changed.wait()
                            changed.clear()
                            now = await service.store.read(table.id, trust_notices=True)
                            found = page(now, params.after)
                            del now  # Or the cache could not free it while we wait.
            return found

    @post(
        "/afterword",
        guards=[requires_seat],
        opt=spec(_message_example, "wrong_status", "chatter_limit"),
    )
    async def send_afterword(
        self,
        request: ApiRequest,
        data: JSONBody[Message],
        params: NamedDependency[NoQuery],
        table: NamedDependency[TableClient],
    ) -> AfterwordMessage:
        """Say something once the game is over. Everyone can read it, and no record holds it."""
        service, key = table.service, request.idempotency_key
        check_length(data.text, "text", service.settings.max_message)
        return message(*await service.after_game.say(table.id, table.principal, data.text, key))
