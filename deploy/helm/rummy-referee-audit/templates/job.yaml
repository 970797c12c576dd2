{{- $archive := required "archive.claim is required: the PersistentVolumeClaim that holds the logs" .Values.archive.claim }}
{{- $results := required "results.claim is required: a PersistentVolumeClaim to write to" .Values.results.claim }}
{{- if eq $archive $results }}
  {{- fail "results.claim must not be archive.claim, or shards would read each other's results" }}
{{- end }}
{{- $isSigned := hasPrefix "jsonl" .Values.results.format }}
{{- if and $isSigned (not .Values.signingKey.existingSecret) }}
  {{- fail "a signing key is required: set signingKey.existingSecret, or results.format=csv for unsigned results" }}
{{- end }}
{{- $image := required "image.repository is required: build deploy/Dockerfile and push it to your registry" .Values.image.repository }}
{{- $labels := dict "app.kubernetes.io/name" .Chart.Name "app.kubernetes.io/instance" .Release.Name }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name | quote }}
  labels: {{ toJson $labels }}
spec:
  completionMode: Indexed
  completions: {{ .Values.shards }}
  parallelism: {{ .Values.parallelism }}
  # A shard that fails does not stop the others.
  backoffLimitPerIndex: {{ .Values.retries }}
  podFailurePolicy:
    rules:
      - action: Ignore
        onPodConditions: [{type: DisruptionTarget, status: "True"}]
      - action: FailIndex
        onExitCodes: {containerName: audit, operator: In, values: [2]}
  template:
    metadata:
      labels: {{ toJson $labels }}
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      containers:
        - name: audit
          image: {{ printf "%s:%s" $image (default .Chart.AppVersion .Values.image.tag) | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          command:
            - sh
            - -c
            - | {{- .Files.Get "audit_shard.sh" | trim | nindent 14 }}
            - audit-shard
          args:
            - {{ printf "/mnt/archive/%s" .Values.archive.path | clean | quote }}
            - --jobs={{ .Values.jobs }}
            - {{ printf "--issuer=%s" .Values.issuer | quote }}
            {{- if $isSigned }}
            - --key-file=/etc/referee/keys/signing-key.pem
            {{- end }}
            {{- if .Values.rulesets.existingConfigMap }}
            - --rulesets=/etc/referee/rulesets
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env:
            - {name: SHARDS, value: {{ quote .Values.shards }}}
            - {name: RESULTS, value: /mnt/results}
            - {name: FORMAT, value: {{ .Values.results.format }}}
            - {name: AUDIT_NAME, value: {{ quote .Release.Name }}}
            - name: JOB_UID
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
          resources: {{ toJson .Values.resources }}
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: archive, mountPath: /mnt/archive, readOnly: true}
            - {name: results, mountPath: /mnt/results}
            {{- if $isSigned }}
            - {name: keys, mountPath: /etc/referee/keys, readOnly: true}
            {{- end }}
            {{- if .Values.rulesets.existingConfigMap }}
            - {name: rulesets, mountPath: /etc/referee/rulesets, readOnly: true}
            {{- end }}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
        - name: archive
          persistentVolumeClaim: {claimName: {{ quote $archive }}, readOnly: true}
        - name: results
          persistentVolumeClaim: {claimName: {{ quote $results }}}
        {{- if $isSigned }}
        - name: keys
          projected:
            defaultMode: 288 # 0440
            sources:
              - secret:
                  name: {{ quote .Values.signingKey.existingSecret }}
                  items: [{key: signing-key.pem, path: signing-key.pem}]
        {{- end }}
        {{- with .Values.rulesets.existingConfigMap }}
        - name: rulesets
          configMap: {name: {{ quote . }}}
        {{- end }}
