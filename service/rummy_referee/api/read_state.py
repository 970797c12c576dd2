"""Reads a state, and refuses one that cannot be."""

from __future__ import annotations

from typing import Any

from ..core.catalogue import family_of
from ..core.errors import BadInput
from ..core.findings import Illegal
from ..core.melds import Meld, read_meld
from ..core.positions import check_position
from ..core.rules import Rules
from ..core.state import Player, State, Turn
from . import read_values as read
from .limits import MOST_MELDS, check_count
from .read_rules import RulesAsked


def read_state(request: Any, asked: RulesAsked) -> State:
    """The `state` of a request."""
    if not request.HasField("state"):
        raise BadInput("state", "required: the players, the table and whose turn it is")
    message = request.state
    rules = asked.for_players(len(message.players), "state.players")
    try:
        return _state(message, rules)
    except BadInput as error:
        raise error.under("state") from None


def check_meld_points(message: Any, meld: Meld) -> None:
    points: int = message.points
    if points != meld.points and (points or message.HasField("points")):
        raise BadInput("points", f"found {points}, but the meld is worth {meld.points}")


def _state(message: Any, rules: Rules) -> State:
    seats = rules.players
    state = State(rules, _players(message.players))
    state.dealer = read.optional_seat(message, "dealer", seats, "dealer")
    state.to_move = read.optional_seat(message, "to_move", seats, "toMove")
    state.knocker = read.optional_seat(message, "knocker", seats, "knocker")
    state.phase = message.phase
    state.ending = message.ending
    state.melds = _melds(message.melds, rules)
    state.discards = read.cards(message.discards, "discards")
    state.hidden_discards = read.count(message.hidden_discards, "hiddenDiscards")
    state.stock = read.cards(message.stock, "stock")
    state.first_upcard = read.optional_card(message.first_upcard, "firstUpcard")
    has_turn: bool = message.HasField("turn")
    if has_turn:
        _fill_in_turn(state.turn, message.turn)
    check_position(state, family_of(rules), has_turn)
    if message.HasField("stock_size") and message.stock_size != state.stock_size:
        raise BadInput(
            "stockSize",
            f"found {message.stock_size}, but the cards listed and hidden leave "
            f"{state.stock_size}; check `hiddenCards` and `hiddenDiscards`, or leave it out",
        )
    return state


def _players(messages: Any) -> list[Player]:
    players: list[Player] = []
    try:
        for message in messages[:]:
            hand = read.cards(message.hand, "hand")
            player = Player(hand, read.count(message.hidden_cards, "hiddenCards"))
            player.opened = message.opened
            player.dead = message.dead
            player.forfeited = message.forfeited
            players.append(player)
    except BadInput as error:
        raise error.under(f"players[{len(players)}]") from None
    return players


def _melds(messages: Any, rules: Rules) -> list[Meld]:
    check_count("melds", len(messages), MOST_MELDS, "melds")
    melds: list[Meld] = []
    try:
        for message in messages[:]:
            written = read.written_meld(message)
            owner = read.optional_seat(message, "owner", rules.players, "owner")
            meld = read_meld(written.cards, written.kind, rules, owner)
            check_meld_points(message, meld)
            melds.append(meld)
    except BadInput as error:
        raise error.under(f"melds[{len(melds)}]") from None
    except Illegal as broken:
        problem = f"this cannot be on the table: {broken.finding.message}"
        raise BadInput(f"melds[{len(melds)}]", problem) from None
    return melds


def _fill_in_turn(turn: Turn, message: Any) -> None:
    turn.played = message.played
    turn.new_melds = read.count(message.new_melds, "turn.newMelds")
    turn.opened = message.opened_this_turn
    turn.touched_early = message.touched_early
    turn.jokers_owed = read.count(message.jokers_owed, "turn.jokersOwed")
    turn.taken = read.optional_card(message.taken_discard, "turn.takenDiscard")
