"""Sample logs, and the commands that read them, run in this process."""

import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import pytest

from rummy_referee import v1
from rummy_referee.api.limits import Limits
from rummy_referee.api.referee import Referee
from rummy_referee.cli.main import main
from rummy_referee.formats import read_one_log
from rummy_referee.formats.write import as_json_line

_REFEREE = Referee()
ROOT = Path(__file__).parent.parent.parent
EXAMPLES = ROOT / "examples" / "logs"
SAMPLES = ROOT / "tests" / "formats" / "samples"
OUTSIDE = ROOT.parent / "shared" / "outside"
needs_outside = pytest.mark.skipif(not OUTSIDE.is_dir(), reason="../shared/outside is not here")


def read(data):
    return read_one_log(data.encode() if isinstance(data, str) else data, Limits())


def example(name):
    return read((EXAMPLES / f"{name}.json").read_bytes())


def quit_while_ahead():
    """Ana wins the only round, 31 to 0, and then leaves: she leads, and Ben wins."""
    return (EXAMPLES / "gin.txt").read_bytes() + b"Ana: leaves\n"


def audit(log):
    return _REFEREE.rule("AuditGame", v1.AuditGameRequest(log=log))


def codes(log):
    return [violation.code for violation in audit(log).violations]


def archive_lines(games):
    """Numbered by their references. Every seventh is a false Dead, and the rest are legal."""
    legal, illegal = as_json_line(example("gin")), as_json_line(example("false-dead"))
    return [
        (illegal if game % 7 == 6 else legal).replace(b'"club-night-', b'"%d/' % game)
        for game in range(games)
    ]


@dataclass
class Ran:
    status: int
    data: bytes
    err: str

    @property
    def out(self):
        return self.data.decode()


def run(home, *arguments, stdin=b"", encoding="utf-8"):
    """`home` is the folder that holds the local key."""
    out, err = io.TextIOWrapper(io.BytesIO(), encoding), io.StringIO()
    env = {name: text for name, text in os.environ.items() if "RUMMY_REFEREE" not in name}
    with (
        mock.patch.dict(os.environ, {**env, "XDG_DATA_HOME": str(home)}, clear=True),
        mock.patch.object(sys, "argv", ["rummy-referee", *map(str, arguments)]),
        mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin))),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    out.flush()
    return Ran(ended.value.code or 0, out.buffer.getvalue(), err.getvalue())


def with_third_picture(table):
    """The example log of pictures, in which Ana leaves this table in her second turn."""
    lines = (EXAMPLES / "pictures.txt").read_text().splitlines(keepends=True)
    lines[11] = f"Ana: draws 5S#30, arranges the table into {table}, discarding 4D#11\n"
    return "".join(lines)
