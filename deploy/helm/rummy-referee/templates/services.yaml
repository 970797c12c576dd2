apiVersion: v1
kind: Service
metadata:
  name: {{ include "referee.name" . }}
  labels: {{- include "referee.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.service.annotations }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "referee.selector" . | nindent 4 }}
  ports:
    - {name: {{ ternary "http" "https" (empty .Values.tls.existingSecret) }}, port: 8080, targetPort: http}
    - name: grpc
      port: 50051
      targetPort: grpc
      {{- if not .Values.tls.existingSecret }}
      appProtocol: kubernetes.io/h2c
      {{- end }}
---
# A Service balances connections, and a gRPC client keeps one. This name resolves to every ready
# pod, so that the client can balance its calls.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "referee.name" . }}-headless
  labels: {{- include "referee.labels" . | nindent 4 }}
spec:
  clusterIP: None
  selector: {{- include "referee.selector" . | nindent 4 }}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
