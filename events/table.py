"""A table as its log leaves it: the fold of its commits."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any

import msgspec
from msgspec import Struct

from events import facts
from events.afterword import Afterword
from events.clocks import Clocks
from events.commit import Charter, Luck, StoredCommit
from events.facts import Status, TableEvent, Terms
from events.orders import OrderBook
from events.receipts import Receipts
from events.seating import Seating
from events.series import Series
from events.size import Size
from games.game import AnyGame, titles
from games.model import Event, Refused, Result, Seat, Secret
from games.registry import GAMES

_VERSION = attrgetter("version")


_WHY_NOT = {
    "open": "The game has not started: seats are still free.",
    "playing": "The game has started.",
    "finished": "The game has finished.",
    "aborted": "The game was aborted.",
}


class Table:
    def __init__(self, table_id: str, game: AnyGame, charter: Charter) -> None:
        self.id = table_id
        self.game = game
        self.charter = charter
        self.options: Struct = msgspec.json.decode(charter.options, type=game.options_type)
        self.titles: Mapping[str, str] = titles(charter.deck)

        self.commits: list[StoredCommit] = []
        self.head: StoredCommit  # The last of them.
        self.names_by_commit: list[tuple[str, ...]] = []
        self.version = 0
        self.status: Status = "open"
        self.over = False  # Finished or aborted.
        self.terms = Terms()
        self.opening: StoredCommit  # The commit that made this table: its first, or its fork.
        self.fork: facts.TableForked | None = None
        self.started = False
        self.result: Result | None = None

        self.seating = Seating(ties=not charter.imported)
        self.clocks = Clocks()
        self.orders = OrderBook()
        self.receipts = Receipts()
        self.series = Series()
        self.afterword = Afterword()  # Of its own log, which `Log` reads with this one.

        self.state: Any = game.new_state()
        self.game_events: list[Event] = []
        self.moves_made: dict[Seat, int] = {}
        # For each seat that AI holds: secret events as it was shown them, by index.
        self.memories: dict[Seat, dict[int, Event]] = {}
        self._secrets: list[int] = []
        self._memories_stale = False

        self.seeded = False
        self.seed_digest = ""
        self.luck: Luck
        self.draws: dict[str, int] = {}
        self._size = Size()

    @classmethod
    def fold(cls, table_id: str, commits: Iterable[StoredCommit]) -> "Table":
        first, *rest = commits
        opened = first.events[0]
        assert isinstance(opened, facts.TableOpened) and first.charter
        table = cls(table_id, GAMES[opened.game], first.charter)
        table.apply(first)
        for commit in rest:
            table.apply(commit)
        return table

    @property
    def size(self) -> Size:
        return self._size.count(self.commits, self.afterword.notes)

    def was_read_from(self, lines: Iterable[bytes]) -> None:
        """Its whole log, which spares `size` encoding it again."""
        self._size = Size()
        self._size.add(lines)

    def was_written_as(self, lines: Sequence[bytes]) -> None:
        """Its last commits, for the same reason."""
        if self._size.counted + len(lines) == len(self.commits):
            self._size.add(lines)

    def check_status(self, *allowed: Status) -> None:
        if self.status not in allowed:
            needed = " or ".join(allowed)
            raise Refused(
                "wrong_status", f"{_WHY_NOT[self.status]} This needs a table that is {needed}."
            )

    def index_of(self, version: int) -> int:
        """Which commit holds the event with this version."""
        return bisect_left(self.commits, version, key=_VERSION)

    def holds(self, version: int, commit_id: str) -> bool:
        """Whether that commit is in this history, and not from a tail that was lost."""
        if not 0 < version <= self.version:
            return False
        commit = self.commits[self.index_of(version)]
        return (commit.version, commit.id) == (version, commit_id)

    def apply(self, commit: StoredCommit) -> None:
        evolve, state = self.game.evolve, self.state
        # Most of any log, so kept quick.
        if self.game.public_types.issuperset(map(type, commit.events)):
            for event in commit.events:
                evolve(state, event)
            self.game_events += commit.events
        else:
            for event in commit.events:
                if isinstance(event, TableEvent):
                    self.evolve(event)
                else:
                    evolve(state, event)
                    self.note(event)
        self.seal(commit)

    def note(self, event: Event) -> None:
        """Keep a game event that the game's state already holds."""
        if isinstance(event, Secret):
            self._secrets.append(len(self.game_events))
            self._memories_stale = True
        self.game_events.append(event)

    def seal(self, commit: StoredCommit) -> None:
        """Close a commit whose events have been applied."""
        self.commits.append(commit)
        self.head = commit
        self.names_by_commit.append(self.seating.names)
        self.version = commit.version
        self.seating.seal(commit)
        self.clocks.seal(commit)
        self.orders.seal(commit)
        self.receipts.keep(commit)
        if commit.command is not None and commit.seat is not None:
            self.moves_made[commit.seat] = self.moves_made.get(commit.seat, 0) + 1
        if commit.luck:
            self.opening, self.luck, self.draws = commit, commit.luck, {}
        if commit.draws:
            self.draws.update(commit.draws)
        if self._memories_stale:
            self._remember()

    def _remember(self) -> None:
        self._memories_stale = False
        for seat, chair in enumerate(self.seating.chairs):
            if chair.pilot is None or self.over:
                self.memories.pop(seat, None)
                continue
            memory = self.memories.setdefault(seat, {})
            for index in self._secrets[len(memory) :]:
                memory[index] = self.game.redact(self.game_events[index], seat, self.state)

    def evolve(self, event: TableEvent) -> None:
        match event:
            case facts.TableOpened():
                self.terms, self.seeded = event.terms, event.seeded
                self.seed_digest = event.seed_digest
            case facts.TableForked():
                self.fork, self.seeded, self.seed_digest = event, False, event.seed_digest
                self.status, self.started = "open", False
                self.terms = msgspec.structs.replace(self.terms, fill_bot=None)  # It ties nobody.
            case facts.GameStarted():
                self.status, self.started = "playing", True
            case facts.GameFinished(result):
                self.status, self.result = "finished", result
            case facts.TableAborted():
                self.status = "aborted"
        self.over = self.status in ("finished", "aborted")
        self.seating.evolve(event)
        self.clocks.evolve(event)
        self.series.evolve(event)
        self.orders.evolve(event)
        self._memories_stale = True
