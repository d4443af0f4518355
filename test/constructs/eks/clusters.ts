import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App } from 'cdktf';
import { BootstrappableEksCluster, ExistingEksCluster } from 'cdktf-schedulable';
import { configOf, newApp, newStack } from '../../support/synth';

export const SUBNETS = ['subnet-0a', 'subnet-0b'];
export const ARM64_TOLERATION = { key: 'arm64', operator: 'Equal', value: 'true', effect: 'NoSchedule' };

const BASICS = { clusterName: 'prod', kubernetesVersion: '1.35', subnetIds: SUBNETS };

export function awsStack(app: App = newApp(), id = 'prod', provider: object = {}) {
  const stack = newStack(app, id);
  new AwsProvider(stack, 'aws', { region: 'us-west-2', ...provider });
  return stack;
}

/** A cluster that has bootstrapped, unless the props say otherwise. */
export function newCluster(props: any = {}, stack = awsStack()) {
  const cluster = new BootstrappableEksCluster(stack, 'Cluster', { ...BASICS, bootstrapMode: false, ...props });
  return { app: App.of(stack), stack, cluster };
}

export function adoptedCluster(props: any = {}, stack = awsStack()) {
  return { app: App.of(stack), stack, cluster: new ExistingEksCluster(stack, 'Cluster', { ...BASICS, ...props }) };
}

/** The arguments of each resource of a type. */
export function allOfType(stack: any, type: string): any[] {
  return Object.values(configOf(stack).resource?.[type] ?? {});
}

/** The addresses of the resources that differ between two configurations. */
export function differingResources(a: any, b: any): string[] {
  const byAddress = ({ resource }: any) =>
    new Map(
      Object.entries<object>(resource).flatMap(([type, named]) =>
        Object.entries(named).map(([name, body]) => [`${type}.${name}`, JSON.stringify(body)] as const),
      ),
    );
  const [left, right] = [byAddress(a), byAddress(b)];
  return [...new Set([...left.keys(), ...right.keys()])].filter((key) => left.get(key) !== right.get(key)).sort();
}
