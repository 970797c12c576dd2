from rummy_referee.v1 import envelope_pb2 as _envelope_pb2
from rummy_referee.v1 import log_pb2 as _log_pb2
from rummy_referee.v1 import look_pb2 as _look_pb2
from rummy_referee.v1 import move_pb2 as _move_pb2
from rummy_referee.v1 import rules_pb2 as _rules_pb2
from rummy_referee.v1 import ruling_pb2 as _ruling_pb2
from rummy_referee.v1 import standings_pb2 as _standings_pb2
from rummy_referee.v1 import state_pb2 as _state_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BotLevel(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BOT_LEVEL_UNSPECIFIED: _ClassVar[BotLevel]
    BOT_LEVEL_EASY: _ClassVar[BotLevel]
    BOT_LEVEL_BEST: _ClassVar[BotLevel]
BOT_LEVEL_UNSPECIFIED: BotLevel
BOT_LEVEL_EASY: BotLevel
BOT_LEVEL_BEST: BotLevel

class StartMatchRequest(_message.Message):
    __slots__ = ("ruleset", "house_rules", "reference", "players", "dealer", "tags", "seed", "locale", "locales", "starting_totals")
    class TagsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    RULESET_FIELD_NUMBER: _ClassVar[int]
    HOUSE_RULES_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    LOCALES_FIELD_NUMBER: _ClassVar[int]
    STARTING_TOTALS_FIELD_NUMBER: _ClassVar[int]
    ruleset: str
    house_rules: _rules_pb2.HouseRules
    reference: str
    players: _containers.RepeatedScalarFieldContainer[str]
    dealer: int
    tags: _containers.ScalarMap[str, str]
    seed: str
    locale: str
    locales: _containers.RepeatedScalarFieldContainer[str]
    starting_totals: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, ruleset: _Optional[str] = ..., house_rules: _Optional[_Union[_rules_pb2.HouseRules, _Mapping]] = ..., reference: _Optional[str] = ..., players: _Optional[_Iterable[str]] = ..., dealer: _Optional[int] = ..., tags: _Optional[_Mapping[str, str]] = ..., seed: _Optional[str] = ..., locale: _Optional[str] = ..., locales: _Optional[_Iterable[str]] = ..., starting_totals: _Optional[_Iterable[int]] = ...) -> None: ...

class StartMatchResponse(_message.Message):
    __slots__ = ("match", "ruling", "violations", "waiting_for", "standings", "views", "spectator", "receipt", "log", "verdict")
    MATCH_FIELD_NUMBER: _ClassVar[int]
    RULING_FIELD_NUMBER: _ClassVar[int]
    VIOLATIONS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    SPECTATOR_FIELD_NUMBER: _ClassVar[int]
    RECEIPT_FIELD_NUMBER: _ClassVar[int]
    LOG_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    match: bytes
    ruling: _ruling_pb2.Ruling
    violations: _containers.RepeatedCompositeFieldContainer[_ruling_pb2.Finding]
    waiting_for: _containers.RepeatedScalarFieldContainer[int]
    standings: _standings_pb2.Standings
    views: _containers.RepeatedCompositeFieldContainer[View]
    spectator: View
    receipt: _envelope_pb2.Envelope
    log: _log_pb2.GameLog
    verdict: _envelope_pb2.Envelope
    def __init__(self, match: _Optional[bytes] = ..., ruling: _Optional[_Union[_ruling_pb2.Ruling, str]] = ..., violations: _Optional[_Iterable[_Union[_ruling_pb2.Finding, _Mapping]]] = ..., waiting_for: _Optional[_Iterable[int]] = ..., standings: _Optional[_Union[_standings_pb2.Standings, _Mapping]] = ..., views: _Optional[_Iterable[_Union[View, _Mapping]]] = ..., spectator: _Optional[_Union[View, _Mapping]] = ..., receipt: _Optional[_Union[_envelope_pb2.Envelope, _Mapping]] = ..., log: _Optional[_Union[_log_pb2.GameLog, _Mapping]] = ..., verdict: _Optional[_Union[_envelope_pb2.Envelope, _Mapping]] = ...) -> None: ...

class AdvanceMatchRequest(_message.Message):
    __slots__ = ("match", "at", "commit", "deal", "play", "take_back", "timeout", "bot", "leave", "rejoin", "resign", "end", "locale", "locales")
    MATCH_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    COMMIT_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    TAKE_BACK_FIELD_NUMBER: _ClassVar[int]
    TIMEOUT_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    LEAVE_FIELD_NUMBER: _ClassVar[int]
    REJOIN_FIELD_NUMBER: _ClassVar[int]
    RESIGN_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    LOCALES_FIELD_NUMBER: _ClassVar[int]
    match: bytes
    at: str
    commit: CommitStep
    deal: DealStep
    play: PlayStep
    take_back: SeatStep
    timeout: SeatStep
    bot: BotStep
    leave: SeatStep
    rejoin: SeatStep
    resign: SeatStep
    end: _standings_pb2.MatchEnd
    locale: str
    locales: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, match: _Optional[bytes] = ..., at: _Optional[str] = ..., commit: _Optional[_Union[CommitStep, _Mapping]] = ..., deal: _Optional[_Union[DealStep, _Mapping]] = ..., play: _Optional[_Union[PlayStep, _Mapping]] = ..., take_back: _Optional[_Union[SeatStep, _Mapping]] = ..., timeout: _Optional[_Union[SeatStep, _Mapping]] = ..., bot: _Optional[_Union[BotStep, _Mapping]] = ..., leave: _Optional[_Union[SeatStep, _Mapping]] = ..., rejoin: _Optional[_Union[SeatStep, _Mapping]] = ..., resign: _Optional[_Union[SeatStep, _Mapping]] = ..., end: _Optional[_Union[_standings_pb2.MatchEnd, _Mapping]] = ..., locale: _Optional[str] = ..., locales: _Optional[_Iterable[str]] = ...) -> None: ...

class AdvanceMatchResponse(_message.Message):
    __slots__ = ("match", "ruling", "violations", "waiting_for", "standings", "views", "spectator", "receipt", "log", "verdict")
    MATCH_FIELD_NUMBER: _ClassVar[int]
    RULING_FIELD_NUMBER: _ClassVar[int]
    VIOLATIONS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    SPECTATOR_FIELD_NUMBER: _ClassVar[int]
    RECEIPT_FIELD_NUMBER: _ClassVar[int]
    LOG_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    match: bytes
    ruling: _ruling_pb2.Ruling
    violations: _containers.RepeatedCompositeFieldContainer[_ruling_pb2.Finding]
    waiting_for: _containers.RepeatedScalarFieldContainer[int]
    standings: _standings_pb2.Standings
    views: _containers.RepeatedCompositeFieldContainer[View]
    spectator: View
    receipt: _envelope_pb2.Envelope
    log: _log_pb2.GameLog
    verdict: _envelope_pb2.Envelope
    def __init__(self, match: _Optional[bytes] = ..., ruling: _Optional[_Union[_ruling_pb2.Ruling, str]] = ..., violations: _Optional[_Iterable[_Union[_ruling_pb2.Finding, _Mapping]]] = ..., waiting_for: _Optional[_Iterable[int]] = ..., standings: _Optional[_Union[_standings_pb2.Standings, _Mapping]] = ..., views: _Optional[_Iterable[_Union[View, _Mapping]]] = ..., spectator: _Optional[_Union[View, _Mapping]] = ..., receipt: _Optional[_Union[_envelope_pb2.Envelope, _Mapping]] = ..., log: _Optional[_Union[_log_pb2.GameLog, _Mapping]] = ..., verdict: _Optional[_Union[_envelope_pb2.Envelope, _Mapping]] = ...) -> None: ...

class ViewMatchRequest(_message.Message):
    __slots__ = ("match", "locale", "locales", "last_step")
    MATCH_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    LOCALES_FIELD_NUMBER: _ClassVar[int]
    LAST_STEP_FIELD_NUMBER: _ClassVar[int]
    match: bytes
    locale: str
    locales: _containers.RepeatedScalarFieldContainer[str]
    last_step: bool
    def __init__(self, match: _Optional[bytes] = ..., locale: _Optional[str] = ..., locales: _Optional[_Iterable[str]] = ..., last_step: _Optional[bool] = ...) -> None: ...

class ViewMatchResponse(_message.Message):
    __slots__ = ("match", "ruling", "violations", "waiting_for", "standings", "views", "spectator", "receipt", "log", "verdict")
    MATCH_FIELD_NUMBER: _ClassVar[int]
    RULING_FIELD_NUMBER: _ClassVar[int]
    VIOLATIONS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    SPECTATOR_FIELD_NUMBER: _ClassVar[int]
    RECEIPT_FIELD_NUMBER: _ClassVar[int]
    LOG_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    match: bytes
    ruling: _ruling_pb2.Ruling
    violations: _containers.RepeatedCompositeFieldContainer[_ruling_pb2.Finding]
    waiting_for: _containers.RepeatedScalarFieldContainer[int]
    standings: _standings_pb2.Standings
    views: _containers.RepeatedCompositeFieldContainer[View]
    spectator: View
    receipt: _envelope_pb2.Envelope
    log: _log_pb2.GameLog
    verdict: _envelope_pb2.Envelope
    def __init__(self, match: _Optional[bytes] = ..., ruling: _Optional[_Union[_ruling_pb2.Ruling, str]] = ..., violations: _Optional[_Iterable[_Union[_ruling_pb2.Finding, _Mapping]]] = ..., waiting_for: _Optional[_Iterable[int]] = ..., standings: _Optional[_Union[_standings_pb2.Standings, _Mapping]] = ..., views: _Optional[_Iterable[_Union[View, _Mapping]]] = ..., spectator: _Optional[_Union[View, _Mapping]] = ..., receipt: _Optional[_Union[_envelope_pb2.Envelope, _Mapping]] = ..., log: _Optional[_Union[_log_pb2.GameLog, _Mapping]] = ..., verdict: _Optional[_Union[_envelope_pb2.Envelope, _Mapping]] = ...) -> None: ...

class CommitStep(_message.Message):
    __slots__ = ("commitments", "again")
    COMMITMENTS_FIELD_NUMBER: _ClassVar[int]
    AGAIN_FIELD_NUMBER: _ClassVar[int]
    commitments: _containers.RepeatedScalarFieldContainer[str]
    again: bool
    def __init__(self, commitments: _Optional[_Iterable[str]] = ..., again: _Optional[bool] = ...) -> None: ...

class DealStep(_message.Message):
    __slots__ = ("seeds", "deck")
    SEEDS_FIELD_NUMBER: _ClassVar[int]
    DECK_FIELD_NUMBER: _ClassVar[int]
    seeds: _containers.RepeatedScalarFieldContainer[str]
    deck: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, seeds: _Optional[_Iterable[str]] = ..., deck: _Optional[_Iterable[str]] = ...) -> None: ...

class PlayStep(_message.Message):
    __slots__ = ("player", "moves")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    player: int
    moves: _containers.RepeatedCompositeFieldContainer[_move_pb2.Move]
    def __init__(self, player: _Optional[int] = ..., moves: _Optional[_Iterable[_Union[_move_pb2.Move, _Mapping]]] = ...) -> None: ...

class SeatStep(_message.Message):
    __slots__ = ("player",)
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: int
    def __init__(self, player: _Optional[int] = ...) -> None: ...

class BotStep(_message.Message):
    __slots__ = ("player", "level")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    player: int
    level: BotLevel
    def __init__(self, player: _Optional[int] = ..., level: _Optional[_Union[BotLevel, str]] = ...) -> None: ...

class View(_message.Message):
    __slots__ = ("player", "state", "events", "result", "violations", "pending", "fouls", "texts", "labels", "taken_back", "round_index", "look", "timeouts")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    VIOLATIONS_FIELD_NUMBER: _ClassVar[int]
    PENDING_FIELD_NUMBER: _ClassVar[int]
    FOULS_FIELD_NUMBER: _ClassVar[int]
    TEXTS_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    TAKEN_BACK_FIELD_NUMBER: _ClassVar[int]
    ROUND_INDEX_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    TIMEOUTS_FIELD_NUMBER: _ClassVar[int]
    player: int
    state: _state_pb2.GameState
    events: _containers.RepeatedCompositeFieldContainer[_move_pb2.Move]
    result: _state_pb2.RoundResult
    violations: _containers.RepeatedCompositeFieldContainer[_ruling_pb2.Finding]
    pending: _containers.RepeatedCompositeFieldContainer[_ruling_pb2.Finding]
    fouls: _containers.RepeatedCompositeFieldContainer[_ruling_pb2.Finding]
    texts: _containers.RepeatedScalarFieldContainer[str]
    labels: _containers.RepeatedCompositeFieldContainer[_state_pb2.Label]
    taken_back: int
    round_index: int
    look: _look_pb2.TableLook
    timeouts: int
    def __init__(self, player: _Optional[int] = ..., state: _Optional[_Union[_state_pb2.GameState, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_move_pb2.Move, _Mapping]]] = ..., result: _Optional[_Union[_state_pb2.RoundResult, _Mapping]] = ..., violations: _Optional[_Iterable[_Union[_ruling_pb2.Finding, _Mapping]]] = ..., pending: _Optional[_Iterable[_Union[_ruling_pb2.Finding, _Mapping]]] = ..., fouls: _Optional[_Iterable[_Union[_ruling_pb2.Finding, _Mapping]]] = ..., texts: _Optional[_Iterable[str]] = ..., labels: _Optional[_Iterable[_Union[_state_pb2.Label, _Mapping]]] = ..., taken_back: _Optional[int] = ..., round_index: _Optional[int] = ..., look: _Optional[_Union[_look_pb2.TableLook, _Mapping]] = ..., timeouts: _Optional[int] = ...) -> None: ...
