import { Construct } from 'constructs';
import { unique } from '../../../util/collections';
import { Cluster } from '../cluster';
import { PLACEMENT_FIELDS, PlacementOptions } from './options';
import { Placer } from './placer';
import { Architecture } from '../../../kubernetes/architecture';
import { HOSTNAME_LABEL } from '../../../kubernetes/labels';
import { OperatingSystem } from '../../../kubernetes/operating-system';
import { constraintsOf } from '../../../kubernetes/pod-spec';
import { Toleration } from '../../../kubernetes/toleration';
import { PodModel } from '../../../model/workload';
import { Fields } from '../../../util/validator';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { mask } from '../../terraform/tokens';
import * as rules from '../scheduling-rules';
import { Workload } from '../workload';

/** Props of `PodPlacement`. */
export interface PodPlacementProps extends PlacementOptions {
  /** The cluster that the pods run in. */
  readonly cluster: Cluster;

  /** The architectures that the pods' images are built for. */
  readonly architectures: Architecture[];

  /**
   * The operating system of the pods' images. They select it and, for Windows, tolerate its taint.
   *
   * @default - Windows if they are pinned to a Windows pool; else Linux, with no selector
   */
  readonly os?: OperatingSystem;

  /**
   * How many pods there are, for the check of capacity.
   *
   * @default 1
   */
  readonly replicas?: number;

  /**
   * Whether your resource keeps its replicas on different nodes, by a required anti-affinity.
   *
   * @default false
   */
  readonly onePerNode?: boolean;

  /**
   * What one pod requests, all its containers together, such as `{ cpu: '500m', memory: '1Gi' }`.
   *
   * Only the check reads it. Set the same on your resource.
   *
   * @default - it takes only a pod slot, and the report says so
   */
  readonly requests?: Record<string, string>;

  /**
   * The namespace of the pods. The check uses it to find whether a Fargate profile captures them.
   *
   * @default - any namespace
   */
  readonly namespace?: string;

  /**
   * All the labels of the pods, for a Fargate profile that selects by labels. It needs `namespace`.
   *
   * @default - any labels
   */
  readonly labels?: Record<string, string>;
}

const FIELDS: Fields<PodPlacementProps> = {
  ...PLACEMENT_FIELDS,
  cluster: is.required(is.instanceOf(Cluster)),
  architectures: is.required(rules.architectures),
  os: is.oneOf(OperatingSystem),
  replicas: is.integer(),
  onePerNode: is.boolean,
  requests: rules.resources,
  namespace: rules.namespace,
  labels: rules.labels,
};

/**
 * Tolerations and a node selector for pods that you define yourself. It creates nothing, and the check covers it.
 *
 * @example
 * const api = new PodPlacement(stack, 'Api', {
 *   cluster,
 *   architectures: [Architecture.ARM64, Architecture.AMD64],
 *   replicas: 3,
 *   requests: { cpu: '250m', memory: '512Mi' },
 * });
 * // Put these in the pod spec of your Deployment.
 * const scheduling: Record<string, any> = { 'tolerations': api.tolerations, 'nodeSelector': api.nodeSelector };
 */
export class PodPlacement extends Workload {
  /** For the pod spec's `tolerations`. */
  public readonly tolerations: Toleration[];

  /** For the pod spec's `nodeSelector`. */
  public readonly nodeSelector: Record<string, string>;

  constructor(scope: Construct, id: string, props: PodPlacementProps) {
    props = checkProps([PodPlacement, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster);
    if (props.labels && props.namespace === undefined) {
      refuse(this, 'labels has no effect without namespace, since every selector names one. Add it.');
    }
    const architectures = unique(props.architectures);
    const placement = new Placer(this, props.cluster, props).place({ architectures, os: props.os });
    this.tolerations = placement.tolerations;
    this.nodeSelector = placement.nodeSelector;

    const { requests } = props;
    const pod: PodModel = {
      ...constraintsOf(mask({ ...placement, containers: requests && [{ resources: { requests } }] })),
      kind: 'Pod',
      name: id,
      ...mask({ namespace: props.namespace, labels: props.labels }),
      standsIn: true,
      architectures,
      replicas: mask(props.replicas ?? 1),
      spreads: props.onePerNode ? [{ topologyKey: HOSTNAME_LABEL, perDomain: 1 }] : [],
      pinned: props.pool !== undefined,
    };
    this._register({ read: () => ({ pods: [pod] }) });
  }
}
