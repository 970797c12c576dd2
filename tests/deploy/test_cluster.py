"""One test, because a control plane takes seconds to start."""

import json

from tests.deploy import charts
from tests.deploy.cluster import running_cluster
from tests.deploy.programs import attempt, program
from tests.support.server import eventually

INDEX = "batch.kubernetes.io/job-completion-index"


def pods(cluster, selector, count):
    labels = ",".join(f"{name}={value}" for name, value in selector.items())

    def look():
        found = cluster.get("pods", "--selector", labels)["items"]
        return found if len(found) == count else None

    return eventually(look)


def end(cluster, pod, status):
    """What a kubelet would report."""
    container = {"name": "audit", "state": {"terminated": {"exitCode": status}}}
    patch = {"phase": "Failed" if status else "Succeeded", "containerStatuses": [container]}
    name, change = pod["metadata"]["name"], json.dumps({"status": patch})
    cluster.kubectl("patch", "pod", name, "--subresource=status", "--patch", change)


def check_the_service(cluster):
    values = charts.own_secret_values("keys") | {"rulesets": {"club": charts.CLUB.read_text()}}
    fixed = {"autoscaling": {"enabled": False}, "replicas": 3}
    notes = cluster.install("referee", charts.SERVICE_CHART, values | fixed)
    assert "dns:///referee-headless.games.svc:50051" in notes
    plain, headless = (cluster.get("service", n)["spec"] for n in ("referee", "referee-headless"))
    assert headless["clusterIP"] == "None"
    for service in (plain, headless):
        (container,) = pods(cluster, service["selector"], 3)[0]["spec"]["containers"]
        ports = {port["name"]: port["containerPort"] for port in container["ports"]}
        assert all(ports[port["targetPort"]] == port["port"] for port in service["ports"])
    eventually(lambda: cluster.get("pdb", "referee")["status"]["expectedPods"] == 3)

    tls = {"tls": {"existingSecret": "tls"}, "apiKeys": {"keys": ["one"]}}
    cluster.install("referee", charts.SERVICE_CHART, values | tls)
    target = cluster.get("hpa", "referee")["spec"]["scaleTargetRef"]
    template = cluster.get(target["kind"], target["name"])["spec"]["template"]
    assert "cpu" in template["spec"]["containers"][0]["resources"]["requests"]
    eventually(lambda: "tls.crt" in str(cluster.get("pods")))


def check_the_job(cluster):
    rulesets = {
        "existingConfigMap": cluster.get("configmap", "referee-rulesets")["metadata"]["name"]
    }
    cluster.install(
        "june", charts.AUDIT_CHART, charts.audit_values("keys") | {"rulesets": rulesets}
    )
    first = {
        pod["metadata"]["labels"][INDEX]: pod for pod in pods(cluster, {"job-name": "june"}, 3)
    }
    env = {each["name"]: each for each in first["0"]["spec"]["containers"][0]["env"]}
    assert "JOB_COMPLETION_INDEX" in env
    label = env["JOB_UID"]["valueFrom"]["fieldRef"]["fieldPath"].split("'")[1]
    assert first["0"]["metadata"]["labels"][label] == cluster.get("job", "june")["metadata"]["uid"]

    for index, status in (("0", 0), ("1", 1), ("2", 2)):
        end(cluster, first[index], status)

    def outcome():
        status = cluster.get("job", "june")["status"]
        return status if status.get("failed") and status.get("succeeded") else None

    # Index 1 is in neither list: it will be tried again.
    status = eventually(lambda: (found := outcome()) and found["failedIndexes"] and found)
    assert (status["completedIndexes"], status["failedIndexes"]) == ("0", "2")
    assert not status.get("conditions")


def test_both_charts_install_and_get_their_pods_under_restricted_pod_security(tmp_path, secrets):
    with running_cluster(tmp_path) as cluster:
        cluster.kubectl("create", "secret", "generic", "keys", f"--from-file={secrets}")
        check_the_service(cluster)
        check_the_job(cluster)
        plain = attempt(program("kubectl"), "run", "plain", "--image=plain", env=cluster.env)
        assert 'violates PodSecurity "restricted' in plain.stderr
