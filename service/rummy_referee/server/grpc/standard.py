"""gRPC's standard health and reflection services.

They are open to anyone, so they are registered by hand, with a timeout on every read.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any, Final

import grpc
from google.protobuf import descriptor_pb2, descriptor_pool, text_format
from grpc_health.v1 import health
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_reflection.v1alpha import reflection, reflection_pb2

from ...api.rpcs import SERVICE
from ...v1 import service_pb2  # noqa: F401  (registers the service, for reflection to find)
from ..refusal import Refusal
from ..settings import Settings
from .waits import Context, read_all, read_one, unless_idle

# grpcio ships only the older name, but the two have the same messages.
_REFLECTION: Final = ("grpc.reflection.v1.ServerReflection", reflection.SERVICE_NAME)


class StandardServices:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.health: Any = health.aio.HealthServicer()
        _describe_reflection_v1()
        self._reflection: Any = reflection.aio.ReflectionServicer(
            (SERVICE, health.SERVICE_NAME, *_REFLECTION)
        )

    async def handlers(self) -> list[grpc.GenericRpcHandler]:
        await self.health.set(SERVICE, HealthCheckResponse.SERVING)
        codec = HealthCheckRequest.FromString, HealthCheckResponse.SerializeToString
        checks: dict[str, Any] = {
            "Check": grpc.stream_unary_rpc_method_handler(self._asked(self.health.Check), *codec),
            "Watch": grpc.stream_stream_rpc_method_handler(self._asked(self.health.Watch), *codec),
        }
        describe: Any = grpc.stream_stream_rpc_method_handler(
            self._describe,
            reflection_pb2.ServerReflectionRequest.FromString,
            reflection_pb2.ServerReflectionResponse.SerializeToString,
        )
        services = {name: {"ServerReflectionInfo": describe} for name in _REFLECTION}
        services[health.SERVICE_NAME] = checks
        return [grpc.method_handlers_generic_handler(*each) for each in services.items()]

    def _asked(self, method: Callable[[Any, Context], Awaitable[Any]]) -> Any:
        async def answer(_: object, context: Context) -> Any:
            try:
                request = await read_one(context, self._settings.read_timeout)
            except Refusal as refused:
                await context.abort(grpc.StatusCode.DEADLINE_EXCEEDED, refused.error.message)
            return await method(request or HealthCheckRequest(), context)

        return answer

    async def _describe(self, _: object, context: Context) -> None:
        seconds = self._settings.idle_timeout
        try:
            answers = self._reflection.ServerReflectionInfo(read_all(context, seconds), context)
            async for answer in answers:
                await unless_idle(context.write(answer), seconds)
        except Refusal as refused:
            await context.abort(grpc.StatusCode.DEADLINE_EXCEEDED, refused.error.message)


def _describe_reflection_v1() -> None:
    """A client asks for the descriptor of every service that is listed."""
    older = descriptor_pb2.FileDescriptorProto.FromString(reflection_pb2.DESCRIPTOR.serialized_pb)
    text = text_format.MessageToString(older).replace("v1alpha", "v1")
    pool: Any = descriptor_pool.Default()
    pool.Add(text_format.Parse(text, descriptor_pb2.FileDescriptorProto()))
