# Two replicas behind HAProxy, and Prometheus. Run make_secrets.sh first.
# REFEREE_WORKERS sets each replica's --workers.
name: rummy-referee

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # It rotates; the default driver fills the disk.

x-referee: &referee
  <<: *confined
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    RUMMY_REFEREE_KEY_FILE: /run/secrets/signing-key.pem
    RUMMY_REFEREE_RETIRED_KEY: /run/secrets/retired-keys.pem
    RUMMY_REFEREE_API_KEYS_FILE: /run/secrets/api-keys
    RUMMY_REFEREE_WORKERS: ${REFEREE_WORKERS:-1}
    RUMMY_REFEREE_SHUTDOWN_GRACE: "3"
    RUMMY_REFEREE_DRAIN_TIMEOUT: "20"
  secrets: [signing-key.pem, retired-keys.pem, api-keys]
  tmpfs: [/tmp]
  stop_grace_period: 30s
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - from urllib.request import *; build_opener(ProxyHandler({})).open("http://127.0.0.1:8080/readyz")
    interval: 5s
    timeout: 5s
    start_period: 30s

services:
  referee-1: *referee
  referee-2: *referee

  proxy:
    <<: *confined
    image: haproxy:2.6
    environment:
      PROXY_HTTP: 0.0.0.0:8080
      PROXY_GRPC: 0.0.0.0:50051
      REFEREE_1_HTTP: referee-1:8080
      REFEREE_1_GRPC: referee-1:50051
      REFEREE_2_HTTP: referee-2:8080
      REFEREE_2_GRPC: referee-2:50051
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    ports:
      - 127.0.0.1:8080:8080
      - 127.0.0.1:50051:50051
    depends_on:
      referee-1: {condition: service_healthy}
      referee-2: {condition: service_healthy}

  prometheus:
    <<: *confined
    image: prom/prometheus:v3.5.0
    secrets: [metrics-key]
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - metrics:/prometheus
    ports:
      - 127.0.0.1:9090:9090

secrets:
  signing-key.pem: {file: secrets/signing-key.pem}
  retired-keys.pem: {file: secrets/retired-keys.pem}
  api-keys: {file: secrets/api-keys}
  metrics-key: {file: secrets/metrics-key}

volumes:
  metrics:
