{{- if .Values.podMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ include "referee.name" . }}
  labels: {{- include "referee.labels" . | fromYaml | merge (dict) .Values.podMonitor.labels | toYaml | nindent 4 }}
spec:
  # The job is then rummy-referee, as the alerts expect.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels: {{- include "referee.selector" . | nindent 6 }}
  podMetricsEndpoints:
    - port: http
      {{- if .Values.tls.existingSecret }}
      scheme: https
      tlsConfig: {{ toJson .Values.podMonitor.tlsConfig }}
      {{- end }}
      {{- with .Values.podMonitor.keySecret }}
      authorization:
        credentials: {name: {{ quote . }}, key: metrics-key}
      {{- end }}
{{- end }}
