{{- if or .Values.signingKey.pem .Values.retiredKeys.pem .Values.apiKeys.keys }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "referee.name" . }}
  labels: {{- include "referee.labels" . | nindent 4 }}
data:
  {{- with .Values.signingKey.pem }}
  signing-key.pem: {{ b64enc . | quote }}
  {{- end }}
  {{- with .Values.retiredKeys.pem }}
  retired-keys.pem: {{ b64enc . | quote }}
  {{- end }}
  {{- with .Values.apiKeys.keys }}
  api-keys: {{ join "\n" . | b64enc | quote }}
  {{- end }}
{{- end }}
