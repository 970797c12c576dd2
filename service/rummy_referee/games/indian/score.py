"""The winner scores nothing. Each loser pays for a drop, a wrong declaration, or their hand."""

from __future__ import annotations

from typing import cast

from ...core import penalties
from ...core.errors import BadInput
from ...core.results import Result, Working
from ...core.scoring import HandScore, HandToScore, Scoring, Showdown
from ...core.state import VOID, State
from ...core.work import Work
from .counting import as_counted, leaving_line, losers_lines
from .groups import Layout, outside
from .one_hand import IndianHand, score_hand
from .showdown import IndianShowdown, score_showdown
from .state import DECLARED, IndianState


class IndianScoring(Scoring):
    def result(self, state: State, explains: bool) -> Result:
        own = cast(IndianState, state)
        result = Result(state.ending, len(state.players), explains)
        if state.ending == VOID:
            return result
        winner = own.declarer if state.ending == DECLARED else _last_left(state)
        result.winners = [winner]
        for seat, player in enumerate(state.players):
            if seat != winner and not player.is_out:
                for line in _lines(own, seat, result):
                    result.add(seat, line.points, line.text, line.cards)
        result = penalties.scored_to(result, winner, state.rules)
        if own.is_in_doubt:
            _leave_open(own, result)
        return result

    def at_showdown(self, showdown: Showdown, explains: bool) -> Result:
        return score_showdown(cast(IndianShowdown, showdown), explains)

    def score_hand(self, hand: HandToScore, work: Work) -> HandScore:
        return score_hand(cast(IndianHand, hand))


def _last_left(state: State) -> int:
    live = state.live_seats()
    if len(live) != 1:
        problem = "ENDING_ALL_DROPPED needs every seat but one to be `dropped` or `forfeited`"
        raise BadInput("players", problem)
    return live[0]


def _lines(state: IndianState, seat: int, result: Result) -> list[Working]:
    """Also notes in `result` what this seat's hidden cards leave open."""
    player, rules, groups = state.players[seat], state.house, state.groups[seat]
    if not (player.is_live() or state.shown[seat]):
        is_wrong, has_drawn = state.declared_wrongly[seat], state.has_drawn[seat]
        return [leaving_line(is_wrong, player.dropped_out, has_drawn, rules)]
    grouped = Layout(groups, outside(groups, player.hand), state.wild_rank(), rules)
    layout = as_counted(grouped)
    if player.hidden:
        # Hidden cards only add to groups that are fixed, but could complete any others.
        score = rules.losers_score(layout.count())
        is_a_floor = layout is grouped or score == rules.least_points
        if not (is_a_floor and score == rules.max_points):
            result.uncounted.append(seat)
            if is_a_floor:
                result.at_least.append(seat)
    return losers_lines(layout)


def _leave_open(state: IndianState, result: Result) -> None:
    """If the declaration was wrong after all, only the earlier drops still cost the same."""
    unsure = [seat for seat in range(len(state.players)) if state.has_shown(seat)]
    result.uncounted = unsure
    result.at_least = []
    result.at_most = []
    result.leave_winners_open([])
