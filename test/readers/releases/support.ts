import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { stringify } from 'yaml';
import { Source } from '../../../lib/kubernetes/yaml/document';
import { documentsOf } from '../../../lib/kubernetes/yaml/json';
import { objectsIn } from '../../../lib/readers/manifests/objects';
import { chartReleasesOf } from '../../../lib/readers/releases/chart-releases';
import { affectsReleases, ReleaseContext } from '../../../lib/readers/releases/context';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'releases-'));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

/** A folder with these files. What is no text is written as YAML. */
export function checkout(files: Record<string, unknown> = {}) {
  const root = fs.mkdtempSync(path.join(scratch, 'checkout-'));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), typeof content === 'string' ? content : stringify(content));
  }
  return root;
}

export function documentOf(value: unknown, file = 'release.yaml') {
  const [document] = documentsOf(new Source(file, stringify(value)));
  return document;
}

export const objectOf = (value: unknown) => objectsIn(documentOf(value))[0];

export function contextOf(others: unknown[] = [], files: Record<string, unknown> = {}): ReleaseContext {
  const objects = others.map(objectOf).filter(affectsReleases);
  const root = checkout(files);
  return {
    find: (kind, name, namespace) =>
      objects.find((each) => each.kind === kind && each.name === name && each.namespace === namespace),
    locate: (name) => (fs.existsSync(path.join(root, name)) ? path.join(root, name) : undefined),
    descriptions: [],
  };
}

export function releasesOf(value: unknown, others?: unknown[], files?: Record<string, unknown>) {
  return chartReleasesOf(objectOf(value), contextOf(others, files))!;
}

export function manifest(apiVersion: string, kind: string, name: string, rest: object) {
  return { apiVersion, kind, metadata: { name, namespace: 'apps' }, ...rest };
}

export const source = (kind: string, spec: object) => manifest('source.toolkit.fluxcd.io/v1', kind, 'charts', { spec });

export const REPOSITORY = source('HelmRepository', { url: 'https://charts.example.test' });

export function helmRelease(spec: object = {}, chart: object = {}) {
  const sourceRef = { kind: 'HelmRepository', name: 'charts' };
  return manifest('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'shop', {
    spec: { chart: { spec: { chart: 'shop', version: '1.2.3', sourceRef, ...chart } }, ...spec },
  });
}

export const SHOP_CHART = { 'charts/shop/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '0.1.0' } };
