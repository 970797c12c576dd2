"""Hints and a bot for Penang Rummy."""

from __future__ import annotations

from ..engine.moves import DEAD, END_TURN, Move
from ..engine.plays import find_lay_off, find_meld
from ..engine.state import OVER
from .advisor import Advisor
from .bots import BotRound, greedy_melds


class PenangAdvisor(Advisor):
    def __init__(self) -> None:
        super().__init__("penang")
        self.faults = ["NOT_OPENED", "NOTHING_PLAYED", "FALSE_DEAD"]

    def play_bot_turn(self, game: BotRound) -> None:
        state = game.state
        seat = state.to_move
        if state.mover().opened and game.dice.one_in(2):
            game.switch_one()
        if not _play_once(game):
            game.play(Move(DEAD, seat))
            return
        # Players hold cards back, since each turn needs one.
        while state.phase != OVER and game.dice.one_in(3) and _play_once(game):
            pass
        if state.phase != OVER:
            game.play(Move(END_TURN, seat))


def _play_once(game: BotRound) -> bool:
    state = game.state
    player, rules = state.mover(), state.rules
    melds = greedy_melds(player.hand, rules)
    if melds:
        game.meld(melds[game.dice.below(len(melds))])
        return True
    if player.opened and game.lay_off_one():
        return True
    # Dead must be true, so the plays that the quick searches miss are looked for too.
    meld = find_meld(player.hand, rules)
    if meld is not None:
        game.meld(meld)
        return True
    if player.opened and rules.lay_off_switches:
        move = find_lay_off(player.hand, state.melds, state.to_move, rules)
        if move is not None:
            game.play(move)
            return True
    return False
