import {
  dnsLabelProblem,
  expressionProblem,
  fieldProblem,
  isReservedLabel,
  keyProblem,
  subdomainProblem,
  tolerationProblem,
  valueProblem,
} from '../../lib/kubernetes/syntax';
import { UNKNOWN } from '../../lib/util/unknown';

const a = (length: number) => 'a'.repeat(length);

describe.each<[string, (input: any) => string | undefined, unknown[], unknown[]]>([
  [
    'a key',
    keyProblem,
    ['a', 'A_b.c-0', a(63), `example.com/${a(63)}`, `${a(253)}/a`, UNKNOWN],
    ['', '-a', 'a.', 'a b', 'a\n', 'é', a(64), '/a', 'a/', 'a/b/c', 'Example.com/a', 'a..b/c', `${a(254)}/a`],
  ],
  ['a value', valueProblem, ['', '1.5', 'A_b', a(63), UNKNOWN], ['-1', 'a/b', 'a:b', '*', 'a\n', a(64)]],
  ['a node name', subdomainProblem, ['ip-10-0-0-1.ec2.internal', a(253), UNKNOWN], ['', 'A', 'a_b', 'a.', a(254)]],
  ['a namespace', dnsLabelProblem, ['kube-system', '0', a(63), UNKNOWN], ['', 'a.b', 'A', a(64)]],
  [
    'a toleration',
    tolerationProblem,
    [
      { operator: 'Exists' },
      { key: 'k' },
      { key: 'k', operator: '', effect: '' },
      { key: 'k', effect: 'NoExecute', tolerationSeconds: -1 },
      { operator: UNKNOWN, effect: UNKNOWN, tolerationSeconds: 1 },
    ],
    [
      {},
      { key: 'k', operator: 'exists' },
      { key: 'k', operator: 'Exists', value: 'v' },
      { key: 'k', effect: 'NO_SCHEDULE' },
      { key: 'k', tolerationSeconds: 0 },
      { key: 'a b' },
      { key: 'k', value: 'a b' },
    ],
  ],
  [
    'an expression',
    (more) => expressionProblem({ key: 'k', ...more }),
    [
      { operator: 'Exists' },
      { operator: 'In', values: [''] },
      { operator: 'Gt', values: ['many'] },
      { operator: 'Exists', values: [UNKNOWN] },
    ],
    [
      { operator: 'In' },
      { operator: 'DoesNotExist', values: ['a'] },
      { operator: 'Gt', values: ['1', '2'] },
      { operator: 'Gt', values: ['-1'] },
      { operator: 'Gte', values: ['1'] },
      { key: '', operator: 'Exists' },
    ],
  ],
  [
    'a field selector',
    (more) => fieldProblem({ key: 'metadata.name', operator: 'In', values: ['n'], ...more }),
    [{}, { operator: 'NotIn' }],
    [{ key: 'metadata.uid' }, { operator: 'Exists' }, { values: [] }, { values: ['a', 'b'] }, { values: ['N'] }],
  ],
])('%s', (_, problemOf, accepted, refused) => {
  test('is accepted where Kubernetes accepts it, or a token hides it', () => {
    expect(accepted.filter((input) => problemOf(input))).toEqual([]);
  });

  test('is refused where Kubernetes refuses it', () => {
    expect(refused.filter((input) => !problemOf(input))).toEqual([]);
  });
});

test.each([
  ['node-role.kubernetes.io/db', true],
  ['kubernetes.io/arch', true],
  ['kops.k8s.io/group', true],
  ['mynode.kubernetes.io/a', true],
  ['node.kubernetes.io/instance-type', true],
  ['node.kubernetes.io/role', false],
  ['team.kubelet.kubernetes.io/a', false],
  ['cluster.x-k8s.io/a', false],
  ['kubernetes.io', false],
])('the label %s is reserved: %s', (key, reserved) => expect(isReservedLabel(key)).toBe(reserved));
