"""The jobs of REST and Connect requests. They may run in the helper, so they never see Flask."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple
from urllib.parse import parse_qsl

from ... import v1
from ...api.batch import from_the_log, read_batch, verifiable
from ...api.rpcs import BATCH_AUDIT_ROUTE, RPCS
from ...codec.json_in import read_json, read_tree
from ...codec.plans import plan_for
from ...codec.weight import check_json_weight
from ...core.errors import BadInput, OverLimit, quoted
from ...formats import read_one_log
from ..batches import BatchInPieces
from ..call import Caller
from ..costs import Costly, small_bytes
from ..jobs import Desk, Done, binary_call, done
from ..refusal import Refusal, refusal
from .bodies import decompressed, zipped
from .errors import JSON, PROTO
from .text_logs import TEXT_TYPES, is_text, read_text_batch

# What curl, fetch and the like call JSON when nobody tells them.
_MAY_BE_JSON: Final = frozenset(
    (JSON, "", "text/json", "application/x-www-form-urlencoded", "application/octet-stream")
)
_AUDIT_QUERY: Final = ("verdictMode", "verdict_mode", "explain", "locale")
_FLAGS: Final = {"true": True, "false": False}
_QUERY_VALUES: Final = {"0": 0, "1": 1, "2": 2, "3": 3, **_FLAGS}
_HOUSE_RULE: Final = "houseRules."


class Sent(NamedTuple):
    rpc: str
    caller: Caller
    in_path: dict[str, str]
    query: str
    media_type: str
    encoding: str
    accept_encoding: str | None
    body: bytes
    most_bytes: int


Reader = Callable[[Sent, Desk], Done | BatchInPieces]


def job(read: Reader, sent: Sent, desk: Desk) -> Done | BatchInPieces:
    result = read(sent, desk)
    return zipped(result, sent.accept_encoding) if isinstance(result, Done) else result


def rest_get(sent: Sent, desk: Desk) -> Done:
    request_type = RPCS[sent.rpc].request_type
    fields = plan_for(request_type.DESCRIPTOR).by_name
    query = _query(sent, tuple(name for name in fields if name not in sent.in_path))
    members: list[tuple[str, object]] = [*sent.in_path.items()]
    members += [(name, text) for name, text in query if not name.startswith(_HOUSE_RULE)]
    house_rules = tuple(
        (name.removeprefix(_HOUSE_RULE), _FLAGS.get(text.lower(), text))
        for name, text in query
        if name.startswith(_HOUSE_RULE)
    )
    members += [("houseRules", house_rules)] if house_rules else []
    return _answer(sent, read_tree(tuple(members), request_type), desk)


def rest_post(sent: Sent, desk: Desk) -> Done:
    _query(sent, ())
    _check_rest_type(sent.media_type)
    return _answer(sent, _json(_body(sent, desk), RPCS[sent.rpc].request_type, desk), desk)


def rest_audit(sent: Sent, desk: Desk) -> Done:
    request = _audit_options(sent)
    _check_rest_type(sent.media_type)
    body = _body(sent, desk)
    if not is_text(sent.media_type, body):
        log = _json(body, v1.GameLog, desk)
    elif desk.is_helper:
        log = read_one_log(body, desk.referee.context.limits)
    else:
        raise Costly  # to read some formats is to play the game through
    request.log.CopyFrom(log)
    return _answer(sent, request, desk)


def rest_batch(sent: Sent, desk: Desk) -> BatchInPieces:
    options, limits = _audit_options(sent), desk.referee.context.limits
    mode = options.verdict_mode
    _check_rest_type(sent.media_type)
    if not desk.is_helper:
        raise Costly
    body = _body(sent, desk)
    batch = (read_text_batch if is_text(sent.media_type, body) else read_batch)(body, limits)
    if mode and batch.verdict_mode and mode != batch.verdict_mode:
        raise BadInput("verdictMode", "the query and the body disagree; keep one")
    desk.rates.charge(sent.caller, max(len(batch.logs) - 1, 0))
    options.verdict_mode = mode or batch.verdict_mode
    options.explain = options.explain or batch.explain
    options.locale = options.locale or batch.locale
    return BatchInPieces(
        batch, options, limits, partial(zipped, accept_encoding=sent.accept_encoding)
    )


def connect(sent: Sent, desk: Desk) -> Done:
    if sent.media_type == PROTO:
        return binary_call(sent.rpc, sent.caller.name, _body(sent, desk), desk)
    if sent.media_type != JSON:
        raise _unsupported(sent.media_type, f"{JSON} or {PROTO}")
    try:
        request = _json(_body(sent, desk), RPCS[sent.rpc].request_type, desk)
    except BadInput as bad:
        raise from_the_log(bad) from None
    return _answer(sent, request, desk)


def connect_stream(sent: Sent, desk: Desk) -> Done:
    problem = f"{sent.rpc} streams over gRPC only; over HTTP, post to {BATCH_AUDIT_ROUTE}"
    raise refusal(501, "UNIMPLEMENTED", problem)


def _answer(sent: Sent, request: object, desk: Desk) -> Done:
    answer = partial(desk.referee.answer_json, caller=sent.caller.name)
    return done(verifiable(answer, sent.rpc, request, desk.referee.context.limits))


def _body(sent: Sent, desk: Desk) -> bytes:
    if desk.is_helper:
        return decompressed(sent.body, sent.encoding, sent.most_bytes)
    try:
        return decompressed(sent.body, sent.encoding, min(sent.most_bytes, small_bytes(sent.rpc)))
    except OverLimit:
        raise Costly from None


def _json(body: bytes, message_type: Any, desk: Desk) -> Any:
    check_json_weight(body, desk.referee.context.limits.weight)
    return read_json(body, message_type)


def _check_rest_type(media_type: str) -> None:
    if not (media_type in _MAY_BE_JSON or media_type in TEXT_TYPES or media_type.endswith("+json")):
        raise _unsupported(media_type, JSON)


def _unsupported(media_type: str, wanted: str) -> Refusal:
    return refusal(
        415,
        "INVALID_ARGUMENT",
        f"Content-Type {quoted(media_type)} is not supported; send {wanted}",
    )


def _query(sent: Sent, known: tuple[str, ...]) -> list[tuple[str, str]]:
    if not sent.query:
        return []
    pairs = parse_qsl(sent.query.encode("latin-1").decode(), keep_blank_values=True)
    for name, _ in pairs:
        if ("houseRules" if name.startswith(_HOUSE_RULE) else name) not in known:
            takes = ", ".join(each for each in known if "_" not in each) or "none"
            path = (
                name if name.isascii() and name.isidentifier() and len(name) <= 40 else quoted(name)
            )
            raise BadInput(path, f"no such query parameter; this route takes {takes}")
    # `?playerCount=` is a form's way of leaving it out.
    return [(name, value) for name, value in pairs if value]


def _audit_options(sent: Sent) -> v1.AuditGameRequest:
    members = tuple(
        (name, text if name == "locale" else _QUERY_VALUES.get(text.lower(), text))
        for name, text in _query(sent, _AUDIT_QUERY)
    )
    return read_tree(members, v1.AuditGameRequest)
