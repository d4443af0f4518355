import * as fc from 'fast-check';
import { Taint, TaintEffect } from '../../lib/kubernetes/taint';
import {
  tolerates,
  impliedTolerations,
  missingTolerations,
  matchesTaint,
  Toleration,
  tolerationOf,
  UNKNOWN_TOLERATION,
} from '../../lib/kubernetes/toleration';
import { UNKNOWN } from '../../lib/util/unknown';

const { NO_SCHEDULE, NO_EXECUTE, PREFER_NO_SCHEDULE } = TaintEffect;
const TAINT: Taint = { key: 'k', value: 'v', effect: NO_SCHEDULE };

test.each<[Toleration, boolean | string]>([
  [{ key: 'k', value: 'v' }, true],
  [{ key: 'k', operator: 'Equal', value: 'v', effect: NO_SCHEDULE }, true],
  [{ key: 'k', operator: 'Exists' }, true],
  [{ key: '', operator: 'Exists', effect: '' }, true],
  [{ key: 'k' }, false],
  [{ key: 'K', value: 'v' }, false],
  [{ key: 'k', value: 'V' }, false],
  [{ operator: 'Exists', effect: NO_EXECUTE }, false],
  [{ key: 'k', value: UNKNOWN }, UNKNOWN],
  [{ key: UNKNOWN, value: 'v' }, UNKNOWN],
  [{ key: 'k', value: 'v', effect: UNKNOWN }, UNKNOWN],
  [{ key: 'other', value: UNKNOWN }, false],
  [{ key: UNKNOWN, value: 'other' }, false],
  [UNKNOWN_TOLERATION, UNKNOWN],
])('whether %j tolerates k=v:NoSchedule is %s', (toleration, verdict) => {
  expect(matchesTaint(toleration, TAINT)).toBe(verdict);
});

test('no value is the empty value', () => {
  expect(matchesTaint({ key: 'k', value: '' }, { key: 'k', effect: NO_SCHEDULE })).toBe(true);
  expect(matchesTaint({ key: 'k' }, { ...TAINT, value: '' })).toBe(true);
});

test('the best toleration decides, and PreferNoSchedule needs none', () => {
  expect(tolerates([UNKNOWN_TOLERATION, tolerationOf(TAINT)], TAINT)).toBe(true);
  expect(tolerates([UNKNOWN_TOLERATION, { key: 'other' }], TAINT)).toBe(UNKNOWN);
  expect(tolerates([], TAINT)).toBe(false);
  expect(tolerates([], { ...TAINT, effect: PREFER_NO_SCHEDULE })).toBe(true);
});

test.each([
  ['not-ready', NO_EXECUTE, [true, true, true]],
  ['not-ready', NO_SCHEDULE, [false, false, false]],
  ['unschedulable', NO_SCHEDULE, [false, true, true]],
  ['network-unavailable', NO_SCHEDULE, [false, false, true]],
])('Kubernetes lets a pod, a daemon and one on the host network tolerate %s:%s as %j', (name, effect, verdicts) => {
  const implied = [impliedTolerations(false, true), impliedTolerations(true, false), impliedTolerations(true, true)];
  expect(implied.map((each) => tolerates(each, { key: `node.kubernetes.io/${name}`, effect }))).toEqual(verdicts);
});

test('one that is covered is not missing, but a token or a time limit covers nothing', () => {
  const wanted = tolerationOf({ ...TAINT, effect: NO_EXECUTE });
  expect(missingTolerations([{ operator: 'Exists' }], [wanted])).toEqual([]);
  expect(missingTolerations([], [wanted, wanted])).toEqual([wanted]);
  expect(missingTolerations([UNKNOWN_TOLERATION, { ...wanted, tolerationSeconds: 60 }], [wanted])).toEqual([wanted]);
});

test('adding the missing tolerations tolerates the same taints as adding them all', () => {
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
      expect(tolerates([...present, ...missingTolerations(present, wanted)], taint)).toBe(
        tolerates([...present, ...wanted], taint),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a taint of which nothing is known may or may not keep a pod away', () => {
  const taint = { key: UNKNOWN, value: UNKNOWN, effect: UNKNOWN as TaintEffect };
  expect([[], [{ key: 'k' }], [{ operator: 'Exists' }]].map((each) => tolerates(each, taint))).toEqual([
    UNKNOWN,
    UNKNOWN,
    true,
  ]);
});
