{{- if gt (len .Values.banners) 2 }}
apiVersion: batch/v1
kind: Job
metadata: {name: banners}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: main, image: example.test/banners:1}]
{{- end }}
