apiVersion: apps/v1
kind: Deployment
metadata: { name: storefront, namespace: shop }
spec:
  selector:
    matchLabels: { app: storefront }
  template:
    metadata:
      labels: { app: storefront }
    spec:
      tolerations: [{ key: arm64, operator: Exists }]
      containers: [{ name: storefront, image: example.com/storefront:1.0 }]
