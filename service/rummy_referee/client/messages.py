"""Makes a message of what a caller gave: a message, its JSON, or a mixture of the two."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from google.protobuf.message import Message

from .. import v1
from ..codec.json_in import read_tree
from ..codec.plans import MESSAGE, plan_for
from ..core.errors import BadInput
from .errors import InvalidRequest
from .fields import Json, Mode

M = TypeVar("M", bound=Message)


def build(message_type: type[M], given: M | Json | None, fields: Json | None = None) -> M:
    """A new message, so that the caller may go on changing theirs. `fields` replace its own."""
    try:
        message = _read(message_type, {} if given is None else given)
        if fields:
            changes = _read(message_type, fields)
            for name in fields:
                message.ClearField(plan_for(message.DESCRIPTOR).by_name[name].name)
            message.MergeFrom(changes)
    except BadInput as bad:
        raise InvalidRequest(str(bad), bad.path) from None
    return message


def audit_request(log: v1.GameLog | Json, mode: Mode, explain: bool = False) -> v1.AuditGameRequest:
    """The log is read by itself, so that a fault's path starts at it, as the referee's do."""
    request = build(v1.AuditGameRequest, {"verdict_mode": mode, "explain": explain or None})
    request.log.CopyFrom(build(v1.GameLog, log))
    return request


def rpc_of(request: Message) -> str:
    return type(request).__name__.removesuffix("Request")


def _read(message_type: type[M], given: M | Json) -> M:
    message = read_tree(_without_messages(given), message_type)
    _copy_messages(message, given)
    return message


def _without_messages(given: object) -> object:
    """Messages are copied in afterwards: through JSON they would lose a newer referee's fields."""
    if isinstance(given, str | int | bytes):
        return given
    if isinstance(given, Message):
        return {}
    if isinstance(given, Mapping):
        return {str(name): _without_messages(value) for name, value in given.items()}
    if isinstance(given, Sequence):
        return [_without_messages(item) for item in given]
    return given


def _copy_messages(target: Any, given: Any) -> None:
    if isinstance(given, Message):
        if type(given) is not type(target):
            found, wanted = type(given).__name__, type(target).__name__
            raise BadInput("", f"found a {found}, but expected a {wanted}")
        target.CopyFrom(given)
        return
    by_name = plan_for(target.DESCRIPTOR).by_name
    for name, value in given.items():
        field = by_name.get(name)
        if field is None:  # an envelope's, which reading passed over
            continue
        if field.kind != MESSAGE:
            if isinstance(value, Message):
                raise BadInput(field.json_name, f"found a {type(value).__name__}, not a dict")
        elif value is not None:
            held = getattr(target, field.name)
            pairs = zip(held, value, strict=True) if field.is_repeated else [(held, value)]
            for index, (part, item) in enumerate(pairs):
                try:
                    _copy_messages(part, item)
                except BadInput as bad:
                    place = f"[{index}]" if field.is_repeated else ""
                    raise bad.under(field.json_name + place) from None
