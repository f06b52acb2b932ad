"""The lobby: listed tables, newest first."""

import msgspec
from msgspec import Raw

from events import keys
from events.commit import encode
from events.connection import Script
from events.facts import Status
from events.store import TableStore
from events.summary import TableSummary, summary
from projections.reading import readable

_PAGE = Script("""
local members = redis.call('ZRANGE', KEYS[1], ARGV[1], '-', 'BYLEX', 'REV', 'LIMIT', 0, ARGV[2])
local page = {}
for _, member in ipairs(members) do
  local summary = redis.call('HGET', KEYS[2], string.match(member, '-(.*)'))
  if summary then page[#page + 1] = {member, summary} end
end
return page
""")


_FIELDS = frozenset(TableSummary.__struct_encode_fields__)
_decode_fields = msgspec.json.Decoder(dict[str, Raw]).decode


async def _current(store: TableStore, member: bytes, stored: bytes) -> bytes | None:
    """A copy that an earlier release wrote lacks fields, until its table's next commit."""
    if _decode_fields(stored).keys() >= _FIELDS:
        return stored
    table = await readable(store, member.decode().partition("-")[2])
    return encode(summary(table)) if table else None


async def lobby_page(
    store: TableStore,
    game: str | None,
    status: Status | None,
    cursor: str | None,
    limit: int,
) -> tuple[list[Raw], str | None]:
    """Encoded table summaries, and the cursor of the next page."""
    start = f"({cursor}" if cursor else "+"
    names = (keys.lobby(game, status), keys.SUMMARIES)
    rows = await store.connection.run(_PAGE, names, start, limit + 1)
    more = rows[limit - 1][0].decode() if len(rows) > limit else None
    return [Raw(found) for row in rows[:limit] if (found := await _current(store, *row))], more
