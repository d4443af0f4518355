import * as fs from 'node:fs';
import * as path from 'node:path';
import { Release } from '@cdktf/provider-helm/lib/release';
import { Fn } from 'cdktf';
import { ArchAwareNodePool, ExistingRelease } from 'cdktf-schedulable';
import { AMD64, shorthandsFor } from '../../support/clusters';
import { configOf, podsOf, temporaryFolder } from '../../support/synth';
import { ARM64_BLOCK, found, messageOf, raw, RawProvider, reachedCluster } from '../cluster/raw/support';

const PLACED = JSON.stringify({ web: { tolerations: [ARM64_BLOCK] } });

function describedAs(pods: object[]) {
  const file = path.join(temporaryFolder(), 'shop.chart.json');
  fs.writeFileSync(file, JSON.stringify({ formatVersion: 2, chart: 'shop', chartVersion: '1.2.0', pods }));
  return file;
}

const descriptionFile = describedAs([
  { kind: 'Deployment', name: 'web', values: { tolerations: { path: 'web.tolerations' } } },
  { kind: 'Job', name: 'migrate', enabledWhen: [{ path: 'migrate', default: false, equals: true }], values: {} },
]);

function withRelease(args: object = {}, props: object = {}, clusterProps: object = {}) {
  const { stack, cluster } = reachedCluster(clusterProps);
  new RawProvider(stack, 'helm');
  const chart = { name: 'shop', chart: 'shop', repository: 'https://charts.example.com', version: '1.2.0' };
  const release = new Release(stack, 'Release', { ...chart, ...args });
  const before = configOf(stack);
  const described = new ExistingRelease(stack, 'Shop', { cluster, release, descriptionFile, ...props });
  return { stack, cluster, release, described, before };
}

const STRANDED = ['error unschedulable Shop'];

test.each<[string, object, string[]]>([
  ['no values', {}, STRANDED],
  ['values as text', { values: [PLACED] }, []],
  ['encoded values', { values: [Fn.yamlencode(JSON.parse(PLACED))] }, []],
  [
    'a later document that replaces the list',
    { values: [PLACED, 'web: {tolerations: [{key: x, operator: Exists}]}'] },
    STRANDED,
  ],
  ['set', { set: [{ name: 'web.tolerations[0].operator', value: 'Exists' }] }, []],
  ['set that switches a pod on', { values: [PLACED], set: [{ name: 'migrate', value: 'true' }] }, STRANDED],
  ['set that leaves it off', { values: [PLACED], set: [{ name: 'migrate', value: 'false' }] }, []],
  ['a file that Terraform reads', { values: [Fn.file('values.yaml')] }, Array(2).fill('warning unverifiable Shop')],
  [
    'tolerations that Kubernetes refuses',
    { values: ['web: {tolerations: [{operator: Is}]}'] },
    ['warning unverifiable Shop'],
  ],
  ['another version', { values: [PLACED], version: '2.0.0' }, ['error chart-description-mismatch Shop']],
  ['another chart', { values: [PLACED], chart: 'till' }, ['error chart-description-mismatch Shop']],
  ['no version', { values: [PLACED], version: undefined }, ['warning unverifiable Shop']],
  ['a range of versions', { values: [PLACED], version: '~1.2' }, ['warning unverifiable Shop']],
  ['a folder', { values: [PLACED], chart: './chart', repository: undefined, version: undefined }, []],
  ['a post-renderer', { values: [PLACED], postrender: { binaryPath: 'kustomize' } }, ['warning unverifiable Shop']],
])('a release with %s', (_case, args, expected) => {
  expect(found(withRelease(args).cluster)).toEqual(expected);
});

test('it changes nothing, and its findings name the release', () => {
  const { stack, cluster, before } = withRelease();

  expect(configOf(stack)).toEqual(before);
  expect(cluster.check().errors[0]).toMatchObject({ origin: 'helm_release.Release', namespace: 'default' });
  expect(messageOf(cluster)).toMatch(/Fix: add the toleration {"key":"arm64"/);
});

test('the release is read at synth', () => {
  const { cluster, release } = withRelease();
  release.values = [PLACED];

  expect(found(cluster)).toEqual([]);
});

test('architectures are judged only if they are given', () => {
  const { cluster } = withRelease({ values: [PLACED] }, { architectures: [AMD64] });

  expect(found(cluster)).toContain('error architecture-mismatch Shop');
  expect(podsOf(withRelease().cluster).at(-1)!.architectures).toBeUndefined();
});

test.each([
  [true, 1],
  [false, 0],
])('a pool that waits for a release that needs it, with wait %s', (wait, errors) => {
  const { stack, cluster, release } = withRelease({ wait });
  new ArchAwareNodePool(stack, 'Work', { cluster, instanceTypes: ['m5.large'], dependsOn: [release] });

  expect(cluster.check().errors).toHaveLength(errors);
});

test('a CNI is recognised', () => {
  const spec = { hostNetwork: true, tolerations: [{ operator: 'Exists' }] };
  const file = describedAs([{ kind: 'DaemonSet', name: 'calico-node', spec, values: {} }]);

  expect(found(withRelease({}, { descriptionFile: file }, { vpcCni: false }).cluster)).toEqual([]);
});

test('once it is taken out, the release is unseen again', () => {
  const { stack, cluster } = withRelease();
  stack.node.tryRemoveChild('Shop');

  expect(found(cluster)).toEqual(['warning unverifiable Release']);
});

test('it refuses what is no release of the user, or has a description already', () => {
  const { stack, cluster, release } = withRelease();
  const describe =
    (id: string, given: any, file = descriptionFile) =>
    () =>
      new ExistingRelease(stack, id, { cluster, release: given, descriptionFile: file });

  expect(describe('A', release)).toThrow(/\[prod\/A\] release is prod\/Release, which the cluster checks already/);
  expect(describe('B', shorthandsFor(cluster, stack).addon('App').release)).toThrow(/checks already/);
  expect(describe('C', raw(stack, 'Bucket', 'aws_s3_bucket'))).toThrow(/release must be a helm_release resource/);
  expect(describe('D', raw(stack, 'Other', 'helm_release'), 'none.json')).toThrow(/\[prod\/D\].*none\.json/);
});
