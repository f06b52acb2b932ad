"""A table as anyone may see it. Appends keep a copy for the lobby, so that it folds no log."""

from datetime import UTC, datetime
from typing import Any

from msgspec import Struct, structs

from events.due import fill_time, takeover_time
from events.facts import SeatKind, Status, Terms
from events.rated import is_rated
from events.table import Table
from games.model import Level, Result, Seat


def moment(unix_milliseconds: int) -> datetime:
    return datetime.fromtimestamp(unix_milliseconds / 1000, UTC)


class SeatSummary(Struct, frozen=True):
    """A seat. `level` is an AI seat's; `autopilot` is that of the AI that holds a player's."""

    seat: Seat
    name: str | None
    kind: SeatKind
    taken: bool
    level: Level | None
    autopilot: Level | None
    player: str | None = None
    takeover_at: datetime | None = None
    kept_for: str | None = None
    bot: str | None = None
    bot_name: str | None = None


class ForkOrigin(Struct, frozen=True):
    """Where a fork began. Readers of that table know the secrets dealt up to `at`."""

    table: str
    at: int


class SeriesScore(Struct, frozen=True):
    """The running score of a series of rematches. This game counts once it has finished."""

    previous: str | None
    games: int
    wins: list[int]


class TableSummary(Terms, frozen=True, kw_only=True):
    """A table. `seed` and `salt` are null until it is over."""

    id: str
    game: str
    status: Status
    version: int
    created: datetime
    seats: list[SeatSummary]
    options: Any
    fills_at: datetime | None
    abort_calls: list[Seat]
    seeded: bool
    seed_digest: str
    seed: str | None
    salt: str | None
    imported: bool
    forked_from: ForkOrigin | None
    result: Result | None
    waiting_for: list[Seat]
    ended: datetime | None
    rematch: str | None
    series: SeriesScore | None
    fill_bot_name: str | None


def seats(table: Table, *, as_recorded: bool = False) -> list[SeatSummary]:
    """Only its record shows the player ids of an import, since they tie nothing here."""
    shown = as_recorded or table.seating.ties
    return [
        SeatSummary(
            seat,
            chair.name,
            chair.kind,
            chair.name is not None,
            chair.level,
            chair.autopilot,
            player=chair.player if shown else None,
            kept_for=chair.kept_for,
            bot=chair.bot.id if chair.bot and shown else None,
            bot_name=chair.bot.name if chair.bot else None,
            takeover_at=None if (at := takeover_time(table, seat)) is None else moment(at),
        )
        for seat, chair in enumerate(table.seating.chairs)
    ]


def is_listed(table: Table) -> bool:
    """A fork is not: whoever read the original knows secrets that a stranger would not."""
    return table.terms.listed and not (table.charter.imported or table.fork)


def _score(table: Table) -> SeriesScore | None:
    series = table.series
    if not series.is_rematch:
        return None
    return SeriesScore(table.opening.previous, series.games, list(series.wins))


def summary(table: Table) -> TableSummary:
    fills_at = fill_time(table)
    fill_bot = table.seating.fill_bot if table.seating.ties else None
    terms = structs.replace(
        table.terms,
        listed=is_listed(table),
        rated=is_rated(table),
        fill_bot=fill_bot and fill_bot.id,
    )
    return TableSummary(
        id=table.id,
        game=table.game.id,
        status=table.status,
        version=table.version,
        created=moment(table.opening.time),
        seats=seats(table),
        options=table.options,
        fills_at=None if fills_at is None else moment(fills_at),
        abort_calls=sorted(table.seating.abort_calls),
        seeded=table.seeded,
        seed_digest=table.seed_digest,
        seed=table.luck.seed if table.over else None,
        salt=table.luck.salt if table.over else None,
        imported=table.charter.imported,
        forked_from=ForkOrigin(table.fork.source, table.fork.at) if table.fork else None,
        result=table.result,
        waiting_for=[ask.seat for ask in table.clocks.waiting],
        ended=moment(table.head.time) if table.over else None,
        rematch=table.afterword.rematch,
        series=_score(table),
        fill_bot_name=fill_bot.name if fill_bot else None,
        **structs.asdict(terms),
    )
