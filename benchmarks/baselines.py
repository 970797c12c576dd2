"""Servers that do no refereeing: the floor under each transport. `service.py` starts this."""

import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import grpc
from flask import Flask

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.api.rpcs import RPCS, SERVICE
from rummy_referee.server.service import run_service
from rummy_referee.server.settings import Address, Settings
from rummy_referee.verdicts.envelope import VERDICT_PROTOBUF, sign
from rummy_referee.verdicts.keys import SigningKey

KEY = SigningKey.generate()


def parse_and_sign(data: bytes, context: object) -> bytes:
    v1.ValidateMoveRequest.FromString(data)
    response = v1.ValidateMoveResponse()
    response.verdict.payload = data
    response.verdict.signatures.add(sig=sign(VERDICT_PROTOBUF, data, KEY))
    return response.SerializeToString()


def serve_grpc() -> None:
    methods: dict[str, Any] = {"ValidateMove": grpc.unary_unary_rpc_method_handler(parse_and_sign)}
    handler = grpc.method_handlers_generic_handler(SERVICE, methods)
    server = grpc.server(ThreadPoolExecutor(4), [handler])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    print(f'{{"event": "started", "grpc": "127.0.0.1:{port}"}}', flush=True)
    server.wait_for_termination()


def serve_flask() -> None:
    app = Flask(__name__)
    app.add_url_rule(RPCS["ValidateMove"].route, "empty", lambda: "", methods=["POST"])
    anywhere = Address("127.0.0.1", 0)
    settings = Settings(http=anywhere, grpc=anywhere, workers=1)
    run_service(Referee(), settings, lambda _: None, app)


if __name__ == "__main__":
    serve_grpc() if sys.argv[1:] == ["grpc"] else serve_flask()
