/** Names what the documents hold and the check cannot see into. */
import { Found, OTHER_NODES } from './found';
import { moduleInstallsPods, moduleMakesNodes } from './hcl';
import { Keys } from '../../../kubernetes/yaml/document';
import { StatedFinding } from '../../../model/finding';
import { ACKNOWLEDGE, unverifiable } from '../../../model/remarks';
import { WorkloadFacts } from '../../../model/workload';
import { unique } from '../../../util/collections';
import { listText } from '../../../util/wording';
import { unseenPods } from '../../workload-facts';
import { FILE_ADVICE } from '../advice';
import { belongsByProvider, makesNodes } from '../belonging';
import { textOf } from '../language/functions';
import { AUTO_SCALING_GROUP } from '../resource-types';
import { launchesUnseenNodes } from '../resources';

/** The arguments that decide what a pool's nodes are, or where pods go. The name of a map hides its keys. */
const SHAPING_NODES = [
  ...['ami_type', 'capacity_type', 'initial_node_labels', 'instance_type', 'instance_types', 'labels'],
  ...['launch_template', 'node_config_details', 'node_metadata', 'node_shape', 'node_shape_config'],
  ...['scaling_config', 'taint', 'user_data'],
];
const PLACING = [
  ...['affinity', 'configuration_values', 'configurations', 'node_selector', 'nodeSelector', 'replicas', 'resources'],
  ...['toleration', 'tolerations', 'topology_spread_constraint', 'topologySpreadConstraints', 'values'],
  ...['labels', 'limits', 'requirements', 'startupTaints', 'taints', 'userData'],
];

/** For one that no reader of resources takes. Undefined if it hides nothing. */
export function unseenIn(found: Found): WorkloadFacts | undefined {
  if (OTHER_NODES.test(found.type)) {
    return launchesUnseenNodes(FILE_ADVICE);
  }
  const source = found.type === 'module' ? textOf(found.args.source) : '';
  const hasNodes = moduleMakesNodes(source);
  if (!hasNodes && !moduleInstallsPods(source) && !(source && found.targets.length > 0)) {
    return undefined;
  }
  const finding = unverifiable(
    'A stack does not hold the resources of its modules, so any nodes or pods in this one are not checked.',
    `check the plan of the stack, which does. If the module has neither, ${ACKNOWLEDGE}.`,
  );
  return { ...unseenPods(finding), ...(hasNodes && { addsPools: 'always' }) };
}

/** For one that may be another cluster's. */
export function uncertainFactsOf({ type }: Found): WorkloadFacts {
  const finding = unverifiable(
    'Nothing shows which of the clusters it is for, so it is not checked.',
    "give only the files of one cluster, or set its provider up from that cluster's resource or data source.",
  );
  const addsPools = belongsByProvider(type) ? 'with-karpenter' : 'always';
  return { ...unseenPods(finding), addsPools };
}

/** What its sensitive values keep from the check. */
export function concealmentOf({ type, concealed = [] }: Found): StatedFinding[] {
  const names = makesNodes(type) || type === AUTO_SCALING_GROUP ? SHAPING_NODES : PLACING;
  const nameIn = (keys: Keys): string[] => keys.filter((key) => names.includes(`${key}`)).map(String);
  const hidden = unique(concealed.flatMap((keys) => nameIn(keys).slice(0, 1))).map((name) => `\`${name}\``);
  if (hidden.length === 0) {
    return [];
  }
  const finding = unverifiable(
    `Terraform marks some or all of its ${listText(hidden)} as sensitive, so the check treats that as unknown.`,
    'keep secrets apart from what decides where pods run. If it is no secret, drop `sensitive` from its variable, ' +
      "or wrap a resource's attribute in `nonsensitive()`.",
  );
  return [finding];
}
