"""What a player reads: each offer's cost and gain, the feed and the terminal's board."""

import pytest

from games.gallerist import GAME, data
from games.gallerist import commands as cmd
from games.gallerist import events as ev
from games.model import SPECTATOR, Cast
from tests.games.gallerist.table import Table, crowd, of, tickets, works


def marked_lost(label):
    return label.endswith("(which you cannot take now)") or ": no free assistant (" in label


def test_a_market_offer_names_the_assistant_and_the_visitor_that_it_costs():
    table = Table().at("market")
    table.me.lobby, table.me.sold = crowd(vip=1), works("F")

    assert table.label(cmd.BidAtMarket("c1-bid-3")) == (
        "Bid 3 in column 1, with an assistant: gain 3 influence, then a free assistant"
    )
    assert table.label(cmd.TakeReputation("c1-photo")).startswith(
        "Take the photo row's tile in column 1, for an assistant and a lobby visitor: "
        "gain 3 influence, a slot's bonus, and at the end "
    )


@pytest.mark.parametrize(
    ("office", "leave", "lost"), [(3, None, False), (4, "office", False), (4, None, True)]
)
def test_a_move_warns_when_it_would_lose_an_assistant(office, leave, lost):
    table = Table()
    table.me.office = office
    table.stand(0, "market")
    table.stand(0, "sales_office", "assistant")
    move = cmd.VisitLocation("sales_office", leave)

    assert table.label(move).endswith("is lost)" if lost else "comes home)")
    table.send(move)
    assert table.me.lost == lost


@pytest.mark.parametrize(("office", "fate"), [(3, "comes home"), (4, "finds no desk and is lost")])
def test_a_sale_and_a_signing_say_who_leaves_and_what_becomes_of_the_assistant(office, fate):
    table = Table().at("sales_office")
    table.me.office, table.me.gallery = office, crowd(vip=1)
    work = table.exhibit(table.artist("photo-8"))
    table.contract(0, "photo-bag", assistant=True)
    table.contract(1, "painting-bag", back="money", assistant=True)
    table.contract(2, "digital-bag", back="money")

    assert table.label(cmd.SellWork(work, 0)) == (
        "Sell the photograph by Otto Focus for 8, with the contract in slot 1: "
        f"a visitor leaves your gallery and the contract's assistant {fate}"
    )
    assert table.label(cmd.SignContract(0, 1)).endswith(f"one: the contract's assistant {fate}")
    assert table.label(cmd.SignContract(0, 2)).endswith("into slot 3, over the flipped one")


def test_a_purchase_tells_of_a_celebrity_and_of_the_starting_tile():
    table = Table().at("artists_colony")
    table.me.exhibited, table.me.starting_tile = works("DS"), data.TILES["R1"]
    artist = table.artist("photo-8", fame=18)
    table.commission(artist)
    table.for_sale("photo-w5")

    assert table.label(cmd.BuyWork(artist)) == (
        "Buy the photograph by Otto Focus for 8: fame +1 (a Celebrity and 5 money), "
        "a pink ticket, a brown or white ticket, your starting tile"
    )


@pytest.mark.parametrize("collectors", [0, 1])
def test_a_purchase_says_when_collectors_add_to_its_fame(collectors):
    table = Table().at("artists_colony")
    table.me.gallery = crowd(collector=collectors)

    label = table.label(cmd.BuyWork(table.artist("photo-4")))

    assert ("with Collectors" in label) == bool(collectors)


@pytest.mark.parametrize(("influence", "note"), [(33, ""), (34, " (the track stops at 35)")])
def test_influence_that_would_overflow_is_marked(influence, note):
    table = Table().at("media_center")
    table.me.influence, table.me.gallery = influence, crowd(vip=2)
    artist = table.artist("photo-4")

    assert table.label(cmd.PromoteArtist(artist)) == (
        f"Promote Iris Halide to level 2: pay 2 influence; gain 4 influence{note}, fame +1"
    )


@pytest.mark.parametrize("front", ["assistant", "bag", "plaza_iv", "contract"])
@pytest.mark.parametrize("lost", [False, True])
def test_a_contracts_bonus_is_marked_exactly_when_it_would_be_lost(front, lost):
    table = Table()
    table.me.office, table.state.plaza = 4, crowd(vip=1)
    table.contract(0, f"photo-{front}")
    if lost:
        table.me.queue, table.state.bag, table.state.plaza = 0, crowd(), crowd(collector=1)
        table.contract(1, "digital-bag")
        table.contract(2, "painting-bag")

    assert marked_lost(table.label(cmd.UseContract(0))) == lost
    assert bool(of(ev.BonusLost, table.send(cmd.UseContract(0)))) == lost


@pytest.mark.parametrize("slot", [2, 3, 4, 5])
@pytest.mark.parametrize("lost", [False, True])
def test_a_slots_bonus_is_marked_exactly_when_it_would_be_lost(slot, lost):
    table = Table()
    table.me.starting_tile = data.TILES["R1"]
    if lost:
        table.me.office, table.state.box_office = 4, tickets()
    else:
        table.artist("photo-4")
        table.state.plaza = crowd(vip=1)
    table.earn("place_tile")

    assert marked_lost(table.label(cmd.PlaceTile(slot))) == lost
    assert bool(of(ev.BonusLost, table.send(cmd.PlaceTile(slot)))) == lost


def test_a_kicked_out_location_action_names_its_drop_and_an_executive_one_has_none():
    table = Table()
    table.rival.influence = 13
    table.contract(0, "photo-money", seat=1)
    table.stand(1, "media_center")

    table.send(cmd.VisitLocation("media_center"), cmd.SkipAction())

    assert table.label(cmd.HireAssistants(1)) == "Hire 1 assistant for 1 (first pay 3 influence)"
    assert table.label(cmd.UseContract(0)).endswith(
        "in slot 1: no money (your gallery has no Investor or Collector)"
    )


def test_a_move_is_told_as_one_sentence():
    table = Table()
    table.stand(0, "market")

    [moved] = of(ev.LocationVisited, table.send(cmd.VisitLocation("media_center", "office")))

    assert GAME.narrate(moved, Cast(["Ann", "Bob"], {})) == (
        "Ann leaves an assistant at the International Market and goes to the Media Center."
    )


def board(table, viewer):
    view = GAME.view(table.state, viewer, table.state)
    return GAME.depict(view, ["Ann", "Bob"], None if viewer == SPECTATOR else viewer)


def test_the_terminal_shows_what_is_needed_to_plan_a_turn():
    table = Table()
    table.me.gallery, table.me.lobby, table.me.queue = crowd(2, 1, 1), crowd(0, 1, 1), 2
    table.tiles("R1", "R2", "R3", "R4")
    table.artist("photo-4", fame=7)

    lines = board(table, 0)

    assert {
        "Order of play: Ann, Bob",
        "  Media Center         promote, hire  free",
        "  Iris Halide, photo      7     8     1    2 worth 11 at fame 9",
        "Influence as fame or a kicked-out action: 0 5 10 15 20 25 30",
        "Ann (you): 10 money, 10 influence (pays 3 at the end)",
        "  Can pay 13; a bonus pays 5 money or 3 influence; Collector limit 1",
        "  Open market columns: 1 3",
        "  Next to hire: 5, 6 (money)",
        "  Free tile slots: two different tickets, a free assistant",
    } <= set(lines)
    assert max(map(len, lines)) <= 80


def test_the_terminal_shows_cards_only_to_their_owner():
    table = Table()

    cards = [sum("Curator" in line for line in board(table, viewer)) for viewer in (0, SPECTATOR)]

    assert cards == [1, 0]
