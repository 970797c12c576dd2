"""Ed25519 keys, their ids, and the files that they are kept in."""

from __future__ import annotations

import base64
import hashlib
import json
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from .. import v1


class BadKey(ValueError):
    """A key cannot be read or written. The message never holds the key."""


def _base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


class PublicKey:
    def __init__(self, key: Ed25519PublicKey) -> None:
        self._key = key
        self.x = _base64url(key.public_bytes_raw())
        # https://www.rfc-editor.org/rfc/rfc7638: the required members, sorted, with no spaces.
        members = f'{{"crv":"Ed25519","kty":"OKP","x":"{self.x}"}}'
        self.keyid = _base64url(hashlib.sha256(members.encode()).digest())

    def signed(self, signature: bytes, data: bytes) -> bool:
        try:
            self._key.verify(signature, data)
        except InvalidSignature:
            return False
        return True

    def jwk(self) -> v1.Jwk:
        return v1.Jwk(kty="OKP", crv="Ed25519", x=self.x, kid=self.keyid, use="sig", alg="EdDSA")

    def pem(self) -> bytes:
        return self._key.public_bytes(
            serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
        )


class SigningKey:
    def __init__(self, key: Ed25519PrivateKey) -> None:
        self._key = key
        self.public = PublicKey(key.public_key())

    @classmethod
    def generate(cls) -> SigningKey:
        return cls(Ed25519PrivateKey.generate())

    @classmethod
    def from_pem(cls, pem: bytes) -> SigningKey:
        try:
            key = serialization.load_pem_private_key(_text(pem).encode(), None)
        except TypeError:
            raise BadKey("the key is encrypted; give it as unencrypted PKCS#8 PEM") from None
        except (ValueError, UnsupportedAlgorithm):
            raise BadKey("not a PKCS#8 PEM private key; `rummy-referee keygen` makes one") from None
        if not isinstance(key, Ed25519PrivateKey):
            raise BadKey("not an Ed25519 key; `rummy-referee keygen` makes one")
        return cls(key)

    def sign(self, data: bytes) -> bytes:
        return self._key.sign(data)

    def pem(self) -> bytes:
        return self._key.private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )


class Keyring:
    """The key that signs, and every key that verdicts are accepted under, that one first."""

    def __init__(self, signing: SigningKey, retired: Iterable[PublicKey] = ()) -> None:
        self.signing = signing
        self.trusted = list({key.keyid: key for key in (signing.public, *retired)}.values())


def read_public_keys(data: bytes) -> list[PublicKey]:
    """The Ed25519 keys in a JWKS, a JWK, or a public or private PEM key."""
    text = _text(data)
    if "PRIVATE KEY-----" in text:
        return [SigningKey.from_pem(data).public]
    try:
        keys = _from_pem(text) if "-----BEGIN" in text else _from_jwks(json.loads(text))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, UnsupportedAlgorithm):
        raise BadKey("neither a JWKS nor a PEM key") from None
    if not keys:
        raise BadKey("holds no Ed25519 key that can be read")
    return keys


def read_secret(path: Path) -> str:
    try:
        return _text(path.read_bytes())
    except OSError as error:
        # Not the path, which may be a key given where its file belongs.
        raise BadKey(f"cannot read the file: {error.strerror}") from None


def _text(data: bytes) -> str:
    """A key is ASCII, so a stray byte in a comment beside it does no harm."""
    return data.decode(json.detect_encoding(data), "replace")


def _from_pem(text: str) -> list[PublicKey]:
    blocks = ["-----BEGIN" + block for block in text.split("-----BEGIN")[1:]]
    keys = [serialization.load_pem_public_key(block.encode()) for block in blocks]
    return [PublicKey(key) for key in keys if isinstance(key, Ed25519PublicKey)]


def _from_jwks(jwks: dict[str, list[object]]) -> list[PublicKey]:
    """A key that is malformed, or of another kind, is passed over: RFC 7517, section 5."""
    keys = []
    for jwk in jwks.get("keys", [jwks]):
        if isinstance(jwk, dict) and jwk.get("kty") == "OKP" and jwk.get("crv") == "Ed25519":
            with suppress(ValueError, TypeError, KeyError):
                raw = base64.urlsafe_b64decode(jwk["x"] + "==")
                keys.append(PublicKey(Ed25519PublicKey.from_public_bytes(raw)))
    return keys


def load_signing_key(path: Path) -> SigningKey:
    try:
        return SigningKey.from_pem(path.read_bytes())
    except (OSError, BadKey) as error:
        raise _in_file(path, error) from None


def load_public_keys(path: Path) -> list[PublicKey]:
    try:
        return read_public_keys(path.read_bytes())
    except (OSError, BadKey) as error:
        raise _in_file(path, error) from None


def _in_file(path: Path, error: Exception) -> BadKey:
    # Someone who pastes a key where its path belongs must not find it in a log.
    name = "the key's path (which looks like a key itself)" if "-----" in str(path) else path
    return BadKey(f"{name}: {error.strerror if isinstance(error, OSError) else error}")


def save_signing_key(key: SigningKey, path: Path) -> None:
    """Write a key that only its owner can read. It appears whole, and never replaces a file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".key-") as draft:
        draft.write(key.pem())
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)


def default_key_path() -> Path:
    from platformdirs import user_data_path  # The client alone is installed without it.

    return user_data_path("rummy-referee", appauthor=False) / "signing-key.pem"


def default_signing_key() -> SigningKey:
    """The user's own key, made on first use."""
    path = default_key_path()
    try:
        if not path.exists():
            with suppress(FileExistsError):
                save_signing_key(SigningKey.generate(), path)
    except OSError as error:
        raise BadKey(f"cannot keep a key at {path} ({error.strerror}); give --key-file") from None
    return load_signing_key(path)
