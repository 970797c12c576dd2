"""Tells a file's format from its content, and cuts it into records, in constant memory."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Final

from ..core.errors import BadInput, OverLimit
from . import eaai, openspiel
from .notation.words import GAME_LINE
from .records import (
    BROKEN,
    EAAI,
    JSON,
    NOTATION,
    OPENSPIEL,
    PROTOBUF,
    TOO_LARGE,
    UNKNOWN,
    Record,
    too_large,
)
from .split_json import split_json
from .streams import BOM, GZIP, Blocks, Window, as_utf8, gunzip, peek, with_line_feeds

_HEAD: Final = 1 << 16
# A length, then `ruleset`, which every protobuf runtime writes first.
_RULESET_FIELD: Final = rb"\n([\x01-\x40])([A-Za-z0-9_.-]{1,64})"
_BARE_MESSAGE: Final = re.compile(_RULESET_FIELD)
_DELIMITED: Final = re.compile(rb"[\x80-\xff]{0,4}[\x01-\x7f]" + _RULESET_FIELD)
# What a transcript picks up when it is captured from a terminal.
_COLOUR: Final = re.compile(rb"\x1b\[[0-9;]{0,20}m")
# JSON Lines whose first line is damaged, or JSON under a comment or a Markdown fence.
_LATE_JSON: Final = re.compile(rb'\n\{"|\A(?:(?:```|//|#).*\n\s*)++[\[{]')
_OTHER_FILES: Final = {
    GZIP: "gzipped twice",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xfd7zXZ": "xz data",
    b"BZh9": "bzip2 data",
    b"\x28\xb5\x2f\xfd": "Zstandard data",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}
_FORMATS: Final = (
    "JSON, JSON Lines, length-delimited protobuf, the notation (which starts as `Game: penang`), "
    "an EAAI transcript or an OpenSpiel action list"
)


def split(blocks: Blocks, most: int, is_archive: bool = False) -> Iterator[Record]:
    """At least one record. A fault that hides the rest of the file is the last of them.

    `most` is the bytes in one log and, unless this is an archive, in all that gzip unpacks to.
    """
    window = Window(iter(()))
    is_empty = True
    try:
        kind, window = _open(blocks, None if is_archive else most)
        for record in _SPLITTERS[kind](window, most):
            is_empty = False
            yield record
    except BadInput as error:
        kind = TOO_LARGE if isinstance(error, OverLimit) else BROKEN
        yield Record(kind, window.line, error.problem.encode())
        return
    if is_empty:
        yield Record(BROKEN, 1, b"there is nothing in it")


def _open(blocks: Blocks, most_unpacked: int | None) -> tuple[str, Window]:
    head, blocks = peek(blocks, _HEAD)
    if head.startswith(GZIP):
        head, blocks = peek(gunzip(blocks, most_unpacked), _HEAD)
    for pattern, kind in ((_DELIMITED, PROTOBUF), (_BARE_MESSAGE, _BARE)):
        found = pattern.match(head)
        # 0x08 is the tag of a round's dealer, and is in no text.
        if found and len(found[2]) >= found[1][0] and b"\x08" in head:
            return kind, Window(blocks)
    _refuse_other_files(head)
    encoding = json.detect_encoding(head)
    if not encoding.startswith("utf-8"):
        blocks = as_utf8(blocks, encoding)
    head, blocks = peek(with_line_feeds(blocks), _HEAD)
    return _text_kind(_COLOUR.sub(b"", head.removeprefix(BOM))), Window(blocks)


def _refuse_other_files(head: bytes) -> None:
    names = [name for magic, name in _OTHER_FILES.items() if head.startswith(magic)]
    if head[257:262] == b"ustar":
        names.append("a tar archive")
    if names:
        raise BadInput("", f"this is {names[0]}; unpack it, or save it as plain text")


def _text_kind(head: bytes) -> str:
    start = head.lstrip()
    if not start or start.startswith(b"{"):
        return JSON
    if eaai.DEAL_LINE.search(head):
        return EAAI
    if openspiel.TEXT_START.match(start):
        return OPENSPIEL
    if start.startswith(b"["):
        return JSON
    if any(GAME_LINE.match(line) for line in head.split(b"\n")):
        return NOTATION
    if _LATE_JSON.search(start):
        return JSON
    return UNKNOWN


def _split_unknown(window: Window, most: int) -> Iterator[Record]:
    window.fetch()
    problem = f"this is not a format that the referee reads: {_FORMATS}"
    if b"Game:" in window.data and b"\n" not in window.data.strip():
        problem = "this is notation with its line ends gone; with curl, use --data-binary, not -d"
    elif b": deals" in window.data:
        problem = "this looks like notation, which needs a first line such as `Game: gin`"
    yield Record(UNKNOWN, 1, problem.encode())


def _split_delimited(window: Window, most: int) -> Iterator[Record]:
    while window.size() or window.fetch():
        length = shift = 0
        while (byte := _exactly(window, 1)[0]) & 0x80 and shift < 35:
            length |= (byte & 0x7F) << shift
            shift += 7
        length |= byte << shift
        if length > most:
            yield too_large(window.line, most, "; the rest was not read")
            return
        yield Record(PROTOBUF, window.line, _exactly(window, length))
        window.line += 1


def _exactly(window: Window, size: int) -> bytes:
    while window.size() < size:
        if not window.fetch():
            raise BadInput("", "the file is cut short within this protobuf message")
    window.start += size
    return window.data[window.start - size : window.start]


def _split_bare(window: Window, most: int) -> Iterator[Record]:
    while window.size() <= most and window.fetch():
        pass
    yield too_large(1, most) if window.size() > most else Record(PROTOBUF, 1, window.data)


# Given a line, says whether it opens a log. It may remember the lines before it.
Opens = Callable[[bytes], bool]


def _split_lines(kind: str, opens: Opens, window: Window, most: int) -> Iterator[Record]:
    """What comes before the first log's opening line belongs to that log."""
    first, size, has_opened = 1, 0, False
    lines: list[bytes] = []
    try:
        while window.size() or window.fetch():
            number, end = window.line, window.line_end(most)
            if end < 0:
                size, line = most + 1, b""
                window.skip_line(most)
            else:
                line = _COLOUR.sub(b"", window.take(end + 1).removeprefix(BOM))
            if opens(line):
                if has_opened:
                    yield _joined(kind, first, lines, size, most)
                    first, size, lines = number, 0, []
                has_opened = True
            size += len(line)
            if size <= most:
                lines.append(line)
    except BadInput:
        window.line = first  # The log in hand may be incomplete, so the fault is its own.
        raise
    yield _joined(kind, first, lines, size, most)


def _joined(kind: str, first: int, lines: list[bytes], size: int, most: int) -> Record:
    return Record(kind, first, b"".join(lines)) if size <= most else too_large(first, most)


def _opens_game(line: bytes) -> bool:
    return GAME_LINE.match(line) is not None


_BARE: Final = "one protobuf message"
_SPLITTERS: Final[dict[str, Callable[[Window, int], Iterator[Record]]]] = {
    UNKNOWN: _split_unknown,
    JSON: split_json,
    PROTOBUF: _split_delimited,
    _BARE: _split_bare,
    NOTATION: lambda window, most: _split_lines(NOTATION, _opens_game, window, most),
    EAAI: lambda window, most: _split_lines(EAAI, eaai.MatchStarts(), window, most),
    OPENSPIEL: lambda window, most: _split_lines(OPENSPIEL, openspiel.ListStarts(), window, most),
}
