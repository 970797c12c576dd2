"""Reads the proto3 JSON mapping, several times faster and stricter than `json_format`.

`json_format` takes `true` for an enum and `[]` for a message, and lets the last of two spellings
of a field win. A referee that signs what it read must refuse those.
"""

from __future__ import annotations

import base64
import json
import re
from difflib import get_close_matches
from typing import Any, Final, TypeVar

import orjson
from google.protobuf.message import Message

from ..core.errors import BadInput, quoted
from .plans import BYTES, ENUM, FLAG, MESSAGE, NUMBER, TEXT, Field, Plan, plan_for

M = TypeVar("M", bound=Message)

# orjson sets aside many times the size of what it reads.
_MOST_QUICK_BYTES: Final = 256 * 1024
_INT32: Final = 1 << 31
_DIGITS: Final = re.compile(r"-?[0-9]{1,12}")
_BASE64_URL: Final = str.maketrans("-_", "+/")


def load(data: bytes | str) -> object:
    """Parse JSON text into a tree for `read_tree`. Bytes may be UTF-8, UTF-16 or UTF-32."""
    try:
        # Objects come as tuples of (name, value) pairs, so that a repeated name is not lost.
        return json.loads(data, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise BadInput("", "found nothing where a JSON object should be") from None
        where = f"line {error.lineno}, column {error.colno}"
        raise BadInput("", f"not valid JSON at {where}: {cause(error)}") from None
    except UnicodeDecodeError as undecodable:
        byte = undecodable.start + len(data) - len(undecodable.object)  # less a byte-order mark
        problem = f"byte {byte} is not {undecodable.encoding.upper()}; save the file as UTF-8"
        raise BadInput("", f"not JSON: {problem}") from None
    except RecursionError:
        raise BadInput("", "the JSON is nested far deeper than any request") from None
    except ValueError:
        raise BadInput("", "the JSON has a number with thousands of digits") from None


def cause(error: json.JSONDecodeError) -> str:
    """The usual slips of a hand or of a paste, which Python's decoder words poorly."""
    before, rest = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :].lstrip(" \t\r\n")
    if rest.startswith(("//", "/*", "#", "```")):
        return "JSON has no comments or Markdown fences; take this one out"
    if before == "," and rest.startswith(("}", "]")):
        return f"a comma comes before this {rest[0]}; take it out"
    if rest.startswith(("'", "“", "”")):
        return 'JSON takes straight double quotes (") only'
    if rest.startswith("\xa0"):
        return "this is a no-break space; type a plain one"
    return error.msg if rest else "it stops before it is complete"


def read_json(data: bytes | str, message_type: type[M], strict: bool = True) -> M:
    """Unless `strict`, fields and enum values from a newer contract are passed over."""
    tree = _load_quickly(data) if isinstance(data, bytes) else None
    if tree is not None:
        try:
            return read_tree(tree, message_type, strict)
        except BadInput:
            pass  # orjson rounds a huge number, and the error must quote it as it was sent.
    return read_tree(load(data), message_type, strict)


def _load_quickly(data: bytes) -> object:
    """As plain dicts and lists, or None if that might not be what `load` reads."""
    if len(data) > _MOST_QUICK_BYTES or b"\\u003" in data:
        return None
    try:
        tree = orjson.loads(data)
        # orjson drops a name that is given twice, and a colon goes with it. None is escaped.
        return tree if orjson.dumps(tree).count(b":") == data.count(b":") else None
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        return None


def read_tree(tree: object, message_type: type[M], strict: bool = True) -> M:
    """Read what `load` gave, or plain dicts and lists."""
    return message_type(**_message(tree, plan_for(message_type.DESCRIPTOR), strict))


def members(tree: object, what: str) -> tuple[tuple[str, object], ...]:
    """The (name, value) pairs of an object."""
    if isinstance(tree, tuple):
        return tree
    if isinstance(tree, dict):
        return tuple(tree.items())
    raise mismatch(tree, f"an object ({what})")


def mismatch(found: object, wanted: str) -> BadInput:
    if isinstance(found, str):
        what = quoted(found)
    elif isinstance(found, list):
        what = "a list"
    elif isinstance(found, tuple | dict):
        what = "an object"
    else:
        what = json.dumps(found, default=str)[:40]
    return BadInput("", f"found {what}, but expected {wanted}")


def _message(tree: object, plan: Plan, strict: bool) -> dict[str, Any]:
    values: dict[str, Any] = {}
    chosen: Field | None = None
    for name, value in members(tree, plan.shape):
        field = plan.by_name.get(name)
        if field is None:
            if strict and not plan.is_open:
                raise unknown_field(name, plan)
            continue
        if field.name in values:
            raise BadInput(field.json_name, "given twice; keep one")
        if value is None:
            values[field.name] = None
            continue
        if field.oneof:
            if chosen is not None and chosen.oneof == field.oneof:
                problem = f"cannot stand beside `{chosen.json_name}`; give one {field.oneof}"
                raise BadInput(field.json_name, problem)
            chosen = field
        try:
            values[field.name] = (
                _list(value, field, strict) if field.is_repeated else _value(value, field, strict)
            )
        except BadInput as error:
            raise error.under(field.json_name) from None
    return values


def _list(tree: object, field: Field, strict: bool) -> list[object]:
    if not isinstance(tree, list):
        raise mismatch(tree, "a list")
    values: list[object] = []
    try:
        for item in tree:
            values.append(_value(item, field, strict))
    except BadInput as error:
        raise error.under(f"[{len(values)}]") from None
    return values


def _value(tree: object, field: Field, strict: bool) -> object:
    kind = field.kind
    if kind == TEXT:
        return _text(tree)
    if kind == MESSAGE:
        return _message(tree, field.plan, strict)
    if kind == NUMBER:
        return _number(tree)
    if kind == ENUM:
        return _enum(tree, field, strict)
    if kind == FLAG:
        if not isinstance(tree, bool):
            raise mismatch(tree, "true or false")
        return tree
    return _bytes(tree) if kind == BYTES else _text_map(tree)


def _text(tree: object) -> str:
    if not isinstance(tree, str):
        raise mismatch(tree, "a string")
    if not tree.isascii():
        try:
            tree.encode()
        except UnicodeEncodeError:
            raise BadInput("", "holds half of a surrogate pair, which is not text") from None
    return tree


def _number(tree: object) -> int:
    if isinstance(tree, bool):
        raise mismatch(tree, "a whole number")
    if isinstance(tree, int):
        number = tree
    elif isinstance(tree, float) and tree.is_integer():
        number = round(tree)
    elif isinstance(tree, str) and _DIGITS.fullmatch(tree):
        number = int(tree)
    else:
        raise mismatch(tree, "a whole number")
    if not -_INT32 <= number < _INT32:
        raise mismatch(tree, "a whole number that fits 32 bits")
    return number


def _enum(tree: object, field: Field, strict: bool) -> int | None:
    if isinstance(tree, str):
        number = field.enum_numbers.get(tree)
        if number is not None or not strict:
            return number
    elif type(tree) is int and (tree in field.enum_names or not strict):
        return _number(tree)
    raise mismatch(tree, f"one of {', '.join(list(field.enum_numbers)[1:])}")


def _bytes(tree: object) -> bytes:
    text = _text(tree).translate(_BASE64_URL)
    try:
        return base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
    except ValueError:
        raise mismatch(tree, "base64") from None


def _text_map(tree: object) -> dict[str, str]:
    entries: dict[str, str] = {}
    for name, value in members(tree, "names and their strings"):
        try:
            if name in entries:
                raise BadInput("", "given twice; keep one")
            entries[_text(name)] = _text(value)
        except BadInput as error:
            raise error.under(f"[{quoted(name)}]") from None
    return entries


def unknown_field(name: str, plan: Plan) -> BadInput:
    known = [field.json_name for field in plan.fields]
    close = get_close_matches(name[:40], known, 1)
    has = f"it has {', '.join(known)}" if known else "it is just {}"
    hint = f"did you mean `{close[0]}`?" if close else has
    path = name if name.isidentifier() and name.isascii() and len(name) <= 40 else quoted(name)
    return BadInput(path, f"{plan.name} has no such field; {hint}")
