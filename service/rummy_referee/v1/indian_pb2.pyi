from rummy_referee.v1 import state_pb2 as _state_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Drop(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Declare(_message.Message):
    __slots__ = ("card", "groups")
    CARD_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    card: str
    groups: _containers.RepeatedCompositeFieldContainer[_state_pb2.Meld]
    def __init__(self, card: _Optional[str] = ..., groups: _Optional[_Iterable[_Union[_state_pb2.Meld, _Mapping]]] = ...) -> None: ...

class Declaration(_message.Message):
    __slots__ = ("valid", "points", "groups", "reason")
    VALID_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    valid: bool
    points: int
    groups: _containers.RepeatedCompositeFieldContainer[Group]
    reason: str
    def __init__(self, valid: _Optional[bool] = ..., points: _Optional[int] = ..., groups: _Optional[_Iterable[_Union[Group, _Mapping]]] = ..., reason: _Optional[str] = ...) -> None: ...

class Group(_message.Message):
    __slots__ = ("cards", "kind", "pure")
    CARDS_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    PURE_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[str]
    kind: _state_pb2.MeldKind
    pure: bool
    def __init__(self, cards: _Optional[_Iterable[str]] = ..., kind: _Optional[_Union[_state_pb2.MeldKind, str]] = ..., pure: _Optional[bool] = ...) -> None: ...
