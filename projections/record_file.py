"""Reading a record's file, however an editor saved it, so that it can mean only one thing."""

import json
from collections import Counter
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from events.codec import for_game
from events.commit import encode
from projections.record import RECORD_FORMAT, Record, bad_record, game_named

LARGEST_NUMBER = 2**53 - 1  # Beyond this, JSON readers disagree.


class _Label(Struct):
    kind: Literal["provenance-record"]
    format: int


class _Subject(Struct):
    game: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise bad_record(f"An object in this record has the field {name[:40]!a} twice.")
    return fields


def _number(text: str) -> int | float:
    """45, 45.0 and 4.5e1 are one number."""
    value = float(text)
    if not abs(value) <= LARGEST_NUMBER:
        raise bad_record(f"The number {text[:40]} is beyond what a record may hold, ±(2^53 − 1).")
    return int(value) if value.is_integer() else value


def _parse(data: bytes) -> Any:
    """The standard parser, since it takes byte order marks and UTF-16, and shows doubled fields."""
    return json.loads(
        data,
        object_pairs_hook=_object,
        parse_int=_number,
        parse_float=_number,
        parse_constant=_number,
    )


@cache
def _field_names(shape: type[Struct]) -> dict[str, str]:
    return dict(zip(shape.__struct_encode_fields__, shape.__struct_fields__, strict=True))


def _check_known(written: Any, read: object, path: str) -> None:
    if isinstance(read, Struct):
        names = _field_names(type(read))
        for name, value in written.items():
            if name in names:
                if isinstance(value, dict | list):
                    _check_known(value, getattr(read, names[name]), f"{path}.{name}")
            elif name != read.__struct_config__.tag_field:
                raise bad_record(
                    f"The field {name[:40]!r} at `{path}` is unknown, so it cannot be checked. "
                    "Take it out or, if a later release wrote it, upgrade."
                )
    elif isinstance(read, list | tuple):
        for index, (value, item) in enumerate(zip(written, read, strict=True)):
            _check_known(value, item, f"{path}[{index}]")


def read_record(data: bytes, *, skip_unknown: bool = False) -> Record:
    try:
        written = _parse(data)
        label = msgspec.convert(written, _Label)
        if label.format > RECORD_FORMAT:
            raise bad_record(
                f"This record is in format {label.format}, and this release reads up to "
                f"{RECORD_FORMAT}. Upgrade to open it."
            )
        if label.format < 1:
            raise bad_record(f"There is no record format {label.format}.")
        game = game_named(msgspec.convert(written, _Subject).game)
        found: Record = msgspec.json.decode(encode(written), type=for_game(Record, game))
    except msgspec.ValidationError as error:
        raise bad_record(f"This is not a whole game record: {error}.") from None
    except UnicodeError as error:
        raise bad_record(f"This record is cut short or is not Unicode text: {error}.") from None
    except ValueError as error:
        raise bad_record(f"This record is cut short or is not JSON: {error}.") from None
    except RecursionError:
        raise bad_record("This is not a game record: it is nested too deeply.") from None
    if not skip_unknown:
        _check_known(written, found, "$")
    return found
