"""Seats whose player is away, or has lost the token."""

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody

from events.commands import ReissueToken, TakeOverSeat
from events.summary import TableSummary, summary
from service.api.controllers.base import OneTableController
from service.api.controllers.lifecycle import Empty
from service.api.controllers.seats import Seated, SeatInPath, seat_number
from service.api.dependencies import TableClient
from service.api.fields import NoQuery
from service.api.guards import requires_member, requires_member_or_repeat
from service.spec.operations import Example, spec
from service.spec.story import TOKEN, Story


def _takeover_example(story: Story) -> Example:
    return Example(summary(story.taken_over), {})


def _token_example(story: Story) -> Example:
    return Example(Seated(story.seat, TOKEN), {})


class AbsenceController(OneTableController):
    @post(
        "/seats/{seat:str}/takeover",
        status_code=200,
        guards=[requires_member],
        opt=spec(_takeover_example, "too_soon", "wrong_status", "bad_setup"),
    )
    async def take_over_seat(
        self,
        seat: SeatInPath,
        data: JSONBody[Empty],
        params: NamedDependency[NoQuery],
        table: NamedDependency[TableClient],
    ) -> TableSummary:
        """Hand an absent player's seat to AI, from that seat's `takeover_at` on.

        The player takes it back as usual: by a move, or by setting the autopilot to null.
        """
        number = seat_number(seat)
        await table.service.machine_tables.check_handover(await table.read(), number)
        return summary((await table.handle(TakeOverSeat(number))).table)

    @post(
        "/seats/{seat:str}/token",
        guards=[requires_member_or_repeat],
        opt=spec(_token_example, "wrong_status", "bad_setup", "chatter_limit"),
    )
    async def reissue_token(
        self,
        seat: SeatInPath,
        data: JSONBody[Empty],
        params: NamedDependency[NoQuery],
        table: NamedDependency[TableClient],
    ) -> Seated:
        """Replace a seat's token, as that seat or, with `trust_host`, as the host.

        Its older tokens become void, and their streams end. Send an `Idempotency-Key`: if the reply
        is lost, the old token with that same key is the only way to get the new one.
        """
        number = seat_number(seat)
        return Seated(number, (await table.handle(ReissueToken(number))).token)
