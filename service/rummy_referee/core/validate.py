"""Rules on moves in a state, all or nothing."""

from __future__ import annotations

from .catalogue import family_of
from .findings import ILLEGAL, LEGAL, PROVISIONAL, UNPROVEN, Finding, Record
from .moves import Move
from .state import OVER, Result, State


class Validation:
    def __init__(self, state: State, record: Record, violations: list[Finding]) -> None:
        family = family_of(state.rules)
        self.state = state
        self.applied = record.applied
        self.violations = violations
        self.pending = family.pending(state)
        self.unchecked = record.unchecked
        self.result: Result | None = family.result(state) if state.phase == OVER else None

    def ruling(self) -> int:
        if self.violations:
            return ILLEGAL
        return PROVISIONAL if self.pending else UNPROVEN if self.unchecked else LEGAL


def validate(state: State, moves: list[Move]) -> Validation:
    """The state given is never changed."""
    replay = family_of(state.rules).play_all(state.copy(), moves, Record(True))
    if replay.violation is not None:
        return Validation(state, Record(), [replay.violation])
    return Validation(replay.state, replay.record, [])
