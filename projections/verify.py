"""Proving a record: its seeds against their digests, and every commit made again by the rules."""

from itertools import zip_longest

import msgspec
from msgspec import Struct

from events import commands, facts
from events.bots import Bot
from events.commands import TableCommand
from events.commit import Commit, StoredCommit, encode
from events.draft import Draft
from events.due import DueWork
from events.handlers import handle
from events.handlers.context import REPLAY, Context
from events.handlers.opening import check_seats, open_part
from events.handlers.rematch import check_rematch
from events.players.tokens import is_player_id
from events.principal import HOST, WORKER, Caller, Principal, Trusted
from events.seating import DEFAULT_LEVEL
from events.summary import seats
from events.table import Table
from games.game import AnyGame
from games.model import Refused
from projections.record import (
    Record,
    bad_record,
    first_version,
    game_named,
    public_part,
    stored_commits,
)


class OtherRules(Refused):
    """The seeds give their digests, but this release cannot play the commands again."""


def game_of(found: Record) -> tuple[AnyGame, Struct]:
    game = game_named(found.game)
    try:
        return game, msgspec.json.decode(found.options, type=game.options_type)
    except msgspec.DecodeError as error:
        raise bad_record(f"The record's `options` are not those of {game.name}: {error}.") from None


def other_rules(found: Record) -> str | None:
    """Why the record cannot be run again here, if it was made under other rules."""
    game, _ = game_of(found)
    versions = {commit.rules for commit in found.commits} - {game.rules_version}
    if not versions:
        return None
    return (
        f"This game was played under version {min(versions)} of the rules of {game.name}, and "
        f"this release has version {game.rules_version}. It can be replayed but not verified."
    )


def verify(found: Record) -> None:
    """Raises `Refused`, naming the first thing that differs."""
    game, options = game_of(found)
    commits = stored_commits(found, options)
    if reason := other_rules(found):
        raise OtherRules("bad_record", reason)
    assert commits[0].charter
    table = Table("", game, commits[0].charter)
    _check_deck(table)
    for commit in commits:
        version = first_version(commit)
        try:
            draft = _redo(table, commit)
        except Refused as refusal:
            raise bad_record(
                f"Event {version} comes of an action that is refused: {refusal}"
            ) from None
        if draft is None:
            raise bad_record(f"Event {version} has no cause: its commit could not happen then.")
        draft.commit.id = commit.id
        _compare(commit, draft.seal())
    check_ending(found, table)


def check_ending(found: Record, table: Table) -> None:
    if not table.over:
        raise bad_record(f"The record stops at version {table.version}, before the game's end.")
    made = seats(table, as_recorded=True)
    if difference := _difference(_plain(found.seats), _plain(made), ".seats"):
        raise bad_record(f"The record's seats differ from its events{difference}.")


def _check_deck(table: Table) -> None:
    need, deck = table.game.deck(table.options), table.charter.deck
    ids = [painting.id for painting in deck.paintings] if deck else []
    if need is None:
        fits = deck is None
    else:
        fits = (
            deck is not None and deck.id == need.id and need.at_least <= len(set(ids)) == len(ids)
        )
    if not fits:
        raise bad_record("The record's `deck` is not one that its options call for.")


def _bots_in(commit: StoredCommit) -> list[Bot]:
    naming = facts.BotSeated | facts.FillBotNamed
    return [Bot(event.bot, event.name) for event in commit.events if isinstance(event, naming)]


def _reopen(table: Table, commit: StoredCommit) -> Draft | None:
    event = commit.events[0]
    assert commit.luck and isinstance(event, facts.TableOpened | facts.TableForked)
    check_seats(table.game, event.seats)
    if isinstance(event, facts.TableOpened):
        fits = not table.commits and event.game == table.game.id
    else:
        fits = not table.over and (event.at, len(event.seats)) == (
            table.version,
            len(table.seating.chairs),
        )
    rematch = next((one for one in commit.events if isinstance(one, facts.RematchOpened)), None)
    if rematch:
        check_rematch(event.seats, rematch)
        fits = fits and isinstance(event, facts.TableOpened) and not event.seeded
    context = Context(commit.time, REPLAY)
    bot_names = dict(_bots_in(commit))
    return open_part(table, event, commit.luck, context, rematch, bot_names) if fits else None


def _redo(table: Table, commit: StoredCommit) -> Draft | None:
    """Give the command that the commit tells of to the very handler that the service runs."""
    if commit.luck:
        return _reopen(table, commit)
    cause = _cause(table, commit)
    return cause and handle(table, *cause, Context(commit.time, REPLAY))


def _cause(table: Table, commit: StoredCommit) -> tuple[Principal, TableCommand] | None:
    first, seat, chairs = commit.events[0], commit.seat, table.seating.chairs
    if seat is not None and not 0 <= seat < len(chairs):
        return None
    if commit.command is not None:
        ask = None if seat is None else table.clocks.ask(seat)
        if ask is None:
            return None
        if commit.by == "order":
            return WORKER, commands.FollowOrders(ask.seat)
        if commit.by == "bot" and chairs[ask.seat].bot:
            return Trusted(ask.seat, as_bot=True), commands.MakeMove(ask.id, commit.command)
        if commit.by == "ai" or chairs[ask.seat].kind == "ai":
            return WORKER, commands.MakeAiMove(ask.seat, ask.id, commit.command)
        return Trusted(ask.seat), commands.MakeMove(ask.id, commit.command)
    match commit.by, first:
        case "timer", _ if seat is not None:
            return WORKER, commands.RingClock(DueWork(table.id, "seat_timer", seat))
        case "timer", _:
            return WORKER, commands.RingClock(DueWork(table.id, "timer"))
        case "clock", facts.TimedOut(late) | facts.AutopilotEngaged(late):
            return WORKER, commands.RingClock(DueWork(table.id, "clock", late))
        case "clock", _:
            return WORKER, commands.RingClock(DueWork(table.id, "fill"))
        case "host", facts.SeatFilled(_, level):
            return Trusted(HOST), commands.StartTable(level)
        case "host", facts.GameStarted():
            return Trusted(HOST), commands.StartTable(DEFAULT_LEVEL)
        case "host", facts.SeatLeft(left) | facts.InvitationClosed(left):
            return Trusted(HOST), commands.LeaveSeat(left)
        case "host", facts.TableAborted():
            return Trusted(HOST), commands.AbortTable()
        case "host", facts.AutopilotEngaged(absent):
            return Trusted(HOST), commands.TakeOverSeat(absent)
        case "host", facts.TokenReissued(lost):
            return Trusted(HOST), commands.ReissueToken(lost)
        case "player", facts.SeatTaken(player=None) if seat is not None and chairs[seat].kept_for:
            return Trusted(seat), commands.TakeKeptSeat()
        case "player", facts.SeatTaken(_, name, player) if player is None or is_player_id(player):
            return Caller(player=player), commands.JoinTable(name, seat)
        case "player", facts.InvitationClosed(declined, player):
            return Caller(player=player), commands.LeaveSeat(declined)
    if seat is None or chairs[seat].kind != "human" or chairs[seat].name is None:
        return None
    match first:
        case facts.SeatLeft():
            return Trusted(seat), commands.LeaveSeat(seat)
        case facts.MessageSent(_, text):
            return Trusted(seat), commands.Talk(text)
        case facts.OrdersLeft(_, forced, limit) if limit is None or limit >= 0:
            return Trusted(seat), commands.LeaveOrders(forced, limit)
        case facts.AbortCalled():
            return Trusted(seat), commands.AbortTable()
        case facts.TokenReissued(lost):
            return Trusted(seat), commands.ReissueToken(lost)
        case facts.AutopilotEngaged(absent, _, "absent"):
            return Trusted(seat), commands.TakeOverSeat(absent)
        case facts.AutopilotEngaged(_, level):
            return Trusted(seat), commands.SetAutopilot(level, next(iter(_bots_in(commit)), None))
        case facts.AutopilotReleased():
            return Trusted(seat), commands.SetAutopilot(None)
    return None


def _brief(value: object) -> str:
    text = "nothing" if value is None else encode(value).decode()
    return text if len(text) <= 300 else f"{text[:300]}…"


def _plain(value: object) -> object:
    """As stored, where a tuple and a list with the same members are the same fact."""
    return msgspec.json.decode(encode(value))


def _difference(told: object, made: object, path: str = "") -> str | None:
    """The first place where two JSON values differ, and what each has there."""
    if told == made:
        return None
    parts: list[tuple[object, object, str]] = []
    if isinstance(told, dict) and isinstance(made, dict) and told.get("type") == made.get("type"):
        parts = [(told.get(name), made.get(name), f"{path}.{name}") for name in told | made]
    elif isinstance(told, list) and isinstance(made, list) and len(told) == len(made):
        parts = [(item, made[index], f"{path}[{index}]") for index, item in enumerate(told)]
    for part in parts:
        if found := _difference(*part):
            return found
    place = f" in `{path[1:]}`" if path else ""
    return f"{place}: the record has {_brief(told)}, and the rules give {_brief(made)}"


def _compare(recorded: Commit, redone: Commit) -> None:
    pairs = zip_longest(recorded.events, redone.events)
    for version, (told, made) in enumerate(pairs, first_version(recorded)):
        if told != made and (difference := _difference(_plain(told), _plain(made))):
            raise bad_record(f"Event {version} differs{difference}.")
    told_whole, made_whole = public_part(recorded), public_part(redone)
    if told_whole != made_whole and (
        difference := _difference(_plain(told_whole), _plain(made_whole))
    ):
        raise bad_record(f"The commit of event {first_version(recorded)} differs{difference}.")
