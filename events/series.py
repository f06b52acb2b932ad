"""What a rematch has from the games before it: the score, and the seats' earlier holders."""

from events import facts
from events.facts import TableEvent
from games.model import Seat


class Series:
    """Every table counts its own game, so a rematch needs only the table before it."""

    __slots__ = ("games", "is_rematch", "returning", "wins")

    def __init__(self) -> None:
        self.is_rematch = False
        self.games = 0
        self.wins: list[int] = []
        self.returning: set[Seat] = set()  # The seats that the table before can still open.

    def evolve(self, event: TableEvent) -> None:
        match event:
            case facts.TableOpened(seats=seats) | facts.TableForked(seats=seats):
                self.is_rematch, self.games, self.wins = False, 0, [0] * len(seats)
                self.returning = set()
            case facts.RematchOpened(kept_for, games, wins):
                self.is_rematch, self.games, self.wins = True, games, list(wins)
                self.returning = {seat for seat, name in enumerate(kept_for) if name is not None}
            case facts.SeatLeft(seat) | facts.InvitationClosed(seat) | facts.SeatFilled(seat):
                self.wins[seat] = 0  # They were its last holder's.
                self.returning.discard(seat)
            case facts.TokenReissued(seat):
                self.returning.discard(seat)
            case facts.GameFinished(result):
                self.games += 1
                self.wins = [won + (seat in result.winners) for seat, won in enumerate(self.wins)]
