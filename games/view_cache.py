"""Views of one table as it moves on: one text with gaps for all viewers, and each one's fills."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Raw, json

from games.model import Cast, Seat, Viewer

StateT_contra = TypeVar("StateT_contra", contravariant=True)

encode = json.Encoder().encode

_GAP = b"\0"  # JSON never holds it.
GAP: Any = Raw(_GAP)


def as_json(part: object) -> Any:
    """Stands for `part` in a view that will only be encoded."""
    return Raw(encode(part))


class Template:
    """The JSON of a value that has `GAP` in places."""

    __slots__ = ("_parts",)

    def __init__(self, value: object) -> None:
        between = encode(value).split(_GAP)
        self._parts = [b""] * (2 * len(between) - 1)
        self._parts[::2] = between

    def filled(self, fills: Sequence[bytes]) -> bytes:
        """With JSON for each gap, in order."""
        self._parts[1::2] = fills
        return b"".join(self._parts)


class ViewCache(Protocol[StateT_contra]):
    """Filled in, it must give the JSON of the game's own `view` and `scoresheet`.

    It sees a game in play, at any moment of any history, and must hold on to no part of its state.
    """

    def shared(self, state: StateT_contra) -> Any:
        """The view, with `GAP` wherever viewers differ. It is the first call for each moment."""

    def fills(self, state: StateT_contra, viewer: Viewer) -> Sequence[bytes]:
        """For a seat or a spectator."""

    def scoresheet(self, state: StateT_contra, seat: Seat, cast: Cast) -> bytes: ...
