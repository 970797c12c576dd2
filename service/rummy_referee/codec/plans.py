"""What the codecs need to know of each message, read once from its descriptor."""

from __future__ import annotations

import sys
from typing import Any, Final

from google.protobuf.descriptor import FieldDescriptor

TEXT: Final = 0
NUMBER: Final = 1
FLAG: Final = 2
ENUM: Final = 3
BYTES: Final = 4
MESSAGE: Final = 5
TEXT_MAP: Final = 6
# The forms that these have in binary, where they are the low three bits of a tag.
VARINT: Final = 0
LENGTH: Final = 2

_KINDS: Final = {
    FieldDescriptor.TYPE_STRING: TEXT,
    FieldDescriptor.TYPE_INT32: NUMBER,
    FieldDescriptor.TYPE_BOOL: FLAG,
    FieldDescriptor.TYPE_ENUM: ENUM,
    FieldDescriptor.TYPE_BYTES: BYTES,
    FieldDescriptor.TYPE_MESSAGE: MESSAGE,
}


# What is sent back or signed, with the last field number that is always printed. An older replica
# or verifier may refuse a later field, so that is not printed while it is empty.
_FIRST_RELEASED: Final = {
    "GameState": 13, "Player": 5, "Meld": 4, "Turn": 6, "RoundLog": 9, "GameLog": 8, "FinalHand": 4,
    "Receipt": 17, "Finding": 10, "AuditGameResponse": 11, "ScoreRoundRequest": 21,
    "ScoreRoundResponse": 9,
}  # fmt: skip


class Plan:
    def __init__(self, name: str) -> None:
        self.name = name
        self.fields: list[Field] = []  # by number, which is the order that they are printed in
        self.by_name: dict[str, Field] = {}
        self.by_tag: list[Field | None] = []
        self.shape = name  # for an error: its name and its fields
        # DSSE has readers pass over an envelope's unknown members. None of them is signed.
        self.is_open = name in ("Envelope", "Signature")


_NO_PLAN: Final = Plan("")
_PLANS: Final[dict[Any, Plan]] = {}


class Field:
    def __init__(self, descriptor: Any) -> None:
        self.descriptor = descriptor
        self.name = sys.intern(descriptor.name)  # so that a dict finds it without comparing
        self.number: int = descriptor.number
        self.json_name: str = descriptor.json_name
        self.kind = _KINDS[descriptor.type]
        self.is_repeated: bool = (
            descriptor.is_repeated
            if hasattr(descriptor, "is_repeated")
            else descriptor.label == descriptor.LABEL_REPEATED  # The client allows old protobufs.
        )
        self.has_presence: bool = descriptor.has_presence
        last = _FIRST_RELEASED.get(descriptor.containing_type.name, self.number)
        self.is_always_printed = not self.has_presence and self.number <= last
        oneof = descriptor.containing_oneof
        self.oneof: str = oneof.name if oneof is not None and len(oneof.fields) > 1 else ""
        self.plan = _NO_PLAN
        self.enum_numbers: dict[str, int] = {}
        self.enum_names: dict[int, str] = {}
        if self.kind == ENUM:
            self.enum_numbers = {value.name: value.number for value in descriptor.enum_type.values}
            self.enum_names = {number: name for name, number in self.enum_numbers.items()}
        elif self.kind == MESSAGE:
            self.plan = plan_for(descriptor.message_type)
            if descriptor.message_type.GetOptions().map_entry:
                self.kind = TEXT_MAP
                self.is_repeated = False
        is_number = self.kind in (NUMBER, FLAG, ENUM) and not self.is_repeated  # A list is packed.
        self.tag = self.number << 3 | (VARINT if is_number else LENGTH)


def plan_for(descriptor: Any) -> Plan:
    plan = _PLANS.get(descriptor)
    if plan is None:
        # Stored only when whole, so that no other thread sees half of one. No message holds itself.
        plan = Plan(descriptor.name)
        plan.fields = [Field(each) for _, each in sorted(descriptor.fields_by_number.items())]
        for field in plan.fields:
            plan.by_name[field.name] = plan.by_name[field.json_name] = field
            plan.by_tag += [None] * (field.tag - len(plan.by_tag))
            plan.by_tag.append(field)
        names = ", ".join([field.json_name for field in plan.fields])
        plan.shape += f", with {names}" if names else ", which is just {}"
        _PLANS[descriptor] = plan
    return plan
