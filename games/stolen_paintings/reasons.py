"""Why `normal` chose a command, in the terms that the bot weighs."""

from collections.abc import Sequence

from games.game import Sight
from games.model import Cast, Command, Event
from games.stolen_paintings.view import StolenPaintingsView


def _row(view: StolenPaintingsView) -> str:
    if view.lineup == "stolen":
        return "An order by lot gives nothing away."
    if len(view.swaps or ()) == 1:
        return "The new painting hides among look-alikes, in an order by lot."
    return "The old paintings and the order are by lot, so the row itself gives nothing away."


def reason(
    sight: Sight[StolenPaintingsView], feed: Sequence[Event], command: Command, cast: Cast
) -> str:
    view = sight.state
    if sight.kind == "mark":
        guess = "A hint has no memory of the wall, so this is a guess."
        if view.points.wrong:
            return f"{guess} Each wrong mark costs."
        return f"{guess} Wrong marks are free, so use them all."
    if sight.kind == "steal":
        return "They are drawn by lot, so that nobody can learn your taste from round to round."
    if sight.kind == "arrange":
        return _row(view)
    if sight.kind == "look":
        return "The round waits until you have had your one look."
    return "Say so once you have seen enough."
