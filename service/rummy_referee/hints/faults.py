"""Plants one fault in a legal round: an extra move that breaks a rule, or a false claim."""

from __future__ import annotations

from typing import Final

from ..core.audit import RoundLog
from ..core.cards import JOKER
from ..core.catalogue import family_of
from ..core.deal import check_deal
from ..core.findings import Illegal, Record
from ..core.moves import (
    DEAD,
    DISCARD,
    DISCARDS,
    DRAW,
    END_TURN,
    KNOCK,
    LAY_OFF,
    MELD,
    STOCK,
    Move,
)
from ..core.rules import Rules
from ..core.state import State
from .advisors import advisor_of
from .bots import Dice

_IN_EVERY_GAME: Final = (
    "NOT_YOUR_TURN", "CARD_NOT_HELD", "NO_SUCH_MELD", "MELD_TOO_SHORT", "NOT_A_MELD",
    "DOES_NOT_FIT", "ROUND_OVER", "WRONG_SCORE", "WRONG_WINNER",
)  # fmt: skip


class Fault:
    """What an audit will report. A false claim has no move: its index is -1."""

    def __init__(self, code: str, round_index: int, move_index: int) -> None:
        self.code = code
        self.round_index = round_index
        self.move_index = move_index


def plantable(rules: Rules) -> list[str]:
    return [*_IN_EVERY_GAME, *advisor_of(rules).faults]


def plant(code: str, logged: RoundLog, round_index: int, rules: Rules, dice: Dice) -> Fault | None:
    """Change the round, unless it gives no chance to break this rule."""
    if code == "WRONG_SCORE":
        logged.claimed_scores[dice.below(rules.players)] += 1 + dice.below(20)
        return Fault(code, round_index, -1)
    if code == "WRONG_WINNER":
        losers = [seat for seat in range(rules.players) if seat not in logged.claimed_winners]
        logged.claimed_winners = losers[:1] or [0]
        return Fault(code, round_index, -1)
    chances = _chances(code, logged, rules, dice)
    while chances:
        index, move = chances.pop(dice.below(len(chances)))
        moves = [*logged.moves[:index], move, *logged.moves[index:]]
        # An audit reads a round as a whole, and may find an innocent reading of the move.
        found = family_of(rules).replay(check_deal(logged.deal, rules), moves).violation
        if found is not None and found.code == code and found.move_index == index:
            logged.moves = moves
            return Fault(code, round_index, index)
    return None


def _chances(code: str, logged: RoundLog, rules: Rules, dice: Dice) -> list[tuple[int, Move]]:
    """Each place at which a move could be slipped in to break the rule, with that move."""
    if code == "ROUND_OVER":
        return [(len(logged.moves), logged.moves[-1])]
    family, state = family_of(rules), check_deal(logged.deal, rules)
    chances: list[tuple[int, Move]] = []
    for index, due in enumerate(logged.moves):
        move = _attempt(code, state, due, dice)
        if move is not None:
            try:
                family.play(state.copy(), move, Record())
            except Illegal as broken:
                if broken.finding.code == code:
                    chances.append((index, move))
        family.play(state, due, Record())
    return chances


def _attempt(code: str, state: State, due: Move, dice: Dice) -> Move | None:
    seat, cards = state.to_move, dice.shuffled(state.mover().hand)
    if code == "NOT_YOUR_TURN":
        other = state.left_of(seat)
        return Move(due.action, other, due.cards, due.card, due.meld, due.pile, due.kind, due.melds)
    if not cards:
        return None
    if code == "CARD_NOT_HELD":
        card = dice.below(JOKER)
        if due.action == DISCARD:
            return Move(DISCARD, seat, card=card)
        return Move(MELD, seat, [card, *cards[:2]])
    if code == "MELD_TOO_SHORT" or code == "NOT_A_MELD":
        return Move(MELD, seat, cards[: 3 if code == "NOT_A_MELD" else 2])
    if code == "NO_SUCH_MELD":
        return Move(LAY_OFF, seat, cards[:1], meld=len(state.melds))
    if code == "DOES_NOT_FIT" or code == "NOT_OPENED":
        return Move(LAY_OFF, seat, cards[:1], meld=dice.below(len(state.melds)))
    if code == "FALSE_DEAD" or code == "NOTHING_PLAYED":
        return Move(DEAD if code == "FALSE_DEAD" else END_TURN, seat)
    if code == "MUST_DRAW_FIRST" or code == "DEADWOOD_TOO_HIGH":
        return Move(DISCARD if code == "MUST_DRAW_FIRST" else KNOCK, seat, card=cards[0])
    if code == "WRONG_CARD_DRAWN":
        return Move(DRAW, seat, card=dice.below(JOKER), pile=DISCARDS)
    return Move(DRAW, seat, pile=STOCK)
