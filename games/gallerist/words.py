"""What things are called, in labels, the feed and the terminal."""

from collections.abc import Iterable, Sequence
from typing import Final

from games.gallerist.pieces import (
    DUMMY,
    ContractCard,
    EndCondition,
    Form,
    GoalLine,
    Owner,
    ReputationTile,
    Source,
    Visitor,
)

PLACE: Final[dict[Source, str]] = {
    "office": "office",
    "sales_office": "Sales Office",
    "artists_colony": "Artists Colony",
    "media_center": "Media Center",
    "market": "International Market",
}
WORK: Final[dict[Form, str]] = {
    "digital": "digital work",
    "photo": "photograph",
    "sculpture": "sculpture",
    "painting": "painting",
}
VISITOR: Final[dict[Visitor, str]] = {
    "investor": "an Investor",
    "vip": "a VIP",
    "collector": "a Collector",
}
BONUS: Final[dict[str, str]] = {
    "money": "money",
    "influence": "influence",
    "fame": "fame",
    "plaza_any": "a visitor from the plaza",
    "plaza_iv": "an Investor or VIP from the plaza",
    "bag": "a visitor from the bag",
    "assistant": "a free assistant",
    "contract": "a contract",
    "ticket": "one ticket",
    "two_tickets": "two different tickets",
    "brown_ticket": "a brown ticket",
    "pink_ticket": "a pink ticket",
    "brown_or_pink_ticket": "a brown or pink ticket",
    "brown_or_white_ticket": "a brown or white ticket",
    "pink_or_white_ticket": "a pink or white ticket",
}
CONDITION: Final[dict[EndCondition, str]] = {
    "no_tickets": "the box office is empty",
    "two_celebrities": "two artists are Celebrities",
    "empty_bag": "the bag is empty",
}
# Characters of our own, named after the tools of their trades.
ARTIST_NAMES: Final = {
    "blue-digital": "Pia Pixel",
    "red-digital": "Rex Raster",
    "blue-photo": "Iris Halide",
    "red-photo": "Otto Focus",
    "blue-sculpture": "Cleo Chisel",
    "red-sculpture": "Bo Bronze",
    "blue-painting": "Indigo Wash",
    "red-painting": "Gia Gesso",
}
_MAKER: Final = {
    "digital": "digital artist",
    "photo": "photographer",
    "sculpture": "sculptor",
    "painting": "painter",
}


def artist_name(artist: str) -> str:
    return ARTIST_NAMES[artist]


def artist_trade(artist: str) -> str:
    """An artist's id is its colour and form, since a game has one artist of each pair."""
    return _MAKER[artist.split("-")[1]]


def ordinal(place: int) -> str:
    return f"{place}{('st', 'nd', 'rd')[place - 1] if place < 4 else 'th'}"


def owner_name(owner: Owner, names: Sequence[str]) -> str:
    return "Lacerda" if owner == DUMMY else names[owner]


def listed(items: Iterable[str]) -> str:
    *rest, last = list(items) or ["nothing"]
    return f"{', '.join(rest)} and {last}" if rest else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def some(amount: int, what: str) -> str:
    return f"{amount or 'no'} {what}"


def money_and_influence(money: int, influence: int) -> str:
    sums = ((money, "money"), (influence, "influence"))
    return listed(f"{amount} {what}" for amount, what in sums if amount)


def contract_name(card: ContractCard) -> str:
    return f"{card.form} contract (bonus: {BONUS[card.bonus]})"


def tile_text(tile: ReputationTile) -> str:
    return f"{money_and_influence(tile.money, tile.influence)} per {tile.counts}"


def goal_text(goal: GoalLine) -> str:
    return f"{' + '.join(goal.works)} for {goal.money}"
