import os
import subprocess
import sys

import pytest

from rummy_referee.cli import rules
from tests.support.logs import ROOT, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
LOG, TURN = "examples/logs/gin.json", "examples/requests/turn.json"


def shell(home, words, first="", **streams):
    env = {**os.environ, "XDG_DATA_HOME": str(home), "PYTHONUNBUFFERED": ""}
    line = f"{first} exec '{sys.executable}' -m rummy_referee {words}"
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, **streams}
    done = subprocess.run(["sh", "-c", line], cwd=ROOT, env=env, text=True, **streams)
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("words", "error"),
    [
        (f"audit {LOG} --json 2>/dev/full", ""),
        ("audit --no-such-flag 2>/dev/full", ""),
        (f"audit {LOG} >&-", "standard output: Bad file descriptor"),
        ("audit <&-", "standard input: Bad file descriptor"),
        ("validate - <&-", "standard input: Bad file descriptor"),
        (f"validate {TURN} >/dev/full", "standard output: No space left on device"),
        ("--version >&-", "standard output: Bad file descriptor"),
        (f"convert {LOG} --out /dev/full", "/dev/full: No space left on device"),
    ],
)
def test_a_stream_that_fails_gives_2_and_one_line(tmp_path, words, error):
    assert shell(tmp_path, words) == (2, error and f"error: {error}\n")


@pytest.mark.parametrize("words", [f"validate {TURN}", "simulate --games 9", "rules --help"])
def test_a_closed_pipe_gives_141_and_no_words(tmp_path, words):
    reader, writer = os.pipe()
    os.close(reader)
    assert shell(tmp_path, words, stdout=writer) == (141, "")
    os.close(writer)


def test_a_write_that_only_partly_fits_is_a_failure(tmp_path):
    first = "ulimit -f 1; export PYTHONUNBUFFERED=1 PYTHONDONTWRITEBYTECODE=1;"
    ended = shell(tmp_path, f"simulate > '{tmp_path}/x'", first)
    assert ended == (2, "error: standard output: File too large\n")


def test_closed_streams_that_are_not_needed_change_nothing(tmp_path):
    assert shell(tmp_path, f"audit {LOG} --out '{tmp_path}/x' <&- >&- 2>&-") == (0, "")
    assert (tmp_path / "x").read_text().count("\n") == 1


def test_a_crash_is_not_taken_for_a_ruling(tmp_path, monkeypatch):
    monkeypatch.setattr(rules, "_describe", lambda ruleset: 1 / 0)
    ran = run(tmp_path, "rules", "gin")
    assert (ran.status, "ZeroDivisionError" in ran.err) == (2, True)
