"""Following all of a bot's tables on one stream, through any outage."""

import time
from collections import OrderedDict
from collections.abc import Mapping
from typing import Final, NoReturn

from games.model import Refused, Seat
from provenance.bot import wire
from provenance.bot.client import RETRY_SECONDS, SMALL, Away, Client
from provenance.bot.table import Entrant, LiveTable
from provenance.terminal import say

SWEEP_SECONDS: Final = 20  # Asking for its turns keeps a bot online for a minute.
LONGEST_PAUSE: Final = 3.0
# No notice comes of a seat that is taken back, so the quietest tables beyond these are forgotten.
MOST_TABLES: Final = 200


class Runner:
    def __init__(self, client: Client, entrants: Mapping[str, Entrant]) -> None:
        self._client, self._entrants = client, entrants
        self._tables: OrderedDict[str, LiveTable] = OrderedDict()
        self._cursor: str | None = None
        self._swept = 0.0
        self._pause = 0.0  # Above 0 while the service is away.

    def connect(self) -> str:
        """Takes up the open turns, and gives the cursor from which to follow."""
        if self._cursor is None:
            self._cursor = self._client.once(wire.FeedPage, "GET", "/feed").next
        self._sweep()
        return self._cursor

    def run(self) -> NoReturn:
        """Raises `Refused` if the service will have no more of the bot."""
        while True:
            try:
                self._follow()
                time.sleep(RETRY_SECONDS)
            except Away as away:
                if not self._pause:
                    say(f"The service is away ({away}). Trying again until it is back.")
                self._pause = min(max(2 * self._pause, RETRY_SECONDS), LONGEST_PAUSE)
                time.sleep(max(self._pause, away.seconds))
            except Refused as refusal:
                if refusal.code != "history_changed":
                    raise
                say("The service's history has changed. Reading each table again.")
                self._cursor = None
                for table in self._tables.values():
                    table.start_again(table.log.seat)

    def _follow(self) -> None:
        for cursor, item in self._client.feed(self.connect()):
            if self._pause:
                say("The service is back.")
            self._cursor, self._pause = cursor, 0
            if item:
                self._take(item)
            if time.monotonic() - self._swept > SWEEP_SECONDS:
                self._sweep()

    def _sweep(self) -> None:
        for view in self._client.once(wire.Turns, "GET", "/me/turns", SMALL).views:
            if table := self._table(view.table, view.game, view.seat):
                table.wake(view.version, surely=True)
        self._swept = time.monotonic()

    def _take(self, item: wire.FeedItem) -> None:
        if item.status in ("finished", "aborted"):
            if self._tables.pop(item.table, None):
                say(f"Table {item.table}: {item.events[-1].text}")
        elif table := self._table(item.table, item.game, item.seat):
            table.log.add(item.events)
            if item.seat in item.waiting_for:
                table.wake(item.version)

    def _table(self, table_id: str, game: str, seat: Seat | None) -> LiveTable | None:
        entrant, table = self._entrants.get(game), self._tables.pop(table_id, None)
        if entrant is None or seat is None:
            if table:
                say(f"Table {table_id}: the seat is no longer this bot's.")
            return None
        if table is None:
            table = LiveTable(self._client, entrant, table_id, seat)
            say(f"Table {table_id}: playing {entrant.rules.name} in seat {seat}.")
        elif table.log.seat != seat:
            table.start_again(seat)
        self._tables[table_id] = table
        if len(self._tables) > MOST_TABLES:
            self._tables.popitem(last=False)
        return table
