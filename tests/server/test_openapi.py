"""`/openapi.json` is current, its examples work, and the server keeps to it.

For a longer run of Schemathesis, set OPENAPI_CASES (for each route) and OPENAPI_SEED.
"""

import json
import os
import subprocess
import sys
import tomllib
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlencode

import jsonschema_rs
import pytest

from rummy_referee.api.rpcs import BATCH_AUDIT_ROUTE, RPCS
from scripts.openapi_schemas import REQUIRED
from tests.support.wire import send

SCRIPTS = Path(__file__).parents[2] / "scripts"
SHIPPED = files("rummy_referee.server.http").joinpath("openapi.json").read_bytes()
DOCUMENT = json.loads(SHIPPED)
EXPECTED = tomllib.loads((SCRIPTS / "openapi_examples.toml").read_text("utf-8"))
OPERATIONS = [
    pytest.param(route, operation, id=operation["operationId"])
    for route, methods in DOCUMENT["paths"].items()
    for operation in methods.values()
]
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance,unsupported_method"
)


def closed():
    """The published schemas leave room to grow; today's answers must need none of it."""
    document = json.loads(SHIPPED)
    for schema in document["components"]["schemas"].values():
        if schema["type"] == "object":
            schema["additionalProperties"] = False
    return document


def validate(value, schema):
    jsonschema_rs.Draft202012Validator(schema | {"components": closed()["components"]}).validate(
        value
    )


def test_the_document_is_what_the_protos_give(tmp_path):
    subprocess.run([sys.executable, SCRIPTS / "generate_openapi.py", tmp_path / "new"], check=True)
    assert (tmp_path / "new").read_bytes() == SHIPPED, "run `make generate`"


def test_the_server_serves_it_and_it_is_valid_openapi(server):
    import schemathesis  # Here, or every worker would take most of a second to load it.

    reply = send(server, "/openapi.json")
    assert (reply.headers["Content-Type"], reply.body) == ("application/json", SHIPPED)
    schemathesis.openapi.from_dict(reply.json()).validate()


def test_every_rest_route_is_there():
    routes = {rpc.route for rpc in RPCS.values()} | {BATCH_AUDIT_ROUTE}
    assert set(DOCUMENT["paths"]) == routes | {"/healthz", "/readyz", "/metrics", "/openapi.json"}
    assert set(REQUIRED) <= set(DOCUMENT["components"]["schemas"])


def with_parameters(route, operation):
    given = {each["name"]: each for each in operation.get("parameters", ())}
    query = {name: each["example"] for name, each in given.items() if each["in"] == "query"}
    path = route.format_map({name: each["example"] for name, each in given.items()})
    return f"{path}?{urlencode(query)}" if query else path


@pytest.mark.parametrize(("route", "operation"), OPERATIONS)
def test_the_examples_work(server, route, operation):
    target, replies = with_parameters(route, operation), []
    if "requestBody" not in operation:
        replies.append(send(server, target))
    for media_type, body in operation.get("requestBody", {}).get("content", {}).items():
        assert body["examples"]
        for name, example in body["examples"].items():
            value = example["value"]
            validate(value, body["schema"])
            if isinstance(value, dict) and "match" in value:
                start = {"ruleset": "rummy", "players": ["Ana", "Ben"]}
                value = value | {"match": send(server, "/v1/matches:start", start).json()["match"]}
            sent = value.encode() if isinstance(value, str) else value
            replies.append(send(server, target, sent, {"Content-Type": media_type}))
            assert EXPECTED[operation["operationId"]][name]["expect"] in replies[-1].body.decode()
    [(media_type, answer)] = operation["responses"]["200"]["content"].items()
    for reply in replies:
        assert (reply.status, reply.headers.get_content_type()) == (200, media_type)
        if media_type == "application/json":
            validate(reply.json(), answer["schema"])


def test_a_genuine_verdicts_payload_keeps_to_the_schema(server):
    [example] = DOCUMENT["paths"]["/v1/games:audit"]["post"]["requestBody"]["content"][
        "application/json"
    ]["examples"].values()
    audit = send(
        server, "/v1/games:audit?verdictMode=VERDICT_MODE_SHAREABLE", example["value"]
    ).json()
    for name in ("verdict", "shareableVerdict"):
        answer = send(server, "/v1/verdicts:verify", {"verdict": audit[name]}).json()
        assert answer["genuine"]
        validate(answer, {"$ref": "#/components/schemas/VerifyVerdictResponse"})


@pytest.mark.fuzz
def test_schemathesis_finds_no_500_and_no_answer_outside_the_schema(server, tmp_path):
    document = closed()
    # With any string for a name, nearly every request would stop at "no such ruleset".
    for name, schema in document["components"]["schemas"].items():
        if "ruleset" in REQUIRED.get(name, ()):
            schema["properties"]["ruleset"]["enum"] = ["penang", "rummy-30", "gin"]
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    cases = os.environ.get("OPENAPI_CASES")
    run = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", "openapi.json"),
            *("--url", server.http, "--checks", CHECKS, "--suppress-health-check", "all"),
            *("--phases", "examples,coverage,fuzzing" if cases else "examples,fuzzing"),
            *("--max-examples", cases or "10", "--seed", os.environ.get("OPENAPI_SEED", "1")),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    print(run.stdout, run.stderr)
    assert run.returncode == 0
    assert f"Tested: {len(OPERATIONS)}" in run.stdout
