import * as fs from 'node:fs';
import * as path from 'node:path';
import * as fc from 'fast-check';
import { fileOf, folderOf, manifest, podsIn, summaryOf, yamlOf } from './support';
import { MIB } from '../../../lib/kubernetes/quantity';
import { MAX_DOCUMENT_MEBIBYTES, MAX_FILE_MEBIBYTES, MAX_NESTING } from '../../../lib/kubernetes/yaml/document';
import { MAX_ALIASED_VALUES } from '../../../lib/kubernetes/yaml/limits';

const WEB = manifest('Deployment', 'web', { nodeSelector: { pool: 'general' } }, { spec: { replicas: 2 } });
const AGENT = manifest('DaemonSet', 'agent', { tolerations: [{ operator: 'Exists' }] });
const YAML = yamlOf([WEB, AGENT]);
const LIST = { apiVersion: 'v1', items: [WEB, AGENT], kind: 'List', metadata: { resourceVersion: '' } };
const POD_HEAD = 'apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec:\n  containers: [{name: c, image: i}]\n';

const withoutOrigin = (file: string) => podsIn(file).map(({ origin, ...pod }) => pod);
const reading = (content: string | Buffer, name?: string) => () => podsIn(fileOf(content, name));
/** As kubectl writes YAML: list items at the margin. */
const kubectlList = (items: object[]) =>
  `apiVersion: v1\nitems:\n${yamlOf([items])}kind: List\nmetadata:\n  resourceVersion: ""\n`;

describe('files as people save them', () => {
  test.each<[string, string | Buffer]>([
    ['CRLF line ends', YAML.replaceAll('\n', '\r\n')],
    ['CR line ends', YAML.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${YAML}`],
    ['a byte-order mark on each of two joined files', `\uFEFF${yamlOf([WEB])}\uFEFF---\n${yamlOf([AGENT])}`],
    ['UTF-16', Buffer.from(`\uFEFF${YAML}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${YAML}`, 'utf16le').swap16()],
    ['comments', `# {{ not a template }}\n${YAML.replaceAll('\n', ' # note\n')}`],
    ['empty documents', `---\n---\n# Source: chart/empty.yaml\n---\n${YAML}---\nnull\n---\n`],
    ['a directive and an end marker', `%YAML 1.1\n---\n${YAML}...\n`],
    ['no last line end', YAML.trimEnd()],
    ['a YAML List', yamlOf([LIST])],
    ["kubectl's YAML List", kubectlList([WEB, AGENT])],
    ['two Lists from kubectl', `${kubectlList([WEB])}---\n${kubectlList([AGENT])}`],
    ['a JSON List', JSON.stringify(LIST, null, '\t')],
    ['JSON with a byte-order mark', `\uFEFF${JSON.stringify(LIST)}`],
    ['a JSON array', JSON.stringify([WEB, AGENT])],
    ['JSON values in a row', `${JSON.stringify(WEB)}\n${JSON.stringify(AGENT, null, 2)}\n`],
    ['JSON documents between separators', `${JSON.stringify(WEB)}\n---\n${JSON.stringify(AGENT)}\n`],
    ['a list of another kind', JSON.stringify({ ...LIST, kind: 'list' })],
    ['a List in a List', JSON.stringify({ ...LIST, items: [LIST] })],
  ])('%s gives the same pods', (_, content) => {
    expect(withoutOrigin(fileOf(content))).toEqual(withoutOrigin(fileOf(YAML)));
    expect(summaryOf(fileOf(content))).toEqual(['Deployment web x2', 'DaemonSet agent x1']);
  });

  test('the items of a typed list from the API take its type', () => {
    const { apiVersion, kind, ...item } = WEB;
    const list = { apiVersion, kind: 'DeploymentList', items: [item] };
    expect(summaryOf([list])).toEqual(['Deployment web x2']);
  });

  test('anchors and merge keys are followed', () => {
    const text = `${POD_HEAD}  tolerations:\n  - &base {key: a, operator: Exists}\n  - {<<: *base, key: b}\n  - *base\n`;
    expect(podsIn(fileOf(text))[0].tolerations.map(({ key, operator }) => `${key} ${operator}`)).toEqual([
      'a Exists',
      'b Exists',
      'a Exists',
    ]);
  });

  test('a fault behind an alias is reported at the anchor', () => {
    const text = `${POD_HEAD}  overhead: &selector\n    k: 1\n  nodeSelector: *selector\n`;
    expect(reading(text)).toThrow(/app\.yaml:7: .*nodeSelector\.k/);
  });

  test('an anchor reaches across the items of a List', () => {
    const pod = (name: string, spec: string) =>
      `- apiVersion: v1\n  kind: Pod\n  metadata: {name: ${name}}\n  spec: ${spec}\n`;
    const items = pod('a', '&spec {containers: [{name: c}]}') + pod('b', '*spec');
    expect(summaryOf(fileOf(`apiVersion: v1\nitems:\n${items}kind: List\nmetadata:\n`))).toEqual([
      'Pod a x1',
      'Pod b x1',
    ]);
  });

  test.each(['e2', '12e3456', '2024-01-01', '1.2.3', 'm7g.large'])('%s is text, as it is to Kubernetes', (value) => {
    expect(podsIn(fileOf(`${POD_HEAD}  nodeSelector: {k: ${value}}\n`))[0].requirements[0].values).toEqual([value]);
  });

  test.each(['yes', 'true', 'off', '1.5', '1e3', '010', '0o17', '0X1F', '1_000'])(
    '%s is no text, as it is none to Kubernetes',
    (value) => {
      expect(reading(`${POD_HEAD}  nodeSelector:\n    k: ${value}\n`)).toThrow(
        /app\.yaml:7: .*must be a string \(quote it\)/,
      );
    },
  );

  test('the last of two equal keys wins, as in kubectl and Helm', () => {
    const text = `${POD_HEAD}  tolerations: [{key: a}]\n  tolerations: [{key: b}]\n`;
    expect(podsIn(fileOf(text))[0].tolerations.map(({ key }) => key)).toEqual(['b']);
  });

  test.each([
    ['items at the indentation of their key', '  tolerations: [\n  {key: a},\n  {key: b}\n  ]\n'],
    ['items at the margin', '  tolerations: [\n{key: a},\n{key:\nb}\n]\n'],
    ['quoted text that goes on at the margin', '  tolerations:\n  - key: "\\\na"\n  - key: b\n'],
    ['a comment that touches a quote', '  tolerations:\n  - key: "a"# note\n  - key: b\n'],
    ['a merge key after the key that it replaces', '  tolerations: []\n  <<: {tolerations: [{key: a}, {key: b}]}\n'],
  ])('%s: read as kubectl reads it, against the standard', (_, text) => {
    const [pod] = podsIn(fileOf(`${POD_HEAD}${text}  hostNetwork: true\n`));
    expect(pod).toMatchObject({ tolerations: [{ key: 'a' }, { key: 'b' }], hostNetwork: true });
  });

  test('braces in the text of a ConfigMap are no template', () => {
    const config =
      'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata:\n  a: "{{ .x }}"\n  b: |\n    {{ .y }}\n';
    expect(summaryOf(fileOf(`${config}---\n${POD_HEAD}`))).toEqual(['Pod p x1']);
  });
});

describe('folders', () => {
  test('are read to any depth, in name order, whatever the case of the extension', () => {
    const pod = (name: string) => [manifest('Pod', name)];
    const folder = folderOf({
      'b.YML': pod('b'),
      'a/deep/a.yaml': pod('a'),
      'c.Json': JSON.stringify(pod('c')),
      'README.md': 'not: [a manifest',
      '.github/ci.yml': 'on: push',
    });
    expect(summaryOf(folder)).toEqual(['Pod a x1', 'Pod b x1', 'Pod c x1']);
  });

  test('a link back to the folder is followed once', () => {
    const folder = folderOf({ 'a.yaml': [WEB] });
    fs.symlinkSync(folder, path.join(folder, 'again'), 'junction');
    expect(summaryOf(folder)).toEqual(['Deployment web x2']);
  });

  test('a file that is named needs no extension', () => {
    expect(summaryOf(fileOf([WEB], 'rendered'))).toEqual(['Deployment web x2']);
  });

  test.each([
    ['Chart.yaml', 'helm template'],
    ['overlays/prod/kustomization.yaml', 'kustomize build'],
    ['Kustomization', 'kustomize build'],
  ])('one with a %s is refused in favour of `%s`', (name, command) => {
    expect(() => podsIn(folderOf({ [name]: 'a: b', 'web.yaml': [WEB] }))).toThrow(
      `${name}: The files beside it are not what the cluster gets. Give the output of \`${command}\`.`,
    );
  });

  test('a missing path, a pattern and a folder with no manifests are refused', () => {
    expect(() => podsIn('no/such.yaml')).toThrow(
      /^\[prod\/Apps\] no\/such\.yaml: It does not exist.*relative path starts at/,
    );
    expect(() => podsIn('k8s/*.yaml')).toThrow('Patterns are not expanded');
    expect(() => podsIn(folderOf({ 'notes.txt': '' }))).toThrow('has no .yaml, .yml or .json file');
  });
});

describe('what is refused, with file and line', () => {
  test.each<[string, string | Buffer, RegExp]>([
    ['bad indentation', `${POD_HEAD} hostNetwork: true\n`, /:6: It does not parse/],
    ['a tab', `${POD_HEAD}\thostNetwork: true\n`, /:6: It does not parse/],
    ['a fault in a later document', `${POD_HEAD}---\na: [\nb: c\n`, /:9: It does not parse.* opens at .*:7\./],
    ['a quote that is not closed', `${POD_HEAD}a: "b\nc: d\ne: "f"\n`, /:8: It does not parse.* opens at .*:6\./],
    ['a merge conflict', `${POD_HEAD}<<<<<<< HEAD\n  hostNetwork: true\n`, /:6: It does not parse/],
    ['JSON with no comma', '{\n"kind": "Pod"\n"apiVersion": "v1"\n}', /:[23]: It does not parse/],
    ['JSON that is cut short', '{\n"kind": "Pod",\n"spec": {"a": "b', /:3: It does not parse/],
    ['a template action', `${POD_HEAD}  {{- with .Values.tolerations }}\n`, /:6: This is a template/],
    ['a template as a value', `${POD_HEAD}  nodeSelector: {{ toYaml .Values.x }}\n`, /:6: This is a template/],
    ['a template on the first line', `{{- if .Values.on }}\n${POD_HEAD}`, /:1: This is a template/],
    ['a Jinja statement', `${POD_HEAD}{% if x %}\n`, /:6: This is a template/],
    ['a quoted template', `${POD_HEAD}  nodeSelector: {k: "{{ .Values.x }}"}\n`, /:6: .*This is a template/],
    [
      'a template in a name',
      POD_HEAD.replace('{name: p}', '\n  name: p-{{ .Release.Name }}'),
      /:4: This is a template/,
    ],
    ['a template in an image', POD_HEAD.replace('image: i', 'image: "{{ .i }}"'), /:5: This is a template/],
    ['a forgotten separator', POD_HEAD + POD_HEAD, /:7: This is a second `kind`/],
    ['an unknown restart policy', `${POD_HEAD}  restartPolicy: never\n`, /:6: .*must be Always, OnFailure or Never/],
    ['a values file', 'replicaCount: 2\n', /:1: This document has no kind/],
    ['an object with no apiVersion', `${POD_HEAD}---\nkind: Pod\n`, /:7: This document has no apiVersion/],
    [
      "Helm's progress lines",
      `Pulled: example.com/chart:1\nDigest: sha256:0\n---\n${POD_HEAD}`,
      /:1: .*Helm prints these/,
    ],
    ['plain text', 'No resources found\n', /:1: "No resources found" is no Kubernetes object/],
    ['an empty file', '', /:1: It holds no Kubernetes object/],
    ['an empty List', 'apiVersion: v1\nitems: []\nkind: List\n', /:1: It holds no Kubernetes object/],
    ['a List with no items', `${POD_HEAD}---\napiVersion: v1\nkind: List\nitem: []\n`, /:7: This List has no list/],
    ['a Markdown fence', '```yaml\n' + POD_HEAD + '```\n', /:1: .*Markdown fence/],
    ['a comment in JSON', `// web\n${JSON.stringify(WEB, null, 2)}`, /:1: .*such comments/],
    ['a no-break space', POD_HEAD.replace(' ', '\u00a0'), /:1: .*no-break space/],
    ['an archive', Buffer.from([0x1f, 0x8b, 8, 0, 0]), /:1: It is not text/],
    ['an alias with no anchor', `${POD_HEAD}  tolerations: *common\n`, /:6: No finished anchor &common/],
    ['an alias of its own parent', `${POD_HEAD}  x: &x [*x]\n`, /:6: No finished anchor &x/],
    ['a merge of no map', `${POD_HEAD}  <<: 3\n`, /:1: This document does not parse/],
  ])('%s', (_, content, message) => {
    expect(reading(content)).toThrow(new RegExp(`^\\[prod/Apps\\] .*app\\.yaml${message.source}`));
  });

  test.each<[string, (items: object[]) => string]>([
    ['YAML documents', yamlOf],
    ["kubectl's List", kubectlList],
    ['a JSON List', (items) => JSON.stringify({ ...LIST, items }, null, 2)],
    ['JSON values in a row', (items) => items.map((item) => JSON.stringify(item, null, 2)).join('\n')],
  ])('in %s the line is that of the bad value, whatever text comes before it', (_, write) => {
    const bad = manifest('Deployment', 'bad', {
      tolerations: [{ key: 'a' }],
      nodeSelector: { a: 'b', k: 'the fault' },
    });
    const property = fc.property(
      fc.array(fc.string({ unit: fc.constantFrom(...'"\\{}[],:a \n-#') }), { maxLength: 3 }),
      (texts) => {
        const before = texts.map((text) => ({ apiVersion: 'v1', kind: 'ConfigMap', data: { [`k${text}`]: text } }));
        const content = write([...before, WEB, bad]);
        const line = content.split('\n').findIndex((each) => each.includes('the fault')) + 1;
        expect(reading(content)).toThrow(`app.yaml:${line}: Kubernetes would refuse Deployment bad: nodeSelector.k`);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 25 });
  });
});

describe('limits', () => {
  const nested = (depth: number) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
  const json = (depth: number) => JSON.stringify({ ...WEB, x: 0 }).replace('"x":0', `"x":${nested(depth - 1)}`);

  test('nesting is read up to the limit, and refused past it', () => {
    expect(reading(`${POD_HEAD}x: ${nested(MAX_NESTING - 1)}\n`)).not.toThrow();
    expect(reading(json(MAX_NESTING))).not.toThrow();
    expect(reading(json(MAX_NESTING + 1))).toThrow(/:1: It is nested more than 200 deep/);
    expect(reading(`${POD_HEAD}x: ${nested(100_000)}\n`)).toThrow(/:6: It is nested more than 200 deep/);
    expect(reading(`${POD_HEAD}x:\n${'- '.repeat(100_000)}a\n`)).toThrow(/:7: It is nested more than 200 deep/);
  });

  test('nesting through aliases counts', () => {
    const chain = Array.from({ length: 300 }, (_, index) => `k${index + 1}: &a${index + 1} [*a${index}]\n`).join('');
    expect(reading(`${POD_HEAD}k0: &a0 x\n${chain}`)).toThrow('nested more than 200 deep');
  });

  test.each([
    ['lists', (aliases: string) => `[${aliases}]`],
    ['merges', (aliases: string) => `{<<: [${aliases}]}`],
  ])('aliases that multiply through %s are refused before they expand', (_, wrap) => {
    const level = (index: number) => `k${index + 1}: &a${index + 1} ${wrap(Array(9).fill(`*a${index}`).join(', '))}\n`;
    const text = `${POD_HEAD}k0: &a0 {x: y}\n${Array.from({ length: 20 }, (_unused, index) => level(index)).join('')}`;
    expect(reading(text)).toThrow(/:12: The aliases of a document may stand for at most 1000000 values\. Use fewer/);
  });

  test('aliases are read up to the limit of what they stand for, and refused past it', () => {
    const list = (item: string, count: number) => `[${Array(count).fill(item).join(', ')}]`;
    const full = `${POD_HEAD}a: &a ${list('&x x', 99)}\nb: ${list('*a', MAX_ALIASED_VALUES / 100)}\n`;
    expect(summaryOf(fileOf(full))).toEqual(['Pod p x1']);
    expect(reading(`${full}c: *x\n`)).toThrow(/:8: The aliases of a document may stand for at most 1000000 values/);
  });

  test('a YAML document past its limit is refused', () => {
    const text = `${POD_HEAD}---\na: ${'x'.repeat(MAX_DOCUMENT_MEBIBYTES * MIB)}\n`;
    expect(reading(text)).toThrow(/:6: The YAML document is larger than the limit of 16 MiB/);
  });

  test("kubectl's List may be larger than that, since its items are read one by one", () => {
    const bulk = { apiVersion: 'v1', kind: 'ConfigMap', data: { a: 'x'.repeat(MIB) } };
    const text = kubectlList([...Array(MAX_DOCUMENT_MEBIBYTES).fill(bulk), WEB]);
    expect(summaryOf(fileOf(text))).toEqual(['Deployment web x2']);
  });

  test('a file past its limit is refused', () => {
    const file = fileOf('');
    fs.truncateSync(file, MAX_FILE_MEBIBYTES * MIB + 1);
    expect(() => podsIn(file)).toThrow('larger than the limit of 256 MiB');
  });
});

test('JSON is read without loading the YAML parser', () => {
  const file = fileOf(JSON.stringify(LIST), 'list.json');
  jest.isolateModules(() => {
    jest.doMock('js-yaml', () => {
      throw new Error('The YAML parser was loaded.');
    });
    const { readWorkloadFiles } = jest.requireActual('../../../lib/readers/inputs/workload-files');
    expect(readWorkloadFiles([file]).inventory.pods).toHaveLength(2);
    expect(() => readWorkloadFiles([fileOf(YAML)])).toThrow('The YAML parser was loaded.');
  });
  jest.dontMock('js-yaml');
});
