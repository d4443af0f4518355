import { Construct } from 'constructs';
import { unique } from '../../../util/collections';
import { Cluster } from '../cluster';
import { excludeRule, manifestsRule, readingManifests } from './manifest-files';
import { Architecture } from '../../../kubernetes/architecture';
import { ClusterService } from '../../../model/cluster-service';
import { PodModel, podText, TaintRemoval, WorkloadFacts } from '../../../model/workload';
import { readWorkloadFiles } from '../../../readers/inputs/workload-files';
import { factsOf } from '../../../readers/manifests/facts';
import { idOf } from '../../../readers/manifests/objects';
import { unseenOf, workloadsOf } from '../../../readers/manifests/workloads';
import { joinFacts } from '../../../readers/workload-facts';
import { Fields } from '../../../util/validator';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { copyOf, mask } from '../../terraform/tokens';
import { POD_FILTER_FIELDS, podsMatching } from '../pod-filter';
import * as rules from '../scheduling-rules';
import { checkRemovals, removesTaintsRule } from '../taint-removals';
import { Workload } from '../workload';

/** What its manifest does not say about one Deployment, DaemonSet, Job or the like. */
export interface ExistingPod {
  /** Its `metadata.name`. */
  readonly name: string;

  /**
   * Its kind, where several objects have the name.
   *
   * @default - any kind
   */
  readonly kind?: string;

  /**
   * Its namespace, where several objects have the name.
   *
   * @default - any namespace
   */
  readonly namespace?: string;

  /**
   * The architectures that its images are built for.
   *
   * @default - the construct's `architectures`
   */
  readonly architectures?: Architecture[];

  /**
   * Whether it is a DaemonSet that must reach every node, whatever its selector and affinity say.
   *
   * @default false - a DaemonSet must reach the nodes that its selector and affinity pick
   */
  readonly everyNode?: boolean;

  /**
   * Whether it cannot become ready unless it can resolve names.
   *
   * @default false
   */
  readonly needsClusterDns?: boolean;

  /**
   * What it does for the rest of the cluster.
   *
   * @default - recognised by name for CoreDNS, kube-proxy, the cluster autoscaler and the device plugins
   */
  readonly provides?: ClusterService;
}

/** Props of `ExistingWorkloads`. */
export interface ExistingWorkloadsProps {
  /** The cluster that the pods run in. */
  readonly cluster: Cluster;

  /**
   * Files of YAML or JSON, or folders of them. A relative path starts at the working directory.
   *
   * They may also hold Terraform plans and states, and the descriptions of the charts that Flux or Argo CD installs.
   */
  readonly manifests: string[];

  /**
   * Glob patterns of the files and folders to leave out. One with no slash matches a name at any depth.
   *
   * @default - only what is no manifest is left out
   */
  readonly exclude?: string[];

  /**
   * The architectures that the images of all the pods are built for.
   *
   * @default - architecture is not checked, except where `pods` gives it
   */
  readonly architectures?: Architecture[];

  /**
   * What the manifests do not say about single workloads. Where two entries match one, the later wins.
   *
   * @default - nothing
   */
  readonly pods?: ExistingPod[];

  /**
   * The start-up taints that these pods remove, beside those that are recognised. An empty list says that they remove none.
   *
   * @default - recognised by name for the common CNIs, CSI drivers and cloud controllers
   */
  readonly removesTaints?: TaintRemoval[];
}

const FIELDS: Fields<ExistingWorkloadsProps> = {
  cluster: is.required(is.instanceOf(Cluster)),
  manifests: is.required(manifestsRule),
  exclude: excludeRule,
  architectures: rules.architectures,
  pods: is.resolved(
    is.list(
      is.struct<ExistingPod>({
        ...POD_FILTER_FIELDS,
        name: is.required(is.string),
        architectures: rules.architectures,
        everyNode: is.boolean,
        needsClusterDns: is.boolean,
        provides: is.oneOf(ClusterService),
      }),
    ),
  ),
  removesTaints: removesTaintsRule,
};

/**
 * Pods that something else deploys, checked as their manifests are written. It creates nothing and changes nothing.
 *
 * @example
 * new ExistingWorkloads(stack, 'Shop', {
 *   cluster,
 *   manifests: ['manifests/shop'],
 *   architectures: [Architecture.AMD64, Architecture.ARM64],
 *   pods: [{ name: 'storefront', needsClusterDns: true }],
 * });
 */
export class ExistingWorkloads extends Workload {
  constructor(scope: Construct, id: string, props: ExistingWorkloadsProps) {
    props = checkProps([ExistingWorkloads, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster);
    const { inventory, inputs, installed } = readingManifests(this, () =>
      readWorkloadFiles(props.manifests, props.exclude, mask(props.cluster._identity.givenName)),
    );
    const written = workloadsOf(inventory);
    const pods = [...written.map(({ pod }) => pod), ...installed([]).flatMap((facts) => facts.pods)];
    const traits = this.traitsOf(pods, props.pods ?? []);
    checkRemovals(this, props.removesTaints, pods);

    const contents = {
      workloads: written.map((each) => ({ ...each, pod: withTraits(each.pod, props, traits.get(idOf(each.pod))) })),
      objects: inventory.objects,
      unseen: unseenOf(inventory),
      otherKinds: [...inventory.otherKinds].sort(),
      inputs,
      removals: copyOf(props.removesTaints),
    };
    const architectures = copyOf(props.architectures);
    const declared = (facts: WorkloadFacts): WorkloadFacts => ({
      ...facts,
      pods: facts.pods.map((pod) => ({ ...pod, ...overridesOf({ architectures, ...traits.get(idOf(pod)) }) })),
    });
    const provides = [...traits.values()].flatMap((entry) => entry.provides ?? []);
    this._register({
      provides,
      read: (_phase, pools) => joinFacts([factsOf(contents, pools), ...installed(pools).map(declared)]),
    });
  }

  private traitsOf(pods: readonly PodModel[], entries: readonly ExistingPod[]): Map<string, ExistingPod> {
    const traits = new Map<string, ExistingPod>();
    entries.forEach((entry, index) => {
      for (const pod of podsMatching(pods, entry, (problem) => refuse(this, `pods[${index}] ${problem}`))) {
        if (entry.everyNode && pod.kind !== 'DaemonSet') {
          const problem = `pods[${index}] has everyNode, but ${podText(pod)} at ${pod.origin} is no DaemonSet.`;
          refuse(this, `${problem} Leave everyNode out, or narrow the entry with kind.`);
        }
        traits.set(idOf(pod), { ...traits.get(idOf(pod)), ...copyOf(entry) });
      }
    });
    return traits;
  }
}

function withTraits<T extends PodModel>(pod: T, props: ExistingWorkloadsProps, traits: Partial<ExistingPod> = {}): T {
  const architectures = traits.architectures ?? props.architectures;
  return {
    ...pod,
    architectures: architectures && unique(architectures),
    daemon: pod.kind === 'DaemonSet' ? (traits.everyNode ? 'every-node' : 'selected-nodes') : undefined,
    needsDns: traits.needsClusterDns,
    role: traits.provides,
  };
}

/** A chart's description gives these for its pods, so only what the user gives replaces them. */
function overridesOf({ architectures, everyNode, needsClusterDns, provides }: Partial<ExistingPod>): Partial<PodModel> {
  return {
    ...(architectures && { architectures, assumesArchitectures: false }),
    ...(everyNode && { daemon: 'every-node' }),
    ...(needsClusterDns !== undefined && { needsDns: needsClusterDns }),
    ...(provides && { role: provides }),
  };
}
