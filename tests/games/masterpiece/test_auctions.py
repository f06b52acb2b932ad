import pytest

from games.masterpiece import events as ev
from games.masterpiece.commands import Bid, ForfeitTurn, Pass, PayPenalty, PickPainting
from games.model import Refused
from games.offers import NumberRange
from tests.games.masterpiece.scene import ANN, BOB, CAT, M, Scene


def bank_auction(cash=10, **options):
    scene = Scene([2], [3, 5], [4], cash=cash, **options)
    scene.land("bank_auction")
    return scene


def test_the_opening_bid_is_at_least_1_000_000():
    scene = bank_auction()

    with pytest.raises(Refused, match=r"at least \$1M"):
        scene.play(Bid(500_000))
    assert scene.play(Bid(M)) == [ev.BidPlaced(ANN, M)]


def test_each_raise_is_at_least_500_000():
    scene = bank_auction()
    scene.play(Bid(2 * M))

    with pytest.raises(Refused, match=r"at least \$2.5M"):
        scene.play(Bid(2 * M))
    assert scene.play(Bid(2_500_000)) == [ev.BidPlaced(BOB, 2_500_000)]


@pytest.mark.parametrize("amount", [1_250_000, 99_000_001])
def test_bids_are_multiples_of_500_000_and_a_ragged_one_costs_no_penalty(amount):
    with pytest.raises(Refused, match=r"multiple of \$0.5M"):
        bank_auction().play(Bid(amount))


def test_the_offers_are_to_pass_or_to_bid_from_the_lowest_bid_up_to_your_cash():
    scene = bank_auction(cash=3.5)

    assert scene.commands == [Pass(), Bid(M)]
    assert scene.offers[1].vary == NumberRange("amount", M, 3_500_000, 500_000)


def test_bidding_goes_round_from_the_seat_on_turn_or_from_its_left_in_a_private_auction():
    bank, private = Scene([2], [3], [4]), Scene([2], [3], [4])
    for scene in (bank, private):
        scene.land("collect")

    assert bank.land("bank_auction")[-1].bidders == (BOB, CAT, ANN)
    assert private.land("private_auction")[-1].bidders == (CAT, ANN)


def test_a_pass_is_final_and_the_high_bidder_wins_unasked_once_all_others_are_out():
    scene = bank_auction()

    scene.play(Pass(), Bid(M), Bid(2 * M))
    assert scene.asked == (BOB, "bid")

    assert scene.play(Pass())[1] == ev.AuctionWon(CAT, "p04", None, 2 * M)


def test_a_seat_that_cannot_afford_the_lowest_bid_passes_without_being_asked():
    scene = bank_auction(cash=[10, 2, 2.5])

    assert scene.play(Bid(2 * M))[1:] == [ev.AuctionLeft(BOB, short_of_cash=True)]
    assert scene.asked == (CAT, "bid")


def test_with_no_bid_a_bank_painting_leaves_the_game_and_no_value_card_is_drawn():
    scene = bank_auction()

    assert ev.AuctionFailed("p04", None) in scene.play(Pass(), Pass(), Pass())

    view = scene.view(ANN)
    assert [(painting.id, painting.cards) for painting in view.gone] == [("p04", 0)]
    assert (view.paintings_left, view.value_cards_left) == (19, 20)


def test_with_no_bid_a_private_painting_stays_with_its_owner():
    scene = Scene([2], [], [])
    scene.land("private_auction")

    assert ev.AuctionFailed("p00", ANN) in scene.play(Pass(), Pass())
    assert scene.hand(ANN) == ["p00"]


def test_the_view_shows_the_lot_and_each_seats_latest_bid():
    scene = bank_auction()

    scene.play(Bid(M), Pass(), Bid(3 * M))

    lot = scene.view(BOB).auction
    assert (lot.painting.title, lot.seller, lot.bidders) == ("Study 4", None, [ANN, CAT])
    assert (lot.bids, lot.high_bidder, lot.high_bid) == ([M, None, 3 * M], CAT, 3 * M)
    assert lot.lowest_bid == 3_500_000


def test_a_bid_beyond_your_cash_is_void_and_the_bidder_chooses_the_penalty():
    scene = bank_auction()

    assert scene.play(Bid(10_500_000)) == [ev.BidVoided(ANN, 10_500_000)]
    assert scene.asked == (ANN, "penalty")
    assert scene.commands == [PayPenalty(), ForfeitTurn()]
    assert scene.view(BOB).auction.high_bid is None


def test_the_penalty_is_1_000_000_paid_to_the_bank_and_the_bidder_is_out():
    scene = bank_auction(cash=[1, 10, 10])

    scene.play(Bid(2 * M), PayPenalty())

    assert scene.cash == [0, 10, 10]
    assert scene.view(BOB).auction.bidders == [BOB, CAT]


def overbid_and_forfeit(scene):
    """In an auction that is open, Bob overbids and gives up a turn, and the others pass."""
    while scene.state.auction:
        scene.play(*([Bid(99 * M), ForfeitTurn()] if scene.asked[0] == BOB else [Pass()]))


def test_or_the_penalty_is_the_next_turn():
    scene = bank_auction()

    overbid_and_forfeit(scene)

    assert scene.events[-2:] == [ev.TurnMissed(BOB), ev.TurnBegan(CAT)]
    assert scene.cash == [10, 10, 10]
    scene.land("collect")
    assert scene.land("collect")[-1] == ev.TurnBegan(BOB)


def test_a_seat_that_forfeits_still_picks_and_bids_in_others_turns_and_forfeits_add_up():
    scene = Scene([2, 5], [3], [4])
    scene.land("collect")
    scene.land("bank_auction")
    overbid_and_forfeit(scene)
    scene.land("collect")

    scene.land("private_auction")
    assert scene.asked == (BOB, "private_auction")
    scene.play(PickPainting("p00"))
    overbid_and_forfeit(scene)
    scene.land("collect")
    scene.land("collect")

    assert scene.events.count(ev.TurnMissed(BOB)) == 2
    assert scene.view(ANN).players[BOB].forfeits == 0


def test_where_overbids_are_refused_one_is_just_an_illegal_move():
    with pytest.raises(Refused, match=r"no more than your \$10M") as refusal:
        bank_auction(overbid="refuse").play(Bid(11 * M))

    assert refusal.value.code == "illegal_move"


def test_a_bid_too_big_for_every_json_reader_is_refused_and_never_stored():
    with pytest.raises(Refused, match="no more than"):
        bank_auction().play(Bid(10**30))
