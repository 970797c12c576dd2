import gzip
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rummy_referee.cli.archive.output import drafted
from tests.support.logs import EXAMPLES, ROOT, SAMPLES, archive_lines, run

FROZEN = ROOT / "tests" / "frozen"
GIN, LINES = (EXAMPLES / "gin.json").read_bytes(), archive_lines(3)
RULESET = b'base = "gin"\n'
PRECIOUS = {
    "json": GIN,
    "cut short": GIN[:200],
    "lines after a bad one": b"oops\n" + LINES[0],
    "after results": b'{"ruling":"RULING_LEGAL"}\n' + LINES[0],
    "gzip": gzip.compress(GIN),
    "utf-16": GIN.decode().encode("utf-16"),
    "notation": (EXAMPLES / "gin.txt").read_bytes(),
    "eaai": (SAMPLES / "eaai.txt").read_bytes(),
    "openspiel": (SAMPLES / "openspiel.json").read_bytes(),
    "protobuf": (SAMPLES / "two-games.binpb").read_bytes(),
    "zip": b"PK\x03\x04....",
    "private key": (FROZEN / "signing-key.pem").read_bytes(),
    "key in utf-16": (FROZEN / "signing-key.pem").read_text().encode("utf-16"),
    "jwks": (FROZEN / "jwks.json").read_bytes(),
    "ruleset": RULESET,
}


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in a folder of logs, a key and a ruleset."""
    for folder in ("work/d", "work/rules"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "work")
    for name, data in {"d/a.json": GIN, "d/b.jsonl": LINES[1], "rules/club.toml": RULESET}.items():
        Path(name).write_bytes(data)
    shutil.copy(EXAMPLES / "penang.txt", "p.txt")
    shutil.copy(FROZEN / "signing-key.pem", "k.pem")
    return lambda words, **more: run(tmp_path, *words.split(), **more)


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def refused(cli, words):
    before, ran = files(), cli(words)
    assert (ran.status, ran.out, files()) == (2, "", before)
    assert ran.err.count("\n") == 1
    return ran.err


@pytest.mark.parametrize(
    "writer", ["audit p.txt --out", "audit p.txt --html", "convert p.txt --out"]
)
@pytest.mark.parametrize("kind", PRECIOUS)
def test_no_log_key_or_ruleset_is_written_over_whatever_its_name(cli, writer, kind):
    Path("x").write_bytes(PRECIOUS[kind])
    assert "is not written over" in refused(cli, f"{writer} x")


@pytest.mark.parametrize(
    "words",
    [
        "audit d --out d/a.json",
        "audit d --html d/../d/a.json",
        "convert d --out d/a.json",
        "audit d --json --key-file k.pem --out k.pem",
        "audit d --rulesets rules --out rules/club.toml",
        "audit d --out soft",
        "convert d --out hard",
        "audit d --out d/spoilt.json",
        "convert d --out d/spoilt.json",
        "audit d --server 127.0.0.1:1 --tls-ca d/spoilt.json --out d/spoilt.json",
        "audit d --json --out ../rummy-referee/signing-key.pem",
        "audit d --out new --html new.partial",
        "audit d --out new --html new.resume",
    ],
)
def test_nothing_that_is_read_is_written_over_by_any_path(cli, words):
    Path("soft").symlink_to("d/a.json")
    os.link("d/a.json", "hard")
    Path("d/spoilt.json").write_text("what is left of a log")
    assert "cannot be written" not in refused(cli, words)


@pytest.mark.parametrize("command", ["audit", "convert"])
@pytest.mark.parametrize("name", ["x.partial", "x.resume", ".x.resume"])
@pytest.mark.parametrize("make", [os.symlink, os.link, shutil.copy])
def test_the_files_kept_beside_an_output_are_no_way_in(cli, command, name, make):
    make("d/a.json", name)
    assert name in refused(cli, f"{command} p.txt --out x")


@pytest.mark.parametrize(
    "words", ["audit --out p.txt < p.txt", "convert p.txt >> p.txt", "audit d >> d/a.json"]
)
def test_a_redirection_is_no_way_in(cli, words):
    before = files()
    line = f"'{sys.executable}' -m rummy_referee {words}"
    done = subprocess.run(["sh", "-c", line], capture_output=True)
    assert (done.returncode, files()) == (2, before)
    assert b" read" in done.stderr


def test_results_redirected_into_the_folder_are_not_taken_for_a_log(cli):
    line = f"'{sys.executable}' -m rummy_referee audit d > d/report.txt"
    assert subprocess.run(["sh", "-c", line]).returncode == 0
    assert "2 games: 2 legal" in Path("d/report.txt").read_text()


@pytest.mark.parametrize("folder", ["d/", ""])
@pytest.mark.parametrize(
    "words",
    [
        *(f"audit d --out @o.{end}" for end in ("json", "jsonl.gz", "csv", "csv.gz", "txt")),
        "audit d --html @o.html",
        *(f"convert d --out @o.{end}" for end in ("json", "jsonl.gz", "txt", "pb")),
    ],
)
def test_a_command_writes_over_its_own_earlier_output(cli, words, folder):
    words = words.replace("@", folder)
    out = Path(words.split()[-1])
    assert cli(words).status == 0
    first = out.read_bytes()
    Path("d/a.json").write_bytes(LINES[2].replace(b"Ana", b"Player 0 is dealt ["))
    assert [cli(words).status, cli(words).status] == [0, 0]
    assert out.read_bytes() != first


def test_convert_spares_its_output_once_that_is_edited_or_has_joined_a_folder(cli):
    assert cli("convert p.txt --out d/p.json").status == 0
    refused(cli, "convert d --out d/p.json")
    assert cli("convert d/a.json --out d/p.json").status == 0
    Path("d/p.json").write_bytes(GIN.replace(b"Ana", b"Anna"))
    refused(cli, "convert d/a.json --out d/p.json")


@pytest.mark.parametrize("name", ["o.json", "o.txt.gz"])
def test_convert_may_repeat_what_it_wrote_on_another_machine(cli, tmp_path, name):
    assert cli(f"convert d --out {name}").status == 0
    shutil.rmtree(tmp_path / "rummy-referee")
    refused(cli, f"convert d/a.json --out {name}")
    assert cli(f"convert d --out {name}").status == 0


def test_an_output_that_was_not_checked_cannot_be_opened(tmp_path):
    with pytest.raises(RuntimeError, match="OUTPUTS"), drafted(tmp_path / "x"):
        pass


def test_the_draft_of_a_killed_convert_does_not_block_the_next(cli):
    command = [sys.executable, "-m", "rummy_referee", "convert", "--out", "o.jsonl"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        process.stdin.write(LINES[0] * 1000)  # Far more than a pipe holds, so some is written.
        process.stdin.flush()
        process.kill()
    assert Path("o.jsonl.partial").read_bytes().startswith(LINES[0])
    assert cli("convert d/b.jsonl --out o.jsonl").status == 0
    assert list(Path().glob("*o.jsonl*")) == [Path("o.jsonl")]
