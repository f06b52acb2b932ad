"""Whatever the default limits let a table hold, the default limits import."""

import re
from contextlib import nullcontext, suppress
from uuid import uuid4

import pytest

from events.commands import ForkTable, MakeMove, SetAutopilot, Talk
from events.handlers.context import Context
from events.handlers.submission import Submission
from events.principal import Trusted
from games.model import Refused
from projections import importing
from projections.importing import decode_table
from service.limits.record_queue import AT_ONCE, MOST_IN_HAND
from service.settings import Settings
from tests.harness.client import Visitor, ok
from tests.harness.processes import ROOT
from tests.harness.tables import ANYONE, do
from tests.ops.probes import api_on
from tests.records.sitting import PERSON, Sitting, store_log

DEFAULT = Settings()
LIMITS = DEFAULT.limits
ESCAPED = "\x01" * (DEFAULT.max_message - 1) + "🎨"  # JSON takes six bytes for each, Python four.
WIDE = "🎨" * DEFAULT.max_message


def until_refused(sitting, seat, *commands):
    with suppress(Refused):
        while True:
            for command in commands:
                submission = Submission(Trusted(seat), command, str(uuid4()))
                submission.decide(sitting.table, Context(sitting.now, LIMITS)).seal()


def use_up(sitting, *commands):
    for seat, chair in enumerate(sitting.table.seating.chairs):
        if chair.name:
            until_refused(sitting, seat, *commands)


def fill(sitting, *commands):
    """Each seat does all that it may, before the game and again in it."""
    for seat in range(len(sitting.table.seating.chairs) - 1):
        sitting.join(f"{seat}{'🎨' * (DEFAULT.max_name - 1)}")
    use_up(sitting, *commands)
    use_up(sitting.join("Last"), *commands)
    return sitting


def drag_out(sitting):
    """First offers, which run to The Gallerist's round limit, and every clock runs out."""
    table = sitting.table
    while not table.over:
        ask = table.clocks.waiting[0]
        command = table.game.offers(table.state, ask.seat)[0].command
        if ask.clocked and not table.seating.chairs[ask.seat].autopilot:
            sitting.ring("clock", ask.seat)
        sitting.do(ask.seat, MakeMove(ask.id, command))
    return sitting


def opened(game, seats):
    return Sitting.open(game, [PERSON] * seats, decision_seconds=60, on_timeout="ai_takeover")


def most_bytes():
    sitting = fill(opened("stolen-paintings", 8), Talk(ESCAPED))
    assert sitting.table.size.logged >= LIMITS.full_bytes
    return drag_out(sitting)


def most_wide_talk():
    sitting = fill(opened("stolen-paintings", 8), Talk(WIDE))
    assert not LIMITS.is_full(sitting.table)  # All the talk that the release allowed.
    return drag_out(sitting)


def most_of_both():
    """Each fork gives its seats their chatter again, until the table is full."""
    sitting = opened("gallerist", 4)
    while not LIMITS.is_full(fill(sitting, SetAutopilot("easy"), SetAutopilot(None)).table):
        at = sitting.table.version
        sitting = sitting.abort().fork(at)
        if sitting.table.version > LIMITS.full_events - 8000:
            fill(sitting, Talk(ESCAPED))
            break
    assert LIMITS.is_full(sitting.table)
    return drag_out(sitting)


@pytest.mark.ci
@pytest.mark.parametrize("longest", [most_bytes, most_wide_talk, most_of_both])
def test_the_longest_tables_are_exported_and_imported(own_redis, longest):
    sitting = longest()
    store_log(own_redis, sitting.table.id, sitting.log())
    with api_on(own_redis) as api:
        api.timeout = 300
        source = Visitor(api, sitting.table.id)
        record = source.get("record").content

        copy = Visitor(api, ok(api.post("/v1/records", content=record))["table"]["id"])

        assert copy.get("record").content == record


@pytest.mark.parametrize(("talk", "refused"), [(0, True), (3000, False)])
def test_a_longer_log_has_longer_to_be_read(monkeypatch, talk, refused):
    sitting = Sitting.open("masterpiece").seat_all()
    for _ in range(talk):
        sitting.talk(0, "Hello")
    spent = []

    def slow_read(log):
        spent.append(1.5)
        return decode_table(log)

    monkeypatch.setattr(importing, "process_time", lambda: sum(spent))
    monkeypatch.setattr(importing, "decode_table", slow_read)

    with pytest.raises(Refused, match="far more time") if refused else nullcontext():
        importing.rehearse(sitting.abort().table, proved=True)
    assert spent


@pytest.mark.parametrize("limit", ["full_bytes", "full_events"])
def test_a_full_table_takes_moves_but_no_talk_loan_or_fork(limit):
    sitting = Sitting.open("masterpiece").seat_all().play(5)
    table = sitting.table
    full = {limit: table.size.logged if limit == "full_bytes" else table.version}
    early = table.commits[-2].version

    for command in (Talk("Hello"), SetAutopilot("easy")):
        with pytest.raises(Refused, match="as long as a record may be"):
            do(table, Trusted(0), command, **full)
    ask = table.clocks.waiting[0]
    move = MakeMove(ask.id, table.game.offers(table.state, ask.seat)[0].command)
    do(table, Trusted(ask.seat), move, **full)
    sitting.play(30).abort()

    def fork(at):
        command = ForkTable(table, at, [PERSON] * 3)
        return Submission(ANYONE, command).open(Context(0, LIMITS._replace(**full)))

    assert fork(early).version == early + 1
    with pytest.raises(Refused, match="Fork at an earlier"):
        fork(table.commits[-5].version)


def test_the_proxy_passes_the_largest_record_and_waits_for_a_full_queue_s_checks():
    config = (ROOT / "deploy" / "nginx.conf").read_text()
    (megabytes,) = re.findall(r"client_max_body_size (\d+)m", config)
    (seconds,) = re.findall(r"location = /v1/records {[^}]*proxy_read_timeout (\d+)s", config)

    assert int(megabytes) * 2**20 == DEFAULT.max_record
    assert int(seconds) > DEFAULT.record_seconds * MOST_IN_HAND / AT_ONCE
