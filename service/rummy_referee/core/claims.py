"""Holds what a log claims against what the cards make it. No claim is called wrong on a guess."""

from __future__ import annotations

from .findings import Finding, Findings
from .results import Result
from .standings import Standings
from .words import say_seats


def judge_scores(claims: list[int], result: Result, found: Findings) -> None:
    for seat, claim in enumerate(claims):
        score = result.scores[seat]
        if claim == score and seat not in result.uncounted:
            continue
        given = f"Seat {seat} was given {claim}"
        if seat not in result.uncounted:
            found.broken(Finding("WRONG_SCORE", f"{given}, but the cards make it {score}", seat))
        elif claim < score and seat in result.at_least:
            message = f"{given}, but the known cards alone make it {score}"
            found.broken(Finding("WRONG_SCORE", message, seat))
        elif claim > score and seat in result.at_most:
            message = f"{given}, but the known cards allow no more than {score}"
            found.broken(Finding("WRONG_SCORE", message, seat))
        else:
            found.left_open(Finding("WRONG_SCORE", f"{given}, which depends on hidden cards", seat))


def judge_winners(claims: list[int], result: Result, found: Findings) -> None:
    if not claims or claims == result.winners:
        return
    claimed = sorted(set(claims))
    given = f"The round was given to {say_seats(claimed)}"
    if any(seat in result.barred for seat in claimed):
        found.broken(Finding("WRONG_WINNER", f"{given}, but a player who forfeits cannot win"))
    elif not result.winners_known:
        found.left_open(Finding("WRONG_WINNER", f"{given}, which depends on hidden cards"))
    elif claimed != result.winners:
        found.broken(Finding("WRONG_WINNER", f"{given}, but {say_seats(result.winners)} won"))


def judge_totals(claims: list[int], standings: Standings, found: Findings) -> None:
    if claims and not standings.is_known:
        message = "The totals cannot be checked, because not every round was fully scored"
        found.left_open(Finding("WRONG_SCORE", message))
        return
    for seat, claim in enumerate(claims):
        total = standings.totals[seat]
        if claim != total:
            message = f"Seat {seat}'s total was given as {claim}, but it comes to {total}"
            found.broken(Finding("WRONG_SCORE", message, seat))
