"""The follower that finds what players should hear of, and notes it in their outboxes."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from events.facts import DAY
from events.indexes import Write
from events.journal import Entry
from events.players.company import have_met
from events.players.indexes import for_player
from events.table import Table
from projections.follower import Follower
from projections.reading import readable_player
from workers.webhooks import outbox
from workers.webhooks.formats import Kind
from workers.webhooks.messages import GRACE_MILLISECONDS

STALE_MILLISECONDS: Final = DAY * 1000  # As when no webhook worker has run for a long time.


class News(NamedTuple):
    player: str
    kind: Kind
    about: str  # A table; for a host's invitation the host, so that one cannot fill an outbox.
    stamp: str  # The decision that is open, or the table.


def _news(table: Table, indexes: range) -> Iterator[News]:
    """As the table now stands: what has passed since is not worth a message."""
    seating, commits = table.seating, table.commits[indexes.start : indexes.stop]
    if table.over and table.started and commits[-1] is table.head:
        players = filter(None, map(seating.player_at, range(len(seating.chairs))))
        yield from (News(player, "game_over", table.id, table.id) for player in players)
    inviter = table.id if table.opening.previous else seating.host
    if table.status == "open" and inviter and any(one is table.opening for one in commits):
        for chair in seating.chairs:
            if chair.player and chair.name is None and chair.player != inviter:
                yield News(chair.player, "invited", inviter, table.id)
    before = table.commits[indexes.start - 1].waiting if indexes.start else ()
    asked = {ask.id for ask in commits[-1].waiting} - {ask.id for ask in before}
    for ask in table.clocks.waiting:
        if ask.id in asked and (player := seating.player_at(ask.seat)):
            yield News(player, "your_turn", table.id, ask.id)


class WebhookFollower(Follower):
    name = "webhooks"
    replays = False

    def wants(self, entry: Entry) -> bool:
        return bool(entry.players)

    async def effects(self, table: Table, indexes: range) -> list[Write]:
        now, writes = self.store.connection.now(), []
        if table.commits[indexes[-1]].time < now - STALE_MILLISECONDS:
            return []
        for news in list(_news(table, indexes)):
            if await self._is_welcome(news):
                # Whoever asks for a rematch takes their seat only after it is made.
                at = now + GRACE_MILLISECONDS * (news.kind == "invited")
                noted = outbox.addition(news.player, f"{news.kind} {news.about}", news.stamp, at)
                writes += [for_player(news.player, *write) for write in noted]
        return writes

    async def _is_welcome(self, news: News) -> bool:
        player = await readable_player(self.store, news.player)
        if not (player and player.webhook and player.webhook.active):
            return False
        by_a_host = news.kind == "invited" and news.about != news.stamp
        return not by_a_host or await have_met(self.store.connection, player.id, news.about)

    async def reset(self) -> list[Write]:
        return []
