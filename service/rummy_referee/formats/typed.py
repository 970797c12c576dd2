"""Points at a line of a log, in the words of whoever wrote it."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Final

from ..core.errors import BadInput
from .game_view import Tree
from .records import EAAI, JSON, NOTATION, BadLine, ReadLog, Record

_LONGEST_QUOTE: Final = 200
# What the notation calls a field, where it is not the field's own name.
_HEADINGS: Final = {
    "ruleset": "Game",
    "houseRules": "House rules",
    "claimedScores": "Scores",
    "claimedWinners": "Winners",
    "claimedTotals": "Totals",
    "wildCard": "Wild card",
    "hands": "holds",
    "hiddenCards": "hidden",
    "dealer": "deals",
    "rounds": "deals",
    "cut": "cuts",
}
_FIELD: Final = re.compile(r"`(\w+)`")
_PATH: Final = re.compile(r"`?\brounds\[\d+\](?:\.\w+(?:\[\d+\])?)*`?")


class Typed:
    def __init__(self, record: Record) -> None:
        self._record = record
        self.read: ReadLog | None = None

    @cached_property
    def _lines(self) -> list[bytes]:
        return self._record.data.split(b"\n") if self._record.kind in (NOTATION, EAAI) else []

    def locate(self, path: str) -> Tree:
        """The line of a field. Only JSON's writers know it by its path."""
        line = self._record.line if self.read is None else self.read.line_of(path)
        return self._at(line) | ({"path": path} if self._record.kind == JSON else {})

    def slip(self, error: BadInput) -> Tree:
        """Why the log cannot be read, and where."""
        is_placed = isinstance(error, BadLine)
        place = self._at(error.line) if isinstance(error, BadLine) else self.locate(error.path)
        if self._record.kind != NOTATION or (is_placed and not error.path):
            return place | {"problem": str(error)}
        problem = _FIELD.sub(lambda found: f"`{_HEADINGS.get(found[1], found[1])}`", error.problem)
        problem = _PATH.sub(
            lambda found: f"line {self.locate(found[0].strip('`'))['line']}", problem
        )
        subject = _subject(error.path)
        return place | {"problem": f"`{subject}`: {problem}" if subject else problem}

    def _at(self, line: int) -> Tree:
        index = line - self._record.line
        if not 0 <= index < len(self._lines):
            return {"line": line}
        text = self._lines[index].decode(errors="replace").strip()
        cut = "…" if len(text) > _LONGEST_QUOTE else ""
        return {"line": line, "written": text[:_LONGEST_QUOTE] + cut}


def _subject(path: str) -> str:
    """A move needs none, since its line is quoted."""
    names = re.findall(r"[A-Za-z]+", re.sub(r"^rounds\[\d+\]\.", "", path))
    if not names or names[0] == "moves":
        return ""
    name = names[-1] if names[0] in ("houseRules", "shuffle") else names[0]
    is_house_rule = names[0] == "houseRules"
    return _HEADINGS.get(name, name if is_house_rule else name.capitalize())
