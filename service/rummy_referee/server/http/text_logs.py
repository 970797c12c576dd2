"""Logs that come over REST in a text format, as `rummy-referee audit` reads them from files."""

from __future__ import annotations

import re
from functools import partial
from itertools import islice
from typing import Final

from ... import v1
from ...api.batch import Batch
from ...api.limits import Limits
from ...core.errors import BadInput
from ...core.limits import check_count
from ...formats.read import read_record
from ...formats.records import BadLine, Record
from ...formats.split import split

TEXT_TYPES: Final = frozenset(("text/plain", "application/x-ndjson", "application/jsonl"))

_STARTS_WITH_WORDS: Final = re.compile(rb"(\xef\xbb\xbf)?\s*[#A-Za-z]")
_JSON_BATCH: Final = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*("logs"|"verdict_?[mM]ode"|\})')


def is_text(media_type: str, body: bytes) -> bool:
    """curl calls everything a form unless told otherwise, so there the content decides."""
    if media_type in TEXT_TYPES:
        # `fetch` calls JSON plain text.
        return not _JSON_BATCH.match(body)
    return not media_type.endswith("json") and bool(_STARTS_WITH_WORDS.match(body))


def read_text_batch(body: bytes, limits: Limits) -> Batch:
    records = list(islice(split(iter([body]), limits.body_bytes), limits.batch_logs + 1))
    check_count("logs", len(records), limits.batch_logs, "logs or more")
    return Batch(
        [partial(_read, record, limits) for record in records], v1.VERDICT_MODE_UNSPECIFIED
    )


def _read(record: Record, limits: Limits) -> v1.GameLog:
    try:
        return read_record(record, limits).log
    except BadInput as bad:
        bad.problem = f"line {bad.line if isinstance(bad, BadLine) else record.line}: {bad.problem}"
        raise
