"""Giving seats to outside bots."""

from collections.abc import Mapping

from events import facts, names
from events.bots import Bot
from events.draft import Draft
from events.facts import SeatPlan
from events.players.tokens import is_player_id
from events.seating import Seating
from games.model import Refused, Seat

_LONGEST_NAME = 40  # Not the operator's limit, since a replay must come to the same name.


def check_bot_plans(seats: list[SeatPlan]) -> None:
    bots = [plan.bot for plan in seats if plan.bot is not None]
    if any(plan.bot is not None and plan.kind != "ai" for plan in seats):
        raise Refused("bad_setup", "Only an `ai` seat can have a `bot`.")
    if len(set(bots) - {plan.player for plan in seats}) < len(bots):
        raise Refused("bad_setup", "A bot holds one seat at a table, so name each only once.")


def _named(bot_id: str, bot_names: Mapping[str, str]) -> Bot:
    if not is_player_id(bot_id) or bot_id not in bot_names:
        raise Refused("bad_setup", "`bot` and `fill_bot` must each be the id of a bot.")
    return Bot(bot_id, bot_names[bot_id])


def seat_bot(draft: Draft, seat: Seat, bot: Bot) -> None:
    """At a seat that AI holds. Its name is made unlike the others', as a person's is."""
    chairs = draft.table.seating.chairs
    others = filter(None, (chair.name or chair.kept_for for chair in chairs))
    name = names.distinct(bot.name, others, max(len(bot.name), _LONGEST_NAME))
    draft.emit(facts.BotSeated(seat, bot.id, name))


def seat_planned_bots(draft: Draft, seats: list[SeatPlan], bot_names: Mapping[str, str]) -> None:
    for seat, plan in enumerate(seats):
        if plan.bot is not None:
            seat_bot(draft, seat, _named(plan.bot, bot_names))
    if (fill_bot := draft.table.terms.fill_bot) is not None:
        draft.emit(facts.FillBotNamed(*_named(fill_bot, bot_names)))


def offer_to_fill_bot(draft: Draft, seat: Seat) -> None:
    """A seat that has just passed to AI. A bot that knows one seat's secrets gets no other."""
    seating = draft.table.seating
    bot = seating.fill_bot
    if bot is None or seating.place_of_any(bot.id) is not None:
        return
    if all(held == seat for one, held in seating.bots_so_far if one == bot.id):
        seat_bot(draft, seat, bot)


def check_may_borrow(seating: Seating, seat: Seat, bot: Bot) -> None:
    _named(bot.id, {bot.id: bot.name})
    place = seating.place_of_any(bot.id)
    if place not in (None, seat) or seating.chairs[seat].player == bot.id:
        raise Refused(
            "bad_setup", f"That bot has seat {place}, and may hold only one. Choose another."
        )
