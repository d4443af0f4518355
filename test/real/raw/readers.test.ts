import { ExistingCluster, ExistingWorkloads } from 'cdktf-schedulable';
import { RESOURCES } from './resources';
import { namespaceOf } from '../../../lib/model/objects';
import { fileOf } from '../../readers/manifests/support';
import { KNOWN_TEMPLATES, LOCALS, RELEASES } from '../../readers/terraform/language/expressions';
import { newStack } from '../../support/synth';
import { ControlPlane } from '../support/control-plane';
import { Workspace } from '../support/terraform';

const numbered = (items: readonly object[]) => Object.fromEntries(items.map((item, index) => [`n${index}`, item]));
const inOrder = (outputs: Record<string, any>, { length }: readonly unknown[]) =>
  Array.from({ length }, (_, index) => outputs[`n${index}`]);

test('Terraform gives each expression the value that the library does', async () => {
  const output = numbered(KNOWN_TEMPLATES.map(([value]) => ({ value })));
  const workspace = await Workspace.create({ locals: LOCALS, output });
  await workspace.apply();

  expect(inOrder(await workspace.outputs(), KNOWN_TEMPLATES)).toEqual(KNOWN_TEMPLATES.map(([, value]) => value));
});

test("the Helm provider gives a chart the values that the library reads from a release's arguments", async () => {
  const templates = RELEASES.map(([args]) => ({ name: 'echo', chart: './echo', ...args }));
  const output = numbered(RELEASES.map((_, index) => ({ value: `\${data.helm_template.n${index}.manifest}` })));
  const workspace = await Workspace.create({ data: { helm_template: numbered(templates) }, output });
  workspace.writeFile('echo/Chart.yaml', { apiVersion: 'v2', name: 'echo', version: '1.0.0' });
  workspace.writeFile('echo/templates/echo.yaml', 'kind: Echo\nvalues: {{ toJson .Values }}\n');
  await workspace.apply();

  const echoed = inOrder(await workspace.outputs(), RELEASES).map((text) =>
    JSON.parse(/^values: (.*)$/m.exec(text)![1]),
  );

  expect(echoed).toEqual(RELEASES.map(([, values]) => values));
});

/** All that the check is told of the pods and the objects, less where they are written. */
function contentsOf(cluster: ExistingCluster) {
  const all = cluster
    ._model()
    .now.workloads.flatMap(({ pods, objects = [], findings = [] }) => [...pods, ...objects, ...findings]);
  const entries = all.map(({ origin, ...rest }: any) => [
    `${rest.kind} ${rest.name}`,
    { ...rest, namespace: namespaceOf(rest) },
  ]);
  // The provider keeps a requirement's values in a set.
  const sorted = (key: string, value: any) => (key === 'values' ? [...value].sort() : value);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries)), sorted);
}

test("the Kubernetes provider's typed resources read as the objects that it makes of them", async () => {
  const { api, kubeconfig } = await ControlPlane.start({ controllers: ['persistentvolume-binder'] });
  const resource = Object.fromEntries(RESOURCES.map(({ type, body }) => [type, { it: body }]));
  const workspace = await Workspace.create({ provider: { kubernetes: [{ config_path: kubeconfig }] }, resource });
  await workspace.apply();
  const live = await Promise.all(RESOURCES.map(({ path }) => api.get(path)));

  const [written, made] = [newStack(), newStack()].map((stack) => new ExistingCluster(stack, 'Cluster'));
  (written.node.scope as any).addOverride('resource', resource);
  new ExistingWorkloads(made, 'Live', { cluster: made, manifests: [fileOf(live)] });

  expect(Object.keys(contentsOf(written))).toHaveLength(RESOURCES.length);
  expect(contentsOf(written)).toEqual(contentsOf(made));
});
