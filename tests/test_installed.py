"""The package as users get it: by `make run`, as a wheel, from a git URL, with no compiler."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import urllib.request
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import environment, eventually

pytestmark = pytest.mark.timeout(900)

ROOT = Path(__file__).parent.parent
LOG = ROOT / "examples/logs/penang.json"
ANY_PORTS = ("--http", "127.0.0.1:0", "--grpc", "127.0.0.1:0", "--workers", "1")
HAS_COMPILER = shutil.which(sysconfig.get_config_var("CC").split()[0]) and os.path.exists(
    Path(sysconfig.get_path("include"), "Python.h")
)
BUILD = "compiled" if HAS_COMPILER or os.environ.get("CI") else "pure"


def clean(folder, **more):
    return {**environment(folder), "PYTHONPATH": "", **more}


def run(command, folder, check=True, **more):
    env = clean(folder, **more)
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert not (check and done.returncode), done.stderr
    return done.stdout


def install(source, folder):
    run([sys.executable, "-m", "venv", "--without-pip", "venv"], folder)
    pip = [sys.executable, "-m", "pip", "--python", "venv/bin/python", "install", "--no-compile"]
    run([*pip, "--constraint", ROOT / "constraints.txt", source], folder)
    return folder / "venv/bin/rummy-referee"


@contextmanager
def serving(command, folder):
    banner = folder / "banner"
    with banner.open("w") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=clean(folder), stdout=output, stderr=output, process_group=0
        )
    try:
        eventually(lambda: "Access" in banner.read_text() or server.poll() is not None, 600)
        assert f"({BUILD} engine) is ready" in banner.read_text()
        yield re.search(r"REST +(\S+)", banner.read_text())[1]
    finally:
        os.killpg(server.pid, signal.SIGINT)
        server.wait(30)


def check_it_serves_and_audits(serve, command, folder):
    with serving(serve, folder) as url:
        for name, path, body in (
            ("answer.json", "/v1/games:audit", LOG.read_bytes()),
            ("keys.json", "/.well-known/jwks.json", None),
            ("page.html", "/", None),
            ("openapi.json", "/openapi.json", None),
        ):
            with urllib.request.urlopen(url + path, body, timeout=60) as response:
                (folder / name).write_bytes(response.read())
    verified = run([command, "verify", "answer.json", "--jwks", "keys.json", "--replay"], folder)
    assert "Genuine" in verified
    audited = run([command, "audit", LOG, "--json", "--html", "report.html"], folder)
    assert json.loads(audited)["ruling"] == "RULING_LEGAL"


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    wheels = list(ROOT.glob("build/wheel/*.whl"))
    if not wheels:
        pytest.skip("no wheel has been built; `make test` builds one")
    return install(wheels[0], tmp_path_factory.mktemp("wheel"))


def test_installed_from_a_git_url_it_serves_and_audits(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git clone")
    # Optimising changes nothing that is checked here, and is most of the time.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MYPYC_OPT_LEVEL", "0")
        command = install(f"git+{ROOT.as_uri()}", tmp_path)
    check_it_serves_and_audits([command, "serve", *ANY_PORTS], command, tmp_path)


def test_installed_from_a_wheel_it_serves_and_audits(from_wheel, tmp_path):
    check_it_serves_and_audits([from_wheel, "serve", *ANY_PORTS], from_wheel, tmp_path)


def test_make_run_serves(tmp_path):
    make = ["make", "-C", ROOT, "run", f"ARGS={' '.join(ANY_PORTS)}"]
    check_it_serves_and_audits(make, ROOT / ".venv-run/bin/rummy-referee", tmp_path)


def test_without_a_compiler_it_installs_as_pure_python(tmp_path):
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "service/rummy_referee", tmp_path / "service/rummy_referee")
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "."]
    run(build, tmp_path, CC="no-such-compiler")
    (wheel,) = tmp_path.glob("*-py3-none-any.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    version = run([sys.executable, "-m", "rummy_referee", "--version"], tmp_path, PYTHONPATH="site")
    assert "(pure engine)" in version


@pytest.mark.parametrize("ruleset", ["penang", "rummy-30", "gin-oklahoma"])
def test_compiled_and_pure_give_identical_answers(from_wheel, ruleset, tmp_path):
    if BUILD != "compiled":
        pytest.skip("there is no C compiler")
    pure = Path(sys.executable).with_name("rummy-referee")
    assert "(pure engine)" in run([pure, "--version"], tmp_path)
    assert "(compiled engine)" in run([from_wheel, "--version"], tmp_path)
    simulate = ["simulate", "-r", ruleset, "--games", "100", "--rounds", "2"]
    simulate += ["--fault", "any", "--fault-every", "2"]
    logs = run([pure, *simulate], tmp_path)
    assert run([from_wheel, *simulate], tmp_path) == logs
    (tmp_path / "logs.jsonl").write_text(logs)
    audit = ["audit", "logs.jsonl", "--json", "--verdict-mode", "none"]
    answers = run([pure, *audit], tmp_path, check=False)
    assert run([from_wheel, *audit], tmp_path, check=False) == answers
    assert answers.count("RULING_ILLEGAL") == answers.count("RULING_LEGAL") == 50
