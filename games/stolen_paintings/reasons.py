"""Why `normal` chose a command, in the terms that the bot weighs."""

from collections.abc import Sequence

from games.game import Sight
from games.model import Cast, Command, Event
from games.stolen_paintings.data import Lineup
from games.stolen_paintings.view import StolenPaintingsView

_AS_THIEF: dict[tuple[str, Lineup], str] = {
    ("steal", "replacements"): "It takes what is least like the rest, and leaves look-alikes to "
    "confuse the detectives.",
    ("steal", "stolen"): "It takes what has look-alikes on the wall, which blur in memory.",
    ("arrange", "replacements"): "The old paintings in it resemble the new ones, or others on the "
    "wall. The order is by chance.",
    ("arrange", "stolen"): "An order by chance gives nothing away.",
}


def reason(
    sight: Sight[StolenPaintingsView], feed: Sequence[Event], command: Command, cast: Cast
) -> str:
    view = sight.state
    if sight.kind == "mark":
        guess = "A hint has no memory of the wall, so this is a guess."
        if view.points.wrong:
            return f"{guess} Each wrong mark costs."
        return f"{guess} Wrong marks are free, so use them all."
    if sight.kind == "look":
        return "The round waits until you have had your one look."
    return _AS_THIEF.get((sight.kind, view.lineup), "Say so once you have seen enough.")
