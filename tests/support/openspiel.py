"""Plays gin hands in OpenSpiel, whose engine shares nothing with ours."""

import random
from collections.abc import Iterator
from typing import Any

import pyspiel

from rummy_referee import v1
from rummy_referee.formats.openspiel import log_from_actions

TAKE_UPCARD, DRAW_STOCK, PASS, KNOCK = 52, 53, 54, 55
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
_OUR_SUITS = (3, 0, 1, 2)  # theirs are spades, clubs, diamonds, hearts


def our_card(card: int) -> int:
    return _OUR_SUITS[card // 13] * 13 + card % 13


def play_hands(count: int, seed: int, whim: float, oklahoma: bool = False) -> Iterator[Any]:
    """Finished hands between its simple bots, which act at random with the chance `whim`."""
    rng = random.Random(seed)
    game = pyspiel.load_game("gin_rummy", {"oklahoma": oklahoma})
    start = game.new_initial_state()
    for _ in range(count):
        state = start.clone()
        bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in (0, 1)]
        while not state.is_terminal():
            seat, legal = state.current_player(), state.legal_actions()
            if seat < 0 or rng.random() < whim or (whim and any(state.knocked())):
                state.apply_action_with_legality_check(rng.choice(legal))
                continue
            if whim:
                # A bot plans its whole knock ahead, and a whim may have overruled the plan.
                bots[seat].restart()
            action = bots[seat].step(state)
            # After a whim has passed the upcard, a bot may ask for it when it is too late.
            is_overruled = whim and action not in legal
            state.apply_action_with_legality_check(rng.choice(legal) if is_overruled else action)
        yield state


def as_log(state: Any) -> v1.GameLog:
    """The hand with OpenSpiel's returns as its claimed scores."""
    return log_from_actions(state.history(), state.get_game().get_parameters(), state.returns())
