import socket

import grpc
import pytest
from google.protobuf import descriptor_pool
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from rummy_referee import v1
from rummy_referee.api.rpcs import RPCS, SERVICE
from tests.support.server import running_server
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


@pytest.mark.parametrize("version", ["v1", "v1alpha"])
def test_both_versions_of_reflection_describe_all_that_they_list(server, version):
    name = f"grpc.reflection.{version}.ServerReflection"
    call = channel(server).stream_stream(
        f"/{name}/ServerReflectionInfo",
        reflection_pb2.ServerReflectionRequest.SerializeToString,
        reflection_pb2.ServerReflectionResponse.FromString,
    )
    (listed,) = call(iter([reflection_pb2.ServerReflectionRequest(list_services="")]))
    names = [service.name for service in listed.list_services_response.service]
    asked = [reflection_pb2.ServerReflectionRequest(file_containing_symbol=each) for each in names]
    assert {name, SERVICE} <= set(names)
    assert [each.HasField("error_response") for each in call(iter(asked))] == [False] * len(names)


def connection(server):
    host, _, port = server.grpc.rpartition(":")
    return socket.create_connection((host, int(port)), 60)


def test_keepalive_pings_are_never_too_many(server):
    settings, ping, goaway = 4, 6, 7

    def frame(kind, payload=b""):
        return len(payload).to_bytes(3) + bytes([kind]) + bytes(5) + payload

    with connection(server) as line, line.makefile("rb") as frames:
        line.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + frame(settings))
        for _ in range(10):
            line.sendall(frame(ping, b"are you?"))
            payload = b""
            while payload != b"are you?":
                head = frames.read(9)
                payload = frames.read(int.from_bytes(head[:3]))
                assert head[3] != goaway, payload


def test_a_connection_that_sends_one_byte_is_closed():
    with running_server("--read-timeout", "0.1") as server, connection(server) as line:
        line.sendall(b"P")
        line.makefile("rb").read()
        assert line.recv(1) == b""
