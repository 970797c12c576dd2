"""Cuts JSON into its objects without parsing them: one a line, one after another, or an array."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from ..engine.errors import BadInput, OverLimit
from .records import JSON, Record, too_large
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
_ARRAY: Final = re.compile(rb'\[(?!\s*[0-9])|(\{)\s*"(?:logs|results)"\s*:\s*\[')
_BATCH_END: Final = re.compile(rb'(?:,\s*"verdict_?[mM]ode"\s*:\s*"?\w+"?\s*)?\}')
# A line that can only start another log or answer, whatever was left open before it.
_FRESH_LINE: Final = re.compile(rb'\n(?=\{[^\n]*?"(?:ruleset|actions|ruling|error)"\s*:)')
_NEXT_OBJECT: Final = re.compile(rb"\n(?=\{)")
_SCALAR: Final = re.compile(rb'"(?:[^"\\\n]|\\.)*+"|[-+.\w]++')
_LOOKAHEAD: Final = 4096


def split_json(window: Window, most: int) -> Iterator[Record]:
    while _skip_space(window):
        array = _ARRAY.match(window.data, window.start)
        if array is None:
            yield from _alone(window, most)
            continue
        window.take(array.end())
        yield from _items(window, most)
        if array[1]:
            _skip_space(window)
            closing = _BATCH_END.match(window.data, window.start)
            if closing is None:
                raise BadInput("", "expected the } that closes this batch")
            window.take(closing.end())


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


def _alone(window: Window, most: int) -> Iterator[Record]:
    line, end = window.line, window.line_end(most)
    text = window.data[window.start : end] if end >= 0 else b""
    if text.endswith(b"}") and text.count(b"{") == text.count(b"}") and b"}{" not in text:
        window.start = end
        yield Record(JSON, line, text)
        return
    length = len(text)
    is_value = window.data[window.start] in b"{["
    value_end = _value_end(window, most) if is_value else -1
    if value_end >= 0:
        spans_lines = value_end - window.start > length > 0
        if spans_lines:
            yield Record(JSON, line, window.take(value_end) + _debris(window, most))
        elif window.data[value_end : window.start + length].lstrip()[:1] in (b"", b"{"):
            yield Record(JSON, line, window.take(value_end))
        else:
            yield Record(JSON, line, window.take(window.start + length))
    elif not length:
        yield too_large(line, most)
        window.skip_line(most)
    elif is_value:
        yield _up_to_next_object(window, most)
    else:
        yield Record(JSON, line, window.take(window.start + length))


def _value_end(window: Window, most: int, in_array: bool = False) -> int:
    """Where the value that starts here ends, or -1 if it does not within `most` bytes."""
    while True:
        found = _VALUE.match(window.data, window.start, window.start + most)
        end = len(window.data) if found is None else found.end()
        if not in_array and _FRESH_LINE.search(window.data, window.start, end):
            return -1
        if found is not None:
            return end
        if window.size() > most or not window.fetch():
            return -1


def _debris(window: Window, most: int) -> bytes:
    """What trails a value of many lines that closed too early: part of its fault, not more logs."""
    line = window.line
    with suppress(BadInput):
        _skip_space(window)
    if window.data[window.start : window.start + 1] in (b"", b"{", b"["):
        return b""
    gap = b"\n" * (window.line - line)
    return gap + _up_to_next_object(window, most).data[:_LOOKAHEAD]


def _up_to_next_object(window: Window, most: int) -> Record:
    line, skipped = window.line, False
    while (found := _NEXT_OBJECT.search(window.data, window.start)) is None:
        if window.size() > most:
            skipped = True
            window.take(len(window.data) - 1)
        if not window.fetch():
            break
    data = window.take(len(window.data) if found is None else found.end())
    return too_large(line, most) if skipped or len(data) > most else Record(JSON, line, data)


def _items(window: Window, most: int) -> Iterator[Record]:
    is_first = True
    while _skip_space(window):
        mark = window.data[window.start : window.start + 1]
        if mark == b"]":
            window.start += 1
            return
        if not is_first:
            if mark != b",":
                raise BadInput("", "expected , or ] in the array; the rest was not read")
            window.start += 1
            if not _skip_space(window):
                break
        is_first = False
        line = window.line
        end = _SCALAR.match(window.data, window.start)
        stop = _value_end(window, most, True) if end is None else end.end()
        if stop >= 0:
            yield Record(JSON, line, window.take(stop))
        elif window.data.startswith(b"]", window.start):
            raise BadInput("", "not valid JSON: a comma comes before the array's ]")
        else:
            problem = f"the brackets or quotes of this item do not pair within {most:,} bytes"
            refusal = OverLimit if window.size() > most else BadInput
            raise refusal("", f"{problem} and {MOST_NESTING} levels; the rest was not read")
    raise BadInput("", "the array is cut short here: it has no closing ]")
