{{- if .Values.rulesets }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "referee.name" . }}-rulesets
  labels: {{- include "referee.labels" . | nindent 4 }}
data:
  {{- range $name, $toml := .Values.rulesets }}
  {{ $name }}.toml: {{ toJson $toml }}
  {{- end }}
{{- end }}
