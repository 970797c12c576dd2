"""`rummy-referee convert`."""

import gzip
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from enum import StrEnum
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Final

import typer

from .. import v1
from ..api.limits import Limits
from ..core.errors import BadInput
from ..formats.notation.write import write_notation
from ..formats.read import read_record
from ..formats.write import as_delimited, as_json, as_json_line
from .archive.inputs import Files, Inputs, place
from .archive.judge import line_at_fault
from .archive.output import drafted, write_stdout
from .converted import Converted


class Format(StrEnum):
    JSON = "json"
    JSONL = "jsonl"
    NOTATION = "notation"
    PROTOBUF = "protobuf"


_WRITERS: Final[dict[Format, Callable[[v1.GameLog], bytes]]] = {
    Format.JSON: as_json,
    Format.JSONL: as_json_line,
    Format.NOTATION: lambda log: write_notation(log).encode(),
    Format.PROTOBUF: as_delimited,
}
_BY_SUFFIX: Final = {
    ".json": Format.JSON,
    ".jsonl": Format.JSONL,
    ".ndjson": Format.JSONL,
    ".txt": Format.NOTATION,
    ".pb": Format.PROTOBUF,
    ".binpb": Format.PROTOBUF,
}


def command(
    files: Files = None,
    to: Annotated[
        Format | None, typer.Option(help="The format; by default as --out suggests, or JSON.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write here; gzipped if it ends in .gz.")
    ] = None,
) -> None:
    """Write logs in another format. It stops at the first log that it cannot read."""
    name = "" if out is None else out.name.lower()
    to = to or _BY_SUFFIX.get(Path(name.removesuffix(".gz")).suffix, Format.JSON)
    inputs = Inputs(files, Limits().body_bytes, [] if out is None else [out])
    parts = _joined(_converted(inputs, to), to)
    with ExitStack() as stack:
        write: Callable[[bytes], object] = write_stdout
        if out is not None:
            earlier = Converted(out, files or [])
            parts = earlier.sparing(parts)
            stack.enter_context(earlier.remembered())
            file = stack.enter_context(drafted(out))
            write = file.write
            if name.endswith(".gz"):
                write = stack.enter_context(gzip.GzipFile("", "wb", 6, file, mtime=0)).write
        for part in parts:
            write(part)


def _converted(inputs: Inputs, to: Format) -> Iterator[bytes]:
    for file, record in inputs:
        read = None
        try:
            read = read_record(record)
            yield _WRITERS[to](read.log)
        except BadInput as error:
            raise BadInput(place(file, line_at_fault(error, record, read)), str(error)) from None


def _joined(logs: Iterator[bytes], to: Format) -> Iterator[bytes]:
    """In JSON, one log is an object and several are an array."""
    opening = between = closing = b""
    if to is Format.NOTATION:
        between = b"\n"
    elif to is Format.JSON:
        first = list(islice(logs, 2))
        logs = chain(first, logs)
        opening, between, closing = (b"[\n", b",\n", b"\n]\n") if first[1:] else (b"", b"", b"\n")
    for index, log in enumerate(logs):
        yield (between if index else opening) + log
    yield closing
