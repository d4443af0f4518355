apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: example.test/web:1}]
      tolerations: {{ toJson .Values.tolerations }}
      nodeSelector: {disk: ssd}
