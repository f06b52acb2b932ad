"""No answer costs an assistant or a ticket without saying so, or comes first if it need not."""

import random
import re

import pytest
from msgspec.structs import replace

from games.gallerist import GAME
from games.gallerist import commands as cmd
from games.gallerist import events as ev
from games.gallerist.pieces import GalleristOptions, GoalLine
from games.match import Match
from games.model import Cast
from tests.games.gallerist.table import Table, crowd, of

LOST = "finds no desk and is lost"
NAMES = ["Ann", "Bob", "Cat", "Dan"]


def kicked_out(office, kind="assistant"):
    """Seat 1's piece has been kicked out of the Media Center."""
    table = Table()
    table.rival.office = office
    table.contract(0, "photo-money", seat=1)
    table.stand(1, "media_center", kind)
    table.send(cmd.VisitLocation("media_center"), cmd.SkipAction())
    assert table.asked == (1, "kicked")
    return table


@pytest.mark.parametrize(
    ("office", "kind", "answer", "lost"),
    [
        (4, "assistant", cmd.DeclineKickOut(), True),
        (3, "assistant", cmd.DeclineKickOut(), False),
        (4, "pawn", cmd.DeclineKickOut(), False),
        (4, "assistant", cmd.UseContract(0), False),
        (2, "assistant", cmd.HireAssistants(2), True),
        (2, "assistant", cmd.HireAssistants(1), False),
    ],
)
def test_a_kicked_out_answer_warns_exactly_when_it_loses_the_assistant(office, kind, answer, lost):
    table = kicked_out(office, kind)

    assert (LOST in table.label(answer)) == lost
    table.send(answer)
    table.settle()
    assert table.rival.lost == lost


@pytest.mark.parametrize("office", [3, 4])
def test_the_question_itself_says_that_the_desks_are_full(office):
    [question] = GAME.decisions(kicked_out(office).state)

    assert ("your desks are full" in question.prompt) == (office == 4)


@pytest.mark.parametrize("as_a_bonus", [False, True])
def test_an_empty_slot_is_offered_before_a_flipped_contract(as_a_bonus):
    table = Table().at("sales_office")
    table.contract(0, "photo-bag", back="money")
    table.contract(1, "painting-bag")
    if as_a_bonus:
        table.earn("contract")

    signings = table.legal(cmd.SignContract)

    assert [signing.slot for signing in signings] == [2, 2, 2, 2, 0, 0, 0, 0]
    assert table.label(signings[0]).endswith("into slot 3: one ticket")
    assert table.label(signings[-1]).endswith("over the flipped one: you get no ticket")


def test_an_answer_that_loses_an_assistant_comes_after_those_like_it():
    table = Table()
    table.me.office = 4
    table.stand(0, "sales_office", "assistant")
    assert table.legal()[-1] == cmd.VisitLocation("sales_office")

    table.at("sales_office")
    table.contract(0, "photo-bag", back="money", assistant=True)
    table.contract(1, "painting-bag", back="money")
    table.contract(2, "digital-bag")
    assert table.legal(cmd.SignContract)[0].slot == 1


def test_a_free_assistant_names_the_hiring_bonus_that_it_brings():
    table = Table()
    table.me.queue = 7
    table.contract(0, "photo-assistant")

    assert table.label(cmd.UseContract(0)).endswith("a free assistant, who brings a brown ticket")
    assert [gain.colour for gain in of(ev.TicketGained, table.send(cmd.UseContract(0)))] == [
        "brown"
    ]


@pytest.mark.parametrize(("source", "hired"), [("office", True), ("sales_office", False)])
@pytest.mark.parametrize("action", [cmd.UseContract(0), cmd.BidAtMarket("c1-bid-3")])
def test_at_full_desks_a_free_assistant_depends_on_who_is_sent(action, source, hired):
    table = Table().at("market")
    table.me.office, table.me.lobby = 4, crowd(vip=1)
    table.stand(0, "sales_office", "assistant")
    table.contract(0, "photo-assistant")
    assert table.label(action).endswith("a free assistant if you send one from your office")
    table.send(action)

    assert table.label(cmd.SendAssistant(source)).endswith("no free assistant") != hired
    events = table.send(cmd.SendAssistant(source)) + table.settle()
    assert bool(of(ev.AssistantsHired, events)) == hired


def test_a_renowned_work_says_what_it_would_add_to_each_secret_card():
    table = Table()
    table.occupy(0, "c1-bid-3")
    [work] = table.state.easels
    table.me.curator = replace(table.me.curator, goals=(GoalLine((work.form,), 15),))
    table.me.dealer = replace(table.me.dealer, goals=(GoalLine((work.form,) * 2, 10),))
    table.score()
    shown, sold = (cmd.TakeRenownedWork(work.id, exhibit) for exhibit in (True, False))

    assert table.label(shown).endswith("and 15 more from your Curator card")
    assert table.label(sold).endswith("and nothing more from your Dealer card")
    table.send(shown)
    assert table.paid("Curator card")[0] == 15


def test_a_table_names_the_rival_where_the_rules_alone_give_its_place():
    table = Table(3)
    table.stand(2, "market")
    table.me.tickets["pink"], table.state.players[1].lobby = 1, crowd(vip=1)

    named = {offer.label for offer in GAME.named_offers(table.state, 0, NAMES)}

    assert named - {offer.label for offer in GAME.offers(table.state, 0)} == {
        "Go to the International Market: kicks out Cat's pawn",
        "Move a VIP from Bob's lobby to the plaza: uses your last pink ticket",
    }
    assert table.label(cmd.VisitLocation("market")).endswith("the previous player's pawn")


def test_in_random_play_every_loss_was_announced_and_nothing_is_worth_zero():
    nought = re.compile(r"(?<!to )\b0 (money|influence|in cash)|\+0\b|for 0\b")
    losses = 0
    for seed in range(6):
        rng = random.Random(seed)
        match = Match(GAME, GalleristOptions(round_limit=20), 3, None, f"traps {seed}")
        state, warned = match.state, False
        while state.result is None:
            seat = state.decider
            if state.phase == "move" and not state.pending:
                state.actor.office = rng.choice([3, 4])  # Random play seldom fills the desks.
            offers = GAME.named_offers(state, seat, NAMES)
            offer, before = rng.choice(offers), state.players[seat].lost
            warned = LOST in offer.label or (warned and bool(state.pending))
            events = match.play(seat, offer.command)

            texts = [GAME.narrate(event, Cast(NAMES, {})) for event in events]
            assert not list(filter(nought.search, texts + [one.label for one in offers]))
            if state.players[seat].lost > before:
                losses += 1
                assert warned, offer.label
    assert losses >= 10
