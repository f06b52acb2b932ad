"""The same table again, with each seat kept for its holder."""

from base64 import urlsafe_b64encode
from hashlib import blake2b
from secrets import token_hex

from msgspec import structs

from events import facts
from events.commands import TakeKeptSeat
from events.commit import Luck
from events.draft import Draft
from events.facts import SeatPlan
from events.handlers.context import Context
from events.handlers.opening import new_table_id, open_part
from events.handlers.seats import start_if_full
from events.principal import Caller, Holder, Principal, Trusted
from events.rated import is_rated
from events.receipts import fingerprint
from events.seating import Chair
from events.summary import is_listed
from events.table import Table
from games.chance import seed_digest
from games.model import Refused, Seat


def _plan(chair: Chair) -> SeatPlan:
    """An invitation that was never taken up is not made again: that could pester someone."""
    if chair.kind == "ai":
        return SeatPlan("ai", chair.level, bot=chair.contestant)
    return SeatPlan("human", player=None if chair.name is None else chair.player)


def _heirs(source: Table) -> dict[str, Holder]:
    """The tokens that carry over: the host's, and those of players' seats, who may have several
    ways in. A seat's carries over once only, so that a series does not pile them up."""
    inherited = source.opening.heirs or {}
    return {
        token: who
        for token, who in source.seating.holders.items()
        if isinstance(who, str) or (source.seating.player_at(who) and token not in inherited)
    }


def open_rematch(source: Table, maker: str | None, context: Context) -> Draft:
    chairs, series = source.seating.chairs, source.series
    luck = Luck(token_hex(32), token_hex(16))
    terms = structs.replace(source.terms, listed=is_listed(source), rated=is_rated(source))
    seats, digest = list(map(_plan, chairs)), seed_digest(luck.seed, luck.salt)
    opened = facts.TableOpened(source.game.id, seats, terms, False, digest)
    rematch = facts.RematchOpened(
        [chair.name if chair.kind == "human" else None for chair in chairs],
        series.games,
        [0 if chair.name is None else won for chair, won in zip(chairs, series.wins, strict=True)],
    )
    table = Table(new_table_id(), source.game, source.charter)
    bots = (*(chair.bot for chair in chairs), source.seating.fill_bot)
    draft = open_part(table, opened, luck, context, rematch, dict(filter(None, bots)))
    commit = draft.commit
    commit.charter, commit.maker, commit.host = source.charter, maker, source.seating.host
    commit.previous, commit.heirs = source.id, _heirs(source)
    return draft


def check_rematch(seats: list[SeatPlan], rematch: facts.RematchOpened) -> None:
    """For a record, which has only its own word for the games before."""
    fits = len(seats) == len(rematch.kept_for) == len(rematch.wins)
    kept = [plan for plan, name in zip(seats, rematch.kept_for, strict=False) if name is not None]
    if not (fits and kept and all(plan.kind == "human" for plan in kept)):
        raise Refused("bad_setup", "A rematch keeps some of its own human seats, and no others.")
    if not all(0 <= won <= rematch.games for won in rematch.wins):
        raise Refused("bad_setup", "A seat cannot have won more games than were played.")


def take_kept_seat(
    table: Table, principal: Principal, command: TakeKeptSeat, context: Context
) -> Draft:
    """The proof of its holder is at the table before, so the principal is a trusted one."""
    seat = table.seating.seat_of(principal)
    chair = table.seating.chairs[seat]
    table.check_status("open")
    if chair.kept_for is None:
        raise Refused("table_full", f"Seat {seat} is not kept for anyone.")
    draft = Draft(table, context.now, "player", seat)
    draft.emit(facts.SeatTaken(seat, chair.kept_for, chair.player))
    start_if_full(draft)
    return draft


class Return:
    """A seat's holder, on the way from a table that is over to its rematch."""

    def __init__(self, caller: Caller, seat: Seat) -> None:
        assert caller.token
        self._caller, self._proof, self.seat = caller, caller.token, seat
        self.token = ""

    def _derived(self, rematch: Table) -> str:
        """From the caller's own, so that a repeat gets it again, with no key and no new commit."""
        caller = self._caller
        stamp = caller.stamp if rematch.seating.player_at(self.seat) == caller.given_to else ""
        mixed = blake2b(self._proof.encode(), key=rematch.id.encode(), digest_size=24)
        return stamp + urlsafe_b64encode(mixed.digest()).decode()

    def decide(self, rematch: Table, context: Context) -> Draft | None:
        seat, seating = self.seat, rematch.seating
        if seat not in rematch.series.returning:
            if seating.chairs[seat].kind == "ai":
                raise Refused("table_full", "The rematch began with AI in your seat.")
            raise Refused(
                "forbidden",
                f"Seat {seat} at the rematch has been freed or given a new token since, so this "
                "table no longer opens it.",
            )
        self.token = self._derived(rematch)
        if seating.chairs[seat].name is None:
            draft = take_kept_seat(rematch, Trusted(seat), TakeKeptSeat(), context)
            draft.commit.grant = fingerprint(self.token.encode())
            return draft
        if fingerprint(self.token.encode()) not in seating.holders:  # Taken by another way in.
            if not (self._caller.player or fingerprint(self._proof.encode()) in seating.holders):
                raise Refused("already_seated", f"You hold seat {seat}. Send your player's token.")
            self.token = self._proof
        return None
