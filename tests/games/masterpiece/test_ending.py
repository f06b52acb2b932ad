import pytest

from games.masterpiece import GAME
from games.masterpiece import events as ev
from games.masterpiece.commands import Bid, DrawValueCard, ForfeitTurn, Pass, SellToBank
from games.masterpiece.pieces import MasterpieceOptions
from games.match import Match, random_player
from games.model import SPECTATOR, ScoreStep
from tests.games.masterpiece.probe import SETUPS
from tests.games.masterpiece.scene import ANN, BOB, DECK, M, Scene


def test_the_game_ends_when_all_paintings_and_value_cards_have_been_drawn():
    *drawn, last = [card / M for card in Scene([], []).state.value_cards]
    scene = Scene(drawn[::2], drawn[1::2])
    assert GAME.result(scene.state) is None

    scored = scene.land("inherit")[-1]

    assert isinstance(scored, ev.MasterpieceScored) and scored.undrawn == ()
    assert scene.values(ANN, seen_by=ANN)[-1] == last
    assert GAME.decisions(scene.state) == []


@pytest.mark.parametrize(
    ("space", "command"), [("collect", DrawValueCard("p00")), ("sell_to_bank", SellToBank("p00"))]
)
def test_with_the_bank_empty_it_ends_after_the_first_turn_that_leaves_none_unvalued(space, command):
    scene = Scene([], [None], bank=1)

    assert scene.land("inherit")[-2:] == [ev.TurnLimitSet(6), ev.TurnBegan(BOB)]
    scene.land(space)

    assert isinstance(scene.play(command)[-1], ev.MasterpieceScored)


@pytest.mark.parametrize("space", ["collect", "sell_to_bank", "forced_sale"])
@pytest.mark.parametrize(
    ("hand", "bank", "warnings"), [([None, 2], 1, 1), ([None, None], 1, 0), ([None, 2], 2, 0)]
)
def test_a_table_says_of_just_those_offers_that_end_the_game_that_they_do(
    space, hand, bank, warnings
):
    def landed():
        scene = Scene([], hand, bank=bank)
        scene.land("inherit")
        scene.land(space)
        return scene

    offers = GAME.named_offers(landed().state, BOB, ["Ann", "Bob"])

    warned = [offer.label.endswith(". This ends the game") for offer in offers]
    ended = [isinstance(landed().play(one.command)[-1], ev.MasterpieceScored) for one in offers]
    assert warned == ended and sum(warned) == warnings


def test_at_the_latest_it_ends_after_three_more_turns_each_forfeited_ones_included():
    scene = Scene([None], [2], bank=1)
    scene.land("bank_auction")
    scene.play(Pass(), Bid(99 * M), ForfeitTurn())
    turns_left = []

    while GAME.result(scene.state) is None:
        turns_left.append(scene.view(SPECTATOR).turns_left)
        scene.land("inherit")

    assert scene.events.count(ev.TurnMissed(BOB)) == 1
    assert turns_left == [4, 3, 2, 1, 0]


def test_high_stakes_ends_with_the_turn_in_which_the_last_painting_leaves_the_bank():
    scene = Scene([2], [3], bank=1, edition="high-stakes")
    scene.land("bank_auction")

    assert isinstance(scene.play(Pass(), Pass())[-1], ev.MasterpieceScored)


def finished(*hands, cash):
    scene = Scene(*hands, cash=cash, bank=1)
    scene.next_card(1)
    scene.land("inherit")
    return scene


def test_a_fortune_is_cash_plus_the_values_of_the_paintings_owned_and_the_largest_wins():
    scene = finished([2, 0], [7.5], cash=[6, 2])

    result = GAME.result(scene.state)
    assert (result.scores, result.winners) == ([9 * M, 9_500_000], [BOB])
    assert result.breakdown == [
        ScoreStep("Cash", [6 * M, 2 * M]),
        ScoreStep("Paintings", [3 * M, 7_500_000]),
    ]
    assert scene.texts(SPECTATOR)[-1] == "Bob wins with a fortune of $9.5M."


def test_a_tie_is_shared():
    scene = finished([2], [3], cash=5)

    assert GAME.result(scene.state).winners == [ANN, BOB]
    assert scene.texts(SPECTATOR)[-1] == "Ann and Bob share the win with a fortune of $8M."


def test_the_final_view_shows_everyone_all_values_and_the_cards_left_in_the_deck():
    scene = Scene([2, 6], [3], bank=1)
    scene.land("forced_sale")
    scene.play(SellToBank("p01"))
    scene.next_card(1)

    scene.land("inherit")

    view = scene.view(SPECTATOR)
    assert scene.values(BOB, seen_by=SPECTATOR) == [3, 1]
    assert view.gone[-1].value == 6 * M
    assert sorted([*view.undrawn, M, 2 * M, 3 * M, 6 * M]) == list(view.value_cards)


def paid_out_by_the_bank(event):
    match event:
        case ev.CashCollected(amount=amount) | ev.PaintingSold(price=amount):
            return amount
        case (
            ev.PenaltyPaid(amount=amount)
            | ev.AuctionWon(seller=None, price=amount)
            | ev.PaintingBought(seller=None, price=amount)
        ):
            return -amount
    return 0


@pytest.mark.parametrize(("options", "seats"), SETUPS)
def test_the_seats_cash_is_their_start_plus_what_the_bank_paid_less_what_it_took(options, seats):
    match = Match(GAME, options, seats, DECK, "books")
    match.finish([random_player] * seats)
    state, owed = GAME.new_state(), match.commits[0][0].cash * seats

    for event in (event for commit in match.commits for event in commit):
        GAME.evolve(state, event)
        owed += paid_out_by_the_bank(event)
        assert sum(player.cash for player in state.players) == owed


def test_a_seed_and_the_same_moves_give_the_game_that_they_always_gave():
    """If this changes, so must `rules_version`."""
    match = Match(GAME, MasterpieceOptions(), 3, DECK, "frozen")

    result = match.finish([random_player] * 3)

    assert (GAME.rules_version, len(match.commits), result.scores) == (
        1,
        126,
        [18_500_000, 21_000_000, 17_500_000],
    )
