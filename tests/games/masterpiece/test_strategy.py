"""How `hard` thinks."""

from statistics import fmean

import pytest

from games.chance import Chance
from games.masterpiece import GAME
from games.masterpiece.commands import (
    Bid,
    BuyFromPlayer,
    CollectCash,
    DrawValueCard,
    Pass,
    PickPainting,
    SellToBank,
)
from games.masterpiece.pieces import MasterpieceOptions
from games.masterpiece.strategy import beliefs, inputs
from games.masterpiece.strategy.habits import Habits
from games.masterpiece.strategy.outlook import lead
from games.masterpiece.strategy.weights import WEIGHTS
from games.masterpiece.worlds import Worlds
from games.match import Match, bot_player, random_player
from tests.games.masterpiece.scene import ANN, BOB, DECK, M, Scene


def move(scene):
    return GAME.bot(*scene.shown(), "hard", Chance("bot"))


def position(scene, seat):
    return beliefs.position(scene.view(seat), scene.feed(seat), seat)


def habits(scene, seat):
    return Habits(scene.feed(seat), position(scene, seat))


@pytest.mark.parametrize("cash", [1.5, 2])
def test_it_jumps_to_a_rival_s_cash_which_ends_the_auction(cash):
    scene = Scene([3], [3], cash=[12, cash])
    scene.land("bank_auction")

    scene.play(move(scene))

    assert scene.cash[ANN] == 12 - cash
    assert len(scene.hand(ANN)) == 2


def test_it_bids_the_least_when_nobody_else_may():
    scene = Scene([4], [3])
    scene.land("private_auction")

    assert move(scene) == Bid(M)


def test_it_lets_a_rival_overpay_by_any_sum():
    scene = Scene([4], [3], cash=500)
    scene.land("bank_auction")
    scene.play(Bid(400 * M))

    assert move(scene) == Pass()
    scene.play(Pass())
    scene.land("bank_auction")
    assert isinstance(move(scene), Bid)


def test_ready_cash_is_worth_more_than_its_face_to_a_seat_that_is_short_of_it():
    def worth_of_three_million(cash):
        now = position(Scene([3], [3], cash=[cash, 4]), ANN)
        return lead(now.paid(None, ANN, 6)) - lead(now)

    assert worth_of_three_million(1.5) > 4.5 > 3.5 > worth_of_three_million(30)


@pytest.mark.parametrize(
    ("own", "answer"),
    [([0, 0, 1, 1.5], CollectCash()), ([10, 7.5, 7, 6.5, 6], DrawValueCard("p00"))],
)
def test_it_hastens_the_end_with_a_fine_hand_and_puts_it_off_with_a_poor_one(own, answer):
    """An unvalued painting means three more rounds of forced sales and private auctions."""
    scene = Scene([None, *own], [], cash=[30, 0.5], bank=1)
    scene.land("collect")

    assert move(scene) == answer


def test_it_keeps_a_poor_painting_for_the_forced_sale_ahead_and_cashes_a_fine_one():
    def sells(value):
        scene = Scene([value], [3], cash=20)
        scene.land(21)
        return move(scene)

    assert sells(1) == Pass()
    assert sells(7) == SellToBank("p00")


def test_with_the_bank_empty_and_every_painting_valued_a_lead_is_plain_arithmetic():
    now = position(Scene([7, 2], [], cash=[3, 5], bank=1), ANN)

    assert lead(now.given("", None)) == pytest.approx(7)


@pytest.mark.parametrize(
    ("space", "command"),
    [("sell_to_bank", SellToBank("p00")), ("sell_to_bank", Pass()), ("forced_sale", None)],
)
def test_its_odds_of_a_kept_painting_agree_with_sampled_worlds(space, command):
    scene = Scene([2, 5], [])
    scene.land(space)
    scene.play(command or SellToBank("p00"))
    chance = Chance("worlds")
    worlds = Worlds(scene.view(BOB), scene.feed(BOB), chance)

    sampled = fmean(worlds.sample(chance).values["p01"] for _ in range(1500)) / M

    assert abs(sampled - 4) > 0.5
    assert position(scene, BOB).held["p01"].value.mean == pytest.approx(sampled, abs=0.25)


def test_it_does_not_buy_what_a_rival_would_not_sell():
    scene = Scene([1], [], cash=20)
    scene.land("sell_to_bank")
    scene.play(Pass())
    scene.land("buy_from_player")

    assert BuyFromPlayer("p00") in scene.commands
    assert move(scene) == Pass()


def after_auctions(*answers):
    """Three auctions, in each of which Ann opens and the answers follow."""
    scene = Scene([], [], cash=15, edition="high-stakes")
    for _ in range(3):
        scene.land("bank_auction")
        scene.play(Bid(M), *answers)
        scene.land("inherit")
    return scene


def test_it_learns_where_a_rival_stops_and_whether_it_jumps():
    timid = habits(after_auctions(Bid(1_500_000), Bid(2 * M), Pass()), ANN)
    bold = habits(after_auctions(Bid(5 * M), Pass()), ANN)

    assert timid.nerve(BOB, 8, 8, 9)[8] < 0.1 < 0.5 < bold.nerve(BOB, 8, 8, 9)[8]
    assert timid.jumps < 0.2 < 0.8 < bold.jumps


@pytest.mark.parametrize(("picked", "oldest"), [("p00", True), ("p01", False)])
def test_it_learns_whether_its_neighbour_picks_the_oldest_painting(picked, oldest):
    scene = Scene([2, 5], [])
    scene.land("private_auction")
    scene.play(PickPainting(picked), Bid(M))

    assert habits(scene, ANN).picks_oldest is oldest


def test_every_network_has_a_row_for_each_input_and_one_for_the_output():
    now = position(Scene([3], [3]), ANN)
    cash = 2 * inputs.of_cash(0) + inputs.of_cash_lead(0) + inputs.of_second_cash(0)
    count = len(2 * inputs.of_seat(now, ANN) + inputs.of_table(now) + cash)

    assert [len(rows.strip().splitlines()) for rows in WEIGHTS.values()] == [count + 1] * 4


@pytest.mark.ci
@pytest.mark.parametrize("edition", ["standard", "high-stakes"])
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_it_plays_whole_games_among_wild_and_sober_rivals_and_never_overbids(edition, seats):
    options = MasterpieceOptions(edition=edition, overbid="refuse")
    players = [bot_player(GAME, "hard"), random_player, bot_player(GAME, "normal")] * 2

    result = Match(GAME, options, seats, DECK, "mixed").finish(players[:seats])

    assert result.scores[0] > result.scores[1]
