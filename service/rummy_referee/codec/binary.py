"""Reads binary requests strictly.

protobuf keeps fields that it does not know, so a newer client's house rule would be ignored and
yet signed. Enum values that it does not know are refused where each enum is read.
"""

from __future__ import annotations

from typing import Any, TypeVar

from google.protobuf.message import DecodeError, Message
from google.protobuf.unknown_fields import UnknownFieldSet

from ..core.errors import BadInput
from .plans import MESSAGE, Plan, plan_for
from .weight import check_binary_weight

M = TypeVar("M", bound=Message)


def read_binary(data: bytes, message_type: type[M], most_weight: int = 0) -> M:
    plan = plan_for(message_type.DESCRIPTOR)
    if most_weight:
        check_binary_weight(data, plan, most_weight)
    try:
        message = message_type.FromString(data)
    except DecodeError:
        raise BadInput("", f"these bytes are not a protobuf {plan.name}") from None
    keep_to_known(message, data)
    return message


def keep_to_known(message: Any, data: bytes) -> None:
    """Refuse unknown fields, or drop those that may be passed over. `data` is its bytes."""
    # These checks run in C. Only a request that is refused pays for a walk in Python.
    message.DiscardUnknownFields()
    known = message.SerializeToString()
    if known != data:
        # Another writer may only have spelled the same message differently.
        whole = type(message).FromString(data)
        if whole.ByteSize() != len(known):
            _refuse_unknown(whole, plan_for(message.DESCRIPTOR))
        if whole.ByteSize() != len(known):
            raise BadInput("", "holds a field that this referee does not know")


def framed(number: int, message: bytes) -> bytes:
    """A serialised message as a field of another. `number` is below 16, so its tag is one byte."""
    size = len(message)
    head = [number << 3 | 2]
    while size > 0x7F:
        head.append(size & 0x7F | 0x80)
        size >>= 7
    head.append(size)
    return bytes(head) + message


def _refuse_unknown(message: Any, plan: Plan) -> None:
    """Those that may be passed over are dropped."""
    if plan.is_open:
        message.DiscardUnknownFields()
        return
    unknown = UnknownFieldSet(message)
    if len(unknown):
        raise BadInput(
            "",
            f"{plan.name} has no field number {unknown[0].field_number} of this type; "
            "the client may be newer than this referee",
        )
    for descriptor, value in message.ListFields():
        field = plan.by_name[descriptor.name]
        if field.kind != MESSAGE:
            continue
        for index, item in enumerate(value if field.is_repeated else [value]):
            try:
                _refuse_unknown(item, field.plan)
            except BadInput as error:
                place = f"[{index}]" if field.is_repeated else ""
                raise error.under(field.json_name + place) from None
