"""A viewer's view of a table, now or at any past version."""

from datetime import datetime
from typing import Any

from msgspec import Struct, structs

from events.due import deadline
from events.facts import Status
from events.ordered_moves import Orders, ordered_move, orders_of
from events.principal import Principal
from events.summary import SeatSummary, moment, seats
from events.table import Table
from games.explanations import MissingAction, Scoresheet
from games.model import ALL_SEEING, SPECTATOR, Cast, Refused, Result, Seat, Viewer
from games.offers import Offer
from projections.feed import FeedEvent


class Deadline(Struct, frozen=True):
    """A running clock: `decision` for a seat's, or the name of a timer of the rules."""

    kind: str
    seat: Seat | None
    at: datetime


class Decision(Struct, frozen=True):
    """What this viewer is being asked. The first offer is the cautious one."""

    id: str
    kind: str
    prompt: str
    deadline: datetime | None
    offers: list[Offer]
    ordered: bool = False
    missing: list[MissingAction] = []


class View(Struct, frozen=True):
    """All that one viewer may know of one moment. `head` names this moment of this history."""

    table: str
    game: str
    status: Status
    version: int
    head: str
    seat: Seat | None
    seats: list[SeatSummary]
    waiting_for: list[Seat]
    deadlines: list[Deadline]
    decision: Decision | None
    state: Any
    result: Result | None
    orders: Orders | None = None
    scoresheets: list[Scoresheet] = []


class Update(Struct, frozen=True):
    """New events, and the view after them."""

    events: list[FeedEvent]
    view: View


def head_id(table: Table) -> str:
    return f"{table.version}-{table.head.id}"


def history_changed() -> Refused:
    return Refused(
        "history_changed",
        "This table's log does not hold the point that you name. Read the view again, and go on "
        "from there.",
    )


def check_version(table: Table, version: int) -> None:
    if version > table.version:
        raise history_changed()


def version_of(table: Table, head: str) -> int:
    """The version that a `head` or stream id names, if this history holds it."""
    version, _, commit_id = head.partition("-")
    if not (version.isdecimal() and len(version) < 12 and table.holds(int(version), commit_id)):
        raise history_changed()
    return int(version)


def viewer_of(table: Table, principal: Principal, asked: Viewer | None = None) -> Viewer:
    """Whose eyes a request gets. The host's are a spectator's."""
    seat = table.seating.bot_seat_of(principal)
    who = table.seating.holder_of(principal) if seat is None else seat
    own: Viewer = who if isinstance(who, int) else SPECTATOR
    if asked is None or asked == own:
        return own
    if not table.over:
        raise Refused("forbidden", "Until the game is over, `as` may name only your own seat.")
    if isinstance(asked, int) and asked >= len(table.seating.chairs):
        raise Refused("not_found", f"This table's seats are 0 to {len(table.seating.chairs) - 1}.")
    return asked


def decision_deadline(table: Table, seat: Seat) -> datetime | None:
    """When the seat's clock or else the rules' timer ends its open decision."""
    ask = table.clocks.ask(seat)
    at = deadline(table, ask) if ask else None
    alarms = table.clocks.alarms
    if alarms and (at is None or table.seating.chairs[seat].bot):  # A bot's time runs beside them.
        timer = next((one.at for one in alarms if one.seat in (seat, None)), None)
        at = min(filter(None, (at, timer)), default=None)
    return None if at is None else moment(at)


def decision_of(table: Table, seat: Seat) -> Decision | None:
    ask = table.clocks.ask(seat)
    if ask is None:
        return None
    questions = table.game.decisions(table.state)
    prompt = next((question.prompt for question in questions if question.seat == seat), "")
    if table.seating.chairs[seat].bot:  # Just what a bot gets in the arena.
        offers = table.game.offers(table.state, seat)
    else:
        offers = table.game.named_offers(table.state, seat, table.seating.names)
    ordered = ordered_move(table, ask) is not None
    missing = table.game.missing(table.state, seat) if table.game.missing else []
    at = decision_deadline(table, seat)
    return Decision(ask.id, ask.kind, prompt, at, offers, ordered, missing)


def _scoresheets(table: Table, viewer: Viewer) -> list[Scoresheet]:
    """A seat's own, and everybody's once there is a result."""
    itemise = table.game.scoresheet
    if itemise is None or not table.started:
        return []
    cast = Cast(table.seating.names, table.titles)
    if table.result or viewer == ALL_SEEING:
        return [itemise(table.state, seat, cast) for seat in range(len(cast.names))]
    return [itemise(table.state, viewer, cast)] if isinstance(viewer, int) else []


def _deadlines(table: Table) -> list[Deadline]:
    found = [
        Deadline("decision", ask.seat, moment(at))
        for ask in table.clocks.waiting
        if (at := deadline(table, ask)) is not None
    ]
    return found + [Deadline(one.kind, one.seat, moment(one.at)) for one in table.clocks.alarms]


def common_view(then: Table, seated: list[SeatSummary], state: object) -> View:
    """A view with none of the parts that are a seat's own."""
    return View(
        table=then.id,
        game=then.game.id,
        status=then.status,
        version=then.version,
        head=head_id(then),
        seat=None,
        seats=seated,
        waiting_for=[ask.seat for ask in then.clocks.waiting],
        deadlines=_deadlines(then),
        decision=None,
        state=state,
        result=then.result,
    )


def game_view(then: Table, viewer: Viewer, now: Table) -> Struct | None:
    if not then.started:
        return None
    # Nothing stays taken back once a game is over, even if it was stopped before the reveal.
    seen: Struct = then.game.view(then.state, viewer, then.state if now.over else now.state)
    return seen


def view(then: Table, viewer: Viewer, now: Table | None = None) -> View:
    common = common_view(then, seats(then), game_view(then, viewer, now or then))
    sheets = _scoresheets(then, viewer)
    if isinstance(viewer, str):
        return structs.replace(common, scoresheets=sheets)
    decision, orders = decision_of(then, viewer), orders_of(then, viewer)
    return structs.replace(
        common, seat=viewer, decision=decision, orders=orders, scoresheets=sheets
    )
