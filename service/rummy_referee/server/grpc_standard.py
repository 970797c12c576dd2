"""gRPC's standard health and reflection services.

They are open to anyone, so they are registered by hand, with every read and write under a timeout.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import grpc
from grpc_health.v1 import health
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_reflection.v1alpha import reflection
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest, ServerReflectionResponse

from ..api.rpcs import SERVICE
from ..v1 import service_pb2  # noqa: F401  (registers the service, for reflection to find)
from .grpc_waits import Waits
from .refusal import Refusal


class StandardServices:
    def __init__(self, waits: Waits) -> None:
        self._waits = waits
        self.health: Any = health.HealthServicer()
        self.health.set(SERVICE, HealthCheckResponse.SERVING)
        self._reflection: Any = reflection.ReflectionServicer(
            (SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME)
        )

    def handlers(self) -> list[grpc.GenericRpcHandler]:
        def watch(requests: Iterator[Any], context: Any, send: Callable[[Any], None]) -> None:
            self.health.Watch(self._health_request(requests, context), context, send)

        # As in the health package itself: a watcher is called back, and holds no thread.
        watch.experimental_non_blocking = True  # type: ignore[attr-defined]
        codec = HealthCheckRequest.FromString, HealthCheckResponse.SerializeToString
        checks: dict[str, Any] = {
            "Check": grpc.stream_unary_rpc_method_handler(self._check, *codec),
            "Watch": grpc.stream_stream_rpc_method_handler(watch, *codec),
        }
        describe: Any = grpc.stream_stream_rpc_method_handler(
            self._describe,
            ServerReflectionRequest.FromString,
            ServerReflectionResponse.SerializeToString,
        )
        return [
            grpc.method_handlers_generic_handler(health.SERVICE_NAME, checks),
            grpc.method_handlers_generic_handler(
                reflection.SERVICE_NAME, {"ServerReflectionInfo": describe}
            ),
        ]

    def _health_request(self, requests: Iterator[Any], context: grpc.ServicerContext) -> Any:
        try:
            return self._waits.read(requests, context) or HealthCheckRequest()
        except Refusal as refused:
            context.abort(grpc.StatusCode.DEADLINE_EXCEEDED, refused.error.message)

    def _check(self, requests: Iterator[Any], context: grpc.ServicerContext) -> Any:
        return self.health.Check(self._health_request(requests, context), context)

    def _describe(self, requests: Iterator[Any], context: grpc.ServicerContext) -> Iterator[Any]:
        asked = self._waits.read_all(requests, context)
        with suppress(Refusal):  # a caller that timed out has been told already
            answers = self._reflection.ServerReflectionInfo(asked, context)
            yield from self._waits.write_all(answers, context)
