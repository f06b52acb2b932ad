"""The facts of a game. Each field says whether it is a change or a total.

An action is a chain. The event that begins it lists in `then` all that it has earned or owes, in
order. Each later event settles the first of those, and may put follow-ups of its own in its place.
So folding alone says what is still pending.
"""

from typing import Final

from games.gallerist.events.actions import *  # noqa: F403
from games.gallerist.events.course import *  # noqa: F403
from games.model import Public, Secret

EVENT_TYPES: Final = tuple(
    kind
    for kind in (*Public.__subclasses__(), *Secret.__subclasses__())
    if kind.__module__.startswith(__name__)
)
