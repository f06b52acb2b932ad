"""A commit in the making. It changes its table as it goes, so refusals must come first."""

from collections.abc import Iterable
from os import urandom

from msgspec import structs

from events import facts
from events.clocks import milliseconds
from events.commit import FORMAT, Actor, Alarm, Ask, StoredCommit
from events.facts import TableEvent
from events.table import Table
from games.chance import Chance
from games.model import Command, Event, Seat


class Draft:
    def __init__(
        self,
        table: Table,
        now: int,
        by: Actor,
        seat: Seat | None = None,
        commit_id: str | None = None,
    ) -> None:
        self.table = table
        self.commit = StoredCommit(
            format=FORMAT,
            version=table.version,
            id=commit_id or urandom(6).hex(),
            time=max(now, table.head.time) if table.commits else now,
            rules=table.game.rules_version,
            by=by,
            seat=seat,
            events=[],
        )
        self._asks = {ask.seat: ask for ask in table.clocks.waiting}
        self._alarms = {alarm.seat: alarm for alarm in table.clocks.alarms}
        self._game_moved = False

    def emit(self, event: TableEvent) -> None:
        self.table.evolve(event)
        self.commit.events.append(event)
        match event:
            case facts.TimedOut(seat) if seat in self._asks:
                self._asks[seat] = structs.replace(self._asks[seat], late=True)
            case facts.AutopilotReleased(seat) | facts.BotSeated(seat) if seat in self._asks:
                restarted = structs.replace(self._asks[seat], late=False, since=self.commit.time)
                self._asks[seat] = restarted
            case facts.TableForked():
                self._asks, self._alarms = {}, {}
            case facts.GameStarted():
                self._begin()

    def _begin(self) -> None:
        table = self.table
        self._game_moved = True
        if not table.game_events:  # A fork has its game already.
            chance = self._chance()
            deck = table.charter.deck
            self._run(
                table.game.setup(table.options, len(table.seating.chairs), deck, chance), chance
            )

    def play(self, seat: Seat, command: Command) -> None:
        chance = self._chance()
        self._run(self.table.game.decide(self.table.state, seat, command, chance), chance)
        self.commit.command = command
        del self._asks[seat]

    def expire(self, seat: Seat | None = None) -> None:
        chance = self._chance()
        self._run(self.table.game.time_up(self.table.state, seat, chance), chance)
        self._alarms.pop(seat, None)

    def _chance(self) -> Chance:
        luck = self.commit.luck or self.table.luck
        return Chance(luck.seed, None if self.commit.luck else self.table.draws)

    def _run(self, events: Iterable[Event], chance: Chance) -> None:
        table = self.table
        before = {} if self.commit.luck else table.draws
        for event in table.game.run(table.state, events, chance):
            table.note(event)
            self.commit.events.append(event)
        if chance.counts != before:
            self.commit.draws = dict(sorted(chance.counts.items() - before.items()))
        self._game_moved = True

    def seal(self) -> StoredCommit:
        """Work out who is asked next, and add the commit to the table."""
        table, commit = self.table, self.commit
        if self._game_moved and (result := table.game.result(table.state)):
            self.emit(facts.GameFinished(result))
        commit.version += len(commit.events)
        if table.status == "playing":
            if self._game_moved:
                self._ask_again()
            commit.waiting = tuple(self._asks.values())
            if self._alarms:
                commit.alarm = self._alarms.pop(None, None)
                commit.seat_alarms = tuple(self._alarms.values())
        table.seal(commit)
        return commit

    def _ask_again(self) -> None:
        game, state, commit = self.table.game, self.table.state, self.commit
        unanswered, self._asks = self._asks, {}
        for question in game.decisions(state):
            seat = question.seat
            ask = unanswered.get(seat)
            if ask is None or (ask.kind, ask.run) != (question.kind, question.run):
                decision_id = f"{commit.version}-{commit.id}-{seat}"
                ask = Ask(
                    seat,
                    question.kind,
                    decision_id,
                    commit.time,
                    question.clocked,
                    run=question.run,
                )
            self._asks[seat] = ask
        running, self._alarms = self._alarms, {}
        for timer in game.timers(state):
            alarm = running.get(timer.seat)
            if alarm is None or (alarm.kind, alarm.run) != (timer.kind, timer.run):
                at = commit.time + milliseconds(timer.seconds)
                alarm = Alarm(timer.kind, timer.run, at, timer.seat)
            self._alarms[timer.seat] = alarm
