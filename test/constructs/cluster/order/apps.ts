import { readFileSync } from 'node:fs';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack } from 'cdktf';
import {
  ArchAwareNodePool,
  BootstrappableEksCluster,
  HelmAddonProps,
  Karpenter,
  KarpenterNodePool,
} from 'cdktf-schedulable';
import { AMD64, NOT_READY, shorthandsFor } from '../../../support/clusters';
import { newApp, newStack } from '../../../support/synth';

export const CNI: [any[], Partial<HelmAddonProps>] = [
  [{ everyNode: true, hostNetwork: true }],
  { removesTaints: [{ key: NOT_READY, nodePod: 'cni' }] },
];

/** A cluster after bootstrapping in the stack `prod`, with shorthands for adding to it. */
export function eks(props = {}, app = newApp()) {
  const stackNamed = (id: string) => new AwsProvider(newStack(app, id), 'aws', { region: 'eu-west-1' }).cdktfStack;
  const stack = stackNamed('prod');
  const cluster = new BootstrappableEksCluster(stack, 'Cluster', {
    clusterName: 'prod',
    kubernetesVersion: '1.35',
    subnetIds: ['subnet-a', 'subnet-b'],
    bootstrapMode: false,
    ...props,
  });
  const intel = (scope: TerraformStack, id = 'Intel', more = {}) =>
    new ArchAwareNodePool(scope, id, { cluster, instanceTypes: ['m7i.large'], ...more });
  let karpenter: Karpenter;
  const launched = (scope: TerraformStack, id = 'Launched', more = {}) => {
    karpenter ??= new Karpenter(scope, 'Karpenter', { cluster });
    return new KarpenterNodePool(scope, id, { karpenter, architectures: [AMD64], ...more });
  };
  const addonIn = (scope: TerraformStack) => shorthandsFor(cluster, scope).addon;
  return { app, stack, cluster, stackNamed, intel, launched, addonIn, addon: addonIn(stack) };
}

/** What the manifest says that each stack depends on. */
export function dependenciesOf(app: App): Record<string, string[]> {
  app.synth();
  const { stacks } = JSON.parse(readFileSync(`${app.outdir}/manifest.json`, 'utf8'));
  return Object.fromEntries(Object.values<any>(stacks).map(({ name, dependencies }) => [name, dependencies.sort()]));
}
