tolerations: []
nodeSelector: {}
logLevel: info
password: ""
# Each member of the quorum may lose this many others.
faults: 1
banners: []
