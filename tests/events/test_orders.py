"""Standing orders, through the handlers and the due set, on a clock of the test's own."""

import json
from dataclasses import replace

import pytest

from events import orders as order_book
from events.commands import (
    AbortTable,
    FollowOrders,
    LeaveOrders,
    LeaveSeat,
    MakeMove,
    SetAutopilot,
)
from events.due import due_work
from events.handlers import handle
from events.handlers.context import Context, Limits
from events.ordered_moves import Orders, orders_of
from events.principal import WORKER, Trusted
from events.table import Table
from games.masterpiece.commands import Bid, Pass
from games.model import Refused
from games.offers import NumberRange, Offer, PickList, only_answer
from games.stolen_paintings.commands import Mark
from projections.record_file import read_record
from projections.verify import verify
from tests.records.sitting import PERSON, Sitting

M = 1_000_000


def high_stakes(seats=2, **terms):
    options = {"edition": "high-stakes"}
    return Sitting.open("masterpiece", [PERSON] * seats, options=options, **terms).seat_all()


def at_an_auction(**terms):
    """Nobody has bid. Gives the sitting, the seat that is asked, and the other."""

    def opened(table):
        auction = table.state.auction
        return auction and len(auction.bidders) == 2 and auction.high_bidder is None

    sitting = high_stakes(**terms).play(until=opened)
    return sitting, *sitting.table.state.auction.bidders


def due(sitting):
    return {(work.kind, work.seat) for work in due_work(sitting.table)}


def follow(sitting):
    """Carry out the orders until a person must decide."""
    while seats := [seat for kind, seat in due(sitting) if kind == "order"]:
        sitting.do(WORKER, FollowOrders(seats[0]))
    return sitting


def ordered(sitting):
    return [(one.seat, one.command) for one in sitting.table.commits if one.by == "order"]


def by_hand(sitting, seat, command):
    return sitting.do(seat, MakeMove(sitting.table.clocks.ask(seat).id, command))


def test_two_limits_bid_in_the_least_steps_and_lapse_with_their_auction():
    sitting, first, second = at_an_auction()
    sitting.do(second, LeaveOrders(limit=2_200_000))
    assert due(sitting) == {("clock", first)}

    follow(sitting.do(first, LeaveOrders(limit=2 * M)))

    assert ordered(sitting) == [
        (first, Bid(M)),
        (second, Bid(1_500_000)),
        (first, Bid(2 * M)),
        (second, Pass()),
    ]
    sitting.play(until=lambda table: table.state.auction)
    assert [orders_of(sitting.table, seat).limit for seat in (first, second)] == [None, None]
    assert [kind for kind, _ in due(sitting)] == ["clock"]


def test_a_limit_beyond_the_cash_never_overbids():
    sitting, *seats = at_an_auction()
    cash = [player.cash for player in sitting.table.state.players]
    for seat in seats:
        sitting.do(seat, LeaveOrders(limit=10**12))

    follow(sitting)

    assert len(ordered(sitting)) > 20 and sitting.table.state.auction is None
    assert all(bid.amount <= cash[seat] for seat, bid in ordered(sitting))


def test_a_field_left_out_stays_and_none_clears_it():
    sitting, _, seat = at_an_auction()
    steps = [
        (LeaveOrders(limit=M), Orders(False, M)),
        (LeaveOrders(forced=True), Orders(True, M)),
        (LeaveOrders(limit=None), Orders(True, None)),
        (LeaveOrders(forced=None, limit=0), Orders(False, 0)),
    ]
    for command, standing in steps:
        assert orders_of(sitting.do(seat, command).table, seat) == standing
    assert handle(sitting.table, Trusted(seat), LeaveOrders(forced=False), Context(0)) is None


def test_forced_answers_only_where_there_is_no_choice_and_no_clock_rings_meanwhile():
    sitting = high_stakes(decision_seconds=60)
    for seat in (0, 1):
        sitting.do(seat, LeaveOrders(forced=True))
    assert [kind for kind, _ in due(sitting)] == ["order"]

    while not follow(sitting).table.over:
        table, ask = sitting.table, sitting.table.clocks.waiting[0]
        assert len(table.game.offers(table.state, ask.seat)) > 1
        sitting.move()

    kinds = {type(command).__name__ for _, command in ordered(sitting)}
    assert "Roll" in kinds and not kinds & {"Bid", "Pass"}


@pytest.mark.parametrize(
    ("vary", "forced"),
    [
        (None, True),
        (NumberRange("n", 5, 5, 1), True),
        (NumberRange("n", 5, 6, 1), False),
        (PickList("marks", [1], 1, 3, [], ["a"]), True),
        (PickList("marks", [1, 2], 1, 1, [1], ["a", "b"]), True),
        (PickList("marks", [1], 0, 1, [], ["a"]), False),
        (PickList("marks", [1, 2], 1, 1, [], ["a", "b"]), False),
        (PickList("marks", [1, 2], 2, 2, [1, 2], ["a", "b"]), False),  # Two orders.
    ],
)
def test_one_offer_is_no_choice_only_if_it_cannot_be_varied(vary, forced):
    assert only_answer([Offer("It", Mark([1]), vary)]) == (Mark([1]) if forced else None)


@pytest.mark.parametrize("study", ["together", "own_time"])
def test_no_order_answers_a_decision_whose_point_is_to_look(study):
    sitting = Sitting.open("stolen-paintings", options={"study": study}).seat_all()
    for seat in range(3):
        sitting.do(seat, LeaveOrders(forced=True))

    sitting.play(until=lambda table: any(kind == "order" for kind, _ in due(sitting)))

    assert sitting.table.status == "finished"


def test_orders_rest_while_ai_holds_the_seat_and_do_not_take_it_back():
    sitting, seat, _ = at_an_auction()
    sitting.do(seat, SetAutopilot("easy")).do(seat, LeaveOrders(True, 5 * M))

    assert due(sitting) == {("ai", seat)}
    assert handle(sitting.table, WORKER, FollowOrders(seat), Context(sitting.now)) is None

    assert due(sitting.do(seat, SetAutopilot(None))) == {("order", seat)}


def test_an_order_s_move_neither_ends_a_call_to_abort_nor_makes_up_for_a_timeout():
    sitting = high_stakes(decision_seconds=60)
    seat = sitting.table.clocks.waiting[0].seat
    sitting.ring("clock", seat).move().do(seat, LeaveOrders(forced=True))
    sitting.do(seat, AbortTable()).do(1 - seat, LeaveOrders(forced=True))
    table = sitting.table
    while ("order", seat) not in due(sitting):  # With no move of its own.
        asked = table.clocks.waiting[0].seat
        if ("order", asked) in due(sitting):
            sitting.do(WORKER, FollowOrders(asked))
        else:
            (sitting.ring("clock", seat) if asked == seat else sitting).move()
    if seat not in table.seating.abort_calls:
        sitting.do(seat, AbortTable())

    sitting.do(WORKER, FollowOrders(seat))

    assert table.seating.abort_calls == {seat} and seat in table.clocks.missed


def test_a_seat_with_orders_is_still_abandoned_at_its_first_real_decision():
    sitting = high_stakes()
    for seat in (0, 1):
        sitting.do(seat, LeaveOrders(forced=True))
    seat = follow(sitting).table.clocks.waiting[0].seat

    sitting.ring("clock", seat)

    assert sitting.table.head.events[0].reason == "abandoned"


def test_new_orders_count_as_chatter_but_can_always_be_withdrawn():
    sitting, _, seat = at_an_auction()
    sitting.do(seat, LeaveOrders(True, M)).do(seat, LeaveOrders(limit=M))

    def leave(**orders):
        context = Context(sitting.now, Limits(max_chatter=2))
        return handle(sitting.table, Trusted(seat), LeaveOrders(**orders), context).seal()

    leave(limit=None)
    leave(forced=False)
    for orders in ({"limit": M}, {"forced": True}):
        with pytest.raises(Refused, match="has used its 2"):
            leave(**orders)


def test_orders_stop_in_a_game_whose_forced_moves_never_end():
    sitting = high_stakes()
    table = sitting.table
    rolled = sitting.move().table.game_events
    roll = next(event for event in rolled if type(event).__name__ == "DieRolled")
    questions = table.game.decisions(table.state)
    endless = replace(
        table.game,
        decide=lambda *_: [roll],
        advance=lambda *_: (),
        offers=lambda *_: [Offer("Again", Pass())],
        decisions=lambda _: questions,
    )
    table.game, seat = endless, table.clocks.waiting[0].seat

    follow(sitting.do(seat, LeaveOrders(forced=True)))

    assert len(ordered(sitting)) == order_book.MOST_IN_A_ROW and due(sitting) == {("clock", seat)}
    assert due(by_hand(sitting, seat, Pass())) == {("order", seat)}


def test_orders_pass_neither_to_a_seat_s_next_holder_nor_to_a_fork():
    sitting = Sitting.open("masterpiece").join("Early").do(0, LeaveOrders(forced=True))
    assert not orders_of(sitting.do(0, LeaveSeat(0)).table, 0).forced

    sitting, seat, _ = at_an_auction()
    at = sitting.do(seat, LeaveOrders(True, M)).table.version
    assert due(sitting.abort().fork(at).seat_all()) == {("clock", seat)}


def finished_with_orders():
    sitting, first, second = at_an_auction()
    sitting.do(second, LeaveOrders(limit=4 * M)).do(second, LeaveOrders(forced=True))
    follow(sitting.do(first, LeaveOrders(limit=3 * M)))
    while not follow(sitting).table.over:
        sitting.move()
    return sitting


def test_a_record_with_orders_verifies_and_its_log_folds_to_the_same_orders():
    sitting = finished_with_orders()

    verify(read_record(json.dumps(sitting.record()).encode()))

    again = Table.fold("", sitting.table.commits)
    assert again.orders.by_seat == sitting.table.orders.by_seat != {}


@pytest.mark.parametrize(
    "change", [{"limit": M}, {"limit": -1}, {"forced": False}, {"auction": 99}]
)
def test_a_record_whose_orders_would_not_have_made_its_moves_is_refused(change):
    record = finished_with_orders().record()
    events = (event for commit in record["commits"] for event in commit["events"])
    next(event for event in events if event.get("forced") and "limit" in event).update(change)

    with pytest.raises(Refused) as refused:
        verify(read_record(json.dumps(record).encode()))

    assert refused.value.code == "bad_record"
