apiVersion: v1
kind: Pod
metadata:
  name: till
  annotations:
    tenant: {{ quote .Values.tenant }}
spec:
  nodeSelector:
    node.kubernetes.io/instance-type: m7g.large
  tolerations: {{ toJson .Values.tolerations }}
  containers:
    - name: till
      image: till
