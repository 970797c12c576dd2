"""A real Kubernetes control plane on loopback. With no node, pods are made but never started."""

import json
import secrets
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from tests.deploy.programs import background, free_addresses, program, run, variables, wait_for
from tests.support.tls import make_certificates
from tests.support.wire import send

NAMESPACE = "games"
_CONTROLLERS = "deployment,replicaset,job,serviceaccount,disruption"


class Cluster:
    def __init__(self, folder, address, ca, token):
        context = {"cluster": "test", "user": "test", "namespace": NAMESPACE}
        server = {"server": f"https://{address}", "certificate-authority": str(ca)}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "clusters": [{"name": "test", "cluster": server}],
            "users": [{"name": "test", "user": {"token": token}}],
            "contexts": [{"name": "test", "context": context}],
        }
        self.config = folder / "kubeconfig"
        self.config.touch(0o600)
        self.config.write_text(json.dumps(config))
        self.env = variables(folder, {"KUBECONFIG": str(self.config), "HOME": str(folder)})

    def kubectl(self, *arguments, **options):
        return run(program("kubectl"), *arguments, env=self.env, **options)

    def get(self, *arguments):
        return json.loads(self.kubectl("get", *arguments, "--output=json"))

    def install(self, release, chart, values):
        command = (program("helm"), "upgrade", "--install", release, chart, "--values=-")
        return run(*command, env=self.env, input=json.dumps(values))


@contextmanager
def running_cluster(folder):
    """Its namespace enforces the restricted Pod Security level."""
    etcd, apiserver, manager = map(program, ("etcd", "kube-apiserver", "kube-controller-manager"))
    client, peer, address = free_addresses(3)
    tls, token = make_certificates(folder / "tls"), secrets.token_hex()
    (folder / "tokens").write_text(f"{token},test,test,system:masters\n")
    cluster = Cluster(folder, address, tls.ca, token)
    etcd_flags = (
        f"--data-dir={folder}/etcd/data",
        f"--listen-client-urls=http://{client}",
        f"--advertise-client-urls=http://{client}",
        f"--listen-peer-urls=http://{peer}",
        f"--initial-advertise-peer-urls=http://{peer}",
        f"--initial-cluster=default=http://{peer}",
    )
    apiserver_flags = (
        f"--etcd-servers=http://{client}",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",
        f"--secure-port={address.partition(':')[2]}",
        f"--tls-cert-file={tls.server_cert}",
        f"--tls-private-key-file={tls.server_key}",
        f"--token-auth-file={folder}/tokens",
        "--authorization-mode=RBAC",
        f"--service-account-issuer=https://{address}",
        f"--service-account-key-file={tls.client_cert}",
        f"--service-account-signing-key-file={tls.client_key}",
        "--service-cluster-ip-range=10.96.0.0/24",
    )
    manager_flags = (
        f"--kubeconfig={cluster.config}",
        f"--controllers={_CONTROLLERS}",
        "--leader-elect=false",
        "--secure-port=0",
    )

    def is_ready():
        api, key = SimpleNamespace(http=f"https://{address}"), {"Authorization": f"Bearer {token}"}
        return send(api, "/readyz", headers=key, tls=tls.client_context()).status == 200

    with ExitStack() as stack:

        def start(name, *command):
            return stack.enter_context(background(folder / name, *command, env=cluster.env))

        start("etcd", etcd, *etcd_flags)
        wait_for(start("api", apiserver, *apiserver_flags), folder / "api", is_ready)
        start("manager", manager, *manager_flags)
        cluster.kubectl("create", "namespace", NAMESPACE)
        level = "pod-security.kubernetes.io/enforce=restricted"
        cluster.kubectl("label", "namespace", NAMESPACE, level)
        yield cluster
