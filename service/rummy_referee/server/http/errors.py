"""A refusal as REST and Connect each send it."""

from __future__ import annotations

import base64
from typing import Final

import orjson
from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from ... import v1
from ...api.rpcs import SERVICE
from ...codec.json_out import write_json
from ...core.errors import quoted
from ..call import CONNECT, Call
from ..refusal import Refusal, refusal

JSON: Final = "application/json"
PROTO: Final = "application/proto"

# https://connectrpc.com/docs/protocol#error-codes. Faults of routing and content type keep
# their HTTP status.
_CONNECT_STATUS: Final = {413: 429, 408: 504}


def from_flask(call: Call, error: HTTPException) -> Refusal:
    path = quoted(request.path.removeprefix(f"/{SERVICE}/"))
    if isinstance(error, MethodNotAllowed):
        methods = " or ".join(sorted(error.valid_methods or ()))
        return refusal(
            405, "UNIMPLEMENTED", f"{path} takes {methods}, not {quoted(request.method)}"
        )
    if isinstance(error, NotFound):
        status = "UNIMPLEMENTED" if call.transport == CONNECT else "NOT_FOUND"
        return refusal(404, status, f"There is nothing at {path}; /openapi.json lists the routes")
    return refusal(error.code or 400, "INVALID_ARGUMENT", error.name)


def error_response(transport: str, refused: Refusal) -> Response:
    status, headers = refused.error.code, [("content-type", JSON)]
    if refused.retry_after:
        headers.append(("retry-after", str(refused.retry_after)))
    if status == 401:
        headers.append(("www-authenticate", "Bearer"))
    if transport != CONNECT:
        return Response(write_json(v1.ErrorResponse(error=refused.error)), status, headers)
    if status == 415:
        headers += [("accept-post", f"{JSON}, {PROTO}"), ("accept-encoding", "gzip")]
        if refused.error.status == "UNIMPLEMENTED":
            status = 501
    return Response(_connect_error(refused), _CONNECT_STATUS.get(status, status), headers)


def _connect_error(refused: Refusal) -> bytes:
    code = refused.error.status.lower().replace("cancelled", "canceled")
    details = [
        {
            "type": detail.DESCRIPTOR.full_name,
            "value": base64.b64encode(detail.SerializeToString()).decode().rstrip("="),
        }
        for detail in refused.details()
    ]
    return orjson.dumps({"code": code, "message": refused.error.message, "details": details})
