"""The certificate files, checked at the start so that a worker never fails on them."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from cryptography.x509.oid import PublicKeyAlgorithmOID

from ..core.errors import BadInput

_CURVES: Final = ("secp256r1", "secp384r1")
_HOW_V3: Final = "give `openssl x509 -req` an -extfile, with subjectAltName, to get version 3"
# Granian refuses these within the handshake, and tells us nothing, so this is said at the start.
CLIENT_CERTIFICATES: Final = (
    "--tls-client-ca: the HTTP port drops a client whose certificate is X.509 version 1, or has "
    f"a P-521 key; {_HOW_V3}"
)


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
    if private.public_key() != leaf.public_key():
        raise BadInput("--tls-key", f"{key} is not the key of the first certificate in {cert}")
    if flaw := _flaw_of_key(leaf):
        problem = "use RSA of 2048, 3072 or 4096 bits, or ECDSA on P-256 or P-384"
        raise BadInput("--tls-key", f"{key} is {flaw}, which one port cannot use; {problem}")
    if leaf.version is not x509.Version.v3:
        problem = f"is X.509 version 1, which the HTTP port cannot use; {_HOW_V3}"
        raise BadInput("--tls-cert", f"the first certificate in {cert} {problem}")
    ca_pem = None
    if client_ca is not None:
        ca_pem = _read("--tls-client-ca", client_ca)
        curves = [_other_curve(ca) for ca in _certificates("--tls-client-ca", client_ca, ca_pem)]
        if all(curves):
            problem = "whose signatures the HTTP port cannot check; use RSA, P-256 or P-384"
            raise BadInput("--tls-client-ca", f"{client_ca} is {curves[0]}, {problem}")
    return Tls(cert, key, client_ca, cert_pem, key_pem, ca_pem)


def _flaw_of_key(certificate: x509.Certificate) -> str:
    key = certificate.public_key()
    if isinstance(key, ec.EllipticCurvePublicKey):
        return _other_curve(certificate)
    if not isinstance(key, rsa.RSAPublicKey):
        return "neither RSA nor ECDSA"
    if certificate.public_key_algorithm_oid != PublicKeyAlgorithmOID.RSAES_PKCS1_v1_5:
        return "RSA-PSS"
    if key.public_numbers().e < 65537:
        return f"RSA with the exponent {key.public_numbers().e}"
    return "" if key.key_size in (2048, 3072, 4096) else f"RSA of {key.key_size} bits"


def _other_curve(certificate: x509.Certificate) -> str:
    key = certificate.public_key()
    if isinstance(key, ec.EllipticCurvePublicKey) and key.curve.name not in _CURVES:
        return f"ECDSA on {key.curve.name.replace('secp521r1', 'P-521')}"
    return ""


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
