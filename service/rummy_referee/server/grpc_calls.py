"""The referee's gRPC methods.

They take raw bytes, so that malformed ones are INVALID_ARGUMENT. Unary methods are registered
as streams of one request, which is the same on the wire, so that a caller is checked before its
request is read and a stalled upload can time out.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

import grpc
from google.rpc import status_pb2

from ..api.batch import audit_in_stream
from ..api.rpcs import RPCS, SERVICE, Rpc
from ..core.errors import BadInput
from .backlog import Backlog
from .call import AUDIT_GAMES, GRPC, REQUEST_ID, Call
from .gate import Gate
from .grpc_waits import Waits
from .refusal import Refusal, refusal, too_large

Context = grpc.ServicerContext


class GrpcCalls:
    def __init__(self, gate: Gate, waits: Waits) -> None:
        self._gate = gate
        self._waits = waits
        self._backlog = Backlog(gate)

    def handler(self) -> grpc.GenericRpcHandler:
        methods: dict[str, grpc.RpcMethodHandler[Any, Any]] = {
            name: grpc.stream_unary_rpc_method_handler(self._unary(rpc))
            for name, rpc in RPCS.items()
        }
        methods[AUDIT_GAMES] = grpc.stream_stream_rpc_method_handler(self._audit_games)
        return grpc.method_handlers_generic_handler(SERVICE, methods)

    def _unary(self, rpc: Rpc) -> Callable[[Iterator[bytes], Context], bytes]:
        gate, limit, request_type = self._gate, self._gate.most_bytes(rpc.name), rpc.request_type

        def answer(requests: Iterator[bytes], context: Context) -> bytes:
            call, authorization = self._begin(rpc.name, context)
            try:
                gate.admit(call, authorization)
                data = self._waits.read(requests, context)
                if data is None:
                    raise BadInput("", f"The call ended without a {rpc.name}Request")
                if len(data) > limit:
                    raise too_large(limit)
                gate.check_room(call, len(data))
                return self._backlog.run(call, data, gate.answer_binary, call, data, request_type)
            except Exception as error:
                self._abort(call, context, error)
            finally:
                self._end(call)

        return answer

    def _audit_games(self, requests: Iterator[bytes], context: Context) -> Iterator[bytes]:
        call, authorization = self._begin(AUDIT_GAMES, context)
        try:
            self._gate.admit(call, authorization)
            # Once a stream is let in, it is slowed, never shed: it has one log in hand at a time.
            self._gate.check_room(call, 0)
            results = self._audits(call, self._waits.read_all(requests, context))
            yield from self._waits.write_all(results, context)
        except GeneratorExit:
            call.status = "CANCELLED"
            raise
        except Exception as error:
            if context.is_active():
                self._abort(call, context, error)
            self._note(call, error)  # Nobody is left to tell, and the stream may be closing.
        finally:
            self._end(call)

    def _audits(self, call: Call, logs: Iterator[bytes]) -> Iterator[bytes]:
        gate = self._gate
        for index, data in enumerate(logs):
            while index and gate.rates.per_second and (wait := gate.rates.take(call.caller)):
                time.sleep(wait)
            result = self._backlog.run(call, data, audit_in_stream, gate.referee, index, data)
            gate.record_result(call, index, result)
            yield result.body

    def _begin(self, name: str, context: Context) -> tuple[Call, str | None]:
        metadata: dict[str, Any] = dict(context.invocation_metadata())
        call = Call(name, GRPC, metadata.get(REQUEST_ID))
        # As a trailer, the id costs no write of its own.
        context.set_trailing_metadata(((REQUEST_ID, call.id),))
        self._gate.open_calls += 1
        self._backlog.arrivals += 1
        return call, metadata.get("authorization")

    def _end(self, call: Call) -> None:
        self._gate.open_calls -= 1
        self._gate.finish(call)

    def _note(self, call: Call, error: Exception) -> Refusal:
        if isinstance(error, grpc.RpcError):
            error = refusal(499, "CANCELLED", "The caller went away")
        return self._gate.refuse(call, error)

    def _abort(self, call: Call, context: Context, error: Exception) -> NoReturn:
        refused = self._note(call, error)
        code = grpc.StatusCode[refused.error.status]
        status = status_pb2.Status(code=code.value[0], message=refused.error.message)
        for detail in refused.details():
            status.details.add().Pack(detail)
        trailers: list[tuple[str, Any]] = [(REQUEST_ID, call.id)]
        trailers.append(("grpc-status-details-bin", status.SerializeToString()))
        if refused.retry_after:
            trailers.append(("retry-after", str(refused.retry_after)))
        context.set_trailing_metadata(tuple(trailers))
        context.abort(code, refused.error.message)
