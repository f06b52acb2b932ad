"""The browser client: `/`, and the files of service/web under `/web/`."""

from functools import cache
from pathlib import Path

from litestar import Response, get

from games.model import Refused
from service.api.controllers.base import ApiController
from service.api.request import ApiRequest
from service.api.responses import IfNoneMatch, cacheable

WEB = Path(__file__).parents[2] / "web"

# Not the system's own table, which on some machines calls a module plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
}


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    """Each file's body and type, by address. No request's path ever reaches the disk."""
    found = {
        f"/web/{path.relative_to(WEB).as_posix()}": (path.read_bytes(), MEDIA_TYPES[path.suffix])
        for path in WEB.rglob("*")
        if path.suffix in MEDIA_TYPES
    }
    found["/"] = found.pop("/web/index.html")
    return found


class PageController(ApiController):
    include_in_schema = False

    @get(["/", "/web/{file:path}"], operation="other", untimed=True)
    async def get_page(self, request: ApiRequest, held: IfNoneMatch = None) -> Response[bytes]:
        found = _files().get(request.scope["path"])
        if found is None:
            raise Refused("not_found", "The browser client has no such file. It starts at /.")
        body, media_type = found
        return cacheable(body, held, "no-cache", media_type, _HEADERS)
