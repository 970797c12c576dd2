"""Hints and a bot for Rummy and Rummy N."""

from __future__ import annotations

from ..engine.cards import JOKER, NO_CARD
from ..engine.melds import total_points
from ..engine.moves import DISCARD, DISCARDS, DRAW, RESHUFFLE, STOCK, Move
from ..engine.rules import STOCK_SHUFFLE, STOCK_TURN_OVER
from ..engine.state import OVER, State
from .advisor import Advisor
from .bots import BotRound, greedy_melds, loosest, meld_taking, partners


class RummyAdvisor(Advisor):
    def __init__(self) -> None:
        super().__init__("rummy")
        self.faults = ["MUST_DRAW_FIRST", "ALREADY_DREW", "WRONG_CARD_DRAWN"]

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
