"""Views of one table as it moves on, with the parts that seldom change kept as JSON."""

from typing import Any, Protocol, TypeVar

from msgspec import Raw, json

from games.model import Cast, Seat

StateT_contra = TypeVar("StateT_contra", contravariant=True)

_encode = json.Encoder().encode


def as_json(part: object) -> Any:
    """Stands for `part` in a view that will only be encoded."""
    return Raw(_encode(part))


class ViewCache(Protocol[StateT_contra]):
    """Each result must encode as the game's own `view` or `scoresheet` does.

    It sees a game in play, at any moment of any history, and must hold on to no part of its state.
    """

    def public(self, state: StateT_contra) -> Any:
        """The spectator's view. It is the first call for each moment."""

    def own(self, public: Any, state: StateT_contra, seat: Seat) -> Any: ...

    def scoresheet(self, state: StateT_contra, seat: Seat, cast: Cast) -> Any: ...
