"""Writes the proto3 JSON mapping, with false, zero and empty values printed."""

from __future__ import annotations

import base64
from typing import Any

import orjson
from google.protobuf.message import Message

from .plans import BYTES, ENUM, FLAG, MESSAGE, NUMBER, TEXT_MAP, Field, Plan, plan_for
from .unpack import unpack


def write_json(message: Message) -> bytes:
    """Compact UTF-8, on one line."""
    return orjson.dumps(to_tree(message))


def to_tree(message: Message) -> dict[str, Any]:
    """The message as JSON has it, in plain dicts and lists."""
    return tree_of_fields(unpack(message), plan_for(message.DESCRIPTOR))


def tree_of_fields(fields: dict[str, Any], plan: Plan) -> dict[str, Any]:
    """What `to_tree` gives for the message made of these fields."""
    tree: dict[str, Any] = {}
    unprinted = len(fields)
    for field in plan.fields:
        value = fields.get(field.name) if unprinted else None
        if value is not None:
            unprinted -= 1
            if not field.is_repeated:
                tree[field.json_name] = _single(value, field)
                continue
            items: list[Any] = value
            if items:
                is_plain = field.kind <= FLAG
                tree[field.json_name] = (
                    items[:] if is_plain else [_single(each, field) for each in items]
                )
                continue
        if field.is_always_printed:
            tree[field.json_name] = _default(field)
    return tree


def _single(value: Any, field: Field) -> object:
    kind = field.kind
    if kind <= FLAG:
        return value
    if kind == MESSAGE:
        return tree_of_fields(value, field.plan)
    if kind == ENUM:
        return field.enum_names.get(value, value)
    if kind == BYTES:
        return base64.b64encode(value).decode()
    return dict(sorted(value.items()))


def _default(field: Field) -> object:
    if field.is_repeated:
        return []
    if field.kind == NUMBER:
        return 0
    if field.kind == FLAG:
        return False
    if field.kind == ENUM:
        return field.enum_names[0]
    return {} if field.kind == TEXT_MAP else ""
