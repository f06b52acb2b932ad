"""Reading a body or a query strictly, and saying what is wrong with one."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, TypeVar, cast
from urllib.parse import parse_qsl

import msgspec
from msgspec.inspect import (
    CollectionType,
    FloatType,
    IntType,
    LiteralType,
    Metadata,
    StructType,
    Type,
    UnionType,
    type_info,
)
from msgspec.json import Decoder

from events.commit import encode
from games.model import Refused

Shape = TypeVar("Shape")

# msgspec's words for a value of the right type that is out of range.
_OUT_OF_RANGE = ("` >= ", "` <= ", "` > ", "` < ", "` of length ", "Invalid enum value")
# Python and JavaScript disagree on what `\s` holds, so this names the difference.
NOT_BLANK = r"[^\s\x1c-\x1f\x85\ufeff]"
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,399})(\.[0-9]+)?([eE][-+]?[0-9]+)?")


def malformed(sentence: str) -> Refused:
    return Refused("malformed", sentence)


def _kinds_at(kind: Type, path: Sequence[str]) -> Iterator[Type]:
    """Each type that a value could have, down this path of fields."""
    if isinstance(kind, UnionType):
        for member in kind.types:
            yield from _kinds_at(member, path)
    elif isinstance(kind, Metadata):
        yield from _kinds_at(kind.type, path)
    elif isinstance(kind, CollectionType):
        yield from _kinds_at(kind.item_type, path)
    elif not path:
        yield kind
    elif isinstance(kind, StructType):
        for field in kind.fields:
            if field.encode_name == path[0]:
                yield from _kinds_at(field.type, path[1:])


_type_of = cache(type_info)


def _advice(error: msgspec.ValidationError, shape: type) -> str:
    """msgspec names a value that is not in an enum, but not those that are."""
    cause, _, place = str(error).rpartition(" - at `$")
    if not cause.startswith("Invalid enum value"):
        return ""
    kinds = _kinds_at(_type_of(shape), re.findall(r"\.(\w+)", place))
    enums = {kind.values for kind in kinds if isinstance(kind, LiteralType)}
    return f" Use one of: {', '.join(map(str, enums.pop()))}." if len(enums) == 1 else ""


def _whole(number: float) -> float:
    """JSON has one kind of number, so to a JSON Schema 2.0 is an integer."""
    return int(number) if number.is_integer() else number


def _whole_or_as_written(text: str) -> object:
    number = _whole(float(text))
    return number if isinstance(number, int) else msgspec.Raw(text)


_with_whole_numbers = msgspec.json.Decoder(float_hook=_whole_or_as_written).decode


@cache
def decoder_for_game(shape: Any, game_id: str) -> Decoder[Any]:
    """Of a type with `for_game`, whose union of commands is slow even to look up."""
    return Decoder(shape.for_game(game_id))


def _decode(data: bytes | msgspec.Raw, decoder: Decoder[Shape]) -> Shape:
    try:
        return decoder.decode(data)
    except msgspec.ValidationError as error:
        if "got `float`" not in str(error):
            raise
    return decoder.decode(encode(_with_whole_numbers(data)))


def decoded(
    data: bytes | msgspec.Raw,
    shape: type[Shape] | Decoder[Shape],
    *,
    settings: bool = False,
    at: str = "$",
) -> Shape:
    """Strictly. In a body of `settings`, a value out of range is `bad_setup`."""
    decoder = shape if isinstance(shape, Decoder) else Decoder(shape)
    try:
        return _decode(data, decoder)
    except msgspec.ValidationError as error:
        cause = str(error).replace(f"`str` matching regex {NOT_BLANK!r}", "text that is not blank")
        cause = cause.replace("at `$", f"at `{at}") if "at `$" in cause else f"{cause} - at `{at}`"
        if len(cause) > 400:
            cause = f"{cause[:200]}…{cause[-200:]}"
        out_of_range = settings and any(words in cause for words in _OUT_OF_RANGE)
        sentence = f"{cause}.{_advice(error, cast(type, decoder.type))}"
        raise Refused("bad_setup" if out_of_range else "malformed", sentence) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise malformed(f"Send JSON in UTF-8. {error}.") from None
    except RecursionError:
        raise malformed("The body is nested too deeply.") from None


@cache
def number_fields(shape: type) -> frozenset[str]:
    struct = _type_of(shape)
    assert isinstance(struct, StructType)
    return frozenset(
        field.encode_name
        for field in struct.fields
        if any(isinstance(kind, IntType | FloatType) for kind in _kinds_at(field.type, ()))
    )


def _number(text: str) -> object:
    """A number as JSON writes it. Other text stays text, to be refused by name."""
    if not _NUMBER.fullmatch(text):
        return text
    return int(text) if text.lstrip("-").isdecimal() else _whole(float(text))


def decoded_query(query: bytes, shape: type[Shape]) -> Shape:
    given: dict[str, str] = {}
    for name, value in parse_qsl(query.decode("latin-1"), keep_blank_values=True):
        if given.setdefault(name, value) is not value:
            raise malformed(f"Give the query parameter {name[:40]!r} only once.")
    numbers = number_fields(cast(type, shape))
    values = {name: _number(text) if name in numbers else text for name, text in given.items()}
    try:
        return msgspec.convert(values, shape)
    except msgspec.ValidationError as error:
        cause = str(error)[:400].replace("$.", "")
        raise malformed(f"In the query: {cause}.{_advice(error, shape)}") from None
