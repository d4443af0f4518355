import { ARM, GENERAL, group, ON_ARM, Planned, planOf, pod, stateOf, verdictOnFiles } from './plans';
import { everyOutput, folderOf } from './support';

const SECRET = 'hunter2-tenant';

const taint = (given: object) => [{ key: 'team', value: 'a', effect: 'NO_SCHEDULE', ...given }];
const selecting = (value: string) => pod({ nodeSelector: { team: value } }, 'job');
const release = (after: object, sensitive: object): Planned => ({
  address: 'helm_release.it',
  after: { name: 'it', chart: 'metrics-server', repository: 'https://charts.example', ...after },
  sensitive,
});
const copied = (value: string): Planned => ({
  address: 'kubectl_manifest.job',
  after: { yaml_body: 'the same', yaml_body_parsed: JSON.stringify(selecting(value)) },
  sensitive: { yaml_body: true },
});
const userData = btoa(`bootstrap.sh shop --kubelet-extra-args '--register-with-taints=team=${SECRET}:NoSchedule'`);

const PLACES: Array<[place: string, resources: Planned[]]> = [
  ["a group's name", [group('a', { node_group_name: SECRET }, { sensitive: { node_group_name: true } })]],
  [
    "the prefix of a group's name",
    [
      group(
        'a',
        { node_group_name: `${SECRET}-2026`, node_group_name_prefix: SECRET },
        { sensitive: { node_group_name_prefix: true } },
      ),
    ],
  ],
  ["a taint's value", [group('a', { taint: taint({ value: SECRET }) }, { sensitive: { taint: [{ value: true }] } })]],
  ['a whole set of taints', [group('a', { taint: taint({ key: SECRET }) }, { sensitive: { taint: true } })]],
  ["the pool's label", [group('a', { labels: { 'cdktf-schedulable/pool': SECRET } }, { sensitive: { labels: true } })]],
  [
    'user data',
    [
      group('a', { launch_template: [{ id: 'lt-1' }] }),
      { address: 'aws_launch_template.a', after: { id: 'lt-1', user_data: userData }, sensitive: { user_data: true } },
    ],
  ],
  [
    "a manifest's selector",
    [
      {
        address: 'kubernetes_manifest.job',
        after: { manifest: selecting(SECRET), object: selecting(SECRET) },
        sensitive: { manifest: { spec: { nodeSelector: { team: true } } } },
      },
    ],
  ],
  ["a release's values", [release({ values: [`nodeSelector: {team: ${SECRET}}`] }, { values: [true] })]],
  ["a release's chart", [release({ chart: SECRET }, { chart: true })]],
  [
    "a password that is copied to a manifest's parsed body",
    [{ address: 'random_password.it', after: { result: SECRET }, sensitive: { result: true } }, copied(SECRET)],
  ],
  ["another cluster's name", [group('a', { cluster_name: SECRET }, { sensitive: { cluster_name: true } })]],
];

const outputOn = (document: object) => everyOutput([folderOf({ 'tf.json': document, 'web.json': pod(ON_ARM) })]);

describe.each(PLACES)('%s', (_place, resources) => {
  test('is printed if nothing marks it', async () => {
    const unmarked = resources.map(({ sensitive, ...resource }) => resource);

    expect(await outputOn(planOf([GENERAL, ...unmarked]))).toContain(SECRET);
  });

  test('is in no format if a plan or a state marks it', async () => {
    for (const documentOf of [planOf, stateOf]) {
      const output = await outputOn(documentOf([GENERAL, ...resources]));

      expect(output).toContain('<html');
      expect(output).not.toContain(SECRET);
      expect(output).not.toContain(Buffer.from(SECRET).toString('hex'));
    }
  });
});

test('a state file marks a value by its path', async () => {
  const path = [
    { type: 'get_attr', value: 'taint' },
    { type: 'index', value: { value: 0, type: 'number' } },
  ];
  const stateFile = (marks: unknown[]) => ({
    version: 4,
    terraform_version: '1.15.5',
    lineage: 'a',
    resources: [
      {
        mode: 'managed',
        type: 'aws_eks_node_group',
        name: 'a',
        instances: [{ attributes: group('a', { taint: taint({ value: SECRET }) }).after, sensitive_attributes: marks }],
      },
    ],
  });

  expect(await outputOn(stateFile([]))).toContain(SECRET);
  expect(await outputOn(stateFile([path]))).not.toContain(SECRET);
});

test.each([SECRET, 'q7z'])("the sensitive variable %s is hidden in the provider's unmarked copy", async (secret) => {
  expect(await outputOn(planOf([GENERAL, copied(secret)]))).toContain(secret);
  expect(await outputOn(planOf([GENERAL, copied(secret)], { team: secret }))).not.toContain(secret);
});

test('a secret that is a common word hides no error', async () => {
  const plan = planOf([GENERAL, ARM], { database: { user: 'arm64', role: 'cluster' } });

  const { findings } = await verdictOnFiles({ 'plan.json': plan, 'web.json': pod(ON_ARM) });

  expect(findings).toEqual(['error unschedulable web.json:1']);
});

test('sensitive taints are named, and no password is', async () => {
  const tainted = group('a', { taint: taint({}) }, { sensitive: { taint: true } });
  const tagged = group('b', { tags: { key: SECRET } }, { sensitive: { tags: { key: true } } });

  const { findings, messages } = await verdictOnFiles({ 'plan.json': planOf([tainted, tagged]), 'web.json': pod() });

  expect(findings).toEqual(['warning unverifiable aws_eks_node_group.a']);
  expect(messages).toContain('`taint` as sensitive');
});

test.each([
  ['is cut short', (text: string) => text.slice(0, -40)],
  ['has text before it', (text: string) => `Releasing state lock.\n${text}`],
  ['has text after it', (text: string) => `${text}\nDone: yes: no\n`],
  ['has lost a quotation mark', (text: string) => text.replace(`"${SECRET}"`, `${SECRET}"`)],
  ['has lost a colon', (text: string) => text.replace(`:"${SECRET}"`, ` "${SECRET}"`)],
])('a plan that %s is not quoted', async (_fault, damaged) => {
  const text = damaged(JSON.stringify(planOf([GENERAL], { team: SECRET })));

  const output = await everyOutput([`${folderOf({ 'plan.json': text })}/plan.json`]);

  expect(output).toContain('unreadable-input');
  expect(output).not.toContain(SECRET);
});
