"""A game that is over, as one portable file. docs/records.md gives the format."""

import re
from typing import Any, Generic, Literal

from msgspec import Raw, Struct

from events import facts
from events.commit import FORMAT, Charter, CommandT, Commit, EventT, Luck, StoredCommit, encode
from events.summary import SeatSummary, seats
from events.table import Table
from games.chance import seed_digest
from games.game import AnyGame
from games.model import Deck, Refused
from games.registry import GAMES

RECORD_FORMAT = 1

_LAST_TIME = 221_845_392_000_000  # The year 9000, so that any deadline still has a date.


class RecordSeed(Struct, frozen=True):
    """The luck of one part of a game: from its start, or from a fork."""

    from_version: int
    seed: str
    salt: str


class Record(Struct, Generic[CommandT, EventT], frozen=True, kw_only=True):
    """A whole game, with every secret and no token."""

    kind: Literal["provenance-record"]
    format: int
    game: str
    options: Raw
    seats: list[SeatSummary]
    seeds: list[RecordSeed]
    deck: Deck | None
    commits: list[Commit[CommandT, EventT]]


def bad_record(sentence: str) -> Refused:
    if len(sentence) > 1000:  # It may quote the record.
        sentence = f"{sentence[:500]}…{sentence[-500:]}"
    return Refused("bad_record", sentence)


def game_named(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise bad_record(
            f"This release has no game {game_id[:64]!r}. If a package provides it, install that."
        )
    return GAMES[game_id]


def _public_fields(commit: Commit) -> dict[str, Any]:
    return {name: getattr(commit, name) for name in Commit.__struct_fields__}


def public_part(commit: Commit) -> Commit:
    return Commit(**_public_fields(commit))


def first_version(commit: Commit) -> int:
    return commit.version - len(commit.events) + 1


def record(table: Table) -> Record:
    if not table.over:
        raise Refused(
            "wrong_status", "A record holds every secret, so there is none until the game is over."
        )
    return Record(
        kind="provenance-record",
        format=RECORD_FORMAT,
        game=table.game.id,
        options=Raw(encode(table.game.written_options(table.options))),
        seats=seats(table, as_recorded=True),
        seeds=[
            RecordSeed(first_version(commit), commit.luck.seed, commit.luck.salt)
            for commit in table.commits
            if commit.luck
        ],
        deck=table.charter.deck,
        commits=[public_part(commit) for commit in table.commits],
    )


def _luck(commit: Commit, seeds: dict[int, Luck]) -> Luck | None:
    """The luck of the part that this commit opens, if it opens one."""
    event, version = commit.events[0], first_version(commit)
    if not isinstance(event, facts.TableOpened | facts.TableForked):
        return None
    luck = seeds.get(version)
    if luck is None:
        raise bad_record(f"The record has no seed for the part from version {version}.")
    # A salt that could hold a colon would let one digest stand for several seeds.
    if not _is_hex(luck.salt, 32) or seed_digest(luck.seed, luck.salt) != event.seed_digest:
        raise bad_record(f"The seed and salt do not give the digest that event {version} showed.")
    if not (isinstance(event, facts.TableOpened) and event.seeded) and not _is_hex(luck.seed, 64):
        raise bad_record(f"Somebody chose the seed, and event {version} does not say so.")
    return luck


def _is_hex(text: str, digits: int) -> bool:
    return len(text) == digits and re.fullmatch("[0-9a-f]+", text) is not None


def stored_commits(found: Record, options: Struct) -> list[StoredCommit]:
    """The record's commits as a log would hold them, with all checked that takes no rules."""
    seeds = {part.from_version: Luck(part.seed, part.salt) for part in found.seeds}
    commits, version = [], 0
    for commit in found.commits:
        if not commit.events or first_version(commit) != version + 1:
            raise bad_record(f"Events are missing or doubled after version {version}.")
        where = f"the commit at version {version + 1}"
        if not _is_hex(commit.id, 12):
            raise bad_record(f"The `id` of {where} is not 12 hex digits.")
        if not 0 <= commit.time < _LAST_TIME:
            raise bad_record(f"The `time` of {where} is not in milliseconds from 1970 to 8999.")
        if commit.rules < 1:
            raise bad_record(f"The `rules` of {where} is below 1.")
        fields = _public_fields(commit)
        commits.append(StoredCommit(format=FORMAT, luck=_luck(commit, seeds), **fields))
        version = commit.version
    if not commits or not isinstance(commits[0].events[0], facts.TableOpened):
        raise bad_record("A record begins with the event `table_opened`.")
    if len(found.seeds) != sum(commit.luck is not None for commit in commits):
        raise bad_record("The record has a seed that belongs to no part of the game.")
    commits[0].charter = Charter(Raw(encode(options)), found.deck, imported=True)
    return commits
