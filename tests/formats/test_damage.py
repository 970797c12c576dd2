"""Damage costs only the log that it is in."""

import html
import re

import pytest

from rummy_referee.api.referee import Referee
from rummy_referee.formats.html_report import html_report
from rummy_referee.formats.notation.write import write_notation
from rummy_referee.formats.write import as_delimited, as_json
from rummy_referee.text_files import decode_text
from tests.formats.test_split import LINES, LOGS, outcomes
from tests.support.logs import SAMPLES, audit, example, read

BAD_LINES = [
    *b'[ ] { } , : " [[ [{ [, [1, [1 {[ 42 null \\ \xff \0 {\0\0\0 x\0'.split(),
    b'{"logs":[',
    b'{"logs":[]',
    b'{"results":[],"more":1}',
    b'[{"ruleset":"gin","rounds":[',
    b'{"ruleset":',
    b"Game: gin",
    b"Player 0 is dealt [",
    b"[Meta]",
    b"x" * 300_000,
    b"\0" * 300_001,
]


def good_and_bad(data, **how):
    found = outcomes(data, **how)
    bad = [each[0] for each in found if isinstance(each, tuple)]
    return [each for each in found if not isinstance(each, tuple)], bad


@pytest.mark.parametrize("line", BAD_LINES, ids=lambda line: repr(line[:12]))
def test_one_bad_line_anywhere_costs_no_good_log(line):
    for place in range(4):
        good, bad = good_and_bad(b"".join([*LINES[:place], line + b"\n", *LINES[place:]]))
        assert (good, len(bad)) == (LOGS, 1), place
        assert place == 3 or bad == [place + 1]


def test_a_stray_bracket_keeps_its_place_among_the_answers():
    first, (line, _), *rest = outcomes(LINES[0] + b"[\n" + LINES[1] + LINES[2])
    assert (line, [first, *rest]) == (2, LOGS)


@pytest.mark.parametrize("cut", [b",", b"", b',{"rul'])
def test_a_line_that_is_an_array_cut_short_keeps_its_whole_logs_and_those_after(cut):
    data = b"[" + LINES[0].strip() + cut + b"\n" + LINES[1] + LINES[2]
    assert good_and_bad(data) == (LOGS, [1])


WRITTEN = {
    "lines": LINES,
    "pretty": [as_json(log) + b"\n" for log in LOGS],
    "notation": [b"# A note\n" + write_notation(log).encode() for log in LOGS],
    "protobuf": list(map(as_delimited, LOGS)),
    "openspiel": [b"0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n"] * 3,
    "eaai": [(SAMPLES / "eaai.txt").read_bytes() + b"Player 0 wins.\n"] * 3,
}


@pytest.mark.parametrize("nuls", [9, 4096, 60_001])
@pytest.mark.parametrize("layout", WRITTEN)
def test_nuls_between_logs_cost_none_and_are_reported_once(layout, nuls):
    parts = WRITTEN[layout]
    logs, bad = good_and_bad(b"".join(parts))
    assert (len(logs), bad) == (3, [])
    for place in range(4):
        good, bad = good_and_bad(b"".join([*parts[:place], b"\0" * nuls, *parts[place:]]))
        assert (good, len(bad)) == (logs, 1), place


@pytest.mark.parametrize("layout", ["lines", "pretty", "notation"])
def test_a_log_cut_short_by_nuls_fails_alone(layout):
    first, second, third = WRITTEN[layout]
    for end in range(20, len(second) - 3, 37):
        if second[end - 1 : end] != b"\n":
            good, bad = good_and_bad(
                first + second[:end] + b"\0" * 500 + third.removeprefix(b"# A note\n"), block=301
            )
            assert (good, len(bad)) == ([LOGS[0], LOGS[2]], 1), end


@pytest.mark.parametrize("name", ["\ufeffAna", "\ufeff", "Ana\ufeff", "\ufeffGame", "\u200fAna"])
def test_a_name_with_an_invisible_mark_survives_the_notation(name):
    log = example("gin")
    log.players[0] = log.reference = log.tags[name] = name
    assert read(write_notation(log)) == log


def test_the_reports_text_holds_no_character_that_controls_or_reorders():
    log = example("false-dead")
    log.players[0] = log.reference = "a\x1b\x00\x9b\u202e\u2067\u200f\u061cb"
    page = html_report([("x\udcff\u202e", log, audit(log))], Referee())
    text = html.unescape(re.search("<h2>.*</ul>", page)[0])
    assert text.isprintable()
    assert text.count(r"a\x1b\x00\x9b\u202e\u2067\u200f\u061cb") == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32-be"])
def test_a_small_text_file_is_decoded_however_it_was_saved(encoding):
    assert decode_text('title = "Zoë 陈"'.encode(encoding)) == 'title = "Zoë 陈"'


def test_a_byte_that_is_not_text_is_named_and_not_replaced():
    with pytest.raises(ValueError, match="byte 5 is not UTF-8;"):
        decode_text(b"\xef\xbb\xbfZo\xeb")
