"""What a gin round and a gin match are worth."""

from __future__ import annotations

from typing import Final

from ...solver.one_pack import best_melds, best_reply, left_over
from ..cards import ACE, NO_CARD, SPADES, counted, face_value, say, say_all
from ..errors import BadInput
from ..family import FinalHand, Showdown
from ..findings import Finding, Illegal
from ..melds import Meld, read_meld
from ..rules import Rules
from ..state import ENDING_NAMES, FORFEITED, GIN, KNOCKED, NO_ENDING, UNDERCUT, VOID, Result, State

_HIGHEST_UPCARD: Final = 10


def knock_limit(rules: Rules, first_upcard: int) -> int:
    """The most deadwood that may knock. Oklahoma has no `knockLimit`: the upcard sets it."""
    limit = rules.values.get("knockLimit", -1)
    if limit >= 0:
        return limit
    if first_upcard == NO_CARD:
        return _HIGHEST_UPCARD
    return 0 if first_upcard % 13 == ACE else face_value(first_upcard % 13)


def check_deadwood(seat: int, deadwood: list[int], hidden: int, limit: int, rules: Rules) -> None:
    """Each hidden card is at least one point, so some knocks fail whatever they hide."""
    points = rules.cost(deadwood) + hidden
    if points > limit:
        cards = [say_all(deadwood)] if deadwood else []
        if hidden:
            cards.append(counted(hidden, "hidden card"))
        amount = f"{'at least ' if hidden else ''}{points} deadwood ({' and '.join(cards)})"
        raise _too_high(seat, amount, limit, deadwood)


def _too_high(seat: int, amount: str, limit: int, cards: list[int]) -> Illegal:
    rule = f"the limit is {limit}" if limit else "only gin will do"
    message = f"Seat {seat} knocked with {amount}; {rule}"
    return Illegal(Finding("DEADWOOD_TOO_HIGH", message, seat, cards))


def _knocker_melds(state: State) -> list[Meld]:
    # A meld with no owner is taken to be the knocker's.
    return [meld for meld in state.melds if meld.owner != 1 - state.knocker]


def is_unlaid(state: State) -> bool:
    """Whether a hidden hand knocked without naming its melds."""
    return state.players[state.knocker].hidden > 0 and not _knocker_melds(state)


def after_knock(state: State) -> Result:
    """Score by what was declared: whatever is still in a hand is deadwood."""
    rules, seat = state.rules, state.knocker
    knocker, defender = state.players[seat], state.players[1 - seat]
    ours, theirs = rules.cost(knocker.hand), rules.cost(defender.hand)
    is_gin = knocker.size() == 0
    is_big = is_gin and sum([len(meld.cards) for meld in _knocker_melds(state)]) > rules.hand_size
    if not (knocker.hidden or defender.hidden):
        return _scored(rules, seat, ours, theirs, is_big, state.first_upcard)
    if is_gin:
        result = _scored(rules, seat, 0, theirs, is_big, state.first_upcard)
        result.uncounted = [seat]
    else:
        # It stays a knock unless the caller, who may know more, says that it was undercut.
        if state.ending == UNDERCUT:
            result = Result(UNDERCUT, [0, 0], [])
        else:
            result = _won(KNOCKED, seat, max(theirs - ours, 0), rules, state.first_upcard)
        result.winners = []
        result.winners_known = False
        result.uncounted = [0, 1]
    # A hidden card may complete a meld of known ones.
    result.scores_only_grow = False
    return result


def _scored(rules: Rules, seat: int, ours: int, theirs: int, is_big: bool, upcard: int) -> Result:
    if ours == 0:
        bonus = "bigGinBonus" if is_big and rules.allows("bigGinBonus") else "ginBonus"
        return _won(GIN, seat, theirs + rules.value(bonus), rules, upcard)
    if theirs < ours or (theirs == ours and rules.allows("tieIsUndercut")):
        return _won(UNDERCUT, 1 - seat, ours - theirs + rules.value("undercutBonus"), rules, upcard)
    return _won(KNOCKED, seat, theirs - ours, rules, upcard)


def _won(ending: int, winner: int, points: int, rules: Rules, upcard: int) -> Result:
    scores = [0, 0]
    doubled = upcard // 13 == SPADES and rules.allows("spadesDouble")
    scores[winner] = points * 2 if doubled else points
    return Result(ending, scores, [winner])


def unscored(ending: int, still_in: list[int], path: str) -> Result:
    if ending == VOID:
        return Result(VOID, [0, 0], [])
    if len(still_in) != 1:
        raise BadInput(path, "ENDING_FORFEIT needs one seat to be `forfeited`")
    return Result(FORFEITED, [0, 0], still_in)


def at_showdown(showdown: Showdown) -> Result:
    """Lay the knocker's hand, find the defender's best reply, and score."""
    rules, seat = showdown.rules, showdown.knocker
    still_in = [index for index, hand in enumerate(showdown.hands) if not hand.forfeited]
    if len(still_in) < 2 and showdown.ending not in (NO_ENDING, FORFEITED):
        raise BadInput("ending", "a seat has forfeited, so it is ENDING_FORFEIT")
    if showdown.ending == VOID or showdown.ending == FORFEITED or len(still_in) < 2:
        return unscored(showdown.ending or FORFEITED, still_in, "hands")
    _check_showdown(showdown)
    knocker, defender = showdown.hands[seat], showdown.hands[1 - seat]
    is_big = len(knocker.cards) > rules.hand_size
    limit = 0 if is_big else knock_limit(rules, showdown.first_upcard)
    ours, theirs = knocker.points, defender.points
    if knocker.cards:
        showdown.table = _lay_down(knocker, seat, rules)
        deadwood = left_over(knocker.cards, showdown.table)
        check_deadwood(seat, deadwood, 0, limit, rules)
        ours = rules.cost(deadwood)
    elif ours > limit:
        raise _too_high(seat, f"{ours} deadwood", limit, [])
    if defender.cards:
        if ours > 0 and not knocker.cards:
            problem = "the defender's lay-offs need the knocker's cards, or give both as points"
            raise BadInput(f"hands[{seat}].cards", problem)
        showdown.table = best_reply(defender.cards, showdown.table, ours > 0, rules, 1 - seat)
        theirs = rules.cost(left_over(defender.cards, showdown.table))
    result = _scored(rules, seat, ours, theirs, is_big, showdown.first_upcard)
    # ENDING_KNOCK says only that someone knocked; the hands say how it turned out.
    if showdown.ending not in (NO_ENDING, KNOCKED, result.ending):
        raise BadInput("ending", f"these hands make it {ENDING_NAMES[result.ending]}")
    return result


def _check_showdown(showdown: Showdown) -> None:
    rules = showdown.rules
    if showdown.knocker < 0:
        raise BadInput("knocker", "required in gin: the seat that knocked, 0 or 1")
    if showdown.first_upcard == NO_CARD and rules.allows("spadesDouble"):
        raise BadInput("firstUpcard", "required with spadesDouble")
    for seat, hand in enumerate(showdown.hands):
        path, is_knocker = f"hands[{seat}]", seat == showdown.knocker
        most = rules.hand_size + (1 if is_knocker and rules.allows("bigGinBonus") else 0)
        if not hand.has_suits:
            raise BadInput(f"{path}.cards", "gin needs each card's suit, to find the melds")
        if not rules.hand_size <= len(hand.cards) <= most and hand.points < 0:
            problem = (
                f"{counted(len(hand.cards), 'card')}; give the whole hand of {rules.hand_size} "
                "as it stood after the knocker's discard, or its deadwood as `points`"
            )
            raise BadInput(f"{path}.cards", problem)
        if hand.melds and not is_knocker:
            raise BadInput(f"{path}.melds", "the referee finds the defender's best melds itself")


def _lay_down(hand: FinalHand, seat: int, rules: Rules) -> list[Meld]:
    if not hand.melds:
        return best_melds(hand.cards, rules, seat)
    unused = hand.cards.copy()
    for index, written in enumerate(hand.melds):
        for card in written.cards:
            if card not in unused:
                problem = f"{say(card)} is not among `cards`, or is in another meld"
                raise BadInput(f"hands[{seat}].melds[{index}]", problem)
            unused.remove(card)
    return [read_meld(written.cards, written.kind, rules, seat) for written in hand.melds]


def match_bonuses(rules: Rules, totals: list[int], wins: list[int]) -> list[int]:
    if not 0 < rules.value("targetScore") <= max(totals):
        return []
    bonuses = [won * rules.value("boxBonus") for won in wins]
    winner = totals.index(max(totals))
    bonuses[winner] += rules.value("gameBonus")
    if totals[1 - winner] == 0:
        bonuses[winner] += rules.value("shutoutBonus")
    return bonuses
