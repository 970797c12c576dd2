"""What a scenario is given: its settings, and somewhere to put its figures and checks."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, TypeVar

T = TypeVar("T")

DEPLOY: Final = Path(__file__).resolve().parent.parent


class Halt(Exception):
    """The scenario cannot go on."""


@dataclass
class Run:
    folder: Path
    python: str
    is_full: bool
    seed: int
    count: int | None = None
    failures: list[str] = field(default_factory=list)

    def size(self, short: T, full: T) -> T:
        return full if self.is_full else short

    def figure(self, name: str, value: object) -> None:
        print(f"       {name}: {_shown(value)}", flush=True)

    def check(self, claim: str, holds: bool, found: object) -> None:
        print(f"  {'ok  ' if holds else 'FAIL'} {claim}: {_shown(found)}", flush=True)
        if not holds:
            self.failures.append(claim)


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_shown(value[key])}" for key in sorted(value)) or "none"
    if isinstance(value, list):
        return ", ".join(map(_shown, value)) or "none"
    if isinstance(value, float):
        return f"{value:,.1f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
