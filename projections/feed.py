"""A viewer's feed: every event under the same number for all, with what is hidden made null."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct, structs

from events import facts
from events.commit import Actor, encode
from events.facts import TableEvent
from events.summary import moment
from events.table import Table
from games.game import AnyGame
from games.model import Cast, Event, Viewer, knows

PAGE_BYTES = 1024 * 1024  # More than a usual game's whole feed.

_HANDED_OVER = {
    "lent": "{name} lends the seat to AI ({level}).",
    "timeout": "AI ({level}) holds the seat until {name} takes it back.",
    "abandoned": "{name} has been away too long, so AI ({level}) holds the seat.",
    "absent": "The table hands {name}'s seat to AI ({level}) until they take it back.",
}


class FeedEvent(Struct, frozen=True):
    """An event as one viewer may know it. `by` says who made the commit that holds it."""

    version: int
    time: datetime
    by: Actor
    text: str
    data: Event


def _narrate(event: TableEvent, names: tuple[str, ...], game_name: str) -> str:
    match event:
        case facts.TableOpened(seats=seats):
            return f"A table of {game_name} opens with {len(seats)} seat{'s' * (len(seats) > 1)}."
        case facts.TableForked(at=at):
            return f"New seats play on from version {at}, with fresh luck."
        case facts.RematchOpened():
            return "This is a rematch, so each seat is kept for whoever held it."
        case facts.SeatTaken(seat, name):
            return f"{name} takes seat {seat}."
        case facts.InvitationClosed(seat):
            return f"Seat {seat} is no longer kept for a player, so anyone may take it."
        case facts.SeatLeft(seat, name):
            return f"{name} leaves seat {seat}."
        case facts.SeatFilled(seat, level):
            return f"AI ({level}) takes seat {seat}."
        case facts.BotSeated(seat, _, name):
            return f"The bot {name} plays seat {seat}, so its owner sees that seat's secrets."
        case facts.FillBotNamed(_, name):
            return f"The bot {name} will take one empty or absent seat, and see its secrets."
        case facts.GameStarted():
            return "The game begins."
        case facts.GameFinished(result):
            winners = [names[seat] for seat in result.winners]
            if len(winners) > 1:
                return f"The game is over: {' and '.join(winners)} share the win."
            return f"The game is over: {winners[0] if winners else 'nobody'} wins."
        case facts.MessageSent(seat, text):
            return f"{names[seat]}: {text}"
        case facts.AbortCalled(seat):
            return f"{names[seat]} calls to stop the game."
        case facts.TableAborted():
            return "The game is aborted."
        case facts.TimedOut(seat):
            return f"{names[seat]} has run out of time."
        case facts.AutopilotEngaged(seat, level, reason):
            return _HANDED_OVER[reason].format(name=names[seat], level=level)
        case facts.AutopilotReleased(seat):
            return f"{names[seat]} takes the seat back."
        case facts.TokenReissued(seat, by_host):
            who = "The host" if by_host else names[seat]
            return f"{who} replaces the token of seat {seat}, so its old links no longer work."
    raise TypeError(f"{type(event).__name__} has no text.")


def _orders_shown(event: facts.OrdersLeft, table: Table, viewer: Viewer) -> facts.OrdersLeft:
    return event if table.over or knows(viewer, event.seat) else structs.replace(event, limit=None)


def _narrate_orders(event: facts.OrdersLeft, name: str, game: AnyGame) -> str:
    """With null for a limit, there may be one or not."""
    if event.limit is not None:
        return f"{name} leaves orders to bid up to {game.amount(event.limit)}."
    return f"{name} leaves new orders."


def commit_feed(
    table: Table, index: int, viewer: Viewer, places: Iterable[int] | None = None
) -> list[FeedEvent]:
    """With `places`, only the commit's events at those indexes."""
    commit, names, game = table.commits[index], table.names_by_commit[index], table.game
    time, cast = moment(commit.time), Cast(names, table.titles)
    first, found = commit.version - len(commit.events) + 1, []
    for place in range(len(commit.events)) if places is None else places:
        event = commit.events[place]
        if isinstance(event, facts.OrdersLeft):
            event = _orders_shown(event, table, viewer)
            text = _narrate_orders(event, names[event.seat], game)
        elif isinstance(event, TableEvent):
            text = _narrate(event, names, game.name)
        else:
            event = game.shown(event, viewer, table.state)
            text = game.narrate(event, cast)
        found.append(FeedEvent(first + place, time, commit.by, text, event))
    return found


def feed(table: Table, viewer: Viewer, after: int, limit: int | None = None) -> list[FeedEvent]:
    until = table.version if limit is None else min(table.version, after + limit)
    if after >= until:
        return []
    if until == table.version == after + len(table.head.events):
        return commit_feed(table, -1, viewer)
    return [
        event
        for index in range(table.index_of(after + 1), table.index_of(until) + 1)
        for event in commit_feed(table, index, viewer)
        if after < event.version <= until
    ]


def page(table: Table, viewer: Viewer, after: int, limit: int | None = None) -> list[FeedEvent]:
    """The feed, but it stops at a commit's end rather than pass `PAGE_BYTES`. Never empty early.

    It weighs the events as this viewer gets them, so where it stops tells no secret.
    """
    until = table.version if limit is None else min(table.version, after + limit)
    found: list[FeedEvent] = []
    room = PAGE_BYTES
    if after < until:
        for index in range(table.index_of(after + 1), table.index_of(until) + 1):
            events = [e for e in commit_feed(table, index, viewer) if after < e.version <= until]
            room -= len(encode(events))
            if room < 0 and found:
                break
            found += events
    return found
