/** What is written by hand about Karpenter's fields agrees with the table that is generated from its CRDs. */
import { ConsolidationPolicy, DisruptionReason, RequirementOperator, TaintEffect } from 'cdktf-schedulable';
import * as fc from 'fast-check';
import { newPool, withKarpenter } from './support';
import { NODE_CLASS_NOTES, NODE_POOL_NOTES } from '../../../lib/constructs/karpenter/crd/field-notes';
import { specRule } from '../../../lib/constructs/karpenter/crd/schema-rule';
import { disruptionRule } from '../../../lib/constructs/karpenter/launch/disruption';
import { requirementRule } from '../../../lib/constructs/karpenter/launch/requirements';
import { MAX_TERMS } from '../../../lib/constructs/karpenter/launch/selector-terms';
import { kubeletRule, kubeletSpec } from '../../../lib/constructs/karpenter/pool/kubelet';
import { KarpenterVersion } from '../../../lib/constructs/karpenter/version';
import { CrdKind, memberNames, SCHEMA_FILE, schemaTable } from '../../../lib/readers/karpenter/schema';
import { packageFile } from '../../../lib/util/package-file';
import { Rule } from '../../../lib/util/validator';
import { arbitraryPool } from '../../real/karpenter/arbitrary-pool';

const { kinds, version } = schemaTable();
const { NodePool, EC2NodeClass } = kinds;
const REQUIREMENT = 'spec.template.spec.requirements[]';
const BUDGET = 'spec.disruption.budgets[]';

const sorted = (names: readonly string[] = []) => [...names].sort();

test('the table is of the version that is installed by default, which is the newest that the library knows', () => {
  const [major, minor] = version.split('.').map(Number);
  expect(withKarpenter().karpenter.crdRelease.versionInput).toBe(version);
  expect(new KarpenterVersion(version).mayBeNewer).toBe(false);
  expect(new KarpenterVersion(`${major}.${minor + 1}.0`).mayBeNewer).toBe(true);
});

test('the table is read for the first override, and not before', () => {
  const read = jest.spyOn(jest.requireActual('node:fs'), 'readFileSync');
  const reads = () => read.mock.calls.filter(([file]) => file === packageFile(SCHEMA_FILE)).length;
  jest.isolateModules(() => {
    const { overridesProblem } = jest.requireActual('../../../lib/constructs/karpenter/crd/overrides');
    const counts = [{}, { nodePoolSpec: { replicas: 1 } }, { nodeClassSpec: { context: 'a' } }].map((props) => {
      expect(overridesProblem(props, new KarpenterVersion(version))).toBeUndefined();
      return reads();
    });
    expect(counts).toEqual([0, 1, 1]);
  });
  read.mockRestore();
});

test.each([
  ['NodePool', NODE_POOL_NOTES],
  ['EC2NodeClass', NODE_CLASS_NOTES],
] as const)('every note on %s is of a field that exists', (kind, notes) => {
  const paths = Object.values(notes).flatMap((byPath) => Object.keys(byPath));
  expect(paths.length).toBeGreaterThan(0);
  expect(paths.filter((path) => !(path in kinds[kind]))).toEqual([]);
});

describe('the props repeat the CRDs faithfully', () => {
  /** A struct lists its members to whoever gives a name that is like none of them. */
  const membersOf = (rule: Rule, around = (struct: object): object => struct) =>
    /Use one of: (.*)\.$/.exec(rule(around({ zzzzzzzzzzzz: 1 }), 'given')!)![1].split(', ');

  test('in the names of their fields', () => {
    const settings = Object.fromEntries(membersOf(kubeletRule).map((name) => [name, 1]));
    const budgetNames = membersOf(disruptionRule, (budget) => ({ budgets: [budget] }));
    expect(sorted(Object.keys(kubeletSpec(settings, 1)!))).toEqual(memberNames(EC2NodeClass, 'spec.kubelet'));
    expect(sorted(membersOf(disruptionRule))).toEqual(memberNames(NodePool, 'spec.disruption'));
    expect(sorted(budgetNames)).toEqual(memberNames(NodePool, BUDGET));
    expect(sorted(membersOf(requirementRule))).toEqual(memberNames(NodePool, REQUIREMENT));
  });

  test.each([
    ['spec.disruption.consolidationPolicy', ConsolidationPolicy],
    [`${BUDGET}.reasons[]`, DisruptionReason],
    [`${REQUIREMENT}.operator`, RequirementOperator],
    ['spec.template.spec.taints[].effect', TaintEffect],
  ])('in the values of %s', (path, choices) => {
    expect(sorted(Object.values(choices))).toEqual(sorted(NodePool[path].enum));
  });

  const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));

  test.each<[CrdKind, string, (count: number) => object]>([
    ['NodePool', 'spec.weight', (weight) => ({ weight })],
    [
      'NodePool',
      'spec.disruption.budgets',
      (count) => ({ disruption: { budgets: times(count, () => ({ nodes: '1' })) } }),
    ],
    [
      'NodePool',
      `${REQUIREMENT}.minValues`,
      (minValues) => ({ requirements: [{ key: 'node.kubernetes.io/instance-type', operator: 'Exists', minValues }] }),
    ],
    ['EC2NodeClass', 'spec.metadataOptions.httpPutResponseHopLimit', (metadataHopLimit) => ({ metadataHopLimit })],
    [
      'EC2NodeClass',
      'spec.subnetSelectorTerms',
      (count) => ({ subnetIds: times(count, (index) => `subnet-${index}`) }),
    ],
    // The cluster's own group takes one term.
    [
      'EC2NodeClass',
      'spec.securityGroupSelectorTerms',
      (count) => ({ securityGroupIds: times(count - 1, (index) => `sg-${index}`) }),
    ],
    ['EC2NodeClass', 'spec.kubelet.podsPerCore', (podsPerCore) => ({ kubelet: { podsPerCore } })],
    [
      'EC2NodeClass',
      'spec.kubelet.evictionMaxPodGracePeriod',
      (seconds) => ({ kubelet: { evictionMaxPodGracePeriodSeconds: seconds } }),
    ],
    [
      'EC2NodeClass',
      'spec.kubelet.imageGCHighThresholdPercent',
      (percent) => ({ kubelet: { imageGcHighThresholdPercent: percent } }),
    ],
  ])('in the bounds of %s %s', (kind, path, propsWith) => {
    const { min, max } = kinds[kind][path];
    expect(() => newPool(propsWith(max!))).not.toThrow();
    for (const beyond of [max! + 1, ...(min === undefined ? [] : [min - 1])]) {
      expect(() => newPool(propsWith(beyond))).toThrow(/at most \d+|lists \d+/);
    }
  });

  test('in the number of terms and of requirements', () => {
    const selectors = Object.keys(EC2NodeClass).filter((path) => path.endsWith('SelectorTerms'));
    expect(new Set(selectors.map((path) => EC2NodeClass[path].max))).toEqual(new Set([MAX_TERMS]));
    const { max } = NodePool['spec.template.spec.requirements'];
    const labels = Object.fromEntries(times(max!, (index) => [`l${index}`, 'a']));
    expect(() => newPool({ labels })).toThrow(`Karpenter takes ${max}.`);
  });
});

describe('the table alone, with no note', () => {
  const NO_NOTES = { writtenFrom: {}, since: {}, cel: {}, usable: {} };
  const problemOf = ({ kind, spec }: any) => specRule(kind, NO_NOTES, new KarpenterVersion(version))(spec, 'spec');

  test('accepts whatever the props write, so their formats are within its patterns', () => {
    const { addPool } = withKarpenter();
    const manifests = fc.sample(arbitraryPool, { seed: 1, numRuns: 300 }).flatMap((props, index) => {
      try {
        return JSON.parse(JSON.stringify(addPool(props, `P${index}`).manifests));
      } catch (error) {
        expect(`${error}`).toContain(`[prod/P${index}] `);
        return [];
      }
    });
    expect(manifests.length).toBeGreaterThan(100);
    expect(manifests.flatMap((manifest) => problemOf(manifest) ?? [])).toEqual([]);
  });

  test.each<[string, (spec: any) => unknown]>([
    ['spec.template is required', (spec) => delete spec.template],
    ['spec.limits["cpu"] must be a string that matches', (spec) => (spec.limits = { memory: 1, cpu: 'many' })],
    ['spec.limits["cpu"] must be a whole number', (spec) => (spec.limits = { cpu: 1.5 })],
    ['has 64 characters; give it at most 63', (spec) => (spec.template.metadata.labels.a = 'a'.repeat(64))],
  ])('refuses a NodePool: %s', (message, spoil) => {
    const [, nodePool] = JSON.parse(JSON.stringify(newPool().manifests));
    spoil(nodePool.spec);
    expect(problemOf(nodePool)).toContain(message);
  });
});
