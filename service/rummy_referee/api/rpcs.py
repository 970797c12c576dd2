"""The unary calls: each one's messages, handler and REST route."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from google.protobuf.message import Message

from .. import v1
from .audit import audit_game
from .context import Context, Outcome
from .deal import deal_round
from .hints import list_moves, suggest_turn
from .matches.calls import advance_match, start_match, view_match
from .replay import replay_game
from .rulesets import get_ruleset, list_rulesets
from .score_hand import score_hand
from .score_round import score_round
from .validate import validate_move
from .verify import list_keys, verify_verdict

SERVICE: Final = "rummy.referee.v1.RefereeService"
BATCH_AUDIT_ROUTE: Final = "/v1/games:batchAudit"


@dataclass(frozen=True)
class Rpc:
    name: str
    handler: Callable[[Any, Context], Outcome]
    method: str
    route: str
    # For a call that is signed, its field in `Verdict.call`.
    verdict_field: str = ""

    @property
    def request_type(self) -> type[Message]:
        message_type: type[Message] = getattr(v1, f"{self.name}Request")
        return message_type

    @property
    def response_type(self) -> type[Message]:
        message_type: type[Message] = getattr(v1, f"{self.name}Response")
        return message_type


RPCS: Final = {
    rpc.name: rpc
    for rpc in (
        Rpc("ValidateMove", validate_move, "POST", "/v1/moves:validate", "validate_move"),
        Rpc("AuditGame", audit_game, "POST", "/v1/games:audit", "audit_game"),
        Rpc("ReplayGame", replay_game, "POST", "/v1/games:replay"),
        Rpc("ScoreHand", score_hand, "POST", "/v1/hands:score", "score_hand"),
        Rpc("ScoreRound", score_round, "POST", "/v1/rounds:score", "score_round"),
        Rpc("ListMoves", list_moves, "POST", "/v1/moves:list"),
        Rpc("SuggestTurn", suggest_turn, "POST", "/v1/turns:suggest"),
        Rpc("DealRound", deal_round, "POST", "/v1/rounds:deal"),
        Rpc("StartMatch", start_match, "POST", "/v1/matches:start"),
        Rpc("AdvanceMatch", advance_match, "POST", "/v1/matches:advance"),
        Rpc("ViewMatch", view_match, "POST", "/v1/matches:view"),
        Rpc("VerifyVerdict", verify_verdict, "POST", "/v1/verdicts:verify"),
        Rpc("ListRulesets", list_rulesets, "GET", "/v1/rulesets"),
        Rpc("GetRuleset", get_ruleset, "GET", "/v1/rulesets/{name}"),
        Rpc("ListKeys", list_keys, "GET", "/.well-known/jwks.json"),
    )
}
