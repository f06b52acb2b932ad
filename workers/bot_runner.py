"""Asking a bot for its move, within a time limit. A bot that fails never stalls its table."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from events.commit import Ask
from events.seating import DEFAULT_LEVEL
from events.table import Table
from games.model import Command
from games.offers import covers
from projections.bot_input import bot_input


class BotFailed(Exception):
    """`cause` is one word: raised, overran, illegal, refused or crashed."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class _Overrun(BaseException):
    """Not an Exception, so that no bot swallows it."""


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    def interrupt(*_: object) -> None:
        raise _Overrun

    rq_handler = signal.signal(signal.SIGALRM, interrupt)
    rq_seconds, _ = signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, rq_seconds)
        signal.signal(signal.SIGALRM, rq_handler)


def think(table: Table, ask: Ask, seconds: float) -> Command:
    sight, feed, chance = bot_input(table, ask, remembering=True)
    offers = list(sight.offers)
    try:
        with _time_limit(seconds):
            level = table.seating.chairs[ask.seat].pilot or DEFAULT_LEVEL
            command = table.game.bot(sight, feed, level, chance)
    except _Overrun:
        raise BotFailed("overran") from None
    except Exception as error:
        raise BotFailed("raised") from error
    if not any(covers(offer, command) for offer in offers):
        raise BotFailed("illegal")
    return command
