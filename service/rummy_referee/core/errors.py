"""Why a question has no ruling. A broken rule is not one of these: see `findings.Illegal`."""

from __future__ import annotations


class BadInput(Exception):
    """The input cannot be understood. `path` names the field, in the contract's JSON spelling."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__()
        self.path = path
        self.problem = problem

    def under(self, parent: str) -> BadInput:
        """Prefix the path on the way out, so that good input never pays for building one."""
        joint = "." if parent and self.path and not self.path.startswith("[") else ""
        self.path = parent + joint + self.path
        return self

    def __str__(self) -> str:
        return f"{self.path}: {self.problem}" if self.path else self.problem


class OverLimit(BadInput):
    """The input may be sound, but it is larger or harder than the referee takes on."""


def quoted(text: str) -> str:
    """A caller's text, short and with control characters escaped, for use in a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
