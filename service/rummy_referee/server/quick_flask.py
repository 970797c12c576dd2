"""Flask without the work that a call does not need, which costs as much as ruling on a move."""

from __future__ import annotations

from typing import Any

from flask import Flask, Request, Response
from werkzeug.routing import MapAdapter, Rule


class _Matched(MapAdapter):
    """Stands for the routing table where the path is a whole rule's."""

    def __init__(self, rule: Rule) -> None:
        self._rule = rule

    def match(self, *arguments: Any, **options: Any) -> Any:
        return self._rule, {}


class QuickFlask(Flask):
    def __init__(self) -> None:
        super().__init__(__name__, static_folder=None)
        self._posts: dict[str, _Matched] = {}

    def index_posts(self) -> None:
        """Call this once the routes are added. Their views cannot use `url_for`."""
        for rule in self.url_map.iter_rules():
            if rule.methods == {"POST"} and not rule.arguments:
                self._posts[rule.rule] = _Matched(rule)

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return None
        matched = self._posts.get(request.path) if request.method == "POST" else None
        return matched or super().create_url_adapter(request)


class PlainAnswer(Response):
    """A 200 that nothing will change."""

    def __init__(self, body: bytes, content_type: str) -> None:
        self._body = body
        self._headers = [("content-type", content_type), ("content-length", str(len(body)))]

    def __call__(self, environ: dict[str, Any], start_response: Any) -> list[bytes]:
        start_response("200 OK", self._headers)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [self._body]
