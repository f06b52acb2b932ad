"""Who sits where, which tokens prove it, and what each seat has done outside the game."""

from collections import Counter
from typing import Final

from msgspec import Struct

from events import facts
from events.bots import Bot
from events.commit import StoredCommit
from events.facts import SeatKind, SeatPlan, TableEvent
from events.principal import HOST, Caller, Holder, Principal, Trusted, player_of
from events.receipts import fingerprint
from games.model import Level, Refused, Seat

DEFAULT_LEVEL: Final[Level] = "normal"


class Chair(Struct):
    kind: SeatKind
    name: str | None = None  # None while the seat is free.
    level: Level | None = None
    autopilot: Level | None = None
    player: str | None = None  # Who holds it; or while it is free, who is invited to it.
    kept_for: str | None = None  # While it is free at a rematch: the name of its holder before.
    bot: Bot | None = None  # The outside bot that plays it. `pilot` stands in for that.
    misses: int = 0  # How many of that bot's moves in a row built-in AI has made.

    @property
    def contestant(self) -> str | None:
        """The player whose game this is. A bot that only borrows a seat is not."""
        return self.bot.id if self.bot and self.kind == "ai" else self.player

    @property
    def is_kept(self) -> bool:
        """Of a free seat: whether it waits for someone in particular."""
        return self.player is not None or self.kept_for is not None

    @property
    def pilot(self) -> Level | None:
        """The level of the AI that holds this seat, if one does."""
        return self.level or self.autopilot


def _chair(seat: Seat, plan: SeatPlan) -> Chair:
    if plan.kind == "human":
        return Chair("human", player=plan.player)
    level = plan.level or DEFAULT_LEVEL
    return Chair("ai", f"AI {seat} ({level})", level)


def granted_seat(commit: StoredCommit) -> Seat | None:
    """Whose token the commit grants; None for the host's."""
    first = commit.events[0]
    return first.seat if isinstance(first, facts.TokenReissued) else commit.seat


def _only_moves() -> Refused:
    return Refused("forbidden", "A bot that holds a seat as AI may only read, preview and move.")


class Seating:
    def __init__(self, *, ties: bool = True) -> None:
        self.ties = ties  # The player ids in an import are only its record's word.
        self.host: str | None = None  # The player who made the table.
        self.players: tuple[str, ...] = ()  # The host, those who sit or are invited, and bots.
        self.bots: dict[str, Seat] = {}  # The outside bots that hold a seat now.
        self.bots_so_far: set[tuple[str, Seat]] = set()  # And those that ever have.
        self.fill_bot: Bot | None = None
        self.chairs: list[Chair] = []
        self.names: tuple[str, ...] = ()
        self.holders: dict[str, Holder] = {}  # By the hash of a token.
        self._heirs: dict[str, Holder] = {}  # A seat's holds only once its holder has come back.
        self.abort_calls: set[Seat] = set()
        self.chatter: Counter[Seat] = Counter()  # Events that a seat caused outside the game.
        self.leavings = 0
        self.reissues: Counter[facts.TokenReissued] = Counter()
        self.voidings = 0  # It rises whenever a token becomes void, or a bot comes or goes.

    @property
    def free(self) -> list[Seat]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.name is None]

    def player_at(self, seat: Seat) -> str | None:
        """Who holds the seat, or is invited to it."""
        return self.chairs[seat].player if self.ties else None

    def _place_of(self, player: str | None, *, taken: bool) -> Seat | None:
        if player in self.players:
            for seat, chair in enumerate(self.chairs):
                if chair.player == player and (chair.name is not None) == taken:
                    return seat
        return None

    def seat_held_by(self, player: str | None) -> Seat | None:
        return self._place_of(player, taken=True)

    def seat_kept_for(self, player: str | None) -> Seat | None:
        return self._place_of(player, taken=False)

    def seat_played_by(self, player: str) -> Seat | None:
        """As its person, or as its outside bot."""
        return self.bots[player] if player in self.bots else self.seat_held_by(player)

    def place_of_any(self, player: str) -> Seat | None:
        """The seat that a player has in any way, even by an import's word alone."""
        for seat, chair in enumerate(self.chairs):
            if chair.player == player or (chair.bot and chair.bot.id == player):
                return seat
        return None

    def bot_seat_of(self, principal: Principal) -> Seat | None:
        """The seat that it holds as an outside bot."""
        if isinstance(principal, Caller):
            return self.bots.get(principal.player) if principal.player else None
        return (
            self.seat_of(principal) if isinstance(principal, Trusted) and principal.as_bot else None
        )

    def mover_of(self, principal: Principal) -> Seat:
        """For moves and previews, which are all that an outside bot may do besides reading."""
        seat = self.bot_seat_of(principal)
        return self.seat_of(principal) if seat is None else seat

    def holder_of(self, principal: Principal) -> Holder | None:
        """None for a spectator, and for an outside bot, which has none of a holder's rights.

        A player who made the table and sits at it is their seat.
        """
        if isinstance(principal, Trusted):
            return principal.holder
        if not isinstance(principal, Caller) or principal.token is None:
            return None
        if principal.player:
            seat = self.seat_held_by(principal.player)
            return HOST if seat is None and principal.player == self.host else seat
        who = self.holders.get(fingerprint(principal.token.encode()))
        if who is None:
            raise Refused(
                "bad_token", "This token is not one of this table's. Check it, or send none."
            )
        return who

    def member_of(self, principal: Principal) -> Holder:
        who = self.holder_of(principal)
        if who is None and player_of(principal) in self.bots:
            raise _only_moves()
        if who is None and player_of(principal):
            raise Refused("forbidden", "You hold no seat at this table, and did not make it.")
        if who is None:
            raise Refused(
                "bad_token", "Send your token in the header `Authorization: Bearer <token>`."
            )
        return who

    def check_concerned(self, principal: Principal) -> None:
        """A member, or a player who is invited."""
        if self.seat_kept_for(player_of(principal)) is None:
            self.member_of(principal)

    def is_host(self, principal: Principal) -> bool:
        player = player_of(principal)
        return player == self.host if player else self.holder_of(principal) == HOST

    def seat_of(self, principal: Principal) -> Seat:
        who = self.holder_of(principal)
        if isinstance(who, int):
            return who
        self.member_of(principal)
        if player_of(principal) in self.bots:
            raise _only_moves()
        if player_of(principal):
            raise Refused("forbidden", "You made this table, but hold no seat at it.")
        raise Refused("forbidden", "This is the host's token. Send the token of a seat.")

    def check_host(self, principal: Principal) -> None:
        self.member_of(principal)
        if not self.is_host(principal):
            raise Refused("forbidden", "This token stands for a seat. Send the host's.")

    def check_chatter(self, seat: Seat, most: int) -> None:
        if self.chatter[seat] >= most:
            raise Refused(
                "chatter_limit",
                f"Seat {seat} has used its {most} messages and other events outside the game "
                "at this table. It can still make moves.",
            )

    def _void_tokens(self, seat: Seat) -> None:
        self.holders = {key: who for key, who in self.holders.items() if who != seat}
        self.voidings += 1

    def evolve(self, event: TableEvent) -> None:
        match event:
            case facts.TableOpened(seats=plans) | facts.TableForked(seats=plans):
                self.chairs = [_chair(seat, plan) for seat, plan in enumerate(plans)]
                self.abort_calls.clear()
                self.chatter.clear()
                self.reissues.clear()
                self.leavings = 0
                self.bots_so_far.clear()
                self.fill_bot = None
            case facts.FillBotNamed(bot, name):
                self.fill_bot = Bot(bot, name)
            case facts.BotSeated(seat, bot, name):
                chair = self.chairs[seat]
                chair.bot, chair.misses = Bot(bot, name), 0
                chair.name = name if chair.kind == "ai" else chair.name
                self.bots_so_far.add((bot, seat))
            case facts.SeatTaken(seat, name, player):
                chair = self.chairs[seat]
                if chair.kept_for is not None:
                    self.holders |= {key: who for key, who in self._heirs.items() if who == seat}
                chair.name, chair.player, chair.kept_for = name, player, None
            case facts.RematchOpened(kept_for):
                for chair, holder in zip(self.chairs, kept_for, strict=True):
                    chair.kept_for = holder
            case facts.InvitationClosed(seat):
                self.chairs[seat] = Chair("human")
            case facts.SeatLeft(seat):
                self.chairs[seat] = Chair("human")
                self.leavings += 1
                self._void_tokens(seat)
            case facts.TokenReissued(seat):
                self.reissues[event] += 1
                self._void_tokens(seat)
            case facts.SeatFilled(seat, level):
                self.chairs[seat] = _chair(seat, SeatPlan("ai", level))
            case facts.GameStarted():
                self.chatter.clear()  # It may have been an earlier holder's.
            case facts.MessageSent(seat) | facts.OrdersLeft(seat):
                self.chatter[seat] += 1
            case facts.AbortCalled(seat):
                self.chatter[seat] += 1
                self.abort_calls.add(seat)
            case facts.AutopilotEngaged(seat, level, reason):
                self.chairs[seat].autopilot, self.chairs[seat].bot = level, None
                if reason == "lent":
                    self.chatter[seat] += 1
            case facts.AutopilotReleased(seat):
                self.chairs[seat].autopilot = self.chairs[seat].bot = None
        self.names = tuple(chair.name or f"Seat {seat}" for seat, chair in enumerate(self.chairs))
        self._list_players()

    def _list_players(self) -> None:
        if not self.ties:
            return
        bots = {chair.bot.id: seat for seat, chair in enumerate(self.chairs) if chair.bot}
        self.voidings += bots != self.bots
        self.bots = bots
        named = (self.host, *(chair.player for chair in self.chairs), *bots)
        self.players = tuple(dict.fromkeys(filter(None, named)))

    def seal(self, commit: StoredCommit) -> None:
        if commit.luck:
            self.host, self._heirs = commit.host, commit.heirs or {}
            self.holders |= {key: who for key, who in self._heirs.items() if who == HOST}
            self._list_players()
        moved = commit.command is not None and commit.by != "order"
        if self.abort_calls and moved and commit.seat is not None:
            self.abort_calls.discard(commit.seat)
        if self.bots_so_far and moved and commit.seat is not None:
            chair = self.chairs[commit.seat]
            chair.misses = chair.misses + 1 if commit.by == "ai" else 0
        if commit.grant:
            seat = granted_seat(commit)
            self.holders[commit.grant] = HOST if seat is None else seat
