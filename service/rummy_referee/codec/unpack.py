"""A message as plain dicts and lists, read from its own bytes.

protobuf makes a Python object for each message, list and field that is asked for. Having it write
the whole message, and walking those bytes in compiled code, is several times quicker.
https://protobuf.dev/programming-guides/encoding/
"""

from __future__ import annotations

from typing import Any, Final

from .plans import BYTES, FLAG, LENGTH, MESSAGE, TEXT, TEXT_MAP, VARINT, Field, Plan, plan_for

_GROUP: Final = 3
_GROUP_END: Final = 4
_FIXED_BYTES: Final = {1: 8, 5: 4}


def unpack(message: Any) -> dict[str, Any]:
    """The fields that are set, as its constructor takes them. Unknown ones are left out."""
    data: bytes = message.SerializeToString()
    return _fields(data, 0, len(data), plan_for(message.DESCRIPTOR))


def _fields(data: bytes, at: int, end: int, plan: Plan) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    by_tag = plan.by_tag
    while at < end:
        # Nearly every tag, length and number is one byte, and then needs no call.
        tag, at = (data[at], at + 1) if data[at] < 0x80 else varint(data, at, end)
        field = by_tag[tag] if tag < len(by_tag) else None
        if field is None:
            at = _after(tag, data, at, end)
            continue
        number, at = (data[at], at + 1) if data[at] < 0x80 else varint(data, at, end)
        kind = field.kind
        value: object
        if tag & 7 == VARINT:
            value = _number(number, field)
        else:
            start, at = at, at + number
            if kind == TEXT:
                value = data[start:at].decode()
            elif kind == MESSAGE:
                value = _fields(data, start, at, field.plan)
            elif kind == BYTES:
                value = data[start:at]
            elif kind == TEXT_MAP:
                entry = _fields(data, start, at, field.plan)
                fields.setdefault(field.name, {})[entry.get("key", "")] = entry.get("value", "")
                continue
            else:
                fields[field.name] = _numbers(data, start, at, field)
                continue
        if not field.is_repeated:
            fields[field.name] = value
            continue
        items: list[object] | None = fields.get(field.name)
        if items is None:
            fields[field.name] = [value]
        else:
            items.append(value)
    return fields


def _number(number: int, field: Field) -> object:
    if field.kind == FLAG:
        return number != 0
    return number - (1 << 64) if number >> 32 else number


def _numbers(data: bytes, at: int, end: int, field: Field) -> list[object]:
    numbers: list[object] = []
    while at < end:
        number, at = varint(data, at, end)
        numbers.append(_number(number, field))
    return numbers


def _after(tag: int, data: bytes, at: int, end: int) -> int:
    """Where an unknown field ends."""
    form = tag & 7
    if form in (VARINT, LENGTH):
        number, at = varint(data, at, end)
        return at + number if form == LENGTH else at
    while form == _GROUP and tag & 7 != _GROUP_END:
        tag, at = varint(data, at, end)
        at = _after(tag, data, at, end)
    return at + _FIXED_BYTES.get(form, 0)


def varint(data: bytes, at: int, end: int) -> tuple[int, int]:
    """Its value, and where it ends."""
    value = shift = 0
    while at < end and shift < 70:
        byte = data[at]
        at += 1
        value |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            break
    return value, at
