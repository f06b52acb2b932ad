"""Seats whose player is away, or has lost the token."""

from events import facts
from events.commands import ReissueToken, TakeOverSeat
from events.draft import Draft
from events.due import takeover_time
from events.handlers.bots import offer_to_fill_bot
from events.handlers.context import Context
from events.principal import HOST, Holder, Principal
from events.seating import DEFAULT_LEVEL, Chair
from events.table import Table
from games.model import Refused, Seat


def _players_chair(table: Table, seat: Seat) -> Chair:
    chair = table.seating.chairs[seat]
    if chair.kind == "ai":
        raise Refused("bad_setup", f"Seat {seat} is an AI seat, so it has no player.")
    if chair.name is None:
        raise Refused("bad_setup", f"Seat {seat} is free. Anyone with the link may take it.")
    return chair


def _check_exists(table: Table, seat: Seat) -> None:
    if not 0 <= seat < len(table.seating.chairs):
        raise Refused("not_found", f"This table's seats are 0 to {len(table.seating.chairs) - 1}.")


def _draft_by(table: Table, who: Holder, now: int) -> Draft:
    return Draft(table, now, "host") if isinstance(who, str) else Draft(table, now, "player", who)


def _why_too_soon(table: Table, seat: Seat, at: int | None, now: int) -> str:
    if at is not None:
        return f"Seat {seat} has {(at - now + 999) // 1000} more seconds before that is allowed."
    if table.terms.takeover_seconds is not None:
        return f"Seat {seat} is not keeping the table waiting."
    return (
        f"Seat {seat} did not run out of time on its last decision, and this table has no "
        "`takeover_seconds`."
    )


def take_over_seat(
    table: Table, principal: Principal, command: TakeOverSeat, context: Context
) -> Draft | None:
    """It needs no limit of its own: a seat can be taken back only a few times between moves."""
    who, seat = table.seating.member_of(principal), command.seat
    _check_exists(table, seat)
    table.check_status("playing")
    if _players_chair(table, seat).autopilot:
        return None
    at, now = takeover_time(table, seat), max(context.now, table.head.time)
    if at is None or now < at:
        raise Refused("too_soon", _why_too_soon(table, seat, at, now))
    context.limits.check_room(table)
    draft = _draft_by(table, who, now)
    draft.emit(facts.AutopilotEngaged(seat, DEFAULT_LEVEL, "absent"))
    offer_to_fill_bot(draft, seat)
    return draft


def reissue_token(
    table: Table, principal: Principal, command: ReissueToken, context: Context
) -> Draft:
    seating, seat, most = table.seating, command.seat, context.limits.max_chatter
    who = seating.member_of(principal)
    if who != seat and seating.is_host(principal):  # A player may be both.
        who = HOST
    if who not in (HOST, seat):
        raise Refused("forbidden", f"Only seat {seat}, or a trusted host, may replace its token.")
    if who == HOST and not table.terms.trust_host:
        raise Refused(
            "forbidden", "This table was made without `trust_host`, so only a seat itself may."
        )
    _check_exists(table, seat)
    table.check_status("open", "playing")
    _players_chair(table, seat)
    reissued = facts.TokenReissued(seat, by_host=who == HOST)
    # The host has a count of its own, so that whoever stole a token cannot use that up.
    if seating.reissues[reissued] >= most:
        raise Refused("chatter_limit", f"You have replaced seat {seat}'s token {most} times.")
    context.limits.check_room(table)
    draft = _draft_by(table, who, context.now)
    draft.emit(reissued)
    return draft
