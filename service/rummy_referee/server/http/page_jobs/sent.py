"""What the page sends to its own routes."""

from __future__ import annotations

from typing import Any

import orjson

from ....codec.weight import check_json_weight
from ....core.errors import BadInput
from ...costs import Costly
from ...jobs import Desk
from ..bodies import decompressed
from ..jobs import Sent


def json_body(sent: Sent, desk: Desk) -> Any:
    only_in_helper(desk)
    # Twice the limit leaves room for base64.
    body = decompressed(sent.body, sent.encoding, 2 * sent.most_bytes)
    check_json_weight(body, desk.referee.context.limits.weight)
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        raise not_from_the_page() from None


def only_in_helper(desk: Desk) -> None:
    if not desk.is_helper:
        raise Costly


def not_from_the_page() -> BadInput:
    return BadInput("", "This route is the page's own; reload the page, or see /openapi.json")
