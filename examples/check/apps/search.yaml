# It is too large for the general nodes, and does not tolerate the taint of the others.
apiVersion: apps/v1
kind: Deployment
metadata: { name: search, namespace: shop }
spec:
  replicas: 2
  selector: { matchLabels: { app: search } }
  template:
    metadata: { labels: { app: search } }
    spec:
      containers:
        - name: search
          image: registry.example.com/search:1.0
          resources: { requests: { cpu: '1', memory: 12Gi } }
