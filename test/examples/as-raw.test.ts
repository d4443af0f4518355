import { Cluster, EksCluster, ExistingEksCluster, ExistingOkeCluster } from 'cdktf-schedulable';
import { examples } from '../support/examples';
import { newStack } from '../support/synth';

/** A cluster that knows only what no pool's resource says, in a stack that holds the configuration as plain data. */
function readAsRaw(cluster: any, { resource, data, locals }: any): Cluster {
  const stack = newStack();
  Object.entries({ resource, data, locals }).forEach(([key, blocks]) => blocks && stack.addOverride(key, blocks));
  if (cluster instanceof EksCluster) {
    const { _givenName: clusterName, kubernetesVersion, podAddressing, ipFamily } = cluster as any;
    const props = { clusterName, kubernetesVersion, podAddressing, ipFamily, subnetIds: ['subnet-0a'] };
    return new ExistingEksCluster(stack, 'Raw', props);
  }
  const { compartmentId, kubernetesVersion, enhanced } = cluster;
  const props = { clusterId: 'ocid1.cluster.oc1.phx.example', compartmentId, kubernetesVersion, enhanced };
  return new ExistingOkeCluster(stack, 'Raw', props);
}

/** The pools that Terraform makes, by address, less what only a construct knows. */
function poolsOf(cluster: Cluster) {
  const pools = cluster._model().now.pools.filter(({ address }) => address);
  const hasWindows = pools.some(({ templates }) => templates.some(({ os }) => os === 'windows'));
  const entries = pools.map(({ address, path, installation, notes, templates, nodeRole, listing, ...facts }) => [
    address,
    {
      ...facts,
      // Only the construct knows that it leaves them to the apply.
      zonesAreChosen: undefined,
      // An OCID that only the apply knows is named after its stack.
      listing: listing && { compartmentId: listing.compartmentId, tags: listing.tags },
      // A reference is spelt with its stack, which differs. Only a cluster with Windows nodes needs the roles.
      hasRole: hasWindows && nodeRole !== undefined,
      // A zone that only the apply knows goes by the reference to its subnet, which is spelt in two ways.
      templates: templates.map(({ nodes, ...rest }) => ({
        ...rest,
        nodes: { ...nodes, zones: nodes.zones.map(({ labels }) => labels) },
      })),
    },
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries)));
}

const withPools = examples.filter(({ name }) => name !== 'bare-metal');

test.each(withPools)('$name has the same pools when its Terraform is read as raw resources', ({ synth }) => {
  const { app, stacks } = synth();
  const [cluster] = app.node.findAll().filter((each) => each instanceof Cluster);
  const [config] = Object.values(stacks);

  const [declared, raw] = [poolsOf(cluster), poolsOf(readAsRaw(cluster, config))];

  expect(Object.keys(declared).length).toBeGreaterThan(0);
  expect(raw).toEqual(declared);
});

test('bare-metal makes no pool, and neither does its Terraform', () => {
  const { app, stacks } = examples.find(({ name }) => name === 'bare-metal')!.synth();
  const [cluster] = app.node.findAll().filter((each) => each instanceof Cluster);
  const eks = new ExistingEksCluster(newStack(), 'Any', {
    clusterName: 'a',
    kubernetesVersion: '1.35',
    subnetIds: ['subnet-0a'],
  });

  expect([poolsOf(cluster), poolsOf(readAsRaw(eks, Object.values(stacks)[0]))]).toEqual([{}, {}]);
});
