import { Found } from './found';
import { WorkloadFacts } from '../../../model/workload';
import { EKS_NODE_GROUP } from '../resource-types';

/** How a resource is ordered among the node groups of its document. */
export function groupOrderOf(found: Found, members: readonly Found[]): WorkloadFacts['groupOrder'] {
  const groups = members.filter(({ type, file }) => type === EKS_NODE_GROUP && file === found.file);
  const addresses = (holds: (group: Found) => boolean): string[] => groups.filter(holds).map(({ address }) => address);
  return {
    earlier: addresses(({ address }) => found.waitsFor().includes(address)),
    later: addresses((group) => group.waitsFor().includes(found.address)),
  };
}

/** Whether nodes may need it to become Ready. */
export function setsUpPodSubnets({ objects = [] }: WorkloadFacts): boolean {
  return objects.some(
    (object) => object.kind === 'ENIConfig' || (object.kind === 'VpcCniSettings' && object.customNetworking === true),
  );
}
