import * as fs from 'node:fs';
import * as path from 'node:path';
import { Architecture, ExistingCluster, ExistingNodePool, ExistingWorkloads, TaintEffect } from 'cdktf-schedulable';
import { stringify } from 'yaml';
import { newStack, podsOf, temporaryFolder } from '../../support/synth';

export const DEDICATED = { key: 'dedicated', value: 'db', effect: TaintEffect.NO_SCHEDULE };
export const CONTAINERS = [{ name: 'main', image: 'example.com/main:1' }];

/** Writes the files into a new folder, and returns that. Objects become YAML documents. */
export function folderOf(files: Record<string, string | Buffer | object[]>): string {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), Array.isArray(content) ? yamlOf(content) : content);
  }
  return folder;
}

export function fileOf(content: string | Buffer | object[], name = 'app.yaml'): string {
  return path.join(folderOf({ [name]: content }), name);
}

export function yamlOf(objects: object[]): string {
  return objects.map((object) => stringify(object, { version: '1.1', aliasDuplicateObjects: false })).join('---\n');
}

/** An object of a built-in kind that makes pods with this spec. */
export function manifest(
  kind: string,
  name: string,
  podSpec = {},
  more: { metadata?: object; spec?: object } = {},
): any {
  const template = { metadata: { labels: { app: name } }, spec: { containers: CONTAINERS, ...podSpec } };
  const metadata = { name, ...more.metadata };
  if (kind === 'Pod') {
    return { apiVersion: 'v1', kind, metadata: { ...template.metadata, ...metadata }, spec: template.spec };
  }
  const apiVersion = kind.endsWith('Job') ? 'batch/v1' : kind === 'ReplicationController' ? 'v1' : 'apps/v1';
  const spec = { ...more.spec, template };
  return {
    apiVersion,
    kind,
    metadata,
    spec: kind === 'CronJob' ? { schedule: '@daily', jobTemplate: { spec } } : spec,
  };
}

export function nodeAffinity(...nodeSelectorTerms: object[]) {
  return { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } };
}

/** A cluster with an untainted amd64 pool and a dedicated arm64 one. */
export function twoPools(allPoolsDeclared = true) {
  const stack = newStack();
  const cluster = new ExistingCluster(stack, 'Cluster', { allPoolsDeclared });
  const pool = (id: string, props: object) =>
    new ExistingNodePool(stack, id, { cluster, architecture: Architecture.AMD64, size: 2, ...props });
  const general = pool('General', { labels: { pool: 'general' } });
  const db = pool('Db', { architecture: Architecture.ARM64, labels: { pool: 'db' }, taints: [DEDICATED] });
  const add = (input: string | object[], props = {}) =>
    new ExistingWorkloads(stack, 'Apps', {
      cluster,
      manifests: [Array.isArray(input) ? fileOf(input) : input],
      ...props,
    });
  return { stack, cluster, general, db, pool, add };
}

/** What the check is told about the manifests in a file or a folder, or about these objects. */
export function podsIn(input: string | object[], props = {}) {
  const { cluster, add } = twoPools();
  add(input, props);
  return podsOf(cluster);
}

/** Each as `Kind name xReplicas`. */
export function summaryOf(input: string | object[]): string[] {
  return podsIn(input).map(({ kind, name, replicas }) => `${kind} ${name} x${replicas}`);
}

export function reportOn(objects: object[], props = {}) {
  const { cluster, add } = twoPools();
  add(objects, props);
  return cluster.check();
}
