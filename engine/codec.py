"""States and events as JSON-plain data, and back.

This is a stored format. It follows the names of the fields and classes, so renaming one needs a
new FORMAT, and a reader for the old one. Adding a field with a default does not: data that was
stored without it takes the default.
"""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from engine import events, frames
from engine.events import Event
from engine.frames import Frame
from engine.moves import Move
from engine.notation import parse_move
from engine.state import State

FORMAT = 1

_KINDS: dict[type, dict[str, type]] = {
    base: {
        name: kind
        for name, kind in vars(module).items()
        if isinstance(kind, type) and issubclass(kind, base)
    }
    for base, module in ((Event, events), (Frame, frames))
}


def dump_state(state: State) -> dict[str, Any]:
    """Everything, the seed and all secrets included, at any point of a game."""
    return {"format": FORMAT, **{name: _dump(getattr(state, name)) for name in _readers(State)}}


def load_state(data: dict[str, Any]) -> State:
    if data.get("format") != FORMAT:
        raise ValueError(f"cannot read a state of format {data.get('format')!r}")
    return State(**_read_fields(State, data), news=[])


def dump_event(event: Event) -> dict[str, Any]:
    """The event's fields, and its class as "type". The audience follows from those."""
    data: dict[str, Any] = _dump(event)
    return data


def load_event(data: dict[str, Any]) -> Event:
    event: Event = _reader(Event)(data)
    return event


def _dump(value: Any) -> Any:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, str | Move):
        return str(value)
    if isinstance(value, dict):
        return {str(key): _dump(value[key]) for key in sorted(value)}
    if type(value) is tuple:
        return [_dump(item) for item in value]
    kind: type = type(value)
    data = {name: _dump(getattr(value, name)) for name in _readers(kind)}
    return {"type": kind.__name__, **data} if isinstance(value, Event | Frame) else data


def _read_fields(kind: type, data: dict[str, Any]) -> dict[str, Any]:
    return {
        name: read(data[name])
        for name, read in _readers(kind).items()
        if name in data or name not in _defaulted(kind)
    }


@cache
def _defaulted(kind: type) -> set[str]:
    found = fields(kind) if is_dataclass(kind) else ()
    return {field.name for field in found if field.default is not MISSING}


@cache
def _readers(kind: type) -> dict[str, Callable[[Any], Any]]:
    hints = get_type_hints(kind)
    names = [field.name for field in fields(kind) if field.compare] if is_dataclass(kind) else hints
    return {name: _reader(hints[name]) for name in names}


def _reader(hint: Any) -> Callable[[Any], Any]:
    """The function that turns plain data into a value of this type."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is UnionType:
        (read,) = (_reader(option) for option in arguments if option is not NoneType)
        return lambda data: None if data is None else read(data)
    if origin is tuple:
        read = _reader(arguments[0])
        return lambda data: tuple(map(read, data))
    if origin is dict:
        return _dict_reader(arguments[0], _reader(arguments[1]))
    if hint is Move:
        return parse_move
    if hint in _KINDS:
        return lambda data: _read_record(_KINDS[hint][data["type"]], data)
    if is_dataclass(hint) or hasattr(hint, "_fields"):
        return lambda data: _read_record(hint, data)
    return lambda data: hint(data)


def _read_record(kind: Any, data: dict[str, Any]) -> Any:
    return kind(**_read_fields(kind, data))


def _dict_reader(key: Any, read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    # A database may reorder the keys, so put seats and places back in their own order.
    order = list(key).index if issubclass(key, StrEnum) else int
    return lambda data: {key(name): read(data[name]) for name in sorted(data, key=order)}
