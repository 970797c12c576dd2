"""How a client is made, blocking or not."""

from __future__ import annotations

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from ..version import DEFAULT_ISSUER
from .attempts import Attempts
from .settings import File, Settings
from .tracing import traced
from .trust import Trust
from .verify import Keys, read_keys

if TYPE_CHECKING:
    from .in_process import InProcess


@dataclass
class Setup:
    settings: Settings
    trust: Trust
    local: InProcess | None = None
    is_closed: bool = False

    def attempts(self, timeout: float | None, traceparent: str | None) -> Attempts:
        if self.is_closed:
            raise ValueError("this client has been closed")
        return Attempts(self.settings.seconds(timeout), self.settings.retries, traceparent)


class BaseClient:
    def __init__(
        self,
        address: str,
        *,
        api_key: str | None = None,
        keys: Keys | None = None,
        jwks_url: str | None = None,
        tls: bool = False,
        tls_ca: File | None = None,
        tls_cert: File | None = None,
        tls_key: File | None = None,
        timeout: float = 30,
        retries: int = 5,
        locale: str = "",
    ) -> None:
        """Call the referee whose gRPC address is `host:port`. A bad setting is a `ValueError`.

        Verdicts are checked against `keys` (a JWKS or PEM: its path or contents), or the JWKS at
        `jwks_url`, or else the keys that the referee itself lists, which needs TLS to mean much.
        `tls` trusts the usual authorities, and `tls_ca` yours; `tls_cert` and `tls_key` are for
        mutual TLS. `timeout` is in seconds, for a call with all its `retries`. `locale` is the
        language of the sentences, for each call that names none. `api_key` is sent as a bearer
        token, but never to `jwks_url`, whose redirects are not followed.
        """
        if keys is not None and jwks_url is not None:
            raise ValueError("give keys or jwks_url, not both")
        key = None if api_key is None else api_key.strip()
        settings = Settings(
            address, key, jwks_url, tls, tls_ca, tls_cert, tls_key, timeout, retries, locale
        )
        self._set_up(Setup(settings, Trust(None if keys is None else read_keys(keys))))

    @classmethod
    def in_process(
        cls,
        *,
        key_file: File | None = None,
        issuer: str = DEFAULT_ISSUER,
        rulesets: File | None = None,
        locale: str = "",
        locales: File | None = None,
    ) -> Self:
        """The same calls with no server. Answers are signed only if there is a `key_file`.

        `rulesets` and `locales` are folders of your own. A call's `timeout` has no effect here.
        """
        # Only here is the engine needed.
        from .in_process import InProcess

        client = cls.__new__(cls)
        local = InProcess(key_file, issuer, rulesets, locales)
        client._set_up(Setup(Settings("in process", locale=locale), Trust([]), local))
        return client

    @staticmethod
    def traced(traceparent: str | None) -> AbstractContextManager[None]:
        """In this `with` block, the calls of this thread or task send a W3C `traceparent`.

        That goes for every client. If it is `None` or malformed, they send none.
        """
        return traced(traceparent)

    def _set_up(self, setup: Setup) -> None:
        raise NotImplementedError
