from games.masterpiece import GAME
from games.masterpiece.commands import Bid, BuyFromPlayer, DrawValueCard, Pass, SellToBank
from games.model import ALL_SEEING, SPECTATOR
from tests.games.masterpiece.scene import ANN, BOB, CAT, NAMES, M, Scene


def test_a_paintings_value_is_known_to_its_owner_alone():
    scene = Scene([7, 0], [])

    assert scene.values(ANN, seen_by=ANN) == scene.values(ANN, seen_by=ALL_SEEING) == [7, 0]
    assert scene.values(ANN, seen_by=BOB) == scene.values(ANN, seen_by=SPECTATOR) == [None, None]
    assert "Ann draws a value card for Study 1: a forgery." in scene.texts(ANN)
    assert "Ann draws a value card for Study 1." in scene.texts(BOB)


def test_a_former_owners_view_drops_the_value_and_their_feed_keeps_what_they_saw():
    scene = Scene([], [7], [])
    scene.land("buy_from_player")

    scene.play(BuyFromPlayer("p00"))

    assert scene.values(ANN, seen_by=BOB) == [None]
    assert "Bob draws a value card for Study 0: $7M." in scene.texts(BOB)
    assert "Ann looks at the value of Study 0: $7M." in scene.texts(ANN)
    assert "Ann looks at the value of Study 0." in scene.texts(CAT)


def test_a_former_owner_does_not_see_a_card_that_is_added_later():
    scene = Scene([], [7], edition="high-stakes")
    scene.land("buy_from_player")
    scene.play(BuyFromPlayer("p00"))
    scene.land("collect")
    scene.next_card(2)

    scene.land("collect")
    scene.play(DrawValueCard("p00"))

    drawn = "Ann draws a value card for Study 0"
    assert scene.texts(ANN)[-2] == f"{drawn}: $2M. It is now worth $9M."
    assert scene.texts(BOB)[-2] == f"{drawn}."


def test_all_learn_the_value_of_a_painting_sold_on_sell_to_bank():
    scene = Scene([7], [])
    scene.land("sell_to_bank")

    scene.play(SellToBank("p00"))

    assert scene.view(SPECTATOR).gone[0].value == 7 * M


def test_a_forced_sale_and_the_deck_tell_nobody_a_value():
    scene = Scene([7], [])

    scene.land("forced_sale")

    for viewer in (ANN, BOB, SPECTATOR):
        assert (scene.view(viewer).gone[0].value, scene.view(viewer).undrawn) == (None, None)
    assert scene.view(ALL_SEEING).gone[0].value == 7 * M


def test_a_seller_can_bluff_since_a_forgery_on_auction_looks_like_a_masterpiece():
    fake, real = Scene([0], [], []), Scene([10], [], [])

    for scene in (fake, real):
        scene.land("private_auction")
        scene.play(Bid(M))

    assert fake.shown() == real.shown()
    assert fake.view(ANN).auction.painting.value != real.view(ANN).auction.painting.value


def test_the_terminal_shows_the_position_as_the_seat_may_know_it():
    scene = Scene([2, None], [7], [0], cash=[4, 5, 6])
    scene.land("bank_auction")
    scene.play(Pass(), Bid(M))

    lines = GAME.depict(scene.view(CAT), NAMES, CAT)

    assert lines[0] == "Bank: 20 paintings, 21 value cards. On top: Study 4."
    assert lines[-12:] == [
        "> Ann: $4M, on 3 (Bank Auction)",
        "    Study 0: value hidden",
        "    Study 1: unvalued",
        "  Bob: $5M, on 0 (Private Auction)",
        "    Study 2: value hidden",
        "  Cat (you): $6M, on 0 (Private Auction)",
        "    Study 3: forgery",
        "Ahead of you: Buy from Bank, Collect, Bank Auction, Private Auction, Buy from",
        "      Bank, Sell to Bank",
        "On auction from the bank: Study 4 (a value card comes with it)",
        "High bid: $1M by Bob",
        "Still in: Cat, Bob",
    ]
