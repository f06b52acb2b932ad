"""What the bodies and queries of several controllers have in common."""

from typing import Annotated

from msgspec import Meta, Struct

from events.names import INVISIBLE
from service.api.decoding import NOT_BLANK, malformed

Version = Annotated[int, Meta(ge=0)]
MergeSeconds = Annotated[
    float,
    Meta(
        ge=0,
        le=5,
        description="After an update, hold back for this long the next ones that ask you "
        "nothing, and then send them as one.",
    ),
]
Words = Annotated[str, Meta(pattern=NOT_BLANK)]
_NAME = {"maxLength": "max_name", "not": {"pattern": f"^[{INVISIBLE}]*$"}}
Name = Annotated[Words, Meta(extra_json_schema=_NAME)]


class Query(Struct, frozen=True, forbid_unknown_fields=True):
    """The type of a handler's `params`. An unknown parameter is refused by name."""


class NoQuery(Query, frozen=True):
    """For a route that takes no parameter."""


class LenientQuery(Query, frozen=True, forbid_unknown_fields=False):
    """For the routes that were released ignoring unknown parameters."""


def about(description: str) -> Meta:
    return Meta(description=description)


def check_length(text: str, field: str, most: int) -> None:
    """For a limit that is a setting, which a type cannot hold."""
    if len(text) > most:
        raise malformed(f"Expected at most {most} characters, got {len(text)} - at `$.{field}`.")
