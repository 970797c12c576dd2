import ssl
from dataclasses import replace

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from rummy_referee import v1
from rummy_referee.api.rpcs import RPCS
from rummy_referee.verdicts.keys import SigningKey, save_signing_key
from tests.support.server import eventually, running_server
from tests.support.tls import make_certificates
from tests.support.wire import (
    BATCH,
    CONNECT,
    HAND,
    HAND_MESSAGE,
    HAND_POINTS,
    JWKS,
    SCORE,
    VERIFY,
    channel,
    failure,
    reply_on,
    send,
    start_upload,
    stub,
)

KEYS = ("first-secret", "second-secret")
GUARDED = [rpc for rpc in RPCS.values() if rpc.name != "ListKeys"]


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    file = tmp_path_factory.mktemp("keys") / "keys.txt"
    file.write_bytes(f"# the club\r\n{KEYS[0]}  \r\n\r\n{KEYS[1]}".encode("utf-16"))
    with running_server("--api-keys-file", file, "--log-error-messages") as server:
        yield server


@pytest.mark.parametrize(
    "sent", [None, "", "Bearer", "Bearer first", "Bearer first-secret2", "Basic first-secret"]
)
def test_every_call_needs_a_right_key_on_every_transport(guarded, sent):
    headers = {} if sent is None else {"Authorization": sent}
    metadata = [("authorization", sent)] if sent else []
    rest = [(rpc.route.replace("{name}", "gin"), rpc.method) for rpc in GUARDED]
    for path, method in (*rest, (BATCH, "POST"), ("/metrics", "GET"), ("/" + SCORE, "POST")):
        reply = send(guarded, path, headers=headers, method=method)
        assert (reply.status, reply.error()["status"]) == (401, "UNAUTHENTICATED")
        assert reply.headers["WWW-Authenticate"] == "Bearer"
    line = channel(guarded)
    for rpc in GUARDED:
        assert send(guarded, CONNECT + rpc.name, {}, headers).json()["code"] == "unauthenticated"
        error = failure(line.unary_unary(CONNECT + rpc.name), b"", metadata=metadata)
        assert error.code() == grpc.StatusCode.UNAUTHENTICATED
    error = failure(line.stream_stream(CONNECT + "AuditGames"), iter([b""]), metadata=metadata)
    assert error.code() == grpc.StatusCode.UNAUTHENTICATED


@pytest.mark.parametrize("sent", [f"Bearer {KEYS[0]}", f"bearer  {KEYS[1]}"])
def test_each_key_in_the_file_is_let_in(guarded, sent):
    headers, metadata = {"Authorization": sent}, [("authorization", sent)]
    for path in (SCORE, CONNECT + "ScoreHand"):
        assert send(guarded, path, HAND, headers).json()["points"] == HAND_POINTS
    assert send(guarded, "/metrics", headers=headers).status == 200
    referee = stub(guarded)
    assert referee.ScoreHand(HAND_MESSAGE, metadata=metadata).points == HAND_POINTS
    assert len(list(referee.AuditGames(iter([v1.AuditGamesRequest()]), metadata=metadata))) == 1


def test_health_the_public_keys_and_the_page_stay_open(guarded):
    for path in ("/healthz", "/readyz", JWKS, "/openapi.json", "/", "/page/icon.svg"):
        assert send(guarded, path).status == 200
    assert send(guarded, CONNECT + "ListKeys", {}).json()["keys"]
    assert stub(guarded).ListKeys(v1.ListKeysRequest()).keys
    health = health_pb2_grpc.HealthStub(channel(guarded))
    assert health.Check(health_pb2.HealthCheckRequest()).status == 1


def test_a_caller_with_no_key_is_refused_without_its_body(guarded):
    assert reply_on(start_upload(guarded, SCORE, 1000)).status == 401


def test_logs_and_errors_number_a_key_and_never_hold_it(guarded):
    wrong = send(guarded, SCORE, HAND, {"Authorization": "Bearer wrong-secret"})
    send(guarded, SCORE, HAND, {"Authorization": f"Bearer {KEYS[1]}", "X-Request-Id": "last"})
    (line,) = eventually(lambda: [e for e in guarded.events("request") if e["requestId"] == "last"])
    assert line["caller"] == 2
    assert "secret" not in guarded.output() + wrong.body.decode()


def grpc_tls(trusted, holder=None):
    identity = (holder.client_key.read_bytes(), holder.client_cert.read_bytes()) if holder else ()
    return grpc.ssl_channel_credentials(trusted.ca.read_bytes(), *identity)


def test_tls_covers_both_ports(tmp_path):
    files = make_certificates(tmp_path)
    with running_server(*files.flags()) as server:
        for newest in (ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3):
            context = files.client_context()
            context.maximum_version = newest
            assert send(server, SCORE, HAND, tls=context).json()["points"] == HAND_POINTS
        assert stub(server, grpc_tls(files)).ScoreHand(HAND_MESSAGE).points == HAND_POINTS
        assert failure(stub(server).ScoreHand, HAND_MESSAGE).code() == grpc.StatusCode.UNAVAILABLE
        with pytest.raises(Exception, match=r"\\x15\\x03|\x15\x03|closed|reset"):  # a TLS alert
            send(server, "/healthz")


def test_mutual_tls_lets_in_only_the_cas_clients(tmp_path):
    files, others = make_certificates(tmp_path), make_certificates(tmp_path / "other")
    stranger = replace(others, ca=files.ca)
    with running_server(*files.flags(mutual=True)) as server:
        assert send(server, SCORE, HAND, tls=files.client_context(mutual=True)).status == 200
        assert stub(server, grpc_tls(files, files)).ScoreHand(HAND_MESSAGE).points == HAND_POINTS
        assert "X.509 version 1" in server.output()
        for holder in (None, stranger):
            with pytest.raises(OSError):
                send(server, SCORE, HAND, tls=stranger.client_context(mutual=bool(holder)))
            error = failure(stub(server, grpc_tls(files, holder)).ScoreHand, HAND_MESSAGE)
            assert error.code() == grpc.StatusCode.UNAVAILABLE


def test_replicas_on_either_side_of_a_rotation_accept_each_others_verdicts(tmp_path, server):
    new = SigningKey.generate()
    save_signing_key(new, tmp_path / "new.pem")
    (tmp_path / "new.pub").write_bytes(new.public.pem())
    (tmp_path / "old.json").write_bytes(send(server, JWKS).body)
    old_id = send(server, JWKS).json()["keys"][0]["kid"]
    retired = {"RUMMY_REFEREE_RETIRED_KEY": f"{tmp_path / 'old.json'}:{server.key_file}"}
    with (
        running_server("--key-file", server.key_file, "--retired-key", tmp_path / "new.pub") as old,
        running_server(
            "--key-file", tmp_path / "new.pem", "--issuer", "club", env=retired
        ) as later,
    ):
        ids = [key["kid"] for key in send(later, JWKS).json()["keys"]]
        assert ids == [new.public.keyid, old_id]
        for signer, checker, keyid in ((old, later, old_id), (later, old, new.public.keyid)):
            verdict = {"verdict": send(signer, SCORE, HAND).json()["verdict"]}
            checked = send(checker, VERIFY, verdict).json()
            assert (checked["genuine"], checked["keyid"]) == (True, keyid)
        assert checked["payload"]["issuer"] == "club"
        assert not send(server, VERIFY, verdict).json()["genuine"]
