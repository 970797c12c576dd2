"""Checks that a state is physically possible. It need not be reachable."""

from __future__ import annotations

from typing import Final

from .cards import NO_CARD, counted, physical, say
from .errors import BadInput
from .family import Family
from .hands import take_as_known
from .rules import Rules
from .state import (
    ENDING_NAMES,
    NO_ENDING,
    NO_PHASE,
    OVER,
    PHASE_NAMES,
    PLAYING,
    REPLY,
    State,
)

_LAYING_PHASES: Final = (PLAYING, REPLY)


def account_for(unseen: list[int], cards: list[int], rules: Rules) -> None:
    """Strike these cards off the copies that are unaccounted for."""
    for index, written in enumerate(cards):
        card = physical(written)
        if unseen[card] == 0:
            problem = f"one {say(card)} too many: the deck has {rules.copies[card]}"
            raise BadInput(f"[{index}]", problem)
        unseen[card] -= 1


def count_cards(state: State) -> None:
    """Work out `unseen` and `stock_size`: whatever is nowhere else is in the stock."""
    rules, unseen = state.rules, state.unseen
    placed = len(state.discards) + state.hidden_discards
    for seat, player in enumerate(state.players):
        try:
            account_for(unseen, player.hand, rules)
        except BadInput as error:
            raise error.under(f"players[{seat}].hand") from None
        placed += player.size()
    for index, meld in enumerate(state.melds):
        try:
            account_for(unseen, meld.cards, rules)
        except BadInput as error:
            # The meld has been sorted, so a card's index in it would mislead.
            raise BadInput(f"melds[{index}].cards", error.problem) from None
        placed += len(meld.cards)
    for pile, cards in (("discards", state.discards), ("stock", state.stock)):
        try:
            account_for(unseen, cards, rules)
        except BadInput as error:
            raise error.under(pile) from None
    state.stock_size = rules.deck_size - placed
    if state.stock_size < len(state.stock):
        cards_in_all = placed + len(state.stock)
        problem = f"{cards_in_all} cards are listed or hidden, but the deck has {rules.deck_size}"
        raise BadInput("", problem)


def check_position(state: State, family: Family, has_turn: bool) -> None:
    """Check a state that a caller wrote, and fill in what follows from it."""
    count_cards(state)
    _check_fields_apply(state, family)
    _check_phase(state, family)
    if state.phase != OVER:
        _check_mover(state, family)
    if state.phase == PLAYING and not has_turn:
        raise BadInput(
            "turn",
            "required in the play phase, so that nothing owed is dropped by accident: send the "
            "`turn` from the referee's last answer, or {} if nothing has been laid in this turn",
        )
    _check_turn(state)
    family.check_state(state)
    if state.phase == OVER:
        family.result(state)


def check_ending(ending: int, family: Family) -> None:
    if ending not in family.endings:
        found = ENDING_NAMES[ending] if 0 <= ending < len(ENDING_NAMES) else str(ending)
        allowed = ", ".join([ENDING_NAMES[each] for each in family.endings])
        raise BadInput("ending", f"found {found}, but {family.title} ends as one of {allowed}")


def not_in_game(path: str, family: Family) -> BadInput:
    return BadInput(path, f"{family.title} has no such thing; leave it out")


def _check_fields_apply(state: State, family: Family) -> None:
    turn = state.turn
    for field, is_set in (
        ("discards", len(state.discards) > 0),
        ("hiddenDiscards", state.hidden_discards > 0),
        ("firstUpcard", state.first_upcard != NO_CARD),
        ("knocker", state.knocker >= 0),
        ("turn.takenDiscard", turn.taken != NO_CARD),
        ("turn.touchedEarly", turn.touched_early),
        ("turn.jokersOwed", turn.jokers_owed > 0),
    ):
        if is_set and field not in family.state_fields:
            raise not_in_game(field, family)
    for seat, player in enumerate(state.players):
        if player.dead and "dead" not in family.state_fields:
            raise not_in_game(f"players[{seat}].dead", family)


def _check_phase(state: State, family: Family) -> None:
    if state.phase == NO_PHASE and not family.has_draws:
        state.phase = PLAYING if state.ending == NO_ENDING else OVER
    phase = state.phase
    if phase not in family.phases:
        found = PHASE_NAMES[phase] if 0 <= phase < len(PHASE_NAMES) else str(phase)
        allowed = ", ".join([PHASE_NAMES[each] for each in family.phases])
        raise BadInput("phase", f"found {found}, but {family.title} needs one of {allowed}")
    if phase == OVER:
        check_ending(state.ending, family)
    elif state.ending != NO_ENDING:
        raise BadInput("ending", f"only a round that is over has one, not {PHASE_NAMES[phase]}")


def _check_mover(state: State, family: Family) -> None:
    if state.to_move < 0:
        raise BadInput("toMove", "required: the seat whose turn it is, counted from 0")
    if not state.mover().is_live():
        raise BadInput("toMove", f"seat {state.to_move} has dropped out, and is skipped")
    if family.has_draws and len(state.live_seats()) < 2:
        raise BadInput("phase", "only one player is left, so it is PHASE_OVER with ENDING_FORFEIT")


def _check_turn(state: State) -> None:
    turn = state.turn
    if state.phase not in _LAYING_PHASES:
        if state.phase != OVER and (turn.has_laid() or turn.taken != NO_CARD):
            raise BadInput("turn", "nothing is done before the draw; send {} or leave it out")
        return
    if turn.new_melds > len(state.melds):
        table = counted(len(state.melds), "meld")
        raise BadInput("turn.newMelds", f"found {turn.new_melds}, but the table has {table}")
    player = state.mover()
    if turn.opened and not player.opened:
        raise BadInput("turn.openedThisTurn", f"seat {state.to_move} is not marked as `opened`")
    taken = turn.taken
    if taken != NO_CARD and taken not in player.hand:
        if not (player.hidden and state.unseen[taken]):
            problem = f"seat {state.to_move} does not hold {say(taken)}; leave it out once laid"
            raise BadInput("turn.takenDiscard", problem)
        take_as_known(state, [taken])
