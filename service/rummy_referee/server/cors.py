"""Lets pages from listed origins call the service."""

from __future__ import annotations

import re
from typing import Final

from ..core.errors import BadInput, quoted
from .wsgi_bridge import Headers

_ORIGIN: Final = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_HEADER_NAMES: Final = re.compile(r"[A-Za-z0-9_, -]{1,2000}")
_DEFAULT_PORTS: Final = {"http": ":80", "https": ":443"}
_VARY: Final = ("vary", "Origin")


def read_origin(text: str) -> str:
    """An origin as browsers write it."""
    origin = text.strip().lower().removesuffix("/")
    if origin != "*" and not _ORIGIN.fullmatch(origin):
        problem = "is not an origin; use a scheme and host, such as https://club.example, or *"
        raise BadInput("--cors-origin", f"{quoted(text)} {problem}")
    return origin.removesuffix(_DEFAULT_PORTS.get(origin.partition(":")[0], ""))


def cors_headers(origins: frozenset[str], headers: dict[str, str], is_preflight: bool) -> Headers:
    origin = "*" if "*" in origins else headers.get("origin")
    if origin is None or origin not in origins:
        return [_VARY]
    allowed = [_VARY, ("access-control-allow-origin", origin)]
    if not is_preflight:
        return [*allowed, ("access-control-expose-headers", "Retry-After, X-Request-Id")]
    # No header is a danger to a service without cookies, and tracing libraries add their own.
    asked = headers.get("access-control-request-headers", "")
    if _HEADER_NAMES.fullmatch(asked):
        allowed.append(("access-control-allow-headers", asked))
    return [
        *allowed,
        ("access-control-allow-methods", "GET, POST"),
        ("access-control-max-age", "7200"),
    ]
