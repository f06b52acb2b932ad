import pytest

from games.masterpiece import GAME
from games.masterpiece import events as ev
from games.masterpiece.commands import (
    Bid,
    BuyFromBank,
    BuyFromPlayer,
    CollectCash,
    DrawValueCard,
    Pass,
    PickPainting,
    SellToBank,
)
from games.model import Refused
from tests.games.masterpiece.scene import ANN, BOB, CAT, M, Scene


def test_a_bank_auctions_winner_pays_the_bank_and_draws_a_value_card_for_the_top_painting():
    scene = Scene([], [], [])
    top = scene.state.top
    scene.next_card(7)

    assert scene.land("bank_auction")[-1] == ev.AuctionOpened(top, None, (ANN, BOB, CAT))
    scene.play(Pass(), Bid(2 * M), Pass())

    assert scene.cash == [10, 8, 10]
    assert scene.hand(BOB) == [top]
    assert scene.values(BOB, seen_by=BOB) == [7]


def test_in_a_private_auction_the_seat_to_your_left_picks_a_painting_not_knowing_its_value():
    scene = Scene([2, 7], [], [])

    scene.land("private_auction")

    assert scene.asked == (BOB, "private_auction")
    assert scene.commands == [PickPainting("p00"), PickPainting("p01")]
    assert scene.values(ANN, seen_by=BOB) == [None, None]


def test_all_but_the_seller_bid_and_the_winner_pays_the_seller_and_takes_it_with_its_card():
    scene = Scene([2, 7], [], [])
    scene.land("private_auction")

    assert scene.play(PickPainting("p01")) == [ev.AuctionOpened("p01", ANN, (BOB, CAT))]
    scene.play(Pass(), Bid(3 * M))

    assert scene.cash == [13, 10, 7]
    assert (scene.hand(ANN), scene.hand(CAT)) == (["p00"], ["p01"])
    assert scene.values(CAT, seen_by=CAT) == [7]


def test_buy_from_bank_sells_the_top_painting_alone_for_1_000_000_and_the_offer_says_so():
    scene = Scene([], [])
    top = scene.state.top
    scene.land("buy_from_bank")

    assert scene.offers[1].label == "Buy it for $1M, with no value card"
    scene.play(BuyFromBank())

    [painting] = scene.view(BOB).players[ANN].paintings
    assert (painting.id, painting.cards, painting.value) == (top, 0, 0)
    assert scene.cash == [9, 10]


def test_declining_the_banks_painting_starts_a_bank_auction_for_it():
    scene = Scene([], [])
    scene.land("buy_from_bank")

    assert scene.play(Pass()) == [
        ev.PaintingDeclined(ANN, "p00", short_of_cash=False),
        ev.AuctionOpened("p00", None, (ANN, BOB)),
    ]


def test_too_little_cash_counts_as_declining():
    scene = Scene([], [], cash=[0.5, 10])

    assert ev.PaintingDeclined(ANN, "p00", short_of_cash=True) in scene.land("buy_from_bank")
    assert scene.asked == (BOB, "bid")


@pytest.mark.parametrize(("card", "paid"), [(6.5, 6.5), (0, 0), (None, 0)])
def test_sell_to_bank_pays_the_value_and_nothing_for_a_forgery_or_unvalued_painting(card, paid):
    scene = Scene([card, 2], [])
    scene.land("sell_to_bank")

    scene.play(SellToBank("p00"))

    assert scene.cash == [10 + paid, 10]
    assert scene.hand(ANN) == ["p01"]
    assert scene.asked == (BOB, "roll")


def test_nobody_has_to_sell_to_the_bank():
    scene = Scene([5], [])
    scene.land("sell_to_bank")

    assert scene.play(Pass()) == [ev.TurnPassed(ANN, "sell_to_bank"), ev.TurnBegan(BOB)]


@pytest.mark.parametrize("space", ["sell_to_bank", "forced_sale"])
def test_paintings_sold_to_the_bank_leave_the_game_with_their_cards(space):
    scene = Scene([5, 2], [])
    scene.land(space)

    scene.play(SellToBank("p00"))

    view = scene.view(BOB)
    assert [(painting.id, painting.cards) for painting in view.gone] == [("p00", 1)]
    assert view.paintings_left == view.value_cards_left == 22


def test_collect_pays_3_000_000():
    scene = Scene([None], [])
    scene.land("collect")

    scene.play(CollectCash())

    assert scene.cash == [13, 10]


def test_or_collect_draws_a_value_card_for_an_unvalued_painting_named_beforehand():
    scene = Scene([2, None, None], [])
    scene.next_card(6)
    scene.land("collect")

    assert scene.commands == [CollectCash(), DrawValueCard("p01"), DrawValueCard("p02")]
    with pytest.raises(Refused, match="no value card yet"):
        scene.play(DrawValueCard("p00"))
    scene.play(DrawValueCard("p02"))

    assert scene.values(ANN, seen_by=ANN) == [2, 0, 6]
    assert scene.cash == [10, 10]


def test_buy_from_player_takes_any_painting_with_its_card_unseen_for_3_500_000_and_no_refusal():
    scene = Scene([1], [2], [10, None], cash=3.5)
    scene.land("buy_from_player")

    assert scene.commands == [Pass(), *map(BuyFromPlayer, ["p01", "p02", "p03"])]
    assert scene.values(CAT, seen_by=ANN) == [None, 0]
    scene.play(BuyFromPlayer("p02"))

    assert scene.cash == [0, 3.5, 7]
    assert scene.values(ANN, seen_by=ANN) == [1, 10]
    assert scene.asked == (BOB, "roll")


def test_inherit_gives_the_top_painting_and_a_value_card_free():
    scene = Scene([], [])
    top = scene.state.top
    scene.next_card(4.5)

    scene.land("inherit")

    assert (scene.hand(ANN), scene.values(ANN, seen_by=ANN)) == ([top], [4.5])
    assert scene.cash == [10, 10]
    assert scene.state.top not in (top, None)


@pytest.mark.parametrize("painting", ["p00", "p01", "p02"])
def test_a_forced_sale_must_sell_a_painting_of_your_choice_for_3_500_000(painting):
    scene = Scene([10, 0, None], [])
    scene.land("forced_sale")

    with pytest.raises(Refused, match="Answer this decision with sell_to_bank"):
        scene.play(Pass())
    scene.play(SellToBank(painting))

    assert scene.cash == [13.5, 10]
    assert painting not in scene.hand(ANN)


def test_the_cautious_forced_sale_is_of_the_least_valuable_painting():
    scene = Scene([10, 2, 5], [])
    scene.land("forced_sale")

    assert scene.commands[0] == SellToBank("p01")


@pytest.mark.parametrize(
    ("space", "event"),
    [
        ("collect", ev.CashCollected(ANN, 3 * M)),
        ("forced_sale", ev.PaintingSold(ANN, "p00", 3_500_000, forced=True)),
        ("private_auction", ev.AuctionOpened("p00", ANN, (BOB,))),
    ],
)
def test_a_space_that_leaves_no_choice_resolves_itself(space, event):
    assert Scene([5], []).land(space)[1] == event


@pytest.mark.parametrize(
    ("space", "rival", "reason"),
    [
        ("private_auction", [2], "no_painting"),
        ("sell_to_bank", [2], "no_painting"),
        ("forced_sale", [2], "no_painting"),
        ("buy_from_player", [], "no_rival_painting"),
        ("buy_from_player", [2], "short_of_cash"),
    ],
)
def test_a_space_with_nothing_to_act_on_does_nothing_and_an_event_says_why(space, rival, reason):
    assert Scene([], rival, cash=3).land(space)[1:] == [
        ev.TurnWasted(ANN, reason),
        ev.TurnBegan(BOB),
    ]


@pytest.mark.parametrize("space", ["bank_auction", "buy_from_bank", "inherit"])
def test_the_banks_spaces_do_nothing_once_it_is_empty(space):
    scene = Scene([None], [], bank=1)
    scene.land("inherit")

    assert scene.land(space)[1] == ev.TurnWasted(BOB, "bank_empty")


def test_there_is_no_borrowing_no_gift_and_no_private_deal():
    """Between seats, cash and paintings move only through the two spaces that say so."""
    scene = Scene([2], [3], cash=[3, 10])

    for command in [BuyFromPlayer("p01"), SellToBank("p00"), Bid(M), CollectCash()]:
        with pytest.raises(Refused, match="Answer this decision with roll"):
            scene.play(command)
    scene.land("buy_from_player")

    assert GAME.offers(scene.state, ANN) == []
    assert (scene.cash, scene.hand(ANN)) == ([3, 10], ["p00"])


def test_in_high_stakes_buy_from_bank_costs_the_spaces_price_and_comes_with_a_value_card():
    scene = Scene([], [], edition="high-stakes")
    scene.next_card(6)
    scene.land(17)

    scene.play(BuyFromBank())

    assert (scene.cash, scene.values(ANN, seen_by=ANN)) == ([7.5, 10], [6])


@pytest.mark.parametrize(("cards", "drawn", "value"), [((2, 3), 4, 9), ((7,), 0, 0), ((0,), 10, 0)])
def test_in_high_stakes_cards_add_up_and_one_forgery_spoils_the_painting(cards, drawn, value):
    scene = Scene([cards], [], edition="high-stakes")
    scene.next_card(drawn)
    scene.land("collect")

    scene.play(DrawValueCard("p00"))

    assert scene.values(ANN, seen_by=ANN) == [value]


def test_in_high_stakes_collect_offers_a_card_only_while_more_cards_than_paintings_remain():
    stack = (1, 1, 1, 1.5, 1.5, 1.5, 2, 2, 2, 2, 2.5, 2.5, 2.5, 2.5, 3, 3, 3, 3)
    scene = Scene([stack], [4], edition="high-stakes")
    scene.land("collect")
    assert (scene.view(ANN).value_cards_left, scene.view(ANN).paintings_left) == (23, 22)

    scene.play(DrawValueCard("p00"))

    assert scene.land("collect")[1] == ev.CashCollected(BOB, 3 * M)
