import json
import os
import signal
import socket
import stat
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from queue import Queue

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from typer.main import get_command

from rummy_referee import v1
from rummy_referee.cli.main import build_app
from rummy_referee.server.processes.cores import usable_cores
from rummy_referee.server.processes.ports import with_ports
from rummy_referee.server.settings import Settings, read_address
from tests.support.server import DEFAULTS, SERVE, environment, eventually, is_alive, running_server
from tests.support.tls import make_certificates
from tests.support.wire import (
    HAND,
    HAND_MESSAGE,
    HAND_POINTS,
    JWKS,
    SCORE,
    channel,
    metric,
    reply_on,
    send,
    start_upload,
    stub,
)

DOCS = Path(__file__).parent.parent.parent / "docs/reference"
OPTIONS = get_command(build_app(["serve"])).commands["serve"].params


def refusal(folder, *flags, env=None):
    """What `serve` says as it refuses to start."""
    command = [*SERVE, *DEFAULTS, *map(str, flags)]
    ended = subprocess.run(
        command,
        env=environment(folder, env),
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert ended.returncode == 2, ended.stderr
    assert "Traceback" not in ended.stderr
    return ended.stderr


def answers(server):
    try:
        over_grpc = stub(server).ScoreHand(HAND_MESSAGE, timeout=60).points
        return send(server, SCORE, HAND).json()["points"] == over_grpc == HAND_POINTS
    except (OSError, grpc.RpcError):
        return False


def test_the_default_key_is_private_named_and_kept(server):
    assert stat.S_IMODE(server.key_file.stat().st_mode) == 0o600
    assert server.key_file.is_relative_to(server.folder)
    with running_server(env={"XDG_DATA_HOME": str(server.folder)}) as again:
        assert send(again, JWKS).body == send(server, JWKS).body


def test_beyond_loopback_it_names_all_that_is_missing_at_once(tmp_path):
    said = refusal(tmp_path, "--grpc", "0.0.0.0:0")
    assert all(each in said for each in ("keygen", "--key-file", "--api-keys-file", "--allow-open"))
    said = refusal(tmp_path, "--http", "[::]:0", "--allow-open")
    assert ("--key-file" in said, "--api-keys-file" in said) == (True, False)
    said = refusal(tmp_path, "--http", "0.0.0.0:0", "--key-file", "key.pem")
    assert ("--key-file" in said, "--api-keys-file" in said) == (False, True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["--http", "http://localhost:80"], "--http: 'http://localhost:80' is not HOST:PORT"),
        (["--grpc", "127.0.0.1:70000"], "--grpc: "),
        (["--http", "9", "--grpc", "9"], "--grpc: needs a port of its own"),
        (["--workers", "0"], "--workers"),
        (["--rate-limit", "nan"], "--rate-limit"),
        (["--issuer", " "], "--issuer: "),
        (["--key-file", "missing.pem"], "--key-file: missing.pem: No such file"),
        (["--retired-key", "spaced"], "--retired-key: spaced: neither"),
        (["--rulesets", "missing"], "--rulesets: missing"),
        (["--api-keys-file", "a-secret"], "--api-keys-file: cannot read"),
        (["--api-keys-file", "empty"], "holds no keys"),
        (["--api-keys-file", "spaced"], "spaced, line 2"),
        (["--match-key-file", "spaced"], "--match-key-file: spaced must hold one line"),
        (["--cors-origin", "club.example"], "--cors-origin: "),
        (["--tls-client-ca", "ca.pem"], "--tls-cert and --tls-key: required"),
        (["--tls-cert", "empty", "--tls-key", "server-key.pem"], "--tls-cert: empty holds no"),
        (["--tls-cert", "server.pem", "--tls-key", "client-key.pem"], "--tls-key: client-key.pem"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_setting_is_named_at_the_start(tmp_path, flags, says):
    make_certificates(tmp_path)
    (tmp_path / "empty").write_text("# none yet\n")
    (tmp_path / "spaced").write_text("good\nana a-secret\n")
    said = refusal(tmp_path, *flags)
    assert says in said
    assert "a-secret" not in said


def test_each_setting_has_its_variable_and_its_help(tmp_path):
    for option in OPTIONS:
        (flag,) = option.opts
        assert option.envvar == "RUMMY_REFEREE_" + flag[2:].upper().replace("-", "_")
        assert option.help and not option.hidden
    assert "MAX_MOVES" in refusal(tmp_path, env={"RUMMY_REFEREE_MAX_MOVES": "many"})


@pytest.mark.parametrize(
    ("text", "address"),
    [("8080", "127.0.0.1:8080"), ("localhost:1", "127.0.0.1:1"), ("[::1]:2", "[::1]:2")],
)
def test_loopback_may_be_written_in_any_usual_way(text, address):
    found = read_address("--http", text)
    assert (str(found), found.is_loopback()) == (address, True)


def test_a_port_that_another_referee_holds_is_not_shared(tmp_path, server):
    for flag, address in (("--http", server.http.removeprefix("http://")), ("--grpc", server.grpc)):
        assert f"{flag}: {address} is already in use" in refusal(tmp_path, flag, address)


def test_a_containers_quota_bounds_the_workers(tmp_path):
    cores = len(os.sched_getaffinity(0))
    for quota, wanted in (("max 100000", cores), ("50000 100000", 1), ("99900000 100000", cores)):
        (tmp_path / "cpu.max").write_text(quota + "\n")
        assert usable_cores(tmp_path) == wanted


def test_killed_workers_are_replaced_and_their_counts_kept():
    with running_server() as server:
        assert answers(server)
        for pid in server.workers():
            os.kill(pid, signal.SIGKILL)
        eventually(lambda: len(server.events("worker_died")) == 2)
        eventually(lambda: answers(server))
        assert metric(server, "worker_restarts_total") == 2
        assert metric(server, "requests_total", transport="rest") == 2
        assert send(server, "/readyz").status == 200


@pytest.mark.parametrize(("number", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 0)])
def test_no_worker_outlives_the_supervisor_and_the_ports_come_free(number, status):
    with running_server("--workers", "2", "--shutdown-grace", "3600") as server:
        assert answers(server)
        assert [is_alive(pid) for pid in server.workers()] == [True] * 4
        server.process.send_signal(number)
        assert server.process.wait(60) == status
        eventually(lambda: not any(map(is_alive, server.workers())))
        http = server.http.removeprefix("http://")
        with running_server("--http", http, "--grpc", server.grpc) as again:
            assert answers(again)


def test_on_sigterm_it_turns_unready_but_keeps_serving():
    with running_server("--shutdown-grace", "3600") as server:
        watch = health_pb2_grpc.HealthStub(channel(server)).Watch(health_pb2.HealthCheckRequest())
        assert next(watch).status == health_pb2.HealthCheckResponse.SERVING
        server.process.terminate()
        assert next(watch).status == health_pb2.HealthCheckResponse.NOT_SERVING
        assert send(server, "/readyz").error()["code"] == 503
        assert send(server, "/healthz").status == 200
        assert answers(server)
        assert send(server, SCORE, HAND).headers["Connection"] == "close"


def test_calls_under_way_finish_before_it_exits_and_silent_callers_are_not_awaited():
    body, requests = json.dumps(HAND).encode(), Queue()
    with running_server("--shutdown-grace", "0", "--drain-timeout", "3600") as server:
        address = ("127.0.0.1", int(server.http.rpartition(":")[2]))
        silent, upload = socket.create_connection(address), start_upload(server, SCORE, len(body))
        watch = health_pb2_grpc.HealthStub(channel(server)).Watch(health_pb2.HealthCheckRequest())
        results = stub(server).AuditGames(iter(requests.get, None), timeout=60)
        requests.put(v1.AuditGamesRequest())
        assert (next(results).index, next(watch).status, answers(server)) == (0, 1, True)

        server.process.terminate()
        eventually(lambda: not answers(server))
        upload.sendall(body)
        requests.put(v1.AuditGamesRequest())
        requests.put(None)
        assert reply_on(upload).json()["points"] == HAND_POINTS
        assert [result.index for result in results] == [1]
        assert server.process.wait(60) == 0
        assert not any(map(is_alive, server.workers()))
        assert server.events("worker_died") == server.events("fault") == []
        silent.close()


def test_a_call_that_never_ends_is_cut_off_at_the_drain_timeout():
    with (
        running_server("--shutdown-grace", "0", "--drain-timeout", "0.2") as server,
        start_upload(server, SCORE, 100) as upload,
    ):
        assert answers(server)
        server.process.terminate()
        assert (server.process.wait(60), upload.recv(1)) == (0, b"")


def test_the_table_of_limits_gives_the_real_defaults():
    rows = [line.split(" | ") for line in (DOCS / "limits.md").read_text().splitlines()]
    stated = {row[2].strip("`"): row[1] for row in rows if len(row) == 4 and "--" in row[2]}
    defaults = {option.opts[0]: option.default for option in OPTIONS}
    assert (stated.pop("--max-body-bytes"), defaults["--max-body-bytes"]) == ("4 MiB", 4 << 20)
    assert (stated.pop("--rate-limit"), defaults["--rate-limit"]) == ("none", 0)
    assert len(stated) == 9
    for flag, text in stated.items():
        assert text.removesuffix(" s") == f"{defaults[flag]:,}"


@pytest.mark.parametrize(("system", "is_held"), [("linux", True), ("darwin", False)])
def test_a_socket_that_never_listens_holds_the_port_only_on_linux(monkeypatch, system, is_held):
    monkeypatch.setattr(sys, "platform", system)
    anywhere = read_address("--http", "0")
    with (
        with_ports(Settings(anywhere, anywhere)) as settings,
        socket.socket() as other,
        pytest.raises(OSError) if is_held else nullcontext(),
    ):
        other.bind((settings.http.host, settings.http.port))
