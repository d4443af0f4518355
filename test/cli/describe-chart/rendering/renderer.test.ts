import { podsIn } from '../../../../lib/cli/describe-chart/rendering/pods';
import { objectsIn } from '../../../../lib/cli/describe-chart/rendering/renderer';

const pod = (metadata: object) => ({ apiVersion: 'v1', kind: 'Pod', metadata, spec: { containers: [] } });
const objects = (...documents: object[]) => [
  ...objectsIn(documents.map((document) => `---\n${JSON.stringify(document)}\n`).join(''), {
    podSites: [],
    writesOne: () => false,
  }).objects.values(),
];

test('generated, hashed and repeated names become stable and distinct', () => {
  const names = [{ generateName: 'a-' }, { name: 'b-0a1b2c3d4e' }, { name: 'c' }, { name: 'c', namespace: 'other' }];
  expect(objects(...names.map(pod)).map(({ name }) => name)).toEqual(['a-*', 'b-*', 'c', 'c#2']);
});

test('the items of a List are found', () => {
  expect(objects({ apiVersion: 'v1', kind: 'List', items: [pod({ name: 'a' })] })).toMatchObject([
    { kind: 'Pod', name: 'a' },
  ]);
});

test('a custom resource with two pod specs has two pods', () => {
  const spec = { brokers: { tolerations: [] }, sets: [{ template: { spec: { containers: [] } } }] };
  const [queue] = objects({ apiVersion: 'example.com/v1', kind: 'Queue', metadata: { name: 'q' }, spec });
  expect(podsIn(queue).map(({ name }) => name)).toEqual(['q:spec.brokers', 'q:spec.sets.0.template.spec']);
});

test("a RuntimeClass's tolerations make no pod", () => {
  const scheduling = { tolerations: [] };
  expect(objects({ apiVersion: 'node.k8s.io/v1', kind: 'RuntimeClass', scheduling })).toEqual([]);
});
