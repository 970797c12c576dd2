image:
  # Build deploy/Dockerfile and push it to a registry of your own. No image is published.
  repository: ""
  tag: "" # by default, the chart's appVersion
  pullPolicy: IfNotPresent
  pullSecrets: []

# For each of the next three, name a Secret of your own, or give the text and the chart makes one.
# Helm's history then holds that text too, and changing it replaces the pods.
signingKey:
  existingSecret: "" # with the entry signing-key.pem
  pem: ""
retiredKeys:
  existingSecret: "" # with the entry retired-keys.pem
  pem: "" # public keys, one after another; a JWKS is read too
apiKeys:
  existingSecret: "" # with the entry api-keys
  keys: [] # lines of the file, as in "KEY name=acme rate=50"
matchKeys:
  existingSecret: "" # to seal stored matches
  entries: [match-key] # named match-key*: the first seals, unless it is `none`, and all open
# With no API keys, anyone who can reach a pod can have rulings signed in your name.
allowOpen: false

# Mutual TLS is not offered, because probes have no certificate.
tls:
  existingSecret: "" # of the type kubernetes.io/tls, for both ports

issuer: rummy-referee
# Your own rulesets: each one's name, and its TOML, as in --set-file rulesets.club=club.toml.
rulesets: {}
# Any other flags of `serve`, such as --rate-limit=200.
extraArgs: []

# Workers for each of the two ports. Each can use one core, and its helper another, so raise resources with it.
workers: 1
resources:
  requests: {cpu: "1", memory: 256Mi}
  limits: {memory: 1Gi}

replicas: 2 # without autoscaling
autoscaling:
  enabled: true # It needs a metrics server.
  minReplicas: 2
  maxReplicas: 10
  cpuPercent: 70
disruptionBudget:
  enabled: true
  maxUnavailable: 1

shutdown:
  graceSeconds: 10 # still serving, while Services and DNS drop the pod
  drainSeconds: 20

service:
  type: ClusterIP
  annotations: {}

# For the Prometheus Operator.
podMonitor:
  enabled: false
  labels: {}
  keySecret: "" # with one of the API keys as the entry metrics-key
  tlsConfig: {}

podAnnotations: {}
nodeSelector: {}
tolerations: []
