import json

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from rummy_referee.verdicts.keys import (
    BadKey,
    SigningKey,
    load_public_keys,
    load_signing_key,
    read_public_keys,
    save_signing_key,
)

KEY = SigningKey.generate()


def test_the_key_id_is_the_thumbprint_in_rfc_8037():
    jwk = {"kty": "OKP", "crv": "Ed25519", "x": "11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo"}
    (key,) = read_public_keys(json.dumps(jwk).encode())
    assert key.keyid == "kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k"


def test_a_key_is_saved_for_its_owner_alone_and_never_replaced(tmp_path):
    path = tmp_path / "new" / "key.pem"
    save_signing_key(KEY, path)
    with pytest.raises(FileExistsError):
        save_signing_key(SigningKey.generate(), path)
    assert path.stat().st_mode & 0o777 == 0o600
    assert list(path.parent.iterdir()) == [path]
    assert load_signing_key(path).public.keyid == KEY.public.keyid


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_public_key_is_read_from_any_file_that_holds_it(encoding):
    jwks = {"keys": [{"kty": "RSA"}, {"kty": "OKP", "crv": "Ed25519", "x": KEY.public.x}]}
    for text in (json.dumps(jwks), KEY.public.pem().decode(), KEY.pem().decode()):
        keys = read_public_keys(text.replace("\n", "\r\n").encode(encoding))
        assert [key.keyid for key in keys] == [KEY.public.keyid]


@pytest.mark.parametrize("data", [b"", b"[]", b'{"keys": 1}', b'{"keys": []}', b"-----BEGIN X"])
def test_a_file_with_no_key_is_refused_by_name(tmp_path, data):
    (tmp_path / "keys").write_bytes(data)
    with pytest.raises(BadKey, match="keys: "):
        load_public_keys(tmp_path / "keys")


def test_another_kind_of_key_is_refused():
    pem = ec.generate_private_key(ec.SECP256R1()).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    with pytest.raises(BadKey, match="not an Ed25519 key"):
        SigningKey.from_pem(pem)


def test_a_key_given_in_place_of_its_path_is_not_repeated(tmp_path):
    with pytest.raises(BadKey) as refusal:
        load_signing_key(tmp_path / KEY.pem().decode())
    assert KEY.pem().decode().splitlines()[1][20:] not in str(refusal.value)
