{{/* Short enough for the longest suffix to fit a Service's 63 characters. */}}
{{- define "referee.name" -}}
{{- $name := ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains "referee" .Release.Name) -}}
{{- $name | trunc 54 | trimSuffix "-" -}}
{{- end -}}

{{- define "referee.selector" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "referee.labels" -}}
{{ include "referee.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end -}}

{{/* A key made here would change at each upgrade, and earlier verdicts would stop verifying. */}}
{{- define "referee.check" -}}
{{- if not (or .signingKey.existingSecret .signingKey.pem) -}}
  {{- fail "a signing key is required: set signingKey.existingSecret, or run `rummy-referee keygen KEY.pem` and give --set-file signingKey.pem=KEY.pem" -}}
{{- end -}}
{{- if and .signingKey.pem (not (contains "BEGIN PRIVATE KEY" .signingKey.pem)) -}}
  {{- fail "signingKey.pem is not a PKCS#8 PEM private key; for a file, use --set-file" -}}
{{- end -}}
{{- if contains "PRIVATE KEY" .retiredKeys.pem -}}
  {{- fail "retiredKeys.pem holds a private key; give only public ones" -}}
{{- end -}}
{{- if not (or .apiKeys.existingSecret .apiKeys.keys .allowOpen) -}}
  {{- fail "API keys are required: set apiKeys.existingSecret or apiKeys.keys, or allowOpen=true to let anyone call" -}}
{{- end -}}
{{- range $name, $field := dict "signingKey" "pem" "retiredKeys" "pem" "apiKeys" "keys" -}}
  {{- if and (index $ $name "existingSecret") (index $ $name $field) -}}
    {{- fail (printf "set %s.existingSecret or %s.%s, not both" $name $name $field) -}}
  {{- end -}}
{{- end -}}
{{- if gt (int .autoscaling.minReplicas) (int .autoscaling.maxReplicas) -}}
  {{- fail "autoscaling.minReplicas is above autoscaling.maxReplicas" -}}
{{- end -}}
{{- if and .podMonitor.enabled (or .apiKeys.existingSecret .apiKeys.keys) (not .podMonitor.keySecret) -}}
  {{- fail "podMonitor.keySecret is required, because /metrics needs an API key" -}}
{{- end -}}
{{- if not .image.repository -}}
  {{- fail "image.repository is required: build deploy/Dockerfile and push it to your registry" -}}
{{- end -}}
{{- end -}}
