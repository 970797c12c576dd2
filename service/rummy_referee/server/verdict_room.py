"""VerifyVerdict may be larger than other requests, but only to hold one long payload.

These look before the request is parsed, since millions of tiny values would fill the memory.
"""

from __future__ import annotations

from typing import Final

from google.protobuf.any_pb2 import Any
from google.protobuf.message import DecodeError
from google.protobuf.wrappers_pb2 import BytesValue

from ..api.limits import check_count

# Far more than an envelope has.
_MOST_MARKS: Final = 1000


def check_json(body: bytes, body_bytes: int) -> None:
    if len(body) > body_bytes:
        marks = sum(body.count(mark) for mark in b",[{")
        check_count("verdict", marks, _MOST_MARKS, "commas and brackets")


def check_binary(data: bytes, body_bytes: int) -> None:
    if len(data) > body_bytes:
        # These two have the request's and the envelope's field numbers, and skip the signatures.
        try:
            payload = Any.FromString(BytesValue.FromString(data).value).value
        except DecodeError:
            payload = b""
        check_count("verdict", len(data) - len(payload), body_bytes, "bytes beside the payload")
