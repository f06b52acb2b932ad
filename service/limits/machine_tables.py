"""The bound on tables that only AI plays, for each address that makes them.

A table's log names its maker by a hash of the address, under a key that no log or backup holds.
"""

from collections.abc import Iterable
from hashlib import blake2b
from secrets import token_hex
from typing import TypeVar

from msgspec import structs

from events import keys
from events.commands import CreateTable, ForkTable
from events.connection import BatchingConnection, Script
from events.principal import Caller, Principal
from events.receipts import IdempotencyKey
from events.seating import Chair
from events.table import Table
from games.model import Seat
from service.limits import TryLater
from service.settings import Settings

Opening = TypeVar("Opening", CreateTable, ForkTable)

RETRY_SECONDS = 30

_COUNT = Script("""#!lua flags=no-writes
local count = 0
for _, maker in ipairs(redis.call('HVALS', KEYS[1])) do
  if maker == ARGV[1] then count = count + 1 end
end
return count
""")


def _held_by_a_person(chairs: Iterable[Chair]) -> bool:
    return any(chair.name is not None and not chair.pilot for chair in chairs)


class MachineTableLimit:
    def __init__(self, settings: Settings, connection: BatchingConnection) -> None:
        self._most = settings.max_machine_tables if settings.rate_limit else 0
        self._connection = connection

    async def admit(
        self, command: Opening, address: str, principal: Principal, key: str | None
    ) -> Opening:
        """Gives the command with its maker named."""
        maker = await self._maker(address)
        # A clock can leave a table to AI with no request to refuse, so those have a bound too.
        most = self._most * (1 if all(seat.kind == "ai" for seat in command.seats) else 2)
        count = await self._count(maker)
        if count >= most > 0 and not (key and await self._is_repeat(command, principal, key)):
            raise self._refusal(count, "your address")
        return structs.replace(command, maker=maker)

    async def admit_rematch(self, address: str) -> str:
        """Gives its maker. It has a person in it, so it has the bound of any such table."""
        maker = await self._maker(address)
        if (count := await self._count(maker)) >= 2 * self._most > 0:
            raise self._refusal(count, "your address")
        return maker

    async def check_start(self, table: Table) -> None:
        if table.status == "open" and not _held_by_a_person(table.seating.chairs):
            await self._check_maker(table)

    async def check_loan(self, table: Table, principal: Principal) -> None:
        await self.check_handover(table, table.seating.seat_of(principal))

    async def check_handover(self, table: Table, seat: Seat) -> None:
        """Before a seat passes to AI, which may be the last that a person holds."""
        people = [at for at, chair in enumerate(table.seating.chairs) if not chair.pilot]
        if table.status == "playing" and people == [seat]:
            await self._check_maker(table)

    async def _check_maker(self, table: Table) -> None:
        maker = table.opening.maker
        if maker and (count := await self._count(maker)) >= self._most > 0:
            raise self._refusal(count, "the address that made this table")

    async def _maker(self, address: str) -> str:
        fresh = token_hex(16).encode()
        secret = await self._connection.call("SET", keys.MAKER_KEY, fresh, "NX", "GET") or fresh
        return blake2b(address.encode(), key=secret, digest_size=8).hexdigest()

    async def _count(self, maker: str) -> int:
        if not self._most:
            return 0
        return int(await self._connection.run(_COUNT, (keys.MACHINE_TABLES,), maker))

    async def _is_repeat(self, command: Opening, principal: Principal, key: str) -> bool:
        token = principal.token if isinstance(principal, Caller) else None
        receipt = IdempotencyKey(key, command.scope(), token, command.body()).receipt
        return bool(await self._connection.call("EXISTS", keys.opening_receipt(receipt.key)))

    def _refusal(self, count: int, whose: str) -> TryLater:
        return TryLater(
            "rate_limited",
            f"One address may have {self._most} running tables where AI holds every seat, and "
            f"{whose} has {count}. Wait for some to finish, or abort them.",
            RETRY_SECONDS,
        )
