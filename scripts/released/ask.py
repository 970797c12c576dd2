"""Asks a referee in JSON, through its public surface, and keeps what must not change."""

import base64
import json
import re
from pathlib import Path
from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from rummy_referee import Client, RefereeError, v1

Json = dict[str, Any]
# For each message, its fields' JSON names, and the message that each holds or "".
Schema = dict[str, dict[str, str]]

FROZEN = Path(__file__).parents[2] / "tests" / "frozen"
KEY_FILE = FROZEN / "signing-key.pem"
RULESETS = FROZEN / "rulesets"

# Words, times and salts. Only whether each is there is kept.
_FREE = {
    "Error": {"message"},
    "FieldViolation": {"description"},
    "Finding": {"message", "rule"},
    "ListMovesResponse": {"reason"},
    "Rule": {"rule"},
    "Ruleset": {"title", "description"},
    "ShareableVerdict": {"issuedAt", "refereeVersion", "verdictSha256"},
    "SuggestTurnResponse": {"reason"},
    "Verdict": {"issuedAt", "refereeVersion", "salt"},
    "VerifyVerdictResponse": {"reason"},
}


def local_client() -> Client:
    return Client.in_process(key_file=KEY_FILE, rulesets=RULESETS)


def ask(client: Client, rpc: str, request: Json) -> Json:
    """The answer as REST would print it, or else `refused`."""
    try:
        if rpc == "AuditGames":
            mode = request.get("verdictMode", 0)
            outcomes = client.audit_games(request["logs"], verdict_mode=mode)
            return {"results": [_tree(outcome) for outcome in outcomes]}
        method = getattr(client, re.sub(r"(?<=.)([A-Z])", r"_\1", rpc).lower())
        if rpc == "AuditGame":
            return _tree(method(request["log"], verdict_mode=request.get("verdictMode", 0)))
        if rpc == "GetRuleset":
            return _tree(method(request["name"], player_count=request.get("playerCount")))
        if rpc == "VerifyVerdict":
            return _tree(method(request["verdict"]))
        return _tree(method() if rpc in ("ListRulesets", "ListKeys") else method(request))
    except RefereeError as error:
        return {"refused": {"status": error.status, "field": error.field}}


def _tree(message: Message) -> Json:
    return MessageToDict(message, always_print_fields_with_no_presence=True)


def lasting_part(rpc: str, answer: Json, schema: Schema) -> Json:
    """An answer with its verdicts opened, less its wording and the fields that `schema` lacks."""
    if "refused" in answer:
        return answer
    return _lasting(
        answer, "BatchAuditResponse" if rpc == "AuditGames" else f"{rpc}Response", schema
    )


def _lasting(tree: Json, message: str, schema: Schema) -> Json:
    if message == "Envelope":
        return _opened(tree, schema)
    kept: Json = {}
    free = _FREE.get(message, ())
    for name, inner in schema[message].items():
        if name not in tree:
            continue
        value = tree[name]
        if name in free:
            kept[name] = "..." if value else ""
        elif not inner:
            kept[name] = value
        elif isinstance(value, list):
            kept[name] = [_lasting(item, inner, schema) for item in value]
        else:
            kept[name] = _lasting(value, inner, schema)
    return kept


def _opened(envelope: Json, schema: Schema) -> Json:
    kind, _, encoding = envelope["payloadType"].partition("+")
    message = v1.ShareableVerdict if "shareable" in kind else v1.Verdict
    data = base64.b64decode(envelope["payload"])
    payload = json.loads(data) if encoding == "json" else _tree(message.FromString(data))
    return {
        "payloadType": kind,
        "keyids": [signature["keyid"] for signature in envelope["signatures"]],
        "payload": _lasting(payload, message.__name__, schema),
    }


def contract_schema() -> Schema:
    messages = [each for each in vars(v1).values() if isinstance(each, type)]
    return {
        message.__name__: {
            field.json_name: _held(field.message_type) for field in message.DESCRIPTOR.fields
        }
        for message in messages
        if issubclass(message, Message)
    }


def _held(descriptor: Any) -> str:
    return "" if descriptor is None or descriptor.GetOptions().map_entry else descriptor.name
