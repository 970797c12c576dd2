#!/usr/bin/env python3
"""usage: with_servers.py COMMAND...

Starts two real servers on free loopback ports, runs COMMAND, stops them, and exits as it did.

REFEREE_HTTP, REFEREE_GRPC           a plain one, which allows every origin
REFEREE_TLS_HTTP, REFEREE_TLS_GRPC   one with TLS, for localhost and 127.0.0.1, and an API key
REFEREE_CA_FILE, REFEREE_API_KEY     what that one needs
REFEREE_JWKS_FILE                    the key that both sign with
REFEREE_STAGE, REFEREE_HOSTS_FILE    the server of clients/behaviour, and its names for Java
"""

import os
import secrets
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from rummy_referee import v1
from rummy_referee.codec.json_out import write_json
from rummy_referee.verdicts.keys import SigningKey, save_signing_key
from tests.client.stage import running_stage
from tests.support.server import running_server
from tests.support.tls import make_certificates


def run(command: list[str], folder: Path) -> int:
    key, api_key = SigningKey.generate(), secrets.token_urlsafe(24)
    key_file, jwks_file, api_keys_file = (folder / name for name in ("key.pem", "jwks.json", "api"))
    save_signing_key(key, key_file)
    jwks_file.write_bytes(write_json(v1.ListKeysResponse(keys=[key.public.jwk()])))
    api_keys_file.write_text(api_key + "\n")
    certificates = make_certificates(folder)
    guards = [*certificates.flags(), "--api-keys-file", str(api_keys_file)]
    with (
        running_stage(folder / "hosts") as stage_url,
        running_server("--key-file", key_file, "--cors-origin", "*") as plain,
        running_server("--key-file", key_file, *guards) as guarded,
    ):
        variables = {
            "REFEREE_HTTP": plain.http,
            "REFEREE_GRPC": plain.grpc,
            "REFEREE_JWKS_FILE": str(jwks_file),
            "REFEREE_TLS_HTTP": guarded.http,
            "REFEREE_TLS_GRPC": guarded.grpc,
            "REFEREE_CA_FILE": str(certificates.ca),
            "REFEREE_API_KEY": api_key,
            "REFEREE_STAGE": stage_url(),
            "REFEREE_HOSTS_FILE": str(folder / "hosts"),
        }
        try:
            status = subprocess.call(command, env=os.environ | variables)
        except OSError as error:
            print(f"with_servers.py: {command[0]}: {error.strerror}", file=sys.stderr)
            return 127
    return status if status >= 0 else 128 - status


def main() -> int:
    if len(sys.argv) < 2 or sys.argv[1] in ("-h", "--help"):
        print(__doc__, file=sys.stderr)
        return 2
    # Unwind, so that the servers are stopped too.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with tempfile.TemporaryDirectory(prefix="referee-") as folder:
            return run(sys.argv[1:], Path(folder))
    except KeyboardInterrupt:
        return 128 + signal.SIGINT


if __name__ == "__main__":
    sys.exit(main())
