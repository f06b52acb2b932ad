"""Standing orders on a running service."""

from itertools import pairwise
from random import Random

import pytest

from tests.harness.client import HUMAN, Api, ok, refusal
from tests.harness.processes import part

M = 1_000_000
HIGH_STAKES = {"edition": "high-stakes"}


def leave(player, **orders):
    return player.send("PUT", "orders", orders)


def test_forced_rolls_for_the_seat_and_the_feed_says_that_an_order_did(api):
    players = api.seated(seed="orders")
    me = players[players[0].view()["waiting_for"][0]]

    view = ok(leave(me, forced=True))

    assert view["orders"] == {"forced": True, "limit": None} and view["decision"]["ordered"]
    me.until(lambda later: later["version"] > view["version"])
    left, roll = me.spectator.events(after=view["version"] - 1)[:2]
    assert (left["by"], left["data"]["type"]) == ("player", "orders_left")
    assert (roll["by"], roll["data"]["type"]) == ("order", "die_rolled")
    assert me.spectator.view()["orders"] is None


@pytest.mark.ci
def test_orders_outlast_a_kill_of_the_service_and_of_redis(own_redis):
    with part("api", redis_url=own_redis.redis_url) as first, Api(first.url) as api:
        players = api.seated(seed="orders")
        me = players[players[0].view()["waiting_for"][0]]
        version = ok(leave(me, forced=True))["version"]
        first.kill(), own_redis.kill()
    own_redis.start()

    with part("serve", redis_url=own_redis.redis_url) as second, Api(second.url) as api:
        me = me.through(api)
        assert me.until(lambda view: view["version"] > version)["orders"]["forced"]
        assert me.events(after=version)[0]["by"] == "order"


def test_bad_orders_are_refused_by_name_and_change_nothing(api):
    host = api.open()
    me, other = host.join("Ada"), host.join("Ben")
    version = me.view()["version"]

    assert refusal(leave(me, forced=True, limit=M)) == (409, "illegal_move")
    for orders in ({"limit": -1}, {"limit": 1.5}, {"limit": True}, {"forced": 1}, {"most": 1}):
        reply = leave(me, **orders)
        assert refusal(reply) == (400, "malformed") and next(iter(orders)) in reply.text
    assert refusal(me.send("PUT", "orders", {}, params={"x": 1})) == (400, "malformed")
    assert refusal(leave(host, forced=True)) == (403, "forbidden")
    assert refusal(leave(me.spectator, forced=True)) == (401, "bad_token")
    assert ok(leave(me, limit=None))["version"] == version

    for player in (me, other):
        ok(player.post("abort"))
    assert refusal(leave(me, forced=True)) == (409, "wrong_status")


def worth(seat, view):
    """What this seat would pay for the lot: $1M to $6M, from nothing that orders change."""
    lot = view["state"]["auction"]
    return Random(f"{seat} {lot['painting']['id']} {lot['seller']}").randrange(2, 13) * M // 2


def answer(view):
    offers = view["decision"]["offers"]
    if view["decision"]["kind"] != "bid":
        return offers[-1]["command"]
    return offers[offers[1]["command"]["amount"] <= worth(view["seat"], view)]["command"]


def play_by_mail(api, with_orders):
    """A person comes only when the table stops for them. Gives who came, in order, and the end."""
    players = api.seated(seats=[HUMAN] * 4, options=HIGH_STAKES, seed="by mail")
    for player in players * with_orders:
        ok(leave(player, forced=True))
    came = []
    while (view := players[0].view())["status"] == "playing":
        player = players[view["waiting_for"][0]]
        view = player.view()
        if view["decision"] is None:  # Orders have answered since.
            continue
        if view["decision"]["ordered"]:
            player.view(after=view["version"], wait=30)
            continue
        came.append(player.seat)
        if with_orders and view["decision"]["kind"] == "bid":
            ok(leave(player, limit=worth(player.seat, view)))
        else:
            ok(player.move(view["decision"], answer(view)))
    return came, players[0]


@pytest.mark.ci
def test_orders_halve_the_stops_of_a_four_seat_game_and_change_no_score(api):
    (by_hand, plain), (by_orders, ordered) = (play_by_mail(api, flag) for flag in (False, True))

    stops = [sum(one != other for one, other in pairwise(came)) for came in (by_hand, by_orders)]
    print(f"The table stops for another person {stops[0]} times by hand, {stops[1]} with orders.")
    assert 0 < stops[1] <= stops[0] / 2
    assert ordered.view()["result"] == plain.view()["result"] is not None
    assert ordered.facts("bid_placed") == plain.facts("bid_placed")
    limits = [left["limit"] for left in ordered.spectator.facts("orders_left")[4:]]
    assert limits and None not in limits  # The game is over, so they are no secret.
    assert api.post("/v1/records", content=ordered.get("record").content).status_code == 201
