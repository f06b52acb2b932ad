"""With `merge_seconds`, fewer updates hold the same events, and nobody who is asked waits."""

import asyncio

import pytest

from events.principal import Caller, Trusted
from projections.broadcast import Broadcast
from service.api.stream_channel import Channel, Subscriber
from tests.harness.client import ok, play, refusal
from tests.harness.sockets import connected, heard, refused, send_move
from tests.records.sitting import Sitting

MOVES = 12


def test_a_merging_stream_gets_every_event_in_fewer_updates_once_its_time_is_up(api):
    players = api.seated()
    watcher = players[0].spectator
    with watcher.stream(after=0, merge_seconds=1) as (_, updates):
        got = [next(updates)[1]]
        play(players, moves=MOVES)
        last = watcher.view()
        while got[-1]["view"]["version"] < last["version"]:
            got.append(next(updates)[1])

    assert [event for update in got for event in update["events"]] == watcher.events()
    assert got[-1]["view"] == last
    assert len(got) - 1 < MOVES


def test_merging_sockets_play_a_whole_game_and_hear_that_each_move_is_done(api):
    """If a decision or the end were held back, this would take a quarter of an hour."""
    players = api.seated()
    query = {"after": 0, "merge_seconds": 5}
    with connected(players[0], query) as first, connected(players[1], query) as second:
        sockets, told, sent = (first, second), ([], []), ([], [])

        def catch_up(seat, version):
            while not told[seat] or told[seat][-1]["view"]["version"] < version:
                told[seat].append(heard(sockets[seat]))
            return told[seat][-1]["view"]

        view = players[0].view()
        while view["waiting_for"]:
            seat = view["waiting_for"][0]
            sent[seat].append(send_move(sockets[seat], catch_up(seat, view["version"])["decision"]))
            view = ok(players[0].get("view", wait=30, after=view["version"]))
        for seat, player in enumerate(players):
            assert catch_up(seat, view["version"]) == player.view()
            versions = [event["version"] for update in told[seat] for event in update["events"]]
            assert versions == list(range(1, view["version"] + 1))
            assert [key for update in told[seat] for key in update.get("done", ())] == sent[seat]
            assert len(told[seat]) < sum(map(len, sent))


@pytest.mark.parametrize(("game", "held"), [("masterpiece", True), ("stolen-paintings", False)])
def test_nothing_is_held_back_while_a_timer_of_the_rules_runs(game, held):
    sitting = Sitting.open(game).seat_all()
    table, channel = sitting.table, Channel()
    watcher = Subscriber(table, Caller(), merge_seconds=3600)
    watcher.tell(Broadcast(table, 0))
    channel.subscribers.add(watcher)

    async def is_told():
        watcher.next = asyncio.get_running_loop().create_future()
        channel.publish(sitting.talk(0, "Hello").table)
        return watcher.next.done()

    assert bool(table.clocks.alarms) != held
    assert asyncio.run(is_told()) != held


def test_an_update_is_held_back_from_every_seat_but_the_one_that_is_asked():
    sitting = Sitting.open("masterpiece").seat_all()
    table, channel = sitting.table, Channel()
    seats = [Subscriber(table, Trusted(seat), merge_seconds=3600) for seat in range(3)]
    channel.subscribers.update(seats)

    async def told():
        for subscriber in seats:
            subscriber.tell(Broadcast(table, 0))
            subscriber.next = asyncio.get_running_loop().create_future()
        channel.publish(sitting.play(1).table)
        return [subscriber.viewer for subscriber in seats if subscriber.next.done()]

    assert asyncio.run(told()) == [table.clocks.waiting[0].seat]


@pytest.mark.parametrize("seconds", ["-1", "6", "soon"])
def test_a_time_out_of_range_is_refused_by_name(api, seconds):
    ada = api.seated()[0]
    reply = ada.get("stream", merge_seconds=seconds)
    assert refusal(reply) == (400, "malformed") and "merge_seconds" in reply.json()["detail"]
    with connected(ada, {"merge_seconds": seconds}) as socket:
        assert refused(socket) == (400, "malformed")
