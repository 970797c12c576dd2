"""A server that does no refereeing: the floor under each transport. `service.py` starts this.

Its processes, event loops and server options are the product's own.
"""

from base64 import b64encode
from typing import Any

import grpc
import orjson
from flask import Flask, Response, request

from rummy_referee import v1
from rummy_referee.api.rpcs import RPCS, SERVICE
from rummy_referee.server.grpc.serve import serve_grpc
from rummy_referee.server.http.bridge import PROTOCOL, wait
from rummy_referee.server.http.serve import serve_http
from rummy_referee.server.processes.life import Board, Life
from rummy_referee.server.processes.ports import with_ports
from rummy_referee.server.processes.supervisor import Supervisor
from rummy_referee.server.settings import Address, Settings
from rummy_referee.verdicts.envelope import VERDICT_JSON, VERDICT_PROTOBUF, sign
from rummy_referee.verdicts.keys import SigningKey

KEY = SigningKey.generate()


async def parse_and_sign(data: bytes, context: object) -> bytes:
    v1.ValidateMoveRequest.FromString(data)
    response = v1.ValidateMoveResponse()
    response.verdict.payload = data
    response.verdict.signatures.add(sig=sign(VERDICT_PROTOBUF, data, KEY))
    return response.SerializeToString()


def parse_and_sign_json() -> Response:
    """With the product's JSON library, which is quicker than Flask's own."""
    data = wait(request.environ[PROTOCOL]())
    orjson.loads(data)
    signature = {"sig": b64encode(sign(VERDICT_JSON, data, KEY)).decode()}
    verdict = {"payload": b64encode(data).decode(), "signatures": [signature]}
    return Response(orjson.dumps({"verdict": verdict}), content_type="application/json")


def main() -> None:
    app = Flask(__name__)
    app.add_url_rule(RPCS["ValidateMove"].route, view_func=parse_and_sign_json, methods=["POST"])
    methods: dict[str, Any] = {"ValidateMove": grpc.unary_unary_rpc_method_handler(parse_and_sign)}
    handler = grpc.method_handlers_generic_handler(SERVICE, methods)
    anywhere = Address("127.0.0.1", 0)
    with with_ports(Settings(http=anywhere, grpc=anywhere, grace=0)) as settings:

        def over_http(life: Life) -> None:
            serve_http(app, settings, life)

        def over_grpc(life: Life) -> None:
            serve_grpc(handler, 1 << 22, settings, life)

        Supervisor([over_http, over_grpc], Board(2), settings).run(lambda: None, lambda _: None)


if __name__ == "__main__":
    main()
