"""Reads verdicts and receipts for the page, and judges them under the keys that it trusts."""

from __future__ import annotations

import base64
from itertools import islice
from typing import Any, Final

import orjson

from .... import v1
from ....api.verify import MOST_RECEIPTS, check_receipts, check_receipts_and_seeds, check_seeds
from ....codec.json_in import read_tree
from ....codec.json_out import to_tree
from ....codec.weight import check_json_weight
from ....core.errors import BadInput
from ....core.limits import check_count
from ....formats.answers import NOTHING_SIGNED, RECEIPTS, Answer, envelopes_in, receipts_among
from ....formats.game_view import Tree
from ....formats.pasted import split_pasted
from ....formats.records import Record
from ....formats.typed import Typed
from ....verdicts.keys import PublicKey, read_public_keys
from ....verdicts.too_old import TooOld
from ...jobs import Desk, Done
from ..jobs import Sent
from .sent import json_body, not_from_the_page

_MOST_KEYS: Final = 32


def read_verdicts(sent: Sent, desk: Desk) -> Done:
    """What `verify` makes of each verdict in a file."""
    asked = json_body(sent, desk)
    keys = _keys(asked)
    records = _records(asked.get("file"), desk.referee.context.limits.batch_logs, desk)
    desk.rates.charge(sent.caller, len(records) - 1)
    return Done(orjson.dumps({"verdicts": [_verdict(each, keys, desk) for each in records]}), [])


def compare_receipts(sent: Sent, desk: Desk) -> Done:
    """What `verify --receipts` makes of a verdict. The receipts go back, for the browser."""
    asked, limits = json_body(sent, desk), desk.referee.context.limits
    keys, files = _keys(asked), asked.get("files")
    if not isinstance(files, list):
        raise not_from_the_page()
    request = read_tree(
        {name: asked.get(name) for name in ("verdict", "seeds")}, v1.VerifyVerdictRequest
    )
    check_seeds(request, limits)
    for index, file in enumerate(files):
        count = len(request.receipts)
        # The match's verdicts, full and shareable, may be in the file too.
        for record in _records(file, MOST_RECEIPTS + 2, desk):
            try:
                check_json_weight(record.data, limits.weight)
                request.receipts.extend(receipts_among(envelopes_in(record, RECEIPTS)))
            except BadInput as error:
                return Done(orjson.dumps({"file": index, "slip": Typed(record).slip(error)}), [])
            check_count("receipts", len(request.receipts), MOST_RECEIPTS, "receipts or more")
        if len(request.receipts) == count:
            slip = {"problem": "there is nothing signed in this that is a receipt"}
            return Done(orjson.dumps({"file": index, "slip": slip}), [])
    try:
        checked = check_receipts(request, keys)
    except TooOld as error:
        return Done(orjson.dumps({"tooOld": error.problem}), [])
    compared = {
        "receipts": [to_tree(each) for each in request.receipts],
        "differences": checked.differences[:] if checked.genuine else [checked.reason],
        "coverage": checked.coverage,
    }
    return Done(orjson.dumps(compared), [])


def _keys(asked: Any) -> list[PublicKey]:
    try:
        keys = read_public_keys(orjson.dumps(asked["keys"]))
    except (KeyError, TypeError, ValueError):
        raise not_from_the_page() from None
    check_count("keys", len(keys), _MOST_KEYS, "keys")
    return keys


def _records(file: Any, most: int, desk: Desk) -> list[Record]:
    try:
        data = base64.b64decode(file)
    except (TypeError, ValueError):
        raise not_from_the_page() from None
    found = split_pasted(iter([data]), desk.referee.context.limits.verdict_bytes)
    records = list(islice(found, most + 1))
    check_count("", len(records), most, "signed items or more in one file")
    return records


def _verdict(record: Record, keys: list[PublicKey], desk: Desk) -> Tree:
    try:
        check_json_weight(record.data, desk.referee.context.limits.weight)
        answer = Answer(record)
        if answer.is_error:
            return {"line": record.line, "nothing": NOTHING_SIGNED}
        if answer.is_saved_match:
            check_receipts_and_seeds(answer.saved_match(), desk.referee.context.limits)
        checked, envelope = answer.check(keys), answer.envelope()
    except BadInput as error:
        return Typed(record).slip(error)
    if envelope is None or not checked.genuine:
        return {"line": record.line, "reason": checked.reason}
    # The browser reads JSON from the signed bytes itself, but it cannot read protobuf.
    payload = checked.payload if checked.HasField("payload") else checked.shareable_payload
    read = {} if envelope.payload_type.endswith("+json") else {"payload": to_tree(payload)}
    said = {"unsigned": answer.unsigned(checked), "coverage": checked.coverage}
    return {"line": record.line, "envelope": to_tree(envelope), **said, **read}
