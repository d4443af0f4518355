import { App } from 'cdktf';
import { Architecture, AutoModeEksCluster, AutoModeNodePool, Cluster, ExistingWorkloads } from 'cdktf-schedulable';
import { folderOf } from '../../../readers/terraform/files/support';
import { awsStack, SUBNETS } from '../clusters';

export const { AMD64, ARM64 } = Architecture;
export const BOTH = [AMD64, ARM64];
export const CRITICAL = { key: 'CriticalAddonsOnly', operator: 'Exists' };
export const roleArn = (name: string) => `arn:aws:iam::111122223333:role/${name}`;

/** The key of one of Auto Mode's instance labels. */
export const instance = (name: string) => `eks.amazonaws.com/instance-${name}`;

/** A cluster in Auto Mode, and a way to add pools, which are amd64 unless their props differ. */
export function autoCluster(props: any = {}, stack = awsStack()) {
  const basics = { clusterName: 'prod', kubernetesVersion: '1.35', subnetIds: SUBNETS };
  const cluster = new AutoModeEksCluster(stack, 'Cluster', { ...basics, ...props });
  const addPool = (poolProps: any = {}, id = 'Apps') =>
    new AutoModeNodePool(stack, id, { cluster, architectures: [AMD64], ...poolProps });
  return { app: App.of(stack), stack, cluster, addPool };
}

export function deployment(name: string, spec: object = {}) {
  const labels = { app: name };
  const template = { metadata: { labels }, spec: { containers: [{ name, image: name }], ...spec } };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name },
    spec: { selector: { matchLabels: labels }, template },
  };
}

/** Declares objects that something else applies. */
export function declare(cluster: Cluster, objects: object[], props: object = {}): void {
  const manifests = [folderOf({ 'all.json': { apiVersion: 'v1', kind: 'List', items: objects } })];
  new ExistingWorkloads(cluster.node.scope as any, 'Declared', { cluster, manifests, ...props });
}

/** By the name of each pod, the pools that it can run on. */
export function placesOf(cluster: Cluster): Record<string, string[]> {
  const [{ pods }] = JSON.parse(cluster.check().toJson()).phases;
  return Object.fromEntries(pods.map(({ name, pools }: any) => [name, [...pools].sort()]));
}
