"""Audits a match: each round's dealer, deal, moves and claims, then the totals."""

from __future__ import annotations

from .catalogue import family_of, say_player_range
from .deal import Deal, check_deal
from .dealers import Dealers, dealer_after, dealer_by_cut, say_seats
from .errors import BadInput
from .findings import ILLEGAL, LEGAL, UNPROVEN, Finding, Illegal
from .moves import Move
from .rules import Rules
from .state import FORFEITED, OVER, Result, State


class RoundLog:
    def __init__(self, deal: Deal, moves: list[Move]) -> None:
        self.deal = deal
        self.moves = moves
        self.claimed_scores: list[int] = []
        self.claimed_winners: list[int] = []


class GameLog:
    """`players` may be more or fewer than the rules allow: that is for the audit to report."""

    def __init__(self, rules: Rules, players: int, rounds: list[RoundLog]) -> None:
        self.rules = rules
        self.players = players
        self.rounds = rounds
        self.cut: list[list[int]] = []
        self.claimed_totals: list[int] = []


class AuditedRound:
    """Where a round stopped (nowhere, after a bad deal) and, if it was finished, its result."""

    def __init__(self, state: State | None, result: Result | None) -> None:
        self.state = state
        self.result = result


class Audit:
    def __init__(self, log: GameLog) -> None:
        self.violations: list[Finding] = []
        self.unchecked: list[Finding] = []
        self.rounds: list[AuditedRound] = []
        self.totals = [0] * log.players
        self.leaders: list[int] = []
        self.bonuses: list[int] = []
        self._log = log
        self._family = family_of(log.rules)
        self._wins = [0] * log.players
        self._all_scored = True
        self._hides_scores = False
        self._round_index = 0

    def ruling(self) -> int:
        return ILLEGAL if self.violations else UNPROVEN if self.unchecked else LEGAL

    def _run(self) -> None:
        log = self._log
        dealers = self._judge_cut()
        for index, logged in enumerate(log.rounds):
            self._round_index = index
            try:
                audited = self._play_round(logged, dealers)
            except BadInput as error:
                raise error.under(f"rounds[{index}]") from None
            self.rounds.append(audited)
            result = audited.result
            if result is None:
                dealers = None
                # A round dealt after the match ended takes nothing from its totals.
                self._all_scored = self._all_scored and bool(self.bonuses)
            else:
                dealers = dealer_after(result, logged.deal.dealer, log.rules)
                self._judge_scores(logged.claimed_scores, result)
                self._judge_winners(logged.claimed_winners, result)
                self._add_up(result)
        self._round_index = -1
        self._judge_totals()

    def _broken(self, finding: Finding) -> None:
        finding.round_index = self._round_index
        self.violations.append(finding)

    def _left_open(self, finding: Finding) -> None:
        finding.round_index = self._round_index
        self.unchecked.append(finding)

    def _judge_cut(self) -> Dealers | None:
        log = self._log
        if not log.cut or log.players != log.rules.players:
            return None
        try:
            return dealer_by_cut(log.cut, log.rules)
        except Illegal as broken:
            self._broken(broken.finding)
            return None

    def _play_round(self, logged: RoundLog, dealers: Dealers | None) -> AuditedRound:
        state = self._deal(logged.deal)
        if state is None:
            return AuditedRound(None, None)
        if dealers is not None:
            self._judge_dealer(logged.deal.dealer, dealers)
        replay = self._family.replay(state, logged.moves)
        state = replay.state
        for finding in replay.record.unchecked:
            self._left_open(finding)
        if replay.violation is not None:
            self._broken(replay.violation)
        elif state.phase == OVER:
            return AuditedRound(state, self._family.result(state))
        else:
            stopped = f"The round stops with seat {state.to_move} still to move"
            if self._round_index == len(self._log.rounds) - 1:
                self._left_open(Finding("ROUND_UNFINISHED", stopped))
            else:
                self._broken(Finding("ROUND_UNFINISHED", f"{stopped}, yet another was dealt"))
        return AuditedRound(state, None)

    def _deal(self, deal: Deal) -> State | None:
        log, rules = self._log, self._log.rules
        target = rules.value("targetScore")
        # Scores are never negative, so the rounds that could be scored are enough to end it.
        if self._family.bonuses(rules, self.totals, self._wins):
            message = f"This round was dealt after a player had reached {target} and won the match"
            self._broken(Finding("ROUND_OVER", message))
        elif log.players != rules.players:
            allowed = say_player_range(rules.value("minPlayers"), rules.value("maxPlayers"))
            message = f"The deal is for {log.players}, but this game is for {allowed}"
            self._broken(Finding("BAD_DEAL", message))
        else:
            if target and self._hides_scores:
                message = f"Hidden cards decide whether a player had already reached {target}"
                self._left_open(Finding("ROUND_OVER", message))
            try:
                return check_deal(deal, rules)
            except Illegal as broken:
                self._broken(broken.finding)
        return None

    def _judge_dealer(self, dealer: int, dealers: Dealers) -> None:
        if not dealers.is_known:
            message = f"Seat {dealer} dealt; hidden cards in the last round decide who should have"
            self._left_open(Finding("WRONG_DEALER", message, dealer))
        elif dealer not in dealers.seats:
            message = f"Seat {dealer} dealt, but {dealers.reason}"
            self._broken(Finding("WRONG_DEALER", message, dealer))

    def _judge_scores(self, claims: list[int], result: Result) -> None:
        for seat, claim in enumerate(claims):
            score = result.scores[seat]
            given = f"Seat {seat} was given {claim}"
            if seat not in result.uncounted:
                if claim != score:
                    message = f"{given}, but the cards make it {score}"
                    self._broken(Finding("WRONG_SCORE", message, seat))
            elif claim < score and result.scores_only_grow:
                message = f"{given}, but the known cards alone make it {score}"
                self._broken(Finding("WRONG_SCORE", message, seat))
            else:
                message = f"{given}, which depends on hidden cards"
                self._left_open(Finding("WRONG_SCORE", message, seat))

    def _judge_winners(self, claims: list[int], result: Result) -> None:
        if not claims:
            return
        claimed = sorted(set(claims))
        given = f"The round was given to {say_seats(claimed)}"
        if any(seat in result.barred for seat in claimed):
            self._broken(Finding("WRONG_WINNER", f"{given}, but a player who forfeits cannot win"))
        elif not result.winners_known:
            self._left_open(Finding("WRONG_WINNER", f"{given}, which depends on hidden cards"))
        elif claimed != result.winners:
            self._broken(Finding("WRONG_WINNER", f"{given}, but {say_seats(result.winners)} won"))

    def _add_up(self, result: Result) -> None:
        if result.uncounted:
            self._all_scored = False
            self._hides_scores = True
            return
        add_round(self.totals, self._wins, result)
        # With a round unscored, the referee cannot tell when the match ended, or with what.
        if self._all_scored:
            self.bonuses = self._family.bonuses(self._log.rules, self.totals, self._wins)

    def _judge_totals(self) -> None:
        claims = self._log.claimed_totals
        for seat, bonus in enumerate(self.bonuses):
            self.totals[seat] += bonus
        if not self._all_scored:
            if claims:
                message = "The totals cannot be checked, because not every round was fully scored"
                self._left_open(Finding("WRONG_SCORE", message))
            return
        self.leaders = self._family.leaders(self.totals)
        for seat, claim in enumerate(claims):
            total = self.totals[seat]
            if claim != total:
                message = f"Seat {seat}'s total was given as {claim}, but it comes to {total}"
                self._broken(Finding("WRONG_SCORE", message, seat))


def add_round(totals: list[int], wins: list[int], result: Result) -> None:
    for seat, score in enumerate(result.scores):
        totals[seat] += score
    if result.ending != FORFEITED:
        for seat in result.winners:
            wins[seat] += 1


def audit(log: GameLog) -> Audit:
    """The log is never changed."""
    findings = Audit(log)
    findings._run()
    return findings
