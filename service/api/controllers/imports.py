"""Records in and out: making a table from one, and reading them in bulk."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import partial
from typing import Annotated

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import RawBody
from msgspec import Meta, Struct

from events.commands import ImportTable
from events.connection import Unavailable
from events.record_index import CURSOR_PATTERN, RecordCursor, parse_cursor
from events.summary import TableSummary, summary
from games.model import Refused
from projections.bulk_records import RecordLine
from projections.record import Record, record
from service.api.compression import GZIP
from service.api.context import Service
from service.api.controllers.base import ACROSS_TABLES, RATE_LIMITED, ApiController
from service.api.controllers.tables import known_game
from service.api.fields import Query, about
from service.api.guards import finds_scope, may_make_table
from service.api.request import ApiRequest
from service.api.responses import JSON_LINES, JsonLines
from service.api.tracing import note_table
from service.limits.copies import admit_copy
from service.spec.operations import Example, spec
from service.spec.story import Story

_CHUNK = 64 * 1024


class ImportedTable(Struct, frozen=True):
    """A table made from a record."""

    table: TableSummary


class RecordsQuery(Query, frozen=True):
    game: Annotated[str | None, about("Only records of this game.")] = None
    after: Annotated[
        str,
        Meta(extra_json_schema={"pattern": CURSOR_PATTERN}),
        about("The `cursor` of the last line that you have, or `0` to begin with the first."),
    ] = "0"
    limit: Annotated[Annotated[int, Meta(ge=1)] | None, about("The most lines to give.")] = None


async def _chunks(
    service: Service, line: bytes, rest: AsyncGenerator[bytes, None]
) -> AsyncGenerator[bytes, None]:
    """Trouble ends the reply after a whole line. The client's next request is told of it."""
    yield b""  # Even a reply with no lines has the headers of a stream.
    async with aclosing(rest):
        with suppress(Unavailable, Refused):
            while line:
                for start in range(0, len(line), _CHUNK):  # So that gzip takes short turns.
                    yield line[start : start + _CHUNK]
                    await asyncio.sleep(0)
                line = b"" if service.draining else await anext(rest, b"")


def _line_example(story: Story) -> Example:
    table = story.aborted
    cursor = RecordCursor("5d41402a", table.head.time, table.id)
    return Example(RecordLine(str(cursor), table.id, record(table)))


def _example(story: Story) -> Example:
    return Example(ImportedTable(summary(story.imported)), record(story.aborted))


class ImportController(ApiController):
    path = "/v1/records"
    opt = RATE_LIMITED

    # The body stays raw: only a bounded process may decode a stranger's record.
    @post(guards=[may_make_table], opt=spec(_example, "bad_record", raw_body=Record))
    async def import_record(
        self, request: ApiRequest, body: RawBody, service: NamedDependency[Service]
    ) -> ImportedTable:
        """Import a record, to be replayed like any table. Under today's rules it must verify.

        The body may be gzipped. The limit on its size then holds for what it unpacks to as well.
        """
        command = ImportTable(await service.record_queue.admit(body))
        admit = partial(admit_copy, service.store.connection, service.settings, request.address)
        table, _, _ = await service.store.create(
            request.principal, command, request.idempotency_key, admit
        )
        note_table(request.scope, table.id)
        return ImportedTable(summary(table))

    @get(
        media_type=JSON_LINES,
        guards=[finds_scope],
        middleware=[GZIP],
        opt={**ACROSS_TABLES, **spec(_line_example, "bad_setup", "history_changed")},
    )
    async def list_records(
        self, request: ApiRequest, params: NamedDependency[RecordsQuery]
    ) -> JsonLines[RecordLine]:
        """Get the record of each finished game in your scope, one a line, in the order of ending.

        A reply may stop early, so ask again from its last `cursor`: no lines means no more. It comes
        gzipped if your `Accept-Encoding` allows that.
        """  # noqa: E501
        if params.game is not None:
            known_game(params.game)
        service, after = request.service, parse_cursor(params.after)
        lines = service.records.lines(request.reach, params.game, after, params.limit)
        first = await anext(lines, b"")  # Before the status goes out, while it can still refuse.
        return await JsonLines[RecordLine].open(request, _chunks(service, first, lines))
