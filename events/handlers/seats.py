"""Taking, leaving, filling and lending seats."""

from events import facts, names
from events.commands import JoinTable, LeaveSeat, SetAutopilot, StartTable
from events.draft import Draft
from events.handlers.bots import check_may_borrow, offer_to_fill_bot, seat_bot
from events.handlers.context import Context
from events.handlers.invitations import close_invitation, seat_for
from events.principal import Caller, Principal, player_of
from events.rated import check_may_sit
from events.table import Table
from games.model import Level, Refused

MOST_REPRIEVES = 3  # How often a seat whose time ran out may restart the clock on one decision.


def start_if_full(draft: Draft) -> None:
    if not draft.table.seating.free:
        draft.emit(facts.GameStarted())


def fill_with_ai(draft: Draft, level: Level) -> Draft:
    draft.table.check_status("open")
    for seat in draft.table.seating.free:
        draft.emit(facts.SeatFilled(seat, level))
        offer_to_fill_bot(draft, seat)
    draft.emit(facts.GameStarted())
    return draft


def _name_at(table: Table, name: str, player: str | None, longest: int) -> str:
    names.check_visible(name)
    chairs = (chair for chair in table.seating.chairs if not player or chair.player != player)
    others = filter(None, (chair.name or chair.kept_for for chair in chairs))
    return names.distinct(name, others, longest)


def join_table(table: Table, principal: Principal, command: JoinTable, context: Context) -> Draft:
    seating, limits = table.seating, context.limits
    seating.holder_of(principal)
    player, name = player_of(principal), command.name
    if name is None:
        if not (isinstance(principal, Caller) and player):
            raise Refused("malformed", "Send a `name`, or a player's token - at `$`.")
        name = principal.name
    name = _name_at(table, name, player, limits.max_name) if limits.check_names else name
    if table.status == "aborted" and not table.started:
        table.check_status("open")
    seat = seat_for(seating, player, command.seat)
    if limits.check_rated:
        check_may_sit(table, player)
    if seating.leavings >= limits.max_chatter:
        raise Refused(
            "chatter_limit",
            f"Seats at this table have been left {limits.max_chatter} times, so nobody else can "
            "join. Start it with AI, or make a new table.",
        )
    draft = Draft(table, context.now, "player", seat)
    draft.emit(facts.SeatTaken(seat, name, player))
    start_if_full(draft)
    return draft


def leave_seat(
    table: Table, principal: Principal, command: LeaveSeat, context: Context
) -> Draft | None:
    seating, seat, chairs = table.seating, command.seat, table.seating.chairs
    player = player_of(principal)
    if player:
        own = 0 <= seat < len(chairs) and chairs[seat].player == player
    else:
        own = seating.member_of(principal) == seat
    if not (own or seating.is_host(principal)):
        raise Refused("forbidden", f"Only seat {seat} or the host may free seat {seat}.")
    if not 0 <= seat < len(chairs):
        raise Refused("not_found", f"This table's seats are 0 to {len(chairs) - 1}.")
    table.check_status("open")
    chair, now = chairs[seat], context.now
    if chair.kind == "ai":
        raise Refused("bad_setup", f"Seat {seat} is an AI seat. Make a new table to change that.")
    if chair.name is None and not chair.is_kept:
        return None
    draft = Draft(table, now, "player", seat) if own else Draft(table, now, "host")
    if chair.name is None:
        return close_invitation(draft, seat)
    draft.emit(facts.SeatLeft(seat, chair.name))
    return draft


def start_table(table: Table, principal: Principal, command: StartTable, context: Context) -> Draft:
    table.seating.check_host(principal)
    return fill_with_ai(Draft(table, context.now, "host"), command.level)


def set_autopilot(
    table: Table, principal: Principal, command: SetAutopilot, context: Context
) -> Draft | None:
    seat, level, bot = table.seating.seat_of(principal), command.level, command.bot
    table.check_status("open", "playing")
    if bot and level is None:
        raise Refused("bad_setup", "A `bot` needs a `level`, for the moves that it misses.")
    chair = table.seating.chairs[seat]
    if (chair.autopilot, chair.bot and chair.bot.id) == (level, bot and bot.id):
        return None
    if bot:
        check_may_borrow(table.seating, seat, bot)
    context.limits.check_room(table)
    draft = Draft(table, context.now, "player", seat)
    if level is None:
        if table.clocks.takeovers.get(seat, 0) > MOST_REPRIEVES:
            raise Refused(
                "chatter_limit",
                f"Seat {seat} has been taken back {MOST_REPRIEVES} times with no move. Make your "
                "move, or take the seat back once AI has made it.",
            )
        draft.emit(facts.AutopilotReleased(seat))
    else:
        table.seating.check_chatter(seat, context.limits.max_chatter)
        draft.emit(facts.AutopilotEngaged(seat, level, "lent"))
        if bot:
            seat_bot(draft, seat, bot)
    return draft
