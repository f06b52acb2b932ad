"""Copies of a state that may be changed freely."""

import pickle
from collections.abc import Callable, Iterable
from copy import copy, deepcopy
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct

Value = TypeVar("Value")

_UNCHANGING = (str, int, float, bytes, type(None), tuple, frozenset)


def own_copy(value: Value) -> Value:
    """A deep copy of anything, by the quickest way that the value allows."""
    twin: Value
    if own_way := getattr(value, "__deepcopy__", None):
        twin = own_way({})
    else:
        try:
            twin = pickle.loads(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
        except (pickle.PicklingError, AttributeError, TypeError):
            twin = deepcopy(value)
    return twin


def copy_changing_parts(value: Value, _: object = None) -> Value:
    """Shares tuples and frozen structs, so nothing within those may change. It can serve as a
    struct's `__deepcopy__`, and is several times quicker than pickling."""
    copier = _copier(type(value))  # type: ignore[arg-type]
    return value if copier is None else copier(value)


@cache
def _copier(kind: type) -> Callable[[Any], Any] | None:
    if issubclass(kind, Struct):
        return None if kind.__struct_config__.frozen else _copy_struct
    if issubclass(kind, _UNCHANGING):
        return None
    if issubclass(kind, dict):
        return _copy_dict
    if kind is list:
        return _copy_list
    if kind is set:
        return set.copy
    if kind.__base__ is object and kind.__dictoffset__:
        return _copy_object
    return _copy_slots if kind.__base__ is object and "__slots__" in vars(kind) else own_copy


def _any_changing(items: Iterable[Any]) -> bool:
    return any(map(_copier, set(map(type, items))))


def _copy_list(items: list[Any]) -> list[Any]:
    return list(map(copy_changing_parts, items)) if _any_changing(items) else items.copy()


def _copy_dict(items: dict[Any, Any]) -> dict[Any, Any]:
    twin = items.copy()
    if items and _any_changing(items.values()):
        for key, item in items.items():
            if copier := _copier(type(item)):  # type: ignore[arg-type]
                twin[key] = copier(item)
    return twin


def _copy_struct(struct: Struct) -> Struct:
    twin = copy(struct)
    for name in struct.__struct_fields__:
        part = getattr(struct, name)
        if copier := _copier(type(part)):  # type: ignore[arg-type]
            setattr(twin, name, copier(part))
    return twin


def _copy_object(value: object) -> object:
    twin = object.__new__(type(value))
    twin.__dict__ = _copy_dict(vars(value))
    return twin


def _copy_slots(value: Any) -> object:
    twin = object.__new__(type(value))
    for name in value.__slots__:
        setattr(twin, name, copy_changing_parts(getattr(value, name)))
    return twin
