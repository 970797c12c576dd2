"""Reads what a log and the match calls both give: starting totals, an end, and a journal."""

from __future__ import annotations

from typing import Any, Final

from ..core.errors import BadInput
from ..core.game.game import Game
from ..core.game.wire import Fields
from ..core.judge.journal import Entry
from ..core.judge.standings import BY_TOTALS, NO_WINNER, Standings
from ..core.limits import MOST_TOTAL, check_count
from ..core.rules.in_force import Rules
from ..core.table import reading as read
from .limits import Limits, check_text

# A turn has at least one move, and may have a take-back, a timeout and a removal.
_ENTRIES_A_MOVE: Final = 3


def read_starting_totals(given: Any, game: Game, rules: Rules) -> list[int]:
    """Empty if there are none, or all are 0."""
    totals = read.by_seat(given, rules.players, "startingTotals")
    if not any(totals):
        return []
    for seat, total in enumerate(totals):
        path = f"startingTotals[{seat}]"
        if abs(total) > MOST_TOTAL:
            problem = f"found {total}, but expected at most {MOST_TOTAL:,} either side of 0"
            raise BadInput(path, problem)
        if 0 < rules.match.eliminate_at <= total:
            raise BadInput(
                path, f"{total} has reached eliminateAt, so that player cannot be seated"
            )
    game.wire.check_totals(totals, rules, "startingTotals")
    standings = Standings(game, rules)
    standings.totals = totals.copy()
    standings.judge_end()
    if standings.is_over:
        problem = f"{max(totals)} has reached targetScore, so the match would be over at once"
        raise BadInput("startingTotals", problem)
    return totals


def read_outcome(end: Fields, limits: Limits) -> int:
    check_text("reason", end.get("reason", ""), limits)
    outcome: int = end.get("outcome", 0)
    choices = "OUTCOME_BY_TOTALS, OUTCOME_NO_WINNER"
    if not outcome:
        raise BadInput("outcome", f"required: one of {choices}")
    if outcome not in (BY_TOTALS, NO_WINNER):
        raise read.bad_enum(outcome, "outcome", choices)
    return outcome


def read_journal(given: list[Fields], moves: int, seats: int, limits: Limits) -> list[Entry]:
    """A kind that this version does not know is kept, and means nothing."""
    check_count("journal", len(given), _ENTRIES_A_MOVE * (moves + 1), "entries")
    entries: list[Entry] = []
    try:
        for each in given:
            entries.append(_entry(each, moves, seats, limits))
    except BadInput as error:
        raise error.under(f"journal[{len(entries)}]") from None
    return entries


def _entry(fields: Fields, moves: int, seats: int, limits: Limits) -> Entry:
    kind: str = fields.get("kind", "")
    check_text("kind", kind, limits)
    if not kind:
        raise BadInput("kind", "required: what happened, such as TIMEOUT")
    if "player" not in fields:
        raise BadInput("player", "required: the seat, counted from 0")
    seat = read.seat(fields["player"], seats, "player")
    if "move_index" not in fields:
        raise BadInput("moveIndex", "required: the place of the first move after it, from 0")
    index: int = fields["move_index"]
    if not 0 <= index <= moves:
        raise BadInput("moveIndex", f"found {index}, but expected 0 to {moves}")
    return Entry(kind, seat, index, read.count(fields.get("count", 0), "count", MOST_TOTAL))
