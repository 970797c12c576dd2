"""Hints and a bot for Rummy and Rummy N."""

from __future__ import annotations

from collections.abc import Iterator

from ..core.cards import JOKER, NO_CARD, physical
from ..core.catalogue import family_of
from ..core.melds import total_points
from ..core.moves import DISCARD, DISCARDS, DRAW, RESHUFFLE, STOCK, Move
from ..core.rules import STOCK_SHUFFLE, STOCK_TURN_OVER
from ..core.state import DRAWING, OVER, PLAYING, State
from ..core.work import OutOfWork, Work
from ..solver.hand import best_opening
from . import layings
from .advisor import Advisor, draws, played
from .bots import BotRound, greedy_melds, loosest, meld_taking, partners
from .turn_pieces import Terms
from .turn_search import best_moves, can_meet


class RummyAdvisor(Advisor):
    def __init__(self) -> None:
        super().__init__("rummy")
        self.faults = ["MUST_DRAW_FIRST", "ALREADY_DREW", "WRONG_CARD_DRAWN"]

    def candidates(self, state: State, work: Work) -> Iterator[Move]:
        if state.phase == DRAWING:
            yield from draws(state)
            return
        for card in sorted(set(state.mover().hand)):
            yield Move(DISCARD, state.to_move, card=card)
        yield from layings.changes(state, list(range(len(state.melds))), work)
        yield from layings.new_melds(state, work)

    def can_finish(self, state: State, work: Work) -> bool:
        if not family_of(state.rules).pending(state):
            return True
        for terms in (_staying_in(state, work), _going_out(state)):
            if terms is not None and can_meet(state, terms, work):
                return True
        return False

    def best_turn(self, state: State, work: Work) -> list[Move]:
        if state.phase != DRAWING:
            return _best_play(state, work)
        from_stock, from_discards = draws(state)
        taken = played(state, [from_discards])
        can_draw_stock = state.stock_size > 0 or played(state, [from_stock]) is not None
        if taken is None:
            return [from_stock]
        if from_discards.card == NO_CARD:
            return [from_stock if can_draw_stock else from_discards]
        moves = [from_discards, *_best_play(taken, work)]
        return moves if not can_draw_stock or _is_worth_taking(state, moves, work) else [from_stock]

    def play_bot_turn(self, game: BotRound) -> None:
        state = game.state
        _bot_draws(game)
        if state.phase != OVER:
            _bot_lays(game)
        if state.phase != OVER:
            hand = state.mover().hand
            cards = [card for card in hand if card != state.turn.taken] or hand
            # Now and then at random, or two bots could wait for the same cards for ever.
            card = cards[game.dice.below(len(cards))] if game.dice.one_in(12) else JOKER
            if card == JOKER:
                card = loosest(cards, hand, state.rules)
            game.play(Move(DISCARD, state.to_move, card=card))


def _best_play(state: State, work: Work) -> list[Move]:
    # This search comes first because it has something to show if the work runs out.
    try:
        terms = _staying_in(state, work)
    except OutOfWork:
        terms = None
    moves = None if terms is None else best_moves(state, terms, work)
    out = _going_out(state)
    moves = (None if out is None else best_moves(state, out, work)) or moves
    if moves:
        return moves
    cards = _discardable(state)
    if not cards:
        return []
    costliest = cards[0]
    for card in cards:
        if state.rules.costs[card] > state.rules.costs[costliest]:
            costliest = card
    return [Move(DISCARD, state.to_move, card=costliest)]


def _is_worth_taking(state: State, moves: list[Move], work: Work) -> bool:
    """Whether the top discard wins, or is laid and beats drawing a card only to throw it away."""
    after = played(state, moves)
    if after is None:
        return False
    if after.phase == OVER:
        return True
    if moves[0].card not in [physical(card) for move in moves for card in move.cards]:
        return False
    terms = _terms(state)
    terms.short = _short(state)
    blind = state.copy()
    blind.phase = PLAYING
    without = played(blind, best_moves(blind, terms, work) or []) or blind
    seat, cost = state.to_move, state.rules.cost
    return cost(after.players[seat].hand) < cost(without.players[seat].hand)


def _terms(state: State) -> Terms:
    terms = Terms(state)
    terms.new_melds = state.turn.new_melds
    terms.jokers_kept = state.mover().hand.count(JOKER) - state.turn.jokers_owed
    return terms


def _short(state: State) -> int:
    if state.mover().opened:
        return 0
    laid = total_points(state.melds[len(state.melds) - state.turn.new_melds :])
    return max(state.rules.initial_meld - laid, 0)


def _going_out(state: State) -> Terms | None:
    """The terms for emptying the hand, whose last card may always be thrown."""
    is_waived = state.rules.allows("goRummyWaiver")
    terms = _terms(state)
    terms.goes_out = True
    terms.short = 0 if is_waived else _short(state)
    if not state.rules.allows("finalDiscard"):
        terms.discards = [NO_CARD]
    if is_waived or not state.turn.touched_early:
        terms.discards += sorted(set(state.mover().hand))
    return terms if terms.discards else None


def _staying_in(state: State, work: Work) -> Terms | None:
    """The terms for opening, if that is still to do, and discarding."""
    terms = _terms(state)
    terms.short = _short(state)
    terms.discards = _discardable(state)
    if state.turn.touched_early or not terms.discards:
        return None
    if terms.short and not terms.new_melds:
        most = total_points(best_opening(state.mover().hand, state.rules, work))
        return terms if most >= terms.short else None
    return terms


def _discardable(state: State) -> list[int]:
    hand, taken = state.mover().hand, state.turn.taken
    is_barred = not state.rules.rediscard and hand.count(taken) == 1 and len(hand) > 1
    return [card for card in sorted(set(hand)) if not (is_barred and card == taken)]


def _bot_draws(game: BotRound) -> None:
    state = game.state
    seat, top = state.to_move, state.discards[-1]
    is_bare = state.stock_size == 0 and len(state.discards) == 1
    if is_bare or (_bot_wants(top, state) and not game.dice.one_in(8)):
        game.play(Move(DRAW, seat, card=top, pile=DISCARDS))
        return
    empty_stock = state.rules.value("emptyStock")
    if state.stock_size == 0 and empty_stock == STOCK_SHUFFLE:
        game.play(Move(RESHUFFLE, seat, game.dice.shuffled(state.discards[:-1])))
    turned = state.discards[0] if empty_stock == STOCK_TURN_OVER else NO_CARD
    game.play(Move(DRAW, seat, card=state.stock[0] if state.stock else turned, pile=STOCK))


def _bot_wants(card: int, state: State) -> bool:
    player, rules = state.mover(), state.rules
    if card == JOKER or (player.opened and meld_taking(card, state) >= 0):
        return True
    if partners(card, player.hand) < 2:
        return False
    with_it = total_points(greedy_melds([*player.hand, card], rules))
    return with_it > total_points(greedy_melds(player.hand, rules))


def _bot_lays(game: BotRound) -> None:
    state = game.state
    player, rules = state.mover(), state.rules
    kept = 1 if rules.allows("finalDiscard") else 0
    melds = greedy_melds(player.hand, rules)
    if sum([len(meld.cards) for meld in melds]) > len(player.hand) - kept:
        melds = melds[:-1]
    if not player.opened and total_points(melds) < rules.initial_meld:
        return
    for meld in melds:
        game.meld(meld)
    while state.phase != OVER and len(player.hand) > kept:
        if meld_taking(JOKER, state) >= 0 and game.switch_one():
            game.lay_off(JOKER)
        elif not game.lay_off_one():
            return
