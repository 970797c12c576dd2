"""A refusal as REST and Connect each send it."""

from __future__ import annotations

import base64
from typing import Final

import orjson

from .. import v1
from ..codec.json_out import write_json
from .call import CONNECT
from .refusal import Refusal
from .wsgi_bridge import Reply

JSON: Final = "application/json"
PROTO: Final = "application/proto"

# https://connectrpc.com/docs/protocol#error-codes. Faults of routing and content type keep
# their HTTP status.
_CONNECT_STATUS: Final = {413: 429, 408: 504}


def error_reply(transport: str, refused: Refusal) -> Reply:
    status, headers = refused.error.code, [("content-type", JSON)]
    if refused.retry_after:
        headers.append(("retry-after", str(refused.retry_after)))
    if status == 401:
        headers.append(("www-authenticate", "Bearer"))
    if transport != CONNECT:
        return status, headers, write_json(v1.ErrorResponse(error=refused.error))
    if status == 415:
        headers += [("accept-post", f"{JSON}, {PROTO}"), ("accept-encoding", "gzip")]
        if refused.error.status == "UNIMPLEMENTED":
            status = 501
    return _CONNECT_STATUS.get(status, status), headers, _connect_error(refused)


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
