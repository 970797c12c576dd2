"""Weighs a large request before it is parsed.

Parsed, a million empty rounds would take a hundred times their size before any limit saw them.
"""

from __future__ import annotations

from typing import Final

from ..core.errors import OverLimit
from .plans import LENGTH, MESSAGE, VARINT, Plan
from .unpack import varint

# Below this size no request can do harm.
_LIGHT_BYTES: Final = 128 * 1024
# A message takes about this many times the memory of a single value.
_MESSAGE_WEIGHT: Final = 4


def check_json_weight(data: bytes, most: int) -> None:
    if len(data) > _LIGHT_BYTES:
        _check(_MESSAGE_WEIGHT * data.count(b"{") + 2 * data.count(b"[") + data.count(b","), most)


def check_binary_weight(data: bytes, plan: Plan, most: int) -> None:
    if len(data) > _LIGHT_BYTES:
        _check(_weigh(data, 0, len(data), plan, most), most)


def _check(weight: int, most: int) -> None:
    if weight > most:
        problem = "this has more objects and values than the limits on moves and rounds allow for"
        raise OverLimit("", problem)


def _weigh(data: bytes, at: int, end: int, plan: Plan, most: int) -> int:
    """Stops once past `most`. Bytes that it cannot follow are taken to be all empty messages."""
    weight = 0
    while at < end and weight <= most:
        tag, at = varint(data, at, end)
        number, at = varint(data, at, end)
        weight += 1
        if tag & 7 == VARINT:
            continue
        if tag & 7 != LENGTH or at + number > end:
            return weight + (end - at) // 2 * _MESSAGE_WEIGHT
        for field in plan.fields:
            if field.number == tag >> 3 and field.kind >= MESSAGE:
                weight += _MESSAGE_WEIGHT - 1
                weight += _weigh(data, at, at + number, field.plan, most - weight)
        at += number
    return weight
