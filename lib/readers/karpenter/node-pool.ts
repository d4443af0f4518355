/** Reads Karpenter's NodePools with their EC2NodeClass, whoever wrote them: each is the set of nodes that it may launch. */
import { Candidate, candidatesFor, meeting, tabledCandidate } from './candidates';
import { nameOf, nodeMetadataOf, nodeSpecOf } from './fields';
import { impliedRequirements } from './implied-labels';
import {
  CORE_GROUP,
  INSTANCE_KEYS,
  NODE_CLASS_LABEL,
  NODE_POOL_LABEL,
  PLACEMENT_GROUP_KEYS,
  RESERVATION_KEYS,
  UNTABLED_KEYS,
} from './labels';
import { machineTypesOf, unknownTypesLike } from './machine-types';
import { ClassContext, classSetup, isBottlerocketClass, isWindowsClass } from './node-class';
import { KARPENTER_ROLE } from './roles';
import { Architecture } from '../../kubernetes/architecture';
import {
  ANY_VALUE,
  ANY_VALUE_OR_NONE,
  atMost,
  fixedLabels,
  hasValue,
  labelsMeeting,
  labelsWith,
  NO_LABEL,
  only,
  Requirements,
} from '../../kubernetes/label-values';
import { ARCH_LABEL, currentKey, OS_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { amountOf } from '../../kubernetes/quantity';
import { Requirement } from '../../kubernetes/requirement';
import { Taint, TaintEffect } from '../../kubernetes/taint';
import { keysOf } from '../../model/nodes';
import { NodeTemplate, PoolFacts } from '../../model/pool';
import { knownOr, UNKNOWN } from '../../util/unknown';
import { DevicePluginContext, neededDevicePlugin } from '../eks/instances/accelerators';
import { noEfaLabelBeside } from '../eks/instances/efa';
import { typesToOffer } from '../eks/instances/larger-types';
import { EBS_ZONE_LABEL, RUN_TIME_LABELS, Subnets, zonesOf } from '../eks/labels';
import { ANY_HOSTS, kubeletLabels } from '../nodes/labels';
import {
  Arguments,
  blockAt,
  blocksAt,
  isUnknownBlock,
  labelsAt,
  numberAt,
  textAt,
  textsAt,
} from '../terraform/language/arguments';

/** A pod may ask for a well-known key that its pool does not name, and for no other such key. */
const OPEN_LABELS = labelsWith([...UNTABLED_KEYS, ...RESERVATION_KEYS, ...PLACEMENT_GROUP_KEYS], ANY_VALUE_OR_NONE);

export interface NodePoolContext extends DevicePluginContext, ClassContext {
  /** In place of the ids in `subnetSelectorTerms`, where more is known about them. */
  readonly subnets?: Subnets;
}

/** The NodePools are one pool to the check. They share the class, and their start-up taints. */
export function readNodePools(
  nodePools: readonly Arguments[],
  nodeClass: Arguments,
  context: NodePoolContext = {},
): PoolFacts {
  return {
    templates: nodePools.flatMap((nodePool) => templatesOf(nodePool, nodeClass, context)),
    ...launchFactsOf(nodePools),
  };
}

/** What a pool's NodePools say of all its nodes, in any cloud. */
export function launchFactsOf(nodePools: readonly Arguments[]): Omit<PoolFacts, 'templates'> {
  return {
    startupTaints: taintsAt(nodeSpecOf(nodePools[0]), 'startupTaints'),
    format: 'node-pool',
    size: 0,
    scaler: KARPENTER_ROLE,
    // With `replicas`, it keeps a fixed number of nodes, whatever pods are pending.
    suitsPods: nodePools.every((nodePool) => numberAt(blockAt(nodePool, 'spec'), 'replicas') === undefined),
  };
}

/** What one NodePool says of its own nodes, in any cloud. */
export function templateRulesOf(nodePool: Arguments): Pick<NodeTemplate, 'taints' | 'limits' | 'weight'> {
  const spec = blockAt(nodePool, 'spec');
  return {
    taints: taintsAt(nodeSpecOf(nodePool), 'taints'),
    limits: limitsOf(spec),
    weight: knownOr(numberAt(spec, 'weight') ?? 0, 0),
  };
}

/** The labels that Karpenter gives a NodePool's nodes, in any cloud. */
export function nodePoolLabels(nodePool: Arguments): Requirements {
  return fixedLabels({
    [NODE_POOL_LABEL]: nameOf(nodePool) ?? UNKNOWN,
    [`${CORE_GROUP}/registered`]: 'true',
    [`${CORE_GROUP}/initialized`]: 'true',
  });
}

/** The ids of a class's subnets. A term that selects by tags may find any number. */
function subnetIdsOf(nodeClass: Arguments): string[] {
  const terms = blocksAt(blockAt(nodeClass, 'spec'), 'subnetSelectorTerms');
  return terms.length === 0 ? [UNKNOWN] : terms.map((term) => textAt(term, 'id') ?? UNKNOWN);
}

function templatesOf(nodePool: Arguments, nodeClass: Arguments, context: NodePoolContext): NodeTemplate[] {
  const [nodeSpec, classSpec] = [nodeSpecOf(nodePool), blockAt(nodeClass, 'spec')];
  const given = labelsAt(nodeMetadataOf(nodePool), 'labels');
  const requirements = requirementsAt(nodeSpec);
  const required = labelsMeeting([...requirements, ...impliedRequirements(classSpec)]);

  const os = allows(required, OS_LABEL, 'linux') && !isWindowsClass(classSpec) ? 'linux' : 'windows';

  const setup = classSetup(classSpec, context);
  const typesUnknown = requirements.some(({ key, values }) => INSTANCE_KEYS.has(key) && values?.includes(UNKNOWN));
  const typesOf = typesUnknown ? unknownTypesLike : machineTypesOf;

  const built = os === 'windows' ? [Architecture.AMD64] : Object.values(Architecture);
  const architectures = built.filter((architecture) => allows(required, ARCH_LABEL, architecture));
  const templates = architectures.map((architecture): NodeTemplate => {
    const candidates = meeting(candidatesFor([architecture], requirements), requirements);
    const types = typesOf(candidates, setup);
    const offered = typesToOffer(
      candidates.map(({ name }) => name),
      architecture,
    );
    const labels = {
      ...OPEN_LABELS,
      ...RUN_TIME_LABELS,
      ...noEfaLabelBeside(given),
      ...required,
      ...labelsWith(
        [...INSTANCE_KEYS].filter((key) => !keysOf(types).has(key)),
        NO_LABEL,
      ),
      ...given,
      ...kubeletLabels(architecture, os),
      ...nodePoolLabels(nodePool),
      [NODE_CLASS_LABEL]: only(nameOf(nodeClass) ?? UNKNOWN),
      [EBS_ZONE_LABEL]: { sameAs: ZONE_LABEL },
    };
    const zones = zonesOf(context.subnets ?? { ids: subnetIdsOf(nodeClass) }, required);
    return {
      architecture,
      os,
      ...templateRulesOf(nodePool),
      nodes: { labels, types, zones, hosts: ANY_HOSTS },
      minValues:
        typesUnknown || architectures.length > 1 || context.controller?.relaxesMinValues
          ? undefined
          : minValuesAt(nodeSpec),
      largerTypes: machineTypesOf(offered.map(tabledCandidate), setup),
      // The image of a class that is not known may have its own.
      needsDevicePlugin: isUnknownBlock(classSpec)
        ? undefined
        : neededDevicePlugin(sharedAccelerator(candidates), isBottlerocketClass(classSpec, context), context),
    };
  });
  // Its other requirements may rule an architecture out.
  const launchable = templates.filter(({ nodes }) => nodes.types.length > 0);
  return launchable.length > 0 ? launchable : templates;
}

export function requirementsAt(spec: Arguments): Requirement[] {
  return blocksAt(spec, 'requirements').map((block) => {
    const key = textAt(block, 'key') ?? UNKNOWN;
    const [operator = UNKNOWN, values] = [textAt(block, 'operator'), textsAt(block, 'values')];
    const current = key === EBS_ZONE_LABEL ? ZONE_LABEL : currentKey(key);
    return operator === UNKNOWN
      ? { key: current, operator: 'NotIn', values: [UNKNOWN] }
      : { key: current, operator, values };
  });
}

/** Those on the labels of instance types. */
function minValuesAt(spec: Arguments): NodeTemplate['minValues'] {
  const entries = blocksAt(spec, 'requirements').flatMap((block) => {
    const [key, wanted] = [currentKey(textAt(block, 'key') ?? UNKNOWN), knownOr(numberAt(block, 'minValues') ?? 1, 1)];
    return INSTANCE_KEYS.has(key) && wanted > 1 ? [[key, wanted] as const] : [];
  });
  // Of two on one key, the larger holds.
  return entries.length > 0 ? Object.fromEntries(entries.sort(([, a], [, b]) => a - b)) : undefined;
}

function taintsAt(spec: Arguments, name: string): Taint[] {
  return blocksAt(spec, name).map((block) => ({
    key: textAt(block, 'key') ?? UNKNOWN,
    value: textAt(block, 'value'),
    effect: (textAt(block, 'effect') ?? UNKNOWN) as TaintEffect,
  }));
}

function limitsOf(spec: Arguments): NodeTemplate['limits'] {
  const given = blockAt(spec, 'limits');
  const limits = Object.fromEntries(
    Object.keys(given).map((key) => [key, amountOf(key, textAt(given, key)) ?? UNKNOWN] as const),
  );
  const replicas = numberAt(spec, 'replicas');
  const nodes =
    replicas === UNKNOWN ? replicas : Math.min(replicas ?? Infinity, knownOr(limits.nodes ?? Infinity, Infinity));
  const all = replicas === undefined ? limits : { ...limits, nodes };
  return Object.keys(all).length > 0 ? all : undefined;
}

function sharedAccelerator([first, ...others]: readonly Candidate[]): Candidate['accelerator'] {
  return others.every(({ accelerator }) => accelerator === first.accelerator) ? first?.accelerator : undefined;
}

/** Whether requirements let a node have this value of a label. */
export function allows(required: Requirements, key: string, value: string): boolean {
  return hasValue(atMost(required[key] ?? ANY_VALUE), value);
}
