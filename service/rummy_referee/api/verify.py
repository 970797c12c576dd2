"""VerifyVerdict and ListKeys."""

from __future__ import annotations

from collections.abc import Sequence

from .. import v1
from ..core.errors import BadInput
from ..verdicts.envelope import NotGenuine, open_envelope
from ..verdicts.keys import PublicKey
from .context import Context, Outcome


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


def verify_verdict(request: v1.VerifyVerdictRequest, context: Context) -> Outcome:
    if not request.HasField("verdict"):
        raise BadInput("verdict", "required: the `verdict` of an answer")
    return Outcome(check_verdict(request.verdict, _trusted(context)))


def list_keys(request: v1.ListKeysRequest, context: Context) -> Outcome:
    return Outcome(v1.ListKeysResponse(keys=[key.jwk() for key in _trusted(context)]))


def _trusted(context: Context) -> list[PublicKey]:
    return [] if context.keyring is None else context.keyring.trusted
