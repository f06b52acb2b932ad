"""The checker's part for what follows a game: afterwords, and rematches."""

from collections import defaultdict

import msgspec

from events import facts
from events.afterword import RematchOffered, Said
from events.receipts import IdempotencyKey

ROUTES = ("afterword", "rematch")


def made_by_a_call(commits, commit):
    """Such a commit has no receipt, since its request is harmless to repeat without one."""
    made_or_seated = isinstance(commit.events[0], facts.TableOpened | facts.SeatTaken)
    return commits[0].previous is not None and made_or_seated


def _rematches(history, table, calls):
    notes = history.afterwords.get(table, ())
    offered = [note.event.table for note in notes if isinstance(note.event, RematchOffered)]
    made = [other for other, commits in history.logs.items() if commits[0].previous == table]
    given = sorted({call.rematch for call in calls})
    if not (made == offered == given and len(made) <= 1):
        yield f"For {table}, {made} were made, {offered} offered and {given} given to callers."
    elif made:
        firsts = (commit.events[0] for commit in history.logs[made[0]])
        seated = sorted(event.seat for event in firsts if isinstance(event, facts.SeatTaken))
        if seated != sorted({call.seat for call in calls}):
            yield f"The rematch of {table} seated {seated}, who are not its callers."


def _talk(history, table, requests):
    sent = [
        (
            IdempotencyKey(one.key, one.route, one.token, None).receipt.key,
            one.seat,
            msgspec.json.decode(one.body)["text"],
        )
        for one in requests
    ]
    said = [
        (note.receipt.key, note.seat, note.event.text)
        for note in history.afterwords.get(table, ())
        if isinstance(note.event, Said)
    ]
    if sorted(sent) != sorted(said):
        yield f"The afterword of {table} does not hold each message once, as it was sent."


def broken(history):
    sent = defaultdict(list)
    for request in history.requests:
        if request.route in ROUTES and request.acknowledged:
            sent[request.table, request.route].append(request)
        elif request.route in ROUTES:
            yield f"The {request.route} at {request.table} got {request.status} {request.code}."
    for table in history.logs:
        yield from _rematches(history, table, sent[table, "rematch"])
        yield from _talk(history, table, sent[table, "afterword"])
