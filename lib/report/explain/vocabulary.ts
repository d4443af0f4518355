/** The two ways to name what a user can change: the props of an app, or the fields of files and the command's flags. */
import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { ClusterModel } from '../../model/cluster';
import { PoolFormat, PoolModel } from '../../model/pool';
import { ACKNOWLEDGE } from '../../model/remarks';
import { unique } from '../../util/collections';

/** A pool's settings, each as its source spells it. */
interface PoolFields {
  readonly maxPods?: string;
  readonly diskSize?: string;
  readonly maxSize?: string;
  readonly startupTaints?: string;
}

/** Each member is a phrase, or a whole fix without its full stop. */
export interface Vocabulary {
  /** What only the apply will know, with its article. */
  readonly unknownValue: string;
  readonly acknowledge: string;
  /** For a DaemonSet that misses a pool on purpose. */
  readonly exemptPool: string;
  readonly declareOtherPools: string;
  readonly declareOtherPods: string;
  readonly addManifest: string;
  readonly declareRequests: string;
  readonly declareAllocatable: string;
  readonly declareOffer: string;
  readonly declareZones: string;
  readonly makeScaled: string;
  readonly addCni: string;
  /** For nodes beside those that have their own. */
  readonly addCoreAddons: string;
  readonly addWindowsCni: string;
  readonly addDns: string;
  readonly addServiceProxy: string;
  readonly addRemover: string;
  /** What follows the advice to tolerate a start-up taint, for a pod that has no manifest. */
  readonly asStartup: string;
  readonly useIrsa: string;
  readonly dropOrder: string;
  readonly dropPoolOrder: string;
  readonly orderStacks: string;
  readonly installEarlier: (path: string) => string;
  readonly addDevicePlugin: (accelerator: string) => string;
  readonly addDriver: (driver: string) => string;
  /** These are absent where every pod is placed by its own fields. */
  readonly placement?: { readonly pin: string; readonly tolerate: string; readonly selectorPath: string };
  readonly declareArchitectures?: (built: string) => string;
  readonly fieldsOf: (pool: PoolModel) => PoolFields;
}

export const PROPS: Vocabulary = {
  unknownValue: 'a token',
  acknowledge: ACKNOWLEDGE,
  exemptPool: 'exempt the pool with `cluster.acknowledge`',
  declareOtherPools: 'describe the other pools with ExistingNodePool, and set `allPoolsDeclared`',
  declareOtherPods: 'declare the other pods, and set `allWorkloadsDeclared`',
  addManifest: 'add its manifest with ExistingWorkloads',
  declareRequests: 'A declared pod and a PodPlacement take `requests`, and describe-chart finds those of a chart',
  declareAllocatable: 'An ExistingNodePool takes `instanceTypes` or `allocatable`',
  declareOffer: 'declare the device plugin that offers it, or the `allocatable` of an ExistingNodePool',
  declareZones: "give the zones of the cluster's subnets, with `zones`",
  makeScaled: 'make it `autoscaled` and run an autoscaler',
  addCni: `add a CNI such as Cilium, or declare yours as the remover of ${NOT_READY_TAINT.key} in \`removesTaints\``,
  addCoreAddons: "set the cluster's `coreAddons`, since Auto Mode's network serves its own nodes alone",
  addWindowsCni: `declare its CNI as the remover of ${NOT_READY_TAINT.key} in \`removesTaints\``,
  addDns: 'keep CoreDNS, or declare the pod that replaces it with `provides`',
  addServiceProxy: 'keep kube-proxy, add Cilium, or declare the pod that replaces it with `provides`',
  addRemover: 'add the component that removes it, or name that component in its `removesTaints`',
  asStartup: ' (declare it `startup`)',
  useIrsa: 'give it its role by IRSA, with `irsa` on a chart for AWS or `serviceAccountRoleArn` on an EksAddon',
  dropOrder: 'drop the `after` or `dependsOn` that closes the cycle',
  dropPoolOrder: 'drop the `after`, `dependsOn` or reference by which the pool waits for the add-on',
  orderStacks: "order the stacks, with the add-on's `dependsOn` or its stack's `addDependency`",
  installEarlier: (path) =>
    `let ${path} be installed earlier, without \`after\`, \`dependsOn\`, a reference to another part or a \`pool\` that must be launched`,
  addDevicePlugin: (accelerator) =>
    `add ${accelerator === 'nvidia' ? 'NvidiaDevicePlugin' : "the vendor's device plugin"}, or describe the one that you run with ExistingWorkloads`,
  addDriver: (driver) =>
    `install the driver${asAddon(driver, 'with the EksAddon')}, or add the manifests of its pods or its CSIDriver with ExistingWorkloads`,
  placement: {
    pin: 'pin it to one with `pool`',
    tolerate: 'tolerate the taint (with `pool`, `allowSpot`, `allowBurstable` or `tolerations`)',
    selectorPath: 'for a chart, declare the path of its selector',
  },
  declareArchitectures: (built) => `declare only ${built} in \`architectures\``,
  fieldsOf: () => ({ maxPods: '`maxPods`', diskSize: '`diskSizeGib`', startupTaints: '`startupTaints`' }),
};

const FIELDS_BY_FORMAT: Readonly<Record<PoolFormat, PoolFields>> = {
  'node-pool': {
    maxPods: '`spec.kubelet.maxPods` in the EC2NodeClass',
    diskSize: '`spec.blockDeviceMappings` in the EC2NodeClass',
    startupTaints: '`spec.template.spec.startupTaints`',
  },
  'cluster-config': { maxPods: '`maxPodsPerNode`', diskSize: '`volumeSize`', maxSize: '`maxSize`' },
  'eks-node-group': {
    maxPods: "`maxPods` in the launch template's `user_data`",
    diskSize: "`disk_size`, or the launch template's `block_device_mappings`",
    maxSize: '`scaling_config.max_size`',
  },
  'oke-node-pool': { maxPods: '`max_pods_per_node`', diskSize: '`boot_volume_size_in_gbs`' },
};

const AUTO_MODE_FIELDS: PoolFields = {
  maxPods: '`spec.advancedCompute.kubelet.maxPods` in the NodeClass',
  diskSize: '`spec.ephemeralStorage.size` in the NodeClass',
};

export const FILES: Vocabulary = {
  unknownValue: 'an unknown value',
  acknowledge: `${ACKNOWLEDGE} with \`--acknowledge FILE\``,
  exemptPool: 'exempt the pool with `--acknowledge FILE`',
  declareOtherPools: 'add the files that define the other pools, and leave out any `--partial`',
  declareOtherPods: 'add the manifests of the other pods, and leave out any `--partial`',
  addManifest: 'add its manifest to the inputs',
  declareRequests: 'Give their containers `resources.requests`',
  declareAllocatable: 'Add the output of `kubectl get nodes -o yaml` to the inputs',
  declareOffer: 'add the device plugin that offers it to the inputs, or the output of `kubectl get nodes -o yaml`',
  declareZones: "add the pools' subnets or Nodes to the inputs, so that their zones are known",
  makeScaled: 'raise its maximum size and run an autoscaler',
  addCni: 'add the manifests or the release of a CNI to the inputs',
  addCoreAddons:
    "add the add-ons vpc-cni, kube-proxy and coredns, since Auto Mode's network serves its own nodes alone",
  addWindowsCni: 'add the DaemonSet of its CNI to the inputs',
  addDns: 'add CoreDNS to the inputs',
  addServiceProxy: 'add kube-proxy to the inputs',
  addRemover: 'add the component that removes it to the inputs',
  asStartup: '',
  useIrsa: 'drop the association, and annotate the service account with eks.amazonaws.com/role-arn for IRSA',
  dropOrder: 'drop the `depends_on` or the reference that closes the cycle',
  dropPoolOrder: 'drop the `depends_on` or the reference by which the pool waits for the add-on',
  orderStacks: 'apply the configuration that has the pool first',
  installEarlier: (path) =>
    `let ${path} be created earlier, without a \`depends_on\` or a reference to what waits for it`,
  addDevicePlugin: (accelerator) => `run the ${accelerator} device plugin there, and add its manifest to the inputs`,
  addDriver: (driver) =>
    `install the driver${asAddon(driver, 'as the EKS add-on')}, or add the manifests of its pods or its CSIDriver to the inputs`,
  fieldsOf: ({ format, scaler }) =>
    format
      ? { ...FIELDS_BY_FORMAT[format], ...(scaler === 'auto-mode' && AUTO_MODE_FIELDS) }
      : { maxPods: "`maxPods` in the kubelet's configuration" },
};

export function vocabularyOf({ isFromFiles }: Pick<ClusterModel, 'isFromFiles'>): Vocabulary {
  return isFromFiles ? FILES : PROPS;
}

/** What some pools call a setting. Undefined if none has a name for it. */
export function fieldIn(pools: readonly PoolModel[], name: keyof PoolFields, words: Vocabulary): string | undefined {
  return unique(pools.flatMap((pool) => words.fieldsOf(pool)[name] ?? [])).join(' or ') || undefined;
}

function asAddon(driver: string, how: string): string {
  return /^e[bf]s\.csi\.aws\.com$/.test(driver) ? ` ${how} aws-${driver.slice(0, 3)}-csi-driver` : '';
}
