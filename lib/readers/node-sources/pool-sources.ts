/** Reads Terraform's documents and the objects that describe nodes as those of one cluster. */
import { readNodeSources } from './node-sources';
import { withRunningNodes } from './running-pools';
import { podText, WorkloadModel } from '../../model/workload';
import { clusterNamesIn } from '../eksctl/cluster-config';
import { isLive } from '../inputs/live-objects';
import { Reading } from '../inputs/reading';
import { isKarpenters } from '../karpenter/roles';
import { KubernetesObject } from '../manifests/objects';
import { readTerraform, TerraformOptions } from '../terraform/files/read-terraform';
import { TerraformDocument } from '../terraform/files/survey';
import { Arguments } from '../terraform/language/arguments';

export function readPoolSources(
  documents: readonly TerraformDocument[],
  objects: readonly KubernetesObject[],
  options: TerraformOptions,
): Reading {
  const nodeClasses = objects
    .filter(({ kind }) => /^(EC2)?NodeClass$/.test(kind))
    .map(({ value }) => value as Arguments);
  const terraform = readTerraform(documents, { ...options, nodeClasses, otherClusters: clusterNamesIn(objects) });
  const { clusterName, removedPools } = terraform;
  const isRemoved = (object: KubernetesObject): boolean =>
    object.kind === 'NodePool' &&
    isLive(object) &&
    removedPools.some((pool) => isKarpenters(pool) && pool.names.includes(object.name));
  const others = readNodeSources(
    objects.filter((object) => !isRemoved(object)),
    options.cluster && clusterName ? { cluster: clusterName, isFound: true } : options,
    { sent: terraform.nodeObjects, builtInPools: terraform.builtInPools },
  );
  const both = [terraform, others];
  return {
    pools: withRunningNodes(
      both.flatMap(({ pools = [] }) => pools),
      removedPools,
    ),
    workloads: (pools) => withAddonsOnce(terraform.workloads!(pools), others.workloads!(pools)),
    cloud: terraform.cloud ?? others.cloud,
    joinsCluster: terraform.joinsCluster ?? false,
    network: terraform.network,
    // Each reader states a fact only where it differs from the default.
    facts: { ...terraform.facts, ...others.facts },
    findings: both.flatMap(({ findings = [] }) => findings),
    notes: both.flatMap(({ notes = [] }) => notes),
    inputs: both.flatMap(({ inputs = [] }) => inputs),
  };
}

/** A ClusterConfig implies add-ons that Terraform may manage. */
function withAddonsOnce(managed: readonly WorkloadModel[], implied: readonly WorkloadModel[]): WorkloadModel[] {
  const names = new Set(managed.flatMap(({ pods }) => pods.map(podText)));
  return [...managed, ...implied.filter(({ pods }) => !pods.some((pod) => names.has(podText(pod))))];
}
