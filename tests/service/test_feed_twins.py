"""The twin test across tables: two services that differ only in secrets give the same bytes."""

from functools import cache

import pytest
from litestar.testing import TestClient

from events import journal, record_index
from events.table import Table
from games.model import ALL_SEEING
from games.registry import RELEASED
from projections import bulk_records, feed_items, feed_pages, scope
from projections.feed import commit_feed
from tests.events.stores import write_tables
from tests.harness.app import app_with
from tests.harness.tables import creation
from tests.harness.twins import CURSOR, twin_of
from tests.records.sitting import BEGINNING, PERSON, Sitting

ROUTES = ("/v1/feed?after=0&limit=1000", "/v1/feed/stream?after=0", "/v1/records")
DAY = 86_400_000


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(feed_pages, "MOST_SECONDS", 60)
    monkeypatch.setattr(bulk_records, "BACKFILL_PATIENCE", 60)


def sitting(game, day, **terms):
    return Sitting(creation(game, [PERSON] * 2, **terms), BEGINNING + day * DAY).seat_all()


@cache
def worlds():
    """Each has its own unlisted game. Stolen Paintings has just taken its grid back."""
    finished = sitting("stolen-paintings", 0, listed=True).play().table
    running = [
        sitting(game, 1, listed=True).play(1 if game == "stolen-paintings" else 12).table
        for game in RELEASED
    ]
    return [
        (finished, *tables, sitting("stolen-paintings", 2).play().table)
        for tables in (running, map(twin_of, running))
    ]


def told(redis, tables):
    redis.client.flushall()
    write_tables(redis, *tables)
    app = app_with(redis_url=redis.redis_url, rate_limit=0)
    app.state.service.feed.close()  # So that the stream ends after what there is.
    with TestClient(app) as client:
        return [CURSOR.sub(b"", client.get(route).raise_for_status().content) for route in ROUTES]


def differences(redis):
    real, twin = (told(redis, tables) for tables in worlds())
    return [route for route, one, other in zip(ROUTES, real, twin, strict=True) if one != other]


def test_the_feed_and_the_records_do_not_depend_on_any_secret(own_redis):
    real, twin = (told(own_redis, tables) for tables in worlds())

    assert all(worlds()[0][0].id.encode() in reply for reply in real)
    assert b"\n".join(real).split(b'"cursor"') == b"\n".join(twin).split(b'"cursor"')


def test_it_catches_an_unlisted_table(own_redis, monkeypatch):
    for module in (journal, record_index, scope):
        monkeypatch.setattr(module, "is_listed", lambda table: True)

    assert differences(own_redis) == list(ROUTES)


def as_it_was_shown_then(table, index, viewer):
    return commit_feed(Table.fold(table.id, table.commits[: index + 1]), index, viewer)


def with_all_eyes(table, index, viewer):
    return commit_feed(table, index, ALL_SEEING)


@pytest.mark.parametrize("leak", [as_it_was_shown_then, with_all_eyes])
def test_it_catches_a_grid_that_was_taken_back_and_a_hidden_card(own_redis, monkeypatch, leak):
    monkeypatch.setattr(feed_items, "commit_feed", leak)

    assert differences(own_redis) == list(ROUTES[:2])
