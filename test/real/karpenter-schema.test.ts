import { CrdChart, karpenterCrds, pinnedCrdChart } from './karpenter/crds';
import { serveChart } from './karpenter/registry';
import { scratchDirectory } from './support/cleanup';
import { SCHEMA_FILE } from '../../lib/readers/karpenter/schema';
import { packageText } from '../../lib/util/package-file';
import { schemaText } from '../../scripts/karpenter-schema';

const committed = packageText(SCHEMA_FILE);
const pinned = pinnedCrdChart();
const tableOf = (yaml: string) => schemaText(yaml, pinned.version);

let crds: string;
beforeAll(async () => void (crds = await karpenterCrds(pinned)));

test('the CRDs give the committed table', () => {
  expect(tableOf(crds)).toBe(committed);
});

test('a bound that changes in the CRDs changes in the table', () => {
  const { EC2NodeClass } = JSON.parse(tableOf(crds.replace('maximum: 432000', 'maximum: 7'))).kinds;
  expect(EC2NodeClass['spec.connectionTracking.tcpEstablishedTimeout']).toEqual({ type: 'integer', min: 60, max: 7 });
});

test.each([
  ['a missing CRD', 'kind: EC2NodeClass', 'kind: Other', 'No CRD defines version v1 of EC2NodeClass'],
  ['a type that the table lacks', 'type: boolean', 'type: number', 'has the type number, which the table lacks'],
  ['broken YAML', 'type: boolean', 'type: "boolean', 'The CRDs are not YAML'],
])('%s stops the generator', (_, from, to, message) => {
  expect(() => tableOf(crds.replaceAll(from, to))).toThrow(message);
});

describe('where the CRDs come from', () => {
  let served: CrdChart;
  beforeAll(async () => void (served = await serveChart(pinned, { 'crds.yaml': crds })));
  afterEach(() => jest.restoreAllMocks());

  function crdsGiven(folder: string | undefined, source = served) {
    jest.replaceProperty(process, 'env', { ...process.env, KARPENTER_CRDS_DIR: folder });
    return karpenterCrds(source, ['--plain-http']);
  }

  test('without a folder, helm pulls their chart from a registry, and that gives the same table', async () => {
    const pulled = await crdsGiven(undefined);
    // Nothing of helm's own comes first, since test/real/karpenter-pools.test.ts installs this text.
    expect(pulled).toMatch(/^---\n# Source: karpenter-crd\/templates\/crds\.yaml\n/);
    expect(tableOf(pulled)).toBe(committed);
  });

  test('a version that the registry lacks fails', async () => {
    await expect(crdsGiven(undefined, { ...served, version: '9.9.9' })).rejects.toThrow(/9\.9\.9: not found/);
  });

  test('a folder without CRDs fails, and nothing is pulled in its place', async () => {
    await expect(crdsGiven(scratchDirectory('empty'))).rejects.toThrow('which has no .yaml file');
  });
});
