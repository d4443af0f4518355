global:
  imageRegistry: ""
web:
  image:
    registry: example.com
    repository: gallery/web
    tag: ""
    digest: ""
    slim: false
    pullPolicy: IfNotPresent
  tolerations: []
  extraContainers: []
  metrics:
    enabled: false
    image:
      repository: example.com/gallery/metrics
      tag: "0.9"
  cache:
    enabled: true
    image: example.com/gallery/cache:7
worker:
  image:
    repository: example.com/gallery/worker
    tag: v1.2.3
    override: ""
  tolerations: []
