"""Refuses a state that cannot be one of Indian rummy."""

from __future__ import annotations

from typing import Final

from ...core.cards.faces import NO_CARD
from ...core.cards.french import FRENCH
from ...core.errors import BadInput
from ...core.table.state import DECLARED, OVER, PLAYING, VOID
from .groups import cards_of
from .rules import LARGEST_HAND
from .state import ALL_DROPPED, DECLARED_WRONGLY, SHOWING, IndianState

NEEDS_A_WRONG_DECLARATION: Final = (
    "ENDING_WRONG_DECLARATION needs the house rule `wrongDeclarationEndsRound`, "
    "a seat with `wrongDeclaration`, and a seat that is still in"
)
ENDS_THE_ROUND: Final = (
    "with `wrongDeclarationEndsRound`, nobody declares after a wrong declaration: "
    "the round is over, with ENDING_WRONG_DECLARATION"
)


def check_state(state: IndianState) -> None:
    if state.wild_card == NO_CARD:
        raise BadInput("wildCard", "required: the card turned up to choose the wild jokers")
    if state.melds or state.has_laid():
        path = "melds" if state.melds else "turn"
        raise BadInput(path, "nothing is laid on the table in this game; leave it empty")
    _check_declarer(state)
    _check_wrong_declarations(state)
    for seat in range(len(state.players)):
        try:
            _check_seat(state, seat)
        except BadInput as error:
            raise error.under(f"players[{seat}]") from None
    if state.phase == SHOWING and not state.yet_to_show():
        raise BadInput("phase", "every hand is shown, so it is PHASE_OVER with ENDING_DECLARED")
    if state.phase != OVER and len(state.live_seats()) < 2:
        problem = "only one player is left, so it is PHASE_OVER with ENDING_ALL_DROPPED"
        raise BadInput("phase", problem)


def _check_declarer(state: IndianState) -> None:
    is_show_called_off = state.ending == VOID and state.declarer >= 0
    if state.phase != SHOWING and state.ending != DECLARED and not is_show_called_off:
        if state.declarer >= 0 or state.finishing_card != NO_CARD:
            path = "declarer" if state.declarer >= 0 else "finishingCard"
            when = "PHASE_SHOW, ENDING_DECLARED and a show that ENDING_VOID called off"
            raise BadInput(path, f"only {when} have one; leave it out")
    elif state.declarer < 0:
        raise BadInput("declarer", "required after a valid declaration: the seat that made it")
    elif not state.players[state.declarer].is_live():
        raise BadInput("declarer", f"seat {state.declarer} is out of the round")


def _check_wrong_declarations(state: IndianState) -> None:
    wrong, ends = state.declared_wrongly.count(True), state.house.wrong_declaration_ends_round
    if state.ending == DECLARED_WRONGLY and not (ends and wrong and state.live_seats()):
        raise BadInput("ending", NEEDS_A_WRONG_DECLARATION)
    if ends and wrong > int(state.ending in (DECLARED_WRONGLY, ALL_DROPPED, VOID)):
        raise BadInput(f"players[{state.wrong_declarer()}].wrongDeclaration", ENDS_THE_ROUND)


def _check_seat(state: IndianState, seat: int) -> None:
    player = state.players[seat]
    # The round may have ended in the middle of this seat's turn.
    may_hold_draw = player.forfeited or (seat == state.to_move and state.phase in (PLAYING, OVER))
    if player.size() > LARGEST_HAND + int(may_hold_draw):
        problem = f"{player.size()} cards, but a hand holds at most {LARGEST_HAND} before its draw"
        raise BadInput("hand", problem)
    if state.shown[seat] and (state.declarer < 0 or player.dropped_out or player.is_out):
        raise BadInput("shown", "a hand is shown only after a valid declaration, by a live player")
    if state.groups[seat] and not state.has_shown(seat):
        raise BadInput("groups", "only a hand that is `shown` has groups")
    grouped = cards_of(state.groups[seat])
    for card in grouped:
        if grouped.count(card) > player.hand.count(card):
            raise BadInput(
                "groups", f"groups are made of `hand`, which lacks a {FRENCH.spelling.say(card)}"
            )
