"""The work of a call, from the request's bytes to the answer's.

A job can be pickled, and changes nothing before it raises `Costly`, so a worker can start on it
and then hand it to its helper.
"""

from __future__ import annotations

from functools import partial
from typing import Final, NamedTuple

from ..api.batch import Result, audit_in_stream, from_the_log, verifiable
from ..api.referee import Answer, Referee
from ..api.rpcs import RPCS
from ..codec.binary import read_binary
from ..core.errors import BadInput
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
    about: dict[str, str] | None = None  # for the call's line in the log
    rounds: int = 0  # in a piece of a batch


def done(answer: Answer) -> Done:
    if (step := answer.step) is not None:
        tallies = [
            Tally(ruling, step.ruleset, codes, step.ruleset, step.reference, None, name)
            for name, ruling, codes in step.rulings
        ]
        return Done(answer.body, tallies, about={"reference": step.reference, "step": step.name})
    return Done(answer.body, [_tally(answer, None)] if answer.ruling() else [])


def tally_of(result: Result, index: int) -> Tally:
    return _UNREADABLE if result.answer is None else _tally(result.answer, index)


def _tally(answer: Answer, index: int | None) -> Tally:
    ruleset, request = answer.ruleset.name if answer.ruleset else "", answer.request
    asked, reference = getattr(request, "ruleset", ruleset), getattr(request, "reference", "")
    return Tally(answer.ruling(), ruleset, answer.codes(), asked, reference, index)


def binary_call(name: str, caller: str, data: bytes, desk: Desk) -> Done:
    limits = desk.referee.context.limits
    try:
        request = read_binary(data, RPCS[name].request_type, limits.weight)
    except BadInput as bad:
        raise from_the_log(bad) from None
    answer = partial(desk.referee.answer_binary, caller=caller)
    return done(verifiable(answer, name, request, limits))


def streamed_log(index: int, data: bytes, desk: Desk) -> Done:
    result = audit_in_stream(desk.referee, index, data)
    return Done(result.body, [tally_of(result, index)])
