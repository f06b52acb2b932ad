"""What a message says, from the table as it stands when it is sent. All of it is public there."""

from typing import Final

from events import due
from events.commit import Ask
from events.players.indexes import is_asked
from events.summary import moment
from events.table import Table
from games.model import Seat
from workers.webhooks.formats import Message

# Whoever is looking at the table has answered an easy question by then.
GRACE_MILLISECONDS: Final = 1000


def _others(table: Table, seat: Seat) -> str:
    names = table.seating.names
    return ", ".join(name for other, name in enumerate(names) if other != seat)


def open_question(table: Table, player: str, decision: str) -> Ask | None:
    """That decision, if it still waits for the player and for nobody in their stead."""
    seat = table.seating.seat_held_by(player)
    ask = None if seat is None else table.clocks.ask(seat)
    return ask if ask and ask.id == decision and is_asked(table, ask.seat) else None


def nudge_time(table: Table, ask: Ask, quiet: int) -> int:
    """A player who has just moved is at the table, and needs no message."""
    for commit in reversed(table.commits):
        if commit.time + quiet <= ask.since:
            break
        if commit.by == "player" and commit.seat == ask.seat and commit.command is not None:
            return max(commit.time + quiet, ask.since + GRACE_MILLISECONDS)
    return ask.since + GRACE_MILLISECONDS


def your_turn(table: Table, player: str, ask: Ask, link: str) -> Message:
    rivals, deadline = _others(table, ask.seat), due.deadline(table, ask)
    return Message(
        "your_turn",
        moment(ask.since),
        player,
        table.id,
        table.game.id,
        link,
        f"It is your turn in {table.game.name}.",
        f"You are playing with {rivals}." if rivals else "",
        None if deadline is None else moment(deadline),
    )


def invited(table: Table, player: str, host_name: str | None, link: str) -> Message | None:
    if table.status != "open" or table.seating.seat_kept_for(player) is None:
        return None
    occasion = "a rematch" if table.opening.previous else "a game"
    headline = f"You are invited to {occasion} of {table.game.name}."
    time, names = moment(table.opening.time), f"The host is {host_name}." if host_name else ""
    return Message("invited", time, player, table.id, table.game.id, link, headline, names)


def game_over(table: Table, player: str, link: str) -> Message | None:
    if not table.over:
        return None
    if table.result is None:
        outcome = "It was stopped."
    elif table.seating.seat_held_by(player) in table.result.winners:
        outcome = "You won."
    else:
        winners = " and ".join(table.seating.names[seat] for seat in table.result.winners)
        outcome = f"The win goes to {winners or 'nobody'}."
    headline, time = f"Your game of {table.game.name} is over.", moment(table.head.time)
    return Message("game_over", time, player, table.id, table.game.id, link, headline, outcome)
