"""Whoever a command comes from."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from events.players import tokens
from games.model import Refused, Seat

HOST: Final = "host"
Holder: TypeAlias = Seat | Literal["host"]


class Caller(Struct, frozen=True):
    """Someone outside, who is what their token proves: with none, a spectator."""

    token: str | None = None
    # What `PlayerStore.authenticate` has found of a token that names a player.
    player: str | None = None  # Only for a player's own token.
    name: str = ""
    given_to: str | None = None  # For a seat's or host's token too.
    revocations: int = 0
    is_bot: bool = False  # The player's kind. What it is at a table is for that table to say.

    @property
    def stamp(self) -> str:
        """How a token must begin, to be voided together with this one."""
        return tokens.stamp(self.given_to, self.revocations) if self.given_to else ""


class Trusted(Struct, frozen=True):
    """A seat or the host that needs no proof, as when a record is played again."""

    holder: Holder
    as_bot: bool = False  # The outside bot at that seat, and not its person.


class Worker(Struct, frozen=True):
    """The service itself, which plays AI turns and rings clocks."""


WORKER: Final = Worker()

Principal: TypeAlias = Caller | Trusted | Worker


def player_of(principal: Principal) -> str | None:
    return principal.player if isinstance(principal, Caller) else None


def check_worker(principal: Principal) -> None:
    if not isinstance(principal, Worker):
        raise Refused("forbidden", "Only the service itself does this.")
