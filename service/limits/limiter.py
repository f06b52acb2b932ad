"""What a request must pass before its body is read. All that it asks of Redis is one round trip.

A limit that Redis cannot count is let through: the request then fails or succeeds on its merits.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from hmac import compare_digest

from litestar.types import Scope

from events import keys
from events.connection import BatchingConnection, Unavailable
from events.receipts import fingerprint
from games.model import Refused
from service.limits import TryLater, rates
from service.limits.addresses import ClientAddresses
from service.limits.memory import memory_of
from service.limits.rates import Allowance
from service.limits.streams import OpenStreams
from service.settings import Settings


def bearer_token(header: str) -> str:
    """The token in an Authorization header; empty if it holds none."""
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _header(scope: Scope, name: bytes) -> str | None:
    """The last of that name, as the routes read it."""
    value = dict(scope["headers"]).get(name)
    return None if value is None else value.decode("latin-1")


def _bearer(scope: Scope) -> bytes:
    return bearer_token(_header(scope, b"authorization") or "").encode("latin-1")


def operator_header(scope: Scope) -> str | None:
    """Where the key goes when Authorization holds a player's token."""
    return _header(scope, b"operator-key")


class Limiter:
    def __init__(self, settings: Settings, connection: BatchingConnection) -> None:
        self._settings = settings
        self._connection = connection
        self.addresses = ClientAddresses(settings.trusted_proxy)
        self.streams = OpenStreams(connection)

    def _identify(self, scope: Scope) -> tuple[str, str | None]:
        token = _bearer(scope)
        return self.addresses.of(scope), fingerprint(token) if token else None

    def _allowances(self, address: str, token: str | None) -> list[Allowance]:
        """The address counts with a token too, since anyone can make tokens up."""
        settings = self._settings
        of = "requests a minute from one address"
        found = [Allowance(keys.limit("requests", address), settings.rate_limit, of)]
        if token:
            of = "requests a minute with one token"
            found.append(Allowance(keys.limit("requests", token), settings.token_rate_limit, of))
        return found

    async def admit(self, scope: Scope) -> None:
        allowances = self._allowances(*self._identify(scope))
        with suppress(Unavailable):
            rates.check(await rates.count(self._connection, allowances), allowances)

    async def admit_maker(self, scope: Scope) -> None:
        """For a new table, a fork or an import. A wrong key counts, so guessing is slow."""
        info = await self._count_new(scope, "tables", self._settings.table_rate_limit)
        if self._settings.operator_key:
            self._check_operator_key(scope)
        self._check_room(info)

    async def admit_rematch(self, scope: Scope) -> None:
        """A new table that needs no operator key. Its request has been counted already."""
        most = self._settings.table_rate_limit
        self._check_room(await self._count_new(scope, "tables", most, as_request=False))

    async def admit_new_player(self, scope: Scope) -> None:
        self._check_room(await self._count_new(scope, "players", self._settings.player_rate_limit))

    async def _count_new(
        self, scope: Scope, what: str, most: int, *, as_request: bool = True
    ) -> bytes | None:
        """Gives what Redis says of its memory."""
        asked = [self._connection.call("INFO", "memory")]
        allowances = []
        if self._settings.rate_limit:
            address, token = self._identify(scope)
            made = Allowance(
                keys.limit(what, address), most, f"new {what} a minute from one address"
            )
            allowances = [*self._allowances(address, token), made] if as_request else [made]
            asked.append(rates.count(self._connection, allowances))
        info, *counted = await asyncio.gather(*asked, return_exceptions=True)
        for outcome in counted:
            rates.check(outcome, allowances)
        return info if isinstance(info, bytes) else None

    async def admit_operator(self, scope: Scope) -> None:
        """Guessing the key is as slow here as by making tables, and using it is free."""
        settings, right = self._settings, self._is_operator_key(_bearer(scope))
        if settings.rate_limit and settings.operator_key:
            key, of = keys.limit("guesses", self.addresses.of(scope)), "wrong keys a minute"
            guesses = [Allowance(key, settings.table_rate_limit, f"{of} from one address")]
            rates.check(await rates.count(self._connection, guesses, free=right), guesses)
        if not right:
            raise Refused(
                "bad_token",
                "This route takes a player's token or the operator key, as `Authorization: Bearer "
                "<token>`, or nothing. A table's token is good only under that table.",
            )

    def _is_operator_key(self, sent: bytes) -> bool:
        key = self._settings.operator_key.encode()
        return bool(key) and compare_digest(sent, key)

    def _check_operator_key(self, scope: Scope) -> None:
        apart = operator_header(scope)
        if not self._is_operator_key(_bearer(scope) if apart is None else apart.encode("latin-1")):
            raise Refused(
                "bad_token",
                "Only the operator makes tables here. Send the operator key in the header "
                "`Authorization: Bearer <key>`, or beside a player's token as `Operator-Key`.",
            )

    def _check_room(self, info: bytes | None) -> None:
        used, most = memory_of(info) if info else (0, 0)
        if most and used * 100 > most * self._settings.max_memory_percent:
            raise TryLater(
                "unavailable",
                "The service is nearly full, and keeps its room for the games that are running. "
                "Try again later, or tell its operator.",
                60,
            )

    @asynccontextmanager
    async def stream(self, scope: Scope) -> AsyncIterator[None]:
        """Holds a place among the caller's open streams."""
        settings = self._settings
        address, token = self._identify(scope)
        allowances = self._allowances(address, token)
        places = [Allowance(keys.limit("streams", address), settings.max_streams, "address")]
        if token:
            most = settings.max_token_streams
            places.append(Allowance(keys.limit("streams", token), most, "token"))
        held = [place.key for place in places]
        try:
            totals, counted = await asyncio.gather(
                self.streams.add(held),
                rates.count(self._connection, allowances),
                return_exceptions=True,
            )
            rates.check(counted, allowances)
            for place, total in zip(
                places, totals if isinstance(totals, list) else [], strict=False
            ):
                if total > place.most:
                    sentence = f"One {place.of} may have {place.most} streams open. Close one."
                    raise TryLater("rate_limited", sentence, 5)
            yield
        finally:
            self.streams.remove(held)
