"""Seals stored matches, so that whoever reads a game server's database sees no card.

A sealed match is a stored format. Version 1 is `RRMS1`, eight bytes that name the key, and the
match under AES-256-SIV, with those thirteen bytes and the caller's name as associated data. SIV
needs no nonce, so the same step still gives the same bytes.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from ..core.errors import BadInput
from .keys import BadKey, read_secret

_MARK: Final = b"RRMS1"
_ID_BYTES: Final = 8
_LEAST_LENGTH: Final = 32


class MatchKey:
    def __init__(self, secret: bytes) -> None:
        derived = HKDF(SHA256(), _ID_BYTES + 64, None, b"rummy-referee.match-key.v1").derive(secret)
        self.heading = _MARK + derived[:_ID_BYTES]
        self.cipher = AESSIV(derived[_ID_BYTES:])


def load_match_key(path: Path) -> MatchKey:
    words = read_secret(path).split()
    if len(words) != 1 or len(words[0]) < _LEAST_LENGTH or not words[0].isascii():
        wanted = f"one line of {_LEAST_LENGTH} or more random letters and digits"
        raise BadKey(f"{path} must hold {wanted}, as `openssl rand -hex 32` prints")
    return MatchKey(words[0].encode())


class MatchKeys:
    """The first seals, unless it is None. All of them open."""

    def __init__(self, keys: Sequence[MatchKey | None] = ()) -> None:
        self.sealing = keys[0] if keys else None
        self._by_heading = {key.heading: key for key in keys if key is not None}

    def sealed(self, match: bytes, caller: str) -> bytes:
        key = self.sealing
        if key is None:
            return match
        return key.heading + key.cipher.encrypt(match, [key.heading, _bound_to(caller)])

    def opened(self, match: bytes, caller: str) -> bytes:
        heading = match[: len(_MARK) + _ID_BYTES]
        key = self._by_heading.get(heading)
        if key is None:
            problem = "this is sealed, with a key that this referee has no --match-key-file for"
            raise BadInput("match", problem)
        try:
            return key.cipher.decrypt(match[len(heading) :], [heading, _bound_to(caller)])
        except (InvalidTag, ValueError):
            problem = "this is damaged, or was sealed for an API key of another name"
            raise BadInput("match", problem) from None


def is_sealed(match: bytes) -> bool:
    return match.startswith(_MARK)


def _bound_to(caller: str) -> bytes:
    """Never empty, since OpenSSL's versions differ on an empty part."""
    return f"caller:{caller}".encode()
