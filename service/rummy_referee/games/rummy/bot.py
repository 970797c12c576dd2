"""A quick Rummy bot, in the three parts of a turn. Each does nothing if its time has passed."""

from __future__ import annotations

from typing import cast

from ...bots import quick
from ...core.bot_round import BotRound
from ...core.cards import JOKER
from ...core.melds import total_points
from ...core.moves import DISCARD, DISCARDS, DRAW, Move
from ...core.state import DRAWING, OVER, State
from ...core.table import meld_move
from .rules import RummyRules


def draw(game: BotRound) -> None:
    state = game.state
    if state.phase != DRAWING:
        return
    top = state.discards[-1]
    is_bare = state.stock_size == 0 and len(state.discards) == 1
    if is_bare or (_wants(top, state) and not game.dice.one_in(8)):
        game.play(Move(DRAW, state.to_move, card=top, pile=DISCARDS))
    else:
        game.draw_stock()


def lay(game: BotRound) -> None:
    state = game.state
    if state.phase == OVER:
        return
    player, rules = state.mover(), cast(RummyRules, state.rules)
    kept = 1 if rules.final_discard else 0
    melds = quick.greedy_melds(player.hand, rules)
    if sum([len(meld.cards) for meld in melds]) > len(player.hand) - kept:
        melds = melds[:-1]
    if not player.opened and total_points(melds) < rules.initial_meld:
        return
    for meld in melds:
        game.play(meld_move(meld, state.to_move))
    while state.phase != OVER and len(player.hand) > kept:
        if quick.meld_taking(JOKER, state) >= 0 and quick.switch_one(game):
            quick.lay_off_card(game, JOKER)
        elif not quick.lay_off_one(game):
            return


def discard(game: BotRound) -> None:
    state = game.state
    if state.phase == OVER:
        return
    hand = state.mover().hand
    cards = [card for card in hand if card != state.turn.taken] or hand
    # Now and then at random, or two bots could wait for the same cards for ever.
    card = cards[game.dice.below(len(cards))] if game.dice.one_in(12) else JOKER
    if card == JOKER:
        card = quick.loosest(cards, hand, state.rules)
    game.play(Move(DISCARD, state.to_move, card=card))


def _wants(card: int, state: State) -> bool:
    player, rules = state.mover(), state.rules
    if card == JOKER or (player.opened and quick.meld_taking(card, state) >= 0):
        return True
    if quick.partners(card, player.hand) < 2:
        return False
    with_it = total_points(quick.greedy_melds([*player.hand, card], rules))
    return with_it > total_points(quick.greedy_melds(player.hand, rules))
