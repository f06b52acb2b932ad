"""The tally of value cards, the scoresheet, missing actions and the reasons for hints."""

import pytest

from games.chance import Chance
from games.masterpiece import GAME
from games.masterpiece.commands import Bid, BuyFromPlayer, DrawValueCard, SellToBank
from games.model import ALL_SEEING, SPECTATOR, Cast
from tests.games.masterpiece.scene import ANN, BOB, CAT, NAMES, M, Scene

CAST = Cast(NAMES, {})


def seen(scene, viewer):
    return [card / M for card in scene.view(viewer).seen_cards]


def test_the_tally_holds_my_own_cards_and_the_mean_of_the_rest():
    scene = Scene([10, 0, None], [7])

    assert [seen(scene, viewer) for viewer in (ANN, BOB, SPECTATOR)] == [[0, 10], [7], []]
    assert seen(scene, ALL_SEEING) == [0, 7, 10]
    assert scene.view(ANN).unseen_mean == 84.5 * M // 22
    assert scene.view(SPECTATOR).unseen_mean == 94.5 * M / 24


def test_the_tally_remembers_a_forced_sale_for_the_seller_alone():
    scene = Scene([0], [7])

    scene.land("forced_sale")

    assert [seen(scene, viewer) for viewer in (ANN, BOB)] == [[0], [7]]


def test_a_sale_at_its_value_shows_a_lone_card_to_all_and_counts_it_once():
    scene = Scene([7], [(2, 3)], edition="high-stakes")
    for painting in ("p00", "p01"):
        scene.land("sell_to_bank")
        scene.play(SellToBank(painting))

    assert [seen(scene, viewer) for viewer in (ANN, BOB, SPECTATOR)] == [[7], [2, 3, 7], [7]]


def test_a_former_owner_s_tally_lacks_a_card_that_is_added_later():
    scene = Scene([], [7], [], edition="high-stakes")
    scene.land("buy_from_player")
    scene.play(BuyFromPlayer("p00"))
    for _ in range(3):
        scene.land("collect")
    scene.next_card(2)

    scene.play(DrawValueCard("p00"))

    assert [seen(scene, viewer) for viewer in (ANN, BOB, CAT)] == [[2, 7], [7], []]


def test_the_scoresheet_has_a_line_for_each_painting_and_says_why_one_scores_nothing():
    scene = Scene([7, 0, None, (2, 3), (0, 4)], [10], cash=1.5, edition="high-stakes")

    sheet = GAME.scoresheet(scene.state, ANN, CAST)

    assert sheet.total == 13.5 * M
    assert [(line.name, line.points / M) for line in sheet.lines] == [
        ("Cash", 1.5),
        ("Paintings", 12),
    ]
    assert [(item.name, item.points / M, item.note) for item in sheet.lines[1].items] == [
        ("Study 0", 7, None),
        ("Study 1", 0, "A forgery"),
        ("Study 2", 0, "No value card, so it scores nothing"),
        ("Study 3", 5, "$2M + $3M"),
        ("Study 4", 0, "A forgery, which spoils its other cards"),
    ]


@pytest.mark.parametrize(
    ("hand", "cash", "space", "names"),
    [
        ([1], 1, "bank_auction", ["Bid more"]),
        ([1], 1.5, "bank_auction", []),
        ([1, None], 1, "collect", ["Draw a second card"]),
        ([None], 1, "collect", []),
        ([1, 2], 1, "forced_sale", ["Sell nothing"]),
        ([1, 2], 1, "private_auction", ["Pick nothing"]),
        ([1, 2], 1, "sell_to_bank", []),
    ],
)
def test_an_action_is_called_missing_only_where_it_is(hand, cash, space, names):
    scene = Scene(hand, [], cash=cash)

    scene.land(space)

    assert [one.name for one in GAME.missing(scene.state, scene.asked[0])] == names


def hint(scene):
    sight, feed = scene.shown()
    command = GAME.bot(sight, feed, "normal", Chance("hint"))
    return type(command).__name__, GAME.reason(sight, feed, command, CAST)


@pytest.mark.parametrize(
    ("high_bid", "cash", "move", "words"),
    [
        (1, 10, "Bid", "about $3.9M, so $1.5M is a good price"),
        (3.5, 10, "Bid", "about $3.9M, so $4M is a fair price"),
        (4, 10, "Pass", "about $3.9M, less than the $4.5M"),
        (3, 5, "Pass", "you would have $1.5M left"),
    ],
)
def test_a_hint_in_an_auction_names_what_decided_it(high_bid, cash, move, words):
    scene = Scene([], [], cash=[10, cash])
    scene.land("bank_auction")
    scene.play(Bid(round(high_bid * M)))

    chosen, reason = hint(scene)

    assert chosen == move and words in reason


@pytest.mark.parametrize(
    ("hands", "edition", "space", "move", "words"),
    [
        ([[], []], "standard", "buy_from_bank", "Pass", "scores nothing yet"),
        ([[], []], "high-stakes", 17, "BuyFromBank", "above its price of $2.5M"),
        ([[], []], "high-stakes", 1, "Pass", "a bargain only up to about $3.1M"),
        ([[0], [7]], "standard", "buy_from_player", "BuyFromPlayer", "$4.1M on average, more"),
        ([[10, 7.5, 7], [1]], "standard", "buy_from_player", "Pass", "$3.3M on average, no more"),
        ([[], [None]], "standard", "buy_from_player", "Pass", "No painting of your rivals"),
        (
            [[None], []],
            "standard",
            "collect",
            "DrawValueCard",
            "$3.9M on average, more than the $3M",
        ),
        ([[0], []], "high-stakes", "collect", "CollectCash", "wasted on a forgery"),
        ([[7, 0], []], "standard", "sell_to_bank", "SellToBank", "full value"),
        ([[0], []], "standard", "sell_to_bank", "Pass", "would pay nothing"),
        ([[7, 1], []], "standard", "forced_sale", "SellToBank", "At $1M it is your least"),
        ([[7, 1], []], "standard", "private_auction", "PickPainting", "any will do"),
        ([[None, 1], []], "standard", "private_auction", "PickPainting", "None has more"),
        ([[None], []], "standard", "private_auction", "Pass", "It has no value card"),
    ],
)
def test_a_hint_s_reason_agrees_with_its_move(hands, edition, space, move, words):
    scene = Scene(*hands, edition=edition)
    scene.land(space)

    chosen, reason = hint(scene)

    assert chosen == move and words in reason


def test_a_hint_says_so_when_its_average_is_not_the_tally_s():
    scene = Scene([10], [])
    scene.land("forced_sale")
    scene.land("bank_auction")
    assert "forgets" not in hint(scene)[1]

    scene.play(Bid(M))

    assert "about $3.9M" in hint(scene)[1] and "forgets sold paintings" in hint(scene)[1]
