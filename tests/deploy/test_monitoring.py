import json
import re

import yaml

from tests.deploy.programs import DEPLOY, program, run
from tests.support.wire import HAND, SCORE, send

ALERTS = DEPLOY / "prometheus/alerts.yml"
ALERT_TESTS = DEPLOY / "prometheus/alerts_test.yml"


def alerts():
    return [
        rule for group in yaml.safe_load(ALERTS.read_text())["groups"] for rule in group["rules"]
    ]


def dashboard_queries():
    panels = json.loads((DEPLOY / "grafana/dashboard.json").read_text())["panels"]
    return [target["expr"] for panel in panels for target in panel["targets"]]


def test_the_alerts_pass_their_unit_tests_and_each_fires_in_one():
    run(program("promtool"), "test", "rules", ALERT_TESTS)
    tests = yaml.safe_load(ALERT_TESTS.read_text())["tests"]
    checks = [check for test in tests for check in test["alert_rule_test"]]
    fired = {check["alertname"] for check in checks if check["exp_alerts"]}
    assert fired == {rule["alert"] for rule in alerts()}


def test_the_dashboards_queries_parse(tmp_path):
    rules = [
        {"record": f"query_{number}", "expr": query.replace("$__rate_interval", "1m")}
        for number, query in enumerate(dashboard_queries())
    ]
    (tmp_path / "rules.yml").write_text(json.dumps({"groups": [{"name": "all", "rules": rules}]}))
    run(program("promtool"), "check", "rules", tmp_path / "rules.yml")


def test_every_metric_and_label_value_that_is_watched_is_served(server):
    send(server, SCORE, HAND)
    send(server, "/v1/moves:validate", {})
    lines = send(server, "/metrics").body.decode().splitlines()
    queries = " ".join([*dashboard_queries(), *(rule["expr"] for rule in alerts())])
    selectors = re.findall(r"(rummy_referee_\w+)(\{.*?\})?", queries)
    assert selectors
    for name, labels in selectors:
        wanted = re.findall(r'\w+="\w+"', labels)
        series = [line for line in lines if re.match(rf"{name}[{{ ]", line)]
        assert any(all(label in line for label in wanted) for line in series), name + labels
