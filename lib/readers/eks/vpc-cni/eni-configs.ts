/** Under custom networking aws-node exits until its node's ENIConfig exists, so the node is not Ready before then. */
import { runsAwsNode } from './pod-subnets';
import { ENI_CONFIG_LABEL } from './settings';
import { verdictOf } from '../../../check/problem';
import { lookUp, singleValue } from '../../../kubernetes/label-values';
import { currentKey, ZONE_LABEL } from '../../../kubernetes/labels';
import { ClusterModel } from '../../../model/cluster';
import { FindingCode, StatedFinding } from '../../../model/finding';
import { ofKind, VpcCniSettings } from '../../../model/objects';
import { isListed, NodeTemplate, PoolModel } from '../../../model/pool';
import { withRemarks } from '../../../model/remarks';
import { Stage } from '../../../model/stage';
import { WorkloadModel } from '../../../model/workload';
import { own, unique } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { listText } from '../../../util/wording';

const DEFAULT_LABEL = 'k8s.amazonaws.com/eniConfig';
const OVERRIDING_LABEL = 'vpc.amazonaws.com/externalEniConfig';
/** The one that a node asks for if it has no label. */
const DEFAULT_NAME = 'default';

const NOT_COMPARED =
  'The zones or labels that name the ENIConfigs of its nodes are not known, so they are not compared with those declared.';

export function withEniConfigs(
  cluster: ClusterModel,
  { eniConfigLabel = DEFAULT_LABEL }: VpcCniSettings,
): ClusterModel {
  const configs = cluster.workloads.flatMap((workload) =>
    ofKind('ENIConfig', workload.objects).map(({ name, origin }) => ({
      name,
      // What a release renders is among the manifests.
      holder: cluster.workloads.find(({ address }) => origin && address === origin) ?? workload,
    })),
  );
  const [names, holders] = [configs.map(({ name }) => name), unique(configs.map(({ holder }) => holder))];
  // Nodes that are only listed or described run already.
  const templatesOf = (pool: PoolModel): NodeTemplate[] =>
    pool.format && !isListed(pool) ? pool.templates.filter((template) => runsAwsNode(pool, template)) : [];
  const isNew = !cluster.isFromFiles && !cluster.hasCni;
  const isWhole =
    cluster.allWorkloadsDeclared || (isNew && !cluster.workloads.some(({ isIncomplete }) => isIncomplete));
  const served = cluster.pools.filter((pool) => templatesOf(pool).length > 0);
  if (names.length === 0) {
    const findings = served.length > 0 ? [{ ...noEniConfig(served, isWhole), path: cluster.path }] : [];
    return withRemarks(cluster, { findings });
  }
  const checked = (pool: PoolModel): PoolModel => {
    const wanted = unique(templatesOf(pool).flatMap((template) => namesWantedBy(template, eniConfigLabel)));
    const unnamed = names.includes(UNKNOWN) ? [] : wanted.filter((name) => !names.includes(name));
    const lacking = unnamed.filter((name) => name !== UNKNOWN);
    return {
      ...withRemarks(pool, {
        findings: lacking.length > 0 ? [unmatched(lacking, eniConfigLabel, isWhole)] : [],
        notes: unnamed.includes(UNKNOWN) ? [NOT_COMPARED] : [],
      }),
      readyAfter: startsWithPodSubnets(pool, cluster) ? holders.map(({ path }) => path) : undefined,
    };
  };
  return {
    ...cluster,
    pools: cluster.pools.map((pool) => (served.includes(pool) ? checked(pool) : pool)),
    workloads: cluster.workloads.map((each) => (holders.includes(each) ? inOrder(each, cluster.pools) : each)),
  };
}

function namesWantedBy({ nodes }: NodeTemplate, key: string): string[] {
  const overriding = own(nodes.labels, OVERRIDING_LABEL);
  if (!overriding && key === UNKNOWN) {
    return [UNKNOWN];
  }
  const values =
    !overriding && currentKey(key) === ZONE_LABEL
      ? nodes.zones.map(({ labels }) => labels[ZONE_LABEL] ?? { values: [UNKNOWN] })
      : [overriding ?? lookUp(nodes.labels, key)];
  return values.map((each) => (each ? (singleValue(each) ?? UNKNOWN) : DEFAULT_NAME));
}

/** Where the cluster comes with a CNI, nodes that do not wait for the new setting become Ready under the old one. */
function startsWithPodSubnets(pool: PoolModel, { hasCni, workloads }: ClusterModel): boolean {
  const precedes = ({ path, installation, groupOrder }: WorkloadModel): boolean =>
    groupOrder
      ? groupOrder.later.includes(pool.address!)
      : !installation || installation.stage < Stage.POOLS || Boolean(pool.installation?.after.includes(path));
  const switchesOn = ({ objects }: WorkloadModel): boolean =>
    ofKind('VpcCniSettings', objects).some(({ customNetworking }) => customNetworking === true);
  return !hasCni || workloads.filter(switchesOn).some(precedes);
}

/** A part of a plan has no place in the replay, but for the node groups that it waits for. */
function inOrder(workload: WorkloadModel, pools: readonly PoolModel[]): WorkloadModel {
  const after = pools.flatMap(({ address, path }) => (workload.groupOrder?.earlier.includes(address!) ? path : []));
  return after.length > 0 ? { ...workload, installation: { stack: '', stage: Stage.UNORDERED, after } } : workload;
}

function noEniConfig(pools: readonly PoolModel[], isProved: boolean): StatedFinding {
  const nodes = listText(pools.map(({ name }) => `pool ${name}`));
  return {
    ...verdictOf(FindingCode.STARTUP_DEADLOCK, isProved),
    headline: `The VPC CNI has custom networking on and no ENIConfig is declared, so the nodes of ${nodes} wait for one and never become Ready.`,
    fix:
      "make one for each zone before the nodes, as the eniConfig values of the CNI's add-on or chart do. " +
      'If something else makes them, add their manifests.',
  };
}

/** A node with no label may yet be given an annotation by hand, which AWS's guide describes. */
function unmatched(names: readonly string[], key: string, isProved: boolean): StatedFinding {
  return names.includes(DEFAULT_NAME)
    ? {
        ...verdictOf(FindingCode.STARTUP_DEADLOCK, false),
        headline: `Its nodes have no label ${key} to name their ENIConfig, and none is named ${DEFAULT_NAME}, so they become Ready only once they are annotated.`,
        fix: `set the CNI's ${ENI_CONFIG_LABEL} to ${ZONE_LABEL} and name each ENIConfig after its zone, or give the pool that label.`,
      }
    : {
        ...verdictOf(FindingCode.STARTUP_DEADLOCK, isProved),
        headline: `No ENIConfig is named ${listText(names)}, so its nodes with that ${key} never become Ready.`,
        fix: 'add an ENIConfig of that name, with a subnet in the zone of those nodes.',
      };
}
