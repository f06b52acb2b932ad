"""Tables with outside bots, played in this process."""

from functools import cache

from msgspec import structs

from events.bots import Bot
from events.commands import MakeAiMove, MakeMove, SetAutopilot
from events.facts import SeatPlan
from events.principal import WORKER, Caller
from games.offers import any_command
from tests.harness.tables import creation
from tests.records.sitting import BEGINNING, PERSON, Sitting

ROBOT, FILLER, BORROWER = (
    Bot("p" + digit * 20, name)
    for digit, name in zip("abc", ("Robot", "Filler", "Ann"), strict=True)
)
NAMES = dict((ROBOT, FILLER, BORROWER))


def seat_of(bot):
    return SeatPlan("ai", "easy", bot=bot.id)


class BotSitting(Sitting):
    """Its bots make their own moves, but for every `missing`th."""

    missing = 5

    @classmethod
    def open(cls, game_id, seats, seed="bots", options=None, **terms):
        command = creation(game_id, seats, seed, options, **terms)
        return cls(structs.replace(command, bot_names=NAMES), BEGINNING)

    def move(self):
        table, ask = self.table, self.table.clocks.waiting[0]
        bot = table.seating.chairs[ask.seat].bot
        if bot is None:
            return super().move()
        command = any_command(table.game.offers(table.state, ask.seat), self.luck)
        if (table.moves_made.get(ask.seat, 0) + 1) % self.missing == 0:
            return self.do(WORKER, MakeAiMove(ask.seat, ask.id, command))
        self.now += 700
        return self._submit(Caller("its token", bot.id), MakeMove(ask.id, command))


def with_every_kind_of_bot(game_id, **settings):
    """Seat 0 is lent to a bot, seat 1 is a bot's own, and seat 2 went to the fill-in."""
    seats = [PERSON, seat_of(ROBOT), PERSON]
    terms = {"fill_bot": FILLER.id, "fill_after_seconds": 60, "bot_seconds": 14 * 86_400}
    sitting = BotSitting.open(game_id, seats, **terms, **settings).join("Ann").ring("fill")
    return sitting.play(4).do(0, SetAutopilot("hard", BORROWER))


@cache
def finished():
    """Shared, so leave it as it is."""
    sitting = with_every_kind_of_bot("stolen-paintings").play(8)
    return sitting.do(0, SetAutopilot(None)).play()
