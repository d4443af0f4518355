# It tolerates no taint, so nothing collects the logs of the tainted nodes.
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: log-agent, namespace: logging }
spec:
  selector: { matchLabels: { app: log-agent } }
  template:
    metadata: { labels: { app: log-agent } }
    spec:
      containers:
        - name: log-agent
          image: registry.example.com/log-agent:1.0
          resources: { requests: { cpu: 100m, memory: 128Mi } }
