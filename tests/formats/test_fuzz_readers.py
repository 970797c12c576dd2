"""Damages good files at random. FUZZ_RUNS=100000 makes it a long run."""

import gzip
import os
import random
import re

import pytest

from rummy_referee.core.errors import BadInput
from rummy_referee.formats.notation.write import write_notation
from rummy_referee.formats.read import read_record
from rummy_referee.formats.records import path_of
from rummy_referee.formats.split import split
from tests.support.logs import EXAMPLES, SAMPLES, archive_lines, audit, read

RUNS = int(os.environ.get("FUZZ_RUNS", "400"))
FILES = {path.name: path.read_bytes() for path in [*SAMPLES.iterdir(), *EXAMPLES.glob("[gr]*")]}
del FILES["report.csv"]
FILES["lines"] = b"".join(archive_lines(3))
FILES["array"] = b"[%b]" % b",".join(archive_lines(3))
FILES["gzip"] = gzip.compress(FILES["gin.txt"])
FILES["utf-16"] = FILES["gin.txt"].decode().encode("utf-16")
FILES["numbers"] = b" ".join(re.findall(rb"\b\d+\b", FILES["openspiel.json"])[1:-4])
ODD = [bytes([each]) for each in b'{}[]",:\\\n\r\0\xff#=|-.']
ODD += [b"99999999999", b"-1", b"1e999", b"null", b"JK", b"\\ud800", "“²٣İ".encode(), b"[]", b""]


def damaged(data, dice):
    parts = re.findall(rb"[^\n]*\n?" if dice.random() < 0.3 else rb"(?s)\w+|.", data)
    for _ in range(dice.randint(1, 3)):
        at, other = dice.randrange(len(parts)), dice.choice(parts)
        choices = ([], [other], [parts[at], other], [dice.choice(ODD)], [dice.randbytes(1)])
        parts[at : at + 1] = dice.choice(choices) or [b""]
    data = b"".join(parts)
    return data[: dice.randrange(len(data) + 1)] if dice.random() < 0.1 else data


@pytest.mark.parametrize("name", sorted(FILES))
def test_a_damaged_file_gives_logs_and_clear_refusals_and_nothing_else(name):
    dice, refusals, logs = random.Random(name), 0, 0
    for _ in range(RUNS):
        data = damaged(FILES[name], dice)
        records = list(split(iter([data] if data else []), 1 << 22))
        assert records
        for record in records:
            try:
                found = read_record(record)
                logs += 1
                answer = audit(found.log)
            except BadInput as error:
                assert error.problem
                refusals += 1
                continue
            assert all(found.line_of(path_of(each)) >= record.line for each in answer.violations)
            # Whatever can be audited means the same in the notation.
            if dice.random() < 0.2:
                assert audit(read(write_notation(found.log))) == answer
    assert refusals and logs
