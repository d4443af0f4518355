import { TraitTaints, traitTaintsRule } from './trait-taints';
import { dnsLabelProblem } from '../../../kubernetes/syntax';
import { Taint } from '../../../kubernetes/taint';
import { Fields } from '../../../util/validator';
import * as is from '../../terraform/rules';
import * as rules from '../scheduling-rules';

/** What every pool takes, whoever creates it. */
export interface BaseNodePoolOptions {
  /**
   * The pool's name in findings and in its `cdktf-schedulable/pool` label: lower-case letters, digits and `-`.
   *
   * @default - the construct's id in that form: `GpuWorkers` is `gpu-workers`
   */
  readonly poolName?: string;

  /**
   * Labels of its nodes.
   *
   * @default - no labels of your own
   */
  readonly labels?: Record<string, string>;

  /**
   * Permanent taints that dedicate the pool. Pods that are pinned to it tolerate them, as do DaemonSets that run on every node.
   *
   * @default - no taints of your own
   */
  readonly taints?: Taint[];

  /**
   * Taints that a node starts with, until a component removes them. `StartupTaint` has the well-known ones.
   *
   * @default - none
   */
  readonly startupTaints?: Taint[];
}

/** What every pool that the library creates takes. */
export interface NodePoolOptions extends BaseNodePoolOptions {
  /**
   * Switches off taints for the traits of its nodes.
   *
   * @default - as on the cluster
   */
  readonly traitTaints?: TraitTaints;
}

export const BASE_NODE_POOL_FIELDS: Fields<BaseNodePoolOptions> = {
  poolName: is.resolved(is.valid(dnsLabelProblem)),
  labels: rules.labels,
  taints: rules.taints,
  startupTaints: rules.taints,
};

export const NODE_POOL_FIELDS: Fields<NodePoolOptions> = { ...BASE_NODE_POOL_FIELDS, traitTaints: traitTaintsRule };
