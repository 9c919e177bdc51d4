"""Turns frozen dataclasses into JSON values and back, checking each value against its annotation."""

from base64 import b64decode, b64encode
from collections.abc import Container
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


def to_json(value: Any, without: Container[str] = ()) -> Any:
    """`without` names the fields of a dataclass that are stored in another way."""
    if is_dataclass(value):
        names = (field.name for field in fields(value) if field.metadata.get("is_saved", True))
        return {name: to_json(getattr(value, name)) for name in names if name not in without}
    if isinstance(value, bytes):
        return b64encode(value).decode()
    if isinstance(value, tuple | frozenset):
        return [to_json(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]
    return value


def from_json(kind: type[T], stored: Any, /, **given: Any) -> T:
    """A dataclass of this kind. A field that is neither `given` nor stored takes its default.

    A value of the wrong type raises `ValueError`.
    """
    if type(stored) is not dict:
        raise ValueError(f"{kind.__name__} is not an object.")
    hints = _hints(kind)  # type: ignore[arg-type]
    values = {name: _read(hints[name], item) for name, item in stored.items() if name in hints and name not in given}
    try:
        return kind(**values, **given)
    except TypeError as error:  # A field that has no default is missing.
        raise ValueError(str(error)) from error


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _read(hint: Any, stored: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        for choice in arguments:
            try:
                return _read(choice, stored)
            except ValueError:
                continue
    elif origin is Literal:
        if stored in arguments:
            return stored
    elif origin in (tuple, frozenset):
        if type(stored) is list:
            is_fixed = origin is tuple and Ellipsis not in arguments
            hints = arguments if is_fixed else arguments[:1] * len(stored)
            return origin(_read(own, item) for own, item in zip(hints, stored, strict=True))
    elif hint is bytes and type(stored) is str:
        return b64decode(stored, validate=True)
    elif isinstance(hint, type) and is_dataclass(hint):
        return from_json(hint, stored)
    elif hint in (NoneType, bool, int, float, str) and (type(stored) is hint or (hint, type(stored)) == (float, int)):
        return stored
    raise ValueError(f"{stored!r:.40} is not {hint}.")
