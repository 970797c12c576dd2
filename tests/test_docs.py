"""Runs the examples in the README and the manual. docs/developing.md says how they are written."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rummy_referee import v1
from rummy_referee.games.catalogue import all_codes
from scripts.generate_docs import filled_in
from tests.support.server import environment

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# A command goes on to the next line after a backslash, or within single quotes.
COMMAND = re.compile(r"""^\$ ((?:\\\n|"[^"\n]*"|'[^']*'|.)*)\n((?:(?!\$ ).*\n)*)""", re.MULTILINE)
SCRIPT = re.compile(r"`python ([^`]+)`")
INSTALLED = shutil.ignore_patterns("node_modules", "build")
MARK = "\n--- exit status "
STATUS = re.compile(r" # exits with (\d+)$")
# `...` never stands for part of a word, or "...legal" would match "Illegal".
ANYTHING = r"(?!(?<=\w)\w).*(?!(?<=\w)\w)"


def matches(expected, printed):
    parts = [re.escape(" ".join(part.split())) for part in expected.split("...")]
    return re.fullmatch(ANYTHING.join(parts), " ".join(printed.split()))


def expected_status(command, expected):
    said = STATUS.search(command)
    return said[1] if said else "2" if re.search(r"^error: ", expected, re.MULTILINE) else "0"


def run_console(block):
    assert block.startswith("$ "), f"this would not be run:\n{block}"
    commands = COMMAND.findall(block)
    script = "".join(f'{command}\necho "{MARK}$?"\n' for command, _ in commands)
    done = subprocess.run(
        ["bash", "-c", script],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    parts = re.split(rf"{MARK}(\d+)\n", done.stdout)
    for (command, expected), printed, status in zip(
        commands, parts[:-1:2], parts[1::2], strict=True
    ):
        assert matches(expected, printed), f"$ {command}\n{printed}"
        assert expected.strip() != "...", f"$ {command}\nShow some of its output:\n{printed}"
        assert status == expected_status(command, expected), (
            f"$ {command}\n{printed}\nIf that is meant, add `  # exits with {status}` to it"
        )


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text())], ids=lambda page: page.name
)
def test_the_examples_do_what_the_page_says(page, server, tmp_path, monkeypatch):
    for folder in ("examples", "proto", "deploy", "tests/cases"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=INSTALLED)
    monkeypatch.chdir(tmp_path)
    for name, value in environment(server.folder).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    text = re.sub(r"(127\.0\.0\.1|localhost):8080", server.http[len("http://") :], page.read_text())
    text = re.sub(r"(127\.0\.0\.1|localhost):50051", server.grpc, text)
    names = {"__name__": "__main__"}
    for language, block in BLOCK.findall(text):
        if language == "python":
            exec(compile(block, page.name, "exec"), names)
        else:
            run_console(block)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("$ echo legal\nlegal\n", "$ echo legal\nillegal\n"),
        ("$ echo 1: legal\n...legal\n", "$ echo 1: illegal\n...legal\n"),
        ("$ echo 25 games\n25...\n", "$ echo 250 games\n25...\n"),
        ("$ echo Genuine.\n...Genuine...\n", "$ echo Genuine.\n...enuine...\n"),
        ("$ echo a b\na ...\n", "$ echo a b\n...\n"),
        ("$ false  # exits with 1\n", "$ false\n"),
        ("$ true\n", "$ true  # exits with 1\n"),
        ("$ echo error: x; (exit 2)\nerror: x\n", "$ echo error: x\nerror: x\n"),
        ("$ true\n", "true\n"),
    ],
)
def test_an_example_fails_unless_its_output_and_status_are_as_shown(good, bad):
    run_console(good)
    with pytest.raises(AssertionError):
        run_console(bad)


@pytest.mark.parametrize(
    "command", sorted({found for page in PAGES for found in SCRIPT.findall(page.read_text())})
)
def test_a_long_measurement_starts_as_the_page_writes_it(command):
    done = subprocess.run(
        [sys.executable, *shlex.split(command), "--help"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.stdout.startswith("usage: "), done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_tables_are_what_the_code_gives(page):
    assert filled_in(page.read_text()) == page.read_text(), "run `make generate`"


def test_every_code_and_house_rule_is_in_a_table():
    rows = set(re.findall(r"^\| `(\w+)` \|", "".join(page.read_text() for page in PAGES), re.M))
    assert set(all_codes()) <= rows
    assert {field.json_name for field in v1.HouseRules.DESCRIPTOR.fields} <= rows
