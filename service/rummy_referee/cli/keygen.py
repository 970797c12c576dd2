"""`rummy-referee keygen`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import v1
from ..codec.json_out import write_json
from ..printable import printable
from ..verdicts.keys import BadKey, SigningKey, default_key_path, save_signing_key
from . import options


def command(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="KEY.pem", help="Where to write it; by default, your local key."),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the public key as a JWKS.")
    ] = False,
) -> None:
    """Make an Ed25519 signing key. An existing file is never replaced."""
    path = file or default_key_path()
    key = SigningKey.generate()
    try:
        save_signing_key(key, path)
    except FileExistsError:
        raise BadKey(f"{path} already exists, and a key is never replaced; name another") from None
    if as_json:
        options.print_json(write_json(v1.ListKeysResponse(keys=[key.public.jwk()])))
        return
    print(f"Wrote the private key to {printable(str(path))}. Keep it secret.")
    print(f"Its id is {key.public.keyid}. Give verifiers its public half:")
    print(key.public.pem().decode(), end="")
