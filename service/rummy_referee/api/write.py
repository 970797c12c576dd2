"""Writes the engine's objects as fields for a message constructor.

One constructor call on nested dicts is far quicker than setting fields one by one. Fields that
hold their default are left out for the same reason.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from .. import v1
from ..codec.plans import FLAG, plan_for
from ..core.cards.faces import NO_CARD
from ..core.cards.spelling import Spelling
from ..core.game.game import Game
from ..core.game.wire import Fields
from ..core.game.words import labels_of, summary
from ..core.judge.journal import Entry
from ..core.judge.standings import Standings
from ..core.rules.in_force import Rules
from ..core.sentences import sentence
from ..core.table.findings import Finding
from ..core.table.melds import Meld
from ..core.table.moves import (
    AS_CARDS,
    AS_COUNT,
    AS_KIND,
    AS_MELD_INDEX,
    AS_ONE_CARD,
    AS_OTHER_CARD,
    AS_PILE,
    AS_TABLE_CARDS,
    Move,
    WrittenMeld,
)
from ..core.table.results import Result, Working
from ..core.table.state import OVER, Player, State
from ..languages.details import details
from ..languages.language import ENGLISH, Language
from ..languages.voice import Voice

_CUT_SHORT: Final = sentence("The match was ended during this round, so the round is void.")


def house_rules(values: dict[str, int]) -> v1.HouseRules:
    fields: Fields = {}
    for field in plan_for(v1.HouseRules.DESCRIPTOR).fields:
        value = values.get(field.json_name)
        if value is not None:
            fields[field.name] = bool(value) if field.kind == FLAG else value
    return v1.HouseRules(**fields)


def melds(table: list[Meld], spelling: Spelling) -> list[Fields]:
    return [_meld(meld, spelling) for meld in table]


def _meld(meld: Meld, spelling: Spelling) -> Fields:
    fields: Fields = {"cards": spelling.names(meld.cards), "kind": meld.kind, "points": meld.points}
    if meld.owner >= 0:
        fields["owner"] = meld.owner
    return fields


def _written_meld(meld: WrittenMeld, spelling: Spelling) -> Fields:
    return {"cards": spelling.names(meld.cards), "kind": meld.kind or None}


def moves(made: list[Move], spelling: Spelling) -> list[Fields]:
    return [move(each, spelling) for each in made]


def move(made: Move, spelling: Spelling) -> Fields:
    body: Fields = {}
    for part in made.action.parts:
        body[part.field] = _part(made, spelling, part.slot)
    fields: Fields = {"player": made.player, made.action.field: body}
    if made.note:
        fields["note"] = made.note
    if made.at:
        fields["at"] = made.at
    if made.is_automatic:
        fields["automatic"] = True
    return fields


def _part(made: Move, spelling: Spelling, slot: int) -> object:
    if slot == AS_ONE_CARD or slot == AS_OTHER_CARD:
        card = made.card if slot == AS_ONE_CARD else made.other_card
        return None if card == NO_CARD else spelling.name(card)
    if slot == AS_TABLE_CARDS or slot == AS_CARDS:
        return spelling.names(made.cards)
    if slot == AS_PILE:
        return made.pile
    if slot == AS_MELD_INDEX:
        return made.meld
    if slot == AS_KIND or slot == AS_COUNT:
        return (made.kind if slot == AS_KIND else made.count) or None
    return [_written_meld(meld, spelling) for meld in made.melds]


@lru_cache(maxsize=256)
def codes(game: Game, rules: Rules, language: Language = ENGLISH) -> dict[str, str]:
    voice = Voice(rules.spelling, [], language)
    return {code: voice.words(rule) for code, rule in game.words.codes(rules).items()}


def findings(game: Game, found: list[Finding], rules: Rules, voice: Voice) -> list[Fields]:
    spelling = rules.spelling
    return [
        {
            "code": each.code,
            "message": voice.words(each.message),
            "details": details(each.message, rules.spelling),
            "rule": codes(game, rules, voice.language).get(each.code, ""),
            "move_index": optional(each.move_index),
            "round_index": optional(each.round_index),
            "player": optional(each.player),
            "cards": spelling.names(each.cards),
            "meld": optional(each.meld),
            "witness": None if each.witness is None else move(each.witness, spelling),
        }
        for each in found
    ]


def optional(index: int) -> int | None:
    return None if index < 0 else index


def state(game: Game, position: State, table: list[Fields] | None = None) -> Fields:
    """`table` is its melds, if they have been written already."""
    spelling = position.rules.spelling
    fields: Fields = {
        "phase": position.phase,
        "players": [_player(player, spelling) for player in position.players],
        "stock_size": position.stock_size,
    }
    if position.dealer >= 0:
        fields["dealer"] = position.dealer
    if position.to_move >= 0:
        fields["to_move"] = position.to_move
    if position.melds:
        fields["melds"] = table or melds(position.melds, spelling)
    if position.discards:
        fields["discards"] = spelling.names(position.discards)
    if position.hidden_discards:
        fields["hidden_discards"] = position.hidden_discards
    if position.stock:
        fields["stock"] = spelling.names(position.stock)
    if position.phase == OVER:
        fields["ending"] = position.ending
    else:
        fields["turn"] = _turn(position)
    game.wire.write_state(position, fields)
    return fields


def _player(player: Player, spelling: Spelling) -> Fields:
    fields: Fields = {"hand": spelling.names(player.hand)}
    if player.hidden:
        fields["hidden_cards"] = player.hidden
    if player.opened:
        fields["opened"] = True
    if player.forfeited:
        fields["forfeited"] = True
    if player.is_out:
        fields["out"] = True
    return fields


def _turn(position: State) -> Fields:
    turn = position.turn
    fields: Fields = {}
    if position.has_laid():
        fields["played"] = turn.played
        fields["new_melds"] = turn.new_melds
        fields["opened_this_turn"] = turn.opened
    if turn.taken != NO_CARD:
        fields["taken_discard"] = position.rules.spelling.name(turn.taken)
    return fields


def labels(game: Game, position: State, voice: Voice) -> list[Fields]:
    spelling = position.rules.spelling
    return [
        {
            "player": optional(label.seat),
            "text": voice.words(label.text),
            "cards": spelling.names(label.cards),
            "code": label.text.code,
            "details": details(label.text, spelling),
        }
        for label in labels_of(game.words, position)
    ]


def result(
    game: Game,
    outcome: Result,
    rules: Rules,
    left: list[Player],
    voice: Voice,
    is_cut_short: bool = False,
) -> Fields:
    spelling = rules.spelling
    fields: Fields = {
        "ending": outcome.ending,
        "scores": outcome.scores,
        "winners": outcome.winners,
        "hands": [
            {"cards": spelling.names(each.hand), "hidden_cards": each.hidden} for each in left
        ],
        "partial": len(outcome.uncounted) > 0,
    }
    if outcome.explains:
        counted = [line for line in outcome.workings if line.seat not in outcome.uncounted]
        fields["workings"] = workings(sorted(counted, key=_seat_of), voice)
        fields["summary"] = voice.words(
            _CUT_SHORT if is_cut_short else summary(game.words, outcome)
        )
        fields["uncounted"] = outcome.uncounted
    return fields


def _seat_of(line: Working) -> int:
    return line.seat


def workings(lines: list[Working], voice: Voice) -> list[Fields]:
    spelling = voice.spelling
    return [
        {
            "player": optional(line.seat),
            "points": line.points,
            "text": voice.words(line.text),
            "code": line.text.code,
            "details": details(line.text, spelling),
            "cards": spelling.names(line.cards),
        }
        for line in lines
    ]


def standings(match: Standings) -> Fields:
    return {
        "totals": match.totals,
        "wins": match.wins,
        "rounds_played": match.rounds_played,
        "out": match.out,
        "may_rejoin": match.may_rejoin(),
        "next_dealer": optional(match.next_dealer()),
        "over": match.is_over,
        "winners": match.winners,
    }


def journal(entries: list[Entry]) -> list[Fields]:
    return [
        {"kind": each.kind, "player": each.seat, "move_index": each.move_index}
        | ({"count": each.count} if each.count else {})
        for each in entries
    ]
