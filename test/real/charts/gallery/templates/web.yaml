apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      tolerations: {{ toJson .Values.web.tolerations }}
      initContainers:
        - name: wait
          image: example.com/gallery/wait:1
      containers:
        - name: web
          image: {{ include "gallery.image" (dict "global" .Values.global "image" .Values.web.image "version" .Chart.AppVersion) }}
          imagePullPolicy: {{ .Values.web.image.pullPolicy }}
        {{- if .Values.web.metrics.enabled }}
        - name: metrics
          image: {{ .Values.web.metrics.image.repository }}:{{ .Values.web.metrics.image.tag }}
        {{- end }}
        {{- if .Values.web.cache.enabled }}
        - name: cache
          image: {{ .Values.web.cache.image }}
          resources:
            requests:
              cpu: 10m
        {{- end }}
        {{- with .Values.web.extraContainers }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
