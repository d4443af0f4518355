/** What the readers are given of a resource that the library did not make. */
import { Arguments } from './language/arguments';
import { Instance } from './language/instances';
import { WorkloadFacts } from '../../model/workload';
import { PodNetwork } from '../eks/pod-network';

export interface Resource {
  /** The path of its construct. */
  readonly path: string;
  readonly address: string;
  readonly type: string;
  readonly instances: readonly Instance[];
  /** Its construct cannot yet say what it holds, so its one instance has no arguments. */
  readonly isUnresolved?: boolean;
  /** Its `lifecycle.ignore_changes`. */
  readonly ignoredChanges?: readonly string[];
  /** The types of the blocks that it refers to, such as `data.aws_ami`. */
  readonly referredTypes?: readonly string[];
}

/** One instance of a resource, whoever made it. */
export interface Declared extends Pick<Instance, 'args' | 'isUncounted'> {
  readonly type: string;
  readonly address: string;
  /** That of its construct, in an app. */
  readonly path?: string;
}

/** What else is known of the cluster and of the configuration. Any text may hold symbols. */
export interface Surroundings {
  /** The arguments of the resource or the data source of that type to which a value refers, or whose `name` it is. */
  readonly referredTo: (value: unknown, type: string) => Arguments | undefined;
  /** Every instance of that type that will exist, for whichever cluster. */
  readonly allOf: (type: string) => readonly Declared[];
  readonly podNetworks?: readonly PodNetwork[];
  /** The cluster's subnets and their zones, if it states those. Either may be one symbol. */
  readonly statedZones?: { readonly ids: unknown; readonly zones: unknown };
  /** Those of Auto Mode, where the cluster is said to have it. */
  readonly builtInPools?: readonly string[];
  /** The classes of nodes that something other than Terraform sends. */
  readonly nodeClasses?: readonly Arguments[];
  /** What a `helm_release` installs, if its chart is described. It throws `ReleaseError`. */
  readonly readRelease?: (release: Arguments) => WorkloadFacts | undefined;
}

/** The last `for_each` key in an address, be it that of the resource or of a module. */
export function forEachKeyOf(address: string): string | undefined {
  return /\["([^"]+)"\][^"]*$/.exec(address)?.[1];
}
