"""Taking and leaving a seat."""

from typing import Annotated

from litestar import delete, post
from litestar.di import NamedDependency
from litestar.params import JSONBody, PathParameter
from msgspec import UNSET, Struct, UnsetType

from events.commands import JoinTable, LeaveSeat
from events.summary import TableSummary, summary
from games.model import Refused, Seat
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.fields import Name, check_length
from service.api.guards import requires_concerned, requires_viewer
from service.spec.operations import Example, spec
from service.spec.story import TOKEN, Story

# Text to the router, so that the guard's refusals come before that of a seat that is no number.
SeatInPath = Annotated[
    str,
    PathParameter(description="The seat, from 0.", schema_extra={"type": "integer", "minimum": 0}),
]


class Joining(Struct, frozen=True, forbid_unknown_fields=True):
    """A player's name, and the seat that they want; by default the first free one.

    A name must show something. One that looks like another at the table gets a number: `Ada (2)`.
    It may be left out only with a player's token.
    """

    name: Name | UnsetType = UNSET
    seat: Seat | None = None


class Seated(Struct, frozen=True):
    """A seat, and the token that plays it."""

    seat: Seat
    token: str


def seat_number(seat: str) -> Seat:
    if not (seat.isascii() and seat.isdecimal() and len(seat) < 10):
        raise Refused("not_found", "A seat is a number, from 0.")
    return int(seat)


def _join_example(story: Story) -> Example:
    seat = len(story.seats) - 1
    return Example(Seated(seat, TOKEN), {"name": f"Player {seat}"})


class SeatController(OneTableController):
    @post(
        "/seats",
        guards=[requires_viewer],
        opt=spec(
            _join_example,
            "table_full",
            "already_seated",
            "player_needed",
            "forbidden",
            "wrong_status",
            "bad_setup",
            "chatter_limit",
        ),
    )
    async def join_table(
        self, data: JSONBody[Joining], table: NamedDependency[TableClient]
    ) -> Seated:
        """Take a seat. Keep the token: it is shown only here.

        With a player's token the seat is tied to that player, whose own token then plays it too.
        """
        name = data.name or None
        check_length(name or "", "name", table.service.settings.max_name)
        _, commit, token = await table.handle(JoinTable(name, data.seat))
        assert commit and commit.seat is not None
        return Seated(commit.seat, token)

    @delete(
        "/seats/{seat:str}",
        status_code=200,
        guards=[requires_concerned],
        opt=spec(lambda story: Example(summary(story.left)), "wrong_status", "bad_setup"),
    )
    async def leave_table(
        self, seat: SeatInPath, table: NamedDependency[TableClient]
    ) -> TableSummary:
        """Free a seat of an open table, as that seat or as the host. Its token becomes void.

        A player who is invited to the seat declines in this way, which opens it to anyone.
        """
        return summary((await table.handle(LeaveSeat(seat_number(seat)))).table)
