from rummy_referee.v1 import audit_pb2 as _audit_pb2
from rummy_referee.v1 import deal_pb2 as _deal_pb2
from rummy_referee.v1 import hints_pb2 as _hints_pb2
from rummy_referee.v1 import keys_pb2 as _keys_pb2
from rummy_referee.v1 import match_pb2 as _match_pb2
from rummy_referee.v1 import replay_pb2 as _replay_pb2
from rummy_referee.v1 import rules_pb2 as _rules_pb2
from rummy_referee.v1 import score_pb2 as _score_pb2
from rummy_referee.v1 import validate_pb2 as _validate_pb2
from rummy_referee.v1 import verdict_pb2 as _verdict_pb2
from google.protobuf import descriptor as _descriptor
from typing import ClassVar as _ClassVar

DESCRIPTOR: _descriptor.FileDescriptor
