import grpc
import pytest
from google.protobuf import descriptor_pool
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from rummy_referee import v1
from rummy_referee.api.rpcs import RPCS, SERVICE
from tests.support.wire import CONNECT, HAND_MESSAGE, HAND_POINTS, channel, failure, stub


def test_a_zipped_call_gets_a_binary_verdict_that_verifies(server):
    referee = stub(server)
    answer = referee.ScoreHand(HAND_MESSAGE, compression=grpc.Compression.Gzip)
    checked = referee.VerifyVerdict(v1.VerifyVerdictRequest(verdict=answer.verdict))
    assert answer.verdict.payload_type.endswith("+protobuf")
    assert checked.payload.score_hand.request == HAND_MESSAGE
    assert checked.payload.score_hand.response.points == HAND_POINTS


@pytest.mark.parametrize("name", RPCS)
@pytest.mark.parametrize(
    ("data", "says"), [(b"\xff\xff", "not a protobuf"), (b"\xf8\x07\x01", "field number 127")]
)
def test_malformed_bytes_and_unknown_fields_are_the_callers_fault(server, name, data, says):
    error = failure(channel(server).unary_unary(CONNECT + name), data)
    assert error.code() == grpc.StatusCode.INVALID_ARGUMENT
    assert says in error.details()


def test_a_call_with_no_request_is_the_callers_fault(server):
    error = failure(channel(server).stream_unary(CONNECT + "ScoreHand"), iter(()))
    assert error.code() == grpc.StatusCode.INVALID_ARGUMENT


@pytest.mark.parametrize("service", ["", SERVICE])
def test_health_is_serving(server, service):
    health = health_pb2_grpc.HealthStub(channel(server))
    answer = health.Check(health_pb2.HealthCheckRequest(service=service))
    assert answer.status == health_pb2.HealthCheckResponse.SERVING


def test_reflection_describes_every_method_that_is_served(server):
    database = ProtoReflectionDescriptorDatabase(channel(server))
    assert {SERVICE, "grpc.health.v1.Health"} <= set(database.get_services())
    service = descriptor_pool.DescriptorPool(database).FindServiceByName(SERVICE)
    assert set(service.methods_by_name) == {*RPCS, "AuditGames"}
