"""What a file holds, as far as that decides whether it may be written over."""

import re
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Final

from ..api.limits import Limits
from ..core.errors import BadInput
from ..formats import csv_report
from ..formats.records import BROKEN, JSON, UNKNOWN, Record
from ..formats.split import split
from ..formats.streams import BLOCK, GZIP, gunzip, peek, read_blocks
from ..text_files import detect_encoding


class Holds(StrEnum):
    LOG = "holds a game log"
    KEY = "holds a key or a certificate"
    RULESET = "holds a ruleset"
    PACKED = "may hold logs that cannot be read here"
    AUDIT = "holds an audit's results"
    JSON = "holds other JSON"
    OTHER = "holds something else"
    NOTHING = "is empty"


_MOST_RECORDS: Final = 1000
# A report quotes names and notes, which may look like anything, so it is known by its start.
_REPORT: Final = re.compile(
    rf'[^\n"]*:[0-9]+: (?:Legal|Illegal|Unproven|Provisional) \(|{csv_report.HEADER.decode()}'
)
_PAGE: Final = re.compile(r"(?i)<!doctype html")
_KEY: Final = re.compile(r'-----BEGIN [A-Z0-9 ]+-----|"kty"\s*:')
_RULESET: Final = re.compile(r"""(?:\A|[\r\n])[ \t]*+(?:["']?base["']?\s*=|\[house_?[Rr]ules\])""")
_BY_SUFFIX: Final = {".toml": Holds.RULESET} | dict.fromkeys((".pem", ".key", ".der"), Holds.KEY)
_ANSWER: Final = re.compile(rb'\{\s*"(?:ruling|error)"\s*:')
# A damaged log is still a log, so it is not parsed.
_LOG: Final = re.compile(rb"""["'](?:ruleset|rounds|actions|moves)["']\s*:|\A\[\s*[0-9]""")
_NOTE: Final = b'{"settings":'


def holds(path: Path) -> Holds:
    with path.open("rb") as file:
        head = file.read(BLOCK)
        file.seek(0)
        records = split(read_blocks(file), Limits().verdict_bytes, is_archive=True)
        kinds = [_kind_of(record) for record in islice(records, _MOST_RECORDS)]
    if head.startswith(_NOTE) and path.suffix == ".resume":
        return Holds.OTHER
    text = _text(head)
    if text is None:
        return Holds.LOG if Holds.LOG in kinds else Holds.PACKED
    if not text.strip() and len(head) < BLOCK and Holds.LOG not in kinds:
        return Holds.NOTHING
    if _REPORT.match(text):
        return Holds.AUDIT
    if _PAGE.match(text):
        return Holds.OTHER
    for kind in (Holds.LOG, Holds.AUDIT):
        if kind in kinds:
            return kind
    if _KEY.search(text):
        return Holds.KEY
    if _RULESET.search(text):
        return Holds.RULESET
    return _BY_SUFFIX.get(path.resolve().suffix.lower(), kinds[0])


def _text(head: bytes) -> str | None:
    """None if it does not unpack."""
    try:
        if head.startswith(GZIP):
            head = peek(gunzip(iter([head]), None), BLOCK)[0]
    except BadInput:
        return None
    return head.decode(detect_encoding(head), "replace")


def _kind_of(record: Record) -> Holds:
    if record.kind == JSON:
        if _ANSWER.match(record.data):
            return Holds.AUDIT
        return Holds.LOG if _LOG.search(record.data) else Holds.JSON
    return {UNKNOWN: Holds.OTHER, BROKEN: Holds.PACKED}.get(record.kind, Holds.LOG)
