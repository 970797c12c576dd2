"""From a record to a log."""

from __future__ import annotations

import re
from itertools import islice
from typing import Final

from .. import v1
from ..api.limits import Limits
from ..codec.binary import read_binary
from ..codec.json_in import load, read_json
from ..codec.weight import check_json_weight
from ..core.errors import BadInput, OverLimit
from . import openspiel_files, verdict_log
from .eaai import read_transcript
from .json_lines import JsonLines
from .notation.read import read_notation
from .records import (
    EAAI,
    JSON,
    NOTATION,
    OPENSPIEL,
    PROTOBUF,
    TOO_LARGE,
    BadLine,
    ReadLog,
    Record,
    text_of,
)
from .split import split

_USUAL_LIMITS: Final = Limits()
_SYNTAX: Final = re.compile(r"not valid JSON at line (\d+), column (\d+): (.*)", re.DOTALL)


def read_record(record: Record, limits: Limits = _USUAL_LIMITS) -> ReadLog:
    """Raises `BadLine` if it can name a line within the record, and else `BadInput`."""
    kind = record.kind
    if kind == JSON:
        return _read_json(record, limits)
    if kind == PROTOBUF:
        return ReadLog(
            read_binary(record.data, v1.GameLog, limits.weight), lambda path: record.line
        )
    if kind == NOTATION:
        return read_notation(text_of(record), record.line, limits)
    if kind == EAAI:
        # Only its debug lines can hold anything but ASCII.
        return read_transcript(record.data.decode(errors="replace"), record.line, limits)
    if kind == OPENSPIEL:
        return ReadLog(openspiel_files.read_text(text_of(record)), lambda path: record.line)
    raise refusal_in(record)


def refusal_in(record: Record) -> BadInput:
    """Why a record that holds no log does not."""
    return (OverLimit if record.kind == TOO_LARGE else BadInput)(
        "", record.data.decode(errors="replace")
    )


def json_fault(record: Record, error: BadInput) -> BadInput:
    """The same fault, with its line counted from the top of the file."""
    if syntax := _SYNTAX.fullmatch(error.problem):
        line, column = int(syntax[1]), int(syntax[2])
        return BadLine(record.line + line - 1, f"not valid JSON at column {column}: {syntax[3]}")
    if not error.path:
        return error
    line = JsonLines(text_of(record), record.line).find(error.path)
    return BadLine(line, error.problem, error.path)


def _read_json(record: Record, limits: Limits) -> ReadLog:
    check_json_weight(record.data, limits.weight)
    text = text_of(record)
    try:
        try:
            return ReadLog(read_json(record.data, v1.GameLog), JsonLines(text, record.line).find)
        except BadInput:
            if (log := _log_within(text)) is None:
                raise
            return ReadLog(log, lambda path: record.line)
    except BadInput as error:
        raise json_fault(record, error) from None


def _log_within(text: str) -> v1.GameLog | None:
    """The game in JSON that is not a log, but a verdict or one of OpenSpiel's files."""
    is_signed = any(mark in text for mark in verdict_log.MARKS)
    is_foreign = text.startswith("[") or '"actions"' in text or '"steps"' in text
    tree = load(text) if is_signed or is_foreign else None
    if is_signed and (log := verdict_log.log_in_verdict(tree)) is not None:
        return log
    if openspiel_files.is_episode(tree):
        return openspiel_files.read_episode(tree)
    return openspiel_files.read_tree(tree) if openspiel_files.is_action_list(tree) else None


def read_one_log(data: bytes, limits: Limits) -> v1.GameLog:
    """The one log in `data`, in any format. An error's message starts with its line."""
    records = list(islice(split(iter([data]), limits.body_bytes), 2))
    record = records[0]
    try:
        log = read_record(record, limits).log
        if len(records) > 1:
            record = records[1]
            read_record(record, limits)
            raise BadInput("", "a second log starts here; send one, or use games:batchAudit")
    except BadInput as error:
        line = error.line if isinstance(error, BadLine) else record.line
        refusal = OverLimit if isinstance(error, OverLimit) else BadInput
        raise refusal(error.path, f"line {line}: {error.problem}") from None
    return log
