"""The one door to the handlers, for every transport and command."""

from __future__ import annotations

from copy import deepcopy
from typing import Any, Final

import orjson

from .. import v1
from ..core.table.reading import bad_enum
from ..games.catalogue import Catalogue
from ..languages.catalogues.shelf import Languages
from ..verdicts.keys import Keyring
from ..verdicts.match_keys import MatchKeys, is_sealed
from ..version import DEFAULT_ISSUER
from .context import Context, Outcome
from .limits import Limits
from .rpcs import RPCS, Rpc
from .shareable import ruling_of
from .signing import Signer

_MATCH_CALLS: Final = ("StartMatch", "AdvanceMatch", "ViewMatch")


class Answer:
    """A response ready to send, and what an operator counts and logs of it.

    For a JSON call, the verdicts are in `body` alone, not in `response`.
    """

    def __init__(self, rpc: Rpc, request: Any, outcome: Outcome, body: bytes) -> None:
        self.rpc = rpc
        self.request = request  # for an audit, the log
        self.ruleset = outcome.ruleset
        self.step = outcome.step
        self.body = body
        self._outcome = outcome

    @property
    def response(self) -> Any:
        return self._outcome.response

    def ruling(self) -> Any:
        """0 for a call that makes no ruling."""
        if not self.rpc.verdict_field:
            return 0
        fields = self._outcome.fields
        return ruling_of(self.response) if fields is None else int(fields["ruling"])

    def codes(self) -> list[str]:
        """The code of each violation."""
        if not self.rpc.verdict_field:
            return []
        fields = self._outcome.fields
        if fields is None:
            return [each.code for each in self.response.violations]
        return [each["code"] for each in fields.get("violations", ())]


class Referee:
    """Holds settings only, so threads may share it. Without a keyring, nothing is signed.

    Each method raises `BadInput` for a request that cannot be answered.
    """

    def __init__(
        self,
        keyring: Keyring | None = None,
        issuer: str = DEFAULT_ISSUER,
        catalogue: Catalogue | None = None,
        limits: Limits | None = None,
        languages: Languages | None = None,
        match_keys: MatchKeys | None = None,
    ) -> None:
        self._match_keys = match_keys or MatchKeys()
        given = (catalogue or Catalogue(), limits or Limits(), keyring, issuer)
        self.context = Context(*given, False, languages)
        self._json_context = Context(*given, True, languages)
        self._signer = None if keyring is None else Signer(keyring.signing, issuer)

    def with_limits(self, limits: Limits) -> Referee:
        context = self.context
        return Referee(
            context.keyring,
            context.issuer,
            context.catalogue,
            limits,
            context.languages,
            self._match_keys,
        )

    def rule(self, name: str, request: Any) -> Any:
        """The response to a call, unsigned."""
        return self._outcome(name, request, self.context, "").response

    def respond(self, name: str, request: Any) -> Any:
        """The response to a call, signed as a binary one is."""
        return self._signed_outcome(RPCS[name], request, "").response

    def answer_binary(self, name: str, request: Any, caller: str = "") -> Answer:
        rpc = RPCS[name]
        outcome = self._signed_outcome(rpc, request, caller)
        body = outcome.response.SerializeToString(deterministic=True)
        return Answer(rpc, _signed_part(rpc, request), outcome, body)

    def answer_json(self, name: str, request: Any, caller: str = "") -> Answer:
        rpc = RPCS[name]
        mode = _verdict_mode(rpc, request)
        outcome = self._outcome(name, request, self._json_context, caller)
        signed = _signed_part(rpc, request)
        if self._signer is not None and mode != v1.VERDICT_MODE_NONE:
            tree = self._signer.sign_json(name, signed, outcome, mode == v1.VERDICT_MODE_SHAREABLE)
        else:
            tree = outcome.tree()
        return Answer(rpc, signed, outcome, orjson.dumps(tree))

    def _signed_outcome(self, rpc: Rpc, request: Any, caller: str) -> Outcome:
        mode = _verdict_mode(rpc, request)
        outcome = self._outcome(rpc.name, request, self.context, caller)
        if self._signer is not None and mode != v1.VERDICT_MODE_NONE:
            is_shared = mode == v1.VERDICT_MODE_SHAREABLE
            self._signer.sign_binary(rpc.name, _signed_part(rpc, request), outcome, is_shared)
        return outcome

    def _outcome(self, name: str, request: Any, context: Context, caller: str) -> Outcome:
        """A match is sealed for the `caller`, which is the name of an API key."""
        handler, keys = RPCS[name].handler, self._match_keys
        if name not in _MATCH_CALLS:
            return handler(request, context)
        if name != "StartMatch" and is_sealed(match := request.match):
            request = deepcopy(request)
            request.match = keys.opened(match, caller)
        outcome: Outcome = handler(request, context)
        if keys.sealing is not None:
            outcome.change_match(lambda match: keys.sealed(match, caller))
        return outcome


def _signed_part(rpc: Rpc, request: Any) -> Any:
    return request.log if rpc.name == "AuditGame" else request


def _verdict_mode(rpc: Rpc, request: Any) -> int:
    if not rpc.verdict_field:
        return v1.VERDICT_MODE_NONE
    mode: int = request.verdict_mode
    if not 0 <= mode <= v1.VERDICT_MODE_SHAREABLE:
        raise bad_enum(mode, "verdictMode", ", ".join(v1.VerdictMode.keys()[1:]))
    return mode
