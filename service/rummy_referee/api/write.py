"""Writes the engine's objects as fields for a message constructor.

One constructor call on nested dicts is far quicker than setting fields one by one. Fields that
hold their default are left out for the same reason.
"""

from __future__ import annotations

from typing import Any

from .. import v1
from ..codec.plans import FLAG, plan_for
from ..core.cards import NAMES, NO_CARD, names
from ..core.findings import RULES_IN_WORDS, Finding
from ..core.melds import Meld
from ..core.moves import DISCARD, DRAW, KNOCK, LAY_OFF, RESHUFFLE, SWITCH, Move, WrittenMeld
from ..core.rules import Rules
from ..core.state import OVER, Player, Result, State, Turn
from .read_moves import ACTION_FIELDS

Fields = dict[str, Any]


def house_rules(rules: Rules) -> v1.HouseRules:
    fields: Fields = {}
    for field in plan_for(v1.HouseRules.DESCRIPTOR).fields:
        value = rules.values.get(field.json_name)
        if value is not None:
            fields[field.name] = bool(value) if field.kind == FLAG else value
    return v1.HouseRules(**fields)


def melds(table: list[Meld]) -> list[Fields]:
    return [_meld(meld) for meld in table]


def _meld(meld: Meld) -> Fields:
    fields: Fields = {"cards": names(meld.cards), "kind": meld.kind, "points": meld.points}
    if meld.owner >= 0:
        fields["owner"] = meld.owner
    return fields


def _written_meld(meld: WrittenMeld) -> Fields:
    return {"cards": names(meld.cards), "kind": meld.kind or None}


def moves(made: list[Move]) -> list[Fields]:
    return [move(each) for each in made]


def move(made: Move) -> Fields:
    action = made.action
    body: Fields = {}
    if made.cards:
        body["stock" if action == RESHUFFLE else "cards"] = names(made.cards)
    if made.card != NO_CARD and (action == DRAW or action == DISCARD or action == KNOCK):
        body["card"] = NAMES[made.card]
    if made.kind:
        body["kind"] = made.kind
    if action == DRAW:
        body["pile"] = made.pile
    elif action == LAY_OFF or action == SWITCH:
        body["meld"] = made.meld
    elif action == KNOCK:
        body["melds"] = [_written_meld(meld) for meld in made.melds]
    fields: Fields = {"player": made.player, ACTION_FIELDS[action]: body}
    if made.note:
        fields["note"] = made.note
    return fields


def findings(found: list[Finding]) -> list[Fields]:
    return [_finding(each) for each in found]


def _finding(found: Finding) -> Fields:
    return {
        "code": found.code,
        "message": found.message,
        "rule": RULES_IN_WORDS[found.code],
        "move_index": _index(found.move_index),
        "round_index": _index(found.round_index),
        "player": _index(found.player),
        "cards": names(found.cards),
        "witness": None if found.witness is None else move(found.witness),
    }


def _index(index: int) -> int | None:
    return None if index < 0 else index


def state(position: State) -> Fields:
    fields: Fields = {
        "phase": position.phase,
        "players": [_player(player) for player in position.players],
        "stock_size": position.stock_size,
    }
    if position.dealer >= 0:
        fields["dealer"] = position.dealer
    if position.to_move >= 0:
        fields["to_move"] = position.to_move
    if position.melds:
        fields["melds"] = melds(position.melds)
    if position.discards:
        fields["discards"] = names(position.discards)
    if position.hidden_discards:
        fields["hidden_discards"] = position.hidden_discards
    if position.stock:
        fields["stock"] = names(position.stock)
    if position.phase == OVER:
        fields["ending"] = position.ending
    else:
        fields["turn"] = _turn(position.turn)
    if position.first_upcard != NO_CARD:
        fields["first_upcard"] = NAMES[position.first_upcard]
    if position.knocker >= 0:
        fields["knocker"] = position.knocker
    return fields


def _player(player: Player) -> Fields:
    fields: Fields = {"hand": names(player.hand)}
    if player.hidden:
        fields["hidden_cards"] = player.hidden
    if player.opened:
        fields["opened"] = True
    if player.dead:
        fields["dead"] = True
    if player.forfeited:
        fields["forfeited"] = True
    return fields


def _turn(turn: Turn) -> Fields:
    fields: Fields = {}
    if turn.has_laid():
        fields["played"] = turn.played
        fields["new_melds"] = turn.new_melds
        fields["opened_this_turn"] = turn.opened
        fields["touched_early"] = turn.touched_early
        fields["jokers_owed"] = turn.jokers_owed
    if turn.taken != NO_CARD:
        fields["taken_discard"] = NAMES[turn.taken]
    return fields


def result(outcome: Result, players: list[Player]) -> Fields:
    return {
        "ending": outcome.ending,
        "scores": outcome.scores,
        "winners": outcome.winners,
        "hands": [{"cards": names(each.hand), "hidden_cards": each.hidden} for each in players],
        "partial": len(outcome.uncounted) > 0,
    }
