"""Lets pages from listed origins call the service."""

from __future__ import annotations

import re
from typing import Final

from flask import Flask, Response, request

from ...core.errors import BadInput, quoted

_ORIGIN: Final = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_HEADER_NAMES: Final = re.compile(r"[A-Za-z0-9_, -]{1,2000}")
_DEFAULT_PORTS: Final = {"http": ":80", "https": ":443"}


def read_origin(text: str) -> str:
    """An origin as browsers write it."""
    origin = text.strip().lower().removesuffix("/")
    if origin != "*" and not _ORIGIN.fullmatch(origin):
        problem = "is not an origin; use a scheme and host, such as https://club.example, or *"
        raise BadInput("--cors-origin", f"{quoted(text)} {problem}")
    return origin.removesuffix(_DEFAULT_PORTS.get(origin.partition(":")[0], ""))


def allow_origins(app: Flask, origins: frozenset[str]) -> None:
    """Call this first: a preflight carries no API key, so it is answered before the gate."""

    @app.before_request
    def answer_preflight() -> Response | None:
        return Response(status=204) if _is_preflight() else None

    @app.after_request
    def allow(response: Response) -> Response:
        response.vary.add("Origin")
        origin, headers = "*" if "*" in origins else request.origin, response.headers
        if origin is None or origin not in origins:
            return response
        headers["Access-Control-Allow-Origin"] = origin
        if not _is_preflight():
            headers["Access-Control-Expose-Headers"] = "Retry-After, X-Request-Id"
            return response
        # No header is a danger to a service without cookies, and tracing libraries add their own.
        asked = request.headers.get("Access-Control-Request-Headers", "")
        if _HEADER_NAMES.fullmatch(asked):
            headers["Access-Control-Allow-Headers"] = asked
        headers["Access-Control-Allow-Methods"] = "GET, POST"
        headers["Access-Control-Max-Age"] = "7200"
        return response


def _is_preflight() -> bool:
    return request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers
