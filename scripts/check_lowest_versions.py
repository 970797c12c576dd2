"""Starts the server on the lowest version of each dependency that pyproject.toml allows.

The source is run as it is, so nothing is compiled. The tests that run are those that call the
server in every way, which is what finds a name that an older library lacks.
"""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / "build" / "lowest"
TESTS = ("test_grpc.py", "test_connect.py", "test_access.py")


def lowest(requirement: str) -> str:
    pinned, count = re.subn(r">=([\w.]+)(,<[\w.]+)?", r"==\1", requirement, count=1)
    if not count:
        sys.exit(f"pyproject.toml: give {requirement} a lowest version, with >=")
    return pinned


def main() -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins, python = [lowest(each) for each in project["dependencies"]], VENV / "bin" / "python"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", VENV], check=True)
    install = ["install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    pip = [sys.executable, "-m", "pip", "--python", str(python), *install]
    subprocess.run([*pip, *pins, "pytest", "pytest-timeout"], check=True)
    print("Testing with", *(pin.partition(";")[0] for pin in pins), flush=True)
    tests = [f"tests/server/{name}" for name in TESTS]
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "service")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.call([python, "-m", "pytest", "--quiet", *tests], cwd=ROOT, env=environment)


if __name__ == "__main__":
    sys.exit(main())
