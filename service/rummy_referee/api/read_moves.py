"""Reads moves, as each action's parts describe them."""

from __future__ import annotations

from typing import Any, Final

from ..core.cards.spelling import Spelling
from ..core.errors import BadInput, quoted
from ..core.game.wire import Fields
from ..core.table import reading as read
from ..core.table.moves import (
    AS_CARDS,
    AS_COUNT,
    AS_KIND,
    AS_MELD_INDEX,
    AS_MELDS,
    AS_ONE_CARD,
    AS_OTHER_CARD,
    AS_PILE,
    AS_TABLE_CARDS,
    DISCARDS,
    STOCK,
    Action,
    Move,
    Part,
)
from ..games.catalogue import all_actions
from .limits import Limits, check_text

ACTIONS: Final = {action.field: action for action in all_actions()}
_DIGITS_AS_0: Final = bytes.maketrans(b"123456789", b"0" * 9)
# Every form that a time can have. To look one up is far quicker than to match a pattern.
_TIMES: Final = {
    f"0000-00-00{middle}00:00:00{fraction}{zone}".encode()
    for middle in "Tt "
    for fraction in ["", *["." + "0" * digits for digits in range(1, 10)]]
    for zone in ("Z", "z", "+00:00", "-00:00")
}


def read_moves(
    given: list[Fields], spelling: Spelling, players: int, limits: Limits, mover: int = -1
) -> list[Move]:
    """With a `mover`, a move that names no player is theirs."""
    moves: list[Move] = []
    try:
        for fields in given:
            moves.append(read_move(fields, spelling, players, limits, mover))
    except BadInput as error:
        raise error.under(f"moves[{len(moves)}]") from None
    return moves


def read_move(
    fields: Fields, spelling: Spelling, players: int, limits: Limits, mover: int = -1
) -> Move:
    named = fields.get("player")
    player = mover if named is None else read.seat(named, players, "player")
    if player < 0:
        raise BadInput("player", "required: the seat that moves, counted from 0")
    action = _action_in(fields)
    move = Move(action, player)
    body: Fields = fields[action.field]
    try:
        for part in action.parts_as_read:
            _fill_in(move, part, body.get(part.field), spelling)
    except BadInput as error:
        raise error.under(action.json_name) from None
    move.note = fields.get("note", "")
    if move.note:
        check_text("note", move.note, limits)
    move.is_automatic = fields.get("automatic", False)
    move.at = fields.get("at", "")
    if move.at:
        check_time(move.at)
    return move


def check_time(text: str) -> None:
    if text.encode().translate(_DIGITS_AS_0) not in _TIMES:
        problem = f"found {quoted(text)}, but expected a time such as 2030-01-31T20:15:00Z"
        raise BadInput("at", problem)


def _action_in(fields: Fields) -> Action:
    for name in fields:
        action = ACTIONS.get(name)
        if action is not None:
            return action
    names = ", ".join([each.json_name for each in ACTIONS.values()])
    raise BadInput("", f"the move has no action; give one of {names}")


def _fill_in(move: Move, part: Part, value: Any, spelling: Spelling) -> None:
    """`value` is None if the field is not set."""
    slot, field = part.slot, part.field
    if slot == AS_ONE_CARD:
        if value or part.is_required:
            move.card = read.card(value or "", field, spelling)
    elif slot == AS_PILE:
        if value is None:
            raise BadInput(field, "required: PILE_STOCK or PILE_DISCARDS")
        move.pile = value
        if move.pile != STOCK and move.pile != DISCARDS:
            raise read.bad_enum(move.pile, field, "PILE_STOCK, PILE_DISCARDS")
    elif slot == AS_TABLE_CARDS or slot == AS_CARDS:
        move.cards = read.some_cards(value or [], field, spelling, slot == AS_TABLE_CARDS)
    elif slot == AS_KIND:
        move.kind = read.meld_kind(value or 0, spelling)
    elif slot == AS_MELD_INDEX:
        if value is None or value < 0:
            raise BadInput(field, "required: the index of a meld on the table, counted from 0")
        move.meld = value
    elif slot == AS_MELDS:
        move.melds = read.written_melds(value or [], field, spelling)
    elif slot == AS_OTHER_CARD:
        move.other_card = read.optional_card(value or "", field, spelling)
    elif slot == AS_COUNT and value is not None:
        move.count = read.count(value, field)
        if move.count == 0:
            raise BadInput(field, "found 0; give 1 or more, or leave it out")
