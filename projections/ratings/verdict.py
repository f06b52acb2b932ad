"""What a table that is over counts for, seat by seat."""

from collections import Counter
from typing import NamedTuple

from events.commit import StoredCommit
from events.facts import TableEvent
from events.rated import is_rated
from events.table import Table
from games.model import Seat
from games.offers import NumberRange, Offer


class Verdict(NamedTuple):
    places: list[int]  # By seat: how many seats did better.
    counted: set[Seat]  # The players' seats for which it is a rated game.
    no_gain: set[Seat]


def played_by(table: Table) -> list[str | None]:
    """Whose rating each seat has; None where it has built-in AI's.

    A bot is seated without being asked, so a game in which it never moved is not its game.
    """
    moved = {commit.seat for commit in table.commits if commit.by == "bot"}
    return [
        chair.contestant if chair.kind == "human" or seat in moved else None
        for seat, chair in enumerate(table.seating.chairs)
    ]


def verdict(table: Table) -> Verdict | None:
    """None if it counts for nobody."""
    if not (is_rated(table) and table.started):
        return None
    chairs = table.seating.chairs
    seats = range(len(chairs))
    if result := table.result:
        standing = [(seat in result.winners, result.scores[seat]) for seat in seats]
        places = [sum(other > own for other in standing) for own in standing]
        players = {seat for seat, player in enumerate(played_by(table)) if player}
        return Verdict(places, players, mostly_played_by_ai(table, players))
    stoppers = table.seating.abort_calls
    if len(stoppers) != 1:  # Several agreed, or the host stopped a game of AI seats.
        return None
    places = [len(chairs) - 1 if seat in stoppers else 0 for seat in seats]
    return Verdict(places, set(stoppers), set(stoppers))


def _is_a_choice(offers: list[Offer]) -> bool:
    vary = offers[0].vary if offers else None
    if len(offers) > 1 or vary is None:
        return len(offers) > 1
    if isinstance(vary, NumberRange):
        return vary.min + vary.step <= vary.max
    return vary.min < len(vary.pool) and len(vary.must) < min(vary.max, len(vary.pool))


def _is_a_stand_in_s(table: Table, commit: StoredCommit) -> bool:
    """A bot's move is its own only at its own seat."""
    if commit.by == "bot" and commit.seat is not None:
        return table.seating.chairs[commit.seat].kind == "human"
    return commit.by == "ai"


def mostly_played_by_ai(table: Table, seats: set[Seat]) -> set[Seat]:
    """Those where AI made more of the real choices than the player: a forced move is nobody's."""
    helped = seats & {commit.seat for commit in table.commits if _is_a_stand_in_s(table, commit)}
    if not helped:
        return set()
    game, state = table.game, table.game.new_state()
    lead_of_ai: Counter[Seat] = Counter()
    for commit in table.commits:
        seat = commit.seat if commit.command is not None else None
        if seat is not None and seat in helped and _is_a_choice(game.offers(state, seat)):
            lead_of_ai[seat] += 1 if _is_a_stand_in_s(table, commit) else -1
        for event in commit.events:
            if not isinstance(event, TableEvent):
                game.evolve(state, event)
    return {seat for seat, lead in lead_of_ai.items() if lead > 0}
