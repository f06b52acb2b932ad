"""Tables played in this process, through the service's own handlers, on a clock of their own."""

import json
from functools import cache
from secrets import token_hex
from unittest.mock import patch
from uuid import uuid4

from events import due, keys
from events.commands import (
    AbortTable,
    ForkTable,
    JoinTable,
    LeaveOrders,
    LeaveSeat,
    MakeAiMove,
    MakeMove,
    RingClock,
    SetAutopilot,
    Talk,
)
from events.commit import encode
from events.due import DueWork
from events.entries import entry_id
from events.facts import SeatPlan
from events.handlers import opening
from events.handlers.context import REPLAY, Context
from events.handlers.submission import Submission
from events.principal import HOST, WORKER, Caller, Trusted
from games.chance import Chance
from games.offers import any_command
from projections.bot_input import bot_input
from projections.record import record
from tests.harness.tables import ANYONE, creation

PERSON, AI = SeatPlan("human"), SeatPlan("ai", "easy")
NAMES = ["Ann", "Bo 🎨", 'Cé "C" <i>', "Di"]
BEGINNING = 1_700_000_000_000
SEATS = {"masterpiece": 3, "stolen-paintings": 3, "gallerist": 2}


class Sitting:
    def __init__(self, command, now):
        submission = Submission(ANYONE, command)
        self.table, self.now = submission.open(Context(now)), now
        self.host_token = submission.token
        self.luck = Chance("players")
        self.tokens = {}
        self.last_move = None  # The last request of a player, with its key.

    @classmethod
    def open(cls, game_id, seats=None, seed="a sitting", options=None, **terms):
        seats = seats or [PERSON] * SEATS[game_id]
        return cls(creation(game_id, seats, seed, options, **terms), BEGINNING)

    def fork(self, at, seats=None):
        seats = seats or [PERSON] * len(self.table.seating.chairs)
        return Sitting(ForkTable(self.table, at, seats), self.now + 60_000)

    def _submit(self, principal, command, key=None):
        """With no limit on talk or names, as the first release's tables may have been."""
        submission = Submission(principal, command, key)
        commit = submission.decide(self.table, Context(self.now, REPLAY)).seal()
        if submission.token:
            self.tokens[commit.seat] = submission.token
        return self

    def do(self, who, command):
        self.now += 700
        return self._submit(who if who is WORKER else Trusted(who), command)

    def join(self, name):
        return self._submit(ANYONE, JoinTable(name))

    def seat_all(self):
        for seat, chair in enumerate(self.table.seating.chairs):
            if chair.name is None:
                self.join(NAMES[seat % len(NAMES)])
        return self

    def talk(self, seat, text):
        return self.do(seat, Talk(text))

    def ring(self, kind, seat=0):
        """Wait for a clock or timer."""
        chore = DueWork(self.table.id, kind, seat)
        self.now = max(self.now, due.due_work(self.table)[chore].at)
        return self.do(WORKER, RingClock(chore))

    def move(self):
        """Mostly the easy bot's move, so that games end; now and then any, for rare events."""
        table, ask = self.table, self.table.clocks.waiting[0]
        if self.luck.below("whim", 4):
            sight, feed, _ = bot_input(table, ask, remembering=True)
            command = table.game.bot(sight, feed, "easy", self.luck)
        else:
            command = any_command(table.game.offers(table.state, ask.seat), self.luck)
        if ask.late or table.seating.chairs[ask.seat].pilot:
            return self.do(WORKER, MakeAiMove(ask.seat, ask.id, command))
        self.now += 700
        key, body = str(uuid4()), {"decision": ask.id, "command": command}
        self._submit(Caller(self.tokens[ask.seat]), MakeMove(**body), key)
        self.last_move = {"seat": ask.seat, "key": key, "body": json.loads(encode(body))}
        return self

    def play(self, moves=None, until=lambda table: False):
        made = 0
        while self.table.status == "playing" and made != moves and not until(self.table):
            self.move()
            made += 1
        return self

    def abort(self):
        people = [
            seat for seat, chair in enumerate(self.table.seating.chairs) if chair.kind == "human"
        ]
        for who in people if people and self.table.started else [HOST]:
            self.do(who, AbortTable())
        return self

    def record(self):
        return json.loads(encode(record(self.table)))

    def log(self):
        return [[entry_id(commit), encode(commit).decode()] for commit in self.table.commits]


def store_log(server, table_id, entries):
    """Put raw stream entries into a real Redis, in place of any that are there."""
    with server.client.pipeline() as pipeline:
        pipeline.delete(keys.log(table_id))
        for entry, commit in entries:
            pipeline.xadd(keys.log(table_id), {"commit": commit}, id=entry)
        pipeline.execute()


def eventful(game_id):
    """A fork in mid-game, whose log has every event of the table but those that end it."""
    terms = {"decision_seconds": 14 * 86_400, "fill_after_seconds": 300, "hints": True}
    first = Sitting.open(game_id, **terms).join("Early")
    first.do(0, LeaveSeat(0)).join(NAMES[0]).talk(0, "Anyone?\nHello").ring("fill")
    if first.table.clocks.alarm:
        first.ring("timer")
    first.play(
        until=lambda table: any(ask.seat == 0 and ask.clocked for ask in table.clocks.waiting)
    )
    first.ring("clock", 0).play(3)
    first.do(0, SetAutopilot("easy")).play(3)
    first.do(0, SetAutopilot(None))
    first.do(0, LeaveOrders(forced=True))
    at = first.table.version
    # A fork's seed is random; this one's is fixed, so that every run tests the same game.
    with patch.object(
        opening, "token_hex", lambda size: "5e" * 32 if size == 32 else token_hex(size)
    ):
        second = first.abort().fork(at)
    second.seat_all().talk(1, "Good luck 🍀").play(2)
    second.do(0, AbortTable())
    return second.play(until=lambda table: not table.seating.abort_calls)


@cache
def finished(game_id):
    """Shared, so leave it as it is."""
    return eventful(game_id).play()
