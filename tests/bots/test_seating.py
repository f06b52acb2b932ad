"""Which seats a bot gets, how long it is waited for, and what records, forks and rematches keep."""

import pytest

from events.bots import patience
from events.commands import ImportTable, SetAutopilot, StartTable, TakeOverSeat
from events.commit import encode
from events.due import DueWork, deadline, due_work
from events.facts import Terms
from events.principal import HOST
from games.model import Refused
from projections.record_file import read_record
from projections.verify import verify
from tests.bots.tables import BORROWER, FILLER, ROBOT, BotSitting, finished, seat_of
from tests.harness.client import EASY, HUMAN, Visitor, ok, refusal
from tests.harness.players import Account, BotAccount
from tests.records.edits import as_file, events
from tests.records.sitting import PERSON, Sitting

BAD_SETUP = (409, "bad_setup")


def bots_at(sitting):
    return [chair.bot and chair.bot.id for chair in sitting.table.seating.chairs]


def asked_seat(sitting):
    return sitting.table.clocks.waiting[0].seat


def time_for_next_move(sitting):
    table, ask = sitting.table, sitting.table.clocks.waiting[0]
    at = due_work(table)[DueWork(table.id, "ai", ask.seat)].at
    assert at == deadline(table, ask)
    return (at - ask.since) / 1000


def test_a_set_up_that_misnames_a_bot_is_refused_with_the_cause(api):
    bot, person = BotAccount.make(api, games=["gallerist"]), Account.make(api)
    anything = BotAccount.make(api)

    for cause, settings in [
        ("no such bot", {"seats": [HUMAN, EASY | {"bot": "p" + "0" * 20}]}),
        ("$.fill_bot", {"fill_bot": ""}),
        ("a person", {"seats": [HUMAN, EASY | {"bot": person.id}]}),
        ("a person", {"fill_bot": person.id}),
        ("Only an `ai` seat", {"seats": [HUMAN, HUMAN | {"bot": bot.id}]}),
        ("only once", {"seats": [bot.seat, bot.seat]}),
        ("only once", {"seats": [bot.invited, bot.seat]}),
        ("bot_seconds", {"bot_seconds": 0}),
        ("no `fill_bot`", {"rated": True, "fill_bot": anything.id}),
        ("`bot_seconds` of 10", {"rated": True, "bot_seconds": 9}),
        ("`games`", {"rated": True, "seats": [HUMAN, bot.seat]}),
    ]:
        reply = api.post(
            "/v1/tables", json={"game": "masterpiece", "seats": [HUMAN] * 2} | settings
        )
        assert refusal(reply) == BAD_SETUP and cause in reply.json()["detail"], reply.text


def test_a_table_shows_its_bots_and_their_terms_before_anyone_joins(api):
    bot, filler = BotAccount.make(api, "AI 2 (easy)"), BotAccount.make(api, "Filler")

    host = api.open(seats=[HUMAN, bot.seat, EASY], fill_bot=filler.id, listed=True)

    table = host.spectator.table()
    assert table in ok(api.get("/v1/tables"))["tables"]
    assert [table[name] for name in ("fill_bot", "fill_bot_name", "bot_seconds")] == [
        filler.id,
        "Filler",
        10,
    ]
    assert [seat["bot"] for seat in table["seats"]] == [None, bot.id, None]
    assert table["seats"][1]["name"] == "AI 2 (easy) (2)"


def test_a_seat_is_lent_only_to_a_bot_that_has_no_other_there(api):
    seated, guest, free = (BotAccount.make(api) for _ in range(3))
    host = api.open(seats=[HUMAN, HUMAN, HUMAN, seated.seat], bot_seconds=600)
    ada, ben, own = host.join("Ada"), host.join("Ben"), guest.join(host)

    lent = ok(free.borrow(ada))

    assert [lent["seats"][0][name] for name in ("name", "autopilot", "bot")] == [
        "Ada",
        "easy",
        free.id,
    ]
    assert ok(free.borrow(ada)) == lent
    for bot, lender in [(free, ben), (seated, ben), (guest, ben), (guest, own)]:
        assert refusal(bot.borrow(lender)) == BAD_SETUP
    for body in ({"level": None, "bot": free.id}, {"level": "easy", "bot": Account.make(api).id}):
        assert refusal(ada.send("PUT", "autopilot", body)) == BAD_SETUP
    assert ada.autopilot(None)["seats"][0]["bot"] is None


def test_a_bot_s_move_does_not_end_its_loan_and_its_time_runs_from_the_loan():
    sitting = BotSitting.open("masterpiece", [PERSON] * 2).seat_all()
    seat = asked_seat(sitting)
    sitting.now += 3_600_000

    sitting.do(seat, SetAutopilot("easy", BORROWER))

    assert deadline(sitting.table, sitting.table.clocks.ask(seat)) == sitting.now + 10_000
    assert sitting.move().table.head.by == "bot" and bots_at(sitting)[seat] == BORROWER.id


def test_the_fill_bot_gets_one_empty_seat_and_none_if_it_has_its_own():
    def started(*seats):
        return BotSitting.open("masterpiece", seats, fill_bot=FILLER.id).do(
            HOST, StartTable("easy")
        )

    assert bots_at(started(seat_of(ROBOT), PERSON, PERSON)) == [ROBOT.id, FILLER.id, None]
    assert bots_at(started(PERSON, seat_of(FILLER))) == [None, FILLER.id]


@pytest.mark.parametrize(
    "terms",
    [{}, {"decision_seconds": 5, "on_timeout": "ai_takeover"}, {"takeover_seconds": 1}],
    ids=["abandoned", "timeout", "absent"],
)
def test_the_fill_bot_takes_an_absent_seat_and_never_a_second_one(terms):
    sitting = BotSitting.open("masterpiece", [PERSON] * 2, fill_bot=FILLER.id, **terms).seat_all()
    first = asked_seat(sitting)

    def stay_away(seat):
        sitting.play(until=lambda table: table.clocks.ask(seat)).now += 1000
        if "takeover_seconds" in terms:
            sitting.do(HOST, TakeOverSeat(seat))
        else:
            sitting.ring("clock", seat)
        assert sitting.table.seating.chairs[seat].autopilot
        return bots_at(sitting)[seat]

    assert stay_away(first) == FILLER.id and time_for_next_move(sitting) == 10
    sitting.do(first, SetAutopilot(None))
    assert stay_away(1 - first) is None
    assert stay_away(first) == FILLER.id
    verify(read_record(as_file(sitting.abort().record())))


def test_a_bot_that_keeps_missing_is_waited_for_less_until_it_moves():
    sitting = BotSitting.open("gallerist", [seat_of(ROBOT)])
    sitting.missing = 1

    waits = [time_for_next_move(sitting)] + [time_for_next_move(sitting.move()) for _ in range(9)]

    assert waits == [10, 10, 1, 1, 1, 1, 1, 1, 10, 1]
    sitting.missing = 100
    assert time_for_next_move(sitting.move()) == 10
    assert sum(patience(Terms(), misses) == 10 for misses in range(200)) == 7
    assert patience(Terms(bot_seconds=0.2), 5) == 0.2
    assert patience(Terms(ai_delay_seconds=3), 5) == 3


def test_a_record_with_bots_verifies():
    record = finished().record()

    verify(read_record(as_file(record)))

    assert {"bot_seated", "fill_bot_named"} <= {event["type"] for _, event in events(record)}
    assert {"bot", "ai", "player"} <= {commit["by"] for commit in record["commits"]}


@pytest.mark.parametrize("lie", ["a person's move", "another bot", "a secret fill-in", "no id"])
def test_a_record_that_lies_about_its_bots_does_not_verify(lie):
    record = finished().record()
    commits, seated = record["commits"], [e for _, e in events(record) if e["type"] == "bot_seated"]
    match lie:
        case "a person's move":
            next(one for one in commits if one["by"] == "player" and "command" in one)["by"] = "bot"
        case "another bot":
            seated[1]["bot"] = BORROWER.id
        case "a secret fill-in":
            commits[0]["events"][0]["terms"]["fill_bot"] = None
        case "no id":
            seated[2]["bot"] = "anyone"

    with pytest.raises(Refused, match=r"[Ee]vent \d+"):
        verify(read_record(as_file(record)))


def test_an_import_with_no_bot_has_the_receipt_that_it_had_before_there_were_any():
    log = encode(Sitting.open("masterpiece").table.head)
    earlier = log.replace(b',"bot":null', b"").replace(b',"fill_bot":null,"bot_seconds":10.0', b"")

    assert b"bot" not in earlier.partition(b'"charter"')[0]
    assert ImportTable(log).body() == ImportTable(earlier).body()


def test_a_rematch_keeps_its_bots_and_a_fork_or_an_import_ties_none(api):
    bot, filler, borrower = (BotAccount.make(api) for _ in range(3))
    (ada,) = api.seated(seats=[HUMAN, bot.seat], fill_bot=filler.id, bot_seconds=600)
    ok(borrower.borrow(ada))
    at = ada.view()["version"]
    ok(ada.post("abort"))

    rematch = ok(ada.post("rematch"))["table"]
    fork = ok(ada.post("forks", {"at": at, "seats": [HUMAN, HUMAN]}))
    with_bot = ok(ada.post("forks", {"at": at, "seats": [filler.seat, HUMAN]}))["table"]
    imported = ok(api.post("/v1/records", json=ok(ada.get("record"))))["table"]
    started = ok(Visitor(api, fork["table"]["id"], fork["host_token"]).post("start"))

    assert [seat["bot"] for seat in rematch["seats"]] == [None, bot.id]
    assert (rematch["fill_bot"], rematch["bot_seconds"]) == (filler.id, 600)
    for table in (started, imported):
        assert [table["fill_bot"], *(seat["bot"] for seat in table["seats"])] == [None] * 3
        assert bot.at(Visitor(api, table["id"])).view()["seat"] is None
    assert bot.table_ids() == [rematch["id"], ada.id]
    assert (filler.table_ids(), borrower.table_ids()) == ([with_bot["id"]], [ada.id])
