import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { App, TerraformStack, Testing } from 'cdktf';
import { Cluster, NodePool } from 'cdktf-schedulable';

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

/** An empty folder that is removed after the test file. */
export function temporaryFolder(): string {
  folders.push(fs.mkdtempSync(path.join(os.tmpdir(), 'cdktf-schedulable-')));
  return folders[folders.length - 1];
}

/** An app as users have it, that writes to a temporary folder. */
export function newApp(context?: Record<string, unknown>): App {
  return new App({ outdir: temporaryFolder(), stackTraces: false, context });
}

export function newStack(app: App = newApp(), id = 'prod'): TerraformStack {
  return new TerraformStack(app, id);
}

/** The stack's configuration, without validation. */
export function configOf(stack: TerraformStack): any {
  return JSON.parse(Testing.synth(stack));
}

/** A whole synth, validation included: each stack's configuration by its id. */
export function synthApp(app: App): Record<string, any> {
  app.synth();
  const stacks = app.node.findAll().filter(TerraformStack.isStack);
  const read = (id: string) => JSON.parse(fs.readFileSync(path.join(app.outdir, 'stacks', id, 'cdk.tf.json'), 'utf8'));
  return Object.fromEntries(stacks.map(({ node }) => [node.id, read(node.id)]));
}

/** The synthesized arguments of one resource. */
export function argumentsOf(resource: any): any {
  return configOf(resource.cdktfStack).resource[resource.terraformResourceType][resource.friendlyUniqueId];
}

/** The values of an add-on whose release has a single document with no token. */
export function valuesOf(addon: { release: unknown }): any {
  const documents = argumentsOf(addon.release).values;
  if (documents.length > 1) {
    throw new Error(`Expected one document of values, not ${documents.length}.`);
  }
  return JSON.parse((documents[0] ?? '{}').replace(/([$%])\1\{/g, '$1{'));
}

/** Whether a resource waits for another of its stack, directly or not. */
export function waitsFor(later: any, earlier: any): boolean {
  const { resource } = configOf(later.cdktfStack);
  const addressOf = (each: any) => `${each.terraformResourceType}.${each.friendlyUniqueId}`;
  const reached = new Set([addressOf(later)]);
  for (const address of reached) {
    const [type, name] = address.split('.');
    const { '//': _metadata, ...body } = resource[type]?.[name] ?? {};
    for (const [found] of JSON.stringify(body).matchAll(/\b[a-z][a-z0-9]*_[a-z0-9_]+\.[\w-]+/g)) {
      reached.add(found);
    }
  }
  return later !== earlier && reached.has(addressOf(earlier));
}

/** Each finding as `severity code`. */
export function codesOf(cluster: Cluster): string[] {
  return cluster.check().findings.map(({ severity, code }) => `${severity} ${code}`);
}

/** A pool as the check is told of it, in the cluster's last phase. */
export function modelOf({ cluster, poolName }: NodePool) {
  const { now, later = now } = cluster._model();
  return later.pools.find(({ name }) => name === poolName)!;
}

/** Every pod that the check is told of. */
export function podsOf(cluster: Cluster) {
  return cluster._model().now.workloads.flatMap(({ pods }) => pods);
}
