"""Hints and a bot for Gin Rummy and Oklahoma Gin."""

from __future__ import annotations

from ..engine.cards import NO_CARD
from ..engine.families.gin_scoring import is_unlaid, knock_limit
from ..engine.families.gin_search import best_melds, best_reply, least_deadwood, left_over
from ..engine.moves import (
    DISCARD,
    DISCARDS,
    DRAW,
    END_TURN,
    KNOCK,
    LAY_OFF,
    PASS,
    STOCK,
    Move,
    WrittenMeld,
)
from ..engine.state import DRAWING, DRAWING_STOCK, LAST_UPCARD, REPLY, State
from .advisor import Advisor
from .bots import BotRound, loosest, meld_move


class GinAdvisor(Advisor):
    def __init__(self) -> None:
        super().__init__("gin")
        self.faults = ["MUST_DRAW_FIRST", "ALREADY_DREW", "WRONG_CARD_DRAWN", "DEADWOOD_TOO_HIGH"]

    def play_bot_turn(self, game: BotRound) -> None:
        state = game.state
        seat = state.to_move
        if state.phase == REPLY:
            for move in _best_reply(state):
                game.play(move)
            return
        if state.phase != DRAWING_STOCK and _bot_wants(state.discards[-1], state):
            game.play(Move(DRAW, seat, card=state.discards[-1], pile=DISCARDS))
        elif state.phase == DRAWING or state.phase == DRAWING_STOCK:
            game.play(Move(DRAW, seat, card=state.stock[0], pile=STOCK))
        else:
            game.play(Move(PASS, seat))
            return
        hand, rules = state.mover().hand, state.rules
        deadwood = left_over(hand, best_melds(hand, rules, seat))
        loose = [card for card in deadwood if card != state.turn.taken]
        is_close = rules.cost(deadwood) <= _limit(state) + max(10, rules.costs[0])
        if loose and not is_close:
            game.play(Move(DISCARD, seat, card=loosest(loose, deadwood, rules)))
        else:
            game.play(_best_close(state))


def _bot_wants(card: int, state: State) -> bool:
    hand, rules = state.mover().hand, state.rules
    if state.phase == LAST_UPCARD:
        return _best_discard([*hand, card], card, state)[1] <= _limit(state)
    return least_deadwood([*hand, card], rules) < least_deadwood(hand, rules)


def _limit(state: State) -> int:
    return knock_limit(state.rules, state.first_upcard)


def _best_discard(hand: list[int], taken: int, state: State) -> tuple[int, int]:
    """The discard that leaves the least deadwood (the costliest such), and that deadwood."""
    rules = state.rules
    chosen, least = NO_CARD, 1 << 20
    for card in sorted(hand):
        if card != taken or rules.rediscard or len(hand) == 1:
            deadwood = least_deadwood([other for other in hand if other != card], rules)
            if deadwood < least or (deadwood == least and rules.costs[card] > rules.costs[chosen]):
                chosen, least = card, deadwood
    return chosen, least


def _best_close(state: State) -> Move:
    """The discard that leaves the least deadwood, as a knock if that is allowed."""
    seat, hand, rules = state.to_move, state.mover().hand, state.rules
    card = NO_CARD
    if not (rules.allows("bigGinBonus") and least_deadwood(hand, rules) == 0):
        card, deadwood = _best_discard(hand, state.turn.taken, state)
        if deadwood > _limit(state):
            return Move(DISCARD, seat, card=card)
    melds = best_melds([other for other in hand if other != card], rules, seat)
    return Move(KNOCK, seat, card=card, melds=[WrittenMeld(m.cards, m.kind) for m in melds])


def _best_reply(state: State) -> list[Move]:
    seat, before = state.to_move, state.melds
    may_lay_off = state.players[state.knocker].size() > 0 and not is_unlaid(state)
    after = best_reply(state.mover().hand, before, may_lay_off, state.rules, seat)
    moves = [meld_move(meld, seat) for meld in after[len(before) :]]
    for index, meld in enumerate(before):
        added = [card for card in after[index].cards if card not in meld.cards]
        if added:
            moves.append(Move(LAY_OFF, seat, added, meld=index))
    return [*moves, Move(END_TURN, seat)]
