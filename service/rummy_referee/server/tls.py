"""The certificate files, checked at the start so that a worker never fails on them."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from ..core.errors import BadInput


@dataclass(frozen=True)
class Tls:
    """Granian wants the paths, and grpcio the contents."""

    cert_file: Path
    key_file: Path
    client_ca_file: Path | None
    cert: bytes = field(repr=False)
    key: bytes = field(repr=False)
    client_ca: bytes | None = field(repr=False)


def load_tls(cert: Path | None, key: Path | None, client_ca: Path | None) -> Tls | None:
    if cert is None or key is None:
        if cert or key or client_ca:
            missing = [
                name for name, path in (("--tls-cert", cert), ("--tls-key", key)) if not path
            ]
            raise BadInput(" and ".join(missing), "required for TLS")
        return None
    cert_pem, key_pem = _read("--tls-cert", cert), _read("--tls-key", key)
    leaf = _certificates("--tls-cert", cert, cert_pem)[0]
    try:
        private = load_pem_private_key(key_pem, None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        raise BadInput("--tls-key", f"{key} is not an unencrypted PEM private key") from None
    if not isinstance(private, rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey):
        raise BadInput("--tls-key", f"{key} is neither RSA nor ECDSA, which gRPC needs")
    if private.public_key() != leaf.public_key():
        raise BadInput("--tls-key", f"{key} is not the key of the first certificate in {cert}")
    ca_pem = None
    if client_ca is not None:
        ca_pem = _read("--tls-client-ca", client_ca)
        _certificates("--tls-client-ca", client_ca, ca_pem)
    return Tls(cert, key, client_ca, cert_pem, key_pem, ca_pem)


def _read(setting: str, path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        # Not the path, which may be a key pasted where its path belongs.
        raise BadInput(setting, f"cannot read the file: {error.strerror}") from None


def _certificates(setting: str, path: Path, pem: bytes) -> list[x509.Certificate]:
    try:
        return x509.load_pem_x509_certificates(pem)
    except ValueError:
        raise BadInput(setting, f"{path} holds no PEM certificate") from None
