"""Certificates that would fail in a worker are named at the start."""

import shutil
import subprocess

import pytest

from rummy_referee.core.errors import BadInput
from rummy_referee.server.tls import load_tls

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")


def certificate(folder, name, new_key):
    files = folder / f"{name}.pem", folder / f"{name}.key"
    command = f"openssl req -x509 -nodes -subj /CN=localhost -newkey {new_key}".split()
    subprocess.run([*command, "-out", files[0], "-keyout", files[1]], check=True)
    return files


def curve(name):
    return f"ec -pkeyopt ec_paramgen_curve:{name}"


@pytest.mark.parametrize(
    ("new_key", "says"),
    [
        (curve("P-521"), "ECDSA on P-521"),
        (curve("secp256k1"), "ECDSA on secp256k1"),
        ("ed25519", "neither RSA nor ECDSA"),
        ("rsa:1024", "RSA of 1024 bits"),
        ("rsa:1024 -pkeyopt rsa_keygen_pubexp:3", "RSA with the exponent 3"),
        ("rsa-pss -pkeyopt rsa_keygen_bits:1024", "RSA-PSS"),
    ],
)
def test_a_key_that_a_port_cannot_use(tmp_path, new_key, says):
    with pytest.raises(BadInput, match=f"--tls-key: .* is {says}.*P-256"):
        load_tls(*certificate(tmp_path, "server", new_key), None)


def test_a_version_1_certificate(tmp_path):
    _, key = certificate(tmp_path, "server", curve("P-256"))
    for command in (
        "openssl req -new -key server.key -subj /CN=localhost -out asked.csr",
        "openssl x509 -req -in asked.csr -signkey server.key -out plain.pem",
    ):
        subprocess.run(command.split(), cwd=tmp_path, check=True)
    said = subprocess.check_output(["openssl", "x509", "-text", "-in", tmp_path / "plain.pem"])
    if b"Version: 1" not in said:
        pytest.skip("this openssl makes only version 3")
    with pytest.raises(BadInput, match=r"--tls-cert: .* X\.509 version 1.*-extfile"):
        load_tls(tmp_path / "plain.pem", key, None)


def test_a_client_ca_whose_signatures_cannot_be_checked(tmp_path):
    server = certificate(tmp_path, "server", curve("P-384"))
    assert load_tls(*server, certificate(tmp_path, "good", "rsa:2048")[0]).client_ca
    with pytest.raises(BadInput, match=r"--tls-client-ca: .* is ECDSA on P-521"):
        load_tls(*server, certificate(tmp_path, "bad", curve("P-521"))[0])
