"""The twin test for a limit: whatever its size, a rival and a spectator get the same bytes."""

from itertools import count
from unittest.mock import patch

import pytest
from litestar.testing import TestClient
from msgspec import structs

from events import commands, draft
from events.commit import encode
from events.due import due_work
from events.handlers import HANDLERS, handle, opening
from events.handlers.context import Context
from events.ordered_moves import orders_of
from events.principal import WORKER, Trusted
from games.masterpiece.commands import Bid
from games.model import SPECTATOR, Refused, illegal
from projections import broadcast, feed, feed_pages, views
from projections.broadcast import Broadcast
from tests.events.stores import write_tables
from tests.events.test_orders import M, at_an_auction, by_hand
from tests.harness.app import app_with
from tests.service.test_feed_twins import CURSOR
from workers.webhooks import messages

# Left one after the other. All are enough for the bids that follow; one is beyond the cash.
LIMITS = [(5 * M, 5 * M), (7_250_000, 10**12)]


def world(limits):
    """The rival is asked, having been outbid by the order. Nothing is left to chance."""
    ids = count()
    with (
        patch.object(opening, "token_hex", lambda size: "5e" * size),
        patch.object(draft, "urandom", lambda size: next(ids).to_bytes(size)),
    ):
        sitting, rival, seat = at_an_auction(hints=True)
        table = sitting.table
        table.terms = structs.replace(table.terms, listed=True)
        table.commits[0].events[0] = structs.replace(table.commits[0].events[0], terms=table.terms)
        refusals = []
        for limit in limits:
            try:
                command = commands.LeaveOrders(limit=limit)
                if left := handle(table, Trusted(seat), command, Context(sitting.now)):
                    left.seal()
            except Refused as refusal:
                refusals.append(refusal.sentence)
        by_hand(sitting, rival, Bid(2 * M)).do(WORKER, commands.FollowOrders(seat))
    return sitting, rival, refusals


def told(redis, limits):
    sitting, rival, refusals = world(limits)
    table, ask = sitting.table, sitting.table.clocks.ask(rival)
    found = {
        "refusals": refusals,
        "due work": due_work(table),
        "webhook": encode(messages.your_turn(table, "a player", ask, "a link")),
        "stream": [Broadcast(table, 0).update(viewer) for viewer in (rival, SPECTATOR)],
    }
    redis.client.flushall()
    write_tables(redis, table)
    path, recent = f"/v1/tables/{table.id}", range(table.version - 4, table.version + 1)
    own = {"Authorization": f"Bearer {sitting.tokens[rival]}"}
    move = {"decision": ask.id, "commands": [{"type": "bid", "amount": 6 * M}]}
    with TestClient(app_with(redis_url=redis.redis_url, rate_limit=0)) as client:

        def get(*routes):
            replies = (client.get(route, headers=who) for route in routes for who in (own, {}))
            return [(reply.status_code, reply.content) for reply in replies]

        found["views"] = get(*(f"{path}/view?at={version}" for version in recent))
        found["events"] = get(f"{path}/events?limit=1000")
        found["table"] = get(path, "/v1/tables", f"{path}/record", f"{path}/view?as=all")
        found["hint"] = client.get(f"{path}/hint", headers=own).raise_for_status().content
        preview = client.post(f"{path}/previews", json=move, headers=own)
        found["preview"] = preview.raise_for_status().content
        across = client.get("/v1/feed?after=0&limit=1000").raise_for_status()
        found["feed across tables"] = CURSOR.sub(b"", across.content)
    assert b"orders_left" in found["feed across tables"]
    return found


@pytest.fixture
def differences(own_redis, monkeypatch):
    monkeypatch.setattr(feed_pages, "MOST_SECONDS", 60)

    def compare():
        real, twin = (told(own_redis, limits) for limits in LIMITS)
        return {name for name in real if real[name] != twin[name]}

    return compare


def test_nothing_that_others_get_depends_on_a_limit_s_size(differences):
    assert differences() == set()

    sitting, rival, _ = world(LIMITS[1])
    own = Broadcast(sitting.table, 0).update(1 - rival)
    assert b'"limit":7250000' in own and b"bid up to $7.25M" in own


def unredacted(monkeypatch):
    monkeypatch.setattr(feed, "_orders_shown", lambda event, table, viewer: event)


def in_a_rival_s_view(monkeypatch):
    for module in (views, broadcast):
        monkeypatch.setattr(module, "orders_of", lambda table, seat: orders_of(table, 1 - seat))


def in_a_webhook(monkeypatch):
    monkeypatch.setattr(messages, "_others", lambda table, seat: str(orders_of(table, 1 - seat)))


def _with_handler(monkeypatch, check):
    real = HANDLERS[commands.LeaveOrders]

    def leave(table, principal, command, context):
        goes_on = check(table, table.seating.seat_of(principal), command.limit)
        return real(table, principal, command, context) if goes_on else None

    monkeypatch.setitem(HANDLERS, commands.LeaveOrders, leave)


def no_event_for_the_same_limit(monkeypatch):
    _with_handler(monkeypatch, lambda table, seat, limit: orders_of(table, seat).limit != limit)


def refused_beyond_the_cash(monkeypatch):
    def check(table, seat, limit):
        if limit > table.state.players[seat].cash:
            raise illegal("You have not that much.")
        return True

    _with_handler(monkeypatch, check)


@pytest.mark.parametrize(
    ("plant", "caught_in"),
    [
        (unredacted, {"events", "stream", "feed across tables"}),
        (in_a_rival_s_view, {"views", "stream", "preview"}),
        (in_a_webhook, {"webhook"}),
        (no_event_for_the_same_limit, {"events", "table"}),
        (refused_beyond_the_cash, {"refusals", "events"}),
    ],
)
def test_a_planted_leak_is_caught(differences, monkeypatch, plant, caught_in):
    plant(monkeypatch)

    assert differences() >= caught_in
