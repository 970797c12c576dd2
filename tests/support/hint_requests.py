"""Asks for hints as a client does, about a position written in a line."""

from __future__ import annotations

from typing import Any

import orjson

from rummy_referee.api.referee import Referee
from rummy_referee.api.rpcs import RPCS
from rummy_referee.cli.words import say_move
from rummy_referee.codec.json_in import read_json
from rummy_referee.core.cards.french import FRENCH

_REFEREE = Referee()


def request(
    ruleset: str,
    hand: str,
    table: str = "",
    opened: bool = False,
    rules: dict[str, Any] | None = None,
    **state: Any,
) -> dict[str, Any]:
    """Seat 0's own view, in the play phase unless `state` says otherwise. `|` parts the melds."""
    others = [{"hiddenCards": 10}] * (2 if ruleset == "penang" else 1)
    view = {
        "toMove": 0,
        "phase": "PHASE_PLAY",
        "turn": {},
        "players": [{"hand": hand.split(), "opened": opened}, *others],
        "melds": [{"cards": meld.split()} for meld in table.split("|") if meld],
    }
    return {"ruleset": ruleset, "houseRules": rules or {}, "state": view | state}


def ask(rpc: str, body: dict[str, Any], referee: Referee | None = None) -> Any:
    return (referee or _REFEREE).rule(rpc, read_json(orjson.dumps(body), RPCS[rpc].request_type))


def said(answer: Any) -> list[str]:
    return [say_move(move, FRENCH.spelling).removeprefix("Seat 0 ") for move in answer.moves]
