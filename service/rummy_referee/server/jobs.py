"""The work of a call, from the request's bytes to the answer's.

A job can be pickled, and changes nothing before it raises `Costly`, so a worker can start on it
and then hand it to its helper.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from google.protobuf.any_pb2 import Any
from google.protobuf.message import DecodeError
from google.protobuf.wrappers_pb2 import BytesValue

from ..api.batch import Result, audit_in_stream, from_the_log, verifiable
from ..api.referee import Answer, Referee
from ..api.rpcs import RPCS
from ..codec.binary import read_binary
from ..core.errors import BadInput
from ..core.limits import check_count
from .access import Rates
from .call import Tally

_UNREADABLE: Final = Tally(0, "", [], "", "", None)


class Desk(NamedTuple):
    """What a job has to work with."""

    referee: Referee
    rates: Rates
    is_helper: bool


class Done(NamedTuple):
    body: bytes
    tallies: list[Tally]
    is_zipped: bool = False


Job = Callable[[Desk], Done]


def done(answer: Answer) -> Done:
    return Done(answer.body, [_tally(answer, None)] if answer.ruling() else [])


def tally_of(result: Result, index: int) -> Tally:
    return _UNREADABLE if result.answer is None else _tally(result.answer, index)


def _tally(answer: Answer, index: int | None) -> Tally:
    ruleset, request = answer.ruleset.name if answer.ruleset else "", answer.request
    asked, reference = getattr(request, "ruleset", ruleset), getattr(request, "reference", "")
    return Tally(answer.ruling(), ruleset, answer.codes(), asked, reference, index)


def binary_call(name: str, data: bytes, desk: Desk) -> Done:
    limits = desk.referee.context.limits
    if len(data) > limits.body_bytes:
        _check_only_payload_is_long(data, limits.body_bytes)
    try:
        request = read_binary(data, RPCS[name].request_type, limits.weight)
    except BadInput as bad:
        raise from_the_log(bad) from None
    return done(verifiable(desk.referee.answer_binary, name, request, limits))


def streamed_log(index: int, data: bytes, desk: Desk) -> Done:
    result = audit_in_stream(desk.referee, index, data)
    return Done(result.body, [tally_of(result, index)])


def _check_only_payload_is_long(data: bytes, body_bytes: int) -> None:
    """VerifyVerdict has more room than other calls, which millions of tiny values must not fill."""
    # These two have the request's and the envelope's field numbers, and skip the signatures.
    try:
        payload = Any.FromString(BytesValue.FromString(data).value).value
    except DecodeError:
        payload = b""
    check_count("verdict", len(data) - len(payload), body_bytes, "bytes beside the payload")
