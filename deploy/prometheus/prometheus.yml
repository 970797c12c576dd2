global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # Each replica is scraped by itself, never through the proxy. The alerts expect this name.
  - job_name: rummy-referee
    authorization:
      credentials_file: /run/secrets/metrics-key
    static_configs:
      - targets: ["referee-1:8080", "referee-2:8080"]
