# An input for `cdktf-schedulable check`. The workloads in apps/ have faults on purpose.
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata: { name: shop, region: us-west-2, version: '1.35' }
managedNodeGroups:
  - name: general
    instanceType: m7g.large
    desiredCapacity: 3
  - name: large
    instanceType: r7i.xlarge
    desiredCapacity: 2
    taints: [{ key: dedicated, value: search, effect: NoSchedule }]
