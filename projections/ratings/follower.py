"""The follower that rates each game as it ends, and adds it to its players' histories."""

from events import keys
from events.indexes import Write
from events.journal import Entry
from events.rated import is_in_histories
from events.table import Table
from games.model import Seat
from projections.follower import Follower
from projections.ratings import leaderboard, past_games
from projections.ratings.leaderboard import Tally
from projections.ratings.skill import ANCHORS, rate, without_gain
from projections.ratings.verdict import Verdict, played_by, verdict


def _tallies_after(table: Table, counts: Verdict, before: list[Tally]) -> dict[Seat, Tally]:
    skills = rate([tally.skill for tally in before], counts.places)
    after = {}
    for seat in counts.counted:
        old, skill = before[seat], skills[seat]
        won = bool(table.result and seat in table.result.winners)
        if seat in counts.no_gain:
            skill, won = without_gain(old.skill, skill), False
        after[seat] = Tally(skill, old.games + 1, old.wins + won)
    return after


class RatingsFollower(Follower):
    name = keys.RATINGS

    def wants(self, entry: Entry) -> bool:
        return entry.ending and bool(entry.players)

    async def effects(self, table: Table, indexes: range) -> list[Write]:
        if indexes.stop < len(table.commits) or not is_in_histories(table):
            return []
        before: list[Tally] = []
        after: dict[Seat, Tally] = {}
        if counts := verdict(table):
            before = await self._tallies(table)
            after = _tallies_after(table, counts, before)
        writes = []
        for seat, chair in enumerate(table.seating.chairs):
            if (player := chair.contestant) is None:
                continue
            ratings = None
            if seat in after:
                writes += leaderboard.update(table.game.id, player, after[seat])
                ratings = (before[seat].skill.rating, after[seat].skill.rating)
            game = past_games.past_game(table, seat, ratings)
            writes.append(past_games.addition(player, game, table.head.time))
        return writes

    async def _tallies(self, table: Table) -> list[Tally]:
        return [
            Tally(ANCHORS[chair.level])
            if chair.level and player is None
            else await leaderboard.tally_of(self.store.connection, table.game.id, player or "")
            for chair, player in zip(table.seating.chairs, played_by(table), strict=True)
        ]

    async def reset(self) -> list[Write]:
        patterns = (
            keys.tallies("*"),
            keys.leaderboard("*"),
            keys.history("*", True),
            keys.history("*", False),
        )
        return [("UNLINK", key) for each in patterns async for key in self.store.log.scan(each)]
