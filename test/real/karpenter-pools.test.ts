import * as fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { HelmProvider } from '@cdktf/provider-helm/lib/provider';
import { TerraformVariable } from 'cdktf';
import { CapacityType, KarpenterNodePool, MachineImage, OsFamily, TaintEffect } from 'cdktf-schedulable';
import * as fc from 'fast-check';
import { arbitraryPool } from './karpenter/arbitrary-pool';
import { karpenterCrds, localChart } from './karpenter/crds';
import { ControlPlane } from './support/control-plane';
import { applySteps, Workspace } from './support/terraform';
import { autoCluster } from '../constructs/eks/auto-mode/support';
import { adoptedCluster, awsStack } from '../constructs/eks/clusters';
import { BOTH, instance, withKarpenter } from '../constructs/karpenter/support';
import { synthApp } from '../support/synth';

const NODE_ROLE = 'arn:aws:iam::111122223333:role/Nodes';
const CLUSTER_GROUP = 'sg-0c1';
const FINALIZER = 'karpenter.k8s.aws/termination';
const SCRIPT = '#!/bin/bash\necho "${HOME}" %{x} {{ .Values }} <no value> \\n &\n# ---\nyes\n';
const LARGEST_DISKS = ['59000Gi', '64000G', '58Ti', '64T'].map((volumeSize, index) => ({
  deviceName: `/dev/xvd${'abcd'[index]}`,
  ebs: { volumeSize },
}));

const COLLECTIONS: Record<string, string> = {
  NodePool: '/apis/karpenter.sh/v1/nodepools',
  EC2NodeClass: '/apis/karpenter.k8s.aws/v1/ec2nodeclasses',
};
const pathOf = ({ kind, metadata }: any) => `${COLLECTIONS[kind]}/${metadata.name}`;

/** The objects with a security group's id in place of each token. */
const plainManifests = (pool: KarpenterNodePool): any[] =>
  JSON.parse(JSON.stringify(pool.manifests).replace(/\$\{TfToken\[[^\]]+\]\}/g, CLUSTER_GROUP));

let plane: ControlPlane;
let workspace: Workspace;
let plainPools: KarpenterNodePool[];

function definePools() {
  const stack = awsStack();
  const variable = (name: string, value: unknown) => new TerraformVariable(stack, name, { default: value });
  const helmProvider = new HelmProvider(stack, 'helm', { kubernetes: { configPath: plane.kubeconfig } });
  const sharedTags = variable('shared_tags', {});
  // As a default, its keys would be rewritten.
  sharedTags.addOverride('default', { env: 'prod', 'kubernetes.io/cluster/prod': 'owned' });
  const plain = withKarpenter({ nodeRoleArn: NODE_ROLE, helmProvider }, adoptedCluster({}, stack));

  plainPools = [
    plain.addPool({}, 'Defaults'),
    plain.addPool(
      {
        architectures: BOTH,
        capacityTypes: [CapacityType.SPOT, CapacityType.ON_DEMAND],
        instanceFamilies: ['m7g', 'c7g', 'm7i', 'c7a'],
        minVcpus: 4,
        requirements: [{ key: instance('family'), operator: 'Exists', minValues: 2 }],
        labels: { truth: 'true', number: '010', empty: '' },
        taints: [{ key: 'dedicated', value: 'no', effect: TaintEffect.NO_SCHEDULE }],
        startupTaints: [{ key: 'example.com/starting', effect: TaintEffect.PREFER_NO_SCHEDULE }],
        limits: { cpu: '1000000', memory: '1000Gi' },
        weight: 10,
        disruption: { budgets: [{ nodes: '0', schedule: '0 9 * * mon-fri', duration: '8h', reasons: ['Drifted'] }] },
        terminationGracePeriod: '2h',
        maxPods: 58,
        kubelet: { evictionHard: { 'memory.available': '5%' }, evictionMaxPodGracePeriodSeconds: 2_000_000 },
        scripts: [SCRIPT],
        tags: { team: 'data' },
        nodeClassSpec: { detailedMonitoring: true, instanceStorePolicy: 'RAID0', blockDeviceMappings: LARGEST_DISKS },
      },
      'Everything',
    ),
    plain.addPool({ accelerator: 'nvidia', images: [MachineImage.eksOptimized(OsFamily.BOTTLEROCKET)] }, 'Gpu'),
  ];
  plain.cluster.acknowledge(plainPools[1], { code: 'startup-taint-not-removed', reason: 'No node runs here.' });
  // From here on only, so that the pools above can be compared as they are.
  Object.assign(plain.cluster, { tags: sharedTags.value });
  plain.addPool(
    {
      instanceTypes: variable('types', ['m7i.large']).listValue,
      subnetIds: variable('subnets', ['subnet-1', 'subnet-2']).listValue,
      securityGroupIds: variable('groups', ['sg-2']).listValue,
      diskSizeGib: variable('disk', 80).numberValue,
      maxPods: variable('pods', 20).numberValue,
      images: [MachineImage.eksOptimized(OsFamily.AL2023, { release: variable('release', 'v20251209').stringValue })],
      tags: { team: variable('team', 'web').stringValue },
    },
    'Tokens',
  );
  return plain;
}

/**
 * The releases as synthesized, without AWS. The cluster's security group is unknown until the apply, as in a new
 * cluster. The controller's release is empty, since nothing here can run it.
 */
async function workspaceOfReleases(): Promise<Workspace> {
  const { app, karpenter } = definePools();
  const text = JSON.stringify(synthApp(app).prod);
  const config = JSON.parse(
    text.replace(/data\.aws_eks_cluster\.[^)]*security_group_id/g, 'terraform_data.group.output'),
  );
  const releases = config.resource.helm_release;
  const [crds, controller] = [karpenter.crdRelease, karpenter.release].map((each) => releases[each.friendlyUniqueId]);
  const local = { repository: undefined, version: undefined, values: undefined };
  Object.assign(crds, { chart: localChart({ 'crds.yaml': await karpenterCrds(crds) }), ...local });
  Object.assign(controller, { chart: localChart({}), ...local });
  for (const release of Object.values<any>(releases)) {
    release.depends_on = release.depends_on.filter((address: string) => address.startsWith('helm_release.'));
  }
  config.resource = { helm_release: releases, terraform_data: { group: { input: CLUSTER_GROUP } } };
  delete config.data;
  delete config.provider.aws;
  delete config.terraform.required_providers.aws;

  const folder = `${app.outdir}/stacks/prod`;
  fs.writeFileSync(`${folder}/cdk.tf.json`, JSON.stringify(config));
  return Workspace.create(folder);
}

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation();
  plane = await ControlPlane.start();
  workspace = await workspaceOfReleases();
});

// Each test goes on from the state that the one before left.
test('field report custom-resource-needs-crd-at-plan: one apply takes a cluster from no CRDs to its pools', async () => {
  expect((await plane.api.request('GET', COLLECTIONS.NodePool)).status).toBe(404);
  await workspace.apply();
  const names = (await plane.api.list(COLLECTIONS.NodePool)).map(({ metadata }) => metadata.name);
  expect(names).toEqual(['defaults-amd64', 'everything-amd64', 'everything-arm64', 'gpu-amd64', 'tokens-amd64']);
});

test('the CRD takes the NodePools of an AutoModeNodePool too, and drops none of their fields', async () => {
  const props = { architectures: BOTH, minVcpus: 4, limits: { cpu: '100' }, terminationGracePeriod: '2h' };
  const { addPool } = autoCluster();
  const pools = [addPool(props), addPool({ accelerator: 'neuron', nodePoolSpec: { replicas: 2 } }, 'Neuron')];
  for (const manifest of pools.flatMap(({ manifests }) => JSON.parse(JSON.stringify(manifests.slice(1))))) {
    const { status, body } = await plane.api.request('POST', `${COLLECTIONS.NodePool}?dryRun=All`, manifest);
    expect([status, body.spec]).toEqual([201, manifest.spec]);
  }
});

test('the objects read back equal to what was sent, with the script intact', async () => {
  for (const manifest of plainPools.flatMap(plainManifests)) {
    expect((await plane.api.get(pathOf(manifest))).spec).toEqual(manifest.spec);
  }
  expect((await plane.api.get(`${COLLECTIONS.EC2NodeClass}/everything`)).spec.userData).toContain(SCRIPT);
});

test('tokens of every kind arrive as their values', async () => {
  const { spec } = await plane.api.get(`${COLLECTIONS.EC2NodeClass}/tokens`);
  expect(spec).toMatchObject({
    amiSelectorTerms: [{ alias: 'al2023@v20251209' }],
    subnetSelectorTerms: [{ id: 'subnet-1' }, { id: 'subnet-2' }],
    securityGroupSelectorTerms: [{ id: CLUSTER_GROUP }, { id: 'sg-2' }],
    blockDeviceMappings: [{ ebs: { volumeSize: '80Gi' } }],
    kubelet: { maxPods: 20 },
  });
  expect(spec.tags).toEqual({ env: 'prod', team: 'web' });
  const { requirements } = (await plane.api.get(`${COLLECTIONS.NodePool}/tokens-amd64`)).spec.template.spec;
  expect(requirements).toContainEqual({
    key: 'node.kubernetes.io/instance-type',
    operator: 'In',
    values: ['m7i.large'],
  });
});

test('the second plan is empty', async () => {
  expect((await workspace.plan()).changes).toEqual([]);
});

test('whatever synth accepts, the API server accepts and keeps whole', async () => {
  const runs = 1500;
  const values = { settings: { featureGates: { staticCapacity: true } } };
  const accepted: Array<{ props: any; manifests: any[] }> = [];
  let made = withKarpenter({ nodeRoleArn: NODE_ROLE, values }, adoptedCluster());
  fc.sample(arbitraryPool, { seed: 20_260_820, numRuns: runs }).forEach((props, index) => {
    // A pool's name is taken once it is accepted.
    if ('poolName' in props) {
      made = withKarpenter({ nodeRoleArn: NODE_ROLE, values }, adoptedCluster());
    }
    try {
      accepted.push({ props, manifests: plainManifests(made.addPool(props, `P${index}`)) });
    } catch (error) {
      // A refusal names the pool. Anything else is a crash.
      expect(`${error}`).toContain(`[prod/P${index}] `);
    }
  });
  expect(accepted.length).toBeGreaterThan(runs / 5);
  expect(accepted.length).toBeLessThan(runs / 1.5);

  const verdictOn = async (props: unknown, manifest: any) => {
    const path = `${COLLECTIONS[manifest.kind]}?dryRun=All&fieldValidation=Strict`;
    const { body } = await plane.api.request('POST', path, manifest);
    expect({ props, answer: body.spec ?? body.message }).toEqual({ props, answer: manifest.spec });
  };
  const sent = accepted.flatMap(({ props, manifests }) => manifests.map((manifest) => ({ props, manifest })));
  // Most props change only one kind of object, so many differ in nothing but the pool's name.
  const distinct = new Map(sent.map((each) => [JSON.stringify(each.manifest).replace(/"p\d+\b/g, '"'), each]));
  await Promise.all([...distinct.values()].map(({ props, manifest }) => verdictOn(props, manifest)));
});

test('field report karpenter-nodes-outlive-cluster: destroy keeps the controller until a finalizer is gone', async () => {
  const nodeClass = `${COLLECTIONS.EC2NodeClass}/everything`;
  const controllerRecords = () => plane.api.list('/api/v1/namespaces/kube-system/secrets?labelSelector=name=karpenter');
  await plane.api.patch(nodeClass, { metadata: { finalizers: [FINALIZER] } });
  const destroyed = workspace.destroy();

  await plane.waitFor('the NodePools to go', async () => (await plane.api.list(COLLECTIONS.NodePool)).length === 0);
  // Helm looks every two seconds, so a destroy that did not wait would be past the controller by now.
  await sleep(6000);
  expect((await plane.api.get(nodeClass)).metadata.deletionTimestamp).toBeDefined();
  expect(await controllerRecords()).toHaveLength(1);

  await plane.api.patch(nodeClass, { metadata: { finalizers: null } });
  const steps = applySteps(await destroyed).filter((step) => step.startsWith('complete delete helm_release'));
  expect(steps.slice(-3).map((step) => step.replace(/.*\.|_\w{8}$/g, ''))).toEqual([
    'Everything_Release',
    'Karpenter_Release',
    'Karpenter_Crds',
  ]);
  expect(await controllerRecords()).toEqual([]);
});
