"""VerifyVerdict and ListKeys."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from .. import v1
from ..core.errors import BadInput
from ..core.limits import check_count
from ..verdicts.envelope import NotGenuine, open_envelope
from ..verdicts.keys import PublicKey
from ..verdicts.receipts import open_receipt
from .context import Context, Outcome
from .limits import Limits, check_text
from .matches.compare import compare

# Each costs a signature check. Any few of a match's receipts will do, if the last is among them.
MOST_RECEIPTS: Final = 5000


def check_verdict(envelope: v1.Envelope, keys: Sequence[PublicKey]) -> v1.VerifyVerdictResponse:
    try:
        opened = open_envelope(envelope, keys)
    except NotGenuine as refusal:
        return v1.VerifyVerdictResponse(reason=str(refusal))
    response = v1.VerifyVerdictResponse(genuine=True, keyid=opened.keyid)
    if isinstance(opened.payload, v1.Verdict):
        response.payload.CopyFrom(opened.payload)
    else:
        response.shareable_payload.CopyFrom(opened.payload)
    return response


def check_receipts(
    request: v1.VerifyVerdictRequest, keys: Sequence[PublicKey]
) -> v1.VerifyVerdictResponse:
    """Check the verdict, and hold it against any receipts and seeds. May raise `TooOld`."""
    response = check_verdict(request.verdict, keys)
    if not (response.genuine and (request.receipts or request.seeds)):
        return response
    held = []
    for number, sealed in enumerate(request.receipts, 1):
        try:
            held.append(open_receipt(sealed, keys))
        except NotGenuine as refusal:
            response.differences.append(f"Receipt {number} as given is not genuine. {refusal}")
            return response
    differences, response.coverage = compare(
        request.verdict, response.payload, held, request.seeds[:]
    )
    response.differences.extend(differences)
    return response


def check_seeds(request: v1.VerifyVerdictRequest, limits: Limits) -> None:
    check_count("seeds", len(request.seeds), limits.rounds, "seeds")
    for index, seed in enumerate(request.seeds):
        check_text(f"seeds[{index}]", seed, limits)


def check_receipts_and_seeds(request: v1.VerifyVerdictRequest, limits: Limits) -> None:
    check_count("receipts", len(request.receipts), MOST_RECEIPTS, "receipts")
    check_seeds(request, limits)


def verify_verdict(request: v1.VerifyVerdictRequest, context: Context) -> Outcome:
    if not request.HasField("verdict"):
        raise BadInput("verdict", "required: the `verdict` of an answer")
    check_receipts_and_seeds(request, context.limits)
    return Outcome(check_receipts(request, _trusted(context)))


def list_keys(request: v1.ListKeysRequest, context: Context) -> Outcome:
    return Outcome(v1.ListKeysResponse(keys=[key.jwk() for key in _trusted(context)]))


def _trusted(context: Context) -> list[PublicKey]:
    return [] if context.keyring is None else context.keyring.trusted
