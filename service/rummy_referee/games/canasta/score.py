"""Scores a round for the two teams, and one hand."""

from __future__ import annotations

from typing import cast

from ...core import penalties
from ...core.cards import counted
from ...core.errors import BadInput
from ...core.findings import Finding, Illegal
from ...core.melds import Meld
from ...core.moves import SET, WrittenMeld
from ...core.results import Result, Working
from ...core.rules import Rules
from ...core.scoring import FinalHand, HandScore, HandToScore, Scoring, Showdown
from ...core.state import FORFEITED, NO_ENDING, STOCK_OUT, VOID, WENT_OUT, State
from ...core.work import Work
from .cards import THREE, value_of
from .laying import no_canasta
from .melds import add_to_table, count_canastas, read_meld
from .plans import Holding, richest
from .rules import CanastaRules
from .state import CanastaState
from .teams import CONCEALED_BONUS, GOING_OUT_BONUS, Team


class CanastaShowdown(Showdown):
    def __init__(self, rules: Rules, hands: list[FinalHand]) -> None:
        super().__init__(rules, hands)
        self.melds: list[list[WrittenMeld]] = []  # by seat
        self.red_threes: list[int] = []  # by seat
        self.is_concealed = False


class CanastaScoring(Scoring):
    def result(self, state: State, explains: bool) -> Result:
        own, result = cast(CanastaState, state), Result(state.ending, len(state.players), explains)
        if state.ending == VOID:
            return result
        teams = _teams(state.melds, state.rules)
        for seat, player in enumerate(state.players):
            team = teams[seat % 2]
            team.has_laid(own.red_threes[seat])
            team.holds(seat, player.hand, state.rules.cost(player.hand))
            team.hidden += player.hidden
            team.has_forfeited = team.has_forfeited or player.forfeited
        if state.ending == WENT_OUT:
            seat = penalties.went_out(state)
            if count_canastas(state.melds, seat) < own.house.canastas_to_go_out:
                raise BadInput("ending", f"seat {seat} has too few canastas to have gone out")
            teams[seat % 2].out_bonus = CONCEALED_BONUS if own.is_concealed else GOING_OUT_BONUS
        _scored(result, teams, own.unseen_red_threes(), "players")
        if own.is_forfeit_in_doubt:
            result.leave_winners_open([])
        return result

    def at_showdown(self, showdown: Showdown, explains: bool) -> Result:
        own, rules = cast(CanastaShowdown, showdown), cast(CanastaRules, showdown.rules)
        result = Result(_ending(showdown), rules.players, explains)
        if own.is_concealed and result.ending != WENT_OUT:
            raise BadInput("concealed", "nobody went out: that needs one empty hand")
        if result.ending == VOID:
            return result
        table = _table(own, rules)
        teams = _teams(table, rules)
        for seat, hand in enumerate(showdown.hands):
            team = teams[seat % 2]
            team.red_threes += own.red_threes[seat]
            team.holds(seat, hand.cards, max(hand.points, rules.cost(hand.cards)))
            team.has_forfeited = team.has_forfeited or hand.forfeited
        if result.ending == WENT_OUT:
            seat = penalties.went_out_at_showdown(showdown)
            made, needed = count_canastas(table, seat), rules.canastas_to_go_out
            if made < needed:
                raise Illegal(no_canasta(seat, "went out", made, needed))
            teams[seat % 2].out_bonus = CONCEALED_BONUS if own.is_concealed else GOING_OUT_BONUS
        for meld in table:
            if meld.rank == THREE and not teams[meld.owner % 2].out_bonus:
                message = f"Seat {meld.owner} melded black threes, but the team did not go out"
                raise Illegal(Finding("BLACK_THREES", message, meld.owner, meld.cards))
        return _scored(result, teams, 0, "hands")

    def score_hand(self, hand: HandToScore, work: Work) -> HandScore:
        rules, score = cast(CanastaRules, hand.rules), HandScore(_hand_workings(hand.cards))
        for index, written in enumerate(hand.melds):
            try:
                score.melds[index] = read_meld(written.cards, written.kind, rules, -1)
            except Illegal as broken:
                score.violations.append(broken.at(index, -1))
        if hand.has_suits:
            holding = Holding(sorted(hand.cards), 0, [], rules)
            plan = richest(holding.staying_in(0, work))
            groups = [] if plan is None else holding.groups(plan)
            score.best = [read_meld(cards, SET, rules, -1) for cards in groups if cards]
            score.opening = score.best
        return score


def _teams(table: list[Meld], rules: Rules) -> list[Team]:
    teams = [Team(0, rules), Team(1, rules)]
    for meld in table:
        teams[meld.owner % 2].melds.append(meld)
    return teams


def _scored(result: Result, teams: list[Team], unseen_red_threes: int, path: str) -> Result:
    least: list[int] = []
    most: list[int] = []
    for team in teams:
        team.score(result)
        down, up = team.hidden_range(unseen_red_threes)
        least.append(result.scores[team.seats[0]] + down)
        most.append(result.scores[team.seats[0]] + up)
        if team.hidden:
            result.uncounted = sorted(result.uncounted + team.seats)
            if up <= 0:  # A hidden red three can raise a score.
                result.at_most = result.at_most + team.seats
    left = [team for team in teams if not team.has_forfeited]
    if len(left) != (1 if result.ending == FORFEITED else 2):
        problem = "a round has ENDING_FORFEIT exactly when one team has a seat that `forfeited`"
        raise BadInput(path, problem)
    if len(left) == 1:
        result.winners = left[0].seats
    elif least[0] > most[1] or least[1] > most[0]:
        result.winners = teams[0 if least[0] > most[1] else 1].seats
    elif result.uncounted:
        result.leave_winners_open([])
    else:
        result.winners = list(range(len(result.scores)))
    return result


def _ending(showdown: Showdown) -> int:
    if showdown.ending != NO_ENDING:
        return showdown.ending
    if any(hand.forfeited for hand in showdown.hands):
        return FORFEITED
    return WENT_OUT if any(hand.is_empty() for hand in showdown.hands) else STOCK_OUT


def _table(showdown: CanastaShowdown, rules: CanastaRules) -> list[Meld]:
    table: list[Meld] = []
    for seat, melds in enumerate(showdown.melds):
        for index, written in enumerate(melds):
            try:
                add_to_table(table, read_meld(written.cards, written.kind, rules, seat), rules)
            except Illegal as broken:
                raise Illegal(broken.at(index, seat)) from None
    return table


def _hand_workings(cards: list[int]) -> list[Working]:
    lines: list[Working] = []
    for value in sorted({value_of(card) for card in cards}, reverse=True):
        alike = sorted([card for card in cards if value_of(card) == value])
        text = f"{counted(len(alike), 'card')} in hand at {value}" + " each" * (len(alike) > 1)
        if value == 0:
            text = f"{counted(len(alike), 'red three')}, scored as if laid"
        lines.append(Working(-1, value * len(alike), text, alike))
    return lines
