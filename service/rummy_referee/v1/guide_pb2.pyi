from rummy_referee.v1 import state_pb2 as _state_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Paragraph(_message.Message):
    __slots__ = ("title", "text", "code")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    title: str
    text: str
    code: str
    def __init__(self, title: _Optional[str] = ..., text: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...

class HouseRuleGuide(_message.Message):
    __slots__ = ("name", "meaning", "type", "least", "most", "choices", "default_value", "value", "affects_scoring")
    NAME_FIELD_NUMBER: _ClassVar[int]
    MEANING_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    LEAST_FIELD_NUMBER: _ClassVar[int]
    MOST_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_VALUE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    AFFECTS_SCORING_FIELD_NUMBER: _ClassVar[int]
    name: str
    meaning: str
    type: str
    least: int
    most: int
    choices: _containers.RepeatedScalarFieldContainer[str]
    default_value: str
    value: str
    affects_scoring: bool
    def __init__(self, name: _Optional[str] = ..., meaning: _Optional[str] = ..., type: _Optional[str] = ..., least: _Optional[int] = ..., most: _Optional[int] = ..., choices: _Optional[_Iterable[str]] = ..., default_value: _Optional[str] = ..., value: _Optional[str] = ..., affects_scoring: _Optional[bool] = ...) -> None: ...

class EndingGuide(_message.Message):
    __slots__ = ("ending", "text")
    ENDING_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    ending: _state_pb2.Ending
    text: str
    def __init__(self, ending: _Optional[_Union[_state_pb2.Ending, str]] = ..., text: _Optional[str] = ...) -> None: ...

class ScoreInput(_message.Message):
    __slots__ = ("field", "scope", "type", "label", "required", "choices", "asked_if", "if_blank", "yes_or_no")
    FIELD_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    REQUIRED_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    ASKED_IF_FIELD_NUMBER: _ClassVar[int]
    IF_BLANK_FIELD_NUMBER: _ClassVar[int]
    YES_OR_NO_FIELD_NUMBER: _ClassVar[int]
    field: str
    scope: str
    type: str
    label: str
    required: bool
    choices: _containers.RepeatedScalarFieldContainer[str]
    asked_if: _containers.RepeatedScalarFieldContainer[str]
    if_blank: str
    yes_or_no: bool
    def __init__(self, field: _Optional[str] = ..., scope: _Optional[str] = ..., type: _Optional[str] = ..., label: _Optional[str] = ..., required: _Optional[bool] = ..., choices: _Optional[_Iterable[str]] = ..., asked_if: _Optional[_Iterable[str]] = ..., if_blank: _Optional[str] = ..., yes_or_no: _Optional[bool] = ...) -> None: ...
