"""Why a call gets no answer, in terms that each transport can put in its own way."""

from __future__ import annotations

from google.protobuf.duration_pb2 import Duration
from google.protobuf.message import Message
from google.rpc import error_details_pb2

from .. import v1
from ..api.errors import error_message


class Refusal(Exception):
    """`retry_after` is in seconds, and 0 where the same call would be refused again."""

    def __init__(self, error: v1.Error, retry_after: int = 0) -> None:
        super().__init__(error, retry_after)  # so that it can be pickled
        self.error = error
        self.retry_after = retry_after

    def details(self) -> list[Message]:
        """The standard error details, as gRPC and Connect carry them."""
        details: list[Message] = [
            error_details_pb2.BadRequest(
                field_violations=[
                    {"field": each.field, "description": each.description}
                    for each in detail.field_violations
                ]
            )
            for detail in self.error.details
        ]
        if self.retry_after:
            delay = Duration(seconds=self.retry_after)
            details.append(error_details_pb2.RetryInfo(retry_delay=delay))
        return details


class Fault(Exception):
    """A bug, as the fields of its line in the log, which is all that leaves the helper."""


def refusal(code: int, status: str, message: str, retry_after: int = 0) -> Refusal:
    return Refusal(error_message(code, status, message), retry_after)


def too_large(limit: int, what: str = "The request") -> Refusal:
    return refusal(413, "RESOURCE_EXHAUSTED", f"{what} is over the limit of {limit:,} bytes")


def stalled(seconds: float) -> Refusal:
    return refusal(408, "DEADLINE_EXCEEDED", f"The request did not arrive within {seconds:g} s")


def too_late() -> Refusal:
    return refusal(504, "DEADLINE_EXCEEDED", "The call's timeout ran out")


def caller_gone() -> Refusal:
    return refusal(499, "CANCELLED", "The caller went away")
