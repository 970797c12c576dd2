"""Answers a client's calls with the server's own handlers, and no server."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from .. import v1
from ..api.errors import error_for
from ..api.referee import Referee
from ..api.ruleset_files import load_catalogue
from ..codec.binary import keep_to_known
from ..core.errors import BadInput
from ..languages.catalogues.shelf import Languages
from ..verdicts.keys import Keyring, load_signing_key
from .errors import InvalidRequest, from_message
from .messages import rpc_of
from .settings import File

_MUST_SIGN = (v1.VERDICT_MODE_FULL, v1.VERDICT_MODE_SHAREABLE)


class InProcess:
    def __init__(
        self, key_file: File | None, issuer: str, rulesets: File | None, locales: File | None
    ) -> None:
        keyring = None if key_file is None else Keyring(load_signing_key(Path(key_file)))
        try:
            catalogue = load_catalogue(None if rulesets is None else Path(rulesets))
            languages = Languages(None if locales is None else Path(locales))
        except BadInput as bad:
            raise ValueError(str(bad)) from None
        self._referee = Referee(keyring, issuer, catalogue, None, languages)
        self._signs = keyring is not None

    def call(self, request: Any) -> Any:
        if not self._signs and getattr(request, "verdict_mode", None) in _MUST_SIGN:
            raise InvalidRequest("verdictMode: give `in_process` a key_file to sign", "verdictMode")
        try:
            keep_to_known(request, request.SerializeToString())  # as the server does
            return self._referee.respond(rpc_of(request), request)
        except BadInput as bad:
            raise from_message(error_for(bad)) from None
