"""A link as a QR code, so that a player's phone can take it from their screen."""

import asyncio
from typing import Annotated

import segno
from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from service.api.controllers.base import RATE_LIMITED, ApiController
from service.api.fields import NoQuery
from service.api.guards import requires_player
from service.spec.operations import Example, spec

_EXAMPLE = "https://example.org"
# A fixed mask spares trying all eight, which is most of the work. Any of them is valid.
_MASK = 2


class QrCodeWanted(Struct, frozen=True, forbid_unknown_fields=True):
    """What the code is to hold: a link, in printable ASCII."""

    text: Annotated[str, Meta(pattern=r"^[ -~]+$", max_length=300)]


class QrCode(Struct, frozen=True):
    """A square of modules, `1` for dark and `0` for light. Draw four light ones around it."""

    rows: list[str]


def qr_code(text: str) -> QrCode:
    matrix = segno.make_qr(text, error="m", mask=_MASK).matrix
    return QrCode(["".join(map(str, row)) for row in matrix])


class QrCodeController(ApiController):
    path = "/v1/me/qr-code"
    opt = RATE_LIMITED

    @post(
        status_code=200,
        guards=[requires_player],
        opt=spec(lambda _: Example(qr_code(_EXAMPLE), {"text": _EXAMPLE}), examples_of="service"),
    )
    async def make_qr_code(
        self, data: JSONBody[QrCodeWanted], params: NamedDependency[NoQuery]
    ) -> QrCode:
        """Turn a link into a QR code. Nothing is stored.

        The link travels in the body because it may hold a token, and addresses are logged.
        """
        return await asyncio.to_thread(qr_code, data.text)
