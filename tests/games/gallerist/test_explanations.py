"""Scores by item, missing actions, hints' reasons and progress towards the solo ranks."""

from collections import Counter
from itertools import chain

import pytest
from msgspec.structs import astuple, replace

from games.chance import Chance
from games.gallerist import GAME, data
from games.gallerist import commands as cmd
from games.gallerist import events as ev
from games.gallerist.bot import normal
from games.gallerist.pieces import DUMMY, GalleristOptions
from games.gallerist.rules import choices
from games.match import Match
from games.model import SPECTATOR, Cast
from tests.games.gallerist.selfplay import positions
from tests.games.gallerist.table import Table, crowd, tickets, works

CAST = Cast(["Ann", "Bob", "Cy", "Di"], {})
ACTIONS = {
    "sales_office": {"Sign": cmd.SignContract, "Sell": cmd.SellWork},
    "artists_colony": {"Discover": cmd.DiscoverArtist, "Buy": cmd.BuyWork},
    "media_center": {"Promote": cmd.PromoteArtist, "Hire": cmd.HireAssistants},
    "market": {"Reputation": cmd.TakeReputation, "Bid": cmd.BidAtMarket},
}


def items(table, name, seat=0):
    (line,) = [one for one in GAME.scoresheet(table.state, seat, CAST).lines if one.name == name]
    return [astuple(item) for item in line.items]


def absent(table):
    return {one.name: one.reason for one in GAME.missing(table.state, table.state.decider)}


def advice(state):
    sight = GAME.sight(state, state.decider, "any")
    command = GAME.bot(sight, [], "normal", Chance("hint"))
    return command, GAME.reason(sight, [], command, CAST)


def test_a_tied_majority_shows_how_it_is_split():
    table = Table(4)
    table.occupy(0, "c3-digital", "c3-photo")
    for seat, cell in enumerate(["c3-sculpture", "c3-painting", "c3-bid-1"], 1):
        table.occupy(seat, cell)

    assert items(table, "Market majorities") == [("Column 3", 15, "2 assistants, 1st place")]
    [(_, points, note)] = items(table, "Market majorities", seat=1)
    assert points == 5 and "2nd place tied with Cy and Di" in note and "(10 + 6 + 0) ÷ 3" in note


def test_each_tile_has_a_line_that_is_the_same_before_and_after_the_scoring():
    table = Table()
    table.tiles("R1", "R3", "R12")
    table.me.gallery, table.me.influence = crowd(vip=3), 31
    table.me.sold = tuple(replace(work, artist="red-photo") for work in works("FF"))
    table.me.starting_tile = data.TILES["R5"]
    before = GAME.scoresheet(table.state, 0, CAST)

    table.score()

    assert [points for _, points, _ in items(table, "Reputation tiles")] == [11, 6, 6, 0]
    assert GAME.scoresheet(table.state, 0, CAST) == before
    assert before.total == table.state.result.scores[0]


def test_a_renowned_work_on_show_is_paid_once_and_counts_for_no_tile():
    table = Table()
    table.state.easels = (data.WORKS["photo-w1"],)
    table.exhibit(table.artist("photo-5", fame=12))
    table.tiles("R13")
    table.occupy(0, "c1-bid-3")
    table.score()
    table.send(cmd.TakeRenownedWork("photo-w1", exhibit=True))

    assert items(table, "Exhibited works") == [
        ("Photograph by Otto Focus", 14, "fame 12"),
        ("Renowned photograph", 0, "worth 14, which counts under Renowned works"),
    ]
    assert items(table, "Renowned works") == [("Renowned photograph", 14, "exhibited")]
    assert [points for _, points, _ in items(table, "Reputation tiles")] == [3]


def test_each_goal_says_whether_it_is_met():
    table = Table()
    table.me.dealer, table.me.sold = data.DEALERS[1], works("DF")

    assert items(table, "Dealer card") == [
        ("Digital", 5, "met"),
        ("Photo + photo", 0, "1 work short of its 10"),
        ("Sculpture + painting", 0, "2 works short of its 10"),
    ]


def test_a_replay_has_a_scoresheet_after_every_event():
    match = Match(GAME, GalleristOptions(round_limit=3), 1, None, "events")
    while match.state.result is None:
        match.play(0, normal.choose(match.state, choices(match.state)))
    state, totals = GAME.new_state(), []

    for event in chain.from_iterable(match.commits):
        totals.append(GAME.scoresheet(state, 0, CAST).total)
        GAME.evolve(state, event)
        assert GAME.view(state, 0, state).solo.reached.money >= state.players[0].money

    assert totals[0] == 0 and totals[-1] == state.result.scores[0]


@pytest.mark.parametrize(("seats", "kinds"), [(1, 8), (3, 7)])
def test_money_in_hand_is_itemised_by_what_the_events_paid_and_charged(seats, kinds):
    match = Match(GAME, GalleristOptions(), seats, None, "cash")
    while match.state.result is None:
        match.play(match.state.decider, normal.choose(match.state, choices(match.state)))
    sums = [Counter({"Starting money": data.START_MONEY}) for _ in range(seats)]

    for event in chain.from_iterable(match.commits):
        match event:
            case ev.WorkBought():
                use = "Works bought"
            case ev.AssistantsHired():
                use = "Assistants hired"
            case ev.MarketBidMade():
                use = "Bids at the market"
            case ev.PricePaid():
                sums[event.seat][use] -= event.money
            case ev.WorkSold():
                sums[event.seat]["Works sold"] += event.work.value
            case ev.IncomeGained(income="money"):
                sums[event.seat]["Money bonuses"] += event.amount
            case ev.CelebrityMade():
                sums[event.seat]["Celebrities made"] += event.money
            case ev.IntermediateScored():
                for own, money in zip(sums, event.money, strict=True):
                    own["Intermediate scoring"] += money

    shown = [
        {name: money for name, money, _ in items(match, "Money in hand", seat)}
        for seat in range(seats)
    ]
    assert shown == [{name: money for name, money in own.items() if money} for own in sums]
    assert len(set().union(*shown)) == kinds


def test_hire_is_missing_for_want_of_a_desk_or_of_means():
    table = Table().at("media_center")
    table.artist("photo-5")
    assert absent(table) == {}
    table.me.office = 4
    assert absent(table) == {"Hire": "no free desk"}
    table.me.office, table.me.money, table.me.influence = 2, 0, 1
    assert absent(table) == {
        "Hire": "the next costs 1, and you can pay only 0",
        "Promote": "the next level costs more than your 1 influence",
    }


def test_each_artist_who_will_not_sell_is_named():
    table = Table().at("artists_colony")
    table.commission(table.artist("photo-4"))
    table.artist("painting-10", fame=19)
    table.artist("sculpture-10", fame=18)
    table.artist("digital-1", signatures=0)

    assert absent(table) == {
        "Discover": "first use your commission, by buying from Iris Halide",
        "Buy from Gia Gesso": "a Celebrity sells only against a commission",
        "Buy from Bo Bronze": "you can pay only 13",
        "Buy from Pia Pixel": "no free signature",
    }


def test_a_mover_is_told_where_nothing_could_be_done_and_why_a_ticket_is_idle():
    table = Table()
    table.me.tickets = tickets(white=1)

    assert absent(table) == {
        "An action at the International Market": "your lobby is empty",
        "Use tickets": "no visitor of your tickets' colours can move",
    }


def test_a_reason_names_what_tipped_the_choice():
    table = Table().at("sales_office")
    table.me.dealer, table.me.money = data.DEALERS[2], 40
    table.state.final_round = table.state.round
    work = table.exhibit(table.artist("photo-5"))
    for slot, card in enumerate(["photo-bag", "digital-bag", "painting-bag"]):
        table.contract(slot, card, assistant=True)

    assert advice(table.state) == (cmd.SellWork(work, 0), "It counts towards your Dealer card.")
    table.me.dealer = data.DEALERS[3]
    table.tiles("R12")
    assert advice(table.state) == (cmd.SellWork(work, 0), "Your tiles pay for sales.")


@pytest.mark.parametrize("seats", [1, 3])
def test_through_a_game_all_is_explained(seats):
    reasons = Counter()
    for state in positions([normal.choose] * seats, f"explained/{seats}"):
        totals = [GAME.scoresheet(state, seat, CAST).total for seat in range(seats)]
        assert totals == GAME.fortunes(state)
        if state.result:
            break
        reasons[advice(state)[1]] += 1
        if state.phase == "act" and not state.pending:
            offered = set(map(type, choices(state)))
            names = [one.name for one in GAME.missing(state, state.decider)]
            for name, kind in ACTIONS[state.actor.location].items():
                assert name not in names or kind not in offered
                assert kind in offered or any(one.startswith(name) for one in names)

    assert len(reasons) > 25 and max(map(len, reasons)) < 260


def test_a_solo_player_sees_what_each_rank_lacks_and_a_spectator_does_not():
    table = Table(1)
    table.me.money, table.me.dealer, table.me.sold = 200, data.DEALERS[1], works("FF")
    table.tiles("R2", "R3")
    table.occupy(DUMMY, "c1-bid-3")
    view = GAME.view(table.state, 0, table.state)

    assert (astuple(view.solo.reached), view.solo.rank) == ((2, 0, 10, 213), None)
    assert [(rank.name, astuple(rank.short)) for rank in view.solo.ranks] == [
        ("Apprentice", (1, 0, 0, 0)),
        ("Experienced", (2, 1, 15, 0)),
        ("Master Gallerist", (3, 2, 25, 0)),
    ]
    assert [astuple(bid) for bid in view.bids] == [(DUMMY, 3)]
    assert GAME.view(table.state, SPECTATOR, table.state).solo is None

    table.tiles("R2", "R3", "R4")
    view = GAME.view(table.state, 0, table.state)
    lines = [line.split() for line in GAME.depict(view, ["Ann"], 0)]
    assert ["Apprentice", "3", "0", "10", "0", "met"] in lines
    assert ["Reached", "3", "0", "10", "213"] in lines
    table.score()
    assert view.solo.rank == table.state.solo_rank == "Apprentice"
