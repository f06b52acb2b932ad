"""/openapi.json, and /docs to browse it with no other host."""

import asyncio
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from litestar import Litestar, Response, Router, get
from litestar.params import FromPath

from events.commit import encode
from games.model import Refused
from service.api.controllers.base import ApiController
from service.api.request import ApiRequest
from service.api.responses import IfNoneMatch, cacheable
from service.settings import Settings
from service.spec.operations import operations

# Paths are relative, so that the page also works under a proxy's prefix.
_PAGE = b"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Provenance API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="api"></div>
<script src="docs/swagger-ui-bundle.js"></script>
<script src="docs/start.js"></script>
</html>
"""
_START = b"""SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#api",
  deepLinking: true,
  displayOperationId: true,
  validatorUrl: null,
});
"""
_POLICY = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'"
_ASSETS = {
    "start.js": "text/javascript",
    "swagger-ui-bundle.js": "text/javascript",
    "swagger-ui.css": "text/css",
}


@cache
def _asset(name: str) -> bytes:
    if name == "start.js":
        return _START
    package = find_spec("swagger_ui")  # Only its files are wanted, and importing it is slow.
    assert package and package.origin
    return (Path(package.origin).parent / "static" / name).read_bytes()


def _document(app: Litestar, settings: Settings) -> bytes:
    from service.spec.document import document  # Only the first request pays for it.

    return encode(document(operations(app), settings))


class DocsController(ApiController):
    include_in_schema = False

    def __init__(self, owner: Router) -> None:
        super().__init__(owner)
        self._building = asyncio.Lock()
        self._document = b""

    @get("/openapi.json")
    async def get_document(self, request: ApiRequest, held: IfNoneMatch = None) -> Response[bytes]:
        async with self._building:
            if not self._document:
                settings = request.service.settings
                self._document = await asyncio.to_thread(_document, request.app, settings)
        return cacheable(self._document, held, "no-cache")

    @get("/docs")
    async def get_docs(self, held: IfNoneMatch = None) -> Response[bytes]:
        return cacheable(_PAGE, held, "no-cache", "text/html", {"content-security-policy": _POLICY})

    @get("/docs/{name:str}")
    async def get_docs_asset(
        self, name: FromPath[str], held: IfNoneMatch = None
    ) -> Response[bytes]:
        if name not in _ASSETS:
            raise Refused("not_found", "There is no such file. The API's browser is at /docs.")
        return cacheable(_asset(name), held, "no-cache", _ASSETS[name])
