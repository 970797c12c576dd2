import gzip
import json

import pytest

from tests.support.logs import EXAMPLES, SAMPLES, archive_lines, run

LINES = b"".join(archive_lines(8))


@pytest.mark.parametrize("to", ["json", "jsonl", "notation", "protobuf"])
def test_an_archive_comes_back_from_each_format_as_it_was(tmp_path, to):
    there = run(tmp_path, "convert", "--to", to, stdin=LINES)
    assert run(tmp_path, "convert", "--to", "jsonl", stdin=there.data).data == LINES


@pytest.mark.parametrize("name", ["penang", "false-dead", "rummy-30", "gin"])
def test_each_examples_notation_converts_to_its_json_twin(tmp_path, name):
    ran = run(tmp_path, "convert", EXAMPLES / f"{name}.txt")
    assert ran.data == (EXAMPLES / f"{name}.json").read_bytes()


def test_several_logs_in_json_are_an_array_whatever_they_came_as(tmp_path):
    logs = json.loads(
        run(tmp_path, "convert", SAMPLES / "eaai.txt", SAMPLES / "openspiel.json").out
    )
    assert [len(log["rounds"]) for log in logs] == [2, 1]


def test_the_name_of_the_output_picks_the_format(tmp_path):
    assert run(tmp_path, "convert", "--out", tmp_path / "games.txt.gz", stdin=LINES).status == 0
    assert gzip.decompress((tmp_path / "games.txt.gz").read_bytes()).startswith(b"Game: gin\n")


def test_an_unreadable_log_stops_it_and_leaves_the_old_file(tmp_path):
    out = tmp_path / "games.txt"
    out.write_text("yesterday's")
    bad = LINES.replace(b'"player":2,"dead"', b'"dead"')
    ran = run(tmp_path, "convert", "--out", out, stdin=bad)
    assert ran.err.startswith("error: standard input:7: rounds[0].moves[6].player: required")
    assert (ran.status, out.read_text(), list(tmp_path.iterdir())) == (2, "yesterday's", [out])
