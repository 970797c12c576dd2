"""A gRPC server in front of a real referee, which a test can make fail or lie."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc

from rummy_referee import v1
from rummy_referee.v1.service_pb2_grpc import RefereeServiceStub


class Relay(grpc.GenericRpcHandler):
    """`before(rpc, request, context)` and `after(rpc, response, context)` see each message."""

    def __init__(self, target: str) -> None:
        self.address = ""
        self.calls: Counter[str] = Counter()
        self.before: Callable[..., object] = lambda *_: None
        self.after: Callable[..., object] = lambda *_: None
        self.point_at(target)

    def point_at(self, target: str) -> None:
        self._stub = RefereeServiceStub(grpc.insecure_channel(target))

    def service(self, details):
        rpc = details.method.rpartition("/")[2]
        self.calls[rpc] += 1
        codecs = (getattr(v1, f"{rpc}Request").FromString, lambda reply: reply.SerializeToString())
        if rpc == "AuditGames":
            return grpc.stream_stream_rpc_method_handler(self._stream, *codecs)
        return grpc.unary_unary_rpc_method_handler(lambda *call: self._unary(rpc, *call), *codecs)

    def _unary(self, rpc, request, context):
        self.before(rpc, request, context)
        response = getattr(self._stub, rpc)(request)
        self.after(rpc, response, context)
        return response

    def _stream(self, requests, context):
        for index, request in enumerate(requests):
            self.before("AuditGames", request, context)
            [outcome] = self._stub.AuditGames(iter([request]))
            outcome.index = index
            self.after("AuditGames", outcome, context)
            yield outcome


@contextmanager
def running_relay(target: str) -> Iterator[Relay]:
    relay = Relay(target)
    server = grpc.server(ThreadPoolExecutor(8), [relay])
    relay.address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    try:
        yield relay
    finally:
        server.stop(0).wait()
