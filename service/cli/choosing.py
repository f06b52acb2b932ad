"""Asking the person at the terminal for a command. It knows offers, and no rules."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from string import ascii_lowercase
from typing import Any

import click

from service.cli.terminal import plain, say

UNDO, CONFIRM = "u", "c"
MOST_SPELLED = 10_000  # Of a range. Numbers beyond these are typed in digits.


class Instead(Exception):
    """In a draft, the person has typed `UNDO` or `CONFIRM` in place of a choice."""

    def __init__(self, word: str) -> None:
        self.word = word


def _ask(prompt: str, default: str, hint: Callable[[], str]) -> str:
    while (answer := click.prompt(plain(prompt), default=default).strip()) == "?":
        say(f"Hint: {hint()}")
    return str(answer)


def _numbers(answer: str, most: int) -> list[int] | None:
    words = re.split(r"[\s,]+", answer)
    valid = {str(number) for number in range(1, most + 1)}
    return [int(word) for word in words] if valid.issuperset(words) else None


def _bare(sum_in_words: str) -> str:
    return re.sub(r"[,_$\s]", "", sum_in_words).casefold()


def _number_meant(answer: str, allowed: range, words: Callable[[int], str]) -> int | None:
    """In plain digits, or as the game writes it: "$3.5M", and so "3.5m" and "3.5" too."""
    typed = _bare(answer)
    if re.fullmatch("[0-9]{1,20}", typed) and int(typed) in allowed:
        return int(typed)
    for number in allowed[:MOST_SPELLED]:
        written = _bare(words(number))
        if typed in (written, written.rstrip(ascii_lowercase) or written):
            return number
    return None


def _amount(
    vary: dict[str, Any], usual: int, hint: Callable[[], str], words: Callable[[int], str]
) -> int:
    allowed = range(vary["min"], vary["max"] + 1, vary["step"])
    rule = f"{words(vary['min'])} to {words(vary['max'])}, in steps of {words(vary['step'])}"
    while len(allowed) > 1:
        answer = _ask(f"{vary['field']} ({rule})", words(usual), hint)
        if (number := _number_meant(answer, allowed, words)) is not None:
            return number
        say(f"Give a number from {rule}.")
    return usual


def _picks(vary: dict[str, Any], usual: list[Any], hint: Callable[[], str]) -> list[Any]:
    pool = vary["from"]
    for number, (member, label) in enumerate(zip(pool, vary["labels"], strict=True), 1):
        say(f"{number:4}. {label}{' (must be among them)' * (member in vary['must'])}")
    count = vary["min"] if vary["min"] == vary["max"] else f"{vary['min']} to {vary['max']}"
    default = " ".join(str(pool.index(member) + 1) for member in usual)
    while True:
        numbers = _numbers(_ask(f"Pick {count}, by number", default, hint), len(pool)) or []
        picked = [pool[number - 1] for number in numbers]
        if vary["min"] <= len(set(picked)) == len(picked) <= vary["max"] and all(
            member in picked for member in vary["must"]
        ):
            return picked
        say(f"Give {count} different numbers from the list, with all that must be among them.")


def _time_is_up() -> None:
    click.clear()
    say("Time is up. Press Enter to go on.")


@contextmanager
def _until(deadline: str | None) -> Iterator[None]:
    """What is shown against the clock may be a test of memory, so it leaves the screen after."""
    if deadline is None:
        yield
        return
    left = max((datetime.fromisoformat(deadline) - datetime.now(UTC)).total_seconds(), 0)
    say(f"You have {left:.0f} seconds.")
    # The prompt stays open, or an Enter that came a moment late would answer the next decision.
    timer = threading.Timer(left, _time_is_up)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
    click.clear()


def choose(
    decision: dict[str, Any],
    hint: Callable[[], str],
    words: Callable[[int], str] = "{:,}".format,
    *,
    drafting: bool = False,
) -> dict[str, Any]:
    say(decision["prompt"])
    with _until(decision["deadline"]):
        return _command(decision["offers"], hint, words, drafting)


def _command(
    offers: list[dict[str, Any]],
    hint: Callable[[], str],
    words: Callable[[int], str],
    drafting: bool,
) -> dict[str, Any]:
    numbers = [1] if len(offers) == 1 and "vary" in offers[0] and not drafting else None
    if numbers is None:
        for number, offer in enumerate(offers, 1):
            say(f"{number:4}. {offer['label']}")
    while not numbers or len(numbers) > 1:
        others = f", {UNDO} to undo, {CONFIRM} to confirm so far" * drafting
        answer = _ask(f"Your choice (? for a hint{others})", "1", hint)
        if drafting and answer.lower() in (UNDO, CONFIRM):
            raise Instead(answer.lower())
        numbers = _numbers(answer, len(offers))
        if not numbers or len(numbers) > 1:
            say(f"Give one number from 1 to {len(offers)}.")
    offer = offers[numbers[0] - 1]
    command = dict(offer["command"])
    if vary := offer.get("vary"):
        ask = partial(_amount, words=words) if vary["kind"] == "number" else _picks
        command[vary["field"]] = ask(vary, command[vary["field"]], hint)
    return command
