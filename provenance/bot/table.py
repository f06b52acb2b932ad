"""Playing one table. Each has a thread while it is asking, so a slow one holds up no other."""

import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import click

from games.chance import Chance
from games.game import AnyGame, Sight
from games.match import Player
from games.model import Command, Event, Refused, Seat
from provenance.bot import wire
from provenance.bot.client import Client
from provenance.bot.seat_log import SeatLog
from provenance.checks import CommandCheck, NotACommand
from provenance.entrants import trace
from provenance.terminal import plain

# The seat is no longer the bot's, or the table is gone.
_GONE = ("forbidden", "not_found", "bad_token")
_TOO_LATE = ("stale_decision", "wrong_status")


class Entrant(NamedTuple):
    name: str
    rules: AnyGame
    player: Player
    luck: Chance


class LiveTable:
    def __init__(self, client: Client, entrant: Entrant, table_id: str, seat: Seat) -> None:
        self._client, self._entrant, self._id = client, entrant, table_id
        self._path = f"/tables/{table_id}"
        self.log = SeatLog(entrant.rules, seat)
        self._lock = threading.Lock()
        self._busy = False
        self._wanted = self._seen = 0  # Versions: the last that asked, and the last view's.

    def start_again(self, seat: Seat) -> None:
        self.log, self._wanted, self._seen = SeatLog(self._entrant.rules, seat), 0, 0

    def wake(self, version: int, *, surely: bool = False) -> None:
        """The seat was being asked at this version."""
        with self._lock:
            self._wanted = version
            self._seen = 0 if surely else self._seen
            if not self._busy and self._wanted > self._seen:
                self._busy = True
                # A daemon, since the author's function may never return.
                threading.Thread(target=self._work, name=self._id, daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._lock:
                if self._wanted <= self._seen:
                    self._busy = False
                    return
                self._seen = self._wanted
            try:
                self._take_turns()
            except Refused as refusal:
                if refusal.code == "history_changed":
                    self.start_again(self.log.seat)
                    self.wake(1)
                elif refusal.code not in _GONE:
                    self._complain(f"The service refused: {refusal}")
            except Exception as error:
                self._complain(
                    f"Its replies cannot be read ({error!r}). Install the service's own release."
                )

    def _take_turns(self) -> None:
        log = self.log
        query = {"head": log.head} if log.head else {}
        view: wire.View | None
        view = self._client.until_answered(wire.View, "GET", f"{self._path}/view", query)
        while view and view.seat == log.seat:
            log.head, self._seen = view.head, view.version
            decision = view.decision
            if decision is None:
                return
            while log.version < view.version:
                log.add(self._events_after(log, view.head))
            sight = wire.sight(self._entrant.rules, log.seat, view, decision)
            update = self._answer(decision, sight, log.feed(view.version))
            log.add(update.events if update else ())
            view = update.view if update else None

    def _events_after(self, log: SeatLog, head: str) -> list[wire.FeedEvent]:
        # With `as`, a seat that is lost meanwhile is refused, and not given a spectator's events.
        query: dict[str, str | int] = {"after": log.version, "head": head, "as": log.seat}
        path = f"{self._path}/events"
        return self._client.until_answered(wire.EventPage, "GET", path, query).events

    def _answer(
        self, decision: wire.Decision, sight: Sight[Any], feed: Sequence[Event]
    ) -> wire.Update | None:
        """After a fault the first offer is played, so that nobody waits for the bot's clock."""
        entrant, check = self._entrant, CommandCheck(self._entrant.rules)
        cautious = check.read(sight.offers[0].command)
        who = f"{entrant.name} (seat {sight.seat}, decision {sight.kind!r})"
        try:
            answer = entrant.player(sight, feed, entrant.luck.branch(decision.id))
        except BaseException as error:  # Ctrl-C goes to the main thread, so this is the author's.
            self._complain(f"{who} raised an exception, so its first offer is played.", error)
            return self._send(decision, cautious, who)
        try:
            return self._send(decision, check.read(answer), who)
        except NotACommand as refusal:
            self._complain(f"{who} {refusal.fault}")
        except Refused as refusal:
            if refusal.code in _GONE:
                raise
            self._complain(f"{who} made an illegal move, {answer!r:.200}: {refusal}")
        return self._send(decision, cautious, None)

    def _send(
        self, decision: wire.Decision, command: Command, who: str | None
    ) -> wire.Update | None:
        move, path = {"decision": decision.id, "command": command}, f"{self._path}/commands"
        try:
            return self._client.until_answered(wire.Update, "POST", path, body=move)
        except Refused as refusal:
            if refusal.code not in _TOO_LATE:
                raise
            if who:
                self._complain(f"{who} answered too late: play had moved on.")
            return None

    def _complain(self, sentence: str, error: BaseException | None = None) -> None:
        lines = [f"Table {self._id}: {sentence}", *(trace(error).split("\n") if error else ())]
        click.echo("\n".join(map(plain, lines)), err=True)
