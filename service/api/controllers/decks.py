"""Decks of paintings, and their pictures."""

import asyncio
import re
from typing import Annotated

from litestar import Response, get
from litestar.di import NamedDependency
from litestar.params import PathParameter
from msgspec import Struct

from decks import PLACEHOLDER, Library
from games.model import Deck, Refused
from service.api.context import Service
from service.api.controllers.base import ApiController
from service.api.responses import (
    NOT_MODIFIED,
    IfNoneMatch,
    cacheable,
)
from service.spec.operations import Example, spec
from service.spec.story import Story

_ID = re.compile(r"[a-z0-9-]{1,64}")
_INERT = {
    "content-security-policy": "default-src 'none'; sandbox",
    "x-content-type-options": "nosniff",
}

DeckId = Annotated[str, PathParameter(description="The deck's id.")]


class DeckInfo(Struct, frozen=True):
    """A deck of paintings."""

    id: str
    size: int


class DeckList(Struct, frozen=True):
    """Every deck."""

    decks: list[DeckInfo]


class DeckPainting(Struct, frozen=True):
    """A painting. `image` is a path on this service."""

    id: str
    title: str
    artist: str | None
    year: str | None
    image: str


class DeckContents(Struct, frozen=True):
    """A deck and its paintings."""

    id: str
    paintings: list[DeckPainting]


def deck_list(library: Library) -> DeckList:
    decks = library.decks.values()
    return DeckList([DeckInfo(deck.id, len(deck.paintings)) for deck in decks])


def deck_contents(deck: Deck) -> DeckContents:
    paintings = [
        DeckPainting(
            one.id, one.title, one.artist, one.year, f"/v1/decks/{deck.id}/pictures/{one.id}"
        )
        for one in deck.paintings
    ]
    return DeckContents(deck.id, paintings)


def _list_example(story: Story) -> Example:
    return Example(deck_list(story.library))


def _deck_example(story: Story) -> Example:
    return Example(deck_contents(next(iter(story.library.decks.values()))))


class DeckController(ApiController):
    path = "/v1/decks"

    @get(responses=NOT_MODIFIED, opt=spec(_list_example, examples_of="service"))
    async def list_decks(
        self, service: NamedDependency[Service], held: IfNoneMatch = None
    ) -> Response[DeckList]:
        """List the decks of paintings that a table's option `deck` may name."""
        return cacheable(deck_list(service.library), held, "public, max-age=60")

    @get("/{id:str}", responses=NOT_MODIFIED, opt=spec(_deck_example, examples_of="service"))
    async def get_deck(
        self, id: DeckId, service: NamedDependency[Service], held: IfNoneMatch = None
    ) -> Response[DeckContents]:
        """Get a deck's paintings, with the path of each picture."""
        return cacheable(deck_contents(service.library.deck(id)), held, "public, max-age=60")

    @get(
        "/{id:str}/pictures/{painting:str}",
        media_type="image/svg+xml",
        responses=NOT_MODIFIED,
        opt=spec(other_media=["image/jpeg"]),
        # Anyone can read /metrics, and how many pictures a seat fetches can tell its secret.
        untimed=True,
    )
    async def get_picture(
        self,
        id: DeckId,
        painting: Annotated[str, PathParameter(description="The painting's id.")],
        service: NamedDependency[Service],
        held: IfNoneMatch = None,
    ) -> Response[bytes]:
        """Get a painting's picture. One that has left the service gives a placeholder."""
        if not (_ID.fullmatch(id) and _ID.fullmatch(painting)):
            raise Refused(
                "not_found", "Ids of decks and paintings are lower-case words and hyphens."
            )
        picture = await asyncio.to_thread(service.library.picture, id, painting)
        if picture is None:
            return Response(PLACEHOLDER.body, media_type=PLACEHOLDER.media_type, headers=_INERT)
        return cacheable(picture.body, held, "public, max-age=86400", picture.media_type, _INERT)
