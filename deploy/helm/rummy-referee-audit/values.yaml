image:
  repository: "" # as for the service's chart
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Two PersistentVolumeClaims that every pod can mount at once. User 10001 must be able to read every log.
archive:
  claim: ""
  path: "" # a file or a folder in it; by default, all of it, where a lost+found would count as unreadable
results:
  claim: ""
  format: jsonl.gz # or jsonl, which are signed; or csv, csv.gz or txt, which are not

signingKey:
  existingSecret: "" # with the entry signing-key.pem
issuer: rummy-referee
rulesets:
  existingConfigMap: "" # such as the one that the service's chart makes
# Any other flags of `audit`, such as --verdict-mode=shareable.
extraArgs: []

shards: 8
parallelism: 8 # pods at a time
retries: 3 # for each shard

# Processes in each pod. Each can use one core, so raise resources with it.
jobs: 2
resources:
  requests: {cpu: "2", memory: 256Mi}
  limits: {memory: 1Gi}

nodeSelector: {}
tolerations: []
