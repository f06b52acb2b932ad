"""The twin test for an outside bot: as its seat while it holds it, and as a spectator after."""

from functools import cache

import pytest
from litestar.testing import TestClient

from events import keys
from events.commands import SetAutopilot
from events.commit import FORMAT, encode
from events.players.player import PlayerCommit, PlayerMade
from events.receipts import fingerprint
from events.seating import Seating
from games.model import ALL_SEEING, SPECTATOR
from games.registry import RELEASED
from projections import feed_pages, views
from tests.bots.tables import BORROWER, BotSitting
from tests.events.stores import write_tables
from tests.harness.app import app_with
from tests.harness.twins import CURSOR, twin_of
from tests.records.sitting import PERSON

ACROSS = ["/v1/me/turns", "/v1/feed?after=0&limit=1000", "/v1/feed/stream?after=0"]
AT_A_TABLE = ["view", "view?at={earlier}", "events", "stream?after=0"]
ROUTES = [*ACROSS, *AT_A_TABLE, "/v1/me/tables", "/v1/records"]
TOKEN = f"{BORROWER.id}.secret"


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(feed_pages, "MOST_SECONDS", 60)


def twins(game, holding):
    sitting = BotSitting.open(game, [PERSON] * 3).seat_all()
    if game == "stolen-paintings":
        sitting.play(until=lambda table: table.clocks.waiting[0].kind == "mark")
    else:
        sitting.play(12)
    seat = sitting.table.clocks.waiting[0].seat
    sitting.do(seat, SetAutopilot("easy", BORROWER))
    if not holding:
        sitting.move().do(seat, SetAutopilot(None))
    return sitting.table, twin_of(sitting.table, seat if holding else SPECTATOR)


@cache
def worlds(holding):
    return list(zip(*(twins(game, holding) for game in RELEASED), strict=True))


def told(redis, tables):
    redis.client.flushall()
    event, grant = PlayerMade("A", "bot"), fingerprint(TOKEN.encode())
    made = PlayerCommit(format=FORMAT, version=1, id="1", time=0, event=event, grant=grant)
    redis.client.xadd(keys.player(BORROWER.id), {"commit": encode(made)}, id=made.entry_id)
    redis.client.set(keys.BACKFILLED, 1)
    write_tables(redis, *tables)
    app = app_with(redis_url=redis.redis_url, rate_limit=0)
    app.state.service.drain()  # So that each stream ends after what there is.

    def read(route):
        paths = [f"/v1/tables/{one.id}/{route}".format(earlier=one.version - 1) for one in tables]
        for path in paths if route in AT_A_TABLE else [route]:
            reply = client.get(path, headers={"Authorization": f"Bearer {TOKEN}"})
            yield CURSOR.sub(b"", reply.raise_for_status().content)

    with TestClient(app) as client:
        return [list(read(route)) for route in ROUTES]


def differences(redis, holding):
    real, twin = (told(redis, tables) for tables in worlds(holding))
    return [route for route, one, other in zip(ROUTES, real, twin, strict=True) if one != other]


@pytest.mark.ci
@pytest.mark.parametrize("holding", [True, False])
def test_what_a_bot_gets_does_not_depend_on_what_it_may_not_know(own_redis, holding):
    assert differences(own_redis, holding) == []


@pytest.mark.ci
def test_it_catches_a_bot_that_sees_more_than_its_seat(own_redis, monkeypatch):
    game_view = views.game_view
    monkeypatch.setattr(views, "game_view", lambda then, _, now: game_view(then, ALL_SEEING, now))

    assert {"/v1/me/turns", "view"} <= set(differences(own_redis, holding=True))


@pytest.mark.ci
def test_it_catches_a_bot_that_keeps_its_eyes_when_the_seat_is_taken_back(own_redis, monkeypatch):
    worlds(False)
    list_players = Seating._list_players

    def forget_no_bot(seating):
        list_players(seating)
        seating.bots = dict(seating.bots_so_far)
        seating.players += tuple(seating.bots)

    monkeypatch.setattr(Seating, "_list_players", forget_no_bot)

    assert {*ACROSS[1:], *AT_A_TABLE} <= set(differences(own_redis, holding=False))
