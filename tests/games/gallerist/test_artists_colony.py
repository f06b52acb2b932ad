"""The Artists Colony: discovering and buying."""

import pytest
from msgspec.structs import replace

from games.gallerist import commands as cmd
from games.gallerist import data
from games.gallerist import events as ev
from tests.games.gallerist.table import Table, crowd, of, works


@pytest.fixture
def colony():
    return Table().at("artists_colony")


def test_discovering_takes_a_signature_and_the_bonus_before_the_collector_arrives(colony):
    artist = colony.artist("photo-8", discovered=False, bonus="plaza_any")

    events = colony.send(cmd.DiscoverArtist(artist))

    tile = colony.state.artists[artist]
    assert (tile.discovered, tile.signatures, tile.bonus, tile.collector) == (True, 1, None, False)
    assert (colony.me.commission, colony.me.money) == (artist, 10)
    assert of(ev.BonusLost, events) and colony.state.plaza == crowd(collector=1)


def test_no_collector_waits_on_a_blue_artist(colony):
    colony.send(cmd.DiscoverArtist(colony.artist("photo-4", discovered=False, bonus="money")))

    assert colony.state.plaza == crowd()


def test_a_commission_in_hand_bars_another_discovery(colony):
    colony.commission(colony.artist("photo-4"))

    assert not colony.legal(cmd.DiscoverArtist)


def test_the_price_is_the_fame_before_the_purchase_and_not_the_value(colony):
    artist = colony.artist("photo-4", fame=9)
    colony.for_sale("photo-w8", ("vip", "investor"))
    label = colony.label(cmd.BuyWork(artist))

    colony.send(cmd.BuyWork(artist))
    events = colony.settle()

    assert label == ("Buy the photograph by Iris Halide for 9: fame +2, two different tickets")
    assert (colony.me.money, colony.me.exhibited[0].value) == (1, 11)
    assert (colony.state.plaza, colony.state.artists[artist].signatures) == (crowd(1, 1), 1)
    [revealed] = of(ev.WorkRevealed, events)
    assert (revealed.work.form, len(revealed.visitors)) == ("photo", revealed.work.draws)


@pytest.mark.parametrize(
    ("number", "fame", "draws", "hands"),
    [
        (1, 0, 1, {(1, 0, 0)}),
        (2, 0, 1, {(0, 1, 0)}),
        *[(number, 0, 1, {(1, 0, 0), (0, 1, 0), (0, 0, 1)}) for number in (3, 4)],
        (5, 1, 2, {(1, 1, 0), (0, 1, 1)}),
        (6, 1, 2, {(1, 1, 0), (1, 0, 1)}),
        *[(number, number - 6, 2, {(1, 1, 0), (1, 0, 1), (0, 1, 1)}) for number in (7, 8)],
    ],
)
def test_each_work_gives_its_fame_and_tickets(number, fame, draws, hands):
    found = set()
    for first, second in [(a, b) for a in range(3) for b in range(2)]:
        table = Table().at("artists_colony")
        table.me.influence, artist = 0, table.artist("photo-4")
        table.for_sale(f"photo-w{number}")
        table.send(cmd.BuyWork(artist))
        for pick in (first, second):
            if table.state.pending:
                table.send(table.legal()[pick % len(table.legal())])
        found.add(tuple(table.me.tickets.values()))

    assert (table.state.artists[artist].fame - 4, found) == (fame, hands)
    assert data.WORKS[f"photo-w{number}"].draws == draws


def test_a_rivals_commission_holds_a_signature(colony):
    artist = colony.artist("photo-4")
    colony.commission(artist, seat=1)
    colony.exhibit(artist, seat=1)

    assert "no free signature" in colony.refusal(cmd.BuyWork(artist))


def test_a_work_needs_a_known_artist_a_stack_and_the_means(colony):
    assert "not been discovered" in colony.refusal(cmd.BuyWork("red-photo"))
    artist = colony.artist("photo-8", fame=14)
    assert "do not cover" in colony.refusal(cmd.BuyWork(artist))
    colony.me.money = 11
    assert cmd.BuyWork(artist) in colony.legal()
    colony.state.stacks["photo"] = replace(colony.state.stacks["photo"], top=None)
    assert "No work of that form" in colony.refusal(cmd.BuyWork(artist))


def test_the_last_work_leaves_its_stack_empty(colony):
    colony.for_sale("photo-w1", covered=0)

    colony.send(cmd.BuyWork(colony.artist("photo-4")))
    colony.settle()

    assert colony.state.stacks["photo"].top is None


def test_a_new_work_draws_only_what_the_bag_has(colony):
    colony.for_sale("photo-w1", unseen=(data.WORKS["photo-w8"],))
    colony.state.bag = crowd(vip=1)

    colony.send(cmd.BuyWork(colony.artist("photo-4")))
    colony.settle()

    assert (colony.state.stacks["photo"].visitors, colony.state.bag) == (("vip",), crowd())


def test_a_fourth_work_needs_a_masterpiece_without_the_boost_and_there_is_no_fifth(colony):
    colony.me.money, colony.me.exhibited = 30, works("DSP")
    colony.for_sale("photo-w8")
    buy = cmd.BuyWork(colony.artist("photo-4", fame=16))
    assert "no room" in colony.refusal(buy)

    colony.me.exhibited = works("DS")
    colony.exhibit(colony.artist("painting-7", fame=19))
    assert buy in colony.legal()

    colony.me.exhibited += works("D")
    assert "no room" in colony.refusal(buy)


def test_a_celebrity_honours_a_commission_with_tickets_but_no_fame_or_second_reward(colony):
    artist = colony.artist("photo-8", fame=19)
    colony.commission(artist)
    colony.for_sale("photo-w5")

    events = colony.send(cmd.BuyWork(artist)) + colony.settle()

    assert (colony.me.money, colony.me.commission, sum(colony.me.tickets.values())) == (2, None, 2)
    assert colony.me.exhibited[0].masterpiece and not of(ev.FameGained, events)


@pytest.mark.parametrize("held", [0, 6])
def test_the_third_work_releases_the_starting_tile_which_never_blocked_its_space(colony, held):
    colony.tiles(*["R2"] * held)
    colony.me.exhibited, colony.me.starting_tile = works("DS"), data.TILES["R9"]

    colony.send(cmd.BuyWork(colony.artist("photo-4")))
    colony.settle()

    assert (len(colony.me.exhibited), colony.me.starting_tile, colony.me.office) == (3, None, 2)
    assert (data.TILES["R9"] in colony.me.tiles) == (held == 0)


def test_a_starting_tile_is_released_only_once(colony):
    colony.me.exhibited = works("DS")

    events = colony.send(cmd.BuyWork(colony.artist("photo-4"))) + colony.settle()

    assert len(colony.me.exhibited) == 3 and not of(ev.ReputationPlaced, events)


def test_the_second_work_does_not_release_the_starting_tile(colony):
    colony.me.exhibited, colony.me.starting_tile = works("D"), data.TILES["R9"]

    colony.send(cmd.BuyWork(colony.artist("photo-4")))
    colony.settle()

    assert colony.me.starting_tile
