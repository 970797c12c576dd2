from rummy_referee.v1 import rules_pb2 as _rules_pb2
from rummy_referee.v1 import state_pb2 as _state_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Shuffle(_message.Message):
    __slots__ = ("algorithm", "seeds", "commitments")
    ALGORITHM_FIELD_NUMBER: _ClassVar[int]
    SEEDS_FIELD_NUMBER: _ClassVar[int]
    COMMITMENTS_FIELD_NUMBER: _ClassVar[int]
    algorithm: str
    seeds: _containers.RepeatedScalarFieldContainer[str]
    commitments: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, algorithm: _Optional[str] = ..., seeds: _Optional[_Iterable[str]] = ..., commitments: _Optional[_Iterable[str]] = ...) -> None: ...

class DealRoundRequest(_message.Message):
    __slots__ = ("ruleset", "house_rules", "player_count", "dealer", "shuffle")
    RULESET_FIELD_NUMBER: _ClassVar[int]
    HOUSE_RULES_FIELD_NUMBER: _ClassVar[int]
    PLAYER_COUNT_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    SHUFFLE_FIELD_NUMBER: _ClassVar[int]
    ruleset: str
    house_rules: _rules_pb2.HouseRules
    player_count: int
    dealer: int
    shuffle: Shuffle
    def __init__(self, ruleset: _Optional[str] = ..., house_rules: _Optional[_Union[_rules_pb2.HouseRules, _Mapping]] = ..., player_count: _Optional[int] = ..., dealer: _Optional[int] = ..., shuffle: _Optional[_Union[Shuffle, _Mapping]] = ...) -> None: ...

class DealRoundResponse(_message.Message):
    __slots__ = ("state", "shuffle")
    STATE_FIELD_NUMBER: _ClassVar[int]
    SHUFFLE_FIELD_NUMBER: _ClassVar[int]
    state: _state_pb2.GameState
    shuffle: Shuffle
    def __init__(self, state: _Optional[_Union[_state_pb2.GameState, _Mapping]] = ..., shuffle: _Optional[_Union[Shuffle, _Mapping]] = ...) -> None: ...
