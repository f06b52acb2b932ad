"""The twin test for a player: all that they get is the same, whatever their seat may not know."""

from functools import cache

import pytest
from litestar.testing import TestClient
from msgspec import structs

from events import keys
from events.commit import FORMAT, encode
from events.facts import SeatTaken
from events.players.player import PlayerCommit, PlayerMade
from events.receipts import fingerprint
from events.table import Table
from games.model import ALL_SEEING
from games.registry import RELEASED
from projections import feed_items, feed_pages, my_tables
from projections.feed import commit_feed
from projections.views import view
from tests.events.stores import write_tables
from tests.harness.app import app_with
from tests.harness.twins import CURSOR, twin_of
from tests.records.sitting import Sitting

ROUTES = ["/v1/me/turns", "/v1/me/tables", "/v1/feed?after=0&limit=1000", "/v1/feed/stream?after=0"]
ADA = "p" + "ad" * 10
TOKEN = f"{ADA}.secret"


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(feed_pages, "MOST_SECONDS", 60)


def with_ada_asked(game):
    """The table and its twin, with her in a seat that is being asked and has something to learn."""
    sitting = Sitting.open(game).seat_all().play(1 if game == "stolen-paintings" else 12)
    while game == "stolen-paintings" and sitting.table.clocks.waiting[0].kind != "mark":
        sitting.move()
    table, seat = sitting.table, sitting.table.clocks.waiting[0].seat
    for commit in table.commits:
        if isinstance(first := commit.events[0], SeatTaken) and first.seat == seat:
            commit.events[0] = structs.replace(first, player=ADA)
    return Table.fold(table.id, table.commits), twin_of(table, seat)


@cache
def worlds():
    return list(zip(*map(with_ada_asked, RELEASED), strict=True))


def told(redis, tables):
    redis.client.flushall()
    grant = fingerprint(TOKEN.encode())
    made = PlayerCommit(
        format=FORMAT, version=1, id="1", time=0, event=PlayerMade("A"), grant=grant
    )
    redis.client.xadd(keys.player(ADA), {"commit": encode(made)}, id=made.entry_id)
    write_tables(redis, *tables)
    app = app_with(redis_url=redis.redis_url, rate_limit=0)
    app.state.service.feed.close()  # So that the stream ends after what there is.
    with TestClient(app) as client:
        replies = [client.get(one, headers={"Authorization": f"Bearer {TOKEN}"}) for one in ROUTES]
    for reply in replies:
        assert all(table.id in reply.text for table in tables), reply.url
    return [CURSOR.sub(b"", reply.content) for reply in replies]


def differences(redis):
    real, twin = (told(redis, tables) for tables in worlds())
    return [route for route, one, other in zip(ROUTES, real, twin, strict=True) if one != other]


def test_my_turns_tables_and_feed_do_not_depend_on_what_my_seat_may_not_know(own_redis):
    assert differences(own_redis) == []


def test_it_catches_all_seeing_eyes(own_redis, monkeypatch):
    monkeypatch.setattr(my_tables, "view", lambda table, _: view(table, ALL_SEEING))
    monkeypatch.setattr(
        feed_items, "commit_feed", lambda table, index, _: commit_feed(table, index, ALL_SEEING)
    )

    assert differences(own_redis) == [ROUTES[0], *ROUTES[2:]]
