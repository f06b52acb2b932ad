"""The exception handler: every error becomes application/problem+json."""

from http import HTTPStatus
from typing import Any, Self

from litestar import Request, Response
from litestar.exceptions import HTTPException
from msgspec import Struct

from events.commit import UnknownGame, UnreadableLog
from events.connection import Unavailable
from games.model import Refused
from service.api.request import ApiConnection
from service.api.tracing import Trace
from service.limits import TryLater
from service.limits.limiter import bearer_token

MEDIA_TYPE = "application/problem+json"

# Every other refusal is a 409.
STATUSES = {
    "malformed": 400,
    "bad_token": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "too_large": 413,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
}
_CODES = {status: code for code, status in STATUSES.items()}


class Problem(Struct, frozen=True):
    """Why a request was refused. `detail` says what to change."""

    type: str
    title: str
    status: int
    code: str
    detail: str

    @classmethod
    def of(cls, refusal: Refused) -> Self:
        status = STATUSES.get(refusal.code, 409)
        return cls("about:blank", HTTPStatus(status).phrase, status, refusal.code, refusal.sentence)


def _as_refusal(request: ApiConnection, error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case Unavailable():
            return TryLater("unavailable", f"{error} Try again, with the same Idempotency-Key.", 1)
        case UnreadableLog():
            return TryLater("unavailable", str(error), 60)
        case HTTPException(status_code=404):
            return Refused("not_found", "There is no such route. /openapi.json lists them all.")
        case HTTPException(status_code=405):
            return Refused("method_not_allowed", "This route does not take that method.")
        case HTTPException(status_code=413):
            most = request.route_handler.resolve_request_max_body_size()
            return Refused("too_large", f"Send a body of at most {most} bytes.")
        case HTTPException(status_code=status) if status < 500:
            return Refused(_CODES.get(status, "malformed"), error.detail)
    return Refused("internal", "Something went wrong on our side, and it has been logged.")


def _challenge(request: ApiConnection) -> str:
    """RFC 6750 wants a parameter, and no `error` where no token was sent."""
    sent = bearer_token(request.header(b"authorization") or "")
    return 'Bearer realm="provenance"' + (', error="invalid_token"' if sent else "")


def noted_problem(request: ApiConnection, error: Exception) -> tuple[Problem, dict[str, str]]:
    """Counts and logs it. Gives its reply's body and headers."""
    service, refusal = request.service, _as_refusal(request, error)
    problem = Problem.of(refusal)
    trace = Trace(service.limiter.addresses, request.scope)
    service.metrics.refusals.labels(trace.operation, problem.code).inc()
    damaged = isinstance(error, UnreadableLog) and not isinstance(error, UnknownGame)
    trace.refused(problem.status, problem.code, error if problem.status == 500 or damaged else None)
    headers = dict(getattr(error, "headers", None) or {}) | {"X-Request-Id": trace.id}
    if isinstance(refusal, TryLater):
        headers["Retry-After"] = str(refusal.seconds)
    if problem.status == 401:
        headers["WWW-Authenticate"] = _challenge(request)
    return problem, headers


def problem_response(request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    assert isinstance(request, ApiConnection)
    problem, headers = noted_problem(request, error)
    return Response(problem, status_code=problem.status, media_type=MEDIA_TYPE, headers=headers)
