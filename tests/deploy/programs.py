"""Finds and runs the programs that check deploy/."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.support.server import Server, environment, eventually

ROOT = Path(__file__).parent.parent.parent
DEPLOY = ROOT / "deploy"
# What stands in for the image's PATH: this installation's `rummy-referee` and `python` come first.
PATH = f"{Path(sys.executable).parent}:{os.environ['PATH']}"


def program(name):
    found = shutil.which(name, path=f"{ROOT / '.tools/bin'}:{os.environ['PATH']}:/usr/sbin")
    if found is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{name} is not installed; run scripts/install_tools.sh")
    return found


def variables(folder, more=None):
    # Never the cluster of whoever runs the tests.
    return environment(folder, {"PATH": PATH, "KUBECONFIG": os.devnull, **(more or {})})


def attempt(*command, **options):
    options.setdefault("env", variables(os.devnull))
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


def run(*command, **options):
    done = attempt(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def free_addresses(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [f"127.0.0.1:{each.getsockname()[1]}" for each in held]


@contextmanager
def background(folder, *command, **options):
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "stdout").open("wb") as out, (folder / "stderr").open("wb") as err:
        process = subprocess.Popen(
            list(map(str, command)), stdout=out, stderr=err, start_new_session=True, **options
        )
    try:
        yield process
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def wait_for(process, folder, look):
    """`eventually`, but it fails at once if the process ends."""

    def while_running():
        assert process.poll() is None, (folder / "stderr").read_text()[-3000:]
        try:
            return look()
        except OSError:
            return None

    return eventually(while_running, 120)


def on_loopback(text):
    """A container's addresses become free ports here."""
    return text.replace("0.0.0.0:8080", "127.0.0.1:0").replace("0.0.0.0:50051", "127.0.0.1:0")


@contextmanager
def serving(folder, command, env, scheme="http", **options):
    """Starts `serve` with a container's command and environment, and nothing added."""
    env = {name: on_loopback(value) for name, value in env.items()}
    with background(folder, *map(on_loopback, command), env=env, **options) as process:
        server = Server("", "", Path(), process, folder)
        (started,) = wait_for(process, folder, lambda: server.events("started"))
        server.http, server.grpc = f"{scheme}://{started['http']}", started["grpc"]
        yield server


def bearer(secrets):
    return {"Authorization": f"Bearer {(secrets / 'api-keys').read_text().split()[0]}"}
