"""Making a table: a new one, a fork of one that is over, or one from a record."""

from collections.abc import Mapping
from secrets import token_hex

from msgspec import Raw, structs

from events import facts
from events.clocks import milliseconds
from events.codec import decode_log
from events.commands import CreateTable, ForkTable, ImportTable
from events.commit import Charter, Luck, StoredCommit, encode
from events.draft import Draft
from events.facts import SeatPlan
from events.handlers.bots import check_bot_plans, seat_planned_bots
from events.handlers.context import Context
from events.handlers.invitations import check_invitations
from events.handlers.seats import start_if_full
from events.principal import Principal, player_of
from events.rated import check_rated_setup
from events.table import Table
from games.chance import Chance, seed_digest
from games.game import AnyGame
from games.model import Deck, Refused

MOST_PAINTINGS = 500  # A table keeps its deck's titles, so it takes only a part of a huge one.
COPIED_TALK = 64 * 1024  # Bytes of the latest messages that a fork keeps.
LEFT_OUT = "…"


def new_table_id() -> str:
    return token_hex(12)


def check_seats(game: AnyGame, seats: list[SeatPlan]) -> None:
    if not game.min_seats <= len(seats) <= game.max_seats:
        raise Refused(
            "bad_setup",
            f"{game.name} takes {game.min_seats} to {game.max_seats} seats, not {len(seats)}.",
        )
    check_invitations(seats)
    check_bot_plans(seats)


def create_table(principal: Principal, command: CreateTable, context: Context) -> Draft:
    game, seats, terms, seed = command.game, command.seats, command.terms, command.seed
    check_seats(game, seats)
    check_rated_setup(command)
    if seed is not None and terms.listed:
        raise Refused(
            "bad_setup",
            "A table with a chosen `seed` hides nothing from its creator, so it cannot be "
            "`listed`. Leave one of them out.",
        )
    luck = Luck(token_hex(32) if seed is None else seed, token_hex(16))
    charter = Charter(Raw(encode(command.options)), command.deck and _part_of(command.deck, luck))
    digest = seed_digest(luck.seed, luck.salt)
    opened = facts.TableOpened(game.id, seats, terms, seed is not None, digest)
    table = Table(new_table_id(), game, charter)
    draft = open_part(table, opened, luck, context, bot_names=command.bot_names)
    draft.commit.charter, draft.commit.maker = charter, command.maker
    draft.commit.host = player_of(principal)
    return draft


def open_part(
    table: Table,
    event: facts.TableOpened | facts.TableForked,
    luck: Luck,
    context: Context,
    rematch: facts.RematchOpened | None = None,
    bot_names: Mapping[str, str] | None = None,
) -> Draft:
    now = context.now
    draft = Draft(table, now, "host")
    # Even if the commit before is later: an import's clock was another host's, and may be wrong.
    draft.commit.time, draft.commit.luck = now, luck
    draft.emit(event)
    if rematch:
        draft.emit(rematch)
    seat_planned_bots(draft, event.seats, bot_names or {})
    start_if_full(draft)
    # A table always outlives the time at which AI would fill it.
    filled = table.terms.fill_after_seconds or 0
    draft.commit.expires = now + milliseconds(filled + context.limits.unstarted_seconds)
    return draft


def _part_of(deck: Deck, luck: Luck) -> Deck:
    if len(deck.paintings) <= MOST_PAINTINGS:
        return deck
    chance = Chance(luck.seed).branch("deck")
    kept = chance.sample("part", range(len(deck.paintings)), MOST_PAINTINGS)
    return Deck(deck.id, tuple(deck.paintings[index] for index in sorted(kept)))


def _shorten_talk(copies: list[StoredCommit]) -> None:
    """Older messages lose their words but keep their places, so no version shifts."""
    room = COPIED_TALK
    for commit in reversed(copies):
        match commit.events:
            case [facts.MessageSent(seat, text)]:
                room -= len(encode(text))
                if room < 0:
                    commit.events = [facts.MessageSent(seat, LEFT_OUT)]


def fork_table(principal: Principal, command: ForkTable, context: Context) -> Draft:
    source, at, seats = command.source, command.at, command.seats
    source.seating.holder_of(principal)
    source.check_status("finished", "aborted")
    if not 1 <= at <= source.version:
        raise Refused("bad_setup", f"`at` must be a version from 1 to {source.version}.")
    kept = source.commits[: source.index_of(at) + 1]
    if kept[-1] is source.head:
        last = source.commits[-2].version
        raise Refused("bad_setup", f"The game is over at version {at}. Fork at {last} or before.")
    if len(seats) != len(source.seating.chairs):
        raise Refused(
            "bad_setup", f"A fork keeps its {len(source.seating.chairs)} seats: list as many."
        )
    check_invitations(seats)
    check_bot_plans(seats)
    copies = [
        structs.replace(
            commit,
            grant=None,
            receipt=None,
            expires=None,
            maker=None,
            host=None,
            previous=None,
            heirs=None,
        )
        for commit in kept
    ]
    copies[0].charter = structs.replace(source.charter, imported=False)
    _shorten_talk(copies)
    copy = Table.fold(new_table_id(), copies)
    if context.limits.is_full(copy):
        raise Refused(
            "bad_setup",
            f"Up to version {at} the log is as long as a record may be. Fork at an earlier one.",
        )
    luck = Luck(token_hex(32), token_hex(16))
    forked = facts.TableForked(
        source.id, kept[-1].version, seats, seed_digest(luck.seed, luck.salt)
    )
    draft = open_part(copy, forked, luck, context, bot_names=command.bot_names)
    draft.commit.maker, draft.commit.host = command.maker, player_of(principal)
    return draft


def import_table(principal: Principal, command: ImportTable, context: Context) -> Table:
    """It is over, so it gains no commit."""
    table = Table.fold(new_table_id(), decode_log(command.log.split(b"\n")))
    table.head.arrived = context.now
    return table
