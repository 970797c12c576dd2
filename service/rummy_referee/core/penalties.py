"""Scoring for games in which the cards left in hand count against their holder."""

from __future__ import annotations

from .errors import BadInput
from .family import Showdown
from .state import ENDING_NAMES, Result, State


def hand_costs(state: State) -> list[int]:
    return [state.rules.cost(player.hand) for player in state.players]


def hidden_seats(state: State) -> list[int]:
    return [seat for seat, player in enumerate(state.players) if player.hidden]


def went_out(state: State) -> int:
    """The seat that emptied its hand."""
    if state.to_move >= 0 and state.mover().size() == 0:
        return state.to_move
    empty = [seat for seat, player in enumerate(state.players) if player.size() == 0]
    return _only_one(empty, state.ending, "ending")


def went_out_at_showdown(showdown: Showdown, ending: int) -> int:
    hands = showdown.hands
    empty = [seat for seat, hand in enumerate(hands) if hand.is_empty() and not hand.forfeited]
    return _only_one(empty, ending, "hands")


def lowest_win(ending: int, scores: list[int], contenders: list[int]) -> Result:
    lowest = min([scores[seat] for seat in contenders]) if contenders else 0
    return Result(ending, scores, [seat for seat in contenders if scores[seat] == lowest])


def _only_one(empty: list[int], ending: int, path: str) -> int:
    if len(empty) != 1:
        problem = f"{ENDING_NAMES[ending]} needs exactly one empty hand, but {len(empty)} are empty"
        raise BadInput(path, problem)
    return empty[0]
