/** What the readers of an EKS cluster's endpoint are given. Any text may hold symbols. */
import { Arguments, blockAt } from '../../terraform/language/arguments';
import { Declared, Surroundings } from '../../terraform/resource';

/** Whether a resource of the type is sent to a cluster's endpoint. */
export function isSentToEndpoint(type: string): boolean {
  return /^(helm|kubernetes|kubectl)_/.test(type);
}

export interface ClusterNetwork extends Pick<Surroundings, 'referredTo' | 'allOf'> {
  /** The arguments of its `aws_eks_cluster`. */
  readonly cluster: Arguments;
  /** That of the resource, where a finding should name it. */
  readonly address?: string;
  /** A construct of the library creates it, so a fix names props. */
  readonly hasProps?: boolean;
  /** The inputs only read it or record it, so they need not hold what lets it be reached. */
  readonly isRunning?: boolean;
  /** It is in a plan, where an unknown id is that of something which the plan creates. */
  readonly isPlanned?: boolean;
  /** Its add-ons, releases, objects, profiles and pod identities. */
  readonly members: () => readonly Declared[];
}

export function vpcConfigOf({ cluster }: ClusterNetwork): Arguments {
  return blockAt(cluster, 'vpc_config');
}
