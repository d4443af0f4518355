{{- if semverCompare "<1.0.0" (toString .Values.worker.image.tag) }}
{{- fail "The worker is too old." }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  selector:
    matchLabels: { app: worker }
  template:
    metadata:
      labels: { app: worker }
    spec:
      tolerations: {{ toJson .Values.worker.tolerations }}
      containers:
        - name: worker
          {{- with .Values.worker.image }}
          image: {{ .override | default (printf "%s:%v" .repository .tag) }}
          {{- end }}
