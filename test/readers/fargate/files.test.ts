import { ExistingNodes } from 'cdktf-schedulable';
import { adoptedCluster } from '../../constructs/eks/clusters';
import { COMPUTE_TYPE_LABEL, DNS, placesOf, PROFILE_LABEL, web } from '../../constructs/eks/fargate/support';
import { nodeObject } from '../../support/objects';
import { fileOf, manifest } from '../manifests/support';
import { checked, clusterConfig, nodeClass, nodePool } from '../node-sources/support';
import { GENERAL, Planned, planOf, stateOf, verdictOnFiles } from '../terraform/files/plans';

const [REFUSED, UNSURE] = [['error unschedulable'], ['warning unverifiable']];
const ON_HOST = { hostNetwork: true };
const ACCOUNT = { serviceAccountName: 'reader' };

describe('a plan', () => {
  const profile = (after: object = {}, more: object = {}): Planned => ({
    address: 'aws_eks_fargate_profile.apps',
    after: {
      cluster_name: 'shop',
      fargate_profile_name: 'apps',
      selector: [{ namespace: 'apps', labels: null }],
      ...after,
    },
    ...more,
  });
  const association = (cluster_name: string): Planned => ({
    address: 'aws_eks_pod_identity_association.reader',
    after: { cluster_name, namespace: 'apps', service_account: 'reader' },
  });
  const codesOn = async (resources: Planned[], pod: object, files: object = {}) => {
    const { findings } = await verdictOnFiles({ 'plan.json': planOf(resources), 'web.json': pod, ...files });
    return findings.map((each: string) => each.split(' ', 2).join(' '));
  };

  test('its profile captures, and one that it deletes does not', async () => {
    const deleted = profile({}, { actions: ['delete'], before: profile().after, after: null });
    expect(await codesOn([GENERAL, profile()], web(ON_HOST))).toEqual(REFUSED);
    expect(await codesOn([GENERAL, profile()], web())).toEqual([]);
    expect(await codesOn([GENERAL, deleted], web(ON_HOST))).toEqual([]);
  });

  test('selectors that only the apply knows make no error', async () => {
    const unknown = profile({ selector: undefined }, { unknown: { selector: true } });
    expect(await codesOn([GENERAL, unknown], web(ON_HOST))).toEqual(UNSURE);
    expect(await codesOn([GENERAL, unknown], web())).toEqual([]);
  });

  test('profiles alone are a cluster', async () => {
    const all = profile({ selector: [DNS, { namespace: 'apps' }] });
    expect(await codesOn([all], web())).toEqual([]);
    expect(await codesOn([all], web({}, { namespace: 'other' }))).toEqual(REFUSED);
  });

  test("an association counts if it is this cluster's, and not once the plan deletes it", async () => {
    const deleted = { ...association('shop'), actions: ['delete'], before: association('shop').after, after: null };
    const state = { 'a-state.json': stateOf([association('shop')]) };
    expect(await codesOn([GENERAL, profile(), association('shop')], web(ACCOUNT))).toEqual(REFUSED);
    expect(await codesOn([GENERAL, profile(), association('other')], web(ACCOUNT))).toEqual([]);
    expect(await codesOn([GENERAL, profile(), deleted], web(ACCOUNT), state)).toEqual([]);
  });

  test('a pod that no pool takes gets a warning if it and its profile are new, and it does not wait for that', async () => {
    const large = web({ containers: [{ name: 'main', image: 'main', resources: { requests: { cpu: '8' } } }] });
    const verdictOf = async (ofProfile: object, ofPod: object, sent = large) => {
      const pod = { address: 'kubernetes_manifest.web', after: { manifest: sent }, ...ofPod };
      return (await verdictOnFiles({ 'plan.json': planOf([GENERAL, profile({}, ofProfile), pod]) })).findings;
    };
    const waiting = { expressions: { manifest: { references: ['aws_eks_fargate_profile.apps'] } } };
    const existing = { actions: ['no-op'] };

    expect(await verdictOf({}, {})).toEqual([expect.stringMatching(/^warning unverifiable/)]);
    expect(await verdictOf({}, waiting)).toEqual([]);
    expect(await verdictOf(existing, {})).toEqual([]);
    expect(await verdictOf({}, existing)).toEqual([]);
    expect(await verdictOf({}, {}, web())).toEqual([]);
  });

  test("an add-on's own association counts", async () => {
    const ebs = (more: object): Planned => ({
      address: 'aws_eks_addon.ebs',
      after: { cluster_name: 'shop', addon_name: 'aws-ebs-csi-driver', ...more },
    });
    const system = profile({ selector: [{ namespace: 'kube-system' }] });
    const identity = { pod_identity_association: [{ service_account: 'ebs-csi-controller-sa' }] };
    expect(await codesOn([GENERAL, system, ebs(identity)], web())).toEqual(REFUSED);
    expect(await codesOn([GENERAL, system, ebs({})], web())).toEqual([]);
  });
});

describe('a ClusterConfig', () => {
  const config = (selectors: unknown, more: object = {}) =>
    clusterConfig([], { fargateProfiles: [{ name: 'fp', selectors }], ...more });
  const SELECTORS = [DNS, { namespace: 'apps' }];

  test('its profiles capture', () => {
    const pods = [web(), web(ON_HOST), web({}, { namespace: 'other' })];
    expect(pods.map((pod) => checked([config(SELECTORS), pod]).codes)).toEqual([[], REFUSED, REFUSED]);
  });

  test('with no node group it needs no CNI and no kube-proxy', () => {
    const bare = { addonsConfig: { disableDefaultAddons: true }, addons: [{ name: 'coredns' }] };
    const withGroup = { ...bare, managedNodeGroups: [{ name: 'nodes' }] };
    expect(checked([config(SELECTORS, bare), web()]).codes).toEqual([]);
    expect(checked([config(SELECTORS, withGroup), web()]).codes).toEqual(Array(2).fill('error startup-deadlock'));
  });

  test('its pod identities count', () => {
    const iam = { podIdentityAssociations: [{ namespace: 'apps', serviceAccountName: 'reader' }] };
    expect([web(ACCOUNT), web()].map((pod) => checked([config(SELECTORS, { iam }), pod]).codes)).toEqual([REFUSED, []]);
  });

  test('so do those that eksctl makes for an add-on that has no other role', () => {
    const verdictOf = (addon: object, addonsConfig = {}) => {
      const addons = [{ name: 'aws-ebs-csi-driver', ...addon }];
      return checked([config([{ namespace: 'kube-system' }], { addons, addonsConfig })]).codes;
    };
    const automatic = { autoApplyPodIdentityAssociations: true };
    const role = { serviceAccountRoleARN: 'arn:aws:iam::111122223333:role/ebs' };

    expect([verdictOf({ useDefaultPodIdentityAssociations: true }), verdictOf({}, automatic)]).toEqual([
      REFUSED,
      REFUSED,
    ]);
    expect([verdictOf({}), verdictOf(role, automatic)]).toEqual([[], []]);
  });

  test('Karpenter must be captured where it has only its own pools', () => {
    const karpenter = web({}, { name: 'karpenter', namespace: 'karpenter' });
    const verdictOf = (namespace: string) =>
      checked([config([DNS, { namespace }]), nodePool('a'), nodeClass(), karpenter]).codes;
    expect([verdictOf('karpenter'), verdictOf('other')]).toEqual([[], ['error startup-deadlock']]);
  });

  test.each<[unknown, RegExp]>([
    [undefined, /selectors is not valid: a Fargate profile needs at least one/],
    [[{ labels: {} }], /namespace is not valid: a selector needs one/],
    [[{ namespaces: 'a' }], /so write namespace/],
    [[{ namespace: 'a', labels: ['b'] }], /labels is not valid: it must be a map/],
  ])('the selectors %j are refused', (selectors, message) => {
    expect(checked([config(selectors), web()]).text).toMatch(message);
  });

  test('ExistingNodes reads them too', () => {
    const { stack, cluster } = adoptedCluster({ allPoolsDeclared: true });
    new ExistingNodes(stack, 'Nodes', { cluster, manifests: [fileOf([config(SELECTORS)])] });
    expect([cluster.check().findings, placesOf(cluster)]).toEqual([[], { coredns: 'profile fp' }]);
  });
});

describe("Fargate's Node objects", () => {
  const taints = [{ key: COMPUTE_TYPE_LABEL, value: 'fargate', effect: 'NoSchedule' }];
  const NODES = [
    nodeObject('fargate-ip-1', { cpu: '2', memory: '4Gi', pods: '1' }, { [COMPUTE_TYPE_LABEL]: 'fargate' }, taints),
    nodeObject('ip-2', { cpu: '2', memory: '4Gi' }),
  ];
  const LARGE = { containers: [{ name: 'main', image: 'main', resources: { requests: { cpu: '8' } } }] };

  test('they are in no pool, and a pod that fits no pool is an error only if Fargate could not run it either', () => {
    const verdicts = [web(ON_HOST), web(LARGE), web({ ...LARGE, ...ON_HOST })].map((pod) => checked([...NODES, pod]));
    expect(verdicts.map(({ codes }) => codes)).toEqual([[], UNSURE, REFUSED]);
    expect(verdicts[0].pools).toEqual(['nodes 1']);
  });

  test('a pod with the label that Fargate gives is captured', () => {
    const labels = { [PROFILE_LABEL]: 'apps' };
    expect(checked([...NODES, manifest('Pod', 'web', LARGE, { metadata: { labels } })]).codes).toEqual([]);
  });

  test('beside the profiles they add nothing', () => {
    const config = clusterConfig([], { fargateProfiles: [{ name: 'fp', selectors: [{ namespace: 'apps' }] }] });
    const pods = [web(LARGE), web(LARGE, { namespace: 'other' })];
    expect(pods.map((pod) => checked([...NODES, config, pod]).codes)).toEqual([[], REFUSED]);
  });
});
