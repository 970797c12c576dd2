"""The contract's error, for a request that gets no ruling."""

from __future__ import annotations

from typing import Final

from .. import v1
from ..core.errors import BadInput, OverLimit

BAD_REQUEST_TYPE: Final = "type.googleapis.com/google.rpc.BadRequest"


def error_message(code: int, status: str, message: str, field: str = "") -> v1.Error:
    """`code` is the HTTP status, and `status` the name of the gRPC one."""
    error = v1.Error(code=code, status=status, message=f"{field}: {message}" if field else message)
    if field:
        violation = v1.FieldViolation(field=field, description=message)
        error.details.add(type=BAD_REQUEST_TYPE, field_violations=[violation])
    return error


def error_for(bad: BadInput) -> v1.Error:
    if isinstance(bad, OverLimit):
        return error_message(413, "RESOURCE_EXHAUSTED", bad.problem, bad.path)
    return error_message(400, "INVALID_ARGUMENT", bad.problem, bad.path)
