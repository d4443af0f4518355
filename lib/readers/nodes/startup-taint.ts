import { Taint, TaintEffect, UNINITIALIZED_KEY } from '../../kubernetes/taint';

/**
 * Well-known start-up taints, for a pool's `startupTaints`.
 *
 * A start-up taint keeps pods off a new node until a component is ready there and removes it. For each of these, the
 * check knows which pods remove it.
 */
export class StartupTaint {
  /** Cilium's operator removes it once the agent runs on the node. */
  public static readonly CILIUM: Taint = {
    key: 'node.cilium.io/agent-not-ready',
    value: 'true',
    effect: TaintEffect.NO_EXECUTE,
  };

  /** The EBS CSI driver's pod on the node removes it. */
  public static readonly EBS_CSI: Taint = {
    key: 'ebs.csi.aws.com/agent-not-ready',
    value: 'true',
    effect: TaintEffect.NO_EXECUTE,
  };

  /** The EFS CSI driver's pod on the node removes it. */
  public static readonly EFS_CSI: Taint = {
    key: 'efs.csi.aws.com/agent-not-ready',
    value: 'true',
    effect: TaintEffect.NO_EXECUTE,
  };

  /** A kubelet with `--cloud-provider=external` sets it, and the cloud controller removes it. */
  public static readonly CLOUD_PROVIDER: Taint = {
    key: UNINITIALIZED_KEY,
    value: 'true',
    effect: TaintEffect.NO_SCHEDULE,
  };

  private constructor() {}
}
