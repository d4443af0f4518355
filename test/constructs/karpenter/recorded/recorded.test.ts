/** The library against what the real Karpenter decided. `npx projen record:karpenter` rewrites the answers. */
import { FindingCode, Severity } from 'cdktf-schedulable';
import { appOf } from './app';
import { caseOf, THEMES } from './cases';
import { digestOf, questionOf, readRecording } from './recording';
import { pinnedCrdChart } from '../../../real/karpenter/crds';

const { header, answers } = readRecording();

/** These may be true, and are nothing that Karpenter judges. */
const UNJUDGED = [FindingCode.DAEMONSET_GAP, FindingCode.DRAIN_BLOCKED, FindingCode.ROLLOUT_BLOCKED];

const results = answers.map((answer, index) => {
  const given = caseOf(header.seed, index);
  const app = appOf(given);
  const question = questionOf(given, app);
  const findings = app.cluster.check().findings.filter(({ code }) => !UNJUDGED.includes(code));
  const isError = findings.some(({ severity }) => severity === Severity.ERROR);
  return { index, given, question, ...answer, findings, isError, isSilent: findings.length === 0 };
});

type Result = (typeof results)[number];

const launched = results.filter(({ refused }) => refused === 0);
const refused = results.filter((each) => each.refused > 0);

/** `npx projen record:karpenter --explain INDEX` shows the case, and Karpenter's reasons. */
function summary({ index, given, findings }: Result): string {
  return [`case ${index} (${given.theme})`, ...findings.map(({ message }) => message)].join('\n');
}

test('the answers are those of the pinned Karpenter, to the cases as they are now', () => {
  expect(header.karpenter).toBe(pinnedCrdChart().version);
  const stale = results.filter(({ question, digest }) => digestOf(question) !== digest);
  expect(stale.map(({ index }) => index)).toEqual([]);
  expect(results.length).toBeGreaterThanOrEqual(200);
});

/** Karpenter counts `limits.nodes` only between its rounds, so pods that arrive together can take a pool past it. */
function overranNodeLimit({ question, nodes }: Result): boolean {
  return nodes > question.nodePools.reduce((total, { spec }) => total + Number(spec.limits?.nodes ?? Infinity), 0);
}

test('no case is an error if Karpenter launched nodes for all its pods, and kept to limits.nodes', () => {
  expect(launched.filter((each) => each.isError && !overranNodeLimit(each)).map(summary)).toEqual([]);
});

test('the check holds a pool to limits.nodes in the cases where Karpenter ran past it', () => {
  const errors = launched.filter((each) => each.isError && overranNodeLimit(each)).map(summary);
  expect(errors).not.toEqual([]);
  errors.forEach((text) => expect(text).toContain('raise limits.nodes'));
});

test('no case passes in silence if Karpenter refused one of its pods', () => {
  expect(refused.filter(({ isSilent }) => isSilent).map(summary)).toEqual([]);
});

test('most refusals are errors, and most other cases have no warning', () => {
  expect(refused.filter(({ isError }) => isError).length).toBeGreaterThan(0.75 * refused.length);
  expect(launched.filter(({ isSilent }) => isSilent).length).toBeGreaterThan(0.85 * launched.length);
});

test.each(THEMES)('the cases about %s hold both outcomes', (theme) => {
  for (const outcome of [launched, refused]) {
    expect(outcome.filter(({ given }) => given.theme === theme).length).toBeGreaterThanOrEqual(8);
  }
});
