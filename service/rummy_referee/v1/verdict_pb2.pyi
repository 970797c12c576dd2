from rummy_referee.v1 import audit_pb2 as _audit_pb2
from rummy_referee.v1 import envelope_pb2 as _envelope_pb2
from rummy_referee.v1 import log_pb2 as _log_pb2
from rummy_referee.v1 import rules_pb2 as _rules_pb2
from rummy_referee.v1 import ruling_pb2 as _ruling_pb2
from rummy_referee.v1 import score_pb2 as _score_pb2
from rummy_referee.v1 import state_pb2 as _state_pb2
from rummy_referee.v1 import validate_pb2 as _validate_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Verdict(_message.Message):
    __slots__ = ("issuer", "issued_at", "referee_version", "rules", "validate_move", "audit_game", "score_hand", "score_round", "salt", "base_ruleset")
    ISSUER_FIELD_NUMBER: _ClassVar[int]
    ISSUED_AT_FIELD_NUMBER: _ClassVar[int]
    REFEREE_VERSION_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    VALIDATE_MOVE_FIELD_NUMBER: _ClassVar[int]
    AUDIT_GAME_FIELD_NUMBER: _ClassVar[int]
    SCORE_HAND_FIELD_NUMBER: _ClassVar[int]
    SCORE_ROUND_FIELD_NUMBER: _ClassVar[int]
    SALT_FIELD_NUMBER: _ClassVar[int]
    BASE_RULESET_FIELD_NUMBER: _ClassVar[int]
    issuer: str
    issued_at: str
    referee_version: str
    rules: _rules_pb2.HouseRules
    validate_move: ValidateMoveCall
    audit_game: AuditGameCall
    score_hand: ScoreHandCall
    score_round: ScoreRoundCall
    salt: bytes
    base_ruleset: str
    def __init__(self, issuer: _Optional[str] = ..., issued_at: _Optional[str] = ..., referee_version: _Optional[str] = ..., rules: _Optional[_Union[_rules_pb2.HouseRules, _Mapping]] = ..., validate_move: _Optional[_Union[ValidateMoveCall, _Mapping]] = ..., audit_game: _Optional[_Union[AuditGameCall, _Mapping]] = ..., score_hand: _Optional[_Union[ScoreHandCall, _Mapping]] = ..., score_round: _Optional[_Union[ScoreRoundCall, _Mapping]] = ..., salt: _Optional[bytes] = ..., base_ruleset: _Optional[str] = ...) -> None: ...

class ValidateMoveCall(_message.Message):
    __slots__ = ("request", "response")
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    request: _validate_pb2.ValidateMoveRequest
    response: _validate_pb2.ValidateMoveResponse
    def __init__(self, request: _Optional[_Union[_validate_pb2.ValidateMoveRequest, _Mapping]] = ..., response: _Optional[_Union[_validate_pb2.ValidateMoveResponse, _Mapping]] = ...) -> None: ...

class AuditGameCall(_message.Message):
    __slots__ = ("request", "response")
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    request: _log_pb2.GameLog
    response: _audit_pb2.AuditGameResponse
    def __init__(self, request: _Optional[_Union[_log_pb2.GameLog, _Mapping]] = ..., response: _Optional[_Union[_audit_pb2.AuditGameResponse, _Mapping]] = ...) -> None: ...

class ScoreHandCall(_message.Message):
    __slots__ = ("request", "response")
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    request: _score_pb2.ScoreHandRequest
    response: _score_pb2.ScoreHandResponse
    def __init__(self, request: _Optional[_Union[_score_pb2.ScoreHandRequest, _Mapping]] = ..., response: _Optional[_Union[_score_pb2.ScoreHandResponse, _Mapping]] = ...) -> None: ...

class ScoreRoundCall(_message.Message):
    __slots__ = ("request", "response")
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    request: _score_pb2.ScoreRoundRequest
    response: _score_pb2.ScoreRoundResponse
    def __init__(self, request: _Optional[_Union[_score_pb2.ScoreRoundRequest, _Mapping]] = ..., response: _Optional[_Union[_score_pb2.ScoreRoundResponse, _Mapping]] = ...) -> None: ...

class ShareableVerdict(_message.Message):
    __slots__ = ("issuer", "issued_at", "referee_version", "rules", "rpc", "ruleset", "reference", "ruling", "violations", "pending", "unchecked", "results", "totals", "leaders", "melds", "top_discard", "verdict_sha256")
    ISSUER_FIELD_NUMBER: _ClassVar[int]
    ISSUED_AT_FIELD_NUMBER: _ClassVar[int]
    REFEREE_VERSION_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    RPC_FIELD_NUMBER: _ClassVar[int]
    RULESET_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    RULING_FIELD_NUMBER: _ClassVar[int]
    VIOLATIONS_FIELD_NUMBER: _ClassVar[int]
    PENDING_FIELD_NUMBER: _ClassVar[int]
    UNCHECKED_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    LEADERS_FIELD_NUMBER: _ClassVar[int]
    MELDS_FIELD_NUMBER: _ClassVar[int]
    TOP_DISCARD_FIELD_NUMBER: _ClassVar[int]
    VERDICT_SHA256_FIELD_NUMBER: _ClassVar[int]
    issuer: str
    issued_at: str
    referee_version: str
    rules: _rules_pb2.HouseRules
    rpc: str
    ruleset: str
    reference: str
    ruling: _ruling_pb2.Ruling
    violations: _containers.RepeatedCompositeFieldContainer[SharedFinding]
    pending: _containers.RepeatedCompositeFieldContainer[SharedFinding]
    unchecked: _containers.RepeatedCompositeFieldContainer[SharedFinding]
    results: _containers.RepeatedCompositeFieldContainer[_state_pb2.RoundResult]
    totals: _containers.RepeatedScalarFieldContainer[int]
    leaders: _containers.RepeatedScalarFieldContainer[int]
    melds: _containers.RepeatedCompositeFieldContainer[_state_pb2.Meld]
    top_discard: str
    verdict_sha256: str
    def __init__(self, issuer: _Optional[str] = ..., issued_at: _Optional[str] = ..., referee_version: _Optional[str] = ..., rules: _Optional[_Union[_rules_pb2.HouseRules, _Mapping]] = ..., rpc: _Optional[str] = ..., ruleset: _Optional[str] = ..., reference: _Optional[str] = ..., ruling: _Optional[_Union[_ruling_pb2.Ruling, str]] = ..., violations: _Optional[_Iterable[_Union[SharedFinding, _Mapping]]] = ..., pending: _Optional[_Iterable[_Union[SharedFinding, _Mapping]]] = ..., unchecked: _Optional[_Iterable[_Union[SharedFinding, _Mapping]]] = ..., results: _Optional[_Iterable[_Union[_state_pb2.RoundResult, _Mapping]]] = ..., totals: _Optional[_Iterable[int]] = ..., leaders: _Optional[_Iterable[int]] = ..., melds: _Optional[_Iterable[_Union[_state_pb2.Meld, _Mapping]]] = ..., top_discard: _Optional[str] = ..., verdict_sha256: _Optional[str] = ...) -> None: ...

class SharedFinding(_message.Message):
    __slots__ = ("code", "move_index", "round_index", "player")
    CODE_FIELD_NUMBER: _ClassVar[int]
    MOVE_INDEX_FIELD_NUMBER: _ClassVar[int]
    ROUND_INDEX_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    code: str
    move_index: int
    round_index: int
    player: int
    def __init__(self, code: _Optional[str] = ..., move_index: _Optional[int] = ..., round_index: _Optional[int] = ..., player: _Optional[int] = ...) -> None: ...

class VerifyVerdictRequest(_message.Message):
    __slots__ = ("verdict", "receipts", "seeds")
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    RECEIPTS_FIELD_NUMBER: _ClassVar[int]
    SEEDS_FIELD_NUMBER: _ClassVar[int]
    verdict: _envelope_pb2.Envelope
    receipts: _containers.RepeatedCompositeFieldContainer[_envelope_pb2.Envelope]
    seeds: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, verdict: _Optional[_Union[_envelope_pb2.Envelope, _Mapping]] = ..., receipts: _Optional[_Iterable[_Union[_envelope_pb2.Envelope, _Mapping]]] = ..., seeds: _Optional[_Iterable[str]] = ...) -> None: ...

class VerifyVerdictResponse(_message.Message):
    __slots__ = ("genuine", "reason", "keyid", "payload", "shareable_payload", "differences", "coverage")
    GENUINE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    KEYID_FIELD_NUMBER: _ClassVar[int]
    PAYLOAD_FIELD_NUMBER: _ClassVar[int]
    SHAREABLE_PAYLOAD_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    COVERAGE_FIELD_NUMBER: _ClassVar[int]
    genuine: bool
    reason: str
    keyid: str
    payload: Verdict
    shareable_payload: ShareableVerdict
    differences: _containers.RepeatedScalarFieldContainer[str]
    coverage: str
    def __init__(self, genuine: _Optional[bool] = ..., reason: _Optional[str] = ..., keyid: _Optional[str] = ..., payload: _Optional[_Union[Verdict, _Mapping]] = ..., shareable_payload: _Optional[_Union[ShareableVerdict, _Mapping]] = ..., differences: _Optional[_Iterable[str]] = ..., coverage: _Optional[str] = ...) -> None: ...
