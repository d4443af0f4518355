/** The add-ons for GPU nodes. The operators' pods are named, and tolerate by default, as in their makers' charts. */
import {
  ANY_NODE,
  Dependency,
  deployment,
  EVERY_TAINT,
  GPU_TAINTS,
  key,
  OkeAddonEntry,
  OkeAddonPod,
  onGpuNodes,
  PLACEMENT_KEYS,
  switchedOn,
} from './entry';
import { ValueCondition } from '../../charts/description/description-format';
import { FEATURE_DISCOVERY } from '../../prerequisites';
import { GPU_KEYS, NO_DEVICE_PLUGIN_LABEL } from '../node-marks';

export const NVIDIA_PLUGIN = 'NvidiaGpuPlugin';
export const NVIDIA_OPERATOR = 'NvidiaGpuOperator';

const WORKER_SELECTOR = 'worker.nodeSelector';

const NEEDS_DISCOVERY: Dependency = {
  addonName: 'NodeFeatureDiscovery',
  component: FEATURE_DISCOVERY,
  skipKey: 'skipNodeFeatureDiscoveryDependencyCheck',
};

/** Oracle keeps it to the shapes that it serves, so it needs no selector for the architecture. */
function devicePlugin(name: string, maker: keyof typeof GPU_KEYS): OkeAddonEntry {
  const spec = { affinity: onGpuNodes(maker, { key: NO_DEVICE_PLUGIN_LABEL, operator: 'NotIn', values: ['true'] }) };
  return {
    pods: [{ kind: 'DaemonSet', name, spec, values: PLACEMENT_KEYS, assumedTolerations: [EVERY_TAINT] }],
    architectures: ANY_NODE,
    namespace: 'kube-system',
  };
}

/** A DaemonSet of NVIDIA's operator, with the prefix of the keys that switch and size it. */
function nvidiaDaemon(name: string, prefix?: string, byDefault = true): OkeAddonPod {
  return {
    kind: 'DaemonSet',
    name,
    // The operator keeps it to the nodes that it serves.
    architectures: ANY_NODE,
    spec: { affinity: onGpuNodes('nvidia'), tolerations: [GPU_TAINTS[0]] },
    values: { tolerations: key('daemonsets.tolerations') },
    ...(prefix && {
      enabledWhen: switchedOn(key(`${prefix}.enabled`).path, byDefault),
      resourcesPath: key(`${prefix}.resources`).path,
    }),
  };
}

/** AMD's operator has one key for each component, with a map in it. It adds tolerations to its own. */
function amdDaemon(name: string, tolerationsPath: string, enabledWhen: ValueCondition[]): OkeAddonPod {
  return {
    kind: 'DaemonSet',
    name,
    // A selector for the architecture would replace the one for AMD's GPUs.
    architectures: ANY_NODE,
    spec: { affinity: onGpuNodes('amd') },
    values: { tolerations: { path: tolerationsPath }, nodeSelector: { path: 'selector' } },
    assumedTolerations: GPU_TAINTS,
    enabledWhen,
  };
}

export const GPU_ADDONS: Readonly<Record<string, OkeAddonEntry>> = {
  [NVIDIA_PLUGIN]: { ...devicePlugin('nvidia-gpu-device-plugin', 'nvidia'), isStock: true },
  AmdGpuPlugin: { ...devicePlugin('amdgpu-device-plugin-daemonset', 'amd'), unusedKeys: ['numOfReplicas'] },
  [NEEDS_DISCOVERY.addonName]: {
    pods: [
      {
        kind: 'Deployment',
        name: 'node-feature-discovery-master',
        isPresumed: true,
        values: {
          tolerations: key('master.tolerations'),
          affinity: key('master.affinity'),
          replicas: key('master.replicaCount'),
        },
        resourcesPath: key('master.resources').path,
      },
      {
        kind: 'DaemonSet',
        name: 'node-feature-discovery-worker',
        isPresumed: true,
        values: { tolerations: key('worker.tolerations'), nodeSelector: key(WORKER_SELECTOR) },
        assumedTolerations: GPU_TAINTS,
        resourcesPath: key('worker.resources').path,
      },
    ],
    assumesPods: true,
    daemonSelectorKey: WORKER_SELECTOR,
    unusedKeys: ['rollingUpdate', 'topologySpreadConstraints'],
  },
  [NVIDIA_OPERATOR]: {
    pods: [
      {
        kind: 'Deployment',
        name: 'gpu-operator',
        isPresumed: true,
        values: { tolerations: PLACEMENT_KEYS.tolerations },
        resourcesPath: key('operator.resources').path,
      },
      nvidiaDaemon('nvidia-device-plugin-daemonset', 'devicePlugin'),
      nvidiaDaemon('nvidia-container-toolkit-daemonset', 'toolkit'),
      nvidiaDaemon('nvidia-dcgm-exporter', 'dcgmExporter'),
      { ...nvidiaDaemon('nvidia-dcgm', 'dcgm', false), resourcesPath: key('dcgm.containerResources').path },
      nvidiaDaemon('nvidia-mig-manager', 'migManager', false),
      nvidiaDaemon('gpu-feature-discovery'),
      nvidiaDaemon('nvidia-operator-validator'),
    ],
    assumesPods: true,
    namespace: 'gpu-operator',
    serves: 'nvidia',
    needs: NEEDS_DISCOVERY,
    unusedKeys: ['affinity', 'nodeSelectors', 'numOfReplicas', 'topologySpreadConstraints'],
  },
  NvidiaNetworkOperator: {
    pods: [
      {
        kind: 'Deployment',
        name: 'nvidia-network-operator',
        values: {
          tolerations: key('operator.tolerations'),
          nodeSelector: key('operator.nodeSelectors'),
          affinity: key('operator.affinity'),
        },
        resourcesPath: key('operator.resources').path,
      },
      // A NicClusterPolicy decides which of these there are, and on which nodes.
      {
        kind: 'DaemonSet',
        name: 'nic-cluster-policy',
        spec: { tolerations: [GPU_TAINTS[0]] },
        values: { tolerations: key('nicClusterPolicy.tolerations') },
        architectures: ANY_NODE,
        optional: true,
      },
    ],
    assumesPods: true,
    needs: NEEDS_DISCOVERY,
    unusedKeys: ['numOfReplicas', 'rollingUpdate', 'topologySpreadConstraints'],
  },
  AmdGpuOperator: {
    pods: [
      {
        kind: 'Deployment',
        name: 'amd-gpu-operator',
        values: {
          tolerations: { path: 'controllerManager.tolerations' },
          nodeSelector: { path: 'controllerManager.nodeSelector' },
          affinity: { path: 'controllerManager.affinity' },
          replicas: { path: 'controllerManager.replicas' },
        },
        resourcesPath: 'controllerManager.resources',
      },
      amdDaemon(
        'amd-gpu-device-plugin',
        'devicePlugin.devicePluginTolerations',
        switchedOn('devicePlugin.enableDevicePlugin', true),
      ),
      amdDaemon(
        'amd-gpu-labeller',
        'devicePlugin.nodeLabellerTolerations',
        switchedOn('devicePlugin.enableNodeLabeller', true),
      ),
      amdDaemon('amd-gpu-metrics-exporter', 'metricsExporter.tolerations', switchedOn('metricsExporter.enable', true)),
      amdDaemon('amd-gpu-test-runner', 'testRunner.tolerations', switchedOn('testRunner.enable', false)),
      amdDaemon(
        'amd-gpu-config-manager',
        'configManager.configManagerTolerations',
        switchedOn('configManager.enable', false),
      ),
      amdDaemon('amd-gpu-dra-driver', 'draDriver.tolerations', switchedOn('draDriver.enable', false)),
    ],
    assumesPods: true,
    assumesName: true,
    serves: 'amd',
    needs: NEEDS_DISCOVERY,
    unusedKeys: ['topologySpreadConstraints'],
  },
  GpuHealthMonitoring: {
    pods: [deployment('GpuHealthMonitoring')],
    assumesPods: true,
    namespace: 'gpu-health-monitoring',
  },
};
