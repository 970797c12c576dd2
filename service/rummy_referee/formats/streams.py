"""A file as blocks of bytes: unpacked, in UTF-8, and with one kind of line end."""

from __future__ import annotations

import codecs
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import BinaryIO, Final

from ..core.errors import BadInput, OverLimit

BLOCK: Final = 1 << 18
BOM: Final = codecs.BOM_UTF8
GZIP: Final = b"\x1f\x8b"
# One small log repeated for ever packs about 250 times, and a run of one byte 1,000 times.
MOST_PACKING: Final = 300
_PACKING_GRACE: Final = 8 << 20
# How many times the limit for one log is passed over in search of the next.
_MOST_SKIPPED: Final = 16
_NULS: Final = re.compile(rb"\0\0++")

Blocks = Iterator[bytes]


def read_blocks(file: BinaryIO) -> Blocks:
    while block := file.read(BLOCK):
        yield block


def peek(blocks: Blocks, size: int) -> tuple[bytes, Blocks]:
    """The first `size` bytes or more, and the blocks as they were.

    An error among them is raised in its turn, so that what came before it is not lost.
    """
    head = b""
    try:
        while len(head) < size and (block := next(blocks, b"")):
            head += block
    except BadInput as error:
        if not head:
            raise
        return head, _then_raise(head, error)
    return head, chain([head] if head else [], blocks)


def _then_raise(head: bytes, error: BadInput) -> Blocks:
    yield head
    raise error


def gunzip(blocks: Blocks, most: int | None) -> Blocks:
    """`gzip.GzipFile` drops what it has unpacked when a file is cut short; this keeps it."""
    unpacker = zlib.decompressobj(31)
    packed = unpacked = 0
    for data in blocks:
        is_full = False
        while data or is_full:
            if unpacker.eof:
                data = data.lstrip(b"\0")
                if not data:
                    break
                unpacker = zlib.decompressobj(31)
            try:
                block = unpacker.decompress(data, BLOCK)
            except zlib.error:
                raise BadInput("", "the gzip data is damaged; the rest was not read") from None
            rest = unpacker.unused_data if unpacker.eof else unpacker.unconsumed_tail
            packed += len(data) - len(rest)
            unpacked += len(block)
            if most is not None and unpacked > most:
                raise OverLimit("", f"the gzip data unpacks to over {most:,} bytes, the limit")
            if unpacked > _PACKING_GRACE and unpacked > packed * MOST_PACKING:
                problem = f"the gzip data unpacks to over {MOST_PACKING} times its size"
                raise OverLimit("", f"{problem}, as no games do; the rest was not read")
            data, is_full = rest, len(block) == BLOCK and not unpacker.eof
            if block:
                yield block
    if not unpacker.eof:
        raise BadInput("", "the gzip data is cut short here")


def as_utf8(blocks: Blocks, encoding: str) -> Blocks:
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        for block in blocks:
            if text := decoder.decode(block):
                yield text.encode()
        decoder.decode(b"", True)
    except UnicodeError:
        raise BadInput("", f"this starts as {encoding.upper()} text, but is damaged") from None


def with_line_feeds(blocks: Blocks) -> Blocks:
    after_return = False
    for block in blocks:
        is_split = after_return and block.startswith(b"\n")
        after_return = block.endswith(b"\r")
        if b"\r" in block:
            block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        if len(block) > is_split:
            yield block[is_split:]


def with_single_nuls(blocks: Blocks) -> Blocks:
    """A crash can leave a run of any length. One NUL stands for it."""
    after_nul = False
    for block in blocks:
        is_split = after_nul and block.startswith(b"\0")
        after_nul = block.endswith(b"\0")
        if b"\0" in block:
            block = _NULS.sub(b"\0", block)
        if len(block) > is_split:
            yield block[is_split:]


class Window:
    """The unread part of a stream, as far as it has been fetched, and the line that it is on."""

    def __init__(self, blocks: Blocks) -> None:
        self._blocks = blocks
        self._fault: BadInput | None = None
        self.data = b""
        self.start = 0
        self.line = 1

    def size(self) -> int:
        return len(self.data) - self.start

    def fetch(self) -> bool:
        """Whether there was more. A fault in the stream is raised by every call from then on."""
        if self._fault is not None:
            raise self._fault
        try:
            more = next(self._blocks, b"")
        except BadInput as error:
            self._fault = error
            raise
        if more:
            self.data, self.start = self.data[self.start :] + more, 0
        return bool(more)

    def double(self, most: int) -> bool:
        """`fetch`, for a search that starts again each time: it then reads little twice."""
        wanted = min(2 * self.size(), most + 1)
        has_more = self.fetch()
        with suppress(BadInput):  # The next call raises it.
            while self.size() < wanted and self.fetch():
                pass
        return has_more

    def take(self, end: int) -> bytes:
        taken = self.data[self.start : end]
        self.start += len(taken)
        self.line += taken.count(b"\n")
        return taken

    def line_end(self, most: int) -> int:
        """Where this line ends, or -1 if it is longer than `most`."""
        while (end := self.data.find(b"\n", self.start)) < 0:
            if self.size() > most:
                return -1
            if not self.fetch():
                return len(self.data)
        return end if end - self.start <= most else -1

    def skip_line(self, most: int) -> None:
        skipped = 0
        while (end := self.data.find(b"\n", self.start)) < 0:
            skipped += len(self.take(len(self.data)))
            if skipped > most * _MOST_SKIPPED:
                raise OverLimit("", "this line does not end; the rest was not read")
            if not self.fetch():
                return
        self.take(end + 1)
