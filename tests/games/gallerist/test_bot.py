"""How the AI levels play. The common kit checks that they see no secret."""

from collections import Counter

import pytest

from games.chance import Chance
from games.gallerist import GAME, data
from games.gallerist import commands as cmd
from games.gallerist.bot import normal, outlook, prospects, strategy, weights
from games.gallerist.bot.stardom import hope
from games.gallerist.bot.tuning import TUNING
from games.gallerist.pieces import GalleristOptions
from games.match import Match, bot_player, random_player
from tests.games.gallerist.selfplay import finished
from tests.games.gallerist.table import Table, crowd, tickets, works


def answer(table, level):
    return GAME.bot(GAME.sight(table.state, *table.asked), [], level, Chance("test"))


def test_normal_takes_all_eight_actions():
    taken = Counter()

    def policy(state, legal):
        command = normal.choose(state, legal)
        taken[type(command)] += 1
        return command

    for number in range(4):
        finished([policy] * 2, f"test-{number}")

    assert all(taken[kind] >= 4 for kind in (cmd.DiscoverArtist, cmd.BuyWork, cmd.SignContract))
    assert all(taken[kind] >= 4 for kind in (cmd.SellWork, cmd.TakeReputation, cmd.BidAtMarket))
    assert taken[cmd.PromoteArtist] and taken[cmd.HireAssistants]


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("card", "form"), [(1, "sculpture"), (4, "painting")])
def test_the_last_purchase_completes_the_curator_card(level, card, form):
    table = Table().at("artists_colony")
    table.state.final_round = table.state.round
    table.me.curator, table.me.exhibited = data.CURATORS[card], works("DF")
    for tile in ("sculpture", "painting"):
        table.artist(f"{tile}-5")
        table.for_sale(f"{tile}-w1")

    assert answer(table, level) == cmd.BuyWork(f"blue-{form}")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_renowned_work_goes_where_it_completes_a_goal(level):
    table = Table()
    table.me.dealer, table.me.sold = data.DEALERS[1], works("F")
    table.state.easels = (data.WORKS["photo-w1"],)
    table.occupy(0, "c1-bid-1")
    table.score()

    assert answer(table, level) == cmd.TakeRenownedWork("photo-w1", exhibit=False)


def test_normal_keeps_its_last_money_for_a_work():
    table = Table().at("market")
    table.me.lobby, table.me.money = crowd(vip=1), 6

    assert answer(table, "normal") != cmd.BidAtMarket("c1-bid-6")


def test_the_outlook_has_a_weight_for_each_asset_and_prizes_an_early_investor():
    table = Table()
    before = outlook.evaluate(table.state, 0)

    table.me.gallery = crowd(investor=1)

    assert list(outlook.assets(table.state, table.me, 0, 0)) == list(weights.WITH_RIVALS)
    assert list(weights.ALONE) == list(weights.WITH_RIVALS)
    assert outlook.evaluate(table.state, 0) > before + 2


@pytest.mark.parametrize("rival", [random_player, bot_player(GAME, "easy")], ids=["random", "easy"])
def test_normal_beats_the_lower_levels(rival):
    players = [bot_player(GAME, "normal"), rival]

    results = [
        Match(GAME, GalleristOptions(), 2, None, f"test-{n}").finish(players) for n in range(8)
    ]

    assert sum(result.winners == [0] for result in results) >= 7


def test_the_prospects_have_a_weight_for_each_asset_and_with_ambition_prize_a_rising_star():
    table = Table()
    table.exhibit(table.artist("painting-10", fame=15))
    before = prospects.evaluate(table.state, 0, prospects.AMBITION)

    table.artist("painting-10", fame=18, signatures=1)

    assert list(prospects.assets(table.state, table.me, 0, 0)) == list(TUNING.weights)
    assert prospects.evaluate(table.state, 0, prospects.AMBITION) > before


def test_the_hope_of_a_celebrity_needs_an_action_that_gives_fame_and_grows_with_influence():
    table = Table()
    star = table.state.artists[table.artist("painting-10", fame=15)]
    spent = table.state.artists[table.artist("painting-10", fame=18, promotion=5, signatures=0)]
    table.tiles("R1", "R2", "R3")

    assert 0 < hope(table.me, star, influence=-10) < hope(table.me, star) < hope(table.me, star, 3)
    assert hope(table.me, star, 4) == 1
    assert hope(table.me, spent) == 0


def test_hard_promotes_and_boosts_its_artist_to_a_celebrity():
    table = Table().at("media_center")
    star = table.artist("painting-10", fame=16)
    table.exhibit(star), table.exhibit(star)
    table.me.gallery, table.me.influence = crowd(investor=2, collector=1), 12

    while table.state.phase == "act" or table.state.pending:
        table.send(answer(table, "hard"))

    assert table.state.artists[star].celebrity


def test_hard_shuts_the_market_to_a_rival_by_emptying_its_lobby_and_normal_does_not():
    table = Table().at("sales_office")
    table.state.phase, table.state.final_round = "after", table.state.round
    table.me.tickets, table.rival.lobby = tickets(white=1), crowd(vip=1, collector=1)

    assert answer(table, "hard") == cmd.UseTicket("collector", "plaza", table.rival.seat)
    assert answer(table, "normal") == cmd.FinishTurn()


@pytest.mark.ci
def test_the_strategy_alone_beats_normal_and_makes_more_of_fame_and_lobbies():
    raids = Counter()

    def counted(choose):
        def policy(state, legal):
            command = choose(state, legal)
            raids[choose] += isinstance(command, cmd.UseTicket) and command.rival is not None
            return command

        return policy

    def celebrities(games):
        return sum(artist.celebrity for game in games for artist in game.artists.values())

    players = [counted(strategy.choose), counted(normal.choose)]
    mixed = [finished(players, f"test-{number}") for number in range(40)]
    plain = [finished([normal.choose] * 2, f"test-{number}") for number in range(40)]

    assert sum(game.result.winners == [0] for game in mixed) >= 26
    assert raids[strategy.choose] > 3 * raids[normal.choose]
    assert celebrities(mixed) > 3 * max(1, celebrities(plain))
