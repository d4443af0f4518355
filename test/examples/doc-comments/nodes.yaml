apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels:
    eks.amazonaws.com/nodegroup: workers
    kubernetes.io/arch: amd64
    kubernetes.io/os: linux
status:
  allocatable: { cpu: 3920m, memory: 14Gi, pods: '58' }
