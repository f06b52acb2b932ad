"""A sight whose view is built when it is first read, since a view costs more than most moves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.game import Sight
from games.model import Seat
from games.offers import Offer


@dataclass(init=False, repr=False, eq=False)  # Only so that msgspec can encode it.
class LazySight:
    """A proxy: it compares, prints, pickles and passes `isinstance` as the `Sight` would."""

    seat: Seat
    state: Any
    kind: str
    offers: list[Offer]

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

    def __getattr__(self, name: str) -> Any:
        if name != "state":
            raise AttributeError(f"A sight has seat, state, kind and offers, but no {name!r}.")
        self.state = self._view_at(self.seat, self._moment)
        return self.state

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
