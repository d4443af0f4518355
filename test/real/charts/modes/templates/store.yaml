apiVersion: apps/v1
kind: StatefulSet
metadata: {name: store}
spec:
  replicas: {{ add 1 (mul 2 .Values.faults) }}
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec:
      containers:
        - name: main
          image: example.test/store:1
          args: [--log={{ .Values.logLevel }}, --password={{ .Values.password }}]
      tolerations: {{ toJson .Values.tolerations }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: store}}}
