"""Reads moves."""

from __future__ import annotations

from typing import Any, Final

from ..core.errors import BadInput
from ..core.moves import (
    DISCARD,
    DISCARDS,
    DRAW,
    KNOCK,
    LAY_OFF,
    MELD,
    RESHUFFLE,
    SHOW,
    STOCK,
    SWITCH,
    Move,
)
from . import read_values as read
from .limits import Limits, check_text

# By action: the field of `Move.action` in the contract, in its two spellings.
ACTION_FIELDS: Final = (
    "draw", "meld", "lay_off", "switch_joker", "discard", "end_turn", "dead", "reshuffle", "show",
    "forfeit", "pass", "knock",
)  # fmt: skip
_JSON_NAMES: Final = (
    "draw", "meld", "layOff", "switchJoker", "discard", "endTurn", "dead", "reshuffle", "show",
    "forfeit", "pass", "knock",
)  # fmt: skip
_ACTIONS: Final = {name: action for action, name in enumerate(ACTION_FIELDS)}


def read_moves(messages: Any, players: int, limits: Limits) -> list[Move]:
    moves: list[Move] = []
    try:
        for message in messages[:]:
            moves.append(_move(message, players, limits))
    except BadInput as error:
        raise error.under(f"moves[{len(moves)}]") from None
    return moves


def _move(message: Any, players: int, limits: Limits) -> Move:
    player = read.optional_seat(message, "player", players, "player")
    if player < 0:
        raise BadInput("player", "required: the seat that moves, counted from 0")
    name = message.WhichOneof("action")
    if name is None:
        raise BadInput("", f"the move has no action; give one of {', '.join(_JSON_NAMES)}")
    action = _ACTIONS[name]
    move = Move(action, player)
    try:
        _fill_in(move, getattr(message, name))
    except BadInput as error:
        raise error.under(_JSON_NAMES[action]) from None
    move.note = message.note
    if move.note:
        check_text("note", move.note, limits)
    return move


def _fill_in(move: Move, body: Any) -> None:
    action = move.action
    if action == DRAW:
        move.pile = body.pile
        if move.pile != STOCK and move.pile != DISCARDS:
            if move.pile == 0:
                raise BadInput("pile", "required: PILE_STOCK or PILE_DISCARDS")
            raise read.bad_enum(move.pile, "pile", "PILE_STOCK, PILE_DISCARDS")
        move.card = read.optional_card(body.card, "card")
    elif action == DISCARD:
        move.card = read.card(body.card, "card")
    elif action == MELD:
        written = read.written_meld(body)
        move.cards = written.cards
        move.kind = written.kind
    elif action == LAY_OFF or action == SWITCH:
        move.meld = body.meld
        if move.meld < 0 or (move.meld == 0 and not body.HasField("meld")):
            raise BadInput("meld", "required: the index of a meld on the table, counted from 0")
        move.cards = read.some_cards(body.cards, "cards", action == LAY_OFF)
    elif action == KNOCK:
        move.card = read.optional_card(body.card, "card")
        move.melds = read.written_melds(body.melds, "melds")
    elif action == SHOW:
        move.cards = read.some_cards(body.cards, "cards")
    elif action == RESHUFFLE:
        move.cards = read.some_cards(body.stock, "stock")
