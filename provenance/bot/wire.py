"""The parts of the service's replies that a bot reads, and their way back to the rules' types."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Raw, Struct

from games.game import AnyGame, Sight
from games.model import Event, Seat
from games.offers import NumberRange, Offer, PickList


class Problem(Struct):
    code: str
    detail: str


class Profile(Struct):
    id: str
    name: str
    kind: str
    games: list[str]
    listed: bool


class SignedUp(Struct):
    player: Profile
    token: str


class FeedEvent(Struct):
    version: int
    text: str
    data: Raw


class FeedItem(Struct):
    table: str
    game: str
    status: str
    version: int
    seat: Seat | None
    waiting_for: list[Seat]
    events: list[FeedEvent]


class FeedPage(Struct):
    next: str


class EventPage(Struct):
    events: list[FeedEvent]


class _Offer(Struct):
    label: str
    command: Raw
    vary: NumberRange | PickList | None = None


class Decision(Struct):
    id: str
    kind: str
    offers: list[_Offer]


class View(Struct):
    table: str
    game: str
    version: int
    head: str
    seat: Seat | None
    decision: Decision | None
    state: Raw


class Update(Struct):
    events: list[FeedEvent]
    view: View


class Turns(Struct):
    views: list[View]


class _Tagged(Struct):
    type: str


@cache
def _by_tag(kinds: tuple[type[Struct], ...]) -> dict[object, type[Struct]]:
    return {kind.__struct_config__.tag: kind for kind in kinds}


def _typed(data: Raw, kinds: tuple[type[Struct], ...]) -> Any:
    kind = _by_tag(kinds).get(msgspec.json.decode(data, type=_Tagged).type)
    return kind and msgspec.json.decode(data, type=kind)


def game_event(rules: AnyGame, event: FeedEvent) -> Event | None:
    """None for one of the table's own, such as talk, which an arena function never gets."""
    found: Event | None = _typed(event.data, rules.event_types)
    return found


def sight(rules: AnyGame, seat: Seat, view: View, decision: Decision) -> Sight[Any]:
    offers = [
        Offer(offer.label, command, offer.vary)
        for offer in decision.offers
        if (command := _typed(offer.command, rules.command_types)) is not None
    ]
    return Sight(seat, msgspec.json.decode(view.state, type=rules.view_type), decision.kind, offers)
