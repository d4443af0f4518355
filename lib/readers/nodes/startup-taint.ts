import { Taint, TaintEffect, UNINITIALIZED_KEY } from '../../kubernetes/taint';

/** The start-up taints whose removers the check knows, for a pool's `startupTaints`. */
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
