/** Reads the resources of the Kubernetes provider with which users edit the VPC CNI's ConfigMap and DaemonSet. */
import { Arguments, blockAt, blocksAt, textAt } from './language/arguments';
import { masked } from './language/symbols';
import { Resource } from './resource';
import { ACKNOWLEDGE, unverifiable } from '../../model/remarks';
import { WorkloadFacts } from '../../model/workload';
import { CNI_CONFIG_MAP, CUSTOM_NETWORKING, settingsOfConfigMap } from '../eks/vpc-cni/settings';

const ENV = 'kubernetes_env';

const SWITCHES_LATE = unverifiable(
  `It sets ${CUSTOM_NETWORKING} on the running VPC CNI, so neither the ENIConfigs nor the lower pod slots are checked.`,
  `set that in the configuration of the CNI's add-on or chart, or ${ACKNOWLEDGE}.`,
);

export function mayEditCni(type: string): boolean {
  return type === ENV || /^kubernetes_config_map(_v1(_data)?)?$/.test(type);
}

/** Most resources of those types are for something else, and are no part of the check. */
export function isOtherEdit(type: string, args: Arguments): boolean {
  if (!mayEditCni(type)) {
    return false;
  }
  return type === ENV
    ? !blocksAt(args, 'env').some((variable) => textAt(variable, 'name') === CUSTOM_NETWORKING)
    : textAt(blockAt(args, 'metadata'), 'name') !== CNI_CONFIG_MAP;
}

export function readCniEdit({ type, instances }: Resource): WorkloadFacts {
  return type === ENV
    ? { pods: [], findings: [SWITCHES_LATE] }
    : { pods: [], objects: instances.map(({ args }) => settingsOfConfigMap(masked(args))) };
}
