"""A command on its way to its handler: a repeat gets its first commit, and a new seat its token."""

from typing import NamedTuple

from events.commands import OpeningCommand, ReissueToken, Request, TableCommand
from events.commit import StoredCommit
from events.draft import Draft
from events.handlers import OPENERS, handle
from events.handlers.context import Context
from events.principal import Caller, Principal
from events.receipts import IdempotencyKey, fingerprint, grant
from events.seating import granted_seat
from events.table import Table
from games.model import Refused


class Outcome(NamedTuple):
    """What came of a command. The table may be the cached one: use it before your next `await`."""

    table: Table
    commit: StoredCommit | None  # None if there was nothing to do.
    token: str = ""  # The one that the commit granted.


class Submission:
    def __init__(self, principal: Principal, command: Request, key: str | None = None) -> None:
        self._principal, self._command = principal, command
        self._key = None
        self.token = ""
        if key is not None and (scope := command.scope()):
            token = principal.token if isinstance(principal, Caller) else None
            self._key = IdempotencyKey(key, scope, token, command.body())

    def decide(self, table: Table, context: Context) -> Draft | StoredCommit | None:
        command, key = self._command, self._key
        assert isinstance(command, TableCommand)
        if key and (earlier := self._repeated(table, key, context.now)):
            return earlier
        draft = handle(table, self._principal, command, context)
        if draft:
            self._sign(draft)
        return draft

    def _repeated(self, table: Table, key: IdempotencyKey, now: int) -> StoredCommit | None:
        if key not in table.receipts:
            return None
        if not isinstance(self._command, ReissueToken):  # That voids the token that asks for it.
            table.seating.holder_of(self._principal)  # A void token repeats nothing.
        earlier = table.receipts.find(key, now)
        # A move's reply shows its seat as it now is, and a bot's token outlasts its seat.
        if (
            earlier
            and earlier.by == "bot"
            and table.seating.bot_seat_of(self._principal) != earlier.seat
        ):
            raise Refused(
                "forbidden", f"That move was made, but you no longer hold seat {earlier.seat}."
            )
        if earlier and earlier.grant:
            if earlier.grant not in table.seating.holders:  # That token is void by now.
                return None
            self.token = self._granted(key, earlier)
        return earlier

    @property
    def _caller(self) -> Caller:
        return self._principal if isinstance(self._principal, Caller) else Caller()

    def _granted(self, key: IdempotencyKey, commit: StoredCommit) -> str:
        stamped = self._caller.stamp + key.token(commit)
        return stamped if fingerprint(stamped.encode()) == commit.grant else key.token(commit)

    def _sign(self, draft: Draft) -> None:
        commit, caller = draft.commit, self._caller
        if self._command.grants_token:
            seat = granted_seat(commit)
            owner = commit.host if seat is None else draft.table.seating.player_at(seat)
            self.token = grant(commit, self._key, caller.stamp if owner == caller.given_to else "")
        elif self._key:
            commit.receipt = self._key.receipt

    def open(self, context: Context) -> Table:
        """A new table, not yet stored."""
        command = self._command
        assert isinstance(command, OpeningCommand)
        made = OPENERS[type(command)](self._principal, command, context)
        if isinstance(made, Draft):
            self._sign(made)
            made.seal()
            return made.table
        if self._key:
            made.opening.receipt = self._key.for_a_day(context.now)
            made.receipts.keep(made.opening)
        return made

    def opened(self, table: Table) -> Outcome:
        """Given the table that was stored: the new one, or the one that the key made before."""
        if self._key and (commit := table.receipts.find(self._key)) and commit.grant:
            self.token = self._granted(self._key, commit)
        return Outcome(table, table.opening, self.token)
