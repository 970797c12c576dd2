"""Renders the charts, and lays a rendered pod's volumes out in a folder, as a kubelet would."""

import json
from base64 import b64decode

import yaml

from tests.deploy import dockerfile
from tests.deploy.programs import DEPLOY, PATH, ROOT, attempt, program, variables

SERVICE_CHART = DEPLOY / "helm/rummy-referee"
AUDIT_CHART = DEPLOY / "helm/rummy-referee-audit"
IMAGE = {"image": {"repository": "registry.example/rummy-referee"}}
CLUB = ROOT / "tests/frozen/rulesets/club.toml"


def own_secret_values(name):
    own = {"existingSecret": name}
    return IMAGE | {"signingKey": own, "retiredKeys": own, "apiKeys": own}


def audit_values(secret):
    claims = {"archive": {"claim": "logs"}, "results": {"claim": "rulings"}}
    return IMAGE | claims | {"signingKey": {"existingSecret": secret}, "shards": 3}


def helm(values, *arguments):
    return attempt(program("helm"), *arguments, "--values=-", input=json.dumps(values))


def render(chart, values, release="referee"):
    done = helm(values, "template", release, chart)
    assert done.returncode == 0, done.stderr
    return [document for document in yaml.safe_load_all(done.stdout) if document]


def of_kind(objects, kind):
    (found,) = (each for each in objects if each["kind"] == kind)
    return found


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def _volume_files(volume, stores):
    if "configMap" in volume:
        return stores[volume["configMap"]["name"]]
    secrets = [source["secret"] for source in volume.get("projected", {}).get("sources", [])]
    return {
        item["path"]: stores[secret["name"]][item["key"]]
        for secret in secrets
        for item in secret["items"]
    }


def lay_out(objects, kind, root, stores, claims=None):
    """The container's command and environment, with its mounts moved under `root`.

    `stores` has the files of each Secret or ConfigMap that the chart does not make itself, and
    `claims` the folder of each PersistentVolumeClaim.
    """
    stores = dict(stores)
    for each in objects:
        decode = b64decode if each["kind"] == "Secret" else str.encode
        if "data" in each:
            stores[each["metadata"]["name"]] = {k: decode(v) for k, v in each["data"].items()}
    pod = of_kind(objects, kind)["spec"]["template"]["spec"]
    (container,) = pod["containers"]
    volumes = {volume["name"]: volume for volume in pod["volumes"]}
    for mount in container["volumeMounts"]:
        volume, folder = volumes[mount["name"]], root / mount["mountPath"].lstrip("/")
        folder.parent.mkdir(parents=True, exist_ok=True)
        if "persistentVolumeClaim" in volume:
            folder.symlink_to(claims[volume["persistentVolumeClaim"]["claimName"]])
            continue
        # Kubernetes keeps the files in a hidden folder, and links to them.
        (folder / "..data").mkdir(parents=True)
        for name, data in _volume_files(volume, stores).items():
            (folder / "..data" / name).write_bytes(data)
            (folder / name).symlink_to(f"..data/{name}")

    def moved(text):
        return text.replace("/mnt/", f"{root}/mnt/").replace("/etc/", f"{root}/etc/")

    arguments = [moved(word) for word in container["args"]]
    command = [*container["command"], *arguments] if "command" in container else None
    env = {
        each["name"]: moved(each["value"]) for each in container.get("env", []) if "value" in each
    }
    env = variables(root, dockerfile.image_environment() | {"PATH": PATH} | env)
    return command or dockerfile.image_command(arguments), env
