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
from build import ProjectBuilder
from build.env import DefaultIsolatedEnv

from tests.support.server import environment, eventually

pytestmark = pytest.mark.timeout(900)

ROOT = Path(__file__).parent.parent
CLIENT = ROOT / "clients/python"
LOG = ROOT / "examples/logs/penang.json"
ANY_PORTS = ("--http", "127.0.0.1:0", "--grpc", "127.0.0.1:0", "--workers", "1")
FIRST_RUN_FILES = (
    "LICENSE",
    "Makefile",
    "README.md",
    "constraints.txt",
    "pyproject.toml",
    "setup.py",
)
HAS_COMPILER = shutil.which(sysconfig.get_config_var("CC").split()[0]) and os.path.exists(
    Path(sysconfig.get_path("include"), "Python.h")
)
BUILD = "compiled" if HAS_COMPILER or os.environ.get("CI") else "pure"
USE_THE_CLIENT = """
import rummy_referee
from rummy_referee import *
assert Client.in_process().score_hand(ruleset="gin", cards=["2C", "9D"]).points == 11
print(rummy_referee.__file__)
"""


def clean(folder, **more):
    return {**environment(folder), "PYTHONPATH": "", "MAKEFLAGS": "", **more}


def run(command, folder, check=True, **more):
    env = clean(folder, **more)
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert not (check and done.returncode), done.stderr
    return done.stdout


def install(source, folder, **more):
    run([sys.executable, "-m", "venv", "--without-pip", "venv"], folder)
    pip = [sys.executable, "-m", "pip", "--python", "venv/bin/python", "install", "--no-compile"]
    run([*pip, "--constraint", ROOT / "constraints.txt", source], folder, **more)
    return folder / "venv/bin/rummy-referee"


@contextmanager
def serving(command, folder, build):
    banner = folder / "banner"
    with banner.open("w") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=clean(folder), stdout=output, stderr=output, process_group=0
        )
    try:
        eventually(lambda: "Access" in banner.read_text() or server.poll() is not None, 600)
        assert f"({build} engine) is ready" in banner.read_text()
        yield re.search(r"REST +(\S+)", banner.read_text())[1]
    finally:
        os.killpg(server.pid, signal.SIGINT)
        server.wait(30)


def check_it_serves_and_audits(serve, command, folder, build):
    with serving(serve, folder, build) as url:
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
def wheel():
    wheels = list(ROOT.glob("build/Og/*.whl"))
    if not wheels:
        pytest.skip("no wheel has been built; `make test` builds one")
    return wheels[0]


@pytest.fixture(scope="module")
def from_wheel(wheel, tmp_path_factory):
    return install(wheel, tmp_path_factory.mktemp("wheel"))


def test_from_a_git_url_with_no_compiler_it_serves_and_audits(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git clone")
    command = install(f"git+{ROOT.as_uri()}", tmp_path, CC="no-such-compiler")
    check_it_serves_and_audits([command, "serve", *ANY_PORTS], command, tmp_path, "pure")


def test_installed_from_a_wheel_it_serves_and_audits(from_wheel, tmp_path):
    check_it_serves_and_audits([from_wheel, "serve", *ANY_PORTS], from_wheel, tmp_path, BUILD)


def test_the_first_make_run_serves_uncompiled_and_says_how_to_compile(tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT / "service/rummy_referee", clone / "service/rummy_referee")
    for name in FIRST_RUN_FILES:
        shutil.copy(ROOT / name, clone)
    make = ["make", "-C", clone, "run", f"ARGS={' '.join(ANY_PORTS)}"]
    check_it_serves_and_audits(make, clone / ".venv-run/bin/rummy-referee", tmp_path, "pure")
    assert "make compile run" in (tmp_path / "banner").read_text()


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


def test_the_client_from_a_git_url_is_light_and_shares_no_file(wheel, tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git clone")
    install(f"git+{ROOT.as_uri()}#subdirectory=clients/python", tmp_path, CC="no-such-compiler")
    python = tmp_path / "venv/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    (site,) = tmp_path.glob("venv/lib/*/site-packages")
    assert len(list(site.glob("*.dist-info"))) <= 8
    (licence,) = site.glob("rummy_referee_client-*.dist-info/licenses/LICENSE")
    assert licence.read_bytes() == (ROOT / "LICENSE").read_bytes()

    def imported_from():
        return (
            Path(run([python, "-c", USE_THE_CLIENT], tmp_path).strip()).relative_to(site).parts[0]
        )

    assert imported_from() == "rummy-referee-client"
    run([*pip, "install", "--no-deps", "--no-compile", wheel], tmp_path)
    assert imported_from() == "rummy_referee"
    # With no file in common, the order of installing and uninstalling cannot matter.
    full, client = (
        {
            line.split(",")[0]
            for line in next(site.glob(f"{name}-*/RECORD")).read_text().splitlines()
        }
        for name in ("rummy_referee", "rummy_referee_client")
    )
    assert not full & client
    run([*pip, "uninstall", "--yes", "rummy-referee"], tmp_path)
    assert imported_from() == "rummy-referee-client"


@pytest.fixture(scope="module")
def build_client(tmp_path_factory):
    """Calls the client's build backend as pip does, but installs that backend only once."""
    with DefaultIsolatedEnv() as tools:
        tools.install(ProjectBuilder(CLIENT).build_system_requires | {"editables"})

        def build(kind, source=CLIENT):
            builder = ProjectBuilder.from_isolated_env(tools, source)
            return Path(builder.build(kind, tmp_path_factory.mktemp(kind)))

        yield build


def files_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_clients_sdist_builds_the_same_wheel(build_client, tmp_path):
    subprocess.run(["tar", "xf", build_client("sdist")], cwd=tmp_path, check=True)
    (unpacked,) = tmp_path.iterdir()
    files = files_in(build_client("wheel", unpacked))
    assert "rummy-referee-client/rummy_referee/client/blocking.py" in files
    assert files == files_in(build_client("wheel"))


def test_an_editable_client_runs_from_the_source_and_shares_no_file(build_client, tmp_path):
    wheel = build_client("editable")
    assert all("rummy_referee_client" in name.split("/")[0] for name in files_in(wheel))
    shutil.unpack_archive(wheel, tmp_path, "zip")
    # With -S no .pth file is read but the client's. This environment lends only its libraries.
    libraries = sysconfig.get_path("purelib")
    start = f"import site, sys; site.addsitedir('.'); sys.path.append({libraries!r})"
    imported = run([sys.executable, "-S", "-c", start + USE_THE_CLIENT], tmp_path)
    assert Path(imported.strip()).samefile(ROOT / "service/rummy_referee/__init__.py")
