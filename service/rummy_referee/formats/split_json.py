"""Cuts JSON into its objects without parsing them: one a line, one after another, or an array."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Final

from ..core.errors import BadInput, OverLimit
from .records import BROKEN, JSON, TOO_LARGE, Record, nul_run, too_large
from .streams import Window

MOST_NESTING: Final = 16


def _object_pattern() -> re.Pattern[bytes]:
    flat = rb'[^"{}]++|"(?:[^"\\\n]++|\\.)*+"'
    pattern = rb"\{(?:%b)*+\}" % flat
    for _ in range(MOST_NESTING - 1):
        pattern = rb"\{(?:%b|%b)*+\}" % (flat, pattern)
    return re.compile(pattern + rb'|\[[^"{}\[\]]*+\]')


# An object or a list of numbers, found by its brackets alone.
_VALUE: Final = _object_pattern()
# Files that were joined with `cat` have a byte-order mark at each seam.
_SPACE: Final = re.compile(rb"(?:[ \t\n\x1a]++|\xef\xbb\xbf)*+")
_MODE: Final = rb'\s*"verdict_?[mM]ode"\s*:\s*"?\w+"?\s*'
_ARRAY: Final = re.compile(rb'\[(?!\s*[0-9])|(\{)(?:%b,)?\s*"(?:logs|results)"\s*:\s*\[' % _MODE)
_BATCH_END: Final = re.compile(rb"(?:,%b)?\}" % _MODE)
# A line that can only start another value, whatever was left open before it: either no comma leads
# to it, or it has a field that only a whole log or answer has. NULs end a line too.
_FRESH_LINE: Final = re.compile(
    rb'[\n\0](?:(?<=[\w"{}\]]\n)\s*+(?=\{)|(?<=\0)\s*+(?=\{)'
    rb'|(?=(?:\xef\xbb\xbf)?\{[^\n\0]*?"(?:ruleset|actions|ruling|error|payloadType)"\s*:))'
)
_SAME_LINE: Final = re.compile(rb"[ \t]*+[^\n\0{\[\x1a\xef]")
_SCALAR: Final = re.compile(rb'"(?:[^"\\\n]|\\.)*+"|[-+.\w]++')
_OPEN: Final = ord("{")
_LOOKAHEAD: Final = 4096
_LAST_COMMA: Final = "not valid JSON: a comma comes before the array's ]"
_NEVER_CLOSED: Final = "not valid JSON: an array opens here, but is cut short or damaged"
_LINES_AT_ONCE: Final = 256


def split_json(window: Window, most: int) -> Iterator[Record]:
    while _skip_space(window):
        array = _ARRAY.match(window.data, window.start)
        if array is None:
            yield from _whole_lines(window, most) or _alone(window, most)
            continue
        opening = window.line
        window.take(array.end())
        if (yield from _items(window, most)) and array[1]:
            _skip_space(window)
            if closing := _BATCH_END.match(window.data, window.start):
                window.take(closing.end())
            else:
                yield _abandoned(window, most, opening, "expected the } that closes this batch")


def _skip_space(window: Window) -> bool:
    """Whether anything is left."""
    while True:
        space = _SPACE.match(window.data, window.start)
        assert space is not None
        window.take(space.end())
        if window.size() >= _LOOKAHEAD:
            return True
        try:
            if not window.fetch():
                return window.size() > 0
        except BadInput:
            if not window.size():
                raise
            return True  # The window raises it again, once the logs before it are out.


def _whole_lines(window: Window, most: int) -> list[Record]:
    """JSON Lines at speed. No JSON value has `}` and then `{`, so there a line must end one."""
    data, start, records = window.data, window.start, list[Record]()
    while (
        len(records) < _LINES_AT_ONCE
        and 0 < (end := data.find(b"\n", start)) <= start + most
        and data[end - 1 : end + 2] == b"}\n{"
        and data[start] == _OPEN
        and not _ARRAY.match(data, start)
        and data.rfind(b"}{", start, end) < 0
        and data.find(b"\0", start, end) < 0
    ):
        records.append(Record(JSON, window.line + len(records), data[start:end]))
        start = end + 1
    window.start, window.line = start, window.line + len(records)
    return records


def _alone(window: Window, most: int) -> Iterator[Record]:
    line = window.line
    if window.data[window.start] == 0:
        window.start += 1
        yield nul_run(line)
    elif window.data[window.start] not in b"{[":
        yield from _rest_of_line(window, most, b"")
    elif (end := _value_end(window, most)) < 0:
        yield _up_to_fresh_line(window, most)
    elif b"\n" in (value := window.take(end)):
        yield Record(JSON, line, value + _debris(window, most))
    elif _SAME_LINE.match(window.data, end):
        yield from _rest_of_line(window, most, value)
    else:
        yield Record(JSON, line, value)


def _rest_of_line(window: Window, most: int, taken: bytes) -> Iterator[Record]:
    end = window.line_end(most)
    if end < 0:
        yield too_large(window.line, most)
        window.skip_line(most)
    else:
        end = window.data.find(b"\0{", window.start, end) + 1 or end
        yield Record(JSON, window.line, taken + window.take(end))


def _value_end(window: Window, most: int, in_array: bool = False) -> int:
    """Where the value that starts here ends, or -1 if it does not within `most` bytes."""
    while True:
        found = _VALUE.match(window.data, window.start, window.start + most)
        end = len(window.data) if found is None else found.end()
        if not in_array and _FRESH_LINE.search(window.data, window.start, end):
            return -1
        if found is not None:
            return end
        if window.size() > most or not window.double(most):
            return -1


def _debris(window: Window, most: int) -> bytes:
    """What trails a value of many lines that closed too early: part of its fault, not more logs."""
    line = window.line
    with suppress(BadInput):
        _skip_space(window)
    if window.data[window.start : window.start + 1] in (b"", b"{", b"[", b"\0"):
        return b""
    gap = b"\n" * (window.line - line)
    first = window.data[window.start : window.start + _LOOKAHEAD].partition(b"\n")[0]
    _up_to_fresh_line(window, most)
    return gap + first.decode(errors="replace").encode()


def _up_to_fresh_line(window: Window, most: int) -> Record:
    line, skipped = window.line, False
    while (found := _FRESH_LINE.search(window.data, window.start)) is None:
        if window.size() > most:
            skipped = True
            window.take(max(len(window.data) - _LOOKAHEAD, window.start))
        if not window.double(most):
            break
    data = window.take(len(window.data) if found is None else found.end()).rstrip()
    return too_large(line, most) if skipped or len(data) > most else Record(JSON, line, data)


def _items(window: Window, most: int) -> Generator[Record, None, bool]:
    """Whether the array closed. One that began as a bad line of JSON Lines costs only that line."""
    opening = reached = window.line  # `reached` is the line of the last item that was in order.
    is_first = True
    while _skip_space(window):
        if window.data.startswith(b"]", window.start):
            if not is_first:
                return (yield from _fault(window, most, opening, reached, _LAST_COMMA))
            window.start += 1
            return True
        line, is_first = window.line, False
        scalar = _SCALAR.match(window.data, window.start)
        stop = _value_end(window, most, True) if scalar is None else scalar.end()
        if stop < 0:
            problem = f"the brackets or quotes of this item do not pair within {most:,} bytes"
            problem += f" and {MOST_NESTING} levels"
            is_large = window.size() > most
            return (yield from _fault(window, most, opening, reached, problem, is_large))
        item = Record(JSON, line, window.take(stop))
        with suppress(BadInput):  # The window raises it again, once this item is out.
            _skip_space(window)
        mark = window.data[window.start : window.start + 1]
        if mark not in (b",", b"]") and reached == opening < line:
            yield Record(BROKEN, opening, _NEVER_CLOSED.encode())
            yield item
            return False
        yield item
        if not mark:
            break
        if mark not in b",]":
            return (yield from _fault(window, most, opening, line, "expected , or ] in the array"))
        window.start, reached = window.start + 1, line
        if mark == b"]":
            return True
    _skip_space(window)
    raise BadInput("", "the array is cut short here: it has no closing ]")


def _fault(
    window: Window, most: int, opening: int, reached: int, problem: str, is_large: bool = False
) -> Generator[Record, None, bool]:
    if reached > opening:  # Within an array of many lines, no line shows where an item starts.
        raise (OverLimit if is_large else BadInput)("", f"{problem}; the rest was not read")
    if window.line > opening:
        yield Record(BROKEN, opening, _NEVER_CLOSED.encode())
    else:
        record = _abandoned(window, most, opening, problem)
        yield record._replace(kind=TOO_LARGE) if is_large else record
    return False


def _abandoned(window: Window, most: int, opening: int, problem: str) -> Record:
    """Goes on to where the next log starts, unless it starts here."""
    if window.line == opening or not window.data.startswith(b"{", window.start):
        opening = window.line
        if window.size():
            _up_to_fresh_line(window, most)
    return Record(BROKEN, opening, problem.encode())
