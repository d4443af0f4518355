/** The app that holds a case. It runs outside jest too, where the task that records the answers uses it. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { Subnet } from '@cdktf/provider-aws/lib/subnet';
import { App, TerraformStack } from 'cdktf';
import {
  ExistingEksCluster,
  ExistingNodes,
  ExistingWorkloads,
  Karpenter,
  KarpenterNodePool,
  KarpenterNodePoolProps,
  MachineImage,
  OsFamily,
} from 'cdktf-schedulable';
import { scratchDirectory } from '../../../real/support/cleanup';
import { nodeObject, ZONE } from '../../../support/objects';

export const ZONES = ['us-west-2a', 'us-west-2b', 'us-west-2c'];

/** Where Karpenter itself runs. No pod of a case tolerates them. */
export const SYSTEM_NODES = ZONES.slice(0, 2).map((zone, index) =>
  nodeObject(`system-${index}`, { cpu: '8', memory: '32Gi' }, { [ZONE]: zone }, [
    { key: 'CriticalAddonsOnly', value: 'true', effect: 'NoSchedule' },
  ]),
);

export type PoolProps = Omit<KarpenterNodePoolProps, 'karpenter'>;

export interface Case {
  readonly pools: readonly PoolProps[];
  /** Deployments and DaemonSets. */
  readonly workloads: readonly any[];
}

let folder: string | undefined;

export interface CaseApp {
  readonly cluster: ExistingEksCluster;
  readonly karpenter: Karpenter;
  readonly pools: readonly KarpenterNodePool[];
}

export function appOf({ pools, workloads }: Case): CaseApp {
  folder ??= scratchDirectory('karpenter-case');
  const stack = new TerraformStack(new App({ outdir: folder, stackTraces: false }), 'case');
  new AwsProvider(stack, 'aws', { region: 'us-west-2' });
  const cluster = new ExistingEksCluster(stack, 'Cluster', {
    clusterName: 'case',
    kubernetesVersion: '1.34',
    subnetIds: ZONES.map(
      (availabilityZone) => new Subnet(stack, availabilityZone, { vpcId: 'v', availabilityZone }).id,
    ),
    nodeSecurityGroupIds: ['sg-0123456789abcdef0'],
    allPoolsDeclared: true,
    allWorkloadsDeclared: true,
  });
  const manifests = [path.join(folder, 'objects.json')];
  const items = [...SYSTEM_NODES, ...workloads];
  fs.writeFileSync(manifests[0], JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  new ExistingNodes(stack, 'System', { cluster, manifests });
  if (workloads.length > 0) {
    new ExistingWorkloads(stack, 'Workloads', { cluster, manifests });
  }
  const karpenter = new Karpenter(stack, 'Karpenter', { cluster });
  return { cluster, karpenter, pools: pools.map((props) => addPool(karpenter, props)) };
}

export function addPool(karpenter: Karpenter, props: PoolProps): KarpenterNodePool {
  const stack = TerraformStack.of(karpenter);
  // Bottlerocket has the device plugin, so that a GPU needs no further DaemonSet.
  const images = props.accelerator && [MachineImage.eksOptimized(OsFamily.BOTTLEROCKET)];
  return new KarpenterNodePool(stack, `Pool${stack.node.children.length}`, { karpenter, images, ...props });
}
