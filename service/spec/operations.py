"""What the document says of each route, read from its Litestar handler."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias, get_args, get_origin

from litestar import Litestar
from litestar.enums import ParamType
from litestar.handlers import HTTPRouteHandler
from litestar.params import ParameterKwarg
from litestar.routes import HTTPRoute
from litestar.typing import FieldDefinition

from service.api.guards import Role, is_scoped, makes_table, role_of
from service.api.tracing import operation_name
from service.spec.story import Story


class Example(NamedTuple):
    reply: object
    body: object = None


ExamplesOf: TypeAlias = Literal["one game", "each game", "service"]


@dataclass(frozen=True)
class Notes:
    """What a handler's signature cannot say."""

    example: Callable[[Story], Example] | None = None
    conflicts: tuple[str, ...] = ()  # The codes of its 409s.
    examples_of: ExamplesOf = "one game"
    raw_body: type | None = None  # What a body is, where the handler takes it undecoded.
    other_media: Sequence[str] = ()  # What its reply may be besides its `media_type`.
    headers: Sequence[ParameterKwarg] = ()  # Those that it reads from the request itself.


def spec(
    example: Callable[[Story], Example] | None = None,
    *conflicts: str,
    examples_of: ExamplesOf = "one game",
    raw_body: type | None = None,
    other_media: Sequence[str] = (),
    headers: Sequence[ParameterKwarg] = (),
) -> dict[str, Notes]:
    """A handler's `opt`."""
    return {"spec": Notes(example, conflicts, examples_of, raw_body, other_media, headers)}


@dataclass(frozen=True, kw_only=True)
class Operation:
    name: str
    description: str
    method: str
    path: str
    caller: Role
    makes_table: bool
    scoped: bool  # Whether its token sets which tables it reads.
    limited: bool  # Whether it counts towards the rate limits.
    in_path: dict[str, ParameterKwarg]
    headers: dict[str, ParameterKwarg]  # Besides the token, and a POST's key.
    query: type | None
    body: type | None
    reply: type | None
    status: int
    media: tuple[str, ...]
    bodiless: dict[int, str]  # Its other successes.
    notes: Notes


def _arguments(handler: HTTPRouteHandler, signature: Any) -> Iterator[FieldDefinition]:
    """Its own, and those of its dependencies."""
    providers = handler.resolve_dependencies()
    for name, field in signature.parameters.items():
        yield field
        if name in providers:
            yield from _arguments(handler, providers[name].parsed_fn_signature)


def _parameters(handler: HTTPRouteHandler, place: ParamType) -> dict[str, ParameterKwarg]:
    return {
        declared.name or field.name: declared
        for field in _arguments(handler, handler.parsed_fn_signature)
        if isinstance(declared := field.kwarg_definition, ParameterKwarg)
        and declared.param_type == place
    }


def _reply(returned: Any) -> type | None:
    """`T`, `Response[T]` and `EventStream[T]` give `T`. A union begins with its usual reply."""
    while get_origin(returned):
        returned = get_args(returned)[0]
    return None if returned in (bytes, type(None)) else returned


def _operation(route: HTTPRoute, handler: HTTPRouteHandler) -> Operation:
    notes = handler.opt.get("spec", Notes())
    arguments = handler.parsed_fn_signature.parameters
    (method,) = handler.http_methods - {"HEAD"}
    media = getattr(handler.media_type, "value", handler.media_type) or "application/json"
    return Operation(
        name=operation_name(handler),
        description=inspect.getdoc(handler.fn) or "",
        method=method,
        path=route.path_format,
        caller=role_of(handler),
        makes_table=makes_table(handler),
        scoped=is_scoped(handler),
        limited=bool(handler.opt.get("rate_limited")),
        in_path=_parameters(handler, ParamType.PATH),
        headers=_parameters(handler, ParamType.HEADER)
        | {str(one.name): one for one in notes.headers},
        query=arguments["params"].annotation if "params" in arguments else None,
        body=arguments["data"].annotation if "data" in arguments else notes.raw_body,
        reply=_reply(handler.parsed_return_field.annotation),
        status=handler.status_code,
        media=(media, *notes.other_media),
        bodiless={code: told.description for code, told in (handler.responses or {}).items()},
        notes=notes,
    )


def operations(app: Litestar, *, hidden: bool = False) -> list[Operation]:
    """By controller, then as they stand in its file. `hidden` adds the pages and the docs."""
    found = [
        (route, handler)
        for route in app.routes
        if isinstance(route, HTTPRoute)
        for handler in route.route_handlers
        if "OPTIONS" not in handler.http_methods and (hidden or handler.resolve_include_in_schema())
    ]
    files = [handler.fn.__module__ for _, handler in found]
    found.sort(
        key=lambda one: (files.index(one[1].fn.__module__), one[1].fn.__code__.co_firstlineno)
    )
    return [_operation(*one) for one in found]
