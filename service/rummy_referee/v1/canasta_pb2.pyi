from rummy_referee.v1 import state_pb2 as _state_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TakePile(_message.Message):
    __slots__ = ("melds",)
    MELDS_FIELD_NUMBER: _ClassVar[int]
    melds: _containers.RepeatedCompositeFieldContainer[_state_pb2.Meld]
    def __init__(self, melds: _Optional[_Iterable[_Union[_state_pb2.Meld, _Mapping]]] = ...) -> None: ...

class RedThree(_message.Message):
    __slots__ = ("card", "replacement")
    CARD_FIELD_NUMBER: _ClassVar[int]
    REPLACEMENT_FIELD_NUMBER: _ClassVar[int]
    card: str
    replacement: str
    def __init__(self, card: _Optional[str] = ..., replacement: _Optional[str] = ...) -> None: ...
