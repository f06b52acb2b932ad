"""The game that examples are taken from. No bot moves in it, so tuning one changes no example."""

import json
from typing import Any

from decks import Library
from events import commands
from events.commands import CreateTable, ForkTable, TableCommand
from events.commit import encode
from events.draft import Draft
from events.facts import SeatPlan, Terms
from events.handlers import handle
from events.handlers.afterword import say
from events.handlers.context import Context
from events.handlers.opening import create_table, fork_table
from events.handlers.rematch import open_rematch
from events.principal import HOST, Caller, Holder, Trusted
from events.receipts import fingerprint
from events.table import Table
from games.chance import seed_digest
from games.game import AnyGame
from projections.feed import commit_feed
from projections.importing import table_of
from projections.record import record
from projections.views import Update, view

TOKEN = "3q2-7wAAexampleexampleexample000"
_NOON = 1_767_268_800_000  # 2026-01-01, in Unix milliseconds.


class Story:
    """One table from its making to its fork, kept as it stood after each step.

    Add a new step at the end: each takes a time and an id, so those after it would change.
    """

    said = "Good luck!"

    def __init__(self, game: AnyGame, library: Library) -> None:
        self.game, self.library = game, library
        self.seats = [SeatPlan("human")] * max(game.min_seats, min(game.max_seats, 2))
        self._fixed: dict[str, str] = {}
        self._now = _NOON

        self.created = self._create(Terms(hints=True), "example")
        self.listed = self._create(Terms(listed=True), None)
        table = self.after(self.created, None, commands.JoinTable("Player 0"))
        if not table.started:
            self.started_early = self.after(table, HOST, commands.StartTable("easy"))
            self.left = self.after(table, HOST, commands.LeaveSeat(0))
        for seat in range(1, len(self.seats)):
            table = self.after(table, None, commands.JoinTable(f"Player {seat}"))
        self.full = table

        self.seat = seat = table.clocks.waiting[0].seat
        asked = view(table, seat).decision
        assert asked
        self.decision, self.offer = asked.id, asked.offers[0]
        self.move = commands.MakeMove(self.decision, self.offer.command)
        self.moved = self.after(table, seat, self.move)
        self.update = Update(commit_feed(self.moved, -1, seat), view(self.moved, seat))

    def play_out(self) -> None:
        """Only the first game's story goes on: another's first move may have ended it."""
        self.talked = self.after(self.moved, self.seat, commands.Talk(self.said))
        self.lent = table = self.after(self.talked, self.seat, commands.SetAutopilot("hard"))
        for seat in range(len(self.seats)):
            table = self.after(table, seat, commands.AbortTable())
        self.aborted = table
        self.imported = table_of(record(table))
        self._fix(self.imported.id)
        fork = ForkTable(table, self.lent.version, self.seats)
        self.forked = self._seal(fork_table(Caller(), fork, Context(self._now)))
        self.ordered = self.after(self.moved, self.seat, commands.LeaveOrders(forced=True))

        table = self._create(Terms(takeover_seconds=1), "example")
        for seat in range(len(self.seats)):
            table = self.after(table, None, commands.JoinTable(f"Player {seat}"))
        self.taken_over = self.after(table, HOST, commands.TakeOverSeat(self.seat))

        self.thanked = table = Table.fold(self.aborted.id, self.aborted.commits)
        table.afterword.apply(say(table, Trusted(0), "Good game!", None, Context(self._now)))
        table = self._seal(open_rematch(self.aborted, None, Context(self._now)))
        self.rematch = self.after(table, 0, commands.TakeKeptSeat())

    def after(self, table: Table, who: Holder | None, command: TableCommand) -> Table:
        """A copy of the table, with this command handled."""
        principal = Caller() if who is None else Trusted(who)
        copy = Table.fold(table.id, table.commits)
        return self._seal(handle(copy, principal, command, Context(self._now)))

    def plain(self, value: object) -> Any:
        """As JSON values, with fixed ones for what differs from run to run."""
        text = encode(value).decode()
        for varying, steady in self._fixed.items():
            text = text.replace(varying, steady)
        return json.loads(text)

    def _create(self, terms: Terms, seed: str | None) -> Table:
        options = self.game.options_type()
        need = self.game.deck(options)
        deck = self.library.deck(need.id) if need else None
        command = CreateTable(self.game, options, deck, self.seats, terms, seed)
        return self._seal(create_table(Caller(), command, Context(self._now)))

    def _fix(self, varying: str) -> str:
        steady = fingerprint(f"{self.game.id} {len(self._fixed)}".encode()) * 2
        return self._fixed.setdefault(varying, steady[: len(varying)])

    def _seal(self, draft: Draft | None) -> Table:
        assert draft
        commit = draft.seal()
        self._now += 4000
        self._fix(draft.table.id)
        self._fix(commit.id)
        if luck := commit.luck:
            seed = luck.seed if draft.table.seeded else self._fix(luck.seed)
            self._fixed[seed_digest(luck.seed, luck.salt)] = seed_digest(seed, self._fix(luck.salt))
        return draft.table
