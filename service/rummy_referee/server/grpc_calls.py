"""The referee's gRPC methods.

They take raw bytes, so that malformed ones are INVALID_ARGUMENT. Unary methods are registered
as streams of one request, which is the same on the wire, so that a caller is checked before its
request is read and a stalled upload can time out.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import grpc
from google.rpc import status_pb2

from ..api.batch import audit_in_stream
from ..api.rpcs import RPCS, SERVICE, Rpc
from ..engine.errors import BadInput
from .call import AUDIT_GAMES, GRPC, REQUEST_ID, Call
from .gate import Gate
from .refusal import Refusal, refusal, stalled, too_large

Context = grpc.aio.ServicerContext[bytes, bytes]
Method = Callable[[Call, Context], Awaitable[bytes | None]]


def referee_handler(gate: Gate) -> grpc.GenericRpcHandler:
    methods: dict[str, grpc.RpcMethodHandler[Any, Any]] = {
        name: grpc.stream_unary_rpc_method_handler(_through_gate(gate, name, _unary(gate, rpc)))
        for name, rpc in RPCS.items()
    }
    methods[AUDIT_GAMES] = grpc.stream_stream_rpc_method_handler(
        _through_gate(gate, AUDIT_GAMES, _audit_games(gate))
    )
    return grpc.method_handlers_generic_handler(SERVICE, methods)


def _through_gate(gate: Gate, name: str, method: Method) -> Any:
    async def handle(_requests: object, context: Context) -> bytes | None:
        metadata: dict[str, Any] = dict(context.invocation_metadata() or ())
        call = Call(name, GRPC, metadata.get(REQUEST_ID))
        gate.open_calls += 1
        try:
            gate.admit(call, metadata.get("authorization"))
            # As a trailer, the id costs no write of its own.
            context.set_trailing_metadata(((REQUEST_ID, call.id),))
            return await method(call, context)
        except asyncio.CancelledError:
            call.status = "CANCELLED"
            raise
        except Exception as error:
            if isinstance(error, grpc.aio.BaseError) or context.done():
                call.status = "CANCELLED"  # the caller went while we read or wrote
                raise asyncio.CancelledError from None
            refused = gate.refuse(call, error)
        finally:
            gate.open_calls -= 1
            gate.finish(call)
        # Only now, because this waits for a caller that has stopped reading.
        code = grpc.StatusCode[refused.error.status]
        await context.abort(code, refused.error.message, _trailers(call, code, refused))

    return handle


def _trailers(call: Call, code: grpc.StatusCode, refused: Refusal) -> Any:
    status = status_pb2.Status(code=code.value[0], message=refused.error.message)
    for detail in refused.details():
        status.details.add().Pack(detail)
    trailers = [(REQUEST_ID, call.id), ("grpc-status-details-bin", status.SerializeToString())]
    if refused.retry_after:
        trailers.append(("retry-after", str(refused.retry_after)))
    return tuple(trailers)


def _unary(gate: Gate, rpc: Rpc) -> Method:
    limit, seconds = gate.most_bytes(rpc.name), gate.settings.read_timeout
    request_type = rpc.request_type

    async def answer(call: Call, context: Context) -> bytes:
        try:
            async with asyncio.timeout(seconds):
                data = await context.read()
        except TimeoutError:
            raise stalled(seconds) from None
        if not isinstance(data, bytes):
            await asyncio.sleep(0.01)  # a cancelled call also ends so, a moment before it says so
            raise BadInput("", f"The call ended without a {rpc.name}Request")
        if len(data) > limit:
            raise too_large(limit)
        gate.check_room(call, len(data))
        return await gate.run(call, len(data), gate.answer_binary, call, data, request_type)

    return answer


def _audit_games(gate: Gate) -> Method:
    seconds = gate.settings.idle_timeout

    async def answer(call: Call, context: Context) -> None:
        # Once a stream is let in, it is slowed, never shed: it has one log in hand at a time.
        gate.check_room(call, 0)
        index = 0
        try:
            while True:
                async with asyncio.timeout(seconds):
                    data = await context.read()
                if not isinstance(data, bytes):
                    return
                while index and gate.rates.per_second and (wait := gate.rates.take(call.caller)):
                    await asyncio.sleep(wait)
                result = await gate.run(call, len(data), audit_in_stream, gate.referee, index, data)
                gate.record_result(call, index, result)
                async with asyncio.timeout(seconds):
                    await context.write(result.body)
                index += 1
        except TimeoutError:
            raise refusal(
                408, "DEADLINE_EXCEEDED", f"The stream was idle for {seconds:g} s"
            ) from None

    return answer
