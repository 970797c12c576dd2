"""Reads the step of an AdvanceMatch request, and takes it."""

from __future__ import annotations

from typing import Any, Final

from ... import v1
from ...codec.unpack import unpack
from ...core.cards.faces import NO_CARD
from ...core.errors import BadInput
from ...core.limits import MOST_SEEDS, check_count
from ...core.rules.in_force import Rules
from ...core.table import reading as read
from ...core.table.moves import DRAW, RESHUFFLE, STOCK, Move
from ...matches import steps
from ...matches.step import Step
from ..limits import Limits
from ..read_log import read_commitments, read_seeds
from ..read_match_parts import read_outcome
from ..read_moves import read_moves

# No turn is longer, even if it lays a whole pile one card at a time.
_MOST_MOVES_A_STEP: Final = 250
_JSON_NAMES: Final = {
    field.name: field.json_name
    for field in v1.AdvanceMatchRequest.DESCRIPTOR.oneofs_by_name["step"].fields
}


def take_step(name: str, request: Any, step: Step, limits: Limits) -> None:
    """Raises BadInput before anything has changed, or Illegal."""
    if not name:
        raise BadInput(
            "", f"the request has no step; give one of {', '.join(_JSON_NAMES.values())}"
        )
    try:
        _take(name, getattr(request, name), step, limits)
    except BadInput as error:
        raise error.under(_JSON_NAMES[name]) from None


def _take(name: str, body: Any, step: Step, limits: Limits) -> None:
    if name == "commit":
        check_count("commitments", len(body.commitments), MOST_SEEDS - 1, "commitments")
        steps.commit(step, read_commitments(body.commitments), body.again)
        return
    if name == "deal":
        deck = read.cards(body.deck, "deck", step.match.rules.spelling)
        steps.deal(step, read_seeds(body.seeds, limits), deck)
        return
    if name == "end":
        steps.end(step, read_outcome(unpack(body), limits), body.reason)
        return
    seat = step.actor = read.optional_seat(body, "player", step.match.rules.players, "player")
    if seat < 0:
        raise BadInput("player", "required: the seat, counted from 0")
    if name == "play":
        steps.play(step, seat, _players_moves(body.moves, seat, step.match.rules, limits))
    elif name == "bot":
        if body.level not in v1.BotLevel.values():
            raise read.bad_enum(body.level, "level", "BOT_LEVEL_EASY, BOT_LEVEL_BEST")
        steps.bot(step, seat, body.level == v1.BOT_LEVEL_EASY)
    elif name == "take_back":
        steps.take_back(step, seat)
    elif name == "timeout":
        steps.timeout(step, seat)
    elif name == "resign":
        steps.resign(step, seat)
    elif name == "leave":
        steps.leave(step, seat)
    else:
        steps.rejoin(step, seat)


def _players_moves(messages: Any, seat: int, rules: Rules, limits: Limits) -> list[Move]:
    check_count("moves", len(messages), _MOST_MOVES_A_STEP, "moves")
    given = [unpack(message) for message in messages[:]]
    moves = read_moves(given, rules.spelling, rules.players, limits, seat)
    if not moves:
        raise BadInput("moves", "required: at least one move")
    for index, move in enumerate(moves):
        try:
            _check_is_a_players(move, seat)
        except BadInput as error:
            raise error.under(f"moves[{index}]") from None
        move.note = ""  # It would reach the other players, and could fill the log.
    return moves


def _check_is_a_players(move: Move, seat: int) -> None:
    name = move.action.json_name
    if move.player != seat:
        raise BadInput("player", f"found {move.player}, but these are seat {seat}'s moves")
    if move.at or move.is_automatic:
        raise BadInput("at" if move.at else "automatic", "only the referee sets this; leave it out")
    if not move.is_turn() or move.action is RESHUFFLE:
        raise BadInput(name, "is not a move that a player sends in a match")
    is_from_stock = move.action is DRAW and move.pile == STOCK
    if move.other_card != NO_CARD or (is_from_stock and move.card != NO_CARD):
        raise BadInput(name, "a player cannot know a card of the stock, so must not name one")
