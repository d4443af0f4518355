import * as fc from 'fast-check';
import { Taint, TaintEffect } from '../../lib/kubernetes/taint';
import {
  bears,
  impliedTolerations,
  missingTolerations,
  tolerates,
  Toleration,
  tolerationOf,
  UNKNOWN_TOLERATION,
} from '../../lib/kubernetes/toleration';
import { UNKNOWN } from '../../lib/util/unknown';

const { NO_SCHEDULE, NO_EXECUTE, PREFER_NO_SCHEDULE } = TaintEffect;
const TAINT: Taint = { key: 'k', value: 'v', effect: NO_SCHEDULE };

test.each<[Toleration, string]>([
  [{ key: 'k', value: 'v' }, 'yes'],
  [{ key: 'k', operator: 'Equal', value: 'v', effect: NO_SCHEDULE }, 'yes'],
  [{ key: 'k', operator: 'Exists' }, 'yes'],
  [{ key: '', operator: 'Exists', effect: '' }, 'yes'],
  [{ key: 'k' }, 'no'],
  [{ key: 'K', value: 'v' }, 'no'],
  [{ key: 'k', value: 'V' }, 'no'],
  [{ operator: 'Exists', effect: NO_EXECUTE }, 'no'],
  [{ key: 'k', value: UNKNOWN }, 'maybe'],
  [{ key: UNKNOWN, value: 'v' }, 'maybe'],
  [{ key: 'k', value: 'v', effect: UNKNOWN }, 'maybe'],
  [{ key: 'other', value: UNKNOWN }, 'no'],
  [{ key: UNKNOWN, value: 'other' }, 'no'],
  [UNKNOWN_TOLERATION, 'maybe'],
])('whether %j tolerates k=v:NoSchedule is %s', (toleration, verdict) => {
  expect(tolerates(toleration, TAINT)).toBe(verdict);
});

test('no value is the empty value', () => {
  expect(tolerates({ key: 'k', value: '' }, { key: 'k', effect: NO_SCHEDULE })).toBe('yes');
  expect(tolerates({ key: 'k' }, { ...TAINT, value: '' })).toBe('yes');
});

test('the best toleration decides, and PreferNoSchedule needs none', () => {
  expect(bears([UNKNOWN_TOLERATION, tolerationOf(TAINT)], TAINT)).toBe('yes');
  expect(bears([UNKNOWN_TOLERATION, { key: 'other' }], TAINT)).toBe('maybe');
  expect(bears([], TAINT)).toBe('no');
  expect(bears([], { ...TAINT, effect: PREFER_NO_SCHEDULE })).toBe('yes');
});

test.each([
  ['not-ready', NO_EXECUTE, ['yes', 'yes', 'yes']],
  ['not-ready', NO_SCHEDULE, ['no', 'no', 'no']],
  ['unschedulable', NO_SCHEDULE, ['no', 'yes', 'yes']],
  ['network-unavailable', NO_SCHEDULE, ['no', 'no', 'yes']],
])('Kubernetes lets a pod, a daemon and one on the host network bear %s:%s as %j', (name, effect, verdicts) => {
  const implied = [impliedTolerations(false, true), impliedTolerations(true, false), impliedTolerations(true, true)];
  expect(implied.map((each) => bears(each, { key: `node.kubernetes.io/${name}`, effect }))).toEqual(verdicts);
});

test('one that is covered is not missing, but a token or a time limit covers nothing', () => {
  const wanted = tolerationOf({ ...TAINT, effect: NO_EXECUTE });
  expect(missingTolerations([{ operator: 'Exists' }], [wanted])).toEqual([]);
  expect(missingTolerations([], [wanted, wanted])).toEqual([wanted]);
  expect(missingTolerations([UNKNOWN_TOLERATION, { ...wanted, tolerationSeconds: 60 }], [wanted])).toEqual([wanted]);
});

test('adding the missing tolerations bears the same taints as adding them all', () => {
  const [key, value, effect] = [
    fc.constantFrom('a', 'b'),
    fc.constantFrom('', 'x'),
    fc.constantFrom(NO_SCHEDULE, NO_EXECUTE),
  ];
  const tolerations = fc.array(
    fc.oneof(
      fc.record({ key, value, effect }, { requiredKeys: ['key'] }),
      fc.record({ key, operator: fc.constant('Exists'), effect }, { requiredKeys: ['operator'] }),
    ),
    { maxLength: 3 },
  );
  const property = fc.property(
    tolerations,
    tolerations,
    fc.record({ key, value, effect }),
    (present, wanted, taint) => {
      expect(bears([...present, ...missingTolerations(present, wanted)], taint)).toBe(
        bears([...present, ...wanted], taint),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
