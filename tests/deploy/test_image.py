"""Runs the Dockerfile's steps in a clean folder. RUMMY_FULL=1 compiles, as the image does."""

import os
import re
import shutil
import signal
import sys
import tempfile
from pathlib import Path

import pytest

from tests.deploy import dockerfile
from tests.deploy.programs import attempt, bearer, run, serving, variables
from tests.support.wire import AUDIT, example, send

IS_FULL = os.environ.get("RUMMY_FULL") == "1"
IS_ROOT = os.geteuid() == 0
HOME = "/opt/referee"


def as_image_user():
    """Anyone but root is not root already, and cannot become someone else."""
    user, group = map(int, dockerfile.setting("USER").split(":"))
    assert 0 not in (user, group)
    return {"user": user, "group": group, "extra_groups": []} if IS_ROOT else {}


def base_python():
    """One that the image's user may run: root's own is often under its home."""
    own = Path(sys.executable).resolve()
    if not IS_ROOT or all(folder.stat().st_mode & 0o001 for folder in own.parents):
        return own
    system = Path("/usr/bin/python3")
    if not system.exists() or attempt(system, "-c", "import ensurepip, tomllib").returncode:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no Python that another user can run is installed; install python3-venv")
    return system


def build(folder):
    """Gives the last stage's filesystem, less the base image."""
    context, scratch, image = folder / "context", folder / "build", folder / "image"
    dockerfile.copy_context(context)
    (scratch / "bin").mkdir(parents=True)
    (scratch / "bin/python").symlink_to(base_python())
    env = variables(scratch, {"PATH": f"{scratch / 'bin'}:/usr/bin:/bin"})
    env.pop("PYTHONPATH", None)
    building, running = dockerfile.stages()
    for word, rest in building:
        if word == "WORKDIR":
            here = scratch / rest.lstrip("/")
            here.mkdir()
        elif word == "COPY":
            *sources, target = rest.split()
            run("cp", "-R", *(context / source for source in sources), target, cwd=here)
        elif word == "ARG":
            name, default = rest.split("=")
            env[name] = "1" if name == "RUMMY_REFEREE_PURE" and not IS_FULL else default
        else:
            assert word == "RUN"
            run("sh", "-c", rest.replace(HOME, f"{image}{HOME}"), cwd=here, env=env, umask=0o022)
    # Only that folder is carried over, to the same place, so it was made there directly.
    carried = [rest for word, rest in running if word in ("COPY", "RUN")]
    assert carried == [f"--from=build {HOME} {HOME}"]
    shutil.rmtree(context)
    shutil.rmtree(here)
    return image


@pytest.fixture
def open_folder():
    """Unlike tmp_path, another user can enter it."""
    with tempfile.TemporaryDirectory(prefix="referee-image-") as name:
        os.chmod(name, 0o755)
        yield Path(name)


@pytest.mark.timeout(900)
def test_the_image_serves_without_root_or_anywhere_to_write(open_folder, secrets, tmp_path):
    image = build(open_folder)
    shutil.copytree(secrets, image / "keys")
    run("chmod", "-R", "a+rX,a-w", image)
    (image.parent / "tmp").mkdir()
    (image.parent / "tmp").chmod(0o1777)
    env = dockerfile.image_environment() | {"HOME": str(image), "TMPDIR": f"{image.parent}/tmp"}
    env["PATH"] = env["PATH"].replace(HOME, f"{image}{HOME}").replace("$PATH", "/usr/bin:/bin")
    user = {"cwd": image, **as_image_user()}
    assert attempt("touch", "written", env=env, **user).returncode != 0

    # With no keys it refuses, before it listens anywhere.
    refused = attempt(*dockerfile.image_command(), env=env, timeout=60, **user)
    assert refused.returncode == 2
    assert "needs a signing key" in refused.stderr

    env["RUMMY_REFEREE_KEY_FILE"] = f"{image}/keys/signing-key.pem"
    env["RUMMY_REFEREE_API_KEYS_FILE"] = f"{image}/keys/api-keys"
    with serving(tmp_path, dockerfile.image_command(), env, **user) as server:
        assert f"({'compiled' if IS_FULL else 'pure'} engine)" in server.output()
        page_files = re.findall(r'="/?([\w/.-]+\.(?:js|css))"', send(server, "/").body.decode())
        assert page_files
        for path in ("readyz", "healthz", "openapi.json", *page_files):
            assert send(server, f"/{path}").status == 200, path
        audit = send(server, AUDIT, example("false-dead"), bearer(secrets))
        assert audit.json()["ruling"] == "RULING_ILLEGAL"
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(30) == 0
