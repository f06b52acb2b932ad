"""A sight whose view is built when it is first read, since a view costs more than most moves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.game import Sight
from games.model import Seat
from games.offers import Offer


@dataclass(init=False, repr=False, eq=False, kw_only=True)  # Only so that msgspec can encode it.
class LazySight:
    """A proxy: it compares, prints, pickles and passes `isinstance` as the `Sight` would."""

    __slots__ = ("_moment", "_view", "_view_at", "kind", "offers", "seat")

    def __init__(
        self,
        seat: Seat,
        kind: str,
        offers: list[Offer],
        view_at: Callable[[Seat, int], Any],
        moment: int,
    ) -> None:
        self.seat, self.kind, self.offers = seat, kind, offers
        self._view_at, self._moment = view_at, moment
        self._view: Any = None

    def _read(self) -> Any:
        if self._view is None:
            self._view = self._view_at(self.seat, self._moment)
        return self._view

    seat: Seat
    state: Any = property(_read)  # noqa: RUF009
    kind: str
    offers: list[Offer]

    @property  # type: ignore[misc]
    def __class__(self) -> type[Any]:
        return Sight

    def _whole(self) -> Sight[Any]:
        return Sight(self.seat, self.state, self.kind, self.offers)

    def __eq__(self, other: object) -> bool:
        return self._whole() == other

    def __repr__(self) -> str:
        return repr(self._whole())

    def __reduce__(self) -> str | tuple[Any, ...]:
        return self._whole().__reduce__()
